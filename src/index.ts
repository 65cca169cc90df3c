// The library. It exports exactly what docs/library.md shows, and a test holds it to that.

import { review } from './analysis/check/review.js';
import type { GameEvent } from './file/model/event.js';
import { Game } from './engine/game/game.js';
import { planLayout } from './engine/game/plan.js';
import { checkSetup, seatsOf, seedOf, type Setup } from './engine/game/setup.js';
import { kitOf, type Kit } from './telling/kit/kit.js';
import type { Definition } from './file/model/definition.js';
import { BoardwrightError, cited } from './base/errors.js';
import * as checked from './file/format/checked-game.js';
import * as format from './file/format/load.js';
import { imagesFrom } from './file/format/images/read-images.js';
import { questionsFrom } from './file/format/questions/decks.js';
import { rewrite } from './file/format/rewrite.js';
import { settingsOf } from './analysis/balance/trials.js';
import { narrate as passagesOf } from './telling/prose/narration/narrate.js';
import { rulesOf } from './telling/prose/rules/rules-of.js';
import { leafletText } from './telling/prose/rules/leaflet.js';
import { drawBoard as boardLines } from './terminal/draw/draw-board.js';
import { piecesOf } from './terminal/draw/pieces.js';
import { gameSvg } from './web/board-svg.js';
import { settingOf } from './table/scene.js';
import { textStyle } from './base/style.js';
import { retoldEvent } from './telling/prose/narration/setting.js';
import type { Words } from './words/catalogue.js';
import { catalogues, wordsFor } from './words/languages.js';

export { answerUnaided, bot } from './analysis/bots/built-in-bots.js';
export { balance, balanceAsync } from './analysis/balance/balance.js';
export { simulate } from './analysis/simulate/simulate.js';
export { TooLargeError } from './analysis/solve/effort.js';
export { useTable } from './analysis/solve/perfect/strategy.js';
export { solve } from './analysis/solve/solve.js';
export { Game } from './engine/game/game.js';
export { InputError } from './engine/game/input-error.js';
export { Player } from './engine/game/player.js';
export { RecordError } from './engine/game/record.js';
export { BoardwrightError, EndlessTurnError } from './base/errors.js';
export { GameFileError } from './file/format/checked-game.js';
export { Board, Ladder, Snake } from './file/model/board.js';

export type { Simulation, Solution } from './analysis/odds/odds.js';
export type { Balance, BalanceOptions, BalanceProgress } from './analysis/balance/balance.js';
export type { Pace } from './analysis/odds/pace.js';
export type { SimulateOptions } from './analysis/simulate/run.js';
export type { Needs, TableStore } from './analysis/solve/effort.js';
export type { SolveOptions } from './analysis/solve/solve.js';
export type { Bot } from './analysis/bots/built-in-bots.js';
export type { BotKind } from './analysis/bots/kinds.js';
export type { GameEvent } from './file/model/event.js';
export type { GameJson } from './engine/game/game.js';
export type { Seat } from './engine/game/player.js';
export type { Option, Question } from './file/model/question.js';
export type { GameRecord } from './engine/game/record.js';
export type { Setup } from './engine/game/setup.js';
export type { Definition, LayoutKind } from './file/model/definition.js';
export type { Diagnostic } from './file/format/load.js';
export type { Kit } from './telling/kit/kit.js';
export type { BoardJson } from './file/model/board.js';

export interface LoadOptions {
  /** The file's name, for messages. */
  readonly name?: string;
  /** Changes to the file, each `path=value`, as after `--set`. */
  readonly set?: readonly string[];
  /** The text of each file that `extends` may name. */
  readonly bases?: Readonly<Record<string, string>>;
  /** The bytes of each CSV or XLSX file that a deck's `cards` may name; for CSV, its text will do. */
  readonly sheets?: Readonly<Record<string, string | Uint8Array>>;
  /** The bytes, or the `data:` URL, of each picture that the game or its sheets may name. */
  readonly images?: Readonly<Record<string, string | Uint8Array>>;
  /** @internal Under Node, what makes pictures small. */
  readonly imagesFrom?: typeof imagesFrom;
}

export interface LanguageOptions {
  /** A tag such as `es` or `fr-CA`; the file's `language` unless told. One that is not in `languages()` gives English. */
  readonly lang?: string | undefined;
}

export interface TextOptions extends LanguageOptions {
  /** In columns; 80 unless told. */
  readonly width?: number;
}

export interface KitOptions extends Setup, LanguageOptions {
  /** `a4` unless told. */
  readonly paper?: 'a4' | 'letter' | undefined;
  /** At most so many for the board, up to 64. Unless told, the fewest on which a square is 10 mm wide. */
  readonly sheets?: number | undefined;
  /** `false` leaves out what a theme has behind the board, to spare ink. */
  readonly ground?: boolean | undefined;
}

function resolverOf({ bases = {} }: LoadOptions): (reference: string) => format.Source {
  return (reference) => {
    if (Object.hasOwn(bases, reference)) return { name: reference, content: bases[reference]! };
    throw new BoardwrightError(
      `there is no text for ${cited(reference)}\nGive it in the option "bases", or use loadGameFile.`,
    );
  };
}

