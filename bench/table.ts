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

/** As Markdown, ready for docs/benchmark.md. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`## ${title}\n\n${lines.join('\n')}\n`);
}
