import type { Ask, Store } from '../../../engine/ir/instruction.js';
import { listingOf, type Line } from '../../../engine/ir/listing.js';
import { valuesOf, wordsIn } from '../../../engine/ir/reads.js';
import { evaluate } from '../../../engine/vm/interpret.js';
import type { Machine } from '../../../engine/vm/machine.js';

/** The rest of a routine that only throws dice, as one question: 4d2 has 16 ways to fall, and 5 results. */
export interface Throw {
  /** The slots that it writes and that some other code reads. */
  readonly slots: readonly number[];
  readonly results: readonly { readonly values: readonly number[]; readonly chance: number }[];
  readonly returnTo: number;
}

/** By the first die of each. Throws of more than `mostWays` ways are left out. */
export function throwsOf(machine: Machine, mostWays: number): Map<Ask, Throw> {
  const lines = listingOf(machine.program);
  const throws = new Map<Ask, Throw>();
  lines.forEach((line, end) => {
    if (line.op !== 'return') return;
    let first = end;
    while (['ask', 'store', 'tell'].includes(lines[first - 1]!.op)) first--;
    while (first < end && lines[first]!.op !== 'ask') first++;
    const body = lines.slice(first, end).filter((each) => each.op === 'ask' || each.op === 'store');
    const asks = body.filter((each) => each.op === 'ask');
    const ways = asks.reduce((product, ask) => product * Math.max(2, ask.weights.length), 1);
    const written = asks.length > 1 && ways <= mostWays ? slotsWrittenBy(body) : undefined;
    if (!written) return;
    const slots = slotsReadBy([...lines.slice(0, first), ...lines.slice(end)]).filter((at) => written.has(at));
    throws.set(asks[0]!, { slots, results: resultsOf(machine, body, slots), returnTo: line.returnTo });
  });
  return throws;

  /** None unless the code depends on its dice alone, and leaves nothing that lasts. */
  function slotsWrittenBy(body: readonly (Ask | Store)[]): Set<number> | undefined {
    const written = new Set<number>();
    for (const line of body) {
      const target = line.op === 'ask' ? line.into : line.target;
      if (line.op === 'ask' && line.kind !== 'die') return undefined;
      if (target.op !== 'slot' || machine.program.memory.rowOf(target).lifetime !== 'turn') return undefined;
      if (!wordsIn(valuesOf(line)).every((word) => word.op === 'slot' && written.has(word.at))) return undefined;
      written.add(target.at);
    }
    return written;
  }
}

function slotsReadBy(lines: readonly Line[]): number[] {
  return [...new Set(wordsIn(lines.flatMap(valuesOf)).flatMap((word) => (word.op === 'slot' ? word.at : [])))];
}

function resultsOf(machine: Machine, body: readonly (Ask | Store)[], slots: readonly number[]): Throw['results'] {
  const results = new Map<string, Throw['results'][number]>();
  const follow = (from: number, state: Int32Array, chance: number): void => {
    for (const [offset, line] of body.slice(from).entries()) {
      if (line.op === 'ask') {
        for (const index of machine.offered(state, line)) {
          const share = (chance * machine.weightOf(state, line, index)) / machine.totalOf(state, line);
          follow(from + offset + 1, state.with(line.into.at, index), share);
        }
        return;
      }
      if (line.target.op === 'slot') state[line.target.at] = evaluate(line.value, state, machine.table);
    }
    const values = slots.map((at) => state[at]!);
    results.set(values.join(), { values, chance: chance + (results.get(values.join())?.chance ?? 0) });
  };
  follow(0, machine.program.start.slice(), 1);
  return [...results.values()];
}
