import { BoardwrightError, cited } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Board } from '../../file/model/board.js';
import type { Definition } from '../../file/model/definition.js';
import { fullTable } from '../picture/board-picture.js';
import { boardImages, imageStore } from '../picture/images.js';
import { htmlFile } from '../picture/markup.js';
import { captionsOf } from '../prose/captions.js';
import { english, type Words } from '../../words/catalogue.js';
import { boardSheets, MOST_SHEETS } from './board.js';
import { printedDecksOf } from './cards.js';
import { countingOf } from './counting.js';
import { counterBlocks, cutOutSheets } from './cut-outs.js';
import { diceBlocks } from './dice.js';
import { PAPERS, printableOf, styleOf, type Paper } from './sheet.js';
import { keyPart, rulesPart, scorePart } from './texts.js';
import { translated } from '../../file/model/translated.js';
import { wordsFor } from '../../words/languages.js';

export interface KitRequest {
  /** `a4` unless given. */
  readonly paper?: Paper | undefined;
  /** At most so many for the board. Unless given, the fewest on which a square is 10 mm wide. */
  readonly sheets?: number | undefined;
  /** `false` leaves out what a theme has behind the board, to spare ink. */
  readonly ground?: boolean | undefined;
  /** How many the kit provides for: a full table unless given. */
  readonly players?: number | undefined;
  /** Shuffles the answers of questions. */
  readonly seed?: number | undefined;
  /** Whether the seed laid the board out, which the board then says. */
  readonly isRandom?: boolean | undefined;
}

/** All that is needed to play a game on paper. */
export interface Kit {
  /** One page to print from a browser. It has no script, and makes no request. */
  readonly html: string;
  /** How many sheets the board takes, and the side of a square in millimetres. Undefined without a board. */
  readonly board: { readonly sheets: number; readonly squareSide: number } | undefined;
  /** The pages to be printed on both sides, which hold the cards. The first is odd. */
  readonly cardPages: { readonly first: number; readonly last: number } | undefined;
  /** The ids of the cards whose text does not fit. It stands after the rules, and the card points there. */
  readonly longCards: readonly { readonly deck: string; readonly card: string }[];
  /** Dice, such as `d1000`, for which neither a cube nor a spinner will do. */
  readonly missingDice: readonly string[];
}

/** The trays of more players would crowd the board. */
const MOST_TRAYS = 6;

export function kitOf(original: Definition, board: Board, request: KitRequest = {}, words: Words = english): Kit {
  const definition = translated(original, words);
  const { paper = 'a4', sheets, seed = 0, ground = true } = request;
  if (!Object.hasOwn(PAPERS, paper))
    throw new BoardwrightError(`paper cannot be ${cited(paper)}. Give "a4" or "letter".`);
  if (sheets !== undefined && !(Number.isInteger(sheets) && sheets >= 1 && sheets <= MOST_SHEETS)) {
    throw new BoardwrightError(`sheets cannot be ${cited(sheets)}. Give a whole number from 1 to ${MOST_SHEETS}.`);
  }
  if (typeof ground !== 'boolean') throw new BoardwrightError(`ground cannot be ${cited(ground)}. Give true or false.`);
  const captions = captionsOf(definition, board, words);
  const seats = request.players ?? seatsFor(definition);
  const context = { definition, board, seats, seed, ground, page: printableOf(paper), captions, words };

  const printedDecks = printedDecksOf(context);
  const drawn = definition.board && boardSheets(context, sheets, request.isRandom ? words.paper.layout({ seed }) : '');
  const dice = diceBlocks(context);
  const counting = countingOf(context);
  const cards = printedDecks.flatMap((printed) => printed.sheets);
  const before = [
    ...(drawn?.sheets ?? []),
    ...cutOutSheets(context, [...counterBlocks(context, drawn?.squareSide ?? 20), ...dice.blocks, ...counting.blocks]),
  ];
  // Fronts fall on odd pages, so that they meet their backs however much is printed on both sides.
  const after = cards.length > 0 && before.length % 2 === 1 ? [before.pop()!] : [];
  const texts = [
    scorePart(context, counting.served),
    rulesPart(context, printedDecks, (drawn?.sheets.length ?? 0) > 1),
    keyPart(context, printedDecks),
  ];

  const body = [...before, ...cards, ...after, ...texts];
  const { stats, shared, decks } = definition;
  const printed = [...stats.values(), ...shared.values(), ...[...decks.values()].flatMap((deck) => deck.cards)];
  const images = [...boardImages(definition), ...printed.flatMap(({ image }) => image ?? [])];
  body.push(imageStore(images, body.join('')));
  // The file's own tag may name a region, or a language that the table lacks.
  const { language = words.tag } = definition;
  const lang = wordsFor(language) === words ? language : words.tag;
  return {
    html: htmlFile({ lang, title: printable(definition.name), style: styleOf(paper), body }),
    board: drawn && { sheets: drawn.sheets.length, squareSide: drawn.squareSide },
    cardPages: cards.length > 0 ? { first: before.length + 1, last: before.length + cards.length } : undefined,
    longCards: printedDecks.flatMap(({ deck, long }) => long.map(({ card }) => ({ deck: deck.id, card: card.id }))),
    missingDice: dice.missing,
  };
}

function seatsFor(definition: Definition): number {
  const { pieces, players } = definition;
  return pieces.count > 1 && players.max > MOST_TRAYS ? fullTable(definition) : players.max;
}
