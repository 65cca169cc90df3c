import { loadGame } from '../../../src/file/format/load.js';
import { importFiles } from '../../../src/file/import/import-files.js';
import type { ImportOptions } from '../../../src/file/import/reading.js';

/** Imports one file, or several by name, and loads the game file that comes of it. */
export function imported(files: string | Uint8Array | Record<string, string | Uint8Array>, options?: ImportOptions) {
  const named = typeof files === 'string' || files instanceof Uint8Array ? { 'board.txt': files } : files;
  const { yaml, notes } = importFiles(
    Object.entries(named).map(([name, content]) => ({ name, content })),
    options,
  );
  const game = loadGame({ name: 'imported.yaml', content: yaml });
  const jumps = Object.fromEntries([...game.placement.snakes, ...game.placement.ladders]);
  return { game, jumps, yaml, notes: notes.join('\n') };
}
