import stringWidth from 'string-width';
import { once } from './once.js';

// eslint-disable-next-line no-control-regex -- colour codes begin with the escape character
const COLOR_CODE = /(\x1b\[[\d;]*m)/g;
/** ASCII and the glyphs of the drawing, each one column wide. Terminals agree on these. */
const PLAIN = /^[ -~\u00a0-¨ª-¬¯-ſ–’“”„−×·…›•←-↓⌂─-╿▀▄█▏░▲▶▼◆◇○●★✓✗⁰¹²³⁴-⁹⠀-⣿]*$/;
/** A run of anything else, with the character before it, which an accent would join. */
const UNUSUAL = new RegExp(`(.?[^${PLAIN.source.slice(2, -3)}]+)`, 's');
const MOST_REMEMBERED = 2000;

const HAN = /[\u3400-\u9fff]/;

let segmenter: Intl.Segmenter | undefined;

/** A screen in motion measures the same few emoji thousands of times. */
function remembering<Value>(find: (run: string) => Value): (run: string) => Value {
  const known = new Map<string, Value>();
  return (run) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(run)) known.set(run, find(run));
    return known.get(run)!;
  };
}

/** An emoji that joins no neighbour, or a Chinese character or mark. */
const wide = once(
  () =>
    /(?![#*0-9\p{Regional_Indicator}\p{Emoji_Modifier}])(?:\p{Emoji}\uFE0F|\p{Emoji_Presentation})|[、。\u3400-\u9fff！-～]/u,
);

/** A run's characters, if all are common ones. The tables for the rest take as long to load as all else in a start. */
function commonIn(run: string): string[] | undefined {
  const characters = run.match(/.\uFE0F?/gsu) ?? [];
  const isCommon = (each: string): boolean =>
    PLAIN.test(each) || /^[‘—↖-↙]$/.test(each) || wide().exec(each)?.[0] === each;
  return characters.every(isCommon) ? characters : undefined;
}

const widthOfRun = remembering(
  (run) => commonIn(run)?.reduce((sum, each) => sum + (wide().test(each) ? 2 : 1), 0) ?? stringWidth(run),
);
const charactersOfRun = remembering(
  (run) => commonIn(run) ?? Array.from((segmenter ??= new Intl.Segmenter()).segment(run), ({ segment }) => segment),
);

export function uncolored(text: string): string {
  return text.replace(COLOR_CODE, '');
}

/** The columns that text fills on a terminal. Colour codes fill none. */
export function widthOf(text: string): number {
  const bare = uncolored(text);
  if (PLAIN.test(bare)) return bare.length;
  return bare.split(UNUSUAL).reduce((sum, run, index) => sum + (index % 2 === 0 ? run.length : widthOfRun(run)), 0);
}

export function widest(texts: Iterable<string>): number {
  let most = 0;
  for (const text of texts) most = Math.max(most, widthOf(text));
  return most;
}

/** The characters as a reader counts them: a letter with its accents is one, and so is a flag. */
export function charactersOf(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  return text.split(UNUSUAL).flatMap((run, index) => (index % 2 === 0 ? run.split('') : charactersOfRun(run)));
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Cuts text that is too wide, and ends it with `ellipsis`. Its colour codes all stay, so none is left open. */
export function truncate(text: string, width: number, ellipsis = '…'): string {
  if (widthOf(text) <= width) return text;
  const ending = widthOf(ellipsis) < width ? ellipsis : '';
  let room = width - widthOf(ending);
  let cut = false;
  const keep = (character: string): string => {
    if (cut) return '';
    room -= widthOf(character);
    cut = room < 0;
    return cut ? ending : character;
  };
  return byCharacter(text, keep);
}

/**
 * The line with the cursor sent to its proper column after each unusual character.
 * Terminals disagree about the width of emoji; this keeps a grid straight on all of them.
 */
export function pinned(line: string): string {
  if (PLAIN.test(uncolored(line))) return line;
  let column = 1;
  const pin = (character: string): string => {
    const width = widthOf(character);
    column += width;
    // The spaces give the character its ground on a terminal that draws it narrower.
    return PLAIN.test(character) ? character : `${' '.repeat(width)}\x1b[${column - width}G${character}\x1b[${column}G`;
  };
  return byCharacter(line, pin);
}

function byCharacter(text: string, change: (character: string) => string): string {
  return text
    .split(COLOR_CODE)
    .map((part, index) => (index % 2 === 1 ? part : charactersOf(part).map(change).join('')))
    .join('');
}

/** Lines of at most `width` columns, broken between words where it can be. Always at least one. */
export function wrap(text: string, width: number): string[] {
  const words = text.split(' ').filter(Boolean);
  if (HAN.test(text)) return wrapUnspaced(words.join(' '), width);
  const pieces = words.map((word) => (widthOf(word) > width ? pack(lettersOf(word), width, '') : [word]));
  return words.length > 0 ? pack(pieces.flat(), width, ' ') : [''];
}

function wrapUnspaced(text: string, width: number): string[] {
  const lines = [''];
  for (const unit of unitsOf(text)) {
    for (const piece of widthOf(unit.trimEnd()) > width ? lettersOf(unit) : [unit]) {
      const joined = lines.at(-1)! + piece;
      if (lines.at(-1) === '' || widthOf(joined.trimEnd()) <= width) lines[lines.length - 1] = joined;
      else lines.push(piece);
    }
  }
  return lines.map((line) => line.trim());
}

/** Cuts a text wherever a line may end: after a blank, and beside a Chinese character unless that strands a mark. */
export function unitsOf(text: string): string[] {
  return text.split(
    /(?<= )|(?<=[、。\u3400-\u9fff，：；！？）”])(?![ 、。，：；！？）”…,.:;!?)])|(?<![（“(])(?=[\u3400-\u9fff（])/,
  );
}

/** Fills each line with as many whole pieces as fit. */
export function pack(pieces: readonly string[], width: number, gap: string): string[] {
  const lines: string[] = [];
  const gapWidth = widthOf(gap);
  let used = 0;
  for (const piece of pieces) {
    const needed = widthOf(piece);
    if (lines.length > 0 && used + gapWidth + needed <= width) {
      lines[lines.length - 1] += gap + piece;
      used += gapWidth + needed;
    } else {
      lines.push(piece);
      used = needed;
    }
  }
  return lines;
}

function lettersOf(word: string): string[] {
  return charactersOf(uncolored(word));
}
