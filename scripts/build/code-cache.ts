import { execFileSync } from 'node:child_process';

const KEEP_AT_EXIT = `
  const { script, cachePath } = require('./dist/play.cjs');
  process.on('exit', () => {
    fs.writeFileSync(cachePath + process.pid, script.createCachedData());
    fs.renameSync(cachePath + process.pid, cachePath);
  });`;

/** V8 compiles a function at its first call, so each of these runs adds what it used to the cache. See src/cli/launch.ts. */
export function writeCodeCache(): void {
  for (const command of ['board classic', 'solve classic', 'simulate classic --games 10']) {
    execFileSync(process.execPath, ['-e', KEEP_AT_EXIT, ...command.split(' ')], { stdio: 'pipe' });
  }
}
