// The part of the walk over effects that changes values: stats, bags, owners and where a piece stands.

import type { Assignment, EffectOf } from '../../../file/model/effect.js';
import { isBuiltin, MAX_VALUE, partsOf, type Expression } from '../../../file/model/expression.js';
import { fold, numberIn } from '../../../file/model/fold.js';
import { alike, isMovers, isOwner, lossIn, readingOf, statOf } from '../../../file/model/patterns.js';
import { scoreOf } from '../../../file/model/traits.js';
import { nounIn } from '../narration/setting.js';
import { isTheirs, type Deed, type RuleContext } from './context.js';
import {
  amountInSentence,
  lengthInWords,
  numberInWords,
  operandInWords,
  playerInWords,
  squareInWords,
} from './expressions.js';
import { pieceOf, statLabel, statName, thisSquare } from './names.js';

/** Those that change something, folded. */
export function changesIn({ kind, assignments }: EffectOf<'set' | 'add'>): Assignment[] {
  return assignments
    .map((assignment) => ({ ...assignment, value: fold(assignment.value) }))
    .filter((each) => (kind === 'add' ? numberIn(each.value) !== 0 : !alike(each.value, readingOf(each))));
}

/** Whether two pieces change places. */
export function isSwap([one, other, third]: readonly Assignment[]): boolean {
  if (!one || !other || third || one.target.kind !== 'position' || other.target.kind !== 'position') return false;
  return alike(one.value, readingOf(other)) && alike(other.value, readingOf(one));
}

export function assignmentSteps(effect: EffectOf<'set' | 'add'>, context: RuleContext): Deed[] {
  const { definition, purposes, idioms, say } = context;
  const changes = changesIn(effect);
  if (effect.kind === 'set' && context.hasVisitor && isSwap(changes)) return [{ they: false, deed: say.effects.swap }];
  const deeds = changes.flatMap((change) => {
    const stat = statOf(change.target, definition);
    const purpose = stat && purposes.get(stat.id)?.kind;
    if (purpose === 'idle' || purpose === 'limit') return [];
    const texts = idioms.change?.(effect.kind, change, context) ?? [changeInWords(effect.kind, change, context)];
    return texts.map((deed) => ({ they: isTheirs(change.ofMover, context), deed }));
  });
  const readsWhatChanged = changes.some(({ value }, index) =>
    changes.slice(0, index).some((earlier) => partsOf(value).some((part) => alike(part, readingOf(earlier)))),
  );
  const last = deeds.at(-1);
  if (readsWhatChanged && last) last.deed = say.effects.atOnce({ text: last.deed });
  return deeds;
}

function changeInWords(kind: 'set' | 'add', change: Assignment, context: RuleContext): string {
  const { target, value } = change;
  if (target.kind === 'position' || target.kind === 'step') return placingInWords(kind, change, context);
  if (kind === 'set' && isOwner(readingOf(change))) return ownerInWords(change, context);
  const [name, loss] = [numberInWords(readingOf(change), context), kind === 'add' ? lossIn(value) : undefined];
  return context.say.effects[loss ? 'subtract' : kind]({ name, amount: numberInWords(loss ?? value, context) });
}

function placingInWords(kind: 'set' | 'add', change: Assignment, context: RuleContext): string {
  const { effects } = context.say;
  const { routes, links } = context.definition;
  const { target, value } = change;
  const [piece, loss] = [pieceOf(change.ofMover, context), lossIn(value)];
  const put = (square: Expression): string => effects.put({ piece, square: squareInWords(square, context) });
  if (kind === 'set') {
    const isAlong = routes.length > 0 && target.kind === 'step' && numberIn(value) !== 0;
    return isAlong ? effects.putAlong({ piece, distance: lengthInWords(value, 'distance', context) }) : put(value);
  }
  // Where the road does not follow the numbers, a higher number is not further on.
  if (links.size > 0 || (routes.length > 0 && target.kind === 'position'))
    return put({ kind: 'arithmetic', operator: loss ? '-' : '+', left: readingOf(change), right: loss ?? value });
  return effects.shift({
    piece,
    distance: lengthInWords(loss ?? value, 'distance', context),
    back: loss !== undefined,
  });
}

function ownerInWords({ value, ofMover }: Assignment, context: RuleContext): string {
  const { effects } = context.say;
  const [square, they] = [thisSquare(ofMover, context), isTheirs(ofMover, context)];
  if (numberIn(value) === 0) return effects.disown({ square });
  const isOwn = isBuiltin(value, 'seat') && isTheirs(isMovers(value), context) === they;
  return isOwn ? effects.own({ square, they }) : effects.give({ square, player: playerInWords(value, context) });
}

export function paymentSteps({ amounts, to: written }: EffectOf<'pay'>, context: RuleContext): Deed[] {
  const { definition, purposes, smallPrint, they, say } = context;
  const to = written && fold(written);
  if (to && isBuiltin(to, 'seat') && isTheirs(isMovers(to), context) === they) return [];
  const list = amounts.flatMap(({ id, value }) => {
    const [stat, amount] = [definition.stats.get(id)!, fold(value)];
    if ((numberIn(amount) ?? 1) <= 0 || purposes.get(id)?.kind === 'idle') return [];
    if (stat.min > -MAX_VALUE) smallPrint.add('debt');
    const idiom = context.idioms.sum?.(amount, stat, context);
    return idiom ?? say.effects.sum({ amount: amountInSentence(amount, context), label: statLabel(stat), they });
  });
  if (list.length === 0) return [];
  if (to && !isBuiltin(to, 'seat')) smallPrint.add('nobody');
  return [{ they, deed: say.effects.pay({ they, list, player: to && playerInWords(to, context) }) }];
}

/** A square's or an object's `points`. */
export function pointsSteps(points: number, context: RuleContext): Deed[] {
  const score = scoreOf(context.definition);
  if (points === 0 || !score || context.purposes.get(score.id)?.kind === 'idle') return [];
  const change = { name: statName(score, false, context), amount: `${Math.abs(points)}` };
  const deed = context.idioms.points?.(points, context) ?? context.say.effects[points > 0 ? 'add' : 'subtract'](change);
  return [{ they: context.they, deed }];
}

export function bagSteps({ kind, amounts }: EffectOf<'gain' | 'spend'>, context: RuleContext): Deed[] {
  const { definition, idioms, they, say } = context;
  return amounts.flatMap(({ object, count: written }) => {
    const [count, label] = [fold(written), nounIn(definition.objects.get(object)!, context.words)];
    if ((numberIn(count) ?? 1) <= 0) return [];
    const idiom = idioms.bag?.(kind, { object, count }, context);
    return { they, deed: idiom ?? say.effects[kind]({ they, label, amount: operandInWords(count, context) }) };
  });
}
