import { quoted } from '../../base/printable.js';
import type { Card, Deck } from '../../model/definition.js';
import { capitalised } from '../../words/english.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { checkTotal } from './dice.js';
import { readEffects, readText } from './effects.js';
import { needOneOf, readEach } from './ids.js';
import { enter, type GameScope, type Scope } from './routine.js';
import { readIcon } from './symbols.js';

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
  const cards = [...readEach(written.cards, list, (card, at) => readCard(card, at, scope)).values()];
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
    reshuffle,
    cards,
    skill,
    right: readEffects(written.right, place.at('right'), scope),
    wrong: readEffects(written.wrong, place.at('wrong'), scope),
  };
}

function readCard(written: CardFile, place: Place, scope: Scope): Card {
  const { answer, decoys = [], count = 1 } = written;
  if (answer !== undefined) checkQuestion(answer, decoys, place);
  else if (decoys.length > 0)
    needOneOf(['answer'], place, 'Decoys are the wrong answers. Write the right one under answer.');
  return {
    node: place.id,
    id: place.key,
    text: readText(written.text, place.at('text'), scope),
    icon: readIcon(written, place),
    answer,
    decoys,
    count,
    do: readEffects(written.do, place.at('do'), scope),
  };
}

function checkQuestion(answer: string, decoys: readonly string[], card: Place): void {
  needOneOf(['text'], card, 'A card with an answer is a question. Write what is asked under text.');
  const choices = [answer, ...decoys].map((choice) => choice.trim());
  choices.forEach((choice, index) => {
    const place = index === 0 ? card.at('answer') : card.along(['decoys', index - 1]);
    const first = choices.indexOf(choice);
    if (choice === '') place.complain('bad-value', 'this answer is empty', 'Write it, or take it out.');
    else if (first < index) {
      const message = `this decoy is the same as ${first === 0 ? 'the answer' : 'an earlier one'}`;
      place.complain('conflict', message, 'Change it, or take it out.');
    }
  });
}
