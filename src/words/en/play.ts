import { MARKS, optional, tallied } from '../grammar.js';
import {
  amountOf,
  capitalised,
  counted,
  eitherOf,
  extremeOf,
  listOf,
  definite,
  lowered,
  ordinal,
  pointsOf,
  signed,
  stopped,
  sumOf,
  tallyOf,
  withArticle,
} from '../english.js';

/** A square's number or name; null for the start that lies off the board. */
export type SquareName = string | null;

/** What a winner has most or least of: a stat, by its label, or else the square or some other result. */
export type Measure = { readonly order: 'highest' | 'lowest'; readonly tieBreaks?: readonly Measure[] | undefined } & (
  { readonly of: 'stat'; readonly label: string } | { readonly of: 'square' | 'result' }
);

type Who = { readonly player: string };
type To = { readonly to: SquareName };
/** `from` is left out where the piece goes on from the square last named. */
type Way = To & { readonly from?: SquareName };
/** `pieces` is how many go together, in a game where a player has several. `branches` are the labels of those taken. */
type Move = Way & { readonly pieces?: number | undefined; readonly branches?: readonly string[] | undefined };
type Square = { readonly square: string };
type Thing = { readonly label: string };
type Count = { readonly count: number };
type Cards = Count & { readonly names: readonly string[] };
type When = { readonly when: string };
type Reasons = { readonly reasons: readonly string[] };
type Change = Thing & { readonly by: number; readonly now: number };

const place = (square: SquareName): string => square ?? 'the start';
const source = (from: SquareName | undefined): string => (from === undefined ? 'on' : `from ${place(from)}`);

const some = (pieces: number): string => amountOf(pieces, 'piece');
const moving = (pieces: number | undefined): string => (pieces === undefined ? '' : `${some(pieces)} `);
const via = (branches: readonly string[] = []): string =>
  branches.length > 0 ? ` by way of ${listOf(branches.map((label) => `"${label}"`))}` : '';
const sum = ({ count, label }: Thing & Count): string => sumOf(count, lowered(label));
const price = (cost: readonly (Thing & Count)[]): string => listOf(cost.map(sum));
const cardsOf = ({ count, names }: Cards): string =>
  names.length > 0 ? listOf(names.map((name) => `"${name}"`)) : amountOf(count, 'card');
const because = (reasons: readonly string[]): string =>
  optional(': ', reasons.length > 2 ? listOf(reasons) : reasons.join(', and '));

function best({ tieBreaks = [], ...measure }: Measure): string {
  if (tieBreaks.length > 0) return `${best(measure)} (ties go to ${tieBreaks.map(best).join(', then to ')})`;
  if (measure.of === 'stat') return extremeOf(measure.order, lowered(measure.label));
  return measure.of === 'square' ? `the ${measure.order} square` : 'the best result';
}

/** How texts are put together. */
export const marks = MARKS;

/** Labels that a file has without its author writing them, by their English. */
export const labels = {
  Score: 'Score',
  Owner: 'Owner',
  Questions: 'Questions',
  Quiz: 'Quiz',
  'Right answers': 'Right answers',
};

export const names = {
  player: ({ seat }: { readonly seat: number }): string => `Player ${seat}`,
  square: ({ square }: { readonly square: SquareName }): string => place(square),
  /** A square with a name of its own. */
  labelled: ({ label, square }: Thing & Square): string => `${label} (${square})`,
  numbered: ({ square }: Square): string => `square ${square}`,
  team: ({ team }: { readonly team: number }): string => `Team ${team}`,
  group: ({ seat }: { readonly seat: number }): string => `Group ${seat}`,
};

