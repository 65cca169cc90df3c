import { counted } from '../english.js';

type Who = { readonly player: string };
type Seat = { readonly seat: number };

type Game = { readonly game: string };

/** The page in a browser: its shelf of games and its set-up. */
export const lobby = {
  title: 'Board games',
  needsScripts:
    'This page needs JavaScript. Switch it on, or open the file in a web browser. An iPhone or iPad may only preview a file: there, open the page from a web address.',
  tooOld: ({ browsers }: { readonly browsers: readonly string[] }): string =>
    `This browser is too old for this page. Update it, or use one of these or later: ${browsers.join(', ')}.`,
  forPlayers: ({ min, max }: { readonly min: number; readonly max: number }): string =>
    min === max ? counted(min, 'player') : `${min} to ${max} players`,
  language: 'Language',
  allGames: 'All games',
  whoPlays: 'Who is playing?',
  nameOf: ({ seat }: Seat): string => `Name of player ${seat}`,
  seatOf: ({ seat }: Seat): string => `Who plays seat ${seat}`,
  person: 'Person',
  bot: 'Bot',
  addPlayer: 'Add a player',
  remove: ({ player }: Who): string => `Remove ${player}`,
  oneTeam: 'You all play together, as one team.',
  board: 'Board',
  layouts: { fixed: 'Fixed', random: 'Random' },
  size: 'Size',
  sides: ({ size }: { readonly size: number }): string => `${size} × ${size}`,
  shuffle: 'Shuffle',
  more: 'More options',
  botsPlay: 'Bots play',
  bots: { first: 'The first option', random: 'By luck', smart: 'Cleverly', perfect: 'Perfectly' },
  seed: 'Seed (the same number gives the same game)',
  badSeed: 'The seed must be a whole number, such as 7. Leave it empty for a new game each time.',
  start: 'Start',
  unfinished: 'Unfinished games',
  goOn: ({ players, round }: { readonly players: readonly string[]; readonly round: number }): string =>
    `Continue: ${players.join(', ')}, round ${round}`,
  forget: ({ players }: { readonly players: readonly string[] }): string => `Delete the game of ${players.join(', ')}`,
  forgetForGood: ({ round }: { readonly round: number }): string =>
    `It has reached round ${round}, and cannot be brought back. Delete it?`,
  otherGames: 'Other games saved in this browser',
  needsPerson: 'A quiz needs at least one person at the table.',
};

/** The page in a browser: the table. */
export const page = {
  turn: ({ player }: Who): string => `${player}'s turn`,
  roll: 'Roll',
  draw: 'Draw a card',
  skip: 'Tap to skip',
  toTheEnd: 'Skip to the end',

  allMoves: 'Show all moves',
  enterDice: 'OK',
  asks: ({ player }: Who): string => `A question for ${player}`,
  asksAll: 'A question for everybody',
  yourAnswer: 'Your answer',
  goOn: 'Go on',
  gameOver: 'Game over',
  playAgain: 'Play again',
  seeBoard: 'See the board',
  players: 'Players',

  boardKeys: ({ game }: Game): string => `The board of ${game}. The arrow keys go through its squares.`,
  zoomIn: 'Zoom in',
  zoomOut: 'Show the whole board',
  chance: ({ percent }: { readonly percent: number }): string => `${percent}% to win`,
  chanceBelow: ({ percent }: { readonly percent: number }): string => `under ${percent}% to win`,
  chanceAbove: ({ percent }: { readonly percent: number }): string => `over ${percent}% to win`,
  roughChance: ({ percent }: { readonly percent: number }): string => `about ${percent}% to win`,
  noWinner: { draw: 'A draw', shared: 'A shared win', either: 'A shared win or a draw' },
  /** `percent` may begin with <, > or ≈. */
  chanceOf: ({ outcome, percent }: { readonly outcome: string; readonly percent: string }): string =>
    `${outcome}: ${percent}%`,
  chances: {
    pending: 'Working out the chances…',
    exact: 'The chances are exact.',
    perfect: 'The chances are exact, with perfect play.',
    estimate: 'The chances are an estimate, from random play.',
  },
  undo: 'Undo',
  rules: 'Rules',
  log: 'Log',
  emptyLog: 'Nothing has happened yet.',
  menu: 'Menu',
  close: 'Close',
  sound: 'Sound',
  showChances: 'Chances to win',
  realDice: 'Real dice',
  fast: 'Fast moves',
  fullScreen: 'Full screen',
  newGame: 'New game',
  download: 'Download this game',
  open: 'Open a saved game',
  keys: 'Keys: Enter rolls, a number or letter chooses, U undoes, R shows the rules.',
  notStored: 'This browser will not save the game, so download it from the menu before you leave.',
  quizNotStored: 'This browser will not save the game, so keep this page open until the end.',
  storageFull: 'Its storage may be full: deleting old saved games makes room.',
  leaveUnsaved: 'This game is not saved, and will be lost. Leave it all the same?',
  notARecord: ({ file }: { readonly file: string }): string =>
    `${file} is not a saved game, or it is cut short. Choose a .json file that was downloaded from a game.`,
  cannotOpen: ({ file, cause }: { readonly file: string; readonly cause: string }): string =>
    `${file} cannot be opened: ${cause}`,
  stopped: ({ cause }: { readonly cause: string }): string => `The game cannot go on: ${cause}`,
};
