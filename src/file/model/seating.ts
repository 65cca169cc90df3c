import { COLOR_NAMES, type Color } from './color.js';
import type { Definition, Route, Stat } from './definition.js';

// What follows from who sits at the table. Seats count from 1.

/** The route of a seat. Fewer players than routes are spread evenly, so that two of four sit opposite. */
export function routeOf({ routes }: Pick<Definition, 'routes'>, players: number, seat: number): Route | undefined {
  return routes[Math.floor(((seat - 1) * routes.length) / players)];
}

/** The colour that a route's id names, if it names one. */
export function colorOfRoute(route: Route | undefined): Color | undefined {
  return COLOR_NAMES.find((name) => name === route?.id);
}

/** From 1. Without teams, each player is one. */
export function teamOf({ teams }: Definition, seat: number): number {
  return teams ? ((seat - 1) % teams) + 1 : seat;
}

export function seatsOfTeam(definition: Definition, players: number, team: number): number[] {
  return Array.from({ length: players }, (_, index) => index + 1).filter((seat) => teamOf(definition, seat) === team);
}

export function startOf({ start, starts }: Stat, seat: number): number {
  return starts?.[Math.min(seat, starts.length) - 1] ?? start;
}

/** The value that a square stat begins with on a square. An owner is held to the players. */
export function squareStart({ details, squareStats }: Definition, players: number, id: string, square: number): number {
  const value = details.get(square)?.values.get(id) ?? squareStats.get(id)!.start;
  return id === 'owner' ? Math.min(value, players) : value;
}
