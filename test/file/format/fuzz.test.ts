import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { review } from '../../../src/analysis/check/review.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { describeDiagnostic } from '../../../src/file/format/diagnostics/diagnostic.js';
import { defineGame } from '../../../src/file/format/load.js';
import { printable } from '../../../src/base/printable.js';
import { bundled } from '../../support/games.js';
import { checked, HEAD } from './checking.js';
import { ROUTES, STREETS } from './samples.js';
import { runsOf } from '../../support/share.js';

// FUZZ_SEED and FUZZ_SCALE make a longer or another run of the same tests.
const runs = (count, oneIn) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: runsOf(count, oneIn) * Number(process.env.FUZZ_SCALE ?? 1),
});
const SAMPLES = [ROUTES, STREETS];
const texts = [...bundledGames().map(({ path }) => readFileSync(path, 'utf8').replace(/^#.*\n/gm, '')), ...SAMPLES];

/** Any input gives a game that survives being saved, or errors that are placed and safe to print. */
function expectGameOrErrors(content, set) {
  const result = checked(content, { set });
  const diagnostics = review(result);
  expect(result.definition === undefined).toBe(result.diagnostics.some(({ severity }) => severity === 'error'));
  if (result.definition)
    expect(defineGame(JSON.parse(JSON.stringify(result.definition.file)))).toEqual(result.definition);
  for (const diagnostic of diagnostics) {
    expect(Math.min(diagnostic.line, diagnostic.column)).toBeGreaterThan(0);
    const shown = describeDiagnostic(diagnostic).split('\n');
    expect(shown).toEqual(shown.map(printable));
    expect(shown).toHaveLength(4);
    expect(`${diagnostic.message} ${diagnostic.cure}`).not.toMatch(/undefined|NaN|\[object/);
  }
}

const SCRAPS = [
  ...'{}[]:,#&*!|>\'"%@`-?~.\\\n\t ',
  ...[
    ': ',
    '- ',
    '\n  ',
    '---\n',
    '...\n',
    '&a ',
    '*a',
    '<<: ',
    '? ',
    '!!set ',
    '%TAG ',
    'null',
    '..',
    '0',
    '-0',
    '1e99',
    '.inf',
  ],
  ...['\x1b[2J', '\x9b', '\u202e', '\x1f', '\x02', '\ud800', '__proto__', 'do: ', 'if: ', 'mover.', '🐸'],
];
const scrap = fc.constantFrom(...SCRAPS);

test('bundled games with slips of the keyboard', () => {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(6), fc.oneof(scrap, fc.constant('')));
  const mangle = (text, [place, cut, added]) =>
    text.slice(0, place % text.length) + added + text.slice((place % text.length) + cut);
  const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), edits, (text, all) => expectGameOrErrors(all.reduce(mangle, text))),
    runs(200, 40),
  );
});

test('bundled games with one value replaced or removed', () => {
  const pathsIn = (data) =>
    typeof data === 'object'
      ? Object.keys(data).flatMap((key) => [[key], ...pathsIn(data[key]).map((path) => [key, ...path])])
      : [];
  const files = [
    ...bundledGames().map(({ name }) => bundled(name)),
    ...SAMPLES.map((text) => checked(text).definition),
  ].map(({ file }) => file);
  const odd = fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    1,
    2,
    1.5,
    1e10,
    '',
    'x',
    'roll',
    '1..3',
    '3..1',
    [],
    [[]],
    [null],
    {},
    { x: {} },
    { do: 'roll' },
    { ask: 1 },
  );
  const property = fc.property(
    fc.constantFrom(...files),
    fc.array(fc.tuple(fc.noBias(fc.nat()), odd), { minLength: 1, maxLength: 3 }),
    (file, changes) => {
      const copy = structuredClone(file);
      const paths = pathsIn(file);
      for (const [index, value] of changes) {
        const path = paths[index % paths.length];
        const owner = path.slice(0, -1).reduce((data, key) => data?.[key], copy);
        if (owner && typeof owner === 'object') owner[path.at(-1)] = structuredClone(value);
      }
      expectGameOrErrors(JSON.stringify(copy, null, 1));
    },
  );
  fc.assert(property, runs(300));
});

test('scraps of YAML, as a file and as a --set', () => {
  const soup = fc
    .array(fc.oneof(scrap, fc.constantFrom('turn: ', 'name', 'a', '4')), { maxLength: 14, size: 'max' })
    .map((all) => all.join(''));
  const path = fc.constantFrom('', 'turn=', 'name=', 'snakes.', 'squares.a.at=', 'board.map=', 'links.3=');
  fc.assert(
    fc.property(soup, path, (text, start) => {
      expectGameOrErrors(text);
      expectGameOrErrors(HEAD + text);
      expectGameOrErrors(HEAD, [start + text]);
    }),
    runs(700),
  );
});

test('any bytes', () =>
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => expectGameOrErrors(bytes)),
    runs(300),
  ));

test('scraps of expressions, as a number, a condition, a text and a count', () => {
  const words =
    '( ) [ ] , . .. + - * / % == != < >= = ! { } and or not in true 0 1 7 99999999999 1.5 roll die2 n bag mover red to min abs is next most count if pieces squares can kept owner here é \x1b'.split(
      ' ',
    );
  const soup = fc
    .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom('', ' ')), { maxLength: 9 })
    .map((all) => all.flat().join(''));
  const uses = [
    (e) => ({ turn: { move: e } }),
    (e) => ({ win: { goal: e } }),
    (e) => ({ turn: { say: `{${e}}` } }),
    (e) => ({ random: { snakes: e } }),
  ];
  const file = { name: 'x', board: { length: 9 }, stats: { n: 0 }, squares: { red: { at: 3 } } };
  const property = fc.property(soup, fc.constantFrom(...uses), (text, use) =>
    expectGameOrErrors(JSON.stringify({ ...file, ...use(text) })),
  );
  fc.assert(property, runs(1500));
});
