import type { Definition } from '../../model/definition.js';
import { printable } from '../../base/printable.js';
import { inkOn, seatColours } from '../../picture/palette.js';
import type { TextStyle } from '../../base/style.js';
import { tokensOf } from '../../sitting/company.js';

/** What stands for a player on the board. */
export interface Piece {
  readonly name: string;
  /** A character or two, unlike every other player's. */
  readonly token: string;
  readonly colour: string;
}

export type PlacedPiece = Piece & { readonly square: number; readonly count?: number };

/** The pieces by seat. `picked` are the tokens that the players have chosen. */
export function piecesOf(
  definition: Definition,
  names: readonly string[],
  { ascii }: TextStyle,
  picked?: readonly string[],
): Piece[] {
  const tokens = tokensOf({ definition, names }, picked, (token) => !ascii || /^[!-~]+$/.test(token));
  const colours = seatColours(definition, names.length);
  return names.map((name, index) => ({ name: printable(name), token: tokens[index]!, colour: colours[index]! }));
}

/** The token, with the height of its stack if there is more than one piece. */
export function stackOf({ token, count = 1 }: PlacedPiece, { ascii }: TextStyle): string {
  if (count === 1) return token;
  return token + (ascii ? `x${count}` : String(count).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]!));
}

/** The piece as it is drawn: on its colour, or in brackets where there is none. */
export function badge(piece: Piece, style: TextStyle, text: string = piece.token): string {
  return style.color ? bareBadge(piece, style, ` ${text} `) : `[${text}]`;
}

export function bareBadge({ token, colour }: Piece, style: TextStyle, text: string = token): string {
  return style.colors.bold(style.paint(text, inkOn(colour), colour));
}
