import { BoardwrightError, cited } from '../../base/errors.js';
import { parseSweep, type Sweep } from '../../base/sweep.js';
import { defineGame } from '../../file/format/load.js';
import { settingsBetween } from '../../file/format/rewrite.js';
import { valueAt } from '../../base/data.js';
import { planLayout } from '../../engine/game/plan.js';
import { fileWithBoard } from '../../file/layout/fixed-file.js';
import type { Definition } from '../../file/model/definition.js';
import { settingsOf, type Variant } from './trials.js';

const MOST_VALUES = 10_000;
const MOST_RANGES = 12;
/** Where the file leaves a key to its default, so many values are loaded to find it. */
const MOST_COMPARED = 200;

export interface Varied {
  readonly sweeps: readonly Sweep[];
  readonly layout: boolean;
}

/** `flag` is what messages call the list. */
export function parseRanges(vary: string | readonly string[], flag: string = 'vary'): Varied {
  const texts = [vary].flat();
  if (texts.length === 0 || texts.length > MOST_RANGES || texts.some((text) => typeof text !== 'string')) {
    throw new BoardwrightError(
      `${flag} takes 1 to ${MOST_RANGES} ranges as text, such as constants.rent=10..40, or layout.`,
    );
  }
  const ranges = texts.filter((text) => text.trim() !== 'layout');
  const sweeps = ranges.map((text) => parseSweep(text, flag, MOST_VALUES));
  const paths = sweeps.map(({ path }) => path);
  const twice = paths.find((path, index) => paths.indexOf(path) < index);
  if (twice) throw new BoardwrightError(`${flag} names ${cited(twice)} twice. Give all its values in one list.`);
  return { sweeps, layout: ranges.length < texts.length };
}

/** The values that one key may take. */
export interface Range extends Sweep {
  /** Numbers and dice have one, and are in it. */
  readonly hasOrder: boolean;
  /** For each value: where it lies, as a `Place` has it, and how far that is from the file's own. */
  readonly places: readonly number[];
  readonly distances: readonly number[];
}

/** `12`, or the 6 of `2d6`, with what stands before it. */
function numberIn(value: string): { lead: string; number: number } | undefined {
  const [, lead = '', digits] = /^(\d*d)?([-+]?\d+)$/i.exec(value) ?? [];
  return digits === undefined ? undefined : { lead: lead.toLowerCase().replace(/^1d/, 'd'), number: Number(digits) };
}

export function rangeOf(definition: Definition, { path, values: given }: Sweep): Range {
  const lead = numberIn(given[0]!)?.lead;
  const hasOrder = lead !== undefined && given.every((value) => numberIn(value)?.lead === lead);
  const values = [...new Set(given)];
  if (!hasOrder) {
    const own = ownValue(definition, path, values);
    return {
      path,
      values,
      hasOrder,
      places: [...values.keys()],
      distances: values.map((value) => Number(value !== own)),
    };
  }
  const numbers = values
    .sort((one, other) => numberIn(one)!.number - numberIn(other)!.number)
    .map((value) => numberIn(value)!.number);
  const span = numbers.at(-1)! - numbers[0]! || 1;
  const own = numberIn(writtenValue(definition, path) ?? ownValue(definition, path, values) ?? '');
  return {
    path,
    values,
    hasOrder,
    places: numbers.map((number) => (number - numbers[0]!) / span),
    distances: numbers.map((number) => (own?.lead === lead ? Math.abs(number - own.number) / span : 1)),
  };
}

function writtenValue({ file, stats, shared, players, board }: Definition, path: string): string | undefined {
  const steps = path.split('.').map((step) => step.trim());
  if (path === 'players') return String(players.usual);
  if (path === 'size') return String(board?.columns);
  // A start may be written in four ways.
  const stat = { stats, shared }[steps[0]!]?.get(steps[1]!);
  const start = /^[^.]+\.[^.]+(?:\.start)?(?:\.(\d+))?$/.exec(steps.join('.'));
  if (stat && start)
    return String(stat.starts?.[Math.min(Number(start[1] ?? 1), stat.starts.length) - 1] ?? stat.start);
  const value = valueAt(file, steps, 1);
  return typeof value === 'number' || typeof value === 'string' ? String(value) : undefined;
}

/** The value that leaves the game as it is, if one does. */
function ownValue(definition: Definition, path: string, values: readonly string[]): string | undefined {
  const meaningOf = (game: Definition): string =>
    JSON.stringify({ ...game, file: null }, (_, value: unknown) => (value instanceof Map ? [...value] : value));
  const own = meaningOf(definition);
  return values.slice(0, MOST_COMPARED).find((value) => {
    try {
      return meaningOf(defineGame(definition.file, { set: [`${path}=${value}`] })) === own;
    } catch (error) {
      if (error instanceof BoardwrightError) return false;
      throw error;
    }
  });
}

/** `size` is no key of the file, so it becomes those that make a random board of that size the usual one. */
export function withSizeSpeltOut(
  { file }: Definition,
  { size, ...set }: Variant['set'],
  players: number,
): Variant['set'] {
  if (size === undefined) return set;
  const definition = defineGame(file, { set: settingsOf(set) });
  const board = planLayout(definition, { size: Number(size), players }).place(0);
  return { ...set, ...settingsBetween(definition.file, { ...fileWithBoard(definition, board), layout: 'random' }) };
}