/** What a player did. `sentence` runs up to three of the others together. */
export const deeds = {
  sentence: ({ player, deeds }: Who & { readonly deeds: readonly string[] }): string =>
    stopped(`${player} ${listOf(deeds)}`),
  passed: 'passed',
  rolled: ({ roll }: { readonly roll: string }): string => `rolled ${roll}`,
  rolledInTurn: ({ rolls }: { readonly rolls: readonly string[] }): string => `rolled ${rolls.join(', then ')}`,
  kept: ({ amounts }: { readonly amounts: readonly number[] }): string => `kept ${listOf(amounts.map(String))}`,
  rolledAndKept: ({ amounts }: { readonly amounts: readonly number[] }): string =>
    `rolled and kept ${listOf(amounts.map(String))}`,
  couldNotMove: 'could not move',
  declined: 'chose not to move',
  couldNotStart: 'could not start yet',
  stayed: ({ to }: To): string => `stayed on ${place(to)}`,
  moved: ({ from, to, pieces, branches }: Move): string =>
    `moved ${moving(pieces)}${source(from)} to ${place(to)}${via(branches)}`,
  wentBack: ({ from, to, pieces }: Move): string =>
    `${pieces === undefined ? 'went' : `moved ${some(pieces)}`} back ${from === undefined ? '' : `${source(from)} `}to ${place(to)}`,
  entered: ({ to, branches }: Move): string => `brought a piece in on ${place(to)}${via(branches)}`,
  cameHome: ({ from, pieces, branches }: Move): string =>
    `${pieces === undefined ? 'came' : `brought ${some(pieces)}`} home${from === undefined ? '' : ` ${source(from)}`}${via(branches)}`,
  bouncedHome: ({ from, to, pieces }: Move): string =>
    `moved ${moving(pieces)}${source(from)} to the end, bouncing back to ${place(to)}`,
  wentPast: ({ label, square }: Thing & Square): string => `passed ${label} (${square})`,
  reached: ({ label, square }: Thing & Square): string => `reached ${label} (${square})`,
  captured: ({ player, count }: Who & Count): string =>
    count > 1 ? `captured ${count} of ${player}'s pieces` : `captured ${player}'s piece`,
  pickedSquare: ({ square }: Square): string => `picked ${square}`,
  bounced: ({ to }: To): string => `bounced back to ${place(to)}`,
  cameRound: ({ to }: To): string => `came round to ${place(to)}`,
  lapped: 'completed a lap',
  took: ({ label }: Thing): string => `picked up ${definite(label)}`,
  left: ({ label }: Thing): string => `left ${definite(label)}`,
  gained: ({ count, label }: Thing & Count): string => `got ${tallyOf(count, label, 'a')}`,
  spent: ({ count, label }: Thing & Count): string => `gave up ${tallyOf(count, label, 'a')}`,
  drew: ({ text }: { readonly text: string }): string => `drew "${text}"`,
  /** `names` are those of the cards, unless they are secret. */
  dealt: (cards: Cards): string => `got ${cardsOf(cards)}`,
  gave: ({ player, ...cards }: Who & Cards): string => `gave ${player} ${cardsOf(cards)}`,
  discarded: (cards: Cards): string => `discarded ${cardsOf(cards)}`,
  bid: ({ count }: Count): string => `bid ${count}`,
  offered: ({ count }: Count): string => `offered ${count}`,
  choseNumber: ({ count }: Count): string => `chose ${count}`,
  played: ({ text }: { readonly text: string }): string => `played "${text}"`,
  playedNone: 'played no card',
  couldNotPlay: 'had no card to play',
  sameQuestion: 'had the same question',
  chose: ({ label }: Thing): string => `chose "${label}"`,
  picked: ({ player }: Who): string => `picked ${player}`,
  bumped: ({ player, to }: Who & To): string => `bumped ${player} back to ${place(to)}`,
};

