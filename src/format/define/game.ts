import type { Definition } from '../../model/definition.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { checkCalls } from './calls.js';
import { D6, DiceReader } from './dice.js';
import { readGeometry } from './geometry.js';
import { checkJumpCycles, readPlacement } from './placement.js';
import { readLayout, readRecipe } from './recipe.js';
import type { GameScope } from './routine.js';
import { readRules, readWin } from './rules.js';
import { readPlayers, readTokens } from './seats.js';
import { readThings } from './things.js';
import { namesOf, readValues } from './values.js';

/** Fills in the defaults and makes every check that a schema cannot. The result is sound only if none complained. */
export function readGame(file: GameFile, root: Place): Definition {
  const values = readValues(file, root);
  const names = namesOf(values, root);
  const board = readGeometry(file, root.at('board'));
  const placement = readPlacement(file, root, board);
  const diceReader = new DiceReader();
  const dice = file.dice === undefined ? D6 : diceReader.read(file.dice, root.at('dice'));

  // Where neither is written, the one mistake is the missing board, however many effects would need it.
  const lacksBoth = root.at('board').isAbsent && root.at('turn').isAbsent;
  const game: GameScope = {
    names,
    diceReader,
    dice,
    lacksBoard: root.at('board').isAbsent && !lacksBoth,
    routines: [],
  };
  if (lacksBoth && !root.report.has('no-board')) {
    const cure = 'Add one, such as board: { rows: 10, columns: 10 }; or, for a game without one, write a turn.';
    root.complain('no-board', 'the usual turn moves a piece, but the game has no board', cure, 'key');
  }
  const things = readThings(file, root, game);
  const rules = readRules(file.rules ?? {}, root.at('rules'), game);
  const win = readWin(file.win ?? {}, root.at('win'), game, rules);
  checkCalls(game.routines);
  const hasPlainChains =
    rules.chain && !root.along(['rules', 'chain']).isBroken && !things.on.snake && !things.on.ladder;
  if (hasPlainChains) checkJumpCycles(placement, root);

  return {
    file: frozen(file),
    name: readName(file.name, root.at('name')),
    description: file.description,
    players: readPlayers(file.players, root.at('players')),
    tokens: readTokens(file.tokens ?? [], root.at('tokens')),
    ...values,
    board,
    routes: [],
    links: new Map(),
    pieces: { count: 1, starts: undefined },
    teams: undefined,
    squareStats: new Map(),
    details: new Map(),
    parameters: new Map(),
    language: undefined,
    instructions: undefined,
    dice,
    placement,
    ...things,
    rules,
    win,
    random: readRecipe(file, root, names, placement),
    layout: readLayout(file, root, placement),
  };
}

function readName(name: string | undefined, place: Place): string {
  if (!name?.trim() && !place.isBroken) {
    place.complain('missing-key', 'the game has no name', 'Give it one, with a line such as name: My game');
  }
  return name ?? '';
}

/** Every record of this game holds this very data. */
function frozen<Data>(data: Data): Data {
  if (typeof data === 'object' && data !== null) Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}
