import type { Tour, TourGame } from '../../tour/tour.js';
import { checklistLines } from '../../prose/checklist.js';
import type { ToldGame } from '../../sitting/scene.js';
import type { TextStyle } from '../../base/style.js';
import { openingLines, transcriptLines } from './transcript.js';

/** `opening` is a game on the tour's board, and `games` are the tour's own, played out. */
export function tourLines(
  tour: Tour,
  opening: ToldGame,
  games: readonly ToldGame[],
  style: TextStyle,
  width = 80,
): string[] {
  return [
    ...openingLines(opening, style, width),
    ...games.flatMap((game, index) => [
      '',
      style.colors.bold(`Game ${index + 1} of ${games.length}`),
      ...gameLines(game, tour.games[index]!, style),
    ]),
    '',
    ...checklistLines(tour, opening.startingBoard, style),
  ];
}

function gameLines(game: ToldGame, { over, turns }: TourGame, style: TextStyle): string[] {
  if (over) return transcriptLines(game, style);
  // A game runs on by itself for as long as it has nothing to ask.
  const { definition, startingBoard, players, events } = game;
  const openings = events.flatMap(({ type }, index) => (type === 'turn' ? index : []));
  const toured = events.slice(0, (openings[turns] ?? events.length) + 1);
  return [
    ...transcriptLines({ definition, startingBoard, players, events: toured }, style),
    'The tour leaves this game here.',
  ];
}
