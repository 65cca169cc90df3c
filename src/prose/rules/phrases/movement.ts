import type { Expression } from '../../../model/expression.js';
import { nounOf } from '../../narration/setting.js';
import { isBuiltin } from '../patterns.js';
import { lossIn, numberIn } from '../simplify.js';
import type { Voice } from '../voice.js';
import { distanceInWords, placeInWords } from './numbers.js';

/** `justRolled`: the words before these told of the roll. */
export function moveInWords(steps: Expression, voice: Voice, justRolled = false): string {
  if (numberIn(steps) === 0) return `stay where ${voice.person} are`;
  const distance = (length: Expression): string =>
    justRolled && isBuiltin(length, 'roll') ? 'that many squares' : distanceInWords(length, voice);
  if (steps.kind === 'arithmetic' && steps.operator === '*') {
    const { left, right } = steps;
    const length = isBuiltin(right, 'heading') ? left : isBuiltin(left, 'heading') ? right : undefined;
    if (length && !lossIn(length)) return `move ${distance(length)}, in the direction you were going`;
  }
  const back = lossIn(steps);
  return back ? `move back ${distance(back)}` : `move forward ${distance(steps)}`;
}

export function gotoInWords(square: Expression, voice: Voice): string {
  const place = placeInWords(square, voice);
  if (isBuiltin(square, 'to') && voice.jump) return `${voice.jump === 'snake' ? 'slide down' : 'climb'} to ${place}`;
  if (isBuiltin(square, 'origin') || square.kind === 'previous' || numberIn(square) === 0) return `go back to ${place}`;
  const [landmark] = [...voice.placement.squares].find(([, at]) => at.length === 1 && at[0] === numberIn(square)) ?? [];
  return landmark === undefined
    ? `go to ${place}`
    : `go to the ${nounOf(voice.definition.squares.get(landmark)!)} on ${place}`;
}
