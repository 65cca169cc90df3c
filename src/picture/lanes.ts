import type { Definition, Geometry } from '../model/definition.js';
import { routeOf } from '../model/seating.js';
import { allEffects } from '../model/walk.js';
import { routeColours, seatColours } from './palette.js';

/** What is drawn in one colour: a route, or on a board without routes a seat. */
export interface Lane {
  /** The id of its route. */
  readonly id: string | undefined;
  readonly colour: string;
  /** Undefined for a route that nobody takes at this table. */
  readonly seat: number | undefined;
  /** Empty without routes. */
  readonly squares: readonly number[];
  readonly first: number;
  readonly end: number;
}

export function lanesOf(definition: Definition, { last }: Geometry, players: number): Lane[] {
  if (definition.routes.length === 0) {
    const plain = { id: undefined, squares: [], first: 1, end: last };
    return seatColours(definition, players).map((colour, index) => ({ ...plain, colour, seat: index + 1 }));
  }
  const seats = Array.from({ length: players }, (_, index) => index + 1);
  const colours = routeColours(definition);
  return definition.routes.map((route, index) => ({
    ...route,
    colour: colours[index]!,
    seat: seats.find((seat) => routeOf(definition, players, seat) === route),
    first: route.squares[0]!,
    end: route.squares.at(-1)!,
  }));
}

/** False where the squares only hold things, and no piece ever goes along them. */
export function isTravelled(definition: Definition): boolean {
  return allEffects(definition).some((effect) =>
    effect.kind === 'set' || effect.kind === 'add'
      ? effect.assignments.some(({ target }) => ['position', 'step'].includes(target.kind))
      : ['move', 'moveKept', 'advance', 'goto'].includes(effect.kind),
  );
}
