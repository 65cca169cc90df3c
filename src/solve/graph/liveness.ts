import type { Memory, Row } from '../../ir/memory.js';
import type { Program } from '../../ir/program.js';
import { listingOf, type Line } from '../../ir/listing.js';
import { addressOf, valuesOf, wordsIn } from '../../ir/reads.js';

/** A bit for each slot, and for the first word of each row. */
type Words = bigint;
/** A routine, by its first step, and what is needed after it. */
type Request = readonly [entry: number, after: Words];

const bit = (at: number): Words => 1n << BigInt(at);

function seatRowsOf({ position, standing, skips, stats, bags }: Memory): Row[] {
  return [position, standing, skips, ...stats.values(), ...bags.values()];
}

/**
 * Which words can still make a difference to a question, a count or the outcome. The rest are left out of a
 * position: a stat that no rule reads, a die that has been used, whatever an earlier turn left behind.
 */
export class Liveness {
  readonly #memory: Memory;
  readonly #steps: readonly Line[];
  /** For each step, the first and the last step of its routine. */
  readonly #entries: number[] = [];
  readonly #exits: number[] = [];
  readonly #reads: Words[];
  readonly #analysed = new Map<string, Words[]>();
  readonly #betweenTurns: Words;

  constructor(program: Program) {
    const { seat, outcome, position, standing, skips, round, lastingEnd } = program.memory;
    this.#memory = program.memory;
    this.#steps = listingOf(program);
    this.#reads = this.#steps.map((step) =>
      wordsIn(valuesOf(step)).reduce((words, word) => words | bit(addressOf(word)), 0n),
    );
    const lastOfTurn = this.#steps.findLastIndex(({ op }) => op === 'endTurn');
    this.#steps.forEach(({ op }, exit) => {
      if (op !== 'return' && exit !== lastOfTurn) return;
      for (const entry = this.#exits.length; this.#exits.length <= exit; this.#exits.push(exit))
        this.#entries.push(entry);
    });

    // The solver itself reads these.
    const always = [seat.at, outcome.at, position.base, standing.base, skips.base];
    let needed = (program.definition.win.rounds === undefined ? always : [...always, round.at]).reduce(
      (all, at) => all | bit(at),
      0n,
    );
    for (let before = 0n; needed !== before; needed |= this.#analyse([0, needed])[0]! & (bit(lastingEnd) - 1n))
      before = needed;
    this.#betweenTurns = needed;
  }

  /** The slot that holds where this step's routine returns to; none in the turn's own code. */
  returnSlotOf(step: number): number | undefined {
    const exit = this.#steps[this.#exits[step]!]!;
    return exit.op === 'return' ? exit.returnTo : undefined;
  }

  /** The words that matter at a step, given with the calls that led to it, outermost first. None: between turns. */
  wordsAt(path: readonly number[]): number[] {
    let needed = this.#betweenTurns;
    path.forEach((step, depth) => {
      const entry = this.#entries[step]!;
      needed = this.#analyse([entry, needed])[step - entry + (depth < path.length - 1 ? 1 : 0)]!;
    });
    const memory = this.#memory;
    const piles = [...memory.decks.values()].map((deck) => deck.drawn);
    const rows = [...seatRowsOf(memory), ...piles, memory.taken, memory.removed].filter((row) => row !== undefined);
    const lengths = new Map(rows.map((row) => [row.base, row.length]));
    return [...needed.toString(2)]
      .reverse()
      .flatMap((digit, at) => (digit === '1' ? Array.from({ length: lengths.get(at) ?? 1 }, (_, n) => at + n) : []))
      .filter((at) => at < memory.lastingEnd || at >= memory.countersEnd);
  }

  /** What is needed before each step of a routine. It keeps its own stack, as calls may nest thousands deep. */
  #analyse(request: Request): Words[] {
    const stack: { key: string; analysis: Generator<Request, Words[], Words[]> }[] = [];
    const open = ([entry, after]: Request): Words[] => {
      const key = `${entry} ${after.toString(32)}`;
      const known = this.#analysed.get(key);
      if (!known) stack.push({ key, analysis: this.#flowBack(entry, after) });
      return known ?? [];
    };
    let answer = open(request);
    while (stack.length > 0) {
      const next = stack.at(-1)!.analysis.next(answer);
      if (next.done) this.#analysed.set(stack.pop()!.key, next.value);
      answer = next.done ? next.value : open(next.value);
    }
    return answer;
  }

  *#flowBack(entry: number, after: Words): Generator<Request, Words[], Words[]> {
    const exit = this.#exits[entry]!;
    const needed = new Array<Words>(exit - entry + 1).fill(0n);
    const at = (step: number): Words => needed[step - entry]!;
    needed[exit - entry] = after;
    for (let changed = true; changed;) {
      changed = false;
      for (let index = exit - 1; index >= entry; index--) {
        const step = this.#steps[index]!;
        const before =
          step.op === 'call'
            ? (yield [step.to.at, at(index + 1)])[0]!
            : neededBefore(step, this.#reads[index]!, step.op === 'endTurn' ? after : at(index + 1), at);
        changed ||= before !== at(index);
        needed[index - entry] = before;
      }
    }
    return needed;
  }
}

function neededBefore(step: Line, reads: Words, next: Words, at: (step: number) => Words): Words {
  switch (step.op) {
    case 'store': {
      const target = bit(addressOf(step.target));
      if ((next & target) === 0n) return next;
      // Writing one cell leaves the rest of its row as needed as it was.
      return reads | (step.target.op === 'slot' ? next & ~target : next);
    }
    case 'ask':
      return reads | (next & ~bit(step.into.at));
    case 'jump':
      return at(step.to.at);
    case 'unless':
      return reads | next | at(step.to.at);
    case 'switch':
      return step.cases.reduce((words, target) => words | at(target.at), reads);
    case 'fail':
      return 0n;
    default:
      return reads | next;
  }
}
