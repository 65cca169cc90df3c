// Warns of a goal that cannot be reached, of dead ends, and of squares on which nobody can land. With one piece each,
// every possible move is followed (`whereabouts.ts`). Where other pieces bear on a move that proves too little, so a
// dead end is then told only if a trial of the real game gets stuck there too: a false warning is worse than none.

import type { Definition, SquareKind } from '../../file/model/definition.js';
import { Course } from '../../file/model/course.js';
import { quoted } from '../../base/printable.js';
import { listed } from '../../base/suggest.js';
import { builtin, isBuiltin, partsOf, type Expression } from '../../file/model/expression.js';
import { fold, literal, numberIn } from '../../file/model/fold.js';
import { LIMITS, withCommas } from '../../file/model/limits.js';
import { routeOf } from '../../file/model/seating.js';
import { allEffects } from '../../file/model/walk.js';
import { firstWritten, Readings, type Remark } from './readings.js';
import { witnessed, type Watch } from './trial.js';
import { usualWhereabouts, whereaboutsOf, type Whereabouts } from './whereabouts.js';

/** An end that never comes, and squares that no piece can leave for the goal or ever land on. */
export function findUnreachable(readings: Readings): Remark[] {
  const { definition } = readings;
  const { goal, out, rounds } = definition.win;
  if (goal && readings.always(goal, ({ high }) => high === 0)) {
    const message = 'the goal can never be reached: its condition never holds';
    const cure = 'Check that something changes the values in it, and that their min and max let them get there.';
    return [{ code: 'goal-unreachable', path: firstWritten(definition, 'win.goal'), message, cure }];
  }
  const remarks: Remark[] = [];
  if (!goal && !out && !rounds && !readings.usual.features.skipsForever) {
    const cure =
      'Under win, write a goal (goal: score >= 50), or a number of rounds and what wins (rounds: 10, highest: score).';
    const path = firstWritten(definition, 'win', 'rules.overshoot', 'turn');
    remarks.push({ code: 'never-ends', path, message: 'nothing ends this game', cure });
  }
  if (definition.pieces.count > 1) return [...remarks, ...stuckInTrial(readings)];
  const faultsIn = (found: Whereabouts): Remark[] =>
    goal && found.finishing.size === 0
      ? [blockedGoal(definition, found)]
      : [...stranded(definition, found.stranded), ...neverLanded(definition, found)];
  const found = whereaboutsOf(readings, (soFar) => faultsIn(soFar).length > 0);
  const faults = found ? faultsIn(found) : [];
  const hasRoads = definition.routes.length + definition.links.size > 0;
  const isUntold = hasRoads && faults.every(({ code }) => code === 'never-landed');
  return [...remarks, ...(isUntold ? stuckInTrial(readings) : []), ...faults];
}

/**
 * Where rivals and a player's other pieces bear on a move, no way into a dead end is sure. So one piece is followed as
 * if it were alone, and a dead end is told if a trial of the real game brings a piece there and none gets free again.
 */
function stuckInTrial(readings: Readings): Remark[] {
  const { definition, usual } = readings;
  const { pieces, win } = definition;
  const isSeveral = pieces.count > 1;
  if (!win.goal || (isSeveral && !partsOf(win.goal).some((part) => isBuiltin(part, 'home')))) return [];
  const starts = pieces.starts?.map((steps) => [Math.min(...steps)]);
  const alone = isSeveral
    ? new Readings({ ...definition, pieces: { count: 1, starts }, win: { ...win, goal: HOME } })
    : readings;
  const found = usualWhereabouts(alone);
  if (!found?.hopeless.some((steps) => steps.size > 0)) return [];

  const hopelessOf = (seat: number): ReadonlySet<number> => found.hopeless[seat] ?? found.hopeless[0]!;
  const seen = Array.from({ length: usual.players }, () => new Set<number>());
  let before = 0;
  const getsFree: Watch = (moment, state) => {
    if (moment === 'begins') before = 0;
    if (moment !== 'ended') return undefined;
    const stuck = seen.flatMap((steps, seat) => {
      const first = usual.memory.position.base + seat * pieces.count;
      const own = [...state.subarray(first, first + pieces.count)].filter((step) => hopelessOf(seat).has(step));
      for (const step of own) steps.add(step);
      return own;
    });
    const isFewer = stuck.length < before;
    before = stuck.length;
    return isFewer ? blockedGoal(definition, found) : undefined;
  };
  const isFreed = witnessed(usual, [getsFree]).length > 0;
  const seat = seen.findIndex((steps) => steps.size > 0);
  if (isFreed || seat < 0) return [];
  if (found.finishing.size === 0 && !starts) return [blockedGoal(definition, found)];
  const steps = [...seen[seat]!];
  const isEverySeat = found.hopeless.every((hopeless) => steps.every((step) => hopeless.has(step)));
  const route = routeOf(definition, usual.players, seat + 1);
  return stranded(
    definition,
    steps,
    isEverySeat ? '' : route ? ` on the route ${quoted(route.id)}` : ` of seat ${seat + 1}`,
  );
}

const HOME: Expression = { kind: 'compare', operator: '>', left: builtin('home'), right: literal(0) };

