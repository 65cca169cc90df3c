import type { Card, Definition, ObjectKind, Placement, Route, Stat } from './definition.js';
import type { Dice, Effect, Effects } from './effect.js';
import { isBuiltin, operandsOf, partsOf, type Expression } from './expression.js';
import { routeOf } from './seating.js';
import { featuresOf } from './features.js';
import { allEffects, ruleExpressions } from './walk.js';

// What the leaflets, the narration and the picture all ask of a game.

export function movesPiece({ kind }: Effect): boolean {
  return ['move', 'moveKept', 'goto', 'advance'].includes(kind);
}

/** It puts a piece somewhere, without a landing. */
export function placesPiece(effect: Effect): boolean {
  return 'assignments' in effect && effect.assignments.some(({ target }) => ['position', 'step'].includes(target.kind));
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
  return featuresOf(definition).dice.reduce((least, dice) => Math.min(least, lowest(dice)), Infinity);
}

/** The stat that `points` go to. */
export function scoreOf({ stats, shared }: Definition): Stat | undefined {
  return stats.get('score') ?? shared.get('score');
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
