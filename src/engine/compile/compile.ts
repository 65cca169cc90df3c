// Turns a checked game into a program: the instructions of one whole turn, for one size of board and one number of
// players. Each effect is lowered to stores, tests and questions (`effects.ts`), and this file puts the turn around
// them: its beginning, the tests for the end, and the passing of the turn. What a rule does is decided here alone, so
// that play, simulation and the solvers cannot disagree.

import { block, increment, store, tell, when } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { cell, FOREVER, NO_HAND } from '../ir/memory.js';
import type { Program } from '../ir/program.js';
import { all, any, binary, constant, differ, equal, less, minus, not, plus, select } from '../ir/value.js';
import type { Definition, Geometry } from '../../file/model/definition.js';
import type { Effects } from '../../file/model/effect.js';
import { amountsOf } from './amounts.js';
import { countWork, mayRunTooLong } from './effect-limit.js';
import { lowerEffect } from './effects.js';
import { hasFinisher, independenceIn, lowerTests, lowerVerdict, seatPlayedBy } from './ending.js';
import { lowerExpression, lowerRule } from './expressions.js';
import { keptOf } from './kept.js';
import { Lowering } from './lowering.js';
import { leadingStep } from './pieces.js';
import { toldLostTurn } from './reasons.js';
import { countCrowds } from './relocation.js';
import { squareAt } from './roads.js';
import { announce, inSeatOrder, isPlaying, judging, seatNumber } from './seats.js';
import { hasStepSets, staleRows } from './step-sets.js';

export interface Compiling {
  /** A silent `tell` stands before each effect, so that a reader of the program knows its place in the file. */
  readonly marked?: boolean;
  /** Leaves out the shortcuts that `Lowering.isTuned` names. */
  readonly untuned?: boolean;
}

export function compile(
  definition: Definition,
  geometry: Geometry,
  players: number,
  { marked, untuned }: Compiling = {},
): Program {
  const lowering = new Lowering(definition, geometry, players, (self, effects, scope) =>
    effects.flatMap((effect) => [
      ...(marked ? [{ ...tell(() => undefined), effect }] : []),
      ...countWork(self, effect.node),
      ...lowerEffect(self, effect, scope),
    ]),
  );
  lowering.isTuned = !untuned;
  lowering.countsWork = mayRunTooLong(lowering, amountsOf(lowering).longest);
  const { turn, independence } = lowerTurn(lowering);
  const shown = lowerShown(lowering);
  const staleRow = hasStepSets(lowering) ? staleRows(lowering) : undefined;
  const named = lowering.buildRoutines();
  const routines = { play: named.get('play')!, landing: named.get('landing'), routines: [...named.values()] };
  const { course, features, memory, table, tally, beforePlayout, secretTests } = lowering;
  const given = { definition, geometry, players, course, features, memory, table, tally };
  const start = new Int32Array(memory.words.length).map((_, at) => memory.words[at]!.start);
  const lower: Program['lower'] = (expression) => lowerExpression(lowering, expression, lowering.scope('ending'));
  return { ...given, start, turn, beforePlayout, staleRow, secretTests, independence, lower, shown, ...routines };
}

function lowerShown(lowering: Lowering): Program['shown'] {
  const { seat, square, visited } = lowering.memory;
  return [...lowering.definition.terms.values()].flatMap(({ id, show, is }) => {
    const scope = show === 'players' ? judging(visited) : { ...judging(seat), square };
    return show ? { id, show, value: lowerExpression(lowering, is, scope) } : [];
  });
}

