import type { Random } from '../../base/random.js';
import type { Definition } from './definition.js';
import type { Cost, Journey, Piece } from './event.js';

/** Whether any of its cards is a question. */
export function hasQuestions({ decks }: Definition): boolean {
  return [...decks.values()].some(({ cards }) => cards.some(({ answer }) => answer !== undefined));
}

/** All of a question that is held back until it has been answered. */
export interface Solution {
  readonly answer: string;
  /** Further answers, any of which is right too. */
  readonly alsoRight?: readonly string[];
  readonly explanation?: string;
}

export function solutionOf({ answer, alsoRight, explanation }: Solution): Solution {
  return { answer, ...(alsoRight && { alsoRight }), ...(explanation && { explanation }) };
}

/** A card that is a question. Whoever shows it keeps its solution back until an answer has been given. */
export interface Quiz extends Solution {
  readonly card: string;
  readonly text: string;
  readonly decoys: readonly string[];
  /** The answers and the decoys as they are to be offered. Without it, shuffle them. */
  readonly order?: readonly string[];
}

/** The answers to pick among, and the places of the right ones. Seeds rely on the order of these draws. */
export function offeredAnswers(
  { answer, alsoRight = [], decoys, order }: Omit<Quiz, 'card' | 'text'>,
  random: Random,
): { texts: readonly string[]; right: readonly number[] } {
  const shuffled: string[] = [];
  for (const text of [...decoys, answer, ...alsoRight]) shuffled.splice(random.below(shuffled.length + 1), 0, text);
  // It has drawn all the same, so that giving one question an order leaves the others of a kit as they were.
  const texts = order ?? shuffled;
  return { texts, right: texts.flatMap((text, place) => (decoys.includes(text) ? [] : place)) };
}

/** One way to make a move. */
export interface Way extends Journey {
  /** The kept amount that it spends. */
  readonly amount?: number;
  /** The labels of the branches that it takes. */
  readonly branches: readonly string[];
  /** The seat of each piece that `bump` or `swap` would send away, were the piece to stay there. */
  readonly takes: readonly number[];
}

/** What a question is about. */
export type Topic =
  /** Die `number` of the `count` that are rolled together. */
  | { readonly kind: 'die'; readonly number: number; readonly count: number }
  /** With `quiz`, the card is drawn, and the inputs are `right` and `wrong`. One that `isDealt` goes to a hand. */
  | { readonly kind: 'card'; readonly deck: string; readonly isDealt?: true; readonly quiz?: Quiz }
  /** `object` is set when the choice is to take or leave it; `ask` when the file words the question. */
  | {
      readonly kind: 'choice';
      readonly about:
        'option' | 'pickup' | 'opponent' | 'way' | 'square' | 'piece' | 'number' | 'play' | 'discard' | 'give';
      readonly ask?: string;
      readonly object?: string;
      /** Where the options are cards in hand: their deck, and the seat that a gift is for. */
      readonly deck?: string;
      readonly to?: number;
      /** In a choice of way that spends a kept throw: all that are left, highest first. */
      readonly kept?: readonly number[];
    };

/** One thing that can be answered. `id` is the input: a die's face, a card's id or an option's id. */
export interface Option {
  readonly id: string;
  readonly label: string;
  /** How many faces or cards give this answer; 1 for each option of a choice. */
  readonly weight: number;
  /** In a choice of way, square, piece, number or card: the one that this option is. `none` has none of them. */
  readonly way?: Way;
  readonly square?: number;
  readonly piece?: Piece;
  readonly number?: number;
  readonly card?: string;
  /** What it is sure to cost, if anything. */
  readonly price?: readonly Cost[];
}

/** What a game is waiting for: a die, a card or a choice, of the player in `seat` (from 1), who need not be the mover. */
export type Question = Topic & { readonly seat: number; readonly options: readonly Option[] };
