import { boardFromJson } from '../../../file/layout/from-json.js';
import { squareLabel } from '../../../file/layout/geometry.js';
import { plannedBoard, type Overlay } from '../../picture/board-picture.js';
import { element, tag, textTag } from '../../picture/markup.js';
import { across, between, briefRate, grouped, percent, rate } from '../figures.js';
import type { HeatMap, Histogram, Plot, Point, Series } from '../report.js';
import { binLabel, binsOf, HEAT_RAMP, heatColour, hottestOf, roundStep } from '../scales.js';
import { spansBoards } from '../study.js';

// A chart has no viewBox: x is in percent and y in pixels, so it fills any width while its lettering keeps its size.
const TOP = 22;
const BASE = 210;
const HEIGHT = BASE + 28;
const LONGEST_LABEL = 12;

/** Colours that stay apart for the commoner kinds of colour blindness. */
const SERIES_COLOURS = ['#1f6f8b', '#d9772b', '#3c9a72', '#a8478f', '#5aa9dd', '#b8960c', '#7a5230', '#40435c'];
/** Bars are light enough for a dark line to show on them. */
const BAR = '#5793a8';
const NEUTRAL = '#b9b0a0';

function seriesColour(index: number): string {
  return SERIES_COLOURS[index % SERIES_COLOURS.length]!;
}

interface Scale {
  readonly y: (value: number) => number;
  /** The grid lines and their labels. */
  readonly grid: string;
}

