// What is allowed, but seldom meant. A range cannot show that a stat does pass a number, only that it may: so most of
// these are told only once a trial game has done it.

import { quoted, shortened } from '../../base/printable.js';
import { listingOf } from '../../engine/ir/listing.js';
import type { Row } from '../../engine/ir/memory.js';
import type { Program } from '../../engine/ir/program.js';
import { exactly, isExact, Ranges, wordsOfMover, type Known } from '../../engine/ir/ranges.js';
import { valuesOf, wordsIn } from '../../engine/ir/reads.js';
import type { Definition } from '../../file/model/definition.js';
import type { Effect, Effects, OptionDefinition } from '../../file/model/effect.js';
import { MAX_VALUE, partsOf, reading, type Expression, type Variable } from '../../file/model/expression.js';
import { withoutTerms, writtenOut } from '../../file/model/terms.js';
import { LIMITS, withCommas } from '../../file/model/limits.js';
import { allEffects, allOptions, assignmentsIn } from '../../file/model/walk.js';
import { bounder, firstWritten, type Readings, type Remark } from './readings.js';
import { witnessed, type Watch } from './trial.js';

export function findAdvice(readings: Readings): Remark[] {
  const ranges = new Ranges(readings.usual);
  return [
    ...idlePoints(readings),
    ...witnessed(readings.usual, [...endingWatches(ranges), ...purchaseWatches(ranges), ...loopWatches(readings)]),
  ];
}

function idlePoints(readings: Readings): Remark[] {
  const { definition } = readings;
  const score = definition.stats.get('score') ?? definition.shared.get('score');
  const scoring = [...definition.objects.values(), ...definition.squares.values()].find(({ points }) => points !== 0);
  const isAdded = assignmentsIn(allEffects(definition)).some(({ target }) => idOf(target) === 'score');
  if (!score || score.hidden || !(scoring || isAdded)) return [];
  const decides = (program: Program): boolean =>
    [...decidingRows(program)].some(({ name }) => name === 'stats.score' || name === 'shared.score');
  if (!readings.every(({ program }) => !decides(program))) return [];
  const path = scoring ? `${scoring.node}.points` : firstWritten(definition, 'stats.score', 'shared.score');
  const cure = 'To let them count, write highest: score under win, or use score in the goal or in a condition.';
  return [{ code: 'idle-points', path, message: 'points never decide anything: no rule reads the score', cure }];
}

/** The rows on which a test, a question, a move or the winner depends. */
function decidingRows(program: Program): Set<Row> {
  const { memory } = program;
  const deciding = new Set([memory.position, memory.rowOf(memory.outcome)]);
  const sources = new Map(memory.rows.map((row) => [row, new Set<Row>()]));
  for (const line of listingOf(program)) {
    const into = line.op === 'store' ? sources.get(memory.rowOf(line.target))! : deciding;
    for (const word of wordsIn(valuesOf(line))) into.add(memory.rowOf(word));
  }
  for (const row of deciding) for (const source of sources.get(row)!) deciding.add(source);
  return deciding;
}

function idOf(variable: Variable): string | undefined {
  if (variable.kind === 'bag') return `bag.${variable.object}`;
  return variable.kind === 'stat' || variable.kind === 'shared' ? variable.id : undefined;
}

/** What gives an expression's value for a seat of a trial game, or NaN where the state does not settle it. */
function readerOf(ranges: Ranges, expression: Expression): (state: Int32Array, seat?: number) => number {
  const bound = bounder(ranges, expression);
  return (state, seat) => {
    const known: Known = (at) => {
      const number = at === ranges.program.memory.seat.at ? (seat ?? state[at]) : state[at];
      return number === undefined ? undefined : exactly(number);
    };
    const range = bound(known);
    return isExact(range) ? range.low : NaN;
  };
}

/** Each `STAT == NUMBER` by which an ending may come about. */
function equalitiesIn(test: Expression | undefined): { id: string; stat: Expression; other: Expression }[] {
  if (test?.kind === 'term') return equalitiesIn(writtenOut(test));
  if (test?.kind === 'and' || test?.kind === 'or') return [test.left, test.right].flatMap(equalitiesIn);
  if (test?.kind !== 'compare' || test.operator !== '==') return [];
  return [test.left, test.right].flatMap((stat) => {
    const plain = withoutTerms(stat);
    const id = plain.kind === 'variable' ? idOf(plain.variable) : undefined;
    return id ? [{ id, stat, other: stat === test.left ? test.right : test.left }] : [];
  });
}

function endingWatches(ranges: Ranges): Watch[] {
  const { definition, memory, players } = ranges.program;
  return (['goal', 'out'] as const).flatMap((ending) =>
    equalitiesIn(definition.win[ending]).flatMap(({ id, stat, other }): Watch[] => {
      const [span, wanted] = [stat, other].map((side) => bounder(ranges, side)(() => undefined));
      const number = wanted!.low;
      if (!isExact(wanted!) || number <= span!.low || number >= span!.high) return [];
      const read = readerOf(ranges, stat);
      let before: number[] = [];
      const watch: Watch = (moment, state) => {
        if (typeof moment !== 'string') return undefined;
        const earlier = moment === 'begins' ? [] : before;
        before = Array.from({ length: players }, (_, seat) => read(state, seat));
        const playsOn = (seat: number): boolean => !state[memory.outcome.at] && !state[memory.standing.base + seat];
        const seat = earlier.findIndex((from, each) => (from - number) * (before[each]! - number) < 0 && playsOn(each));
        if (seat < 0) return undefined;
        const [from, to] = [earlier[seat]!, before[seat]!];
        return {
          code: 'steps-over',
          path: `win.${ending}`,
          message: `${quoted(id)} can step over ${number}, as from ${from} to ${to}, and this then does not hold`,
          cure: `Write ${shortened(id)} ${from < to ? '>=' : '<='} ${number}, unless it must be hit exactly.`,
        };
      };
      return [watch];
    }),
  );
}

