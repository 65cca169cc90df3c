import { printable } from '../../base/printable.js';
import { nameOf, type Setting } from '../../telling/prose/narration/setting.js';
import { sharedLine, statusParts } from '../../telling/prose/narration/status.js';
import type { Game } from '../../engine/game/game.js';
import { seatsByTeam } from '../../table/tokens.js';
import { usesPieces } from '../../file/model/traits.js';
import { drawBoard, listJumps } from './draw-board.js';
import type { Scene, ToldGame } from '../../table/scene.js';
import { Narrator, type ToldTurn } from '../../table/narrator.js';
import { translated } from '../../file/model/translated.js';
import type { Words } from '../../words/catalogue.js';
import { textStyle, type TextStyle } from '../../base/style.js';

/** The game's name, its snakes and ladders, and the board as it was before the first turn. */
export function openingLines(game: ToldGame, style: TextStyle, width: number, words: Words): string[] {
  const { startingBoard } = game;
  const definition = translated(game.definition, words);
  return [
    style.colors.bold(printable(definition.name)),
    ...listJumps(definition, startingBoard, width, words),
    ...drawBoard(definition, startingBoard, { style, width, words }),
  ];
}

interface Telling {
  readonly words?: Words;
  readonly teams?: readonly string[] | undefined;
  /** All of the game's, unless given. */
  readonly events?: Game['events'];
}

/** A game so far: a line a move, each followed by every player's visible stats. */
export function transcriptLines(
  game: Game,
  style = textStyle(),
  { words, teams, events = game.events }: Telling = {},
): string[] {
  const narrator = new Narrator(game, words, teams, { showsSecrets: true });
  narrator.hear(events);
  return [...narrator.turns({ underWay: true })].flatMap((turn) => turnLines(turn, narrator.setting, style));
}

export function turnLines(turn: ToldTurn, setting: Setting, style: TextStyle, faceUp?: number): string[] {
  const text = style.spelt(turn.sentences.join(' '));
  if (turn.kind === 'ending') return [style.colors.bold(text)];
  return turn.kind === 'turn' && turn.complete ? [text, standingsLine(turn.scene, setting, style, faceUp)] : [text];
}

/** `faceUp` is the seat whose secret cards are told. */
export function standingsLine({ players, shared }: Scene, setting: Setting, style: TextStyle, faceUp?: number): string {
  const parts = seatsByTeam(setting).map(({ seat, team }) => {
    const secrets = setting.showsSecrets || faceUp === seat ? 'all' : undefined;
    const status = statusParts(players[seat - 1]!, setting, { ascii: style.ascii, secrets }).join('  ');
    return `${team ? `[${team}] ` : ''}${nameOf(seat, setting)}${usesPieces(setting.definition) || status ? ': ' : ''}${status}`;
  });
  return `    ${style.colors.dim([...parts, sharedLine(shared, setting, style)].filter(Boolean).join('  |  '))}`;
}
