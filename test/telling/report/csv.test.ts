import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { reportCsv } from '../../../src/telling/report/csv.js';
import { inline } from '../../support/games.js';
import { asSolved, AWKWARD, counted, simulated, sweepOf } from './studies.js';

test('one run has a row for each figure', () => {
  const rows = parse(reportCsv({ trials: [counted([50, 25], { draws: 25 })] }), { columns: true });
  const row = (figure, item) => rows.find((each) => each.figure === figure && each.item === item);
  expect(row('wins', '1')).toMatchObject({ label: 'Seat 1', value: '0.5' });
  // Wilson's interval for 50 of 100.
  expect([Number(row('wins', '1').low), Number(row('wins', '1').high)]).toEqual([
    expect.closeTo(0.4038, 4),
    expect.closeTo(0.5962, 4),
  ]);
  expect(row('draw', '').value).toBe('0.25');
  expect(row('turns', 'mean').value).toBe('15');
  expect(row('length', '20').value).toBe('0.5');
  expect(row('option', 'turn.choose.on').value).toBe('1');
});

test('a sweep has a row for each variant, also where the seats differ', () => {
  const study = sweepOf([asSolved(counted([1])), asSolved(counted([3, 1]))], 'players');
  expect(parse(reportCsv(study), { columns: true })).toMatchObject([
    { players: '1', 'run.exact': 'true', 'wins.1': '1', 'wins.2': '' },
    { players: '2', 'run.exact': 'true', 'wins.1': '0.75', 'wins.2': '0.25' },
  ]);
});

test.each([',', ';'])('no cell is a formula where %s separates them', (delimiter) => {
  const run = simulated(inline(AWKWARD));
  const variants = ['-3', '-1..6', ' =1+1', '\t@x'].map((value) => ({ ...run, values: [value] }));
  for (const study of [{ trials: [run] }, sweepOf(variants, '=path')]) {
    const lenient = delimiter === ';' ? { relax_quotes: true, relax_column_count: true, quote: null } : {};
    const cells = parse(reportCsv(study), { bom: true, delimiter, ...lenient }).flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell) && !/^-\d+(,|$)/.test(cell))).toEqual([]);
  }
});

test('text and negative numbers come through', () => {
  const run = simulated(inline(AWKWARD));
  const text = reportCsv({ trials: [run] });
  expect(text.startsWith('\ufeff')).toBe(true);
  expect(parse(text, { bom: true }).flat()).toEqual(expect.arrayContaining([AWKWARD.name, `'@go, "now"`, '__proto__']));
  expect(parse(reportCsv(sweepOf([{ ...run, values: ['-3'] }])), { bom: true })[1][0]).toBe('-3');
});
