// The last step of every format: a question as it is written becomes one that a card can ask. HTML becomes plain
// text, what lacks its picture is left out, and the answers are checked and given their order.

import { quoted } from '../../../base/printable.js';
import type { Crop } from '../../model/image.js';
import { LIMITS } from '../../model/limits.js';
import type { Quiz } from '../../model/question.js';
import { lengthOf, pointsAtEmphasis, pointsAtPicture } from './cells.js';
import { hasEntity, hasTag, isSurelyHtml, speaksOfHtml, textOfHtml } from './html.js';
import { namesOthers, neutralOrder, speaksOfOthers } from './order.js';
import { nameOfRow, rowFault, SheetFault, SheetLimit, SheetNote, type Row } from './rows.js';

export type SheetQuestion = Omit<Quiz, 'card'> & { readonly picture?: SheetPicture };

/** Named in a row, or held by a workbook. Then `name` only says where. It is yet to be made small and stripped. */
export interface SheetPicture {
  readonly row: Row;
  readonly name: string;
  readonly bytes?: Uint8Array;
  readonly crop?: Crop | undefined;
}

/** Why no picture of this name can be had, with the cure on a second line; nothing if one can. */
export type WhyNoPicture = (name: string) => string | undefined;

export interface WrittenQuestion {
  readonly row: Row;
  readonly text: string;
  readonly right: readonly string[];
  readonly wrong: readonly string[];
  /** All the answers as the file offers them, unless it lists the right one first. One that is left out is empty. */
  readonly placed?: readonly string[] | undefined;
  readonly explanation?: string | undefined;
  /** Where the file says whether it is. */
  readonly isHtml?: boolean | undefined;
  /** The cells that name a picture or a sound, for the question itself and for its answers. */
  readonly media?: { readonly own: readonly string[]; readonly others: readonly string[] };
  readonly picture?: SheetPicture | undefined;
}

/** What a format makes of a row. A mistake is kept and the next row read, so that a teacher learns of all in one run. */
export type Entry = WrittenQuestion | SheetFault;

export function attempt<Result>(read: () => Result): Result | SheetFault {
  try {
    return read();
  } catch (error) {
    if (error instanceof SheetFault) return error;
    throw error;
  }
}

/** `kind` completes "it is …". */
export function leftOut(
  row: Row,
  text: string,
  kind: string,
  cure = 'Delete it, or make it a question with a right answer.',
): SheetNote {
  const words = isSurelyHtml(text) ? textOfHtml(text) : text;
  const name = words && `, ${quoted(words.replace(/\s+/g, ' '))},`;
  return new SheetNote(`${nameOfRow(row)}${name} is left out: it is ${kind}`, cure, row);
}

const textsOf = ({ text, right, wrong, explanation = '' }: WrittenQuestion): string[] => [
  text,
  ...right,
  ...wrong,
  explanation,
];

/** `isHtml` is undefined where the file does not say. */
export function questionsOf(
  entries: readonly Entry[],
  isHtml: boolean | undefined,
  whyNoPicture?: WhyNoPicture,
): (SheetQuestion | SheetFault)[] {
  const written = entries.filter((entry): entry is WrittenQuestion => !(entry instanceof SheetFault));
  const texts = written.flatMap(textsOf);
  const hasHtml = texts.some(isSurelyHtml);
  // A file that writes a tag as &lt;b&gt; when it means one to be seen does not mean its other tags so.
  const teachesHtml =
    hasHtml && written.some(({ text }) => speaksOfHtml(text)) && !texts.some((text) => /&lt;\/?\w/.test(text));
  const isHtmlIn = (question: WrittenQuestion): boolean => {
    const all = textsOf(question);
    if (!hasHtml || /\bentit(y|ies)\b/i.test(question.text)) return false;
    if (!teachesHtml || !all.some(hasTag)) return all.some((text) => isSurelyHtml(text) || hasEntity(text));
    if (speaksOfHtml(question.text) || !all.some(isSurelyHtml)) return false;
    throw rowFault(
      question.row,
      'has HTML, which players may be meant to see, as other questions speak of it',
      question.row.isLine
        ? 'In GIFT, begin the question with [plain] if they are, and else with [html]. Or name HTML in the question.'
        : 'Make #html:false the first row if they are, and else #html:true.',
    );
  };
  return entries.flatMap((entry) => {
    if (entry instanceof SheetFault) return entry;
    return attempt(() => {
      const hasTags = entry.isHtml ?? isHtml ?? isHtmlIn(entry);
      const { picture, lack } = pictureOf(entry, hasTags, whyNoPicture);
      const question = { ...checked(inPlainText(entry, hasTags, lack)), ...(picture && { picture }) };
      if (!lack) return [question];
      const message = `${nameOfRow(entry.row)}, ${quoted(question.text)}, is asked without its picture or sound, which is left out`;
      return [question, new SheetNote(message + lack.cause, lack.cure, entry.row)];
    });
  });
}

/** Something that a question names and cannot show. `cause` ends a message. */
interface Lack {
  readonly cause: string;
  readonly cure: string;
  /** It stands in the question's own text. */
  readonly isNeeded: boolean;
}

export const isPictureName = (text: string): boolean =>
  /^(?!\w+:\/\/).+\.(jpe?g|jfif|png|webp|gif|svg|hei[cf])$/i.test(text);

