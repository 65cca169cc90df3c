import type { Course } from '../model/course.js';
import type { Definition, Geometry, Placement } from '../model/definition.js';
import type { Expression } from '../model/expression.js';
import type { Features } from '../model/features.js';
import type { Listed } from '../model/listed.js';
import type { Code, Routine, Value } from './instruction.js';
import type { Independence } from './independence.js';
import type { Memory } from './memory.js';
import type { TallyShape } from './tally.js';

/** The integers beside a program, which hold a layout. */
export interface Table {
  /** Where the word of square 0 lies, of those that say where a square's snake or ladder leads. */
  readonly jumps: number;
  write(placement: Placement | Listed, spare?: Int32Array): Int32Array;
}

/** The rules of one game, for one size of board and one number of players. */
export interface Program {
  readonly definition: Definition;
  readonly geometry: Geometry;
  readonly players: number;
  readonly course: Course;
  readonly features: Features;
  readonly memory: Memory;
  readonly table: Table;
  readonly tally: TallyShape;
  /** The state in which a game begins. Copy it. */
  readonly start: Int32Array;
  /** One whole turn: the mover's effects, the tests of the end, and the passing of the turn. */
  readonly turn: Code;
  /** The part of `turn` that is the mover's effects, and the landing that they call, if they ever do. */
  readonly play: Routine;
  readonly landing: Routine | undefined;
  /** Works out the words aside from the state, between two turns. */
  readonly beforePlayout: Code;
  readonly routines: readonly Routine[];
  /** An expression of the file, for the mover, to be bounded but never run: it may read words that nothing writes. */
  readonly lower: (expression: Expression) => Value;
  readonly independence: Independence;
}
