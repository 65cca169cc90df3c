// Lists every way through one turn, as a tree of chance and choice whose leaves are the next positions and the ends.
// The layered method does that for every position, several times over, so the turn is written as JavaScript: a function
// for each part between two questions (`parts.ts`), which loops over the answers and calls the next.

import { onlyMoverChooses } from '../../../engine/ir/program.js';
import { isChoice, reachedFrom } from '../../../engine/ir/reads.js';
import { codeWithin, instructionsIn, type Ask, type Code, type Instruction } from '../../../engine/ir/instruction.js';
import { teamOf } from '../../../file/model/seating.js';
import { instantiate, integer, ValueWriter } from '../../../engine/vm/emit/source.js';
import type { Machine } from '../../../engine/vm/machine.js';
import { throwsOf, type Throw } from '../graph/throws.js';
import type { Keys } from './keys.js';
import { partsOf, rowAt, type Part, type Rows } from './parts.js';
import { Node, Tree } from './tree.js';

/** A turn with more nodes than this is better served by positions in mid-turn. */
const MOST_NODES = 1 << 14;
const MOST_COUNTS = 1 << 18;
const MOST_WAYS_TO_FALL = 1 << 12;

/** The layered method cannot serve this game. Whoever tried it goes on with the general one. */
export class Unsuited extends Error {}

/** Two seats have played the same position differently, so they cannot be folded. */
export class SeatsDiffer extends Error {}

/** What a tree is wanted for. Each thing costs time at every node. */
export interface TreeStyle {
  /** Whether it keeps a `checksum`, and whether it notes what is counted. */
  readonly checks?: boolean;
  readonly counts?: boolean;
  /**
   * Has it list, at each choice of these seats, only the option that comes next in `taken`, and no keys. An option is its
   * place among those on offer, and the first word of `taken` is where the next one lies.
   */
  readonly follows?: { readonly seats: readonly boolean[]; readonly taken: Int32Array };
}

/** The tree of whichever turn was last grown. */
export class TurnTree extends Tree {
  /** If asked for: one past the last count on the way to each node, and what was counted. */
  readonly countsUpTo = new Int32Array(MOST_NODES);
  readonly counted = new Int32Array(MOST_COUNTS);
  /** The rules as code: all that a table of values depends on, beside the machine's table. */
  readonly source: string;
  /** Whether a question can follow a choice within one turn. */
  readonly asksAfterChoice: boolean;
  readonly #checksum = new Int32Array(new ArrayBuffer(4));
  readonly #turns: readonly ((key: Int32Array) => number)[];

  constructor(
    machine: Machine,
    readonly keys: Keys,
    style: TreeStyle,
  ) {
    super(2 + keys.width, new Int32Array(MOST_NODES * (2 + keys.width)), new Float64Array(MOST_NODES));
    const { program } = machine;
    const { counts = false, follows } = style;
    // A tree takes the best option for the mover at every choice.
    if (!onlyMoverChooses(program)) throw new Unsuited();
    const { seat, outcome, round } = program.memory;
    const throws = throwsOf(machine, MOST_WAYS_TO_FALL);
    const words = [seat.at, outcome.at, ...(counts ? [round.at] : []), ...keys.fields[0]!.map(({ at }) => at)];
    const kept = words.reduce((rows, at) => rows | rowAt(program.memory.words[at]!.row.base), 0n);

    const lists: (Float64Array | Int32Array)[] = [];
    const { nodes, chances, countsUpTo, counted } = this;
    const scope = {
      state: program.start.slice(),
      table: machine.table,
      nodes,
      chances,
      countsUpTo,
      counted,
      lists,
      taken: follows?.taken,
      Unsuited,
      checksum: this.#checksum,
    };
    let [source, asksAfterChoice] = ['', false];
    const write = (): string => {
      const parts = partsOf({ program, throws, kept, counts });
      if (!parts) throw new Unsuited();
      asksAfterChoice = parts.some(({ body }) => asksAfterChoiceIn(body));
      const turns = keys.fields.map((_, mover) => new TurnWriter(keys, parts, throws, lists, style, mover).source());
      return (source = `return [${turns.join(',\n')}];`);
    };
    const turns = instantiate<((key: Int32Array) => number)[]>(write, scope);
    if (!turns) throw new Unsuited();
    this.#turns = turns;
    this.asksAfterChoice = asksAfterChoice;
    this.source = `${source} ${lists.join(' ')}`;
  }