/** A `goto` is held to the board, so one that always aims off it does not go where it says. */
export function findStrayGotos(readings: Readings): Remark[] {
  const last = Math.max(...readings.geometries.map((geometry) => geometry.last));
  return allEffects(readings.definition).flatMap((effect): Remark[] => {
    if (effect.kind !== 'goto') return [];
    const stray = { code: 'goto-off-board', path: effect.node } as const;
    if (readings.always(effect.square, ({ high }) => high < 0)) {
      const cure = 'To go back by some squares, write move, as in move: -3.';
      return [{ ...stray, message: 'there is no square below 0, so this goes to the start', cure }];
    }
    if (!readings.always(effect.square, ({ low }) => low > last)) return [];
    const message = `there is no square past ${last}, so this goes to the last one`;
    return [{ ...stray, message, cure: 'Name a square of the board, or write goto: last.' }];
  });
}

/** Numbers that play would hold to a limit, and so change. A long move that stops at an end anyway loses nothing. */
export function findHeldNumbers({ definition }: Readings): Remark[] {
  return allEffects(definition).flatMap((effect): Remark[] => {
    const isRound = effect.kind === 'move' && definition.rules.overshoot === 'wrap';
    const [written, most, what] = isRound
      ? [effect.steps, LIMITS.steps, 'steps in a move']
      : [effect.kind === 'repeat' ? effect.times : undefined, LIMITS.repeats, 'rounds of a repeat'];
    const number = (written && numberIn(fold(written))) ?? 0;
    if ((isRound ? Math.abs(number) : number) <= most) return [];
    const message = `this passes the limit of ${withCommas(most)} ${what}`;
    return [{ code: 'limit', path: effect.node, message, cure: 'Write a smaller number, or several effects.' }];
  });
}

/** What a place of rest is counted in. */
const unitOf = ({ routes }: Definition): string => (routes.length > 0 ? 'step' : 'square');

function squaresIn(squares: readonly number[], unit: string = 'square'): string {
  const runs: [number, number][] = [];
  for (const square of squares.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === square - 1) run[1] = square;
    else runs.push([square, square]);
  }
  const names = runs.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
  return `${unit}${squares.length === 1 ? '' : 's'} ${listed(names, 'and')}`;
}

function blockedGoal(definition: Definition, { resting }: Whereabouts): Remark {
  const furthest = Math.max(...resting);
  const [path, cure] = obstacleAfter(definition, furthest);
  const reason =
    resting.size === 1
      ? 'no piece ever leaves the start'
      : furthest < new Course(definition, definition.board!, definition.players.max).longest
        ? `no piece comes to rest beyond ${unitOf(definition)} ${furthest}`
        : 'no piece comes to rest where it holds';
  return { code: 'goal-unreachable', path, message: `the goal can never be reached: ${reason}`, cure };
}

function stranded(definition: Definition, squares: readonly number[], whose: string = ''): Remark[] {
  if (squares.length === 0) return [];
  const [path, cure] = obstacleAfter(definition, Math.max(...squares));
  const message = `a piece${whose} can be stranded: from ${squaresIn(squares, unitOf(definition))} it can never ${definition.pieces.count > 1 ? 'get home' : 'reach the goal'}`;
  return [{ code: 'stranded', path, message, cure }];
}

/** The likeliest reason why a piece gets no further than this square, and its cure. */
function obstacleAfter(definition: Definition, square: number): [path: string, cure: string] {
  const { placement, routes, rules, board, win } = definition;
  const ahead = routes.length > 0 ? routes.flatMap(({ squares }) => squares[square] ?? []) : [square + 1];
  const snake = ahead.find((each) => placement.snakes.has(each));
  if (snake !== undefined) {
    return [`snakes.${snake}`, 'Leave a gap between the snakes here, or add a ladder that leads over them.'];
  }
  if (square === board!.start && rules.enter)
    return ['rules.enter', 'Under rules.enter, write a roll that the dice can show.'];
  const isDefaultGoal = firstWritten(definition, 'win.goal') !== 'win.goal';
  if (win.goal && !isDefaultGoal && definition.pieces.count === 1)
    return ['win.goal', 'Change the goal, or the moves that should lead to it.'];
  const cure =
    rules.overshoot === 'finish'
      ? 'Change the dice, or what sends pieces back.'
      : 'No roll leads exactly to the last square. Write overshoot: finish under rules, or change the dice.';
  return [firstWritten(definition, 'dice', 'turn', 'rules.overshoot', 'board'), cure];
}

function neverLanded({ placement, squares, objects }: Definition, { landed }: Whereabouts): Remark[] {
  const remarks: Remark[] = [];
  const cure =
    'No move ends there: the first roll may be too large, or a ladder may lead past it. Move it, or take it out.';
  const report = (path: string, what: string, at: readonly number[]): void => {
    const missed = at.filter((square) => !landed.has(square));
    const message = `nobody can land on ${what} on ${squaresIn(missed)}`;
    if (missed.length > 0) remarks.push({ code: 'never-landed', path, message, cure });
  };
  for (const head of placement.snakes.keys()) report(`snakes.${head}`, 'the snake', [head]);
  for (const foot of placement.ladders.keys()) report(`ladders.${foot}`, 'the ladder', [foot]);
  for (const kind of squares.values())
    if (acts(kind) && kind.pass.length === 0)
      report(`${kind.node}.at`, quoted(kind.id), placement.squares.get(kind.id)!);
  const lying = new Map([...objects.keys()].map((id) => [id, [] as number[]]));
  for (const [square, id] of placement.objects) lying.get(id)!.push(square);
  for (const { id, node } of objects.values()) report(`${node}.at`, quoted(id), lying.get(id)!);
  return remarks;
}

/** A kind with only a label or a colour marks its squares, and needs no landing. */
function acts({ points, text, do: effects }: SquareKind): boolean {
  return points !== 0 || text !== undefined || effects.length > 0;
}
