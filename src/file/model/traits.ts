import { isFields } from '../../base/data.js';
import type { Card, Definition, ObjectKind, Placement, Route, Stat } from './definition.js';
import type { Dice, Effect, Effects } from './effect.js';
import { isBuiltin, operandsOf, partsOf, type Expression } from './expression.js';
import { fold, numberIn } from './fold.js';
import { squareStatIn, statOf, variableIn } from './patterns.js';
import { routeOf } from './seating.js';
import { featuresOf } from './features.js';
import { allEffects, assignmentsIn, effectsWithin, ruleExpressions } from './walk.js';

// What the leaflets, the narration and the picture all ask of a game.

export function movesPiece({ kind }: Effect): boolean {
  return ['move', 'moveKept', 'goto', 'advance'].includes(kind);
}

/** It puts a piece somewhere, without a landing. */
export function placesPiece(effect: Effect): boolean {
  return 'assignments' in effect && effect.assignments.some(({ target }) => ['position', 'step'].includes(target.kind));
}

/** Whether these effects may send a piece to land somewhere. A card or an action is taken to. */
export function maySend(effects: Effects): boolean {
  return effectsWithin(effects).some((effect) =>
    effect.kind === 'move'
      ? numberIn(fold(effect.steps)) !== 0
      : movesPiece(effect) || ['draw', 'play', 'run'].includes(effect.kind),
  );
}

/** Sticks and shells are written as 4d2-4: each counts one if it falls on its marked side. */
export function areSticks({ count, faces, modifier }: Dice): boolean {
  return count > 1 && faces.join() === '1,2' && modifier === -count;
}

/** An event does not say which of the game's dice were rolled, so it is any that could have fallen so. */
export function wereSticks(
  { faces, total }: { readonly faces: readonly number[]; readonly total: number },
  definition: Definition,
): boolean {
  const fit = (dice: Dice): boolean =>
    dice.count === faces.length &&
    faces.every((face) => dice.faces.includes(face)) &&
    total === faces.reduce((sum, face) => sum + face, dice.modifier);
  return (
    faces.length > 1 &&
    allEffects(definition).some((effect) => effect.kind === 'roll' && areSticks(effect.dice) && fit(effect.dice))
  );
}

export function hasSeveralPieces({ pieces }: Definition): boolean {
  return pieces.count > 1;
}

/** Whether the end of the road is better called home than the last square. */
export function hasHome(definition: Definition): boolean {
  const { board, routes, rules } = definition;
  return board !== undefined && rules.overshoot !== 'wrap' && (hasSeveralPieces(definition) || routes.length > 0);
}

/** Whether a piece on the end of its route is what the game is about. A goal of the file's own may want it elsewhere. */
export function countsHome({ win: { goal, best } }: Definition): boolean {
  const parts = [goal, best?.value].flatMap((rule) => (rule ? partsOf(rule) : []));
  return parts.some((part) => isBuiltin(part, 'home')) || !parts.some(({ kind }) => kind === 'pieces');
}

const travelled = new WeakMap<Definition, boolean>();

/** False where the squares only hold things, and no piece ever goes along them. */
export function isTravelled(definition: Definition): boolean {
  const isSo =
    travelled.get(definition) ?? allEffects(definition).some((each) => movesPiece(each) || placesPiece(each));
  travelled.set(definition, isSo);
  return isSo;
}

export function usesPieces(definition: Definition): boolean {
  return isTravelled(definition) || definition.pieces.starts !== undefined;
}

/** Whether all who finish share first place: they had as many turns, so only their seats would put them in order. */
export function sharesFirstPlace(definition: Definition): boolean {
  const { ends, best } = definition.win;
  const readsPlace = (rule: Expression): boolean => partsOf(rule).some((part) => isBuiltin(part, 'place'));
  return ends === 'round' && !(best && ruleExpressions(definition).some(readsPlace));
}

/** The effects of all that a piece can land on. */
export function landingEffects({ squares, objects, on }: Definition): Effects {
  return [...squares.values(), ...objects.values()]
    .flatMap((thing) => thing.do)
    .concat(on.snake ?? [], on.ladder ?? []);
}

export function kindsTestedBy(expressions: readonly Expression[]): Set<string> {
  return new Set(expressions.flatMap(partsOf).flatMap((part) => (part.kind === 'is' ? part.squareKind : [])));
}

export function lowestRoll(definition: Definition): number {
  const lowest = ({ count, faces, modifier }: Dice): number => count * Math.min(...faces) + modifier;
  const { dice, cardValues } = featuresOf(definition);
  return [...dice.map(lowest), ...cardValues].reduce((least, each) => Math.min(least, each), Infinity);
}

/** The stat that `points` go to. */
export function scoreOf({ stats, shared }: Definition): Stat | undefined {
  return stats.get('score') ?? shared.get('score');
}

