import type { Dice } from '../../file/model/effect.js';
import { store, tell } from '../ir/code.js';
import type { Code, Instruction } from '../ir/instruction.js';
import { rangeOfFaces } from '../ir/memory.js';
import { constant, fromTable, plus, sum, within, WORD } from '../ir/value.js';
import { held } from './expressions.js';
import type { Lowering } from './lowering.js';
import { seatNumber } from './seats.js';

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
      decider: memory.helper,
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
