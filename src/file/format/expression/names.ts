import { quoted } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import type { Underline, Place, Site } from '../tree/place.js';
import type { Builtin } from '../../model/expression.js';
import type { Syntax } from './syntax.js';

const FIRST_BUILTINS: readonly Builtin[] = [
  'seat',
  'place',
  'skipping',
  'roll',
  'origin',
  'heading',
  'from',
  'to',
  'round',
  'players',
  'last',
  'rows',
  'columns',
];
const FIRST_FUNCTIONS = ['min', 'max', 'abs', 'is', 'next', 'previous', 'most', 'least', 'count'] as const;

export const BUILTINS: readonly Builtin[] = [
  ...FIRST_BUILTINS,
  ...(['togo', 'pieces', 'home', 'friends', 'rivals', 'fromStep', 'square', 'here', 'picked', 'team'] as const),
];
export const FUNCTIONS = [...FIRST_FUNCTIONS, 'if', 'pieces', 'squares', 'friends', 'rivals', 'can'] as const;
export const DIE_NAME = /^die[1-9]\d*$/;

// Frozen with format 1: a built-in that comes later must yield to a file's own id, so it does not belong here.
const RESERVED = new Set<string>([
  ...FIRST_BUILTINS,
  ...FIRST_FUNCTIONS,
  ...['position', 'bag', 'mover', 'and', 'or', 'not', 'in', 'true', 'false', 'player', 'piece', 'forever'],
]);

export function isReserved(id: string): boolean {
  return RESERVED.has(id) || DIE_NAME.test(id);
}

/** `unsure`: declared with a mistake, so any use of it passes. */
export type Meaning =
  'stat' | 'shared' | 'squareStat' | 'argument' | 'term' | 'unsure' | { readonly constant: number | boolean };

/** The ids under one key of the file. */
export class Ids {
  readonly #ids: ReadonlySet<string>;

  constructor(
    readonly place: Place,
    readonly noun: string,
  ) {
    this.#ids = new Set(place.keys);
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Complains of a reference to an id that the file lacks. */
  require(id: string, reference: Site, underline?: Underline): void {
    if (this.#ids.has(id) || this.place.isBroken) return;
    const declare = `declare it under ${this.place.key}`;
    const cure =
      this.#ids.size > 0 ? `Write ${listed(this.#ids)}, or ${declare}.` : `The file has none yet: ${declare}.`;
    reference.complain(
      'unknown-name',
      `there is no ${this.noun} ${quoted(id)}${didYouMean(id, this.#ids)}`,
      cure,
      underline,
    );
  }
}

/** What each use of a term reads anew, since what it may hold depends on the place. */
export interface WrittenTerm {
  readonly parameters: readonly string[];
  readonly source: string;
  readonly syntax: Syntax;
  readonly hasText: boolean;
}

/** Every name that a file declares. */
export interface Names {
  readonly values: ReadonlyMap<string, Meaning>;
  /** False where a mistake hides some declarations of values. */
  readonly isComplete: boolean;
  readonly squares: Ids;
  readonly objects: Ids;
  readonly decks: Ids;
  readonly actions: Ids;
  /** The arguments of each action that takes some. */
  readonly parameters: ReadonlyMap<string, readonly string[]>;
  /** Those that have been read and found sound. */
  readonly terms: Map<string, WrittenTerm>;
  /** How many parts the uses of terms have come to so far. */
  readonly writtenOut: { parts: number };
  /** Grows as the file is read: `owner` is kept only by a game that names it. */
  readonly squareStatsNamed: Set<string>;
}

/** A name that is valid only in some places. Whether it stands in one is known once every `run` and `draw` is. */
export interface PlacedName {
  readonly name: 'from' | 'to' | 'mover' | 'can';
  readonly place: Site;
  readonly span: Underline;
}

export interface ExpressionScope {
  readonly names: Names;
  /** A recipe is worked out before the game begins, so it reads only what never changes. */
  readonly isRecipe?: boolean;
  /** The arguments of the action that is being read. */
  readonly parameters?: readonly string[] | undefined;
  /** The term whose own definition is being read. It may hold whatever is allowed in some place. */
  readonly term?: Pick<WrittenTerm, 'parameters'> | undefined;
  /** In `barrier`, `refuse` and `must`, which know where a move began. */
  readonly isAboutWay?: boolean;
  /** In an `if`, a `while` or an option's `when`, which may ask `can`. */
  readonly isBranching?: boolean;
  readonly notePlacedName: (use: PlacedName) => void;
}

/** What the file itself has declared under this name. That comes before any built-in meaning. */
export function meaningOf(id: string, { names, parameters }: ExpressionScope): Meaning | undefined {
  const meaning = parameters?.includes(id) ? 'argument' : names.values.get(id);
  if (meaning === 'squareStat') names.squareStatsNamed.add(id);
  return meaning;
}
