import type { Definition } from '../../model/definition.js';
import { quoted } from '../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { checkCalls } from './calls.js';
import { readDetails } from './details.js';
import { D6, DiceReader } from './dice.js';
import { readGeometry } from './geometry.js';
import { checkJumpCycles, readPlacement } from './placement.js';
import { readLayout, readRecipe } from './recipe.js';
import { readLinks, readRoutes } from './roads.js';
import type { GameScope } from './routine.js';
import { readRules, readWin } from './rules.js';
import { readPieces, readPlayers } from './seats.js';
import { SquareReader } from './square-numbers.js';
import { readTokens } from './symbols.js';
import { readThings } from './things.js';
import { namesOf, readValues, squareStatsInUse } from './values.js';
import { readTranslations } from './translations.js';

/** Fills in the defaults and makes every check that a schema cannot. The result is sound only if none complained. */
export function readGame(file: GameFile, root: Place): Definition {
  const values = readValues(file, root);
  const names = namesOf(values, root);
  const board = readGeometry(file, root.at('board'));
  const squareReader = new SquareReader(root, board);
  const routes = readRoutes(file, root, squareReader);
  const players = readPlayers(file, root);
  const pieces = readPieces(file, root, { board, routes, players });
  const placement = readPlacement(file, root, squareReader, routes);
  const diceReader = new DiceReader();
  const dice = file.dice === undefined ? D6 : diceReader.read(file.dice, root.at('dice'));

  // Where neither is written, the one mistake is the missing board, however many effects would need it.
  const lacksBoth = root.at('board').isAbsent && root.at('turn').isAbsent;
  const game: GameScope = {
    names,
    diceReader,
    dice,
    lacksBoard: root.at('board').isAbsent && !lacksBoth,
    isPlainLoop:
      (file.rules?.overshoot === 'wrap' || root.along(['rules', 'overshoot']).isBroken) &&
      root.at('links').keys.length === 0,
    routines: [],
  };
  if (lacksBoth && !root.report.has('no-board')) {
    const cure = 'Add one, such as board: { rows: 10, columns: 10 }; or, for a game without one, write a turn.';
    root.complain('no-board', 'the usual turn moves a piece, but the game has no board', cure, 'key');
  }
  const links = readLinks(file, root, squareReader, game);
  const details = readDetails(file.details, root.at('details'), squareReader, game, { ...values, players });
  const things = readThings(file, root, game);
  const rules = readRules(file.rules ?? {}, root.at('rules'), game);
  const win = readWin(file.win ?? {}, root.at('win'), game, { rules, routes, pieces });
  checkCalls(game.routines);
  const hasPlainChains =
    rules.chain && !root.along(['rules', 'chain']).isBroken && !things.on.snake && !things.on.ladder;
  if (hasPlainChains) checkJumpCycles(placement, root);

  return {
    file: frozen(file),
    name: readName(file.name, root.at('name')),
    description: file.description,
    instructions: file.instructions,
    language: readLanguage(file.language, root.at('language')),
    translations: readTranslations(file.translations, root.at('translations')),
    players,
    teams: file.teams,
    pieces,
    tokens: readTokens(file.tokens ?? [], root.at('tokens')),
    ...values,
    squareStats: squareStatsInUse(values, names, root),
    board,
    routes,
    links,
    details,
    parameters: names.parameters,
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

function readLanguage(tag: string | undefined, place: Place): string | undefined {
  if (tag !== undefined && !/^[a-z]{2,3}(-[a-z\d]{1,8}){0,8}$/i.test(tag)) {
    place.complain(
      'bad-value',
      `${quoted(tag)} is not the tag of a language`,
      'Write a BCP 47 tag, such as en, es or pt-BR.',
    );
  }
  return tag;
}

/** Every record of this game holds this very data. */
function frozen<Data>(data: Data): Data {
  if (typeof data === 'object' && data !== null) Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}
