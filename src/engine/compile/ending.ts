// The end of a game: the tests after each turn of who has finished or is out, whether that ends the game, and who has
// then won. Players are judged as sides, a side being a team or a single player. Where it is proved that only the mover
// can finish or go out, only the mover is tested.

import { MAX_VALUE, type Expression } from '../../file/model/expression.js';
import { store, tell, when } from '../ir/code.js';
import type { Verdict } from '../../file/model/event.js';
import { held, lowerExpression, lowerRule } from './expressions.js';
import type { Code, Instruction, Reader, Value } from '../ir/instruction.js';
import { independenceOf, type Independence } from '../ir/independence.js';
import type { Lowering } from './lowering.js';
import { cell, DRAW, FOREVER, OUT } from '../ir/memory.js';
import {
  allSeats,
  announce,
  goRound,
  isPlaying,
  isTeamMate,
  judging,
  mention,
  otherSeats,
  seatNumber,
} from './seats.js';
import { handIn } from './hands.js';
import { freeSquares } from './squares.js';
import { figuresOf, isByMerit } from '../../file/model/reasons.js';
import { seatsOfTeam, teamOf } from '../../file/model/seating.js';
import type { Win } from '../../file/model/definition.js';
import {
  all,
  any,
  constant,
  differ,
  equal,
  FLAG,
  fold,
  less,
  minus,
  not,
  plus,
  select,
  sum,
  times,
} from '../ir/value.js';

/** After a turn: tests who is out or has finished, and runs `end` if the game is then over. */
export function lowerTests(lowering: Lowering, { onlyMoverCanEnd }: Independence, end: Code): Code {
  const { features, memory } = lowering;
  if (onlyMoverCanEnd && !features.skipsForever) return testPlayer(lowering, memory.seat, when(isOver(lowering), end));
  const settled = memory.slot(FLAG);
  const tests = onlyMoverCanEnd
    ? testPlayer(lowering, memory.seat, [store(settled, 1)])
    : goRound(
        lowering,
        'mover',
        when(isPlaying(lowering, memory.visited, 'ending'), testPlayer(lowering, memory.visited, [store(settled, 1)])),
      );
  const stuck = features.skipsForever ? allStuck(lowering) : constant(0);
  return [store(settled, 0), ...tests, ...when(any(all(settled, isOver(lowering)), stuck), end)];
}

function testPlayer(lowering: Lowering, seat: Value, settle: Code): Code {
  const { definition, memory } = lowering;
  const standing = cell(memory.standing, seat);
  const holds = (test: Expression | undefined): Value => lowerRule(lowering, test, judging(seat));
  const dropOut = [store(standing, OUT), mention(seat, 'out', 'win.out'), ...goOut(lowering, seat), ...settle];
  const finishers = allSeats(lowering).map((each) => less(0, cell(memory.standing, each)));
  const finish = [
    store(standing, plus(sum(finishers), 1)),
    announce(seat, 'finished', (read) => ({ node: 'win.goal', place: read.number(standing) })),
    ...lowering.effects(definition.on.finish, judging(seat)),
    ...settle,
  ];
  return when(
    holds(definition.win.out),
    dropOut,
    when(all(holds(definition.win.goal), not(any(...needHelp(lowering, seat)))), finish),
  );
}

/** For each other seat, going round: whether it is a team-mate whom this one is to wait for, and play for. */
function needHelp(lowering: Lowering, seat: Value): Value[] {
  const { rules, win } = lowering.definition;
  if (!rules.help) return [];
  return otherSeats(lowering, seat).map((other) =>
    all(
      isTeamMate(lowering, seat, other),
      isPlaying(lowering, other, 'ending'),
      not(lowerRule(lowering, win.goal, judging(other))),
    ),
  );
}

/** The seat as which this one plays the turn that it begins. */
export function seatPlayedBy(lowering: Lowering, seat: Value): Value {
  const others = otherSeats(lowering, seat);
  const helped = needHelp(lowering, seat).reduceRight(
    (later, needs, index) => select(needs, others[index]!, later),
    seat,
  );
  return select(lowerRule(lowering, lowering.definition.win.goal, judging(seat)), helped, seat);
}

