import type { Definition, Geometry } from '../model/definition.js';
import type { Effects } from '../model/effect.js';
import { store } from '../ir/code.js';
import { featuresOf, type Features } from '../model/features.js';
import type { Code, Instruction, Routine, Slot, Value } from '../ir/instruction.js';
import { Memory } from '../ir/memory.js';
import { TableShape } from './table.js';
import { tallyShapeOf, type TallyShape } from '../ir/tally.js';
import { WORD } from '../ir/value.js';

/** Where effects run: what a move does there, and whom names mean. */
export interface Scope {
  /**
   * `turn`: a move lands at once. `landing`: it does not, also in `on.land` and `on.lap`.
   * `visit`: inside `others` or `opponent`. `ending`: in the tests after a turn.
   */
  readonly place: 'turn' | 'landing' | 'visit' | 'ending';
  /** The seats, from 0, that plain names and `mover.NAME` mean. */
  readonly actor: Value;
  readonly mover: Value;
}

/** What the parts of the compiler share while one program is made. */
export class Lowering {
  readonly definition: Definition;
  readonly geometry: Geometry;
  readonly players: number;
  readonly features: Features;
  readonly memory: Memory;
  readonly table: TableShape;
  readonly tally: TallyShape;
  /** Effects hold effects, so the files that lower them reach each other through this. */
  readonly effects: (effects: Effects, scope: Scope) => Code;
  readonly #routines = new Map<string, { routine: Routine; build?: () => Code }>();

  constructor(
    definition: Definition,
    geometry: Geometry,
    players: number,
    lowerEffects: (lowering: Lowering, effects: Effects, scope: Scope) => Code,
  ) {
    this.definition = definition;
    this.geometry = geometry;
    this.players = players;
    this.features = featuresOf(definition);
    this.memory = new Memory(definition, geometry, players, this.features);
    this.table = new TableShape(definition, geometry);
    this.tally = tallyShapeOf(definition, geometry);
    this.effects = (effects, scope) => lowerEffects(this, effects, scope);
  }

  get wraps(): boolean {
    return this.definition.rules.overshoot === 'wrap';
  }

  /** The scope in which the mover acts. */
  scope(place: Scope['place']): Scope {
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
