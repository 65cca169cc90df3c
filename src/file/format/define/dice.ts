import type { Dice } from '../../model/effect.js';
import { MAX_VALUE } from '../../model/expression.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { quoted } from '../../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { numbersIn, readRange, sizeOf, type Range } from './range.js';

export const D6: Dice = { count: 1, faces: [1, 2, 3, 4, 5, 6], modifier: 0 };

/** Reads the dice of one game. Equal dice share their faces, since a few characters can stand for a thousand. */
export class DiceReader {
  readonly #faces = new Map<string, readonly number[]>();
  #total = 0;

  /** After a mistake, a plain die stands in. */
  read(written: NonNullable<GameFile['dice']>, place: Place): Dice {
    if (Array.isArray(written)) return { count: 1, faces: written, modifier: 0 };
    if (typeof written !== 'string') return weightedDie(written, place);
    const [, times, sides, extra] = /^(\d*)d(\d+)(.*)$/.exec(written) ?? [];
    const range = sides === undefined ? readRange(written, place) : { min: 1, max: Number(sides), step: 1 };
    if (!range) return D6;
    const count = times ? Number(times) : 1;
    const modifier = Number(extra?.replaceAll(' ', '')) || 0;
    if (count === 0 || sizeOf(range) === 0) {
      place.complain('bad-value', 'a roll needs at least one die with at least one face', 'Write dice like d6 or 2d6.');
    } else if (count > LIMITS.dice) {
      place.complain('limit', `this passes the limit of ${LIMITS.dice} dice`, 'Roll fewer at once.');
    } else if (sizeOf(range) > LIMITS.faces) {
      place.complain('limit', `this die passes the limit of ${withCommas(LIMITS.faces)} faces`, 'Use a smaller die.');
    } else if (Math.abs(modifier) > MAX_VALUE) {
      place.complain('limit', `this modifier passes the limit of ${withCommas(MAX_VALUE)}`, 'Write a smaller one.');
    } else return { count, faces: this.#facesOf(range, place), modifier };
    return D6;
  }

  #facesOf(range: Range, place: Place): readonly number[] {
    const key = `${range.min}..${range.max}`;
    if (!this.#faces.has(key)) {
      this.#total += sizeOf(range);
      if (this.#total > LIMITS.allFaces) {
        const message = `the game's different dice pass the limit of ${withCommas(LIMITS.allFaces)} faces in all`;
        place.refuse('limit', message, 'Use the same die with different modifiers, as in d100+5.');
      }
      this.#faces.set(key, numbersIn(range));
    }
    return this.#faces.get(key)!;
  }
}

function weightedDie(written: Readonly<Record<string, number>>, place: Place): Dice {
  const sides = Object.entries(written).flatMap(([key, weight]) => {
    if (/^(0|-?[1-9]\d*)$/.test(key) && Math.abs(Number(key)) <= MAX_VALUE) return [{ face: Number(key), weight }];
    const cure = 'Write each face, a colon and how often it comes, as in { 1: 4, 2: 6 }.';
    place.at(key).complain('bad-value', `${quoted(key)} cannot be the face of a die`, cure, 'key');
    return [];
  });
  if (place.keys.length === 0)
    place.complain('bad-value', 'this die has no faces', 'Give each face a weight, as in { 1: 4, 2: 6 }.');
  if (sides.length === 0) return D6;
  sides.sort((a, b) => a.face - b.face);
  const weights = sides.map(({ weight }) => weight);
  checkTotal(weights, 'the weights of this die', place);
  return { count: 1, faces: sides.map(({ face }) => face), weights, modifier: 0 };
}

/** Holds the weights of one draw to their limit. */
export function checkTotal(counts: readonly number[], what: string, place: Place): void {
  if (counts.reduce((sum, count) => sum + count, 0) <= LIMITS.cards) return;
  const cure = 'Divide the numbers by the same amount: the odds stay as they are.';
  place.complain('limit', `${what} pass the limit of ${withCommas(LIMITS.cards)} in all`, cure, 'key');
}
