// The effects on cards that players hold. A hand is a count for each card of its deck, and a question about it has an
// answer for each card, open where the player has one. It is asked even if only one is open: taking that one unasked
// would tell the others what the hand is like.

import type { Card, Deck } from '../../file/model/definition.js';
import type { EffectOf, NodeId } from '../../file/model/effect.js';
import { LIMITS } from '../../file/model/limits.js';
import type { Topic } from '../../file/model/question.js';
import { cardsOffered, effectsWithin } from '../../file/model/walk.js';
import { english } from '../../words/catalogue.js';
import { capitalised } from '../../words/english.js';
import { count, during, fromTo, increment, store, switchOn, when } from '../ir/code.js';
import type { Ask, Cell, Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cardCell, cell } from '../ir/memory.js';
import {
  all,
  binary,
  clamp,
  constant,
  differ,
  equal,
  FLAG,
  less,
  minus,
  plus,
  select,
  sum,
  within,
} from '../ir/value.js';
import { countAsRoll, runCard, takeCard } from './cards.js';
import { countWork } from './effect-limit.js';
import { lowerExpression, lowerTemplate } from './expressions.js';
import { keyOf, type EffectScope, type Lowering } from './lowering.js';
import { priceOf } from './prices.js';
import { announce, deciderIn, seatNumber } from './seats.js';
import { lowerTest } from './tests.js';

/** The cards of one deck that one seat holds. A card is its index in the deck. */
class HeldCards {
  readonly deck: Deck;
  readonly size: Cell;

  constructor(
    private readonly lowering: Lowering,
    id: string,
    readonly seat: Value,
  ) {
    this.deck = lowering.definition.decks.get(id)!;
    this.size = cell(lowering.memory.hands.get(id)!.sizes, seat);
  }

  of(card: Value | number): Cell {
    return cardCell(this.lowering.memory.hands.get(this.deck.id)!.cards, this.seat, card);
  }

  add(card: Value): Code {
    return [this.of(card), this.size].map((word) => store(word, within(plus(word, 1), word)));
  }

  remove(card: Value | number): Code {
    return [this.of(card), this.size].map(decrement);
  }

  /** A word that can hold any of the deck's cards. */
  cardSlot(): Slot {
    return this.lowering.memory.slot({ low: 0, high: this.deck.cards.length - 1 });
  }

  /** Runs `body` for each card of the deck, for as long as `left` says that there is one of it. */
  eachCard(left: (card: Value) => Value, body: (card: Value) => Code): Code {
    const card = this.cardSlot();
    return fromTo(card, 0, card.high, during(less(0, left(card)), body(card)));
  }

  /** The fields of an event about one of these cards. */
  naming(node: NodeId, card: Value, read: Reader): { node: NodeId; deck: string; card: string } {
    return { node, deck: this.deck.id, card: this.deck.cards[read.number(card)]!.id };
  }
}

const decrement = (word: Slot | Cell): Instruction => store(word, within(minus(word, 1), word));

export function lowerDeal(lowering: Lowering, { node, decks }: EffectOf<'deal' | 'discard'>, scope: EffectScope): Code {
  const code: Instruction[] = [];
  const deals = decks.flatMap(({ deck, count: wanted }) => {
    const hand = new HeldCards(lowering, deck, deciderIn(lowering, scope));
    const into = hand.cardSlot();
    const one = takeCard(lowering, { deck: hand.deck, seat: hand.seat, into, isDealt: true }, [
      ...hand.add(into),
      announce(hand.seat, 'dealt', (read) => hand.naming(node, into, read)),
    ]);
    const times = clamp(lowerExpression(lowering, wanted, scope), { low: 0, high: LIMITS.dealt });
    return repeated(lowering, node, lowering.keep(code, times), one);
  });
  return [...code, ...deals];
}

function repeated(lowering: Lowering, node: NodeId, times: Value, body: Code): Code {
  if (times.low === 1 && times.high === 1) return body;
  const left = lowering.memory.slot({ low: 0, high: times.high });
  return [store(left, times), ...during(less(0, left), [...countWork(lowering, node), decrement(left), ...body])];
}

interface CardQuestion {
  readonly cards: readonly Card[];
  /** A condition for each card, and one more where `none` is an answer. */
  readonly open: readonly Value[];
  readonly topic: (read: Reader) => Omit<Topic & { kind: 'choice' }, 'kind'>;
  readonly price?: NonNullable<Ask['price']>;
}

