import { Type, type Static } from '@sinclair/typebox';
import { COLOR_NAMES } from '../../model/color.js';
import { LIMITS } from '../../model/limits.js';
import { THEME_NAMES } from '../../model/theme.js';
import { DeckSchema } from './deck-schema.js';
import { ActionSchema, EffectsSchema as Effects } from './effects-schema.js';
import {
  CLOSED,
  closed,
  Condition,
  described,
  Dice,
  Icon,
  Id,
  Image,
  key,
  Label,
  mapOf,
  oneOf,
  Positive,
  Quantity,
  RANGE,
  Text,
  Whole,
} from './parts.js';

// The one source of schemas/game.schema.json and of the file's types. At run time, import only its types.

const Range = Type.String({ pattern: `^${RANGE}$` });
const Side = Type.Integer({ minimum: 1, maximum: LIMITS.squares });
const Squares = Type.Union([Whole, Type.String({ pattern: `^${RANGE}( +by +[0-9]+)?$` })]);
const Jumps = mapOf(Whole, 'The square where it ends.', 14);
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

const Board = closed({
  rows: key(Side, 'The number of rows. Give columns too.', 10),
  columns: key(Side, 'The number of squares in a row. With length, the default is 10.', 10),
  length: key(Side, 'The number of squares, in place of rows.', 30),
  map: key(
    Text,
    "A board of any shape, in place of rows, columns, length and path: a line a row, each cell a square's number or a dot for a gap. A number that fills a rectangle is one large square.",
    '3 4 5\n2 . 6\n1 . 7\n',
  ),
  path: key(
    oneOf('serpentine', 'rows', 'spiral', 'ring'),
    'How the squares are drawn: serpentine (default) turns at each row, rows reads like a page, spiral winds inwards, ring goes round the edge.',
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
});

const statKeys = {
  start: key(Whole, 'The value at the start. Default: 0.', 10),
  min: key(Whole, 'It never falls below this.', 0),
  max: key(Whole, 'It never rises above this.', 10),
  label: Label,
  icon: Icon,
  image: Image,
  hidden: key(Type.Boolean(), 'true keeps it off the screen.', true),
};
const STAT_HELP = 'The value at the start, or a map of start, min, max, label, icon, image and hidden.';
const Values = mapOf(Type.Union([Whole, closed(statKeys)]), STAT_HELP, 0, { start: 10, min: 0 });
const Starts = Type.Array(described(Whole, "One seat's value at the start.", 100), {
  minItems: 1,
  maxItems: LIMITS.players,
});
const Stat = closed({
  ...statKeys,
  start: key(
    Type.Union([Whole, Starts]),
    'The value at the start, or a list with one a seat, the last serving the rest. Default: 0.',
    10,
    [100, 113],
  ),
});
const Stats = mapOf(Type.Union([Whole, Starts, Stat]), STAT_HELP, 0, { start: 10, min: 0 });

const Formula = Type.Union([Whole, Type.Boolean(), Type.String()], { title: 'Expression' });
const Term = Type.Union(
  [
    ...Formula.anyOf,
    closed({
      with: key(Type.Array(described(Id, 'The name of an argument.', 'n')), 'The arguments that each use must give.', [
        'n',
      ]),
      is: key(Formula, 'The number or the condition that it stands for.', 'n * (n + 1) / 2'),
      text: key(
        Text,
        'What the rules call it: a noun for a number, a clause for a condition. {name} shows an argument.',
        'the fare for {n} squares',
      ),
      show: key(
        oneOf('players', 'squares'),
        'Shows a number without arguments for each player, or on each square for the player to move.',
        'players',
      ),
      label: Label,
      icon: Icon,
      image: Image,
    }),
  ],
  { title: 'Expression' },
);

const Steps = Type.Array(described(Whole, 'The step on which one piece begins.', 0), {
  minItems: 1,
  maxItems: LIMITS.pieces,
});
const Pieces = Type.Union([
  Type.Integer({ minimum: 1, maximum: LIMITS.pieces }),
  Type.Array(described(Steps, "The steps on which one seat's pieces begin.", [1, 3, 5]), {
    minItems: 1,
    maxItems: LIMITS.players,
  }),
]);
const Route = Type.Union([
  Squares,
  Type.Array(described(Squares, 'A square, or a range of squares, which may run downwards.', 7, '1..14', '6..1'), {
    minItems: 1,
  }),
]);
const Branch = closed({
  to: key(Whole, 'The square to which this branch leads.', 21),
  label: key(Text, 'What the menu shows. {expression} shows a value. Default: the id.', 'Over the bridge'),
  when: key(Condition, 'The branch is open only while this holds, tested before the move.', 'position == 5'),
});
const Link = Type.Union([
  Whole,
  Type.Record(
    Type.String(),
    described(Type.Union([Whole, Branch]), 'A branch: its square, or a map of to, label and when.', 13, { to: 21 }),
    { minProperties: 1, maxProperties: LIMITS.branches },
  ),
]);

const Color = described(
  Type.String({ pattern: `^(${COLOR_NAMES.join('|')}|#[0-9a-fA-F]{6})$` }),
  'A colour by name, or "#rrggbb" in quotes.',
  ...COLOR_NAMES,
  '#ff8800',
);
const Colors = Type.Array(Color, { minItems: 1, maxItems: LIMITS.players });
const JumpLook = closed({ label: key(Text, 'What it is called.', 'Rocket'), icon: Icon, image: Image });
const Theme = Type.Union(
  [
    Type.String({ pattern: `^(${THEME_NAMES.join('|')})$` }),
    closed({
      base: key(oneOf(...THEME_NAMES), 'The built-in look that the other keys change. Default: classic.', 'space'),
      background: key(Text, 'What lies behind the squares: a colour, or a picture.', 'garden.jpg', '#102040'),
      table: key(Color, 'The colour round the board.', ...COLOR_NAMES, '#102040'),
      squares: key(Colors, 'The colours that the squares take in turn.', ['#ffe9a8', '#ffd1dc']),
      seats: key(Colors, "The colour of each seat's pieces.", ['pink', 'cyan']),
      snake: key(JumpLook, 'What stands in the place of a snake.', { label: 'Slide', icon: '🛝' }),
      ladder: key(JumpLook, 'What stands in the place of a ladder.', { label: 'Balloon', icon: '🎈' }),
    }),
  ],
  { title: 'Theme' },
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
  color: Type.Optional(Color),
  icon: Icon,
  image: Image,
  points: key(Whole, 'Added to the stat score, which then needs no declaring.', 10),
  do: key(Effects, 'What happens to the player.', { move: -2 }, { skip: 1 }, 'again'),
};
const SquareKind = closed({
  ...squareKeys,
  stop: key(Type.Boolean(), 'true ends any forward move that steps onto it.', true),
  pass: key(Effects, 'Runs for each forward step onto it, whether the piece stays or not.', { add: { coins: 10 } }),
});
const Detail = Type.Intersect([
  Type.Object({
    label: key(Text, 'The name of this square.', 'Mill Lane'),
    text: squareKeys.text,
    color: squareKeys.color,
    icon: Icon,
    // A number is the start of a square stat of this name.
    image: key(Type.Unsafe<string | number>({ type: ['string', 'integer'] }), Image.description!, 'cake.jpg'),
  }),
  mapOf(Whole, 'The value of this square stat, or owner, at the start.', 60),
]);
const ObjectKind = closed({
  ...squareKeys,
  pickup: key(
    oneOf('ask', 'always', 'never'),
    'ask (default) offers to take or leave it; always takes it; with never it stays, and acts on every landing.',
    'always',
  ),
  weight: key(Positive, 'How often a random layout picks it, against the other objects. Default: 1.', 3),
});

const Hooks = closed({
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
  capture: key(Effects, 'Runs as the mover for each piece that bump or swap has sent away.', 'again'),
  start: key(Effects, 'Runs for each player before the first turn.', { set: { coins: '10 * seat' } }),
  round: key(Effects, 'Runs for each player still playing when a new round begins.', { add: { coins: 1 } }),
  out: key(Effects, 'Runs when a player goes out, before their squares lose their owner.', {
    say: '{player} is bankrupt.',
  }),
});

const Rules = closed({
  overshoot: key(
    oneOf('stay', 'bounce', 'finish', 'wrap'),
    'A move past the last square: stay (default) refuses it, bounce goes back by the excess, finish stops there, wrap goes round to square 1.',
    'bounce',
  ),
  chain: key(Type.Boolean(), 'Whether a piece that a landing moved lands again. Default: true.', false),
  enter: key(Rolls, 'The roll, rolls or condition that a piece needs to leave the start.', 6, [1, 6]),
  again: key(Rolls, 'The roll, rolls or condition that earns another turn.', 6, 'die1 == die2'),
  occupied: key(
    oneOf('share', 'bump', 'swap', 'return', 'refuse'),
    'Landing on other pieces: share (default); bump sends them to the start; swap sends them where the mover came from; return sends the mover back; refuse forbids the move.',
    'bump',
  ),
  entry: key(Quantity, 'How far a piece goes when it leaves the start, whatever was rolled.', 1),
  own: key(
    oneOf('share', 'refuse', 'carry'),
    "Landing on one's own pieces: share (default); refuse forbids the move; with carry they go on together.",
    'refuse',
  ),
  safe: key(Condition, 'Where this holds, occupied does nothing.', 'is(star)'),
  blockade: key(Positive, 'No move passes or ends on a square with this many pieces of one rival.', 2),
  barrier: key(Condition, 'No move passes a square where this holds.', 'is(gate)'),
  refuse: key(Condition, 'No move ends where this holds.', 'is(rosette) and rivals > 0'),
  must: key(
    Type.Union(
      [
        Type.Boolean(),
        Type.String(),
        Type.Array(described(Condition, 'A condition on the end of a move.', 'rivals > 0')),
      ],
      { title: 'Condition' },
    ),
    'A move that ends where this holds must be made. In a list, the first that can be met counts.',
    'rivals > 0',
    ['from == 0', 'rivals > 0'],
  ),
  use: key(
    oneOf('any', 'most'),
    'most makes a player use as many kept throws as can be used, and then the largest. Default: any.',
    'most',
  ),
  behind: key(Positive, 'A step backwards from step 1 goes to this step, and not to the start.', 60),
  help: key(Type.Boolean(), 'true makes a player who has reached the goal play on for a team-mate. Needs teams.', true),
  optional: key(Type.Boolean(), 'true lets a player decline to move. Default: false.', true),
});

const Marks = Type.Union(
  [
    Whole,
    Type.String(),
    Type.Array(described(Quantity, 'A number that breaks the ties of those before it.', 'position'), { minItems: 1 }),
  ],
  { title: 'Number' },
);
const Win = closed({
  goal: key(Condition, 'When a player has finished. Default: position == last.', 'score >= 100'),
  out: key(Condition, 'When a player is out of the game.', 'health == 0'),
  ends: key(
    oneOf('first', 'all', 'round'),
    'The game ends when the first player finishes (default), goes on for all the places, or ends with that round.',
    'all',
  ),
  rounds: key(Positive, 'The game ends after this round. Needs highest or lowest.', 10),
  highest: key(Marks, 'The player with the most of this wins. In a list, later entries break ties.', 'score', [
    'score',
    'position',
  ]),
  lowest: key(Marks, 'The player with the least of this wins. In a list, later entries break ties.', 'strokes'),
  mustFinish: key(Type.Boolean(), 'true makes it a draw if the best player has not finished.', true),
});

const Recipe = closed({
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
    Type.Union([Count, mapOf(Count, 'How many of this object at least.', 1)]),
    'How many of those objects are sure to be of each kind: one count for all kinds, or a count under each id.',
    1,
    { key: 1, coin: 'columns' },
  ),
  squares: key(mapOf(Count, 'How many squares of this kind.', 6, '2..4'), 'How many squares of each kind.', {
    chance: 6,
  }),
});

