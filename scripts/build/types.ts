import { generateDtsBundle } from 'dts-bundle-generator';
import { writeFileSync } from 'node:fs';

// Writes the library's types, one file an entry point, without what is marked @internal.

const entries = ['index', 'node'];
const bundles = generateDtsBundle(
  entries.map((entry) => ({ filePath: `src/${entry}.ts`, output: { noBanner: true, exportReferencedTypes: false } })),
  { preferredConfigPath: 'tsconfig.json' },
);
entries.forEach((entry, index) => writeFileSync(`dist/${entry}.d.ts`, bundles[index]!));
