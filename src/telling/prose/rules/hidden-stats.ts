// A file uses hidden stats to remember things: that the sword has been used, or how many 6s were rolled in a row.
// "If used is 0" means nothing to a player, so this works out what such a stat is for, from where it is written and how
// it is read. It finds every list of effects that run together, an occasion; if each write is the same, and always on
// an occasion that has a name, the stat just counts those. Where in doubt it finds no purpose, and the rules then
// have the players keep the count themselves, which is clumsy but never wrong.

import type { Definition, Stat } from '../../../file/model/definition.js';
import type { Assignment, Effect, Effects } from '../../../file/model/effect.js';
import {
  isBuiltin,
  MAX_VALUE,
  partsOf,
  type Comparison,
  type Expression,
  type Template,
  type Writable,
} from '../../../file/model/expression.js';
import { fold, holds, numberIn } from '../../../file/model/fold.js';
import { allWordedParts, wordedEffects } from '../../../file/model/formulas.js';
import { chainOf, isPair, statOf, variableIn } from '../../../file/model/patterns.js';
import { assignmentsIn, branchesOf, effectsWithin, expressionsOf, ruleExpressions } from '../../../file/model/walk.js';
import { english } from '../../../words/catalogue.js';
import { inWords } from '../../../words/english.js';
import { nounOf } from '../narration/setting.js';
import { spelledOut } from './actions.js';
import { jumpWords } from '../jump-words.js';

/** What a hidden stat is for. One that fits none of these is told as a tally that players keep. */
export type Purpose =
  /** No rule reads it, or the author's texts stand in for all that do anything with it. */
  | { readonly kind: 'idle' }
  /** It only lets one option or branch run so many times. */
  | { readonly kind: 'limit'; readonly times: number }
  | Recollection
  | Streak;

/** Something that a player does. `name` is that of the square, object, card, option, roll or deck. */
export interface Occurrence {
  readonly kind:
    | 'turn'
    | 'square'
    | 'pass'
    | 'object'
    | 'pickUp'
    | 'card'
    | 'option'
    | 'roll'
    | 'right'
    | 'wrong'
    | 'snake'
    | 'ladder'
    | 'land'
    | 'lap'
    | 'finish'
    | 'capture'
    | 'out';
  readonly name?: string | undefined;
}

/** It counts one sort of roll, and any other roll puts it back to 0. */
export interface Streak {
  readonly kind: 'streak';
  readonly stat: Stat;
  readonly write: Recollection['write'];
  /** "6" or "double". */
  readonly roll: string;
  /** The targets of the two assignments that only keep the count, and go without saying. */
  readonly upkeep: ReadonlySet<Writable>;
  /** The turn reads it ahead of counting its own roll. */
  readonly before: boolean;
  /** A rule that tests it also puts it back, so that it never runs past that test. */
  readonly restarts: boolean;
}

/** It follows how often a player has done something, since the start or since it was last put back. */
export interface Recollection {
  readonly kind: 'recollection';
  readonly stat: Stat;
  readonly occurrences: readonly Occurrence[];
  /** Each deed adds this amount, or sets it. */
  readonly write: { readonly kind: 'add' | 'set'; readonly amount: number };
  /** It is read during the deed and ahead of being written, so that the deed under way does not count. */
  readonly before: boolean;
}

/** The numbers of deeds for which a test holds: under `times`, that many or more, just that many, or any other. */
export interface Frequency {
  readonly operator: '<' | '>=' | '==' | '!=';
  readonly times: number;
}

interface Write {
  readonly occasion: Occasion;
  readonly index: number;
  readonly kind: 'add' | 'set';
  readonly amount: number | undefined;
  readonly assignment: Assignment;
}

/** The most deeds that are tried in looking for the point at which a test changes its answer. */
const HORIZON = 200;

/** The hidden stats whose purpose is understood, by id. */
export function purposesOf(definition: Definition, namedActions: ReadonlySet<string>): Map<string, Purpose> {
  const hidden = [...definition.stats.values(), ...definition.shared.values()].filter((stat) => stat.hidden);
  const purposes = new Map<string, Purpose>();
  if (hidden.length === 0) return purposes;
  const occasions = occasionsOf(definition, namedActions);
  const parts = ruleExpressions(definition).flatMap((expression) => partsOf(fold(expression)));
  const inOrder = (effects: Effects): Effect[] =>
    spelledOut(effects, definition, namedActions).flatMap((effect) => [effect, ...branchesOf(effect).flatMap(inOrder)]);
  const turn = inOrder(definition.turn);
  const mentioned = mentionedStats(definition);
  for (const stat of hidden) {
    const purpose = mentioned.has(stat)
      ? purposeOf(stat, definition, occasions, parts, turn)
      : { kind: 'idle' as const };
    if (purpose) purposes.set(stat.id, purpose);
  }
  return purposes;
}

