import { tour, tourBoard } from '../../analysis/tour/tour.js';
import { Game } from '../../engine/game/game.js';
import { BoardwrightError } from '../../base/errors.js';
import { checklistLines, shortfallOf, sightName } from '../../telling/prose/checklist.js';
import { openingLines, transcriptLines } from '../../terminal/draw/transcript.js';
import type { RunCommand } from '../flags.js';
import { openGame } from '../open-game.js';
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
        name: sightName(stop, { definition, board }),
        seen: stop.seen,
      })),
    });
  } else {
    const [style, words, opening] = [styleFrom(flags), wordsFrom(flags, definition), played([])];
    const told = games.flatMap((game, index) => {
      const { over, turns } = found.games[index]!;
      const all = game.events;
      // A game runs on by itself for as long as it has nothing to ask.
      const openings = all.flatMap(({ type }, place) => (type === 'turn' ? place : []));
      const events = over ? all : all.slice(0, (openings[turns] ?? Infinity) + 1);
      const heading = style.colors.bold(words.lines.tourGame({ number: index + 1, count: games.length }));
      return [
        '',
        heading,
        ...transcriptLines(game, style, { words, events }),
        ...(over ? [] : [words.lines.tourLeaves]),
      ];
    });
    const checklist = checklistLines(found, { definition, board }, style);
    print([...openingLines(opening, style, outputWidth(), words), ...told, '', ...checklist].join('\n'));
  }
  if (!found.complete) throw new BoardwrightError(shortfallOf(found, { definition, board }));
};
