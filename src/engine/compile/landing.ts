// What happens when a piece lands: the kinds of its square, then its object, then its snake or ladder. As soon as one
// of them moves the piece the rest are skipped, and with `rules.chain` it lands again where it now is. Once it rests,
// `rules.occupied` and `on.land` follow. What lies where is read from the table, so one program serves every layout.

import type { ObjectKind, SquareKind } from '../../file/model/definition.js';
import type { EffectOf, NodeId } from '../../file/model/effect.js';
import { block, count, increment, store, switchOn, tell, when, withShortcut } from '../ir/code.js';
import type { Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cell, MAX_LANDINGS, TRAIL_LENGTH, wordFor, type Row } from '../ir/memory.js';
import { NOWHERE } from '../../file/model/course.js';
import { english } from '../../words/catalogue.js';
import { all, binary, constant, differ, equal, fromTable, less, minus, not, plus } from '../ir/value.js';
import { choiceAmong } from './choices.js';
import { lowerTemplate, lowerText } from './expressions.js';
import { addPoints, changeBag } from './holdings.js';
import { Lowering } from './lowering.js';
import { lowerOccupied } from './occupied.js';
import { handOf } from './pieces.js';
import { priceOf } from './prices.js';
import { jumped, placePiece, Stir } from './relocation.js';
import { stepFor } from './roads.js';
import { announce, deciderIn, seatNumber } from './seats.js';
import { lowerShortcut } from './shortcut.js';

export function callLanding(lowering: Lowering): Instruction {
  return lowering.call('landing', () => lowerLanding(lowering));
}

function lowerLanding(lowering: Lowering): Code {
  const { definition, features, memory } = lowering;
  const before: Instruction[] = [];
  const rolled = features.rollsElsewhere ? [memory.roll, ...memory.dice] : [];
  const restore = rolled.map((slot) => store(slot, lowering.keep(before, slot)));
  const chain = [store(memory.landings, 0), block((leave, restart) => landOnce(lowering, leave, restart))];
  return [
    ...before,
    withShortcut(chain, (leave) => lowerShortcut(lowering, leave)),
    ...lowerOccupied(lowering),
    ...lowering.effects(definition.on.land, lowering.scope('landing')),
    ...restore,
  ];
}

function landOnce(lowering: Lowering, leave: Instruction, restart: Instruction): Code {
  const { definition, memory, tally } = lowering;
  const square = memory.slot(memory.jumpFrom);
  const afterMove = definition.rules.chain ? [...countLanding(lowering, square), restart] : [leave];
  const stopIfStirred = when(
    differ(memory.stirred, Stir.none),
    when(equal(memory.stirred, Stir.moved), afterMove, [leave]),
  );
  return [
    store(square, handOf(lowering, memory.seat, lowering.scope('landing')).square),
    store(memory.stirred, Stir.none),
    tell((read) => ({
      type: 'landed',
      seat: seatNumber(read, memory.seat),
      node: 'board',
      square: read.number(square),
    })),
    count(plus(square, tally.landings)),
    ...tellDetail(lowering, square),
    ...meetKinds(lowering, square, stopIfStirred),
    ...meetObject(lowering, square, stopIfStirred),
    ...meetJump(lowering, square, stopIfStirred, afterMove),
  ];
}

/** Stops an endless chain, having noted its last squares. */
function countLanding({ memory: { landings, trail } }: Lowering, square: Value): Code {
  const firstNoted = MAX_LANDINGS - TRAIL_LENGTH + 1;
  const endless: Instruction = {
    op: 'fail',
    message: (read) => {
      const squares = new Set(Array.from({ length: TRAIL_LENGTH }, (_, index) => read.number(cell(trail, index))));
      return english.endless.landings({ squares: [...squares].sort((a, b) => a - b) });
    },
  };
  return [
    increment(landings),
    ...when(less(firstNoted - 1, landings), [
      store(cell(trail, minus(landings, firstNoted)), square),
      ...when(equal(landings, MAX_LANDINGS), [endless]),
    ]),
  ];
}

function tellDetail(lowering: Lowering, square: Value): Code {
  const scope = lowering.scope('landing');
  const details = [...lowering.definition.details].filter(([, { text }]) => text);
  const texts = new Map(details.map(([at, { text }]) => [at, lowerTemplate(lowering, text!, scope)]));
  const told = announce(scope.actor, 'detail', (read) => {
    const at = read.number(square);
    const text = texts.get(at)?.(read);
    return text === undefined ? undefined : { node: `details.${at}`, square: at, text };
  });
  return texts.size > 0 ? [told] : [];
}

/** Runs `body` with the index of each kind that the square is of, in file order. */
export function eachKind({ definition, memory, table }: Lowering, square: Value, body: (kind: Value) => Code): Code {
  if (definition.squares.size === 0) return [];
  const entries = { low: 0, high: 2 ** 30 };
  const entry = memory.slot(entries);
  const kind = memory.slot({ low: -1, high: definition.squares.size - 1 });
  return [
    store(entry, fromTable(plus(square, table.kinds), entries)),
    block((_leave, restart) => [
      store(kind, fromTable(entry, kind)),
      ...when(less(-1, kind), [...body(kind), increment(entry), restart]),
    ]),
  ];
}

