import { Type, type Static, type TLiteral, type TUnion } from '@sinclair/typebox';
import { COLOR_NAMES } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import { EffectsSchema as Effects } from './effects-schema.js';
import { CLOSED, Condition, described, Dice, key, Positive, Quantity, RANGE, Text, Whole } from './parts.js';

// The one source of schemas/game.schema.json and of the file's types. At run time, import only its types.

function oneOf<const Words extends string[]>(...words: Words): TUnion<TLiteral<Words[number]>[]> {
  return Type.Union(words.map((word) => Type.Literal(word)));
}

const Range = Type.String({ pattern: `^${RANGE}$` });
const Side = Type.Integer({ minimum: 1, maximum: LIMITS.squares });
const Squares = Type.Union([Whole, Type.String({ pattern: `^${RANGE}( +by +[0-9]+)?$` })]);
const Jumps = Type.Record(Type.String(), described(Whole, 'The square where it ends.', 14));
const Rolls = Type.Union(
  [
    Whole,
    Type.Boolean(),
    Type.String(),
    Type.Array(described(Whole, 'A roll.', 6), { minItems: 1, maxItems: LIMITS.faces }),
  ],
  { title: 'Condition' },
);
const Count = Type.Union([Type.Integer({ minimum: 0, maximum: LIMITS.squares }), Type.String()], { title: 'Number' });
const Label = key(Text, 'What the players see it called. Default: its id, capitalised.', 'Lucky star');

const Board = Type.Object(
  {
    rows: key(Side, 'The number of rows. Give columns too.', 10),
    columns: key(Side, 'The number of squares in a row. With length, the default is 10.', 10),
    length: key(Side, 'The number of squares, in place of rows.', 30),
    path: key(
      oneOf('serpentine', 'rows', 'spiral'),
      'How the squares are drawn: serpentine (default) turns at each row, rows reads like a page, spiral winds inwards.',
      'spiral',
    ),
    labels: key(
      oneOf('numbers', 'coordinates'),
      'Squares are shown by numbers (default) or as (row,column).',
      'coordinates',
    ),
    start: key(
      Type.Union([Type.Literal(0), Type.Literal(1)]),
      'Where pieces begin: 0, off the board (default), or on square 1.',
      1,
    ),
  },
  CLOSED,
);

const Stat = Type.Union([
  Whole,
  Type.Object(
    {
      start: key(Whole, 'The value at the start. Default: 0.', 10),
      min: key(Whole, 'It never falls below this.', 0),
      max: key(Whole, 'It never rises above this.', 10),
      label: Label,
      hidden: key(Type.Boolean(), 'true keeps it off the screen.', true),
    },
    CLOSED,
  ),
]);
const Stats = Type.Record(
  Type.String(),
  described(Stat, 'The value at the start, or a map of start, min, max, label and hidden.', 0, { start: 10, min: 0 }),
);

const squareKeys = {
  at: key(
    Type.Union([Squares, Type.Array(described(Squares, 'A square, or a range of squares.', 7, '10..14'))]),
    'Where it lies: a square, a range, or a list of both.',
    [3, 9, 15],
    7,
    '10..14',
    '1..30 by 6',
  ),
  label: Label,
  text: key(
    Text,
    'What the table is told on landing. {player} is the name, and {expression} a value.',
    'You slip on the ice.',
  ),
  color: key(
    Type.String({ pattern: `^(${COLOR_NAMES.join('|')}|#[0-9a-fA-F]{6})$` }),
    'A colour by name, or "#rrggbb" in quotes.',
    ...COLOR_NAMES,
    '#ff8800',
  ),
  points: key(Whole, 'Added to the stat score, which then needs no declaring.', 10),
  do: key(Effects, 'What happens to the player.', { move: -2 }, { skip: 1 }, 'again'),
};
const SquareKind = Type.Object(squareKeys, CLOSED);
const ObjectKind = Type.Object(
  {
    ...squareKeys,
    pickup: key(
      oneOf('ask', 'always', 'never'),
      'ask (default) offers to take or leave it; always takes it; with never it stays, and acts on every landing.',
      'always',
    ),
    weight: key(Positive, 'How often a random layout picks it, against the other objects. Default: 1.', 3),
  },
  CLOSED,
);

