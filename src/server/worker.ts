// What runs on a server's threads. See workers.ts.

import { parentPort, workerData } from 'node:worker_threads';
import { bot } from '../analysis/bots/built-in-bots.js';
import { botKindOf } from '../analysis/bots/kinds.js';
import { preparePerfect } from '../analysis/solve/perfect/strategy.js';
import { BoardwrightError } from '../base/errors.js';
import { Game } from '../engine/game/game.js';
import type { GameRecord } from '../engine/game/record.js';
import { defineGame } from '../file/format/load.js';
import { boardFromJson } from '../file/layout/from-json.js';
import type { Definition } from '../file/model/definition.js';
import { Recent } from './recent.js';

export interface Task {
  readonly name: keyof Jobs;
  readonly given: unknown;
}

export type Reply =
  | { readonly kind: 'begun' }
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'fault'; readonly error: Error };

const { megabytes } = workerData as { readonly megabytes?: number };
/** A solver's tables lie outside the heap, where the thread's own limit does not reach. */
const SOLVING = megabytes ? { memory: megabytes * 1e5, maxStates: megabytes * 1000 } : {};

/** What has been compiled, warmed and solved for a game is kept with its definition. */
const definitions = new Recent<Definition>(8);

function gameOf({ game: file, board, players, layout, seed, inputs }: GameRecord): Game {
  const text = JSON.stringify(file);
  const definition = definitions.get(text) ?? definitions.set(text, defineGame(file));
  const game = new Game(definition, { players, layout, seed, board: boardFromJson(definition, board) });
  for (const input of inputs) game.answer(input);
  return game;
}

const JOBS = {
  /** The id of the option that the bot takes whose question it is. */
  think(record: GameRecord): string {
    const game = gameOf(record);
    const kind = botKindOf(game.decider.bot!);
    if (kind === 'perfect') preparePerfect(game.pending.machine, SOLVING);
    return bot(kind)(game);
  },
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