/** Sentences of a turn that stand alone. */
export const story = {
  /** An author's text, which may lack its full stop. */
  said: ({ text }: { readonly text: string }): string => stopped(text),
  met: ({ label }: Thing): string => `${label}!`,
  tooFar: 'Too far!',
  nothing: 'Nothing happens.',
  blockade: 'A blockade!',
  /** `reasons` come from `refusals`. There are none where only a rule of the leaflet follows. */
  noMove: ({ reasons }: Reasons): string => `No move${because(reasons)}.`,
  /** `amounts` were kept. */
  unused: ({ player, amounts, reasons }: Who & Reasons & { readonly amounts: readonly number[] }): string =>
    `${player} cannot use the ${listOf(amounts.map(String), 'or')}${because(reasons)}.`,
  /** An author's sentence, as a reason. */
  rule: ({ text }: { readonly text: string }): string => `The rule: "${text}"`,
  dealtEach: ({ players, count }: Players & Count): string => `${listOf(players)} got ${amountOf(count, 'card')} each.`,
  onlyIf: ({ when }: When): string => `No move: that is allowed only if ${when}.`,
  unless: ({ when }: When): string => `Nothing happens: the rule applies only if ${when}.`,
  /** After a turn to miss, where nothing has said why. */
  since: ({ when }: When): string => `That is the rule if ${when}.`,
  noSquare: ({ when }: When): string => `Nothing happens: there is no square for which ${when}.`,
  noPlayer: ({ when }: When): string => `Nothing happens: there is no other player for whom ${when}.`,
  closed: ({ player, label, when }: Who & Thing & When): string =>
    `${player} cannot choose "${label}": that is allowed only if ${when}.`,
  tooDear: ({ player, label }: Who & Thing): string => `${player} cannot afford "${label}".`,
  pays: (paid: Who & Thing & Count & { readonly other: string | undefined }): string =>
    `${paid.player} pays ${paid.other === undefined ? '' : `${paid.other} `}${sum(paid)}.`,
  /** `other` is the owner before, if there was one. */
  buys: (
    deal: Who & Square & { readonly other: string | undefined; readonly cost: readonly (Thing & Count)[] },
  ): string =>
    `${deal.player} buys ${deal.square}${deal.other === undefined ? '' : ` from ${deal.other}`} for ${price(deal.cost)}.`,
  owns: ({ player, square, other }: Who & Square & { readonly other: string | undefined }): string =>
    other === undefined ? `${player} now owns ${square}.` : `${player} takes over ${square} from ${other}.`,
  disowned: ({ player, squares }: Who & { readonly squares: readonly string[] }): string =>
    `${player} no longer owns ${listOf(squares, 'or')}.`,
  changedOn: ({ square, label, by, now }: Square & Change): string =>
    `${capitalised(square)}: ${lowered(label)} ${signed(by)} (now ${now}).`,
  right: ({ answer }: { readonly answer: string }): string => stopped(`Right! The answer is ${answer}`),
  wrong: ({ answer }: { readonly answer: string }): string => stopped(`Wrong. The right answer is ${answer}`),
  /** In place of those two, where the answer is kept back. */
  untold: { right: 'Right!', wrong: 'Wrong.' },
  pieceSwapped: ({ player, to }: Who & To): string => `${player}'s piece is sent to ${place(to)} in exchange.`,
  helps: ({ player, other }: Who & { readonly other: string }): string => `${player} plays for ${other}.`,
  changePlaces: ({
    player,
    other,
    from,
    to,
  }: Who & To & { readonly other: string; readonly from: SquareName }): string =>
    `${player} on ${place(from)} and ${other} on ${place(to)} change places.`,
  /** `list`, in the next two, has one of these for each player. */
  piecesOf: ({ player, count }: Who & Count): string => `${amountOf(count, 'piece')} of ${player}'s`,
  swept: ({ player, list }: Who & { readonly list: readonly string[] }): string =>
    `${player} sent ${listOf(list)} back to the start.`,
  slid: ({ player, to, list }: Who & To & { readonly list: readonly string[] }): string =>
    `${player} swept on to ${place(to)}, and sent ${listOf(list)} back to the start.`,
  /** `list` has moves, and there may be `more`. They would use fewer of the kept numbers, or `smaller` ones. */
  wouldWaste: ({
    list,
    more,
    smaller,
  }: {
    readonly list: readonly string[];
    readonly more: boolean;
    readonly smaller: boolean;
  }): string =>
    `Not allowed, as ${smaller ? 'the larger number must be used' : 'more of the throw can be used'}: ${list.join(', ')}${more ? ' and others' : ''}.`,
  down: ({ to }: To): string => `Down to ${place(to)}.`,
  up: ({ to }: To): string => `Up to ${place(to)}.`,
  changed: ({ label, by, now }: Change): string => `${label} ${signed(by)} (now ${now}).`,
  changedFor: ({ player, label, by, now }: Who & Change): string =>
    `${player}'s ${lowered(label)} ${signed(by)} (now ${now}).`,
  emptied: ({ label }: Thing): string => `${label} back to 0.`,
  stuck: ({ player }: Who): string => `${player} is stuck until set free.`,
  mustMiss: ({ player, count }: Who & Count): string => `${player} must miss ${amountOf(count, 'turn')}.`,
  /** `count` more are to be missed. */
  missed: ({ player, count }: Who & Count): string =>
    count > 0 ? `${player} missed a turn (${count} more to miss).` : `${player} missed a turn.`,
  stillStuck: ({ player }: Who): string => `${player} is still stuck and missed a turn.`,
  released: ({ player }: Who): string => `${player} is free again.`,
  again: ({ player }: Who): string => `${player} goes again.`,
  reshuffled: 'The cards are shuffled.',
  swapped: ({ player, other, to }: Who & To & { readonly other: string }): string =>
    `${player} swaps with ${other} and goes to ${place(to)}.`,
  occupied: ({ player }: Who): string => `${player} is already there!`,
  finished: ({ player, place }: Who & { readonly place: number }): string => `${player} finished ${ordinal(place)}!`,
  finishedAlone: ({ player }: Who): string => `${player} finished!`,
  out: ({ player }: Who): string => `${player} is out!`,
};

