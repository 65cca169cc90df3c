import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const KEEP_AT_EXIT = `
  process.execArgv = [];
  const { script, cachePath } = require('./dist/play.cjs');
  process.on('exit', () => {
    fs.writeFileSync(cachePath + process.pid, script.createCachedData());
    fs.renameSync(cachePath + process.pid, cachePath);
  });`;

/** The table then draws its first screen, and leaves at the end of its input. */
const AS_TERMINAL = `
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`;

/** V8 compiles a function at its first call, so each of these runs adds what it used to its cache. See src/cli/launch.ts. */
export function writeCodeCache(): void {
  const scratch = mkdtempSync(join(tmpdir(), 'boardwright-build-'));
  const env = { ...process.env, XDG_STATE_HOME: scratch, TERM: 'xterm' };
  const run = (words: readonly string[], before = ''): void =>
    void execFileSync(process.execPath, ['-e', before + KEEP_AT_EXIT, 'play', ...words], { stdio: 'pipe', env });

  // A copy has its YAML parsed, as a user's own file has.
  const copyOf = (name: string): string => {
    const path = join(scratch, `${name}.yaml`);
    copyFileSync(`boards/${name}.yaml`, path);
    return path;
  };

  // The first has only a board, and the second what most others have besides.
  for (const game of ['classic', copyOf('dungeon')]) {
    for (const command of ['board', 'rules', 'check']) run([command, game]);
    run([game, '--seed', '1', '--auto']);
    run([game, '--seed', '1']);
  }
  run(['classic', '--seed', '1', '--players', 'Ann,Bo', '--layout', 'fixed'], AS_TERMINAL);
  for (const game of ['classic', copyOf('classic')]) {
    run(['solve', game]);
    run(['simulate', game, '--games', '10']);
  }
  run(['print', copyOf('classic'), '--html', join(scratch, 'kit.html')]);
  rmSync(scratch, { recursive: true });
}