/** A scale with round ends that holds the values from `low` to `high`. */
function scaleOf(low: number, high: number, unit: Plot['unit']): Scale {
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
function labelsBelow(labels: readonly (readonly [at: number, text: string])[]): string {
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

interface Chart {
  readonly title: string;
  /** What the x axis counts. */
  readonly axis?: string | undefined;
  /** Whether half a page is wide enough. */
  readonly small?: boolean;
  /** A CSS colour, or `dashed` for a level, with its meaning. */
  readonly legend: readonly (readonly [mark: string, name: string])[];
}

function chartFigure({ title, axis, small, legend }: Chart, ...marks: readonly string[]): string {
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

/** More bars than this leave no room for their figures. */
const MOST_CAPTIONS = 10;

export function plotFigure(plot: Plot): string {
  const { labels, series, level, shape } = plot;
  const points = series.flatMap((each) => each.points).filter((point) => point !== undefined);
  const values = points.flatMap(({ value, interval }) => [value, ...(interval ?? [])]);
  const scale = scaleOf(shape === 'bars' ? 0 : Math.min(...values), Math.max(...values), plot.unit);
  const legend = shape === 'lines' ? series.map(({ name }, index) => [seriesColour(index), name] as const) : [];
  return chartFigure(
    {
      ...plot,
      small: shape === 'bars' && labels.length <= MOST_CAPTIONS / 2,
      legend: level ? [...legend, ['dashed', level.name]] : legend,
    },
    scale.grid,
    ...series.map((each, index) => (shape === 'bars' ? bars(plot, each, scale) : line(plot, each, index, scale))),
    level
      ? element('line', { class: 'level', x1: 0, x2: '100%', y1: scale.y(level.value), y2: scale.y(level.value) })
      : '',
    shape === 'bars' ? captions(plot, scale) : '',
    labelsBelow(labels.map((label, index) => [centre(plot, index), label])),
  );
}

function centre({ labels }: Plot, index: number): number {
  return (index + 0.5) / labels.length;
}

function bars(plot: Plot, series: Series, scale: Scale): string {
  const width = Math.min(0.24, 0.62 / plot.labels.length);
  return series.points
    .map((point, index) => {
      if (!point) return '';
      const y = scale.y(point.value);
      const box = { x: across(centre(plot, index) - width / 2), y, width: across(width), height: BASE - y, rx: 2 };
      const fill = point.neutral ? NEUTRAL : BAR;
      const drawn = element('rect', { class: 'bar', ...box, fill }, tooltip(plot, series, index));
      return drawn + whisker(centre(plot, index), point, scale, 'currentColor');
    })
    .join('');
}

function captions(plot: Plot, scale: Scale): string {
  const { points } = plot.series[0]!;
  if (points.length > MOST_CAPTIONS) return '';
  const name = points.length > MOST_CAPTIONS / 2 ? 'caption spare' : 'caption';
  return points
    .map((point, index) => {
      if (!point) return '';
      const place = { x: across(centre(plot, index)), y: scale.y(point.interval?.[1] ?? point.value) - 7 };
      return textTag('text', { class: name, ...place, 'text-anchor': 'middle' }, percent(point.value));
    })
    .join('');
}

function line(plot: Plot, series: Series, order: number, scale: Scale): string {
  const colour = seriesColour(order);
  const x = (index: number): string => across(centre(plot, index));
  const r = plot.labels.length > 30 ? 2 : 3.5;
  return series.points
    .map((point, index) => {
      if (!point) return '';
      const [y, next] = [scale.y(point.value), series.points[index + 1]];
      const onward = next && { x1: x(index), y1: y, x2: x(index + 1), y2: scale.y(next.value) };
      return [
        onward ? element('line', { class: 'trend', ...onward, stroke: colour }) : '',
        whisker(centre(plot, index), point, scale, colour),
        element('circle', { cx: x(index), cy: y, r, fill: colour }, tooltip(plot, series, index)),
      ].join('');
    })
    .join('');
}

function whisker(at: number, { interval }: Point, { y }: Scale, stroke: string): string {
  if (!interval) return '';
  const ends = { x1: across(at), x2: across(at), y1: y(interval[0]), y2: y(interval[1]) };
  return element('line', { class: 'whisker', ...ends, stroke });
}

function tooltip({ labels, unit }: Plot, { name, points }: Series, index: number): string {
  const { value, interval } = points[index]!;
  const show = (figure: number): string => (unit === 'share' ? percent(figure, 2) : grouped(figure, 2));
  const range = interval ? ` (95% interval: ${between(interval, show)})` : '';
  return textTag('title', {}, `${labels[index]}, ${name.toLowerCase()}: ${show(value)}${range}`);
}

/** In pixels: a square is no larger on a small board, and no smaller on a wide one, which then scrolls. */
const SQUARE = { largest: 92, smallest: 30 };

/** Colours each square by its landings in a game, which are given from square 0. */
export function heatOverlay(squares: readonly number[]): Overlay {
  const hottest = hottestOf(squares.slice(1));
  return { fills: bySquare(squares, (mean) => heatColour(mean / hottest)), captions: bySquare(squares, briefRate) };
}

function bySquare(squares: readonly number[], text: (mean: number, square: number) => string): Map<number, string> {
  return new Map(squares.slice(1).map((mean, index) => [index + 1, text(mean, index + 1)]));
}

export function heatFigure({ trial: { definition, result } }: HeatMap): string {
  const board = boardFromJson(definition, result.layout);
  const { squares, snakes, ladders } = result.usage;
  const hottest = hottestOf(squares.slice(1));
  const tooltip = (mean: number, square: number): string => {
    const jumps = Object.entries({ snake: snakes[square], ladder: ladders[square] });
    const met = jumps.map(([jump, times]) => (times === undefined ? '' : `, ${rate(times)} at a ${jump}`));
    return `Square ${squareLabel(board, square)}: ${rate(mean)} landings a game${met.join('')}`;
  };
  const { svg: picture } = plannedBoard(definition, board, {
    ...heatOverlay(squares),
    tooltips: bySquare(squares, tooltip),
    bare: spansBoards(result),
  });
  const beyond = squares.slice(1).some((mean) => mean > hottest) ? ' or more' : '';
  const limits = `max-width:${board.columns * SQUARE.largest}px;min-width:${board.columns * SQUARE.smallest}px`;
  return tag(
    'figure',
    { class: 'heat' },
    tag('div', { class: 'scroll' }, tag('div', { class: 'board', style: limits }, picture)),
    tag(
      'figcaption',
      {},
      '0',
      tag('i', { style: `background:linear-gradient(90deg,${HEAT_RAMP.join(',')})` }),
      textTag('span', {}, `${briefRate(hottest)}${beyond} landings a game`),
    ),
  );
}
