// The exact odds of a game, by the first of three methods that takes it. `independent/` serves players who never bear
// on each other, and solves each alone. `layered/` serves perfect play between two sides, and keeps little more than a
// number for each position. `general.ts` serves any game, and keeps every position and move. The first two decline what
// they do not understand, such as a choice that is not the mover's.

import { botsBySeat, seatsForBots } from '../bots/seating.js';
import type { BotKind } from '../bots/kinds.js';
import { compile } from '../../engine/compile/compile.js';
import { withoutUnreadValues } from '../../engine/compile/unread-values.js';
import { emitRunner } from '../../engine/vm/emit/runner.js';
import { Machine } from '../../engine/vm/machine.js';
import { checkSetup, seedOf, type Setup } from '../../engine/game/setup.js';
import type { Definition } from '../../file/model/definition.js';
import { BoardwrightError, cited } from '../../base/errors.js';
import { planLayout } from '../../engine/game/plan.js';
import type { Estimates, Solution } from '../odds/odds.js';
import { actsOf, paceOf, timingOf, type Pace } from '../odds/pace.js';
import { checkSides, contrasted, type WatchOptions } from '../odds/watching.js';
import { solveWatched } from './watched.js';
import { usageOf } from '../odds/usage.js';
import { Effort, TooLargeError, type SolveLimits, type TableStore } from './effort.js';
import { SOLVED_BOTS, turnsOf, type Figures, type SolvedBot } from './figures.js';
import { solveInGeneral } from './general.js';
import { solveIndependently } from './independent/combine.js';
import { followedFigures } from './layered/followed.js';
import { layeredPolicy, unlessUnsuited } from './layered/policy.js';
import { sampledFigures } from './layered/sampled.js';
import { drawsOfEach, withLikeCardsAsOne } from './like-cards.js';
import { lendPolicy, refuseSecretHands } from './perfect/strategy.js';

export interface SolveOptions extends Setup, SolveLimits, WatchOptions {
  /** Who makes the choices: `perfect` (the default), `random` or `first`, for all seats or one for each. */
  readonly bots?: BotKind | readonly BotKind[] | undefined;
  /** Seconds, for the estimate of minutes. */
  readonly pace?: Partial<Pace> | undefined;
  /** Keeps the table of perfect play, and goes on from what it holds. */
  readonly table?: TableStore | undefined;
  /** With the layered method: estimates lengths and uses from this many games, as it does unasked for a large game. */
  readonly games?: number | undefined;
  /** Works those out instead, whatever it takes. */
  readonly exact?: boolean | undefined;
  /** @internal The perfect bot is about to play, and may have the table. */
  readonly lends?: boolean | undefined;
  /** @internal Takes this method even where another would serve better. */
  readonly method?: 'general' | 'layered' | undefined;
}

interface Attempt {
  readonly figures: Figures & { readonly estimated?: Estimates };
  readonly bound?: number;
  readonly effort: Effort;
  readonly method: Solution['method'];
}

