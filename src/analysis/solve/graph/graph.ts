import type { Positions } from './positions.js';

/**
 * What happens at a position. `turn`: one begins. `chance`, `choice`: a question in mid-turn. `end`: nothing more.
 * `wait`: a player who is solved alone waits for the others to go round.
 */
export const Kind = { turn: 0, chance: 1, choice: 2, end: 3, wait: 4 } as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** Positions and the moves between them. Position 0 is the start. */
export interface Chain {
  readonly size: number;
  readonly kinds: Uint8Array;
  /** The moves from position p are those from `firstMove[p]` up to `firstMove[p + 1]`. */
  readonly firstMove: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
}

/**
 * A game in which choices may still be open. A position's moves are grouped into options, whose chances each
 * add up to 1: one for each answer on offer at a choice, none at an end, and otherwise just one.
 */
export interface Graph extends Chain {
  readonly positions: Positions;
  readonly hasChoices: boolean;
  /** At an end, the outcome. Elsewhere the side of `seats`, from 0: the team, or without teams the seat. */
  readonly labels: Int8Array;
  /** At a choice, the seat that decides; elsewhere the mover's. From 0. */
  readonly seats: Int8Array;
  readonly firstOption: Int32Array;
  readonly firstMoveOfOption: Int32Array;
}

export function isMidTurn(kind: number): boolean {
  return kind === Kind.chance || kind === Kind.choice;
}
