import type { Definition } from '../model/definition.js';
import { Board } from '../model/board.js';
import { placesAnything } from '../layout/random/order.js';
import { Estimator } from './estimate.js';
import { Traffic, Untraceable } from './traffic.js';

/** Where pieces can go on the fixed board. */
export interface Routes {
  /** No piece ever lands anywhere else. */
  readonly landed: ReadonlySet<number>;
  /** No turn ever begins or ends anywhere else. */
  readonly resting: ReadonlySet<number>;
  /** Dice, cards and choices alone bring a piece to rest on these. */
  readonly sure: ReadonlySet<number>;
  /** From a resting square that is not among these, the goal is never reached. */
  readonly finishing: ReadonlySet<number>;
}

/** Undefined for a game without a fixed board, or one whose moves cannot be bounded. */
export function routesOf(definition: Definition): Routes | undefined {
  const { board, placement, random } = definition;
  if (!board || (random && !placesAnything(placement))) return undefined;
  try {
    return explore(definition, new Board(board, placement));
  } catch (error) {
    if (error instanceof Untraceable) return undefined;
    throw error;
  }
}

function explore(definition: Definition, board: Board): Routes {
  const { win, rules, players, on } = definition;
  const estimator = new Estimator(definition);
  const traffic = new Traffic(definition, board, estimator);
  const sureSteps = new Map<number, number[]>();
  const sources = new Map<number, number[]>([[board.start, []]]);
  const finishing = new Set<number>();
  traffic.requireStill(on.finish, {
    position: board.last,
    origin: board.last,
    roll: 0,
    heading: 1,
    stir: 'none',
    isSure: false,
  });

  for (const position of sources.keys()) {
    const goal = win.goal && estimator.estimate(win.goal, { position });
    if (goal?.high === 1) finishing.add(position);
    // The first turn is played before the goal is ever tested.
    if (goal?.low === 1 && position !== board.start) continue;
    const ends = traffic.turnFrom(position);
    sureSteps.set(
      position,
      ends.filter((end) => end.isSure).map((end) => end.position),
    );
    for (const next of new Set(ends.map((end) => end.position))) {
      if (!sources.has(next)) sources.set(next, []);
      sources.get(next)!.push(position);
    }
  }

  const sure = new Set<number>([board.start]);
  for (const square of sure) for (const next of sureSteps.get(square) ?? []) sure.add(next);
  for (const square of finishing) for (const source of sources.get(square)!) finishing.add(source);
  const resting = new Set(sources.keys());
  // A rival can knock a piece out of any dead end, to the start or to where the rival stood.
  const isRescued = players.max > 1 && (rules.occupied === 'bump' || rules.occupied === 'swap') && finishing.size > 0;
  return { landed: traffic.landed, resting, sure, finishing: isRescued ? resting : finishing };
}