/** A question can show one picture. */
function pictureOf(
  { row, text, media, picture: held }: WrittenQuestion,
  isHtml: boolean,
  whyNoPicture: WhyNoPicture | undefined,
): { picture?: SheetPicture | undefined; lack?: Lack } {
  const tags = isHtml ? (text.match(/<(img|audio|video)\b[^<>]*/gi) ?? []) : [];
  const sources = tags.map((tag) =>
    textOfHtml(/\ssrc=(?:"([^"]*)"|'([^']*)'|(\S*))/i.exec(tag)?.slice(1).join('') ?? ''),
  );
  const names = [...sources, ...(media?.own ?? [])];
  const count = names.length + (media?.others.length ?? 0);
  // Beside a picture that the workbook holds, its column has a caption or the name that it once had.
  const isCaption = (name: string): boolean => isPictureName(name) || !/\.\w{3,4}$|:\/\//.test(name);
  if (count === 0 || (held && count === media?.own.filter(isCaption).length)) return { picture: held };
  const lack = { cause: '', cure: PICTURE_CURE, isNeeded: tags.length > 0 };
  const name = names.find(isPictureName);
  if (held || name === undefined || !whyNoPicture) return { picture: held, lack };
  const [cause, cure = 'Put the picture beside the sheet.'] = whyNoPicture(name)?.split('\n') ?? [];
  if (cause !== undefined) return { lack: { ...lack, cause: `, as ${cause}`, cure } };
  return { picture: { row, name }, ...(count > 1 && { lack: { ...lack, isNeeded: tags.length > 1 } }) };
}

const PICTURE_CURE =
  'If the question needs it, delete the question. If not, take it out; a whole column can be headed "notes".';
/** "Which flag?" leans on its picture without a word about it. */
const FEWEST_WORDS = 6;

function inPlainText(written: WrittenQuestion, isHtml: boolean, lack: Lack | undefined): WrittenQuestion {
  const { row, right, wrong, placed, explanation } = written;
  const plain = (text: string): string => (isHtml ? textOfHtml(text) : text).replace(/ ?\[sound:[^\]]*\]/g, '').trim();
  const [text, answers] = [plain(written.text), [...right, ...wrong]];
  const shown = answers.map(plain);
  const lacksPicture = lack && (lack.isNeeded || lengthOf(text) < FEWEST_WORDS || pointsAtPicture(text));
  if (lacksPicture || [text, ...shown].includes(''))
    throw leftOut(
      row,
      text,
      `a question with a picture or a sound${lack?.cause.replace(', as', ', and') ?? ''}`,
      lack?.cure ?? PICTURE_CURE,
    );
  const hasStyle = isHtml && /<(u|b|i|s|em|strong|mark|span|font)\b/i.test([written.text, ...answers].join());
  if (hasStyle && (pointsAtEmphasis(text) || new Set(shown).size < new Set(answers).size))
    throw leftOut(row, text, 'a question that marks words by their style', 'Mark them with capitals or quotes.');
  const plainly = { right: shown.slice(0, right.length), wrong: shown.slice(right.length), placed: placed?.map(plain) };
  return { row, text, ...plainly, explanation: explanation && plain(explanation) };
}

function checked({ row, text, right, wrong, placed, explanation }: WrittenQuestion): SheetQuestion {
  const all = [...right, ...wrong];
  if (all.length > LIMITS.decoys + 1)
    throw new SheetLimit(`${nameOfRow(row)} passes the limit of ${LIMITS.decoys} wrong answers`, 'Use fewer.', row);
  if ([text, ...all].some((each) => each.includes('\ufffd')))
    throw rowFault(row, 'has lost a letter: an earlier saving put \ufffd in its place', 'Type it anew.');
  // Among options a repeat does no harm. Elsewhere it may be a column that tells the right one.
  const twice = placed || wrong.length === 0 ? undefined : all.find((each, index) => all.indexOf(each) < index);
  if (twice !== undefined) {
    const cure =
      'Change one, or delete it. But if a column repeats the right option, put a header above the questions, or change the header: "question", "option" over every answer, and "right option" over that column.';
    throw rowFault(row, `has the answer ${quoted(twice)} twice`, cure);
  }
  const [answer = '', ...alsoRight] = new Set(right);
  const decoys = [...new Set(wrong)].filter((each) => !right.includes(each));
  const order = decoys.length > 0 && orderOf(row, [answer, ...alsoRight, ...decoys], placed);
  return {
    text,
    answer,
    ...(alsoRight.length > 0 && { alsoRight }),
    decoys,
    ...(order && { order }),
    ...(explanation && { explanation }),
  };
}

function orderOf(row: Row, answers: readonly string[], placed: readonly string[] | undefined): string[] | undefined {
  const naming = answers.find((answer) => namesOthers(answer, answers));
  if (naming === undefined && !answers.some(speaksOfOthers)) return undefined;
  const order = placed && [...new Set(placed)].filter(Boolean);
  if (naming === undefined || order?.every((text, place) => text === placed![place]))
    return order ?? neutralOrder(answers);
  throw rowFault(
    row,
    `has the answer ${quoted(naming)}, but does not say which answers have those places`,
    'There, write out the answers that it means.',
  );
}
