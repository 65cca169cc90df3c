import type { Card, Deck } from '../../../model/definition.js';
import { capitalised, counted, inWords, listOf, stopped } from '../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { phrasesOf } from '../effects.js';
import type { Paragraph } from '../leaflet.js';
import { templateInWords } from '../numbers.js';
import { clausesInWords, entryOf, isClause } from '../phrases.js';
import type { Voice } from '../voice.js';

const SMALLEST_SUIT = 3;

export function deckParagraphs(voice: Voice): Paragraph[] {
  return [...voice.definition.decks.values()].map((deck) => ({
    text: introductionOf(deck),
    items: suitsOf(deck.cards, voice).flatMap(([deed, cards]) =>
      cards.length >= SMALLEST_SUIT ? suitEntry(deed, cards, voice) : cards.map((card) => cardEntry(card, voice)),
    ),
  }));
}

function introductionOf({ label, cards, reshuffle }: Deck): string {
  const size = cards.reduce((sum, card) => sum + card.count, 0);
  const shuffling =
    reshuffle === 'always'
      ? 'Each is shuffled back in once it is read.'
      : 'They are shuffled again when all have been drawn.';
  return `The ${capitalised(label)} deck has ${counted(size, 'card')}. ${shuffling}`;
}

function nameOf({ id, text }: Card, voice: Voice): string {
  return text ? `"${templateInWords(text, voice)}"` : inWords(id);
}

function cardEntry(card: Card, voice: Voice): Paragraph {
  const phrases = phrasesOf(card.do, voice);
  const lead = `${nameOf(card, voice)}${card.count > 1 ? ` (${card.count} cards)` : ''}:`;
  return entryOf(lead, phrases.length > 0 ? phrases : [{ text: 'nothing happens.', items: [] }]);
}

function suitEntry(deed: string, cards: readonly Card[], voice: Voice): Paragraph {
  const names = listOf(
    cards.map((card) => nameOf(card, voice)),
    'or',
  );
  return { text: `${names} (${counted(cards[0]!.count, 'card')} of each): ${stopped(deed)}`, items: [] };
}

/** Cards that differ only in the kind of square that they name are told together, under the deed that they share. */
function suitsOf(cards: readonly Card[], voice: Voice): [string, Card[]][] {
  const suits = new Map<string | Card, [string, Card[]]>();
  for (const card of cards) {
    const deed = sharedDeed(card, voice);
    const key = deed === undefined ? card : `${card.count} ${deed}`;
    if (!suits.has(key)) suits.set(key, [deed ?? '', []]);
    suits.get(key)![1].push(card);
  }
  return [...suits.values()];
}

function sharedDeed(card: Card, voice: Voice): string | undefined {
  const [effect, another] = card.do;
  if (effect?.kind !== 'goto' || another || !('squareKind' in effect.square)) return undefined;
  const noun = nounOf(voice.definition.squares.get(effect.square.squareKind)!);
  if (!nameOf(card, voice).toLowerCase().includes(noun.toLowerCase())) return undefined;
  return clausesInWords(phrasesOf(card.do, voice).filter(isClause)).replace(` ${noun} square`, ' matching square');
}