const Card = Type.Object(
  {
    text: key(Text, 'What the card says.', 'Go back two squares.'),
    count: key(Positive, 'How many of it the deck holds. Default: 1.', 4),
    do: key(Effects, 'What happens to the player who draws it.', { move: -2 }),
  },
  CLOSED,
);
const Deck = Type.Object(
  {
    label: Label,
    reshuffle: key(
      oneOf('empty', 'always'),
      'When drawn cards come back: once the deck is empty (default), or always.',
      'always',
    ),
    cards: key(
      Type.Record(Type.String(), described(Card, 'A card, under its id.', { text: 'Hurry on.', do: { move: 2 } })),
      'The cards, each under its id.',
      { ahead: { count: 4, do: { move: 1 } } },
    ),
  },
  CLOSED,
);

const Hooks = Type.Object(
  {
    snake: key(Effects, 'What a snake does; from and to are its ends. Default: goto: to.', { goto: 'to', skip: 1 }),
    ladder: key(Effects, 'What a ladder does; from and to are its ends. Default: goto: to.', {
      goto: 'to',
      again: true,
    }),
    land: key(Effects, 'Runs at the end of every landing.', { add: { score: 1 } }),
    lap: key(Effects, 'Runs each time a piece goes from the last square to the first, on a board that wraps.', {
      add: { coins: 10 },
    }),
    finish: key(Effects, 'Runs when a player reaches the goal.', { add: { score: 5 } }),
  },
  CLOSED,
);

const Rules = Type.Object(
  {
    overshoot: key(
      oneOf('stay', 'bounce', 'finish', 'wrap'),
      'A move past the last square: stay (default) refuses it, bounce goes back by the excess, finish stops there, wrap goes round to square 1.',
      'bounce',
    ),
    chain: key(Type.Boolean(), 'Whether a piece that a landing moved lands again. Default: true.', false),
    enter: key(Rolls, 'The roll, rolls or condition that a piece needs to leave the start.', 6, [1, 6]),
    again: key(Rolls, 'The roll, rolls or condition that earns another turn.', 6, 'die1 == die2'),
    occupied: key(
      oneOf('share', 'bump', 'swap', 'return'),
      'Landing on other pieces: share (default); bump sends them to the start; swap sends them where the mover came from; return sends the mover back.',
      'bump',
    ),
  },
  CLOSED,
);

const Win = Type.Object(
  {
    goal: key(Condition, 'When a player has finished. Default: position == last.', 'score >= 100'),
    out: key(Condition, 'When a player is out of the game.', 'health == 0'),
    ends: key(
      oneOf('first', 'all'),
      'The game ends when the first player finishes (default), or goes on for all the places.',
      'all',
    ),
    rounds: key(Positive, 'The game ends after this round. Needs highest or lowest.', 10),
    highest: key(Quantity, 'The player with the most of this wins.', 'score'),
    lowest: key(Quantity, 'The player with the least of this wins.', 'strokes'),
    mustFinish: key(Type.Boolean(), 'true makes it a draw if the best player has not finished.', true),
  },
  CLOSED,
);

const Recipe = Type.Object(
  {
    size: key(Type.Union([Positive, Range]), 'The sides of a square board that players may pick.', '5..10'),
    snakes: key(Count, 'How many snakes: a count, or a range of two expressions.', 5, '2..columns - 2'),
    ladders: key(Count, 'How many ladders: a count, or a range of two expressions.', 5, '2..columns - 2'),
    lengths: key(
      oneOf('any', 'distinct', 'diagonal'),
      'any (default); distinct: no two span the same number of squares; diagonal: one row and one column each.',
      'distinct',
    ),
    objects: key(Count, 'How many objects, picked by their weight.', 8, 'columns..2 * columns'),
    atLeast: key(
      Type.Union([Count, Type.Record(Type.String(), described(Count, 'How many of this object at least.', 1))]),
      'How many of those objects are sure to be of each kind: one count for all kinds, or a count under each id.',
      1,
      { key: 1, coin: 'columns' },
    ),
    squares: key(
      Type.Record(Type.String(), described(Count, 'How many squares of this kind.', 6, '2..4')),
      'How many squares of each kind.',
      { chance: 6 },
    ),
  },
  CLOSED,
);

