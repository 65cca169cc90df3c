import type { Option } from 'commander';
import { suggest } from '../base/suggest.js';
import { ROOM_LIMITS } from '../room/limits.js';
import {
  flag,
  forceFlag,
  langFlag,
  looksFlags,
  outputFlags,
  paceFlag,
  repeated,
  reportFlags,
  setFlag,
  setupFlags,
  teamNames,
  terms,
  wholeNumber,
} from './flags.js';

export type CommandName = 'play' | (typeof COMMANDS)[number]['name'];

export interface CommandEntry<Name extends string = CommandName> {
  readonly name: Name;
  /** As commander reads them. */
  readonly operands: string;
  readonly summary: string;
  readonly flags: () => Option[];
  /** What follows the program's name. */
  readonly examples: readonly string[];
}

const diceFlag = (): Option => flag('--dice <who>', 'ask: type in what real dice show').choices(['auto', 'ask']);
const answersFlag = (): Option => flag('--with-answers', "let the page print, save and show a quiz's answers");
const botsFlag = (kinds: string): Option => flag('--bots <kinds>', `${kinds}: one for all seats, or one each`, terms);
const gamesFlag = (help: string): Option => flag('--games <n>', help, wholeNumber(1));
const encodingFlag = (what: string): Option =>
  flag('--encoding <label>', `how ${what} is encoded, if not in Unicode, such as windows-1250`);
const workersFlag = (): Option => flag('--workers <n>', 'how many threads to use', wholeNumber(1, 256));
const animationFlag = (): Option => flag('--no-animation', 'pieces go straight to their squares');
const portFlag = (help: string): Option => flag('--port <n>', help, wholeNumber(0, 65_535));
const sittingFlags = (): Option[] => [
  flag('--auto', 'ask nothing, and play the game out'),
  diceFlag(),
  animationFlag(),
  flag('--save <file>', 'keep the record in this file'),
  flag('--table <file>', 'bot:perfect plays from what solve --table has kept').conflicts('browser'),
];

export const PLAY: CommandEntry = {
  name: 'play',
  operands: '[game]',
  summary: 'Play a race game from a YAML file. GAME is a path, or the name of a bundled game.',
  flags: () => [
    ...setupFlags(),
    flag('--teams <names>', "the teams' names, such as Owls,Bats", teamNames),
    ...sittingFlags(),
    flag('--browser', 'play in a web browser').conflicts(['auto', 'save', 'json']),
    answersFlag(),
    langFlag(),
    forceFlag(),
    ...outputFlags(),
  ],
  examples: [
    '',
    'boards/classic.yaml',
    'treasure --players Ann,bot --size 7',
    'classic --auto --seed 7',
    'ludo --browser',
  ],
};

