// The words of the rules. With these alone any rule can be told, as a formula at worst; the idioms in
// src/telling/prose/rules/english/ say the common ones better.
//
// Here an effect is a clause in lower case, and a lead may end in a comma, since those idioms run them into sentences.
// In a language without idioms an effect is a whole sentence, and a lead ends in a colon.

import { once } from '../../base/once.js';
import { amountOf, capitalised, claim, comparativeOf, counted, eitherOf, extremeOf, grates } from '../english.js';
import { isCountable, isUncounted, listOf, lowered, numeral, ordinal, plural } from '../english.js';
import { stopped, tallyOf, timesOf, unitOf, who, whom, whose, withArticle } from '../english.js';
import { isRun, onlyIf, optional, type Claim, type Comparison } from '../grammar.js';

/** `yours` and `theirs` are a player's only piece; `this` is the one that moved, or each in turn, and then `moved` the first.
 * A rule that visits pieces speaks of the `visited`, and inside it the `visitor` is the mover's, that an outer visit has. */
export type Piece =
  'yours' | 'theirs' | 'this' | 'moved' | 'visited' | 'visitor' | 'captured' | 'yourLeading' | 'theirLeading';
/** The player may pick the piece to move; or may do so unless one has just landed. */
export type Moved = Piece | 'any' | 'anyOrLanded';
/** Reaching the last square; getting home with one piece, or with all; or meeting a condition that is told apart. */
export type Goal = 'last' | 'home' | 'allHome' | 'other';

/** All the values that these messages take. */
interface Values {
  count: number;
  min: number;
  max: number;
  seat: number;
  faces: readonly number[];
  /** The author's. That of an object or a kind of square has the case that it takes in a sentence. */
  label: string;
  text: string;
  name: string;
  /** One of `squares`. */
  square: string;
  other: string;
  /** A number, or one of `terms`. */
  amount: string;
  left: string;
  right: string;
  /** One of `distance`, `turns`, `dice`, `players` or `end.measure`. */
  distance: string;
  turns: string;
  dice: string;
  player: string;
  best: string;
  /** One of `when`, or several joined. */
  when: string;
  list: readonly string[];
  piece: Piece;
  moved: Moved;
  goal: Goal;
  side: 'friends' | 'rivals';
  order: 'highest' | 'lowest';
  /** Whose pieces are visited. */
  among: 'own' | 'partners' | 'rivals' | 'all';
  operator: Comparison;
  /** Whose stat it is. `mover` is "you" too, in a rule that speaks of another player. */
  holder: 'you' | 'they' | 'mover' | 'all';
  path: 'serpentine' | 'rows' | 'spiral' | 'ring';
}

/** What else a message takes is true or false: `they` that it speaks of another player, `several` of several pieces. */
type Of<Key extends string> = { readonly [Each in Key]: Each extends keyof Values ? Values[Each] : boolean };
type Maybe<Key extends keyof Values> = { readonly [Each in Key]?: Values[Each] | undefined };
/** Other languages give a plain clause. */
type Clause = Claim | string;

export const RELATIONS = {
  '==': '',
  '!=': 'not ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
};
export const AMOUNTS = { ...RELATIONS, '==': 'exactly ', '!=': 'anything but ', '<': 'fewer than ' };
export const PIECES: Readonly<Record<Piece, string>> = {
  yours: 'your piece',
  theirs: 'their piece',
  this: 'the piece',
  moved: 'the moved piece',
  visited: 'that piece',
  visitor: 'your own piece',
  captured: 'the captured piece',
  yourLeading: 'your leading piece',
  theirLeading: 'their leading piece',
};
/** A player with one piece is that piece: "you are on square 5". */
export const STANDERS = { ...PIECES, yours: 'you', theirs: 'they' };

const MOVED = {
  ...PIECES,
  any: 'one of your pieces',
  anyOrLanded: 'one of your pieces (after a landing, the one that landed)',
};
const FRACTIONS = new Map(Object.entries({ 2: 'half', 3: 'a third', 4: 'a quarter', 5: 'a fifth', 10: 'a tenth' }));
const PATHS = {
  ring: 'clockwise round the edge from the bottom left',
  serpentine: 'winding up from the bottom left',
  rows: 'running like the lines of a page',
  spiral: 'spiralling in from the bottom left',
};
const GOALS = {
  last: ['reach the last square', 'reaches the last square'],
  home: ['get home', 'gets home'],
  allHome: ['bring all your pieces home', 'has brought all their pieces home'],
  other: ['finish', 'finishes'],
} as const;
const VISITED = {
  own: 'your pieces',
  partners: "your team-mates' pieces",
  rivals: "your rivals' pieces",
  all: 'the pieces, yours too',
};
const IT = 'it';
const THIS_SQUARE = 'this square';
const AFTER_A_MOVE = 'After every move';

const isOnly = (moved: Moved): boolean => moved === 'yours' || moved === 'theirs';
const objectOf = (moved: Moved): string => (isOnly(moved) ? '' : `${MOVED[moved]} `);
const owning = (holder: Values['holder']): string => (holder === 'all' ? 'the' : whose(holder === 'they'));
const kindOf = (label: string | undefined): string => `${label ?? 'matching'} square`;
const valueOf = (label: string, secret: boolean): string => `${secret ? 'secret ' : ''}${lowered(label)}`;
const someDice = (count: number, noun: string): string =>
  count === 1 ? withArticle(noun) : `${count === 2 ? 'two' : count} ${plural(noun)}`;
const span = (min: number, max: number): string => (min === max ? '' : `${min} ${max === min + 1 ? 'or' : 'to'} `);
const fromDeck = (label: string | undefined): string => optional(' from the ', label && capitalised(label), ' deck');
const ofDeck = (label: string | undefined): string => optional(' of the ', label && capitalised(label), ' deck');
/** Of one who decides. The mover is simply told to. */
const subjectOf = (they: boolean, may: boolean): string => (may ? `${who(they)} may ` : they ? 'they ' : '');
const startOf = (square: string | undefined): string =>
  square === undefined ? 'off the board, at the start' : `on ${square}`;
const endOf = (home: boolean): string => (home ? 'get home' : 'reach the last square');
const need = (several: boolean): string => (several ? 'A piece needs' : 'You need');
const sideOf = (team: boolean): string => (team ? 'team' : 'player');
const finishes = (goal: Goal, team: boolean): string => (team ? 'a team has finished' : `somebody ${GOALS[goal][1]}`);
const friends = ({ they, team, others }: Of<'they' | 'team' | 'others'>): string =>
  `${whose(they)} ${team ? "team's " : ''}${others ? 'other ' : ''}pieces`;
const worth = (count: number, label: string | undefined): string =>
  count === 0 ? `no ${unitOf(label)}` : tallyOf(count, unitOf(label));

