import { capitalised, counted, eitherOf, listOf, lowered, stopped } from '../english.js';
import { offerOf } from '../grammar.js';

type Count = { readonly count: number };
type Typed = { readonly typed: string };
type Key = { readonly key: string };
type Command = { readonly command: string };
type Who = { readonly player: string };
type Tokens = { readonly tokens: readonly string[] };
type Stretch = { readonly from: string; readonly to: string };
type Option = { readonly number: number; readonly label: string; readonly id: string | undefined };
type Answer = { readonly answer: string };
/** Numbers in rising order. */
type Offered = { readonly offered: readonly number[] };

const range = (low: number, high: number): string => `${low} to ${high}`;
const anyOf = (numbers: readonly number[]): string => offerOf(numbers, range, eitherOf);
const anyFace = (faces: readonly number[]): string =>
  offerOf(faces, range, eitherOf, (low, high) => `a face from ${range(low, high)}`);

/** The questions before a game. */
export const setUp = {
  whichGame: 'Which game?',
  howToPick: 'arrow keys, then Enter',
  isReady: 'Ready?',
  start: ({ players }: { readonly players: readonly string[] }): string => `Start with ${players.join(', ')}`,
  chooseFirst: 'First choose names, bots, tokens or the board',
  whichLayout: 'Which layout?',
  layouts: { fixed: "Fixed: the game's own board", random: 'Random: a new board' },
  whatSize: ({ offered }: Offered): string => `What size? Squares along a side (${anyOf(offered)})`,
  /** What is typed, in lower case, to watch. */
  watch: 'watch',
  howManyOrWatch: ({ offered }: Offered): string =>
    `How many players? (${anyOf(offered)}) Or type "watch" to see it play itself`,
  howMany: ({ offered }: Offered): string => `How many players? (${anyOf(offered)})`,
  notOffered: ({ typed, offered }: Typed & Offered): string => `${typed} is not on offer. Type ${anyOf(offered)}.`,
  teamName: ({ team }: { readonly team: number }): string => `Name of team ${team}`,
  name: ({ seat, team }: { readonly seat: number; readonly team?: string | undefined }): string =>
    `Name of player ${seat}${team === undefined ? '' : `, who plays for ${team}`} (or "bot")`,
  whichTokens: 'Which tokens?',
  usualTokens: ({ tokens }: Tokens): string => `These: ${tokens.join(' ')}`,
  ownTokens: ({ tokens }: Tokens): string => `Each picks one: ${tokens.join(' ')} and more`,
  tokenOf: ({ player }: Who): string => `Token for ${player}`,
  tokenNames: 'Dog Cat Fox Frog Panda Monkey Unicorn Octopus Turtle Bee Dinosaur Penguin Rocket Car Crown Robot'.split(
    ' ',
  ),
  /** `seat` is given where there are several. */
  bot: ({ seat }: { readonly seat?: number }): string => (seat === undefined ? 'Bot' : `Bot ${seat}`),
  noSuchBot: ({ typed, kinds }: Typed & { readonly kinds: readonly string[] }): string =>
    `there is no bot called "${typed}". Write ${kinds.map((kind) => `bot:${kind}`).join(', ')}.`,
  tooLargeForPerfect: 'a perfect bot cannot play this game, as it has too many positions. Seat bot:smart in its place.',
  secretForPerfect:
    'a perfect bot cannot play this game, as it would have to see the secret hands. Seat bot:smart in its place.',
  tooManyForPerfect:
    'a perfect bot cannot play this game, as it has choices for more than two players. Seat bot:smart in its place.',
  solving: 'The perfect bot is solving the game, which can take a minute. Ctrl-C stops it.',
};

/** What the table asks and remarks, on any screen. */
export const table = {
  doing: {
    die: ({ player }: Who): string => `${player} is about to roll`,
    card: ({ player }: Who): string => `${player} is about to draw`,
    choice: ({ player }: Who): string => `${player} is thinking`,
  },
  moving: ({ player }: Who): string => `${player} is playing`,
  countdown: ({ count }: Count): string => `Starting in ${count}`,
  round: ({ round, last }: { readonly round: number; readonly last?: number | undefined }): string =>
    last === undefined ? `round ${round}` : `round ${round} of ${last}`,
  seed: ({ seed }: { readonly seed: number }): string => `seed ${seed}`,
  seedDrawn: ({ seed }: { readonly seed: number }): string => `Seed ${seed}: add --seed ${seed} to get the same again.`,
  leftUntold: ({ count }: Count): string => `(${counted(count, 'more thing')} happened.)`,
  takenBack: 'Taken back.',
  nothingToUndo: 'There is nothing to undo.',
  undoAnswered: 'That brings back a question whose answer has been seen. Undo all the same?',
  noBoard: 'This game has no squares to look at.',
  anotherGame: 'Another game?',
  yes: 'Yes',
  no: 'No',
};

