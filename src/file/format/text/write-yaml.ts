import { Document, isCollection, isMap, isPair, isScalar, isSeq, Scalar } from 'yaml';
import { printable } from '../../../base/printable.js';

const LINE_WIDTH = 120;
/** Collections that come to no more than this stay on one line. */
const SHORT = 90;
/** These keys begin no paragraph of their own. */
const RUN_ON = new Set([
  'name',
  'description',
  'format',
  'language',
  'players',
  'teams',
  'pieces',
  'tokens',
  'theme',
  'constants',
  'board',
  'dice',
  'layout',
]);

/** The loader takes these for slips of the keyboard, unless they are written as escapes. */
const UNSEEN = /[\u00a0\u2000-\u200b\u202f\ufeff]/g;

export const hasUnseen = (text: string): boolean => text.search(UNSEEN) >= 0;

/** For a text whose unseen characters all stand in double quotes. */
export function withUnseenEscaped(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Beside an answer with a comma, a list without quotes would look as if its texts had been cut at theirs. */
export const wantsQuotedLists = (answer: unknown): boolean => typeof answer === 'string' && answer.includes(',');

/** A game file that reads as if written by hand, under a comment of one line. */
export function writeYaml(game: Readonly<Record<string, unknown>>, comment: string): string {
  const document = new Document(game, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${printable(comment)}`;
  const entries = isMap(document.contents) ? document.contents.items : [];
  entries.forEach(({ key, value }, index) => {
    shape(value);
    const isSecondJump =
      index > 0 && [entries[index - 1]!.key, key].every((name) => /^(snakes|ladders)$/.test(String(name)));
    if (isScalar(key) && index > 0 && !RUN_ON.has(String(key.value)) && !isSecondJump) key.spaceBefore = true;
  });
  return withUnseenEscaped(
    document.toString({ lineWidth: LINE_WIDTH, singleQuote: true, flowCollectionPadding: true }),
  );
}

/** Chooses the style of a node and all within it; returns about how long it would be on one line. */
function shape(node: unknown): number {
  if (isPair(node)) {
    // JSON has only strings for keys, and a square's number should not be written in quotes.
    if (isScalar(node.key) && /^(0|-?[1-9]\d*)$/.test(String(node.key.value)))
      node.key = new Scalar(Number(node.key.value));
    return shape(node.key) + shape(node.value) + 2;
  }
  if (isScalar(node) && hasUnseen(String(node.value))) node.type = Scalar.QUOTE_DOUBLE;
  if (isMap(node) && wantsQuotedLists(node.get('answer'))) {
    const items = node.items.flatMap(({ value }) => (isSeq(value) ? value.items : []));
    for (const item of items) if (isScalar(item)) item.type = Scalar.QUOTE_DOUBLE;
  }
  if (!isCollection(node)) return String(node).includes('\n') ? Infinity : String(node).length;
  const length = (node.items as unknown[]).reduce<number>((sum, item) => sum + shape(item) + 2, 2);
  const isNumbers = isSeq(node) && node.items.every((item) => isScalar(item) && typeof item.value === 'number');
  node.flow = length <= SHORT || isNumbers;
  return length;
}
