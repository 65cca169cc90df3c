import type { Stat } from '../../model/definition.js';
import type { Assignment, EffectOf } from '../../model/effect.js';
import { isBuiltin, MAX_VALUE, partsOf, type Expression } from '../../model/expression.js';
import { fold, literal, numberIn } from '../../model/fold.js';
import { alike, isMovers, lossIn, statOf } from '../../model/patterns.js';
import { scoreOf } from '../../model/traits.js';
import { grates, isCountable, isMoney, listOf, tallyOf } from '../../words/english.js';
import { nounOf, pointsNoun } from '../narration/setting.js';
import { distanceInWords, numberInWords, placeInWords, quantityInWords, seatInWords, squareValue } from './numbers.js';
import { hasSeveral, pieceName, thisSquare } from './pieces.js';
import type { Clause } from './phrases.js';
import { doerOf, isAmount, objective, personOf, possessive, statName, type Voice } from './voice.js';

export function assignmentClauses({ kind, assignments: written }: EffectOf<'set' | 'add'>, voice: Voice): Clause[] {
  const assignments = written
    .map((assignment) => ({ ...assignment, value: fold(assignment.value) }))
    .filter((assignment) =>
      kind === 'add' ? numberIn(assignment.value) !== 0 : !alike(assignment.value, readingOf(assignment)),
    );
  const exchange = kind === 'add' ? transferClause(assignments, voice) : swapClause(assignments, voice);
  if (exchange) return [exchange];

  const clauses = assignments.flatMap((assignment) => {
    const deed = assignmentInWords(kind, assignment, voice);
    return deed === undefined ? [] : { person: personOf(assignment.ofMover, voice), deed };
  });
  const readsWhatChanged = assignments.some(({ value }, index) =>
    assignments.slice(0, index).some((earlier) => partsOf(value).some((part) => alike(part, readingOf(earlier)))),
  );
  const last = clauses.at(-1);
  if (readsWhatChanged && last) last.deed += ' (all at the same moment)';
  return clauses;
}

export function paymentClauses({ amounts, to: written }: EffectOf<'pay'>, voice: Voice): Clause[] {
  const to = written && fold(written);
  if (to && isBuiltin(to, 'seat') && personOf(isMovers(to), voice) === voice.person) return [];
  const sums = amounts.flatMap(({ id, value }) => {
    const [stat, amount] = [voice.definition.stats.get(id)!, fold(value)];
    if ((numberIn(amount) ?? 1) <= 0 || voice.purposes.get(id)?.kind === 'idle') return [];
    if (stat.min > -MAX_VALUE) voice.terms.add('debt');
    if (isAmount(stat) && isMoney(nounOf(stat))) return numberInWords(amount, voice);
    if (isAmount(stat) && !grates(numberIn(amount), nounOf(stat))) {
      return shareInWords(amount, stat, { target: { kind: 'stat', id }, ofMover: false, value }, voice);
    }
    return `${numberInWords(amount, voice)} from ${statName(stat, voice.person, voice)}`;
  });
  if (sums.length === 0) return [];
  if (to && !isBuiltin(to, 'seat')) voice.terms.add('nobody');
  const payee = to && seatInWords(to, voice);
  const isShort = payee === 'you' || payee === 'the owner';
  const deed = isShort ? `pay ${payee} ${listOf(sums)}` : `pay ${listOf(sums)}${payee ? ` to ${payee}` : ''}`;
  return [{ person: voice.person, deed }];
}

/** A square's or an object's `points`. */
export function pointsClauses(points: number, voice: Voice): Clause[] {
  const { definition, person } = voice;
  const score = scoreOf(definition);
  if (points === 0 || !score || definition.stats.get('score')?.hidden) return [];
  const [unit, name] = [pointsNoun(definition), statName(score, person, voice)];
  if (grates(points, unit)) return [{ person, deed: points > 0 ? `add 1 to ${name}` : `take 1 off ${name}` }];
  return [{ person, deed: `${points > 0 ? 'gain' : 'lose'} ${tallyOf(Math.abs(points), unit)}` }];
}

export function bagClauses({ kind, amounts }: EffectOf<'gain' | 'spend'>, voice: Voice): Clause[] {
  return amounts.flatMap(({ object: id, count: written }) => {
    const object = voice.definition.objects.get(id)!;
    const [noun, amount] = [nounOf(object), fold(written)];
    const count = numberIn(amount);
    if (count !== undefined && count <= 0) return [];
    const isAll =
      kind === 'spend' && alike(amount, { kind: 'variable', variable: { kind: 'bag', object: id }, ofMover: false });
    const some = count === undefined ? quantityInWords(amount, noun, voice) : tallyOf(count, noun, 'a');
    const all = isCountable(noun) ? `all ${possessive(voice.person)} ${noun}` : `every ${noun} ${voice.person} have`;
    const things = isAll ? all : some;
    const unit = pointsNoun(voice.definition);
    const points = count === undefined ? `${tallyOf(object.points, unit)} each` : tallyOf(count * object.points, unit);
    const worth = object.points === 0 ? '' : ` (${kind === 'gain' ? 'worth' : 'losing'} ${points})`;
    return { person: voice.person, deed: `${kind === 'gain' ? 'take' : 'give up'} ${things}${worth}` };
  });
}

function readingOf({ target, ofMover }: Assignment): Expression {
  return { kind: 'variable', variable: target, ofMover };
}

