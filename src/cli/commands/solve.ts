import fs from 'node:fs';
import { dirname } from 'node:path';
import { BoardwrightError, inBytes, roughly, unlessItFails } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { LIMITS } from '../../file/model/limits.js';
import { causeOf } from '../../node/cause-of.js';
import { makeStateFolder } from '../../node/state-folder.js';
import { checkpointPath, freeMemory, tableFile } from '../../node/table-file.js';
import { grouped } from '../../telling/report/figures.js';
import type { Needs, SolveProgress, TableState, TableStore } from '../../analysis/solve/effort.js';
import { SOLVED_BOTS } from '../../analysis/solve/figures.js';
import { StoredTable } from '../../analysis/solve/layered/stored.js';
import { solve } from '../../analysis/solve/solve.js';
import { analyse } from '../analysis/analyse.js';
import type { Method } from '../analysis/variants.js';
import { UsageError } from '../failure.js';
import type { Flags, RunCommand } from '../flags.js';
import { checkWritable } from '../write-file.js';

const LOG_MS = 5000;

const STAGES = {
  positions: 'counting them',
  choices: 'finding perfect play',
  odds: 'working out the odds',
  lengths: 'working out the lengths',
  usage: 'counting the visits',
};

const RESUMING: Record<TableState, (table: string) => string> = {
  sound: (table) => `Going on from what ${table} holds.`,
  damaged: (table) => `${table} is damaged. What is sound is kept, and the rest is worked out again in its place.`,
  outdated: (table) => `${table} was made for this game by another version, and is worked out again in its place.`,
  coarse: (table) => `${table} is not close enough for --exact, and is worked out again in its place.`,
};

/** What follows the count of positions in a line of progress. */
function solvingUnit({ stage, share }: SolveProgress, isSizeKnown: boolean): string {
  if (stage === 'positions' && !isSizeKnown) return 'positions so far';
  return `positions; ${STAGES[stage]}: ${Math.floor(share * 100)}%`;
}

export const run: RunCommand = ([game], flags) => {
  if (flags.table === '') throw new UsageError('--table needs the name of a file.');
  if (flags.table && flags.sweep) throw new UsageError('a table holds one game, so --table cannot go with --sweep.');
  return analyse(game!, flags, { bots: SOLVED_BOTS, simulates: false, run: solver(flags) });
};

function solver(flags: Flags): Method['run'] {
  const { maxStates = LIMITS.states, table, games, exact } = flags;
  return (definition, setup, { onProgress, onNotice }) => {
    const checkpoints = new Map<string, Checkpoint>();
    const began = Date.now();
    let [hasTold, logged] = [false, began];
    if (table && !fs.existsSync(table)) checkWritable(table, flags);
    try {
      return solve(definition, {
        ...setup,
        pace: flags.pace,
        rotate: flags.rotate,
        suspense: flags.suspense,
        maxStates,
        games,
        exact,
        memory: freeMemory(),
        table: table === undefined ? undefined : namedTable(table),
        checkpoint: (rules) => {
          const path = checkpointPath(rules);
          if (!checkpoints.has(path)) checkpoints.set(path, checkpoint(path, onNotice));
          return checkpoints.get(path)!;
        },
        onProgress: (progress) => {
          onProgress(progress.states, undefined, solvingUnit(progress, hasTold));
          // A log has no line to draw over, and whoever reads one wants to know that a long run is alive.
          if (!hasTold || process.stderr.isTTY || Date.now() - logged < Math.max(LOG_MS, (logged - began) / 10)) return;
          onNotice(`${grouped(progress.states)} ${solvingUnit(progress, hasTold)}`);
          logged = Date.now();
        },
        onResume: (state) =>
          onNotice(table ? RESUMING[state](printable(table)) : 'Going on from where the last run stopped.'),
        onNeeds: (needs) => {
          // Under the default limit, a refusal is about to say the same.
          if (needs.isEstimate && needs.positions > maxStates && flags.maxStates === undefined) return;
          if (table && needs.isEstimate) checkRoom(table, needs);
          onNotice(needsText(needs, maxStates) + (hasTold ? '' : ` ${RESUMABLE}`));
          hasTold = true;
        },
      });
    } finally {
      // Ctrl-C and a kill never come here.
      for (const each of checkpoints.values()) each.remove();
    }
  };
}

const RESUMABLE = 'If it is stopped, the same command goes on from where it was.';

function needsText({ positions, memory, disk, isEstimate }: Needs, maxStates: number): string {
  if (isEstimate && positions > 1.05 * maxStates)
    return `This game seems to have about ${roughly(positions)} positions, which is more than --max-states allows.`;
  const count = isEstimate ? `This game has about ${roughly(positions)}` : `Counted ${grouped(positions)}`;
  return `${count} positions: solving needs about ${inBytes(memory)} of memory and ${inBytes(disk)} of disk.`;
}

function checkRoom(path: string, { disk }: Needs): void {
  const { bavail, bsize } = fs.statfsSync(dirname(path));
  const free = bavail * bsize + (fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  if (free >= disk) return;
  throw new BoardwrightError(
    `the table needs about ${inBytes(disk)}, and the disk of ${path} has ${inBytes(free)} free. Name another place.`,
  );
}

function withWrites(store: TableStore, attempt: (write: () => void) => void): TableStore {
  return {
    ...store,
    replace: (record) => attempt(() => store.replace(record)),
    append: (record) => attempt(() => store.append(record)),
  };
}

function namedTable(path: string): TableStore {
  return withWrites(tableFile(path), (write) => {
    try {
      write();
    } catch (error) {
      if (error instanceof BoardwrightError) throw error;
      throw new BoardwrightError(`cannot write ${path}: ${causeOf(error)}. What it holds so far is kept.`);
    }
  });
}

interface Checkpoint extends TableStore {
  remove(): void;
}

/** Nobody asked for this file, so no trouble with it stops the work. Of several runs at once, the first keeps it. */
function checkpoint(path: string, say: (notice: string) => void): Checkpoint {
  const store = tableFile(path);
  let hasFailed = false;
  const attempt = (write: () => void): void => {
    if (hasFailed) return;
    try {
      makeStateFolder();
      fs.mkdirSync(dirname(path), { recursive: true });
      store.lock!();
      write();
    } catch (error) {
      hasFailed = true;
      store.unlock!();
      if (error instanceof BoardwrightError) return say('Another run is solving the same game, and keeps its work.');
      say(
        `warning: if this run is stopped it cannot go on, as ${printable(path)} cannot be written: ${causeOf(error)}.`,
      );
    }
  };
  const isReadable = (): boolean => unlessItFails(() => new StoredTable(store).read(() => true)) ?? false;
  return {
    ...withWrites(store, attempt),
    read: () => (isReadable() ? store.read() : []),
    // A short run never writes, and so leaves nothing behind.
    lock: () => fs.existsSync(path) && attempt(() => undefined),
    remove() {
      if (fs.existsSync(path)) {
        unlessItFails(() => {
          store.lock!();
          fs.rmSync(path);
        });
      }
      store.unlock!();
    },
  };
}
