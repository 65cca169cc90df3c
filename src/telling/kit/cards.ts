// Lays out each deck for printing: sheets of fronts, each followed by a sheet of backs. A deck takes small cards if all
// its texts fit them, and otherwise large ones; each text gets the largest type that fits. No browser is at hand to
// measure, so widths are estimated. A text that fits in no type is printed after the rules instead.

import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import { Random, Stream } from '../../base/random.js';
import type { Card, Deck } from '../../file/model/definition.js';
import type { Image } from '../../file/model/image.js';
import { offeredAnswers } from '../../file/model/question.js';
import { signOfKind } from '../picture/emblems.js';
import { drawImage } from '../picture/images.js';
import { fit, LINE_HEIGHT } from '../picture/lettering.js';
import { element, tag, textTag } from '../picture/markup.js';
import { hexOf, inkOn, tint } from '../picture/palette.js';
import { inGroups } from '../picture/plane.js';
import { plainCardName } from '../prose/card-words.js';
import { sizeOf } from '../../file/model/traits.js';
import { CUT, drawing, sheet, type KitContext, type Size } from './sheet.js';

/** What stands on a card. All is safe to print. */
export interface CardFace {
  readonly card: Card;
  /** From 1, in its deck. */
  readonly number: number;
  readonly text: string;
  /** What it does. */
  readonly rule: string;
  /** A question's, each after its letter. None if the answer is to be said aloud. */
  readonly answers: readonly (readonly [string, string])[];
  /** The letters of the right ones. */
  readonly right: string | undefined;
  /** That of the squares to which it sends a piece. */
  readonly colour: string | undefined;
  /** That which those squares bear, if any. */
  readonly colourSign: string;
}

export interface PrintedDeck {
  readonly deck: Deck;
  readonly faces: readonly CardFace[];
  /** Those that do not fit a card even in the smallest type. */
  readonly long: readonly CardFace[];
  /** Each sheet of fronts, and then its backs. */
  readonly sheets: readonly string[];
}

interface CardSize extends Size {
  /** As many across a sheet as down it. */
  readonly across: number;
  /** Sizes of type. */
  readonly largest: number;
  readonly smallest: number;
}

// Both fit A4 and Letter. A deck of short texts takes the small one, to spare paper.
const SMALL: CardSize = { width: 45, height: 60, across: 4, largest: 5.4, smallest: 3.8 };
const LARGE: CardSize = { width: 60, height: 80, across: 3, largest: 5.8, smallest: 2.4 };
const MOST_CARDS = 2000;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** How far the cut lines reach past the cards. */
const TICK = 2.5;
/** These agree with the style sheet. A picture has at least its share of the card's height, and all that is left over. */
const ROOM = { padding: 4, head: 5, swatch: 16, picture: 0.36, gap: 0.7, answerGap: 0.45, letter: 1.6, indent: 2.1 };
/** Below this size of type, a long word is rather broken. */
const BREAKING = 3;
const ICON = 2.4;
const BACKS = ['#2b6fe0', '#e5383b', '#38a845', '#8e44c9', '#fb8500', '#17bfd3'];

export function printedDecksOf(context: KitContext): PrintedDeck[] {
  const decks = [...context.definition.decks.values()];
  const total = sizeOf(decks.flatMap(({ cards }) => cards));
  if (total > MOST_CARDS) {
    throw new BoardwrightError(
      `${quoted(context.definition.name)} has ${total} cards, and a kit holds ${MOST_CARDS}. Lower their "count", or leave some out.`,
    );
  }
  const random = new Random(context.seed, Stream.answers);
  return decks.map((deck, index) => {
    const faces = deck.cards.map((card, place) => faceOf(context, deck, card, place + 1, random));
    const format = faces.every(
      (face) => fontSizeFor(face, SMALL) && !(face.card.image && face.card.answer !== undefined),
    )
      ? SMALL
      : LARGE;
    const fronts = faces.flatMap((face) => Array<string>(face.card.count).fill(front(context, deck, face, format)));
    const back = backOf(context, deck, BACKS[index % BACKS.length]!, format);
    const { paper } = context.words;
    const label = { deck: printable(deck.label) };
    const sheets = inGroups(fronts, format.across ** 2).flatMap((group) => [
      sheet(context, 'fronts', grid(group, format, 'card'), paper.cards(label), paper.bothSides),
      sheet(context, 'backs', grid(Array<string>(group.length).fill(back), format, 'back'), paper.backs(label)),
    ]);
    return { deck, faces, long: faces.filter((face) => !fontSizeFor(face, format)), sheets };
  });
}