export const GameSchema = Type.Object(
  {
    name: key(Text, 'The name of the game.', 'Snakes and Ladders'),
    description: key(Text, 'A line or two, shown before the rules.', 'Be the first on the last square.'),
    instructions: key(
      Text,
      'Your own words, shown in place of the rules that are made from the file.',
      'Roll, move and answer.',
    ),
    language: key(Text, 'The language that the file is written in, as a BCP 47 tag.', 'es', 'pt-BR'),
    translations: key(
      mapOf(
        mapOf(Text, 'The text in this language.', 'Estrella'),
        "This text of the file in other languages, each under the language's tag.",
        { es: 'Estrella', fr: 'Étoile' },
      ),
      "The file's own names, labels and texts in other languages, each under the original.",
      { Star: { es: 'Estrella', fr: 'Étoile' } },
    ),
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
    teams: key(
      Type.Integer({ minimum: 1, maximum: LIMITS.players }),
      'The seats are dealt round into this many teams. With 1, all win or lose together.',
      2,
    ),
    pieces: key(
      Pieces,
      'How many pieces each player has, or for each seat the steps on which they begin. Default: 1.',
      4,
      [
        [1, 3],
        [2, 4],
      ],
    ),
    tokens: key(
      Type.Array(described(Text, 'One character or emoji, or a picture.', 'X'), { maxItems: LIMITS.players }),
      "The players' pieces, one character, emoji or picture a seat. Default: their initials.",
      ['X', 'O'],
      ['ann.jpg', 'ben.jpg'],
    ),
    theme: key(Theme, 'The look of the game: a built-in one, or a map that changes one.', ...THEME_NAMES, {
      base: 'space',
      background: 'garden.jpg',
    }),
    images: key(
      mapOf(Text, 'The picture, as a data: URL in quotes.', 'data:image/png;base64,iVBORw0KGgo='),
      'Pictures that are kept in this file, each under the name by which the game uses it.',
      { 'cake.png': 'data:image/png;base64,iVBORw0KGgo=' },
    ),
    constants: key(
      mapOf(Type.Union([Whole, Type.Boolean()]), 'A whole number, true or false.', 5, true),
      'Named values for expressions, easy to vary with --set.',
      { bonus: 5 },
    ),
    board: key(Board, 'The squares: rows and columns, a length, or a map.', { rows: 10, columns: 10 }, { length: 30 }),
    routes: key(
      Type.Record(Type.String(), described(Route, 'The squares of this route, in order.', ['1..14', 21]), {
        minProperties: 1,
        maxProperties: LIMITS.routes,
      }),
      "The squares that each seat's pieces follow, under an id. An id that names a colour is that seat's colour.",
      { red: ['1..14', 21], blue: ['15..18', '5..12', 22] },
    ),
    links: key(
      mapOf(Link, 'The square that follows this one, or a fork with each branch under an id.', 31, {
        cave: 13,
        bridge: 21,
      }),
      'Where a square leads, if not to the next number. With routes, the numbers are steps.',
      { 12: { cave: 13, bridge: 21 }, 20: 31 },
    ),
    dice: key(
      Dice,
      'What the bare effect roll rolls: dice, a range, a list of faces, or a map from face to weight. Default: d6.',
      'd6',
      '2d6',
      'd4+1',
      '1..4',
      [0, 1, 1, 2],
      { 1: 4, 2: 6, 3: 4 },
    ),
    stats: key(Stats, 'Numbers that each player keeps, each under its id.', { coins: 3 }),
    shared: key(Values, 'Numbers that the whole table shares, each under its id.', { pot: 0 }),
    squareStats: key(Values, 'Numbers that each square keeps, each under its id. owner needs no declaring.', {
      price: 0,
      rent: 0,
    }),
    terms: key(
      mapOf(Term, 'An expression, or a map of with, is, text, show, label, icon and image.', 'position > 10', {
        with: ['n'],
        is: 'n * (n + 1) / 2',
      }),
      'Expressions with a name, used as onTrack or fare(3).',
      { onTrack: 'position > 0' },
    ),
    details: key(
      mapOf(Detail, 'What this square has of its own.', { label: 'Mill Lane', price: 60 }),
      'The label, text, color, icon, image and start values of single squares, each under its number.',
      { 2: { label: 'Mill Lane', price: 60 } },
    ),
    snakes: key(Jumps, 'Each snake as head: tail, from a higher square to a lower one.', { 16: 6, 47: 26 }),
    ladders: key(Jumps, 'Each ladder as foot: top, from a lower square to a higher one.', { 4: 14, 9: 31 }),
    squares: key(
      mapOf(SquareKind, 'A kind of special square, under its id.', { at: [3, 9], do: { skip: 1 } }),
      'Kinds of special square, each under its id.',
      { mud: { at: [3, 9], do: { skip: 1 } } },
    ),
    objects: key(
      mapOf(ObjectKind, 'A kind of object, under its id.', { at: [5, 12], points: 10 }),
      'Things that lie on squares and go into bags, each under its id.',
      { coin: { at: [5, 12], points: 10 } },
    ),
    decks: key(
      mapOf(DeckSchema, 'A deck, under its id.', { cards: { ahead: { do: { move: 1 } } } }),
      'Decks of cards for the effect draw, each under its id.',
      { chance: { cards: { ahead: { do: { move: 1 } } } } },
    ),
    actions: key(
      mapOf(
        ActionSchema,
        'The effects of this action, or a map of with, text and do.',
        { add: { coins: -2 } },
        { with: ['amount'], do: { pay: { coins: 'amount' } } },
      ),
      'Effects with a name, for the effect run.',
      { payRent: { add: { coins: -2 } } },
    ),
    turn: key(Effects, 'What a player does in a turn. Default: roll, then move by the roll.', [
      'roll',
      { move: 'roll' },
    ]),
    on: key(
      Hooks,
      'Effects for snakes, ladders, landings, laps, captures, the start, each round, finishing and going out.',
      {
        finish: { add: { score: 5 } },
      },
    ),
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
