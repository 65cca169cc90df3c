// Sets the values that a square shows, such as a street's price, in the little room that it has for them.

import { fit, LINE_HEIGHT, widthOf, write, type Lettering } from './lettering.js';
import { element, escapeMarkup, type Attributes } from './markup.js';
import { SIDE } from './plane.js';

const VALUES = { width: SIDE - 14, lines: 3, largest: 11, smallest: 8.5 };
/** More than a square's lines can hold, however short each is. */
export const MOST_VALUES = 24;
/** A blank at which a line is not broken. */
export const GLUE = '\u00a0';

/** Where each value has a line, `labels` has each one's label, which is set smaller than its figure where it must be. */
export interface Values extends Lettering {
  readonly labels?: readonly Lettering[];
}

/** One to a line, where there are few. */
export function fitValues(values: readonly string[]): Values {
  if (values.length > VALUES.lines) return fit(values.join(' '), VALUES);
  const parts = values.map((value) => /^(.*\u00a0)(.*)$/s.exec(value)!);
  const room = { width: VALUES.width / 2, largest: [19, 17][values.length - 1] ?? 13, smallest: 6 };
  const figures = parts.map((part) => fit(part[2]!, room));
  const size = Math.min(room.largest, ...figures.map((figure) => figure.size));
  const labels = parts.map((part, index) => {
    const width = VALUES.width - widthOf({ ...figures[index]!, size });
    return fit(part[1]!, { width, largest: size, smallest: Math.min(size, VALUES.smallest) });
  });
  return { lines: figures.map(({ lines }) => lines.join('')), size, bold: false, labels };
}

export function writeValues(values: Values, y: number, style: Attributes): string {
  const { lines, size, labels } = values;
  if (!labels) return write(values, SIDE / 2, y, style);
  const written = labels.map((label, index) => {
    const line = { x: SIDE / 2, y: y + index * size * LINE_HEIGHT, 'font-size': label.size, ...style };
    const digits = escapeMarkup(lines[index]!);
    const figure = label.size === size ? digits : element('tspan', { 'font-size': size }, digits);
    return element('text', line, escapeMarkup(label.lines.join('')), figure);
  });
  return written.join('');
}