/** Why a move had no way, to follow "No move:". `rolls` are those that let a piece enter, where nothing else does. */
export const refusals = {
  overshoot: ({ count }) => `${count} is too far to get home`,
  enter: ({ rolls }) =>
    rolls
      ? `it takes ${eitherOf(rolls.map((roll) => withArticle(`${roll}`)))} to bring a piece in`
      : 'no piece may come in yet',
  own: ({ player }) => `${player} already has a piece where the move would end`,
  occupied: () => 'a rival is on the square where the move would end',
  blockade: () => 'a blockade is in the way',
  barrier: () => 'the way is barred',
  fork: () => 'no road is open at the fork',
  noPiece: () => 'no piece can go that way',
} satisfies Record<string, (values: Who & Count & { readonly rolls: readonly number[] | undefined }) => string>;

type Players = { readonly players: readonly string[] };
type Best = { readonly measure: Measure };

export const results = {
  wins: ({ player }: Who): string => `${player} wins!`,
  winsWith: ({ player, measure }: Who & Best): string => `${player} wins with ${best(measure)}!`,
  survives: ({ player }: Who): string => `${player} is the last one left, and wins!`,
  sharedWin: ({ players }: Players): string => `${listOf(players)} finish in the same round, and share the win!`,
  tie: ({ players, measure }: Players & Best): string => `It is a draw: ${listOf(players)} tie for ${best(measure)}.`,
  bestNotFinished: ({ player, measure }: Who & Best): string =>
    `It is a draw: ${player} has ${best(measure)}, but did not finish.`,
  /** `team` is its name, if it has one; `measure` what it is best at, if that decided the game. */
  teamWins: (won: { readonly team: string | undefined } & Players & Partial<Best>): string => {
    const [players, how] = [listOf(won.players), won.measure ? ` with ${best(won.measure)}` : ''];
    if (won.team !== undefined) return `Victory for ${won.team} (${players})${how}!`;
    return won.players.length > 1 ? `${players} win together${how}!` : `${players} wins${how}!`;
  },
  /** The name of a deciding number that has none of its own. */
  figure: 'Result',
  allWin: 'You all win together!',
  allLose: 'The game is lost. You all lose together.',
  loses: ({ player }: Who): string => `${player} loses.`,
  nobody: 'It is a draw: nobody finished.',
  unfinished: 'The game has gone on too long, and stops here unfinished.',
};

export const questions = {
  option: 'What will you do?',
  opponent: 'Which player?',
  whichWay: 'Which way?',
  whichMove: 'Which move?',
  number: 'Which number?',
  play: 'Which card will you play?',
  discard: 'Which card will you discard?',
  give: ({ player }: Who): string => `Which card will you give ${player}?`,
  pass: 'Pass',
  bid: 'What do you bid?',
  offer: 'What do you offer?',
  /** Of a card in hand, whatever its own condition says. */
  notNow: 'It cannot be played now.',
  /** `other` is the one whose turn it is. */
  decides: ({ player, other }: Who & { readonly other: string }): string => `${player} decides, in ${other}'s turn`,
  whichPiece: 'Which piece?',
  whichSquare: 'Which square?',
  /** `score` is the label of what points are counted in, where the game has one. */
  pickUp: ({ label, points, score }: Thing & { readonly points: number; readonly score: string | undefined }): string =>
    `Pick up ${definite(label)}${points === 0 ? '' : ` (${pointsOf(points, score)})`}?`,
  take: 'Take it',
  leave: 'Leave it',
  right: 'Right',
  wrong: 'Wrong',
  noWay: 'Do not move',
  noSquare: 'None',
  square: ({ square, name }: { readonly square: number | string; readonly name: string | undefined }): string =>
    name === undefined ? `Square ${square}` : `${name} (square ${square})`,
  costs: ({ cost }: { readonly cost: readonly (Thing & Count)[] }): string => `costs ${price(cost)}`,
  /** Square 0 is off the board. `taken` has a name for each piece taken; `amount` is the kept throw that is spent. */
  way: (way: {
    readonly from: number;
    readonly to: number;
    readonly home?: boolean;
    readonly pieces?: number;
    readonly amount?: number;
    readonly branches: readonly string[];
    readonly taken: readonly string[];
  }): string => {
    const { from, to, home, pieces = 1, amount, branches, taken } = way;
    const takes = tallied(taken).map(([name, count]) =>
      count > 1 ? `${count} of ${name}'s pieces` : `${name}'s piece`,
    );
    return [
      `${amount === undefined ? '' : `Use ${amount}: `}${from || 'start'} → ${home ? 'home' : to || 'start'}`,
      ...branches,
      ...(pieces > 1 ? [`${pieces} pieces together`] : []),
      ...(takes.length > 0 ? [`takes ${listOf(takes)}`] : []),
    ].join(', ');
  },
};

