import { printable } from '../../base/printable.js';
import type { Card, Deck } from '../../file/model/definition.js';
import { isBuiltin } from '../../file/model/expression.js';
import { literal } from '../../file/model/fold.js';
import { settled } from '../../file/model/patterns.js';
import { capitalised, inWords } from '../../words/english.js';
import { provisoInWords } from './rules/conditions.js';
import type { RuleContext } from './rules/context.js';
import { templateInWords } from './rules/expressions.js';
import type { Paragraph } from './rules/leaflet.js';
import { rollOfCard } from './rules/rolls.js';
import { cardSteps } from './rules/sections/cards.js';
import { paragraphsOf } from './rules/steps.js';

/** All that a card says, in a hand or on paper. It is safe to print. */
export interface CardWords {
  readonly name: string;
  readonly icon: string | undefined;
  readonly value: number | undefined;
  /** What it does, in sentences; empty if nothing. */
  readonly rule: string;
  /** When it may be played, as a sentence; empty if always. */
  readonly condition: string;
}

/** For a card without a text. An id has no translation, and a number needs none. */
export function plainCardName(card: Card, { definition, words }: Pick<RuleContext, 'definition' | 'words'>): string {
  const isForeign = !(definition.language ?? 'en').startsWith(words.tag);
  return card.movesByValue && isForeign ? `${card.value}` : inWords(card.id);
}

export function cardWordsIn(card: Card, { hand }: Deck, context: RuleContext): CardWords {
  const { definition, words, say } = context;
  const { text, icon, value, when } = card;
  const runOn = (paragraphs: readonly Paragraph[]): string =>
    words.marks.sentences(
      paragraphs.map((each) => [each.text, ...each.items.map((item) => `• ${runOn([item])}`)].join(' ')),
    );
  const isByValue =
    value !== undefined && when?.kind === 'can' && when.steps !== 'kept' && isBuiltin(when.steps, 'roll');
  const test = settled(isByValue ? { ...when, steps: literal(value) } : when, definition);
  const roll = value === undefined ? context.roll : rollOfCard(definition);
  const proviso = hand && provisoInWords(test, { ...context, roll });
  return {
    name: printable(text ? templateInWords(text, { ...context, isInCardName: true }) : plainCardName(card, context)),
    icon: icon && printable(icon),
    value,
    rule: printable(runOn(paragraphsOf('', cardSteps(card, hand ? { ...context, picks: true } : context), context))),
    condition: proviso ? printable(words.story.said({ text: capitalised(say.cards.playable({ when: proviso })) })) : '',
  };
}
