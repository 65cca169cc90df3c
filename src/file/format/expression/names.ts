import { quoted, shortened } from '../../../base/printable.js';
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
export const FUNCTIONS = [
  ...FIRST_FUNCTIONS,
  'if',
  'pieces',
  'squares',
  'friends',
  'rivals',
  'can',
  'canAll',
  'hand',
] as const;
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
  | 'stat'
  | 'shared'
  | 'squareStat'
  | 'argument'
  | 'candidate'
  | 'term'
  | 'unsure'
  | { readonly constant: number | boolean };

/** The ids under one key of the file. */
export class Ids {
  readonly #ids: ReadonlySet<string>;
  readonly #inner = new Map<string, Ids>();

  constructor(
    readonly place: Place,
    readonly noun: string,
  ) {
    this.#ids = new Set(place.keys);
  }

  get size(): number {
    return this.#ids.size;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** The ids under a key of one of these, such as a deck's cards. */
  within(id: string, key: string, noun: string): Ids {
    if (!this.#inner.has(id)) this.#inner.set(id, new Ids(this.place.along([id, key]), noun));
    return this.#inner.get(id)!;
  }

  /** Complains of a reference to an id that the file lacks. */
  require(id: string, reference: Site, underline?: Underline): void {
    // Where their owner is unknown, that has been told.
    if (this.#ids.has(id) || this.place.isBroken || !this.place.parent?.tree) return;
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

/** Complains of a deck that the file lacks, or whose cards cannot be held. Gives the ids of its cards. */
export function requireHand({ decks }: Names, deck: string, reference: Site, underline?: Underline): Ids {
  decks.require(deck, reference, underline);
  const place = decks.place.at(deck);
  if (place.tree && place.at('hand').isAbsent && !place.hadUnknownKey) {
    const cure = `Write hand: secret or hand: open under decks.${shortened(deck)}.`;
    reference.complain(
      'missing-key',
      `nobody can hold the cards of ${quoted(deck)}, as it has no hand`,
      cure,
      underline,
    );
  }
  return decks.within(deck, 'cards', 'card');
}

/** What each use of a term reads anew, since what it may hold depends on the place. */
export interface WrittenTerm {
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
  /** The same for terms. */
  readonly termParameters: ReadonlyMap<string, readonly string[]>;
  /** The terms that have been read and found sound. */
  readonly terms: Map<string, WrittenTerm>;
  /** How many parts the uses of terms have come to so far. */
  readonly writtenOut: { parts: number };
  /** Grows as the file is read: `owner` is kept only by a game that names it. */
  readonly squareStatsNamed: Set<string>;
}

/** A name that is valid only in some places; `value` is that of a card which moves by it, `valueAlone` if it has no `when`. Whether it stands in one is known once every `run` and `draw` is. */
export interface PlacedName {
  readonly name: 'from' | 'to' | 'mover' | 'can' | 'value' | 'valueAlone';
  readonly place: Site;
  readonly span: Underline;
}

export interface ExpressionScope {
  readonly names: Names;
  /** A recipe is worked out before the game begins, so it reads only what never changes. */
  readonly isRecipe?: boolean;
  /** The arguments of the action that is being read. */
  readonly parameters?: readonly string[] | undefined;
  /** In the `where`, `label` and `do` of the effect `number`. */
  readonly hasCandidate?: boolean;
  /** The term whose own definition is being read. It may hold whatever is allowed in some place. */
  readonly term?: { readonly parameters: readonly string[] } | undefined;
  /** In `barrier`, `refuse` and `must`, which know where a move began. */
  readonly isAboutWay?: boolean;
  /** In an `if`, a `while` or an option's `when`, which may ask `can`. */
  readonly isBranching?: boolean;
  readonly notePlacedName: (use: PlacedName) => void;
}

/** What the file itself has declared under this name. That comes before any built-in meaning. */
export function meaningOf(id: string, { names, parameters, hasCandidate }: ExpressionScope): Meaning | undefined {
  if (hasCandidate && id === 'number') return 'candidate';
  const meaning = parameters?.includes(id) ? 'argument' : names.values.get(id);
  if (meaning === 'squareStat') names.squareStatsNamed.add(id);
  return meaning;
}
