// From a game's tree to its definition. Nothing here reads YAML, so a page that only plays need not carry that.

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
import { Budget } from './tree/budget.js';
import { refuseNewerFormat, withBases } from './tree/extends.js';
import { treeOfData } from './tree/from-data.js';
import { Place } from './tree/place.js';
import { brokenTree, type Tree } from './tree/tree.js';

export interface Attachments {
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

/** For a game that is data and stands alone, such as a definition's `file`. Throws a GameFileError. */
export function defineWhole(data: unknown): Definition {
  return definitionOf(checkTree('game', (budget) => withBases(treeOfData(data, budget), budget)));
}

export function definitionOf({ definition, diagnostics }: CheckedGame): Definition {
  if (!definition) throw new GameFileError(diagnostics);
  return definition;
}

export function checkTree(name: string, read: (budget: Budget) => Tree, options: Attachments = {}): CheckedGame {
  const report = new Report(name);
  const budget = new Budget(report);
  let root: Place | undefined;
  let definition: Definition | undefined;
  try {
    const tree = read(budget);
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

/** Puts each sheet's questions in the place of its name, so that the definition's `file` stands alone. */
function readSheets(root: Place, { questions }: Attachments, budget: Budget): void {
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