export const COMMANDS = [
  {
    name: 'host',
    operands: '[game]',
    summary: 'open a table that phones and other computers join by a QR code',
    flags: () => [
      ...setupFlags('such as Ann,guest,bot: a name plays at this screen, and a guest on a device'),
      flag('--groups <n>', 'for a class: deal the pupils into so many groups', wholeNumber(1)).conflicts('players'),
      flag('--pupils <n>', 'begin when so many pupils are there', wholeNumber(1, ROOM_LIMITS.pupils)),
      flag('--seconds <n>', 'the time for a question that all answer', wholeNumber(1, ROOM_LIMITS.seconds)),
      flag('--browser', 'make a web page the big screen'),
      flag('--address <ip>', 'where to listen, by default at a private address of this computer'),
      portFlag('the port to listen on, or 0 for any'),
      flag('--on <url>', 'make the room on a service, and not on this computer').conflicts(['address', 'port']),
      flag('--save <file>', 'keep the record in this file'),
      flag('--resume', 'go on with the latest unfinished room, or that of the game named, at the same link').conflicts(
        'players layout size seed set groups pupils seconds on'.split(' '),
      ),
      animationFlag(),
      langFlag(),
      forceFlag(),
      ...looksFlags(),
    ],
    examples: [
      'host ludo',
      'host classic --players Ann,guest,bot',
      'host quiz.yaml --groups 6 --browser',
      'host --resume',
    ],
  },
  {
    name: 'join',
    operands: '<link>',
    summary: "sit down at somebody else's table",
    flags: () => [
      flag('--name <name>', 'what you are called; the same name on this computer regains the seat'),
      flag('--watch', 'take no seat'),
      animationFlag(),
      langFlag(),
      ...looksFlags(),
    ],
    examples: ['join http://192.168.1.20:4747/BCDFGHJKM --name Bo', 'join 192.168.1.20:4747/BCD-FGH-JKM --watch'],
  },
  {
    name: 'serve',
    operands: '[games...]',
    summary: 'serve the games, the studio and rooms at one address, for people who are far apart',
    flags: () => [
      flag('--address <ip>', 'where to listen, by default on the loopback address'),
      portFlag('the port to listen on, or 0 for any'),
      flag('--url <url>', 'the public address, behind a proxy'),
      flag(
        '--store <folder|url>',
        'where rooms are kept: a folder, or postgres://…; by default beside the saved games',
      ),
      flag('--uploads', 'let visitors make rooms of their own games'),
    ],
    examples: ['serve', 'serve quiz.yaml --uploads --port 8080 --url https://games.example.org'],
  },
  {
    name: 'list',
    operands: '',
    summary: 'list the bundled games',
    flags: outputFlags,
    examples: ['list'],
  },
  {
    name: 'rules',
    operands: '<game>',
    summary: 'print the rules in plain words',
    flags: () => [...setupFlags(), langFlag(), ...outputFlags()],
    examples: ['rules treasure', 'rules classic --set rules.overshoot=bounce'],
  },
  {
    name: 'board',
    operands: '<game>',
    summary: 'draw the board, or save it for printing',
    flags: () => [
      ...setupFlags(),
      flag('--svg <file>', 'write a picture to print and play on'),
      flag('--yaml <file>', 'keep this layout as a game file'),
      langFlag(),
      forceFlag(),
      ...outputFlags(),
    ],
    examples: ['board classic --svg classic.svg', 'board treasure --size 7 --seed 3 --yaml mine.yaml'],
  },
  {
    name: 'print',
    operands: '<game>',
    summary: 'make a kit for playing on paper: board, cards, pieces, dice and rules',
    flags: () => [
      flag('--pdf <file>', 'write the kit as a PDF; needs Chromium, Chrome or Edge'),
      flag('--html <file>', 'write the kit as a page to print from any browser'),
      flag('--paper <size>', 'a4 unless told').choices(['a4', 'letter']),
      flag('--sheets <n>', 'spread the board over up to this many sheets', wholeNumber(1, 64)),
      flag('--no-ground', "leave out a theme's background, to spare ink"),
      ...setupFlags(),
      langFlag(),
      forceFlag(),
      ...outputFlags(),
    ],
    examples: ['print chance --pdf chance.pdf', 'print ludo --sheets 4 --paper letter --html ludo.html'],
  },
  {
    name: 'check',
    operands: '<games...>',
    summary: 'find the errors and warnings in game files',
    flags: () => [
      flag('--strict', 'fail on warnings too, but not on advice'),
      setFlag(),
      langFlag('makes no difference, as the rules can be told in every language'),
      ...outputFlags(),
    ],
    examples: ['check mine.yaml', 'check --strict boards/*.yaml'],
  },
  {
    name: 'new',
    operands: '<file>',
    summary: 'write a commented game file to start from',
    flags: () => [
      flag('--from <game>', 'start from this game'),
      flag('--questions <file>', 'make a quiz race of this CSV, XLSX, TXT or GIFT file').conflicts('from'),
      flag('--class', 'make it for a whole class, in groups that all answer each question'),
      encodingFlag('the CSV file'),
      langFlag("the language of the quiz's questions"),
      forceFlag(),
    ],
    examples: ['new mine.yaml', 'new mine.yaml --from treasure', 'new quiz.yaml --questions questions.xlsx'],
  },
  {
    name: 'studio',
    operands: '[file]',
    summary: 'write a game in the browser, beside its board, its table and its odds',
    flags: () => [
      portFlag('the port to listen on (4646), or 0 for any; a browser keeps drafts by port'),
      flag('--no-open', 'only print the address'),
      flag('--address <address>', 'where a table for phones listens (a private address)'),
      flag('--html <file>', 'write the studio as one page that needs no server').conflicts(['port', 'address']),
      forceFlag(),
    ],
    examples: ['studio', 'studio mine.yaml', 'studio --html studio.html'],
  },
  {
    name: 'import',
    operands: '<files...>',
    summary: 'convert a board of another format to a game file',
    flags: () => [
      flag('--out <file>', 'write the game here, not to standard output'),
      flag('--board <n>', 'which board, where a file holds several', wholeNumber(1)),
      flag('--length <n>', 'the last square, where the file does not say', wholeNumber(2, 10_000)),
      flag('--skip <parts>', 'keys, columns, types or line numbers to leave out', (text, earlier: string[] = []) => [
        ...earlier,
        ...text.split(',').map((part) => part.trim()),
      ]),
      flag('--direction <by>', 'what to believe of a snake that goes up').choices(['names', 'numbers']),
      flag('--zero-based', 'the file calls the first square 0'),
      encodingFlag('the file'),
      forceFlag(),
    ],
    examples: ['import game.txt', 'import snakes.csv ladders.csv --out mine.yaml'],
  },
  {
    name: 'export',
    operands: '[games...]',
    summary: 'write one web page that plays these games, by default all the bundled ones',
    flags: () => [
      flag('--html <file>', 'the page to write').makeOptionMandatory(),
      answersFlag(),
      ...setupFlags(),
      diceFlag(),
      langFlag(),
      forceFlag(),
    ],
    examples: ['export mine.yaml --html mine.html', 'export ludo goose --html two.html', 'export --html games.html'],
  },
  {
    name: 'resume',
    operands: '[record]',
    summary: 'go on with a saved game, by default the latest',
    flags: () => [...sittingFlags(), langFlag(), forceFlag(), ...outputFlags()],
    examples: ['resume', 'resume friday.json'],
  },
  {
    name: 'replay',
    operands: '<record|game>',
    summary: 'tell a game again from its record or its inputs',
    flags: () => [
      flag('--inputs <list>', 'the dice, cards and choices, in order'),
      ...setupFlags(),
      langFlag(),
      ...outputFlags(),
    ],
    examples: ['replay friday.json', 'replay treasure --layout fixed --inputs "2 take 4"'],
  },
  {
    name: 'results',
    operands: '<records...>',
    summary: 'show who answered what in saved quizzes, and who needs help',
    flags: () => [
      flag('--csv <file>', 'also write the answers for a spreadsheet'),
      flag('--html <file>', 'also write the results as one page, to read or print'),
      langFlag("the language of the results, if not the game's"),
      forceFlag(),
      ...outputFlags(),
    ],
    examples: ['results friday.json', 'results monday.json friday.json --csv week.csv --html week.html'],
  },
  {
    name: 'tour',
    operands: '<game>',
    summary: 'sample play that visits every square, card and option',
    flags: () => [...setupFlags(), langFlag(), ...outputFlags()],
    examples: ['tour treasure'],
  },
  {
    name: 'simulate',
    operands: '<game>',
    summary: 'play many games, and report how fair and how long they are',
    flags: () => [
      gamesFlag('how many to play'),
      workersFlag(),
      botsFlag('first, random (default), smart or perfect'),
      ...setupFlags(),
      ...reportFlags(),
      ...outputFlags(),
    ],
    examples: ['simulate classic --games 1000000', 'simulate gold-rush --sweep constants.bonus=0..8 --html bonus.html'],
  },
  {
    name: 'solve',
    operands: '<game>',
    summary: 'work out the exact odds',
    flags: () => [
      botsFlag('perfect (default), random or first'),
      flag('--max-states <n>', 'give up past this many positions (default: 5,000,000)', wholeNumber(1)),
      flag('--table <file>', 'keep perfect play in this file, for bot:perfect; go on from what it holds'),
      gamesFlag('estimate the lengths of a large game from so many games'),
      flag('--exact', 'estimate nothing, whatever it takes').conflicts('games'),
      ...setupFlags(),
      ...reportFlags(),
      ...outputFlags(),
    ],
    examples: ['solve dungeon', 'solve classic --players 1 --sweep dice=d10,d15,d20'],
  },
  {
    name: 'balance',
    operands: '<game>',
    summary: 'search for a variant that is as fair and as long as you wish',
    flags: () => [
      flag('--want <wishes>', 'any of fair, fair=POINTS, turns=N, rounds=N, minutes=N and draws=PERCENT', repeated),
      flag('--vary <range>', 'what may change, such as constants.rent=10..40, or layout; may be repeated', repeated),
      flag('--out <file>', 'write the variant here, comments and all'),
      botsFlag('random (default), first, smart or perfect'),
      gamesFlag('the most games to confirm a variant with'),
      workersFlag(),
      paceFlag(),
      ...setupFlags(),
      forceFlag(),
      ...outputFlags(),
    ],
    examples: [
      'balance classic --want fair=2,turns=30 --vary layout --out quick.yaml',
      'balance high-street --want fair,rounds=20 --vary stats.money.start.1=200..600 --vary stats.money.start.2=200..600',
    ],
  },
] as const satisfies readonly CommandEntry<string>[];

/** A sentence for a word that is nearly a command's name. */
export function didYouMeanCommand(word: string): string | undefined {
  const meant = suggest(
    word,
    COMMANDS.map(({ name }) => name),
  );
  return meant === undefined || meant === word ? undefined : `Did you mean the command "${meant}"?`;
}