function assignmentInWords(kind: 'set' | 'add', assignment: Assignment, voice: Voice): string | undefined {
  const { target, value } = assignment;
  const stat = statOf(target, voice.definition);
  const loss = lossIn(value);
  const plainly = (name: string): string => {
    if (kind === 'set') return `set ${name} to ${numberInWords(value, voice)}`;
    return loss ? `take ${numberInWords(loss, voice)} off ${name}` : `add ${numberInWords(value, voice)} to ${name}`;
  };
  if (target.kind === 'squareStat')
    return kind === 'set' && target.id === 'owner'
      ? ownerInWords(assignment, voice)
      : plainly(squareValue(readingOf(assignment), voice));
  if (!stat)
    return `put ${pieceName(assignment.ofMover, voice)} ${placingInWords(kind, assignment, voice)} (ignoring what is there)`;

  const purpose = voice.purposes.get(stat.id);
  if (purpose) {
    if (purpose.kind === 'streak') return purpose.upkeep.has(assignment.target) ? undefined : 'start counting again';
    if (purpose.kind !== 'recollection') return undefined;
    if (kind !== 'set' || numberIn(value) !== stat.start) return 'make a note of it';
    return `carry on as if ${doerOf(readingOf(assignment), voice)} had never ${purpose.deed}`;
  }

  const name = statName(stat, personOf(assignment.ofMover, voice), voice);
  const isOwnAmount = isAmount(stat) && target.kind === 'stat';
  if (kind === 'set' && isOwnAmount && numberIn(value) === 0 && stat.min === 0) return `lose all ${name}`;
  if (kind === 'add' && isOwnAmount && !grates(numberIn(value), nounOf(stat)))
    return `${loss ? 'lose' : 'gain'} ${shareInWords(loss ?? value, stat, assignment, voice)}`;
  return plainly(name);
}

function placingInWords(kind: 'set' | 'add', { target, value }: Assignment, voice: Voice): string {
  const [loss, hasRoutes] = [lossIn(value), voice.definition.routes.length > 0];
  if (kind === 'set') {
    const isStep = hasRoutes && target.kind === 'step' && numberIn(value) !== 0;
    return isStep
      ? `${distanceInWords(value, voice)} along its route from the start`
      : `on ${placeInWords(value, voice)}`;
  }
  const byNumber = voice.definition.links.size > 0 || (hasRoutes && target.kind === 'position');
  if (byNumber)
    return `on the square whose number is ${numberInWords(loss ?? value, voice)} ${loss ? 'lower' : 'higher'}`;
  return `${distanceInWords(loss ?? value, voice)} further ${loss ? 'back' : 'on'}`;
}

function ownerInWords({ value, ofMover }: Assignment, voice: Voice): string {
  const square = thisSquare(ofMover, voice);
  if (numberIn(value) === 0) return `leave ${square} without an owner`;
  const isOwn = isBuiltin(value, 'seat') && personOf(isMovers(value), voice) === personOf(ofMover, voice);
  return isOwn ? `become the owner of ${square}` : `make ${seatInWords(value, voice)} the owner of ${square}`;
}

/** An amount of a stat, which may be a part of what its owner has: "2 coins", "half of your coins". */
function shareInWords(amount: Expression, stat: Stat, owner: Assignment, voice: Voice): string {
  const own = readingOf(owner);
  const person = personOf(owner.ofMover, voice);
  if (alike(amount, own)) return `all ${statName(stat, person, voice)}`;
  if (amount.kind === 'arithmetic' && amount.operator === '/' && alike(amount.left, own))
    return numberInWords(amount, voice);
  if (amount.kind === 'min' && amount.operands.length === 2 && amount.operands.some((part) => alike(part, own))) {
    const most = amount.operands.find((part) => !alike(part, own)) ?? literal(0);
    return `${quantityInWords(most, nounOf(stat), voice)} (or all ${person} have, if that is less)`;
  }
  return quantityInWords(amount, nounOf(stat), voice);
}

function swapClause([one, other, third]: readonly Assignment[], voice: Voice): Clause | undefined {
  if (!one || !other || third || one.target.kind !== 'position' || other.target.kind !== 'position') return undefined;
  const isSwap = alike(one.value, readingOf(other)) && alike(other.value, readingOf(one));
  if (!isSwap) return undefined;
  const deed = hasSeveral(voice.definition)
    ? `swap ${pieceName(false, voice)} with ${pieceName(true, voice)}`
    : 'change places with you';
  return { person: 'they', deed: `${deed} (and nothing happens on either square)` };
}

/** One loses just what another gains. */
function transferClause(assignments: readonly Assignment[], voice: Voice): Clause | undefined {
  const giver = assignments.find(({ value }) => lossIn(value));
  const taker = assignments.find((assignment) => assignment !== giver);
  if (assignments.length !== 2 || !giver || !taker || !alike(lossIn(giver.value)!, taker.value)) return undefined;
  const [given, taken] = [statOf(giver.target, voice.definition), statOf(taker.target, voice.definition)];
  if (!given || !taken || giver.target.kind !== 'stat' || !isAmount(given) || taken.hidden) return undefined;
  // One who cannot go below a bound may lose less than the other gains.
  if (given.min > -MAX_VALUE && !partsOf(taker.value).some((part) => alike(part, readingOf(giver)))) return undefined;
  const person = personOf(giver.ofMover, voice);
  const amount = shareInWords(taker.value, given, giver, voice);
  if (taker.target.kind === 'shared') return { person, deed: `pay ${amount} into ${statName(taken, person, voice)}` };
  return given === taken ? { person, deed: `give ${objective(personOf(taker.ofMover, voice))} ${amount}` } : undefined;
}
