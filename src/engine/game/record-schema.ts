import { Type, type Static, type TInteger, type TUnsafe } from '@sinclair/typebox';
import { LIMITS } from '../../file/model/limits.js';

// The source of schemas/record.schema.json. At run time, import only the type.
// No object here is closed: a later release may add a key that this one can do without.

const Count = (description: string): TInteger => Type.Integer({ minimum: 0, description });
const mapOf = <Value>(value: object, description: string): TUnsafe<Record<string, Value>> =>
  Type.Unsafe<Record<string, Value>>({ type: 'object', description, additionalProperties: value });

const Seat = Type.Object({
  name: Type.String(),
  bot: Type.Optional(Type.String({ description: 'The kind of bot in this seat. A person has none.' })),
});

const Board = Type.Object(
  {
    rows: Count('The rows; 0 without a board.'),
    columns: Count('The squares in a row.'),
    last: Count('The last square.'),
    snakes: mapOf<number>(Type.Integer(), 'From head to tail.'),
    ladders: mapOf<number>(Type.Integer(), 'From foot to top.'),
    objects: mapOf<string>(Type.String(), 'The id of the object on each square that has one.'),
    squares: mapOf<number[]>(Type.Array(Type.Integer()), 'The squares of each kind.'),
  },
  { description: 'Where everything lay before the first turn.' },
);

const Answer = Type.Object({
  name: Type.String({ description: 'The player, or in a class the pupil.' }),
  seat: Type.Integer({ minimum: 1, maximum: LIMITS.players }),
  deck: Type.String(),
  card: Type.String(),
  round: Count('The round in which it was asked.'),
  at: Count('How many inputs there were when it was asked.'),
  right: Type.Boolean(),
  pick: Type.Optional(Type.String({ description: "The answer that was picked, in the file's words." })),
  undone: Type.Optional(Type.Boolean({ description: 'It was taken back, and bears only on results.' })),
});

export const RecordSchema = Type.Object(
  {
    format: Type.Literal('boardwright-record', { description: 'Tells a record from any other JSON file.' }),
    version: Type.Literal(1, { description: 'Grows only when an older reader would misread the record.' }),
    ended: Type.Optional(
      Type.Boolean({
        description: 'Whether the inputs end the game. It serves only to find unfinished games quickly.',
      }),
    ),
    players: Type.Array(Seat, { minItems: 1, maxItems: LIMITS.players, description: 'In seat order.' }),
    seed: Type.Integer({
      minimum: 0,
      maximum: Number.MAX_SAFE_INTEGER,
      description: "Decides the dice, cards and bots' choices that are still to come.",
    }),
    dice: Type.Optional(
      Type.Unsafe<'auto' | 'ask'>({
        enum: ['auto', 'ask'],
        description: 'ask: people type in real dice. auto (default): the seed rolls.',
      }),
    ),
    teams: Type.Optional(Type.Array(Type.String(), { description: 'The name of each team.' })),
    tokens: Type.Optional(
      Type.Array(Type.String(), { description: 'The token that each seat has chosen; may be empty.' }),
    ),
    inputs: Type.Array(Type.String(), { description: "Every die's face, card's id and option's id, in order." }),
    answers: Type.Optional(Type.Array(Answer, { description: 'What people answered to questions, in order.' })),
    pupils: Type.Optional(
      Type.Array(Type.Pick(Answer, ['name', 'seat']), { description: 'A class, with those who answered nothing.' }),
    ),
    layout: Type.Unsafe<'fixed' | 'random'>({ enum: ['fixed', 'random'], description: 'How the board came about.' }),
    board: Board,
    game: Type.Unsafe<Readonly<Record<string, unknown>>>({
      type: 'object',
      description: 'The game file after extends and --set. game.schema.json describes it.',
    }),
  },
  {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Boardwright record',
    description: 'One game, finished or not, with all that is needed to replay it or go on with it.',
  },
);

/** What the validator lets through. The library shows `GameRecord` instead, so that its users need no TypeBox. */
export type Checked = Static<typeof RecordSchema>;
