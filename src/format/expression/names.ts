import { quoted } from '../../base/printable.js';
import { didYouMean, listed } from '../../base/suggest.js';
import type { Aim, Place } from '../tree/place.js';
import type { Builtin } from '../../model/expression.js';

export const BUILTINS: readonly Builtin[] = [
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
export const FUNCTIONS = ['min', 'max', 'abs', 'is', 'next', 'previous', 'most', 'least', 'count'] as const;
export const DIE_NAME = /^die[1-9]\d*$/;

// Frozen with format 1: a built-in that comes later must yield to a file's own id, so it does not belong here.
const RESERVED = new Set<string>([
  ...BUILTINS,
  ...FUNCTIONS,
  ...['position', 'bag', 'mover', 'and', 'or', 'not', 'in', 'true', 'false', 'player', 'piece', 'forever'],
]);

export function isReserved(id: string): boolean {
  return RESERVED.has(id) || DIE_NAME.test(id);
}

/** `unsure`: declared with a mistake, so any use of it passes. */
export type Meaning = 'stat' | 'shared' | 'unsure' | { readonly constant: number | boolean };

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
  require(id: string, reference: Place, aim?: Aim): void {
    if (this.#ids.has(id) || this.place.isBroken) return;
    const declare = `declare it under ${this.place.key}`;
    const cure =
      this.#ids.size > 0 ? `Write ${listed(this.#ids)}, or ${declare}.` : `The file has none yet: ${declare}.`;
    reference.complain('unknown-name', `there is no ${this.noun} ${quoted(id)}${didYouMean(id, this.#ids)}`, cure, aim);
  }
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
}

/** A name that is valid only in some places. Whether it stands in one is known once every `run` and `draw` is. */
export interface PlacedName {
  readonly name: 'from' | 'to' | 'mover';
  readonly place: Place;
  readonly span: Aim;
}

export interface ExpressionScope {
  readonly names: Names;
  /** A recipe is worked out before the game begins, so it reads only what never changes. */
  readonly isRecipe?: boolean;
  readonly notePlacedName: (use: PlacedName) => void;
}
