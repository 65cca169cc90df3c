// What is done to a game's questions, as changes to its file.

import { valueAt } from '../base/data.js';
import { printable } from '../base/printable.js';
import { cardOf } from '../file/format/questions/decks.js';
import { neutralOrder, speaksOfOthers } from '../file/format/questions/order.js';
import type { SheetQuestion } from '../file/format/questions/read-sheet.js';
import { inline } from '../file/format/rewrite.js';
import type { Card, Deck, Definition } from '../file/model/definition.js';
import { idFor, setting, withSettings, type File } from './changes.js';
import { picturedCards, type PicturedQuestion } from './pictures/cards.js';
import type { Studio } from './studio.js';

/** A row of the table of questions. `wrong` has none that the deck gives. */
export interface QuestionRow {
  readonly text: string;
  readonly right: readonly string[];
  readonly wrong: readonly string[];
  readonly explanation: string;
}

export function quizzesOf({ decks }: Definition): Deck[] {
  return [...decks.values()].filter(({ cards }) => cards.some(({ answer }) => answer !== undefined));
}

export const writtenCards = (file: File, deck: string): File => valueAt(file, ['decks', deck, 'cards']) as File;

/** Braces are shown as players see them, unless the text has a part such as {coins}. */
const isPlain = (card: Card | undefined): boolean => card?.text?.every(({ kind }) => kind === 'text') ?? true;

const trimmed = (texts: readonly string[]): string[] => texts.map((text) => text.trim());

export function rowOf(card: Card, written: File): QuestionRow {
  const { text, answer, decoys = [], explanation = '' } = written as Record<string, string> & { decoys?: string[] };
  const shown = isPlain(card) ? text!.replace(/([{}])\1/g, '$1') : text!;
  return {
    text: shown.trim(),
    right: trimmed([answer!].flat()),
    wrong: trimmed(decoys),
    explanation: explanation.trim(),
  };
}

export function questionOf({ text, right, wrong, explanation }: QuestionRow, order?: readonly string[]): SheetQuestion {
  const [answer = '', ...alsoRight] = right;
  const all = [...right, ...wrong];
  const offered = order ?? (all.some(speaksOfOthers) ? neutralOrder(all) : undefined);
  const several = alsoRight.length > 0 && { alsoRight };
  return {
    text,
    answer,
    ...several,
    decoys: wrong,
    ...(offered && wrong.length > 0 && { order: offered }),
    explanation,
  };
}

/** The card as the row has it, with its other keys as they were. An answer that is retyped keeps its place in an order. */
export function cardWith(row: QuestionRow, card: Card, written: File): File {
  const all = [...row.right, ...row.wrong];
  const added = all.filter((text) => !card.order?.includes(text));
  const kept = card.order?.flatMap((text) => (all.includes(text) ? text : (added.shift() ?? [])));
  const { text, answer, decoys, order, explanation } = cardOf(questionOf(row, kept && [...kept, ...added]));
  const changed = { ...written, text: isPlain(card) ? text : row.text, answer, decoys, order, explanation };
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== undefined));
}

/** After the highest of q1, q2 and so on. */
export function nextNumberIn(cards: File): number {
  return 1 + Object.keys(cards).reduce((most, id) => Math.max(most, Number(/^q(\d{1,9})$/.exec(id)?.[1] ?? 0)), 0);
}

/** Undefined deletes it. */
export function setInDeck(studio: Studio, deck: string, path: readonly string[], value: unknown): boolean {
  return studio.change(() => setting(['decks', deck, ...path], value), { onBoard: false });
}

/** One way to bring questions into a game. */
export interface Use {
  readonly text: string;
  readonly write: (questions: readonly PicturedQuestion[]) => boolean;
}

export function appending(studio: Studio, { id, label }: Deck): Use {
  return {
    text: `After the questions of "${printable(label)}"`,
    write: (questions) => {
      const cards = writtenCards(studio.shown!.file, id);
      return setInDeck(studio, id, ['cards'], { ...cards, ...picturedCards(questions, nextNumberIn(cards)) });
    },
  };
}

/** The old cards go first, so that the new ones are written in one piece. */
export function replaceCards(studio: Studio, deck: string, cards: File): boolean {
  const gone = ['cards', 'encoding', 'only'].map((key) => `decks.${deck}.${key}=null`);
  const written = `decks.${deck}.cards=${inline(cards, false)}`;
  return studio.attempt(() => studio.rewrite(withSettings(studio.gameText, gone, [written])));
}

export function usesIn(studio: Studio): Use[] {
  const { shown, isBroken, diagnostics } = studio;
  const replacing = (id: string, text: string): Use => ({
    text,
    write: (questions) => replaceCards(studio, id, picturedCards(questions)),
  });
  const wanting = diagnostics.flatMap(
    ({ severity, path }) => (severity === 'error' && /^decks\.([^.]+)\.cards$/.exec(path)?.[1]) || [],
  );
  if (isBroken || !shown) return [...new Set(wanting)].map((id) => replacing(id, `As the cards of the deck "${id}"`));

  const { definition, file, board } = shown;
  const [deck, square] = [idFor('questions', file), idFor('question', file)];
  const adding = (text: string, keys: File, path: string, value: File): Use => ({
    text,
    write: (questions) =>
      studio.write(() => ({
        settings: [
          [
            `decks.${deck}=${inline({ ...keys, cards: picturedCards(questions) }, false)}`,
            `${path}=${inline(value, false)}`,
          ],
        ],
      })),
  });
  const quizzes = quizzesOf(definition);
  const isFree = (at: number): boolean =>
    !board.snakes.has(at) && !board.ladders.has(at) && board.kindsAt(at).length === 0;
  const spread = Array.from({ length: Math.floor((board.last - 1) / 4) }, (_, index) => 4 * index + 4).filter(isFree);
  return [
    ...quizzes.map(({ id, label }) => replacing(id, `In place of the cards of "${printable(label)}"`)),
    ...quizzes.filter(({ id }) => !studio.sheets.has(id)).map((each) => appending(studio, each)),
    ...(quizzes.length > 0
      ? []
      : [
          adding(
            'Every turn: a right answer earns the move',
            { right: file['turn'] ?? ['roll', { move: 'roll' }] },
            'turn',
            { draw: deck },
          ),
        ]),
    ...(definition.board && shown.layout === 'fixed'
      ? [
          adding(
            'On question squares: forward 2 if right, back 2 if wrong',
            { right: { move: 2 }, wrong: { move: -2 } },
            `squares.${square}`,
            { at: spread, icon: '❓', color: 'blue', do: { draw: deck } },
          ),
        ]
      : []),
  ];
}
