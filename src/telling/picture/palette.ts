import type { Color, COLOR_NAMES } from '../../file/model/color.js';
import type { Definition, Landmark } from '../../file/model/definition.js';
import type { ThemeName } from '../../file/model/theme.js';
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

interface ThemeColours {
  /** Under its scene, and round the board on a screen. */
  readonly ground?: string;
  readonly table?: string;
  /** The first two alone serve where other colours mean something. */
  readonly squares: readonly string[];
  /** Where the ground is left out, if the others would take much ink. */
  readonly pale?: readonly string[];
  /** That of the squares of a full grid, which would otherwise hide all the ground. */
  readonly opacity: number;
  /** The board's outline and its walls, and the lines between squares. */
  readonly rim: string;
  readonly grid: string;
  /** For seats whose route is not named after a colour. */
  readonly seats: readonly string[];
}

const list = (colours: string): string[] => colours.split(' ').map((digits) => `#${digits}`);

const THEMES: Readonly<Record<ThemeName, ThemeColours>> = {
  classic: {
    squares: PASTELS,
    opacity: 1,
    rim: RIM,
    grid: '#c9c0ae',
    seats: list('005fd7 d70087 008700 d75f00 5f00d7 008787 875f00 d70000'),
  },
  space: {
    ground: '#0c1033',
    table: '#080a22',
    squares: list('3446a8 1c2466 53349c 1c2466'),
    pale: list('e2e7ff ffffff efe4ff ffffff'),
    opacity: 0.56,
    rim: '#8f9bf5',
    grid: '#5560b8',
    seats: list('22c7f0 ff5fa8 7ee04a ffa62b b78cff ffe14d ff6b5e 3fe0c0'),
  },
  sea: {
    ground: '#8fe3f2',
    table: '#0a4470',
    squares: list('ffffff aee9f7 d9fff0 aee9f7'),
    opacity: 0.66,
    rim: '#0b4f80',
    grid: '#74bfd9',
    seats: list('e8590c c2188b 1b8a3c 5f3dc4 f2b705 d42a2a 0b4f9e 7a4a24'),
  },
  jungle: {
    ground: '#175c30',
    table: '#11361f',
    squares: list('fff6cf e0f3a8 ffe6a6 e0f3a8'),
    opacity: 0.94,
    rim: '#6b3f1a',
    grid: '#a9b56c',
    seats: list('d9291c 1560d4 f08c00 8e2fc2 e0338f 0a8f8f 6b3f1a 2b2724'),
  },
  winter: {
    ground: '#62a6e4',
    table: '#24466f',
    squares: list('ffffff d5eafc ffffff e6e1fb'),
    opacity: 0.7,
    rim: '#3b6ba5',
    grid: '#9fc1e6',
    seats: list('d92632 138a4e f08c00 7033c9 1259c4 d6338f 7a4a24 0a8796'),
  },
};

/** The colours in which a board is drawn. */
export interface Paint extends Pick<ThemeColours, 'squares' | 'opacity' | 'rim' | 'grid'> {
  /** Undefined where the board lies on bare paper. */
  readonly ground: string | undefined;
  /** The plain squares of a board on which other colours mean something. */
  readonly calm: readonly string[];
}

/** Whether anything is drawn behind the board, which a print may leave out. */
export function hasGround({ theme, board }: Definition): boolean {
  return board !== undefined && (theme.base !== 'classic' || theme.background !== undefined);
}

export function paintOf(definition: Definition, withGround = true): Paint {
  const { base, background, squares: written } = definition.theme;
  const { ground = PAPER, pale, opacity, rim, grid, ...theme } = THEMES[base];
  const isBare = !withGround || !hasGround(definition);
  const own = written.length > 0 ? written.map(hexOf) : undefined;
  // A theme's colours would tint a photo, so it is seen as through glass.
  if (typeof background === 'object' && !isBare && !own)
    return { ground, squares: [PAPER], calm: [PAPER], opacity: 0.3, rim: INK, grid: PAPER };
  const squares = own ?? (isBare ? pale : undefined) ?? theme.squares;
  return {
    ground: isBare ? undefined : typeof background === 'string' ? hexOf(background) : ground,
    squares,
    calm: own ?? (base === 'classic' ? PLAIN : squares.slice(0, 2)),
    opacity: isBare || own || background ? 1 : opacity,
    rim: isBare && pale ? grid : rim,
    grid: isBare && pale ? rim : grid,
  };
}

/** What lies round the board on a screen, and the ink that reads on it. Undefined where the game leaves that to the page. */
export function tableColours({ theme }: Definition): { readonly table: string; readonly ink: string } | undefined {
  const table = theme.table ? hexOf(theme.table) : THEMES[theme.base].table;
  return table === undefined ? undefined : { table, ink: inkOn(table) };
}

/** The author's, and then those of the theme. */
function colourOfSeat({ theme }: Definition, index: number): string {
  const own = theme.seats.map(hexOf);
  const all = [...own, ...THEMES[theme.base].seats.filter((colour) => !own.includes(colour))];
  return all[index % all.length]!;
}

/** Sides that games often have, and that a square cannot be coloured in. */
const SIDES: ReadonlyMap<string, Color> = new Map([
  ['white', '#cdbf9f'],
  ['black', '#33302e'],
]);

export function routeColours(definition: Definition): string[] {
  return definition.routes.map((route, index) => {
    const colour = definition.theme.seats[index] ?? colorOfRoute(route) ?? SIDES.get(route.id);
    return colour ? hexOf(colour) : colourOfSeat(definition, index);
  });
}

/** The `#rrggbb` of each seat, the first first. */
export function seatColours(definition: Definition, players: number): string[] {
  const ofRoutes = routeColours(definition);
  return Array.from({ length: players }, (_, index) => {
    const route = routeOf(definition, players, index + 1);
    return route ? ofRoutes[definition.routes.indexOf(route)]! : colourOfSeat(definition, index);
  });
}

/** That of a seat before the game is known. */
export function usualSeatColour(seat: number): string {
  const { seats } = THEMES.classic;
  return seats[(seat - 1) % seats.length]!;
}

/** The ground of a kind of square. One without a colour of its own does not vie with those of routes or of its squares. */
export function groundOf({ routes, details, placement }: Definition, kind: Landmark, colour: string): string {
  if (kind.color) return colour;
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
