import type { Definition } from '../../model/definition.js';
import { printable } from '../../base/printable.js';
import { inkOn } from '../../picture/palette.js';
import type { Scene } from '../../sitting/scene.js';
import type { TextStyle } from '../../base/style.js';
import { charactersOf, widthOf } from '../../base/width.js';

/** What stands for a player on the board. */
export interface Piece {
  readonly name: string;
  /** A character or two, unlike every other player's. */
  readonly token: string;
  readonly colour: string;
}

export type PlacedPiece = Piece & { readonly square: number };

const COLOURS = ['#005fd7', '#d70087', '#008700', '#d75f00', '#5f00d7', '#008787', '#875f00', '#d70000'];

/** The pieces by seat: the file's tokens, or else initials. */
export function piecesOf({ tokens }: Definition, names: readonly string[], { ascii }: TextStyle): Piece[] {
  const safeNames = names.map(printable);
  const wishes = safeNames.map((name, index) => [printable(tokens[index] ?? ''), ...initialsOf(name, index + 1)]);
  const usable = (token: string): boolean => widthOf(token) > 0 && (!ascii || /^[!-~]+$/.test(token));
  const chosen = new Map<number, string>();
  const isFree = (token: string): boolean => ![...chosen.values()].includes(token);

  // Two who would get the same initial both take their next wish, so that neither is mistaken for the other.
  for (let rank = 0; rank < wishes[0]!.length; rank++) {
    const open = wishes.flatMap((list, index) => (chosen.has(index) ? [] : { index, token: list[rank]! }));
    for (const { index, token } of open) {
      const alone = open.every((other) => other.index === index || other.token !== token);
      if (alone && usable(token) && isFree(token)) chosen.set(index, token);
    }
  }
  return safeNames.map((name, index) => ({
    name,
    token: chosen.get(index) ?? `#${index + 1}`,
    colour: COLOURS[index % COLOURS.length]!,
  }));
}

/** The pieces of those who are not out. The mover's comes first, so that it shows even in a crowd. */
export function placedPieces(pieces: readonly Piece[], { players, mover }: Scene): PlacedPiece[] {
  const placed = pieces.map((piece, index) => ({
    ...piece,
    square: players[index]!.out ? 0 : players[index]!.position,
  }));
  return [...placed.slice(mover - 1), ...placed.slice(0, mover - 1)];
}

/** The piece as it is drawn: on its colour, or in brackets where there is none. */
export function badge(piece: Piece, style: TextStyle, text: string = piece.token): string {
  return style.color ? bareBadge(piece, style, ` ${text} `) : `[${text}]`;
}

export function bareBadge({ token, colour }: Piece, style: TextStyle, text: string = token): string {
  return style.colors.bold(style.paint(text, inkOn(colour), colour));
}

/** From the best down: "A" for Ann Lee, then "AL", then "An", then "A3" by her seat. A numbered name keeps its number: "P2". */
function initialsOf(name: string, seat: number): [string, string, string, string] {
  const words = name.trim().split(/\s+/);
  const [letter = '', second = ''] = charactersOf(words[0]!);
  const first = charactersOf(letter.toUpperCase())[0] ?? '';
  const surname = words.length > 1 ? words.at(-1)! : '';
  if (/^\d{1,2}$/.test(surname)) return [first + surname, '', '', ''];
  const narrow = (token: string): string => (widthOf(token) <= 2 ? token : '');
  return [
    /\d/.test(first) ? '' : first,
    surname && narrow(first + charactersOf(surname)[0]!),
    narrow(first + second),
    /^\p{L}/u.test(first) ? narrow(first + seat) : '',
  ];
}
