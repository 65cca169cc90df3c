import { element } from './markup.js';
import type { Picture } from './board-picture.js';
import type { Legend, LegendEntry } from './legend-entries.js';
import { fit, heightOf, write } from './lettering.js';
import { FAINT_INK } from './palette.js';

/** Sizes of type, in the page's units: about 10 points down to 5. */
const SIZES = [17, 15, 13, 12, 11, 10, 9];
const MOST_LINES = 12;

/** The entries in columns, in the largest type that fits. What has no room even then is counted in a last line. */
export function drawLegend({ entries, words }: Legend, width: number, mostHeight: number, largest: number): Picture {
  const explained = entries.filter((entry) => entry.rule !== '');
  const bare = entries.filter((entry) => entry.rule === '');
  let rows: Picture[][] = [];
  let size = 0;
  for (size of SIZES.filter((each) => each <= largest)) {
    const columns = Math.max(1, Math.min(explained.length, Math.floor(width / (size * 23))));
    rows = [...rowsOf(explained, columns, width, size), ...rowsOf(bare, Math.floor(width / (size * 11)), width, size)];
    if (rows.reduce((sum, row) => sum + tallest(row), 0) <= mostHeight) break;
  }

  const parts: string[] = [];
  let y = 0;
  for (const row of rows) {
    if (y + tallest(row) > mostHeight) break;
    row.forEach((cell, column) =>
      parts.push(element('g', { transform: `translate(${column * cell.width} ${Math.round(y)})` }, cell.markup)),
    );
    y += tallest(row);
  }
  if (parts.length < entries.length) {
    const rest = words.board.moreInRules({ count: entries.length - parts.length });
    parts.push(write(fit(rest, { width, lines: 1, largest: size }), 0, (y += size), { fill: FAINT_INK }));
  }
  return { width, height: y, markup: element('g', { class: 'legend' }, ...parts) };
}

function rowsOf(entries: readonly LegendEntry[], columns: number, width: number, size: number): Picture[][] {
  return Array.from({ length: Math.ceil(entries.length / columns) }, (_, row) =>
    entries
      .slice(row * columns, (row + 1) * columns)
      .map((entry) => drawEntry(entry, Math.floor(width / columns), size)),
  );
}

function tallest(row: readonly Picture[]): number {
  return Math.max(...row.map((cell) => cell.height));
}

function drawEntry({ sample, name, rule }: LegendEntry, width: number, size: number): Picture {
  const side = size * (rule === '' ? 1.9 : 2.7);
  const left = side + size * 0.6;
  const room = width - left - size * 0.6;
  const heading = fit(name, { width: room, lines: 3, largest: size, bold: true });
  const body = fit(rule, { width: room, lines: MOST_LINES, largest: size });
  const textHeight = heightOf(heading) + heightOf(body);
  const top = Math.max(0, (side - textHeight) / 2) + size * 0.95;
  const markup = [
    element('g', { transform: `scale(${(side / 100).toFixed(3)})` }, sample),
    write(heading, left, top),
    write(body, left, top + heightOf(heading)),
  ].join('');
  return { width, height: Math.max(side, textHeight) + size * 0.7, markup };
}
