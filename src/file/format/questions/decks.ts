import { attempted, BoardwrightError } from '../../../base/errors.js';
import { quoted, shortened } from '../../../base/printable.js';
import { SETTINGS } from '../diagnostics/diagnostic.js';
import { SourceText, type Spot } from '../diagnostics/source-text.js';
import type { FindImage } from '../images/read-images.js';
import { faultOfLabel } from '../text/encoding.js';
import type { Budget } from '../tree/budget.js';
import type { Resolve } from '../tree/extends.js';
import { treeOfData } from '../tree/from-data.js';
import type { Place } from '../tree/place.js';
import { brokenTree, type MapTree, type Tree } from '../tree/tree.js';
import readSheet, { type SheetQuestion } from './read-sheet.js';
import type { Row } from './rows.js';
import { sheetKeysOf } from './sheet-keys.js';

// The command loads the reader late only where it is imported from here.
export { readSheet };

/** `quiz.xlsx#Week 2` is one sheet of a workbook. Undefined for what names no sheet. */
export function sheetNamed(reference: string): { readonly file: string; readonly tab: string | undefined } | undefined {
  const [, file, tab] = /^(.+?\.(?:csv|tsv|txt|gift|aiken|xlsx|xlsm))(?:#(.+))?$/i.exec(reference.trim()) ?? [];
  return file === undefined ? undefined : { file, tab };
}

/** The loader's option `questions`, for sheets that `find` finds. What never calls this bundles no reader of sheets. */
export function questionsFrom(
  find: Resolve,
  findImage?: FindImage,
  naming?: string,
): (cards: Place, language: string | undefined, budget: Budget) => Tree {
  return (place, language, budget) => {
    const { report } = place;
    const refuse = (message: string, cure: string): Tree => {
      place.complain('bad-sheet', message, cure);
      return brokenTree(place.spot());
    };
    const reference = String(place.value);
    const named = sheetNamed(reference);
    if (!named) {
      const cure =
        'Save the questions as CSV or XLSX, and write cards: questions.csv; or write each card under its id.';
      return refuse(`${quoted(reference)} is not the name of a CSV, XLSX, TXT or GIFT file`, cure);
    }
    const { encoding, only } = sheetKeysOf(place);
    const unknown = encoding === undefined ? undefined : faultOfLabel(encoding);
    if (unknown) {
      place.parent!.at('encoding').complain(unknown.code, unknown.message, unknown.cure);
      return brokenTree(place.spot());
    }
    const writer = place.spot()?.source.name ?? SETTINGS;
    const from = writer === SETTINGS ? report.name : writer;
    // A sheet names its pictures from its own folder.
    const inGame = (name: string): string =>
      (/^([\\/]|\w:)/.test(name) ? '' : named.file.replace(/[^\\/]*$/, '')) + name;
    const whyNoPicture = (name: string): string | undefined => {
      const found = attempted(() => findImage!(inGame(name), from));
      return found instanceof BoardwrightError ? found.message : undefined;
    };
    try {
      const source = find(named.file, from);
      const options = { tab: named.tab, language, encoding, only, naming, ...(findImage && { whyNoPicture }) };
      const { questions, problems, leftOut } = readSheet(source, options);
      for (const { row, ...problem } of problems.length > 0 ? problems : leftOut) {
        if (row) report.add(problem, spotOf(row, source.name), place.id);
        else place.complain(problem.code, `${shortened(reference)}: ${problem.message}`, problem.cure);
      }
      if (problems.length > 0) return brokenTree(place.spot());
      const cards = treeOfData(cardsOf(questions), budget) as MapTree;
      [...cards.entries.values()].forEach((card, index) => {
        const { picture } = questions[index]!;
        if (!picture) return;
        const { row, name, ...held } = picture;
        const [value, spot] = [held.bytes ? name : inGame(name), spotOf(row, source.name)];
        (card as MapTree).entries.set('image', { kind: 'scalar', value, spot, ofSheet: { from, ...held } });
      });
      return { ...cards, spot: place.spot() };
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      const [message = '', cure = 'Put the sheet beside the game file.'] = error.message.split('\n');
      return refuse(message, cure);
    }
  };
}

/** As a deck's `cards` would write them out, but for their pictures. */
export function cardsOf(questions: readonly SheetQuestion[], first: number = 1): Record<string, unknown> {
  return Object.fromEntries(questions.map((question, index) => [`q${index + first}`, cardOf(question)]));
}

export function cardOf({
  text,
  answer,
  alsoRight,
  decoys,
  order,
  explanation,
}: SheetQuestion): Record<string, unknown> {
  return {
    text: text.replace(/[{}]/g, '$&$&'),
    answer: alsoRight ? [answer, ...alsoRight] : answer,
    ...(decoys.length > 0 && { decoys }),
    ...(order && { order }),
    ...(explanation && { explanation }),
  };
}

/** A workbook has no lines to cite, so a row is written out as one. */
function spotOf({ line, cells }: Row, name: string): Spot {
  const text = '\n'.repeat(line - 1) + cells.join(' | ').replaceAll('\n', ' ');
  return new SourceText(name, text).spot(line - 1, text.length);
}
