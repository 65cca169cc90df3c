// Cards that differ only in their words are one card to the solver, of which the deck holds so many.

import type { Program } from '../../engine/ir/program.js';
import type { Card, Deck, Definition } from '../../file/model/definition.js';
import type { Usage } from '../odds/usage.js';

const WORDS = ['node', 'text', 'label'];

/** For each card, the first that is like it. A card with options of its own stays apart, as each of them is counted. */
function firstsOf({ cards, hand }: Deck): readonly Card[] {
  // Cards in a hand are options, and expressions count them by name.
  if (hand) return cards;
  const firsts = new Map<string, Card>();
  return cards.map((card) => {
    const effects = JSON.stringify(card.do, (key, value: unknown) =>
      WORDS.includes(key) ? undefined : value instanceof Map ? [...value] : value,
    );
    const likeness = `${card.answer === undefined} ${card.value} ${effects}`;
    if (effects.includes('"kind":"choose"')) return card;
    if (!firsts.has(likeness)) firsts.set(likeness, card);
    return firsts.get(likeness)!;
  });
}

/** The definition itself, if no two of its cards are alike. */
export function withLikeCardsAsOne(definition: Definition): Definition {
  const decks = [...definition.decks].map(([id, deck]): [string, Deck] => {
    const counts = new Map<Card, number>();
    firstsOf(deck).forEach((first, index) => counts.set(first, (counts.get(first) ?? 0) + deck.cards[index]!.count));
    if (counts.size === deck.cards.length) return [id, deck];
    const cards = [...counts].map(([card, count]) => ({ ...card, count }));
    // With one kind of card, it makes no difference how many are out, nor who shares one.
    return [id, { ...deck, cards, ...(cards.length === 1 && { reshuffle: 'always', perRound: false }) }];
  });
  return decks.every(([id, deck]) => deck === definition.decks.get(id))
    ? definition
    : { ...definition, decks: new Map(decks) };
}

/** Shares the draws of each merged card out among those that it stands for. */
export function drawsOfEach(definition: Definition, merged: Definition, draws: Usage['cards']): Usage['cards'] {
  const ofDeck = (deck: Deck): Record<string, number> => {
    const counts = new Map(merged.decks.get(deck.id)!.cards.map(({ id, count }) => [id, count]));
    return Object.fromEntries(
      firstsOf(deck).map(({ id }, index) => {
        const card = deck.cards[index]!;
        return [card.id, draws[deck.id]![id]! * (card.count / counts.get(id)!)];
      }),
    );
  };
  return Object.fromEntries([...definition.decks].map(([id, deck]) => [id, ofDeck(deck)]));
}

/** Takes a state between turns to that of the same game with its like cards as one. */
export function stateMerger(program: Program, merged: Program): (state: Int32Array) => Int32Array {
  if (program === merged) return (state) => state;
  const placesOf = (deck: string): number[] => {
    const ids = merged.definition.decks.get(deck)!.cards.map((card) => card.id);
    return firstsOf(program.definition.decks.get(deck)!).map((first) => ids.indexOf(first.id));
  };
  const moves = merged.memory.rows.flatMap(({ name, lifetime, base, length }) => {
    const from = program.memory.rows.find((row) => row.name === name)!;
    const [id] = [...merged.memory.decks].find(([, { drawn }]) => drawn.base === base) ?? [];
    if (lifetime !== 'game') return [];
    if (id === undefined) return Array.from({ length }, (_, index) => ({ from: from.base + index, to: base + index }));
    return placesOf(id).map((place, index) => ({ from: from.base + index, to: base + place }));
  });
  const roundCards = [...merged.memory.roundCards].map(([id, { at }]) => ({ at, places: placesOf(id) }));
  return (state) => {
    const result = new Int32Array(merged.start.length);
    for (const { from, to } of moves) result[to]! += state[from]!;
    for (const { at, places } of roundCards) result[at] &&= places[result[at] - 1]! + 1;
    return result;
  };
}
