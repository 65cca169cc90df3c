import type { Stop, Tour } from '../../analysis/tour/tour.js';
import type { Definition, Geometry } from '../../file/model/definition.js';
import { printable, shortened } from '../../base/printable.js';
import { english } from '../../words/catalogue.js';
import { capitalised, counted, inWords } from '../../words/english.js';
import { squareName } from './narration/setting.js';
import { jumpWords } from './jump-words.js';

interface Toured {
  readonly definition: Definition;
  readonly board: Geometry;
}

export interface ChecklistStyle {
  readonly ascii?: boolean | undefined;
}

/** A line for each sight, with the game and the turn that first show it, and then the verdict. */
export function checklistLines({ checklist, games }: Tour, game: Toured, { ascii }: ChecklistStyle = {}): string[] {
  const [reached, missed] = ascii ? ['[x]', '[ ]'] : ['✓', '✗'];
  const lines = checklist.map((stop) => {
    const where = stop.seen ? `game ${stop.seen.game}, turn ${stop.seen.turn}` : 'NOT REACHED';
    return `  ${stop.seen ? reached : missed} ${sightName(stop, game)}: ${where}`;
  });
  const seen = checklist.filter((stop) => stop.seen).length;
  return ['Checklist', ...lines, `Reached ${seen} of ${checklist.length} in ${counted(games.length, 'game')}.`];
}

/** Names whatever the tour did not reach, with its place in the file. */
export function shortfallOf({ checklist }: Tour, game: Toured): string {
  const lines = checklist.flatMap((stop) => {
    const absent = 'onBoard' in stop && !stop.onBoard ? ', which is nowhere on this board' : '';
    return stop.seen ? [] : `  ${sightName(stop, game)} (${printable(stop.key)})${absent}`;
  });
  const advice = 'Check that a piece can get there and that its conditions can hold, perhaps with other --players.';
  return ['the tour could not reach:', ...lines, advice].join('\n');
}

export function sightName(stop: Stop, { definition, board }: Toured): string {
  switch (stop.sort) {
    case 'square':
    case 'object':
      return `${capitalised(stop.sort)} ${printable(stop.label)}`;
    case 'snake':
    case 'ladder':
      return `${jumpWords(definition, english)[stop.sort].name} from ${squareName(stop.from, board)} to ${squareName(stop.to, board)}`;
    case 'card':
      return `${printable(stop.deck)} card "${stop.question === undefined ? inWords(stop.id) : shortened(stop.question)}"`;
    case 'answer':
      return `${printable(stop.deck)}: a ${stop.right ? 'right' : 'wrong'} answer`;
    case 'branch': {
      const fork =
        stop.step && definition.routes.length > 1 ? `step ${stop.step} of a route` : squareName(stop.from, board);
      return `Road "${printable(stop.label)}" from ${stop.from === 0 ? 'the start' : fork}`;
    }
    case 'detail':
      return `Square ${printable(stop.label ?? squareName(stop.square, board))}`;
    case 'capture':
      return "Landing on a rival's piece";
    case 'payment':
      return 'Paying another player';
    case 'picking':
      return 'Picking a square';
    case 'number':
      return 'Picking a number';
    case 'gift':
      return 'Giving a card';
    case 'discard':
      return 'Discarding a card';
    case 'option':
      return `Option "${printable(stop.label)}"`;
    case 'leaving':
      return 'Leaving an object where it lies';
    case 'ending':
      return 'The end of a game';
  }
}
