// The effects that move a piece.

import { during, increment, store, switchOn, when } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { any, binary, clamp, differ, equal, less, minus, select } from '../ir/value.js';
import { NOWHERE } from '../../file/model/course.js';
import type { EffectOf } from '../../file/model/effect.js';
import { NODE_OF_REFUSAL } from '../../file/model/event.js';
import { amountOf } from './amounts.js';
import { countWork } from './effect-limit.js';
import { lowerExpression } from './expressions.js';
import { keptOf } from './kept.js';
import { callLanding, eachKind } from './landing.js';
import { keyOf, Lowering, type EffectScope } from './lowering.js';
import { movedEvent } from './moved-event.js';
import { carriedFrom, handOf } from './pieces.js';
import { bansNoted, forgetBans } from './reasons.js';
import { jumped, placePiece, Stir } from './relocation.js';
import { endOf, nextStep, squareAt, stepFor } from './roads.js';
import { keepBestWays } from './runs.js';
import { announce, mention } from './seats.js';
import { lowerAttempt, walks, type Trip } from './travel.js';
import { pickWay } from './way-choice.js';
import { waysOf } from './ways.js';

export function lowerGoto(lowering: Lowering, { square }: EffectOf<'goto'>, scope: EffectScope): Code {
  const go = (where: EffectScope, to: Value): Code =>
    placePiece(
      lowering,
      where,
      scope.actor,
      to,
      jumped(lowering, 'goto', (read) => read.latest.move),
    );
  if (scope.place === 'turn' && lowering.pieces > 1) {
    const ways = waysOf(lowering);
    const pick = (): Code =>
      pickWay(lowering, scope, 'goto', ({ from, to }) => [
        ways.clear(),
        ...takeInHand(lowering, from),
        ...go(lowering.scope('landing'), to),
        ...arrive(lowering, scope),
      ]);
    return [...ways.findJumps(square, scope), lowering.call('goto', pick)];
  }
  const code: Instruction[] = [];
  const { step } = handOf(lowering, scope.actor, scope);
  const to = stepFor(lowering, code, scope.actor, lowerExpression(lowering, square, scope), step);
  return [...code, ...when(differ(to, NOWHERE), [...go(scope, to), ...arrive(lowering, scope)])];
}

export function lowerMove(lowering: Lowering, effect: EffectOf<'move' | 'advance'>, scope: EffectScope): Code {
  const [amount, where] = [amountOf(lowering, effect), 'where' in effect ? effect.where : undefined];
  const hasChoice = scope.place === 'turn' && (lowering.pieces > 1 || lowering.definition.rules.optional);
  if (hasChoice || where || walks(lowering, scope)) {
    const ways = waysOf(lowering);
    const pick = (): Code => pickWay(lowering, scope, 'move', (way) => travel(lowering, scope, way, [ways.clear()]));
    return [...ways.unlessFound(effect, ways.find(amount, scope, where)), lowering.call(`move ${keyOf(scope)}`, pick)];
  }

  // At most one way, so there is nothing to list.
  const code: Instruction[] = [];
  const hand = handOf(lowering, scope.actor, scope);
  const attempt = lowerAttempt(lowering, {
    scope,
    hand,
    amount: lowering.keep(code, amount(scope)),
    found: (trip) => travel(lowering, scope, trip),
    refused: (rule, steps) => [
      announce(scope.actor, 'refused', (read) => ({
        node: NODE_OF_REFUSAL[rule],
        rule,
        square: read.number(hand.square),
        steps: read.number(steps),
        ...(rule === 'refuse' && bansNoted(read)),
      })),
    ],
  });
  return [...code, ...forgetBans(lowering), ...attempt];
}

export function lowerMoveKept(lowering: Lowering, effect: EffectOf<'moveKept'>, scope: EffectScope): Code {
  const { where } = effect;
  const ways = waysOf(lowering);
  const pick = (): Code =>
    pickWay(lowering, scope, 'moveKept', (way) => [
      ...keptOf(lowering).spend(way.kept),
      store(lowering.memory.roll, way.kept),
      ...travel(lowering, scope, way, [ways.clear()], way.kept),
    ]);
  if (!lowering.features.keeps) return [];
  const narrowing = lowering.definition.rules.use === 'most' ? keepBestWays(lowering, scope, where) : [];
  return [...ways.unlessFound(effect, ways.findKept(scope, where)), ...narrowing, lowering.call('move kept', pick)];
}

