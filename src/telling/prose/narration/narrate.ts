import type { Definition } from '../../../file/model/definition.js';
import type { GameEvent } from '../../../file/model/event.js';
import type { Expression } from '../../../file/model/expression.js';
import { teamOf } from '../../../file/model/seating.js';
import { variableIn } from '../../../file/model/patterns.js';
import type { Measure } from '../../../words/en/play.js';
import { figureSentences } from './figures.js';
import { labelOf, nameOf, teamNameOf, type Setting } from './setting.js';
import { tellTurn, type Turn } from './turn-teller.js';

export type { Setting } from './setting.js';

/** One turn, one missed turn or the ending, in words. */
export interface Passage {
  readonly kind: 'turn' | 'missed' | 'ending';
  /** Whose turn it is. Of an ending, the first of the winners, if there is one. */
  readonly seat: number | null;
  /** Never empty, and safe to print. */
  readonly sentences: readonly string[];
  /** False for a turn that the events leave under way. */
  readonly complete: boolean;
}

/** The events may begin and end anywhere. A turn in which nothing has happened yet is left out. */
export function narrate(events: Iterable<GameEvent>, setting: Setting): Passage[] {
  const passages: Passage[] = [];
  let turn: Turn | undefined;
  const endTurn = (complete: boolean): void => {
    const sentences = turn ? tellTurn(turn, complete, setting) : [];
    if (turn && sentences.length > 0) passages.push({ kind: 'turn', seat: turn.seat, sentences, complete });
    turn = undefined;
  };

  for (const event of events) {
    if (event.type === 'turn') {
      endTurn(true);
      turn = { seat: event.seat, helper: event.helper, events: [], isWhole: true };
    } else if (event.type === 'missed') {
      endTurn(true);
      passages.push({ kind: 'missed', seat: event.seat, sentences: [tellMissed(event, setting)], complete: true });
    } else if (event.type === 'over' || event.type === 'unfinished') {
      endTurn(true);
      const seat = event.type === 'over' ? (winnersOf(event, setting.definition)[0] ?? null) : null;
      const figures = event.type === 'over' ? figureSentences(event, setting) : [];
      passages.push({ kind: 'ending', seat, sentences: [tellEnding(event, setting), ...figures], complete: true });
    } else if (event.type !== 'shown') (turn ??= { seat: event.seat, events: [], isWhole: false }).events.push(event);
  }
  endTurn(false);
  return passages;
}

/** The seats that are shown as having won. Those who finish together share the win, though figures count a draw. */
export function winnersOf(
  { winner, winners, tied }: GameEvent & { type: 'over' },
  { win }: Definition,
): readonly number[] {
  if (tied && !win.best) return tied;
  return winners ?? (winner === null ? [] : [winner]);
}

function tellMissed({ seat, left }: GameEvent & { type: 'missed' }, setting: Setting): string {
  const { story } = setting.words;
  const player = nameOf(seat, setting);
  return left === 'forever' ? story.stillStuck({ player }) : story.missed({ player, count: left });
}

function tellEnding(event: GameEvent & { type: 'over' | 'unfinished' }, setting: Setting): string {
  const { results } = setting.words;
  if (event.type === 'unfinished') return results.unfinished;
  const seat = event.winner ?? event.leader;
  const values = { player: seat === undefined ? '' : nameOf(seat, setting), measure: measureOf(setting.definition) };
  const { definition, names, teamNames } = setting;
  if (names.length === 1 || definition.teams === 1) {
    const player = nameOf(1, setting);
    if (event.winner === null) return names.length === 1 ? results.loses({ player }) : results.allLose;
    return names.length === 1 ? results.wins({ player }) : results.allWin;
  }
  if (definition.teams && event.winner !== null) {
    // A team has the number of its first seat.
    return results.teamWins({
      team: teamNames?.[event.winner - 1] ? teamNameOf(event.winner, setting) : undefined,
      players: (event.winners ?? [event.winner]).map((winner) => nameOf(winner, setting)),
      ...(event.verdict === 'best' && { measure: values.measure }),
    });
  }
  if (definition.teams && seat !== undefined) values.player = teamNameOf(teamOf(definition, seat), setting);
  switch (event.verdict) {
    case 'first':
      return results.wins(values);
    case 'best':
      return results.winsWith(values);
    case 'survivor':
      return results.survives(values);
    case 'tie': {
      const players = sidesOf(event.tied ?? [], setting);
      return definition.win.best ? results.tie({ ...values, players }) : results.sharedWin({ players });
    }
    case 'bestNotFinished':
      return results.bestNotFinished(values);
    case 'nobody':
      return results.nobody;
  }
}

/** The names of these players or, with teams, of their teams. */
function sidesOf(seats: readonly number[], setting: Setting): string[] {
  const { definition } = setting;
  const sides = new Set(seats.map((seat) => teamOf(definition, seat)));
  return [...sides].map((side) => (definition.teams ? teamNameOf : nameOf)(side, setting));
}

function measureOf({ win: { best }, stats, terms }: Definition): Measure {
  const order = best?.order ?? 'highest';
  const measure = (value: Expression | undefined): Measure => {
    const variable = value && variableIn(value);
    const stat = variable?.kind === 'stat' ? stats.get(variable.id) : undefined;
    const term = value?.kind === 'term' ? terms.get(value.id)! : undefined;
    if (term?.show) return { order, of: 'stat', label: labelOf(term) };
    if (stat && !stat.hidden) return { order, of: 'stat', label: labelOf(stat) };
    return { order, of: variable?.kind === 'position' ? 'square' : 'result' };
  };
  return { ...measure(best?.value), tieBreaks: best?.tieBreaks.map(measure) };
}
