import { Type, type Static } from '@sinclair/typebox';
import { CLOSED, closed, Condition, described, Dice, Id, key, mapOf, oneOf, Quantity, Text } from './parts.js';

const Assignments = Type.Record(
  Type.String(),
  described(Quantity, 'A number or an expression for this stat, shared value or position.', 1, 'roll'),
  { minProperties: 1 },
);
const Amounts = Type.Union([
  Id,
  Type.Record(Type.String(), described(Quantity, 'How many of this object.', 3), { minProperties: 1 }),
]);

const Move = Type.Union(
  [
    ...Quantity.anyOf,
    closed({
      by: key(Quantity, 'How far; kept spends a kept throw.', 'roll', 'kept'),
      where: key(Condition, 'Only the pieces that meet this may make the move.', 'step > 0'),
    }),
  ],
  { title: 'Number' },
);
const CardCounts = Type.Union([
  Id,
  Type.Record(Type.String(), described(Quantity, 'How many cards of this deck.', 5), { minProperties: 1 }),
]);
const Gift = closed({
  from: key(Id, 'The deck whose card is given.', 'pack'),
  to: key(Quantity, 'The seat that gets it.', 'seat % players + 1', 'mover.seat'),
});

const Payment = Type.Intersect([
  Type.Object({ to: key(Quantity, 'The seat that is paid. Without it, what is paid is gone.', 'owner', 'mover.seat') }),
  mapOf(Quantity, 'How much of this stat.', 10, 'rent'),
]);
const Arguments = mapOf(Quantity, 'The value of this argument.', 50);
const Call = Type.Union([
  Id,
  Type.Record(Type.String(), described(Arguments, "The action's arguments, each under its name.", { amount: 50 }), {
    minProperties: 1,
  }),
]);

