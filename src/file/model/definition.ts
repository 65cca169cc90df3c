import type { Color } from './color.js';
import type { Dice, Effects, NodeId } from './effect.js';
import type { Expression, Template } from './expression.js';
import type { Image } from './image.js';
import type { Theme } from './theme.js';

/** A checked game with every default filled in. Maps keep the file's order. The library shows only its first four keys. */
export interface Definition {
  /** The file after `extends`, `--set` and tidying, as plain JSON: what a record keeps. Its `images` holds every picture. */
  readonly file: Readonly<Record<string, unknown>>;
  readonly name: string;
  readonly description: string | undefined;
  /** `usual` is 2, or the nearest allowed count. */
  readonly players: { readonly min: number; readonly max: number; readonly usual: number };
  /** @internal May be fewer than the seats; the rest get initials. */
  readonly tokens: readonly string[];
  /** @internal The picture of each token that is one. That token is then ''. */
  readonly tokenImages: readonly (Image | undefined)[];
  /** @internal */
  readonly theme: Theme;
  /** @internal */
  readonly constants: ReadonlyMap<string, number | boolean>;
  /** @internal */
  readonly board: Geometry | undefined;
  /** @internal Empty where every piece follows the numbers. */
  readonly routes: readonly Route[];
  /** @internal Where a square leads, if not to the next number; with routes, where a step does. A fork has several branches. */
  readonly links: ReadonlyMap<number, readonly Branch[]>;
  /** @internal */
  readonly pieces: Pieces;
  /** @internal How many there are; undefined where each plays alone. */
  readonly teams: number | undefined;
  /** @internal */
  readonly dice: Dice;
  /** @internal Includes `score` where objects or points imply it. */
  readonly stats: ReadonlyMap<string, Stat>;
  /** @internal */
  readonly shared: ReadonlyMap<string, Stat>;
  /** @internal Includes `owner` where the file names it. */
  readonly squareStats: ReadonlyMap<string, Stat>;
  /** @internal */
  readonly terms: ReadonlyMap<string, Term>;
  /** @internal */
  readonly details: ReadonlyMap<number, Detail>;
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
  /** @internal The names of the arguments, for the actions that take some. */
  readonly parameters: ReadonlyMap<string, readonly string[]>;
  /** @internal The author's sentence for each action that has one. */
  readonly actionTexts: ReadonlyMap<string, Template>;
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
  /** @internal The BCP 47 tag of the language that the file is written in. */
  readonly language: string | undefined;
  /** @internal Shown in place of the rules made from the file. */
  readonly instructions: string | undefined;
  /** @internal The file's own texts in other languages, by their tags. */
  readonly translations: ReadonlyMap<string, readonly Translation[]>;
}

/** A text, cut at its `{…}` parts: there is one more of `texts` than of `parts`. */
export interface Pattern {
  readonly texts: readonly string[];
  readonly parts: readonly string[];
}

/** `to` has no part that `from` has not. */
export interface Translation {
  readonly from: Pattern;
  readonly to: Pattern;
}

export type LayoutKind = 'fixed' | 'random';

export interface Geometry {
  readonly rows: number;
  readonly columns: number;
  readonly last: number;
  readonly start: 0 | 1;
  readonly path: 'serpentine' | 'rows' | 'spiral' | 'ring' | 'map';
  /**
   * Where the path is `map`: its rows from the top, all equally long, with 0 for a gap. `rows` and `columns` leave out
   * those that only make squares larger.
   */
  readonly map?: readonly (readonly number[])[] | undefined;
  readonly labels: 'numbers' | 'coordinates';
}

export interface Route {
  readonly id: string;
  /** The square of step 1 comes first. */
  readonly squares: readonly number[];
}

export interface Branch {
  /** Empty for a link that is no fork. */
  readonly id: string;
  readonly to: number;
  /** The id with a capital, unless the file gives one. */
  readonly label: Template;
  readonly when: Expression | undefined;
}

export interface Pieces {
  readonly count: number;
  /** For each seat, the steps on which its pieces begin; undefined where all begin on the start. */
  readonly starts: readonly (readonly number[])[] | undefined;
}

/** What one square has of its own. */
export interface Detail {
  readonly label: string | undefined;
  readonly text: Template | undefined;
  readonly color: Color | undefined;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  /** The square stats that do not begin at their declared start. */
  readonly values: ReadonlyMap<string, number>;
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
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  readonly start: number;
  /** A player's stat may have one start a seat, the last serving the rest. `start` is then the first. */
  readonly starts: readonly number[] | undefined;
  readonly min: number;
  readonly max: number;
  readonly hidden: boolean;
}

