import type { Card, Deck, Definition } from '../../../../file/model/definition.js';
import { isBuiltin, partsOf } from '../../../../file/model/expression.js';
import { literal } from '../../../../file/model/fold.js';
import { settled } from '../../../../file/model/patterns.js';
import { sizeOf } from '../../../../file/model/traits.js';
import { expressionsOf, ruleExpressions } from '../../../../file/model/walk.js';
import { onlyIf } from '../../../../words/grammar.js';
import { labelOf } from '../../narration/setting.js';
import { provisoInWords } from '../conditions.js';
import type { RuleContext, Step } from '../context.js';
import { stepsOf } from '../effects.js';
import { cardName } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { rollOfCard } from '../rolls.js';
import { entryOf, orNothing } from '../steps.js';

const SMALLEST_SUIT = 3;

export function deckParagraphs(deck: Deck, context: RuleContext): Paragraph[] {
  const { marks } = context.words;
  const say = context.say.cards;
  const isRollRead = readsRollElsewhere(context.definition);
  const cardEntry = (card: Card): Paragraph => {
    const title = marks.noted(cardName(card, context), marks.series(cardNotes(card, deck, isRollRead, context)));
    const steps = cardSteps(card, context);
    const idle = deck.hand && steps.length === 0 ? [{ text: say.idle, items: [] }] : orNothing(steps, context);
    return entryOf(marks.entry(title, ''), idle, context);
  };
  const plain = deck.cards.filter(({ answer }) => answer === undefined);
  const items = groupsOf(plain, (card) => suitSteps(card, context), true).flatMap(({ steps, cards }) => {
    if (!steps || cards.length < SMALLEST_SUIT) return cards.map(cardEntry);
    const title = say.suit({ list: cards.map((card) => cardName(card, context)), count: cards[0]!.count });
    return entryOf(marks.entry(title, ''), steps, context);
  });
  const text = marks.sentences([
    say.deck({ label: labelOf(deck), count: sizeOf(deck.cards) }),
    ...(deck.hand
      ? onlyIf(
          [true, say.held[deck.hand]],
          [true, say.pile({ out: context.definition.win.out !== undefined })],
          [deck.cards.some(({ movesByValue }) => movesByValue), say.mustMove],
        )
      : [say.reshuffle[deck.reshuffle]]),
    deck.perRound ? say.perRound : '',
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

/** A card that only moves by its value is told by that number. */
export function cardSteps({ value, movesByValue, do: effects }: Card, context: RuleContext): readonly Step[] {
  if (value === undefined) return stepsOf(effects, context);
  const moves = effects.map((effect) => ({ ...effect, steps: literal(value) }));
  return stepsOf(movesByValue ? moves : effects, { ...context, roll: rollOfCard(context.definition) });
}

/** How many there are, what it counts as, and when it may be played. */
function cardNotes(card: Card, { hand }: Deck, isRollRead: boolean, context: RuleContext): string[] {
  const { definition, say } = context;
  const { count, value, movesByValue, when } = card;
  const isImplied = movesByValue && when?.kind === 'can' && when.steps !== 'kept' && isBuiltin(when.steps, 'roll');
  const roll = value === undefined ? context.roll : rollOfCard(definition);
  const test = hand && !isImplied ? provisoInWords(settled(when, definition), { ...context, roll }) : undefined;
  // Without a text, such a card goes by its value.
  const isValueRead =
    value !== undefined && (!movesByValue || (isRollRead && (card.text !== undefined || roll === 'rolled')));
  return [
    ...(count > 1 ? [say.cards.copies(card)] : []),
    ...(isValueRead ? [say.cards.value({ count: value, rolls: roll === 'rolled' })] : []),
    ...(test ? [say.cards.playable({ when: test })] : []),
  ];
}

/** Whether a card's value can matter beyond the move that it makes. */
function readsRollElsewhere(definition: Definition): boolean {
  const cards = [...definition.decks.values()].flatMap((deck) => deck.cards.filter((card) => card.movesByValue));
  const implied = new Set(
    cards.flatMap((card) => [...card.do.flatMap(expressionsOf), ...(card.when?.kind === 'can' ? [card.when] : [])]),
  );
  return ruleExpressions(definition).some(
    (rule) => !implied.has(rule) && partsOf(rule).some((part) => isBuiltin(part, 'roll')),
  );
}

/** Cards that differ only in the kind of square that they name are told together, by the step that they share. */
function suitSteps(card: Card, context: RuleContext): Step[] | undefined {
  const [effect, another] = card.do;
  if (effect?.kind !== 'goto' || another || card.when || card.value !== undefined || !('squareKind' in effect.square))
    return undefined;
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
