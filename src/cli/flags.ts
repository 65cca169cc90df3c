import { InvalidArgumentError, Option } from 'commander';
import { BOT_NAME } from '../analysis/bots/kinds.js';
import type { LayoutKind } from '../file/model/definition.js';
import { paceOf, type Pace } from '../analysis/odds/pace.js';
import { capitalised } from '../words/english.js';

/** Every flag, with one meaning wherever it is offered. A command is handed those that it declares. */
export interface Flags {
  /** A count, or the names as typed: `bot` and `bot:KIND` among them. */
  readonly players?: number | readonly string[];
  readonly layout?: LayoutKind;
  readonly size?: number;
  readonly seed?: number;
  readonly set?: readonly string[];
  readonly lang?: string;
  readonly json?: boolean;
  readonly ascii?: boolean;
  /** False after `--no-color`. */
  readonly color?: boolean;
  /** False after `--no-animation`. */
  readonly animation?: boolean;
  readonly teams?: readonly string[] | undefined;
  readonly force?: boolean;
  readonly auto?: boolean;
  readonly browser?: boolean;
  readonly address?: string;
  readonly port?: number;
  readonly on?: string;
  readonly resume?: boolean;
  readonly groups?: number;
  readonly pupils?: number;
  readonly seconds?: number;
  readonly name?: string;
  readonly watch?: boolean;
  readonly url?: string;
  readonly store?: string;
  readonly uploads?: boolean;
  /** False after `--no-open`. */
  readonly open?: boolean;
  readonly dice?: 'ask' | 'auto';
  readonly save?: string;
  readonly inputs?: string;
  readonly svg?: string;
  readonly yaml?: string;
  readonly strict?: boolean;
  readonly from?: string;
  readonly questions?: string;
  readonly class?: boolean;
  readonly encoding?: string;
  readonly withAnswers?: boolean;
  readonly out?: string;
  readonly board?: number;
  readonly length?: number;
  readonly skip?: readonly string[];
  readonly direction?: 'names' | 'numbers';
  readonly zeroBased?: boolean;
  readonly games?: number;
  readonly workers?: number;
  readonly bots?: readonly string[];
  readonly sweep?: readonly string[];
  readonly want?: readonly string[];
  readonly vary?: readonly string[];
  readonly pace?: Pace;
  readonly rotate?: boolean;
  readonly suspense?: boolean;
  readonly csv?: string;
  readonly html?: string;
  readonly pdf?: string;
  readonly paper?: 'a4' | 'letter';
  readonly sheets?: number;
  /** False after `--no-ground`. */
  readonly ground?: boolean;
  readonly maxStates?: number;
  readonly table?: string;
  readonly exact?: boolean;
}

/** `read` is handed the flag's text, and what it made of the flag the last time. */
export function flag<Value>(spelling: string, help: string, read?: (text: string, earlier: Value) => Value): Option {
  const option = new Option(spelling, help);
  return read ? option.argParser(read) : option;
}

/** Reads a whole number; `1,000,000`, `1_000_000` and `1e6` are all a million. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (number >= least && number <= most) return number;
    const bounds =
      most < Number.MAX_SAFE_INTEGER || number > most ? `from ${least} to ${most}` : `of at least ${least}`;
    throw new InvalidArgumentError(`Give a whole number ${bounds}.`);
  };
}

function names(text: string): string[] {
  const list = text.split(',').map((name) => name.trim());
  if (list.includes('')) throw new InvalidArgumentError('One name is empty. Put one comma between each two.');
  return list;
}

// PowerShell reads `a,b` as a list of its own, and hands it over as `a b`.

/** A list of words that have no blanks in them, such as kinds of bots. */
export function terms(text: string): string[] {
  return names(text).flatMap((part) => part.split(/(?<![=\s])\s+(?![=\s])/));
}

/** Teams never come singly. */
export function teamNames(text: string): string[] {
  return text.includes(',') ? names(text) : terms(text);
}

function players(text: string): number | string[] {
  if (/^\s*[-+]?[\d.]+\s*$/.test(text)) return wholeNumber(1)(text.trim());
  if (text.includes(',')) return names(text.replace(/^([^,]+),\s*$/, '$1'));
  const words = terms(text);
  const isPerson = words.map((word) => !BOT_NAME.test(word) && word !== 'guest');
  if (!isPerson.some((is, index) => is && isPerson[index + 1])) return words;
  // PowerShell sets this variable on every system.
  if (!isPerson.includes(false) && process.env['PSModulePath'] === undefined) return [text.trim()];
  throw new InvalidArgumentError(
    `PowerShell drops the commas of a list that has no quotes. Write "${words.join(',')}" for ${words.length} players, ` +
      `or "${words.join(' ')}," for one of that name.`,
  );
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function setFlag(): Option {
  return flag('--set <path=value>', 'change a key of the file, such as dice=2d6; may be repeated', repeated);
}

export function setupFlags(who = 'such as 3, or Ann,Bo,bot (bot:random names the kind of bot)'): Option[] {
  return [
    flag('--players <count|names>', who, players),
    flag('--layout <kind>', "the file's own layout, or a random one").choices(['fixed', 'random']),
    flag('--size <n>', 'the side of a random board', wholeNumber(1)),
    flag('--seed <n>', 'gives the same board, dice and cards again', wholeNumber(0)),
    setFlag(),
  ];
}

export function outputFlags(): Option[] {
  return [flag('--json', 'print one JSON value and nothing else'), ...looksFlags()];
}

export function looksFlags(): Option[] {
  return [flag('--ascii', 'draw with plain ASCII characters'), flag('--no-color', 'no colour (as NO_COLOR does)')];
}

export function langFlag(help = "the table's language, if not the file's"): Option {
  return flag('--lang <tag>', `${help}: en, es, fr, de or zh`);
}

export function forceFlag(): Option {
  return flag('--force', 'overwrite a file that is already there');
}

/** Reads `roll=3,question=30`. */
function pace(text: string, earlier?: Pace): Pace {
  const changes = terms(text).map((part) => {
    const [, name, seconds] = /^(\w+?)s?\s*=\s*(\d+\.?\d*|\.\d+)s?$/.exec(part) ?? [];
    if (name) return [name.toLowerCase(), Number(seconds)] as const;
    throw new InvalidArgumentError(
      'Give seconds for a turn, roll, choice, card or question, as in roll=3,question=30.',
    );
  });
  try {
    return paceOf({ ...earlier, ...Object.fromEntries(changes) });
  } catch (error) {
    throw new InvalidArgumentError(capitalised((error as Error).message));
  }
}

export function paceFlag(): Option {
  const help = 'for the minutes: seconds a turn, roll, choice, card or question, such as roll=3,question=30';
  return flag('--pace <seconds>', help, pace);
}

export function reportFlags(): Option[] {
  return [
    paceFlag(),
    flag('--rotate', 'luck or skill: move the bots round the seats (a good one against random, unless told)'),
    flag('--suspense', 'how often the lead changes, and the leader at half time wins'),
    flag(
      '--sweep <path=a,b,c>',
      'set variants side by side, such as dice=d4,d6 or constants.bonus=1..9; repeat it for a grid',
      repeated,
    ),
    flag('--csv <file>', 'also write the figures for a spreadsheet'),
    flag('--html <file>', 'also write the report as one web page'),
    forceFlag(),
  ];
}

/** What each file of `commands/` exports as `run`. It may set `process.exitCode`; a thrown BoardwrightError exits with 1. */
export type RunCommand = (operands: readonly string[], flags: Flags) => void | Promise<void>;
