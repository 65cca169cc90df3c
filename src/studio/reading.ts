// A text, read as a game.

import { isFields, type Fields } from '../base/data.js';
import { BoardwrightError } from '../base/errors.js';
import { quoted } from '../base/printable.js';
import { didYouMean } from '../base/suggest.js';
import { imagesFrom, type WantedImage } from '../file/format/images/read-images.js';
import type { CheckedGame } from '../file/format/checked-game.js';
import { checkGame, type LoadOptions } from '../file/format/load.js';
import { sheetNamed } from '../file/format/questions/decks.js';
import { sheetKeysOf } from '../file/format/questions/sheet-keys.js';
import { treeOfData } from '../file/format/tree/from-data.js';
import { brokenTree } from '../file/format/tree/tree.js';
import type { PictureIds } from './drafts.js';
import type { Named } from './studio-file.js';

/** A game's text, with all that it may name. It is plain data, so a worker can be handed it. */
export interface GameText {
  readonly name: string;
  readonly text: string;
  readonly bundled: Readonly<Record<string, string>>;
  /** Undefined for a text that has no folder. */
  readonly named: readonly Named[] | undefined;
  /** The pictures that go with the text, and are in no file. */
  readonly pictures?: PictureIds | undefined;
  /** Each picture by its id. A worker is handed none, and reads a blank in the place of each. */
  readonly urls?: ReadonlyMap<string, string> | undefined;
}

export interface Reading extends CheckedGame {
  /** Whether it names no file but bundled games and its own pictures. */
  readonly standsAlone: boolean;
  /** By a deck's id, the sheet from which it has its cards. */
  readonly sheets: ReadonlyMap<string, string>;
  readonly missingPictures: readonly WantedImage[];
  /**
   * The definition's file, but that it calls its pictures what the text does, and has a blank in the place of each.
   * So it is small enough to compare and to hand to a worker, and a change to it reads well in the text.
   */
  readonly file: Fields | undefined;
}

const AFTER_SAVING = 'Save, and the studio looks for it beside this file.';

export function read(gameText: GameText): Reading {
  let standsAlone = true;
  const options = loadOptionsOf(gameText, () => (standsAlone = false));
  const sheets = new Map<string, string>();
  const questions: LoadOptions['questions'] = (place, ...more) => {
    sheets.set(place.parent!.key, String(place.value));
    return options.questions!(place, ...more);
  };
  const names = new Map<string, string>();
  const missingPictures: WantedImage[] = [];
  const images: LoadOptions['images'] = (wanted) => {
    const found = options.images!(wanted);
    for (const [at, each] of wanted.entries()) {
      const id = idOf(gameText, each.name, each.from);
      if (found[at] instanceof BoardwrightError) missingPictures.push(each);
      else if (id !== undefined && each.from === gameText.name) names.set(id, each.name);
    }
    return found;
  };
  const checked = checkGame({ name: gameText.name, content: gameText.text }, { ...options, questions, images });
  const file = checked.definition && asWritten(checked.definition.file, names);
  return { ...checked, standsAlone, sheets, missingPictures, file };
}

/** Each is unlike the others, as two seats may not have the same picture. */
function blankFor(id: string): string {
  const [x, y] = [id.slice(0, 8), id.slice(8, 16)].map((digits) => parseInt(digits, 16));
  return `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} 1 1"/>`)}`;
}

function asWritten(whole: Fields, names: ReadonlyMap<string, string>): Fields {
  const { images, ...file } = whole;
  if (!isFields(images)) return whole;
  const named = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(named)
      : isFields(value)
        ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, named(inner)]))
        : (names.get(value as string) ?? value);
  const blanks = Object.keys(images).map((id) => [names.get(id) ?? id, blankFor(id)] as const);
  return { ...(named(file) as Fields), images: Object.fromEntries(blanks) };
}

function idOf({ name: own, named, pictures = {}, urls }: GameText, name: string, from: string): string | undefined {
  const onDisk = named?.find((each) => each.reference === name && each.from === from && each.kind === 'picture');
  const ids = [
    Object.hasOwn(pictures, name) ? pictures[name] : undefined,
    onDisk?.kind === 'picture' ? onDisk.id : undefined,
  ];
  // What is copied from a base or a sheet is named by its id.
  const byId = named?.some((each) => each.kind === 'picture' && each.id === name) || urls?.has(name) ? name : undefined;
  return (from === own ? ids : ids.reverse()).find(Boolean) ?? byId;
}

function pictureOf(gameText: GameText, name: string, from: string): string {
  const { named, urls } = gameText;
  const id = idOf(gameText, name, from);
  const url = id && (urls ? urls.get(id) : blankFor(id));
  if (url) return url;
  const found = named?.find((each) => each.reference === name && each.from === from);
  if (found?.kind === 'withheld') throw new BoardwrightError(found.reason);
  const cure = `Drop its file on this page${named ? '. Or save, and the studio looks for it beside this file' : ', or pick it with Open a file, under Start'}.`;
  throw new BoardwrightError(`the studio does not have the picture ${quoted(name)}\n${cure}`);
}

export function loadOptionsOf(gameText: GameText, onNamed?: () => void): LoadOptions {
  const { bundled, named } = gameText;
  const find = (reference: string, from: string | undefined, keys?: string): Named | undefined => {
    const found = named?.find((each) => each.reference === reference && each.from === from && each.keys === keys);
    if (found) onNamed?.();
    return found;
  };
  return {
    images: imagesFrom((name, from) => pictureOf(gameText, name, from)),
    resolve(reference, from) {
      const found = find(reference, from);
      if (found?.kind === 'base') return { name: found.name, content: found.text };
      if (found?.kind === 'withheld') throw new BoardwrightError(found.reason);
      if (Object.hasOwn(bundled, reference)) return { name: reference, content: bundled[reference]! };
      const cure = named
        ? AFTER_SAVING
        : 'A draft can extend only a bundled game. For a file of your own, run "play studio FILE".';
      throw new BoardwrightError(
        `there is no bundled game ${quoted(reference)}${didYouMean(reference, Object.keys(bundled))}\n${cure}`,
      );
    },
    questions(place, _language, budget) {
      const reference = place.tree?.kind === 'scalar' ? String(place.tree.value) : '';
      const found = find(reference, place.spot()?.source.name, JSON.stringify(sheetKeysOf(place)));
      if (found?.kind === 'sheet') {
        for (const { message, cure } of found.leftOut) place.complain('left-out', message, cure);
        return { ...treeOfData(found.cards, budget), spot: place.spot() };
      }
      const missing = sheetNamed(reference)
        ? `the studio does not have ${quoted(reference)}${named ? ` yet\n${AFTER_SAVING}` : ''}`
        : `${quoted(reference)} is not the name of a CSV, XLSX, TXT or GIFT file`;
      const [message = '', cure = 'Drop the sheet on this page, and its questions are written out here.'] = (
        found?.kind === 'withheld' ? found.reason : missing
      ).split('\n');
      place.complain('bad-sheet', message, cure);
      return brokenTree(place.spot());
    },
  };
}
