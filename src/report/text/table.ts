import { padEnd, padStart, widest, wrap } from '../../base/width.js';
import type { Table } from '../report.js';
import { bar, type Sheet } from './sheet.js';

/** The first column wraps rather than get narrower than this. */
const NARROWEST_NAMES = 12;
const BARS = { least: 8, most: 30 };

/** The names wrap, and then the gaps close up. Columns that still do not fit go on below, with the names again. */
export function tableLines(table: Table, sheet: Sheet): string[] {
  const all = [table.head, ...table.rows];
  const [names = 0, ...widths] = table.head.map((_, column) => widest(all.map((row) => row[column]!)));
  const room = sheet.width - Math.min(names, NARROWEST_NAMES);
  const gap = widths.reduce((sum, width) => sum + width + 2, 0) <= room ? 2 : 1;
  const parts = [{ columns: [] as number[], used: 0 }];
  for (const [index, width] of widths.entries()) {
    if (parts.at(-1)!.used > 0 && parts.at(-1)!.used + gap + width > room) parts.push({ columns: [], used: 0 });
    parts.at(-1)!.columns.push(index + 1);
    parts.at(-1)!.used += gap + width;
  }
  const largest = (table.sizes ?? []).reduce((most, size) => Math.max(most, size), 0);
  return parts.flatMap(({ columns, used }, part) => {
    const nameWidth = Math.max(2, Math.min(names, sheet.width - used));
    const barRoom = Math.min(BARS.most, sheet.width - nameWidth - used - 2);
    const linesOf = (row: readonly string[], size: number | undefined): string[] => {
      const [name, ...more] = wrap(row[0]!, nameWidth);
      const figures = columns.map((column) => padStart(row[column]!, gap + widths[column - 1]!));
      const drawn = size !== undefined && table.rows.length > 1 && barRoom >= BARS.least;
      const tail = drawn ? `  ${bar(size / largest, barRoom, sheet.style)}` : '';
      return [(padEnd(name!, nameWidth) + figures.join('') + tail).trimEnd(), ...more];
    };
    return [
      ...(part > 0 ? [''] : []),
      ...linesOf(table.head, undefined).map((line) => sheet.style.colors.dim(line)),
      ...table.rows.flatMap((row, index) => linesOf(row, table.sizes?.[index])),
    ];
  });
}
