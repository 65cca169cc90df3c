import { printable } from '../../base/printable.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { FONT } from '../picture/lettering.js';
import { element, rounded, tag, textTag } from '../picture/markup.js';
import { FAINT_INK, INK } from '../picture/palette.js';
import type { Captions } from '../prose/captions.js';
import type { Words } from '../../words/catalogue.js';

// Every length in this folder is in millimetres.

export type Paper = 'a4' | 'letter';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What every part of a kit is made from. */
export interface KitContext {
  readonly definition: Definition;
  readonly board: Board;
  /** How many players it provides for. */
  readonly seats: number;
  readonly seed: number;
  /** Whether the board has its theme's ground behind it. */
  readonly ground: boolean;
  /** What a page leaves inside its margins. */
  readonly page: Size;
  readonly captions: Captions;
  readonly words: Words;
}

export const PAPERS: Readonly<Record<Paper, Size>> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};
const MARGIN = 10;
/** The height of a sheet's heading. */
export const HEAD = 11;

export const CUT = { fill: 'none', stroke: INK, 'stroke-width': 0.25 };
export const FOLD = { ...CUT, 'stroke-dasharray': '0.6 1' };

/** A little short, or rounding would spill a blank page. */
export function printableOf(paper: Paper): Size {
  const { width, height } = PAPERS[paper];
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN - 1 };
}

/** One whole page, with a heading unless it has no title. `kind` is its class. */
export function sheet({ definition }: KitContext, kind: string, content: string, title = '', advice = ''): string {
  const heading = textTag('b', {}, `${title} · ${printable(definition.name)}`) + textTag('span', {}, advice);
  return tag('section', { class: `sheet ${kind}` }, title && tag('header', {}, heading), content);
}

/** A drawing whose unit is the millimetre. */
export function drawing({ width, height }: Size, ...parts: readonly string[]): string {
  const [across, down] = [rounded(width), rounded(height)];
  return element(
    'svg',
    { width: `${across}mm`, height: `${down}mm`, viewBox: `0 0 ${across} ${down}` },
    parts.join(''),
  );
}

/** Margin boxes of our own keep the browser from printing its date and address. */
export function styleOf(paper: Paper): string {
  const { width, height } = printableOf(paper);
  return `
@page { size: ${paper} portrait; margin: ${MARGIN}mm;
  @top-center { content: '' }
  @bottom-center { content: counter(page); font: 7pt ${FONT}; color: ${FAINT_INK}; vertical-align: top } }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 9.5pt/1.4 ${FONT}; color: ${INK}; overflow-wrap: anywhere }
section { width: ${width}mm; break-before: page }
svg { display: block; flex: none; margin: 0 auto; fill: ${INK} }
.sheet { height: ${height}mm; overflow: hidden }
header { height: ${HEAD}mm; font-size: 7pt; line-height: 1.3; overflow: hidden }
header b { display: block; font-size: 9pt; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
.grid { position: relative; margin: 0 auto }
.grid > * { position: absolute }
.card, .back { display: flex; flex-direction: column; justify-content: center; text-align: center; line-height: 1.2 }
.card { padding: 4mm; overflow: hidden }
.card p { white-space: pre-line; text-wrap: balance }
.card > div { flex: 1; display: flex; flex-direction: column; justify-content: center; gap: 0.7em }
.card small { display: flex; justify-content: space-between; gap: 2mm; flex: none; height: 5mm; font-size: 7pt;
  white-space: nowrap; border-bottom: 0.4mm solid }
.card small span { overflow: hidden; text-overflow: ellipsis }
.card small b, .card li b { flex: none }
.card ol { padding: 0; display: grid; gap: 0.45em; text-align: start }
.card li { display: flex; gap: 0.5em; align-items: center; white-space: pre-line }
.card li b { width: 1.6em; line-height: 1.45em; border: 0.075em solid; border-radius: 50%; text-align: center }
.picture { position: relative; flex: 1; max-height: 52mm }
.picture > svg { position: absolute; width: 100%; height: 100% }
.back .picture { flex: 0 1 22mm }
td > svg { width: 14mm; height: 14mm; margin: 0 2mm 0 0; float: inline-start }
.swatch { flex: none; height: 16mm; font-size: 8mm; line-height: 15mm; border-radius: 3mm; border: 0.3mm solid }
.back { padding: 5mm }
.back > div { flex: 1; display: flex; flex-direction: column; justify-content: center; gap: 2mm; padding: 2mm;
  border: 1.2mm double; border-radius: 4mm; overflow: hidden }
h1 { font-size: 20pt; line-height: 1.2; margin-bottom: 2mm }
h2 { font-size: 11.5pt; margin: 4mm 0 1.5mm; break-after: avoid }
.rules h2 { border-bottom: 0.3mm solid }
.rules p, .rules li { margin-bottom: 1.2mm; white-space: pre-line }
.rules ul { padding-inline-start: 5mm }
.legend { display: grid; grid-template-columns: 1fr 1fr; gap: 2mm 6mm }
.legend > div { display: flex; gap: 3mm; break-inside: avoid }
.legend > div > svg { width: 10mm; height: 10mm; margin: 0 }
table { width: 100%; border-collapse: collapse; table-layout: fixed; margin-top: 2mm }
th, td { border: 0.25mm solid ${FAINT_INK}; padding: 0.6mm 2mm; text-align: start; white-space: pre-line }
th { background: #eee }
tr, .scores tbody { break-inside: avoid }
.scores td { height: 7mm }
.rounds { display: flex; flex-wrap: wrap; gap: 1mm }
.rounds span { width: 8mm; line-height: 6mm; border: 0.25mm solid; text-align: center; font-size: 8pt }
@media screen {
  body { background: #8b8b8b }
  section { box-sizing: content-box; margin: 6mm auto; padding: ${MARGIN}mm; background: #fff }
}`;
}
