import type { Card, Deck } from '../../../../file/model/definition.js';
import { sizeOf } from '../../../../file/model/traits.js';
import { inWords } from '../../../../words/english.js';
import { labelOf } from '../../narration/setting.js';
import type { RuleContext, Step } from '../context.js';
import { stepsOf } from '../effects.js';
import { templateInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { entryOf, orNothing } from '../steps.js';

const SMALLEST_SUIT = 3;

export function deckParagraphs(deck: Deck, context: RuleContext): Paragraph[] {
  const { marks } = context.words;
  const say = context.say.cards;
  const cardEntry = (card: Card): Paragraph => {
    const title = marks.noted(cardName(card, context), card.count > 1 ? say.copies(card) : '');
    return entryOf(marks.entry(title, ''), orNothing(stepsOf(card.do, context), context), context);
  };
  const plain = deck.cards.filter(({ answer }) => answer === undefined);
  const items = groupsOf(plain, (card) => suitSteps(card, context), true).flatMap(({ steps, cards }) => {
    if (!steps || cards.length < SMALLEST_SUIT) return cards.map(cardEntry);
    const title = say.suit({ list: cards.map((card) => cardName(card, context)), count: cards[0]!.count });
    return entryOf(marks.entry(title, ''), steps, context);
  });
  const text = marks.sentences([
    say.deck({ label: labelOf(deck), count: sizeOf(deck.cards) }),
    deck.perRound ? say.perRound : '',
    say.reshuffle[deck.reshuffle],
  ]);
  return [{ text, items }, ...questionParagraphs(deck, context)];
}

/** Neither a question nor its answer is given away. */
function questionParagraphs(deck: Deck, context: RuleContext): Paragraph[] {
  const questions = deck.cards.filter(({ answer }) => answer !== undefined);
  if (questions.length === 0) return [];
  const { cards: say, leads } = context.say;
  const countOf = (some: readonly Card[], all: readonly Card[]): { count?: number } =>
    some.length < all.length ? { count: sizeOf(some) } : {};
  const withDecoys = questions.filter(({ decoys }) => decoys.length > 0).length;
  const how = say.answering[withDecoys === questions.length ? 'pick' : withDecoys === 0 ? 'say' : 'either'];
  // What a question says might hint at its answer.
  const silentSteps = (card: Card): Step[] =>
    stepsOf(
      card.do.filter(({ kind }) => kind !== 'say'),
      context,
    );
  const first = groupsOf(questions, silentSteps, false).flatMap(({ steps = [], cards }) =>
    steps.length > 0 ? entryOf(leads.asked(countOf(cards, questions)), steps, context) : [],
  );
  const outcomes = (['right', 'wrong'] as const).map((outcome) =>
    entryOf(leads[outcome], orNothing(stepsOf(deck[outcome], context), context), context),
  );
  return [
    {
      text: context.words.marks.sentences([
        say.questions(countOf(questions, deck.cards)),
        how,
        deck.perRound ? say.together : '',
      ]),
      items: [...first, ...outcomes],
    },
  ];
}

function cardName({ id, text }: Card, context: RuleContext): string {
  return text ? context.say.terms.quoted({ text: templateInWords(text, context) }) : inWords(id);
}

/** Cards that differ only in the kind of square that they name are told together, by the step that they share. */
function suitSteps(card: Card, context: RuleContext): Step[] | undefined {
  const [effect, another] = card.do;
  if (effect?.kind !== 'goto' || another || !('squareKind' in effect.square)) return undefined;
  const label = labelOf(context.definition.squares.get(effect.square.squareKind)!);
  const isNamed = cardName(card, context).toLowerCase().includes(label.toLowerCase());
  return isNamed ? stepsOf(card.do, { ...context, matching: true }) : undefined;
}

/** The cards that have the same steps, and if `byCount` as many copies. One that is given no steps stands alone. */
function groupsOf(
  all: readonly Card[],
  stepsFor: (card: Card) => Step[] | undefined,
  byCount: boolean,
): { steps: Step[] | undefined; cards: Card[] }[] {
  const groups = new Map<string | Card, { steps: Step[] | undefined; cards: Card[] }>();
  for (const card of all) {
    const steps = stepsFor(card);
    const key = steps ? JSON.stringify([steps, byCount && card.count]) : card;
    if (!groups.get(key)?.cards.push(card)) groups.set(key, { steps, cards: [card] });
  }
  return [...groups.values()];
}
