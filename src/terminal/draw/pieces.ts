import type { Definition } from '../../file/model/definition.js';
import { channelsOf, inkOn } from '../../telling/picture/palette.js';
import type { TextStyle } from '../../base/style.js';
import { looksOf, type Look } from '../../table/tokens.js';

/** What stands for a player on the board. */
export type Piece = Look & {
  /** It stands on a ground of its own colour, so that colour is its ink. */
  readonly isInverse?: boolean;
};
export type PlacedPiece = Piece & { readonly square: number; readonly count?: number };

/** The pieces by seat. `picked` are the tokens that the players have chosen. */
export function piecesOf(
  definition: Definition,
  names: readonly string[],
  { ascii }: TextStyle,
  picked?: readonly string[],
): Piece[] {
  const looks = looksOf({ definition, names }, picked, (token) => !ascii || /^[!-~]+$/.test(token));
  if (definition.routes.length === 0 || definition.theme.seats.length > 0) return looks;
  // A piece must stand out from the squares of its own route.
  return looks.map((look) => ({ ...look, colour: shade(look.colour, 5, Math.max(...channelsOf(look.colour))) }));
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

export function bareBadge({ token, colour, isInverse }: Piece, style: TextStyle, text: string = token): string {
  const ink = inkOn(colour);
  return style.colors.bold(isInverse ? style.paint(text, colour, ink) : style.paint(text, ink, colour));
}

/**
 * The colour's hue at full light, this many of the terminal's five steps away from white.
 * Thinning it as the picture does would turn a green into a grey, as a terminal has so few colours.
 */
export function shade(colour: string, depth: number, light = 255): string {
  const channels = channelsOf(colour);
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  if (high - low < 50) return depth < 5 ? '#d7d7d7' : low > 150 ? '#ffffff' : colour;
  const darkest = depth < 5 ? light - 40 * depth : 0;
  const shaded = channels.map((channel) => Math.round(darkest + ((channel - low) / (high - low)) * (light - darkest)));
  return `#${shaded.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