function fileIn(files: LoadOptions['sheets'] = {}, name: string, noun: string, option: string): string | Uint8Array {
  const content = Object.entries(files).find(([key]) => key.normalize('NFC') === name)?.[1];
  if (typeof content === 'string' || content instanceof Uint8Array) return content;
  throw new BoardwrightError(
    `there is no ${noun} ${cited(name)}\nGive it as a Uint8Array in the option "${option}", or use loadGameFile.`,
  );
}

function check(text: string | Uint8Array, options: LoadOptions): checked.CheckedGame {
  const { name = 'game', set } = options;
  const findImage = (file: string): string | Uint8Array => fileIn(options.images, file, 'picture', 'images');
  const questions = questionsFrom(
    (file) => ({ name: file, content: fileIn(options.sheets, file, 'sheet', 'sheets') }),
    findImage,
  );
  const images = (options.imagesFrom ?? imagesFrom)(findImage);
  if (typeof text !== 'string' && !(text instanceof Uint8Array)) {
    throw new BoardwrightError(`a game's text cannot be ${cited(text)}. Give YAML or JSON, as from JSON.stringify.`);
  }
  if (typeof text === 'string' && /^[^\n:{]*\.(ya?ml|json)$/i.test(text)) {
    throw new BoardwrightError(`${cited(text)} is a path. Give the file's text, or use loadGameFile.`);
  }
  return format.checkGame({ name, content: text }, { set, resolve: resolverOf(options), questions, images });
}

/** Reads a game from YAML or JSON text, or throws a `GameFileError` that tells all that is wrong with it. */
export function loadGame(text: string | Uint8Array, options: LoadOptions = {}): Definition {
  return checked.definitionOf(check(text, options));
}

/** The errors and warnings that `play check` gives for this text. */
export function checkGame(text: string | Uint8Array, options: LoadOptions & LanguageOptions = {}): format.Diagnostic[] {
  // The findings are the same in every language, but what is no tag is refused here as elsewhere.
  langOf(options);
  return review(check(text, options));
}

/** A file's text with these changes, such as a balance's `set`, written into it. Its comments and order stay. */
export function applySettings(
  text: string | Uint8Array,
  changes: Readonly<Record<string, string>>,
  options: LoadOptions = {},
): string {
  const set = [...(options.set ?? []), ...settingsOf(changes)];
  loadGame(text, { ...options, set });
  return rewrite({ name: options.name ?? 'game', content: text }, { set, resolve: resolverOf(options) });
}

/** The languages that a table speaks, each with its own name for itself. */
export function languages(): { tag: string; name: string }[] {
  return catalogues().map(({ tag, name }) => ({ tag, name }));
}

/** The rules in plain words. */
export function describeRules(definition: Definition, options: TextOptions = {}): string {
  checkSetup(definition, {});
  return leafletText(rulesOf(definition, {}, wordsOf(definition, options)), { width: options.width });
}

/** Events in words, a line a turn: all of the game's, or those given, such as an answer's. */
export function narrate(game: Game, events?: readonly GameEvent[], options: LanguageOptions = {}): string[] {
  checkIsGame(game);
  const setting = settingOf(game, wordsOf(game.definition, options));
  const told = (events ?? game.events).map((event) => retoldEvent(event, setting));
  return passagesOf(told, setting).map((passage) => passage.sentences.join(' '));
}

/** The board as it stands, with the pieces on it, as text for a terminal. Empty for a game without a board. */
export function drawBoard(
  game: Game,
  options: TextOptions & { readonly ascii?: boolean; readonly color?: boolean } = {},
): string {
  checkIsGame(game);
  const style = textStyle(options);
  const { board, players } = game;
  const { definition, names, words } = settingOf(game, wordsOf(game.definition, options));
  const seats = piecesOf(definition, names, style);
  const values = new Map(Array.from({ length: board.last }, (_, index) => [index + 1, game.valuesAt(index + 1)]));
  return boardLines(definition, board, { style, width: options.width, words, table: { seats, players, values } }).join(
    '\n',
  );
}

/** The board as it stands, with its pieces, as an SVG that needs no other file. Empty for a game without a board. */
export function boardSvg(game: Game, options: LanguageOptions & Pick<KitOptions, 'ground'> = {}): string {
  checkIsGame(game);
  const words = wordsOf(game.definition, options);
  return game.board.last > 0 ? gameSvg(game, words, options.ground) : '';
}

/** All that is needed to play on paper, as `play print` makes it. Without `players`, it provides for a full table. */
export function printKit(definition: Definition, options: KitOptions = {}): Kit {
  checkSetup(definition, options);
  const { length } = seatsOf(definition, options.players);
  const plan = planLayout(definition, { ...options, players: length });
  const isRandom = plan.kind === 'random';
  const seed = seedOf(options.seed ?? (isRandom ? undefined : 0));
  const players = options.players === undefined ? undefined : length;
  return kitOf(definition, plan.place(seed), { ...options, players, seed, isRandom }, wordsOf(definition, options));
}

function langOf({ lang }: LanguageOptions): string | undefined {
  if (lang === undefined || typeof lang === 'string') return lang;
  throw new BoardwrightError(`lang cannot be ${cited(lang)}. Give a tag such as "es".`);
}

function wordsOf({ language }: Definition, options: LanguageOptions): Words {
  return wordsFor(langOf(options), language);
}

function checkIsGame(game: Game): void {
  if (!(game instanceof Game)) throw new BoardwrightError(`the first argument cannot be ${cited(game)}. Give a Game.`);
}
