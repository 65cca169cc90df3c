import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { lengthOf } from '../../../src/analysis/odds/length.js';
import { solve } from '../../../src/analysis/solve/solve.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { binsOf } from '../../../src/telling/report/scales.js';
import { grouped, percent } from '../../../src/telling/report/figures.js';
import { reportOf } from '../../../src/telling/report/report-of.js';
import { reportText } from '../../../src/telling/report/text.js';
import { textStyle } from '../../../src/base/style.js';
import { bundled, inline } from '../../support/games.js';
import { asSolved, AWKWARD, counted, simulated, sweepOf } from './studies.js';
import stringWidth from 'string-width';
import { shareOf } from '../../support/share.js';

const textOf = (study, style = {}, width = 80) =>
  reportText(reportOf(study.trials ? study : { trials: [study] }), textStyle(style), width);
const tooWide = (text, width = 80) => text.split('\n').filter((line) => stringWidth(line) > width);

test.each(shareOf(bundledGames().map(({ name }) => name)))(
  'the report on %s fits 80 columns, in ASCII if asked',
  (name) => {
    const definition = bundled(name);
    const authors = JSON.stringify(definition.file);
    const run = simulated(definition, { players: definition.players.max, games: 120 });
    for (const each of [run, sweepOf([run, run])]) {
      expect(tooWide(textOf(each))).toEqual([]);
      const ours = [...textOf(each, { ascii: true })].filter((character) => !authors.includes(character));
      expect(ours.join('')).toMatch(/^[\n -~]+$/);
      expect(textOf(each)).not.toMatch(/NaN|undefined|null|Infinity/);
    }
  },
);

test('a game that always goes one way gives the figures that the rules do', () => {
  // Seat 1 goes 2, up to 6, and 8; seat 2 gets as far as 6.
  const game = inline({ board: { length: 8 }, dice: [2], ladders: { 2: 6 }, squares: { inn: { at: 6, points: 3 } } });
  const text = textOf(simulated(game, { games: 100 }));
  expect(text).toMatch(/Seat 1 +100% +96\.3% to 100%/);
  expect(text).toMatch(/Turns +3\.0( +3){8}\n +Rounds +2\.0( +2){8}\n/);
  expect(text).toMatch(/Score, seat 2 +3\.00 +3 +3\n/);
  expect(text).toMatch(/1-8 +0 2\.00 +0 +0 +0 2\.00 +0 1\.00\n/);
  expect(text).toMatch(/2 to 6 +2\.000\n/);
  expect(text).toMatch(/Inn +2\.000/);
});

test.each([80, 40])('awkward text stays text, within %i columns', (width) => {
  const run = { ...simulated(inline(AWKWARD)), names: ['\u001b[2J', '名前'.repeat(30)] };
  for (const study of [run, sweepOf([{ ...run, values: ['\u001b]0;x\u0007'.repeat(20)] }, run])]) {
    const text = textOf(study, {}, width);
    expect(tooWide(text, width)).toEqual([]);
    expect(['\u001b', '\u0007', '\u202e'].filter((control) => text.includes(control))).toEqual([]);
  }
});

test('colour changes no character', () => {
  const run = simulated(bundled('chance'));
  expect(textOf(run, { color: true })).toContain('\u001b[');
  expect(stripVTControlCharacters(textOf(run, { color: true }))).toBe(textOf(run));
});

test('a solution is marked as exact, unless it did not converge', () => {
  const run = counted([1, 2]);
  expect(textOf(asSolved(run))).toMatch(/^Test: exact\n[^]*Seat 1 +33\.3333%/);
  expect(textOf(asSolved(run))).not.toContain('interval');
  expect(textOf(asSolved(run, false))).toMatch(/^Test: not exact\n/);
  expect(textOf(sweepOf([asSolved(run), asSolved(run, false)]))).toMatch(/^Test: not exact\n[^]*2 \(not exact\)/);
});

test('the published mean length of the classic board is reported, with no longest game', () => {
  const definition = bundled('classic');
  const text = textOf({ definition, result: solve(definition, { players: 1 }) });
  expect(text).toMatch(/Turns +39\.2251 +7 .* 32 .* -\n/);
  expect(text).toContain('There is no longest game.');
});

test('a solved random layout is one board, with its own snakes', () => {
  const definition = bundled('classic');
  const result = solve(definition, { size: 6, seed: 8 });
  const text = textOf({ definition, result }).replaceAll('\n', ' ');
  expect(text).toContain('the one board of 36 squares that seed 8 gives');
  expect(text).toContain(Object.entries(result.layout.snakes)[0].join(' to '));
});

test('a random layout is said to be one, and its snakes are counted together', () => {
  const run = simulated(bundled('classic'), { size: 6 });
  expect(textOf(run, {}, 100).replaceAll('\n', ' ')).toContain('each game had a new board of 36 squares');
  expect(textOf(run)).toContain('Any snake');
});

test('where no game ends, there is no length', () => {
  const text = textOf(simulated(inline({ board: { length: 5 }, dice: [0] }), { games: 2 }));
  expect(text).toContain('All 2 games are still going after 100,000 turns.');
  expect(text).toContain('No game comes to an end');
});

test('of a large board, the busiest squares are listed', () => {
  const text = textOf(simulated(inline({ board: { length: 1000 }, dice: [500] }), { games: 2 }));
  expect(text).toMatch(/Per game\n +500 +2\.000\n +1000 +1\.000\n/);
});

test('bins are of a round width, and the last holds the tail', () => {
  const weights = Array.from({ length: 501 }, (_, length) => ({ 12: 600, 19: 100, 33: 295, 500: 5 })[length] ?? 0);
  expect(binsOf(lengthOf(weights), 3)).toEqual([
    { from: 10, to: 19, share: expect.closeTo(0.7) },
    { from: 20, to: 29, share: 0 },
    { from: 30, to: 39, share: 0.295 },
    { from: 40, to: undefined, share: expect.closeTo(0.005, 9) },
  ]);
});

test('figures are grouped, and what is nearly nothing or nearly all does not read as either', () => {
  expect([grouped(1234567.891, 2), grouped(-1000), grouped(-0.001, 2)]).toEqual(['1,234,567.89', '-1,000', '0.00']);
  expect([0, 0.00002, 0.5079, 0.99998, 1].map((share) => percent(share))).toEqual([
    '0%',
    '0.002%',
    '50.8%',
    '99.998%',
    '100%',
  ]);
});