/** The parts of a player's line in the standings. */
export const status = {
  at: ({ square }: { readonly square: SquareName }): string => (square === null ? 'at the start' : `square ${square}`),
  on: ({ squares }: { readonly squares: readonly string[] }): string => `on ${squares.join(', ')}`,
  waiting: ({ count }: Count): string => `${count} waiting`,
  home: ({ count }: Count): string => `${count} home`,
  value: ({ label, count }: Thing & Count): string => `${lowered(label)} ${count}`,
  bag: ({ things }: { readonly things: readonly string[] }): string => `bag: ${things.join(', ')}`,
  /** `label` is the deck's, where there are several to hold. */
  hand: ({ label, count, names }: Cards & { readonly label: string | undefined }): string =>
    `${label ?? 'hand'}: ${names.length > 0 ? names.join(', ') : counted(count, 'card')}`,
  emptyBag: 'bag: empty',
  out: 'out',
  finished: ({ place }: { readonly place: number }): string => `finished ${ordinal(place)}`,
  finishedAlone: 'finished',
  stuck: 'stuck',
  misses: ({ count }: Count): string => `misses ${counted(count, 'turn')}`,
};

/** What is written on the board and in its legend. */
export const board = {
  start: 'START',
  /** A route's first square, where the start is off the board. */
  entry: 'ENTER',
  finish: 'FINISH',
  home: 'HOME',
  onToStart: 'ON TO START',
  /** Beside the head of a snake that leads off the board. */
  toStart: 'start',
  title: ({ game }: { readonly game: string }): string => `The board of ${game}`,
  /** `name` is the author's, and often that of a colour. */
  route: ({ name }: { readonly name: string }): string => name,
  waitingTray: ({ name }: { readonly name: string }): string => `${name}: start`,
  homeTray: ({ name }: { readonly name: string }): string => `${name}: home`,
  /** The legend's entries for what the picture itself adds. */
  legend: {
    seeRules: 'See the rules.',
    route: ({ first, end }: { readonly first: string; readonly end: string }): string =>
      `Follow the arrows from ${first} to ${end}.`,
    fork: ({ square }: { readonly square: string }): string => `Fork at ${square}`,
    branch: ({ label, square, when }: Thing & Square & { readonly when?: string }): string =>
      `"${label}" leads to ${square}${when ? `, if ${when}` : ''}.`,
    bridge: { name: 'Dashed arrow', rule: 'It is one step: do not count the squares beneath it.' },
    stop: { name: 'Stop', rule: 'A move that reaches this square ends here.' },
    pass: { name: 'In passing', rule: 'This square also counts when you only pass it.' },
    value: { rule: 'The figure on a square is what it begins with.' },
  },
  moreInRules: ({ count }: Count): string => `The rules explain ${count} more.`,
};

/** Why a turn was stopped. These follow "error:", and so begin in lower case. */
export const endless = {
  landings: ({ squares }: { readonly squares: readonly number[] }): string =>
    `the piece is still moving after 1,000 landings, on ${squares.length > 1 ? 'squares' : 'square'} ${squares.join(', ')}. ` +
    'Change where one of these sends it, or write rules: { chain: false }.',
  branches: ({ square }: { readonly square: number }): string =>
    `one move has tried over 1,000 branches, and was stopped at the fork on square ${square}. Put the forks further apart, or make the move shorter.`,
  effects: ({ node }: { readonly node: string }): string =>
    `one turn has run over 1,000,000 effects, and was stopped at ${node}. Make the effects that lead there do less.`,
};
