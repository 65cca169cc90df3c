// What a game's text needs when it is written to another folder.

import { lstatSync, readFileSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { printable } from '../base/printable.js';
import { sheetNamed } from '../file/format/questions/decks.js';
import type { Relocate } from '../file/format/starter.js';
import { bundledGames, findBase, findSheet, isPlainFile, liesIn, readSheetFile } from '../node/game-files.js';
import { UsageError } from './failure.js';
import { checkWritable, writeResult } from './write-file.js';

/** The sheets that must be copied into the new game's folder, since a game reads none from elsewhere. */
export class SheetCopies {
  readonly #wanted = new Map<string, Buffer>();

  constructor(
    private readonly folder: string,
    private readonly say: (line: string) => void,
  ) {}

  /** What the new game must call the sheet at this path. */
  referenceTo(path: string, tab: string | undefined): string {
    const suffix = tab === undefined ? '' : `#${tab}`;
    const way = relative(this.folder, path).split(sep);
    if (way[0] !== '..' && liesIn(this.folder, path)) return way.join('/') + suffix;
    return basename(this.#copyOf(path)) + suffix;
  }

  /** Nobody has named the copy, so it replaces no file, even with `--force`: it takes the next free name. */
  #copyOf(path: string): string {
    const [{ name, ext }, content] = [parse(path), readFileSync(path)];
    for (let number = 1; ; number++) {
      const copy = join(this.folder, number > 1 ? `${name}-${number}${ext}` : name + ext);
      if (!this.#wanted.has(copy) && !lstatSync(copy, { throwIfNoEntry: false })) {
        checkWritable(copy, {});
        this.#wanted.set(copy, content);
      }
      const isReadable = isPlainFile(copy) && liesIn(this.folder, copy);
      const there = this.#wanted.get(copy) ?? (isReadable && readSheetFile(copy).content);
      if (there && content.equals(Buffer.from(there))) return copy;
    }
  }

  write(): void {
    for (const [path, content] of this.#wanted) {
      writeResult(path, content, {});
      this.say(`Copied the questions to ${printable(path)}: the game reads them from there.`);
    }
  }
}

/** What the references of the game `original` must say in `file`. */
export function relocator(original: string, file: string, sheets: SheetCopies): Relocate {
  return (reference, key) => {
    const sheet = key === 'cards' && sheetNamed(reference);
    if (sheet) return sheets.referenceTo(findSheet(sheet.file, original), sheet.tab);
    const base = resolve(findBase(reference, original));
    if (base === resolve(file))
      throw new UsageError('the new file would replace the one that it extends. Name another.');
    if (resolve(dirname(original)) === resolve(dirname(file))) return reference;
    return bundledGames().find(({ path }) => path === base)?.name ?? relative(dirname(file), base).replaceAll(sep, '/');
  };
}
