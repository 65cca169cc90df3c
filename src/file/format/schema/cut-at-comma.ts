// Inside [ ], YAML ends an item at every comma, so `[1,500]` is two. That is a sound list, and may be meant. So this
// warns only where something else shows that the comma belongs to a number or a text.

import { quoted, shortened } from '../../../base/printable.js';
import type { Report } from '../diagnostics/report.js';
import type { Spot } from '../diagnostics/source-text.js';
import { inQuotes } from '../diagnostics/diagnostic.js';
import type { ListTree, MapTree, ScalarTree } from '../tree/tree.js';
import { shapeOfItem, shapeOfKey, type Shape } from './shape.js';

/** Neighbours in a list that may be one value. */
type Run = readonly Spot[];

const textAt = ({ source, start, end }: Spot): string => source.text.slice(start, end);
const spotOf = (run: Run): Spot => ({ ...run[0]!, end: run.at(-1)!.end });
const unitOf = (item: Spot): string => textAt(item).replace(/[\d.+-]/g, '');

const THOUSANDS = /(^|[^\d,])[1-9]\d{0,2}(,\d{2,3})*,\d{3}(?!\d)/;
/** No number is written so by itself. */
const LEADING_ZERO = /,0\d\d/;

export function warnOfCutLists({ entries }: MapTree, shape: Shape, report: Report): void {
  for (const [key, list] of entries) {
    // A key in quotes is JSON's, where no text is without them.
    if (list.kind !== 'list' || list.broken || !list.keySpot || textAt(list.keySpot).startsWith('"')) continue;
    const answer = entries.get('answer');
    if (shapeOfItem(shapeOfKey(shape, key))?.title !== 'Text') warnOfCutNumbers(list, report);
    else warnOfCutTexts(list, answer?.kind === 'scalar' ? String(answer.value) : '', report);
  }
}

function unquoted({ items }: ListTree): Spot[] {
  return items.flatMap(({ kind, spot }) => (kind === 'scalar' && spot && !/^["']/.test(textAt(spot)) ? spot : []));
}

/** Items with only a comma between them, which has a digit on either side. */
function numberRunsOf(list: ListTree): Run[] {
  const runs: Spot[][] = [];
  for (const item of unquoted(list)) {
    const last = runs.at(-1)?.at(-1);
    const joint = last?.source === item.source ? textAt({ ...item, start: last.end - 1, end: item.start + 1 }) : '';
    if (/^\d,\d$/.test(joint)) runs.at(-1)!.push(item);
    else runs.push([item]);
  }
  return runs.filter((run) => run.length > 1);
}

/** Whether the author puts a blank after the commas between items. */
function isSpaced({ items }: ListTree): boolean {
  return items.slice(0, -1).some(({ spot }) => spot && /^,\s/.test(spot.source.text.slice(spot.end, spot.end + 2)));
}

/** `[100,200]` is a common way to write two numbers. `[1,000]` and `[1,500, 900]` are not. */
function warnOfCutNumbers(list: ListTree, report: Report): void {
  const hasBlanks = isSpaced(list);
  for (const spot of numberRunsOf(list).map(spotOf)) {
    const text = textAt(spot);
    if (THOUSANDS.test(text) && (hasBlanks || LEADING_ZERO.test(text))) warnOfThousands(text, spot, report);
  }
}

/** The same in an expression, such as `max(cash, 1,500)`. */
export function warnOfCutOperand({ value, spot }: ScalarTree, report: Report): void {
  if (typeof value !== 'string' || !/[([]/.test(value)) return;
  for (const [number] of value.matchAll(/\b[1-9]\d{0,2}(,\d{3})+\b/g))
    if (value.includes(', ') || LEADING_ZERO.test(number)) warnOfThousands(number, spot, report);
}

function warnOfThousands(written: string, spot: Spot | undefined, report: Report): void {
  const cure = `If it is one number, write it without commas: ${shortened(written.replaceAll(',', ''))}. Between two numbers, put a space after the comma.`;
  report.add({ code: 'cut-at-comma', message: `${quoted(written)} is cut at each comma`, cure }, spot);
}

function warnOfCutTexts(list: ListTree, answer: string, report: Report): void {
  const isSuspect = isSpaced(list) || /\d,\d/.test(answer);
  const numbers = numberRunsOf(list).filter(
    (run) => isSuspect || THOUSANDS.test(textAt(spotOf(run))) || new Set(run.map(unitOf)).size > 1,
  );
  for (const run of numbers.length > 0 ? numbers : runsLike(answer, list)) {
    const whole = textAt(spotOf(run));
    const apart = shortened(run.map((item) => inQuotes(textAt(item))).join(', '));
    const cure = `Put each text in quotes: ${inQuotes(whole)} if it is one, and else ${apart}.`;
    report.add({ code: 'cut-at-comma', message: `${quoted(whole)} is cut at each comma`, cure }, spotOf(run));
  }
}

/** Wrong answers are made like the right one: beside "Lima, Peru", [Quito, Ecuador] is likely one. */
function runsLike(answer: string, list: ListTree): Run[] {
  const [items, parts] = [unquoted(list), answer.split(/,(?!\d)/).length];
  if (parts === 1 || items.length < list.items.length || items.length % parts > 0) return [];
  return Array.from({ length: items.length / parts }, (_, index) => items.slice(index * parts, (index + 1) * parts));
}
