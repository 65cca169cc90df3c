// A file's own texts in the language of a table. A game is always played in the file's words, so that its events, its
// JSON and its record are the same in every language; they are translated when they are shown.

import type { Words } from '../../words/catalogue.js';
import type { Definition, Pattern, Translation } from './definition.js';
import type { Template } from './expression.js';

const LISTS_OF_TEXTS = ['alsoRight', 'decoys', 'order'];
const WORDED = new Set([
  'name',
  'description',
  'instructions',
  'label',
  'text',
  'ask',
  'answer',
  'explanation',
  ...LISTS_OF_TEXTS,
]);
const WITH_TEXTS = [
  ...(['name', 'description', 'instructions', 'links', 'stats', 'shared', 'squareStats', 'details'] as const),
  ...(['squares', 'objects', 'decks', 'actions', 'actionTexts', 'terms', 'turn', 'on', 'theme'] as const),
];

const made = new WeakMap<Definition, Map<Words, Definition>>();
const originals = new WeakMap<Definition, Definition>();

/** In the file's own words. */
export function untranslated(definition: Definition): Definition {
  return originals.get(definition) ?? definition;
}

/** The definition to show, never to play. Its `file` is the original's. */
export function translated(given: Definition, words: Words): Definition {
  const definition = untranslated(given);
  if (words.tag === 'en' && !definition.translations.has('en')) return definition;
  const known = made.get(definition) ?? new Map<Words, Definition>();
  made.set(definition, known);
  if (!known.has(words)) {
    const walk = walkerFor(definition, words);
    const worded = Object.fromEntries(WITH_TEXTS.map((key) => [key, walk(definition[key], key)]));
    known.set(words, { ...definition, ...worded });
    originals.set(known.get(words)!, definition);
  }
  return known.get(words)!;
}

/** A sheet keeps its no-break spaces, where the game file that translates it does not. */
const plainlySpaced = (text: string): string => text.replace(/[\u00a0\u202f]/g, ' ');
const keyOf = (text: string): string => plainlySpaced(text.trim());

/** French sets some marks off by a space, at which no line may break. */
function spaced(text: string, { tag }: Pick<Words, 'tag'>): string {
  return tag === 'fr' ? text.replace(/ (?=[?!:;»](?![\p{L}\d]))|(?<=«) /gu, '\u00a0') : text;
}

function walkerFor({ translations }: Definition, words: Words): (value: unknown, key?: string) => unknown {
  const byTexts = new Map(translations.get(words.tag)?.map((each) => [keyOf(each.from.texts.join('\0')), each]));
  const usual = new Map<string, string>(Object.entries(words.labels));
  const text = (original: string, key: string): string => {
    const isLabel = key === 'label' || key === 'name';
    const shown = byTexts.get(keyOf(original))?.to.texts[0] ?? (isLabel ? usual.get(original) : undefined) ?? original;
    return key === 'instructions' ? shown : spaced(shown, words);
  };
  const template = (original: Template): Template => {
    const key = original.map((part) => (part.kind === 'text' ? part.text : '\0')).join('');
    const [found, parts] = [byTexts.get(keyOf(key)), original.filter(({ kind }) => kind !== 'text')];
    const shown = found ? filled<Template[number]>(found, parts, (each) => ({ kind: 'text', text: each })) : original;
    return shown.map((part) => (part.kind === 'text' ? { ...part, text: spaced(part.text, words) } : part));
  };
  const walk = (value: unknown, key = ''): unknown => {
    if (typeof value === 'string') return WORDED.has(key) ? text(value, key) : value;
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Map)
      return new Map([...value].map(([id, each]) => [id, walk(each, key === 'actionTexts' ? 'text' : '')]));
    if (Array.isArray(value)) {
      return WORDED.has(key) && !LISTS_OF_TEXTS.includes(key)
        ? template(value as Template)
        : value.map((each) => walk(each, key));
    }
    // An expression has no texts, though a built-in has a `name`. A picture stays the same object.
    if ('variable' in value || key === 'image' || key === 'background') return value;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, walk(each, name)]));
  };
  return walk;
}

/** One of the file's texts as a game gives it, with its `{…}` parts filled in. */
export function translatedText(text: string, { translations }: Definition, words: Pick<Words, 'tag'>): string {
  const all = translations.get(words.tag) ?? [];
  const valuesFor = ({ from }: Translation): string[] | undefined =>
    valuesIn(keyOf(text), { ...from, texts: from.texts.map(plainlySpaced) });
  // The longest fits best: "Pay {n}" would take "Pay 3 each" too.
  const length = ({ from }: Translation): number => from.texts.join('').length;
  const fitting = all.filter(valuesFor).sort((a, b) => length(b) - length(a))[0];
  return spaced(fitting ? filled(fitting, valuesFor(fitting)!, String).join('') : text, words);
}

function filled<Part>({ from, to }: Translation, values: readonly Part[], partOf: (text: string) => Part): Part[] {
  return to.texts.flatMap((text, index) => [
    ...(text === '' ? [] : [partOf(text)]),
    ...(index < to.parts.length ? [values[from.parts.indexOf(to.parts[index]!)]!] : []),
  ]);
}

/** What stands in the place of each part, if the text has this pattern. */
function valuesIn(text: string, { texts }: Pattern): string[] | undefined {
  const [first = '', ...rest] = texts;
  if (rest.length === 0) return text === first ? [] : undefined;
  if (!text.startsWith(first) || !text.endsWith(rest.at(-1)!)) return undefined;
  const values: string[] = [];
  let at = first.length;
  for (const [index, next] of rest.entries()) {
    const end = index === rest.length - 1 ? text.length - next.length : text.indexOf(next, at + 1);
    if (end <= at) return undefined;
    values.push(text.slice(at, end));
    at = end + next.length;
  }
  return values;
}