/** A card that is a question. */
export const quiz = {
  sayItAloud: 'Say your answer aloud.',
  /** For a screen reader. Any word of what it shows might tell the answer. */
  picture: 'The picture for this question',
  hasPicture: 'This question has a picture, which cannot be shown here.',
  show: 'Show the answer',
  judge: ({ answer }: Answer): string => `${stopped(`The answer is: ${answer}`)} Was yours right?`,
};

/** One square in full. */
export const square = {
  title: ({ square }: { readonly square: string }): string => `Square ${square}`,
  owner: ({ player }: Who): string => stopped(`Owned by ${player}`),
  value: ({ label, value }: { readonly label: string; readonly value: number }): string =>
    `${capitalised(label)}: ${value}.`,
  leadsTo: ({ squares }: { readonly squares: readonly string[] }): string => `Leads on to ${listOf(squares, 'or')}.`,
  /** `count` is the player's pieces there. */
  standing: ({ players }: { readonly players: readonly (Who & Count)[] }): string =>
    stopped(
      `Here: ${listOf(players.map(({ player, count }) => (count > 1 ? `${player} (${count} pieces)` : player)))}`,
    ),
  landing: 'When you land here:',
  safe: 'A piece is safe here.',
  end: 'The way ends here.',
  plain: 'Nothing happens here.',
};

/** What takes the place of `status`'s messages where room is short. */
export const terseStatus = {
  at: ({ square }: { readonly square: string | null }): string => square ?? 'start',
  bag: ({ things }: { readonly things: readonly string[] }): string => things.join(', '),
  emptyBag: '',
};

export const realDice = {
  /** Die `number` of `count` is next. */
  ask: ({ number, count, offered }: { readonly number: number } & Count & Offered): string => {
    if (count === 1) return `What does the die show (${anyFace(offered)})?`;
    if (number === 1) return `What do the ${count} dice show (each ${anyFace(offered)})?`;
    return `What does die ${number} show (${anyFace(offered)})?`;
  },
  noSuchFace: ({ typed, count, offered }: Typed & Count & Offered): string =>
    `A die cannot show ${typed}. Type ${anyFace(offered)}${count > 1 ? ' for each die, not the total' : ''}.`,
  tooMany: ({ count }: Count): string => `Type ${count === 1 ? 'one number' : `${count} numbers`} only.`,
};

export const saving = {
  failed: ({ place = 'a file', cause }: { readonly place?: string | undefined; readonly cause: string }): string =>
    `This game cannot be saved to ${place}: ${cause}.`,
  playOn: ({ failure }: { readonly failure: string }): string => `${failure} You can play on.`,
  overwritten: ({ from, to }: { readonly from: string; readonly to: string }): string =>
    `Something else has written to ${from}, so this game goes on in ${to}.`,
  readOnly: ({ from, to }: { readonly from: string; readonly to: string }): string =>
    `${from} is read-only, so this game goes on in ${to}.`,
  warning: ({ notice }: { readonly notice: string }): string => `warning: ${notice}`,
  resumeWith: ({ command }: Command): string => `The game is saved. To go on with it:\n  ${command}`,
  replayWith: ({ command }: Command): string => `To go through this game again:\n  ${command}`,
  notSaved: 'This game, as it stands, is not on the disk.',
};

