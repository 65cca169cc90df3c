import { printable } from '../../base/printable.js';
import type { TextStyle } from '../../base/style.js';
import { charactersOf } from '../../base/width.js';
import { blockOf, cellOf, squareLabel } from '../../file/layout/geometry.js';
import type { Board } from '../../file/model/board.js';
import { linksOnBoard, stepsOfRoute } from '../../file/model/course.js';
import { withoutRepeats } from '../../file/model/map.js';
import type { Definition } from '../../file/model/definition.js';
import { hexOf, routeColours, tint } from '../../telling/picture/palette.js';
import { jumpIcon } from '../../telling/prose/jump-words.js';
import { shownStats } from '../../telling/picture/squares.js';
import { lookOf, type SquareValue } from '../../table/square.js';
import type { Scene } from '../../table/scene.js';
import type { Words } from '../../words/catalogue.js';
import { bareBadge, shade, type Piece } from './pieces.js';
import { usesPieces } from '../../file/model/traits.js';

const CHEQUER = ['#ffffd7', '#d7d7af'] as const;
const SNAKE = { ink: '#870000', ground: '#ffafaf' };
const LADDER = { ink: '#005f00', ground: '#afffaf' };
const LANDMARK = '#ffd700';
/** Streets of one colour lie side by side, and alternate so that each can be told from the next. */
const TINT = { thing: 0.62, named: [0.72, 0.5] };

/** An icon, or nothing where it cannot be shown. */
export function iconIn({ ascii }: TextStyle, icon = ''): string {
  return ascii && !/^[ -~]*$/.test(icon) ? '' : printable(icon);
}

/** A board as it stands, and who sits round it. */
export interface Ground extends Pick<Scene, 'board' | 'values'> {
  readonly definition: Definition;
  readonly players: readonly Piece[];
  readonly words: Words;
}

/** What a square shows, pieces aside. */
export interface Face {
  readonly number: string;
  /** Its own name; or else the object first, then each kind of square. */
  readonly names: readonly string[];
  /** Empty if it has none that can be shown. */
  readonly icon: string;
  /** A letter or two for what lies there, where there is room for neither icon nor name. */
  readonly initial: string;
  /** Its owner's mark, dressed. */
  readonly owner: string;
  /** Those that play has changed come first. */
  readonly values: readonly (SquareValue & { readonly sign: string })[];
  /** Where its snake, ladder or link leads, such as "▼ 9"; empty if it has none. */
  readonly jump: string;
  /** The way on, where the numbers alone make it hard to follow. */
  readonly arrow: string;
  /** Whether a route begins here. */
  readonly isEntry: boolean;
  readonly jumpInk: string;
  readonly ground: string;
}

/** The face of each square, from square 1 on. */
export function facesOf(ground: Ground, style: TextStyle): Face[] {
  const { definition, board, players, words } = ground;
  const { glyphs } = style;
  const roads = roadsOf(definition, board);
  const linked = new Map(linksOnBoard(definition));
  const thingSigns = initialsOf([...definition.objects.values(), ...definition.squares.values()]);
  const valueSigns = initialsOf(shownStats(definition));
  const shown = (icon?: string): string => iconIn(style, icon);
  const [snakeIcon, ladderIcon] = (['snake', 'ladder'] as const).map((sort) => shown(jumpIcon(definition, sort)));
  const chequer = definition.theme.squares.length > 0 ? definition.theme.squares.map(hexOf) : CHEQUER;
  const lists = new Map<readonly SquareValue[], Face['values']>();
  const signed = (values: readonly SquareValue[]): Face['values'] => {
    if (lists.has(values)) return lists.get(values)!;
    const list = values
      .toSorted((a, b) => Number(b.isChanged) - Number(a.isChanged))
      .map((value) => ({ ...value, sign: shown(value.icon) || valueSigns.get(value.id)! }));
    lists.set(values, list);
    return list;
  };
  const hasArrows = ['spiral', 'map', 'ring'].includes(board.path) || definition.routes.length > 0;
  return Array.from({ length: board.last }, (_, index) => {
    const square = index + 1;
    const { label, things, icon, colour, owner, values } = lookOf(square, ground, definition);
    const road = roads[square]!;
    const landmark = road.landmark && words.board[road.landmark];
    const end = board.snakes.get(square) ?? board.ladders.get(square);
    const isSnake = board.snakes.has(square);
    const jump = isSnake ? SNAKE : LADDER;
    const { row, column } = cellOf(board, square);
    const parity = (row + column) % 2;
    const lane = road.colour && shade(road.colour, road.isEntry || landmark ? 3 : 1 + parity);
    const bare =
      end !== undefined ? jump.ground : (lane ?? (landmark ? LANDMARK : chequer[(row + column) % chequer.length]!));
    const arrows = hasArrows || linked.has(square) ? road.next.map((next) => arrowTo(board, square, next, style)) : [];
    // Where routes part, the arrow is that of the most.
    const arrow = arrows.length === 1 || !linked.has(square) ? (arrows[0] ?? '') : '';
    // A colour's name leaves room for a pale one, on which pieces stand out. A code is exact.
    const isExact = (definition.details.get(square)?.color ?? things[0]?.color)?.startsWith('#');
    const own = colour && (isExact ? colour : tint(colour, label ? TINT.named[parity] : TINT.thing));
    const ends = `${glyphs.right} ${road.next.map((next) => squareLabel(board, next)).join('/')}`;
    const link =
      !linked.has(square) || (arrow && board.map) ? '' : board.map && arrows.every(Boolean) ? arrows.join(' ') : ends;
    const holder = players[owner - 1];
    return {
      number: squareLabel(board, square),
      names: label ? [label] : [...things.map((thing) => printable(thing.label)), ...(landmark ? [landmark] : [])],
      icon: shown(icon) || (end === undefined ? '' : isSnake ? snakeIcon! : ladderIcon!),
      initial: things[0] ? thingSigns.get(things[0].id)! : '',
      owner: holder ? bareBadge(holder, style, glyphs.house + holder.token) : '',
      values: signed(values),
      jump: end === undefined ? link : `${glyphs[isSnake ? 'snake' : 'ladder']} ${squareLabel(board, end)}`,
      arrow: hasArrows ? arrow : '',
      isEntry: road.isEntry,
      jumpInk: end === undefined ? '#00005f' : jump.ink,
      ground: road.isEntry && lane ? lane : (own ?? bare),
    };
  });
}

