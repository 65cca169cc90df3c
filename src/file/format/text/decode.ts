import type { Report } from '../diagnostics/report.js';
import { SourceText } from '../diagnostics/source-text.js';
import { IMAGE_CHARACTERS, LIMITS } from '../../model/limits.js';
import type { Problem } from '../diagnostics/diagnostic.js';
import { withoutPictureData } from '../images/data-url.js';
import { TOO_MANY_PICTURES } from '../tree/budget.js';
import { ENCODINGS_LISTED, faultOfLabel, textOfBytes } from './encoding.js';

/** A game file as it was saved. `name` is what diagnostics call it. */
export interface Source {
  readonly name: string;
  readonly content: string | Uint8Array;
}

const ODD_BLANKS = /[\u00a0\u2000-\u200a\u202f]/g;

/** For a table or a board, which may be saved in a code page. A game file is always Unicode. */
export interface Decoding {
  /** The label that the user has given, if any. */
  readonly encoding: string | undefined;
  /** What the user writes before a label to give it, such as `--encoding`. */
  readonly naming: string;
  /** These become spaces. */
  readonly blanks?: RegExp;
}

/** The text that the author saw in the editor, whatever its line ends. */
export function decode({ name, content }: Source, report: Report, decoding?: Decoding): SourceText {
  const excess = excessOf(content, decoding === undefined);
  if (excess) report.refuse(excess, new SourceText(name, '').spot(0, 0));
  const { encoding, blanks = ODD_BLANKS } = decoding ?? {};
  const unknown = encoding === undefined ? undefined : faultOfLabel(encoding);
  if (unknown) report.refuse(unknown, undefined);
  const text = typeof content === 'string' ? content : textOfBytes(content, encoding);
  const source = new SourceText(name, tidied(text, blanks));
  const [zero, lost] = [source.text.indexOf('\0'), hasLostBytes(text, content) ? source.text.indexOf('\ufffd') : -1];
  const flaw = zero >= 0 ? zero : lost;
  if (flaw >= 0) report.refuse(notText(name, zero >= 0, decoding), source.spot(flaw, flaw + 1));
  return source;
}

/** Whether the text has more of U+FFFD than the file itself spells out. */
function hasLostBytes(text: string, content: Source['content']): boolean {
  if (typeof content === 'string' || !text.includes('\ufffd')) return false;
  const spelt = content.filter((byte, at) => byte === 0xef && content[at + 1] === 0xbf && content[at + 2] === 0xbd);
  return text.split('\ufffd').length - 1 > spelt.length;
}

function notText(name: string, hasZero: boolean, decoding: Decoding | undefined): Problem {
  const message = hasZero
    ? 'this file has a zero byte: it is not text, or it is UTF-16 without a byte order mark'
    : decoding?.encoding === undefined
      ? 'this text is not Unicode, and its bytes do not say which letters they stand for'
      : `this text is not in the encoding ${decoding.encoding}`;
  const isTable = decoding !== undefined && !/\.(ya?ml|json|xml)$/i.test(name);
  const save = isTable ? 'Save it as "CSV UTF-8"' : 'Save the file as plain text, with the encoding UTF-8';
  const labels = hasZero ? 'utf-16le, or utf-16be' : ENCODINGS_LISTED;
  const cure = decoding ? `${save}. Or name its encoding, with ${decoding.naming} ${labels}.` : `${save}.`;
  return { code: 'encoding', message, cure };
}

const TOO_LARGE: Problem = {
  code: 'limit',
  message: 'this file is larger than the limit of 1 MB',
  cure: 'Make it smaller. A range such as 1..133 by 6 says much in little room.',
};

/** The pictures in a game file have a limit of their own. */
function excessOf(content: Source['content'], isGame: boolean): Problem | undefined {
  if (!isTooLarge(content)) return undefined;
  if (!isGame) return TOO_LARGE;
  const most = LIMITS.fileBytes + IMAGE_CHARACTERS;
  const text = typeof content === 'string' ? content.slice(0, most) : textOfBytes(content.subarray(0, most));
  if (isTooLarge(withoutPictureData(text))) return TOO_LARGE;
  if (content.length > most) return TOO_MANY_PICTURES;
  return text.includes('data:image/') ? undefined : TOO_LARGE;
}

function isTooLarge(content: Source['content']): boolean {
  if (content.length > LIMITS.fileBytes) return true;
  // A UTF-16 unit takes at most three bytes, so short texts need no encoding.
  if (typeof content !== 'string' || content.length * 3 <= LIMITS.fileBytes) return false;
  return new TextEncoder().encode(content).length > LIMITS.fileBytes;
}

/** It comes along when a game is copied from a page's source. YAML allows no such line, so it means nothing else. */
const MARKDOWN_FENCE = /^```(ya?ml|json)? *$/gm;

function tidied(text: string, blanks: RegExp): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\ufeff\u200b]/g, '')
    .replace(blanks, ' ')
    .replace(MARKDOWN_FENCE, '')
    .normalize('NFC');
}
