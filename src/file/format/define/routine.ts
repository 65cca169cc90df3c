import type { Hooks } from '../../model/definition.js';
import type { Dice, Effect } from '../../model/effect.js';
import type { ExpressionScope, Names, PlacedName } from '../expression/names.js';
import type { Place } from '../tree/place.js';
import type { DiceReader } from './dice.js';

/** The effects whose inner effects run as another player, or on another square or piece. */
export type Visit =
  'others' | 'opponent' | 'everyone' | 'victim' | 'everywhere' | 'somewhere' | 'everyPiece' | 'somePiece';

/** An effect or a name, with the visits that it is written inside, outermost first. */
export type Use = { readonly visits: readonly Visit[] } & (
  PlacedName | { readonly effect: Effect; readonly place: Place }
);

/** What sets a routine going, as far as that decides what it may hold. `callee`: an action or a deck. */
export type Trigger = 'turn' | 'pass' | `on.${keyof Hooks}` | 'callee' | 'other';

/** Effects that are entered as one: the turn, a hook, what a square does, an action, all the cards of a deck, or one that can be held. */
export interface Routine {
  readonly place: Place;
  readonly trigger: Trigger;
  readonly uses: Use[];
}

/** What all the effects of a game are read against. */
export interface GameScope {
  readonly names: Names;
  readonly diceReader: DiceReader;
  readonly dice: Dice;
  readonly lacksBoard: boolean;
  /** The board wraps and has no links, so that one forward move reaches each square. */
  readonly isPlainLoop: boolean;
  /** Pieces that meet go on together. */
  readonly carries: boolean;
  /** Grows as the file is read. */
  readonly routines: Routine[];
  /** The different cards that the effects on hands have named so far. */
  readonly cardsNamed: { count: number };
}

export interface Scope extends ExpressionScope {
  readonly game: GameScope;
  readonly routine: Routine;
  readonly visits: readonly Visit[];
}

/** Begins the routine that is written at this place. */
export function enter(game: GameScope, place: Place, trigger: Trigger = 'other'): Scope {
  const routine = { place, trigger, uses: [] };
  game.routines.push(routine);
  return withVisits({ game, names: game.names, routine }, []);
}

export function visiting(scope: Scope, visit: Visit): Scope {
  return withVisits(scope, [...scope.visits, visit]);
}

function withVisits(scope: Omit<Scope, 'visits' | 'notePlacedName'>, visits: readonly Visit[]): Scope {
  return { ...scope, visits, notePlacedName: (use) => void scope.routine.uses.push({ ...use, visits }) };
}
