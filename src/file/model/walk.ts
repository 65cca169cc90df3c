import type { Card, Deck, Definition, Landmark } from './definition.js';
import type { Assignment, Effect, EffectOf, Effects, NodeId, OptionDefinition } from './effect.js';
import type { Expression, Template } from './expression.js';

/** The lists of effects written inside this one. It does not follow `run`, nor go into cards. */
export function branchesOf(effect: Effect): readonly Effects[] {
  switch (effect.kind) {
    case 'if':
      return [effect.then, effect.else];
    case 'choose':
      return effect.options.map((option) => option.do);
    case 'number':
    case 'somePiece':
      return [effect.do, effect.else];
    case 'play':
      return [effect.else];
    case 'others':
    case 'opponent':
    case 'everyone':
    case 'everyPiece':
    case 'victim':
    case 'repeat':
    case 'everywhere':
    case 'somewhere':
      return [effect.do];
    default:
      return [];
  }
}

/** The action that it runs, or the deck that it draws from. */
export function calleeOf(effect: Effect): NodeId | undefined {
  return effect.kind === 'run'
    ? `actions.${effect.action}`
    : effect.kind === 'draw'
      ? `decks.${effect.deck}`
      : undefined;
}

/** These effects and all that are written inside them, in file order. */
export function effectsWithin(effects: Effects): Effect[] {
  const found: Effect[] = [];
  const visit = (effect: Effect): void => {
    found.push(effect);
    for (const branch of branchesOf(effect)) branch.forEach(visit);
  };
  effects.forEach(visit);
  return found;
}

export function cardsIn({ cards }: Deck): number {
  return cards.reduce((total, card) => total + card.count, 0);
}

/** Those of the deck that this may offer, in the file's order. */
export function cardsOffered({ deck, only }: EffectOf<'play'>, { decks }: Pick<Definition, 'decks'>): readonly Card[] {
  const [{ cards }, listed] = [decks.get(deck)!, only && new Set(only)];
  return listed ? cards.filter(({ id }) => listed.has(id)) : cards;
}

/** The kinds of square, the objects and the cards. */
export function thingsOf({ squares, objects, decks }: Definition): (Landmark | Card)[] {
  return [...squares.values(), ...objects.values(), ...[...decks.values()].flatMap((deck) => deck.cards)];
}

const written = new WeakMap<Definition, Effects>();

/** Every effect that the file writes, each once. */
export function allEffects(definition: Definition): Effects {
  if (!written.has(definition)) written.set(definition, effectsWithin(listsOf(definition).flat()));
  return written.get(definition)!;
}

function listsOf(definition: Definition): Effects[] {
  const { turn, squares, decks, actions, on } = definition;
  return [
    turn,
    ...thingsOf(definition).map((thing) => thing.do),
    ...actions.values(),
    on.snake ?? [],
    on.ladder ?? [],
    on.land,
    on.lap,
    on.finish,
    ...[...squares.values()].map((kind) => kind.pass),
    ...[...decks.values()].flatMap((deck) => [deck.right, deck.wrong]),
    on.capture,
    on.start,
    on.round,
    on.out,
  ];
}

export function allOptions(definition: Definition): OptionDefinition[] {
  return allEffects(definition).flatMap((effect) => (effect.kind === 'choose' ? effect.options : []));
}

/** Those of every `set` and `add`. */
export function assignmentsIn(effects: Effects): Assignment[] {
  return effects.flatMap((effect) => ('assignments' in effect ? effect.assignments : []));
}

