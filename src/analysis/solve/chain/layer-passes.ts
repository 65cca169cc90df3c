// The two loops in which the figures of a layered chain spend their time, each over a run of positions. Going round a
// loop costs more than a move does, and most positions have as many moves as the dice have results. So the loops are
// written as JavaScript for the chain in hand, with that many moves spelt out.

import { instantiate, integer } from '../../../engine/vm/emit/source.js';
import type { Chain } from '../graph/graph.js';

const MOST_SPELT_OUT = 24;

/** Moves lead within a layer or to a later one, but for those to an end. */
export interface LayeredChain extends Chain {
  /** Where each layer begins, and the last ends. */
  readonly bounds: readonly number[];
  /** Each position stands for so many, one for each mover; each move passes the turn on by so many seats. */
  readonly copies: number;
  readonly passes: Uint8Array;
}

/** Passes on all that waits at each copy of these positions, notes it as their visits, and gives how much it was. */
export function spreaderOf(
  chain: LayeredChain,
  visits: Float64Array,
  waiting: Float64Array,
): (first: number, end: number) => number {
  const copies = integer(chain.copies);
  const eachCopy = (statement: (seat: string) => string): string =>
    Array.from({ length: chain.copies }, (_, seat) => statement(integer(seat))).join('');
  const take = (seat: string): string => `
    const amount${seat} = waiting[at + ${seat} | 0];
    waiting[at + ${seat} | 0] = 0;
    visits[at + ${seat} | 0] += amount${seat};
    result += amount${seat};`;
  // The copy that a move leads to is the seat plus its passes, less `copies` if that is past the last.
  const give = (seat: string): string =>
    `waiting[to + ${seat} - (${copies} & ${copies} - 1 - ${seat} - passed >> 31) | 0] += amount${seat} * chance;`;
  const spread = (move: string): string => `{
    const passed = passes[${move}], to = Math.imul(targets[${move}], ${copies}) + passed | 0, chance = chances[${move}];
    ${eachCopy(give)}
  }`;
  const body = `const at = Math.imul(position, ${copies}); ${eachCopy(take)} ${eachMove(chain, spread)}`;
  return passOver(chain, { passes: chain.passes, visits, waiting }, body);
}

/** Writes for each position the mean of what its moves lead to, and gives the largest. `from` and `into` are places in `values`. */
export function gathererOf(
  chain: Chain,
  values: Float64Array,
): (first: number, end: number, from: number, into: number) => number {
  const body = `
    let sum = 0;
    ${eachMove(chain, (move) => `sum += chances[${move}] * values[from + targets[${move}] | 0];`)}
    values[into + position | 0] = sum;
    if (sum > result) result = sum;`;
  return passOver(chain, { values }, body);
}

function eachMove({ size, firstMove }: Chain, statement: (move: string) => string): string {
  const positionsWith = new Int32Array(MOST_SPELT_OUT + 2);
  for (let position = 0; position < size; position++)
    positionsWith[Math.min(firstMove[position + 1]! - firstMove[position]!, MOST_SPELT_OUT + 1)]!++;
  const usual = positionsWith.indexOf(Math.max(...positionsWith));
  const speltOut = Array.from({ length: usual }, (_, index) => statement(`begin + ${integer(index)} | 0`));
  return `
    if (last === (begin + ${integer(usual)} | 0)) { ${speltOut.join('')} }
    else for (let move = begin; move < last; move++) { ${statement('move')} }`;
}

/** The layered method has declined long before, where code cannot be emitted. */
function passOver(
  { firstMove, targets, chances }: Chain,
  more: object,
  body: string,
): (...numbers: number[]) => number {
  const arrays = Object.entries({ firstMove, targets, chances, ...more });
  // V8 takes an array's address and length for fixed only if it is named before the loop that uses it.
  const source = `return (first, end, from = 0, into = 0) => {
    ${arrays.map(([name]) => `const ${name} = ${name}Given;`).join(' ')}
    end |= 0; from |= 0; into |= 0;
    let result = 0;
    for (let position = first | 0, last = firstMove[position]; position < end; position++) {
      const begin = last;
      last = firstMove[position + 1 | 0];
      ${body}
    }
    return result;
  };`;
  return instantiate(() => source, Object.fromEntries(arrays.map(([name, array]) => [`${name}Given`, array])))!;
}
