import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Report } from '../../../src/file/format/diagnostics/report.js';
import { treeOfSource } from '../../../src/file/format/load.js';
import { Budget } from '../../../src/file/format/tree/budget.js';
import { dataOf } from '../../../src/file/format/tree/tree.js';
import { bundledGames, keptTreePath, readSource } from '../../../src/node/game-files.js';

const keptFor = (path) => JSON.parse(readFileSync(keptTreePath(path), 'utf8'));

function read(source) {
  const budget = new Budget(new Report(source.name));
  return { tree: treeOfSource(source, budget), nodesLeft: budget.nodesLeft };
}

test.each(bundledGames())('the tree that the build keeps of $name is the one that YAML gives', ({ path }) => {
  const [source, kept] = [readSource(path), keptFor(path)];
  expect(kept.text).toBe(readFileSync(path, 'utf8').replace(/[\u00a0\u202f]/g, ' '));
  expect(read({ ...source, kept })).toEqual(read(source));
});

test('a file that has changed since the build is read anew', () => {
  const [{ path }] = bundledGames();
  const { tree } = read({ name: path, content: 'name: Changed', kept: keptFor(path) });
  expect(dataOf(tree, 'null')).toEqual({ name: 'Changed' });
});
