import { squareLabel } from '../../layout/geometry.js';
import { inkOn } from '../../picture/palette.js';
import { widest, wrap } from '../../base/width.js';
import { briefRate, rate } from '../figures.js';
import { heatColour, hottestOf } from '../heat.js';
import type { HeatMap } from '../report.js';
import { geometryOf } from '../things.js';
import type { Sheet } from './sheet.js';
import { tableLines } from './table.js';

/** Of a larger board, only the busiest squares are listed. */
const MOST_SQUARES = 400;
const BUSIEST = 20;

/** The squares in the order of the path, a row of the board to a line where that fits. */
export function heatLines({ run }: HeatMap, sheet: Sheet): string[] {
  const geometry = geometryOf(run);
  const landings = run.result.usage.squares.slice(1);
  const label = (index: number): string => squareLabel(geometry, index + 1);
  if (landings.length > MOST_SQUARES) {
    const busiest = [...landings.entries()].sort(([, one], [, other]) => other - one).slice(0, BUSIEST);
    const rows = busiest.map(([index, mean]) => [label(index), rate(mean)]);
    return [
      ...tableLines({ kind: 'table', head: ['Square', 'Per game'], rows }, sheet),
      ...wrap(`These are the ${BUSIEST} busiest. --csv and --html have them all.`, sheet.width),
    ];
  }
  const figures = landings.map(briefRate);
  const cell = widest(figures) + 1;
  const lead = 2 * widest(landings.map((_, index) => label(index))) + 2;
  const fits = (count: number): boolean => lead + count * cell <= sheet.width;
  const perLine = [geometry.columns >= 5 ? geometry.columns : 10, 10, 5].find(fits) ?? 1;
  const hottest = hottestOf(landings);
  const painted = (index: number): string => {
    const text = figures[index]!.padStart(cell);
    if (!sheet.style.color) return text;
    const colour = heatColour(landings[index]! / hottest);
    return sheet.style.paint(text, inkOn(colour), colour);
  };
  return Array.from({ length: Math.ceil(landings.length / perLine) }, (_, line) => {
    const first = line * perLine;
    const count = Math.min(perLine, landings.length - first);
    const span = count > 1 ? `${label(first)}-${label(first + count - 1)}` : label(first);
    const cells = Array.from({ length: count }, (_, step) => painted(first + step));
    return sheet.style.colors.dim(span.padEnd(lead)) + cells.join('');
  });
}
