import { listOf } from '../base/list.js';
import type { Claim } from './grammar.js';

export { listOf };
export { stopped } from './grammar.js';

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** Nouns that take neither "a" nor a plural. */
const UNCOUNTED = new Set(
  (
    'ammo armor armour bread bronze cash cheese clay coal copper damage energy experience fish food fruit fuel gold grain ' +
    'health honey ice iron loot luck magic mana milk money oil ore oxygen power rice salt sand sheep silver stamina ' +
    'strength time treasure water wheat wood wool'
  ).split(' '),
);

export function capitalised(text: string): string {
  const [first = ''] = text;
  return first.toUpperCase() + text.slice(first.length);
}

/** An id as words: "Buy rows" for `buyRows` or `buy_rows`. */
export function inWords(id: string): string {
  const spaced = id.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('_', ' ');
  return capitalised(spaced.trim() || id);
}

/** A label as it stands inside a sentence. One with further capitals is a name, and keeps them. */
export function lowered(label: string): string {
  const rest = label.slice(1);
  return rest === rest.toLowerCase() ? label.toLowerCase() : label;
}

export function numeral(number: number): string {
  return NUMERALS[number - 1] ?? `${number}`;
}

export function ordinal(number: number): string {
  const teen = Math.floor(number / 10) % 10 === 1;
  return ORDINALS[number - 1] ?? `${number}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

export function isUncounted(noun: string): boolean {
  return UNCOUNTED.has(noun.toLowerCase().split(' ').at(-1)!);
}

/** "Turns in jail" is as plural as "turns". */
export function isPlural(noun: string): boolean {
  return /([^siu]s|\b(children|people|men|women|mice|geese|teeth))$/.test(noun.split(/ (?:in|of|on|to) /)[0]!);
}

/** Whether one can have "3" of it, as of coins or wood but not of a score. */
export function isCountable(noun: string): boolean {
  return isPlural(noun) || isUncounted(noun);
}

/** Of one of our own nouns. */
export function plural(noun: string): string {
  if (noun.endsWith('die') && !/[a-z]die$/.test(noun)) return `${noun.slice(0, -1)}ce`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** "1 turn", "3 turns". For our own nouns: an author's go through `tallyOf`. */
export function counted(count: number, noun: string): string {
  return `${count} ${Math.abs(count) === 1 ? noun : plural(noun)}`;
}

/** "a key", "an apple", "an 8". */
export function withArticle(noun: string): string {
  return `${/^([aeio]|u(?!ni|s[eu])|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "a turn", "2 turns". */
export function amountOf(count: number, noun: string): string {
  return count === 1 ? withArticle(noun) : counted(count, noun);
}

/** So many of what an author has named. The label keeps its form: "3 coins", "a key", but "1 x coins" and "2 x key". */
export function tallyOf(count: number, label: string, one: 'a' | '1' = '1'): string {
  if (label === 'points') return counted(count, 'point');
  const isOne = Math.abs(count) === 1;
  if (!isUncounted(label) && isOne === isPlural(label)) return `${count} x ${label}`;
  return count === 1 && one === 'a' && !isUncounted(label) ? withArticle(label) : `${count} ${label}`;
}

/** "3 coins", "5 gold"; money is counted in bare numbers. */
export function sumOf(count: number, noun: string): string {
  return isMoney(noun) ? `${count}` : tallyOf(count, noun);
}

export function isMoney(noun: string): boolean {
  return noun === 'money' || noun === 'cash';
}

/** "1 coins": a label keeps its form, so a sentence is better built another way. */
export function grates(count: number | undefined, label: string): boolean {
  return (count === 1 || count === -1) && isPlural(label) && label !== 'points';
}

/** What `points` are counted in: the score's own label where that can be counted, as "Coins" can. */
export function unitOf(score = 'Points'): string {
  const noun = lowered(score);
  return isCountable(noun) ? noun : 'points';
}

export function pointsOf(count: number, score: string | undefined): string {
  return tallyOf(count, unitOf(score));
}

/** "the most coins", "the least wood", "the highest score". */
export function extremeOf(order: 'highest' | 'lowest', noun: string): string {
  if (isPlural(noun)) return `the ${order === 'highest' ? 'most' : 'fewest'} ${noun}`;
  if (isUncounted(noun)) return `the ${order === 'highest' ? 'most' : 'least'} ${noun}`;
  return `the ${order} ${noun}`;
}

/** "more coins", "fewer coins", "less wood". */
export function comparativeOf(more: boolean, noun: string): string {
  if (!isCountable(noun)) return `a ${more ? 'higher' : 'lower'} ${noun} count`;
  return `${more ? 'more' : isUncounted(noun) ? 'less' : 'fewer'} ${noun}`;
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`;
}

export function eitherOf(items: readonly string[]): string {
  return listOf(items, 'or');
}

export const who = (they: boolean): string => (they ? 'they' : 'you');
export const whom = (they: boolean): string => (they ? 'them' : 'you');
export const whose = (they: boolean): string => (they ? 'their' : 'your');

export function timesOf(count: number): string {
  return count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`;
}

/** A claim whose verb agrees with its subject. */
export function claim(subject: string, verb: string, rest: string, not = false): Claim {
  const [one, several] =
    verb === 'be'
      ? ['is', 'are'].map((form) => (not ? `${form} not` : form))
      : not
        ? [`does not ${verb}`, `do not ${verb}`]
        : [verb === 'have' ? 'has' : `${verb}s`, verb];
  const isSeveral = subject === 'you' || subject === 'they';
  return { subject, predicate: `${isSeveral ? several : one} ${rest}`, plural: `${several} ${rest}` };
}
