import type { Topic } from '../ir/instruction.js';

/** One thing that can be answered. `id` is the input: a die's face, a card's id or an option's id. */
export interface Option {
  readonly id: string;
  readonly label: string;
  /** How many faces or cards give this answer; 1 for each option of a choice. */
  readonly weight: number;
}

/** What a game is waiting for: a die, a card or a choice, of the player in `seat` (from 1). */
export type Question = Topic & { readonly seat: number; readonly options: readonly Option[] };
