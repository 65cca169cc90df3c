// What a key means to an open question.

import type { Setting } from '../telling/prose/narration/setting.js';
import { letterOf, readDice, type Asking } from '../table/asking.js';

const LETTERS = 'abcdefghijklmnopqstvwxyz';
/** Keys that follow each other within so many milliseconds are one piece of typing. */
const IN_ONE_GO = 1500;

/** Digits, and then the letters that are not those of undo and the rules. */
export function keyOf(place: number): string {
  return place < 9 ? String(place + 1) : (LETTERS[place - 9]?.toUpperCase() ?? '');
}

/** The keys that take the offer in this place, in lower case. The first is shown. */
export function keysOf(asking: Asking, place: number): string[] {
  const { form, offers, question } = asking;
  // A digit would be taken for the number itself, for a square, or for a card's value.
  if (asking.isFromTo || (question.kind === 'choice' && question.about === 'number')) return [];
  if (question.kind === 'choice' && question.deck !== undefined) return [...(LETTERS[place] ?? '')];
  if (form === 'answers') {
    // Among numbers, a pupil who types 4 means the answer 4, not the fourth.
    const hasNumbers = offers.some(({ label }) => /\d/.test(label));
    return [letterOf(place).toLowerCase(), ...(hasNumbers ? [] : [String(place + 1)])];
  }
  if (form === 'realDice') return hasFaceKeys(asking) ? [offers[place]!.id] : [];
  return isGo(asking) ? [] : [keyOf(place).toLowerCase(), ...(offers.length < 10 ? LETTERS[place]! : [])];
}

/** Whether it has one offer, which Enter takes. */
export function isGo({ form }: Asking): boolean {
  return form === 'die' || form === 'card' || form === 'reveal' || form === 'tally';
}

/** Whether it asks for a real die, each of whose faces is one digit. */
export function hasFaceKeys({ form, offers }: Asking): boolean {
  return form === 'realDice' && offers.every(({ id }) => id.length === 1);
}

/** A key that has answered, and when. */
export interface Typed {
  readonly key: string;
  readonly timeStamp: number;
}

/** Whether this key goes on with that typing. An Enter or a space then only ends it, as it would at the console. */
export function follows(event: Typed, last: Typed | undefined): last is Typed {
  return last !== undefined && event.timeStamp - last.timeStamp < IN_ONE_GO;
}

/**
 * A digit that is typed for a real die. `before` is the digit of the first die, if nothing has come between the two:
 * together they may be a total, such as 12, and then the first was no die either.
 */
export function readFace(
  digit: string,
  before: string | undefined,
  asking: Asking,
  { definition, words }: Setting,
): ReturnType<typeof readDice> & { readonly isTotal?: boolean } {
  const { question, offers } = asking;
  const highest = Math.max(...offers.map(({ id }) => Number(id)));
  const isSecond = question.form === 'realDice' && question.number === 2;
  if (
    isSecond &&
    before &&
    before !== '0' &&
    Number(before + digit) <= highest * question.count + Math.max(0, definition.dice.modifier)
  ) {
    return { ...readDice(before + digit, asking, words), isTotal: true };
  }
  return readDice(digit, asking, words);
}
