import { element } from '../../picture/markup.js';
import { roundStep } from '../bins.js';
import { grouped } from '../figures.js';
import type { Plot } from '../report.js';
import { across, tag, textTag } from './tags.js';

// A chart has no viewBox: x is in percent and y in pixels, so it fills any width while its lettering keeps its size.
const TOP = 22;
export const BASE = 210;
const HEIGHT = BASE + 28;
const LONGEST_LABEL = 12;

/** Colours that stay apart for the commoner kinds of colour blindness. */
const SERIES_COLOURS = ['#1f6f8b', '#d9772b', '#3c9a72', '#a8478f', '#5aa9dd', '#b8960c', '#7a5230', '#40435c'];
/** Bars are light enough for a dark line to show on them. */
export const BAR = '#5793a8';
export const NEUTRAL = '#b9b0a0';

export function seriesColour(index: number): string {
  return SERIES_COLOURS[index % SERIES_COLOURS.length]!;
}

export interface Scale {
  readonly y: (value: number) => number;
  /** The grid lines and their labels. */
  readonly grid: string;
}

/** A scale with round ends that holds the values from `low` to `high`. */
export function scaleOf(low: number, high: number, unit: Plot['unit']): Scale {
  const step = roundStep((high - low > 1e-7 ? high - low : high / 5 || 1) / 5);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
  const y = (value: number): number => BASE - ((value / step - first) / (last - first)) * (BASE - TOP);
  const factor = unit === 'share' ? 100 : 1;
  const decimals = Math.max(0, -Math.floor(Math.log10(step * factor) + 1e-9));
  const lines = Array.from({ length: last - first + 1 }, (_, index) => {
    const value = (first + index) * step;
    const label = grouped(value * factor, decimals) + (unit === 'share' ? '%' : '');
    return (
      element('line', { class: index === 0 ? 'axis' : 'grid', x1: 0, x2: '100%', y1: y(value), y2: y(value) }) +
      textTag('text', { class: 'tick', x: -8, y: y(value) + 4, 'text-anchor': 'end' }, label)
    );
  });
  return { y, grid: lines.join('') };
}

/** Labels under the chart, as many as a wide page has room for. Those marked `spare` go on a narrow one. */
export function labelsBelow(labels: readonly (readonly [at: number, text: string])[]): string {
  const texts = labels.map(([, text]) => {
    const letters = [...text];
    return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : text;
  });
  const letters = labels.length * (Math.max(...texts.map((text) => text.length)) + 1.5);
  const every = Math.ceil(letters / 100);
  const narrowly = every * Math.ceil(letters / every / 42);
  return labels
    .map(([at], index) => {
      const place = { x: across(at), y: BASE + 19, 'text-anchor': 'middle' };
      const shown = textTag('text', { class: index % narrowly === 0 ? 'tick' : 'tick spare', ...place }, texts[index]!);
      return index % every === 0 ? shown : '';
    })
    .join('');
}

export interface Chart {
  readonly title: string;
  /** What the x axis counts. */
  readonly axis?: string | undefined;
  /** Whether half a page is wide enough. */
  readonly small?: boolean;
  /** A CSS colour, or `dashed` for a level, with its meaning. */
  readonly legend: readonly (readonly [mark: string, name: string])[];
}

export function chartFigure({ title, axis, small, legend }: Chart, ...marks: readonly string[]): string {
  const keys = legend.map(([mark, name]) => {
    const swatch = tag('i', mark === 'dashed' ? { class: mark } : { style: `background:${mark}` });
    return tag('span', {}, swatch, textTag('bdi', {}, name));
  });
  return tag(
    'figure',
    { class: small ? 'chart small' : 'chart' },
    tag('figcaption', {}, textTag('b', {}, title), ...keys),
    tag('div', {}, element('svg', { width: '100%', height: HEIGHT, role: 'img', 'aria-label': title }, marks.join(''))),
    axis === undefined ? '' : textTag('p', {}, axis),
  );
}
