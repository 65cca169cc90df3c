import { binLabel, binsOf } from '../bins.js';
import { percent } from '../figures.js';
import type { Histogram } from '../report.js';
import type { Sheet } from './sheet.js';
import { tableLines } from './table.js';

const BINS = 18;

export function histogramLines({ length }: Histogram, sheet: Sheet): string[] {
  const bins = binsOf(length, BINS);
  const rows = bins.map((bin) => [binLabel(bin), percent(bin.share)]);
  return tableLines({ kind: 'table', head: ['Turns', 'Games'], rows, sizes: bins.map(({ share }) => share) }, sheet);
}
