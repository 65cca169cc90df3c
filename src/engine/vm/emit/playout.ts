// Writes a program as the source of one JavaScript function that plays whole games at random, for `simulate` and the
// bots. Each instruction becomes a statement, slots become local variables, and the random generator is written out in
// place, because V8 then keeps them all in registers. It must draw exactly as the interpreter does, so that a seed
// gives the same game in both. Only integers enter the source, never a text of the file.

import { SMALL_RANGE } from '../../../base/random.js';
import {
  instructionsIn,
  type Ask,
  type Code,
  type Fail,
  type Instruction,
  type Label,
  type Routine,
} from '../../ir/instruction.js';
import type { Memory } from '../../ir/memory.js';
import type { Program } from '../../ir/program.js';
import { reachedFrom } from '../../ir/reads.js';
import { isAlways } from '../../ir/value.js';
import { MAX_TURNS } from '../machine.js';
import { arranged } from './arrange.js';
import { homesOf } from './homes.js';
import { LargeValueWriter } from './large-values.js';
import { refreshing } from './simplify.js';
import { integer, type ValueWriter } from './source.js';

export interface PlayoutStyle {
  /** A bit for each seat that takes the first option. The others take any. */
  readonly firstSeats: number;
  readonly counts: boolean;
  /** The code will not run for long, so it is kept small, which V8 optimises sooner. */
  readonly isBrief?: boolean;
}

/** One step of xoshiro128** on the variables a, b, c and d, leaving its word in `drawn`: see `Random.word`. */
const NEXT_WORD = `
  drawn = Math.imul(b, 5);
  drawn = Math.imul(drawn << 7 | drawn >>> 25, 9);
  spare = b << 9;
  c ^= a; d ^= b; b ^= c; a ^= d; c ^= spare;
  d = d << 11 | d >>> 21;`;
/** V8 takes an array's address and length for fixed only if it is named before the loop that uses it. */
const ARRAYS = 'const s = state, t = table, u = aside, tally = counts, words = generator, spares = leftOver;';
/** For each small bound, how many of the 2^24 draws it leaves over. */
export const LEFT_OVER: Int32Array = Int32Array.from({ length: SMALL_RANGE + 1 }, (_, bound) => 2 ** 24 % bound);
const LOAD_WORDS = 'a = words[0]; b = words[1]; c = words[2]; d = words[3];';
const SAVE_WORDS = 'words[0] = a; words[1] = b; words[2] = c; words[3] = d;';

/** So many words are set one by one sooner than by a call. */
const FEW_WORDS = 48;

/** Stands for the loop over turns, which `stop` leaves. */
const GAME: Label = Symbol();

/** A `leave` or `restart` of one block. A function that does not hold the block returns `code` to its caller. */
interface Jump {
  readonly label: Label;
  readonly statement: string;
  readonly code: number;
}

/** What is known of the function that is being written. */
interface FunctionScope {
  readonly blocks: Set<Label>;
  /** The jumps to blocks outside it. */
  readonly exits: Set<Jump>;
}

/**
 * Gives `play(limit)`, which plays on from between two turns until the game is over or has had that many turns.
 * It uses the words of a `generator` and `leftOver`, and throws `failure(index)` for the error at that index of `fails`.
 */
export function playoutSource(program: Program, style: PlayoutStyle, fails: Fail[]): string {
  return new PlayoutWriter(program, style, fails).playout();
}

/** Gives a `Series`, which also uses `seeds`, `results` and `start`, the lasting words as a game begins. */
export function seriesSource(program: Program, style: PlayoutStyle, fails: Fail[], noted: readonly number[]): string {
  return new PlayoutWriter(program, style, fails).series(noted);
}

