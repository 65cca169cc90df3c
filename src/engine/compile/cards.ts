// Taking a card off a deck, and running it. The state counts the cards that are out of each deck; the pile is those of
// them that nobody holds. hands.ts has the effects on cards that are held.

import type { Card, Deck } from '../../file/model/definition.js';
import { solutionOf, type Solution } from '../../file/model/question.js';
import { cardsIn } from '../../file/model/walk.js';
import { english } from '../../words/catalogue.js';
import { count, doWhile, increment, store, switchOn, tell, when } from '../ir/code.js';
import type { Ask, Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cardCell, cell } from '../ir/memory.js';
import { constant, equal, less, minus, plus, sum, within } from '../ir/value.js';
import { lowerText } from './expressions.js';
import { keyOf, type Lowering, type EffectScope } from './lowering.js';
import { pileOf } from './piles.js';
import { allSeats, announce, deciderIn } from './seats.js';

export function callDraw(lowering: Lowering, deck: Deck, scope: EffectScope): Instruction {
  return lowering.call(`draw ${keyOf(scope)} ${deck.id}`, () => lowerDraw(lowering, deck, scope));
}

function lowerDraw(lowering: Lowering, deck: Deck, scope: EffectScope): Code {
  const into = lowering.memory.slot({ low: 0, high: deck.cards.length - 1 });
  const run = [
    ...switchOn(
      into,
      deck.cards.map((card) => runCard(lowering, 'drew', deck, card, scope)),
    ),
    ...lowerQuiz(lowering, deck, into, scope),
  ];
  const taking = { deck, seat: deciderIn(lowering, scope), into };
  const kept = lowering.memory.roundCards.get(deck.id);
  if (!kept) return takeCard(lowering, taking, run);
  const first = takeCard(lowering, taking, [store(kept, plus(into, 1))]);
  const note = tell((read) => void (read.notes.isRepeated = read.number(kept) !== 0));
  return [note, ...when(equal(kept, 0), first, [store(into, within(minus(kept, 1), into))]), ...run];
}

/** Sets `roll` and the dice as a card with a value does. */
export function countAsRoll({ memory }: Lowering, { value }: Card): Code {
  return value === undefined ? [] : [store(memory.roll, value), ...memory.dice.map((die) => store(die, 0))];
}

export function runCard(lowering: Lowering, how: 'drew' | 'played', deck: Deck, card: Card, scope: EffectScope): Code {
  const text = lowerText(lowering, card.text, scope);
  return [
    ...countAsRoll(lowering, card),
    count(lowering.tally.nodes.get(card.node)!),
    announce(deciderIn(lowering, scope), how, (read) => ({
      node: card.node,
      deck: deck.id,
      card: card.id,
      ...text(read),
      ...(deck.perRound && read.notes.isRepeated && { isRepeated: true as const }),
    })),
    ...lowering.effects(card.do, scope),
  ];
}

interface Taking {
  readonly deck: Deck;
  readonly seat: Value;
  /** Gets the index of the card. */
  readonly into: Slot;
  readonly isDealt?: true;
}

/** Asks which card comes off the deck, and runs `then`; unless there is none, even on the pile. */
export function takeCard(lowering: Lowering, { deck, seat, into, isDealt }: Taking, then: Code): Code {
  const pile = lowering.memory.decks.get(deck.id);
  const size = cardsIn(deck);
  const left = (full: number, gone: Value | undefined): Value => (gone ? minus(full, gone) : constant(full));
  const ask: Ask = {
    op: 'ask',
    kind: 'card',
    decider: seat,
    into,
    weights: deck.cards.map((card, index) => left(card.count, pile && cell(pile.drawn, index))),
    total: left(size, pile?.total),
    topic: () => ({ kind: 'card', deck: deck.id, ...(isDealt && { isDealt }) }),
    answer: (index) => ({ id: deck.cards[index]!.id, label: deck.cards[index]!.id }),
  };
  const draw = pileOf(lowering, deck).draw(ask);
  if (!pile) return [...draw, ...then];
  const take = [...draw, increment(cell(pile.drawn, into)), increment(pile.total), ...then];
  return [
    ...when(equal(pile.total, size), reshuffle(lowering, deck, seat)),
    ...(deck.hand ? when(less(pile.total, size), take) : take),
  ];
}

/** The pile becomes the deck. Cards in hands, or on their way to one, stay out. */
function reshuffle(lowering: Lowering, deck: Deck, seat: Value): Code {
  const { memory } = lowering;
  const { drawn, total } = memory.decks.get(deck.id)!;
  const hands = memory.hands.get(deck.id);
  const next = memory.slot({ low: 0, high: deck.cards.length });
  const card = within(next, { low: 0, high: deck.cards.length - 1 });
  const rows = [hands?.cards, hands?.coming].flatMap((row) => row ?? []);
  const held = within(sum(rows.flatMap((row) => allSeats(lowering).map((each) => cardCell(row, each, card)))), drawn);
  const told = announce(seat, 'reshuffled', (read) =>
    hands && read.number(total) === cardsIn(deck) ? undefined : { node: deck.node, deck: deck.id },
  );
  const gather = [
    store(cell(drawn, next), held),
    ...(hands ? [store(total, within(plus(total, cell(drawn, next)), total))] : []),
    ...(hands?.unseen ? [store(cell(hands.unseen, next), 0)] : []),
  ];
  const anew = [store(total, 0), store(next, 0), doWhile([...gather, increment(next)], less(next, deck.cards.length))];
  const recount = pileOf(lowering, deck).reshuffle;
  return hands ? [...anew, ...recount, told] : [told, ...recount, ...anew];
}

/** If the card is a question, asks whether it was answered rightly. All of a deck's questions share this code. */
function lowerQuiz(lowering: Lowering, deck: Deck, drawn: Value, scope: EffectScope): Code {
  const { cards, skill } = deck;
  const isQuestion = lowering.table.lookUp(`questions ${deck.id}`, cards.length, (index) =>
    Number(cards[index]!.answer !== undefined),
  )(drawn);
  if (isQuestion.high === 0) return [];
  const texts = cards.map((card) => lowerText(lowering, card.text, scope));
  const into = lowering.memory.slot({ low: 0, high: 1 });
  const verdicts = ['right', 'wrong'] as const;
  const solution = (read: Reader): Solution => solutionOf(cards[read.number(drawn)] as Solution);
  return when(isQuestion, [
    {
      op: 'ask',
      kind: 'card',
      decider: deciderIn(lowering, scope),
      into,
      weights: [constant(skill), constant(100 - skill)],
      total: constant(100),
      topic: (read) => {
        const { id, decoys, order } = cards[read.number(drawn)]!;
        const { text = '' } = texts[read.number(drawn)]!(read);
        return {
          kind: 'card',
          deck: deck.id,
          quiz: { card: id, text, ...solution(read), decoys, ...(order && { order }) },
        };
      },
      answer: (index) => ({ id: verdicts[index]!, label: english.questions[verdicts[index]!] }),
    },
    announce(deciderIn(lowering, scope), 'answered', (read) => {
      const { id, node } = cards[read.number(drawn)]!;
      return { node, deck: deck.id, card: id, right: read.number(into) === 0, ...solution(read) };
    }),
    ...switchOn(
      into,
      verdicts.map((verdict) => lowering.effects(deck[verdict], scope)),
    ),
  ]);
}
