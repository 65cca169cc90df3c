import { InvalidArgumentError, Option } from 'commander';
import type { LayoutKind } from '../model/definition.js';
import { paceOf, type Pace } from '../odds/pace.js';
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
  readonly port?: number;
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
  readonly maxStates?: number;
  readonly table?: string;
  readonly exact?: boolean;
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

export function names(text: string): string[] {
  const list = text.split(',').map((name) => name.trim());
  if (list.includes('')) throw new InvalidArgumentError('One name is empty. Put one comma between each two.');
  return list;
}

function players(text: string): number | string[] {
  if (!/^\s*[-+]?[\d.]+\s*$/.test(text)) return names(text);
  return wholeNumber(1)(text.trim());
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function setFlag(): Option {
  return new Option('--set <path=value>', 'change a key of the file, such as dice=2d6; may be repeated').argParser(
    repeated,
  );
}

export function setupFlags(): Option[] {
  return [
    new Option('--players <count|names>', 'such as 3, or Ann,Bo,bot (bot:random names the kind of bot)').argParser(
      players,
    ),
    new Option('--layout <kind>', "the file's own layout, or a random one").choices(['fixed', 'random']),
    new Option('--size <n>', 'the side of a random board').argParser(wholeNumber(1)),
    new Option('--seed <n>', 'gives the same board, dice and cards again').argParser(wholeNumber(0)),
    setFlag(),
  ];
}

export function outputFlags(): Option[] {
  return [
    new Option('--json', 'print one JSON value and nothing else'),
    new Option('--ascii', 'draw with plain ASCII characters'),
    new Option('--no-color', 'no colour (as NO_COLOR does)'),
  ];
}

export function langFlag(help = "the table's language, if not the file's"): Option {
  return new Option('--lang <tag>', `${help}: en, es, fr, de or zh`);
}

export function forceFlag(): Option {
  return new Option('--force', 'overwrite a file that is already there');
}

/** Reads `roll=3,question=30`. */
function pace(text: string, earlier?: Pace): Pace {
  const changes = names(text).map((part) => {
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
  return new Option('--pace <seconds>', help).argParser(pace);
}

export function reportFlags(): Option[] {
  return [
    paceFlag(),
    new Option('--rotate', 'luck or skill: move the bots round the seats (a good one against random, unless told)'),
    new Option('--suspense', 'how often the lead changes, and the leader at half time wins'),
    new Option(
      '--sweep <path=a,b,c>',
      'set variants side by side, such as dice=d4,d6 or constants.bonus=1..9; repeat it for a grid',
    ).argParser(repeated),
    new Option('--csv <file>', 'also write the figures for a spreadsheet'),
    new Option('--html <file>', 'also write the report as one web page'),
    forceFlag(),
  ];
}

/** What each file of `commands/` exports as `run`. It may set `process.exitCode`; a thrown BoardwrightError exits with 1. */
export type RunCommand = (operands: readonly string[], flags: Flags) => void | Promise<void>;