/** An expression with a name. Each use has a copy of its own, which was checked in that place. */
export interface Term {
  readonly id: string;
  readonly parameters: readonly string[];
  readonly is: Expression;
  /** The author's words for it: a noun for a number, a clause for a condition. */
  readonly text: Template | undefined;
  readonly show: 'players' | 'squares' | undefined;
  readonly label: string;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
}

/** What kinds of square and objects have in common. */
export interface Landmark {
  readonly node: NodeId;
  readonly id: string;
  readonly label: string;
  /** The label is written in the file, so its capital may be that of a name. */
  readonly hasOwnLabel: boolean;
  readonly text: Template | undefined;
  readonly color: Color | undefined;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  readonly points: number;
  readonly do: Effects;
}

export interface SquareKind extends Landmark {
  readonly stop: boolean;
  readonly pass: Effects;
}

export interface ObjectKind extends Landmark {
  readonly pickup: 'ask' | 'always' | 'never';
  readonly weight: number;
}

export interface Card {
  readonly node: NodeId;
  readonly id: string;
  readonly text: Template | undefined;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  readonly count: number;
  /** Drawing or playing it first sets `roll` to this. */
  readonly value?: number;
  /** It has a value and nothing else to do, so `do` is `move: roll`, and `when` is `can(roll)` unless the file has one. */
  readonly movesByValue?: true;
  /** Whether it can be played from a hand. */
  readonly when?: Expression;
  readonly do: Effects;
  /** Makes the card a question. */
  readonly answer: string | undefined;
  /** Further answers, any of which is right too. */
  readonly alsoRight?: readonly string[];
  readonly explanation?: string;
  /** Its own, or those that its deck has given it. */
  readonly decoys: readonly string[];
  /** The answers and the decoys as they are offered, where they are not to be shuffled. */
  readonly order?: readonly string[];
}

export interface Deck {
  readonly node: NodeId;
  readonly id: string;
  readonly label: string;
  readonly reshuffle: 'empty' | 'always';
  /** The first card that is drawn in a round serves every later draw of that round. */
  readonly perRound: boolean;
  /** Given if players can hold its cards. */
  readonly hand: 'secret' | 'open' | undefined;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  readonly cards: readonly Card[];
  /** How often, in percent, a question is answered rightly by chance. */
  readonly skill: number;
  readonly right: Effects;
  readonly wrong: Effects;
}

export interface Hooks {
  /** Undefined where the file leaves the plain `goto: to`. */
  readonly snake: Effects | undefined;
  readonly ladder: Effects | undefined;
  readonly land: Effects;
  readonly lap: Effects;
  readonly finish: Effects;
  readonly capture: Effects;
  readonly start: Effects;
  readonly round: Effects;
  readonly out: Effects;
}

export interface Rules {
  readonly overshoot: 'stay' | 'bounce' | 'finish' | 'wrap';
  readonly chain: boolean;
  /** A roll or a list of rolls has become the condition `roll in […]`. */
  readonly enter: Expression | undefined;
  readonly again: Expression | undefined;
  readonly occupied: 'share' | 'bump' | 'swap' | 'return' | 'refuse';
  readonly entry: Expression | undefined;
  readonly own: 'share' | 'refuse' | 'carry';
  readonly safe: Expression | undefined;
  readonly blockade: number | undefined;
  readonly barrier: Expression | undefined;
  readonly refuse: Expression | undefined;
  readonly must: readonly Expression[];
  readonly optional: boolean;
  readonly use: 'any' | 'most';
  /** The step that lies behind step 1, in place of the start. */
  readonly behind: number | undefined;
  readonly help: boolean;
}

export interface Win {
  /** The default is filled in: `position == last`, or with routes or several pieces `home == pieces`. */
  readonly goal: Expression | undefined;
  readonly out: Expression | undefined;
  readonly ends: 'first' | 'all' | 'round';
  readonly rounds: number | undefined;
  readonly best:
    | { readonly order: 'highest' | 'lowest'; readonly value: Expression; readonly tieBreaks: readonly Expression[] }
    | undefined;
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
  /** How many of the `objects` are sure to be of each kind. */
  readonly atLeast: ReadonlyMap<string, Expression>;
  readonly squares: ReadonlyMap<string, CountRange>;
}
