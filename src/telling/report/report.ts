import type { Interval } from '../../analysis/odds/odds.js';
import type { Trial } from './study.js';

/** What a report says, before it is set as text or as a page. Every string is one printable line. */
export interface Report {
  readonly title: string;
  /** How far the figures can be trusted, in a word or two. */
  readonly standing: 'Simulated' | 'Exact' | 'Partly estimated' | 'Not exact';
  /** Sentences on what was played, and how. */
  readonly setting: readonly string[];
  readonly findings: readonly Finding[];
  readonly sections: readonly Section[];
}

export interface Finding {
  /** A `concern` is something that a designer may want to change; a `caveat` is about the figures themselves. */
  readonly tone: 'fact' | 'concern' | 'caveat';
  readonly text: string;
  /** A command to try, in pieces between which a line may break. */
  readonly command?: readonly string[] | undefined;
}

export interface Section {
  readonly heading: string;
  readonly blocks: readonly Block[];
}

export type Block = Note | Table | Histogram | HeatMap | Plot;

export interface Note {
  readonly kind: 'note';
  readonly text: string;
}

/** The first column names the row; the others are figures. */
export interface Table {
  readonly kind: 'table';
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** A size for each row, where bars help to compare them. */
  readonly sizes?: readonly number[] | undefined;
}

export interface Histogram {
  readonly kind: 'histogram';
  readonly length: Trial['result']['turns'];
}

export interface HeatMap {
  readonly kind: 'heat';
  readonly trial: Trial;
}

/** A picture of figures that a table gives too, so text leaves it out. */
export interface Plot {
  readonly kind: 'plot';
  readonly title: string;
  readonly unit: 'share' | 'turns';
  /** Bars stand for separate things and rise from 0; lines follow the values of a sweep. */
  readonly shape: 'bars' | 'lines';
  readonly labels: readonly string[];
  readonly axis?: string;
  readonly series: readonly Series[];
  /** A level to judge the rest by. */
  readonly level?: { readonly value: number; readonly name: string } | undefined;
}

export interface Series {
  readonly name: string;
  /** One for each label. */
  readonly points: readonly (Point | undefined)[];
}

export interface Point {
  readonly value: number;
  readonly interval?: Interval | null | undefined;
  /** Drawn in grey, as it is nobody's. */
  readonly neutral?: boolean;
}

export function note(text: string): Note {
  return { kind: 'note', text };
}

export function table(head: Table['head'], rows: Table['rows'], sizes?: Table['sizes']): Table {
  return { kind: 'table', head, rows, sizes };
}

export const fact = (text: string): Finding => ({ tone: 'fact', text });
export const concern = (text: string): Finding => ({ tone: 'concern', text });
export const caveat = (text: string): Finding => ({ tone: 'caveat', text });
