import type { Survey } from './survey.js';
import { shareOfDescent, type Effort } from '../effort.js';
import { Kind, type Chain } from '../graph/graph.js';

/** Less chance than this is dropped: it cannot show in any figure, and denormal numbers are slow. */
const NEGLIGIBLE = 1e-24;
/** Play in mid-turn can go round no more often than the engine lets a piece land, some times over. */
const MOST_PASSES = 100_000;

/** Moves chance through a chain one turn at a time. */
export class Stepper {
  /** How many moves have been followed since it was last set to 0. */
  work: number = 0;
  readonly #chain: Chain;
  readonly #turns: Int32Array;
  readonly #midTurn: Int32Array;

  /** Chance stays where it is at any position that `moving` does not mark. */
  constructor(chain: Chain, midTurn: Int32Array, moving?: Uint8Array) {
    this.#chain = chain;
    this.#turns = positionsOf(chain, Kind.turn).filter((position) => moving?.[position] !== 0);
    this.#midTurn = midTurn.filter((position) => moving?.[position] !== 0);
  }

  /** Plays the turns that begin in `from`, adds where they lead to `into`, and gives how much chance that was. */
  playTurn(from: Float64Array, into: Float64Array, visits?: Float64Array): number {
    const played = this.pass(this.#turns, from, into, visits);
    for (let passes = 0; passes < MOST_PASSES && this.pass(this.#midTurn, into, into, visits) > 0;) passes++;
    return played;
  }

  /** Takes the chance at these positions one move on. */
  pass(positions: Int32Array, from: Float64Array, into: Float64Array, visits?: Float64Array): number {
    const { firstMove, targets, chances } = this.#chain;
    let passed = 0;
    let work = positions.length;
    for (let index = 0; index < positions.length; index++) {
      const position = positions[index]!;
      const chance = from[position]!;
      if (chance === 0) continue;
      from[position] = 0;
      if (chance < NEGLIGIBLE) continue;
      passed += chance;
      if (visits) visits[position]! += chance;
      const first = firstMove[position]!;
      const end = firstMove[position + 1]!;
      for (let move = first; move < end; move++) into[targets[move]!]! += chance * chances[move]!;
      work += end - first;
    }
    this.work += work;
    return passed;
  }
}

export function positionsOf({ size, kinds }: Chain, kind: Kind): Int32Array {
  const positions = new Int32Array(size);
  let count = 0;
  for (let position = 0; position < size; position++) if (kinds[position] === kind) positions[count++] = position;
  return positions.subarray(0, count);
}

export function sumAt(amounts: Float64Array, positions: Int32Array): number {
  let sum = 0;
  for (let index = 0; index < positions.length; index++) sum += amounts[positions[index]!]!;
  return sum;
}

/** The distribution of the length is followed until only this share of the games that end is still to come. */
export const TAIL = 1e-10;
/** Nor is it followed past this many turns. */
export const LONGEST = 2_000_000;

/** The chance that the game ends after exactly 0, 1, 2, … turns, given the chance that it ends at all. */
export function chancesByLength({ chain, midTurn, canEnd }: Survey, ending: number, effort: Effort): number[] {
  const stepper = new Stepper(...withoutDetours(chain, midTurn), canEnd);
  const ends = positionsOf(chain, Kind.end);
  const chances = [0];
  let now = new Float64Array(chain.size);
  let next = new Float64Array(chain.size);
  now[0] = 1;
  for (let left = ending; left > TAIL * ending && chances.length <= LONGEST && !effort.exhausted;) {
    stepper.work = 0;
    if (stepper.playTurn(now, next) === 0) break;
    chances.push(sumAt(next, ends));
    left -= chances.at(-1)!;
    for (const end of ends) next[end] = 0;
    [now, next] = [next, now];
    effort.spend(stepper.work, shareOfDescent(left / ending, TAIL));
  }
  return chances;
}

/** Leads moves past the positions in mid-turn that have only one way on, as most choices have once they are decided. */
function withoutDetours(chain: Chain, midTurn: Int32Array): [Chain, Int32Array] {
  const { size, firstMove, targets } = chain;
  const isPassed = (position: number): boolean => firstMove[position + 1]! - firstMove[position]! === 1;
  const onward = new Int32Array(size).map((_, position) => position);
  // No circle is made of such positions alone, as that would be a turn without end.
  for (const position of midTurn) if (isPassed(position)) onward[position] = targets[firstMove[position]!]!;
  const past = (position: number): number => {
    while (onward[position] !== position) position = onward[position]!;
    return position;
  };
  return [{ ...chain, targets: targets.map(past) }, midTurn.filter((position) => !isPassed(position))];
}
