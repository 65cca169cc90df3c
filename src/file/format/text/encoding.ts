// The one place where users' bytes become text. Bytes do not say their code page, so none is ever guessed.
// In a browser this entry of the library uses the browser's own tables, so no page carries them.

import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { quoted } from '../../../base/printable.js';
import { suggest } from '../../../base/suggest.js';
import type { Problem } from '../diagnostics/diagnostic.js';

/** A byte order mark outranks `encoding`, and is dropped. Bytes that mean nothing become U+FFFD. */
export function textOfBytes(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

/** What spreadsheet programs save as plain "CSV". Any other label of the WHATWG Encoding Standard serves too. */
export const COMMON_ENCODINGS: readonly { readonly label: string; readonly name: string }[] = [
  { label: 'windows-1252', name: 'Western European' },
  { label: 'macintosh', name: 'Western European, Mac' },
  { label: 'windows-1250', name: 'Central European' },
  { label: 'windows-1251', name: 'Cyrillic' },
  { label: 'windows-1253', name: 'Greek' },
  { label: 'windows-1254', name: 'Turkish' },
  { label: 'windows-1255', name: 'Hebrew' },
  { label: 'windows-1256', name: 'Arabic' },
  { label: 'windows-1257', name: 'Baltic' },
  { label: 'windows-1258', name: 'Vietnamese' },
  { label: 'windows-874', name: 'Thai' },
  { label: 'gbk', name: 'Simplified Chinese' },
  { label: 'big5', name: 'Traditional Chinese' },
  { label: 'shift_jis', name: 'Japanese' },
  { label: 'euc-kr', name: 'Korean' },
];

export const ENCODINGS_LISTED: string = COMMON_ENCODINGS.map(({ label, name }) => `${label} (${name})`).join(', ');

/** The numbers by which Windows knows the code pages whose labels have none. */
const NUMBERED: Readonly<Record<string, string>> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

/** Undefined for a label that `textOfBytes` takes. */
export function faultOfLabel(label: string): Problem | undefined {
  // The standard has two further "encodings", which yield no text.
  if (!/^(replacement|x-user-defined|)$/.test(normalizeEncoding(label) ?? '')) return undefined;
  const labels = ['utf-8', 'utf-16le', 'utf-16be', ...COMMON_ENCODINGS.map((each) => each.label)];
  const number = /\d{3,}$/.exec(label)?.[0];
  const meant =
    number === undefined
      ? (COMMON_ENCODINGS.find(({ name }) => name.toLowerCase() === label.toLowerCase())?.label ??
        (/^mac/i.test(label) ? 'macintosh' : suggest(label, labels)))
      : (NUMBERED[number] ?? labels.find((each) => each === `windows-${number}`));
  return {
    code: 'encoding',
    message: `there is no encoding ${quoted(label)}${meant ? `; did you mean ${quoted(meant)}?` : ''}`,
    cure: `The common ones are ${ENCODINGS_LISTED}.`,
  };
}
