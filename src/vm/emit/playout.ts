import type { Ask, Code, Fail, Instruction, Label } from '../../ir/instruction.js';
import type { Program } from '../../ir/program.js';
import { isAlways } from '../../ir/value.js';
import { SMALL_RANGE } from '../../base/random.js';
import { inlinedTurn } from './inline.js';
import { integer, ValueWriter } from './source.js';

/** One step of xoshiro128** on the variables a, b, c and d, leaving its word in x: see `Random.word`. */
const NEXT_WORD = 'x=Math.imul(b,5);x=Math.imul(x<<7|x>>>25,9);y=b<<9;c^=a;d^=b;b^=c;a^=d;c^=y;d=d<<11|d>>>21;';
const LOAD_WORDS = 'a=w[0];b=w[1];c=w[2];d=w[3];';
const SAVE_WORDS = 'w[0]=a;w[1]=b;w[2]=c;w[3]=d;';

export interface PlayoutStyle {
  /** A bit for each seat that takes the first option. The others take any. */
  readonly firstSeats: number;
  readonly counts: boolean;
}

/**
 * A function that plays on from between two turns until the game is over or has had the turns it is given.
 * It gives the index, in `fails`, of the error that stopped it, or -1. `w` holds the words of the generator `random`.
 */
export function playoutSource(program: Program, { firstSeats, counts }: PlayoutStyle, fails: Fail[]): string {
  const { memory } = program;
  const slots = new Set<number>();
  const labels = new Map<Label, string>();
  const values = new ValueWriter((at) => {
    slots.add(at);
    return `v${integer(at)}`;
  });

  /** Leaves a number below the total weight in x, as `Random.below` would give it. */
  function drawSource({ total }: Ask): string {
    const bound = values.number(total);
    if (total.high > SMALL_RANGE) return `${SAVE_WORDS}x=random.below(${bound});${LOAD_WORDS}`;
    const rejected =
      total.op === 'constant'
        ? `(x&16777215)<${integer(2 ** 24 % total.low)}`
        : `(x&16777215)<${bound}&&(x&16777215)<16777216%${bound}`;
    // The first try stands before the loop: V8 would otherwise keep the words in memory for the sake of the rare second.
    const attempt = `${NEXT_WORD}x=Math.imul(x>>>8,${bound});`;
    return `${attempt}while(${rejected}){${attempt}}x=x>>24;`;
  }

  function askSource(ask: Ask): string {
    const into = values.word(ask.into);
    const first =
      ask.kind === 'choice' && firstSeats !== 0 ? `if(${integer(firstSeats)}>>${values.word(memory.seat)}&1)x=0;` : '';
    // Counts the running totals that x has reached: no branch, so nothing to mispredict.
    const scan = ask.weights.slice(0, -1).map((weight) => `x=x-${values.number(weight)}|0;y=y+(~x>>>31)|0;`);
    const pick = ask.weights.every((weight) => isAlways(weight, 1)) ? `${into}=x;` : `y=0;${scan.join('')}${into}=y;`;
    return drawSource(ask) + first + pick;
  }

  function instructionSource(instruction: Instruction): string {
    switch (instruction.op) {
      case 'store':
        return `${values.word(instruction.target)}=${values.number(instruction.value)};`;
      case 'ask':
        return askSource(instruction);
      case 'count':
        return counts ? `tally[${values.number(instruction.index)}]++;` : '';
      case 'fail':
        return `return ${integer(fails.push(instruction) - 1)};`;
      case 'if': {
        const otherwise = codeSource(instruction.else);
        return `if(${values.test(instruction.test)}){${codeSource(instruction.then)}}${otherwise && `else{${otherwise}}`}`;
      }
      case 'switch': {
        const cases = instruction.cases.map((code, index) => `case ${integer(index)}:${codeSource(code)}break;`);
        return `switch(${values.number(instruction.value)}){${cases.join('')}}`;
      }
      case 'block': {
        const label = labels.get(instruction.label) ?? `l${integer(labels.size)}`;
        labels.set(instruction.label, label);
        const body = codeSource(instruction.body);
        return body.includes(`continue ${label};`) ? `${label}:for(;;){${body}break}` : `${label}:{${body}}`;
      }
      case 'leave':
        return `break ${labels.get(instruction.label)!};`;
      case 'restart':
        return `continue ${labels.get(instruction.label)!};`;
      case 'stop':
        return 'break game;';
      case 'tell':
      case 'call':
        throw new TypeError('Inlining leaves no events and no calls.');
    }
  }

  function codeSource(code: Code): string {
    return code.map(instructionSource).join('');
  }

  const loop = `if(${values.word(memory.outcome)}===0)game:while(${values.word(memory.turns)}<limit)`;
  const turn = codeSource(inlinedTurn(program));
  const scratch = new Set([memory.effects.at, memory.landings.at]);
  const kept = [...slots].filter((at) => at < memory.countersEnd && !scratch.has(at));
  const declare = (list: number[], start: (at: number) => string): string =>
    list.map((at) => `let v${integer(at)}=${start(at)};`).join('');
  return (
    `function play(limit){let a=0,b=0,c=0,d=0;${LOAD_WORDS}${declare(kept, (at) => `s[${integer(at)}]`)}` +
    `${loop}{let x=0,y=0;${declare(
      [...slots].filter((at) => !kept.includes(at)),
      () => '0',
    )}\n${turn}\n}` +
    `${kept.map((at) => `s[${integer(at)}]=v${integer(at)};`).join('')}${SAVE_WORDS}return -1}`
  );
}
