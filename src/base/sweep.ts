import { BoardwrightError } from './errors.js';
import { quoted } from './printable.js';

export interface Sweep {
  readonly path: string;
  /** As they would follow the `=` of a `--set`. */
  readonly values: readonly string[];
}

const EXAMPLES = 'such as dice=d4,d6 or constants.bonus=1..9';
/** `1..9`, `0..100 by 20`, or `d5..d30`, where both ends have the same lead. */
const RANGE = /^(\d*d)?(-?\d+)\s*\.\.\s*\1(-?\d+)(?:\s+by\s+(\d+))?$/;
/** `d4 d6`, which PowerShell makes of `d4,d6`, and which is neither an expression nor a range. */
const PLAIN_WORDS = /^(?!.*\b(and|or|not|in|by)\b)(-?\w[\w+-]*( +|$)){2,}$/;

/** Reads `path=a,b,c` or `path=a..b`. Only a range that stands alone is counted out; in a list it is one value. */
export function parseSweep(text: string, flag: string, most: number): Sweep {
  const equals = text.indexOf('=');
  const path = text.slice(0, Math.max(0, equals)).trim();
  if (path === '') throw new BoardwrightError(`${flag} ${quoted(text)} needs a path, "=" and its values, ${EXAMPLES}.`);
  const list = text.slice(equals + 1).trim();
  const values =
    countedOut(list, flag, most) ?? (PLAIN_WORDS.test(list) ? list.split(/ +/) : splitAtCommas(list, flag));
  if (values.includes('')) {
    throw new BoardwrightError(
      `${flag} ${quoted(text)} has an empty value. Put one comma between each two, ${EXAMPLES}.`,
    );
  }
  return { path, values };
}

function countedOut(list: string, flag: string, most: number): string[] | undefined {
  const range = RANGE.exec(list);
  if (!range) return undefined;
  const [lead, first, last, step] = [range[1] ?? '', Number(range[2]), Number(range[3]), Number(range[4] ?? 1)];
  if (last < first) {
    throw new BoardwrightError(
      `the range ${quoted(list)} of ${flag} runs backwards. Write ${lead}${last}..${lead}${first}.`,
    );
  }
  if (step === 0) throw new BoardwrightError(`the range ${quoted(list)} of ${flag} never moves. Go by 1 or more.`);
  const length = Math.floor((last - first) / step) + 1;
  checkCount(length, flag, most);
  return Array.from({ length }, (_, index) => `${lead}${first + index * step}`);
}

export function checkCount(count: number, flag: string, most: number): void {
  if (count <= most) return;
  throw new BoardwrightError(
    `${flag} makes ${count} variants, and the limit is ${most}. Give fewer, or a step, as in 0..1000 by 50.`,
  );
}

/** A comma inside brackets or quotes belongs to its value. */
function splitAtCommas(list: string, flag: string): string[] {
  const values = [''];
  let depth = 0;
  // As in YAML, a quote opens a text only where a value can begin, so the one in "Ann's" does not.
  const pieces = list.match(/(?<=(?:^|[,:[{])\s*)(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|[^]/g) ?? [];
  for (const piece of pieces) {
    if (/^[[({]$/.test(piece)) depth++;
    if (/^[\])}]$/.test(piece)) depth = Math.max(0, depth - 1);
    if (piece === ',' && depth === 0) values.push('');
    else values[values.length - 1] += piece;
  }
  if (depth > 0)
    throw new BoardwrightError(`the value ${quoted(values.at(-1)!)} of ${flag} leaves a bracket open. Close it.`);
  return values.map((value) => value.trim());
}
