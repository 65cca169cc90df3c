// Finds a few short games that between them show every square, card and option of a game (its sights, `sights.ts`). It
// picks the dice as well as the choices: from where it stands it searches for the nearest turn that shows something new
// (`search.ts`), and begins another game when none is near. Effort is counted in runs of the engine, not in time, so
// that every machine finds the same tour.

import { BoardwrightError } from '../../base/errors.js';
import { Random, Stream } from '../../base/random.js';
import { compile } from '../../engine/compile/compile.js';
import { withoutUnreadValues } from '../../engine/compile/unread-values.js';
import { layoutsOffered, planLayout, type LayoutRequest } from '../../engine/game/plan.js';
import type { Program } from '../../engine/ir/program.js';
import type { Board } from '../../file/model/board.js';
import type { Definition, LayoutKind } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import { withCommas } from '../../file/model/limits.js';
import { Search, type Budget } from './search.js';
import { ENDING, sightsOf, type Sight } from './sights.js';
import { TurnFinder, type Turn } from './turns.js';

export interface TourGame {
  /** They replay the game, on the tour's board. */
  readonly inputs: readonly string[];
  readonly turns: number;
  /** False where the game is left off, as no end was found or the end is far away and has been shown already. */
  readonly over: boolean;
}

/** A sight, and where the tour first shows it: both count from 1. */
export type Stop = Sight & { readonly seen: { readonly game: number; readonly turn: number } | null };

export interface Tour {
  readonly games: readonly TourGame[];
  readonly checklist: readonly Stop[];
  readonly complete: boolean;
}

export interface TourRequest {
  readonly board: Board;
  readonly players: number;
  /** Picks among tours that are equally good. */
  readonly seed: number;
}

interface Budgets {
  readonly brief: Budget;
  readonly thorough: readonly Budget[];
  /** Runs of the engine in games played by chance, the last resort. */
  readonly wandering: number;
}

/** Enough to take two players over the whole board with one die, for each player's turn between. */
const RUNS_PER_SQUARE = 30;
/** A search keeps thousands of states. */
const MOST_WORDS = 100_000;
/** In turns. */
const LONGEST_SECOND_ENDING = 60;

/** A few short games that between them show everything that the search can reach. */
export function tour(definition: Definition, { board, players, seed }: TourRequest): Tour {
  const sights = sightsOf(definition, board, players);
  const program = compile(withoutUnreadValues(definition, board), board, players);
  if (program.start.length > MOST_WORDS) {
    throw new BoardwrightError(
      `${definition.name} is too large to tour: its rules read more than ${withCommas(MOST_WORDS)} values that can change. ` +
        'Tour it with a smaller board or fewer squareStats, or simulate it to see what comes up.',
    );
  }
  const finder = new TurnFinder(program, board, new Random(seed, Stream.bot));
  const games = new Guide(program, finder, sights).lead();
  const seen = new Map<NodeId, Stop['seen']>();
  for (const [game, turns] of games.entries()) {
    for (const [turn, { shows }] of turns.entries()) {
      for (const key of shows) if (!seen.has(key)) seen.set(key, { game: game + 1, turn: turn + 1 });
    }
  }
  const checklist = sights.map((sight) => ({ ...sight, seen: seen.get(sight.key) ?? null }));
  return {
    games: games.map((turns) => ({
      inputs: finder.inputsOf(turns),
      turns: turns.length,
      over: turns.at(-1)!.shows.includes(ENDING),
    })),
    checklist,
    complete: checklist.every((stop) => stop.seen !== null),
  };
}

/** Goes from each new sight to the nearest next, and begins another game when none is near. */
class Guide {
  readonly #program: Program;
  readonly #search: Search;
  readonly #budgets: Budgets;
  readonly #unseen: Set<NodeId>;
  #hasEnded = false;

  constructor(program: Program, finder: TurnFinder, sights: readonly Sight[]) {
    this.#program = program;
    this.#search = new Search(program, finder);
    this.#budgets = budgetsFor(program);
    this.#unseen = new Set(sights.flatMap(({ key }) => (key === ENDING ? [] : key)));
  }

