import { printable } from '../../base/printable.js';
import { nameOf, type Setting } from '../../prose/narration/setting.js';
import { sharedLine, statusLine } from '../../prose/narration/status.js';
import { drawBoard, listJumps } from './draw-board.js';
import type { Scene, ToldGame } from '../../sitting/scene.js';
import { Storyteller, type Episode } from '../../sitting/storyteller.js';
import type { Words } from '../../words/catalogue.js';
import { textStyle, type TextStyle } from '../../base/style.js';

/** The game's name, its snakes and ladders, and the board as it was before the first turn. */
export function openingLines(
  { definition, startingBoard }: ToldGame,
  style: TextStyle,
  width = 80,
  words?: Words,
): string[] {
  return [
    style.colors.bold(printable(definition.name)),
    ...listJumps(startingBoard, width, words),
    ...drawBoard(definition, startingBoard, { style, width, words }),
  ];
}

/** A whole game so far: a line a move, each followed by every player's visible stats. */
export function transcriptLines(game: ToldGame, style: TextStyle = textStyle(), words?: Words): string[] {
  const teller = new Storyteller(game, words);
  teller.hear(game.events);
  return [...teller.episodes({ underWay: true })].flatMap((episode) => episodeLines(episode, teller.setting, style));
}

export function episodeLines(episode: Episode, setting: Setting, style: TextStyle): string[] {
  const text = episode.sentences.join(' ');
  if (episode.kind === 'ending') return [style.colors.bold(text)];
  return episode.kind === 'turn' && episode.complete ? [text, standingsLine(episode.scene, setting, style)] : [text];
}

export function standingsLine({ players, shared }: Scene, setting: Setting, style: TextStyle): string {
  const parts = players.map((player, index) => `${nameOf(index + 1, setting)}: ${statusLine(player, setting, style)}`);
  return `    ${style.colors.dim([...parts, sharedLine(shared, setting)].filter(Boolean).join('  |  '))}`;
}
