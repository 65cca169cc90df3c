// A move as a player thinks of it: from here to there. With many pieces every face asks for it so, and not from a list.

import type { Definition } from '../file/model/definition.js';
import type { Journey } from '../file/model/event.js';
import { featuresOf } from '../file/model/features.js';
import type { Way } from '../file/model/question.js';
import type { Words } from '../words/catalogue.js';
import { movingWords } from '../words/moving.js';
import type { Forgone, Scene } from './scene.js';
import type { ShownQuestion } from './view.js';

/** The longest list of moves that is still taken in at a glance. */
const MOST_LISTED = 8;

/** It goes by the game and not by the position, so that a tap or a number always means the same. */
export function movesFromTo(definition: Definition): boolean {
  const { count } = definition.pieces;
  return count > MOST_LISTED || (2 * count > MOST_LISTED && featuresOf(definition).keeps);
}

/** By place among the options; undefined for any that is no way. */
export function waysOf(question: ShownQuestion): readonly (Way | undefined)[] {
  return question.kind === 'choice' && question.about === 'way' ? question.options.map(({ way }) => way) : [];
}

export function placesWhere(ways: readonly (Way | undefined)[], holds: (way: Way) => boolean): number[] {
  return ways.flatMap((way, place) => (way && holds(way) ? place : []));
}

/** A move with nothing but its ends, as the options word it. */
export function moveText({ from, to, home = false }: Journey, { questions }: Words): string {
  return questions.way({ from, to, home, branches: [], taken: [] });
}

export function startText(from: number, words: Words): string {
  return moveText({ from, to: from }, words).split('→')[0]!.trim();
}

export function whyNot(way: Forgone, words: Words): string {
  return movingWords(words).loses[way.loses]({ move: moveText(way, words) });
}

/** "To use: 6. Used: 3." */
export function keptText({ kept }: Scene, words: Words): string {
  const say = movingWords(words);
  return [false, true]
    .flatMap((isSpent) => {
      const amounts = kept.filter((each) => each.isSpent === isSpent).map(({ amount }) => String(amount));
      return amounts.length > 0 ? say[isSpent ? 'used' : 'toUse']({ throws: words.marks.series(amounts) }) : [];
    })
    .join(' ');
}

/** The seat whose pieces move when this one decides. */
export function movedBy(seat: number, { helper, mover }: Scene): number {
  return seat === helper ? mover : seat;
}
