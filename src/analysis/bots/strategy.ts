import type { PendingQuestion } from '../../engine/game/game.js';

/** A choice to be made, as the engine sees it. */
export interface Decision extends PendingQuestion {
  /** The game's seed and the number of inputs so far: a bot that needs chance of its own takes it from these. */
  readonly seed: number;
  readonly inputs: number;
}

/** Gives the index of an answer on offer. It leaves the state as it found it. */
export type Strategy = (decision: Decision) => number;

export const firstStrategy: Strategy = ({ machine, state, ask }) => machine.offered(state, ask)[0]!;
