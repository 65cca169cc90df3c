import { shareOfDescent, type Effort } from '../effort.js';
import { Kind } from '../graph/graph.js';
import { positionsOf, Stepper, sumAt } from './stepper.js';
import type { Survey } from './survey.js';

/** The distribution of the length is followed until only this share of the games that end is still to come. */
export const TAIL = 1e-10;
/** Nor is it followed past this many turns. */
export const LONGEST = 2_000_000;

/** The chance that the game ends after exactly 0, 1, 2, … turns, given the chance that it ends at all. */
export function chancesByLength({ chain, midTurn, canEnd }: Survey, ending: number, effort: Effort): number[] {
  const stepper = new Stepper(chain, midTurn, canEnd);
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
