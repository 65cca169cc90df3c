import { valueAt } from '../../base/data.js';
import { compile } from '../../engine/compile/compile.js';
import { numbersIn } from '../../file/format/define/range.js';
import type { Problem } from '../../file/format/diagnostics/diagnostic.js';
import type { Range } from '../../engine/ir/instruction.js';
import { listingOf } from '../../engine/ir/listing.js';
import type { Program } from '../../engine/ir/program.js';
import { Ranges, wordsOfMover, type Known } from '../../engine/ir/ranges.js';
import { WORD } from '../../engine/ir/value.js';
import { NO_GEOMETRY } from '../../file/model/board.js';
import type { Definition, Geometry } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import { partsOf, type Expression } from '../../file/model/expression.js';
import { allEffects, assignmentsIn, ruleExpressions } from '../../file/model/walk.js';

/** Once its programs are this long together, a game is compiled for no more tables. */
const MOST_LINES = 500_000;

/** A file compiled for each number of players and size of board, as far as a warning needs them. */
export class Readings {
  /** For the usual number of players, on the file's own board. */
  readonly usual: Program;
  readonly geometries: readonly Geometry[];
  readonly #seatsDiffer: boolean;
  readonly #counts: readonly number[];
  readonly #compiled = new Map<string, Ranges>();
  #lines = 0;

  constructor(readonly definition: Definition) {
    const { board = NO_GEOMETRY, random, players } = definition;
    const sized = (side: number): Geometry => ({ ...board, rows: side, columns: side, last: side * side });
    const { bySeat, byCount } = differencesIn(definition);
    this.#seatsDiffer = bySeat;
    this.geometries = [board, ...(random?.size ? numbersIn(random.size).map(sized) : [])];
    this.#counts = [...new Set([players.usual, ...(byCount ? numbersIn(players) : bySeat ? [players.max] : [])])];
    this.usual = this.#read(players.usual, board).program;
  }

  /** Whether the test is known to hold for every table. It stops at the first that fails, as most do. */
  every(test: (ranges: Ranges) => boolean, geometries: readonly Geometry[] = this.geometries): boolean {
    const holds = (players: number, geometry: Geometry): boolean =>
      (this.#lines < MOST_LINES || this.#compiled.has(keyOf(players, geometry))) && test(this.#read(players, geometry));
    return geometries.every((geometry) => this.#counts.every((players) => holds(players, geometry)));
  }

  /** Whether the bounds of an expression pass this test, whoever plays and whenever. */
  always(expression: Expression, test: (range: Range) => boolean): boolean {
    return this.every((ranges) =>
      this.seatsOf(ranges.program).every((seat) => {
        const words = wordsOfMover(ranges.program, seat);
        return test(bounder(ranges, expression)((at) => words.get(at)));
      }),
    );
  }

  /** The seats, from 0, that stand for all. */
  seatsOf({ players }: Program): number[] {
    return numbersIn({ min: 0, max: this.#seatsDiffer ? players - 1 : 0 });
  }

  #read(players: number, geometry: Geometry): Ranges {
    const key = keyOf(players, geometry);
    if (!this.#compiled.has(key)) {
      const program = compile(this.definition, geometry, players, { marked: true });
      this.#lines += listingOf(program).length;
      this.#compiled.set(key, new Ranges(program));
    }
    return this.#compiled.get(key)!;
  }
}

/** What gives the bounds of an expression of the file, for the mover. */
export function bounder(ranges: Ranges, expression: Expression): (known: Known) => Range {
  // An argument has a value only inside its action.
  if (partsOf(expression).some((part) => part.kind === 'variable' && part.variable.kind === 'argument'))
    return () => WORD;
  const value = ranges.program.lower(expression);
  return (known) => ranges.of(value, known);
}

const keyOf = (players: number, { rows, last }: Geometry): string => `${players} ${rows} ${last}`;

/** Whether the rules may differ from seat to seat, and with the number of players. Where not, one stands for all. */
function differencesIn(definition: Definition): { bySeat: boolean; byCount: boolean } {
  const { routes, teams, pieces, stats, squareStats } = definition;
  const names = new Set<string>(
    ruleExpressions(definition)
      .flatMap(partsOf)
      .map((part) => (part.kind === 'variable' && part.variable.kind === 'builtin' ? part.variable.name : part.kind)),
  );
  const reads = (...some: string[]): boolean => some.some((name) => names.has(name));
  const isDealt = routes.length > 0 || teams !== undefined;
  const startsDiffer = pieces.starts !== undefined || [...stats.values()].some(({ starts }) => starts);
  // What `others` does to the mover, it does once for each rival.
  const addsUp = assignmentsIn(allEffects(definition)).some(({ ofMover }) => ofMover);
  return {
    bySeat: isDealt || startsDiffer || squareStats.has('owner') || reads('seat', 'team', 'place'),
    byCount: isDealt || addsUp || reads('players', 'count', 'friends', 'rivals'),
  };
}

/** A problem that only a look at the whole game shows, with the path in the file to point at. */
export interface Remark extends Problem {
  readonly path: NodeId;
}

/** The first of these paths at which the file writes something, else the game's name. */
export function firstWritten({ file }: Definition, ...paths: string[]): NodeId {
  return paths.find((path) => valueAt(file, path.split('.')) !== undefined) ?? 'name';
}