function goOut(lowering: Lowering, seat: Value): Code {
  const { on, win } = lowering.definition;
  return win.out
    ? [...lowering.effects(on.out, judging(seat)), ...freeSquares(lowering, seat), ...handIn(lowering, seat)]
    : [];
}

/** `frame` is the whole turn but for its tests. */
export function independenceIn(lowering: Lowering, frame: Code, again: Value): Independence {
  const { win, on } = lowering.definition;
  const scope = judging(lowering.memory.seat);
  const lower = (value: Expression | undefined): Value | undefined => value && lowerExpression(lowering, value, scope);
  const tests = [win.out, win.goal].flatMap((test) => lower(test) ?? []);
  const uponTests = [...lowering.effects(on.finish, scope), ...goOut(lowering, scope.actor)];
  const merit = lower(win.best?.value);
  const play = lowering.buildRoutines().get('play')!.body;
  if (lowering.definition.rules.help) return { onlyMoverCanEnd: false, apart: undefined };
  return independenceOf(lowering.memory, { play, frame, again, tests, uponTests, merit });
}

/** A team, or a player where there are none. Its number is that of its first seat. */
interface Side {
  readonly seats: readonly Value[];
  readonly playing: Value;
  readonly inGame: Value;
  readonly finished: Value;
  /** The highest of its players'. */
  readonly place: Value;
}

function sidesOf(lowering: Lowering): Side[] {
  const { definition, memory, players } = lowering;
  return Array.from({ length: definition.teams ?? players }, (_, side) => {
    const seats = seatsOfTeam(definition, players, side + 1).map((seat) => constant(seat - 1));
    const standings = seats.map((seat) => cell(memory.standing, seat));
    const playing = any(...standings.map((standing) => equal(standing, 0)));
    const place = fold('max', standings, 0);
    const finished = all(less(0, place), seats.length > 1 ? not(playing) : constant(1));
    return { seats, playing, inGame: differ(place, OUT), finished, place };
  });
}

export function hasFinisher(lowering: Lowering): Value {
  return any(...sidesOf(lowering).map((side) => side.finished));
}

function isOver(lowering: Lowering): Value {
  const { best, ends } = lowering.definition.win;
  const sides = sidesOf(lowering);
  const finished = hasFinisher(lowering);
  const playing = sum(sides.map((side) => side.playing));
  const lastPlaysOn = best || ends === 'round' ? finished : constant(0);
  return any(
    ends === 'first' ? finished : constant(0),
    equal(playing, 0),
    sides.length > 1 ? all(equal(playing, 1), not(lastPlaysOn)) : constant(0),
  );
}

function allStuck(lowering: Lowering): Value {
  const stuck = (seat: Value): Value =>
    any(equal(cell(lowering.memory.skips, seat), FOREVER), not(isPlaying(lowering, seat, 'ending')));
  return all(...allSeats(lowering).map(stuck));
}

/** Decides the winner of a game that is over. */
export function lowerVerdict(lowering: Lowering): Code {
  const { best } = lowering.definition.win;
  const sides = sidesOf(lowering);
  const inGame = sides.map((side) => side.inGame);
  return when(
    sides.length > 1 ? equal(sum(inGame), 1) : constant(0),
    declare(lowering, 'survivor', { winner: numberOfTheOne(inGame) }),
    best ? byBest(lowering, best, sides) : byOrder(lowering, sides),
  );
}

function numberOfTheOne(tests: readonly Value[]): Value {
  return sum(tests.map((test, index) => times(test, index + 1)));
}

function byOrder(lowering: Lowering, sides: readonly Side[]): Code {
  const { definition, players } = lowering;
  const code: Instruction[] = [];
  const places = sides.map(({ finished, place }) => select(finished, place, players + 1));
  // A team's first player may finish first, and the team yet come second.
  const firstPlace = definition.teams
    ? lowering.keep(code, fold('min', [...places, constant(players)], 0))
    : constant(1);
  const first = sides.map(({ place }, index) => equal(definition.teams ? places[index]! : place, firstPlace));
  const finished = sides.map((side) => side.finished);
  const isTie = definition.win.ends === 'round' ? less(1, sum(finished)) : constant(0);
  const won = declare(lowering, 'first', { winner: numberOfTheOne(first) });
  const alone = when(any(...first), won, declare(lowering, 'nobody'));
  return [...code, ...when(isTie, declare(lowering, 'tie', { tied: finished }), alone)];
}

