import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, normalize, parse, relative, resolve, sep } from 'node:path';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { IMAGE_CHARACTERS, LIMITS } from '../file/model/limits.js';
import type { CheckedGame } from '../file/format/checked-game.js';
import { checkGame, type Source } from '../file/format/load.js';
import type { FindImage, FindImages } from '../file/format/images/read-images.js';
import { questionsFrom, sheetNamed } from '../file/format/questions/decks.js';
import type { KeptTree } from '../file/format/text/kept-tree.js';
import { printable, quoted } from '../base/printable.js';
import { listed, suggest } from '../base/suggest.js';
import { shrunkImagesFrom } from './images/shrunk-images.js';
import { packageRoot } from './package-root.js';

export interface BundledGame {
  readonly name: string;
  readonly path: string;
}

export const GAME_FILE = /\.(ya?ml|json)$/i;
const BOARDS = join(packageRoot, 'boards');

/** In the order of their names. */
export function bundledGames(): BundledGame[] {
  const files = readdirSync(BOARDS).filter((file) => file.endsWith('.yaml'));
  return files.sort().map((file) => ({ name: basename(file, '.yaml'), path: join(BOARDS, file) }));
}

/** Where the build keeps the tree of a bundled game. */
export const keptTreePath = (path: string): string => join(packageRoot, 'dist', 'trees', `${parse(path).name}.json`);

function withKeptTree(path: string): Source & { readonly kept?: KeptTree } {
  const isKept = dirname(resolve(path)) === BOARDS && existsSync(keptTreePath(path));
  return {
    ...readSource(path),
    ...(isKept && { kept: JSON.parse(readFileSync(keptTreePath(path), 'utf8')) as KeptTree }),
  };
}

/** The path of GAME. A missing `boards/NAME.yaml` falls back to the bundled one, and says so. */
export function findGame(reference: string): string {
  if (statOf(reference)?.isDirectory() === false) return reference;
  const games = bundledGames();
  const fallback = games.find(({ name }) => normalize(reference) === join('boards', `${name}.yaml`));
  if (fallback)
    process.stderr.write(`There is no ${printable(reference)} here, so this is the bundled game ${fallback.name}.\n`);
  const game = fallback ?? games.find(({ name }) => name === reference);
  if (game) return game.path;
  const advice = `Give the path of a game file, or one of the bundled games: ${listed(games.map(({ name }) => name))}.`;
  throw new BoardwrightError(`${whyMissing(reference, reference)}\n${advice}`);
}

/** Checks the file at a path, following `extends` on the disk. */
export function checkGameFile(
  path: string,
  set: readonly string[] = [],
  images: FindImages = imagesOnDisk,
): CheckedGame {
  return checkGame(withKeptTree(path), {
    set,
    resolve: baseResolver(path),
    questions: questionsFrom((file, from) => readSheetFile(findSheet(file, from)), readImageFile),
    images,
  });
}

/** Serves the `extends` of the file at this path. */
export function baseResolver(path: string): (reference: string, from: string) => Source {
  // A file reached by two paths keeps its first name, so that a cycle shows at once.
  const names = new Map([[identityOf(path), path]]);
  return (reference: string, from: string): Source => {
    const found = findBase(reference, from);
    const name = names.get(identityOf(found)) ?? found;
    names.set(identityOf(found), name);
    return withKeptTree(name);
  };
}

/** The path of a sheet that the game file `from` names. */
export function findSheet(reference: string, from: string): string {
  return findBeside(reference, from, 'sheet', (file) => sheetNamed(file) !== undefined);
}

/** The same for a picture. */
export function findImage(reference: string, from: string): string {
  return findBeside(reference, from, 'picture', (file) => /\.(jpe?g|jfif|png|webp|gif|svg|hei[cf])$/i.test(file));
}

export const readImageFile: FindImage = (name, from) => readUpTo(LIMITS.imageFileBytes, findImage(name, from)).content;

/** The loader's option `images`, for pictures in files. */
export const imagesOnDisk: FindImages = shrunkImagesFrom(readImageFile);

