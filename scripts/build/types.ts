import { generateDtsBundle } from 'dts-bundle-generator';
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

// Writes the library's types, one file an entry point, without what is marked @internal.

const entries = ['index', 'node'];
const bundles = generateDtsBundle(
  entries.map((entry) => ({ filePath: `src/${entry}.ts`, output: { noBanner: true, exportReferencedTypes: false } })),
  { preferredConfigPath: 'tsconfig.json' },
);
entries.forEach((entry, index) => writeFileSync(`dist/${entry}.d.ts`, bundles[index]!));

// The table's types name the library's. Copies of them would be other classes to the type checker.
const table = ts.transpileDeclaration(readFileSync('src/table.ts', 'utf8'), {}).outputText;
writeFileSync('dist/table.d.ts', table.replaceAll("'./index.js'", "'boardwright'"));
