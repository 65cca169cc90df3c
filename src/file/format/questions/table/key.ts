// A sheet with options has a column, the key, that tells the right one. A key of "2" may be an option's text, its place
// from 1 or from 0, or an answer of its own beside options that are all wrong. Each of these ways is tried on the whole
// sheet, and those that fit it must agree.

import { quoted } from '../../../../base/printable.js';
import { areLettered, isNumber, plain, withoutLetter, wordsOf } from '../cells.js';
import type { Columns } from './columns.js';
import { placeIn, placeOf } from './headings.js';
import { bracketedList } from './lists.js';
import { isTemplate } from './templates.js';
import { mostly, SheetFault, type Row } from '../rows.js';

/** A row's key, and its options in their places. One that is left out is empty. */
export interface RowWithKey {
  readonly row: Row;
  readonly key: string;
  readonly options: readonly string[];
}

/** The places of the right options, or `own` where the key is the answer itself and every option is wrong. */
export type RightOptions = readonly number[] | 'own';

type KeyForm = 'text' | 'letter' | 'heading' | 'from 1' | 'from 0' | 'own';

const SEVERAL = /^([a-hA-H\d]([,;& ]+|(?<=\D)[/+]|,? (and|y|et|und) )){1,7}[a-hA-H\d]$/;

const NUMBERED_KEY = /#|number|numer|nummer|\bn[ro]\b|choose at least|номер/;

/** The options' columns in the order of their headings: "Option 2" may stand before "Option 1". */
export function inHeadedOrder({ header, options }: Columns): readonly number[] {
  const placeAt = (index: number): number | undefined => placeOf(header?.cells[index] ?? '');
  const places = new Set(options.map(placeAt));
  return places.size === options.length && !places.has(undefined)
    ? options.toSorted((a, b) => placeAt(a)! - placeAt(b)!)
    : options;
}

