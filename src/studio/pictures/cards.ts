import { cardsOf } from '../../file/format/questions/decks.js';
import type { SheetQuestion } from '../../file/format/questions/read-sheet.js';

/** `image` is the name by which the text is to call its picture. */
export type PicturedQuestion = SheetQuestion & { readonly image?: string | undefined };

/** The same as `cardsOf`, with each card's picture. */
export function picturedCards(questions: readonly PicturedQuestion[], first?: number): Record<string, unknown> {
  const cards = Object.entries(cardsOf(questions, first)).map(([id, card], at): [string, unknown] => {
    const { image } = questions[at]!;
    return [id, image === undefined ? card : { ...(card as object), image }];
  });
  return Object.fromEntries(cards);
}
