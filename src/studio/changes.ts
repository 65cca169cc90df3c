// What is done on the board, as changes to a game's file.

import { BoardwrightError } from '../base/errors.js';
import { isReserved } from '../file/format/expression/names.js';
import { rewrite, settingsBetween } from '../file/format/rewrite.js';
import { valueAt } from '../base/data.js';
import type { Board } from '../file/model/board.js';
import { capitalised } from '../words/english.js';
import { loadOptionsOf, read, type GameText } from './reading.js';

export type File = Readonly<Record<string, unknown>>;
export type Change = (file: File) => File;

export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** A kind of square or of object. */
export interface Kind {
  readonly group: 'squares' | 'objects';
  readonly id: string;
}

/** The text with each list of settings written into it. A change that would break the game is refused. */
export function withSettings(gameText: GameText, ...steps: readonly (readonly string[])[]): string {
  const { name } = gameText;
  const options = loadOptionsOf(gameText);
  const text = steps.reduce((content, set) => rewrite({ name, content }, { ...options, set }), gameText.text);
  const error = read({ ...gameText, text }).diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new BoardwrightError(`${capitalised(error.message)}. ${error.cure}`);
  return text;
}

export function settingsFor(from: File, to: File): string[] {
  return Object.entries(settingsBetween(from, to)).map(([path, value]) => `${path}=${value}`);
}

/** Undefined deletes the key. */
export function setting([key, ...rest]: readonly string[], value: unknown): Change {
  return (file) => {
    const old = valueAt(file, [key!]) as File | undefined;
    if (old === undefined && value === undefined) return file;
    const inner = rest.length > 0 ? setting(rest, value)(old ?? {}) : value;
    return Object.fromEntries(Object.entries({ ...file, [key!]: inner }).filter(([, each]) => each !== undefined));
  };
}

export function inTurn(...changes: readonly Change[]): Change {
  return (file) => changes.reduce((changed, change) => change(changed), file);
}

export function jumpAt({ snakes, ladders }: Board, from: number): Jump | undefined {
  const to = snakes.get(from) ?? ladders.get(from);
  return to === undefined ? undefined : { from, to };
}

export const sortOf = ({ from, to }: Jump): 'snake' | 'ladder' => (from > to ? 'snake' : 'ladder');

export function withoutJump(jump: Jump): Change {
  return setting([`${sortOf(jump)}s`, String(jump.from)], undefined);
}

/** In the place of `old`, if that is given. */
export function withJump(board: Board, jump: Jump, old?: Jump): Change {
  const there = jump.from !== old?.from && jumpAt(board, jump.from);
  if (there) throw new BoardwrightError(`A ${sortOf(there)} already starts on ${there.from}. Move or erase it first.`);
  if (jump.from === jump.to) throw new BoardwrightError('A snake or a ladder needs two different squares.');
  return inTurn(...(old ? [withoutJump(old)] : []), setting([`${sortOf(jump)}s`, String(jump.from)], jump.to));
}

export function kindsAt(board: Board, square: number): Kind[] {
  const object = board.objects.get(square);
  return [
    ...(object === undefined ? [] : [{ group: 'objects', id: object } as const]),
    ...board.kindsAt(square).map((id) => ({ group: 'squares', id }) as const),
  ];
}

export const isSame = (one: Kind, other: Kind): boolean => one.group === other.group && one.id === other.id;

type Item = number | string;

function changingPlaces({ group, id }: Kind, change: (items: Item[]) => Item[]): Change {
  const path = [group, id, 'at'];
  return (file) => {
    const items = [(valueAt(file, path) ?? []) as Item | Item[]].flat();
    const changed = change(items);
    return changed.join() === items.join() ? file : setting(path, changed)(file);
  };
}

/** A range keeps its form, on either side of the stretch that goes. */
function cutOut(item: Item, first: number, last: number): Item[] {
  const [low = 0, high = low, step = 1] = String(item).match(/\d+/g)!.map(Number);
  const all = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, index) => low + index * step);
  const parts = [all.filter((square) => square < first), all.filter((square) => square > last)];
  if (parts.flat().length === all.length) return [item];
  return parts.flatMap<Item>((part) =>
    part.length < 3 ? part : `${part[0]}..${part.at(-1)}${step > 1 ? ` by ${step}` : ''}`,
  );
}

export function lifting(kind: Kind, first: number, last: number = first): Change {
  return changingPlaces(kind, (items) => items.flatMap((item) => cutOut(item, first, last)));
}

/** An object takes the place of the one that lay there. */
export function placing(board: Board, kind: Kind, square: number): Change {
  const here = kindsAt(board, square);
  if (here.some((each) => isSame(each, kind))) return inTurn();
  const displaced = here.filter(({ group }) => group === 'objects' && kind.group === 'objects');
  return inTurn(
    ...displaced.map((each) => lifting(each, square)),
    changingPlaces(kind, (items) => {
      const later = items.findIndex((item) => parseInt(String(item)) > square);
      return items.toSpliced(later < 0 ? items.length : later, 0, square);
    }),
  );
}

/** Takes off what would not fit on a board that ends here. */
export function clearingPast(board: Board, last: number): Change {
  const jumps = [...board.snakes, ...board.ladders].map(([from, to]) => ({ from, to }));
  const kinds: Kind[] = [
    ...[...board.squares.keys()].map((id) => ({ group: 'squares', id }) as const),
    ...[...new Set(board.objects.values())].map((id) => ({ group: 'objects', id }) as const),
  ];
  return inTurn(
    ...jumps.filter(({ from, to }) => from >= last || to > last).map(withoutJump),
    ...kinds.map((kind) => lifting(kind, last + 1, Infinity)),
  );
}

/** The same for pictures and other details, which a random board may have too. */
export function clearingDetailsPast(last: number): Change {
  return (file) => {
    const all = Object.entries(file['details'] ?? {});
    const kept = all.filter(([square]) => Number(square) <= last);
    return kept.length === all.length
      ? file
      : setting(['details'], kept.length > 0 ? Object.fromEntries(kept) : undefined)(file);
  };
}

/** An id that the file does not have yet, made from what the author calls the thing. */
export function idFor(label: string, file: File): string {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['thing'];
  const stem = words
    .map((word, index) => (index > 0 ? capitalised(word) : word))
    .join('')
    .replace(/^\p{N}/u, '_$&');
  const groups = ['squares', 'objects', 'decks', 'actions', 'stats', 'shared', 'constants', 'squareStats'];
  const isTaken = (id: string): boolean =>
    isReserved(id) || /^(null|score)$/.test(id) || groups.some((group) => valueAt(file, [group, id]) !== undefined);
  for (let count = 1; ; count++) if (!isTaken(count > 1 ? stem + count : stem)) return count > 1 ? stem + count : stem;
}