/** One whole turn, around the mover's effects. */
function lowerTurn(lowering: Lowering): Pick<Program, 'turn' | 'independence'> {
  const { definition, memory } = lowering;
  countCrowds(lowering);
  const play = lowering.call('play', () => lowering.effects(definition.turn, lowering.scope('turn')));
  const end: Code = [lowering.call('verdict', () => lowerVerdict(lowering)), { op: 'stop' }];
  const code = [...beginTurn(lowering), ...toldLostTurn(lowering, [play]), increment(memory.turns)];
  const again = wantsAgain(lowering);
  const isGranted = lowering.keep(code, again);
  if (definition.rules.help) code.push(store(memory.seat, memory.helper));
  const goesAgain = all(isGranted, equal(cell(memory.skips, memory.seat), 0), isPlaying(lowering, memory.seat, 'turn'));
  const told = announce(memory.seat, 'again', (read) => ({
    node: read.number(memory.again) === 1 ? read.latest.again : 'rules.again',
  }));
  const after = when(goesAgain, [told], [passTurn(lowering, end)]);
  const independence = independenceIn(lowering, [...code, ...after], again);
  return { turn: [...code, ...lowerTests(lowering, independence, end), ...after], independence };
}

function beginTurn(lowering: Lowering): Code {
  const { definition, features, memory, pieces } = lowering;
  const { begun, helper, origin, originStep, seat } = memory;
  const leading = leadingStep(lowering, seat);
  const afresh = [memory.roll, ...memory.dice, memory.effects, ...(features.picksSquares ? [memory.picked] : [])];
  const nothingKept = features.keeps ? keptOf(lowering).list.begin() : [];
  const opening = begun
    ? when(not(begun), [
        store(begun, 1),
        store(origin, 0),
        ...nothingKept,
        ...forEachPlayer(lowering, definition.on.start),
      ])
    : [];
  const noteOrigin = [
    store(originStep, leading),
    ...(origin === originStep ? [] : [store(origin, squareAt(lowering, seat, originStep))]),
  ];
  return [
    ...afresh.map((slot) => store(slot, 0)),
    store(memory.heading, 1),
    store(memory.again, -1),
    ...opening,
    ...(helper === seat ? [] : [...noteOrigin, store(helper, seat), store(seat, seatPlayedBy(lowering, helper))]),
    tell((read) => {
      const event = {
        type: 'turn',
        seat: seatNumber(read, seat),
        node: 'turn',
        round: read.number(memory.round),
      } as const;
      return read.number(helper) === read.number(seat) ? event : { ...event, helper: seatNumber(read, helper) };
    }),
    ...nothingKept,
    ...noteOrigin,
    ...(pieces > 1 ? [store(memory.hand, NO_HAND), store(memory.carried, 1)] : []),
  ];
}

function forEachPlayer(lowering: Lowering, hook: Effects): Code {
  return inSeatOrder(lowering, lowering.effects(hook, judging(lowering.memory.visited)));
}

function wantsAgain(lowering: Lowering): Value {
  const { definition, features, memory } = lowering;
  const byRule = lowerRule(lowering, definition.rules.again, lowering.scope('turn'));
  return features.again ? select(less(memory.again, 0), byRule, equal(memory.again, 1)) : byRule;
}

function passTurn(lowering: Lowering, end: Code): Instruction {
  const { definition, memory, players } = lowering;
  const { seat, round } = memory;
  const skips = cell(memory.skips, seat);
  const isLastSeat = equal(seat, players - 1);
  const { ends, rounds } = definition.win;
  const isLastRound = any(
    rounds === undefined ? constant(0) : equal(round, rounds),
    ends === 'round' ? hasFinisher(lowering) : constant(0),
  );
  const newRound = [
    ...[...memory.roundCards.values()].map((card) => store(card, 0)),
    ...forEachPlayer(lowering, definition.on.round),
  ];
  // Arithmetic, as a branch here is mispredicted among those that the dice decide.
  const advance = [
    ...when(all(isLastSeat, isLastRound), end),
    store(round, plus(round, isLastSeat)),
    store(seat, players === 2 ? minus(1, seat) : binary('*', plus(seat, 1), not(isLastSeat))),
    ...when(equal(seat, 0), newRound),
  ];
  const missed = announce(seat, 'missed', (read) => ({
    node: 'turn',
    left: read.number(skips) === FOREVER ? ('forever' as const) : read.number(skips),
  }));
  return block((_leave, restart) => [
    ...advance,
    ...when(not(isPlaying(lowering, seat, 'turn')), [restart]),
    ...when(differ(skips, 0), [...when(less(0, skips), [store(skips, minus(skips, 1))]), missed, restart]),
  ]);
}
