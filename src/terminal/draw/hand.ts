// A player's cards at the console.

import type { TextStyle } from '../../base/style.js';
import { pack, truncate } from '../../base/width.js';
import { cardsIn } from '../../table/hands.js';
import type { Scene } from '../../table/scene.js';
import type { ShownQuestion } from '../../table/view.js';
import { cardWords } from '../../telling/prose/narration/cards.js';
import { labelOf, nameOf, type Setting } from '../../telling/prose/narration/setting.js';

/** Those that are no key of the table's. */
const LETTERS = 'ABCDEFGKLMNOSVWYZ';
export const PASS_KEY = 'P';

/** By option, in a choice of card. A card may be called Four, so no digit stands for one. Past the letters, a dash. */
export function cardLetters(question: ShownQuestion): string[] | undefined {
  if (question.kind !== 'choice' || question.deck === undefined) return undefined;
  return question.options.map(({ card }, place) => (card === undefined ? PASS_KEY : (LETTERS[place] ?? '-')));
}

export interface HeldCard {
  readonly deck: string;
  readonly id: string;
  /** Its icon and name, and how many there are. Safe to print. */
  readonly label: string;
}

/** In the file's order. Secret ones only if they are `faceUp`. `names` has those that a question gives some of them. */
export function cardsHeld(
  seat: number,
  scene: Scene,
  setting: Setting,
  {
    faceUp,
    ascii,
    names,
  }: { faceUp: boolean; ascii: boolean; names?: (deck: string, id: string) => string | undefined },
): HeldCard[] {
  return cardsIn(scene, seat, setting, faceUp).map(({ deck, id, count }) => {
    const { icon, name } = cardWords(deck, id, setting);
    const sign = icon && !ascii ? `${icon} ` : '';
    return { deck, id, label: sign + (names?.(deck, id) ?? name) + (count > 1 ? ` ${ascii ? 'x' : '×'}${count}` : '') };
  });
}

/** A row of cards, with their holder's name. */
export function handLines(
  seat: number,
  cards: readonly HeldCard[],
  setting: Setting,
  width: number,
  style: TextStyle,
): string[] {
  const { definition, words } = setting;
  const isSeveral = [...definition.decks.values()].filter(({ hand }) => hand).length > 1;
  const pieces = cards.flatMap(({ deck, label }, place) => {
    const text = truncate(style.spelt(label), width - 2, style.glyphs.ellipsis);
    const card = style.color ? style.paint(` ${text} `, '#000000', '#ffffff') : `[${text}]`;
    if (cards[place - 1]?.deck === deck) return card;
    const title = words.status.hand({
      label: isSeveral ? labelOf(definition.decks.get(deck)!) : undefined,
      count: 0,
      names: [''],
    });
    return [title.trim(), card];
  });
  return cards.length > 0 ? pack([`${nameOf(seat, setting)} ${style.glyphs.dot}`, ...pieces], width, ' ') : [];
}
