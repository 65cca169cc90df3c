import type { Effect, Effects } from '../model/effect.js';
import { callDraw, callRoll } from './chance.js';
import { lowerChoose } from './choices.js';
import { store, tell, when } from '../ir/code.js';
import { lowerExpression, lowerTemplate } from './expressions.js';
import { lowerAssignments, lowerBagEffect, lowerRelease, lowerSkip } from './holdings.js';
import type { Code } from '../ir/instruction.js';
import { lowerRemove } from './landing.js';
import type { Lowering, Scope } from './lowering.js';
import { lowerGoto, lowerMove } from './movement.js';
import { seatNumber } from './seats.js';
import { lowerOpponent, lowerOthers } from './visits.js';

export function lowerEffect(lowering: Lowering, effect: Effect, scope: Scope): Code {
  const { definition, memory } = lowering;
  const lower = (effects: Effects): Code => lowering.effects(effects, scope);
  switch (effect.kind) {
    default:
      throw new Error('UNBUILT');
    case 'roll':
      return [callRoll(lowering, effect.dice)];
    case 'move':
      return lowerMove(lowering, effect, scope);
    case 'goto':
      return lowerGoto(lowering, effect, scope);
    case 'set':
    case 'add':
      return lowerAssignments(lowering, effect, scope);
    case 'gain':
    case 'spend':
      return lowerBagEffect(lowering, effect, scope);
    case 'skip':
      return lowerSkip(lowering, effect, scope);
    case 'release':
      return lowerRelease(lowering, scope);
    case 'again':
      return [store(memory.again, Number(effect.granted))];
    case 'draw':
      return [callDraw(lowering, definition.decks.get(effect.deck)!, scope)];
    case 'choose':
      return lowerChoose(lowering, effect, scope);
    case 'if':
      return when(lowerExpression(lowering, effect.condition, scope), lower(effect.then), lower(effect.else));
    case 'others':
      return lowerOthers(lowering, effect);
    case 'opponent':
      return lowerOpponent(lowering, effect);
    case 'remove':
      return lowerRemove(lowering, effect.jump);
    case 'run':
      return [
        lowering.call(`run ${scope.place} ${effect.action}`, () => lower(definition.actions.get(effect.action)!)),
      ];
    case 'say': {
      const text = lowerTemplate(lowering, effect.text, scope);
      return [tell((read) => ({ type: 'said', seat: seatNumber(read, scope.actor), text: text(read) }))];
    }
  }
}
