// The library under Node: all that a browser gets, with files and threads.

import { checkGameFile, findGame } from './node/game-files.js';
import { shrunkImagesFrom } from './node/images/shrunk-images.js';
import { pdfOf } from './node/pdf.js';
import * as anywhere from './index.js';
import { printKit, type KitOptions } from './index.js';
import type { Definition } from './file/model/definition.js';
import { definitionOf } from './file/format/checked-game.js';

export * from './index.js';
export { tableFile } from './node/table-file.js';
export { balanceOnWorkers, type BalanceWorkerOptions } from './node/workers/balance-on-workers.js';
export { simulateOnWorkers, type WorkerOptions } from './node/workers/simulate-on-workers.js';

// Here these three make pictures small.
const shrinking = { imagesFrom: shrunkImagesFrom };
export const loadGame: typeof anywhere.loadGame = (text, options) =>
  anywhere.loadGame(text, { ...options, ...shrinking });
export const checkGame: typeof anywhere.checkGame = (text, options) =>
  anywhere.checkGame(text, { ...options, ...shrinking });
export const applySettings: typeof anywhere.applySettings = (text, changes, options) =>
  anywhere.applySettings(text, changes, { ...options, ...shrinking });

/** Reads a game from a path, or by a bundled game's name, following `extends`. `set` is as for `loadGame`. */
export function loadGameFile(pathOrName: string, options: { readonly set?: readonly string[] } = {}): Definition {
  return definitionOf(checkGameFile(findGame(pathOrName), options.set));
}

/** The kit of `printKit` as a PDF, printed by an installed Chromium, Chrome or Edge. */
export async function printKitAsPdf(definition: Definition, options: KitOptions = {}): Promise<Uint8Array> {
  return pdfOf(printKit(definition, options).html, 'Use printKit instead, and print its page from any browser.');
}
