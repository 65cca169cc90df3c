import { quoted } from '../../../base/printable.js';
import type { Definition, Pattern, Translation } from '../../model/definition.js';
import { BRACES } from '../expression/read-expression.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { checkCalls } from './contexts.js';
import { readDetails } from './details.js';
import { D6, DiceReader } from './dice.js';
import { readGeometry } from './geometry.js';
import { readTokens } from './ids.js';
import { checkJumpCycles, readPlacement } from './placement.js';
import { readLayout, readRecipe } from './recipe.js';
import { readLinks, readRoutes } from './roads.js';
import type { GameScope } from './routine.js';
import { checkRules, readRules, readWin } from './rules.js';
import { readPieces, readPlayers } from './seats.js';
import { SquareReader } from './square-numbers.js';
import { readTerms } from './terms.js';
import { readTheme } from './theme.js';
import { readThings } from './things.js';
import { checkSquareValues, namesOf, readValues, squareStatsInUse } from './values.js';

/** Fills in the defaults and makes every check that a schema cannot. The result is sound only if none complained. */
export function readGame(file: GameFile, root: Place): Definition {
  const values = readValues(file, root);
  const names = namesOf(values, root);
  const board = readGeometry(file, root.at('board'));
  const squareReader = new SquareReader(root, board);
  const routes = readRoutes(file, squareReader);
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
    carries: file.rules?.own === 'carry',
    routines: [],
    cardsNamed: { count: 0 },
  };
  if (lacksBoth && !root.report.has('no-board')) {
    const cure = 'Add one, such as board: { rows: 10, columns: 10 }; or, for a game without one, write a turn.';
    root.complain('no-board', 'the usual turn moves a piece, but the game has no board', cure, 'key');
  }
  const terms = readTerms(file, root.at('terms'), game);
  const links = readLinks(file, squareReader, game, routes);
  const details = readDetails(file.details, root.at('details'), squareReader, game, { ...values, players });
  const things = readThings(file, root, game);
  const rules = readRules(file.rules ?? {}, root.at('rules'), game);
  const win = readWin(file.win ?? {}, root.at('win'), game, { rules, routes, pieces });
  checkCalls(game.routines, things.decks);
  const hasPlainChains =
    rules.chain && !root.along(['rules', 'chain']).isBroken && !things.on.snake && !things.on.ladder;
  if (hasPlainChains) checkJumpCycles(placement, root);

  const random = readRecipe(file, root, names, placement);
  checkSquareValues(values, Math.max(board?.last ?? 0, (random?.size?.max ?? 0) ** 2), root);

  const definition: Definition = {
    file: frozen(file),
    name: readName(file.name, root.at('name')),
    description: file.description,
    instructions: file.instructions,
    language: readLanguage(file.language, root.at('language')),
    translations: readTranslations(file.translations, root.at('translations')),
    players,
    teams: file.teams,
    pieces,
    ...readTokens(file.tokens ?? [], root.at('tokens')),
    theme: readTheme(file.theme, root.at('theme')),
    ...values,
    squareStats: squareStatsInUse(values, names, root),
    terms,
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
    random,
    layout: readLayout(file, root, placement),
  };
  checkRules(definition, root);
  return definition;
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

type Written = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** The file has them by text, so that one which `extends` or `--set` has changed is no longer translated. */
function readTranslations(written: Written = {}, place: Place): Definition['translations'] {
  const byLanguage = new Map<string, Translation[]>();
  for (const [original, versions] of Object.entries(written)) {
    const from = patternOf(original);
    for (const [tag, text] of Object.entries(versions ?? {})) {
      if (typeof text !== 'string') continue;
      const [at, to] = [place.at(original).at(tag), patternOf(text)];
      const stray = to.parts.find((part) => !from.parts.includes(part));
      if (!/^[a-z]{2,3}$/.test(tag)) {
        const cure = 'Write its two or three letters alone, in lower case, such as es or zh.';
        at.complain('bad-value', `${quoted(tag)} is not the tag of a language without a region`, cure, 'key');
      } else if (stray !== undefined) {
        const cure = 'Keep each part in braces as the original spells it.';
        at.complain('bad-value', `the original of this translation has no ${quoted(`{${stray}}`)}`, cure);
      } else if (text.trim() !== '') {
        if (!byLanguage.has(tag)) byLanguage.set(tag, []);
        byLanguage.get(tag)!.push({ from, to });
      }
    }
  }
  return byLanguage;
}

function patternOf(written: string): Pattern {
  const [texts, parts] = [[''], [] as string[]];
  const pieces = written.trim().split(new RegExp(`(${BRACES.source})`));
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 1 && piece.length > 2) {
      parts.push(piece.slice(1, -1).trim());
      texts.push('');
    } else texts[texts.length - 1] += index % 2 === 1 ? piece[0]! : piece;
  }
  return { texts, parts };
}
