export { listOf } from '../base/list.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** Nouns that take neither "a" nor a plural. */
const UNCOUNTED = new Set(
  (
    'ammo armor armour bread bronze cash cheese clay coal copper damage energy experience fish food fuel gold grain ' +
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

/** The text with a full stop, unless it has an ending of its own. */
export function stopped(text: string): string {
  return text === '' || /[.!?…。！？]["')”’]?$/.test(text) ? text : `${text}.`;
}

export function ordinal(number: number): string {
  const teen = Math.floor(number / 10) % 10 === 1;
  return ORDINALS[number - 1] ?? `${number}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

export function isUncounted(noun: string): boolean {
  return UNCOUNTED.has(noun.toLowerCase().split(' ').at(-1)!);
}

export function isPlural(noun: string): boolean {
  return /[^siu]s$/.test(noun);
}

/** Only what looks like an English noun is changed. */
export function plural(noun: string): string {
  if (isUncounted(noun) || isPlural(noun) || !/[a-z]{2}$/.test(noun)) return noun;
  if (noun.endsWith('die') && !/[a-z]die$/.test(noun)) return `${noun.slice(0, -1)}ce`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** "1 turn", "3 turns". */
export function counted(count: number, noun: string): string {
  if (Math.abs(count) !== 1) return `${count} ${plural(noun)}`;
  return `${count} ${isPlural(noun) ? singular(noun) : noun}`;
}

function singular(noun: string): string {
  if (noun.endsWith('lives')) return `${noun.slice(0, -3)}fe`;
  if (/(rr|er|nn|ub|ph|nd)ies$/.test(noun)) return `${noun.slice(0, -3)}y`;
  return noun.slice(0, /(ss|x|ch|sh)es$/.test(noun) ? -2 : -1);
}

/** "a key", "an apple", "an 8". */
export function withArticle(noun: string): string {
  return `${/^([aeio]|u(?!ni|s[eu])|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "a key", "2 keys", "1 wood". */
export function amountOf(count: number, noun: string): string {
  return count === 1 && !isUncounted(noun) && !isPlural(noun) ? withArticle(noun) : counted(count, noun);
}

/** So many of what an author has named. The label keeps its form: "3 coins", "a key", but "1 x coins" and "2 x key". */
export function tallyOf(count: number, label: string, one: 'a' | '1' = '1'): string {
  if (label === 'points') return counted(count, label);
  const isOne = Math.abs(count) === 1;
  if (!isUncounted(label) && isOne === isPlural(label)) return `${count} x ${label}`;
  return count === 1 && one === 'a' && !isUncounted(label) ? withArticle(label) : `${count} ${label}`;
}

/** What `points` are counted in: the score's own label where that can be counted, as "Coins" can. */
export function unitOf(score = 'Points'): string {
  const noun = lowered(score);
  return isPlural(noun) || isUncounted(noun) ? noun : 'points';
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
  return `${more ? 'more' : isUncounted(noun) ? 'less' : 'fewer'} ${plural(noun)}`;
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`;
}
