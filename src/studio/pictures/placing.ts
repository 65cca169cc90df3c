// Where a picture goes in a game, as changes to its file.

import { isFields, valueAt } from '../../base/data.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { IMAGE_SIDES } from '../../file/model/image.js';
import { TOKENS } from '../../table/tokens.js';
import { plannedBoard } from '../../telling/picture/board-picture.js';
import { between, contains, distance, middleOf } from '../../telling/picture/plane.js';
import { capitalised } from '../../words/english.js';
import { inTurn, setting, type Change, type File } from '../changes.js';

/** A place for one picture. */
export interface Target {
  /** "square 5", "the ground". */
  readonly name: string;
  /** The longest side that it needs. */
  readonly side: number;
  /** Undefined takes its picture off. */
  readonly change: (picture: string | undefined) => Change;
}

/** The same as `setting`, but a map that is left empty goes too. */
export function tidySetting(path: readonly string[], value: unknown): Change {
  return (file) => {
    const [changed, parent] = [setting(path, value)(file), path.slice(0, -1)];
    const left = valueAt(changed, parent);
    return parent.length > 0 && isFields(left) && Object.keys(left).length === 0
      ? tidySetting(parent, undefined)(changed)
      : changed;
  };
}

/** A theme with no more than its base is written as that name. */
export function themeSetting(path: readonly string[], value: unknown): Change {
  return (file) => {
    const old = typeof file['theme'] === 'string' ? { base: file['theme'] } : file['theme'];
    const theme = tidySetting(['theme', ...path], value)({ theme: old })['theme'] as File | undefined;
    return setting(['theme'], theme && Object.keys(theme).join() === 'base' ? theme['base'] : theme)(file);
  };
}

export const GROUND: Target = {
  name: 'the ground',
  side: IMAGE_SIDES.ground,
  change: (picture) => themeSetting(['background'], picture),
};

export function jumpTarget(sort: 'snake' | 'ladder'): Target {
  return { name: `${sort}s`, side: IMAGE_SIDES.square, change: (picture) => themeSetting([sort, 'image'], picture) };
}

/** A kind of square, an object or a deck; or with `cards` in its path, a card. */
export function thingTarget(name: string, path: readonly string[]): Target {
  const side = path[2] === 'cards' ? IMAGE_SIDES.question : IMAGE_SIDES.square;
  return { name, side, change: (picture) => setting([...path, 'image'], picture) };
}

/** A list has no gaps, so the seats before it get the tokens that set-up would offer them. */
export function tokenTarget(seat: number): Target {
  const change: Target['change'] = (picture) => (file) => {
    const old = (file['tokens'] ?? []) as readonly (string | undefined)[];
    const wished = Array.from({ length: Math.max(old.length, seat) }, (_, at) => (at === seat - 1 ? picture : old[at]));
    const spares = TOKENS.filter((token) => !wished.includes(token));
    const tokens = wished.map((token) => token ?? spares.shift()!);
    while (picture === undefined && (tokens.length === seat || tokens.at(-1) === TOKENS[tokens.length - 1])) {
      if (tokens.pop() === undefined) break;
    }
    return setting(['tokens'], tokens.length > 0 ? tokens : undefined)(file);
  };
  return { name: `token ${seat}`, side: IMAGE_SIDES.token, change };
}

/** What cameras, screenshots and the clipboard call a picture tells nothing of it. */
const MEANINGLESS = /^(im(a?ge?n?)|photo|foto|pic(ture)?|bild|untitled|download|screen|unnamed|scan|fullsize)/i;

/** `grandma.jpg` shows Grandma. */
function labelOf(picture: string): string | undefined {
  const words = picture.replace(/(-\d)?\.\w+$/, '').replaceAll('-', ' ');
  return /^[\p{L} ]{2,20}$/u.test(words) && !MEANINGLESS.test(words) ? capitalised(words) : undefined;
}

