import type { Definition } from './definition.js';
import type { Effect, Effects } from './effect.js';
import type { Expression, Template } from './expression.js';

/** The lists of effects written inside this one. It does not follow `run` or `draw`. */
export function branchesOf(effect: Effect): readonly Effects[] {
  switch (effect.kind) {
    case 'if':
      return [effect.then, effect.else];
    case 'choose':
      return effect.options.map((option) => option.do);
    case 'others':
    case 'opponent':
    case 'victim':
    case 'repeat':
    case 'everywhere':
    case 'somewhere':
      return [effect.do];
    default:
      return [];
  }
}

/** These effects and all that are written inside them, in file order. */
export function effectsWithin(effects: Effects): Effect[] {
  return effects.flatMap((effect) => [effect, ...branchesOf(effect).flatMap(effectsWithin)]);
}

/** Every effect that the file writes, each once. */
export function allEffects({ turn, squares, objects, decks, actions, on }: Definition): Effect[] {
  const cards = [...decks.values()].flatMap((deck) => deck.cards);
  return [
    turn,
    ...[...squares.values(), ...objects.values(), ...cards].map((thing) => thing.do),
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
  ].flatMap(effectsWithin);
}

/** The expressions that decide what this effect does; those in its texts only tell. */
export function expressionsOf(effect: Effect): readonly Expression[] {
  switch (effect.kind) {
    case 'move':
      return [effect.steps];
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
    case 'others':
    case 'opponent':
    case 'everywhere':
    case 'somewhere':
      return effect.where ? [effect.where] : [];
    case 'roll':
    case 'moveKept':
    case 'release':
    case 'again':
    case 'draw':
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

/** The expressions of an effect itself, those in its texts too. */
export function readBy(effect: Effect): Expression[] {
  const texts =
    effect.kind === 'choose'
      ? [effect.ask, ...effect.options.map((option) => option.label)]
      : effect.kind === 'say'
        ? [effect.text]
        : effect.kind === 'somewhere'
          ? [effect.ask]
          : [];
  return [...expressionsOf(effect), ...texts.flatMap(expressionsIn)];
}

/** Every expression that the file writes: in rules, in texts and in its recipe. */
export function everyExpression(definition: Definition): Expression[] {
  const { squares, objects, decks, random } = definition;
  const things = [...squares.values(), ...objects.values(), ...[...decks.values()].flatMap((deck) => deck.cards)];
  const counts = [random?.snakes, random?.ladders, random?.objects, ...(random?.squares.values() ?? [])];
  return [
    ...ruleExpressions(definition),
    ...allEffects(definition).flatMap((effect) =>
      ['say', 'choose', 'somewhere'].includes(effect.kind) ? readBy(effect) : [],
    ),
    ...[...things, ...definition.details.values()].flatMap((thing) => expressionsIn(thing.text)),
    ...[...definition.links.values()].flat().flatMap((branch) => expressionsIn(branch.label)),
    ...(random?.atLeast.values() ?? []),
    ...counts.flatMap((count) => (count ? [count.low, count.high] : [])),
  ];
}
