// What keeps a bot from looking into secret hands. The cards that a seat has not seen are pooled: those of the deck, of
// the other hands, on their way to any hand, and those that went to the pile unseen. Each of these places then gets as
// many back at random. How many a place has, and what the pool holds, is known to the seat, so nothing else remains.

import type { Random } from '../../base/random.js';
import type { Row } from '../../engine/ir/memory.js';
import { evaluate } from '../../engine/vm/interpret.js';
import type { Machine } from '../../engine/vm/machine.js';

/** Deals anew, in this state, the cards that the seat (from 0) has not seen. */
export function dealUnseenCards({ program, table }: Machine, state: Int32Array, seat: number, random: Random): void {
  const { definition, features, memory, players, secretTests } = program;
  for (const id of features.secretDecks) {
    const { cards: kinds } = definition.decks.get(id)!;
    const { cards, coming, unseen } = memory.hands.get(id)!;
    const wordsOf = (row: Row, index = 0): Int32Array =>
      state.subarray(row.base + index * kinds.length, row.base + (index + 1) * kinds.length);
    const places = unseen ? [wordsOf(unseen)] : [];
    for (let each = 0; each < players; each++)
      places.push(...(each === seat ? [] : [wordsOf(cards, each)]), ...(coming ? [wordsOf(coming, each)] : []));

    const drawn = wordsOf(memory.decks.get(id)!.drawn);
    const sizes = places.map((place) => place.reduce((sum, count) => sum + count, 0));
    for (const place of places) {
      place.forEach((count, card) => (drawn[card]! -= count));
      place.fill(0);
    }
    let pooled = kinds.reduce((sum, { count }, card) => sum + count - drawn[card]!, 0);
    places.forEach((place, index) => {
      for (let left = sizes[index]!; left > 0; left--) {
        let [card, point] = [0, random.below(pooled--)];
        while ((point -= kinds[card]!.count - drawn[card]!) >= 0) card++;
        drawn[card]!++;
        place[card]!++;
      }
    });
  }
  for (const { slot, value } of secretTests) state[slot.at] = evaluate(value, state, table);
}
