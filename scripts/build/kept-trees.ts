import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Report } from '../../src/file/format/diagnostics/report.js';
import { treeOfSource } from '../../src/file/format/load.js';
import { keptTree } from '../../src/file/format/text/kept-tree.js';
import { Budget } from '../../src/file/format/tree/budget.js';
import { bundledGames, keptTreePath, readSource } from '../../src/node/game-files.js';

export function keepTrees(): void {
  for (const { path } of bundledGames()) {
    const report = new Report(path);
    const tree = treeOfSource(readSource(path), new Budget(report));
    if (report.diagnostics.length > 0) throw new Error(`${path} has faults: see "play check".`);
    mkdirSync(dirname(keptTreePath(path)), { recursive: true });
    writeFileSync(keptTreePath(path), JSON.stringify(keptTree(tree)));
  }
}
