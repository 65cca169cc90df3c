import type { Bot } from '../bots/built-in-bots.js';
import { botKindOf, type BotKind } from '../bots/kinds.js';
import { botsBySeat, seatsForBots } from '../bots/seating.js';
import type { Seat } from '../../engine/game/player.js';
import { checkSetup, seedOf, type Setup } from '../../engine/game/setup.js';
import type { Definition, LayoutKind } from '../../file/model/definition.js';
import { BoardwrightError, cited } from '../../base/errors.js';
import { paceOf, type Pace } from '../odds/pace.js';
import { checkSides, contrasted, type WatchOptions } from '../odds/watching.js';
import { Random, Stream } from '../../base/random.js';

export interface SimulateOptions extends Setup, WatchOptions {
  /** 100,000 unless told, or 1,000 where a bot thinks. */
  readonly games?: number | undefined;
  /** One for all seats, or one for each: a built-in kind, or a bot of your own. `random` unless told. */
  readonly bots?: BotKind | Bot | readonly (BotKind | Bot)[] | undefined;
  /** Seconds, for the estimate of minutes. */
  readonly pace?: Partial<Pace> | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A simulation with nothing left open. It is plain data, so it can be sent to another thread. */
export interface Run {
  readonly games: number;
  readonly seed: number;
  /** One a seat. */
  readonly bots: readonly BotKind[];
  readonly seats: readonly Seat[];
  readonly layout: LayoutKind | undefined;
  readonly size: number | undefined;
  readonly pace: Pace;
  readonly rotate: boolean;
  readonly suspense: boolean;
}

/** One that may seat bots of the caller's own, and must then stay on its thread. */
export type OpenRun = Omit<Run, 'bots'> & { readonly bots: readonly (BotKind | Bot)[] };

export function runOf(definition: Definition, options: Omit<SimulateOptions, 'onProgress'>): Run {
  const run = openRunOf(definition, options);
  return { ...run, bots: run.bots.map((bot) => botKindOf(bot as string)) };
}

export function openRunOf(definition: Definition, options: Omit<SimulateOptions, 'onProgress'>): OpenRun {
  checkSetup(definition, options);
  const named = [options.bots ?? []].flat().map((bot) => (typeof bot === 'function' ? bot : botKindOf(bot)));
  const seats = seatsForBots(definition, options.players, named);
  const general = botsBySeat<BotKind | Bot>(named.length > 0 ? named : ['random'], seats.length);
  const seated = seats.map((seat, index) => (seat.bot === undefined ? general[index]! : botKindOf(seat.bot)));
  const [rotate, suspense] = [Boolean(options.rotate), Boolean(options.suspense)];
  checkSides(definition, seats.length, options);
  const bots = rotate ? contrasted<BotKind | Bot>(definition, seated, 'smart') : seated;
  const games = options.games ?? (bots.some((bot) => bot === 'smart' || typeof bot === 'function') ? 1000 : 100_000);
  if (!Number.isSafeInteger(games) || games < 1) {
    throw new BoardwrightError(`cannot play ${cited(games)} games. Give a whole number of at least 1.`);
  }
  return {
    games,
    seed: seedOf(options.seed),
    bots,
    seats,
    layout: options.layout,
    size: options.size,
    pace: paceOf(options.pace),
    rotate,
    suspense,
  };
}

/** The caller's own are `custom`, and numbered where they differ. */
export function botNames({ bots }: OpenRun): string[] {
  const own = [...new Set(bots.filter((bot) => typeof bot === 'function'))];
  return bots.map((bot) =>
    typeof bot !== 'function' ? bot : own.length > 1 ? `custom ${own.indexOf(bot) + 1}` : 'custom',
  );
}

/** The seed of a run's first game; the others count on from it. Runs of neighbouring seeds begin far apart. */
export function firstGameSeed({ seed }: OpenRun): number {
  const random = new Random(seed, Stream.run);
  return random.below(2 ** 8) * 2 ** 32 + random.below(2 ** 32);
}
