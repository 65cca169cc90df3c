import { EndlessTurnError } from '../../../base/errors.js';
import { closedIn, componentsOf, isCycle, leadsTo, membersOf, type Components } from '../graph/components.js';
import { isMidTurn, Kind, type Chain } from '../graph/graph.js';

/** What can be told about a chain from its moves alone, whatever their chances. */
export interface Survey {
  readonly chain: Chain;
  /** Of the positions that can be reached. */
  readonly components: Components;
  /** 1 for each of those from which an end can be reached. */
  readonly canEnd: Uint8Array;
  /** Whether there is one from which none can. */
  readonly hasTraps: boolean;
  /** The positions in mid-turn, in an order in which their moves lead forwards unless they go round. */
  readonly midTurn: Int32Array;
}

export function survey(chain: Chain): Survey {
  const components = componentsOf(chain);
  const { order, bounds } = components;
  const canEnd = new Uint8Array(chain.size);
  const ends = (position: number): boolean => canEnd[position] === 1;
  let hasTraps = false;
  for (let component = 0; component < components.count; component++) {
    if (chain.kinds[order[bounds[component]!]!] === Kind.end || leadsTo(chain, components, component, ends))
      for (let index = bounds[component]!; index < bounds[component + 1]!; index++) canEnd[order[index]!] = 1;
    else hasTraps = true;
  }
  return { chain, components, canEnd, hasTraps, midTurn: midTurnOf(chain, components) };
}

function midTurnOf(chain: Chain, reached: Components): Int32Array {
  const among = chain.kinds.map((kind, position) => (isMidTurn(kind) && reached.of[position]! >= 0 ? 1 : 0));
  if (!among.includes(1)) return new Int32Array(0);
  const components = componentsOf(chain, among);
  if (closedIn(chain, components) !== undefined) {
    throw new EndlessTurnError(
      'a turn can go on for ever, with each landing moving the piece on to another. ' +
        'Change where one of those squares sends it, or write rules: { chain: false }.',
    );
  }
  return components.order.reverse();
}

/** The fewest turns in which an end is reached; null if none is. */
export function fewestTurns({ size, kinds, firstMove, targets }: Chain): number | null {
  const met = new Uint8Array(size);
  const follow = (position: number, list: number[]): void => {
    for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++) {
      if (met[targets[move]!] === 0) list.push(targets[move]!);
      met[targets[move]!] = 1;
    }
  };
  for (let turns = 0, reached = [0]; reached.length > 0; turns++) {
    for (const position of reached) {
      if (kinds[position] === Kind.end) return turns;
      if (kinds[position] !== Kind.turn) follow(position, reached);
    }
    const next: number[] = [];
    for (const position of reached) if (kinds[position] === Kind.turn) follow(position, next);
    reached = next;
  }
  return null;
}

/** The most turns after which an end is reached; null if none is, or there is no most. */
export function mostTurns({ chain, components, canEnd }: Survey): number | null {
  const { kinds, firstMove, targets } = chain;
  const most = new Int32Array(components.count);
  for (let component = 0; component < components.count; component++) {
    const members = membersOf(components, component);
    if (canEnd[members[0]!] === 0) continue;
    const takesTurn = members.some((position) => kinds[position] === Kind.turn);
    if (takesTurn && isCycle(chain, components, component)) return null;
    for (const position of members) {
      for (let move = firstMove[position]!; move < firstMove[position + 1]!; move++)
        most[component] = Math.max(most[component]!, most[components.of[targets[move]!]!]!);
    }
    if (takesTurn) most[component]!++;
  }
  return canEnd[0] === 1 ? most[components.of[0]!]! : null;
}
