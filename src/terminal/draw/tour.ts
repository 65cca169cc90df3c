import type { Tour, TourGame } from '../../tour/tour.js';
import { checklistLines } from '../../prose/checklist.js';
import type { ToldGame } from '../../sitting/scene.js';
import type { TextStyle } from '../../base/style.js';
import { english, type Words } from '../../words/catalogue.js';
import { openingLines, transcriptLines } from './transcript.js';

/** `opening` is a game on the tour's board, and `games` are the tour's own, played out. */
export function tourLines(
  tour: Tour,
  opening: ToldGame,
  games: readonly ToldGame[],
  style: TextStyle,
  width = 80,
  words: Words = english,
): string[] {
  return [
    ...openingLines(opening, style, width, words),
    ...games.flatMap((game, index) => [
      '',
      style.colors.bold(words.lines.tourGame({ number: index + 1, count: games.length })),
      ...gameLines(game, tour.games[index]!, style, words),
    ]),
    '',
    ...checklistLines(tour, opening.startingBoard, style),
  ];
}

function gameLines(game: ToldGame, { over, turns }: TourGame, style: TextStyle, words: Words): string[] {
  if (over) return transcriptLines(game, style, words);
  // A game runs on by itself for as long as it has nothing to ask.
  const { definition, startingBoard, players, events } = game;
  const openings = events.flatMap(({ type }, index) => (type === 'turn' ? index : []));
  const toured = events.slice(0, (openings[turns] ?? events.length) + 1);
  return [
    ...transcriptLines({ definition, startingBoard, players, events: toured }, style, words),
    words.lines.tourLeaves,
  ];
}