  lead(): Turn[][] {
    const games: Turn[][] = [];
    for (let opening = this.#opening(); opening; opening = this.#opening()) {
      const turns: Turn[] = [];
      for (
        let leg: Turn[] | undefined = opening;
        leg;
        leg = this.#toNextSight(turns.at(-1)!.state, this.#budgets.brief)
      ) {
        turns.push(...leg);
        for (const key of leg.flatMap((turn) => turn.shows)) this.#unseen.delete(key);
      }
      games.push([...turns, ...this.#toTheEnd(turns.at(-1)!.state)]);
      for (const key of games.at(-1)!.flatMap((turn) => turn.shows)) this.#unseen.delete(key);
    }
    const plainGame = this.#hasEnded ? [] : this.#toTheEnd(this.#program.start);
    return plainGame.length > 0 ? [...games, plainGame] : games;
  }

  #opening(): Turn[] | undefined {
    for (const budget of this.#budgets.thorough) {
      const route = this.#toNextSight(this.#program.start, budget);
      if (route) return route;
    }
    return this.#unseen.size > 0
      ? this.#search.wander(this.#program.start, this.#worth, this.#budgets.wandering)
      : undefined;
  }

  #toNextSight(state: Int32Array, budget: Budget): Turn[] | undefined {
    return this.#unseen.size > 0 ? this.#search.route(state, this.#worth, budget) : undefined;
  }

  /** Of two turns that show as much, the one that lets the game go on is worth more. */
  readonly #worth = ({ shows }: Turn): number =>
    2 * shows.filter((key) => this.#unseen.has(key)).length - (shows.includes(ENDING) ? 1 : 0);

  /** By a win where one is near, as a draw shows less of the game. */
  #toTheEnd(state: Int32Array): Turn[] {
    const { definition, memory } = this.#program;
    const outcome = memory.outcome.at;
    const { brief, thorough, wandering } = this.#budgets;
    const ends = (turn: Turn): number => Math.abs(turn.state[outcome]!);
    const route =
      state[outcome] !== 0
        ? []
        : (this.#search.route(state, (turn) => turn.state[outcome]!, brief) ??
          (definition.pieces.count > 1 ? this.#search.rush(state, wandering) : undefined) ??
          this.#search.route(state, ends, thorough[0]!) ??
          (this.#hasEnded ? undefined : this.#search.wander(state, ends, wandering)));
    if (!route || (this.#hasEnded && route.length > LONGEST_SECOND_ENDING)) return [];
    this.#hasEnded = true;
    return route;
  }
}

/** Going on with a game is worth a little search; giving up on a sight takes several long ones. */
function budgetsFor({ geometry, players }: Program): Budgets {
  const crossing = RUNS_PER_SQUARE * geometry.last * players;
  const long = 100_000 + crossing;
  return {
    brief: { runs: 2_000 + crossing, states: 0, seats: 2 },
    thorough: [
      { runs: long, states: geometry.last * players, seats: 1 },
      { runs: long, states: 0, seats: 2 },
      { runs: long, states: 0, seats: players },
    ],
    wandering: long,
  };
}

export interface TourBoard {
  readonly layout: LayoutKind;
  readonly board: Board;
  readonly seed: number;
}

const SEEDS_TRIED = 50;

/** The fixed layout where there is one. Otherwise, unless a seed is given, the first that lays every sort of thing. */
export function tourBoard(
  definition: Definition,
  request: LayoutRequest & { readonly seed?: number | undefined },
): TourBoard {
  const { size, players } = request;
  const isFixed = size === undefined && layoutsOffered(definition, players).layouts.includes('fixed');
  const plan = planLayout(definition, { layout: request.layout ?? (isFixed ? 'fixed' : 'random'), size, players });
  const laid = (seed: number): TourBoard => ({ layout: plan.kind, board: plan.place(seed), seed });
  const absent = ({ board }: TourBoard): number =>
    sightsOf(definition, board, players ?? definition.players.usual).filter(
      (sight) => 'onBoard' in sight && !sight.onBoard,
    ).length;

  let best = laid(request.seed ?? 1);
  if (request.seed !== undefined || plan.kind === 'fixed') return best;
  for (let seed = 2; seed <= SEEDS_TRIED && absent(best) > 0; seed++) {
    const next = laid(seed);
    if (absent(next) < absent(best)) best = next;
  }
  return best;
}