class PlayoutWriter {
  readonly #memory: Memory;
  readonly #opening: Code;
  readonly #closing: Code;
  readonly #turns: readonly Code[];
  readonly #rotates: boolean;
  readonly #style: PlayoutStyle;
  readonly #fails: Fail[];
  /** The main function keeps the generator and the slots in variables, but for what other functions use too. */
  readonly #ownsGenerator: boolean;
  readonly #homes: ReadonlyMap<number, Routine | 'state'>;
  readonly #variables = new Set<number>();
  readonly #values: LargeValueWriter;
  /** Whether the next question to be written is one before which its turn has done nothing. */
  #isOpening = false;
  readonly #labels = new Map<Label, number>();
  readonly #jumps = new Map<number, Jump>();
  readonly #functions = new Map<Routine, { name: string; source: string; exits: readonly Jump[] }>();

  constructor(program: Program, style: PlayoutStyle, fails: Fail[]) {
    const { turns, rotates } = arranged(program, style.isBrief ?? false);
    this.#rotates = rotates;
    this.#memory = program.memory;
    this.#opening = program.beforePlayout;
    this.#closing = refreshing(program);
    this.#turns = turns;
    this.#style = style;
    this.#fails = fails;
    const outlined = reachedFrom(instructionsIn(turns.flat()).filter(({ op }) => op === 'call'));
    const homes = (this.#homes = homesOf(program.memory, [...this.#opening, ...turns.flat(), ...this.#closing]));
    this.#ownsGenerator = !outlined.some(({ op }) => op === 'ask');
    this.#values = new LargeValueWriter((at) => {
      if (homes.get(at) === 'state') return `s[${integer(at)}]`;
      if (!homes.has(at)) this.#variables.add(at);
      return `v${integer(at)}`;
    }, ARRAYS);
  }

  playout(): string {
    const isOver = `${this.#values.word(this.#memory.outcome)} !== 0`;
    const game = this.#game();
    const closing = this.#code(this.#closing, { blocks: new Set(), exits: new Set() });
    const lasting = this.#lastingVariables().map(integer);
    return `
      ${this.#routines()}
      return function play(turns) {
        ${ARRAYS} const limit = turns | 0;
        let a = 0, b = 0, c = 0, d = 0; ${this.#ownsGenerator ? LOAD_WORDS : ''}
        ${lasting.map((at) => `let v${at} = s[${at}];`).join(' ')}
        if (${isOver}) return;
        ${game}
        ${closing}
        ${lasting.map((at) => `s[${at}] = v${at};`).join(' ')}
        ${this.#ownsGenerator ? SAVE_WORDS : ''}
      }`;
  }

  series(noted: readonly number[]): string {
    const { words } = this.#memory;
    const game = this.#game();
    const word = (at: number): string => (this.#variables.has(at) ? `v${integer(at)}` : `s[${integer(at)}]`);
    const begin = (at: number): string => `${word(at)} = ${integer(words[at]!.start)};`;
    const inState = lastingWords(this.#memory).filter((at) => !this.#variables.has(at));
    return `
      ${this.#routines()}
      return function series(games) {
        ${ARRAYS} const limit = ${integer(MAX_TURNS)}, seed = seeds, result = results;
        for (let game = 0; game < games; game++) {
          result[0] = game;
          let a = seed[game << 2], b = seed[game << 2 | 1], c = seed[game << 2 | 2], d = seed[game << 2 | 3];
          ${this.#ownsGenerator ? '' : SAVE_WORDS}
          ${this.#lastingVariables()
            .map((at) => `let ${begin(at)}`)
            .join(' ')}
          ${inState.length > FEW_WORDS ? 's.set(start);' : inState.map(begin).join(' ')}
          ${game}
          ${noted.map((at, index) => `result[${integer(noted.length)} * game + ${integer(index + 1)} | 0] = ${word(at)};`).join(' ')}
        }
      }`;
  }

  /** The loop over turns. */
  #game(): string {
    const { seat, turns, words, asideAfresh } = this.#memory;
    const scope: FunctionScope = { blocks: new Set([GAME]), exits: new Set() };
    const copies = this.#turns.map((turn, index) => {
      this.#isOpening = opensWithAsk(turn);
      const source = `if (${this.#values.word(turns)} >= limit) break; ${this.#code(turn, scope)}`;
      const isSure = this.#rotates && index === this.#turns.length - 1;
      return isSure ? source : `if (${this.#values.word(seat)} === ${integer(index)}) { ${source} }`;
    });
    const opening = this.#code(this.#opening, scope);
    const afresh = asideAfresh.map(([from, to]) => `u.fill(0, ${integer(from)}, ${integer(to)});`);
    const passing = [...this.#variables].filter((at) => words[at]!.row.lifetime === 'turn');
    const declared = passing.map((at) => `let v${integer(at)} = 0;`).join(' ');
    return `
      ${afresh.length > 0 ? `{ ${declared} ${afresh.join(' ')} ${opening} }` : ''}
      ${this.#name(GAME)}: for (;;) {
        let drawn = 0, spare = 0;
        ${declared}
        ${copies.join('\n')}
      }`;
  }

  #lastingVariables(): number[] {
    return [...this.#variables].filter((at) => this.#memory.words[at]!.row.lifetime !== 'turn');
  }

  #routines(): string {
    return [...this.#values.functions, ...[...this.#functions.values()].map(({ source }) => source)].join('\n');
  }

  #code(code: Code, scope: FunctionScope): string {
    return code.map((instruction) => this.#instruction(instruction, scope)).join('\n');
  }

  #instruction(instruction: Instruction, scope: FunctionScope): string {
    const values = this.#values;
    switch (instruction.op) {
      case 'store':
        return `${values.word(instruction.target)} = ${values.number(instruction.value)};`;
      case 'ask':
        return this.#draw(instruction) + this.#pick(instruction);
      case 'tell':
        return '';
      case 'count':
        return this.#style.counts ? `tally[${values.number(instruction.index)}]++;` : '';
      case 'fail':
        return `throw failure(${integer(this.#fails.push(instruction) - 1)});`;
      case 'if': {
        const [then, otherwise] = [this.#code(instruction.then, scope), this.#code(instruction.else, scope)];
        return `if (${values.test(instruction.test)}) { ${then} } else { ${otherwise} }`;
      }
      case 'switch': {
        const cases = instruction.cases.map((code, at) => `case ${integer(at)}: ${this.#code(code, scope)} break;`);
        return `switch (${values.number(instruction.value)}) { ${cases.join('\n')} }`;
      }
      case 'block': {
        const { label } = instruction;
        scope.blocks.add(label);
        const body = this.#code(instruction.body, scope);
        scope.blocks.delete(label);
        const loops = this.#jumps.has(this.#codeOf('restart', label));
        return loops ? `${this.#name(label)}: for (;;) { ${body} break; }` : `${this.#name(label)}: { ${body} }`;
      }
      case 'leave':
      case 'restart':
        return taken(this.#jump(instruction.op, instruction.label), scope);
      case 'stop':
        return taken(this.#jump('leave', GAME), scope);
      case 'call':
        return this.#call(instruction.routine, scope);
    }
  }

  #call(routine: Routine, scope: FunctionScope): string {
    if (!this.#functions.has(routine)) {
      const own: FunctionScope = { blocks: new Set(), exits: new Set() };
      const body = this.#code(routine.body, own);
      const name = `routine${integer(this.#functions.size)}`;
      const variables = [...this.#homes].flatMap(([at, home]) => (home === routine ? `, v${integer(at)} = 0` : []));
      const source = `const ${name} = () => { ${ARRAYS} let a = 0, b = 0, c = 0, d = 0, drawn = 0, spare = 0${variables.join('')}; ${body} return 0; };`;
      this.#functions.set(routine, { name, source, exits: [...own.exits] });
    }
    const { name, exits } = this.#functions.get(routine)!;
    if (exits.length === 0) return `${name}();`;
    return `switch (${name}()) { ${exits.map((jump) => `case ${integer(jump.code)}: ${taken(jump, scope)}`).join(' ')} }`;
  }

  #draw(ask: Ask): string {
    const retry = this.#isOpening ? `continue ${this.#name(GAME)};` : undefined;
    this.#isOpening = false;
    return this.#ownsGenerator ? draw(ask, this.#values, retry) : LOAD_WORDS + draw(ask, this.#values) + SAVE_WORDS;
  }

  /** Stores the answer on which `drawn` falls. */
  #pick({ kind, decider, into, weights, even }: Ask): string {
    const values = this.#values;
    const { firstSeats } = this.#style;
    const first =
      kind === 'choice' && firstSeats !== 0
        ? `if (${integer(firstSeats)} >> ${values.number(decider)} & 1) drawn = 0;`
        : '';
    if (even || weights.every((weight) => isAlways(weight, 1))) return `${first} ${values.word(into)} = drawn;`;
    // Counts the running totals that it has reached: no branch, so nothing to mispredict.
    const scan = weights
      .slice(0, -1)
      .map((weight) => `drawn = drawn - ${values.number(weight)} | 0; spare = spare + (~drawn >>> 31) | 0;`);
    return `${first} spare = 0; ${scan.join('\n')} ${values.word(into)} = spare;`;
  }

  #jump(op: 'leave' | 'restart', label: Label): Jump {
    const code = this.#codeOf(op, label);
    const statement = `${op === 'leave' ? 'break' : 'continue'} ${this.#name(label)};`;
    if (!this.#jumps.has(code)) this.#jumps.set(code, { label, statement, code });
    return this.#jumps.get(code)!;
  }

  #codeOf(op: 'leave' | 'restart', label: Label): number {
    if (!this.#labels.has(label)) this.#labels.set(label, this.#labels.size);
    return 2 * this.#labels.get(label)! + (op === 'leave' ? 1 : 2);
  }

  #name(label: Label): string {
    return `block${integer(this.#codeOf('leave', label))}`;
  }
}