function faceOf(
  { captions, definition, words }: KitContext,
  deck: Deck,
  card: Card,
  number: number,
  random: Random,
): CardFace {
  const { answer, decoys } = card;
  const { texts = [], right } =
    answer !== undefined && decoys.length > 0 ? offeredAnswers({ ...card, answer }, random) : {};
  const [target] = card.do.flatMap((effect) => (effect.kind === 'goto' ? effect.square : []));
  const kind = target && 'squareKind' in target ? definition.squares.get(target.squareKind) : undefined;
  return {
    card,
    number,
    text: card.text ? captions.text(card.text).trim() : plainCardName(card, { definition, words }),
    rule: captions.card(card, deck),
    answers: texts.map((text, index) => [LETTERS[index]!, answerText(text)]),
    right: right?.map((place) => LETTERS[place]).join(' '),
    colour: kind?.color && hexOf(kind.color),
    colourSign: kind ? signOfKind(definition, kind) : '',
  };
}

/** Safe to print, with its line breaks. */
export function answerText(text: string): string {
  return text.trim().split(/\r?\n/).map(printable).join('\n');
}

/** What stands large on a card. */
function signOf({ icon, image, value }: Card): string {
  return printable([image ? '' : (icon ?? ''), value ?? ''].join(' ').trim());
}

/** The rule is set smaller than the text, but never too small to read. */
function ruleType(size: number): number {
  return Math.max(LARGE.smallest, size * 0.68);
}

/** The largest type in which all of a card fits, with no word broken if that can be helped. */
function fontSizeFor({ card, text, rule, answers, colour }: CardFace, format: CardSize): number | undefined {
  const width = format.width - 2 * ROOM.padding;
  for (let size = format.largest; ; size = Math.max(format.smallest, size - 0.2)) {
    const mayBreak = size < BREAKING;
    const heightOf = (words: string, type: number, room: number, bold = false): number =>
      words.split('\n').reduce((sum, line) => {
        const set = fit(line, { width: room, lines: 60, largest: type, smallest: mayBreak ? type : 0.99 * type, bold });
        return set.size < type ? Infinity : sum + Math.max(1, set.lines.length) * type * LINE_HEIGHT;
      }, 0);
    const list = answers.map(
      ([, answer]) =>
        Math.max(ROOM.letter * size, heightOf(answer, size, width - ROOM.indent * size)) + ROOM.answerGap * size,
    );
    const parts = [
      colour ? ROOM.swatch : 0,
      card.image ? ROOM.picture * format.height : 0,
      signOf(card) ? ICON * size * LINE_HEIGHT : 0,
      heightOf(text, size, width, true),
      list.reduce((sum, height) => sum + height, 0),
      rule ? heightOf(rule, ruleType(size), width) : 0,
    ].filter((height) => height > 0);
    const height = parts.reduce((sum, part) => sum + part + ROOM.gap * size, 0);
    if (height <= format.height - 2 * ROOM.padding - ROOM.head) return size;
    if (size === format.smallest) return undefined;
  }
}