/** A stranger's game must not copy other files into its records. */
function findBeside(reference: string, from: string, noun: string, isSuch: (file: string) => boolean): string {
  const folder = dirname(from);
  const path = asOnDisk(pathIn(folder, reference));
  if (!liesIn(folder, path)) {
    throw new BoardwrightError(
      `${quoted(reference)} is not in or below the game file's folder\nCopy the ${noun} there; a link to it is not enough.`,
    );
  }
  if (isPlainFile(path)) return path;
  if (existsSync(path)) throw new BoardwrightError(`${quoted(reference)} is not a file`);
  const [name, others] = [basename(path), filesIn(dirname(path)).filter(isSuch)];
  const meant = others.find((file) => loosely(parse(file).name) === loosely(parse(name).name)) ?? suggest(name, others);
  throw new BoardwrightError(`there is no file ${quoted(reference)}${meant ? `; did you mean ${quoted(meant)}?` : ''}`);
}

const loosely = (name: string): string => name.normalize('NFC').replace(/\s/g, ' ').toLowerCase();

/** A Mac spells accents in two parts, and puts a narrow space in a screenshot's name. Neither it nor Windows minds case. */
function asOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const [folder, name] = [asOnDisk(dirname(path)), basename(path)];
  const alike = filesIn(folder).filter((file) => loosely(file) === loosely(name));
  return join(folder, alike.length === 1 ? alike[0]! : name);
}

/** A game that was written on Windows may part folders with backslashes. */
function pathIn(folder: string, reference: string): string {
  return isAbsolute(reference) ? reference : join(folder, reference.replaceAll('\\', '/'));
}

/** With symbolic links followed, as far as the path exists. */
export function liesIn(folder: string, path: string): boolean {
  const real = (each: string): string =>
    unlessItFails(() => realpathSync(each)) ??
    (dirname(each) === each ? each : join(real(dirname(each)), basename(each)));
  const way = relative(real(folder), real(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export const readSheetFile = (path: string): Source => readUpTo(LIMITS.workbookBytes + LIMITS.workbookImageBytes, path);
export const readSource = (path: string): Source => readUpTo(LIMITS.fileBytes + IMAGE_CHARACTERS, path);

/** The path of the file that `from` extends. */
export function findBase(reference: string, from: string): string {
  const path = pathIn(dirname(from), reference);
  // Not a pipe or a device: a file from a stranger must not be able to make the program wait on one.
  if (isPlainFile(path)) return path;
  const game = bundledGames().find(({ name }) => name === reference);
  if (game) return game.path;
  throw new BoardwrightError(whyMissing(reference, path));
}

function whyMissing(reference: string, path: string): string {
  const name = `"${printable(reference)}"`;
  if (existsSync(path)) return `${name} is ${statOf(path)?.isDirectory() ? 'a folder, ' : ''}not a game file`;
  const file = basename(path);
  const neighbours = filesIn(dirname(path)).filter((other) => GAME_FILE.test(other) && other !== file);
  const near = neighbours.find((other) => other.replace(GAME_FILE, '') === file) ?? suggest(file, neighbours);
  const bundled = suggest(
    file.replace(GAME_FILE, ''),
    bundledGames().map((game) => game.name),
  );
  const meant = near === undefined ? bundled : join(dirname(reference), near);
  return `there is no file or bundled game ${name}${meant === undefined ? '' : `; did you mean "${printable(meant)}"?`}`;
}

/** Reads one byte more than a file may have, which is enough for the loader to refuse it. */
function readUpTo(limit: number, path: string): Source {
  // A pipe has no size.
  const buffer = Buffer.allocUnsafe(Math.min(limit, statOf(path)?.size || limit) + 1);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    let [length, count] = [0, 1];
    while (count > 0 && length < buffer.length) {
      count = readSync(descriptor, buffer, length, buffer.length - length, null);
      length += count;
    }
    return { name: path, content: buffer.subarray(0, length) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === 'EACCES' ? 'you have no permission to read it' : `the system says ${code}`;
    throw new BoardwrightError(`"${printable(path)}" cannot be read: ${reason}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const isPlainFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const statOf = (path: string): Stats | undefined => unlessItFails(() => statSync(path));
const filesIn = (folder: string): string[] => unlessItFails(() => readdirSync(folder)) ?? [];
const identityOf = (path: string): string => unlessItFails(() => realpathSync(path)) ?? path;
