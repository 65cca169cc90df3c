import type { Definition, Geometry } from '../../file/model/definition.js';
import { Course } from '../../file/model/course.js';
import type { Expression } from '../../file/model/expression.js';
import type { Effects } from '../../file/model/effect.js';
import { store } from '../ir/code.js';
import { featuresOf, type Features } from '../../file/model/features.js';
import type { Code, Instruction, Routine, Slot, Value } from '../ir/instruction.js';
import { Memory, type Row } from '../ir/memory.js';
import { TableShape } from './table.js';
import { tallyShapeOf, type TallyShape } from '../ir/program.js';
import { WORD } from '../ir/value.js';

/** Where effects run: what a move does there, and whom names mean. */
export interface EffectScope {
  /**
   * `turn`: a move lands at once. `landing`: it does not, also in `on.land` and `on.lap`.
   * `visit`: inside `others`, `opponent`, `everyone` or a visit to a piece. `ending`: in the tests after a turn.
   */
  readonly place: 'turn' | 'landing' | 'visit' | 'ending';
  /** The seats, from 0, that plain names and `mover.NAME` mean. */
  readonly actor: Value;
  readonly mover: Value;
  /** The mover's piece while a way is worked out. */
  readonly trial?: Hand;
  /** Inside `pieces()`: the actor's piece whose turn it is to be counted. */
  readonly piece?: Hand | undefined;
  /** The actor is being visited, and so has their own cards and decides, also if they are the mover of a helping turn. */
  readonly isVisited?: boolean;
  /** Inside `everyPiece` and `somePiece`. */
  readonly pieceVisits?: PieceVisits;
  /** Inside `victim`: the actor has `memory.victim` in hand. */
  readonly ofVictim?: boolean;
  /** The square being visited; inside `squares()`, also the one that was meant outside. */
  readonly square?: Value | undefined;
  readonly here?: Value;
  readonly arguments?: ReadonlyMap<string, Value>;
  /** Those of the term whose expression this is. */
  readonly parameters?: ReadonlyMap<string, Value>;
  /** That of the innermost `number`. */
  readonly candidate?: Value;
  /** What each `can` of the condition has come to. */
  readonly answers?: ReadonlyMap<Expression, Value>;
}

/**
 * A seat's row is sorted anew at every move, so a visit numbers the pieces as it finds them, and keeps the step of each
 * in `steps`. A piece is its place in that row.
 */
export interface PieceVisits {
  readonly steps: Row;
  /** The one that the turn has in hand, or -1. */
  readonly inHand: Value;
  /** The visits, outermost first, with the owner of each piece. */
  readonly visited: readonly { readonly seat: Slot; readonly piece: Slot }[];
  /** During one `set` or `add`: the piece that `mover.` meant before any write. */
  readonly movers?: Value;
}

/** Pieces that move as one. On trial they are on `step`, while the state has them on `lies`. */
export interface Hand {
  readonly step: Value;
  readonly square: Value;
  readonly lies: Value;
  readonly count: Value;
}

/** Equal for scopes in which effects mean the same, and so may share a routine. An actor is always a slot there. */
export function keyOf({ place, actor, ofVictim, square }: EffectScope): string {
  return [place, actor.op === 'slot' && actor.at, ofVictim === true, square !== undefined].join(' ');
}

/** What the parts of the compiler share while one program is made. */
export class Lowering {
  /** How many each player has. */
  readonly pieces: number;
  readonly course: Course;
  readonly features: Features;
  readonly memory: Memory;
  readonly table: TableShape;
  readonly tally: TallyShape;
  /** Effects hold effects, so the files that lower them reach each other through this. */
  readonly effects: (effects: Effects, scope: EffectScope) => Code;
  /** Whether a turn's work is counted, to stop one that runs too long. */
  countsWork: boolean = false;
  /**
   * Whether playouts get sets of steps, remembered walks and reused searches. These take words and table entries, and so
   * shift all others; a stored table of perfect play is known by the program without them. A new shortcut must ask too.
   */
  isTuned: boolean = true;
  readonly beforePlayout: Instruction[] = [];
  readonly secretTests: { slot: Slot; value: Value }[] = [];
  readonly #shared = new Map<string, unknown>();
  readonly #routines = new Map<string, { routine: Routine; build?: () => Code }>();

  constructor(
    readonly definition: Definition,
    readonly geometry: Geometry,
    readonly players: number,
    lowerEffects: (lowering: Lowering, effects: Effects, scope: EffectScope) => Code,
  ) {
    this.pieces = definition.pieces.count;
    this.course = new Course(definition, geometry, players);
    this.features = featuresOf(definition);
    this.memory = new Memory(definition, geometry, players, this.features, this.course);
    this.table = new TableShape(definition, geometry);
    this.tally = tallyShapeOf(definition, geometry);
    this.effects = (effects, scope) => lowerEffects(this, effects, scope);
  }

  /** What all who ask by this name share. It is made when first needed, so a game pays only for what it uses. */
  once<Shared>(name: string, make: () => Shared): Shared {
    if (!this.#shared.has(name)) this.#shared.set(name, make());
    return this.#shared.get(name) as Shared;
  }

  /** The scope in which the mover acts. */
  scope(place: EffectScope['place']): EffectScope {
    return { place, actor: this.memory.seat, mover: this.memory.seat };
  }

  /** Adds to `code` the keeping of a value as it is now, and gives what reads it back. */
  keep(code: Instruction[], value: Value): Value {
    if (value.low === value.high) return value;
    const slot: Slot = this.memory.slot(value);
    code.push(store(slot, value));
    return slot;
  }

  /** Calls the routine of this name. It is built once, and later, so that a long chain of calls does not nest here. */
  call(name: string, build: () => Code): Instruction {
    let entry = this.#routines.get(name);
    if (!entry) {
      entry = { routine: { returnTo: this.memory.slot(WORD), body: [] }, build };
      this.#routines.set(name, entry);
    }
    return { op: 'call', routine: entry.routine };
  }

  buildRoutines(): Map<string, Routine> {
    // A Map's iterator also reaches the routines that building one adds.
    for (const entry of this.#routines.values()) {
      if (entry.build) entry.routine.body = entry.build();
      delete entry.build;
    }
    return new Map([...this.#routines].map(([name, { routine }]) => [name, routine]));
  }
}