function meetKinds(lowering: Lowering, square: Value, stopIfStirred: Code): Code {
  const cases = [...lowering.definition.squares.values()].map((each) => meetKind(lowering, each, square));
  return eachKind(lowering, square, (kind) => [...switchOn(kind, cases), ...stopIfStirred]);
}

function meetKind(lowering: Lowering, kind: SquareKind, square: Value): Code {
  const scope = lowering.scope('landing');
  const text = lowerText(lowering, kind.text, scope);
  return [
    count(lowering.tally.nodes.get(kind.node)!),
    announce(scope.actor, 'square', (read) => ({
      node: kind.node,
      kind: kind.id,
      square: read.number(square),
      ...text(read),
    })),
    ...addPoints(lowering, scope.actor, kind),
    ...lowering.effects(kind.do, scope),
  ];
}

function isMarked(bits: Row | undefined, square: Value): Value {
  // A shift takes its count modulo 32, which is the square's place in its word.
  return bits ? binary('&', binary('>>', wordFor(bits, square), square), 1) : constant(0);
}

function mark(bits: Row, square: Value): Instruction {
  return store(wordFor(bits, square), binary('|', wordFor(bits, square), binary('<<', 1, square)));
}

function meetObject(lowering: Lowering, square: Value, stopIfStirred: Code): Code {
  const { definition, memory, table } = lowering;
  if (definition.objects.size === 0) return [];
  const object = memory.slot({ low: -1, high: definition.objects.size - 1 });
  const cases = [...definition.objects.values()].map((each) => offerObject(lowering, each, square));
  return [
    store(object, fromTable(plus(square, table.objects), object)),
    ...when(all(less(-1, object), not(isMarked(memory.taken, square))), [...switchOn(object, cases), ...stopIfStirred]),
  ];
}

function offerObject(lowering: Lowering, object: ObjectKind, square: Value): Code {
  const { memory, tally } = lowering;
  const scope = lowering.scope('landing');
  const text = lowerText(lowering, object.text, scope);
  const told = (type: 'took' | 'left' | 'met'): Instruction =>
    announce(scope.actor, type, (read) => ({
      node: object.node,
      object: object.id,
      square: read.number(square),
      ...(type === 'left' ? {} : text(read)),
    }));
  const seen = count(tally.nodes.get(object.node)!);
  const effects = lowering.effects(object.do, scope);
  if (object.pickup === 'never') return [seen, told('met'), ...addPoints(lowering, scope.actor, object), ...effects];

  const take = [
    count(tally.taken.get(object.node)!),
    mark(memory.taken!, square),
    told('took'),
    ...changeBag(lowering, object, scope.actor, constant(1)),
    ...effects,
  ];
  if (object.pickup === 'always') return [seen, ...take];
  const answers = (['take', 'leave'] as const).map((id) => ({ id, label: english.questions[id] }));
  const choice = choiceAmong(lowering, {
    decider: deciderIn(lowering, scope),
    open: answers.map(() => constant(1)),
    topic: () => ({ kind: 'choice', about: 'pickup', object: object.id }),
    answer: (index) => answers[index]!,
    price: (index, read) => (index === 0 ? priceOf(lowering, object.do, scope, read) : []),
    then: (picked) => switchOn(picked, [take, [told('left')]]),
  });
  return [seen, ...choice];
}

function meetJump(lowering: Lowering, square: Slot, stopIfStirred: Code, afterMove: Code): Code {
  const { definition, memory, table, tally } = lowering;
  const { jumpFrom, jumpTo, seat } = memory;
  const scope = lowering.scope('landing');
  const follow = (jump: 'snake' | 'ladder'): Code => {
    const hook = definition.on[jump];
    const node = (read: Reader): NodeId => `${jump}s.${read.number(square)}`;
    const code: Instruction[] = [];
    const step = hook ? jumpTo : stepFor(lowering, code, seat, jumpTo, handOf(lowering, seat, scope).step);
    const meeting = [
      count(plus(square, jump === 'snake' ? tally.snakes : tally.ladders)),
      announce(seat, jump, (read) => ({ node: node(read), from: read.number(square), to: read.number(jumpTo) })),
      ...(hook
        ? [store(jumpFrom, square), ...lowering.effects(hook, scope), ...stopIfStirred]
        : [...placePiece(lowering, scope, seat, step, jumped(lowering, jump, node)), ...afterMove]),
    ];
    // One that leads off the piece's route is not there for it.
    return [...code, ...when(differ(step, NOWHERE), meeting)];
  };
  return [
    store(jumpTo, fromTable(plus(square, table.jumps), jumpTo)),
    ...when(
      all(differ(jumpTo, square), not(isMarked(memory.removed, square))),
      when(less(jumpTo, square), follow('snake'), follow('ladder')),
    ),
  ];
}

export function lowerRemove({ memory }: Lowering, { node, jump }: EffectOf<'remove'>): Code {
  const { jumpFrom, jumpTo, removed, seat } = memory;
  return when(not(isMarked(removed, jumpFrom)), [
    mark(removed!, jumpFrom),
    announce(seat, 'removed', (read) => ({ node, jump, from: read.number(jumpFrom), to: read.number(jumpTo) })),
  ]);
}
