// Every text of a bundled game has an entry in every language, even where it is the same as in English.

import { expect, test } from 'vitest';
import { bundledGames } from '../../../src/node/game-files.js';
import others from '../../../src/words/others.js';
import { bundled } from '../../support/games.js';

const LABELS = ['name', 'label'];
const TEXTS = [...LABELS, 'description', 'instructions', 'text', 'ask', 'answer', 'explanation'];
const LISTS = ['alsoRight', 'decoys', 'order'];
const WORDLESS = ['file', 'translations', 'win'];
const PART = '{…}';

/** Each text in a definition, with the key that it stands under. */
function textsIn(value, key = '') {
  if (typeof value === 'string') return TEXTS.includes(key) || LISTS.includes(key) ? [{ key, text: value }] : [];
  if (typeof value !== 'object' || value === null || WORDLESS.includes(key)) return [];
  // An expression has no texts, though a built-in has a `name`.
  if ('variable' in value) return [];
  // Nobody sees the label of a hidden stat, or of a term without `show`: leaks.test.ts would find one that was told.
  if (value.hidden) return [];
  if ('is' in value && !value.show) return textsIn(value.text, 'text');
  if (value instanceof Map)
    return [...value.values()].flatMap((each) => textsIn(each, key === 'actionTexts' ? 'text' : ''));
  if (!Array.isArray(value)) return Object.entries(value).flatMap(([name, each]) => textsIn(each, name));
  if (!TEXTS.includes(key)) return value.flatMap((each) => textsIn(each, key));
  return [{ key, text: value.map((part) => (part.kind === 'text' ? part.text : PART)).join('') }];
}

function untranslatedIn(definition, { tag, labels }) {
  const entries = new Set(definition.translations.get(tag)?.map(({ from }) => from.texts.join(PART).trim()));
  const missing = textsIn(definition).filter(
    ({ key, text }) => /\p{L}/u.test(text) && !entries.has(text.trim()) && !(LABELS.includes(key) && text in labels),
  );
  return [...new Set(missing.map(({ text }) => text))];
}

test.each(bundledGames().map(({ name }) => name))('%s has each of its texts in every language', (name) => {
  const definition = bundled(name);
  const missing = others().flatMap((words) => untranslatedIn(definition, words).map((text) => `${words.tag}: ${text}`));
  expect(missing).toEqual([]);
});
