// A player's cards at the console, and who may look at them.

import type { TextStyle } from '../../base/style.js';
import { pack, truncate } from '../../base/width.js';
import type { Client } from '../../table/client.js';
import type { Scene } from '../../table/scene.js';
import { mayTellCards, type ShownQuestion } from '../../table/view.js';
import { cardWords } from '../../telling/prose/narration/cards.js';
import { labelOf, nameOf, type Setting } from '../../telling/prose/narration/setting.js';

export interface HeldCard {
  readonly deck: string;
  readonly id: string;
  /** Its icon and name, and how many there are. Safe to print. */
  readonly label: string;
}

/** Who plays at a screen. Where others can see it too, their secret cards are behind a curtain. */
export interface Sitters {
  readonly seats: readonly number[];
  readonly isShared: boolean;
}

/** At a local table. A game that is watched has none. */
export function sittersAt({ setUp, state }: Client): Sitters {
  const seats = state.isWatched ? [] : setUp.players.flatMap(({ bot }, place) => (bot ? [] : place + 1));
  return { seats, isShared: seats.length > 1 };
}

/** The seat whose cards may simply be on show. */
export function privateSeat({ seats, isShared }: Sitters): number | undefined {
  return isShared ? undefined : seats[0];
}

export function hasSecretHands({ definition }: Setting): boolean {
  return [...definition.decks.values()].some(({ hand }) => hand === 'secret');
}

/** Whether putting this question would show something of its player's secret cards. */
export function isSecret(question: ShownQuestion, { definition }: Setting): boolean {
  return question.kind === 'choice' && mayTellCards(question, definition);
}

/** In the file's order. Secret ones only if they are `faceUp`. `names` has those that a question gives some of them. */
export function cardsHeld(
  seat: number,
  { players }: Scene,
  setting: Setting,
  {
    faceUp,
    ascii,
    names,
  }: { faceUp: boolean; ascii: boolean; names?: (deck: string, id: string) => string | undefined },
): HeldCard[] {
  const hands = new Map(Object.entries(players[seat - 1]!.hands));
  const decks = [...setting.definition.decks.values()].filter(({ hand }) => hand === 'open' || (hand && faceUp));
  return decks.flatMap(({ id: deck, cards }) => {
    const counts = new Map(Object.entries(hands.get(deck) ?? {}));
    return cards.flatMap(({ id }) => {
      const count = counts.get(id);
      if (!count) return [];
      const { icon, ...said } = cardWords(deck, id, setting);
      const name = names?.(deck, id) ?? said.name;
      const sign = icon && !ascii ? `${icon} ` : '';
      return { deck, id, label: sign + name + (count > 1 ? ` ${ascii ? 'x' : '×'}${count}` : '') };
    });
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
