// The part of the walk over effects that moves cards into, out of and between hands.

import type { EffectOf } from '../../../file/model/effect.js';
import { reading, type Expression } from '../../../file/model/expression.js';
import { fold, numberIn } from '../../../file/model/fold.js';
import { alike } from '../../../file/model/patterns.js';
import type { Deed, RuleContext } from './context.js';
import { amountInSentence, playerInWords } from './expressions.js';
import { deckLabel } from './names.js';

export function dealSteps({ kind, decks }: EffectOf<'deal' | 'discard'>, context: RuleContext): Deed[] {
  const { say, they } = context;
  return decks.flatMap(({ deck, count: written }) => {
    const [amount, label] = [fold(written), deckLabel(deck, context)];
    const [count, full] = [numberIn(amount), kind === 'deal' ? fullHandIn(amount, deck) : undefined];
    if ((count ?? 1) <= 0) return [];
    if (full) return { they, deed: say.hands.fill({ they, label, amount: amountInSentence(full, context) }) };
    if (kind === 'discard' && alike(amount, wholeHand(deck)))
      return { they, deed: say.hands.discardAll({ they, label }) };
    const text =
      count === undefined
        ? say.hands.someCards({ amount: amountInSentence(amount, context) })
        : say.hands.cards({ count });
    return { they, deed: say.hands[kind]({ they, label, text }) };
  });
}

function wholeHand(deck: string): Expression {
  return reading({ kind: 'hand', deck, card: undefined });
}

/** The N of `N - hand(deck)`. */
function fullHandIn(amount: Expression, deck: string): Expression | undefined {
  const isRest = amount.kind === 'arithmetic' && amount.operator === '-' && alike(amount.right, wholeHand(deck));
  return isRest ? amount.left : undefined;
}

export function giftSteps({ deck, to }: EffectOf<'give'>, context: RuleContext): Deed[] {
  const { say, smallPrint, they } = context;
  if (they) smallPrint.add('gifts');
  return [
    { they, deed: say.hands.give({ they, label: deckLabel(deck, context), player: playerInWords(fold(to), context) }) },
  ];
}
