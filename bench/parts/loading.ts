import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playWithMemory, scratch, sideBySide } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

const SMALL_HEAP = ['--max-old-space-size=256'];

/** A game that grows in all directions: for each 100 squares, 10 jumps and 20 kinds of square with their rules. */
function gameOf(hundreds: number, textLength: number): string {
  const each = (count: number, line: (square: number, index: number) => string): string[] =>
    Array.from({ length: count * hundreds }, (_, index) => `  ${line((index * 100) / count, index)}`);
  return [
    `name: Sized\nboard: { length: ${100 * hundreds} }\nstats: { luck: 0 }\nladders:`,
    ...each(5, (square) => `${square + 2}: ${square + 15}`),
    'snakes:',
    ...each(5, (square) => `${square + 18}: ${square + 4}`),
    'squares:',
    ...each(20, (square, index) => {
      const rule = `{ if: roll + luck > ${index % 7}, then: { add: { luck: -1 } }, else: { add: { luck: roll } } }`;
      return `kind${index}: { at: ${square + 1}, text: ${'a'.repeat(textLength)}, do: ${rule} }`;
    }),
  ].join('\n');
}

export function loading(): void {
  const files: [string, string, number][] = [
    ['usual: 100 squares', gameOf(1, 40), 0],
    ['ten times that', gameOf(10, 40), 0],
    ['the largest: 10,000 squares, 1 MB', gameOf(100, 360), 0],
    ['past the limit, and refused', gameOf(100, 500), 1],
  ];
  let usual: number | undefined;
  const rows = files.map(([about, text, status]) => {
    const path = join(scratch, 'sized.yaml');
    writeFileSync(path, text);
    let megabytes = 0;
    const { seconds } = sideBySide(5, {
      seconds: () => {
        const measured = playWithMemory(['check', path], SMALL_HEAP, status);
        megabytes = Math.max(megabytes, measured.megabytes);
        return measured.seconds;
      },
    });
    usual ??= seconds;
    if (status !== 0) demand('a file past the limit is refused in 2 s', seconds <= 2);
    return [about, figure(text.length / 1000), figure(seconds), figure(seconds / usual), figure(megabytes)];
  });
  printTable('Checking a file', ['file', 'kB', 'seconds', '× the usual', 'MB'], rows);
}
