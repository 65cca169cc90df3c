// Builds the graph of a game: its positions, and the chance of each move between them. It runs the real program from
// each position with every answer (`walker.ts`), and numbers the states at which that stops, so it knows no rule. The
// graph is kept in flat arrays, as it may have millions of positions.

import type { Runaway } from '../../../base/errors.js';
import { runWeightOf, type Program } from '../../../engine/ir/program.js';
import { MAX_VALUE } from '../../../file/model/expression.js';
import { teamOf } from '../../../file/model/seating.js';
import { TooLargeError, type Effort } from '../effort.js';
import { Kind, type Graph } from './graph.js';
import { withRoom, Positions } from './positions.js';
import { hasOver } from './sample.js';
import type { Arrival, Walker } from './walker.js';

/** What one run of the engine costs, in moves followed. */
export const WORK_A_RUN = 50;
/** A whole game that takes more runs than this to explore is worth a look at how large it is. */
const RUNS_UNSAMPLED = 500_000;

/** What is explored: a whole game, or one player's part in it. */
export interface Exploration {
  readonly start: Int32Array;
  readonly startKind: Kind;
  readonly isWhole?: boolean;
  /** Says what kind of position a state between turns is, having wiped from it what makes no difference. */
  settle(state: Int32Array): Kind;
  /** Takes a `wait` to the position after it. */
  endWait?(state: Int32Array): Kind;
}

export function wholeGame({ start, memory: { outcome } }: Program): Exploration {
  return {
    start,
    startKind: Kind.turn,
    isWhole: true,
    settle(state) {
      const result = state[outcome.at]!;
      if (result === 0) return Kind.turn;
      state.set(start);
      state[outcome.at] = result;
      return Kind.end;
    },
  };
}

/** Finds every position that can be reached, breadth first. */
export function explore(walker: Walker, exploration: Exploration, effort: Effort): Graph {
  effort.begin('positions');
  const explorer = new Explorer(walker, exploration, effort);
  try {
    return explorer.run();
  } catch (error) {
    if (error instanceof RangeError) throw effort.outOfMemory();
    throw withAdvice(error, walker.machine.program, explorer.positions);
  }
}

export type SomePositions = Pick<Positions, 'count' | 'restore'>;

/** Adds to a refusal what the latest positions suggest. */
export function withAdvice(error: unknown, program: Program, positions: SomePositions): unknown {
  if (!(error instanceof TooLargeError && error.fault)) return error;
  const runaway = runawayAmong(positions, program);
  return runaway ? new TooLargeError({ ...error.fault, runaway }) : error;
}

class Explorer {
  readonly positions: Positions;
  readonly #walker: Walker;
  readonly #exploration: Exploration;
  readonly #effort: Effort;
  #kinds = new Uint8Array(256);
  #labels = new Int8Array(256);
  #seats = new Int8Array(256);
  #firstOption = new Int32Array(256);
  #firstMoveOfOption = new Int32Array(256);
  #targets = new Int32Array(1024);
  #chances = new Float64Array(1024);
  /** For each position, one past the latest move that leads to it. */
  #latestMove = new Int32Array(256);
  #options: number = 0;
  #moves: number = 0;

  constructor(walker: Walker, exploration: Exploration, effort: Effort) {
    this.#walker = walker;
    this.#exploration = exploration;
    this.#effort = effort;
    this.positions = new Positions(walker.machine.program);
  }

