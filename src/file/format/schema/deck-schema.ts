import { Type, type Static, type TUnsafe } from '@sinclair/typebox';
import { LIMITS } from '../../model/limits.js';
import { EffectsSchema as Effects } from './effects-schema.js';
import { closed, Condition, described, Icon, Image, key, Label, mapOf, oneOf, Positive, Text, Whole } from './parts.js';

/** An editor must let a number pass. The loader has turned it into its text by the time that it is read. */
const Answer = Type.Unsafe<string>({ title: 'Text', type: ['string', 'number', 'boolean'] });
const oneOrMore = (help: string, example: string): TUnsafe<string | string[]> =>
  Type.Unsafe({
    title: 'Text',
    type: ['string', 'number', 'boolean', 'array'],
    items: described(Answer, help, example),
    minItems: 1,
  });
const Card = closed({
  text: key(Text, 'What the card says.', 'Go back two squares.'),
  icon: Icon,
  image: Image,
  answer: key(
    oneOrMore('A right answer.', 'Lima'),
    'The right answer, which makes the card a question; or a list, of which any is right.',
    'Lima',
    ['Saturn', 'Uranus'],
  ),
  explanation: key(Answer, 'Is shown with the right answer.', 'Quito is the capital of Ecuador.'),
  decoys: key(
    Type.Array(described(Answer, 'A wrong answer.', 'Quito'), { maxItems: LIMITS.decoys }),
    'Wrong answers to pick among. Without any, the answer is said aloud.',
    ['Quito', 'La Paz'],
  ),
  order: key(
    Type.Array(described(Answer, 'An answer, or one of the decoys.', 'Lima'), { maxItems: LIMITS.decoys + 1 }),
    'The answers and the decoys as they are to be offered. Default: shuffled.',
    ['Quito', 'La Paz', 'Lima'],
  ),
  count: key(Positive, 'How many of it the deck holds. Default: 1.', 4),
  value: key(Whole, 'It counts as this roll. Without a do, the piece moves by it.', 5),
  when: key(Condition, 'It can be played from a hand only while this holds.', 'coins < 9'),
  do: key(Effects, 'What happens to the player who draws or plays it.', { move: -2 }),
});
const Cards = mapOf(Card, 'A card, under its id.', { text: 'Hurry on.', do: { move: 2 } });
export const DeckSchema = closed({
  label: Label,
  icon: Icon,
  image: Image,
  skill: key(
    Type.Integer({ minimum: 1, maximum: 99 }),
    'How often, in percent, bots and the analysis answer a question rightly. Default: 70.',
    50,
  ),
  right: key(Effects, 'What happens after a right answer.', { move: 2 }),
  wrong: key(Effects, 'What happens after a wrong answer.', { skip: 1 }),
  reshuffle: key(
    oneOf('empty', 'always'),
    'When drawn cards come back: once the deck is empty (default), or always.',
    'always',
  ),
  hand: key(
    oneOf('secret', 'open'),
    'Lets players hold its cards, which only they see if it is secret. The effect deal hands them out.',
    'secret',
  ),
  perRound: key(Type.Boolean(), 'true makes the first card drawn in a round serve all who draw in that round.', true),
  cards: key(
    // The loader has put a sheet's questions in the place of its name by the time that this is read.
    Type.Unsafe<Static<typeof Cards>>(Type.Union([Cards, Type.String()], { title: 'Cards' })),
    'The cards, each under its id; or the name of a CSV or XLSX file of questions beside this one.',
    { ahead: { count: 4, do: { move: 1 } } },
    'questions.csv',
  ),
  encoding: key(Text, "The encoding of the deck's CSV file, where that is not Unicode.", 'windows-1250'),
  only: key(
    mapOf(oneOrMore('One of the values.', 'rivers'), 'The value under this heading, or a list of them.', 'rivers'),
    "Takes only the rows of the deck's sheet that have these values under these headings.",
    { topic: 'rivers' },
    { week: [1, 2] },
  ),
  decoys: key(
    Type.Integer({ minimum: 0, maximum: LIMITS.decoys }),
    "Gives each question that has no decoys so many, from the other questions' answers.",
    3,
  ),
});
