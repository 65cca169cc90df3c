import type { Expression } from '../../../model/expression.js';
import { isMovers, variableIn } from '../patterns.js';
import { personOf, statOf, type Voice } from '../voice.js';
import type { Frequency, Purpose, Recollection } from './memory.js';

/** The purpose of the hidden stat that this expression is, if it is one and that is understood. */
export function purposeBehind(expression: Expression, voice: Voice): Purpose | undefined {
  const stat = statOf(variableIn(expression), voice.definition);
  return stat && voice.memory.get(stat.id);
}

function isShared(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'shared';
}

/** Whose deeds a hidden stat follows. */
export function doerOf(expression: Expression, voice: Voice): string {
  return isShared(expression) ? 'the players' : personOf(isMovers(expression), voice);
}

function timesInWords(times: number): string {
  return times === 1 ? 'once' : times === 2 ? 'twice' : `${times} times`;
}

/** "have completed a lap at least twice". */
export function frequencyInWords({ deed, before }: Recollection, { operator, times }: Frequency): string {
  const when = before ? ' before' : '';
  if (times === 1 && operator === '<') return before ? `have not ${deed} before` : `have not yet ${deed}`;
  if (times === 1 && operator === '>=') return `have ${deed}${when}`;
  if (operator === '<') return `have ${deed} fewer than ${times} times${when}`;
  const how = operator === '>=' ? 'at least' : 'exactly';
  return `have ${operator === '!=' ? 'not ' : ''}${deed} ${how} ${timesInWords(times)}${when}`;
}

/** "once in a game", if this condition is the test of a limit. */
export function limitIn(condition: Expression, voice: Voice): string | undefined {
  if (condition.kind !== 'compare') return undefined;
  const purpose = purposeBehind(condition.left, voice);
  if (purpose?.kind !== 'limit') return undefined;
  const times = `${purpose.times > 1 ? 'up to ' : ''}${timesInWords(purpose.times)} in a game`;
  return isShared(condition.left) ? `${times}, among all the players` : times;
}
