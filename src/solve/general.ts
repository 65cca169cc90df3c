import { DRAW } from '../ir/memory.js';
import type { Machine } from '../vm/machine.js';
import { decided, type Shares } from './chain/decided.js';
import { flow } from './chain/flow.js';
import { chancesByLength } from './chain/lengths.js';
import { positionsOf, sumAt } from './chain/stepper.js';
import { fewestTurns, mostTurns, survey } from './chain/survey.js';
import { tallyVisits } from './chain/tally.js';
import type { Effort } from './effort.js';
import type { Figures, SolvedBot } from './figures.js';
import { explore, wholeGame } from './graph/explore.js';
import { Kind, type Graph } from './graph/graph.js';
import { Walker, type Chooser } from './graph/walker.js';
import { perfectPicks } from './perfect/picks.js';

/** Solves any game, by way of all its positions. */
export function solveInGeneral(machine: Machine, bots: readonly SolvedBot[], effort: Effort): Figures {
  // The perfect policy is the best against any play, so it needs the opponent's choices open too.
  const opens = bots.length <= 2 && bots.includes('perfect');
  const walker = new Walker(
    machine,
    bots.map((bot) => (opens ? 'open' : fixedChooser(bot))),
  );
  const graph = explore(walker, wholeGame(machine.program), effort);
  const shares = sharesOf(graph, bots, effort);

  effort.begin('odds');
  const surveyed = survey(decided(graph, shares));
  const { canEnd, hasTraps } = surveyed;
  const start = new Float64Array(graph.size);
  start[0] = 1;
  const amounts = flow(surveyed, start, effort);
  const visits = amounts.map((amount, position) => amount * canEnd[position]!);
  const ends = positionsOf(graph, Kind.end);
  const chanceOf = (outcome: number): number =>
    sumAt(
      amounts,
      ends.filter((end) => graph.labels[end] === outcome),
    );
  const ending = sumAt(amounts, ends);

  // A turn counts towards the mean only if its game ends: so each is followed, like a game, to see whether it does.
  const turns = visits.map((amount, position) => (graph.kinds[position] === Kind.turn ? amount : 0));
  const turnsThatEnd = hasTraps ? sumAt(flow(surveyed, turns, effort), ends) : turns.reduce((a, b) => a + b, 0);

  effort.begin('lengths');
  const lengths = chancesByLength(surveyed, ending, effort);
  machine.tally.fill(0);
  tallyVisits(walker, graph, visits, effort, shares);
  return {
    wins: bots.map((_, seat) => chanceOf(seat + 1)),
    draw: chanceOf(DRAW),
    unfinished: amounts.reduce((sum, amount, position) => (canEnd[position] ? sum : sum + amount), 0),
    mean: turnsThatEnd / ending,
    min: fewestTurns(surveyed),
    max: mostTurns(surveyed),
    lengths,
    tally: machine.tally.slice(),
  };
}

/** For where no perfect policy is worked out: a perfect seat is fine there as long as it has nothing to choose. */
export function fixedChooser(bot: SolvedBot): Chooser {
  return bot === 'perfect' ? 'barred' : bot;
}

function sharesOf(graph: Graph, bots: readonly SolvedBot[], effort: Effort): Shares {
  const { labels, firstOption } = graph;
  const picks = graph.hasChoices ? perfectPicks(graph, effort) : undefined;
  return (position, option) => {
    const bot = bots[labels[position]!];
    if (bot === 'random') return 1 / (firstOption[position + 1]! - firstOption[position]!);
    return option === (bot === 'perfect' ? picks![position] : 0) ? 1 : 0;
  };
}
