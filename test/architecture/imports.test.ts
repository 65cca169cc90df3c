import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importFaults } from '../../scripts/imports.js';

test('the imports of src/ go one way, and close no cycle', () => {
  const paths = readdirSync('src', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const sources = paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`src/${path}`, 'utf8')]);
  expect(importFaults(new Map(sources))).toEqual([]);
});

test.each([
  [{ 'model/a.ts': `import '../game/b.js'`, 'game/b.ts': '' }, 'imports go one way'],
  [{ 'model/a.ts': `await import('../game/b.js')`, 'game/b.ts': '' }, 'imports go one way'],
  [{ 'node.ts': `export * from './cli/b.js'`, 'cli/b.ts': '' }, 'imports go one way'],
  [{ 'vm/a.ts': `import type { B } from '../compile/b.js'`, 'compile/b.ts': '' }, 'vm/ imports only from'],
  [{ 'report/a.ts': `import { b } from '../solve/b.js'`, 'solve/b.ts': '' }, 'take analysis as data'],
  [{ 'sitting/a.ts': `import 'node:fs'` }, 'it must run in a browser'],
  [{ 'index.ts': `import './node/b.js'`, 'node/b.ts': '' }, 'it must run in a browser'],
  [{ 'ir/a.ts': `import './b.js'`, 'ir/b.ts': `import type { A } from './a.js'` }, 'ir/a.ts -> ir/b.ts -> ir/a.ts'],
  [{ 'web/a.tsx': `import '../terminal/draw/b.js'`, 'terminal/draw/b.ts': '' }, 'imports go one way'],
  [{ 'sitting/a.ts': `import '../web/b.js'`, 'web/b.tsx': '' }, 'imports go one way'],
  [{ 'helpers/a.ts': '' }, 'has no row'],
])('%j is refused: %s', (sources, reason) => {
  expect(importFaults(new Map(Object.entries(sources)))).toEqual([expect.stringContaining(reason)]);
});
