// A text, read as a game.

import { BoardwrightError } from '../base/errors.js';
import { quoted } from '../base/printable.js';
import { didYouMean } from '../base/suggest.js';
import { checkGame, type CheckedGame, type LoadOptions } from '../file/format/load.js';
import { sheetNamed } from '../file/format/questions/decks.js';
import { sheetKeysOf } from '../file/format/questions/sheet-keys.js';
import { treeOfData } from '../file/format/tree/from-data.js';
import { brokenTree } from '../file/format/tree/tree.js';
import type { Named } from './studio-file.js';

/** A game's text, with all that it may name. It is plain data, so a worker can be handed it. */
export interface GameText {
  readonly name: string;
  readonly text: string;
  readonly bundled: Readonly<Record<string, string>>;
  /** Undefined for a text that has no folder. */
  readonly named: readonly Named[] | undefined;
}

export interface Reading extends CheckedGame {
  /** Whether it names no file but bundled games. */
  readonly standsAlone: boolean;
  /** By a deck's id, the sheet from which it has its cards. */
  readonly sheets: ReadonlyMap<string, string>;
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
  const checked = checkGame({ name: gameText.name, content: gameText.text }, { ...options, questions });
  return { ...checked, standsAlone, sheets };
}

export function loadOptionsOf({ bundled, named }: GameText, onNamed?: () => void): LoadOptions {
  const find = (reference: string, from: string | undefined, keys?: string): Named | undefined => {
    const found = named?.find((each) => each.reference === reference && each.from === from && each.keys === keys);
    if (found) onNamed?.();
    return found;
  };
  return {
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
