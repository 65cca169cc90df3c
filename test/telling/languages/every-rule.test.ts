// A rule is told if a game without it, or with another number in it, has another leaflet.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordedEffects } from '../../../src/file/model/formulas.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { rulesOf } from '../../../src/telling/prose/rules/rules-of.js';
import { catalogues } from '../../../src/words/languages.js';
import { bundled } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { runsOf, shareOf } from '../../support/share.js';

const [english, ...others] = catalogues();
const WITH_RULES = ['turn', 'squares', 'objects', 'decks', 'actions', 'on', 'rules', 'win', 'links'];
/** Where the sword and the shield are marked as used: any other mark than 0 makes the same game. */
const USED_FLAGS = /^on\.snake\.0\.options\.[01]\.do\.1\.assignments/;
const TEXTS = ['text', 'label', 'ask'];

/** Each copy of this part of a definition that has one effect fewer, or one other number, with the path to it. */
function* changesOf(part, path) {
  if (part === null || typeof part !== 'object') return;
  if (part.kind === 'literal' || part.kind === 'constant') {
    if (typeof part.value === 'number') yield [path, { kind: 'literal', value: part.value + 1 }];
    return;
  }
  for (const [key, inner] of part instanceof Map ? part : Object.entries(part)) {
    // What an author's text stands in for is not told otherwise.
    if (TEXTS.includes(key) || (part.hasText && key === 'body')) continue;
    if (Array.isArray(part) && inner?.node && inner.kind) yield [`${path}.${key}`, part.toSpliced(Number(key), 1)];
    for (const [at, changed] of changesOf(inner, `${path}.${key}`)) {
      if (part instanceof Map) yield [at, new Map(part).set(key, changed)];
      else yield [at, Object.assign(Array.isArray(part) ? [...part] : { ...part }, { [key]: changed })];
    }
  }
}

function variantsOf(definition) {
  const worded = new Set(wordedEffects(definition).map(({ node }) => node.split('.', 2).join('.')));
  const isTold = ([path]) => !path.startsWith('actions.') || worded.has(path.split('.', 2).join('.'));
  return WITH_RULES.flatMap((key) =>
    [...changesOf(definition[key], key)]
      .filter(isTold)
      .map(([path, changed]) => ({ path, game: { ...definition, [key]: changed } })),
  );
}

const leafletOf = (game, words, players) => JSON.stringify(rulesOf(game, { players }, words));

/** The variants whose leaflet is that of the game itself. */
function untold(variants, definition, words, players) {
  const original = leafletOf(definition, words, players);
  return variants.filter(({ game }) => leafletOf(game, words, players) === original);
}

test.each(shareOf(bundledGames().map(({ name }) => name)))('every language tells every rule of %s', (name) => {
  const definition = bundled(name);
  const variants = variantsOf(definition).filter(({ path }) => !(name.startsWith('treasure') && USED_FLAGS.test(path)));
  expect(variants.length).toBeGreaterThan(0);
  for (const words of [english, ...others])
    expect(
      untold(variants, definition, words).map(({ path }) => path),
      words.tag,
    ).toEqual([]);
});

// Such a game has branches that can never run, so English is the measure of what there is to tell.
test('every language tells all that English does of a game that was made at random', () => {
  const check = ({ definition, players }) => {
    const some = fc.sample(fc.constantFrom(...variantsOf(definition)), { seed: 5, numRuns: runsOf(12) });
    const silent = untold(some, definition, english, players);
    const told = some.filter((variant) => !silent.includes(variant));
    for (const words of others) {
      expect(
        untold(told, definition, words, players).map(({ path }) => path),
        words.tag,
      ).toEqual([]);
      expect(leafletOf(definition, words, players).replaceAll('the words of', '')).not.toMatch(
        /undefined|NaN|\[object|…|\b(the|your|you|if|and|of)\b/,
      );
    }
  };
  for (const sort of [{ wide: true }, { together: true }, { wide: true, moving: true }])
    fc.assert(fc.property(generatedGames(sort), check), { seed: 24, numRuns: runsOf(7), endOnFailure: true });
});
