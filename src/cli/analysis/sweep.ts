import { quoted } from '../../base/printable.js';
import * as sweeping from '../../base/sweep.js';
import { asUsage, UsageError } from '../failure.js';

export type Sweep = sweeping.Sweep;

const MOST_VARIANTS = 200;

export function parseSweep(text: string): Sweep {
  return asUsage(() => sweeping.parseSweep(text, '--sweep', MOST_VARIANTS));
}

/** Every way to take one value of each sweep; the last varies fastest. No sweep gives the one empty way. */
export function gridOf(sweeps: readonly Sweep[]): string[][] {
  const twice = sweeps.find(({ path }, index) => sweeps.findIndex((other) => other.path === path) < index);
  if (twice) throw new UsageError(`--sweep names ${quoted(twice.path)} twice. Give all its values in one list.`);
  const count = sweeps.reduce((product, { values }) => product * values.length, 1);
  asUsage(() => sweeping.checkCount(count, '--sweep', MOST_VARIANTS));
  return sweeps.reduce<string[][]>(
    (ways, { values }) => ways.flatMap((way) => values.map((value) => [...way, value])),
    [[]],
  );
}
