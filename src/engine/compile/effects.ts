import type { Effect, EffectOf, Effects } from '../../file/model/effect.js';
import { block, count, store, when } from '../ir/code.js';
import type { Code, Instruction } from '../ir/instruction.js';
import { clamp, constant, less, minus } from '../ir/value.js';
import { LIMITS } from '../../file/model/limits.js';
import { callDraw } from './cards.js';
import { lowerChoose } from './choices.js';
import { callRoll } from './dice.js';
import { countWork } from './effect-limit.js';
import { ANY_NUMBER, lowerExpression, lowerTemplate } from './expressions.js';
import { deliverGifts, lowerDeal, lowerDiscard, lowerGive, lowerPlay } from './hands.js';
import { lowerAssignments, lowerBagEffect, lowerPay, lowerRelease, lowerSkip } from './holdings.js';
import { keptOf } from './kept.js';
import { lowerRemove } from './landing.js';
import { keyOf, Lowering, type EffectScope } from './lowering.js';
import { lowerGoto, lowerMove, lowerMoveKept } from './movement.js';
import { lowerNumber } from './numbers.js';
import { lowerPieceVisit } from './piece-visits.js';
import { announce, noteLatest } from './seats.js';
import { lowerEverywhere, lowerSomewhere } from './squares.js';
import { lowerGuardOfMove } from './tests.js';
import { lowerOpponent, lowerOthers, lowerVictim } from './visits.js';

export function lowerEffect(lowering: Lowering, effect: Effect, scope: EffectScope): Code {
  const { definition, memory } = lowering;
  const lower = (effects: Effects): Code => lowering.effects(effects, scope);
  const { node } = effect;
  switch (effect.kind) {
    case 'roll':
      // A roll that every turn makes is known from the number of turns, which spares most games the counting.
      return [
        ...(definition.turn.includes(effect) ? [] : [count(lowering.tally.rolls)]),
        noteLatest('roll', node),
        callRoll(lowering, effect.dice),
      ];
    case 'move':
    case 'advance':
      return [noteLatest('move', node), ...lowerMove(lowering, effect, scope)];
    case 'keep':
      return keptOf(lowering).add(lowerExpression(lowering, effect.amount, scope), node);
    case 'moveKept':
      return [noteLatest('move', node), ...lowerMoveKept(lowering, effect, scope)];
    case 'pay':
      return lowerPay(lowering, effect, scope);
    case 'goto':
      return [noteLatest('move', node), ...lowerGoto(lowering, effect, scope)];
    case 'set':
    case 'add':
      return lowerAssignments(lowering, effect, scope);
    case 'gain':
    case 'spend':
      return lowerBagEffect(lowering, effect, scope);
    case 'skip':
      return lowerSkip(lowering, effect, scope);
    case 'release':
      return lowerRelease(lowering, effect, scope);
    case 'again':
      return [noteLatest('again', node), store(memory.again, Number(effect.granted))];
    case 'draw':
      return [callDraw(lowering, definition.decks.get(effect.deck)!, scope)];
    case 'deal':
      return lowerDeal(lowering, effect, scope);
    case 'play':
      return lowerPlay(lowering, effect, scope);
    case 'discard':
      return lowerDiscard(lowering, effect, scope);
    case 'give':
      return lowerGive(lowering, effect, scope);
    case 'number':
      return lowerNumber(lowering, effect, scope);
    case 'choose':
      return lowerChoose(lowering, effect, scope);
    case 'if': {
      const code: Instruction[] = [];
      const test = lowerGuardOfMove(lowering, code, effect, scope);
      return [...code, ...when(test, lower(effect.then), lower(effect.else))];
    }
    case 'repeat':
      return lowerRepeat(lowering, effect, scope);
    case 'everywhere':
      return lowerEverywhere(lowering, effect, scope);
    case 'somewhere':
      return lowerSomewhere(lowering, effect, scope);
    case 'everyPiece':
    case 'somePiece':
      return lowerPieceVisit(lowering, effect, scope);
    case 'victim':
      return lowerVictim(lowering, effect, scope);
    case 'others':
    case 'everyone':
      return [...lowerOthers(lowering, effect, scope), ...deliverGifts(lowering, effect)];
    case 'opponent':
      return [...lowerOpponent(lowering, effect, scope), ...deliverGifts(lowering, effect)];
    case 'remove':
      return lowerRemove(lowering, effect);
    case 'run':
      return lowerRun(lowering, effect, scope);
    case 'say': {
      const text = lowerTemplate(lowering, effect.text, scope);
      return [announce(scope.actor, 'said', (read) => ({ node, text: text(read) }))];
    }
  }
}

function lowerRepeat(lowering: Lowering, effect: EffectOf<'repeat'>, scope: EffectScope): Code {
  const left = lowering.memory.slot({ low: 0, high: LIMITS.repeats });
  const times = effect.times ? clamp(lowerExpression(lowering, effect.times, scope), left) : constant(LIMITS.repeats);
  const testing: Instruction[] = [];
  const goesOn = lowerGuardOfMove(lowering, testing, effect, scope);
  const round = [
    ...countWork(lowering, effect.node),
    store(left, minus(left, 1)),
    ...lowering.effects(effect.do, scope),
  ];
  return [
    store(left, times),
    block((_leave, restart) => when(less(0, left), [...testing, ...when(goesOn, [...round, restart])])),
  ];
}

/** An action has a routine, with slots for its arguments, for each sort of scope: so a landing can run one that is under way. */
function lowerRun(lowering: Lowering, { action, arguments: given }: EffectOf<'run'>, scope: EffectScope): Code {
  const name = `run ${keyOf(scope)} ${action}`;
  const slots = lowering.once(name, () => new Map(given.map(({ id }) => [id, lowering.memory.slot(ANY_NUMBER)])));
  return [
    ...given.map(({ id, value }) => store(slots.get(id)!, lowerExpression(lowering, value, scope))),
    lowering.call(name, () =>
      lowering.effects(lowering.definition.actions.get(action)!, { ...scope, arguments: slots }),
    ),
  ];
}
