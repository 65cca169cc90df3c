// What a game's text needs when it is written to another folder.

import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import { unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { bytesOf, imageOf } from '../file/format/images/image-of.js';
import type { FindImages } from '../file/format/images/read-images.js';
import { sheetNamed } from '../file/format/questions/decks.js';
import type { Relocate } from '../file/format/starter.js';
import { imageName } from '../file/model/image.js';
import {
  bundledGames,
  findBase,
  findImage,
  findSheet,
  imagesOnDisk,
  isPlainFile,
  liesIn,
  readSheetFile,
  statOf,
} from '../node/game-files.js';
import { counted } from '../words/english.js';
import { UsageError } from './failure.js';
import { checkWritable, writeResult } from './write-file.js';

interface Picture {
  readonly name: string;
  /** The game file or the sheet that names it. */
  readonly writer: string | undefined;
  readonly from: string;
  readonly found: Uint8Array | string;
}

/**
 * The sheets and pictures that must be copied into the new game's folder, since a game reads none from elsewhere.
 * A picture is copied as the game holds it, small and stripped.
 */
export class Copies {
  readonly #wanted = new Map<string, Buffer>();
  readonly #sheets = new Set<string>();
  readonly #pictures: Picture[] = [];

  constructor(
    private readonly folder: string,
    private readonly say: (line: string) => void,
  ) {}

  /** The loader's option, by which this learns of the original's pictures. */
  readonly images: FindImages = (wanted) =>
    imagesOnDisk(wanted).map((found, index) => {
      const { name, writer, from, content } = wanted[index]!;
      if (content === undefined && !(found instanceof Error)) this.#pictures.push({ name, writer, from, found });
      return found;
    });

  /** What the new game must call the sheet at this path. */
  sheet(path: string, tab: string | undefined): string {
    const suffix = tab === undefined ? '' : `#${tab}`;
    const pictures = this.#pictures.filter(({ writer }) => writer === path);
    const paths = pictures.map(({ name, from }) => findImage(name, from));
    if ([path, ...paths].every((each) => this.#holds(each))) return this.#referenceTo(path) + suffix;
    const { name, ext } = parse(path);
    const [first] = pictures;
    // The sheet names its pictures, so all keep their names and places, in a folder of their own.
    const copy = this.#freeCopy((mark) => {
      if (!first) return [[name + mark + ext, readFileSync(path)]];
      const placeOf = (file: string): string => join(name + mark, relative(dirname(first.from), file));
      const files = pictures.map((picture, index): File => [placeOf(paths[index]!), preparedOf(picture).bytes]);
      return [[placeOf(path), readFileSync(path)], ...files];
    });
    this.#sheets.add(copy);
    return this.#referenceTo(copy) + suffix;
  }

  /** What the new game must call that which `original` calls so, if it is a picture's file. */
  picture(name: string, original: string): string {
    const tidied = name.normalize('NFC').replace(/\s/g, ' ').trim();
    const picture = this.#pictures.find((each) => each.name === tidied && each.writer === original);
    if (!picture || resolve(dirname(original)) === resolve(this.folder)) return name;
    const path = findImage(tidied, original);
    if (this.#holds(path)) return this.#referenceTo(path);
    const { bytes, extension } = preparedOf(picture);
    return this.#referenceTo(this.#freeCopy((mark) => [[parse(path).name + mark + extension, bytes]]));
  }

  #holds(path: string): boolean {
    return relative(this.folder, path).split(sep)[0] !== '..' && liesIn(this.folder, path);
  }

  #referenceTo(path: string): string {
    return relative(this.folder, path).replaceAll(sep, '/');
  }

  /** Nobody has named a copy, so it replaces no file, even with `--force`: it takes the next free name. Gives the first's. */
  #freeCopy(filesWith: (mark: string) => File[]): string {
    for (let number = 1; ; number++) {
      const files = filesWith(number > 1 ? `-${number}` : '').map(([name, bytes]): File => [
        join(this.folder, name),
        bytes,
      ]);
      const missing = files.filter(([path]) => !this.#wanted.has(path) && this.#isFree(path));
      const isThere = ([path, bytes]: File): boolean => {
        const isReadable = isPlainFile(path) && liesIn(this.folder, path);
        const there = this.#wanted.get(path) ?? (isReadable && readSheetFile(path).content);
        return there !== false && bytes.equals(Buffer.from(there));
      };
      if (!files.every((file) => missing.includes(file) || isThere(file))) continue;
      for (const [path, bytes] of missing) {
        if (files.length === 1) checkWritable(path, {});
        this.#wanted.set(path, bytes);
      }
      return files[0]![0];
    }
  }

  #isFree(path: string): boolean {
    const parent = dirname(path);
    const isReachable =
      resolve(parent) === resolve(this.folder) ||
      (statOf(parent)?.isDirectory() ? liesIn(this.folder, parent) : this.#isFree(parent));
    return isReachable && !lstatSync(path, { throwIfNoEntry: false });
  }

  write(): void {
    for (const [path, content] of this.#wanted) {
      // A failure is told by the writing.
      unlessItFails(() => mkdirSync(dirname(path), { recursive: true }));
      writeResult(path, content, {});
      if (this.#sheets.has(path))
        this.say(`Copied the questions to ${printable(path)}: the game reads them from there.`);
    }
    const { length } = [...this.#wanted.keys()].filter((path) => !this.#sheets.has(path));
    if (length > 0) this.say(`Copied ${counted(length, 'picture')} for the game, made small.`);
  }
}

type File = readonly [path: string, bytes: Buffer];

function preparedOf({ found }: Picture): { bytes: Buffer; extension: string } {
  const image = imageOf(found);
  return { bytes: Buffer.from(bytesOf(image.url)), extension: extname(imageName(image)) };
}

/** What the references of the game `original` must say in `file`. It has been read with `copies.images`. */
export function relocator(original: string, file: string, copies: Copies): Relocate {
  return (reference, key) => {
    if (key === 'image') return copies.picture(reference, original);
    const sheet = key === 'cards' && sheetNamed(reference);
    if (sheet) return copies.sheet(findSheet(sheet.file, original), sheet.tab);
    const base = resolve(findBase(reference, original));
    if (base === resolve(file))
      throw new UsageError('the new file would replace the one that it extends. Name another.');
    if (resolve(dirname(original)) === resolve(dirname(file))) return reference;
    return bundledGames().find(({ path }) => path === base)?.name ?? relative(dirname(file), base).replaceAll(sep, '/');
  };
}