  run(): Graph {
    const positions = this.positions;
    this.#add(this.#exploration.start, this.#exploration.startKind);
    const weight = runWeightOf(this.#walker.machine.program);
    let sampleAt = this.#exploration.isWhole && weight === 1 ? RUNS_UNSAMPLED : Infinity;
    for (let position = 0, runs = 0; position < positions.count; position++) {
      this.#walker.runs = 0;
      this.#expand(position);
      this.#firstOption = withRoom(this.#firstOption, position + 2);
      this.#firstOption[position + 1] = this.#options;
      this.#effort.admitBytes(positions.bytes + 10 * positions.count + 4 * this.#options + 12 * this.#moves);
      this.#effort.admitRuns((runs += weight * this.#walker.runs));
      this.#effort.spend(this.#walker.runs * WORK_A_RUN, position / positions.count);
      if (runs < sampleAt) continue;
      sampleAt = Infinity;
      this.#effort.admitSample((most) => hasOver(most, this.#walker));
    }
    const size = positions.count;
    const kinds = this.#kinds.subarray(0, size);
    const firstOption = this.#firstOption.subarray(0, size + 1);
    const firstMoveOfOption = this.#firstMoveOfOption.subarray(0, this.#options + 1);
    return {
      positions,
      size,
      kinds,
      hasChoices: kinds.includes(Kind.choice),
      labels: this.#labels,
      seats: this.#seats,
      firstOption,
      firstMoveOfOption,
      firstMove: firstOption.map((option) => firstMoveOfOption[option]!),
      targets: this.#targets.subarray(0, this.#moves),
      chances: this.#chances.subarray(0, this.#moves),
    };
  }

  #expand(position: number): void {
    const kind = this.#kinds[position];
    if (kind === Kind.end) return;
    const walker = this.#walker;
    const { machine, state } = walker;
    this.positions.restore(position, state);
    if (kind === Kind.wait) {
      this.#move(this.#add(state, this.#exploration.endWait!(state)), 1);
      return this.#closeOption();
    }
    for (const answer of kind === Kind.choice ? machine.offered(state, machine.pending(state)!) : [undefined]) {
      walker.walk(answer, 0, this.#arrive);
      this.#closeOption();
    }
  }

  readonly #arrive: Arrival = (state, ask, chance) => {
    const midTurn = ask && (this.#walker.isOpen(state, ask) ? Kind.choice : Kind.chance);
    this.#move(this.#add(state, midTurn ?? this.#exploration.settle(state)), chance);
  };

  #add(state: Int32Array, kind: Kind): number {
    const positions = this.positions;
    const known = positions.count;
    const position = positions.add(state);
    if (position < known) return position;

    this.#effort.admitState();
    if (position === this.#kinds.length) {
      this.#kinds = withRoom(this.#kinds, position + 1);
      this.#labels = withRoom(this.#labels, position + 1);
      this.#seats = withRoom(this.#seats, position + 1);
      this.#latestMove = withRoom(this.#latestMove, position + 1);
    }
    const { machine } = this.#walker;
    const { definition, memory } = machine.program;
    const seat = kind === Kind.choice ? machine.deciderOf(state, machine.pending(state)!) : state[memory.seat.at]!;
    this.#seats[position] = seat;
    this.#kinds[position] = kind;
    this.#labels[position] = kind === Kind.end ? state[memory.outcome.at]! : teamOf(definition, seat + 1) - 1;
    return position;
  }

  /** Two ways to one position, within an option, are one move. */
  #move(target: number, chance: number): void {
    const latest = this.#latestMove[target]! - 1;
    if (latest >= this.#firstMoveOfOption[this.#options]!) {
      this.#chances[latest]! += chance;
      return;
    }
    if (this.#moves === this.#targets.length) {
      this.#targets = withRoom(this.#targets, this.#moves + 1);
      this.#chances = withRoom(this.#chances, this.#moves + 1);
    }
    this.#targets[this.#moves] = target;
    this.#chances[this.#moves] = chance;
    this.#latestMove[target] = ++this.#moves;
  }

  #closeOption(): void {
    this.#firstMoveOfOption = withRoom(this.#firstMoveOfOption, this.#options + 2);
    this.#firstMoveOfOption[++this.#options] = this.#moves;
  }
}

const POSITIONS_LOOKED_AT = 10_000;
/** A value that stays nearer to its start than this is seldom what makes a game too large. */
const FAR = 500;

/** The value without a bound that has run furthest among the latest positions, if one has run far. */
function runawayAmong(positions: SomePositions, { definition, memory, start }: Program): Runaway | undefined {
  const words = [
    ...[...memory.stats].flatMap(([id, { base, length }]) =>
      Array.from({ length }, (_, seat) => ({ stat: definition.stats.get(id)!, at: base + seat })),
    ),
    ...[...memory.shared].map(([id, { at }]) => ({ stat: definition.shared.get(id)!, at })),
  ];
  const state = start.slice();
  let furthest = FAR;
  let runaway: Runaway | undefined;
  for (let position = Math.max(0, positions.count - POSITIONS_LOOKED_AT); position < positions.count; position++) {
    positions.restore(position, state);
    for (const { stat, at } of words) {
      const run = state[at]! - stat.start;
      const bound = run > 0 ? 'max' : 'min';
      if (Math.abs(run) <= furthest || Math.abs(stat[bound]) < MAX_VALUE) continue;
      furthest = Math.abs(run);
      runaway = { stat: stat.id, value: state[at]!, bound };
    }
  }
  return runaway;
}
