/** Three significant digits, which is more than a timing deserves. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Words a target, and makes the run fail if it was missed. */
export function target(words: string, met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? words : `${words}: **missed**`;
}

/** As Markdown, ready for docs/benchmark.md. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`## ${title}\n\n${lines.join('\n')}\n`);
}