/** One effect or a list of them. The shape goes by keys, not alternatives, so that one slip gives one error. */
export const EffectsSchema = Type.Recursive(
  (Effects) => {
    const Visit = closed({
      where: key(
        Condition,
        'Which players count. Plain names mean that player; mover.NAME means the one who acts.',
        'position > mover.position',
      ),
      do: key(Effects, 'What happens to that player.', { move: -2 }),
    });
    const Option = Type.Object(
      {
        label: key(Text, 'What the menu shows. {expression} shows a value. Default: the id.', 'Pay 3 coins'),
        when: key(Condition, 'The option is offered only while this holds.', 'coins >= 3'),
        do: key(Effects, 'What happens when it is picked.', { move: 2 }),
      },
      { ...CLOSED, description: 'An option, under its id.', examples: [{ label: 'Stay here' }] },
    );
    const Choice = Type.Intersect([
      Type.Object({ ask: key(Text, 'The question above the options.', 'Which way?') }),
      Type.Record(Type.String(), Option),
    ]);
    const Repeat = closed({
      times: key(Quantity, 'How often at most. Default: 1,000, which is also the limit.', 3),
      while: key(Condition, 'Tested before each time; the first failure stops it.', 'roll != 6', 'can(kept)'),
      do: key(Effects, 'What is repeated.', 'roll'),
    });
    const squareVisit = {
      where: key(Condition, 'Which squares count. Square stats and square mean that square.', 'owner == seat'),
      do: key(Effects, 'What happens there.', { add: { houses: 1 } }),
    };
    const Pick = closed({
      ask: key(Text, 'The question above the squares.', 'Where will you build?'),
      ...squareVisit,
      optional: key(Type.Boolean(), 'true lets the player pick none.', true),
    });
    const pieceVisit = {
      of: key(
        oneOf('own', 'partners', 'rivals', 'all'),
        "Whose pieces: the mover's own (default), their team-mates', their rivals', or all.",
        'rivals',
      ),
      where: key(
        Condition,
        'Which pieces count. Plain names mean that piece and its player; mover.NAME the one who acts.',
        'step > 0',
      ),
      do: key(Effects, 'What happens to that piece.', { goto: 0 }),
    };
    const PieceChoice = closed({
      ask: key(Text, 'The question above the pieces.', 'Which piece goes back?'),
      ...pieceVisit,
      optional: key(Type.Boolean(), 'true lets the player pick none.', true),
      else: key(Effects, 'What happens if none is picked, or there is none.', { move: 'roll' }),
    });
    const NumberChoice = closed({
      ask: key(Text, 'The question above the numbers.', 'Your bid?'),
      label: key(Text, 'What a candidate is shown as. {number} is the candidate.', '{number} coins'),
      from: key(Quantity, 'The lowest candidate. Default: 1.', 'bid + 10'),
      to: key(Quantity, 'No candidate is higher. Only the first 1,000 count.', 'money'),
      by: key(Quantity, 'The step between candidates. Default: 1.', 10),
      where: key(Condition, 'Which candidates are offered; number is the candidate.', 'can(number)'),
      optional: key(Type.Boolean(), 'true lets the player pick none.', true),
      do: key(Effects, 'What happens with the one that is picked, which is number.', { move: 'number' }),
      else: key(Effects, 'What happens if none is picked, or none is offered.', { skip: 1 }),
    });
    const Play = closed({
      from: key(Id, 'The deck whose card is played.', 'pack'),
      only: key(
        Type.Array(described(Id, 'A card of that deck.', 'shield'), { minItems: 1 }),
        'Only these cards are offered.',
        ['shield'],
      ),
      ask: key(Text, 'The question above the cards.', 'Will you defend yourself?'),
      optional: key(Type.Boolean(), 'true lets the player play none.', true),
      else: key(Effects, 'What happens if no card is played.', { discard: 'pack' }),
    });
    const Keyed = closed({
      roll: key(
        Dice,
        "Rolls these dice, and sets roll, die1, die2 and so on. The bare word roll uses the game's dice.",
        'd6',
        '2d6',
        '1..4',
      ),
      move: key(
        Move,
        'Moves the piece by this many squares; a negative number moves it back. kept spends a kept throw.',
        'roll',
        3,
        -2,
        'kept',
      ),
      goto: key(Quantity, 'Moves the piece to this square.', 1, 'last'),
      advance: key(Quantity, 'Moves forwards to this square, with its laps, on a board that wraps.', 1),
      keep: key(Quantity, 'Puts this amount by until the end of the turn, for move: kept.', 'roll', 'die1'),
      pay: key(
        Payment,
        'Lowers a stat, and gives what was really lost to the seat under to.',
        { coins: 2 },
        { coins: 'rent', to: 'owner' },
      ),
      set: key(Assignments, 'Gives stats, shared values, square stats, position or step a new value.', { coins: 0 }),
      add: key(
        Assignments,
        'Adds to stats, shared values, square stats, position or step; a negative number takes away.',
        { coins: 2 },
      ),
      gain: key(Amounts, "Puts objects into the player's bag, and adds their points to score.", 'key', { coin: 3 }),
      spend: key(Amounts, 'Takes objects out of the bag, and their points off score.', 'key', { coin: 3 }),
      skip: key(Quantity, 'Adds turns to miss. With forever, the player misses all until released.', 1, 'forever'),
      release: key(Type.Literal(true), 'The player misses no more turns.', true),
      again: key(Type.Boolean(), 'true gives another turn; false forbids one, whatever rules.again says.', true, false),
      draw: key(Id, 'Draws a card from this deck and does what it says.', 'chance'),
      deal: key(CardCounts, "Puts cards of this deck into the player's hand.", 'pack', { pack: 5 }),
      play: key(Type.Union([Id, Play]), 'The player picks a card in hand, and does what it says.', 'pack', {
        from: 'pack',
        optional: true,
      }),
      discard: key(CardCounts, 'The player picks cards, which leave the hand.', 'pack', { pack: 2 }),
      give: key(Gift, 'The player picks a card in hand for another seat.', { from: 'pack', to: 'seat % players + 1' }),
      number: key(NumberChoice, 'The player picks a number.', { to: 6, do: { move: 'number' } }),
      choose: key(Choice, 'The player picks one of the options that are open.', {
        walk: { do: { move: 2 } },
        rest: { label: 'Stay here' },
      }),
      if: key(Condition, 'A condition. Only then and else may stand beside it.', 'roll == 6'),
      then: key(Effects, 'What happens when the condition after if holds.', 'again'),
      else: key(Effects, 'What happens when the condition after if does not hold.', { move: 'roll' }),
      others: key(Visit, 'Does something to every other player who is still playing.', { do: { move: -1 } }),
      everyone: key(Visit, 'Does something to all who are still playing, the mover first.', {
        do: { add: { coins: 1 } },
      }),
      opponent: key(Visit, 'Does something to one other player, whom the mover picks.', { do: { skip: 1 } }),
      victim: key(Effects, 'Inside on.capture: effects for the player whose piece was taken.', { skip: 1 }),
      repeat: key(Repeat, 'Does effects several times, or while a condition holds.', { times: 2, do: { move: 1 } }),
      everywhere: key(closed(squareVisit), 'Does something on every square that counts, lowest first.', {
        where: 'owner == seat',
        do: { set: { owner: 0 } },
      }),
      somewhere: key(Pick, 'Does something on one square, which the player picks. It sets picked.', {
        where: 'owner == 0',
        do: { set: { owner: 'seat' } },
      }),
      everyPiece: key(closed(pieceVisit), 'Does something to every piece that counts.', {
        of: 'rivals',
        do: { move: -1 },
      }),
      somePiece: key(PieceChoice, 'Does something to one piece, which the mover picks.', {
        of: 'rivals',
        do: { goto: 0 },
      }),
      remove: key(
        Type.Union([Type.Literal('snake'), Type.Literal('ladder')]),
        'Inside on.snake or on.ladder: takes it off the board for everybody.',
        'snake',
      ),
      run: key(Call, 'Does the effects of this action, with its arguments if it takes any.', 'payRent', {
        fine: { amount: 50 },
      }),
      say: key(Text, 'Tells the table. {player} is the name, and {expression} a value.', 'Well done, {player}!'),
    });
    return Type.Union([Type.String({ pattern: '^(roll|again|release)$' }), Keyed, Type.Array(Effects)]);
  },
  {
    $id: 'effects',
    title: 'Effects',
    description: 'One effect or a list of them, done in the order written.',
    examples: ['roll', 'again', 'release'],
  },
);

const WithArguments = closed({
  with: key(Type.Array(described(Id, 'The name of an argument.', 'amount')), 'The arguments that run must give.', [
    'amount',
  ]),
  text: key(
    Text,
    'A sentence that the rules give in place of its effects. {name} shows an argument.',
    'Pay a fine of {amount}.',
  ),
  do: key(EffectsSchema, 'The effects of this action, which may read its arguments.', { pay: { coins: 'amount' } }),
});

export const ActionSchema = Type.Unsafe<EffectsFile | Static<typeof WithArguments>>({
  if: { type: 'object', anyOf: [{ required: ['with'] }, { required: ['text'] }, { required: ['do'] }] },
  then: WithArguments,
  else: EffectsSchema,
});

export type EffectsFile = Static<typeof EffectsSchema>;
export type KeyedEffectsFile = Exclude<EffectsFile, string | unknown[]>;
