import type { TextStyle } from '../../../base/style.js';
import { padEnd, padStart } from '../../../base/width.js';

const INSIDE = 7;
/** The three rows of each face from 1 to 6. */
const PIPS = ['   | o |   ', 'o  |   |  o', 'o  | o |  o', 'o o|   |o o', 'o o| o |o o', 'o o|o o|o o'];

/** As many of the dice as fit, side by side. */
export function diceLines(faces: readonly number[], width: number, style: TextStyle): string[] {
  const dice = faces.slice(0, Math.floor(width / (INSIDE + 3))).map((face) => dieLines(face, style));
  return (dice[0] ?? []).map((_, row) => dice.map((die) => die[row]).join(' '));
}

function dieLines(face: number, { glyphs, paint }: TextStyle): string[] {
  const number = String(face);
  const rows = PIPS[face - 1]?.split('|').map((row) => ` ${row.split('').join(' ').replaceAll('o', glyphs.pip)}`) ?? [
    '',
    padStart(number, (INSIDE + number.length) >> 1),
    '',
  ];
  const edge = ([left, , right]: string): string => left + glyphs.floor.repeat(INSIDE) + right;
  const inside = rows.map((row) => glyphs.wall + paint(padEnd(row, INSIDE), '#000000', '#ffffff') + glyphs.wall);
  return [edge(glyphs.top), ...inside, edge(glyphs.bottom)];
}
