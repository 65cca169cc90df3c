import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../support/cli.js';

export const textOf = (page) => readFileSync(join(root, page), 'utf8');

export function blocksOf(page) {
  const text = textOf(page);
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    line: text.slice(0, index).split('\n').length,
  }));
}

/** What follows `play` in a line of a shell block. */
export function argumentsOf(command) {
  const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  return words.slice(1);
}
