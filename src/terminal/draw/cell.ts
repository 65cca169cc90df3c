import type { TextStyle } from '../../base/style.js';
import { charactersOf, truncate, widthOf } from '../../base/width.js';
import { channelsOf, inkOn } from '../../telling/picture/palette.js';
import type { Face } from './faces.js';
import { badge, bareBadge, stackOf, type PlacedPiece } from './pieces.js';

const INK = '#000000';
/** The ground of a square on which several seats stand. */
const SHARED = '#444444';
const FAINT_INK = '#5f5f5f';
/** No square has these colours of its own. */
export const MARKED = { from: '#ffafff', to: '#ff5fff' };

export interface CellSize {
  readonly width: number;
  readonly height: number;
  /** Too narrow for names. */
  readonly isSmall?: boolean | undefined;
  /** Without colour, the cell of a piece is filled. */
  readonly isFilled?: boolean | undefined;
}

export type Mark = keyof typeof MARKED;
/** The squares where the move under the cursor begins and ends; 0 is off the board. */
export type Marks = Readonly<Partial<Record<Mark, number | undefined>>> & {
  /** Further squares where it may end. */
  readonly ends?: readonly number[];
};

export function markOf(marks: Marks, square: number): Mark | undefined {
  return marks.ends?.includes(square) ? 'to' : (['to', 'from'] as const).find((end) => marks[end] === square);
}

/**
 * The lines of one cell, each exactly `width` wide, and its ground. A piece is the boldest thing on the board: its whole
 * cell takes its colour, or a dark one where seats meet, and nothing else is in bold.
 */
export function drawCell(
  plain: Face,
  pieces: readonly PlacedPiece[],
  mark: Mark | undefined,
  size: CellSize,
  style: TextStyle,
): { lines: string[]; ground: string } {
  const { height, isSmall } = size;
  const sign = mark ? style.glyphs[mark] : '';
  const [lone] = pieces.length === 1 && !mark ? pieces : [];
  const ground = mark ? MARKED[mark] : (lone?.colour ?? (pieces.length > 1 ? SHARED : plain.ground));
  const face = { ...plain, number: sign + plain.number, ground };
  const cell = new Cell(face, lone ? [{ ...lone, isInverse: true }] : pieces, size, style);
  const lines = isSmall ? cell.small(height, sign) : height === 1 ? [cell.flat()] : cell.tall(height);
  return { lines: Array.from({ length: height }, (_, row) => lines[row] ?? cell.line()), ground };
}

class Cell {
  private readonly width: number;
  /** What its free room is filled with. */
  readonly #blank: string;
  /** Whether its ground takes any ink but the plainest. */
  readonly #isPale: boolean;

  constructor(
    private readonly face: Face,
    private readonly pieces: readonly PlacedPiece[],
    private readonly size: CellSize,
    private readonly style: TextStyle,
  ) {
    this.width = size.width;
    this.#blank = size.isFilled && pieces.length > 0 ? (style.ascii ? '#' : '█') : ' ';
    this.#isPale = isPale(face.ground);
  }

  line(left = '', right = ''): string {
    const gap = this.#ink(this.#blank.repeat(Math.max(0, this.width - widthOf(left + right))));
    return truncate(left + gap + right, this.width, '');
  }

