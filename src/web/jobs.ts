// What the table leaves to its workers. Each job is handed the game as a record.

import { bot } from '../analysis/bots/built-in-bots.js';
import { botKindOf } from '../analysis/bots/kinds.js';
import { Game } from '../engine/game/game.js';
import type { GameRecord } from '../engine/game/record.js';
import { withoutImages } from '../file/format/images/file-images.js';
import { preparePerfectBot } from '../table/set-up.js';
import { estimatedChances, exactChances, type Chances } from '../analysis/solve/chances.js';
import { english } from '../words/catalogue.js';
import { JobWorker, type Spawn } from './worker.js';

let latest: { readonly opening: string; readonly game: Game } | undefined;

/** The same `Game` for as long as possible: what has been compiled or solved for it is kept with it. */
function gameOf(record: GameRecord): Game {
  const opening = JSON.stringify([record.game, record.board, record.players, record.seed]);
  if (latest?.opening !== opening) latest = { opening, game: Game.restore(record) };
  const { game } = latest;
  const parting = game.inputs.findIndex((input, index) => input !== record.inputs[index]);
  if (parting >= 0) game.rewind(parting);
  for (const input of record.inputs.slice(game.inputCount)) game.answer(input);
  return game;
}

export const JOBS = {
  /** The id of the option that the bot takes whose question it is. */
  choose(record: GameRecord): string {
    const game = gameOf(record);
    preparePerfectBot(game, english, () => {});
    return bot(botKindOf(game.players[game.question!.seat - 1]!.bot!))(game);
  },
  estimate: (record: GameRecord): Chances | undefined => estimatedChances(gameOf(record)),
  /** Nothing where the game is too large. */
  solve: (record: GameRecord): Chances | undefined => exactChances(gameOf(record)),
};

export type TableJobs = typeof JOBS;

/** Follows each seat's chance to win: by estimates, until the game has been solved, if it can be. */
export class Forecaster {
  readonly #workers: Readonly<Record<'estimate' | 'solve', JobWorker<TableJobs>>>;
  readonly #busy = new Set<'estimate' | 'solve'>();
  #latest: GameRecord | undefined;
  #isSolved: boolean | undefined;

  constructor(
    spawn: Spawn | undefined,
    private readonly tell: (chances: Chances) => void,
  ) {
    this.#workers = { estimate: new JobWorker(spawn, JOBS), solve: new JobWorker(spawn) };
  }

  /** The game as it is now shown. */
  follow(record: GameRecord): void {
    this.#latest = { ...record, game: withoutImages(record.game) };
    if (this.#isSolved !== true) void this.#work('estimate');
    if (this.#isSolved !== false) void this.#work('solve');
  }

  stop(): void {
    this.#workers.estimate.stop();
    this.#workers.solve.stop();
    this.#busy.clear();
  }

  /** One job at a time, so that a slow machine passes over positions and does not fall behind. */
  async #work(job: 'estimate' | 'solve'): Promise<void> {
    if (this.#busy.has(job)) return;
    this.#busy.add(job);
    for (let record; record !== this.#latest;) {
      record = this.#latest!;
      const chances = await this.#workers[job].ask(job, record).catch(() => undefined);
      if (job === 'solve') this.#isSolved = chances !== undefined;
      if (!chances || (job === 'estimate' && this.#isSolved)) {
        this.#workers[job].stop();
        break;
      }
      if (record === this.#latest || job === 'estimate') this.tell(chances);
    }
    this.#busy.delete(job);
  }
}
