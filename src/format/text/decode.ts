import type { Report } from '../diagnostics/report.js';
import { SourceText } from '../diagnostics/source-text.js';
import { LIMITS } from '../../model/limits.js';

/** A game file as it was saved. `name` is what diagnostics call it. */
export interface Source {
  readonly name: string;
  readonly content: string | Uint8Array;
}

const ODD_BLANKS = /[\u00a0\u2000-\u200a\u202f]/g;

/** The text that the author saw in the editor, whatever its encoding and line ends. `blanks` become spaces. */
export function decode({ name, content }: Source, report: Report, blanks = ODD_BLANKS): SourceText {
  if (isTooLarge(content)) {
    const cure = 'Make it smaller. A range such as 1..133 by 6 says much in little room.';
    const message = 'this file is larger than the limit of 1 MB';
    report.refuse({ code: 'limit', message, cure }, new SourceText(name, '').spot(0, 0));
  }
  const { text, isSound } = typeof content === 'string' ? { text: content, isSound: true } : textOf(content);
  const source = new SourceText(name, tidied(text, blanks));
  const flaw = source.text.indexOf(isSound ? '\0' : '\ufffd');
  if (flaw >= 0) {
    const message = 'this is not text in UTF-8 or UTF-16';
    const cure = 'Save the file as plain text, with the encoding UTF-8.';
    report.refuse({ code: 'encoding', message, cure }, source.spot(flaw, flaw + 1));
  }
  return source;
}

function isTooLarge(content: Source['content']): boolean {
  if (content.length > LIMITS.fileBytes) return true;
  // A UTF-16 unit takes at most three bytes, so short texts need no encoding.
  if (typeof content !== 'string' || content.length * 3 <= LIMITS.fileBytes) return false;
  return new TextEncoder().encode(content).length > LIMITS.fileBytes;
}

function textOf(bytes: Uint8Array): { text: string; isSound: boolean } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), isSound: true };
  } catch {
    return { text: new TextDecoder(encoding).decode(bytes), isSound: false };
  }
}

/** Without a byte order mark, a file's first character is ASCII, so a zero byte beside it gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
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

/** What Windows-1252 has from 0x80 to 0x9f, where some versions of Node decode it as Latin-1. */
const WINDOWS_MARKS = '€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ';

/** The same for a spreadsheet's file: what is not Unicode is taken for Windows-1252, which the caller should say. */
export function decodeSheet(source: Source, report: Report, blanks?: RegExp): { text: string; isWindows1252: boolean } {
  const { name, content } = source;
  const isWindows1252 =
    typeof content !== 'string' && !isTooLarge(content) && !content.includes(0) && !textOf(content).isSound;
  if (!isWindows1252) return { text: decode(source, report, blanks).text, isWindows1252 };
  const characters = Array.from(content, (byte) => WINDOWS_MARKS[byte - 0x80] ?? String.fromCharCode(byte));
  return { text: decode({ name, content: characters.join('') }, report, blanks).text, isWindows1252 };
}