  /** On one line, a piece takes the place of the number. */
  small(height: number, mark: string): string[] {
    const { face, pieces, width, style } = this;
    const standing = crowd(pieces, width - (height === 1 ? mark.length : 0), style);
    if (height === 1 && standing) return [mark ? this.#centred(this.#ink(mark) + standing) : this.#filledBy(standing)];
    const way = this.#ink(face.jump ? face.jump[0]! : face.arrow, face.jump || face.isEntry ? face.jumpInk : FAINT_INK);
    const signs = [face.owner, this.#ink(face.icon), this.#ink(face.initial), way].filter(Boolean);
    const sign = signs.find((each) => widthOf(each) <= this.#besideNumber) ?? '';
    if (height > 1) {
      const below = face.jump && widthOf(face.jump) <= width + 1 ? this.#jump(width) : this.#ink(face.arrow, FAINT_INK);
      // An initial so close to a number would be read as part of it.
      const isIconBelow = face.icon !== '' && !face.jump && !face.owner && widthOf(face.icon) > this.#besideNumber;
      if (isIconBelow) return [this.line(this.#number), this.#centred(standing || this.#ink(face.icon) + below)];
      return [this.line(this.#number, sign === way ? '' : sign), this.#centred(standing || below)];
    }
    // Moves are told by number, so an icon that does not fit beside it is left to a mark.
    if (face.icon && sign !== signs[0] && this.#besideNumber > 0 && !face.owner)
      return [this.line('', this.#number + this.#ink('*'))];
    return [this.line('', this.#number + (sign || this.#ink(this.#besideNumber > 0 ? ' ' : '')))];
  }

  /** A lone token in a small cell lies on its own colour, between two bars that show even on a pale one. */
  #filledBy(standing: string): string {
    const { pieces, style, width } = this;
    const token = stackOf(pieces[0]!, style);
    if (pieces.length > 1 || widthOf(token) + 2 > width || !(style.color || this.size.isFilled))
      return this.#centred(standing);
    if (!style.color) return this.#centred(token);
    const [left, right] = !this.#isPale ? '  ' : style.ascii ? '[]' : '▌▐';
    return this.#centred(style.colors.bold(this.#ink(left + token + right)));
  }

  flat(): string {
    const { face, pieces } = this;
    const room = this.#besideNumber;
    if (pieces.length > 0) return this.#numbered();
    if (face.jump) return this.line(this.#number, this.#jump(room - 1));
    const short = this.#emblem(room) || this.#ink(face.initial, FAINT_INK) || this.#names(room - 1);
    return this.line(
      this.#number,
      !face.owner && widthOf(face.names.join(' ')) < room - 1 ? this.#names(room) || short : short,
    );
  }

  tall(height: number): string[] {
    const { face, pieces, width, style } = this;
    // The number, the name and the pieces have a line each before the values get more than one.
    const groups = height >= 3 + face.values.length ? face.values.map((value) => [value]) : [face.values];
    const values =
      face.values.length > 0 ? groups.map((group) => this.line(this.#ink(valuesWithin(group, width)))) : [];
    const hasLabel = values.length === 0 || face.names.length > 0 || face.jump !== '';
    const hasOwnLine = height > 1 + Number(hasLabel) + values.length;
    const { label, corner } = this.#label(hasOwnLine || pieces.length === 0);
    const body = [...(hasLabel ? [this.line(label)] : []), ...values];
    if (hasOwnLine) {
      const head = this.line(this.#number, corner || this.#emblem(this.#besideNumber));
      const lines = [head, ...body, this.#centred(crowd(pieces, width, style))];
      const name =
        pieces.length === 1 && height > lines.length && truncate(pieces[0]!.name, width, style.glyphs.ellipsis);
      return name ? [...lines, this.#centred(style.colors.bold(this.#ink(name)))] : lines;
    }
    const isCrowded = widthOf(pieces.map((piece) => `[${stackOf(piece, style)}]`).join('')) > this.#besideNumber;
    if (this.#isBare && isCrowded) return [this.line(this.#number), this.line(crowd(pieces, width, style))];
    return [corner ? this.line(this.#number, corner) : this.#numbered(), ...body];
  }

  /** A piece keeps close to its number, or it would seem to stand on the next square. */
  #numbered(): string {
    const { pieces, style, width } = this;
    const room = this.#besideNumber;
    if (pieces.length > 0 && room < widthOf(stackOf(pieces[0]!, style))) return this.line(crowd(pieces, width, style));
    const standing = crowd(pieces, room, style);
    const lead = this.#number + this.#ink(standing && widthOf(standing) < room ? this.#blank : '') + standing;
    return this.line(lead, this.#emblem(width - widthOf(lead)));
  }

  /** The line of names, and what of it has had to go up beside the number. */
  #label(isCornerFree: boolean): { label: string; corner: string } {
    const { face, width, style } = this;
    const room = this.#besideNumber;
    const [first, ...others] = face.names;
    const all = widthOf(face.names.join(' '));
    if (first === undefined)
      return { label: face.jump ? this.#jump(width) : this.#ink(face.arrow, FAINT_INK), corner: '' };
    if (face.jump && isCornerFree && widthOf(face.jump) <= room)
      return { label: this.#names(width), corner: this.#jump(room - 1) };
    if (face.jump) {
      const jump = this.#jump(Math.max(widthOf(face.jump) - 1, width - all - 1));
      return { label: this.line(this.#names(width - widthOf(jump) - 1), jump), corner: '' };
    }
    if (others.length === 0 || !isCornerFree || room <= 3 || all <= width)
      return { label: this.#names(width), corner: '' };
    return {
      label: this.#ink(namesWithin([first], width, style)),
      corner: this.#ink(namesWithin(others, room - 1, style)),
    };
  }

  /** The icon and the owner, as far as they fit. */
  #emblem(room: number): string {
    const { icon, owner } = this.face;
    return [this.#ink(icon) + owner, owner, this.#ink(icon)].find((each) => each && widthOf(each) <= room) ?? '';
  }

  get #isBare(): boolean {
    const { names, jump, values } = this.face;
    return names.length === 0 && jump === '' && values.length === 0;
  }

  get #number(): string {
    return this.#ink(
      this.face.number,
      this.#isBare && !this.face.isEntry && !Object.values(MARKED).includes(this.face.ground) ? FAINT_INK : INK,
    );
  }

  get #besideNumber(): number {
    return this.width - widthOf(this.face.number);
  }

  #ink(text: string, colour = INK): string {
    return this.style.paint(text, this.#isPale ? colour : inkOn(this.face.ground), this.face.ground);
  }

  #centred(text: string): string {
    return this.line(this.#ink(this.#blank.repeat(Math.max(0, this.width - widthOf(text)) >> 1)) + text);
  }

  #names(room: number): string {
    return this.#ink(namesWithin(this.face.names, room, this.style));
  }

  #jump(room: number): string {
    const { jump, jumpInk } = this.face;
    return this.#ink(truncate(widthOf(jump) > room ? jump.replace(' ', '') : jump, room), jumpInk);
  }
}

/** Faint and coloured inks can be read on it. */
function isPale(ground: string): boolean {
  const [red, green, blue] = channelsOf(ground) as [number, number, number];
  return 0.3 * red + 0.59 * green + 0.11 * blue > 160;
}

function namesWithin(names: readonly string[], room: number, { glyphs }: TextStyle): string {
  if (room < 1) return '';
  const all = names.join(' ');
  if (widthOf(all) <= room) return all;
  return truncate(names.length > 1 ? `${names[0]}+` : all, room, names.length > 1 ? '+' : glyphs.ellipsis);
}

/** "price 60 rent 6", or "p60 r6", or as many of those as fit. A number is never cut. */
export function valuesWithin(values: Face['values'], room: number): string {
  return fitting(values, room, fitsInFull(values, room) ? inFull : ({ sign, value }) => sign + value).join(' ');
}

const inFull = ({ label, value }: Face['values'][number]): string => `${label.toLowerCase()} ${value}`;

/** Whether there is room for every value's label. */
export function fitsInFull(values: Face['values'], room: number): boolean {
  return fitting(values, room, inFull).length === values.length;
}

/** As many as fit side by side, from the first. */
function fitting(values: Face['values'], room: number, write: (value: Face['values'][number]) => string): string[] {
  const texts: string[] = [];
  let width = -1;
  for (const value of values) {
    const text = write(value);
    if ((width += 1 + widthOf(text)) > room) break;
    texts.push(text);
  }
  return texts;
}

/** The fullest drawing of these pieces that fits; the last resort counts those left out. */
function crowd(pieces: readonly PlacedPiece[], room: number, style: TextStyle): string {
  if (pieces.length === 0) return '';
  const tokens = pieces.map((piece) => bareBadge(piece, style, stackOf(piece, style)));
  const counted = (shown: number): string =>
    tokens.slice(0, shown).join('') + bareBadge(pieces[shown]!, style, `+${pieces.length - shown}`);
  const drawings = [
    pieces.map((piece) => badge(piece, style, stackOf(piece, style))).join(''),
    ...(style.color ? [] : [`[${tokens.join(' ')}]`, tokens.join(' ')]),
    tokens.join(''),
    // The height of a lone stack matters more than the whole of its token.
    ...(pieces.length === 1 && (pieces[0]!.count ?? 1) > 1
      ? [charactersOf(pieces[0]!.token).at(-1)!, ''].map((token) =>
          bareBadge(pieces[0]!, style, stackOf({ ...pieces[0]!, token }, style)),
        )
      : []
    ).slice(0, style.color ? 2 : 1),
    pieces.map((piece) => bareBadge(piece, style)).join(''),
    ...pieces.slice(1).map((_, index) => counted(pieces.length - 1 - index)),
    bareBadge(pieces[0]!, style, `${pieces[0]!.token}+`),
    pieces.length > 1 ? counted(0) : bareBadge(pieces[0]!, style),
  ];
  return drawings.find((drawing) => widthOf(drawing) <= room) ?? truncate(drawings.at(-1)!, room, '');
}
