import { quoted } from './printable.js';

/** How advice names what its reader can change: the library speaks of options, and the command line of flags. */
export interface Terms {
  readonly option: (name: string, value?: string) => string;
  readonly command: (name: string, option?: string) => string;
  /** The options that this reader has no way to give, and is not advised to. */
  readonly lacks?: readonly string[];
}

export const LIBRARY_TERMS: Terms = {
  option: (name, value) =>
    value === undefined ? `the option ${name}` : `${name}: ${name === 'set' ? `[${value}]` : value}`,
  command: (name, option) => `${name}()${option === undefined ? '' : ` and ${option}`}`,
};

/** A value that lacks a bound, and has run far from its start. */
export interface Runaway {
  readonly stat: string;
  readonly value: number;
  readonly bound: 'min' | 'max';
}

/** An error whose cure is another option, as a code and its values. A game that is too large may have a `runaway`. */
export type Fault = { readonly runaway?: Runaway } & (
  | { readonly code: 'size-of-fixed-layout' }
  | { readonly code: 'set-without-path' | 'set-without-value' | 'set-of-extends' }
  | { readonly code: 'set-into-effects'; readonly path: string }
  | { readonly code: 'size-without-board' | 'no-fixed-layout'; readonly game: string }
  | { readonly code: 'no-random-layout'; readonly game: string; readonly fixture: string }
  | { readonly code: 'one-size-only'; readonly game: string; readonly board: string }
  | {
      readonly code: 'too-many-positions' | 'positions-too-wide' | 'too-many-ways';
      readonly game: string;
      readonly positions: number;
      /** About how many there are in all. */
      readonly expected?: number;
    }
  | {
      readonly code: 'too-little-memory';
      readonly game: string;
      readonly positions: number;
      readonly memory: number;
      readonly free: number;
    }
  | { readonly code: 'not-a-table' | 'table-damaged' | 'table-foreign' | 'table-unfinished'; readonly table: string }
  | { readonly code: 'table-unreadable' | 'table-changed'; readonly table: string }
  | { readonly code: 'table-busy'; readonly table: string; readonly process: number }
  | { readonly code: 'no-table-for-game' | 'secret-hands'; readonly game: string }
  | { readonly code: 'out-of-memory'; readonly game: string }
  | { readonly code: 'too-many-for-perfect-play'; readonly game: string; readonly players: number }
);

/** "2,600,000". */
export function roughly(count: number): string {
  return Number(count.toPrecision(2)).toLocaleString('en');
}

/** "160 MB", "1.9 GB". */
export function inBytes(bytes: number): string {
  return bytes < 995e6 ? `${roughly(bytes / 1e6)} MB` : `${roughly(bytes / 1e9)} GB`;
}

