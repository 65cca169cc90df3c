import type { Definition, Geometry, Pieces, Route } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import { routeOf } from '../../model/seating.js';
import { quoted } from '../../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { complainOfNoBoard } from './geometry.js';
import { numbersIn, readRange } from './range.js';

type Players = Definition['players'];

const DEFAULT_PLAYERS = { min: 1, max: 8 };

/** The file's range, held to the counts that its routes, starts and teams allow. */
export function readPlayers({ players, pieces, teams = 1 }: GameFile, root: Place): Players {
  const place = root.at('players');
  let { min, max } = (players === undefined ? undefined : readRange(players, place)) ?? DEFAULT_PLAYERS;
  if (min < 1) place.complain('bad-value', 'a game needs at least 1 player', 'Begin the range at 1 or more.');
  if (max > LIMITS.players) {
    place.complain(
      'limit',
      `players passes the limit of ${LIMITS.players} players`,
      `Write at most ${LIMITS.players}.`,
    );
  }
  const seats = { routes: root.at('routes').keys.length, pieces: Array.isArray(pieces) ? pieces.length : 0 };
  for (const [key, count] of Object.entries(seats)) {
    if (count === 0) continue;
    if (count >= min) max = Math.min(max, count);
    else {
      const cure = `Write ${key === 'routes' ? 'a route' : 'a list of steps'} for each seat, or let fewer play.`;
      root.at(key).complain('conflict', `at least ${min} play, but ${key} serves only ${count}`, cure, 'key');
    }
  }
  if (teams <= max) min = Math.max(min, teams);
  else {
    const cure = 'Each team needs a player. Write fewer teams, or let more play.';
    root.at('teams').complain('conflict', `there are ${teams} teams, but at most ${max} can play`, cure, 'entry');
  }
  return { min, max, usual: Math.min(Math.max(2, min), max) };
}

export function readPieces(
  { pieces = 1 }: GameFile,
  root: Place,
  game: { readonly board: Geometry | undefined; readonly routes: readonly Route[]; readonly players: Players },
): Pieces {
  const place = root.at('pieces');
  if (pieces !== 1 && root.at('board').isAbsent) complainOfNoBoard(place);
  if (typeof pieces === 'number') return { count: pieces, starts: undefined };
  const count = pieces[0]?.length ?? 1;
  const { board } = game;
  // After another error a list may have lost an entry, or a route a square.
  if (!board || root.report.hasErrors) return { count, starts: pieces };
  pieces.forEach((steps, index) => {
    if (steps.length !== count) {
      const message = `seat ${index + 1} has ${steps.length} of these steps, but seat 1 has ${count}`;
      place
        .at(index)
        .complain('conflict', message, `Give every seat as many pieces. One that waits is on step ${board.start}.`);
    }
    const route = shortestRouteOf(index + 1, game);
    const end = route?.squares.length ?? board.last;
    const stray = steps.findIndex((step) => step < board.start || step > end);
    if (stray < 0) return;
    const message = `there is no step ${steps[stray]} on ${route ? `the route ${quoted(route.id)}` : 'the board'}`;
    const cure = `The steps are ${board.start} to ${end}${route ? ', counted along the route' : ''}. Pick one of them.`;
    place.along([index, stray]).complain('off-board', message, cure);
  });
  return { count, starts: pieces };
}

/** Which route a seat follows depends on how many play. */
function shortestRouteOf(seat: number, game: Pick<Definition, 'routes' | 'players'>): Route | undefined {
  const counts = numbersIn(game.players).filter((count) => count >= seat);
  const routes = counts.flatMap((count) => routeOf(game, count, seat) ?? []);
  return routes.sort((a, b) => a.squares.length - b.squares.length)[0];
}