/** A value that an effect may lower, and what it would be left at, were it not held to its bounds. */
interface Cost {
  readonly variable: Variable;
  readonly left: Expression;
}

function costsOf(effect: Effect): Cost[] {
  const changed = (variable: Variable, operator: '+' | '-', right: Expression): Cost => ({
    variable,
    left: { kind: 'arithmetic', operator, left: reading(variable), right },
  });
  switch (effect.kind) {
    case 'add':
      return effect.assignments.map(({ target, value }) => changed(target, '+', value));
    case 'set':
      return effect.assignments.map(({ target, value }) => ({ variable: target, left: value }));
    case 'pay':
      return effect.amounts.map(({ id, value }) => changed({ kind: 'stat', id }, '-', value));
    case 'spend':
      return effect.amounts.map(({ object, count }) => changed({ kind: 'bag', object }, '-', count));
    default:
      return [];
  }
}

/** The effects that an option always runs, those of its own actions too. */
function effectsOf({ actions }: Definition, option: OptionDefinition): Effects {
  const effects = option.do.flatMap((effect) => (effect.kind === 'run' ? actions.get(effect.action)! : effect));
  return effects.filter(({ kind }) => kind !== 'say');
}

/** Whether all can pay, or `when` keeps out those who cannot. That spares a trial, which takes far longer. */
function isCovered(ranges: Ranges, { variable, left }: Cost, floor: number, when: Expression | undefined): boolean {
  const { players, lower } = ranges.program;
  const word = lower(reading(variable));
  if (word.op !== 'cell') return false;
  const [boundLeft, boundWhen] = [bounder(ranges, left), when && bounder(ranges, when)];
  return Array.from({ length: players }, (_, seat) => wordsOfMover(ranges.program, seat)).every((words) => {
    const own = word.base + ranges.of(word.index, (at) => words.get(at)).low;
    const holding =
      (low: number, high: number): Known =>
      (at) =>
        at === own ? { low, high } : words.get(at);
    const price = Math.max(0, floor - boundLeft(holding(floor, floor)).low);
    if (floor + price > word.high || boundLeft(holding(floor + price, word.high)).low < floor) return false;
    return price === 0 || boundWhen?.(holding(floor, floor + price - 1)).high === 0;
  });
}

/** A purchase is an option that lowers one of the player's stats, or spends an object, and does something else too. */
function purchaseWatches(ranges: Ranges): Watch[] {
  const { definition } = ranges.program;
  // Where running out is a way to lose, it is meant.
  const fatal = (definition.win.out ? partsOf(definition.win.out) : []).map(
    (part) => part.kind === 'variable' && idOf(part.variable),
  );
  return allOptions(definition).flatMap((option) => {
    const effects = effectsOf(definition, option);
    const costs = effects.flatMap((effect) => costsOf(effect).map((cost) => ({ ...cost, effect })));
    if (effects.length < 2 && costs.length < 2) return [];
    return costs.flatMap(({ variable, left, effect }, index): Watch[] => {
      const id = idOf(variable);
      if (!id || variable.kind === 'shared' || fatal.includes(id)) return [];
      const { min = 0 } = definition.stats.get(id) ?? {};
      const floor = min > -MAX_VALUE ? min : 0;
      // Once anything else has happened, the condition may no longer hold.
      const when = index === 0 && effect === effects[0] ? option.when : undefined;
      if (isCovered(ranges, { variable, left }, floor, when)) return [];
      const readHeld = readerOf(ranges, reading(variable));
      const readLeft = readerOf(ranges, left);
      let isChosen = false;
      const watch: Watch = (moment, state) => {
        isChosen = moment === option.do[0] || (isChosen && typeof moment !== 'string');
        if (!isChosen || moment !== effect) return undefined;
        isChosen = false;
        const [held, after] = [readHeld(state), readLeft(state)];
        if (!(after < floor && held >= floor)) return undefined;
        const price = held - after;
        return {
          code: 'overdraws',
          path: option.node,
          message: `${quoted(option.id)} can be chosen by a player who cannot pay: it takes ${price} of ${quoted(id)} from one who has ${held}`,
          cure: `Offer it only to those who can, as with when: ${shortened(id)} >= ${floor + price}.`,
        };
      };
      return [watch];
    });
  });
}

/** A `repeat` without `times` is meant to be ended by its `while`. At the limit it stops, and nobody is told. */
function loopWatches({ definition }: Readings): Watch[] {
  return allEffects(definition).flatMap((effect): Watch[] => {
    if (effect.kind !== 'repeat' || effect.times) return [];
    let rounds = 0;
    const watch: Watch = (moment) => {
      if (moment === effect) rounds = 0;
      if (moment !== effect.do[0] || ++rounds < LIMITS.repeats) return undefined;
      return {
        code: 'endless-while',
        path: `${effect.node}.while`,
        message: `in a trial, this held for ${withCommas(LIMITS.repeats)} rounds, and only that limit stopped the repeat`,
        cure: 'Change something under do that ends it, or say how often it may run with times.',
      };
    };
    return [watch];
  });
}
