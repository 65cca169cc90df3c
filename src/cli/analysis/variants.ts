import type { CheckedGame } from '../../file/format/checked-game.js';
import type { BotKind } from '../../analysis/bots/kinds.js';
import type { Definition, LayoutKind } from '../../file/model/definition.js';
import { offersChoices } from '../../engine/game/programs.js';
import { variantName, type Result } from '../../telling/report/study.js';
import { PerfectPlayError } from '../../analysis/solve/graph/walker.js';
import { BoardwrightError } from '../../base/errors.js';
import { quoted } from '../../base/printable.js';
import { asUsage, UsageError } from '../failure.js';
import type { Flags } from '../flags.js';
import { checkGameFile, findGame } from '../../node/game-files.js';
import { acceptGame } from '../open-game.js';
import { notify } from '../../terminal/output.js';
import { planFrom, seatsTyped, seedFrom } from '../setup.js';
import * as sweeping from '../../base/sweep.js';
import { botsBySeat, seatsForBots } from '../../analysis/bots/seating.js';
import { counted, listOf } from '../../words/english.js';

const MOST_VARIANTS = 200;

/** Those that play games; the first is the default. */
export const PLAYING_BOTS = ['random', 'first', 'smart', 'perfect'] as const;

/** How every game of a run is set up. */
interface RunSetup {
  readonly players: number;
  /** One a seat. */
  readonly bots: BotKind[];
  readonly layout: LayoutKind;
  readonly size: number | undefined;
  readonly seed: number;
}

export interface Watch {
  /** May be called from synchronous work. Without a total there is only a count. */
  readonly onProgress: (done: number, total: number | undefined, unit: string) => void;
  readonly onUnfinished: () => void;
  /** Says something without breaking into the line of progress. */
  readonly onNotice: (notice: string) => void;
  readonly signal: AbortSignal;
}

/** All that differs between `simulate` and `solve`. */
export interface Method {
  /** The bots that it can seat; the first is the default. */
  readonly bots: readonly [BotKind, ...BotKind[]];
  /** Whether it plays games: then it needs a seed on any layout, and after Ctrl-C has those so far to report. */
  readonly simulates: boolean;
  readonly run: (definition: Definition, setup: RunSetup, watch: Watch) => Result | Promise<Result>;
}

/** One game to analyse: the only one, or one of a sweep. */
export interface Variant {
  /** One for each swept path. */
  readonly values: readonly string[];
  /** As if this variant alone had been asked for. */
  readonly flags: Flags;
  readonly checked: CheckedGame;
  readonly definition: Definition;
  readonly names: readonly (string | undefined)[];
  readonly setup: RunSetup;
}

export function parseSweep(text: string): sweeping.Sweep {
  return asUsage(() => sweeping.parseSweep(text, '--sweep', MOST_VARIANTS));
}

/** Every way to take one value of each sweep; the last varies fastest. No sweep gives the one empty way. */
export function gridOf(sweeps: readonly sweeping.Sweep[]): string[][] {
  const twice = sweeps.find(({ path }, index) => sweeps.findIndex((other) => other.path === path) < index);
  if (twice) throw new UsageError(`--sweep names ${quoted(twice.path)} twice. Give all its values in one list.`);
  const count = sweeps.reduce((product, { values }) => product * values.length, 1);
  asUsage(() => sweeping.checkCount(count, '--sweep', MOST_VARIANTS));
  return sweeps.reduce<string[][]>(
    (ways, { values }) => ways.flatMap((way) => values.map((value) => [...way, value])),
    [[]],
  );
}

/** Loads and checks every variant, so that a slip in the last does not waste the work on the others. */
export function loadVariants(game: string, flags: Flags, sweeps: readonly sweeping.Sweep[], method: Method): Variant[] {
  const paths = sweeps.map(({ path }) => path);
  refuseClash(paths, flags, '--sweep');
  const grid = gridOf(sweeps);
  const file = findGame(game);
  const warned = new Set<string>();
  const variants = grid.map((values): Variant => {
    try {
      const own = values.reduce((others, value, index) => flagsWith(others, paths[index]!, value), flags);
      const checked = checkGameFile(file, own.set);
      const definition = acceptGame(checked, own.set, warned);
      const { bots, names } = seatingFrom(definition, own, method.bots);
      const plan = planFrom(definition, { ...own, players: bots.length });
      const setup = { players: bots.length, bots, layout: plan.kind, size: own.size, seed: 0 };
      // A single run finds this out at its first choice; a sweep must not do so after all the variants before it.
      if (paths.length > 0 && bots.length > 2 && bots.includes('perfect') && offersChoices(definition, bots.length)) {
        throw new PerfectPlayError(definition.name, bots.length);
      }
      return { values, flags: own, checked, definition, names, setup };
    } catch (error) {
      throw blamed(error, paths, values);
    }
  });
  const needsSeed = method.simulates || variants.some(({ setup }) => setup.layout === 'random');
  const seed = needsSeed ? seedFrom(flags) : (flags.seed ?? 0);
  return variants.map((variant) => ({ ...variant, setup: { ...variant.setup, seed } }));
}