function front({ words }: KitContext, deck: Deck, face: CardFace, format: CardSize): string {
  const { card, number, colour } = face;
  const size = fontSizeFor(face, format);
  const isNumbered = card.answer !== undefined || size === undefined;
  const head = tag('small', {}, textTag('span', {}, deckTitle(deck)), isNumbered ? tag('b', {}, `${number}`) : '');
  const type = (millimetres: number): string => `font-size:${millimetres.toFixed(2)}mm`;
  // A question's picture is not described, as that might give the answer away.
  const picture = pictureOf(card.image, card.answer === undefined ? face.text : words.quiz.picture);
  if (size === undefined) {
    return (
      head +
      tag('div', { style: type(SMALL.smallest) }, picture, textTag('p', {}, words.paper.seeLongCards({ number })))
    );
  }
  const answers = face.answers.map(([letter, text]) =>
    tag('li', {}, tag('b', {}, letter), textTag('span', { dir: 'auto' }, text)),
  );
  const body = [
    colour ? tag('p', { class: 'swatch', style: `background:${colour};color:${inkOn(colour)}` }, face.colourSign) : '',
    picture,
    signOf(card) && textTag('p', { style: `font-size:${ICON}em` }, signOf(card)),
    tag('p', { dir: 'auto' }, textTag('b', {}, face.text)),
    answers.length > 0 ? tag('ol', {}, ...answers) : '',
    face.rule && textTag('p', { style: type(ruleType(size)) }, face.rule),
  ];
  return head + tag('div', { style: type(size) }, ...body);
}

/** All of it shows, whatever its shape. */
export function wholeImage(image: Image, label: string): string {
  return drawImage(image, { x: 0, y: 0, width: 100, height: 100 }, label, false);
}

function pictureOf(image: Image | undefined, label: string): string {
  return image ? tag('div', { class: 'picture' }, wholeImage(image, label)) : '';
}

export function deckTitle({ icon, label }: Pick<Deck, 'icon' | 'label'>): string {
  return printable(icon ? `${icon} ${label}` : label);
}

/** It has no line at its edge, as no printer makes two sides meet exactly. */
function backOf({ definition }: KitContext, deck: Deck, colour: string, format: CardSize): string {
  const line = (text: string, largest: number, bold: boolean): string => {
    const { lines, size } = fit(text, { width: format.width - 17, lines: 3, largest, smallest: 2.4, bold });
    return textTag(
      bold ? 'b' : 'p',
      { style: `font-size:${size.toFixed(2)}mm` },
      lines.at(-1)?.endsWith('…') ? lines.join(' ') : printable(text),
    );
  };
  const isQuiz = deck.cards.some(({ answer }) => answer !== undefined);
  const parts = [
    pictureOf(deck.image, deck.label) || line(deck.icon ?? (isQuiz ? '?' : '✦'), 14, true),
    line(deck.label, 6, true),
    line(definition.name, 2.8, false),
  ];
  return tag('div', { style: `border-color:${colour};background:${tint(colour, 0.12)}` }, ...parts);
}

/** Centred on the page. Backs run from the right, where the first front lies once the sheet is turned over. */
function grid(cards: readonly string[], { width, height, across }: CardSize, kind: 'card' | 'back'): string {
  const cells = cards.map((_, index) => {
    const column = kind === 'back' ? across - 1 - (index % across) : index % across;
    return { x: TICK + column * width, y: TICK + Math.floor(index / across) * height };
  });
  const placed = cells.map(({ x, y }, index) =>
    tag('div', { class: kind, style: `left:${x}mm;top:${y}mm;width:${width}mm;height:${height}mm` }, cards[index]!),
  );
  const whole = { width: across * width + 2 * TICK, height: across * height + 2 * TICK };
  const lines = cells.map(
    ({ x, y }) =>
      `M${x - TICK} ${y}h${width + 2 * TICK}m0 ${height}H${x - TICK}M${x} ${y - TICK}v${height + 2 * TICK}m${width} 0V${y - TICK}`,
  );
  const cuts = kind === 'card' ? drawing(whole, element('path', { d: lines.join(''), ...CUT })) : '';
  return tag('div', { class: 'grid', style: `width:${whole.width}mm;height:${whole.height}mm` }, cuts, ...placed);
}
