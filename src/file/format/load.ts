import type { Definition } from '../model/definition.js';
import { checkTree, definitionOf, type Attachments, type CheckedGame } from './checked-game.js';
import { decode, type Source } from './text/decode.js';
import { treeOfKept, type KeptTree } from './text/kept-tree.js';
import { readYaml } from './text/read-yaml.js';
import type { Budget } from './tree/budget.js';
import { withBases, type Resolve } from './tree/extends.js';
import { treeOfData } from './tree/from-data.js';
import { withSettings } from './tree/settings.js';
import type { Tree } from './tree/tree.js';

export type { Diagnostic, Problem } from './diagnostics/diagnostic.js';
export type { Source };

export interface LoadOptions extends Attachments {
  /** Each is `path=value`, as after `--set`. */
  readonly set?: readonly string[];
  /** Serves `extends`. */
  readonly resolve?: Resolve;
}

/** Reads a game file and reports all that is wrong with it. It throws for no content whatever. */
export function checkGame(source: Source, options: LoadOptions = {}): CheckedGame {
  return checkTree(source.name, (budget) => merged(treeOfSource(source, budget), options, budget), options);
}

/** Reads a game file, or throws a GameFileError. */
export function loadGame(source: Source, options: LoadOptions = {}): Definition {
  return definitionOf(checkGame(source, options));
}

/** The same for a game that is already data. */
export function defineGame(data: unknown, options: LoadOptions = {}): Definition {
  return definitionOf(checkTree('game', (budget) => merged(treeOfData(data, budget), options, budget), options));
}

export function treeOfSource({ kept, ...source }: Source & { readonly kept?: KeptTree }, budget: Budget): Tree {
  const decoded = decode(source, budget.report);
  return kept?.text === decoded.text ? treeOfKept(kept.root, decoded, budget) : readYaml(decoded, budget);
}

/** The file over its bases, and the settings over both. */
export function merged(file: Tree, { set = [], resolve }: LoadOptions, budget: Budget): Tree {
  return withSettings(withBases(file, budget, resolve && { resolve, read: treeOfSource }), set, budget);
}
