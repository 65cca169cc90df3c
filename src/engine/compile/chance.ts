import type { Deck } from '../../file/model/definition.js';
import type { Dice } from '../../file/model/effect.js';
import { solutionOf, type Solution } from '../../file/model/question.js';
import { count, doWhile, increment, store, switchOn, tell, when } from '../ir/code.js';
import { cardsIn } from '../../file/model/walk.js';
import { held, lowerText } from './expressions.js';
import type { Ask, Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { keyOf, type Lowering, type EffectScope } from './lowering.js';
import { cell, rangeOfFaces } from '../ir/memory.js';
import { pileOf } from './piles.js';
import { announce, seatNumber } from './seats.js';
import { english } from '../../words/catalogue.js';
import { constant, equal, fromTable, less, minus, plus, sum, within, WORD } from '../ir/value.js';

export function callRoll(lowering: Lowering, dice: Dice): Instruction {
  return lowering.call(`roll ${dice.count} ${dice.modifier} ${dice.faces.join()} ${dice.weights?.join() ?? ''}`, () =>
    lowerRoll(lowering, dice),
  );
}

function lowerRoll(lowering: Lowering, dice: Dice): Code {
  const { memory, table } = lowering;
  const copies = new Map<number, number>();
  dice.faces.forEach((face, index) => copies.set(face, (copies.get(face) ?? 0) + (dice.weights?.[index] ?? 1)));
  const faces = [...copies.keys()];
  const weights = [...copies.values()].map(constant);
  const into = memory.slot({ low: 0, high: faces.length - 1 });
  const face = faces.every((each, index) => each === faces[0]! + index)
    ? plus(into, faces[0]!)
    : fromTable(plus(into, table.addConstants(faces)), rangeOfFaces(dice));

  const rolled = memory.dice.slice(0, dice.count);
  const total = sum(rolled.map((die) => within(die, face)));
  // Many dice are added up as they fall, so that the solver can merge throws with the same sum so far.
  const bounds = { low: Math.min(0, total.low), high: Math.max(0, total.high) };
  const soFar = dice.count > 3 && bounds.low >= WORD.low && bounds.high <= WORD.high ? memory.slot(bounds) : undefined;
  const throws = rolled.flatMap((die, index): Code => [
    {
      op: 'ask',
      kind: 'die',
      decider: memory.seat,
      into,
      weights,
      total: sum(weights),
      topic: () => ({ kind: 'die', number: index + 1, count: dice.count }),
      answer: (answer) => ({ id: String(faces[answer]), label: String(faces[answer]) }),
    },
    store(die, face),
    ...(soFar ? [store(soFar, index === 0 ? face : within(plus(soFar, face), bounds))] : []),
  ]);
  return [
    ...throws,
    ...memory.dice.slice(dice.count).map((die) => store(die, 0)),
    store(memory.roll, held(plus(soFar ? within(soFar, total) : total, dice.modifier))),
    tell((read) => ({
      type: 'rolled',
      seat: seatNumber(read, memory.seat),
      node: read.latest.roll,
      faces: rolled.map((die) => read.number(die)),
      total: read.number(memory.roll),
    })),
  ];
}

export function callDraw(lowering: Lowering, deck: Deck, scope: EffectScope): Instruction {
  return lowering.call(`draw ${keyOf(scope)} ${deck.id}`, () => lowerDraw(lowering, deck, scope));
}

function lowerDraw(lowering: Lowering, deck: Deck, scope: EffectScope): Code {
  const { memory, tally } = lowering;
  const into = memory.slot({ low: 0, high: deck.cards.length - 1 });
  const take = takeCard(lowering, deck, scope.actor, into);
  const cards = deck.cards.map((card): Code => {
    const text = lowerText(lowering, card.text, scope);
    return [
      count(tally.nodes.get(card.node)!),
      announce(scope.actor, 'drew', (read) => ({ node: card.node, deck: deck.id, card: card.id, ...text(read) })),
      ...lowering.effects(card.do, scope),
    ];
  });
  const kept = memory.roundCards.get(deck.id);
  return [
    ...(kept
      ? when(equal(kept, 0), [...take, store(kept, plus(into, 1))], [store(into, within(minus(kept, 1), into))])
      : take),
    ...switchOn(into, cards),
    ...lowerQuiz(lowering, deck, into, scope),
  ];
}

/** Asks which card comes off the deck, which is first made anew if it is empty. */
function takeCard(lowering: Lowering, deck: Deck, seat: Value, into: Slot): Code {
  const { memory } = lowering;
  const pile = memory.decks.get(deck.id);
  const size = cardsIn(deck);
  const left = (full: number, gone: Value | undefined): Value => (gone ? minus(full, gone) : constant(full));
  const { draw, reshuffle: gather } = pileOf(lowering, deck);
  const ask: Ask = {
    op: 'ask',
    kind: 'card',
    decider: seat,
    into,
    weights: deck.cards.map((card, index) => left(card.count, pile && cell(pile.drawn, index))),
    total: left(size, pile?.total),
    topic: () => ({ kind: 'card', deck: deck.id }),
    answer: (index) => ({ id: deck.cards[index]!.id, label: deck.cards[index]!.id }),
  };
  if (!pile) return draw(ask);

  const next = memory.slot({ low: 0, high: deck.cards.length });
  const reshuffle = [
    announce(seat, 'reshuffled', () => ({ node: deck.node, deck: deck.id })),
    ...gather,
    store(pile.total, 0),
    store(next, 0),
    doWhile([store(cell(pile.drawn, next), 0), increment(next)], less(next, deck.cards.length)),
  ];
  return [
    ...when(equal(pile.total, size), reshuffle),
    ...draw(ask),
    increment(cell(pile.drawn, into)),
    increment(pile.total),
  ];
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
      decider: scope.actor,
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
    announce(scope.actor, 'answered', (read) => {
      const { id, node } = cards[read.number(drawn)]!;
      return { node, deck: deck.id, card: id, right: read.number(into) === 0, ...solution(read) };
    }),
    ...switchOn(
      into,
      verdicts.map((verdict) => lowering.effects(deck[verdict], scope)),
    ),
  ]);
}
