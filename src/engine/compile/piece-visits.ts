// `everyPiece` and `somePiece`. Each of the two depths has one set of words, as nothing lands inside a visit, and so none
// can be entered while it is under way. How a piece is followed as it moves is told at `PieceVisits`.

import type { EffectOf } from '../../file/model/effect.js';
import type { Piece } from '../../file/model/event.js';
import { english } from '../../words/catalogue.js';
import { block, doWhile, store, when } from '../ir/code.js';
import type { Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import {
  all,
  any,
  binary,
  constant,
  differ,
  equal,
  fold,
  less,
  minus,
  not,
  plus,
  select,
  times,
  within,
} from '../ir/value.js';
import { countWork } from './effect-limit.js';
import { lowerGuard, lowerTemplate } from './expressions.js';
import { List } from './list.js';
import type { EffectScope, Lowering, PieceVisits } from './lowering.js';
import { asWritten } from './visits.js';
import { announce, deciderIn, isPlaying, isTeamMate, seatAfter } from './seats.js';

type Visit = EffectOf<'everyPiece' | 'somePiece'>;

/** A piece's place among its seat's fits in so many bits. */
const BITS = 4;

export function lowerPieceVisit(lowering: Lowering, effect: Visit, scope: EffectScope): Code {
  const { memory, pieces, players } = lowering;
  const outer = scope.pieceVisits ?? lowering.once('piece visits', () => numbered(lowering));
  const { list, ...visit } = lowering.once(`piece visit ${outer.visited.length}`, () => {
    const piece = memory.slot({ low: 0, high: players * pieces - 1 });
    return { seat: memory.slot(memory.seat), piece, list: new List(memory, 'pieces', players * pieces, { piece }) };
  });
  const inner: EffectScope = {
    ...scope,
    place: 'visit',
    actor: visit.seat,
    pieceVisits: { ...outer, visited: [...outer.visited, visit] },
  };
  const gathering = [
    ...(scope.pieceVisits ? [] : numberPieces(lowering, outer)),
    ...gather(lowering, effect, inner, list),
  ];
  const take = (piece: Value): Code => [
    store(visit.piece, piece),
    store(visit.seat, within(binary('/', visit.piece, pieces), visit.seat)),
  ];
  const body = lowering.effects(effect.do, inner);
  if (effect.kind === 'everyPiece')
    return asWritten(lowering, scope, [
      ...gathering,
      ...list.each(({ piece }) => [...take(piece), ...body]),
      ...list.clear(),
    ]);

  const pieceAt = (piece: Value, read: Reader): Piece => {
    const [seat, step] = [Math.floor(read.number(piece) / pieces), read.number(cell(outer.steps, piece))];
    return { seat: seat + 1, step, square: lowering.course.squareAt(seat, step) };
  };
  const ask = effect.ask && lowerTemplate(lowering, effect.ask, scope);
  const decider = deciderIn(lowering, scope, true);
  const question = list.pick(lowering.tally, effect.optional, {
    decider,
    topic: (read) => ({ kind: 'choice', about: 'piece', ...(ask && { ask: ask(read) }) }),
    answer: (index, read) => {
      if (index === read.number(list.length)) return { id: 'none', label: english.questions.noSquare };
      const piece = pieceAt(list.at(index).piece, read);
      const where = english.questions.square({ square: piece.square, name: undefined });
      return {
        id: `p${piece.seat}.from${piece.step}`,
        label: `${read.name(constant(piece.seat - 1))}: ${where}`,
        piece,
      };
    },
  });
  const isPicked = memory.slot({ low: 0, high: 1 });
  const told = announce(decider, 'pickedPiece', (read) => ({
    node: effect.node,
    piece: read.number(isPicked) ? pieceAt(visit.piece, read) : null,
    asked: read.number(question.asked) === 1,
  }));
  return [
    ...gathering,
    store(isPicked, 0),
    ...when(less(0, list.length), [
      ...question.code,
      ...when(less(question.into, list.length), [store(isPicked, 1), ...take(list.at(question.into).piece)]),
      told,
      ...list.clear(),
    ]),
    ...when(isPicked, asWritten(lowering, scope, body), lowering.effects(effect.else, scope)),
  ];
}

/** A lone piece keeps its place in the state's own row. */
function numbered({ memory, pieces }: Lowering): PieceVisits {
  const { position } = memory;
  if (pieces === 1) return { steps: position, inHand: constant(-1), visited: [] };
  const dimensions = [{ of: 'entry', size: position.length }] as const;
  const steps = memory.row({ ...position, name: 'pieces.step', lifetime: 'turn', dimensions }, position.low);
  return { steps, inHand: memory.slot({ low: -1, high: position.length - 1 }), visited: [] };
}

function numberPieces({ memory, pieces }: Lowering, { steps, inHand }: PieceVisits): Code {
  if (pieces === 1) return [];
  const own = Array.from({ length: pieces }, (_, index) => plus(times(memory.seat, pieces), index));
  return [
    ...Array.from({ length: steps.length }, (_, piece) => store(cell(steps, piece), cell(memory.position, piece))),
    store(
      inHand as Slot,
      own.reduce((earlier, piece) => select(equal(cell(steps, piece), memory.hand), piece, earlier), constant(-1)),
    ),
  ];
}

/** Lists the pieces that count, round from the mover. Each seat's are taken by falling key, which holds their order. */
function gather(lowering: Lowering, effect: Visit, inner: EffectScope, list: List<'piece'>): Code {
  const { memory, pieces } = lowering;
  const { steps, inHand, visited } = inner.pieceVisits!;
  const { seat, piece } = visited.at(-1)!;
  const keys = Array.from({ length: pieces }, (_, index) => {
    const each = plus(times(seat, pieces), index);
    const comesLast = any(equal(each, inHand), ...visited.slice(0, -1).map((outer) => equal(each, outer.piece)));
    return plus(times(plus(times(cell(steps, each), 2), not(comesLast)), 2 ** BITS), pieces - 1 - index);
  });
  const key = memory.slot({ low: -1, high: keys[0]!.high + 1 });
  const previous = memory.slot({ low: -1, high: steps.high });
  const step = cell(steps, piece);
  const isOffered = effect.kind === 'somePiece' ? differ(step, previous) : constant(1);
  const eachPiece: Instruction = block((leave, restart) => [
    store(
      key,
      fold(
        'max',
        keys.map((each) => select(less(each, key), each, -1)),
        0,
      ),
    ),
    ...when(less(key, 0), [leave]),
    ...countWork(lowering, effect.node),
    store(piece, within(plus(times(seat, pieces), minus(pieces - 1, binary('&', key, 2 ** BITS - 1))), piece)),
    ...when(isOffered, when(lowerGuard(lowering, effect.where, inner), list.push({ piece }))),
    store(previous, step),
    restart,
  ]);
  const [isOwn, isMate] = [equal(seat, memory.seat), isTeamMate(lowering, seat, memory.seat)];
  const counts = {
    own: isOwn,
    partners: all(not(isOwn), isMate),
    rivals: all(not(isOwn), not(isMate)),
    all: constant(1),
  }[effect.of];
  const ofSeat = when(all(counts, isPlaying(lowering, seat, 'visit')), [
    store(key, key.high),
    store(previous, -1),
    eachPiece,
  ]);
  const onward = store(seat, seatAfter(lowering, seat, constant(1)));
  return [...list.begin(), store(seat, memory.seat), doWhile([...ofSeat, onward], differ(seat, memory.seat))];
}