/** A game with objects has a `score` unasked. Where nothing ever adds to it, it is not worth showing. */
export function isIdleScore({ id }: Stat, definition: Definition): boolean {
  if (id !== 'score' || (isFields(definition.file['stats']) && id in definition.file['stats'])) return false;
  const writes = (effect: Effect): boolean =>
    effect.kind === 'pay'
      ? effect.amounts.some((amount) => amount.id === id)
      : assignmentsIn([effect]).some(({ target }) => 'id' in target && target.id === id);
  const things = [...definition.squares.values(), ...definition.objects.values()];
  return (
    !definition.shared.has(id) && things.every(({ points }) => points === 0) && !allEffects(definition).some(writes)
  );
}

/** Whether its value tells something of which cards a secret hand has. How many they are is no secret. */
export function readsSecretCards(expression: Expression, { decks }: Definition): boolean {
  return partsOf(expression).some((part) => {
    const variable = variableIn(part);
    return variable?.kind === 'hand' && variable.card !== undefined && decks.get(variable.deck)!.hand === 'secret';
  });
}

export function sizeOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + card.count, 0);
}

export function bySquare<Value>(things: ReadonlyMap<number, Value>): [number, Value][] {
  return [...things].sort(([one], [other]) => one - other);
}

export function squaresOf({ id }: ObjectKind, { objects }: Placement): number[] {
  return bySquare(objects).flatMap(([square, lying]) => (lying === id ? square : []));
}

/** The seats' routes, at each size of table where they are not simply the first ones. */
export function spreadSeatings({ routes, players: { min, max } }: Definition): Route[][] {
  return Array.from({ length: max - min + 1 }, (_, more) =>
    Array.from({ length: min + more }, (_, seat) => routeOf({ routes }, min + more, seat + 1)!),
  ).filter((taken) => taken.some((route, seat) => route !== routes[seat]));
}

/** Whether a test comes out the same for every player. `visiting`: it stands inside `squares()`. */
export function isCommon(test: Expression, visiting = false): boolean {
  if (test.kind === 'variable') {
    const { variable, ofMover } = test;
    const name = variable.kind === 'builtin' ? variable.name : variable.kind;
    return (
      ['shared', 'round', 'players', 'last'].includes(name) ||
      (visiting && !ofMover && ['square', 'squareStat'].includes(name))
    );
  }
  if (test.kind === 'is') return visiting;
  if (['next', 'previous', 'pieces', 'friends', 'rivals'].includes(test.kind)) return false;
  return operandsOf(test).every((part) => isCommon(part, visiting || test.kind === 'squares'));
}

/** Whether a hidden value of the squares only tells the rules what their colours tell the players. */
export function isColour({ id, hidden, start }: Stat, definition: Definition): boolean {
  if (!hidden || featuresOf(definition).writtenSquareStats.has(id)) return false;
  const details = [...definition.details.values()];
  const pairs = [[start, undefined], ...details.map(({ values, color }) => [values.get(id) ?? start, color])];
  const sorts = (part: (pair: (typeof pairs)[number]) => unknown): number => new Set(pairs.map(part)).size;
  return (
    sorts(String) > 1 && sorts(String) === sorts(([value]) => value) && sorts(String) === sorts(([, color]) => color)
  );
}

/** The colour that such a value stands for, if it has a name. */
export function colourFor(stat: Stat, value: number | undefined, definition: Definition): string | undefined {
  const square = [...definition.details.values()].find(({ values }) => (values.get(stat.id) ?? stat.start) === value);
  return isColour(stat, definition) && !square?.color?.startsWith('#') ? square?.color : undefined;
}

/** It errs towards yes. `isKept`: it is an amount to keep, where a `roll` that was itself kept adds nothing new. */
export function mayBeNegative(expression: Expression, definition: Definition, isKept = false): boolean {
  if (expression.kind === 'literal') return Number(expression.value) < 0;
  if (isBuiltin(expression, 'roll')) {
    const keepsLoss = (effect: Effect): boolean =>
      effect.kind === 'keep' && mayBeNegative(fold(effect.amount), definition, true);
    return lowestRoll(definition) < 0 || (!isKept && allEffects(definition).some(keepsLoss));
  }
  if (variableIn(expression)?.kind === 'die')
    return featuresOf(definition).dice.some(({ faces }) => faces.some((face) => face < 0));
  const onSquare = squareStatIn(expression, definition);
  if (onSquare) {
    const { id, start, min } = onSquare;
    const values = [start, ...[...definition.details.values()].map((detail) => detail.values.get(id) ?? start)];
    return min < 0 && (values.some((value) => value < 0) || featuresOf(definition).writtenSquareStats.has(id));
  }
  if (expression.kind === 'arithmetic' && expression.operator !== '-')
    return [expression.left, expression.right].some((part) => mayBeNegative(part, definition, isKept));
  if (expression.kind !== 'variable' || isBuiltin(expression, 'heading')) return true;
  if (isBuiltin(expression, 'number')) return true;
  return (
    ['argument', 'parameter'].includes(expression.variable.kind) ||
    (statOf(expression.variable, definition)?.min ?? 0) < 0
  );
}