/** Made when first asked for, as most commands tell no rules. */
export const rules = once(() => ({
  headings: {
    howToPlay: 'How to play',
    setUp: 'Setting up',
    aim: 'The aim',
    turn: 'Your turn',
    routes: 'The way home',
    links: 'The roads',
    moving: 'Moving',
    meeting: 'Meeting a rival',
    squares: 'Special squares',
    details: 'The squares',
    objects: 'Objects',
    cards: 'Cards',
    afterMove: AFTER_A_MOVE,
    eachRound: 'Each round',
    named: 'Named rules',
    smallPrint: 'Small print',
    end: 'The end',
  },
  smallPrint: {
    leading: 'Your leading piece is the one that has the least far to go, of those that are not home.',
    kept: 'A kept number that is not used by the end of the turn is lost.',
    again:
      'An extra turn comes when this one is over. If one rule gives it and another takes it away, the later of the two counts.',
    pushed:
      "A piece that is moved during another player's turn, or by a rule for each player, does not land: nothing happens on its new square.",
    gifts: 'Where players give cards one after the other, nobody takes theirs until all have given.',
    straight: 'Going straight to a square passes no other, and never counts as going round the board.',
    debt: 'Whoever cannot pay in full pays as much as they can.',
    nobody:
      'You never pay yourself. What is owed to nobody, or to a player who has left the game, is paid to the bank.',
  },
  squares: {
    start: 'the start',
    last: 'the last square',
    home: 'the home square',
    firstOfRoute: 'the first square of your route',
    ofRoute: ({ count }: Of<'count'>): string => `the ${ordinal(count)} square of your route`,
    this: THIS_SQUARE,
    /** Each in turn: for an effect, for a player to pick from, and for a count. */
    each: 'that square',
    offered: 'that square',
    counted: IT,
    picked: 'the square that you picked',
    /** Where a rule on moving is tested. */
    met: 'the square',
    moveEnd: 'the square it ends on',
    passed: 'the square it passes',
    moveStart: 'the square where the move began',
    turnStart: 'the square where your turn began',
    cameFrom: 'the square that the piece came from',
    leaderCameFrom: 'the square where your leading piece began the turn',
    most: "the leader's square",
    least: "the hindmost player's square",
    /** Where its values are meant it is never "your square", which would be one that you own. */
    ofPiece: ({ piece, forValues }: Of<'piece' | 'forValues'>): string => {
      if (forValues) return `the square ${STANDERS[piece]} ${isOnly(piece) ? 'are' : 'is'} on`;
      return isOnly(piece) ? `${whose(piece === 'theirs')} square` : `${PIECES[piece]}'s square`;
    },
    /** Without a label, it is of the kind that a card names. */
    next: ({ label, count }: Of<'count'> & Maybe<'label'>): string =>
      count <= 1 ? `the next ${kindOf(label)}` : `the ${ordinal(count)} ${kindOf(label)} ahead`,
    nextBy: ({ label, amount }: Of<'amount'> & Maybe<'label'>): string =>
      `the ${kindOf(label)} reached by counting ${amount} of them ahead`,
    previous: ({ label }: Maybe<'label'>): string => `the nearest ${kindOf(label)} behind`,
    withNumber: ({ amount }: Of<'amount'>): string => `the square whose number is ${amount}`,
  },
  /** Who is paid, or is given a square. */
  players: {
    self: ({ they }: Of<'they'>): string => whom(they),
    owner: ({ square }: Of<'square'>): string =>
      square === IT ? 'its owner' : square === THIS_SQUARE ? 'the owner' : `the owner of ${square}`,
    inSeat: ({ seat }: Of<'seat'>): string => `the ${ordinal(seat)} player`,
    /** Each of the seats from `min` to `max`, which may be `all`. */
    seats: ({ min, max, all }: Of<'min' | 'max' | 'all'>): string =>
      all
        ? 'each player'
        : min === max
          ? `the ${ordinal(min)} player`
          : `each player from the ${ordinal(min)} to the ${ordinal(max)}`,
    withNumber: ({ amount }: Of<'amount'>): string => `the player whose seat number is ${amount}`,
    nobody: 'nobody',
  },
  /** Numbers, as nouns. */
  terms: {
    /** In an author's text. */
    player: ({ they }: Of<'they'>): string => `[${whose(they)} name]`,
    quoted: ({ text }: Of<'text'>): string => `"${text}"`,
    /** A note on an author's words, in a rule that speaks of two players. */
    meantOf: ({ they }: Of<'they'>): string => `for ${whom(they)}`,
    stat: ({ label, holder }: Of<'label' | 'holder'>): string => `${owning(holder)} ${lowered(label)}`,
    /** A hidden stat, which the players must keep count of. */
    tally: ({ label, holder }: Of<'label' | 'holder'>): string => `${owning(holder)} count of "${lowered(label)}"`,
    bag: ({ label, they }: Of<'label' | 'they'>): string => {
      if (!isCountable(label)) return `${whose(they)} ${label} count`;
      return `the ${isUncounted(label) ? 'amount' : 'number'} of ${label} in ${whose(they)} bag`;
    },
    /** Those of the card `name`, or else of the deck, whose `label` is given if there are several. */
    hand: ({ they, label, name }: Of<'they'> & Maybe<'label' | 'name'>): string =>
      `the number of ${optional('', name ?? label, ' ')}cards in ${whose(they)} hand`,
    squareValue: ({ label, secret, square }: Of<'label' | 'secret' | 'square'>): string => {
      const noun = valueOf(label, secret);
      return square === IT ? `its ${noun}` : `the ${noun} ${isCountable(noun) ? 'on' : 'of'} ${square}`;
    },
    ownerSeat: ({ square }: Of<'square'>): string =>
      `the seat number of ${square === IT ? 'its owner' : `the owner of ${square}`}`,
    numberOf: ({ square }: Of<'square'>): string => (square === IT ? 'its number' : `the number of ${square}`),
    stepsTo: ({ square }: Of<'square'>): string => `the number of steps from the start to ${square}`,
    stepsFrom: ({ square, home }: Of<'square' | 'home'>): string =>
      `the number of steps from ${square} to ${home ? 'home' : 'the last square'}`,
    /** `others`: the piece itself is not counted. */
    piecesOn: (on: Of<'side' | 'square' | 'they' | 'team' | 'others'>): string =>
      `the number of ${on.side === 'friends' ? friends(on) : `${on.they ? 'their ' : ''}rivals' pieces`} on ${on.square}`,
    die: ({ count }: Of<'count'>): string => `the ${ordinal(count)} die`,
    eachDie: 'the number on each die',
    argument: ({ name }: Of<'name'>): string => `the "${lowered(name)}"`,
    rolled: 'the number rolled',
    /** The kept number that a move uses up. */
    used: 'the number used',
    /** What `roll` is in a game without dice. */
    number: 'the number picked',
    card: 'the value of the card',
    cardOrUsed: 'the value of the card (or the kept number used)',
    /** Where `roll` may hold the one or the other. */
    either: 'the number last rolled or used',
    heading: 'your direction (1 forwards, -1 backwards)',
    round: 'the number of the round',
    players: 'the number of players',
    rows: 'the number of rows',
    columns: 'the number of columns',
    pieces: ({ they }: Of<'they'>): string => `the number of ${whose(they)} pieces`,
    home: ({ they }: Of<'they'>): string => `the number of ${whose(they)} pieces that are home`,
    team: ({ they }: Of<'they'>): string => `the number of ${whose(they)} team`,
    seat: ({ they }: Of<'they'>): string => `${whose(they)} place in the order of play`,
    place: ({ they }: Of<'they'>): string => `${whose(they)} finishing place`,
    negate: ({ amount }: Of<'amount'>): string => `minus ${amount}`,
    abs: ({ amount }: Of<'amount'>): string => `${amount} without its sign`,
    difference: ({ left, right }: Of<'left' | 'right'>): string => `the difference between ${left} and ${right}`,
    '+': ({ left, right }: Of<'left' | 'right'>): string => `${left} plus ${right}`,
    '-': ({ left, right }: Of<'left' | 'right'>): string => `${left} minus ${right}`,
    '*': ({ left, right }: Of<'left' | 'right'>): string =>
      left === '2' ? `twice ${right}` : `${left} times ${right}`,
    '/': ({ left, right, down }: Of<'left' | 'right' | 'down'>): string =>
      `${FRACTIONS.has(right) ? `${FRACTIONS.get(right)} of ${left}` : `${left} divided by ${right}`} (rounded ${down ? 'down' : 'toward zero'})`,
    '%': ({ left, right }: Of<'left' | 'right'>): string => `the remainder when ${left} is divided by ${right}`,
    extreme: ({ order, list }: Of<'order' | 'list'>): string =>
      `the ${order === 'lowest' ? 'small' : 'larg'}${list.length === 2 ? 'er' : 'est'} of ${listOf(list)}`,
    ofAnyPlayer: ({ order, amount }: Of<'order' | 'amount'>): string =>
      `the ${order} value that any player has for ${amount}`,
    countPlayers: ({ when }: Maybe<'when'>): string =>
      `the number of players ${when ? `for whom ${when}` : 'who are still playing'}`,
    /** They are counted, unless there is an amount to add up. */
    overPieces: ({ they, when, amount }: Of<'they'> & Maybe<'when' | 'amount'>): string => {
      const pieces = `${whose(they)} pieces${optional(' for which ', when)}`;
      return amount ? `the sum, over ${pieces}, of ${amount}` : `the number of ${pieces}`;
    },
    overSquares: ({ when, amount }: Maybe<'when' | 'amount'>): string =>
      amount
        ? `the sum, for each square${optional(' for which ', when)}, of ${amount}`
        : `the number of squares${optional(' for which ', when)}`,
    choice: ({ left, when, right }: Of<'left' | 'when' | 'right'>): string => `${left} if ${when}, or else ${right}`,
    whether: ({ when }: Of<'when'>): string => `whether ${when}`,
  },
  /** How far a piece moves. `thatMany` follows the sentence that tells of the roll. */
  distance: {
    count: ({ count }: Of<'count'>): string => counted(count, 'square'),
    rows: ({ count }: Of<'count'>): string => counted(count, 'row'),
    amount: ({ amount }: Of<'amount'>): string => `as many squares as ${amount}`,
    rolled: 'as many squares as you rolled',
    thatMany: 'that many squares',
  },
  turns: {
    count: ({ count }: Of<'count'>): string => amountOf(count, 'turn'),
    amount: ({ amount }: Of<'amount'>): string => `as many turns as ${amount}`,
    rolled: 'as many turns as you rolled',
  },
  dice: {
    plain: ({ count, faces }: Of<'count' | 'faces'>): string => {
      if (faces.join() === '1,2,3,4,5,6') return someDice(count, 'ordinary die');
      return `${someDice(count, 'die')} numbered ${isRun(faces) ? `${faces[0]} to ${faces.at(-1)}` : listOf(faces.map(String))}`;
    },
    /** `list` has a weight for each face, and `count` is their sum. */
    weighted: ({ faces, list, count }: Of<'faces' | 'list' | 'count'>): string =>
      `a die that gives ${eitherOf(faces.map(String))} (in ${listOf(list)} of every ${counted(count, 'throw')})`,
    sticks: ({ count }: Of<'count'>): string => `${someDice(count, 'two-sided die')} or sticks, each counting 0 or 1`,
  },
  /** Clauses to follow "if". */
  when: {
    all: ({ list }: Of<'list'>): string => listOf(list),
    any: ({ list }: Of<'list'>): string => eitherOf(list),
    /** `same`: the right side is no plain number. */
    compare: ({ left, operator, right, same }: Of<'left' | 'operator' | 'right' | 'same'>): Clause =>
      claim(left, 'be', `${RELATIONS[operator]}${same ? 'the same as ' : ''}${right}`),
    among: ({ left, list, not }: Of<'left' | 'list' | 'not'>): Clause => claim(left, 'be', eitherOf(list), not),
    /** The denial of an author's clause. */
    untrue: ({ when }: Of<'when'>): string => `it is not the case that ${when}`,
    /** `left` and `right` are clauses. */
    agree: ({ left, right, not }: Of<'left' | 'right' | 'not'>): string =>
      `${not ? 'just one of these two holds' : 'both or neither of these hold'} (${left}; ${right})`,
    /** It is `used` where kept numbers are moved by, and the `latest` where a player rolls again and again. */
    rolled: ({ list, not, used, latest }: Of<'list' | 'not' | 'used' | 'latest'>): Clause => {
      const rolls = eitherOf(list.map(withArticle));
      if (used || latest) return claim(used ? 'the number used' : 'your last roll', 'be', rolls, not);
      return { subject: 'you', predicate: `${not ? 'did not roll' : 'rolled'} ${rolls}` };
    },
    hasRolled: ({ not }: Of<'not'>): Clause => claim('you', 'have', not ? 'not rolled yet' : 'rolled'),
    double: ({ not }: Of<'not'>): Clause => ({
      subject: 'you',
      predicate: `${not ? 'did not roll' : 'rolled'} a double`,
    }),
    skipping: ({ they, not }: Of<'they' | 'not'>): Clause => claim(who(they), 'be', 'missing turns', not),
    canMove: ({ distance, back, several, not }: Of<'distance' | 'back' | 'several' | 'not'>): Clause => ({
      subject: 'you',
      predicate: `${not ? 'cannot' : 'can'} move ${several ? `${not ? 'any' : 'a'} piece ` : ''}${back ? 'back' : 'forward'} ${distance}`,
    }),
    canMoveKept: ({ not }: Of<'not'>): Clause => ({
      subject: 'you',
      predicate: `${not ? 'cannot' : 'can'} move by a number that you have kept`,
    }),
    /** `text` is a clause on what can be moved, and `when` what the piece must meet. */
    canMoveAll: ({ list, not }: Of<'list' | 'not'>): Clause => ({
      subject: 'you',
      predicate: `${not ? 'cannot' : 'can'} make a whole series of moves by ${listOf(list)}`,
    }),
    forPieces: ({ text, when }: Of<'text' | 'when'>): string => `${text} (counting a piece only if ${when})`,
    /** `list` has squares that are given by their number or by a piece, or the start, or the last. */
    standsOn: ({ piece, list, not }: Of<'piece' | 'list' | 'not'>): Clause =>
      claim(STANDERS[piece], 'be', `on ${eitherOf(list)}`, not),
    beginsOn: ({ list, not }: Of<'list' | 'not'>): Clause => claim('the move', 'begin', `on ${eitherOf(list)}`, not),
    /** `only`: there is no other of that kind. */
    kind: ({ square, label, only, not }: Of<'square' | 'label' | 'only' | 'not'>): Clause => ({
      ...claim(square, 'be', only ? `the ${kindOf(label)}` : withArticle(kindOf(label)), not),
      plural: `are ${not ? 'not ' : ''}${plural(kindOf(label))}`,
    }),
    /** It holds some such piece, unless an amount is given, which is one of `bound`. A `piece` is the one that stands there. */
    holds: (
      on: Of<'square' | 'side' | 'they' | 'team' | 'others' | 'several' | 'not'> & Maybe<'amount' | 'piece'>,
    ): Clause => {
      const { amount, piece, they, not } = on;
      const rival = they ? 'a piece of a rival of theirs' : "a rival's piece";
      const rivals = amount ? `${amount} of ${whose(they)} rivals' pieces` : rival;
      const pieces = on.side === 'rivals' ? rivals : `${amount ?? (not ? 'any' : 'one')} of ${friends(on)}`;
      return piece
        ? claim(STANDERS[piece], 'share', `a square with ${pieces}`, not)
        : claim(on.square, 'hold', pieces, not);
    },
    bound: ({ operator, count }: Of<'operator' | 'count'>): string => `${AMOUNTS[operator]}${count}`,
    owned: ({ square, not }: Of<'square' | 'not'>): Clause => claim(square, 'have', not ? 'no owner' : 'an owner'),
    belongs: ({ square, they, not }: Of<'square' | 'they' | 'not'>): Clause =>
      claim(square, 'belong', `to ${whom(they)}`, not),
    /** Without a label, it is their colours that are compared. */
    alike: ({
      square,
      other,
      label,
      secret,
      not,
    }: Of<'square' | 'other' | 'secret' | 'not'> & Maybe<'label'>): Clause =>
      claim(square, 'have', `the same ${label === undefined ? 'colour' : valueOf(label, secret)} as ${other}`, not),
    /** `name` is one of `details.colour`. */
    coloured: ({ square, name, not }: Of<'square' | 'name' | 'not'>): Clause => claim(square, 'be', name, not),
    somePiece: ({ they, all, not, when }: Of<'they' | 'all' | 'not' | 'when'>): string =>
      `for ${all ? 'each' : not ? 'none' : 'at least one'} of ${whose(they)} pieces, ${when}`,
    someSquare: ({ when, not }: Of<'when' | 'not'>): string => `there is ${not ? 'no' : 'a'} square for which ${when}`,
    /** `text` is a clause too. */
    everySquare: ({ when, text }: Of<'text'> & Maybe<'when'>): string =>
      `for every square${optional(' for which ', when)}, ${text}`,
    /** For a condition that the constants settle. */
    switchedOn: ({ not }: Of<'not'>): string => `this rule is switched ${not ? 'off' : 'on'}`,
  },
  notes: {
    /** A long formula goes by a letter, its `name`, and is explained below its rule. */
    number: ({ name }: Of<'name'>): string => `the number ${name}`,
    numberIs: ({ name, amount }: Of<'name' | 'amount'>): string => `The number ${name} is ${amount}.`,
    condition: ({ name, not }: Of<'name' | 'not'>): string => `condition ${name} ${not ? 'does not hold' : 'holds'}`,
    /** This and `parts` lead a list, each of whose entries is a `part`, or further `parts`. */
    holdsIf: ({ name, all }: Of<'name' | 'all'>): string =>
      `Condition ${name} holds if ${all ? 'all of these do' : 'at least one of these does'}:`,
    parts: ({ all }: Of<'all'>): string => `${all ? 'All' : 'At least one'} of these:`,
    part: ({ when }: Of<'when'>): string => stopped(capitalised(when)),
  },
  effects: {
    nothing: 'nothing happens.',
    doNothing: 'do nothing',
    pass: 'pass',
    stay: 'stay where you are',
    /** `dice` is given unless they are the game's own. `count` is added to the total. */
    roll: ({ dice, several, count }: Of<'several' | 'count'> & Maybe<'dice'>): string =>
      `roll ${dice ?? (several ? 'the dice' : 'the die')}${count === 0 ? '' : ` (${count > 0 ? 'adding' : 'taking off'} ${Math.abs(count)})`}`,
    move: ({ moved, distance, back }: Of<'moved' | 'distance' | 'back'>): string =>
      `move ${objectOf(moved)}${back ? 'back' : 'forward'} ${distance}`,
    moveOn: ({ moved, distance }: Of<'moved' | 'distance'>): string =>
      `move ${objectOf(moved)}${distance}, in the direction you were going`,
    goTo: ({ moved, square, back }: Of<'moved' | 'square' | 'back'>): string =>
      `${isOnly(moved) ? 'go' : `move ${MOVED[moved]}`} ${back ? 'back ' : ''}to ${square}`,
    advance: ({ moved, square }: Of<'moved' | 'square'>): string =>
      `advance ${objectOf(moved)}round the board to ${square}`,
    /** These three make no landing. */
    put: ({ piece, square }: Of<'piece' | 'square'>): string =>
      `put ${PIECES[piece]} on ${square} (ignoring what is there)`,
    putAlong: ({ piece, distance }: Of<'piece' | 'distance'>): string =>
      `put ${PIECES[piece]} ${distance} along its route from the start (ignoring what is there)`,
    shift: ({ piece, distance, back }: Of<'piece' | 'distance' | 'back'>): string =>
      `put ${PIECES[piece]} ${distance} further ${back ? 'back' : 'on'} (ignoring what is there)`,
    swap: 'swap the two pieces (and nothing happens on either square)',
    /** `text` is a move, and `when` what its piece must meet. */
    onlyPieces: ({ text, when }: Of<'text' | 'when'>): string =>
      text.replace(/\.?$/, (stop) => ` (but only if ${when} before it moves)${stop}`),
    keep: ({ list }: Of<'list'>): string => `keep ${listOf(list)}`,
    moveKept: ({ moved }: Of<'moved'>): string =>
      `use up any one of your kept numbers to move ${objectOf(moved)}that many squares`,
    useAllKept: ({ moved }: Of<'moved'>): string =>
      `use your kept numbers one by one, in any order, for as long as you can: with each, move ${objectOf(moved)}that many squares.`,
    /** `name` is one of `terms`. */
    set: ({ name, amount }: Of<'name' | 'amount'>): string => `set ${name} to ${amount}`,
    add: ({ name, amount }: Of<'name' | 'amount'>): string => `add ${amount} to ${name}`,
    subtract: ({ name, amount }: Of<'name' | 'amount'>): string => `take ${amount} off ${name}`,
    /** `text` is the last of several changes, each of which reads the values as they were. */
    atOnce: ({ text }: Of<'text'>): string => `${text} (all at the same moment)`,
    sum: ({ amount, label, they }: Of<'amount' | 'label' | 'they'>): string =>
      `${amount} from ${whose(they)} ${lowered(label)}`,
    /** `list` has sums. */
    pay: ({ list, player }: Of<'list' | 'they'> & Maybe<'player'>): string =>
      player === 'you' || player === 'the owner'
        ? `pay ${player} ${listOf(list)}`
        : `pay ${listOf(list)}${optional(' to ', player)}`,
    own: ({ square }: Of<'square' | 'they'>): string => `become the owner of ${square}`,
    disown: ({ square }: Of<'square'>): string => `leave ${square} without an owner`,
    give: ({ square, player }: Of<'square' | 'player'>): string => `make ${player} the owner of ${square}`,
    gain: ({ amount, label }: Of<'amount' | 'label' | 'they'>): string => `take ${amount} × ${label}`,
    spend: ({ amount, label }: Of<'amount' | 'label' | 'they'>): string => `give up ${amount} × ${label}`,
    skip: ({ turns }: Of<'turns' | 'they'>): string => `miss ${turns}`,
    stuck: { you: 'miss every turn until set free', they: 'miss every turn until set free' },
    release: { you: 'go free (with no more turns to miss)', they: 'go free (with no more turns to miss)' },
    again: 'go again',
    notAgain: 'get no extra turn',
    /** The only deck is not named. */
    /** From a deck of which one card serves a whole round. */
    drawForRound: ({ label }: Maybe<'label'>): string =>
      `use this round's card${optional(' from the ', label && capitalised(label), ' deck')}, drawing one only if nobody has yet`,
    draw: ({ label }: Maybe<'label'>): string => `draw a card${fromDeck(label)}`,
    /** `list` has one of `given` for each argument. */
    run: ({ name, list }: Of<'name' | 'list'>): string =>
      `follow the rule "${name}"${optional(' (where ', listOf(list), ')')}`,
    given: ({ name, amount }: Of<'name' | 'amount'>): string => `${name} is ${amount}`,
    say: ({ text }: Of<'text'>): string => `say "${text}"`,
  },
  /** What opens a rule, and is followed by its effects. */
  leads: {
    /** `text` is a `limit`. One of the two is given. */
    if: ({ text, when }: Maybe<'text' | 'when'>): string =>
      `${[text, when && `if ${when}`].filter(Boolean).join(', ')},`,
    otherwise: 'otherwise,',
    limit: ({ count, shared }: Of<'count' | 'shared'>): string =>
      `${count > 1 ? 'up to ' : ''}${timesOf(count)} in a game${shared ? ', among all the players' : ''}`,
    /** `text` is the author's question. */
    choose: ({ text, they }: Of<'they'> & Maybe<'text'>): string => {
      const choose = `${subjectOf(they, false)}choose one:`;
      return text === undefined ? choose : `"${text}" ${capitalised(choose)}`;
    },
    onlyOption: 'do this, if you can:',
    /** An option's name, without the colon. `text` is a `limit`. */
    option: ({ label, when, text }: Of<'label'> & Maybe<'when' | 'text'>): string =>
      label + optional(' (', [when && `if ${when}`, text].filter(Boolean).join('; '), ')'),
    times: ({ count }: Of<'count'>): string => timesOf(count),
    timesBy: ({ amount }: Of<'amount'>): string => `as many times as ${amount}`,
    /** `text` is one of the two above. */
    repeat: ({ text }: Of<'text'>): string => `do this ${text}:`,
    while: ({ when, text }: Of<'when'> & Maybe<'text'>): string =>
      `for as long as ${when}${optional(', but at most ', text)},`,
    others: ({ when }: Maybe<'when'>): string => `for each of the other players${optional(' for whom ', when)}:`,
    everyone: ({ when }: Maybe<'when'>): string =>
      `for each player in turn, beginning with you${optional(', if ', when)}:`,
    /** A whole sentence, which `withPiece` may follow, and then `withoutPiece`. */
    everyPiece: ({ among, when }: Of<'among'> & Maybe<'when'>): string =>
      `for each of ${VISITED[among]}${optional(', if ', when)}:`,
    somePiece: ({ among, may, when }: Of<'among' | 'may'> & Maybe<'when'>): string =>
      `${subjectOf(false, may)}pick one of ${VISITED[among]}${optional(', so long as ', when)}.`,
    withPiece: 'With that piece,',
    withoutPiece: 'If no piece is picked, or none can be,',
    opponent: ({ when, team }: Of<'team'> & Maybe<'when'>): string =>
      `pick one of the ${team ? "other teams'" : 'other'} players${optional(' for whom ', when)}:`,
    victim: 'turn to the player whom you captured:',
    everywhere: ({ when }: Maybe<'when'>): string => `for each square${optional(' for which ', when)},`,
    /** A whole sentence, which one of `picked` may follow. */
    somewhere: ({ when, may, they }: Of<'may' | 'they'> & Maybe<'when'>): string =>
      `${subjectOf(they, may)}pick a square${optional(', so long as ', when)}.`,
    picked: { theyMay: 'If they do,', may: 'If you do,', some: 'If there is one,', any: 'Then' },
    /** A whole sentence. The next two lead the entries of its list. `amount` is the step, if that is not 1. */
    number: ({
      they,
      may,
      left,
      right,
      amount,
      when,
    }: Of<'they' | 'may' | 'left' | 'right'> & Maybe<'amount' | 'when'>): string =>
      `${subjectOf(they, may)}pick a number from ${left} to ${right}${optional(', in steps of ', amount)}${optional(', so long as ', when)}.`,
    withNumber: 'With that number,',
    withoutNumber: 'If no number is picked, or none can be,',
    start: 'Before the first turn, do this, each of you in order:',
    round: 'Before each round but the first, do this, each of you in order:',
    /** `square` is the first, where roads may lead to it from anywhere. */
    lap: ({ several, square }: Of<'several'> & Maybe<'square'>): string =>
      `Each time ${several ? 'a piece of yours passes' : 'you pass'} ${square ? `onto ${square}` : 'from the last square to the first'},`,
    capture: ({ several, each }: Of<'several' | 'each'>): string => {
      if (several) return each ? 'For each piece that you capture,' : 'After a capture,';
      return each ? 'For each player whom you send away,' : 'If you send somebody away,';
    },
    finish: 'When you finish,',
    out: ({ owning }: Of<'owning'>): string => `When you go out${owning ? ', and while they are still yours' : ''},`,
    taken: 'When you pick it up,',
    right: 'If you are right,',
    wrong: 'If you are wrong,',
    /** Of all the questions, unless they are counted. */
    asked: ({ count }: Maybe<'count'>): string => `With ${count ?? 'each'} of them, before you answer,`,
  },
  /** For a legend, beside a picture of the thing. All but `pickUp` are leads. */
  hands: {
    /** `label` is that of the deck, if there are several. `text` is one of these two. */
    cards: ({ count }: Of<'count'>): string => amountOf(count, 'card'),
    someCards: ({ amount }: Of<'amount'>): string => `as many cards as ${amount}`,
    deal: ({ they, label, text }: Of<'they' | 'text'> & Maybe<'label'>): string =>
      `take ${text}${fromDeck(label)} into ${whose(they)} hand`,
    fill: ({ they, label, amount }: Of<'they' | 'amount'> & Maybe<'label'>): string =>
      `take cards${fromDeck(label)} until ${who(they)} hold ${amount}`,
    discard: ({ they, label, text }: Of<'they' | 'text'> & Maybe<'label'>): string =>
      `pick ${text}${ofDeck(label)} from ${whose(they)} hand to discard`,
    discardAll: ({ they, label }: Of<'they'> & Maybe<'label'>): string =>
      `discard all ${whose(they)} cards${ofDeck(label)}`,
    give: ({ they, label, player }: Of<'they' | 'player'> & Maybe<'label'>): string =>
      `pick a card${ofDeck(label)} from ${whose(they)} hand to give to ${player}`,
    /** A whole sentence, which `playsNone` may follow. `list` has the cards, unless any will do. */
    play: ({ they, may, label, list }: Of<'they' | 'may' | 'list'> & Maybe<'label'>): string =>
      `${subjectOf(they, may)}play ${list.length > 0 ? eitherOf(list) : `a card${ofDeck(label)}`} from ${whose(they)} hand${may ? '' : `, if ${who(they)} can`}.`,
    playsNone: 'If no card is played,',
  },
  captions: {
    passing: 'If you pass it or land on it,',
    landing: 'If you land on it,',
    /** `count` points are gained, and `label` is that of the score. */
    pickUp: ({ may, count, label }: Of<'may' | 'count'> & Maybe<'label'>): string =>
      `You ${may ? 'may' : 'must'} pick it up${count === 0 ? '' : `, for ${worth(count, label)}`}.`,
    taken: 'When you do,',
  },
  setUp: {
    players: ({ min, max, dice }: Of<'min' | 'max'> & Maybe<'dice'>): string =>
      `For ${span(min, max)}${counted(max, 'player')}${optional(', with ', dice)}.`,
    together: 'You all play together, against the game.',
    teams: ({ count }: Of<'count'>): string =>
      `Sit in ${numeral(count)} teams, so that the first player is with the ${ordinal(count + 1)}, and so on round the table. Team-mates are never rivals.`,
    noBoard: 'There is no board.',
    board: ({ count, path }: Of<'count'> & Maybe<'path'>): string =>
      `The board has ${counted(count, 'square')}${optional(', ', path && PATHS[path])}.`,
    /** `min` and `max` are the sides of square boards. */
    pickBoard: ({ min, max, path }: Of<'min' | 'max'> & Maybe<'path'>): string =>
      `Pick a board from ${min} by ${min} to ${max} by ${max} squares${optional(', ', path && PATHS[path])}.`,
    coordinates: 'Each square is named by its row and its column.',
    /** Without a square, the start is off the board. */
    start: ({ count, square }: Of<'count'> & Maybe<'square'>): string =>
      count > 1
        ? `You have ${count} pieces each, which begin ${startOf(square)}.`
        : `Each piece begins ${startOf(square)}.`,
    pieces: ({ count }: Of<'count'>): string => `You have ${count} pieces each.`,
    /** Several pieces that begin on one square. */
    stack: ({ name, count }: Of<'name' | 'count'>): string => `${name} (${count} pieces)`,
    /** `list` has squares, or the steps of a route. `count` more wait on the start. */
    seatStarts: ({
      player,
      list,
      onRoute,
      count,
      square,
    }: Of<'player' | 'list' | 'onRoute' | 'count'> & Maybe<'square'>): string => {
      const placed = `on ${onRoute ? 'step' : 'square'}${list.length > 1 ? 's' : ''} ${listOf(list)}${onRoute ? ' of their route' : ''}`;
      const more = count > 0 ? `, with ${count} more ${startOf(square)}` : '';
      return `${capitalised(player)} starts ${list.length === 0 ? startOf(square) : placed + more}.`;
    },
    home: ({ name }: Maybe<'name'>): string => `The last square${optional(', ', name, ',')} is home.`,
    /** `left` is what the smallest board gets, and `right` what the largest does, if that differs. */
    random: ({ left, right }: Of<'left'> & Maybe<'right'>): string =>
      `The board is laid out at random for each game${right ? `. The smallest gets ${left}; the largest, ${right}` : `, with ${left}`}.`,
    contents: ({ list }: Of<'list'>): string => listOf(list) || 'nothing new',
    some: {
      /** `label` is the noun as it follows `max`. */
      jumps: ({ min, max, label }: Of<'min' | 'max' | 'label'>): string => `${span(min, max)}${max} ${label}`,
      squares: ({ min, max, label }: Of<'min' | 'max' | 'label'>): string =>
        span(min, max) + counted(max, kindOf(label)),
      named: ({ min, max, label }: Of<'min' | 'max' | 'label'>): string => span(min, max) + tallyOf(max, label),
      objects: ({ min, max, more }: Of<'min' | 'max' | 'more'>): string =>
        span(min, max) + counted(max, more ? 'more object' : 'object'),
    },
    /** What a player or a square has at first. */
    value: ({ label, count, ofPlayer }: Of<'label' | 'count' | 'ofPlayer'>): string => {
      const noun = lowered(label);
      if (!isCountable(noun)) return `${withArticle(noun)} of ${count}`;
      return count === 0
        ? `no ${noun}`
        : ofPlayer && grates(count, noun)
          ? `your ${noun} at ${count}`
          : tallyOf(count, noun);
    },
    /** `list` has one of `forSeats` for each start that is not the first seat's. */
    laterSeats: ({ list }: Of<'list'>): string => `but ${listOf(list)}`,
    forSeats: ({ amount, player }: Of<'amount' | 'player'>): string => `${amount} for ${player}`,
    bounds: ({ min, max }: Maybe<'min' | 'max'>): string =>
      `never ${eitherOf([...(min === undefined ? [] : [`below ${min}`]), ...(max === undefined ? [] : [`above ${max}`])])}`,
    own: ({ list }: Of<'list'>): string => `You begin with ${listOf(list)}.`,
    /** `amount` is a number with its notes. */
    shared: ({ label, amount }: Of<'label' | 'amount'>): string =>
      `There is one ${isCountable(lowered(label)) ? 'count of ' : ''}${lowered(label)} for the whole table, starting at ${amount}.`,
    tally: ({ label, amount, shared }: Of<'label' | 'amount' | 'shared'>): string =>
      `${shared ? 'Keep one' : 'Each of you keeps a'} count of "${lowered(label)}", starting at ${amount}.`,
    /** A term that the table shows, for each player or else for each square. */
    shown: ({ label, amount, ofPlayer }: Of<'label' | 'amount' | 'ofPlayer'>): string =>
      `"${label}"${ofPlayer ? '' : ', on a square,'} is ${amount}.`,
  },
  aim: {
    allWin: ({ when }: Of<'when'>): string => `You all win if, at the end of a turn, ${when}.`,
    everyone: ({ goal }: Of<'goal'>): string => `Every one of you must ${GOALS[goal][0]}.`,
    together: ({ best }: Of<'best'>): string => `Together, get ${best} that you can.`,
    survive: 'Keep going for as long as you can.',
    /** `list` has one or two of the next four. */
    ways: ({ list }: Of<'list'>): string => `${capitalised(list.join(', or '))}.`,
    finishBest: ({ goal, best }: Of<'goal' | 'best'>): string => `${GOALS[goal][0]} with ${best}`,
    best: ({ best }: Of<'best'>): string => `have ${best} when the game ends`,
    first: ({ goal, team }: Of<'goal' | 'team'>): string => `be the first ${team ? 'team ' : ''}to ${GOALS[goal][0]}`,
    last: ({ team }: Of<'team'>): string => `be the last ${sideOf(team)} left`,
    finishing: ({ when }: Of<'when'>): string => `You finish when, at the end of a turn, ${when}.`,
    result: ({ amount }: Of<'amount'>): string => `Your result is ${amount}.`,
    teams: 'A team wins or loses together.',
  },
  roads: {
    stretch: ({ left, right }: Of<'left' | 'right'>): string => `${left} to ${right}`,
    course: ({ list }: Of<'list'>): string =>
      list.length > 1 ? `${list.slice(0, -1).join(', ')}, then ${list.at(-1)}.` : `${list[0]}.`,
    /** `text` is a `course`. */
    route: ({ text }: Of<'text'>): string => `The route is ${text} Its last square is home.`,
    routes: 'Each player follows a route of their own, whose last square is home:',
    /** `list` has one of `seating` for each size of table at which that is not so. */
    order: ({ list }: Of<'list'>): string =>
      `Players take the routes in that order${optional(', but ', list.join('; '))}.`,
    seating: ({ list }: Of<'list'>): string => `${numeral(list.length)} players take ${listOf(list.map(lowered))}`,
    offRoute: 'A piece that is sent to a square that is not on its route stays where it is.',
    behind: ({ square }: Of<'square'>): string =>
      `Going backwards from the first square, a piece does not return to the start, but goes on to ${square}.`,
    links: 'Each square leads to the next number, except for these:',
    routeLinks: 'Each square of a route leads to the next, except for these:',
    link: ({ square, other }: Of<'square' | 'other'>): string => `After ${square} comes ${other}.`,
    fork: ({ square }: Of<'square'>): string => `On leaving ${square}, choose a road:`,
    branch: ({ label, when, square }: Of<'label' | 'square'> & Maybe<'when'>): string =>
      `${label}${optional(' (only if ', when, ')')}: on to ${square}.`,
    deadEnd: ({ square }: Of<'square'>): string => `No road leads on from ${square}.`,
    closed: 'A move that comes to a fork with no road open cannot be made.',
    backwards:
      'Going backwards where roads join, take the number before if it leads here, and else the lowest that does.',
  },
  moving: {
    negative: 'A number below zero moves you backwards.',
    /** `denied`: some rule forbids an extra turn. */
    again: ({ when, skips, denied }: Of<'skips' | 'denied'> & Maybe<'when'>): string =>
      `${when ? `If ${when}, go` : 'You always go'} again${optional(', unless ', eitherOf(onlyIf([skips, 'you have a turn to miss'], [denied, 'a rule has said that you get no extra turn'])))}.`,
    neverEnter: 'No move takes you off the start.',
    enter: ({ when, several }: Of<'when' | 'several'>): string =>
      `You may ${several ? 'bring a piece in from' : 'leave'} the start only if ${when}.`,
    entryOnto: ({ square }: Of<'square'>): string => `A piece that leaves the start goes no further than ${square}.`,
    entry: ({ distance }: Of<'distance'>): string =>
      `A piece that leaves the start always goes ${distance}, in place of its usual move.`,
    /** `linked`: a road leads on from the last square. */
    wrap: ({ linked }: Of<'linked'>): string =>
      `The track is a loop${linked ? '' : ': after the last square comes the first'}.`,
    finish: ({ several, home }: Of<'several' | 'home'>): string =>
      `${need(several)} no exact number to ${endOf(home)}.`,
    stay: ({ several, home }: Of<'several' | 'home'>): string =>
      `${need(several)} the exact number to ${endOf(home)}: with more, ${several ? 'it cannot move' : 'you stay where you are'}.`,
    bounce: ({ several, home }: Of<'several' | 'home'>): string =>
      `${need(several)} the exact number to ${endOf(home)}: with more, ${several ? 'it bounces' : 'you bounce'} back by the squares left over.`,
    chain: 'If one square sends you to another, that one counts too.',
    noChain: 'If one square sends you to another, nothing more happens there.',
    share: 'Your own pieces may share a square.',
    carry: ({ loop }: Of<'loop'>): string =>
      `Once pieces of yours share a square${loop ? '' : ' (other than the start)'}, they move together as one.`,
    /** `text` is one of `ends`, and `list` has one of `where` for each further exception. */
    notOn: ({ side, team, text, list }: Of<'side' | 'team' | 'list'> & Maybe<'text'>): string => {
      const piece = side === 'rivals' ? "a rival's piece" : `another of your ${team ? "team's" : 'own'} pieces`;
      return `No move may end on ${piece}${optional(', except ', [...(text ? [text] : []), ...list].join(', or '))}.`;
    },
    ends: ({ home, start }: Of<'home' | 'start'>): string =>
      `${home ? 'at home' : 'on the last square'}${start ? ' or at the start' : ''}`,
    where: ({ when }: Maybe<'when'>): string => (when ? `if ${when}` : 'anywhere'),
    blockade: ({ count }: Of<'count'>): string =>
      count === 1
        ? "No move may pass over a rival's piece, or end on one."
        : `${capitalised(numeral(count))} or more pieces of one player on a square are a blockade: no rival may pass it or land on it.`,
    /** What follows "a move". The condition is tested with the piece at its end, or on each square that it `passes`. */
    move: ({ when, passes }: Of<'passes'> & Maybe<'when'>): string => {
      if (passes) return `that passes over a square${optional(', if ', when)}`;
      return when ? `after which ${when}` : 'of any kind';
    },
    /** The same, where the clause is the author's. */
    inWhich: ({ when }: Of<'when'>): string => `in which ${when}`,
    anyMove: ({ list }: Of<'list'>): string => list.join(', or one '),
    /** Without a `move` as their text, these lead a list of `listed`. */
    forbidden: ({ text }: Maybe<'text'>): string => `You may not make a move${text ? ` ${text}.` : ':'}`,
    required: ({ text, may }: Of<'may'> & Maybe<'text'>): string =>
      text
        ? `If you ${may ? 'move, and ' : ''}can, you must make a move ${text}.`
        : 'You must make the first of these that you can:',
    listed: ({ text, ranked }: Of<'text' | 'ranked'>): string => `${ranked ? 'A move ' : ''}${text}.`,
    exempt: 'These limits do not apply when a square moves a piece, or when one is sent straight to a square.',
    help: 'Once you have reached the goal, you still take your turns until your team-mates have too, but play them for the next of them: you roll, decide and play your own cards, and it is their pieces that move.',
    most: 'You must use as many of your kept numbers as you can, and may make no move that would leave more of them unused. If you can use only some, use those that add up to the most.',
    optional: 'You may always choose not to move.',
    forced: ({ stuck }: Of<'stuck'>): string =>
      `You must move if you can${stuck ? '; if you cannot, the move is lost' : ''}.`,
    lost: 'A move that is not allowed is lost.',
  },
  meeting: {
    /** `text` is one of the next three. */
    rule: ({ text, several, team }: Of<'text' | 'several' | 'team'>): string =>
      several
        ? `If your piece ends its move on a rival's piece, ${text}.`
        : `If you end your move on ${team ? 'a player of another team' : 'another player'}, ${text}.`,
    bump: ({ several }: Of<'several'>): string =>
      `${several ? 'you capture it: it goes' : 'they go'} back to the start`,
    swap: ({ several, routes }: Of<'several' | 'routes'>): string =>
      (several
        ? 'you capture it: it goes to the square that yours came from'
        : 'they go to the square where your turn began') +
      (routes ? ` (or to the start, if that is not on ${several ? 'its' : 'their'} route)` : ''),
    return: ({ several }: Of<'several'>): string =>
      several ? 'yours goes back to the square that it came from' : 'you go back to the square where your turn began',
    all: 'If there are several, you capture them all.',
    /** `list` has some of `moving.where`. */
    safe: ({ list, captures }: Of<'list' | 'captures'>): string =>
      `${captures ? 'Nothing is captured' : 'This does not happen'} ${list.join(', or ')}.`,
    safeEnds: 'The start and the last square are safe.',
    /** At least one of the two is. */
    havens: ({ start, home }: Of<'start' | 'home'>): string =>
      `Pieces ${listOf([...(start ? ['at the start'] : []), ...(home ? ['at home'] : [])])} are safe.`,
  },
  things: {
    /** In place of a long list of them. */
    squares: ({ count }: Of<'count'>): string => counted(count, 'square'),
    stops: ({ list }: Of<'list'>): string => `A move forwards ends early if it comes to ${eitherOf(list)}.`,
    passing: 'When you pass or land on one of these, going forwards:',
    landing: 'When you land on:',
    seeAfterMove: `See "${AFTER_A_MOVE}".`,
    noLanding: 'If this moves you, nothing happens on your new square.',
    places: ({ label, list }: Of<'label' | 'list'>): string =>
      `The ${label} ${list.length > 1 ? 'squares are' : 'square is'} ${listOf(list)}.`,
    idle: ({ list }: Of<'list'>): string => `The ${listOf(list)} squares do nothing by themselves.`,
    noNext: ({ home }: Of<'home'>): string =>
      `If you are sent ahead to a kind of square and there is none left, go ${home ? 'home' : 'to the last square'}.`,
    noPrevious: 'If you are sent back to a kind of square and there is none, go to the start.',
    objects: {
      ask: 'Land on one of these, and you may pick it up. It then leaves the board for your bag.',
      always: 'Land on one of these, and you must pick it up. It then leaves the board for your bag.',
      never: 'These stay on the board, and count for everybody who lands on them.',
      given: 'These do not lie on the board. When a rule gives you one, it goes into your bag.',
    },
    /** `label` is that of the score. */
    worth: ({ count, label }: Of<'count'> & Maybe<'label'>): string => `worth ${worth(count, label)}.`,
    /** `list` has one of `roads.stretch` for each. */
  },
  details: {
    lead: 'The board marks these squares:',
    head: { square: 'Square', name: 'Name', colour: 'Colour', text: 'Text' },
    /** `name` is as a file writes it. */
    colour: ({ name }: Of<'name'>): string => name,
    owner: ({ seat }: Of<'seat'>): string => `${ordinal(seat)} player`,
    /** A row of the table, where there is no room for one: `list` has its cells, some as one of the next two. */
    row: ({ name, list }: Of<'name' | 'list'>): string => stopped(`${name}: ${list.join(', ')}`),
    ownedBy: ({ player }: Of<'player'>): string => `owned by the ${player}`,
    value: ({ label, amount }: Of<'label' | 'amount'>): string => `${lowered(label)} ${amount}`,
    noOwner: 'no owner',
    starts: ({ list, mostly }: Of<'list' | 'mostly'>): string =>
      `${mostly ? 'Where nothing else is given, a' : 'Every'} square begins with ${listOf(list)}.`,
  },
  cards: {
    deck: ({ label, count }: Of<'label' | 'count'>): string =>
      `The ${capitalised(label)} deck has ${counted(count, 'card')}.`,
    reshuffle: {
      empty: 'They are shuffled again when all have been drawn.',
      always: 'Each is shuffled back in once it is read.',
    },
    held: {
      secret: 'Keep those in your hand hidden from the others.',
      open: 'Keep those in your hand face up, for all to see.',
    },
    pile: ({ out }: Of<'out'>): string =>
      `Used and discarded cards${out ? ', and those of a player who is out,' : ''} go on a pile, which is shuffled to make a new deck when that runs out.`,
    mustMove: 'A card that only moves you can be played only if that move can be made, unless it says otherwise.',
    copies: ({ count }: Of<'count'>): string => `${count} cards`,
    /** `rolls`: the game has dice too. */
    value: ({ count, rolls }: Of<'count' | 'rolls'>): string =>
      rolls ? `counts as rolling ${count}` : `value ${count}`,
    playable: ({ when }: Of<'when'>): string => `played only if ${when}`,
    idle: 'it does nothing by itself.',
    suit: ({ list, count }: Of<'list' | 'count'>): string => `${eitherOf(list)} (${counted(count, 'card')} of each)`,
    /** All are, unless they are counted. */
    questions: ({ count }: Maybe<'count'>): string => {
      if (count === undefined) return 'Each card is a question.';
      return count > 1 ? `The other ${count} are questions.` : 'The other is a question.';
    },
    perRound: 'One card serves a whole round: it stays face up for all who come after.',
    together: 'Everybody answers before the right answer is shown. On paper, show your answers at the same time.',
    answering: {
      pick: 'When you draw one, pick one of the answers offered.',
      say: 'When you draw one, say your answer aloud; the right one is then shown, and the others judge.',
      either:
        'When you draw one, pick one of the answers offered or, if there are none, say your answer aloud; the right one is then shown, and the others judge.',
    },
  },
  end: {
    /** What the winner has. */
    measure: {
      stat: ({ order, label }: Of<'order' | 'label'>): string => extremeOf(order, lowered(label)),
      square: ({ order }: Of<'order'>): string => `the ${order} square`,
      home: ({ order }: Of<'order'>): string => `${extremeOf(order, 'pieces')} home`,
      result: ({ order }: Of<'order'>): string => `the ${order} result`,
      value: ({ order, amount }: Of<'order' | 'amount'>): string => `the ${order} value of ${amount}`,
    },
    out: ({ when, all }: Of<'when' | 'all'>): string =>
      `You ${all ? 'all lose' : 'are out of the game'} if, at the end of a turn, ${when}.`,
    unowned: 'Your squares then have no owner.',
    /** `out`: players can go out. */
    teamFinished: ({ out }: Of<'out'>): string =>
      `A team has finished when all its players have${out ? ', but for those who are out' : ''}.`,
    teamOut: 'A team is out when all its players are.',
    /** `list` has some of `endings`. */
    ends: ({ list, latest }: Of<'list' | 'latest'>): string =>
      `The game ends ${latest ? 'at the latest ' : ''}${list.length === 2 ? list.join(', or ') : eitherOf(list)}.`,
    endings: {
      first: ({ goal, team }: Of<'goal' | 'team'>): string => `as soon as ${finishes(goal, team)}`,
      round: ({ goal, team }: Of<'goal' | 'team'>): string =>
        `with the round in which ${finishes(goal, team)}, so that all have had as many turns`,
      all: ({ team, butOne }: Of<'team' | 'butOne'>): string =>
        `when ${butOne ? `all ${team ? 'teams ' : ''}but one have` : team ? 'every team has' : 'everybody has'} finished`,
      lastLeft: ({ team }: Of<'team'>): string => `when only one ${sideOf(team)} is left`,
      rounds: ({ count }: Of<'count'>): string => `after ${counted(count, 'round')}`,
      stuck: 'when everybody is waiting to be set free',
    },
    together: {
      lasted: 'If you last that long, you all win.',
      late: 'If you have not won by then, you all lose.',
      win: ({ out }: Of<'out'>): string => `You all win when everybody ${out ? 'who is not out ' : ''}has finished.`,
      allOut: 'You all lose if everybody is out.',
      result: ({ amount }: Of<'amount'>): string => `Your result is the sum, over all of you, of ${amount}.`,
    },
    /** Of the one whose finishing ends the game. `label` is given where a stat decides. */
    onlyWith: ({ team, best, order, label }: Of<'team' | 'best' | 'order'> & Maybe<'label'>): string => {
      const isAmount = label !== undefined && isCountable(lowered(label));
      const lead = isAmount
        ? `${comparativeOf(order === 'highest', lowered(label))} than anybody else`
        : `${best}, and no tie for it`;
      return `That ${sideOf(team)} wins only with ${lead}. Otherwise it is a draw.`;
    },
    best: ({ team, out, best, must, anyway }: Of<'team' | 'out' | 'best' | 'must' | 'anyway'>): string => {
      const finished = must ? `, but only if that ${sideOf(team)} has finished` : anyway ? ', finished or not' : '';
      return `The ${sideOf(team)}${out ? ' still in the game' : ''} with ${best} wins${finished}.`;
    },
    sum: ({ out }: Of<'out'>): string =>
      `A team adds up what its players have${out ? ', but for those who are out' : ''}.`,
    tieBreaks: ({ list }: Of<'list'>): string => `A tie goes to ${list.join(', then to ')}.`,
    /** `still`: there were tie-breaks. */
    tie: ({ still }: Of<'still'>): string => (still ? 'If there is still a tie, it is a draw.' : 'A tie is a draw.'),
    unfinished: ({ still, team }: Of<'still' | 'team'>): string =>
      `If ${still || team ? 'they have not finished' : 'not'}, or if there is ${still ? 'still ' : ''}a tie, it is a draw.`,
    survivor: ({ team }: Of<'team'>): string =>
      `If all the others are out, the ${team ? 'team that' : 'one who'} is left wins.`,
    thatOne: ({ team }: Of<'team'>): string => `That ${sideOf(team)} wins.`,
    first: ({ ranked }: Of<'team' | 'ranked'>): string =>
      `The first to finish wins${ranked ? ', and the rest take their places in order' : ''}.`,
    sameRound: ({ team }: Of<'team'>): string =>
      `${team ? 'The team that' : 'Whoever'} has finished by then wins; if several have, they share the win.`,
    nobody: ({ byThen }: Of<'byThen'>): string => `If nobody ${byThen ? 'has' : 'does'}, it is a draw.`,
  },
}));
