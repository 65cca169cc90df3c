import { teamOf } from '../../file/model/seating.js';
import { DRAW } from '../../engine/ir/memory.js';
import { chainFigures } from './chain/figures.js';
import { positionsOf, sumAt } from './chain/stepper.js';
import type { Effort } from './effort.js';
import type { Figures, SolvedBot } from './figures.js';
import { explore, wholeGame, WORK_A_RUN } from './graph/explore.js';
import { Kind, type Graph, type Chain } from './graph/graph.js';
import { Walker, type Arrival, type Chooser } from './graph/walker.js';
import { perfectPicks } from './perfect/picks.js';
import type { Machine } from '../../engine/vm/machine.js';

/** Solves any game, by way of all its positions. */
export function solveInGeneral(machine: Machine, bots: readonly SolvedBot[], effort: Effort): Figures {
  // The perfect policy is the best against any play, so it needs the opponent's choices open too.
  const { definition } = machine.program;
  const opens = (definition.teams ?? bots.length) <= 2 && bots.includes('perfect');
  const walker = new Walker(
    machine,
    bots.map((bot) => (opens ? 'open' : fixedChooser(bot))),
  );
  const graph = explore(walker, wholeGame(machine.program), effort);
  const shares = sharesOf(graph, bots, effort);

  const { visits, ...figures } = chainFigures(decided(graph, shares), effort);
  const ends = positionsOf(graph, Kind.end);
  const chanceOf = (outcome: number): number =>
    sumAt(
      visits,
      ends.filter((end) => graph.labels[end] === outcome),
    );
  machine.tally.fill(0);
  const newRounds = tallyVisits(walker, graph, visits, effort, shares);
  return {
    ...figures,
    wins: bots.map((_, seat) => chanceOf(teamOf(definition, seat + 1))),
    draw: chanceOf(DRAW),
    rounds: 1 + newRounds,
    tally: machine.tally.slice(),
  };
}

/** For where no perfect policy is worked out: a perfect seat is fine there as long as it has nothing to choose. */
export function fixedChooser(bot: SolvedBot): Chooser {
  return bot === 'perfect' ? 'barred' : bot;
}

function sharesOf(graph: Graph, bots: readonly SolvedBot[], effort: Effort): Shares {
  const { seats, firstOption } = graph;
  const picks = graph.hasChoices ? perfectPicks(graph, effort) : undefined;
  return (position, option) => {
    const bot = bots[seats[position]!];
    if (bot === 'random') return 1 / (firstOption[position + 1]! - firstOption[position]!);
    return option === (bot === 'perfect' ? picks![position] : 0) ? 1 : 0;
  };
}

/** How often a position's option, counted from its first, is taken. */
export type Shares = (position: number, option: number) => number;

/** The game once every choice is decided. Positions keep their numbers. */
function decided(graph: Graph, shareOf: Shares): Chain {
  if (!graph.hasChoices) return graph;
  const { size, kinds, firstOption, firstMoveOfOption } = graph;
  const firstMove = new Int32Array(size + 1);
  const targets = new Int32Array(graph.targets.length);
  const chances = new Float64Array(graph.targets.length);
  let moves = 0;
  for (let position = 0; position < size; position++) {
    for (let option = firstOption[position]!; option < firstOption[position + 1]!; option++) {
      const share = kinds[position] === Kind.choice ? shareOf(position, option - firstOption[position]!) : 1;
      for (let move = firstMoveOfOption[option]!; share > 0 && move < firstMoveOfOption[option + 1]!; move++) {
        targets[moves] = graph.targets[move]!;
        chances[moves++] = share * graph.chances[move]!;
      }
    }
    firstMove[position + 1] = moves;
  }
  return { size, kinds, firstMove, targets, chances };
}

/**
 * Adds the expected uses of everything to the machine's tally: the engine counts, from each position by its visits.
 * Gives how often a new round begins.
 */
export function tallyVisits(
  walker: Walker,
  graph: Graph,
  visits: Float64Array,
  effort: Effort,
  shareOf?: Shares,
): number {
  const { machine, state } = walker;
  const round = machine.program.memory.round.at;
  let [newRounds, weight] = [0, 0];
  const arrive: Arrival = (next, _ask, chance) => {
    newRounds += weight * chance * (next[round]! - state[round]!);
  };
  effort.begin('usage');
  for (let position = 0; position < graph.size; position++) {
    const kind = graph.kinds[position];
    if (visits[position] === 0 || kind === Kind.end || kind === Kind.wait) continue;
    graph.positions.restore(position, state);
    walker.runs = 0;
    if (kind !== Kind.choice) walker.walk(undefined, (weight = visits[position]!), arrive);
    else {
      machine.offered(state, machine.pending(state)!).forEach((answer, option) => {
        const share = shareOf!(position, option);
        if (share > 0) walker.walk(answer, (weight = visits[position]! * share), arrive);
      });
    }
    effort.spend(walker.runs * WORK_A_RUN, position / graph.size);
  }
  return newRounds;
}