/** Some answer must be open. */
function askForCard(
  lowering: Lowering,
  { cards, open, topic, ...priced }: CardQuestion,
  scope: EffectScope,
): { code: Code; into: Slot } {
  const { memory, tally } = lowering;
  const into = memory.slot({ low: 0, high: open.length - 1 });
  const texts = cards.map(({ text }) => text && lowerTemplate(lowering, text, scope));
  const code: Instruction[] = [];
  const total = lowering.keep(code, sum(open));
  code.push(count(tally.choices), {
    op: 'ask',
    kind: 'choice',
    decider: deciderIn(lowering, scope),
    into,
    weights: open,
    ...priced,
    total,
    topic: (read) => ({ kind: 'choice', ...topic(read) }),
    answer: (index, read) => {
      const card = cards[index];
      if (!card) return { id: 'none', label: english.questions.noSquare };
      const text = texts[index]?.(card.value === undefined ? read : read.supposing(memory.roll, card.value));
      return { id: card.id, label: text ?? capitalised(card.id), card: card.id };
    },
  });
  return { code, into };
}

function askForAnyCard(
  lowering: Lowering,
  hand: HeldCards,
  topic: CardQuestion['topic'],
  scope: EffectScope,
): { code: Code; into: Slot } {
  const { cards } = hand.deck;
  return askForCard(lowering, { topic, cards, open: cards.map((_, index) => less(0, hand.of(index))) }, scope);
}

export function lowerPlay(lowering: Lowering, effect: EffectOf<'play'>, scope: EffectScope): Code {
  const { node, optional } = effect;
  const hand = new HeldCards(lowering, effect.deck, deciderIn(lowering, scope));
  const { deck } = hand;
  const places = new Map(deck.cards.map((card, index) => [card, index]));
  const cards = cardsOffered(effect, lowering.definition);
  const code: Instruction[] = [];
  const playable = cards.map((card) => isPlayable(lowering, code, card, less(0, hand.of(places.get(card)!)), scope));
  const ask = effect.ask && lowerTemplate(lowering, effect.ask, scope);
  const topic: CardQuestion['topic'] = (read) => ({ about: 'play', deck: deck.id, ...(ask && { ask: ask(read) }) });
  const price: CardQuestion['price'] = (index, read) => {
    const { value, do: effects = [] } = cards[index] ?? {};
    return priceOf(lowering, effects, scope, value === undefined ? read : read.supposing(lowering.memory.roll, value));
  };
  const question = askForCard(
    lowering,
    { cards, open: optional ? [...playable, constant(1)] : playable, topic, price },
    scope,
  );
  const hasCard = lowering.keep(code, less(0, sum(playable)));
  const isPlayed = optional ? select(hasCard, less(question.into, cards.length), 0) : hasCard;
  const cases = cards.map((card) => [
    ...hand.remove(places.get(card)!),
    lowering.call(`play ${keyOf(scope)} ${card.node}`, () => runCard(lowering, 'played', deck, card, scope)),
  ]);
  const none = announce(hand.seat, 'playedNone', (read) => ({
    node,
    deck: deck.id,
    asked: read.number(hasCard) === 1,
  }));
  return [
    ...code,
    ...when(hasCard, question.code),
    ...when(isPlayed, switchOn(within(question.into, { low: 0, high: cards.length - 1 }), cases), [
      none,
      ...lowering.effects(effect.else, scope),
    ]),
  ];
}

/** Adds to `code` the test of a card's `when`, with `roll` and the dice as playing it would set them. */
function isPlayable(lowering: Lowering, code: Instruction[], card: Card, isHeld: Value, scope: EffectScope): Value {
  const { memory } = lowering;
  const { when: condition, value } = card;
  if (!condition) return isHeld;
  const holds = lowering.once(`playable ${card.node}`, () => memory.slot(FLAG));
  const test = (): Code => {
    const testing: Instruction[] = [];
    const rolled = value === undefined ? [] : [memory.roll, ...memory.dice];
    const restore = rolled.map((slot) => store(slot, lowering.keep(testing, slot)));
    testing.push(...countAsRoll(lowering, card));
    const result = lowerTest(lowering, testing, condition, scope);
    return [...testing, store(holds, result), ...restore];
  };
  code.push(...when(isHeld, [lowering.call(`test ${keyOf(scope)} ${card.node}`, test)], [store(holds, 0)]));
  return holds;
}