/** What the ways of the pieces make of a square. */
interface Road {
  next: number[];
  /** That of the route which begins here, or else of the only one which comes by. */
  colour?: string | undefined;
  isEntry: boolean;
  landmark?: 'start' | 'finish' | undefined;
}

/** By square. */
function roadsOf(definition: Definition, board: Board): Road[] {
  const { routes, links, rules } = definition;
  const roads = Array.from({ length: board.last + 1 }, (): Road => ({ next: [], isEntry: false }));
  if (!usesPieces(definition)) return roads;
  if (routes.length === 0) {
    const wraps = rules.overshoot === 'wrap';
    for (const [square, road] of roads.entries()) {
      const isLast = square === board.last;
      road.next = links.get(square)?.map(({ to }) => to) ?? (isLast ? [] : [square + 1]);
      road.landmark = isLast && !wraps ? 'finish' : square === board.start ? 'start' : undefined;
    }
    return roads;
  }
  const colours = routeColours(definition);
  const users = roads.map(() => new Set<number>());
  for (const [route, { squares }] of routes.entries()) {
    for (const square of squares) users[square]!.add(route);
    for (const { from, to } of stepsOfRoute(definition, squares)) roads[from]!.next.push(to);
    roads[squares.at(-1)!]!.landmark = 'finish';
  }
  for (const [square, [only, second]] of users.entries()) {
    const entering = routes.flatMap(({ squares }, route) => (squares[0] === square ? route : []));
    const owner = entering.length === 1 ? entering[0] : second === undefined ? only : undefined;
    const { next } = roads[square]!;
    const takers = (to: number): number => next.filter((each) => each === to).length;
    Object.assign(roads[square]!, {
      next: [...new Set(next)].sort((one, other) => takers(other) - takers(one)),
      isEntry: entering.length > 0,
      colour: owner === undefined ? undefined : colours[owner],
    });
  }
  return roads;
}

/** Empty unless the two lie side by side or corner to corner, with at most a gap between them. */
function arrowTo(board: Board, square: number, next: number, { glyphs, ascii }: TextStyle): string {
  const [here, there] = [blockOf(board, square), blockOf(board, next)];
  const apart = (start: number, length: number, other: number, otherLength: number): number =>
    Math.max(0, other - (start + length - 1)) + Math.min(0, other + otherLength - 1 - start);
  const down = apart(here.row, here.rows, there.row, there.rows);
  const right = apart(here.column, here.columns, there.column, there.columns);
  const [row, column] = [
    here.row + (down > 0 ? here.rows - 1 : 0) + down / 2,
    here.column + (right > 0 ? here.columns - 1 : 0) + right / 2,
  ];
  const isAcrossGap = board.map !== undefined && withoutRepeats(board.map)[row]?.[column] === 0;
  if (Math.max(Math.abs(down), Math.abs(right)) !== (isAcrossGap ? 2 : 1)) return '';
  // In ASCII up and down would be taken for a ladder and a snake.
  return ascii && down !== 0 && board.snakes.size + board.ladders.size > 0
    ? ''
    : glyphs.compass[4 + 3 * Math.sign(down) + Math.sign(right)]!;
}

/** By id, the first letter of each label, with the first that tells it from the others where one is not enough. */
function initialsOf(things: readonly { readonly id: string; readonly label: string }[]): Map<string, string> {
  const spelt = things.map(({ label }) => charactersOf(printable(label).toLowerCase().replaceAll(' ', '')));
  const signs = new Map<string, string>();
  for (const [index, [first = '?', ...rest]] of spelt.entries()) {
    const isAlone = spelt.every((other, place) => place === index || other[0] !== first);
    const taken = new Set(signs.values());
    const sign = [...rest, String(index + 1)].map((second) => first + second).find((each) => !taken.has(each));
    signs.set(things[index]!.id, isAlone ? first : (sign ?? first));
  }
  return signs;
}
