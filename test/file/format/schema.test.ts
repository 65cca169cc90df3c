import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bundledGames } from '../../../src/node/game-files.js';
import { checked, codesOf } from './checking.js';
import { ROUTES, STREETS } from './samples.js';
import { slowTest } from '../../support/share.js';

const schema = JSON.parse(readFileSync('schemas/game.schema.json', 'utf8'));
const ajv = new Ajv({ allErrors: true, strict: true });
const validate = ajv.compile(schema);

/** Every key that an author can write, by its path, with its schema. */
function keysOf(shape, path) {
  if (shape.anyOf) return shape.anyOf.flatMap((each) => keysOf(each, path));
  const inner = { ...shape.properties, ...(shape.additionalProperties && { '*': shape.additionalProperties }) };
  return Object.entries(inner).flatMap(([key, value]) => [
    [`${path}.${key}`, value],
    ...keysOf(value, `${path}.${key}`),
  ]);
}
const keys = [...keysOf(schema, 'game'), ...keysOf(schema.definitions.effects, 'effects')];

test.each([
  ['players: 3', true],
  ['players: 2..4', true],
  ['players: 17', false],
  ['players: two', false],
  ['dice: [1, 2]', true],
  ['dice: []', false],
  ['dice: 6', false],
  ['stats: { gold: { start: 2 } }', true],
  ['stats: { gold: { begin: 2 } }', false],
  ['rules: { again: [1, 6], overshoot: bounce }', true],
  ['rules: { overshoot: back }', false],
  ['turn: [roll, { if: roll > 1, then: [{ move: roll }] }]', true],
  ['turn: [roll, { if: roll > 1, then: [{ mvoe: roll }] }]', false],
  ['turn: [rol]', false],
])('an editor and the loader agree that %j is %s', (line, isValid) => {
  const text = `name: x\nboard: { length: 9 }\n${line}`;
  expect(validate(parse(text))).toBe(isValid);
  expect(checked(text).definition !== undefined).toBe(isValid);
});

slowTest('every key has a description, and examples that pass', () => {
  const lacking = keys.filter(([, shape]) => {
    const passes = ajv.compile({ ...shape, definitions: schema.definitions });
    return !shape.description || !shape.examples?.length || !shape.examples.every((example) => passes(example));
  });
  expect(lacking.map(([path]) => path)).toEqual([]);
});

test('the reference names every key', () => {
  const reference = readFileSync('docs/format.md', 'utf8');
  const names = keys.map(([path]) => path.split('.').at(-1)).filter((name) => name !== '*');
  expect(names.filter((name) => !new RegExp(`\`[^\`\n]*\\b${name}\\b[^\`\n]*\``).test(reference))).toEqual([]);
});

test.each(bundledGames())('$name passes as it is written', ({ path }) => {
  expect(validate(parse(readFileSync(path, 'utf8')))).toBe(true);
});

test.each([ROUTES, STREETS])('an editor accepts every key for pieces and values', (text) => {
  expect(validate(parse(text, { stringKeys: true }))).toBe(true);
});

test('a file that extends another may be partial and delete keys; any other needs a name', () => {
  const partial = {
    board: { path: 'spiral' },
    snakes: { 16: null },
    turn: null,
    decks: { luck: { reshuffle: 'always' } },
  };
  expect(validate({ extends: 'classic', ...partial })).toBe(true);
  expect(validate(partial)).toBe(false);
});

test('one slip deep in effects is one error', () => {
  const { diagnostics } = checked('name: x\nturn: [{ if: true, then: { choose: { a: { do: [{ mvoe: 1 }] } } } }]');
  expect(codesOf(diagnostics)).toEqual(['unknown-key']);
  expect(diagnostics[0].path).toBe('turn.0.then.choose.a.do.0.mvoe');
});
