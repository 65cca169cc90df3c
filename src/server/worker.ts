// What runs on a server's threads. See workers.ts.

import { parentPort } from 'node:worker_threads';
import { bot } from '../analysis/bots/built-in-bots.js';
import { botKindOf } from '../analysis/bots/kinds.js';
import { BoardwrightError } from '../base/errors.js';
import { Game } from '../engine/game/game.js';
import type { GameRecord } from '../engine/game/record.js';
import { defineWhole } from '../file/format/checked-game.js';
import { boardFromJson } from '../file/layout/from-json.js';
import type { Definition } from '../file/model/definition.js';
import { preparePerfectBot } from '../table/set-up.js';
import { english } from '../words/catalogue.js';
import { Recent } from './recent.js';
import { checkUpload } from './upload.js';

export interface Task {
  readonly name: keyof Jobs;
  readonly given: unknown;
}

export type Reply =
  | { readonly kind: 'begun' }
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'fault'; readonly error: Error };

/** What has been compiled, warmed and solved for a game is kept with its definition. */
const definitions = new Recent<Definition>(8);
/** By seed. */
const unsolved = new Recent<boolean>(8);

function gameOf({ game: file, board, players, layout, seed, inputs }: GameRecord): Game {
  const text = JSON.stringify(file);
  const definition = definitions.get(text) ?? definitions.set(text, defineWhole(file));
  const game = new Game(definition, { players, layout, seed, board: boardFromJson(definition, board) });
  for (const input of inputs) game.answer(input);
  return game;
}

const JOBS = {
  /** The id of the option that the bot takes whose question it is. */
  think(record: GameRecord): string {
    const game = gameOf(record);
    const kind = botKindOf(game.decider.bot!);
    if (kind !== 'perfect') return bot(kind)(game);
    // A game that cannot be solved is told of once, and the smart bot then stands in.
    if (unsolved.get(`${record.seed}`)) return bot('smart')(game);
    unsolved.set(`${record.seed}`, true);
    preparePerfectBot(game, english, () => {});
    unsolved.set(`${record.seed}`, false);
    return bot(kind)(game);
  },
  checkUpload,
};

export type Jobs = typeof JOBS;

function replyTo({ name, given }: Task): Reply {
  try {
    return { kind: 'done', result: JOBS[name](given as never) };
  } catch (error) {
    return error instanceof BoardwrightError
      ? { kind: 'refused', message: error.message }
      : { kind: 'fault', error: error as Error };
  }
}

parentPort!.on('message', (task: Task) => {
  parentPort!.postMessage({ kind: 'begun' } satisfies Reply);
  parentPort!.postMessage(replyTo(task));
});