/** The keyboard. A hint is a key's name, a space, and what it does. */
export const keys = {
  enter: 'Enter',
  arrows: 'arrows',
  /** The letters that point at a question's yes and no. */
  yesOrNo: ['y', 'n'],
  press: {
    die: ({ key }: Key): string => `Press ${key} to roll`,
    card: ({ key }: Key): string => `Press ${key} to draw a card`,
    reveal: ({ key }: Key): string => `Say your answer aloud, then press ${key} to see the right one`,
    readOn: ({ key }: Key): string => `Press ${key} to read on`,
    start: ({ key }: Key): string => `Press ${key} to start`,
    goBack: ({ key }: Key): string => `Press ${key} to go back to the game`,
  },
  choose: ({ key }: Key): string => `${key} choose`,
  scroll: ({ key }: Key): string => `${key} scroll`,
  confirm: 'Enter confirm',
  hurry: 'Space hurry',
  skip: 'Space skip',
  inspect: 'i square',
  undo: 'u undo',
  rules: 'r rules',
  quit: 'q quit',
  saveAndQuit: 'q save and quit',
  readOn: 'Space read on',
  backToGame: 's back to the game',
  watch: 'w watch',
  lookRound: ({ key }: Key): string => `${key} or a number for another square, Enter to go back`,
  moreInRules: '(The rules tell the rest.)',
  /** `key` is undefined for one that types nothing. `instead` says what would do. */
  wrong: ({ key, instead }: { readonly key: string | undefined; readonly instead: string }): string =>
    `${key === undefined ? 'That key' : `The key ${key}`} does nothing here. ${instead}`,
  instead: {
    go: 'Press Enter.',
    menu: 'Choose with the arrows, then press Enter.',
    letters: 'Choose an answer by its letter, then press Enter.',
    typing: 'Type what the dice show, then press Enter.',
    square: 'Press Enter to go back.',
  },
  placeInMenu: ({ number, count }: { readonly number: number } & Count): string => `(${number} of ${count})`,
};

/** A game told and answered line by line. */
export const lines = {
  yourTurn: 'Your turn.',
  die: 'Roll',
  card: 'Draw a card',
  /** What may be typed in place of an answer. The English names and their initials always do. */
  commandNames: { undo: 'undo', rules: 'rules', quit: 'quit' },
  /** `id` is English, or the author's, and may be left out. */
  option: ({ number, label, id }: Option): string => `${number}) ${label}${id === undefined ? '' : ` [${id}]`}`,
  commands: ({ commands }: { readonly commands: readonly string[] }): string => `(or ${commands.join(', ')})`,
  notOffered: ({ typed, ids }: Typed & { readonly ids: readonly string[] }): string =>
    `${typed} is not on offer. Answer ${ids.map((id, index) => `${index + 1} or ${id}`).join(', ')}.`,
  showAnswer: 'Then give an empty line to see the right one.',
  notAnAnswer: ({ letters }: { readonly letters: readonly string[] }): string =>
    `Answer with a letter: ${listOf(letters, 'or')}.`,
  notOver: {
    quiz: ({ player }: Who): string => `The game is not over: ${player} is to answer a question.`,
    die: ({ player }: Who): string => `The game is not over: ${player} is to roll.`,
    card: ({ player }: Who): string => `The game is not over: ${player} is to draw a card.`,
    choice: ({ player, ids }: Who & { readonly ids: readonly string[]; readonly labels: readonly string[] }): string =>
      `The game is not over: ${player} is to choose ${listOf(ids, 'or')}.`,
  },
  tourGame: ({ number, count }: { readonly number: number } & Count): string => `Game ${number} of ${count}`,
  tourLeaves: 'The tour leaves this game here.',
};

/** The words on and round a board that is drawn in characters. */
export const drawing = {
  ownerKey: ({ sign }: { readonly sign: string }): string => `${sign} owned by`,
  valueKey: ({ sign, label }: { readonly sign: string; readonly label: string }): string => `${sign} ${lowered(label)}`,
  route: ({ name, runs }: { readonly name: string; readonly runs: readonly Stretch[] }): string =>
    `Route of ${name}: ${runs.map(({ from, to }) => (from === to ? from : `${from} to ${to}`)).join(', ')}`,
  link: ({ from, to }: { readonly from: string; readonly to: readonly string[] }): string =>
    `${from} to ${listOf(to, 'or')}`,
  links: ({ links }: { readonly links: readonly string[] }): string => `Roads: ${links.join('; ')}`,
  waiting: 'waiting',
  home: 'home',
  jump: ({ from, to }: { readonly from: string; readonly to: string }): string => `${from} to ${to}`,
  noBoard: ({ game, command }: { readonly game: string } & Command): string =>
    `${game} is played without a board. ${command} prints its rules.`,
  columns: ({ first, last, count }: { readonly first: number; readonly last: number } & Count): string =>
    `Columns ${first} to ${last} of ${count}`,
  moreRows: ({ count }: Count): string => counted(count, 'more row'),
  moreColumns: ({ count }: Count): string => counted(count, 'more column'),
};