/** The exact odds of a game. On a random layout, they are those of the one board that the seed gives. */
export function solve(definition: Definition, options: SolveOptions = {}): Solution {
  checkSetup(definition, options);
  const pace = paceOf(options.pace);
  if (options.games !== undefined && !(Number.isSafeInteger(options.games) && options.games >= 1))
    throw new BoardwrightError(`cannot play ${cited(options.games)} games. Give a whole number of at least 1.`);
  const named = [options.bots ?? []].flat();
  const seats = seatsForBots(definition, options.players, named);
  const bots = botsOf(options.bots ?? seats.map((seat) => seat.bot ?? 'perfect'), seats.length);
  if (options.rotate || options.suspense) {
    checkSides(definition, seats.length, options);
    const plain = {
      ...options,
      players: seats.length,
      seed: seedOf(options.seed),
      rotate: false,
      suspense: false,
      lends: true,
    };
    const seated = options.rotate ? contrasted(definition, bots, 'perfect') : bots;
    return solveWatched(definition, seated, options, (seating) => solve(definition, { ...plain, bots: seating }));
  }
  const plan = planLayout(definition, { ...options, players: seats.length });
  const seed = plan.kind === 'random' ? seedOf(options.seed) : null;
  const board = plan.place(seed ?? 0);
  const program = compile(withoutUnreadValues(withLikeCardsAsOne(definition), board), board, seats.length);
  if (bots.includes('perfect')) refuseSecretHands(program);
  const machine = new Machine(program, board, emitRunner(program));

  const { figures, effort, method, bound } = solveByBestMethod(machine, bots, options);
  const usage = usageOf(program, board, figures.tally, 1);
  const turns = turnsOf(figures, definition.teams);
  const length = { turns: turns.mean ?? 0, rounds: figures.rounds ?? (turns.mean ?? 0) / seats.length };
  const acts = actsOf(
    program,
    figures.tally,
    length,
    turns.mean === null ? 0 : 1 / (1 - figures.unfinished),
    definition,
  );
  return {
    name: definition.name,
    players: seats.length,
    bots,
    layoutKind: plan.kind,
    layout: board.toJSON(),
    wins: figures.wins.map(asShare),
    draw: asShare(figures.draw),
    unfinished: asShare(figures.unfinished),
    turns,
    rounds: { mean: figures.unfinished > 0 ? null : (figures.rounds ?? null) },
    ...timingOf(turns.mean, acts, pace),
    usage: { ...usage, cards: drawsOfEach(definition, program.definition, usage.cards) },
    exact: effort.converged && !figures.estimated,
    ...(bound === undefined ? {} : { bound }),
    ...(figures.estimated && { estimated: figures.estimated }),
    states: effort.states,
    seed,
    method,
    ...(emitRunner(program) ? {} : { interpreted: true }),
  };
}

/** Rounding can leave a certainty a hair over 1. */
function asShare(chance: number): number {
  return Math.min(1, chance);
}

function solveByBestMethod(machine: Machine, bots: readonly SolvedBot[], options: SolveOptions): Attempt {
  const { name } = machine.program.definition;
  const first = new Effort(name, options);
  const figures = options.method || options.table ? undefined : solveIndependently(machine, bots, first);
  const independent = figures && ({ figures, effort: first, method: 'independent' } as const);
  if (independent && first.converged) return independent;
  try {
    const layered = options.method === 'general' ? undefined : solveInLayers(machine, bots, options);
    if (layered) return layered;
    // A game of very many rounds outlasts the method that goes round by round, but not this one.
    const effort = new Effort(name, options);
    return { figures: solveInGeneral(machine, bots, effort), effort, method: 'general' };
  } catch (error) {
    if (independent && error instanceof TooLargeError) return independent;
    throw error;
  }
}

function solveInLayers(machine: Machine, bots: readonly SolvedBot[], options: SolveOptions): Attempt | undefined {
  const { name } = machine.program.definition;
  const { table: store, games, exact = false, method } = options;
  const effort = new Effort(name, options);
  const policy = bots.includes('perfect')
    ? layeredPolicy(machine, { store, exact, always: !!method }, effort)
    : undefined;
  if (!policy && store) throw new BoardwrightError({ code: 'no-table-for-game', game: name });
  if (!policy) return undefined;
  if (options.lends) lendPolicy(machine, policy);
  const figures = unlessUnsuited(effort, () =>
    exact || (policy.table.isFine && games === undefined)
      ? followedFigures(machine, policy, bots, effort)
      : sampledFigures(machine, policy, bots, { games, seed: options.seed ?? 0 }, effort),
  );
  return figures && { figures, effort, method: 'layered', bound: policy.bound };
}

function botsOf(given: string | readonly string[], players: number): SolvedBot[] {
  const bots = [given].flat().map((name) => {
    const bot = SOLVED_BOTS.find((each) => each === name);
    if (bot) return bot;
    throw new BoardwrightError(
      `the play of a bot called ${cited(name)} cannot be solved. ` +
        `Choose from ${SOLVED_BOTS.join(', ')}${name === 'smart' ? ', or simulate it' : ''}.`,
    );
  });
  return botsBySeat(bots, players);
}
