import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

/** The folder that holds `boards/`, `schemas/` and `dist/`, whether this runs from the source or from a bundle. */
export const packageRoot: string = findRoot(dirname(fileURLToPath(import.meta.url)));
