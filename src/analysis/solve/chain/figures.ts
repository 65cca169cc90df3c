import type { Effort } from '../effort.js';
import type { Figures } from '../figures.js';
import { Kind, type Chain } from '../graph/graph.js';
import { flow } from './flow.js';
import { chancesByLength, positionsOf, sumAt } from './stepper.js';
import { fewestTurns, mostTurns, survey } from './survey.js';

/** What a chain says by itself, without knowing what its ends mean or what its moves count. */
export interface ChainFigures extends Omit<Figures, 'wins' | 'draw' | 'tally'> {
  /** The expected visits to each position from which the game can end. At an end, the chance of that end. */
  readonly visits: Float64Array;
}

export function chainFigures(chain: Chain, effort: Effort): ChainFigures {
  effort.begin('odds');
  const surveyed = survey(chain);
  const { canEnd, hasTraps } = surveyed;
  const start = new Float64Array(chain.size);
  start[0] = 1;
  const amounts = flow(surveyed, start, effort);
  const visits = amounts.map((amount, position) => amount * canEnd[position]!);
  const ends = positionsOf(chain, Kind.end);
  const ending = sumAt(amounts, ends);

  // A turn counts towards the mean only if its game ends: so each is followed, like a game, to see whether it does.
  const turns = visits.map((amount, position) => (chain.kinds[position] === Kind.turn ? amount : 0));
  const turnsThatEnd = hasTraps ? sumAt(flow(surveyed, turns, effort), ends) : turns.reduce((a, b) => a + b, 0);

  effort.begin('lengths');
  return {
    visits,
    unfinished: amounts.reduce((sum, amount, position) => (canEnd[position] ? sum : sum + amount), 0),
    mean: turnsThatEnd / ending,
    min: fewestTurns(chain),
    max: mostTurns(surveyed),
    lengths: chancesByLength(surveyed, ending, effort),
  };
}