/** That of a diagnostic has its cure on a second line. */
export function faultText(fault: Fault, { option, command }: Terms): string {
  const { runaway } = fault;
  const tooLarge = (game: string, cause: string, cure: string = `raise ${option('maxStates')}`): string =>
    `${game} is too large to solve: ${cause}. ` +
    `Estimate its odds with ${command('simulate')}, where the smart bot can stand in for the perfect one, or ${cure}.` +
    (runaway
      ? ` ${quoted(runaway.stat)} has reached ${runaway.value.toLocaleString('en')}: a ${runaway.bound} for it may make the game small enough.`
      : '');
  switch (fault.code) {
    case 'set-without-path':
      return `${option('set')} needs a path, "=" and a value\nWrite it like ${option('set', 'rules.overshoot=bounce')}.`;
    case 'set-without-value':
      return `this ${option('set').replace(/^the /, '')} has no value\nWrite one after "=", or null to delete the key.`;
    case 'set-of-extends':
      return `${option('set')} cannot change extends\nChange it in the file.`;
    case 'set-into-effects':
      return (
        `this replaces all the effects of ${fault.path}, not just one value in them\n` +
        `Give them whole, as in ${option('set', `'${fault.path}=[...]'`)}, or put the number under constants and set that.`
      );
    case 'size-of-fixed-layout':
      return `${option('size')} makes a random layout, so it cannot go with ${option('layout', 'fixed')}. Leave one out.`;
    case 'size-without-board':
      return `${fault.game} has no board, so it has no size. Leave out ${option('size')}.`;
    case 'no-fixed-layout':
      return (
        `${fault.game} has no fixed layout: its file places nothing by hand. ` +
        `Leave out ${option('layout', 'fixed')}; ${option('seed', 'N')} gives the same board every time.`
      );
    case 'no-random-layout':
      return `${fault.game} has no random layout, as its board has ${fault.fixture}. Leave out ${option('layout', 'random')} and ${option('size')}.`;
    case 'one-size-only':
      return (
        `${fault.game} is played only on ${fault.board}. Leave out ${option('size')}, ` +
        'or give the file a recipe with sizes, such as random: { size: 5..10, snakes: 4, ladders: 4 }.'
      );
    case 'too-many-positions':
      return tooLarge(
        fault.game,
        fault.expected
          ? `it has about ${roughly(fault.expected)} positions, and the limit is ${fault.positions.toLocaleString('en')}`
          : `it has over ${fault.positions.toLocaleString('en')} positions`,
        fault.expected
          ? `allow them with ${option('maxStates', `${Number((1.4 * fault.expected).toPrecision(1))}`)}`
          : undefined,
      );
    case 'too-little-memory':
      return tooLarge(
        fault.game,
        `some ${roughly(fault.positions)} positions need ${inBytes(fault.memory)} of memory, and ${inBytes(fault.free)} is free`,
        'try a smaller board or fewer pieces',
      );
    case 'not-a-table':
      return `${fault.table} is not a table of perfect play. Give ${option('table')} another file.`;
    case 'table-damaged':
      return `the table ${fault.table} is damaged. Mend it with ${command('solve', option('table'))}, which keeps what is sound.`;
    case 'table-unreadable':
      return (
        `the table ${fault.table} is damaged where it says which game it is for. ` +
        `Delete it, and make it again with ${command('solve', option('table'))}.`
      );
    case 'table-foreign':
      return (
        `the table ${fault.table} was made for other rules, another board or number of players. ` +
        `Set the game up as it was then, or make another file with ${command('solve', option('table'))}.`
      );
    case 'table-unfinished':
      return (
        `the table ${fault.table} is not finished, or was cut short. ` +
        `Wait for the solver if one is at work on it, or else finish it with ${command('solve', option('table'))}.`
      );
    case 'table-busy':
      return (
        `the table ${fault.table} is being written by another solver, process ${fault.process}. ` +
        `Wait for that to end or stop it, or give ${option('table')} another file.`
      );
    case 'table-changed':
      return `the table ${fault.table} was changed by another program while this one was at work on it. Try again once that has ended.`;
    case 'no-table-for-game':
      return (
        `${fault.game} can have no table. That takes a perfect seat with a choice to make, one or two sides, ` +
        `short turns, and best play that comes to an end. Leave out ${option('table')}.`
      );
    case 'positions-too-wide':
      return tooLarge(
        fault.game,
        `its first ${fault.positions.toLocaleString('en')} positions fill the memory that ${option('maxStates')} allows`,
      );
    case 'too-many-ways':
      return tooLarge(
        fault.game,
        `its first ${fault.positions.toLocaleString('en')} positions have more ways on than ${option('maxStates')} allows`,
      );
    case 'out-of-memory':
      return tooLarge(fault.game, 'its positions do not fit in memory', 'try a smaller board or fewer players');
    case 'secret-hands':
      return (
        `perfect play would have to see every card, and the hands of ${fault.game} are secret. ` +
        `Use ${option('bots', 'random')} or ${option('bots', 'first')}, make the hands open, ` +
        `or estimate with ${command('simulate', option('bots', 'smart'))}.`
      );
    case 'too-many-for-perfect-play':
      return (
        `perfect play is for one or two players, and ${fault.game} gives each of ${fault.players} a choice to make. ` +
        `Use ${option('bots', 'random')} or ${option('bots', 'first')}, seat two players, ` +
        `or estimate with ${command('simulate', option('bots', 'smart'))}.`
      );
  }
}

/** Something that a user can cause and cure. Its message is complete, so it is shown without a stack. */
export class BoardwrightError extends Error {
  override readonly name: string = 'BoardwrightError';
  /** Where the cure is another option: what the message says, for a program that has its own names for them. */
  declare readonly fault?: Fault;

  constructor(problem?: string | Fault, options?: { readonly cause?: unknown }) {
    super(typeof problem === 'object' ? faultText(problem, LIBRARY_TERMS) : problem, options);
    if (typeof problem === 'object') this.fault = problem;
  }
}

/** What `make` gives, or the BoardwrightError that it throws. */
export function attempted<Result>(make: () => Result): Result | BoardwrightError {
  try {
    return make();
  } catch (error) {
    if (error instanceof BoardwrightError) return error;
    throw error;
  }
}

/** An argument of any type, as a message names it. Text is in quotes, so that "7" is not taken for 7. */
export function cited(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'function') return 'a function';
  return Array.isArray(value) ? 'a list' : typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** For what may be refused and need not be told, such as a look at a file or at a browser's storage. */
export function unlessItFails<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** A turn that would never end: an endless chain of landings, or too many effects or kept throws. */
export class EndlessTurnError extends BoardwrightError {
  override readonly name: string = 'EndlessTurnError';
}
