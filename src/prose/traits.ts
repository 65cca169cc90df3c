import type { Definition } from '../model/definition.js';
import { operandsOf, type Expression } from '../model/expression.js';
import { allEffects } from '../model/walk.js';

// What the leaflet and the narration both ask of a game.

const withPieces = new WeakMap<Definition, boolean>();

/** A board may hold only values, with no piece ever on it. */
export function usesPieces(definition: Definition): boolean {
  if (!withPieces.has(definition)) {
    const moves = allEffects(definition).some(
      (effect) =>
        ['move', 'moveKept', 'goto', 'advance'].includes(effect.kind) ||
        ('assignments' in effect &&
          effect.assignments.some(({ target }) => ['position', 'step'].includes(target.kind))),
    );
    withPieces.set(definition, moves || definition.pieces.starts !== undefined);
  }
  return withPieces.get(definition)!;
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
