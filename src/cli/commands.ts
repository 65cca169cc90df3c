import { Option } from 'commander';
import { suggest } from '../base/suggest.js';
import { forceFlag, names, outputFlags, reportFlags, setFlag, setupFlags, wholeNumber, type Flags } from './flags.js';

/** What each file of `commands/` exports as `run`. It may set `process.exitCode`; a thrown BoardwrightError exits with 1. */
export type RunCommand = (operands: readonly string[], flags: Flags) => void | Promise<void>;

export interface CommandEntry {
  /** The name and its operands, as commander reads them. */
  readonly usage: string;
  readonly summary: string;
  readonly flags: () => Option[];
  readonly examples: readonly string[];
  /** Loaded only when it runs, so that no command waits for another's code. */
  readonly load: () => Promise<{ run: RunCommand }>;
}

const diceFlag = (): Option => new Option('--dice <who>', 'ask: type in what real dice show').choices(['auto', 'ask']);
const autoFlag = (): Option => new Option('--auto', 'ask nothing, and play the game out');
const saveFlag = (): Option => new Option('--save <file>', 'keep the record in this file');

export const PLAY: CommandEntry = {
  usage: '[game]',
  summary: 'Play a race game from a YAML file. GAME is a path, or the name of a bundled game.',
  flags: () => [...setupFlags(), autoFlag(), diceFlag(), saveFlag(), forceFlag(), ...outputFlags()],
  examples: [
    'play',
    'play boards/classic.yaml',
    'play treasure --players Ann,bot --size 7',
    'play classic --auto --seed 7',
  ],
  load: () => import('./commands/play.js'),
};

export const COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'list',
    summary: 'list the bundled games',
    flags: outputFlags,
    examples: ['play list'],
    load: () => import('./commands/list.js'),
  },
  {
    usage: 'rules <game>',
    summary: 'print the rules in plain English',
    flags: () => [...setupFlags(), ...outputFlags()],
    examples: ['play rules treasure', 'play rules classic --set rules.overshoot=bounce'],
    load: () => import('./commands/rules.js'),
  },
  {
    usage: 'board <game>',
    summary: 'draw the board, or save it for printing',
    flags: () => [
      ...setupFlags(),
      new Option('--svg <file>', 'write a picture to print and play on'),
      new Option('--yaml <file>', 'keep this layout as a game file'),
      forceFlag(),
      ...outputFlags(),
    ],
    examples: ['play board classic --svg classic.svg', 'play board treasure --size 7 --seed 3 --yaml mine.yaml'],
    load: () => import('./commands/board.js'),
  },
  {
    usage: 'check <games...>',
    summary: 'find the errors and warnings in game files',
    flags: () => [new Option('--strict', 'fail on warnings too'), setFlag(), ...outputFlags()],
    examples: ['play check mine.yaml', 'play check --strict boards/*.yaml'],
    load: () => import('./commands/check.js'),
  },
  {
    usage: 'new <file>',
    summary: 'write a commented game file to start from',
    flags: () => [new Option('--from <game>', 'start from this game'), forceFlag()],
    examples: ['play new mine.yaml', 'play new mine.yaml --from treasure'],
    load: () => import('./commands/new.js'),
  },
  {
    usage: 'import <files...>',
    summary: 'convert a board of another format to a game file',
    flags: () => [
      new Option('--out <file>', 'write the game here, not to standard output'),
      new Option('--board <n>', 'which board, where a file holds several').argParser(wholeNumber(1)),
      new Option('--length <n>', 'the last square, where the file does not say').argParser(wholeNumber(2, 10_000)),
      forceFlag(),
    ],
    examples: ['play import game.txt', 'play import snakes.csv ladders.csv --out mine.yaml'],
    load: () => import('./commands/import.js'),
  },
  {
    usage: 'resume [record]',
    summary: 'go on with a saved game, by default the latest',
    flags: () => [autoFlag(), diceFlag(), saveFlag(), forceFlag(), ...outputFlags()],
    examples: ['play resume', 'play resume friday.json'],
    load: () => import('./commands/resume.js'),
  },
  {
    usage: 'replay <record|game>',
    summary: 'tell a game again from its record or its inputs',
    flags: () => [
      new Option('--inputs <list>', 'the dice, cards and choices, in order'),
      ...setupFlags(),
      ...outputFlags(),
    ],
    examples: ['play replay friday.json', 'play replay treasure --layout fixed --inputs "2 take 4"'],
    load: () => import('./commands/replay.js'),
  },
  {
    usage: 'tour <game>',
    summary: 'sample play that visits every square, card and option',
    flags: () => [...setupFlags(), ...outputFlags()],
    examples: ['play tour treasure'],
    load: () => import('./commands/tour.js'),
  },
  {
    usage: 'simulate <game>',
    summary: 'play many games, and report how fair and how long they are',
    flags: () => [
      new Option('--games <n>', 'how many to play').argParser(wholeNumber(1)),
      new Option('--workers <n>', 'how many threads to use').argParser(wholeNumber(1, 256)),
      new Option(
        '--bots <kinds>',
        'first, random (default), smart or perfect: one for all seats, or one each',
      ).argParser(names),
      ...setupFlags(),
      ...reportFlags(),
      ...outputFlags(),
    ],
    examples: [
      'play simulate classic --games 1000000',
      'play simulate gold-rush --sweep constants.bonus=0..8 --html bonus.html',
    ],
    load: () => import('./commands/simulate.js'),
  },
  {
    usage: 'solve <game>',
    summary: 'work out the exact odds',
    flags: () => [
      new Option('--bots <kinds>', 'perfect (default), random or first: one for all seats, or one each').argParser(
        names,
      ),
      new Option('--max-states <n>', 'give up past this many positions (default: 5,000,000)').argParser(wholeNumber(1)),
      ...setupFlags(),
      ...reportFlags(),
      ...outputFlags(),
    ],
    examples: ['play solve dungeon', 'play solve classic --players 1 --sweep dice=d10,d15,d20'],
    load: () => import('./commands/solve.js'),
  },
];

/** A sentence for a word that is nearly a command's name. */
export function didYouMeanCommand(word: string): string | undefined {
  const meant = suggest(
    word,
    COMMANDS.map(({ usage }) => usage.split(' ')[0]!),
  );
  return meant === undefined || meant === word ? undefined : `Did you mean the command "${meant}"?`;
}
