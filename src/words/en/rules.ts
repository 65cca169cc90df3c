import type { Comparison } from '../grammar.js';
import { counted, listOf } from '../english.js';

type Count = { readonly count: number };
type Label = { readonly label: string };
type Square = { readonly square: string };
/** A number, or a formula of `terms`. */
type Amount = { readonly amount: string };
/** One of `when`'s clauses, or several of them joined. */
type When = { readonly when: string };
type Not = { readonly not: boolean };
type List = { readonly list: readonly string[] };
type Ranking = { readonly order: 'highest' | 'lowest' } & Amount;

const RELATIONS = {
  '==': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
};

/**
 * The plain rules, which every language but English has for its leaflet. These are the originals to translate from.
 * A message that ends in a colon is followed by sentences of `effects`.
 */
export const rules = {
  headings: {
    howToPlay: 'How to play',
    setUp: 'Setting up',
    turn: 'Your turn',
    roads: 'The way',
    moving: 'Moving',
    squares: 'Special squares',
    objects: 'Objects',
    jumps: 'Snakes and ladders',
    cards: 'Cards',
    more: 'More rules',
    end: 'The end',
  },
  /** What stands for a rule that is beyond these words. */
  untold: 'A special rule applies that is not written here. The computer follows it.',
  /** Short names without an article, for formulas such as: 5 × roll. */
  terms: {
    label: ({ label }: Label): string => `"${label}"`,
    roll: 'roll',
    die: ({ number }: { readonly number: number }): string => `die ${number}`,
    position: 'your square',
    round: 'round',
    players: 'number of players',
    place: 'your place in the race',
    home: 'pieces home',
  },
  /** Clauses to follow "if". */
  when: {
    all: ({ list }: List): string => listOf(list),
    any: ({ list }: List): string => listOf(list, 'or'),
    rolled: ({ list, not }: List & Not): string => `you ${not ? 'do not ' : ''}roll ${listOf(list, 'or')}`,
    doubles: ({ not }: Not): string => `the two dice are ${not ? 'not ' : ''}alike`,
    kind: ({ label, not }: Label & Not): string => `the square is ${not ? 'not ' : ''}of the kind "${label}"`,
    rivals: ({ not }: Not): string => `${not ? 'no' : 'a'} rival's piece is on the square`,
    friends: ({ not }: Not): string => `${not ? 'no other' : 'another'} piece of your side is on the square`,
    owned: ({ not }: Not): string => `${not ? 'nobody' : 'somebody'} owns the square`,
    yours: ({ not }: Not): string => `the square is ${not ? 'not ' : ''}yours`,
    atEnd: ({ not }: Not): string => `you are ${not ? 'not ' : ''}on the last square`,
    allHome: ({ not }: Not): string => `${not ? 'not ' : ''}all your pieces are home`,
    compare: (test: { readonly left: string; readonly operator: Comparison; readonly right: string }): string =>
      `${test.left} ${RELATIONS[test.operator]} ${test.right}`,
  },
  effects: {
    nothing: 'Nothing happens.',
    /** `count` is of dice. */
    roll: ({ count }: Count): string => `Roll the ${count === 1 ? 'die' : 'dice'}.`,
    moveRoll: 'Move forward that many squares.',
    moveAnyPiece: 'Move one of your pieces forward that many squares.',
    forward: ({ count }: Count): string => `Move forward ${counted(count, 'square')}.`,
    back: ({ count }: Count): string => `Move back ${counted(count, 'square')}.`,
    moveBy: ({ amount }: Amount): string => `Move this many squares: ${amount}.`,
    goTo: ({ square }: Square): string => `Go to square ${square}.`,
    goToStart: 'Go back to the start.',
    goToNext: ({ label }: Label): string => `Go to the next square of the kind "${label}".`,
    goToPrevious: ({ label }: Label): string => `Go back to the nearest square of the kind "${label}".`,
    advance: ({ square }: Square): string => `Move forward to square ${square}.`,
    follow: 'Go to its other end.',
    remove: 'It is gone for the rest of the game.',
    keep: ({ amount }: Amount): string => `Keep this number for later in the turn: ${amount}.`,
    moveKept: 'Use up one of the numbers that you have kept, and move a piece that far.',
    add: ({ label, amount }: Label & Amount): string => `Add ${amount} to "${label}".`,
    subtract: ({ label, amount }: Label & Amount): string => `Take ${amount} from "${label}".`,
    set: ({ label, amount }: Label & Amount): string => `"${label}" becomes ${amount}.`,
    payOwner: ({ label, amount }: Label & Amount): string => `Pay the square's owner ${amount} ("${label}").`,
    payMover: ({ label, amount }: Label & Amount): string => `Pay ${amount} ("${label}") to whoever has the turn.`,
    own: 'The square is now yours.',
    gain: ({ label, amount }: Label & Amount): string => `Take ${amount} × "${label}".`,
    spend: ({ label, amount }: Label & Amount): string => `Give up ${amount} × "${label}".`,
    skip: ({ count }: Count): string => `Miss ${counted(count, 'turn')}.`,
    stuck: 'Miss your turns until you are set free.',
    release: 'You miss no more turns.',
    again: 'Go again.',
    notAgain: 'You get no extra turn.',
    draw: ({ label }: Label): string => `Draw a card from the deck "${label}".`,
    choose: 'Choose one:',
    onlyIf: ({ when }: When): string => `only if ${when}`,
    if: ({ when }: When): string => `If ${when}:`,
    otherwise: 'If not:',
    others: 'Each of the others does this:',
    opponent: 'Pick a rival, who does this:',
    times: ({ count }: Count): string => `Do this ${counted(count, 'time')}:`,
    while: ({ when }: When): string => `If ${when}, do this, and repeat it for as long as that holds:`,
    useAllKept: 'Then use the numbers that you have kept, one by one and in any order, for as long as you can move.',
  },
  setUp: {
    players: ({ min, max }: { readonly min: number; readonly max: number }): string =>
      `For ${min === max ? counted(min, 'player') : `${min} to ${max} players`}.`,
    teams: ({ count }: Count): string => `You form ${count} teams, which sit alternately, and win or lose as a team.`,
    together: 'You all win or lose together.',
    /** `faces` reads "1–6" or "0, 1, 1, 2". */
    dice: ({ count, faces }: Count & { readonly faces: string }): string =>
      `${counted(count, 'die')} with the faces ${faces}`,
    weights: ({ list, count }: List & Count): string => `of ${count} throws, they come up ${listOf(list)} times`,
    modifier: ({ amount }: Amount): string => `${amount} on the total`,
    playedWith: ({ dice }: { readonly dice: string }): string => `You need ${dice}.`,
    rollOther: ({ dice }: { readonly dice: string }): string => `Roll ${dice}.`,
    board: ({ count }: Count): string => `The board has ${counted(count, 'square')}.`,
    random: 'The board is laid out at random for each game.',
    pieces: ({ count }: Count): string => `Each player has ${counted(count, 'piece')}.`,
    offBoard: 'The pieces start just off the board.',
    onFirst: 'The pieces start on the first square.',
    onSquares: 'The pieces start on these squares:',
    own: 'Each player begins with:',
    shared: 'Shared by all:',
    eachSquare: 'Unless it says otherwise, each square begins with:',
    bySeat: ({ list }: List): string => `${list.join(', ')}, in the order of play`,
    atLeast: ({ count }: Count): string => `never below ${count}`,
    atMost: ({ count }: Count): string => `never above ${count}`,
  },
  roads: {
    routes: 'Each player follows a route of their own, whose last square is home:',
    order: 'Players take the routes in that order.',
    fewer: ({ count, list }: Count & List): string => `With ${counted(count, 'player')}: ${listOf(list)}.`,
    links: 'These squares do not lead to the next number:',
    forks: 'At a fork, choose your road.',
  },
  moving: {
    overshoot: {
      stay: 'It takes the exact number to reach the end: with more, the piece does not move.',
      bounce: 'A piece that goes past the end turns back by the rest.',
      finish: 'It takes no exact number to reach the end.',
      wrap: 'After the last square comes the first again.',
    },
    chain: 'If one square sends you to another, that one counts too.',
    noChain: 'If one square sends you to another, that one does not count.',
    enter: ({ when }: When): string => `A piece may leave the start only if ${when}.`,
    entry: ({ amount }: Amount): string =>
      `A piece that leaves the start always goes just this many squares: ${amount}.`,
    again: ({ when }: When): string => `Go again if ${when}.`,
    occupied: {
      share: 'Rival pieces may share a square.',
      bump: "If you land on a rival's piece, you capture it: it goes back to the start.",
      swap: "If you land on a rival's piece, it goes to the square that you came from.",
      return: "If you land on a rival's piece, you go back to the square that you came from.",
      refuse: "No move may end on a rival's piece.",
    },
    safe: ({ when }: When): string => `That does not hold if ${when}.`,
    own: {
      share: 'Your own pieces may share a square.',
      refuse: 'No move may end on another piece of your side.',
      carry: 'Your pieces that share a square move on together.',
    },
    exempt: 'There is room for all on the start and at the end.',
    blockade: ({ count }: Count): string =>
      `${count} or more pieces of one player on a square are a blockade: no rival may pass it or land on it.`,
    barrier: ({ when }: When): string => `No move may pass over a square if ${when}.`,
    refuse: ({ when }: When): string => `No move may end on a square if ${when}.`,
    must: ({ when }: When): string => `A move comes before all others if, at its end, ${when}.`,
    optional: 'You may also choose not to move.',
    forced: 'You must move if you can; if you cannot, the move is lost.',
  },
  things: {
    passing: 'If you pass it or land on it:',
    landing: 'If you land on it:',
    pickup: { ask: 'You may pick it up.', always: 'You must pick it up.', never: 'It stays on the board.' },
    worth: ({ label, amount }: Label & Amount): string =>
      `For as long as you have it, it counts ${amount} for "${label}".`,
    taken: 'When you pick it up:',
    ladders: 'Ladders:',
    snakes: 'Snakes:',
    ladder: 'If you land at the foot of a ladder, climb to its top.',
    snake: "If you land on a snake's head, slide down to its tail.",
    deck: ({ label, count }: Label & Count): string => `The deck "${label}" has ${counted(count, 'card')}.`,
    reshuffle: {
      empty: 'It is shuffled again when all have been drawn.',
      always: 'Each card is shuffled back in after use.',
    },
    questions: 'If you draw a question, answer it: pick one of the answers or, if it offers none, say yours aloud.',
    right: 'If you are right:',
    wrong: 'If you are wrong:',
  },
  hooks: {
    ladder: 'If you land at the foot of a ladder:',
    snake: "If you land on a snake's head:",
    start: 'Before the first turn, each player does this:',
    round: 'Before each round but the first, each player does this:',
    land: 'After every move:',
    lap: 'Each time you complete a lap:',
    capture: 'For each piece that you capture:',
    finish: 'When you finish:',
    out: 'When you go out:',
  },
  end: {
    reach: 'You finish when you reach the last square.',
    bringHome: 'You finish when all your pieces are home.',
    goal: ({ when }: When): string => `You finish if, after a turn, ${when}.`,
    out: ({ when }: When): string => `You are out if, after a turn, ${when}.`,
    lastLeft: 'If all but one are out, that one wins.',
    ends: {
      first: 'The game ends as soon as somebody finishes.',
      all: 'When somebody has finished, the others play on.',
      round: 'When somebody has finished, the round is played out, so that all have had as many turns.',
    },
    rounds: ({ count }: Count): string => `The game lasts ${counted(count, 'round')} at most.`,
    firstWins: 'The first to finish wins.',
    sameRound: 'Whoever has finished by then wins; if several have, they share the win.',
    best: ({ order, amount }: Ranking): string => `The winner is whoever has the ${order} value of: ${amount}.`,
    tieBreak: ({ order, amount }: Ranking): string => `A tie goes to the ${order} value of: ${amount}.`,
    tie: 'If that leaves a tie, it is a draw.',
    mustFinish: 'If that player has not finished, it is a draw.',
    /** In place of the sentences above, where several teams play. */
    teams: {
      lastLeft: 'If all teams but one are out, that team wins.',
      ends: {
        first: 'The game ends as soon as a team finishes.',
        all: 'When a team has finished, the others play on.',
        round: 'When a team has finished, the round is played out, so that all have had as many turns.',
      },
      firstWins: 'The first team to finish wins.',
      sameRound: 'The team that has finished by then wins; if several have, they share the win.',
      best: ({ order, amount }: Ranking): string => `The winner is the team with the ${order} value of: ${amount}.`,
      tieBreak: ({ order, amount }: Ranking): string => `A tie goes to the team with the ${order} value of: ${amount}.`,
      mustFinish: 'If that team has not finished, it is a draw.',
      finished: 'A team has finished when all its players who are not out have finished.',
      allOut: 'A team is out when all its players are.',
      sum: 'A team adds up the values of its players who are not out.',
    },
    /** Where all are one team. `lasted` and `late` follow `rounds`. */
    together: {
      win: 'You all win when everybody who is not out has finished.',
      allOut: 'You all lose if everybody is out.',
      lasted: 'If you last that long, you all win.',
      late: 'If you have not won by then, you all lose.',
    },
  },
};
