// Cards that are held, as a table speaks of them.

import { cardWordsIn, type CardWords } from '../card-words.js';
import { limitsOfMoves, ruleContextOf } from './reasons.js';
import { cardOf, type Setting } from './setting.js';

export const MOST_NAMED = 8;

/** A card of a hand. */
export function cardWords(deck: string, id: string, setting: Setting): CardWords {
  return cardWordsIn(cardOf(deck, id, setting), setting.definition.decks.get(deck)!, ruleContextOf(setting));
}

/** For a card that its holder is not offered. "Only if you can move" would tell nothing of a plain one. */
export function whyNotOffered(deck: string, id: string, setting: Setting): string {
  const { movesByValue, when } = cardOf(deck, id, setting);
  const limits = movesByValue && when?.kind === 'can' ? limitsOfMoves(setting) : [];
  const why = limits.length > 0 ? limits : [cardWords(deck, id, setting).condition];
  return setting.words.marks.sentences([setting.words.questions.notNow, ...why]);
}

/**
 * Cards as the catalogue takes them. Those of a secret hand are only counted unless they are `faceUp`, even for a
 * reader who may know them: others can see the screen.
 */
export function cardsOf(
  deck: string,
  ids: readonly string[],
  faceUp: boolean,
  setting: Setting,
): { count: number; names: string[] } {
  const isNamed = faceUp || setting.showsSecrets || setting.definition.decks.get(deck)!.hand === 'open';
  const names = isNamed && ids.length <= MOST_NAMED ? ids.map((id) => cardWords(deck, id, setting).name) : [];
  return { count: ids.length, names };
}