/** Those that a rule reads or writes, where the rules use words of their own. */
function mentionedStats(definition: Definition): Set<Stat | undefined> {
  const effects = wordedEffects(definition);
  const paid = effects.flatMap((effect) => (effect.kind === 'pay' ? effect.amounts : []));
  const variables = [
    ...allWordedParts(definition).map(variableIn),
    ...assignmentsIn(effects).map(({ target }) => target),
  ];
  return new Set([
    ...variables.map((each) => statOf(each, definition)),
    ...paid.map(({ id }) => definition.stats.get(id)),
  ]);
}

export function frequencyOf(
  { stat, write }: Pick<Recollection, 'stat' | 'write'>,
  operator: Comparison,
  bound: number,
): Frequency | undefined {
  const answers = Array.from({ length: HORIZON }, (_, deeds) => {
    const value = deeds === 0 ? stat.start : write.kind === 'set' ? write.amount : stat.start + deeds * write.amount;
    return holds(Math.max(stat.min, Math.min(stat.max, value)), operator, bound);
  });
  const changes = answers.flatMap((answer, deeds) => (deeds > 0 && answer !== answers[deeds - 1] ? deeds : []));
  const [times, back] = changes;
  if (times === undefined) return undefined;
  if (back === undefined) return { operator: answers[0] ? '<' : '>=', times };
  return back === times + 1 ? { operator: answers[0] ? '!=' : '==', times } : undefined;
}

function purposeOf(
  stat: Stat,
  definition: Definition,
  occasions: readonly Occasion[],
  parts: readonly Expression[],
  turn: Effects,
): Purpose | undefined {
  const isRead = (part: Expression): boolean => statOf(variableIn(part), definition) === stat;
  const reads = parts.filter(isRead).length;
  if (reads === 0) return { kind: 'idle' };
  const isPaid = (effect: Effect): boolean => effect.kind === 'pay' && effect.amounts.some(({ id }) => id === stat.id);
  if (stat.starts || occasions.some(({ effects }) => effects.some(isPaid))) return undefined;

  const writes = occasions.flatMap((occasion) => writesIn(occasion, stat, definition));
  const changes = writes.filter(({ kind, amount }) => kind !== 'set' || amount !== stat.start);
  const [first] = changes;
  if (first?.amount === undefined) return undefined;
  const write = { kind: first.kind, amount: first.amount };
  const regular = changes.every(
    ({ kind, amount, occasion }) => kind === write.kind && amount === write.amount && !occasion.visiting,
  );
  if (!regular || new Set(changes.map((change) => change.occasion)).size < changes.length) return undefined;

  const frequency = (part: Expression): Frequency | undefined => {
    if (part.kind !== 'compare' || !isRead(part.left)) return undefined;
    const bound = numberIn(part.right);
    return bound === undefined ? undefined : frequencyOf({ stat, write }, part.operator, bound);
  };
  if (reads === 1 && writes.every(({ assignment }) => assignment === first.assignment)) {
    const limits = changes.map(
      ({ occasion: { guard } }) => guard && chainOf(fold(guard), 'and').map(frequency).find(Boolean),
    );
    if (limits.every((limit) => limit?.operator === '<')) return { kind: 'limit', times: limits[0]!.times };
  }

  const isPlainCount = stat.start === 0 && write.kind === 'add' && write.amount === 1;
  if (!(isPlainCount && stat.max === MAX_VALUE) && parts.filter(frequency).length < reads) return undefined;
  const readsIn = (effects: Effects): number => effects.flatMap(expressionsOf).flatMap(partsOf).filter(isRead).length;

  const { roll, fork } = first.occasion;
  const reset = writes.find(({ occasion }) => occasion !== first.occasion && occasion.fork === fork);
  const counting = turn.indexOf(first.occasion.effects[first.index]!);
  if (isPlainCount && changes.length === 1 && roll && reset && counting >= 0) {
    const early = readsIn(turn.slice(0, counting));
    const before = early > 0;
    if (before && early < reads) return undefined;
    const upkeep = new Set([first.assignment.target, reset.assignment.target]);
    const restarts = writes.some(({ occasion: { guard } }) => guard && partsOf(guard).some(isRead));
    return { kind: 'streak', stat, write, roll, upkeep, before, restarts };
  }

  const occurrences = changes.map((change) => change.occasion.occurrence);
  if (!occurrences.every((each) => each !== undefined)) return undefined;
  const isReadIn = (effects: Effects): boolean => readsIn(effectsWithin(effects)) > 0;
  const before = changes.some(({ occasion, index }) => isReadIn(occasion.effects.slice(0, index + 1)));
  if (before && changes.some(({ occasion, index }) => isReadIn(occasion.effects.slice(index + 1)))) return undefined;
  return { kind: 'recollection', stat, occurrences, write, before };
}