export const GameSchema = Type.Object(
  {
    name: key(Text, 'The name of the game.', 'Snakes and Ladders'),
    description: key(Text, 'A line or two, shown before the rules.', 'Be the first on the last square.'),
    format: key(Type.Literal(1), 'The version of the file format.', 1),
    extends: key(
      Type.String(),
      'A game to build on: a path relative to this file, or the name of a bundled game. null deletes one of its keys.',
      'classic',
      'base.yaml',
    ),
    players: key(
      Type.Union([Type.Integer({ minimum: 1, maximum: LIMITS.players }), Range]),
      'How many may play: a number or a range. Default: 1..8.',
      '2..6',
      2,
    ),
    tokens: key(
      Type.Array(described(Text, 'One character or emoji.', 'X'), { maxItems: LIMITS.players }),
      "The players' pieces, one character or emoji a seat. Default: their initials.",
      ['X', 'O'],
    ),
    constants: key(
      Type.Record(
        Type.String(),
        described(Type.Union([Whole, Type.Boolean()]), 'A whole number, true or false.', 5, true),
      ),
      'Named values for expressions, easy to vary with --set.',
      { bonus: 5 },
    ),
    board: key(Board, 'The squares: rows and columns, or a length.', { rows: 10, columns: 10 }, { length: 30 }),
    dice: key(
      Dice,
      'What the bare effect roll rolls: dice, a range, or a list of faces. Default: d6.',
      'd6',
      '2d6',
      'd4+1',
      '1..4',
      [0, 1, 1, 2],
    ),
    stats: key(Stats, 'Numbers that each player keeps, each under its id.', { coins: 3 }),
    shared: key(Stats, 'Numbers that the whole table shares, each under its id.', { pot: 0 }),
    snakes: key(Jumps, 'Each snake as head: tail, from a higher square to a lower one.', { 16: 6, 47: 26 }),
    ladders: key(Jumps, 'Each ladder as foot: top, from a lower square to a higher one.', { 4: 14, 9: 31 }),
    squares: key(
      Type.Record(
        Type.String(),
        described(SquareKind, 'A kind of special square, under its id.', { at: [3, 9], do: { skip: 1 } }),
      ),
      'Kinds of special square, each under its id.',
      { mud: { at: [3, 9], do: { skip: 1 } } },
    ),
    objects: key(
      Type.Record(Type.String(), described(ObjectKind, 'A kind of object, under its id.', { at: [5, 12], points: 10 })),
      'Things that lie on squares and go into bags, each under its id.',
      { coin: { at: [5, 12], points: 10 } },
    ),
    decks: key(
      Type.Record(Type.String(), described(Deck, 'A deck, under its id.', { cards: { ahead: { do: { move: 1 } } } })),
      'Decks of cards for the effect draw, each under its id.',
      { chance: { cards: { ahead: { do: { move: 1 } } } } },
    ),
    actions: key(
      Type.Record(Type.String(), described(Effects, 'The effects of this action.', { add: { coins: -2 } })),
      'Effects with a name, for the effect run.',
      { payRent: { add: { coins: -2 } } },
    ),
    turn: key(Effects, 'What a player does in a turn. Default: roll, then move by the roll.', [
      'roll',
      { move: 'roll' },
    ]),
    on: key(Hooks, 'Effects for snakes, ladders, every landing, a lap and the finish.', {
      finish: { add: { score: 5 } },
    }),
    rules: key(Rules, 'The common house rules, as switches.', { overshoot: 'bounce', again: 6 }),
    win: key(Win, 'How the game ends and who wins. Default: the first on the last square.', { highest: 'score' }),
    random: key(Recipe, 'The recipe for a random layout.', { snakes: 5, ladders: 5 }),
    layout: key(oneOf('fixed', 'random'), 'The layout that is used, or offered first. Default: fixed.', 'random'),
  },
  {
    ...CLOSED,
    title: 'Boardwright game',
    description: 'A race game for Boardwright, in format 1.',
    // A strict validator wants each required key named beside its `required`.
    if: { properties: { extends: true }, required: ['extends'] },
    else: { properties: { name: true }, required: ['name'] },
  },
);

/** A file that has passed the schema. */
export type GameFile = Static<typeof GameSchema>;
