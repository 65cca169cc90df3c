/** What a question is about. */
export type Topic =
  /** Die `number` of the `count` that are rolled together. */
  | { readonly kind: 'die'; readonly number: number; readonly count: number }
  | { readonly kind: 'card'; readonly deck: string }
  /** `object` is set when the choice is to take or leave it; `ask` when the file words the question. */
  | {
      readonly kind: 'choice';
      readonly about: 'option' | 'pickup' | 'opponent';
      readonly ask?: string;
      readonly object?: string;
    };

/** One thing that can be answered. `id` is the input: a die's face, a card's id or an option's id. */
export interface Option {
  readonly id: string;
  readonly label: string;
  /** How many faces or cards give this answer; 1 for each option of a choice. */
  readonly weight: number;
}

/** What a game is waiting for: a die, a card or a choice, of the player in `seat` (from 1). */
export type Question = Topic & { readonly seat: number; readonly options: readonly Option[] };
