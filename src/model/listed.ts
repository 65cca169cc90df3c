import type { Definition, Placement } from './definition.js';

/** A snake if it goes down, a ladder if it goes up. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** A placement without the maps, which cost more to make than a game does to play. */
export interface Listed extends Pick<Placement, 'squares'> {
  readonly jumps: readonly Jump[];
  /** For each object: its square, then the index of its kind in the definition. */
  readonly objects: readonly number[];
}

export function listed(definition: Definition, { snakes, ladders, objects, squares }: Placement): Listed {
  const kinds = new Map([...definition.objects.keys()].map((id, index) => [id, index]));
  return {
    jumps: [...snakes, ...ladders].map(([from, to]) => ({ from, to })),
    objects: [...objects].flatMap(([square, id]) => [square, kinds.get(id)!]),
    squares,
  };
}

export function mapped(definition: Definition, { jumps, objects, squares }: Listed): Placement {
  const ids = [...definition.objects.keys()];
  const going = (direction: number): Map<number, number> =>
    new Map(jumps.filter(({ from, to }) => Math.sign(to - from) === direction).map(({ from, to }) => [from, to]));
  const placed = new Map<number, string>();
  for (let at = 0; at < objects.length; at += 2) placed.set(objects[at]!, ids[objects[at + 1]!]!);
  return { snakes: going(-1), ladders: going(1), objects: placed, squares };
}
