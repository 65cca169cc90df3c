import { quoted } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import type { Card, Deck } from '../../model/definition.js';
import { builtin } from '../../model/expression.js';
import { LIMITS } from '../../model/limits.js';
import { capitalised } from '../../../words/english.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { withDecoys } from './decoys.js';
import { checkTotal } from './dice.js';
import { readBranching, readEffects, readText } from './effects.js';
import { complainOfNoBoard } from './geometry.js';
import { needOneOf, readEach, readIcon } from './ids.js';
import { enter, type GameScope, type Scope } from './routine.js';

type DeckFile = NonNullable<GameFile['decks']>[string];
type CardFile = NonNullable<DeckFile['cards']>[string];

const DEFAULT_SKILL = 70;

export function readDeck(written: DeckFile, place: Place, game: GameScope): Deck {
  const scope = enter(game, place, 'callee');
  const list = place.at('cards');
  if (list.keys.length === 0 && !list.isBroken && !place.hadUnknownKey) {
    const cure = 'Write each under cards, as in cards: { ahead: { do: { move: 1 } } }.';
    place.complain('missing-key', `the deck ${quoted(place.key)} has no cards`, cure, 'key');
  }
  if (list.tree?.kind === 'map' && !list.isBroken) {
    if (written.encoding !== undefined) {
      const cure = 'Take it out: a game file is always Unicode.';
      place
        .at('encoding')
        .complain('conflict', 'an encoding is that of a sheet, and this deck names none', cure, 'entry');
    }
    if (written.only !== undefined) {
      const cure = 'Take it out, with the cards that you do not want.';
      place.at('only').complain('conflict', 'only picks rows of a sheet, and this deck names none', cure, 'entry');
    }
  }
  // A card that can be held is played by itself, so what it may hold depends on the effects that offer it.
  const scopeOf = (card: Place): Scope => (written.hand ? enter(game, card, 'callee') : scope);
  const cards = [...readEach(written.cards, list, (card, at) => readCard(card, at, scopeOf(at))).values()];
  if (written.hand) checkHand(written, cards, place);
  checkTotal(
    cards.map((card) => card.count),
    'the cards of this deck',
    place,
  );
  const { label = capitalised(place.key), reshuffle = 'empty', skill = DEFAULT_SKILL } = written;
  return {
    node: place.id,
    id: place.key,
    label,
    icon: readIcon(written, place),
    image: place.at('image').image,
    reshuffle,
    hand: written.hand,
    perRound: written.perRound ?? false,
    cards: written.decoys ? withDecoys(cards, written.decoys) : cards,
    skill,
    right: readEffects(written.right, place.at('right'), scope),
    wrong: readEffects(written.wrong, place.at('wrong'), scope),
  };
}

function checkHand({ reshuffle, perRound }: DeckFile, cards: readonly Card[], deck: Place): void {
  const refuse = (place: Place, message: string, cure: string): void =>
    place.complain('conflict', message, cure, 'entry');
  if (reshuffle === 'always')
    refuse(deck.at('reshuffle'), 'cards that are held cannot return at once', 'Take out reshuffle, or hand.');
  if (perRound) refuse(deck.at('perRound'), 'perRound does not go with hand', 'Take one of the two out.');
  const question = cards.find(({ answer }) => answer !== undefined);
  if (question)
    refuse(
      deck.at('hand'),
      `a deck with a hand has no questions, and ${quoted(question.id)} is one`,
      'Put the questions in a deck of their own.',
    );
  if (cards.some(({ id }) => id === 'none')) {
    const message = 'a card that can be held cannot be called "none", which is the answer for playing no card';
    deck.along(['cards', 'none']).complain('name-taken', message, 'Choose another id, such as blank.', 'key');
  }
}

