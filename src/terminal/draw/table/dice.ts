import type { TextStyle } from '../../../base/style.js';
import { padEnd, padStart, widthOf } from '../../../base/width.js';
import { featuresOf } from '../../../model/features.js';
import { bareBadge } from '../pieces.js';
import type { Size, TableView } from './view.js';

export const DIE = { width: 9, height: 5 };
const INSIDE = DIE.width - 2;
/** The three rows of each face from 1 to 6. */
const PIPS = ['   | o |   ', 'o  |   |  o', 'o  | o |  o', 'o o|   |o o', 'o o| o |o o', 'o o|o o|o o'];

/** The dice as they lie, side by side or else one above the other; where they fit neither way, one shows their total. */
export function diceLines({ scene: { roll }, setting, pieces }: TableView, room: Size, style: TextStyle): string[] {
  if (room.width < DIE.width || room.height < DIE.height) return [];
  if (!roll) return featuresOf(setting.definition).dice.length > 0 ? framed(['', '', ''], '', style) : [];
  const { faces, total, seat } = roll;
  const { pip, hollow } = style.glyphs;
  const roller = bareBadge(pieces[seat - 1]!, style, ` ${pieces[seat - 1]!.token} `);
  const centred = (text: string): string => padStart(text, (INSIDE + text.length) >> 1);
  // Sticks and shells are written as 4d2-4: each shows a mark or none.
  const marks = faces.filter((face) => face === 2).length;
  if (
    faces.length > 2 &&
    faces.length <= INSIDE &&
    faces.every((face) => face === 1 || face === 2) &&
    total === marks
  ) {
    const sticks = faces.map((face) => (face === 2 ? pip : hollow)).join(faces.length > 4 ? '' : ' ');
    return framed([centred(sticks), '', centred(`${total}`)], roller, style);
  }
  const rowsOf = (face: number): string[] =>
    PIPS[face - 1]?.split('|').map((row) => ` ${row.split('').join(' ').replaceAll('o', pip)}`) ?? [
      '',
      centred(`${face}`),
      '',
    ];
  const dice = faces.map((face) => framed(rowsOf(face), roller, style));
  if (dice.length * (DIE.width + 1) - 1 <= room.width)
    return dice[0]!.map((_, row) => dice.map((die) => die[row]).join(' '));
  return dice.length * DIE.height <= room.height ? dice.flat() : framed(['', centred(`=${total}`), ''], roller, style);
}

function framed(rows: readonly string[], roller: string, { glyphs, paint }: TextStyle): string[] {
  const edge = ([left, right]: string, sign = ''): string => {
    const rest = Math.max(0, INSIDE - widthOf(sign));
    return left + glyphs.floor.repeat(rest >> 1) + sign + glyphs.floor.repeat(rest - (rest >> 1)) + right;
  };
  const inside = rows.map((row) => glyphs.wall + paint(padEnd(row, INSIDE), '#000000', '#ffffff') + glyphs.wall);
  return [edge(glyphs.top, roller), ...inside, edge(glyphs.bottom)];
}
