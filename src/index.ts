// The library. Whatever is exported here is kept for ever, and a test pins the list.

import { review } from './analysis/warnings/review.js';
import type { GameEvent } from './compile/event.js';
import { Game } from './engine/game.js';
import { checkSetup } from './engine/setup.js';
import type { Definition } from './format/definition.js';
import { BoardwrightError, cited } from './format/errors.js';
import * as format from './format/load.js';
import { narrate as passagesOf } from './render/narration/narrate.js';
import { rulesOf } from './render/rules/rules-of.js';
import { leafletText } from './render/rules/text.js';
import { drawBoard as boardLines } from './render/terminal/draw-board.js';
import { piecesOf } from './render/terminal/pieces.js';
import { settingOf } from './render/terminal/scene.js';
import { textStyle } from './render/terminal/style.js';

export { answerUnaided, bot } from './analysis/built-in-bots.js';
export { simulate } from './analysis/simulate/simulate.js';
export { TooLargeError } from './analysis/solve/effort.js';
export { solve } from './analysis/solve/solve.js';
export { Game } from './engine/game.js';
export { InputError } from './engine/input-error.js';
export { EndlessTurnError } from './engine/machine.js';
export { Player } from './engine/player.js';
export { RecordError } from './engine/record.js';
export { BoardwrightError } from './format/errors.js';
export { GameFileError } from './format/load.js';
export { Board } from './layout/board.js';

export type { Simulation, Solution } from './analysis/odds.js';
export type { SimulateOptions } from './analysis/simulate/run.js';
export type { SolveOptions } from './analysis/solve/solve.js';
export type { Bot } from './bots/bot.js';
export type { BotKind } from './bots/kinds.js';
export type { GameEvent } from './compile/event.js';
export type { GameJson } from './engine/game.js';
export type { Seat } from './engine/player.js';
export type { Option, Question } from './engine/question.js';
export type { GameRecord } from './engine/record.js';
export type { Setup } from './engine/setup.js';
export type { Definition, LayoutKind } from './format/definition.js';
export type { Diagnostic } from './format/load.js';
export type { BoardJson } from './layout/board.js';

export interface LoadOptions {
  /** The file's name, for messages. */
  readonly name?: string;
  /** Changes to the file, each `path=value`, as after `--set`. */
  readonly set?: readonly string[];
  /** The text of each file that `extends` may name. */
  readonly bases?: Readonly<Record<string, string>>;
}

export interface TextOptions {
  /** In columns; 80 unless told. */
  readonly width?: number;
}

function check(text: string | Uint8Array, { name = 'game', set, bases = {} }: LoadOptions): format.CheckedGame {
  const resolve = (reference: string): format.Source => {
    if (Object.hasOwn(bases, reference)) return { name: reference, content: bases[reference]! };
    throw new BoardwrightError(
      `there is no text for ${cited(reference)}\nGive it in the option "bases", or use loadGameFile.`,
    );
  };
  if (typeof text !== 'string' && !(text instanceof Uint8Array)) {
    throw new BoardwrightError(`a game's text cannot be ${cited(text)}. Give YAML or JSON, as from JSON.stringify.`);
  }
  if (typeof text === 'string' && /^[^\n:{]*\.(ya?ml|json)$/i.test(text)) {
    throw new BoardwrightError(`${cited(text)} is a path. Give the file's text, or use loadGameFile.`);
  }
  return format.checkGame({ name, content: text }, { set, resolve });
}

/** Reads a game from YAML or JSON text, or throws a `GameFileError` that tells all that is wrong with it. */
export function loadGame(text: string | Uint8Array, options: LoadOptions = {}): Definition {
  return format.definitionOf(check(text, options));
}

/** The errors and warnings that `play check` gives for this text. */
export function checkGame(text: string | Uint8Array, options: LoadOptions = {}): format.Diagnostic[] {
  return review(check(text, options));
}

/** The rules in plain English. */
export function describeRules(definition: Definition, options: TextOptions = {}): string {
  checkSetup(definition, {});
  return leafletText(rulesOf(definition), { width: options.width });
}

/** Events in words, a line a turn: all of the game's, or those given, such as an answer's. */
export function narrate(game: Game, events?: readonly GameEvent[]): string[] {
  checkIsGame(game);
  return passagesOf(events ?? game.events, settingOf(game)).map((passage) => passage.sentences.join(' '));
}

/** The board as it stands, with the pieces on it, as text for a terminal. Empty for a game without a board. */
export function drawBoard(
  game: Game,
  options: TextOptions & { readonly ascii?: boolean; readonly color?: boolean } = {},
): string {
  checkIsGame(game);
  const style = textStyle(options);
  const pieces = piecesOf(game.definition, settingOf(game).names, style);
  const placed = game.players.flatMap(({ position, out }, index) =>
    out ? [] : { ...pieces[index]!, square: position },
  );
  return boardLines(game.definition, game.board, { style, width: options.width, pieces: placed }).join('\n');
}

function checkIsGame(game: Game): void {
  if (!(game instanceof Game)) throw new BoardwrightError(`the first argument cannot be ${cited(game)}. Give a Game.`);
}
