import type { Effort } from '../effort.js';
import { WORK_A_RUN } from '../graph/explore.js';
import { Kind, type Graph } from '../graph/graph.js';
import type { Walker } from '../graph/walker.js';
import type { Shares } from './decided.js';

const ignore = (): void => {};

/** Adds the expected uses of everything to the machine's tally: the engine counts, from each position by its visits. */
export function tallyVisits(
  walker: Walker,
  graph: Graph,
  visits: Float64Array,
  effort: Effort,
  shareOf?: Shares,
): void {
  const { machine, state } = walker;
  effort.begin('usage');
  for (let position = 0; position < graph.size; position++) {
    const kind = graph.kinds[position];
    if (visits[position] === 0 || kind === Kind.end || kind === Kind.wait) continue;
    graph.positions.restore(position, state);
    walker.runs = 0;
    if (kind !== Kind.choice) walker.walk(undefined, visits[position]!, ignore);
    else {
      machine.offered(state, machine.pending(state)!).forEach((answer, option) => {
        const share = shareOf!(position, option);
        if (share > 0) walker.walk(answer, visits[position]! * share, ignore);
      });
    }
    effort.spend(walker.runs * WORK_A_RUN, position / graph.size);
  }
}
