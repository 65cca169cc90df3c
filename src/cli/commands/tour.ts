import { tourBoard } from '../../tour/tour-board.js';
import { tour } from '../../tour/tour.js';
import { Game } from '../../game/game.js';
import { BoardwrightError } from '../../base/errors.js';
import { shortfallOf, sightName } from '../../prose/checklist.js';
import { tourLines } from '../../terminal/draw/tour.js';
import type { RunCommand } from '../flags.js';
import { openGame } from '../../node/game-files.js';
import { notify, outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { planFrom, seatsFrom } from '../setup.js';
import { wordsFrom } from '../language.js';

export const run: RunCommand = ([reference], flags) => {
  const definition = openGame(reference!, flags.set);
  const players = seatsFrom(definition, flags);
  if (flags.layout) planFrom(definition, flags);
  const { layout, board, seed } = tourBoard(definition, { ...flags, players: players.length });
  if (layout === 'random' && flags.seed === undefined) notify(`This is the board of --layout random --seed ${seed}.`);

  const found = tour(definition, { board, players: players.length, seed });
  const played = (inputs: readonly string[]): Game => {
    const game = new Game(definition, { players, layout, board, seed });
    for (const input of inputs) game.answer(input);
    return game;
  };
  const games = found.games.map(({ inputs }) => played(inputs));
  if (flags.json) {
    printJson({
      complete: found.complete,
      seed,
      layout: board.toJSON(),
      games: found.games.map((game, index) => ({
        ...game,
        winner: games[index]!.winner?.seat ?? null,
        winners: games[index]!.toJSON().winners,
      })),
      checklist: found.checklist.map((stop) => ({
        sort: stop.sort,
        path: stop.key,
        name: sightName(stop, board),
        seen: stop.seen,
      })),
    });
  } else {
    print(
      tourLines(found, played([]), games, styleFrom(flags), outputWidth(), wordsFrom(flags, definition)).join('\n'),
    );
  }
  if (!found.complete) throw new BoardwrightError(shortfallOf(found, board));
};
