import { MAX_VALUE, type Expression } from '../model/expression.js';
import { store, tell, when } from '../ir/code.js';
import type { Verdict } from '../model/event.js';
import { lowerExpression } from './expressions.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { independenceOf, type Independence } from '../ir/independence.js';
import type { Lowering, Scope } from './lowering.js';
import { cell, DRAW, FOREVER, OUT } from '../ir/memory.js';
import { allSeats, goRound, isPlaying, seatNumber } from './seats.js';
import { all, any, binary, constant, differ, equal, FLAG, less, minus, not, plus, sum } from '../ir/value.js';

/** After a turn: tests who is out or has finished, and runs `end` if the game is then over. */
export function lowerTests(lowering: Lowering, { onlyMoverCanEnd }: Independence, end: Code): Code {
  const { features, memory } = lowering;
  const settled = memory.slot(FLAG);
  const tests = onlyMoverCanEnd
    ? testPlayer(lowering, memory.seat, store(settled, 1))
    : goRound(
        lowering,
        'mover',
        when(isPlaying(lowering, memory.visited, 'ending'), testPlayer(lowering, memory.visited, store(settled, 1))),
      );
  const stuck = features.skipsForever ? allStuck(lowering) : constant(0);
  return [store(settled, 0), ...tests, ...when(any(all(settled, isOver(lowering)), stuck), end)];
}

function judging(seat: Value): Scope {
  return { place: 'ending', actor: seat, mover: seat };
}

function testPlayer(lowering: Lowering, seat: Value, settle: Instruction): Code {
  const { definition, memory } = lowering;
  const standing = cell(memory.standing, seat);
  const holds = (test: Expression | undefined): Value =>
    test ? lowerExpression(lowering, test, judging(seat)) : constant(0);
  const dropOut = [store(standing, OUT), tell((read) => ({ type: 'out', seat: seatNumber(read, seat) })), settle];
  const finish = [
    store(standing, plus(sum(finishers(lowering)), 1)),
    tell((read) => ({ type: 'finished', seat: seatNumber(read, seat), place: read.number(standing) })),
    ...lowering.effects(definition.on.finish, judging(seat)),
    settle,
  ];
  return when(holds(definition.win.out), dropOut, when(holds(definition.win.goal), finish));
}

/** `frame` is the whole turn but for its tests. */
export function independenceIn(lowering: Lowering, frame: Code, again: Value): Independence {
  const { win, on } = lowering.definition;
  const scope = judging(lowering.memory.seat);
  const lower = (value: Expression | undefined): Value | undefined => value && lowerExpression(lowering, value, scope);
  const tests = [win.out, win.goal].flatMap((test) => lower(test) ?? []);
  const parts = { frame, again, tests, uponTests: lowering.effects(on.finish, scope), merit: lower(win.best?.value) };
  return independenceOf(lowering.memory, { ...parts, play: lowering.buildRoutines().get('play')!.body });
}

function finishers(lowering: Lowering): Value[] {
  return allSeats(lowering).map((seat) => less(0, cell(lowering.memory.standing, seat)));
}

function isOver(lowering: Lowering): Value {
  const { definition, players } = lowering;
  const finished = any(...finishers(lowering));
  const playing = sum(allSeats(lowering).map((seat) => isPlaying(lowering, seat, 'ending')));
  const lastPlaysOn = definition.win.best ? finished : constant(0);
  return any(
    definition.win.ends === 'first' ? finished : constant(0),
    equal(playing, 0),
    players > 1 ? all(equal(playing, 1), not(lastPlaysOn)) : constant(0),
  );
}

function allStuck(lowering: Lowering): Value {
  const stuck = (seat: Value): Value =>
    any(equal(cell(lowering.memory.skips, seat), FOREVER), not(isPlaying(lowering, seat, 'ending')));
  return all(...allSeats(lowering).map(stuck));
}

/** Decides the winner of a game that is over. */
export function lowerVerdict(lowering: Lowering): Code {
  const { definition, memory, players } = lowering;
  const seats = allSeats(lowering);
  const numberOfTheOne = (tests: Value[]): Value => sum(tests.map((test, seat) => binary('*', test, seat + 1)));
  const inGame = seats.map((seat) => differ(cell(memory.standing, seat), OUT));
  const first = seats.map((seat) => equal(cell(memory.standing, seat), 1));
  const byOrder = when(any(...first), declare(lowering, 'first', numberOfTheOne(first)), declare(lowering, 'nobody'));
  return when(
    players > 1 ? equal(sum(inGame), 1) : constant(0),
    declare(lowering, 'survivor', numberOfTheOne(inGame)),
    definition.win.best ? byBest(lowering, definition.win.best.order, definition.win.best.value, inGame) : byOrder,
  );
}

function byBest(lowering: Lowering, order: 'highest' | 'lowest', measure: Expression, inGame: Value[]): Code {
  const { definition, memory, players } = lowering;
  const best = memory.slot({ low: -MAX_VALUE - 1, high: MAX_VALUE });
  const leader = memory.slot({ low: -1, high: players - 1 });
  const tied = memory.slot(FLAG);
  const comparisons = allSeats(lowering).flatMap((seat, index) => {
    const code: Instruction[] = [];
    const measured = lowerExpression(lowering, measure, judging(seat));
    const merit = lowering.keep(code, order === 'highest' ? measured : minus(0, measured));
    const lead = [store(best, merit), store(leader, seat), store(tied, 0)];
    return when(inGame[index]!, [
      ...code,
      ...when(less(best, merit), lead, when(equal(best, merit), [store(tied, 1)])),
    ]);
  });
  const fellShort = definition.win.mustFinish ? equal(cell(memory.standing, leader), 0) : constant(0);
  const clearLeader = when(
    fellShort,
    declare(lowering, 'bestNotFinished', undefined, leader),
    declare(lowering, 'best', plus(leader, 1)),
  );
  return [
    store(best, best.low),
    store(leader, -1),
    store(tied, 0),
    ...comparisons,
    ...when(less(leader, 0), declare(lowering, 'nobody'), when(tied, declare(lowering, 'tie'), clearLeader)),
  ];
}

function declare({ memory }: Lowering, verdict: Verdict, winner?: Value, leader?: Value): Code {
  return [
    store(memory.outcome, winner ?? DRAW),
    tell((read) => ({
      type: 'over',
      winner: winner ? read.number(winner) : null,
      verdict,
      ...(leader && { leader: seatNumber(read, leader) }),
    })),
  ];
}