/** A label that only names the picture comes and goes with it. */
export function squareTarget(square: number): Target {
  const path = ['details', String(square)];
  const change: Target['change'] = (picture) => (file) => {
    const { image, label, ...rest } = (valueAt(file, path) ?? {}) as Record<string, string | undefined>;
    const isCaption = image !== undefined && (picture ? label === labelOf(image) : Object.keys(rest).length === 0);
    const labelled = label === undefined || isCaption ? picture && labelOf(picture) : label;
    return inTurn(setting([...path, 'image'], picture), tidySetting([...path, 'label'], labelled), (changed) =>
      picture ? changed : tidySetting([...path, 'image'], undefined)(changed),
    )(file);
  };
  return { name: `square ${square}`, side: IMAGE_SIDES.square, change };
}

/** What a picture that is dropped on this square is for: the object that lies there, or else the square. */
export function targetAt({ objects }: Definition, board: Board, square: number): Target {
  const object = objects.get(board.objects.get(square) ?? '');
  return object ? thingTarget(object.label, ['objects', object.id]) : squareTarget(square);
}

/** So many squares that have no picture, evenly round the board from `first`, and as far as may be under nothing. */
export function spreadSquares(definition: Definition, board: Board, count: number, first?: number): number[] {
  const { squares, snakes, ladders } = plannedBoard(definition, board).plan;
  const crossings = [...snakes.values(), ...ladders.values()].flatMap((spine) =>
    spine.slice(1).flatMap((end, at) => Array.from({ length: 12 }, (_, step) => between(spine[at]!, end, step / 11))),
  );
  const clutter = (square: number): number =>
    Number(crossings.some((point) => contains(squares.get(square)!, point))) +
    2 * (Number(board.objects.has(square)) + board.kindsAt(square).length + Number([1, board.last].includes(square)));
  const bare = Array.from({ length: board.last }, (_, at) => (((first ?? 1) - 1 + at) % board.last) + 1).filter(
    (square) => square === first || (squares.has(square) && !definition.details.get(square)?.image),
  );
  const stretches = Math.min(count, bare.length);
  const pictured = [...definition.details].flatMap(([square, { image }]) =>
    image && squares.has(square) ? square : [],
  );
  const neighbours = (square: number): number => {
    const box = squares.get(square)!;
    return pictured.filter((other) => distance(middleOf(box), middleOf(squares.get(other)!)) < 1.2 * box.width).length;
  };
  const take = (square: number): number => (pictured.push(square), square);
  return Array.from({ length: stretches }, (_, index) => {
    if (index === 0 && first !== undefined) return take(first);
    const stretch = bare.slice((index * bare.length) / stretches, ((index + 1) * bare.length) / stretches);
    const costs = stretch.map(
      (square, at) => clutter(square) + 0.6 * neighbours(square) + Math.abs(at / stretch.length - 0.5),
    );
    return take(stretch[costs.indexOf(Math.min(...costs))]!);
  });
}

/** Takes every picture off. `names` are those that the file has them by. */
export function withoutAnyPicture(file: File): File {
  const names = new Set(Object.keys(file['images'] ?? {}));
  const pathsIn = (value: unknown, path: readonly string[]): (readonly string[])[] =>
    isFields(value) || Array.isArray(value)
      ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
      : names.has(value as string)
        ? [path]
        : [];
  const removal = (path: readonly string[]): Change[] => {
    const [group, key = ''] = path;
    if (group === 'tokens') return [tokenTarget(Number(key) + 1).change(undefined)];
    if (path.join() === 'theme,background') return [GROUND.change(undefined)];
    if (path.at(-1) !== 'image') return [];
    if (group === 'theme') return [themeSetting(path.slice(1), undefined)];
    return [group === 'details' ? squareTarget(Number(key)).change(undefined) : setting(path, undefined)];
  };
  return inTurn(...pathsIn(file, []).flatMap(removal))(file);
}
