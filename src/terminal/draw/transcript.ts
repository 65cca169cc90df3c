import { printable } from '../../base/printable.js';
import { nameOf, type Setting } from '../../prose/narration/setting.js';
import { sharedLine, statusParts, type PlayerStatus } from '../../prose/narration/status.js';
import { NO_GEOMETRY } from '../../model/board.js';
import { teamsOf } from '../../sitting/company.js';
import { usesPieces } from '../../prose/traits.js';
import { drawBoard, listJumps } from './draw-board.js';
import type { Scene, ToldGame } from '../../sitting/scene.js';
import { Storyteller, type Episode } from '../../sitting/storyteller.js';
import { translated } from '../../model/translated.js';
import { english, type Words } from '../../words/catalogue.js';
import { textStyle, type TextStyle } from '../../base/style.js';

/** The game's name, its snakes and ladders, and the board as it was before the first turn. */
export function openingLines(game: ToldGame, style: TextStyle, width = 80, words: Words = english): string[] {
  const { startingBoard } = game;
  const definition = translated(game.definition, words);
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
  const text = style.spelt(episode.sentences.join(' '));
  if (episode.kind === 'ending') return [style.colors.bold(text)];
  return episode.kind === 'turn' && episode.complete ? [text, standingsLine(episode.scene, setting, style)] : [text];
}

export function standingsLine({ players, shared }: Scene, setting: Setting, style: TextStyle): string {
  const parts = seatsByTeam(setting).map(({ seat, team }) => {
    const status = statusOf(players[seat - 1]!, setting, style).join('  ');
    return `${team ? `[${team}] ` : ''}${nameOf(seat, setting)}${usesPieces(setting.definition) || status ? ': ' : ''}${status}`;
  });
  return `    ${style.colors.dim([...parts, sharedLine(shared, setting, style)].filter(Boolean).join('  |  '))}`;
}

/** Partners come together, the first of each team with its name. */
export function seatsByTeam(setting: Setting): { readonly seat: number; readonly team: string | undefined }[] {
  const teams = teamsOf(setting);
  if (teams.length === 0) return setting.names.map((_, index) => ({ seat: index + 1, team: undefined }));
  return teams.flatMap(({ name, seats }) =>
    seats.map((seat, index) => ({ seat, team: index === 0 ? name : undefined })),
  );
}

/** Where the pieces are is left out unless it `isPlaced`, as trays may show that better. */
export function statusOf(
  player: PlayerStatus,
  setting: Setting,
  { ascii, terse = false, isPlaced = true }: { ascii: boolean; terse?: boolean | undefined; isPlaced?: boolean },
): string[] {
  const board = isPlaced ? setting.board : NO_GEOMETRY;
  return statusParts(player, { ...setting, board }, { ascii, terse });
}
