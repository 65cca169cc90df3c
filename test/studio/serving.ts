import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { program, scratchFolder } from '../support/cli.js';

export const HOP = 'name: Hop # mine\nboard: { rows: 4, columns: 5 }\nsnakes: { 12: 2 } # ouch\n';
export const SHEET = 'question,answer,wrong,notes\nCapital of Peru?,Lima,Quito,private\nTwo and two?,4,5,private\n';

export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built `play studio` until the test ends. */
export async function served(cwd, file = 'mine.yaml', port = '0') {
  const child = spawn(
    process.execPath,
    [program, 'studio', file, '--no-open', '--port', port, '--address', '127.0.0.1'],
    {
      cwd,
      env: { ...process.env, XDG_STATE_HOME: scratchFolder() },
    },
  );
  const ended = once(child, 'exit');
  const stop = (signal = undefined) => (child.kill(signal), ended);
  onTestFinished(async () => void (await stop()));
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  return { url: new URL(String(line).trim()), stop };
}
