// The dice, and the scoreboard on which they lie in a game without a board.

import { printable } from '../../../base/printable.js';
import type { TextStyle } from '../../../base/style.js';
import { pack, padEnd, padStart, widest, widthOf, wrap } from '../../../base/width.js';
import type { Definition } from '../../../file/model/definition.js';
import { featuresOf } from '../../../file/model/features.js';
import { wereSticks } from '../../../file/model/traits.js';
import type { Scene } from '../../../table/scene.js';
import { badge, bareBadge } from '../pieces.js';
import type { Size, TableView } from './view.js';

export const DIE = { width: 9, height: 5 };
const LONGEST_TRACK = 60;
const INSIDE = DIE.width - 2;
/** The three rows of each face from 1 to 6. */
const PIPS = ['   | o |   ', 'o  |   |  o', 'o  | o |  o', 'o o|   |o o', 'o o| o |o o', 'o o|o o|o o'];

/** The dice as they lie, side by side or else one above the other; where they fit neither way, one shows their total. */
export function diceLines(
  { scene: { roll, kept }, setting, pieces }: TableView,
  room: Size,
  style: TextStyle,
): string[] {
  if (room.width < DIE.width || room.height < DIE.height) return [];
  if (!roll && kept.length > 0) return keptLines(kept, room, style);
  if (!roll) return featuresOf(setting.definition).dice.length > 0 ? framed(['', '', ''], '', style) : [];
  const { faces, total, seat } = roll;
  const { pip, hollow } = style.glyphs;
  const roller = bareBadge(pieces[seat - 1]!, style, ` ${pieces[seat - 1]!.token} `);
  if (wereSticks(roll, setting.definition) && faces.length <= INSIDE) {
    const sticks = faces.map((face) => (face === 2 ? pip : hollow)).join(faces.length > 4 ? '' : ' ');
    return framed([centred(sticks), '', centred(`${total}`)], roller, style);
  }
  const dice = faces.map((face) => framed(rowsOf(face, style), roller, style));
  return laidOut(dice, room) ?? framed(['', centred(`=${total}`), ''], roller, style);
}

/** The throws that are kept, with a cross through each that is spent. Too many for the room share one frame. */
function keptLines(kept: Scene['kept'], room: Size, style: TextStyle): string[] {
  const dice = kept.map(({ amount, isSpent }) =>
    framed(isSpent ? [' \\   /', centred(`${amount}`), ' /   \\'] : rowsOf(amount, style), '', style),
  );
  const rows = pack(
    kept.map(({ amount, isSpent }) => (isSpent ? 'x' : `${amount}`)),
    INSIDE,
    ' ',
  );
  const shared =
    rows.length === 1 ? ['', rows[0]!, ''] : [rows[0]!, rows[1]!, rows.length > 3 ? '...' : (rows[2] ?? '')];
  return laidOut(dice, room) ?? framed(shared.map(centred), '', style);
}

/** The same within a line of text: "[6] [3✗]". */
export function keptInLine(kept: Scene['kept'], { colors, glyphs }: TextStyle): string {
  return kept
    .map(({ amount, isSpent }) => (isSpent ? colors.dim(`[${amount}${glyphs.cross}]`) : colors.bold(`[${amount}]`)))
    .join(' ');
}

function centred(text: string): string {
  return padStart(text, (INSIDE + text.length) >> 1);
}

function rowsOf(face: number, { glyphs }: TextStyle): string[] {
  const pips = PIPS[face - 1]?.split('|').map((row) => ` ${row.split('').join(' ').replaceAll('o', glyphs.pip)}`);
  return pips ?? ['', centred(`${face}`), ''];
}

function laidOut(dice: readonly string[][], room: Size): string[] | undefined {
  if (dice.length * (DIE.width + 1) - 1 <= room.width)
    return dice[0]!.map((_, row) => dice.map((die) => die[row]).join(' '));
  return dice.length * DIE.height <= room.height ? dice.flat() : undefined;
}

function framed(rows: readonly string[], roller: string, { glyphs, paint }: TextStyle): string[] {
  const edge = ([left, right]: string, sign = ''): string => {
    const rest = Math.max(0, INSIDE - widthOf(sign));
    return left + glyphs.floor.repeat(rest >> 1) + sign + glyphs.floor.repeat(rest - (rest >> 1)) + right;
  };
  const inside = rows.map((row) => glyphs.wall + paint(padEnd(row, INSIDE), '#000000', '#ffffff') + glyphs.wall);
  return [edge(glyphs.top, roller), ...inside, edge(glyphs.bottom)];
}

/** What stands in for the board in a game without one: the race to the goal, and the dice as they lie. */
export function scoreboardLines(view: TableView, room: Size, style: TextStyle): string[] {
  const { description } = view.setting.definition;
  const dice = diceLines(view, { width: room.width - 1, height: DIE.height }, style).map((line) => ` ${line}`);
  const about = description === undefined ? [] : wrap(printable(description), room.width).map(style.colors.dim);
  const track = trackLines(view, room.width, style);
  const drawings = [[about, track, dice], [track, dice], [track], [dice]].map((blocks) =>
    blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ['', ...block] : block)),
  );
  return drawings.find((lines) => lines.length > 0 && lines.length <= room.height) ?? [];
}

function trackLines({ setting, scene, pieces }: TableView, width: number, style: TextStyle): string[] {
  const race = raceOf(setting.definition);
  if (!race) return [];
  const badges = pieces.map((piece) => badge(piece, style));
  const badgeWidth = widest(badges);
  const goal = `${style.glyphs.star} ${race.target}`;
  const length = Math.min(LONGEST_TRACK, width - badgeWidth - goal.length - 3);
  if (length < 1) return [];
  return scene.players.map(({ stats }, index) => {
    const share = (stats[race.id]! - race.start) / (race.target - race.start);
    const run = Math.floor(length * Math.max(0, Math.min(1, share)));
    const { colour } = pieces[index]!;
    const behind = style.color ? style.paint(' '.repeat(run), colour, colour) : '='.repeat(run);
    const ahead = style.colors.dim(style.glyphs.dot.repeat(length - run));
    return ` ${behind}${padEnd(badges[index]!, badgeWidth)}${ahead} ${goal}`;
  });
}

/** A goal of the form "this stat reaches that number". */
function raceOf({ win: { goal }, stats }: Definition): { id: string; start: number; target: number } | undefined {
  if (goal?.kind !== 'compare' || (goal.operator !== '>=' && goal.operator !== '==')) return undefined;
  const { left, right } = goal;
  const stat = left.kind === 'variable' && left.variable.kind === 'stat' ? stats.get(left.variable.id) : undefined;
  const target = right.kind === 'literal' || right.kind === 'constant' ? Number(right.value) : undefined;
  if (!stat || stat.hidden || target === undefined || target === stat.start) return undefined;
  return { id: stat.id, start: stat.start, target };
}