export function nameVariant(paths: readonly string[], values: readonly string[]): void {
  if (paths.length > 0) notify(`In the variant ${variantName(paths, values)} of --sweep:`);
}

/** Says which variant an error is about, and hands the error back. */
export function blamed(error: unknown, paths: readonly string[], values: readonly string[]): unknown {
  if (error instanceof BoardwrightError && !(error instanceof UsageError)) nameVariant(paths, values);
  return error;
}

function flagsWith(flags: Flags, path: string, value: string): Flags {
  if (path !== 'size' && path !== 'players') return { ...flags, set: [...(flags.set ?? []), `${path}=${value}`] };
  if (!/^[1-9]\d*$/.test(value)) {
    throw new UsageError(`--sweep ${path} takes whole numbers from 1, not ${quoted(value)}. Write ${path}=5..8, say.`);
  }
  // `size` is no key of the file. `players` is one, so a sweep may try counts that the file does not allow yet.
  if (path === 'size') return { ...flags, size: Number(value) };
  return { ...flags, set: [...(flags.set ?? []), `players=${value}`] };
}

/** A flag that fixes the swept thing would make every variant the same, or fit only one of them. */
export function refuseClash(paths: readonly string[], flags: Flags, flag: string): void {
  const clashes = [
    ['players', '--players', flags.players !== undefined],
    ['players', 'a list of --bots', (flags.bots?.length ?? 0) > 1],
    ['size', '--size', flags.size !== undefined],
    ['layout', '--layout', flags.layout !== undefined],
    ['layout', '--size', flags.size !== undefined],
    ['layout', `${flag} size`, paths.includes('size')],
  ] as const;
  const clash = clashes.find(([swept, , given]) => paths.includes(swept) && given);
  if (clash) throw new UsageError(`${flag} varies ${clash[0]}, which ${clash[1]} would fix. Leave one of them out.`);
}

interface Seating {
  /** One a seat. */
  readonly bots: BotKind[];
  /** The names that `--players` gave; a bot has none. */
  readonly names: (string | undefined)[];
}

/** Who chooses in each seat: its own `bot:KIND`, else what `--bots` says, else the default. */
export function seatingFrom(definition: Definition, { players, bots = [] }: Flags, offered: Method['bots']): Seating {
  const kindOf = (name: string): BotKind => {
    const kind = offered.find((each) => each === name.toLowerCase());
    if (kind) return kind;
    throw new UsageError(`this command has no bot called ${quoted(name)}. Choose ${listOf(offered, 'or')}.`);
  };
  const listed = bots.map(kindOf);
  const typed = typeof players === 'object' ? players : [];
  const count = typeof players === 'object' ? players.length : players;
  if (listed.length > 1 && count !== undefined && count !== listed.length) {
    throw new UsageError(
      `--bots names ${listed.length} bots, but --players has ${counted(count, 'seat')}. ` +
        'Name one bot for all seats, or one for each.',
    );
  }
  const named = seatsTyped(typed);
  const seats = seatsForBots(definition, count, listed);
  const bySeat = listed.length > 0 ? botsBySeat(listed, seats.length) : [];
  const botAt = (index: number): BotKind => {
    const general = bySeat[index];
    const own = named[index]?.bot;
    if (own === undefined) return general ?? offered[0];
    // A plain `bot` names no kind, so it yields to --bots.
    if (!typed[index]!.includes(':')) return general ?? offered.find((kind) => kind === own) ?? offered[0];
    if (listed.length > 1 && general !== own) {
      throw new UsageError(`seat ${index + 1} is ${own} in --players but ${general} in --bots. Leave one of them out.`);
    }
    return kindOf(own);
  };
  return {
    bots: seats.map((_, index) => botAt(index)),
    names: seats.map((_, index) => (named[index]?.bot ? undefined : named[index]?.name)),
  };
}
