import { element } from '../../picture/markup.js';
import { binLabel, binsOf, roundStep } from '../bins.js';
import { grouped, percent } from '../figures.js';
import type { Histogram } from '../report.js';
import { BAR, BASE, chartFigure, labelsBelow, NEUTRAL, scaleOf } from './chart.js';
import { across, textTag } from './tags.js';

const BINS = 80;
const TICKS = 10;
/** A few bins are centred among this many places, so that none is a slab. */
const FEWEST_PLACES = 7;

export function histogramFigure({ length }: Histogram): string {
  const bins = binsOf(length, BINS);
  const { from: first, to } = bins[0]!;
  const width = to! - first + 1;
  const places = Math.max(FEWEST_PLACES, bins.length);
  const edge = (turns: number): number => ((turns - first) / width + (places - bins.length) / 2) / places;
  const middle = (turns: number): number => edge(turns + 0.5);
  const scale = scaleOf(0, Math.max(...bins.map(({ share }) => share)), 'share');
  const bars = bins.map((bin) => {
    const y = scale.y(bin.share);
    const box = { x: across(edge(bin.from) + 0.06 / places), y, width: across(0.88 / places), height: BASE - y };
    const tooltip = textTag('title', {}, `${binLabel(bin)} turns: ${percent(bin.share, 2)}`);
    return element('rect', { class: 'bar', ...box, fill: bin.to === undefined ? NEUTRAL : BAR }, tooltip);
  });
  const step = roundStep(Math.max(width, (bins.length * width) / TICKS));
  const ticks = bins.filter(({ from }) => from % step === 0).map(({ from }) => [middle(from), grouped(from)] as const);
  const median = length.median ?? first;
  const tail = bins.find((bin) => bin.to === undefined);
  const legend = [
    ['dashed', `Median: ${grouped(median)}`] as const,
    ...(tail ? [[NEUTRAL, `${grouped(tail.from)} or more`] as const] : []),
  ];
  return chartFigure(
    { title: 'Games by length', axis: width > 1 ? `Turns, ${grouped(width)} to a bar` : 'Turns', legend },
    scale.grid,
    ...bars,
    element('line', { class: 'level', x1: across(middle(median)), x2: across(middle(median)), y1: 10, y2: BASE }),
    labelsBelow(ticks),
  );
}
