import { GameFileError } from '../../file/format/checked-game.js';
import { defineGame, type Diagnostic } from '../../file/format/load.js';
import { BoardwrightError, type Fault } from '../../base/errors.js';
import type { Definition } from '../../file/model/definition.js';
import { minutesOf } from '../odds/pace.js';
import { runOf, type Run, type SimulateOptions } from '../simulate/run.js';
import { Simulator } from '../simulate/simulator.js';
import { actsIn } from '../simulate/summary.js';
import type { Totals } from '../simulate/totals.js';
import { TooLargeError, type SolveLimits } from '../solve/effort.js';
import { solve } from '../solve/solve.js';

export type Unit = 'turns' | 'rounds' | 'minutes';

/** What is known of one variant: counts of games, or, if it is exact, chances as of one game. */
export interface Evidence {
  readonly exact: boolean;
  /** The positions that were solved. */
  readonly states: number;
  readonly games: number;
  readonly players: number;
  /** By team, or by seat where there are none. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly unfinished: number;
  /** Over the games that end. `squares` sums each batch's games times its mean squared, which gives the variance. */
  readonly lengths: Readonly<Record<Unit, { readonly sum: number; readonly squares: number }>>;
  readonly batches: number;
}

export function joined(one: Evidence, other: Evidence): Evidence {
  const length = (unit: Unit): Evidence['lengths'][Unit] => ({
    sum: one.lengths[unit].sum + other.lengths[unit].sum,
    squares: one.lengths[unit].squares + other.lengths[unit].squares,
  });
  return {
    ...one,
    games: one.games + other.games,
    wins: one.wins.map((wins, side) => wins + other.wins[side]!),
    draws: one.draws + other.draws,
    unfinished: one.unfinished + other.unfinished,
    lengths: { turns: length('turns'), rounds: length('rounds'), minutes: length('minutes') },
    batches: one.batches + other.batches,
  };
}

/** More than one game in a thousand does not end. */
export function isEndless({ exact, games, unfinished }: Evidence): boolean {
  return unfinished > games / 1000 && (exact || unfinished > 1 || unfinished === games);
}

/** What all the jobs of one search share. Like them and their outcomes, it is plain data, for other threads. */
export interface Brief {
  readonly file: Definition['file'];
  readonly options: Pick<SimulateOptions, 'players' | 'bots' | 'layout' | 'size' | 'seed' | 'pace'>;
  readonly needsRounds: boolean;
}

/** To solve a variant within the limits, if there are any, and failing that to play these games of the run. */
export interface Job {
  readonly set: readonly string[];
  readonly limits: Omit<SolveLimits, 'onProgress'> | undefined;
  readonly first: number;
  readonly games: number;
  /** It stops early after this many, so that a variant of very long games takes little time. */
  readonly turns: number;
}

export interface Failure {
  readonly problem: string | Fault;
  readonly diagnostics?: readonly Diagnostic[];
}

/** Null for a job without games whose variant could not be solved. */
export type Outcome = Evidence | Failure | null;

export function errorOf({ problem, diagnostics }: Failure): BoardwrightError {
  return diagnostics ? new GameFileError(diagnostics) : new BoardwrightError(problem);
}

const BATCHES = 40;
/** A variant's code runs several times faster once it has run for a while. */
const SIMULATORS_KEPT = 12;

/** Does jobs. An outcome depends on its job alone, so it matters not which thread does which. */
export class Examiner {
  readonly #simulators = new Map<string, Simulator>();

  constructor(private readonly brief: Brief) {}

  examine(job: Job): Outcome {
    const { file, options } = this.brief;
    try {
      const key = job.set.join('\n');
      const known = this.#simulators.get(key);
      const definition = known?.program.definition ?? defineGame(file, { set: job.set });
      const run = runOf(definition, options);
      const solved = job.limits && this.#solved(definition, run, job);
      if (solved || job.games === 0) return solved ?? null;
      const simulator = known ?? new Simulator(definition, run);
      this.#simulators.delete(key);
      this.#simulators.set(key, simulator);
      if (this.#simulators.size > SIMULATORS_KEPT) this.#simulators.delete([...this.#simulators.keys()][0]!);
      return played(simulator, run, job);
    } catch (error) {
      // One that was stopped in a game has that game in its tally.
      this.#simulators.clear();
      if (error instanceof GameFileError) return { problem: error.message, diagnostics: error.diagnostics };
      if (error instanceof BoardwrightError) return { problem: error.fault ?? error.message };
      throw error;
    }
  }

  #solved(definition: Definition, { bots, layout, size, pace }: Run, { limits }: Job): Evidence | undefined {
    // Where each game has a new board, the odds of one board say nothing.
    if (definition.board && (size !== undefined || (layout ?? definition.layout) === 'random')) return undefined;
    try {
      const solution = solve(definition, { ...limits, bots, players: bots.length, layout, pace });
      const { exact, states, players, wins, draw, unfinished, turns, rounds, minutes } = solution;
      const length = (mean: number | null): Evidence['lengths'][Unit] => ({
        sum: (mean ?? NaN) * (1 - unfinished),
        squares: 0,
      });
      const evidence = {
        exact,
        states,
        games: 1,
        players,
        wins: wins.slice(0, definition.teams),
        draws: draw,
        unfinished,
        lengths: { turns: length(turns.mean), rounds: length(rounds.mean), minutes: length(minutes) },
        batches: 0,
      };
      const lacksRounds = this.brief.needsRounds && rounds.mean === null && !isEndless(evidence);
      return exact && !lacksRounds ? evidence : undefined;
    } catch (error) {
      if (error instanceof TooLargeError && !bots.includes('perfect')) return undefined;
      throw error;
    }
  }
}

/** The first batches are small, so that a game without end is soon given up. */
function played(simulator: Simulator, run: Run, { first, games, turns }: Job): Evidence {
  const batch = (from: number, count: number): Evidence =>
    evidenceOf(simulator, run, simulator.play(first + from, count));
  let evidence = batch(0, 1);
  while (
    evidence.games < games &&
    evidence.lengths.turns.sum < turns &&
    !(evidence.unfinished > 1 && isEndless(evidence))
  ) {
    const count = Math.min(Math.ceil(games / BATCHES), evidence.games, games - evidence.games);
    evidence = joined(evidence, batch(evidence.games, count));
  }
  return evidence;
}

function evidenceOf({ program }: Simulator, { pace }: Run, totals: Totals): Evidence {
  const [draws = 0, unfinished = 0, ...wins] = totals.outcomes;
  const ended = totals.games - unfinished;
  const length = (sum: number): Evidence['lengths'][Unit] => ({ sum, squares: ended > 0 ? sum ** 2 / ended : 0 });
  const turns = totals.turns.reduce((sum, games, each) => sum + games * each, 0);
  const mean = ended > 0 ? turns / ended : 0;
  return {
    exact: false,
    states: 0,
    games: totals.games,
    players: program.players,
    wins: wins.slice(0, program.definition.teams),
    draws,
    unfinished,
    lengths: {
      turns: length(turns),
      rounds: length(Number(totals.roundsExtent.sum)),
      minutes: length(ended * minutesOf(mean, actsIn(program, totals, mean), pace)),
    },
    batches: Number(ended > 0),
  };
}
