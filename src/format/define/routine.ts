import type { Dice, Effect } from '../../model/effect.js';
import type { ExpressionScope, Names, PlacedName } from '../expression/names.js';
import type { Place } from '../tree/place.js';
import type { DiceReader } from './dice.js';

/** An effect or a name, with whether it is written inside `others` or `opponent`. */
export type Use = { readonly isVisiting: boolean } & (PlacedName | { readonly effect: Effect; readonly place: Place });

/** Effects that are entered as one: the turn, a hook, what a square does, an action, or all the cards of a deck. */
export interface Routine {
  readonly place: Place;
  readonly uses: Use[];
}

/** What all the effects of a game are read against. */
export interface GameScope {
  readonly names: Names;
  readonly diceReader: DiceReader;
  readonly dice: Dice;
  readonly lacksBoard: boolean;
  /** Grows as the file is read. */
  readonly routines: Routine[];
}

export interface Scope extends ExpressionScope {
  readonly game: GameScope;
  readonly routine: Routine;
  readonly isVisiting: boolean;
}

/** Begins the routine that is written at this place. */
export function enter(game: GameScope, place: Place): Scope {
  const routine = { place, uses: [] };
  game.routines.push(routine);
  return scopeOf(game, routine, false);
}

export function visiting({ game, routine }: Scope): Scope {
  return scopeOf(game, routine, true);
}

function scopeOf(game: GameScope, routine: Routine, isVisiting: boolean): Scope {
  const notePlacedName = (use: PlacedName): void => void routine.uses.push({ ...use, isVisiting });
  return { game, names: game.names, routine, isVisiting, notePlacedName };
}
