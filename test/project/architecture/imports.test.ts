import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importFaults } from '../../../scripts/imports.js';
import { slowTest } from '../../support/share.js';

slowTest('the imports of src/ go one way, and close no cycle', () => {
  const paths = readdirSync('src', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const sources = paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`src/${path}`, 'utf8')]);
  expect(importFaults(new Map(sources))).toEqual([]);
});

test.each([
  [{ 'file/model/a.ts': `import '../../engine/game/b.js'`, 'engine/game/b.ts': '' }, 'imports go one way'],
  [{ 'file/model/a.ts': `await import('../format/b.js')`, 'file/format/b.ts': '' }, 'imports go one way'],
  [{ 'analysis/a.ts': `import '../telling/b.js'`, 'telling/b.ts': '' }, 'imports go one way'],
  [{ 'node.ts': `export * from './cli/b.js'`, 'cli/b.ts': '' }, 'imports go one way'],
  [
    { 'engine/vm/a.ts': `import type { B } from '../compile/b.js'`, 'engine/compile/b.ts': '' },
    'vm/ imports only from',
  ],
  [{ 'telling/a.ts': `import { b } from '../analysis/b.js'`, 'analysis/b.ts': '' }, 'take analysis as data'],
  [{ 'table/a.ts': `import 'node:fs'` }, 'it must run in a browser'],
  [{ 'index.ts': `import './node/b.js'`, 'node/b.ts': '' }, 'it must run in a browser'],
  [
    { 'base/a.ts': `import './b.js'`, 'base/b.ts': `import type { A } from './a.js'` },
    'base/a.ts -> base/b.ts -> base/a.ts',
  ],
  [{ 'web/a.tsx': `import '../terminal/draw/b.js'`, 'terminal/draw/b.ts': '' }, 'imports go one way'],
  [{ 'table/a.ts': `import '../web/b.js'`, 'web/b.tsx': '' }, 'imports go one way'],
  [{ 'helpers/a.ts': '' }, 'not part of the shape'],
  [{ 'engine/helpers/a.ts': '' }, 'not part of the shape'],
])('%j is refused: %s', (sources, reason) => {
  expect(importFaults(new Map(Object.entries(sources)))).toEqual([expect.stringContaining(reason)]);
});