function writesIn(occasion: Occasion, stat: Stat, definition: Definition): Write[] {
  return occasion.effects.flatMap((effect, index) => {
    if (effect.kind !== 'set' && effect.kind !== 'add') return [];
    const { kind, assignments } = effect;
    return assignments
      .filter(({ target }) => statOf(target, definition) === stat)
      .map((assignment) => ({ occasion, index, kind, amount: numberIn(fold(assignment.value)), assignment }));
  });
}

/** A list of effects that run together. */
interface Occasion {
  readonly effects: Effects;
  /** What a player has done whenever they run, if that has a name. */
  readonly occurrence: Occurrence | undefined;
  /** The condition that lets them run. */
  readonly guard: Expression | undefined;
  /** Whether they may run for other players than the mover, or over and over. */
  readonly visiting: boolean;
  /** The `if` that they are a branch of. */
  readonly fork?: Effect;
  /** The one sort of roll that leads to them. */
  readonly roll?: string | undefined;
}

function occasionsOf(definition: Definition, namedActions: ReadonlySet<string>): Occasion[] {
  const occasions: Occasion[] = [];
  const add = (written: Effects, visiting: boolean, occurrence?: Occurrence, more: Partial<Occasion> = {}): void => {
    const effects = spelledOut(written, definition, namedActions);
    occasions.push({ effects, occurrence: visiting ? undefined : occurrence, guard: undefined, visiting, ...more });
    for (const effect of effects) addInner(effect, visiting);
  };
  const addInner = (effect: Effect, visiting: boolean): void => {
    if (effect.kind === 'if') {
      for (const operator of ['==', '!='] as const) {
        const roll = rollTested(effect.condition, operator, definition);
        const [effects, guard] = operator === '==' ? [effect.then, effect.condition] : [effect.else];
        add(effects, visiting, roll ? { kind: 'roll', name: roll } : undefined, { guard, roll, fork: effect });
      }
    } else if (effect.kind === 'choose') {
      for (const { id, label, when, do: effects } of effect.options) {
        add(effects, visiting, { kind: 'option', name: plainText(label) ?? inWords(id) }, { guard: when });
      }
    } else {
      for (const effects of branchesOf(effect)) add(effects, true);
    }
  };

  const { turn, squares, objects, decks, actions, on } = definition;
  add(turn, false, { kind: 'turn' });
  for (const kind of squares.values()) {
    add(kind.do, false, { kind: 'square', name: nounOf(kind) });
    add(kind.pass, false, { kind: 'pass', name: nounOf(kind) });
  }
  for (const object of objects.values())
    add(object.do, false, { kind: object.pickup === 'never' ? 'object' : 'pickUp', name: nounOf(object) });
  for (const deck of decks.values()) {
    for (const card of deck.cards)
      add(card.do, deck.hand !== undefined, { kind: 'card', name: plainText(card.text) ?? inWords(card.id) });
    for (const kind of ['right', 'wrong'] as const)
      add(deck[kind], false, { kind, name: decks.size > 1 ? deck.label : undefined });
  }
  for (const kind of ['snake', 'ladder'] as const)
    add(on[kind] ?? [], false, { kind, name: jumpWords(definition, english)[kind].reached });
  for (const kind of ['land', 'lap', 'finish', 'capture', 'out'] as const) add(on[kind] ?? [], false, { kind });
  add(on.start, false);
  add(on.round, false);
  for (const action of namedActions) add(actions.get(action)!, true);
  return occasions;
}

function plainText(template: Template | undefined): string | undefined {
  if (!template?.every((part) => part.kind === 'text')) return undefined;
  return template.map((part) => part.text).join('');
}

/** "6" for `roll == 6`, and "double" for `die1 == die2`. */
function rollTested(written: Expression, operator: Comparison, { dice }: Definition): string | undefined {
  const condition = fold(written);
  if (condition.kind !== 'compare' || condition.operator !== operator) return undefined;
  if (isPair(condition.left, condition.right, dice)) return 'double';
  return isBuiltin(condition.left, 'roll') ? numberIn(condition.right)?.toString() : undefined;
}