function byBest(
  lowering: Lowering,
  { order, value, tieBreaks }: NonNullable<Win['best']>,
  sides: readonly Side[],
): Code {
  const { definition, memory } = lowering;
  const measures = [value, ...tieBreaks];
  const best = measures.map(() => memory.slot({ low: -MAX_VALUE - 1, high: MAX_VALUE }));
  const leader = memory.slot({ low: -1, high: sides.length - 1 });
  const tied = memory.slot(FLAG);
  const meritOf = ({ seats }: Side, measure: Expression): Value => {
    const counts = (seat: Value): Value => (seats.length > 1 ? differ(cell(memory.standing, seat), OUT) : constant(1));
    const total = held(
      sum(seats.map((seat) => select(counts(seat), lowerExpression(lowering, measure, judging(seat)), 0))),
    );
    return order === 'highest' ? total : minus(0, total);
  };
  const asGoodAsBest: Value[] = [];
  const comparisons = sides.flatMap((side, index) => {
    const code: Instruction[] = [];
    const merits = measures.map((measure) => lowering.keep(code, meritOf(side, measure)));
    const isBetter = merits.reduceRight(
      (later, merit, at) => any(less(best[at]!, merit), all(equal(best[at]!, merit), later)),
      constant(0),
    );
    const isLevel = all(...merits.map((merit, at) => equal(best[at]!, merit)));
    asGoodAsBest.push(all(side.inGame, isLevel));
    const lead = [...merits.map((merit, at) => store(best[at]!, merit)), store(leader, index), store(tied, 0)];
    return when(side.inGame, [...code, ...when(isBetter, lead, when(isLevel, [store(tied, 1)]))]);
  });
  const fellShort = definition.win.mustFinish
    ? any(...sides.map((side, index) => all(equal(leader, index), side.playing)))
    : constant(0);
  const clearLeader = when(
    fellShort,
    declare(lowering, 'bestNotFinished', { leader }),
    declare(lowering, 'best', { winner: plus(leader, 1) }),
  );
  const tie = declare(lowering, 'tie', { tied: asGoodAsBest });
  return [
    ...best.map((slot) => store(slot, slot.low)),
    store(leader, -1),
    store(tied, 0),
    ...comparisons,
    ...when(less(leader, 0), declare(lowering, 'nobody'), when(tied, tie, clearLeader)),
  ];
}

/** `tied` says for each side whether the tie is its own. */
function declare(
  lowering: Lowering,
  verdict: Verdict,
  { winner, leader, tied }: { winner?: Value; leader?: Value; tied?: readonly Value[] } = {},
): Code {
  const { definition, memory, players } = lowering;
  const seats = Array.from({ length: players }, (_, index) => index + 1);
  return [
    store(memory.outcome, winner ?? DRAW),
    tell((read) => ({
      type: 'over',
      node: 'win',
      winner: winner ? read.number(winner) : null,
      ...(definition.teams && { winners: winner ? seatsOfTeam(definition, players, read.number(winner)) : [] }),
      verdict,
      ...(leader && { leader: seatNumber(read, leader) }),
      ...(tied && { tied: seats.filter((seat) => read.number(tied[teamOf(definition, seat) - 1]!)) }),
      ...figuresIn(lowering, verdict, read),
    })),
  ];
}

function figuresIn(lowering: Lowering, verdict: Verdict, read: Reader): { figures?: (number | null)[][] } {
  const { definition, memory } = lowering;
  const figures = figuresOf(definition, verdict).map((figure) =>
    allSeats(lowering).map((seat) =>
      isByMerit(definition, verdict) && read.number(cell(memory.standing, seat)) === OUT
        ? null
        : read.number(lowerExpression(lowering, figure, judging(seat))),
    ),
  );
  return figures.length > 0 ? { figures } : {};
}
