import { element } from '../../picture/markup.js';
import { between, grouped, percent } from '../figures.js';
import type { Plot, Point, Series } from '../report.js';
import { BAR, BASE, chartFigure, labelsBelow, NEUTRAL, scaleOf, seriesColour, type Scale } from './chart.js';
import { across, textTag } from './tags.js';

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
  return element('line', {
    class: 'whisker',
    x1: across(at),
    x2: across(at),
    y1: y(interval[0]),
    y2: y(interval[1]),
    stroke,
  });
}

function tooltip({ labels, unit }: Plot, { name, points }: Series, index: number): string {
  const { value, interval } = points[index]!;
  const show = (figure: number): string => (unit === 'share' ? percent(figure, 2) : grouped(figure, 2));
  const range = interval ? ` (95% interval: ${between(interval, show)})` : '';
  return textTag('title', {}, `${labels[index]}, ${name.toLowerCase()}: ${show(value)}${range}`);
}
