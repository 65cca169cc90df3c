import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bundledGames } from '../../src/node/game-files.js';
import { schema as builtIn } from '../../src/format/schema/game-validator.generated.js';

const schema = JSON.parse(readFileSync('schemas/game.schema.json', 'utf8'));
const ajv = new Ajv({ allErrors: true, allowUnionTypes: true });
const validate = ajv.compile(schema);

/** Every key that an author can write, by its path, with its schema. */
function keysOf(shape, path) {
  const inner = { ...shape.properties, ...(shape.additionalProperties && { '*': shape.additionalProperties }) };
  return Object.entries(inner).flatMap(([key, value]) => [
    [`${path}.${key}`, value],
    ...keysOf(value, `${path}.${key}`),
  ]);
}
const keys = [...keysOf(schema, 'game'), ...keysOf(schema.definitions.effects, 'effects')];

test('the loader validates with the published schema', () => expect(builtIn).toEqual(schema));

test('every key has a description, and examples that pass', () => {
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
  validate({ name: 'x', turn: [{ if: 'true', then: { choose: { a: { do: [{ mvoe: 1 }] } } } }] });
  expect(validate.errors).toMatchObject([{ instancePath: '/turn/0/then/choose/a/do/0' }]);
});