/** The expressions that decide what this effect does; those in its texts only tell. */
export function expressionsOf(effect: Effect): readonly Expression[] {
  switch (effect.kind) {
    case 'move':
      return effect.where ? [effect.steps, effect.where] : [effect.steps];
    case 'goto':
    case 'advance':
      return [effect.square];
    case 'keep':
      return [effect.amount];
    case 'pay':
      return [...effect.amounts.map(({ value }) => value), ...(effect.to ? [effect.to] : [])];
    case 'run':
      return effect.arguments.map(({ value }) => value);
    case 'repeat':
      return [effect.times, effect.while].flatMap((part) => part ?? []);
    case 'set':
    case 'add':
      return effect.assignments.map((assignment) => assignment.value);
    case 'gain':
    case 'spend':
      return effect.amounts.map((amount) => amount.count);
    case 'skip':
      return effect.turns === 'forever' ? [] : [effect.turns];
    case 'choose':
      return effect.options.flatMap((option) => option.when ?? []);
    case 'if':
      return [effect.condition];
    case 'number':
      return [effect.from, effect.to, effect.by, ...(effect.where ? [effect.where] : [])];
    case 'deal':
    case 'discard':
      return effect.decks.map(({ count }) => count);
    case 'give':
      return [effect.to];
    case 'others':
    case 'opponent':
    case 'everyone':
    case 'everywhere':
    case 'somewhere':
    case 'everyPiece':
    case 'somePiece':
    case 'moveKept':
      return effect.where ? [effect.where] : [];
    case 'roll':
    case 'release':
    case 'again':
    case 'draw':
    case 'play':
    case 'victim':
    case 'remove':
    case 'say':
      return [];
  }
}

/** Every expression that can change the course of a game. */
export function ruleExpressions(definition: Definition): Expression[] {
  const { rules, win, links } = definition;
  const settings = [
    ...[rules.enter, rules.again, rules.entry, rules.safe, rules.barrier, rules.refuse, ...rules.must],
    ...[win.goal, win.out, win.best?.value, ...(win.best?.tieBreaks ?? [])],
    ...[...links.values()].flat().map((branch) => branch.when),
    ...[...definition.decks.values()].flatMap(({ hand, cards }) => (hand ? cards.map((card) => card.when) : [])),
  ];
  return [...allEffects(definition).flatMap(expressionsOf), ...settings.flatMap((setting) => setting ?? [])];
}

export function expressionsIn(template: Template | undefined): Expression[] {
  return (template ?? []).flatMap((part) => ('expression' in part ? [part.expression] : []));
}

/** The objects that some effect hands out, and that no layout puts on the board. */
export function objectsOnlyGiven(definition: Definition): Set<string> {
  if (definition.random?.objects) return new Set();
  const lying = new Set(definition.placement.objects.values());
  const gained = allEffects(definition).flatMap((effect) => (effect.kind === 'gain' ? effect.amounts : []));
  return new Set(gained.map(({ object }) => object).filter((id) => !lying.has(id)));
}

function textsOf(effect: Effect): (Template | undefined)[] {
  if (effect.kind === 'choose') return [effect.ask, ...effect.options.map((option) => option.label)];
  if (effect.kind === 'number') return [effect.ask, effect.label];
  return effect.kind === 'say' ? [effect.text] : 'ask' in effect ? [effect.ask] : [];
}

/** The expressions of an effect itself, those in its texts too. */
export function readBy(effect: Effect): Expression[] {
  return [...expressionsOf(effect), ...textsOf(effect).flatMap(expressionsIn)];
}

export function recipeExpressions({ random }: Definition): Expression[] {
  const counts = [random?.snakes, random?.ladders, random?.objects, ...(random?.squares.values() ?? [])];
  return [...(random?.atLeast.values() ?? []), ...counts.flatMap((count) => (count ? [count.low, count.high] : []))];
}

/** Every expression that the file writes: in rules, in texts, in the terms that it shows and in its recipe. */
export function everyExpression(definition: Definition): Expression[] {
  const texts = [
    ...allEffects(definition).flatMap(textsOf),
    ...[...thingsOf(definition), ...definition.details.values()].map((thing) => thing.text),
    ...[...definition.links.values()].flat().map((branch) => branch.label),
    ...[...definition.terms.values()].map((term) => term.text),
    ...definition.actionTexts.values(),
  ];
  const shown = [...definition.terms.values()].flatMap((term) => (term.show ? term.is : []));
  return [...ruleExpressions(definition), ...shown, ...texts.flatMap(expressionsIn), ...recipeExpressions(definition)];
}
