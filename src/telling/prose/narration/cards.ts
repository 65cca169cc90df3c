import { printable } from '../../../base/printable.js';
import { inWords } from '../../../words/english.js';
import { templateInWords } from '../rules/expressions.js';
import { ruleContextOf } from './reasons.js';
import type { Setting } from './setting.js';

const MOST_NAMED = 8;

/**
 * Cards of a hand, as the catalogue takes them. Those of a secret hand are only counted unless they are `faceUp`, even
 * for a reader who may know them: others can see the screen.
 */
export function cardsOf(
  deck: string,
  ids: readonly string[],
  faceUp: boolean,
  setting: Setting,
): { count: number; names: string[] } {
  const { hand, cards } = setting.definition.decks.get(deck)!;
  const name = (id: string): string => {
    const { text } = cards.find((card) => card.id === id)!;
    return printable(text ? templateInWords(text, { ...ruleContextOf(setting), isInCardName: true }) : inWords(id));
  };
  return { count: ids.length, names: (faceUp || hand === 'open') && ids.length <= MOST_NAMED ? ids.map(name) : [] };
}