export function lowerDiscard(
  lowering: Lowering,
  { node, decks }: EffectOf<'deal' | 'discard'>,
  scope: EffectScope,
): Code {
  const code: Instruction[] = [];
  const discards = decks.flatMap(({ deck, count: wanted }) => {
    const hand = new HeldCards(lowering, deck, deciderIn(lowering, scope));
    const times = lowering.keep(code, binary('max', lowerExpression(lowering, wanted, scope), 0));
    const discard = (card: Value, asked: boolean): Code => [
      ...hand.remove(card),
      announce(hand.seat, 'discarded', (read) => ({ ...hand.naming(node, card, read), asked })),
    ];
    const question = askForAnyCard(lowering, hand, () => ({ about: 'discard', deck }), scope);
    return when(
      less(times, hand.size),
      repeated(lowering, node, times, [...question.code, ...discard(question.into, true)]),
      hand.eachCard(
        (card) => hand.of(card),
        (card) => discard(card, false),
      ),
    );
  });
  return [...code, ...discards];
}

export function lowerGive(lowering: Lowering, { node, deck, to }: EffectOf<'give'>, scope: EffectScope): Code {
  const { memory, players } = lowering;
  const hand = new HeldCards(lowering, deck, deciderIn(lowering, scope));
  const code: Instruction[] = [];
  const named = lowering.keep(code, minus(lowerExpression(lowering, to, scope), 1));
  const isSeat = all(less(-1, named), less(named, players));
  if (isSeat.high === 0) return [];
  const theirs = new HeldCards(lowering, deck, within(named, memory.seat));
  const topic: CardQuestion['topic'] = (read) => ({ about: 'give', deck, to: seatNumber(read, theirs.seat) });
  const { code: asking, into } = askForAnyCard(lowering, hand, topic, scope);
  const gift = [
    ...asking,
    ...hand.remove(into),
    announce(hand.seat, 'gave', (read) => ({ ...hand.naming(node, into, read), to: seatNumber(read, theirs.seat) })),
    ...(scope.place === 'visit'
      ? [increment(cardCell(memory.hands.get(deck)!.coming!, theirs.seat, into))]
      : receive(theirs, into, node)),
  ];
  const receives = select(isSeat, equal(cell(memory.standing, theirs.seat), 0), 0);
  return [...code, ...when(all(receives, differ(named, hand.seat), less(0, hand.size)), gift)];
}

function receive(hand: HeldCards, card: Value, node: NodeId): Code {
  return [...hand.add(card), announce(hand.seat, 'received', (read) => hand.naming(node, card, read))];
}

/** Follows a visit to players: the cards that were given in it arrive. */
export function deliverGifts(lowering: Lowering, visit: EffectOf<'others' | 'opponent' | 'everyone'>): Code {
  const { features, memory, players } = lowering;
  const mayGive = effectsWithin(visit.do).some(({ kind }) => ['give', 'play', 'run'].includes(kind));
  const deliver = (): Code =>
    [...features.givenDecks].flatMap((deck) => {
      const seat = memory.slot(memory.seat);
      const hand = new HeldCards(lowering, deck, seat);
      const coming = (card: Value): Cell => cardCell(memory.hands.get(deck)!.coming!, seat, card);
      const arrive = (card: Value): Code => [decrement(coming(card)), ...receive(hand, card, hand.deck.node)];
      return fromTo(seat, 0, players - 1, hand.eachCard(coming, arrive));
    });
  return mayGive && features.givenDecks.size > 0 ? [lowering.call('deliver gifts', deliver)] : [];
}

/** The cards of a player who is out go to the pile. */
export function handIn(lowering: Lowering, seat: Value): Code {
  return [...lowering.memory.hands].flatMap(([deck, { unseen }]) => {
    const hand = new HeldCards(lowering, deck, seat);
    const drop = (card: Value): Code => [...hand.remove(card), ...(unseen ? [increment(cell(unseen, card))] : [])];
    return when(less(0, hand.size), [
      announce(seat, 'handedIn', (read) => ({ node: 'win.out', deck, count: read.number(hand.size) })),
      ...hand.eachCard((card) => hand.of(card), drop),
    ]);
  });
}