/** Gives the right options of any of these rows, or throws. It throws at once if the sheet can be read in two ways. */
export function keyReader(all: readonly RowWithKey[], columns: Columns): (keyed: RowWithKey) => RightOptions {
  const { cells } = columns.header!;
  const headings = inHeadedOrder(columns).map((index) => cells[index] ?? '');
  const heading = plain(cells[columns.right]!);
  const places = headings.map(placeOf);
  const first = places[0] ?? 1;
  // With "Option 1, Option 3", or with А, Б and В, the second is not what 2 or B would say.
  const areInRow = places.every((place, index) => place === undefined || place === first + index);
  const areForeign = headings.some((each) => /^\P{ASCII}\W?$/u.test(each) && /\p{Ll}|\p{Lu}/u.test(each));

  const placeBy = (way: Exclude<KeyForm, 'own'>, key: string, options: readonly string[]): number | undefined => {
    const at = (place: number): number | undefined => (options[place] ? place : undefined);
    const { letter, digits } = placeIn(key) ?? {};
    const skipped = Math.max(0, first - 1);
    switch (way) {
      case 'text':
        return at(placeOfText(key, options));
      case 'heading':
        return /^\d+$/.test(key)
          ? undefined
          : at(
              headings.findIndex(
                (each) =>
                  wordsOf(each).join('') === wordsOf(key).join('') &&
                  headings.lastIndexOf(each) === headings.indexOf(each),
              ),
            );
      case 'letter':
        return letter && areInRow && !areForeign ? at(letter.charCodeAt(0) - 97 - skipped) : undefined;
      case 'from 1':
        return digits && areInRow && first !== 0 ? at(Number(digits) - 1 - skipped) : undefined;
      case 'from 0':
        return digits && areInRow && first < 2 && /^\d/.test(key) ? at(Number(digits)) : undefined;
    }
  };
  const pickBy = (way: KeyForm, { key, options }: RowWithKey): RightOptions | undefined => {
    if (way === 'own') return placeOfText(key, options) < 0 ? 'own' : undefined;
    const whole = placeBy(way, key, options);
    if (whole !== undefined) return [whole];
    // Beside the options 1,5 and 2,5, a key of 1,3 is a number.
    if (told.includes('text') && !areByPlace && isNumber(key) && options.some((each) => /^\d,\d+$/.test(each)))
      return undefined;
    const places = piecesOf(key, areByPlace || !told.includes('text')).map((piece) => placeBy(way, piece, options));
    return places.includes(undefined) ? undefined : (places as number[]);
  };

  const told = waysTold(heading);
  const areByPlace = isTemplate(columns.header!);
  const standsFirst = columns.options.every((index) => index > columns.right);
  const isCode = (each: string): boolean => /_|\p{Ll}[\p{Lu}\d]/u.test(each);
  // People count from 1. Programs, which write "correct_index" and "option1", as often count from 0.
  const mayCountFromZero =
    /index|idx|indice/.test(heading) ||
    [cells[columns.right]!, ...headings].some(isCode) ||
    headings.every((each) => /^[a-h]$/.test(each));

  const waysFor = (rows: readonly RowWithKey[]): KeyForm[] => {
    const fits = (way: KeyForm): boolean => rows.every((keyed) => pickBy(way, keyed) !== undefined);
    if (areByPlace && rows === all && fits('from 1')) return ['from 1'];
    const ways = told.filter((way) => way !== 'own' && fits(way));
    const counted = ways.includes('from 1') && !mayCountFromZero ? ways.filter((way) => way !== 'from 0') : ways;
    // One slip in a sheet of texts must not turn them all into places.
    const isMostlyText =
      rows.length > 2 && rows.filter((keyed) => pickBy('text', keyed) === undefined).length <= rows.length / 3;
    if (counted.length > 0 && told.includes('text') && isMostlyText && !counted.includes('text')) counted.push('text');
    if (rows !== all || !told.includes('own') || !fits('own')) return counted;
    // "Right answer, Option 2, Option 3": the key is itself the first option.
    if (first > 1 && standsFirst && rows.some(isLikeItsOptions)) return ['own'];
    if (!mostly(rows, isLikeItsOptions)) return counted;
    // Wrong answers are not headed A, B and C, and seldom stand before the right one.
    return (standsFirst && !headings.every((each) => each.length < 3)) ||
      (counted.length > 0 && rows.every(isNearItsOptions))
      ? [...counted, 'own']
      : counted;
  };

  // Where no way fits all rows, those with numbers, with letters and with texts may each have their own.
  const formOf = ({ key }: RowWithKey): string =>
    placeIn(piecesOf(key, false)[0]!) ? (/\d/.test(key) ? 'number' : 'letter') : 'text';
  const whole = waysFor(all);
  const byForm = new Map(
    ['number', 'letter', 'text'].map((form) => [
      form,
      whole.length > 0 ? whole : waysFor(all.filter((keyed) => formOf(keyed) === form)),
    ]),
  );
  for (const keyed of all) {
    const ways = byForm.get(formOf(keyed))!;
    const other = ways.find(
      (way) => pickBy(way, keyed) !== undefined && String(pickBy(way, keyed)) !== String(pickBy(ways[0]!, keyed)),
    );
    if (other) throw twoWays(keyed, [ways[0]!, other]);
  }

  return (keyed) => {
    const { row, key } = keyed;
    const ways = byForm.get(formOf(keyed))!;
    // With none, another row is at fault or the sheet mixes ways. Only what is plain by itself is then taken.
    const tried = ways.length > 0 ? ways.slice(0, 1) : told.filter((way) => way !== 'own');
    const picks = new Map(tried.map((way) => pickBy(way, keyed)).map((pick) => [String(pick), pick]));
    picks.delete('undefined');
    const isPlainAlone =
      picks.size === 1 && (ways.length > 0 || formOf(keyed) !== 'number' || pickBy('text', keyed) !== undefined);
    const fault = (what: string, cure: string): SheetFault =>
      new SheetFault(`in row ${row.number}, the right answer ${quoted(key)} ${what}`, cure, row);
    if (isPlainAlone) return [...picks.values()][0]!;
    if (picks.size > 0) throw new Unsettled(fault('cannot be read in the way of the other rows', BY_LETTER));
    throw fault(
      'is not one of its options',
      `${BY_LETTER} If those columns hold only wrong answers, head them "wrong".`,
    );
  };
}

/** The fault of a row that may be sound: worth telling only if no other row has one. */
export class Unsettled extends SheetFault {
  constructor({ message, cure, row }: SheetFault) {
    super(message, cure, row);
  }
}

const BY_LETTER = 'In every row, write the letter of the right option: A for the first.';

