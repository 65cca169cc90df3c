// How the values of a game change in play, so that a kit can bring enough to count them with. The rules alone do not
// say how often a stat changes or how far it goes, so a few games are played, always the same ones.

import { BoardwrightError } from '../../base/errors.js';
import { Game } from '../../engine/game/game.js';
import type { Stat } from '../../file/model/definition.js';
import type { GameEvent } from '../../file/model/event.js';
import { featuresOf } from '../../file/model/features.js';
import { squareStart, startOf } from '../../file/model/seating.js';
import type { KitContext } from './sheet.js';

const GAMES = 4;
const MOST_INPUTS = 1500;
/** For one game. One of heavier moves is left early, so that a kit never takes long. */
const MOST_WORK = 15_000_000;

export interface Usage {
  /** For one holder, in the busiest game. */
  changes: number;
  /** The least and the most that one player, or one square, has had. */
  low: number;
  high: number;
  /** The most that all have had together. */
  total: number;
  /** Every value is a multiple of this. */
  unit: number;
  /** Whether one player has paid it to another. */
  changesHands: boolean;
}

const divisor = (one: number, other: number): number => (other === 0 ? Math.abs(one) : divisor(other, one % other));

/** By the id of each stat and shared value, and of each square stat that can change. */
export function usageOf({
  definition,
  board,
  seats,
}: Pick<KitContext, 'definition' | 'board' | 'seats'>): Map<string, Usage> {
  const written = featuresOf(definition).writtenSquareStats;
  const each = (count: number, start: (place: number) => number): number[] =>
    Array.from({ length: count }, (_, index) => start(index + 1));
  const starting = (stats: Iterable<Stat>, starts: (stat: Stat) => number[]): [string, number[]][] =>
    [...stats].map((stat) => [stat.id, starts(stat)]);
  const starts = [
    ...starting(definition.stats.values(), (stat) => each(seats, (seat) => startOf(stat, seat))),
    ...starting(definition.shared.values(), (stat) => [stat.start]),
    ...starting(
      [...definition.squareStats.values()].filter(({ id }) => id !== 'owner' && written.has(id)),
      ({ id }) => each(board.last, (square) => squareStart(definition, seats, id, square)),
    ),
  ];
  const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + Math.max(0, value), 0);
  const usage = new Map(
    starts.map(([id, values]): [string, Usage] => {
      const [low, high, unit] = [Math.min(...values), Math.max(...values), values.reduce(divisor, 0)];
      return [id, { changes: 0, low, high, total: sumOf(values), unit, changesHands: false }];
    }),
  );
  // What a table would show costs time, and changes nothing.
  const terms = new Map([...definition.terms].map(([id, term]) => [id, { ...term, show: undefined }]));
  const played = { definition: { ...definition, terms }, board, seats };
  for (let seed = 1; seed <= GAMES && usage.size > 0; seed++) {
    const now = new Map(starts.map(([id, values]) => [id, { values: [...values], total: sumOf(values), changes: 0 }]));
    const note = (id: string, place: number, value: number): void => {
      const [used, held] = [usage.get(id), now.get(id)];
      if (!used || !held) return;
      held.total += Math.max(0, value) - Math.max(0, held.values[place - 1]!);
      held.values[place - 1] = value;
      used.changes = Math.max(used.changes, ++held.changes / held.values.length);
      [used.low, used.high] = [Math.min(used.low, value), Math.max(used.high, value)];
      [used.total, used.unit] = [Math.max(used.total, held.total), divisor(used.unit, value)];
    };
    for (const event of eventsOf(played, seed)) {
      if (event.type === 'changed') note(event.id, event.shared ? 1 : event.seat, event.to);
      if (event.type === 'squareChanged') note(event.id, event.square, event.to);
      if (event.type !== 'paid') continue;
      note(event.id, event.seat, event.left);
      if (event.to !== null) note(event.id, event.to, event.has!);
      usage.get(event.id)!.changesHands ||= event.to !== null;
    }
  }
  return usage;
}

/** A game that the rules stop with an error has still shown what it did until then. */
function* eventsOf({ definition, board, seats }: Parameters<typeof usageOf>[0], seed: number): Generator<GameEvent> {
  try {
    const game = new Game(definition, { players: seats, seed, board }, { work: MOST_WORK });
    yield* game.events;
    while (game.inputCount < MOST_INPUTS && !game.over && !game.unfinished) yield* game.answerByChance();
  } catch (error) {
    if (!(error instanceof BoardwrightError)) throw error;
  }
}
