import { quoted } from '../../base/printable.js';
import type { ImportOptions, Reading, Size } from './reading.js';
import { numberAt, refusal, type Line } from './source.js';
import { plainKey } from './vocabulary.js';

/** A named value, from a key of a document or a line such as `ROWS=6`. */
export interface Setting {
  readonly key: string;
  readonly text: string;
  readonly line: Line;
}

const AMOUNT = '(total|num|number|no|n|count|amount)( of)?';
const SQUARES = '(cell|square|tile|field|space)';
const DIE = '(dices?|die)';
const MEANINGS = {
  size: /^(size|dimensions?|dim|side|n|board|bord|grid)$/,
  last: new RegExp(
    `^(length|(${AMOUNT} )?${SQUARES}s|${SQUARES}s? count|(last|goal|finish|end|final|max|target|win|winning)( (${SQUARES}|position|pos|point))?( id)?)$`,
  ),
  rows: new RegExp(`^(${AMOUNT} )?(rows?|height)( count)?$`),
  columns: new RegExp(`^(${AMOUNT} )?(columns?|cols?|width)( count)?$`),
  start: new RegExp(`^(start|starting)( (${SQUARES}|position|pos|point))?( id)?$`),
  dice: new RegExp(`^${DIE}$`),
  count: new RegExp(`^(${AMOUNT} ${DIE}|${DIE} (count|number|amount))$`),
  counting: new RegExp(`^((${DIE}|roll|move|movement) )?strategy$`),
  faces: new RegExp(`^((${DIE} )?(${AMOUNT} )?(sides|faces)|${DIE} (size|max)|max (roll|${DIE}( value)?))$`),
};
type Meaning = keyof typeof MEANINGS;

export const GRID = /(?<![\d.])(\d{1,5}) ?[x×] ?(\d{1,5})(?![\d.])/i;
const LONGEST_SIDE = 30;
const MOST_DICE = 3;

export function meaningOf(key: string): Meaning | undefined {
  const name = plainKey(key).replace(/^(game )?((board|grid) )?/, '');
  return (Object.keys(MEANINGS) as Meaning[]).find((meaning) => MEANINGS[meaning].test(name));
}

/** What the settings say together. `highest` is the highest square that the file names. */
export function resolveSettings(
  settings: readonly Setting[],
  highest: number,
  { zeroBased }: ImportOptions,
): Pick<Reading, 'size' | 'dice' | 'counting' | 'start'> {
  const given: Partial<Record<Meaning, Setting>> = {};
  for (const setting of settings) {
    const first = (given[meaningOf(setting.key)!] ??= setting);
    if (first.text === setting.text) continue;
    const cause = `${quoted(setting.key)} disagrees with ${quoted(first.key)} on line ${first.line.number}`;
    throw refusal(setting.line, cause, 'Delete one of them.');
  }
  // A count of squares is the same however they are numbered.
  for (const meaning of zeroBased ? (['start', 'last'] as const) : []) {
    const setting = given[meaning];
    if (setting && !/(length|count|[ed]s|lls)$/i.test(setting.key))
      given[meaning] = { ...setting, text: `${valueOf(setting) + 1}` };
  }
  const start = given.start && valueOf(given.start);
  if (start !== undefined && start !== 0 && start !== 1) {
    throw refusal(given.start!.line, `a game cannot start on square ${start}`, 'Write 0, for off the board, or 1.');
  }
  return { size: sizeOf(given, highest), dice: diceOf(given), counting: countingOf(given.counting), start };
}

/** Whether a value is of the sort that its key's setting takes. */
export function isSetting(key: string, text: string): boolean {
  const meaning = meaningOf(key);
  return meaning === 'counting' ? /^(sum|max|min)$/i.test(text) : meaning !== undefined && /\d/.test(text);
}

function countingOf(setting: Setting | undefined): Reading['counting'] {
  return (['max', 'min'] as const).find((way) => way === setting?.text.toLowerCase());
}

export function gridIn(text: string, line: Line): Size | undefined {
  const [, rows, columns] = GRID.exec(text) ?? [];
  return rows ? { last: Number(rows) * Number(columns), columns: Number(columns), line } : undefined;
}

function valueOf({ text, line }: Setting): number {
  return numberAt(text, line);
}

function sizeOf({ size, last, rows, columns }: Partial<Record<Meaning, Setting>>, highest: number): Size | undefined {
  const across = columns && valueOf(columns);
  const grid = rows && across ? { last: valueOf(rows) * across, columns: across, line: rows.line } : undefined;
  const stated = [size, last].flatMap((setting) => {
    if (!setting) return [];
    const value = gridIn(setting.text, setting.line) ?? valueOf(setting);
    if (typeof value === 'object') return { ...value, setting };
    // A "size" of 10 with a snake on 98 is the side of the board, but a square just past the size is a mistake.
    const isTooSmall = 1.5 * value < highest && highest <= value ** 2 && value <= LONGEST_SIDE;
    const isSide = setting === size && (isTooSmall || value ** 2 === (grid?.last ?? (last && valueOf(last))));
    return { last: isSide ? value ** 2 : value, columns: isSide ? value : across, line: setting.line, setting };
  });
  const agreed = grid ?? stated[0];
  const odd = stated.find((other) => other.last !== agreed!.last)?.setting;
  if (odd) {
    const others = grid ? 'the rows and columns make' : 'the size is';
    const cause = `${quoted(odd.key)} is ${odd.text}, but ${others} ${agreed!.last}`;
    throw refusal(odd.line, cause, 'Delete one of them, or leave it out with --skip.');
  }
  const half = agreed ? undefined : (rows ?? columns);
  if (half) throw refusal(half.line, `${quoted(half.key)} alone does not give the size`, 'Give both rows and columns.');
  return agreed;
}

function diceOf({ dice, count, faces }: Partial<Record<Meaning, Setting>>): string | undefined {
  const setting = dice ?? count ?? faces;
  if (!setting) return undefined;
  const [, many, sides] = /^(\d*)d(\d+)$/i.exec(setting.text) ?? [];
  const bare = dice && !sides ? valueOf(dice) : undefined;
  // "dice: 2" is two dice, and "dice: 6" or "die: 3" one with so many faces.
  const isCount = bare !== undefined && !count && ((bare <= MOST_DICE && !/die$/i.test(setting.key)) || !!faces);
  const odd =
    (many && count && valueOf(count) !== Number(many) && count) ||
    (sides && faces && valueOf(faces) !== Number(sides) && faces);
  if (odd) throw refusal(odd.line, `${quoted(odd.key)} disagrees with ${quoted(setting.text)}`, 'Delete one of them.');
  const number = count ? valueOf(count) : isCount ? bare : Number(many || 1);
  const size = faces ? valueOf(faces) : Number(sides ?? (isCount ? 6 : (bare ?? 6)));
  if (number >= 1 && number <= 10 && size >= 2 && size <= 100) return `${number > 1 ? number : ''}d${size}`;
  throw refusal(setting.line, `${number} dice of ${size} faces cannot be meant`, 'Write the dice as in 2d6.');
}
