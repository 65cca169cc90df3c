import { onTestFinished } from 'vitest';
import { PseudoTerminal } from '../../scripts/screen/pseudo-terminal.js';
import { program, root, scratchFolder } from './cli.js';

/** Starts a program on a pseudo-terminal, 80×24 unless told, and ends it with the test. */
export function onTerminal(file, args, { env = {}, ...launch } = {}) {
  const terminal = new PseudoTerminal(file, args, {
    cwd: root,
    ...launch,
    env: { XDG_STATE_HOME: scratchFolder(), ...env },
  });
  onTestFinished(() => terminal.kill());
  return terminal;
}

/** The built program at the table. */
export const atTable = (command, launch) =>
  onTerminal(process.execPath, [program, ...command.split(' ').filter(Boolean)], launch);

/** The same, past the rules. */
export async function seated(command, launch) {
  const terminal = atTable(command, launch);
  await terminal.sees('q quit');
  terminal.type('s');
  return terminal;
}

/** The squares whose number stands first in a cell. */
export function squaresIn(lines) {
  return lines.flatMap((line) => [...line.matchAll(/(?:^|[▏│|])(\d+)/g)].map((match) => Number(match[1])));
}

export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
