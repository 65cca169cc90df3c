import type { GameEvent } from '../../model/event.js';
import { tellEnding } from './ending.js';
import { nameOf, type Setting } from './setting.js';
import { TurnTeller } from './turn-teller.js';

export type { Setting } from './setting.js';

/** One turn, one missed turn or the ending, in words. */
export interface Passage {
  readonly kind: 'turn' | 'missed' | 'ending';
  /** Whose turn it is. Of an ending, the winner, if there is one. */
  readonly seat: number | null;
  /** Never empty, and safe to print. */
  readonly sentences: readonly string[];
  /** False for a turn that the events leave under way. */
  readonly complete: boolean;
}

/** The events may begin and end anywhere. A turn in which nothing has happened yet is left out. */
export function narrate(events: Iterable<GameEvent>, setting: Setting): Passage[] {
  const passages: Passage[] = [];
  let teller: TurnTeller | undefined;
  const endTurn = (complete: boolean): void => {
    const sentences = teller?.sentences(complete) ?? [];
    if (teller && sentences.length > 0) passages.push({ kind: 'turn', seat: teller.seat, sentences, complete });
    teller = undefined;
  };

  for (const event of events) {
    switch (event.type) {
      case 'turn':
        endTurn(true);
        teller = new TurnTeller(event.seat, setting);
        break;
      case 'missed':
        endTurn(true);
        passages.push({ kind: 'missed', seat: event.seat, sentences: [tellMissed(event, setting)], complete: true });
        break;
      case 'over':
      case 'unfinished': {
        endTurn(true);
        const seat = event.type === 'over' ? event.winner : null;
        passages.push({ kind: 'ending', seat, sentences: [tellEnding(event, setting)], complete: true });
        break;
      }
      default:
        teller ??= new TurnTeller(event.seat, setting);
        teller.tell(event);
    }
  }
  endTurn(false);
  return passages;
}

function tellMissed({ seat, left }: GameEvent & { type: 'missed' }, setting: Setting): string {
  const name = nameOf(seat, setting);
  if (left === 'forever') return `${name} is still stuck and missed a turn.`;
  return left > 0 ? `${name} missed a turn (${left} more to miss).` : `${name} missed a turn.`;
}
