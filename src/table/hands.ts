// Which cards a player holds, and who at a screen may look at them.

import type { Image } from '../file/model/image.js';
import type { Setting } from '../telling/prose/narration/setting.js';
import type { Client } from './client.js';
import type { Scene } from './scene.js';
import { mayTellCards, type ShownQuestion } from './view.js';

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

/** In the file's order. Secret ones only if they are `faceUp`. */
export function cardsIn(
  { players }: Scene,
  seat: number,
  { definition, cardImages }: Setting,
  faceUp: boolean,
): { deck: string; id: string; icon: string | undefined; image: Image | undefined; count: number }[] {
  const hands = new Map(Object.entries(players[seat - 1]!.hands));
  const decks = [...definition.decks.values()].filter(({ hand }) => hand === 'open' || (hand && faceUp));
  return decks.flatMap(({ id: deck, cards }) => {
    const counts = new Map(Object.entries(hands.get(deck) ?? {}));
    return cards.flatMap(({ id, node, icon, image = cardImages?.get(node) }) =>
      counts.has(id) ? { deck, id, icon, image, count: counts.get(id)! } : [],
    );
  });
}
