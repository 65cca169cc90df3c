import { PerfectPlayError } from '../../solve/graph/walker.js';
import type { Definition } from '../../model/definition.js';
import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import { offersChoices } from '../../report/study.js';
import { UsageError } from '../failure.js';
import type { Flags } from '../flags.js';
import { findGame, openGameFile } from '../../node/game-files.js';
import { notify } from '../../terminal/output.js';
import { planFrom, seedFrom } from '../setup.js';
import type { Method, RunSetup } from './method.js';
import { seatingFrom } from './seating.js';
import type { Sweep } from './sweep.js';

/** One game to analyse: the only one, or one value of a sweep. */
export interface Variant {
  readonly value: string | undefined;
  /** As if this variant alone had been asked for. */
  readonly flags: Flags;
  readonly definition: Definition;
  readonly names: readonly (string | undefined)[];
  readonly setup: RunSetup;
}

/** Loads and checks every variant, so that a slip in the last does not waste the work on the others. */
export function loadVariants(game: string, flags: Flags, sweep: Sweep | undefined, method: Method): Variant[] {
  if (sweep) refuseClash(sweep, flags);
  const path = findGame(game);
  const warned = new Set<string>();
  const load = (value: string | undefined): Variant => {
    const own = sweep && value !== undefined ? flagsWith(flags, sweep.path, value) : flags;
    const definition = openGameFile(path, own.set ?? [], warned);
    const { bots, names } = seatingFrom(definition, own, method.bots);
    const plan = planFrom(definition, { ...own, players: bots.length });
    const setup = { players: bots.length, bots, layout: plan.kind, size: own.size, seed: 0 };
    // A single run finds this out at its first choice; a sweep must not do so after all the variants before it.
    if (sweep && bots.length > 2 && bots.includes('perfect') && offersChoices(definition)) {
      throw new PerfectPlayError(definition.name, bots.length);
    }
    return { value, flags: own, definition, names, setup };
  };
  const variants = (sweep?.values ?? [undefined]).map((value) => {
    try {
      return load(value);
    } catch (error) {
      throw blamed(error, sweep, value);
    }
  });
  const needsSeed = method.rollsDice || variants.some(({ setup }) => setup.layout === 'random');
  const seed = needsSeed ? seedFrom(flags) : (flags.seed ?? 0);
  return variants.map((variant) => ({ ...variant, setup: { ...variant.setup, seed } }));
}

/** Says which variant an error is about, and hands the error back. */
export function blamed(error: unknown, sweep: Sweep | undefined, value: string | undefined): unknown {
  if (sweep && error instanceof BoardwrightError && !(error instanceof UsageError)) {
    notify(printable(`In the variant ${sweep.path}=${value} of --sweep:`));
  }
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
function refuseClash({ path }: Sweep, flags: Flags): void {
  const clashes = [
    ['players', '--players', flags.players !== undefined],
    ['players', 'a list of --bots', (flags.bots?.length ?? 0) > 1],
    ['size', '--size', flags.size !== undefined],
    ['layout', '--layout', flags.layout !== undefined],
    ['layout', '--size', flags.size !== undefined],
  ] as const;
  const clash = clashes.find(([swept, , given]) => swept === path && given);
  if (clash) throw new UsageError(`--sweep varies ${path}, which ${clash[1]} would fix. Leave one of them out.`);
}