function waysTold(heading: string): KeyForm[] {
  if (/from 0|(0|zero).(based|index)|\b0 ?(-|–|to|\.\.) ?\d/.test(heading)) return ['from 0'];
  if (/from 1|(1|one).based/.test(heading)) return ['from 1'];
  if (/\(text\)|\btext$|_text$/.test(heading)) return ['text', 'own'];
  if (/letter|letra|lettre|buchstabe/.test(heading)) return ['letter', 'heading'];
  if (/\b1 ?(-|–|to|\.\.) ?\d/.test(heading)) return ['from 1', 'letter'];
  if (NUMBERED_KEY.test(heading) || /index|idx/.test(heading)) return ['from 1', 'from 0', 'letter', 'heading'];
  return ['text', 'letter', 'heading', 'from 1', 'from 0', 'own'];
}

/** Those of a key that names several options: "1,3", "A and C", "AC" or "Mars|Venus". A spreadsheet may make 1.3 of the first. */
function piecesOf(key: string, isByPlace: boolean): string[] {
  if (/^[A-H]{2,5}$/.test(key) || (isByPlace && /^\d\.[1-9]$/.test(key))) return [...key.replace('.', '')];
  const pieces =
    bracketedList(key, true) ?? key.split(SEVERAL.test(key) ? /\W+(?:(?:and|y|et|und) )?/ : /\s*[,;|\n、，]\s*/);
  return pieces.some(Boolean) ? pieces.filter(Boolean) : [key];
}

/** As it is written; or else in any case, or after its own letter, as in "B) Jupiter". */
function placeOfText(key: string, options: readonly string[]): number {
  const exact = options.indexOf(key);
  if (exact >= 0) return exact;
  const texts = (areLettered(options.filter(Boolean)) ? options.map(withoutLetter) : options).map((text) =>
    text.toLowerCase(),
  );
  const only = (text: string): number => (texts.indexOf(text) === texts.lastIndexOf(text) ? texts.indexOf(text) : -1);
  const lettered = only(withoutLetter(key).toLowerCase());
  if (withoutLetter(key) === key) return lettered;
  return lettered >= 0 && [`${lettered + 1}`, 'abcdefgh'[lettered]].includes(/\w/.exec(key)![0].toLowerCase())
    ? lettered
    : only(key.toLowerCase());
}

/** Whether the key could be an answer among these, and is not a place, or one of them misspelt. */
function isLikeItsOptions({ key, options }: RowWithKey): boolean {
  const offered = options.filter(Boolean);
  if (isNumber(key)) return !/^\d([,; ]+\d)*$/.test(key) || offered.some((option) => /\d/.test(option));
  if (placeIn(key) ?? SHORT_KEY.test(key)) return offered.some((option) => SHORT_KEY.test(option));
  const bare = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const isWithin = (option: string): boolean => /\p{L}{3}/u.test(option) && bare(key).includes(bare(option));
  return !offered.some(isWithin);
}

/** A letter of any alphabet, several, a Roman numeral, or "second". */
const SHORT_KEY = /^(\p{LC}([,; ]+\p{LC})*|[IVX]+|[A-H]{2,4}|first|second|third|fourth|last|[1-4](st|nd|rd|th))[.)]?$/u;

function isNearItsOptions({ key, options }: RowWithKey): boolean {
  return options.some((option) => Math.abs(parseFloat(option) - parseFloat(key)) <= 2);
}

const MEANINGS: Readonly<Record<KeyForm, readonly [meaning: string, cure: string]>> = {
  text: ['the text of an option', 'head its column "right option (text)"'],
  letter: ['the letter of an option', 'head its column "right option (letter)"'],
  heading: ['the heading of an option', 'head its column "right option (letter)"'],
  'from 1': ['a place, counted from 1', 'head its column "right option (from 1)"'],
  'from 0': ['a place, counted from 0', 'head its column "right option (from 0)"'],
  own: ['the answer itself, beside wrong ones', 'head each of the other answers "wrong"'],
};

function twoWays({ row, key }: RowWithKey, ways: readonly [KeyForm, KeyForm]): SheetFault {
  const [one, other] = [MEANINGS[ways[0]], MEANINGS[ways[1]]];
  const cure = `If it is ${one[0]}, ${one[1]}. If it is ${other[0]}, ${other[1]}.`;
  return new SheetFault(
    `in row ${row.number}, the right answer ${quoted(key)} may be ${one[0]}, or ${other[0]}`,
    cure,
    row,
  );
}
