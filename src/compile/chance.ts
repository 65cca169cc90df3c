import type { Deck } from '../model/definition.js';
import type { Dice } from '../model/effect.js';
import { block, count, store, switchOn, tell, when } from '../ir/code.js';
import { held, lowerText } from './expressions.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import type { Lowering, Scope } from './lowering.js';
import { cell, rangeOfFaces } from '../ir/memory.js';
import { seatNumber } from './seats.js';
import { binary, constant, equal, fromTable, less, minus, plus, sum, within, WORD } from '../ir/value.js';

export function callRoll(lowering: Lowering, dice: Dice): Instruction {
  return lowering.call(`roll ${dice.count} ${dice.modifier} ${dice.faces.join()}`, () => lowerRoll(lowering, dice));
}

function lowerRoll(lowering: Lowering, dice: Dice): Code {
  const { memory, table } = lowering;
  const copies = new Map<number, number>();
  for (const face of dice.faces) copies.set(face, (copies.get(face) ?? 0) + 1);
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
      into,
      weights,
      total: constant(dice.faces.length),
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
      faces: rolled.map((die) => read.number(die)),
      total: read.number(memory.roll),
    })),
  ];
}

export function callDraw(lowering: Lowering, deck: Deck, scope: Scope): Instruction {
  return lowering.call(`draw ${scope.place} ${deck.id}`, () => lowerDraw(lowering, deck, scope));
}

function lowerDraw(lowering: Lowering, deck: Deck, scope: Scope): Code {
  const { memory, tally } = lowering;
  const pile = memory.decks.get(deck.id);
  const size = deck.cards.reduce((total, card) => total + card.count, 0);
  const into = memory.slot({ low: 0, high: deck.cards.length - 1 });
  const left = (full: number, gone: Value | undefined): Value => (gone ? minus(full, gone) : constant(full));
  const ask: Instruction = {
    op: 'ask',
    kind: 'card',
    into,
    weights: deck.cards.map((card, index) => left(card.count, pile && cell(pile.drawn, index))),
    total: left(size, pile?.total),
    topic: () => ({ kind: 'card', deck: deck.id }),
    answer: (index) => ({ id: deck.cards[index]!.id, label: deck.cards[index]!.id }),
  };
  const cards = deck.cards.map((card): Code => {
    const text = lowerText(lowering, card.text, scope);
    return [
      count(tally.nodes.get(card.node)!),
      tell((read) => ({
        type: 'drew',
        seat: seatNumber(read, scope.actor),
        node: card.node,
        deck: deck.id,
        card: card.id,
        ...text(read),
      })),
      ...lowering.effects(card.do, scope),
    ];
  });
  if (!pile) return [ask, ...switchOn(into, cards)];

  const next = memory.slot({ low: 0, high: deck.cards.length });
  const reshuffle = [
    tell((read) => ({ type: 'reshuffled', seat: seatNumber(read, scope.actor), deck: deck.id })),
    store(pile.total, 0),
    store(next, 0),
    block((_leave, restart) => [
      store(cell(pile.drawn, next), 0),
      store(next, plus(next, 1)),
      ...when(less(next, deck.cards.length), [restart]),
    ]),
  ];
  return [
    ...when(equal(pile.total, size), reshuffle),
    ask,
    store(cell(pile.drawn, into), binary('+', cell(pile.drawn, into), 1)),
    store(pile.total, plus(pile.total, 1)),
    ...switchOn(into, cards),
  ];
}
