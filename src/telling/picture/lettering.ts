import stringWidth from 'string-width';
import { printable } from '../../base/printable.js';
import { element, escapeMarkup, type Attributes } from './markup.js';
import type { Point } from './plane.js';
import { charactersOf, unitsOf } from '../../base/width.js';

// An SVG cannot measure or wrap its text. These faces are equally wide, and wider than the usual fallbacks.
export const FONT = "Verdana, 'DejaVu Sans', sans-serif";
export const LINE_HEIGHT = 1.2;

/** The room for a text, and the sizes of type between which it may shrink to fit. */
export interface Room {
  readonly width: number;
  /** One unless given. */
  readonly lines?: number;
  readonly largest: number;
  readonly smallest?: number;
  readonly bold?: boolean;
}

export interface Lettering {
  readonly lines: readonly string[];
  readonly size: number;
  readonly bold: boolean;
}

const SHRINK = 0.92;
/** Scripts that have no blanks between words, and break anywhere. */
const UNSPACED = /[\u0e00-\u0eff\u2e80-\u9fff]/;

/** Shrinks the text until whole words fit; failing that it breaks words, and at last cuts the end off. */
export function fit(text: string, room: Room): Lettering {
  const { width, lines: most = 1, largest, smallest = largest, bold = false } = room;
  const words = printable(text)
    .split(/[^\S\u00a0\u202f]+/)
    .filter(Boolean);
  for (let size = largest; ; size = Math.max(smallest, size * SHRINK)) {
    const ems = width / size / (bold ? 1.13 : 1);
    const isLast = size === smallest;
    if (!isLast && words.some((word) => emsOf(word) > ems && !UNSPACED.test(word))) continue;
    const lines = wrap(words, ems, most);
    if (lines.length <= most) return { lines, size, bold };
    if (isLast) return { lines: [...lines.slice(0, most - 1), shortened(lines[most - 1]!, ems)], size, bold };
  }
}

/** `y` is the baseline of the first line. */
export function write({ lines, size, bold }: Lettering, x: number, y: number, style: Attributes = {}): string {
  const font = { 'font-size': size, 'font-weight': bold ? 'bold' : undefined };
  return lines
    .map((line, index) =>
      element('text', { x, y: y + index * size * LINE_HEIGHT, ...font, ...style }, escapeMarkup(line)),
    )
    .join('');
}

/** One bold line, with its middle on the point. */
export function inscribe(text: string, room: Omit<Room, 'lines' | 'bold'>, { x, y }: Point, style: Attributes): string {
  const lettering = fit(text, { ...room, bold: true });
  return write(lettering, x, y + lettering.size * 0.36, { ...style, 'text-anchor': 'middle' });
}

export function heightOf({ lines, size }: Lettering): number {
  return lines.length * size * LINE_HEIGHT;
}

export function widthOf({ lines, size, bold }: Lettering): number {
  return Math.max(0, ...lines.map(emsOf)) * size * (bold ? 1.13 : 1);
}

/** Stops one line past `most`, so that a text of any length costs little. */
function wrap(words: readonly string[], ems: number, most: number): string[] {
  const lines: string[] = [];
  const units = words.flatMap((word) => unitsOf(word).map((unit, index) => [unit, index > 0 ? '' : ' '] as const));
  for (const [word, gap] of units) {
    const joined = `${lines.at(-1)}${gap}${word}`;
    if (lines.length > 0 && emsOf(joined) <= ems) lines[lines.length - 1] = joined;
    else {
      for (let rest = word; rest !== '' && lines.length <= most; rest = rest.slice(lines.at(-1)!.length)) {
        lines.push(beginning(rest, ems));
      }
    }
    if (lines.length > most) break;
  }
  return lines;
}

function shortened(line: string, ems: number): string {
  return `${beginning(line, ems - 1).trimEnd()}…`;
}

/** As much as fits, but always one letter. */
function beginning(text: string, ems: number): string {
  let part = '';
  for (const letter of charactersOf(text.slice(0, LONGEST_LINE))) {
    ems -= emsOfLetter(letter);
    if (ems < 0 && part !== '') break;
    part += letter;
  }
  return part;
}

/** No line has room for more code units than this. */
const LONGEST_LINE = 1000;

function emsOf(text: string): number {
  return charactersOf(text.slice(0, LONGEST_LINE)).reduce((sum, letter) => sum + emsOfLetter(letter), 0);
}

function emsOfLetter(letter: string): number {
  if (" \u00a0\u202fijl.,:;'!|I".includes(letter)) return 0.34;
  if ('frt()-'.includes(letter)) return 0.43;
  if ('mwMW@%&#+…'.includes(letter)) return 0.98;
  if (letter > '~') return stringWidth(letter) > 1 ? 1.2 : 0.8;
  return letter >= 'A' && letter <= 'Z' ? 0.74 : 0.63;
}
