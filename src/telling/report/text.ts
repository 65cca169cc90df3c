import { textStyle, type TextStyle } from '../../base/style.js';
import { pack, padEnd, padStart, widest, widthOf, wrap } from '../../base/width.js';
import { inGroups } from '../picture/plane.js';
import { table, type Block, type Finding, type HeatMap, type Histogram, type Report, type Table } from './report.js';
import { binLabel, binsOf, heatColour, hottestOf } from './scales.js';
import { briefRate, percent, rate } from './figures.js';
import { squareLabel } from '../../file/layout/geometry.js';
import { inkOn } from '../picture/palette.js';
import { geometryOf } from './things.js';

const INDENT = '  ';
/** Longer lines are hard to read, and shorter ones hold no table. */
const WIDTHS = { least: 40, most: 100 };

export function reportText(report: Report, style: TextStyle = textStyle(), columns = 80): string {
  const width = Math.max(WIDTHS.least, Math.min(WIDTHS.most, columns));
  const frame = { width: width - INDENT.length, style };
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
        blocks.map((block) => indented(blockLines(block, frame))),
      ),
    ),
  ].join('\n');
}

function findingLines({ tone, text, command }: Finding, { width, style }: Frame): string[] {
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

function blockLines(block: Block, frame: Frame): string[] {
  switch (block.kind) {
    case 'note':
      return wrap(block.text, frame.width);
    case 'table':
      return tableLines(block, frame);
    case 'histogram':
      return histogramLines(block, frame);
    case 'heat':
      return heatLines(block, frame);
    case 'plot':
      return [];
  }
}

/** The first column wraps rather than get narrower than this. */
const NARROWEST_NAMES = 12;
const BARS = { least: 8, most: 30 };

/** The names wrap, and then the gaps close up. Columns that still do not fit go on below, with the names again. */
function tableLines({ head, rows, sizes }: Table, frame: Frame): string[] {
  const all = [head, ...rows];
  const [names = 0, ...widths] = head.map((_, column) => widest(all.map((row) => row[column]!)));
  const room = frame.width - Math.min(names, NARROWEST_NAMES);
  const gap = widths.reduce((sum, width) => sum + width + 2, 0) <= room ? 2 : 1;
  const parts = [{ columns: [] as number[], used: 0 }];
  for (const [index, width] of widths.entries()) {
    if (parts.at(-1)!.used > 0 && parts.at(-1)!.used + gap + width > room) parts.push({ columns: [], used: 0 });
    parts.at(-1)!.columns.push(index + 1);
    parts.at(-1)!.used += gap + width;
  }
  const largest = (sizes ?? []).reduce((most, size) => Math.max(most, size), 0);
  return parts.flatMap(({ columns, used }, part) => {
    const nameWidth = Math.max(2, Math.min(names, frame.width - used));
    const barRoom = Math.min(BARS.most, frame.width - nameWidth - used - 2);
    const linesOf = (row: readonly string[], size: number | undefined): string[] => {
      const [name, ...more] = wrap(row[0]!, nameWidth);
      const figures = columns.map((column) => padStart(row[column]!, gap + widths[column - 1]!));
      const drawn = size !== undefined && rows.length > 1 && barRoom >= BARS.least;
      const tail = drawn ? `  ${bar(size / largest, barRoom, frame.style)}` : '';
      return [(padEnd(name!, nameWidth) + figures.join('') + tail).trimEnd(), ...more];
    };
    return [
      ...(part > 0 ? [''] : []),
      ...linesOf(head, undefined).map((line) => frame.style.colors.dim(line)),
      ...rows.flatMap((row, index) => linesOf(row, sizes?.[index])),
    ];
  });
}

/** The room that a block has, and how its text is dressed. */
interface Frame {
  readonly width: number;
  readonly style: TextStyle;
}

/** A bar that fills this part of `room` columns. */
function bar(part: number, room: number, { ascii, colors }: TextStyle): string {
  const halves = Math.round(Math.min(1, part || 0) * room * 2);
  const drawn = ascii ? '#'.repeat(Math.round(halves / 2)) : '━'.repeat(halves >> 1) + (halves % 2 === 1 ? '╸' : '');
  return drawn === '' ? '' : colors.cyan(drawn);
}

const HISTOGRAM_ROWS = 18;

function histogramLines({ length }: Histogram, frame: Frame): string[] {
  const bins = binsOf(length, HISTOGRAM_ROWS);
  const rows = bins.map((bin) => [binLabel(bin), percent(bin.share)]);
  const shares = bins.map(({ share }) => share);
  return tableLines(table(['Turns', 'Games'], rows, shares), frame);
}

/** Of a larger board, only the busiest squares are listed. */
const MOST_SQUARES = 400;
const BUSIEST = 20;

/** The squares in the order of the path, a row of the board to a line where that fits. */
function heatLines({ trial }: HeatMap, frame: Frame): string[] {
  const geometry = geometryOf(trial);
  const landings = trial.result.usage.squares.slice(1);
  const label = (index: number): string => squareLabel(geometry, index + 1);
  if (landings.length > MOST_SQUARES) {
    const busiest = [...landings.entries()].sort(([, one], [, other]) => other - one).slice(0, BUSIEST);
    const rows = busiest.map(([index, mean]) => [label(index), rate(mean)]);
    return [
      ...tableLines(table(['Square', 'Per game'], rows), frame),
      ...wrap(`These are the ${BUSIEST} busiest. The CSV and HTML reports have them all.`, frame.width),
    ];
  }
  const figures = landings.map(briefRate);
  const cell = widest(figures) + 1;
  const lead = 2 * widest(landings.map((_, index) => label(index))) + 2;
  const fits = (count: number): boolean => lead + count * cell <= frame.width;
  const perLine = [geometry.columns >= 5 ? geometry.columns : 10, 10, 5].find(fits) ?? 1;
  const hottest = hottestOf(landings);
  const painted = (index: number): string => {
    const text = figures[index]!.padStart(cell);
    if (!frame.style.color) return text;
    const colour = heatColour(landings[index]! / hottest);
    return frame.style.paint(text, inkOn(colour), colour);
  };
  return inGroups([...landings.keys()], perLine).map((line) => {
    const span = line.length > 1 ? `${label(line[0]!)}-${label(line.at(-1)!)}` : label(line[0]!);
    return frame.style.colors.dim(span.padEnd(lead)) + line.map(painted).join('');
  });
}
