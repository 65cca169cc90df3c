import { listOf } from '../base/list.js';
import { once } from '../base/once.js';
import type { Claim } from './grammar.js';

export { listOf };
export { stopped } from './grammar.js';

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** Nouns that take neither "a" nor a plural. */
const UNCOUNTED = new Set(
  (
    'ammo armor armour bread bronze cash cheese clay coal copper corn damage deer energy experience fish food fruit fuel gold grain ' +
    'health hay honey ice iron kudos loot luck magic mana milk money oil ore oxygen power rice salt sand sheep silver stamina ' +
    'strength time treasure water wheat wood wool'
  ).split(' '),
);

/** The things that games count. Any other label may be a name, or of another language, and so keeps its form. */
const COMMON = (
  'acorn answer apple arrow badge bag ball balloon banana bar barrel bead bean bell berry block bolt bomb bone ' +
  'bonus book bottle box brick button cake candle candy card carrot cat cherry chest chicken chip clue coconut ' +
  'coin cookie counter cow credit crown crystal cube cup diamond dog doll dollar doubloon dragon drop ducat egg ' +
  'emerald euro feather flag flower fly gem gift goal goat hat heart hen hop horse hotel house inn jewel key lamp ' +
  'lap lemon letter lettuce log map marble medal mushroom nugget nut orange pear pearl pebble penny pie piece pig ' +
  'plank point potion pound present prize pumpkin ring rock rope rose ruby scroll seed shell shield ship soldier ' +
  'spell stamp star step stick sticker stone sweet sword ticket tile token tool torch toy treat tree trophy turn ' +
  'vote wish worm'
).split(' ');
const IRREGULAR = new Map(
  (
    'child children,person people,man men,woman women,mouse mice,goose geese,tooth teeth,die dice,' +
    'life lives,knife knives,leaf leaves,loaf loaves,wolf wolves,potato potatoes,tomato tomatoes,hero heroes'
  )
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);
const plurals = once(() => new Map([...COMMON.map((noun) => [noun, plural(noun)] as const), ...IRREGULAR]));
const singulars = once(() => new Map([...plurals()].map(([one, several]) => [several, one])));

export function capitalised(text: string): string {
  const [first = ''] = text;
  return first.toUpperCase() + text.slice(first.length);
}

/** An id as words: "Buy rows" for `buyRows` or `buy_rows`. */
export function inWords(id: string): string {
  const spaced = id.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('_', ' ');
  return capitalised(spaced.trim() || id);
}

/** A label as it stands inside a sentence. A lone letter, or one with further capitals, is a name, and keeps them. */
export function lowered(label: string): string {
  const rest = label.slice(1);
  return rest !== '' && rest === rest.toLowerCase() ? label.toLowerCase() : label;
}

/** Of a thing that may have a name. A capital that the author wrote stays, unless the word is plainly a common noun. */
export function nounFor(label: string, isWritten: boolean): string {
  const isCommon = label.includes(' ') || isCountable(label) || plurals().has(label.toLowerCase());
  return isWritten && !isCommon ? label : lowered(label);
}

/** "the key", but "Rex". */
export function definite(noun: string): string {
  return /^\p{Lu}/u.test(noun) ? noun : `the ${noun}`;
}

export function numeral(number: number): string {
  return NUMERALS[number - 1] ?? `${number}`;
}

export function ordinal(number: number): string {
  const teen = Math.floor(number / 10) % 10 === 1;
  return ORDINALS[number - 1] ?? `${number}${(teen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th'}`;
}

/** Around the word that takes the number: "turns" in "turns in jail", "answers" in "right answers". */
function headOf(noun: string): [before: string, head: string, after: string] {
  const end = / (?:in|of|on|to|for|left|won|used|taken|done)\b/.exec(noun)?.index ?? noun.length;
  const start = noun.lastIndexOf(' ', end - 1) + 1;
  return [noun.slice(0, start), noun.slice(start, end), noun.slice(end)];
}

export function isUncounted(noun: string): boolean {
  return UNCOUNTED.has(headOf(noun)[1].toLowerCase());
}

export function isPlural(noun: string): boolean {
  const head = headOf(noun)[1].toLowerCase();
  return singulars().has(head) || (/[^siu]s$/.test(head) && !plurals().has(head) && !UNCOUNTED.has(head));
}

/** Whether one can have "3" of it, as of coins or wood but not of a score. */
export function isCountable(noun: string): boolean {
  return isPlural(noun) || isUncounted(noun);
}

export function plural(noun: string): string {
  const [before, head, after] = headOf(noun);
  const regular = /[^aeiou]y$/.test(head)
    ? `${head.slice(0, -1)}ies`
    : head + (/(s|x|z|ch|sh)$/.test(head) ? 'es' : 's');
  return before + (IRREGULAR.get(head) ?? regular) + after;
}

/** In the singular if it is plural, and the other way round; undefined for a word that is not known. */
function otherForm(label: string): string | undefined {
  const [before, head, after] = headOf(label);
  const other = singulars().get(head) ?? plurals().get(head);
  return other && before + other + after;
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

/** So many of what an author has named: "1 coin", "a key", "2 keys", but "2 × Rex" and "1 of the soles". */
export function tallyOf(count: number, label: string, one: 'a' | '1' = '1'): string {
  if (isUncounted(label)) return `${count} ${label}`;
  const isOne = Math.abs(count) === 1;
  const noun = isOne === isPlural(label) ? otherForm(label) : label;
  if (noun === undefined) return isOne ? `${count} of the ${label}` : `${count} × ${label}`;
  return count === 1 && one === 'a' ? withArticle(noun) : `${count} ${noun}`;
}

/** "3 coins", "5 gold"; money is counted in bare numbers. */
export function sumOf(count: number, noun: string): string {
  return isMoney(noun) ? `${count}` : tallyOf(count, noun);
}

export function isMoney(noun: string): boolean {
  return noun === 'money' || noun === 'cash';
}

/** "1 Magic Beans": that label keeps its form, so a sentence is better built another way. */
export function grates(count: number | undefined, label: string): boolean {
  return (count === 1 || count === -1) && isPlural(label) && otherForm(label) === undefined;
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
