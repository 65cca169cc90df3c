import type { Card, Deck } from '../../../model/definition.js';
import type { Paragraph } from '../leaflet.js';
import { sizeOf } from '../../../model/traits.js';
import { capitalised, counted, eitherOf, inWords, stopped } from '../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { phrasesOf } from '../effects.js';
import { templateInWords } from '../numbers.js';
import { clausesInWords, entryOf, isClause, orNothing, type Phrase } from '../phrases.js';
import type { Voice } from '../voice.js';

const SMALLEST_SUIT = 3;

export function deckParagraphs(deck: Deck, voice: Voice): Paragraph[] {
  const plain = deck.cards.filter(({ answer }) => answer === undefined);
  const questions = deck.cards.filter(({ answer }) => answer !== undefined);
  const items = suitsOf(plain, voice).flatMap(([deed, cards]) =>
    cards.length >= SMALLEST_SUIT ? suitEntry(deed, cards, voice) : cards.map((card) => cardEntry(card, voice)),
  );
  return [{ text: introductionOf(deck), items }, ...questionParagraphs(deck, questions, voice)];
}

/** Neither a question nor its answer is given away. */
function questionParagraphs(deck: Deck, questions: readonly Card[], voice: Voice): Paragraph[] {
  if (questions.length === 0) return [];
  const size = sizeOf(questions);
  const isAll = questions.length === deck.cards.length;
  const some = isAll
    ? 'Each card is a question.'
    : size > 1
      ? `The other ${size} are questions.`
      : 'The other is a question.';
  const withDecoys = questions.filter(({ decoys }) => decoys.length > 0).length;
  const [pick, say] = [
    'pick one of the answers offered',
    'say your answer aloud; the right one is then shown, and the others judge',
  ];
  const how = withDecoys === questions.length ? pick : withDecoys === 0 ? say : `${pick} or, if there are none, ${say}`;
  const alike = new Map<string, { phrases: Phrase[]; cards: Card[] }>();
  for (const card of questions) {
    // What a question says might hint at its answer.
    const silent = card.do.filter(({ kind }) => kind !== 'say');
    const phrases = phrasesOf(silent, voice);
    const key = JSON.stringify(phrases);
    if (!alike.has(key)) alike.set(key, { phrases, cards: [] });
    alike.get(key)!.cards.push(card);
  }
  const first = [...alike.values()].flatMap(({ phrases, cards }) => {
    const lead = `With ${cards.length === questions.length ? 'each' : sizeOf(cards)} of them, before you answer,`;
    return phrases.length > 0 ? entryOf(lead, phrases) : [];
  });
  const outcomes = (['right', 'wrong'] as const).map((outcome) =>
    entryOf(`If you are ${outcome},`, orNothing(phrasesOf(deck[outcome], voice))),
  );
  return [{ text: `${some} When you draw one, ${how}.`, items: [...first, ...outcomes] }];
}

function introductionOf({ label, cards, reshuffle }: Deck): string {
  const size = sizeOf(cards);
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
  const lead = `${nameOf(card, voice)}${card.count > 1 ? ` (${card.count} cards)` : ''}:`;
  return entryOf(lead, orNothing(phrasesOf(card.do, voice)));
}

function suitEntry(deed: string, cards: readonly Card[], voice: Voice): Paragraph {
  const names = eitherOf(cards.map((card) => nameOf(card, voice)));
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
