import { readGame } from './define/game.js';
import type { Definition } from '../model/definition.js';
import { describeDiagnostic, inTerms, type Diagnostic, type Problem } from './diagnostics/diagnostic.js';
import { diagnosticOf, Refusal, Report } from './diagnostics/report.js';
import type { NodeId } from '../model/effect.js';
import { BoardwrightError, LIBRARY_TERMS } from '../../base/errors.js';
import { readImages, type FindImages } from './images/read-images.js';
import { onlyOf } from './questions/sheet-keys.js';
import { GAME_SHAPE } from './schema/shape.js';
import { tidy } from './schema/tidy.js';
import { validated } from './schema/validate.js';
import type { Source } from './text/decode.js';
import { Budget } from './tree/budget.js';
import { refuseNewerFormat, treeOfSource, withBases, type Resolve } from './tree/extends.js';
import { treeOfData } from './tree/from-data.js';
import { Place } from './tree/place.js';
import { withSettings } from './tree/settings.js';
import { brokenTree, type Tree } from './tree/tree.js';

export type { Diagnostic, Problem, Source };

export interface LoadOptions {
  /** Each is `path=value`, as after `--set`. */
  readonly set?: readonly string[];
  /** Serves `extends`. */
  readonly resolve?: Resolve;
  /** Gives the cards of a deck that names a sheet: see `questionsFrom`. */
  readonly questions?: (cards: Place, language: string | undefined, budget: Budget) => Tree;
  /** Gives the pictures that the game names: see `imagesFrom`. */
  readonly images?: FindImages;
}

export interface CheckedGame {
  /** Undefined if there is any error. */
  readonly definition: Definition | undefined;
  readonly diagnostics: Diagnostic[];
  /** Places a problem that was found later at a node id, or any path such as `snakes.16`, in whichever file wrote it. */
  readonly diagnose: (path: NodeId, problem: Problem) => Diagnostic;
}

/** A game file with errors. The message tells them all. */
export class GameFileError extends BoardwrightError {
  override readonly name = 'GameFileError';

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((diagnostic) => describeDiagnostic(inTerms(diagnostic, LIBRARY_TERMS))).join('\n\n'));
  }
}

/** Reads a game file and reports all that is wrong with it. It throws for no content whatever. */
export function checkGame(source: Source, options: LoadOptions = {}): CheckedGame {
  return check(source.name, (budget) => treeOfSource(source, budget), options);
}

/** Reads a game file, or throws a GameFileError. */
export function loadGame(source: Source, options: LoadOptions = {}): Definition {
  return definitionOf(checkGame(source, options));
}

/** The same for a game that is already data, such as a definition's `file`. */
export function defineGame(data: unknown, options: LoadOptions = {}): Definition {
  return definitionOf(check('game', (budget) => treeOfData(data, budget), options));
}

export function definitionOf({ definition, diagnostics }: CheckedGame): Definition {
  if (!definition) throw new GameFileError(diagnostics);
  return definition;
}

function check(name: string, read: (budget: Budget) => Tree, options: LoadOptions): CheckedGame {
  const report = new Report(name);
  const budget = new Budget(report);
  let root: Place | undefined;
  let definition: Definition | undefined;
  try {
    const tree = merged(read(budget), options, budget);
    root = Place.root(tree, report);
    refuseNewerFormat(root.at('format'));
    readSheets(root, options, budget);
    tidy(tree, GAME_SHAPE, report);
    readImages(root, options.images);
    budget.settle(tree);
    definition = readGame(validated(root), root);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return {
    definition: report.hasErrors ? undefined : definition,
    diagnostics: report.diagnostics,
    diagnose: (path, problem) => diagnosticOf(problem, root?.along(path.split('.')).spot('entry') ?? name, path),
  };
}

/** The file over its bases, and the settings over both. */
export function merged(file: Tree, { set = [], resolve }: LoadOptions, budget: Budget): Tree {
  return withSettings(withBases(file, resolve, budget), set, budget);
}

/** Puts each sheet's questions in the place of its name, so that the definition's `file` stands alone. */
function readSheets(root: Place, { questions }: LoadOptions, budget: Budget): void {
  const tag = root.at('language').value;
  const language = typeof tag === 'string' ? tag : undefined;
  for (const id of root.at('decks').keys) {
    const place = root.along(['decks', id, 'cards']);
    const [deck, cards] = [place.parent!.tree, place.tree];
    if (deck?.kind !== 'map' || cards?.kind !== 'scalar' || typeof cards.value !== 'string' || cards.broken) continue;
    if (!questions)
      place.complain('bad-sheet', 'a sheet cannot be looked up here', 'Write out its questions as cards.');
    deck.entries.set('cards', {
      ...(questions?.(place, language, budget) ?? brokenTree(cards.spot)),
      keySpot: cards.keySpot,
    });
    // These speak of the sheet, which is now gone. What is amiss stays, for the schema to refuse.
    if (onlyOf(place)) deck.entries.delete('only');
    if (deck.entries.get('encoding')?.kind === 'scalar') deck.entries.delete('encoding');
  }
}
