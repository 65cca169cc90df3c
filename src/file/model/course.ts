import type { Branch, Definition, Geometry } from './definition.js';
import { routeOf } from './seating.js';

/** Where there is no step to go to. */
export const NOWHERE = -1;

/** The links by square, and with squares as their ends. On a route, which is given by its squares, they are steps. */
export function linksAlong({ links }: Definition, route: readonly number[] = []): [number, readonly Branch[]][] {
  const squareAt = (step: number): number => route[step - 1] ?? step;
  return [...links].map(([from, branches]) => [
    squareAt(from),
    branches.map((branch) => ({ ...branch, to: squareAt(branch.to) })),
  ]);
}

/** The same for every route, or for the board if there is none. Routes that share a link have it once. */
export function linksOnBoard(definition: Definition): [number, readonly Branch[]][] {
  const { routes } = definition;
  const all =
    routes.length > 0 ? routes.flatMap(({ squares }) => linksAlong(definition, squares)) : linksAlong(definition);
  return [...new Map(all.map((link) => [[link[0], ...link[1].map(({ to }) => to)].join(), link])).values()];
}

/** Each two squares that a piece on this route takes one after the other, with the branch if the first is a fork. */
export function stepsOfRoute(
  { links }: Definition,
  route: readonly number[],
): { from: number; to: number; branch?: Branch }[] {
  return route.slice(0, -1).flatMap((from, index) => {
    const branches = links.get(index + 1);
    if (!branches) return { from, to: route[index + 1]! };
    return branches.map((branch) => ({ from, to: route[branch.to - 1]!, ...(branches.length > 1 && { branch }) }));
  });
}

/**
 * Where the pieces of one table may go. A step is how far along a piece is, and a square where that lies: without
 * routes the two are one. Seats count from 0 here.
 */
export class Course {
  readonly start: number;
  /** The highest step of any seat. */
  readonly longest: number;
  readonly wraps: boolean;
  /** A board that wraps, or is absent, has none. */
  readonly hasHome: boolean;
  /** For each seat, the square of each step from 0; empty without routes. */
  readonly routes: readonly (readonly number[])[];
  readonly #definition: Definition;
  #sources: number[][] | undefined;
  #distances: number[] | undefined;

  constructor(definition: Definition, { start, last }: Geometry, players: number) {
    this.#definition = definition;
    this.start = start;
    this.wraps = definition.rules.overshoot === 'wrap';
    this.hasHome = last > 0 && !this.wraps;
    this.routes = Array.from({ length: definition.routes.length > 0 ? players : 0 }, (_, seat) => [
      0,
      ...routeOf(definition, players, seat + 1)!.squares,
    ]);
    this.longest = this.routes.length > 0 ? Math.max(...this.routes.map((route) => route.length - 1)) : last;
  }

  endOf(seat: number): number {
    return this.routes[seat] ? this.routes[seat].length - 1 : this.longest;
  }

  squareAt(seat: number, step: number): number {
    return this.routes[seat]?.[step] ?? step;
  }

  isHome(seat: number, step: number): boolean {
    return this.hasHome && step === this.endOf(seat);
  }

  /** The steps that follow this one: several at a fork, none at the end. */
  ahead(seat: number, step: number): number[] {
    const link = this.#definition.links.get(step);
    if (link) return link.map((branch) => branch.to);
    return step < this.endOf(seat) ? [step + 1] : this.wraps ? [1] : [];
  }

  /** The number before, if that leads here; else the lowest that does. Behind step 1 lies `rules.behind`. */
  behind(step: number): number {
    if (step <= this.start && !this.wraps) return NOWHERE;
    const { behind } = this.#definition.rules;
    if (step === 1 && behind !== undefined) return behind;
    if (this.#definition.links.size === 0) return step > this.start ? step - 1 : this.longest;
    const sources = this.#sourcesOf(step);
    return sources.includes(step - 1) ? step - 1 : (sources[0] ?? NOWHERE);
  }

  /** The fewest steps from here to the end. */
  togo(seat: number, step: number): number {
    if (this.#definition.links.size === 0) return this.endOf(seat) - step;
    if (!this.#distances) {
      const distances = new Map([[this.longest, 0]]);
      for (const [here, distance] of distances) {
        for (const source of this.#sourcesOf(here)) if (!distances.has(source)) distances.set(source, distance + 1);
      }
      this.#distances = Array.from({ length: this.longest + 1 }, (_, each) => distances.get(each) ?? this.longest);
    }
    return this.#distances[step]!;
  }

  /** Of two pieces of one seat, that of higher rank is further ahead. */
  rank(step: number): number {
    return this.#definition.links.size === 0 ? step : step - this.togo(0, step) * (this.longest + 1);
  }

  /** The steps on which a seat's pieces begin, highest rank first. */
  startsOf(seat: number): number[] {
    const { count, starts } = this.#definition.pieces;
    const steps = starts?.[seat] ?? new Array<number>(count).fill(this.start);
    return steps.map((step) => Math.max(step, this.start)).sort((a, b) => this.rank(b) - this.rank(a));
  }

  #sourcesOf(step: number): readonly number[] {
    if (!this.#sources) {
      this.#sources = Array.from({ length: this.longest + 1 }, () => []);
      for (let from = this.start; from <= this.longest; from++) {
        for (const to of this.ahead(0, from)) this.#sources[to]!.push(from);
      }
    }
    return this.#sources[step]!;
  }
}
