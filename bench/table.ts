import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

/** Three significant digits, which is more than a timing deserves. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Fails the run, and says why on standard error, unless this floor holds. */
export function demand(floor: string, holds: boolean): void {
  if (holds) return;
  console.error(`Missed: ${floor}.`);
  process.exitCode = 1;
}

const PAGE = 'docs/benchmark.md';
const renewsPage = process.argv.includes('--write');

/** Prints a table as Markdown. With --write it also replaces the one under this heading of the manual's page. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const table = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
  console.log(`## ${title}\n\n${table}`);
  if (!renewsPage) return;
  const sections = readFileSync(PAGE, 'utf8').split(/^(?=## )/m);
  const at = sections.findIndex((section) => section.startsWith(`## ${title}\n`));
  if (at < 0) sections.push(`\n## ${title}\n\n${table}`);
  else sections[at] = sections[at]!.replace(/(^\|.*\n)+/m, () => table);
  writeFileSync(PAGE, sections.join(''));
}

export function printMachine(): void {
  const sentence = `The figures are from Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`;
  console.log(`${sentence}\n`);
  if (renewsPage)
    writeFileSync(
      PAGE,
      readFileSync(PAGE, 'utf8').replace(/^The figures are from .*$/m, () => sentence),
    );
}
