// Cards that are held, as a table speaks of them.

import { cardWordsIn, type CardWords } from '../card-words.js';
import { limitsOfMoves, ruleContextOf } from './reasons.js';
import { cardOf, type Setting } from './setting.js';

export const MOST_NAMED = 8;

/** A card of a hand. `whyNot` is for one that its holder is not offered. */
export function cardWords(deck: string, id: string, setting: Setting): CardWords & { readonly whyNot: string } {
  const pack = setting.definition.decks.get(deck)!;
  const card = cardOf(deck, id, setting);
  const said = cardWordsIn(card, pack, ruleContextOf(setting));
  // "Only if you can move" tells the holder of a plain card nothing.
  const limits = card.movesByValue && card.when?.kind === 'can' ? limitsOfMoves(setting) : [];
  const why = limits.length > 0 ? limits : [said.condition];
  return { ...said, whyNot: setting.words.marks.sentences([setting.words.questions.notNow, ...why]) };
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
