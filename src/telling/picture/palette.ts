import type { Color, COLOR_NAMES, Definition, Landmark } from '../../file/model/definition.js';
import { colorOfRoute, routeOf } from '../../file/model/seating.js';

export const INK = '#2b2724';
export const FAINT_INK = '#6b645c';
export const PAPER = '#ffffff';
/** Plain squares alternate between these; both are light, to spare ink. */
export const PLAIN = ['#fffdf7', '#f6efdf'] as const;

/** The ground of a board on which no colour means anything. */
export const PASTELS = ['#fff3c4', '#dcf1d5', '#d9ecfb', '#fde0dc'] as const;
export const RIM = '#54402f';
export const FELT = '#e3efdc';

const NAMED: Readonly<Record<(typeof COLOR_NAMES)[number], string>> = {
  red: '#e5383b',
  orange: '#fb8500',
  yellow: '#ffd500',
  green: '#38a845',
  cyan: '#17bfd3',
  blue: '#2b6fe0',
  purple: '#8e44c9',
  pink: '#ff70b0',
  brown: '#8d5a34',
  gray: '#858b92',
};
/** For things without a colour; neighbours in this list are easy to tell apart. */
const SPARES = ['yellow', 'blue', 'pink', 'green', 'orange', 'purple', 'cyan', 'red', 'brown', 'gray'] as const;

/** For the roads of a fork, in their order. */
export const BRANCHES = ['#1864ab', '#c2410c', '#2b7a3b', '#862e9c'] as const;
const SAND = '#ead9b0';

/** A colour for every kind of square and object: the author's, or else one that the author has not used. */
export function coloursOf({ squares, objects, routes }: Definition): ReadonlyMap<Landmark, string> {
  const things: Landmark[] = [...squares.values(), ...objects.values()];
  const chosen = new Set([...things.map((thing) => thing.color), ...routes.map(colorOfRoute)]);
  const unused = SPARES.filter((name) => !chosen.has(name));
  const spares = unused.length > 0 ? unused : SPARES;
  let handedOut = 0;
  return new Map(things.map((thing) => [thing, hexOf(thing.color ?? spares[handedOut++ % spares.length]!)]));
}

/** For seats whose route is not named after a colour. */
const SEATS = ['#005fd7', '#d70087', '#008700', '#d75f00', '#5f00d7', '#008787', '#875f00', '#d70000'];

/** Sides that games often have, and that a square cannot be coloured in. */
const SIDES: ReadonlyMap<string, Color> = new Map([
  ['white', '#cdbf9f'],
  ['black', '#33302e'],
]);

export function routeColours({ routes }: Definition): string[] {
  return routes.map((route, index) =>
    hexOf(colorOfRoute(route) ?? SIDES.get(route.id) ?? (SEATS[index % SEATS.length] as Color)),
  );
}

/** The `#rrggbb` of each seat, the first first. */
export function seatColours(definition: Definition, players: number): string[] {
  const ofRoutes = routeColours(definition);
  return Array.from({ length: players }, (_, index) => {
    const route = routeOf(definition, players, index + 1);
    return route ? ofRoutes[definition.routes.indexOf(route)]! : usualSeatColour(index + 1);
  });
}

/** That of a seat without a route of its own. */
export function usualSeatColour(seat: number): string {
  return SEATS[(seat - 1) % SEATS.length]!;
}

/** The ground of a kind of square. One without a colour of its own does not vie with those of routes or of its squares. */
export function groundOf({ routes, details, placement }: Definition, kind: Landmark, colour: string): string {
  if (kind.color) return tint(colour);
  if (kind.icon && routes.length > 0) return SAND;
  const squares = placement.squares.get(kind.id) ?? [];
  return squares.length > 0 && squares.every((square) => details.get(square)?.color) ? PAPER : tint(colour);
}

/** The colour thinned with white, so that dark lettering can be read on it. */
export function tint(colour: string, strength = 0.5): string {
  return blend(PAPER, colour, strength);
}

/** The colour this share of the way from one `#rrggbb` to the other. */
export function blend(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  return hexFrom(channelsOf(from).map((channel, index) => channel + (ends[index]! - channel) * share));
}

/** Dark or white, whichever reads better on this `#rrggbb`. */
export function inkOn(colour: string): string {
  const light = luminanceOf(colour);
  if (light < 0.18) return PAPER;
  // On a middling ground, only black is dark enough.
  return light < 0.28 ? '#000000' : INK;
}

/** The colour, darkened until a thin mark in it shows on a light ground. */
export function shade(colour: string): string {
  return luminanceOf(colour) < 0.18 ? colour : shade(hexFrom(channelsOf(colour).map((channel) => channel * 0.93)));
}

/** A square's own colour. A middling one is darkened to bear white lettering, as black on it is lost in a grey print. */
export function bandOf(colour: Color): string {
  return luminanceOf(hexOf(colour)) < 0.24 ? shade(hexOf(colour)) : hexOf(colour);
}

function luminanceOf(colour: string): number {
  const linear = (share: number): number => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = channelsOf(colour).map((channel) => linear(channel / 255)) as [number, number, number];
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function hexFrom(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function hexOf(colour: Color): string {
  return colour.startsWith('#') ? colour : NAMED[colour as keyof typeof NAMED];
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}
