import { textStyle, type TextStyle } from '../../base/style.js';
import { pack, widthOf, wrap } from '../../base/width.js';
import type { Block, Finding, Report } from '../report.js';
import { heatLines } from './heat-grid.js';
import { histogramLines } from './histogram.js';
import type { Sheet } from './sheet.js';
import { tableLines } from './table.js';

const INDENT = '  ';
/** Longer lines are hard to read, and shorter ones hold no table. */
const WIDTHS = { least: 40, most: 100 };

export function reportText(report: Report, style: TextStyle = textStyle(), columns = 80): string {
  const width = Math.max(WIDTHS.least, Math.min(WIDTHS.most, columns));
  const sheet = { width: width - INDENT.length, style };
  const section = (heading: string, blocks: readonly string[][]): string[] =>
    blocks
      .filter((lines) => lines.length > 0)
      .flatMap((lines, index) => ['', ...(index === 0 ? [style.colors.bold(heading)] : []), ...lines]);
  const indented = (lines: readonly string[]): string[] => lines.map((line) => line && INDENT + line);
  return [
    ...wrap(`${report.title}: ${report.standing.toLowerCase()}`, width).map((line) => style.colors.bold(line)),
    ...wrap(report.setting.join(' '), width),
    ...section('Findings', [report.findings.flatMap((finding) => findingLines(finding, { width, style }))]),
    ...report.sections.flatMap(({ heading, blocks }) =>
      section(
        heading,
        blocks.map((block) => indented(blockLines(block, sheet))),
      ),
    ),
  ].join('\n');
}

function findingLines({ tone, text, command }: Finding, { width, style }: Sheet): string[] {
  const bullet = { fact: '-', concern: style.colors.yellow('!'), caveat: style.colors.dim('?') }[tone];
  const hanging = INDENT.repeat(2);
  return [
    ...wrap(text, width - hanging.length).map((line, index) => (index === 0 ? `${INDENT}${bullet} ` : hanging) + line),
    ...commandLines(command ?? [], hanging, width).map((line) => style.colors.cyan(line)),
  ];
}

/** A long command goes on after a backslash, so that it can still be pasted into a shell. */
function commandLines(pieces: readonly string[], indent: string, width: number): string[] {
  if (pieces.length === 0) return [];
  const whole = indent + pieces.join(' ');
  if (widthOf(whole) <= width) return [whole];
  const room = width - indent.length - ' \\'.length;
  const lines = pack(pieces, room, ' ').map((line) =>
    // Outside quotes, a shell joins a broken word too, if its rest is not indented.
    widthOf(line) > room && !line.includes("'") ? pack(line.split(/(?<=[,/])/), room, '').join('\\\n') : line,
  );
  return lines
    .map((line) => indent + line)
    .join(' \\\n')
    .split('\n');
}

function blockLines(block: Block, sheet: Sheet): string[] {
  switch (block.kind) {
    case 'note':
      return wrap(block.text, sheet.width);
    case 'table':
      return tableLines(block, sheet);
    case 'histogram':
      return histogramLines(block, sheet);
    case 'heat':
      return heatLines(block, sheet);
    case 'plot':
      return [];
  }
}
