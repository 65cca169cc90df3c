import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const KEEP_AT_EXIT = `
  process.execArgv = [];
  const { script, cachePath } = require('./dist/play.cjs');
  process.on('exit', () => {
    fs.writeFileSync(cachePath + process.pid, script.createCachedData());
    fs.renameSync(cachePath + process.pid, cachePath);
  });`;

const SCRATCH = 'dist/scratch.html';

const RUNS = [
  'board classic',
  'rules classic',
  'check classic',
  'solve classic',
  'simulate classic --games 10',
  'classic --auto --seed 1',
  `print classic --html ${SCRATCH} --force`,
];

/** V8 compiles a function at its first call, so each of these runs adds what it used to its cache. See src/cli/launch.ts. */
export function writeCodeCache(): void {
  for (const command of RUNS) {
    execFileSync(process.execPath, ['-e', KEEP_AT_EXIT, 'play', ...command.split(' ')], { stdio: 'pipe' });
  }
  rmSync(SCRATCH);
}