/** What a card does and when it can be played, with what its value implies. */
function readPlay(written: CardFile, place: Place, scope: Scope): Pick<Card, 'value' | 'movesByValue' | 'when' | 'do'> {
  const { value } = written;
  const movesByValue =
    value !== undefined && place.at('do').isAbsent && place.at('answer').isAbsent && !place.hadUnknownKey;
  // A draw ignores `when`, so that is a routine of its own.
  const playing = (): Scope => enter(scope.game, place.at('when'), 'callee');
  if (!movesByValue) {
    const when = written.when !== undefined && readBranching(written.when, place.at('when'), playing());
    return {
      ...(value !== undefined && { value }),
      ...(when && { when }),
      do: readEffects(written.do, place.at('do'), scope),
    };
  }
  if (scope.game.lacksBoard) complainOfNoBoard(place.at('value'));
  const own = playing();
  const when = readBranching(written.when, place.at('when'), own);
  own.notePlacedName({ name: when ? 'value' : 'valueAlone', place: place.at('value'), span: 'entry' });
  const move = { node: place.at('value').id, kind: 'move', steps: builtin('roll') } as const;
  return { value, movesByValue, when: when ?? { kind: 'can', steps: builtin('roll') }, do: [move] };
}

function readCard(written: CardFile, place: Place, scope: Scope): Card {
  const { decoys = [], order, explanation, count = 1 } = written;
  const answers = [written.answer ?? []].flat();
  const [answer, ...alsoRight] = answers;
  if (answer !== undefined) checkQuestion(answers, decoys, place);
  else if (decoys.length > 0)
    needOneOf(['answer'], place, 'Decoys are the wrong answers. Write the right one under answer.');
  else if (order) needOneOf(['answer'], place, 'Only a question has an order. Write its answer and its decoys too.');
  else if (explanation) needOneOf(['answer'], place, 'Only a question has an explanation. Write its answer too.');
  return {
    node: place.id,
    id: place.key,
    text: readText(written.text, place.at('text'), scope),
    icon: readIcon(written, place),
    image: place.at('image').image,
    answer,
    ...(alsoRight.length > 0 && { alsoRight }),
    ...(explanation?.trim() && { explanation }),
    decoys,
    ...(order && answer !== undefined && { order: readOrder(order, [...answers, ...decoys], place) }),
    count,
    ...readPlay(written, place, scope),
  };
}

/** Each entry as `choices` spells it. */
function readOrder(written: readonly string[], choices: readonly string[], card: Place): string[] {
  const place = card.at('order');
  const order = written.map((text) => choices.find((choice) => choice.trim() === text.trim()));
  // After a mistake in what it lists, any complaint here would be a second telling.
  if ([place, card.at('decoys')].some(({ isBroken }) => isBroken) || card.hadUnknownKey) return [];
  const cure = 'List the answer and each decoy once, as they are to be offered.';
  order.forEach((choice, index) => {
    const text = written[index]!;
    if (choice === undefined) {
      const message = `${quoted(text)} is neither the answer nor a decoy${didYouMean(text, choices)}`;
      place.at(index).complain('bad-value', message, cure);
    } else if (order.indexOf(choice) < index)
      place.at(index).complain('conflict', `${quoted(text)} is here twice`, cure);
  });
  const missing = choices.filter((choice) => !order.includes(choice));
  if (missing.length > 0 && !order.includes(undefined))
    place.complain('bad-value', `this order leaves out ${listed(missing.map(quoted), 'and')}`, cure);
  return order.filter((choice) => choice !== undefined);
}

function checkQuestion(answers: readonly string[], decoys: readonly string[], card: Place): void {
  needOneOf(['text'], card, 'A card with an answer is a question. Write what is asked under text.');
  const choices = [...answers, ...decoys].map((choice) => choice.trim());
  if (choices.length > LIMITS.decoys + 1) {
    const message = `this question passes the limit of ${LIMITS.decoys + 1} answers, right and wrong together`;
    return card.at('answer').complain('limit', message, 'Use fewer.');
  }
  const answerAt = (index: number): Place => (answers.length > 1 ? card.along(['answer', index]) : card.at('answer'));
  choices.forEach((choice, index) => {
    const place = index < answers.length ? answerAt(index) : card.along(['decoys', index - answers.length]);
    const first = choices.indexOf(choice);
    if (choice === '') place.complain('bad-value', 'this answer is empty', 'Write it, or take it out.');
    else if (first < index) {
      const message =
        index < answers.length
          ? 'this answer is here twice'
          : `this decoy is the same as ${first < answers.length ? 'the answer' : 'an earlier one'}`;
      place.complain('conflict', message, 'Change it, or take it out.');
    }
  });
}
