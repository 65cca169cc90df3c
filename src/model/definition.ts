import type { Dice, Effects, NodeId } from './effect.js';
import type { Expression, Template } from './expression.js';

/** A checked game with every default filled in. Maps keep the file's order. The library shows only its first four keys. */
export interface Definition {
  /** The file after `extends`, `--set` and tidying, as plain JSON: what a record keeps. */
  readonly file: Readonly<Record<string, unknown>>;
  readonly name: string;
  readonly description: string | undefined;
  /** `usual` is 2, or the nearest allowed count. */
  readonly players: { readonly min: number; readonly max: number; readonly usual: number };
  /** @internal May be fewer than the seats; the rest get initials. */
  readonly tokens: readonly string[];
  /** @internal */
  readonly constants: ReadonlyMap<string, number | boolean>;
  /** @internal */
  readonly board: Geometry | undefined;
  /** @internal */
  readonly dice: Dice;
  /** @internal Includes `score` where objects or points imply it. */
  readonly stats: ReadonlyMap<string, Stat>;
  /** @internal */
  readonly shared: ReadonlyMap<string, Stat>;
  /** @internal What the file places by hand. */
  readonly placement: Placement;
  /** @internal */
  readonly squares: ReadonlyMap<string, SquareKind>;
  /** @internal */
  readonly objects: ReadonlyMap<string, ObjectKind>;
  /** @internal */
  readonly decks: ReadonlyMap<string, Deck>;
  /** @internal */
  readonly actions: ReadonlyMap<string, Effects>;
  /** @internal */
  readonly turn: Effects;
  /** @internal */
  readonly on: Hooks;
  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly win: Win;
  /** @internal */
  readonly random: Recipe | undefined;
  /** @internal Already `random` for a file that has a recipe and places nothing by hand. */
  readonly layout: LayoutKind;
}

export type LayoutKind = 'fixed' | 'random';

export interface Geometry {
  readonly rows: number;
  readonly columns: number;
  readonly last: number;
  readonly start: 0 | 1;
  readonly path: 'serpentine' | 'rows' | 'spiral';
  readonly labels: 'numbers' | 'coordinates';
}

/** Where things lie. */
export interface Placement {
  readonly snakes: ReadonlyMap<number, number>;
  readonly ladders: ReadonlyMap<number, number>;
  readonly objects: ReadonlyMap<number, string>;
  /** Every kind of square, in file order, with its squares in rising order. */
  readonly squares: ReadonlyMap<string, readonly number[]>;
}

/** `min` and `max` are ±1,000,000,000 where the file gives none. */
export interface Stat {
  readonly id: string;
  readonly label: string;
  readonly start: number;
  readonly min: number;
  readonly max: number;
  readonly hidden: boolean;
}

export const COLOR_NAMES = [
  'red',
  'orange',
  'yellow',
  'green',
  'cyan',
  'blue',
  'purple',
  'pink',
  'brown',
  'gray',
] as const;
export type Color = (typeof COLOR_NAMES)[number] | `#${string}`;

export interface SquareKind {
  readonly node: NodeId;
  readonly id: string;
  readonly label: string;
  readonly text: Template | undefined;
  readonly color: Color | undefined;
  readonly points: number;
  readonly do: Effects;
}

export interface ObjectKind extends SquareKind {
  readonly pickup: 'ask' | 'always' | 'never';
  readonly weight: number;
}

export interface Card {
  readonly node: NodeId;
  readonly id: string;
  readonly text: Template | undefined;
  readonly count: number;
  readonly do: Effects;
}

export interface Deck {
  readonly node: NodeId;
  readonly id: string;
  readonly label: string;
  readonly reshuffle: 'empty' | 'always';
  readonly cards: readonly Card[];
}

export interface Hooks {
  /** Undefined where the file leaves the plain `goto: to`. */
  readonly snake: Effects | undefined;
  readonly ladder: Effects | undefined;
  readonly land: Effects;
  readonly lap: Effects;
  readonly finish: Effects;
}

export interface Rules {
  readonly overshoot: 'stay' | 'bounce' | 'finish' | 'wrap';
  readonly chain: boolean;
  /** A roll or a list of rolls has become the condition `roll in […]`. */
  readonly enter: Expression | undefined;
  readonly again: Expression | undefined;
  readonly occupied: 'share' | 'bump' | 'swap' | 'return';
}

export interface Win {
  /** Already `position == last` where that is the default. */
  readonly goal: Expression | undefined;
  readonly out: Expression | undefined;
  readonly ends: 'first' | 'all';
  readonly rounds: number | undefined;
  readonly best: { readonly order: 'highest' | 'lowest'; readonly value: Expression } | undefined;
  readonly mustFinish: boolean;
}

/** Both ends read only constants, `rows`, `columns`, `last` and `players`; a plain count has equal ends. */
export interface CountRange {
  readonly low: Expression;
  readonly high: Expression;
}

export interface Recipe {
  readonly size: { readonly min: number; readonly max: number } | undefined;
  readonly snakes: CountRange | undefined;
  readonly ladders: CountRange | undefined;
  readonly lengths: 'any' | 'distinct' | 'diagonal';
  readonly objects: CountRange | undefined;
  readonly squares: ReadonlyMap<string, CountRange>;
}
