// Where pieces travel, for drawing: each route with its colour and its seat, and the steps from square to square that
// get an arrow. A board without routes has one entry for each seat, so that trays and pieces are drawn alike in both.

import type { Board } from '../../file/model/board.js';
import { Course, stepsOfRoute } from '../../file/model/course.js';
import type { Branch, Definition, Geometry } from '../../file/model/definition.js';
import { routeOf } from '../../file/model/seating.js';
import { allEffects } from '../../file/model/walk.js';
import { placesPiece } from '../../file/model/traits.js';
import { BRANCHES, routeColours, seatColours } from './palette.js';

/** What is drawn in one colour: a route, or on a board without routes a seat. */
export interface PlayerRoute {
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

export function playerRoutesOf(definition: Definition, { last }: Geometry, players: number): PlayerRoute[] {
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

/** Two squares that some piece takes one after the other. */
export interface Step {
  readonly from: number;
  readonly to: number;
  /** One for each arrow; none for a step that is nobody's in particular. */
  readonly colours: readonly string[];
  /** Where `from` is a fork. */
  readonly branch?: Branch | undefined;
}

/** More arrows than this side by side are a blur. */
const MOST_COLOURS = 2;

export function stepsAlong(definition: Definition, playerRoutes: readonly PlayerRoute[]): Step[] {
  const takers = new Map<string, (Omit<Step, 'colours'> & { route: PlayerRoute })[]>();
  for (const route of playerRoutes) {
    for (const step of stepsOfRoute(definition, route.squares)) {
      const key = `${step.from} ${step.to}`;
      if (step.from !== step.to) takers.set(key, [...(takers.get(key) ?? []), { ...step, route }]);
    }
  }
  return [...takers.values()].flatMap((all) => {
    const { from, to, branch } = all[0]!;
    const colours = [...new Set(all.flatMap(({ route }) => (route.seat ? route.colour : [])))];
    if (colours.length === 0) return [];
    const isCrowded = new Set(all.map(({ route }) => route)).size > MOST_COLOURS;
    // What is a branch to one route and the plain way on to another gets no signpost.
    return {
      from,
      to,
      colours: isCrowded ? [] : colours,
      ...(branch && all.every((each) => each.branch) && { branch }),
    };
  });
}

/** On a board without routes. A square that the links cut off has none, unless a rule can put a piece there. */
export function stepsBetween(definition: Definition, board: Board): Step[] {
  const { links, pieces } = definition;
  const course = new Course(definition, board, 1);
  const anywhere = allEffects(definition).some((effect) => placesPiece(effect) || effect.kind === 'goto');
  const all = Array.from({ length: board.last - board.start + 1 }, (_, index) => board.start + index);
  const reached = new Set(anywhere ? all : [board.start, ...(pieces.starts?.flat() ?? [])]);
  for (const square of reached) {
    const jump = board.snakes.get(square) ?? board.ladders.get(square);
    for (const to of [...course.ahead(0, square), jump ?? square]) reached.add(to);
  }
  // The last square of a plain grid says in words that the track goes on.
  const isGrid = links.size === 0 && board.path !== 'ring' && board.path !== 'map';
  return all
    .filter((from) => reached.has(from) && !(isGrid && from === board.last))
    .flatMap((from): Step[] => {
      const branches = links.get(from) ?? [];
      if (branches.length < 2) return course.ahead(0, from).map((to) => ({ from, to, colours: [] }));
      return branches.map((branch, index) => ({ from, to: branch.to, colours: [colourOfBranch(index)], branch }));
    })
    .filter(({ from, to }) => from !== to);
}

export function colourOfBranch(index: number): string {
  return BRANCHES[index % BRANCHES.length]!;
}
