import type { IBufferCell, Terminal } from '@xterm/headless';
import { escapeMarkup } from '../../src/telling/picture/markup.js';

const CELL = { width: 9, height: 18, baseline: 14 };
const MARGIN = 14;
const [INK, GROUND] = ['#e4e4e4', '#1c1f26'];
const BASIC = ['#000000', '#f0625d', '#6ccb6a', '#f0c94b', '#5b9cf5', '#d680d9', '#4fc7d4', '#e4e4e4'];
const FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

/** Neighbouring cells that look alike. */
interface Run {
  readonly column: number;
  readonly ground: string;
  readonly lettering: string;
  readonly cells: IBufferCell[];
}

/** What the emulator shows, as SVG. Each word is pinned to its cells, so the grid holds in any font. */
export function screenPicture(emulator: Terminal, title: string): string {
  const [width, height] = [emulator.cols * CELL.width + 2 * MARGIN, emulator.rows * CELL.height + 2 * MARGIN];
  const grounds: string[] = [];
  const words: string[] = [];
  for (let row = 0; row < emulator.rows; row++) {
    const y = MARGIN + row * CELL.height;
    const xOf = (column: number): number => MARGIN + column * CELL.width;
    for (const { column, ground, lettering, cells } of runsOf(emulator, row)) {
      const size = `width="${cells.length * CELL.width}" height="${CELL.height}"`;
      if (ground !== GROUND) grounds.push(`<rect x="${xOf(column)}" y="${y}" ${size} fill="${ground}"/>`);
      const letters = cells.map((cell) => cell.getChars() || ' ');
      for (let first = 0, end: number; first < letters.length; first = end + 1) {
        end = [...letters, ' '].indexOf(' ', first);
        if (end === first) continue;
        const place = `x="${xOf(column + first)}" y="${y + CELL.baseline}" textLength="${(end - first) * CELL.width}"`;
        words.push(`<text ${place} ${lettering}>${escapeMarkup(letters.slice(first, end).join(''))}</text>`);
      }
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${GROUND}"/>`,
    `<g shape-rendering="crispEdges">${grounds.join('\n')}</g>`,
    `<g font-family="${FONTS}" font-size="15">${words.join('\n')}</g>`,
    '</svg>\n',
  ].join('\n');
}

function runsOf(emulator: Terminal, row: number): Run[] {
  const line = emulator.buffer.active.getLine(emulator.buffer.active.baseY + row)!;
  const runs: Run[] = [];
  for (let column = 0; column < emulator.cols; column++) {
    const cell = line.getCell(column)!;
    const front = cell.isFgDefault() ? INK : colourOf(cell.getFgColor());
    const back = cell.isBgDefault() ? GROUND : colourOf(cell.getBgColor());
    const [ink, ground] = cell.isInverse() ? [back, front] : [front, back];
    const lettering = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".6"' : ''}`;
    const last = runs.at(-1);
    if (last?.ground === ground && last.lettering === lettering) last.cells.push(cell);
    else runs.push({ column, ground, lettering, cells: [cell] });
  }
  return runs;
}

/** One of the 16 basic colours, or of the 6×6×6 cube after them. */
function colourOf(index: number): string {
  if (index < 16) return BASIC[index % 8]!;
  const levels = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6);
  return `#${levels.map((level) => (level && 55 + 40 * level).toString(16).padStart(2, '0')).join('')}`;
}
