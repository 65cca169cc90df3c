// The kinds of text file that are no table of rows and columns, each with the sign by which it is known. Those with
// a reader are read; the rest are known only so as to be refused by their name.

import type { Entry } from '../question.js';
import { lineOf, SheetFault } from '../rows.js';
import { startsWithHeader } from '../table/text-rows.js';
import { AIKEN_SIGN, readAiken } from './aiken.js';
import { GIFT_SIGN, readGift } from './gift.js';

type Reader = (text: string, language: string | undefined) => Entry[];

const FORMATS: readonly { name: string; sign: RegExp; extension?: string; read?: Reader }[] = [
  { name: 'PDF', sign: /^%PDF-/ },
  { name: 'RTF', sign: /^\{\\rtf/ },
  { name: 'XML or HTML', sign: /^\s*<(\?xml|!doctype html|html|quiz|table)\b[^>\n]*>(?! *[,;\t|])/i },
  { name: 'JSON', sign: /^\s*(\[\s*)?\{\s*"[^"\n]+"\s*:/ },
  { name: 'GIFT', sign: GIFT_SIGN, extension: '.gift', read: readGift },
  { name: 'Aiken', sign: AIKEN_SIGN, extension: '.aiken', read: readAiken },
];

/** The first questions tell a format, and its sign may be too slow for a megabyte. */
const SIGNS_WITHIN = 20_000;

/** Undefined for a table. */
export function readerOf(name: string, text: string): Reader | undefined {
  const start = text.slice(0, SIGNS_WITHIN);
  const format =
    FORMATS.find(({ extension }) => extension && name.toLowerCase().endsWith(extension)) ??
    FORMATS.find(({ sign, read }) => sign.test(start) && !(read && startsWithHeader(start)));
  if (!format || format.read) return format?.read;
  throw new SheetFault(
    `this file is in ${format.name}, which cannot be read as questions`,
    'Export them as CSV, XLSX, GIFT or Aiken. Or write a table, one question a row: the question, the right answer, then any wrong ones.',
    lineOf(1, text.split('\n', 1)[0]!),
  );
}
