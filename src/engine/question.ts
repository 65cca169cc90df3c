/** One thing that can be answered. `id` is the input: a die's face, a card's id or an option's id. */
export interface Option {
  readonly id: string;
  readonly label: string;
  /** How many faces or cards give this answer; 1 for each option of a choice. */
  readonly weight: number;
}

interface Asking {
  /** Whose roll, draw or choice it is, from 1. */
  readonly seat: number;
  readonly options: readonly Option[];
}

/** What a game is waiting for. */
export type Question =
  /** Die `number` of the `count` that are rolled together. */
  | (Asking & { readonly kind: 'die'; readonly number: number; readonly count: number })
  | (Asking & { readonly kind: 'card'; readonly deck: string })
  /** `object` is set when the choice is to take or leave it; `ask` when the file words the question. */
  | (Asking & {
      readonly kind: 'choice';
      readonly about: 'option' | 'pickup' | 'opponent';
      readonly ask?: string;
      readonly object?: string;
    });