function takeInHand(lowering: Lowering, step: Value): Code {
  const { carried, hand, origin, originStep, seat } = lowering.memory;
  return [
    store(hand, step),
    store(carried, carriedFrom(lowering, step)),
    store(originStep, step),
    store(origin, squareAt(lowering, seat, step)),
  ];
}

/** Makes a move in this way. `tidy` runs once the way's record has been used. */
function travel(lowering: Lowering, scope: EffectScope, trip: Trip, tidy: Code = [], kept?: Value): Code {
  const { features, memory, pieces } = lowering;
  const isPickedUp = scope.place === 'turn' && pieces > 1;
  const branchesOf = trip.leaf.high > 0 ? waysOf(lowering).forks.reader(scope) : () => [];
  const code = isPickedUp ? [...takeInHand(lowering, trip.from)] : [];
  const retraces =
    scope.place !== 'visit' && (features.passes || (lowering.course.wraps && lowering.definition.links.size > 0));
  const from = retraces ? lowering.keep(code, trip.from) : trip.from;
  code.push(
    ...placePiece(lowering, isPickedUp ? lowering.scope('landing') : scope, scope.actor, trip.to, (journey, read) =>
      movedEvent(lowering, read, journey, {
        amount: kept && read.number(kept),
        node: read.latest.move,
        by: 'move',
        steps: read.number(trip.steps),
        bounced: read.number(trip.bounced) === 1,
        branches: branchesOf(read, trip.leaf),
      }),
    ),
  );
  if (scope.place !== 'visit') {
    code.push(
      store(memory.heading, select(any(less(trip.steps, 0), trip.bounced), -1, 1)),
      ...(retraces ? retrace(lowering, { ...trip, from }) : runLaps(lowering, trip.reach)),
    );
  }
  return [...code, ...tidy, ...arrive(lowering, scope)];
}

function lap(lowering: Lowering): Code {
  return [
    mention(lowering.memory.seat, 'lapped', 'on.lap'),
    lowering.call('lap', () => lowering.effects(lowering.definition.on.lap, lowering.scope('landing'))),
  ];
}

function runLaps(lowering: Lowering, reach: Value): Code {
  const { course, geometry, memory } = lowering;
  if (!course.wraps) return [];
  const ahead = memory.slot({ low: Math.min(reach.low, 0), high: reach.high });
  return [
    store(ahead, reach),
    ...during(less(geometry.last, ahead), [store(ahead, minus(ahead, geometry.last)), ...lap(lowering)]),
  ];
}

/** Goes over the forward steps of a move that has been made, for its laps and the squares that it passed. */
function retrace(lowering: Lowering, { from, reach, leaf }: Trip): Code {
  const { course, definition, memory } = lowering;
  const forks = definition.links.size > 0 ? waysOf(lowering).forks : undefined;
  const code: Instruction[] = [];
  const forwards = lowering.keep(
    code,
    minus(course.wraps || forks ? reach : binary('min', reach, endOf(lowering, memory.seat)), from),
  );
  const at = memory.slot({ low: forks ? -1 - forks.branchCount : course.start, high: course.longest });
  const walked = memory.slot({ low: 0, high: Math.max(0, forwards.high) });
  const here = clamp(at, memory.position);
  const onward = forks
    ? [store(at, forks.ahead(here)), ...(forks.exist ? when(less(at, 0), forks.retrace(at, leaf, walked)) : [])]
    : [store(at, nextStep(lowering, at))];
  return [
    ...code,
    store(at, from),
    store(walked, 0),
    ...during(less(walked, forwards), [
      ...countWork(lowering, 'move'),
      ...onward,
      increment(walked),
      ...(course.wraps ? when(equal(at, 1), lap(lowering)) : []),
      ...(lowering.features.passes
        ? [store(memory.square, squareAt(lowering, memory.seat, here)), lowering.call('pass', () => pass(lowering))]
        : []),
    ]),
  ];
}

function pass(lowering: Lowering): Code {
  const { definition, memory } = lowering;
  const scope = { ...lowering.scope('landing'), square: memory.square };
  const cases = [...definition.squares.values()].map(({ id, node, pass: effects }) => {
    const told = announce(memory.seat, 'passed', (read) => ({ node, kind: id, square: read.number(memory.square) }));
    return effects.length > 0 ? [told, ...lowering.effects(effects, scope)] : [];
  });
  return eachKind(lowering, memory.square, (kind) => switchOn(kind, cases));
}

function arrive(lowering: Lowering, scope: EffectScope): Code {
  if (scope.place === 'turn') return [callLanding(lowering)];
  return scope.place === 'landing' ? [store(lowering.memory.stirred, Stir.moved)] : [];
}