  /** Lists the turn that this seat begins in this position, and gives the number of nodes. */
  grow(seat: number, key: Int32Array): number {
    try {
      const size = this.#turns[seat]!(key);
      if (size <= MOST_NODES) return size;
    } catch (error) {
      // A turn that asks again and again may fill the stack before the tree.
      if (!(error instanceof RangeError)) throw error;
    }
    throw new Unsuited();
  }

  /** Of the latest position and its turn, from 0 to 2^32 - 1. Seats that play it alike get the same. */
  get checksum(): number {
    return this.#checksum[0]! >>> 0;
  }

  /** At an `end` of this seat's turn: the side that has won, from 1, or 0. */
  outcomeAt(node: number, seat: number): number {
    const [result, side] = [this.nodes[node * this.stride + 1]!, teamOf(this.keys.program.definition, seat + 1)];
    return result === 0 ? 0 : result > 0 ? side : 3 - side;
  }

  /** Adds what is counted on the way to a node from the one above. One place past the tally counts new rounds. */
  tallyTo(node: number, tally: Float64Array, weight: number): void {
    for (let at = node === 0 ? 0 : this.countsUpTo[node - 1]!; at < this.countsUpTo[node]!; at++)
      tally[this.counted[at]!]! += weight;
  }
}

function asksAfterChoiceIn(code: Code): boolean {
  if (code.some((each) => codeWithin(each).some(asksAfterChoiceIn))) return true;
  const chooses = code.some(isChoice);
  return chooses && reachedFrom(code.slice(-1)).some(({ op }) => op === 'ask');
}

/** A part is a function that takes the next free node and the slots that it needs, and gives the next free node. */
class TurnWriter {
  readonly #values = new ValueWriter((at) => `v${integer(at)}`);
  readonly #labels = new Map<symbol, string>();
  readonly #constants: string[] = [];

  constructor(
    readonly keys: Keys,
    readonly parts: readonly Part[],
    readonly throws: ReadonlyMap<Ask, Throw>,
    readonly lists: (Float64Array | Int32Array)[],
    readonly style: TreeStyle,
    readonly mover: number,
  ) {}

  source(): string {
    const { memory, start } = this.keys.program;
    const unpacked = new Map(
      this.keys.fields[this.mover]!.map(({ at, low, key, shift, bits }) => [
        at,
        `(key[${integer(key)}] >> ${integer(shift)} & ${integer((2 ** bits - 1) | 0)}) + ${integer(low)} | 0`,
      ]),
    );
    const cells = [...unpacked].filter(([at]) => memory.words[at]!.row.dimensions.length > 0);
    const atFirst = (at: number): string => unpacked.get(at) ?? integer(start[at]!);
    const functions = this.parts.map((part) => this.#function(part));
    return `(() => {
      let counts = 0, round = 0;
      ${this.#constants.join('\n')}
      ${functions.join('\n')}
      return (key) => {
        ${cells.map(([at, value]) => `state[${integer(at)}] = ${value};`).join(' ')}
        counts = checksum[0] = 0;
        ${this.style.counts ? `round = ${atFirst(memory.round.at)};` : ''}
        ${this.#summed(Array.from({ length: this.keys.width }, (_, index) => `key[${integer(index)}]`))}
        return ${this.#call(this.parts[0]!, atFirst, '0')};
      };
    })()`;
  }

  #slotsIn(rows: Rows): number[] {
    const { memory } = this.keys.program;
    return memory.rows.flatMap(({ base, dimensions }) => (dimensions.length === 0 && rows & rowAt(base) ? base : []));
  }

