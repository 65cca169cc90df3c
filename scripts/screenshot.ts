import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PseudoTerminal } from './screen/pseudo-terminal.js';
import { screenPicture } from './screen/screen-picture.js';

// Plays the built program into the middle of a game, and writes what its screen shows as the README's picture.

const COMMAND = 'treasure --players Ann,Bo --layout fixed --seed 3';
/** Skips the rules, then takes whatever comes first until the question below. */
const KEYS = `s${'\r'.repeat(21)}`;
const LAST_QUESTION = /Pick up the diamond.*Leave it/;

const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
const terminal = new PseudoTerminal(process.execPath, ['dist/play.cjs', ...COMMAND.split(' ')], {
  env: { XDG_STATE_HOME: folder },
});
try {
  await terminal.sees('Press Enter');
  terminal.type(KEYS);
  await terminal.sees(LAST_QUESTION);
  writeFileSync('docs/game.svg', screenPicture(terminal.emulator, `play ${COMMAND}, on a terminal of 80×24`));
} finally {
  terminal.kill();
  await terminal.exited;
  rmSync(folder, { recursive: true });
}
