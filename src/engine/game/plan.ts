import { numbersIn } from '../../file/format/define/range.js';
import type { Definition, Geometry, LayoutKind } from '../../file/model/definition.js';
import { attempted, BoardwrightError } from '../../base/errors.js';
import { plainMoves } from '../compile/plain-moves.js';
import { Board, listedOf, mapped, NO_GEOMETRY, type Listed } from '../../file/model/board.js';
import { boardInWords, placesAnything } from '../../file/layout/random/order.js';
import { RandomLayout } from '../../file/layout/random/random-layout.js';

export interface LayoutRequest {
  /** The file's own choice unless given. */
  readonly layout?: LayoutKind | undefined;
  /** The side of a square board; implies a random layout. */
  readonly size?: number | undefined;
  readonly players: number;
}

export interface LayoutPlan {
  readonly kind: LayoutKind;
  readonly geometry: Geometry;
  /** Never fails, and gives the same board for the same seed. A fixed layout ignores the seed. */
  place(seed: number): Board;
  /** The same, for those who want it only until they next ask for one. */
  list(seed: number): Listed;
}

export interface LayoutsOffered {
  /** The default comes first. */
  readonly layouts: readonly LayoutKind[];
  /** The sides on which a random layout fits, in rising order; empty where there is only the board's own. */
  readonly sizes: readonly number[];
}

/** Checks the request and prepares all that does not depend on the seed. */
export function planLayout(definition: Definition, { layout, size, players }: LayoutRequest): LayoutPlan {
  const { board, name } = definition;
  if (!board) {
    if (size !== undefined) throw new BoardwrightError({ code: 'size-without-board', game: name });
    return fixedPlan(definition, NO_GEOMETRY);
  }
  if (layout === 'fixed' && size !== undefined) {
    throw new BoardwrightError({ code: 'size-of-fixed-layout' });
  }
  if (size === undefined && (layout ?? definition.layout) === 'fixed') {
    if (hasFixedLayout(definition)) return fixedPlan(definition, board);
    throw new BoardwrightError({ code: 'no-fixed-layout', game: name });
  }
  // A picture with its label bears on no rule, and suits any board.
  const details = [...definition.details.values()].filter(
    ({ image, text, color, icon, values }) => !image || (text ?? color ?? icon) !== undefined || values.size > 0,
  );
  const fixtures = { ...definition, details };
  const fixture = (['routes', 'links', 'details'] as const).find((key) => [...fixtures[key]].length > 0);
  if (fixture) throw new BoardwrightError({ code: 'no-random-layout', game: name, fixture });
  const geometry = size === undefined ? board : resized(definition, board, size);
  const random = new RandomLayout(definition, geometry, players, plainMoves(definition, geometry));
  const list = (seed: number): Listed => random.place(seed);
  return { kind: 'random', geometry, list, place: (seed) => new Board(geometry, mapped(definition, list(seed))) };
}

/** Why there is no such layout, if there is none. */
export function misfitOf(definition: Definition, request: LayoutRequest): string | undefined {
  const plan = attempted(() => planLayout(definition, request));
  return plan instanceof BoardwrightError ? plan.message : undefined;
}

/** What start-up may offer. Where nothing fits it gives the file's default, whose plan then says why. */
export function layoutsOffered(definition: Definition, players: number): LayoutsOffered {
  const fits = (size?: number): boolean => misfitOf(definition, { layout: 'random', size, players }) === undefined;
  if (!definition.board) return { layouts: ['fixed'], sizes: [] };
  const sizes = definition.random?.size ? numbersIn(definition.random.size).filter(fits) : [];
  const hasThings = definition.random !== undefined || placesAnything(definition.placement);
  const available = { fixed: hasFixedLayout(definition), random: hasThings && (sizes.length > 0 || fits()) };
  const preferred: LayoutKind[] = definition.layout === 'fixed' ? ['fixed', 'random'] : ['random', 'fixed'];
  const layouts = preferred.filter((kind) => available[kind]);
  return { layouts: layouts.length > 0 ? layouts : [definition.layout], sizes };
}

/** The board at a size that its recipe allows. The loader has seen to it that such a recipe leaves nothing placed by hand. */
function resized(definition: Definition, board: Geometry, size: number): Geometry {
  if (size === board.rows && size === board.columns && size * size === board.last) return board;
  const { name } = definition;
  const allowed = definition.random?.size;
  if (!allowed) {
    throw new BoardwrightError({ code: 'one-size-only', game: name, board: boardInWords(board) });
  }
  if (!Number.isInteger(size) || size < allowed.min || size > allowed.max) {
    const sizes = allowed.min === allowed.max ? `${allowed.min}` : `from ${allowed.min} to ${allowed.max}`;
    throw new BoardwrightError(`${name} has no board of size ${size}. Its size can be ${sizes}.`);
  }
  return { ...board, rows: size, columns: size, last: size * size };
}

function hasFixedLayout({ random, placement }: Definition): boolean {
  return !random || placesAnything(placement);
}

function fixedPlan(definition: Definition, geometry: Geometry): LayoutPlan {
  const board = new Board(geometry, definition.placement);
  return { kind: 'fixed', geometry, place: () => board, list: () => listedOf(definition, board) };
}