  /** Until the turn has passed, the seat is a constant, and V8 folds all that follows from it. */
  #given(part: Part): number[] {
    const seat = rowAt(this.keys.program.memory.seat.at);
    return this.#slotsIn(part.writtenBefore & seat ? part.needs : part.needs & ~seat);
  }

  #call(part: Part, argument: (at: number) => string | undefined = () => undefined, node = 'n'): string {
    const given = this.#given(part).map((at) => argument(at) ?? `v${integer(at)}`);
    return `part${integer(this.parts.indexOf(part))}(${[node, ...given].join(', ')})`;
  }

  #function(part: Part): string {
    const { seat } = this.keys.program.memory;
    const given = this.#given(part);
    const own = this.#slotsIn(part.needs | part.writes).filter((at) => !given.includes(at));
    return `const part${integer(this.parts.indexOf(part))} = (${['n', ...given.map((at) => `v${integer(at)}`)].join(', ')}) => {
      const s = state, t = table;
      ${given.map((at) => `v${integer(at)} |= 0;`).join(' ')}
      ${own.map((at) => `let v${integer(at)} = ${integer(at === seat.at ? this.mover : 0)};`).join(' ')}
      ${this.#code(part.body, part)}
    };`;
  }

  #code(code: Code, part: Part): string {
    const [ask, call] = code.slice(-2);
    const asks = ask?.op === 'ask' && call?.op === 'call';
    const plain = (asks ? code.slice(0, -2) : code).map((each) => this.#instruction(each, part));
    return [...plain, asks ? this.#question(ask, part, call.routine as Part) : ''].join('\n');
  }

  #instruction(instruction: Instruction, part: Part): string {
    const values = this.#values;
    switch (instruction.op) {
      case 'store':
        return `${values.word(instruction.target)} = ${values.number(instruction.value)};`;
      case 'count':
        return countSource(values.number(instruction.index));
      case 'if':
        return `if (${values.test(instruction.test)}) { ${this.#code(instruction.then, part)} } else { ${this.#code(instruction.else, part)} }`;
      case 'switch': {
        const cases = instruction.cases.map(
          (code, index) => `case ${integer(index)}: { ${this.#code(code, part)} } break;`,
        );
        return `switch (${values.number(instruction.value)}) { ${cases.join('\n')} }`;
      }
      case 'block': {
        const label = this.#label(instruction.label);
        const body = this.#code(instruction.body, part);
        const loops = instructionsIn(instruction.body).some(
          (each) => each.op === 'restart' && each.label === instruction.label,
        );
        return loops ? `${label}: for (;;) { ${body} break; }` : `${label}: { ${body} }`;
      }
      case 'leave':
        return `break ${this.#label(instruction.label)};`;
      case 'restart':
        return `continue ${this.#label(instruction.label)};`;
      case 'call':
        return `return ${this.#call(instruction.routine as Part)};`;
      case 'stop':
        return this.#leaf();
      // The general method meets the same error, and can word it.
      case 'fail':
        return 'throw new Unsuited();';
      case 'ask':
      case 'tell':
        throw new TypeError(`A part holds no ${instruction.op} of its own.`);
    }
  }

  #label(label: symbol): string {
    if (!this.#labels.has(label)) this.#labels.set(label, `block${integer(this.#labels.size)}`);
    return this.#labels.get(label)!;
  }

  #list(list: Float64Array | Int32Array): string {
    const index = integer(this.lists.push(list) - 1);
    this.#constants.push(`const list${index} = lists[${index}];`);
    return `list${index}`;
  }

  #opening(): string {
    return `const at = Math.imul(n, ${integer(2 + this.keys.width)}); ${this.style.counts ? 'countsUpTo[n] = counts;' : ''}`;
  }

  /** How many answers there are, the chance of the one called `i`, and what it writes. */
  #answers(ask: Ask): { count: string; chance: string; writes: Map<number, string> } {
    const thrown = this.throws.get(ask);
    if (thrown) {
      const { slots, results } = thrown;
      const column = (index: number): string => this.#list(Int32Array.from(results, ({ values }) => values[index]!));
      return {
        count: integer(results.length),
        chance: `chance = ${this.#list(Float64Array.from(results, ({ chance }) => chance))}[i];`,
        writes: new Map(slots.map((at, index) => [at, `${column(index)}[i]`])),
      };
    }
    const writes = new Map([[ask.into.at, 'i']]);
    const total = this.#values.number(ask.total);
    if (ask.even) return { count: total, chance: `chance = 1 / ${total};`, writes };
    const cases = (): string[] =>
      ask.weights.map((weight, index) => `case ${integer(index)}: chance = ${this.#values.number(weight)}; break;`);
    const weight = ask.weights.every(({ low, high }) => low === high)
      ? `chance = ${this.#list(Float64Array.from(ask.weights, ({ low }) => low))}[i];`
      : `switch (i) { ${cases().join(' ')} }`;
    return {
      count: integer(ask.weights.length),
      chance: `${weight} if (chance <= 0) continue; ${this.#summed(['chance'])} chance /= ${total};`,
      writes,
    };
  }

  /** Slots are passed by value. Rows are put back after each answer, but for scratch that nothing has filled yet. */
  #question(ask: Ask, part: Part, next: Part): string {
    const changed = this.keys.program.memory.rows.filter(
      ({ base, dimensions, lifetime }) =>
        dimensions.length > 0 && next.writes & next.needs & rowAt(base) & (lifetime === 'turn' ? part.writtenBy : -1n),
    );
    const words = changed.flatMap(({ base, length }) => Array.from({ length }, (_, index) => integer(base + index)));
    const { count, chance, writes } = this.#answers(ask);
    const isTaken = ask.kind === 'choice' && this.style.follows?.seats[this.mover];
    return `{
      if (n >= ${integer(MOST_NODES)}) throw new Unsuited();
      ${this.throws.has(ask) ? this.#summed([integer([...this.throws.keys()].indexOf(ask))]) : ''}
      ${this.#opening()} n = n + 1 | 0;
      ${words.map((at) => `const s${at} = s[${at}];`).join(' ')}
      ${isTaken ? 'let skipped = taken[taken[0]++];' : ''}
      for (let i = 0, count = ${count}; i < count; i++) {
        let chance = 1; ${chance}
        ${isTaken ? 'if (skipped-- !== 0) continue; chance = 1;' : ''}
        chances[n] = chance;
        n = ${this.#call(next, (at) => writes.get(at))} | 0;
        ${words.map((at) => `s[${at}] = s${at};`).join(' ')}
      }
      ${this.#written([integer(ask.kind === 'choice' ? Node.choice : Node.chance), 'n'])}
      return n;
    }`;
  }

  #leaf(): string {
    const { definition, memory, players, tally } = this.keys.program;
    const side = teamOf(definition, this.mover + 1);
    const outcome = this.#values.word(memory.outcome);
    const word = (at: number): string =>
      memory.words[at]!.row.dimensions.length > 0 ? `s[${integer(at)}]` : `v${integer(at)}`;
    const cases = this.keys.fields.map((fields, seat) => {
      const passed = 2 * ((seat - this.mover + players) % players) + (teamOf(definition, seat + 1) === side ? 0 : 1);
      const keys = Array.from({ length: this.style.follows ? 0 : this.keys.width }, (_, index) =>
        fields
          .filter(({ key }) => key === index)
          .map(({ at, low, shift }) => `${word(at)} - ${integer(low)} << ${integer(shift)}`)
          .join(' | '),
      );
      return `case ${integer(seat)}: ${this.#written([integer(Node.next), integer(passed), ...keys])} break;`;
    });
    const newRound = countSource(integer(tally.length));
    return `{
      ${this.style.counts ? `for (let past = round; past < ${this.#values.word(memory.round)}; past++) { ${newRound} }` : ''}
      ${this.#opening()}
      if (${outcome} !== 0) ${this.#written([integer(Node.end), `${outcome} < 0 ? 0 : ${outcome} === ${integer(side)} ? 1 : -1`])}
      else switch (${this.#values.word(memory.seat)}) { ${cases.join('\n')} }
      return n + 1 | 0;
    }`;
  }

  #written(words: readonly string[]): string {
    const names = words.map((_, index) => `word${integer(index)}`);
    const stores = words.map((word, index) => `const ${names[index]} = nodes[at + ${integer(index)}] = ${word};`);
    return `{ ${stores.join(' ')} ${this.#summed(['word1 << 2 | word0', ...names.slice(2)])} }`;
  }

  #summed(words: readonly string[]): string {
    if (!this.style.checks) return '';
    const steps = words.map((word) => `sum = Math.imul(sum ^ (${word}), -0x61c8864f); sum ^= sum >>> 15;`);
    return `{ let sum = checksum[0]; ${steps.join(' ')} checksum[0] = sum; }`;
  }
}

function countSource(index: string): string {
  return `if (counts === ${integer(MOST_COUNTS)}) throw new Unsuited(); counted[counts++] = ${index};`;
}