/** The words that a game must begin with. A turn writes the rest before it reads them. */
export function lastingWords({ words, round, turns }: Memory): number[] {
  return words.flatMap(({ row }, at) => (row.lifetime === 'game' || at === round.at || at === turns.at ? at : []));
}

/** Up to such a question, a turn can be begun again. */
function opensWithAsk(turn: Code): boolean {
  const first = turn.find((each) => each.op !== 'store' || each.target.op !== 'slot' || each.value.op !== 'constant');
  if (first?.op !== 'block') return first?.op === 'ask';
  const loops = instructionsIn(first.body).some((each) => each.op === 'restart' && each.label === first.label);
  return !loops && opensWithAsk(first.body);
}

/**
 * Leaves a number below the total weight in `drawn`, as `Random.below` would give it. `retry` is a statement that
 * comes here again: a loop of its own would cost the loop over turns its registers.
 */
function draw({ total }: Ask, values: ValueWriter, retry?: string): string {
  const bound = values.number(total);
  const large = `do { ${NEXT_WORD} } while (drawn >>> 0 >= 0x100000000 - 0x100000000 % ${bound}); drawn = (drawn >>> 0) % ${bound};`;
  if (total.low > SMALL_RANGE) return large;
  const bits = Math.log2(total.low);
  // A power of two leaves no word over.
  if (total.op === 'constant' && bits > 0 && Number.isInteger(bits))
    return `${NEXT_WORD} drawn = drawn >>> ${integer(32 - bits)};`;
  const spares = total.op === 'constant' ? integer(2 ** 24 % total.low) : `spares[${bound}]`;
  // Nothing here is done only for the rare second try: V8 would throw its optimised code away on first meeting that.
  const [attempt, fails] = [`${NEXT_WORD} drawn = Math.imul(drawn >>> 8, ${bound});`, `(drawn & 0xffffff) < ${spares}`];
  const small = `${retry ? `${attempt} if (${fails}) ${retry}` : `do { ${attempt} } while (${fails});`} drawn = drawn >> 24;`;
  return total.high > SMALL_RANGE ? `if (${bound} > ${integer(SMALL_RANGE)}) { ${large} } else { ${small} }` : small;
}

function taken(jump: Jump, { blocks, exits }: FunctionScope): string {
  if (blocks.has(jump.label)) return jump.statement;
  exits.add(jump);
  return `return ${integer(jump.code)};`;
}
