// Finds a card in a large deck for a playout, which would otherwise weigh every card at every draw. The cards are the
// leaves of a binary tree. A node says how many cards lie under its left half: the table has the full deck's count,
// and a word aside how many of those are out.

import { inPlayout, replacedInPlayout, store, upTo, when } from '../ir/code.js';
import type { Ask, Code, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import { binary, FLAG, less, minus, not, plus, times, within } from '../ir/value.js';
import type { Deck } from '../../file/model/definition.js';
import { cardsIn } from '../../file/model/walk.js';
import type { Lowering } from './lowering.js';

/** So many cards are weighed sooner than they are searched. */
const FEW = 16;

export interface Pile {
  /** Stands for the question of which card is drawn. */
  readonly draw: (ask: Ask) => Code;
  /** Follows a reshuffle, once the state says which cards are still out. */
  readonly reshuffle: Code;
}

export function pileOf(lowering: Lowering, deck: Deck): Pile {
  if (deck.cards.length <= FEW) return { draw: (ask) => [ask], reshuffle: [] };
  return lowering.once(`pile ${deck.id}`, () => searchedPile(lowering, deck));
}

function searchedPile({ beforePlayout, memory, table }: Lowering, deck: Deck): Pile {
  const { id, cards } = deck;
  const pile = memory.decks.get(id);
  const size = cardsIn(deck);
  const depth = Math.ceil(Math.log2(cards.length));
  const leaves = 2 ** depth;
  const levels = Array.from({ length: depth }, (_, level) => level);
  const under = (node: number): number =>
    node < leaves ? under(2 * node) + under(2 * node + 1) : (cards[node - leaves]?.count ?? 0);
  const full = table.lookUp(`pile ${id}`, leaves, (node) => under(2 * Math.max(1, node)));
  const out = pile && memory.aside(leaves, { low: 0, high: size });
  const node = memory.slot({ low: 0, high: 2 * leaves });
  const point = memory.slot({ low: 0, high: size });
  const left = memory.slot(point);
  const goesLeft = memory.slot(FLAG);

  const descend = [
    store(left, within(minus(full(node), out ? cell(out, node) : 0), left)),
    store(goesLeft, less(point, left)),
    ...(out ? [store(cell(out, node), plus(cell(out, node), goesLeft))] : []),
    store(point, within(minus(point, times(left, not(goesLeft))), point)),
    store(node, plus(plus(node, node), not(goesLeft))),
  ];
  const draw = (ask: Ask): Code => [
    replacedInPlayout(
      [ask],
      [
        { ...ask, into: point, weights: [], even: true },
        store(node, 1),
        ...levels.flatMap(() => descend),
        store(ask.into, within(minus(node, leaves), ask.into)),
      ],
    ),
  ];
  if (!pile || !out) return { draw, reshuffle: [] };

  const index = memory.slot({ low: 0, high: leaves });
  const above = (level: number): Value => binary('>>', plus(index, leaves), level);
  const recount = levels.map((level) => {
    const word = cell(out, above(level + 1));
    return store(word, plus(word, times(cell(pile.drawn, index), not(binary('&', above(level), 1)))));
  });
  const countOut = when(less(0, pile.total), upTo(index, cards.length, recount));
  beforePlayout.push(...countOut);
  return {
    draw,
    reshuffle: [inPlayout([...upTo(index, leaves, [store(cell(out, index), 0)]), ...(deck.hand ? countOut : [])])],
  };
}
