import { charactersOf, widthOf } from '../../base/width.js';

// eslint-disable-next-line no-control-regex -- colour codes begin with the escape character
const CODE = /\x1b\[([\d;]*)m/;
const ATTRIBUTE = /[34]8;5;\d+|\d+/g;

/** The codes in force, each empty where it is the terminal's own. */
type Dress = Readonly<Record<'ink' | 'ground' | 'weight' | 'inverse', string>>;
const BARE: Dress = { ink: '', ground: '', weight: '', inverse: '' };

/** One column of a line. The second column of a wide character has no text. */
interface Spot {
  readonly text: string;
  readonly dress: Dress;
}

/** Lines of text that can be written over at any column. */
export class Canvas {
  readonly #lines: readonly string[];
  /** The lines that have been touched. */
  readonly #rows = new Map<number, Spot[]>();

  constructor(lines: readonly string[]) {
    this.#lines = lines;
  }

  get lines(): string[] {
    return this.#lines.map((line, y) => (this.#rows.has(y) ? textOf(this.#rows.get(y)!) : line));
  }

  /** Puts a block of lines with its top left corner here. What falls above or below the canvas is left out. */
  place(x: number, y: number, block: readonly string[]): this {
    for (const [offset, line] of block.entries()) this.#put(x, y + offset, spotsOf(line));
    return this;
  }

  /** Draws one character on the ground that is there, unless it would spoil a word or a piece. `weak` may be covered. */
  trace(x: number, y: number, sign: string, weak: RegExp): void {
    const row = this.#row(y);
    const isFree = (spot: Spot | undefined): boolean => !spot || (weak.test(spot.text) && spot.dress.weight === '');
    const spot = row?.[x];
    if (!spot || !isFree(spot) || (!isFree(row[x - 1]) && !isFree(row[x + 1]))) return;
    const { text, dress } = spotsOf(sign)[0]!;
    row[x] = { text, dress: { ...dress, ground: spot.dress.ground } };
  }

  #row(y: number): Spot[] | undefined {
    const line = this.#lines[y];
    if (line !== undefined && !this.#rows.has(y)) this.#rows.set(y, spotsOf(line));
    return this.#rows.get(y);
  }

  #put(x: number, y: number, spots: readonly Spot[]): void {
    const row = this.#row(y);
    if (!row || x < 0 || spots.length === 0) return;
    while (row.length < x) row.push({ text: ' ', dress: BARE });
    // Half of a wide character cannot stay.
    const end = x + spots.length;
    if (row[x]?.text === '') row[x - 1] = { ...row[x - 1]!, text: ' ' };
    if (row[end]?.text === '') row[end] = { ...row[end], text: ' ' };
    row.splice(x, spots.length, ...spots);
  }
}

function spotsOf(line: string): Spot[] {
  const spots: Spot[] = [];
  let dress = BARE;
  for (const [index, part] of line.split(CODE).entries()) {
    if (index % 2 === 1) dress = (part.match(ATTRIBUTE) ?? []).reduce(dressedIn, dress);
    for (const text of index % 2 === 0 ? charactersOf(part) : []) {
      const width = text < '\x7f' && text.length === 1 ? 1 : widthOf(text);
      for (let column = 0; column < width; column++) spots.push({ text: column === 0 ? text : '', dress });
    }
  }
  return spots;
}

function dressedIn(dress: Dress, code: string): Dress {
  if (code === '0') return BARE;
  const on = ['22', '27', '39', '49'].includes(code) ? '' : code;
  if (code === '7' || code === '27') return { ...dress, inverse: on };
  return { ...dress, [code.startsWith('3') ? 'ink' : code.startsWith('4') ? 'ground' : 'weight']: on };
}

function textOf(spots: readonly Spot[]): string {
  let [line, worn, last] = ['', '', BARE];
  for (const { text, dress } of [...spots, { text: '', dress: BARE }]) {
    const codes = dress === last ? worn : Object.values(dress).filter(Boolean).join(';');
    line += codes === worn ? text : `\x1b[0${codes && `;${codes}`}m${text}`;
    [worn, last] = [codes, dress];
  }
  return line;
}
