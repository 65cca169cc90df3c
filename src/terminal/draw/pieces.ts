import type { Definition } from '../../model/definition.js';
import { printable } from '../../base/printable.js';
import { inkOn, seatColours } from '../../picture/palette.js';
import type { Scene } from '../../sitting/scene.js';
import type { TextStyle } from '../../base/style.js';
import { tokensOf } from '../../sitting/company.js';

/** What stands for a player on the board. */
export interface Piece {
  readonly name: string;
  /** A character or two, unlike every other player's. */
  readonly token: string;
  readonly colour: string;
}

export type PlacedPiece = Piece & { readonly square: number };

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
