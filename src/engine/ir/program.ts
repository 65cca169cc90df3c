import type { Listed } from '../../file/model/board.js';
import type { Course } from '../../file/model/course.js';
import type { Definition, Geometry, Placement } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import type { Expression } from '../../file/model/expression.js';
import type { Features } from '../../file/model/features.js';
import { allOptions, thingsOf } from '../../file/model/walk.js';
import { isMoversQuestion, type Independence } from './independence.js';
import type { Code, Routine, Slot, Value } from './instruction.js';
import { listingOf } from './listing.js';
import type { Memory, Row } from './memory.js';
import { isChoice } from './reads.js';

/** The integers beside a program, which hold a layout. */
export interface LayoutTable {
  /** Where the word of square 0 lies, of those that say where a square's snake or ladder leads. */
  readonly jumps: number;
  write(placement: Placement | Listed, spare?: Int32Array): Int32Array;
}

/** A row of the state that a playout does not keep up, as the words aside say the same. */
export interface StaleRow {
  readonly row: Row;
  readonly isStale: Value;
  /** Writes it anew. It is none of the program's `routines`, as only a playout calls it. */
  readonly refresh: Routine;
}

/** The rules of one game, for one size of board and one number of players. */
export interface Program {
  readonly definition: Definition;
  readonly geometry: Geometry;
  readonly players: number;
  readonly course: Course;
  readonly features: Features;
  readonly memory: Memory;
  readonly table: LayoutTable;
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
  readonly staleRow: StaleRow | undefined;
  /** The words that keep whom a test of secret cards has picked, each with that test. A bot makes it again with its own cards. */
  readonly secretTests: readonly { readonly slot: Slot; readonly value: Value }[];
  readonly routines: readonly Routine[];
  /** An expression of the file, for the mover, to be bounded but never run: it may read words that nothing writes. */
  readonly lower: (expression: Expression) => Value;
  /** Each term with `show`: for the seat in `memory.visited`, or the square in `memory.square`. */
  readonly shown: readonly { readonly id: string; readonly show: 'players' | 'squares'; readonly value: Value }[];
  readonly independence: Independence;
}

/** Whether anybody can be asked to choose. */
export function hasChoices(program: Program): boolean {
  return listingOf(program).some(isChoice);
}

/** Whether every choice is the mover's. */
export function onlyMoverChooses(program: Program): boolean {
  return listingOf(program).every((line) => !isChoice(line) || isMoversQuestion(program.memory, line));
}

/** Beyond so many lasting words, copying a state costs more than playing a turn, and each 32 more as much again. */
const NARROW = 2048;

/** For a budget: how many plain runs of the engine one run is worth, where its state is copied for it. */
export function runWeightOf({ memory }: Program): number {
  const words = memory.rows.reduce((sum, { lifetime, length }) => sum + (lifetime === 'game' ? length : 0), 0);
  return Math.max(1, Math.ceil((words - NARROW) / 32));
}

/** Where a program counts how often each thing comes up. */
export interface TallyShape {
  readonly length: number;
  /** A count a square, from square 0: landings on it; arrivals at the snake, or the ladder, that starts there. */
  readonly landings: number;
  readonly snakes: number;
  readonly ladders: number;
  /** Landings that took a shortcut, until `settleShortcuts` adds them to those above. */
  readonly shortcuts: number;
  /** One count each: the rolls, but for those that stand in `turn` itself, and the choices that were asked. */
  readonly rolls: number;
  readonly choices: number;
  /** Throws for which the list of those kept had no room. */
  readonly overflows: number;
  /** A kind of square landed on, an object come upon, a card drawn, an option taken. */
  readonly nodes: ReadonlyMap<NodeId, number>;
  /** An object picked up. */
  readonly taken: ReadonlyMap<NodeId, number>;
}

export function tallyShapeOf(definition: Definition, geometry: Geometry): TallyShape {
  const squares = geometry.last + 1;
  let length = 4 * squares;
  const number = (things: readonly { node: NodeId }[]): Map<NodeId, number> =>
    new Map(things.map(({ node }) => [node, length++]));
  const nodes = number([...thingsOf(definition), ...allOptions(definition)]);
  const taken = number([...definition.objects.values()]);
  const [rolls, choices, overflows] = [length++, length++, length++];
  const bySquare = { landings: 0, snakes: squares, ladders: 2 * squares, shortcuts: 3 * squares };
  return { length, rolls, choices, overflows, ...bySquare, nodes, taken };
}
