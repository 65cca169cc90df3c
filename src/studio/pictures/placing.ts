// Where a picture goes in a game, as changes to its file.

import { isFields, valueAt } from '../../base/data.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { IMAGE_SIDES } from '../../file/model/image.js';
import { TOKENS } from '../../table/tokens.js';
import { plannedBoard } from '../../telling/picture/board-picture.js';
import { between, contains, distance, grown, middleOf } from '../../telling/picture/plane.js';
import { capitalised } from '../../words/english.js';
import { inTurn, setting, type Change, type File } from '../changes.js';

/** A place for one picture. */
export interface Target {
  /** "square 5", "the ground". */
  readonly name: string;
  /** The longest side that it needs. */
  readonly side: number;
  /** Undefined takes its picture off. `fileName` is what its author called it. */
  readonly change: (picture: string | undefined, fileName?: string) => Change;
  /** Puts in another part of the same photo. Only a place that shows a square of it has this. */
  readonly cropped?: ((picture: string) => Change) | undefined;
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
  const change: Target['change'] = (picture) => themeSetting([sort, 'image'], picture);
  return { name: `${sort}s`, side: IMAGE_SIDES.square, change, cropped: change };
}

/** A kind of square, an object or a deck; or with `cards` in its path, a card. */
export function thingTarget(name: string, path: readonly string[]): Target {
  const side = path[2] === 'cards' ? IMAGE_SIDES.question : IMAGE_SIDES.square;
  const change: Target['change'] = (picture) => setting([...path, 'image'], picture);
  return { name, side, change, cropped: path[0] === 'decks' ? undefined : change };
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
  return { name: `token ${seat}`, side: IMAGE_SIDES.token, change, cropped: change };
}

/** What cameras, screenshots and the clipboard call a picture tells nothing of it. */
const MEANINGLESS =
  /^((im(a?ge?n?)s?|photo|foto|pic(ture)?|bild|scan|dscn?|pxl)(?!\p{L})|untitled|download|screen|bildschirm|unnamed|fullsize)|\p{L}\d|\d{3}/iu;

const stemOf = (fileName: string): string => fileName.normalize().replace(/(-\d| ?\(\d+\))?\.\w+$/, '');

/** `grandma.jpg` shows Grandma, and `Oma's cake.jpeg` Oma's cake. */
function labelOf(fileName: string): string | undefined {
  const stem = stemOf(fileName);
  // The hyphen of Anne-Marie is meant, and that of `our-dog` is a space.
  const words = stem.replace(/[ \p{Lu}]/u.test(stem.slice(1)) ? /_/g : /[-_]/g, ' ').trim();
  const isWords = /^[¡¿]?\p{L}[\p{L}\p{M}\d '’&+!?,.·-]{1,23}$/u.test(words);
  return isWords && !MEANINGLESS.test(words) ? capitalised(words) : undefined;
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const detailOf = (file: File, square: number): Record<string, string | undefined> =>
  (valueAt(file, ['details', String(square)]) ?? {}) as Record<string, string | undefined>;

function picturing(square: number, image: string | undefined, label: string | undefined): Change {
  const path = ['details', String(square)];
  return inTurn(setting([...path, 'image'], image), tidySetting([...path, 'label'], label));
}

/** A label that only names the picture comes and goes with it. */
export function squareTarget(square: number): Target {
  const change: Target['change'] =
    (picture, fileName = picture) =>
    (file) => {
      const { image, label, ...rest } = detailOf(file, square);
      const isCaption =
        image !== undefined &&
        (picture ? lettersOf(String(label)) === lettersOf(stemOf(image)) : Object.keys(rest).length === 0);
      return picturing(square, picture, label === undefined || isCaption ? fileName && labelOf(fileName) : label)(file);
    };
  const cropped = (picture: string): Change => setting(['details', String(square), 'image'], picture);
  return { name: `square ${square}`, side: IMAGE_SIDES.square, change, cropped };
}

/** Two squares swap their photos, if they have any. The labels go too, unless one is the name of the square itself. */
export function movingPhoto(from: number, to: number): Change {
  return (file) => {
    const [one, other] = [detailOf(file, from), detailOf(file, to)];
    const isNamed = [one, other].some(({ image, label, ...rest }) => label && (!image || Object.keys(rest).length > 0));
    return inTurn(
      picturing(to, one['image'], (isNamed ? other : one)['label']),
      picturing(from, other['image'], (isNamed ? one : other)['label']),
    )(file);
  };
}

/** What a picture that is dropped on this square is for: the object that lies there, or else the square. */
export function targetAt({ objects }: Definition, board: Board, square: number): Target {
  const object = objects.get(board.objects.get(square) ?? '');
  return object ? thingTarget(object.label, ['objects', object.id]) : squareTarget(square);
}

/** How far a snake or a ladder is drawn to each side of its spine, where a square is 100 wide. */
const JUMP_REACH = 10;

/** So many squares that have no picture, evenly round the board from `first`. A clear one comes before an even one. */
export function spreadSquares(definition: Definition, board: Board, count: number, first?: number): number[] {
  const { squares, snakes, ladders } = plannedBoard(definition, board).plan;
  const crossings = [...snakes.values(), ...ladders.values()].flatMap((spine) =>
    spine.slice(1).flatMap((end, at) => Array.from({ length: 12 }, (_, step) => between(spine[at]!, end, step / 11))),
  );
  const clutter = (square: number): number =>
    Number(crossings.some((point) => contains(grown(squares.get(square)!, JUMP_REACH), point))) +
    2 * (Number(board.objects.has(square)) + board.kindsAt(square).length + Number([1, board.last].includes(square)));
  const bare = Array.from({ length: board.last }, (_, at) => (((first ?? 1) - 1 + at) % board.last) + 1).filter(
    (square) => squares.has(square) && !definition.details.get(square)?.image,
  );
  const stretches = Math.min(count, bare.length);
  const pictured = [...definition.details].flatMap(([square, { image }]) =>
    image && squares.has(square) ? square : [],
  );
  const neighbours = (square: number): number => {
    const box = squares.get(square)!;
    return pictured.filter((other) => distance(middleOf(box), middleOf(squares.get(other)!)) < 1.2 * box.width).length;
  };
  const [clutters, stretch] = [bare.map(clutter), bare.length / stretches];
  for (let index = 0; index < stretches; index++) {
    const even = (index + (first === undefined ? 0.5 : 0)) * stretch;
    const costs = bare.map((square, at) => {
      if (pictured.includes(square)) return Infinity;
      const unevenness = square === first ? 0 : 0.6 * neighbours(square) + Math.abs(at - even) / stretch;
      return (stretches + 6) * clutters[at]! + unevenness;
    });
    pictured.push(bare[costs.indexOf(Math.min(...costs))]!);
  }
  return bare.filter((square) => pictured.includes(square));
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
