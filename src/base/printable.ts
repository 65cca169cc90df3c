const BREAKS = /\r\n|[\t\n\r\u2028\u2029]/g;
// Whatever lies outside these ranges is a control (C0, DEL, C1) or a mark that reorders a line (bidi).
const UNSAFE = /[^\x20-\x7e\xa0-\u061b\u061d-\u200d\u2010-\u2029\u202f-\u2065\u206a-\uffff]/g;

/** A user's text as one line that a terminal can only show: breaks become spaces, and other controls U+FFFD. */
export function printable(text: string): string {
  return text.replace(BREAKS, ' ').replace(UNSAFE, '\ufffd');
}

/** The same for a text of several lines, which stay apart. */
export function printableLines(text: string): string {
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(printable)
    .join('\n');
}

const QUOTED_LENGTH = 60;

/** A user's text as a message cites it: safe, short and in quotes. */
export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

export function shortened(text: string): string {
  return printable(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH - 3)}...` : text);
}
