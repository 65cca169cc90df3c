// All that the studio's server may read and write: one game file, and the games, questions and pictures that it names.

import { createHash } from 'node:crypto';
import { lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import type { Code } from '../../file/format/diagnostics/diagnostic.js';
import { Refusal, Report } from '../../file/format/diagnostics/report.js';
import { checkGame, treeOfSource, type Source } from '../../file/format/load.js';
import type { WantedImage } from '../../file/format/images/read-images.js';
import { readSheet, sheetNamed } from '../../file/format/questions/decks.js';
import { sheetKeysOf, type SheetKeys } from '../../file/format/questions/sheet-keys.js';
import type { SheetReading } from '../../file/format/questions/read-sheet.js';
import { GAME_SHAPE, keysOf } from '../../file/format/schema/shape.js';
import { decode } from '../../file/format/text/decode.js';
import { faultOfLabel, textOfBytes } from '../../file/format/text/encoding.js';
import { Budget } from '../../file/format/tree/budget.js';
import { brokenTree } from '../../file/format/tree/tree.js';
import { IMAGE_SIDES } from '../../file/model/image.js';
import { LIMITS } from '../../file/model/limits.js';
import { mentions, withoutPictures, withPictures } from '../../studio/pictures/embedded.js';
import { picturedCards } from '../../studio/pictures/cards.js';
import type { Named, OnDisk, Saving } from '../../studio/studio-file.js';
import { bundledGames, findSheet, GAME_FILE, isPlainFile, liesIn, readSheetFile, readSource } from '../game-files.js';
import { writeAtomically } from '../write-atomically.js';
import { PicturesOnDisk } from './pictures-on-disk.js';

/** Many files that are no games have these keys. */
const COMMONPLACE = ['name', 'description', 'instructions', 'language', 'format', 'extends'];
/** A file of another kind fails in its shape. A base may well lack what only the file that extends it gives. */
const FOREIGN: readonly Code[] = ['unknown-key', 'wrong-type', 'bad-value', 'bad-id'];

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export class GameOnDisk {
  readonly name: string;
  readonly id: string;
  readonly pictures: PicturesOnDisk;
  /** Those that were written in the file until a save took them out. An undo may bring their names back. */
  readonly #dropped = new Map<string, string>();
  /** Where the game's references lead from. */
  readonly #folder: string;
  /** With links followed once and for all: one that is made later leads nowhere. */
  readonly #path: string;
  #last: { readonly onDisk: OnDisk; readonly paths: readonly string[]; readonly stamp: string } | undefined;

  constructor(path: string) {
    this.name = basename(path);
    this.#folder = resolve(dirname(path));
    this.pictures = new PicturesOnDisk(this.#folder);
    const isThere = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    this.#path = isThere ? realpathSync(path) : join(realpathSync(this.#folder), this.name);
    this.id = hashOf(this.#path).slice(0, 16);
  }

  /** Cheap while no file has changed. */
  read(): OnDisk {
    if (this.#last && stampOf(this.#last.paths) === this.#last.stamp) return this.#last.onDisk;
    const stamps = new Map([[this.#path, stampOf([this.#path])]]);
    const source = this.#source();
    const { text, embedded } = withoutPictures(source ? textOf(source) : '');
    const watch = (path: string): unknown => stamps.set(path, stampOf([path]));
    const named = source ? this.#namedBy({ ...source, content: text }, new Map(embedded), watch) : [];
    const onDisk = { text: source ? text : null, version: versionOf(source), named };
    this.#last = { onDisk, paths: [...stamps.keys()], stamp: [...stamps.values()].join() };
    return onDisk;
  }

  /** False, with nothing written, if the file is no longer of that version. It keeps its line ends, its byte order mark, and the pictures that are written in it. */
  save({ text, version }: Saving): boolean {
    const source = this.#source();
    if (versionOf(source) !== version) return false;
    const old = Buffer.from(source?.content ?? '');
    // Only a byte order mark begins a game file with such a byte.
    const mark = old[0]! >= 0xef ? '\ufeff' : '';
    const oldText = textOfBytes(old);
    const asSaved = (each: string): string => mark + each.replace(/\r?\n/g, oldText.includes('\r\n') ? '\r\n' : '\n');
    if (Buffer.byteLength(asSaved(text)) > LIMITS.fileBytes)
      throw new BoardwrightError('the text is larger than the limit of 1 MB');
    const held = [...this.#dropped, ...withoutPictures(oldText).embedded];
    const content = asSaved(withPictures(text, new Map(held.filter(([name]) => mentions(text, name)))));
    for (const [name, url] of held) if (!mentions(text, name)) this.#dropped.set(name, url);
    this.#last = undefined;
    return writeAtomically(this.#path, content, { replace: source !== undefined });
  }

  #source(): Source | undefined {
    const stats = lstatSync(this.#path, { throwIfNoEntry: false });
    if (stats?.isFile() === false || realpathSync(dirname(this.#path)) !== dirname(this.#path))
      throw new BoardwrightError(`${printable(this.name)} is not a plain file`);
    return stats && { name: this.name, content: readSource(this.#path).content };
  }

  /** The loader finds the references. No reason for withholding a file quotes one that is not seen to hold questions. */
  #namedBy(source: Source, embedded: Map<string, string>, watch: (path: string) => void): Named[] {
    const named: Named[] = [];
    /** How many of them are games, or lead to one. */
    let proven = 0;
    const bundled = new Map(bundledGames().map(({ name, path }) => [name, path]));
    const beside = (from: string, reference: string): string => resolve(this.#folder, dirname(from), reference);

    const base = (reference: string, from: string): Source => {
      const path = beside(from, reference);
      watch(path);
      const isFile = isPlainFile(path);
      if (!isFile && bundled.has(reference)) {
        proven = named.length;
        return { ...readSource(bundled.get(reference)!), name: reference };
      }
      if (!isFile) throw new BoardwrightError(`there is no file or bundled game ${quoted(reference)}`);
      const found = { ...readSource(path), name: isAbsolute(reference) ? path : relative(this.#folder, path) };
      const nature = GAME_FILE.test(realpathSync(path)) ? natureOf(found) : 'foreign';
      if (nature === 'foreign') throw new BoardwrightError(noGame(reference));
      const { text, embedded: held } = withoutPictures(textOf(found));
      for (const [name, url] of held) if (!embedded.has(name)) embedded.set(name, url);
      named.push({ kind: 'base', from, reference, name: found.name, text });
      if (nature === 'game') proven = named.length;
      return { ...found, content: text };
    };

    const sheet = (reference: string, from: string, language: string | undefined, keys: SheetKeys): void => {
      const { file, tab } = sheetNamed(reference) ?? {};
      if (file === undefined) return;
      const unknown = keys.encoding === undefined ? undefined : faultOfLabel(keys.encoding);
      if (unknown) throw new BoardwrightError(`${unknown.message}\n${unknown.cure}`);
      const expected = beside(from, file.replaceAll('\\', '/'));
      watch(expected);
      // The loader's own message would name the neighbouring files.
      if (liesIn(beside(from, '.'), expected) && !isPlainFile(expected))
        throw new BoardwrightError(`there is no file ${quoted(file)}`);
      const path = findSheet(file, resolve(this.#folder, from));
      // A sheet names its pictures from its own folder.
      const inSheet = relative(this.#folder, path);
      const whyNoPicture = (name: string): string | undefined => {
        watch(this.pictures.pathOf({ name, from: inSheet }));
        return this.pictures.faultOf(name, inSheet);
      };
      const reading = readSheet(readSheetFile(path), { tab, language, ...keys, whyNoPicture });
      const refusal = sheetNamed(realpathSync(path)) ? refusalOf(reference, reading) : noSheet(reference);
      if (refusal) throw new BoardwrightError(refusal);
      // Only the questions go out: not a workbook's other sheets, nor the other columns.
      const leftOut = reading.leftOut.map(({ message, cure }) => ({ message, cure }));
      const pictured = reading.questions.filter(({ picture }) => picture);
      const ids = this.pictures.find(
        pictured.map(({ picture }) => ({
          ...picture!,
          from: inSheet,
          content: picture!.bytes,
          side: IMAGE_SIDES.question,
        })),
      );
      const images = ids.map((id, at) => {
        if (typeof id !== 'string') throw new BoardwrightError(`${quoted(pictured[at]!.picture!.name)}: ${id.message}`);
        named.push({ kind: 'picture', from: inSheet, reference: id, id });
        return id;
      });
      named.push({
        kind: 'sheet',
        from,
        reference,
        keys: JSON.stringify(keys),
        cards: picturedCards(reading.questions.map((each) => ({ ...each, image: images[pictured.indexOf(each)] }))),
        leftOut,
      });
    };

    const withhold = (error: unknown, reference: string, from: string, keys?: SheetKeys): void => {
      if (!(error instanceof BoardwrightError)) throw error;
      named.push({ kind: 'withheld', from, reference, keys: keys && JSON.stringify(keys), reason: error.message });
    };
    const images = (wanted: readonly WantedImage[]): (string | BoardwrightError)[] => {
      for (const each of wanted) watch(this.pictures.pathOf(each));
      const held = wanted.map((each) => ({ ...each, content: each.content ?? embedded.get(each.name) }));
      return this.pictures.find(held).map((id, at) => {
        const { name: reference, from, content } = wanted[at]!;
        // One that is written out in its place is the page's to read.
        if (content === undefined && typeof id === 'string') named.push({ kind: 'picture', from, reference, id });
        else if (content === undefined) withhold(id, reference, from);
        return typeof id === 'string' ? this.pictures.urlOf(id)! : id;
      });
    };
    checkGame(source, {
      images,
      resolve: (reference, from) => {
        try {
          return base(reference, from);
        } catch (error) {
          withhold(error, reference, from);
          throw error;
        }
      },
      questions: (place, language) => {
        const [reference, from] = [
          place.tree?.kind === 'scalar' ? String(place.tree.value) : '',
          place.spot()!.source.name,
        ];
        try {
          sheet(reference, from, language, sheetKeysOf(place));
        } catch (error) {
          withhold(error, reference, from, sheetKeysOf(place));
        }
        return brokenTree(place.spot());
      },
    });
    // A mistake in the text may stop the loader before it comes to the pictures, which a download must still have.
    const unread = [...embedded].filter(([name]) => named.every(({ reference }) => reference !== name));
    images(unread.map(([name]) => ({ name, from: source.name, content: undefined, side: IMAGE_SIDES.ground })));
    const doubtful = named[proven];
    if (doubtful?.kind !== 'base') return named;
    const { from, reference } = doubtful;
    return [...named.slice(0, proven), { kind: 'withheld', from, reference, reason: noGame(reference) }];
  }
}

/** Why the sheet's questions are not handed over, with the cure on a second line; nothing if they are. */
function refusalOf(reference: string, { problems, isEvident, tabs }: SheetReading): string | undefined {
  const [problem] = problems;
  if (problem && tabs.length > 1 && sheetNamed(reference)!.tab === undefined)
    return `${quoted(reference)} has several sheets\nName one after the file, as in ${quoted(`${reference}#Week 2`)}. Or drop the file on this page, and choose.`;
  // What is said of an encoding quotes nothing.
  if (!isEvident && problem?.code !== 'encoding') return noSheet(reference);
  const line = problem?.code === 'encoding' && problem.row ? `, line ${problem.row.line}` : '';
  return problem && `${quoted(reference)}${line}: ${problem.message}\n${problem.cure}`;
}

function noSheet(reference: string): string {
  return `${quoted(reference)} does not read as a sheet of questions, so the studio does not open it\nIf it is one, head its columns "question" and "answer". Drop it on this page to see what else to mend.`;
}

function noGame(reference: string): string {
  return `${quoted(reference)} does not read as a game file, so the studio does not open it\nIf it is one, the command "check" tells what to mend in it.`;
}

/** Judged by itself, as a file that extends it could delete whatever gives it away. An `heir` is a game if its base is. */
function natureOf(source: Source): 'game' | 'heir' | 'foreign' {
  const budget = new Budget(new Report(source.name));
  try {
    const tree = treeOfSource(source, budget);
    const keys = tree.kind === 'map' && !budget.report.hasErrors ? [...tree.entries.keys()] : [];
    if (keys.some((key) => !keysOf(GAME_SHAPE).includes(key))) return 'foreign';
    if (keys.every((key) => COMMONPLACE.includes(key))) return keys.includes('extends') ? 'heir' : 'foreign';
  } catch (error) {
    if (error instanceof Refusal) return 'foreign';
    throw error;
  }
  const { diagnostics } = checkGame(source, { resolve: () => ({ name: '', content: 'name: Base' }) });
  return diagnostics.some(({ code }) => FOREIGN.includes(code)) ? 'foreign' : 'game';
}

/** As it was written, but for its line ends. What the loader refuses is refused. */
function textOf(source: Source): string {
  const report = new Report(source.name);
  try {
    decode(source, report);
    return textOfBytes(Buffer.from(source.content)).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line, message, cure } = report.diagnostics[0]!;
    throw new BoardwrightError(`${printable(source.name)}:${line}: ${message}. ${cure}`);
  }
}

function versionOf(source: Source | undefined): string {
  return source ? hashOf(source.content) : 'none';
}

function stampOf(paths: readonly string[]): string {
  const stamp = (path: string): string => {
    if (!isPlainFile(path)) return '-';
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  };
  return paths.map(stamp).join();
}
