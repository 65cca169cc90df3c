import type { Placement } from '../../file/model/definition.js';
import { Board } from '../../file/model/board.js';
import { meanInterval, shareInterval } from '../odds/intervals.js';
import { lengthOf } from '../odds/length.js';
import type { Sample, Simulation, Spread } from '../odds/odds.js';
import { actsOf, timingOf, type Acts } from '../odds/pace.js';
import { teamOf } from '../../file/model/seating.js';
import type { Program } from '../../engine/ir/program.js';
import { MAX_TURNS } from '../../engine/vm/machine.js';
import { usageOf } from '../odds/usage.js';
import { botNames, type OpenRun } from './run.js';
import type { Simulator } from './simulator.js';
import type { Extent, Totals } from './totals.js';
import { rotationOf, seatingFor, suspenseOf } from './watcher.js';
import { seatingsOf } from '../odds/watching.js';

const BARE: Placement = { snakes: new Map(), ladders: new Map(), objects: new Map(), squares: new Map() };

function spreadOf({ sum, min, max }: Extent, games: number): Spread {
  return games === 0 ? { mean: 0, min: 0, max: 0 } : { mean: Number(sum) / games, min, max };
}

/** The tally holds the unfinished games too, so a game that ends is given its turns' share of it. */
export function actsIn(program: Program, totals: Totals, turns: number): Acts {
  const {
    games,
    outcomes: [, unfinished = 0],
    tally,
  } = totals;
  const rounds = lengthOf(totals.rounds).mean ?? 0;
  const played = turns * (games - unfinished) + MAX_TURNS * unfinished;
  return actsOf(program, tally, { turns, rounds }, played > 0 ? turns / played : 0);
}

export function summaryOf({ plan, program, interpreted }: Simulator, run: OpenRun, totals: Totals): Simulation {
  const { definition, players } = program;
  const { games } = totals;
  const [draws = 0, unfinished = 0, ...bySide] = totals.outcomes;
  const wins = bySide.map((_, seat) => bySide[teamOf(definition, seat + 1) - 1]!);
  const ended = games - unfinished;
  const share = (count: number): number => (games === 0 ? 0 : count / games);
  const board = plan.kind === 'fixed' ? plan.place(run.seed) : new Board(plan.geometry, BARE);
  const turns = lengthOf(totals.turns);
  const finals = totals.finals.map((extent) => spreadOf(extent, games));
  const seated = (sample: Sample | null): Sample | null =>
    sample && run.rotate ? { ...sample, bots: seatingFor(seatingsOf(botNames(run)), sample.seed) } : sample;
  return {
    name: definition.name,
    exact: false,
    ...(interpreted && { interpreted }),
    games,
    interrupted: games < run.games,
    seed: run.seed,
    players,
    bots: botNames(run),
    layoutKind: plan.kind,
    layout: board.toJSON(),
    wins: wins.map(share),
    draw: share(draws),
    unfinished: share(unfinished),
    intervals: {
      wins: wins.map((count) => shareInterval(count, games)),
      draw: shareInterval(draws, games),
      unfinished: shareInterval(unfinished, games),
      meanTurns: meanInterval(turns, ended),
    },
    turns,
    rounds: { ...lengthOf(totals.rounds, ended), ...(ended > 0 ? spreadOf(totals.roundsExtent, ended) : {}) },
    ...timingOf(turns.mean, actsIn(program, totals, turns.mean ?? 0), run.pace),
    stats: Object.fromEntries([...definition.stats.keys()].map((id) => [id, finals.splice(0, players)])),
    shared: Object.fromEntries([...definition.shared.keys()].map((id, index) => [id, finals[index]!])),
    usage: usageOf(program, board, Float64Array.from(totals.tally), games),
    shortest: seated(totals.shortest),
    longest: seated(totals.longest),
    ...(run.rotate && { rotation: rotationOf(program, run, totals.watched ?? {}, games) }),
    ...(run.suspense && { suspense: suspenseOf(program, totals.watched ?? {}) }),
  };
}
