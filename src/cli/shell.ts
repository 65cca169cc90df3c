// Commands that are printed for a user to type again.

import { basename } from 'node:path';
import type { Terms } from '../base/errors.js';
import { printable } from '../base/printable.js';

/** The program as this user started it: another name may not be on their PATH. */
export function programName(): string {
  const name = basename(process.argv[1] ?? '') === 'boardwright' ? 'boardwright' : 'play';
  const script = process.env['npm_lifecycle_script'] ?? '';
  if (script === 'node dist/play.cjs') return 'npm start --';
  return script.replace(/["']/g, '') === name ? `npx ${name}` : name;
}

export const FLAG_TERMS: Terms = {
  option: (name, value) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}${value === undefined ? '' : ` ${value}`}`,
  command: (name, option) => `"${programName()} ${name}${option === undefined ? '' : ` ${option}`}"`,
};

/** A path as one word that is not taken for a flag. */
export function shellPath(path: string): string {
  return shellWord(path.startsWith('-') ? `./${path}` : path);
}

/** A word that the shell reads back unchanged. */
export function shellWord(text: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  if (process.platform === 'win32') return `"${printable(text).replaceAll('"', '""')}"`;
  if (printable(text) === text) return `'${text.replaceAll("'", `'\\''`)}'`;
  // What a terminal must not be sent is spelt out, a byte at a time.
  const bytes = (character: string): string => Buffer.from(character).toString('hex').replace(/../g, '\\x$&');
  return `$'${text.replace(/[^ -&(-[\]-~]/gu, bytes)}'`;
}
