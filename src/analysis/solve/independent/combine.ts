import type { Machine } from '../../../engine/machine.js';
import { LONGEST, TAIL } from '../chain/lengths.js';
import { tallyVisits } from '../chain/tally.js';
import { shareOfDescent, type Effort } from '../effort.js';
import type { Figures, SolvedBot } from '../figures.js';
import { fixedChooser } from '../general.js';
import { closedIn } from '../graph/components.js';
import { PerfectPlayError, Walker } from '../graph/walker.js';
import { addInto, CHANCES, spreads } from './arithmetic.js';
import { ends, playsOn, type Ending } from './ending.js';
import { extremesOf } from './extremes.js';
import { LaneRun } from './lane-run.js';
import { exploreLane, type Lane } from './lane.js';
import { Meeting } from './meeting.js';
import { independenceOf } from './proof.js';
import { atStartOfGo, Fate } from './round.js';
import { Winners } from './winners.js';

/** Rounds are played until only this share of the games that end is still going. */
const GOAL = 1e-14;
/** What a round, and one link of a meeting, cost beside the moves followed. */
const WORK_A_ROUND = 5000;
const WORK_A_LINK = 20;
/** What rounding leaves of a chance that is 0, when it is found by subtracting. */
const ROUNDING = 1e-13;

/** Solves each player alone and combines them. Gives none unless that is proved to give the game's own odds. */
export function solveIndependently(machine: Machine, bots: readonly SolvedBot[], effort: Effort): Figures | undefined {
  const lanes = bots.length > 1 ? lanesOf(machine, bots, effort) : undefined;
  const { win } = machine.program.definition;
  const ending = { atFirstFinish: win.ends === 'first', byMerit: win.best !== undefined, mustFinish: win.mustFinish };
  if (!lanes || !canCombine(lanes, ending)) return undefined;

  const fates = lanes.map((lane) => lane.fates);
  const [atEnd, atGo] = [new Meeting(fates, ends(ending)), new Meeting(fates, playsOn(ending))];
  effort.begin('odds');
  const span = extremesOf(lanes, atEnd, atGo, effort);
  const { wins, lengths, visits } = playRounds(lanes, ending, atEnd, atGo, effort);
  machine.tally.fill(0);
  for (const [{ walker, graph }, each] of visits) tallyVisits(walker, graph, each, effort);

  const ended = lengths.reduce(CHANCES.plus, 0);
  const draw = ended - wins.reduce(CHANCES.plus);
  return {
    wins,
    draw: draw > ROUNDING ? draw : 0,
    unfinished: lanes.every(({ survey }) => survey.hasTraps) ? Math.max(0, 1 - ended) : 0,
    mean: lengths.reduce((sum, chance, turns) => sum + chance * turns, 0) / ended,
    min: span?.fewest ?? null,
    max: span && span.most < Infinity ? span.most : null,
    lengths: withoutTail(lengths, TAIL * ended),
    tally: machine.tally.slice(),
  };
}

/** A lane for each seat. Seats that play alike share one. */
function lanesOf(machine: Machine, bots: readonly SolvedBot[], effort: Effort): Lane[] | undefined {
  const proof = independenceOf(machine);
  if (!proof) return undefined;
  const walker = new Walker(machine, bots.map(fixedChooser));
  const lanes: Lane[] = [];
  try {
    for (const [seat, bot] of bots.entries())
      lanes.push((proof.seatsAlike ? lanes[bots.indexOf(bot)] : undefined) ?? exploreLane(walker, seat, proof, effort));
  } catch (error) {
    // A perfect player's choices depend on how the other stands, even where the rules do not.
    if (error instanceof PerfectPlayError && bots.length === 2) return undefined;
    throw error;
  }
  return lanes;
}

/** Every go must end; and where players can be trapped, the game must be able to end for as long as one is not. */
function canCombine(lanes: readonly Lane[], { atFirstFinish }: Ending): boolean {
  if (lanes.some(({ graph, withinGo }) => closedIn(graph, withinGo) !== undefined)) return false;
  const onlyFinishes = lanes.every(({ fates }) => fates.every((fate) => fate === Fate.going || fate === Fate.finished));
  return (atFirstFinish && onlyFinishes) || lanes.every(({ survey }) => !survey.hasTraps);
}

function playRounds(
  lanes: readonly Lane[],
  ending: Ending,
  atEnd: Meeting,
  atGo: Meeting,
  effort: Effort,
): { wins: number[]; lengths: number[]; visits: Map<Lane, Float64Array> } {
  let share = 0;
  const spend = (work: number): boolean => (effort.spend(work, share), !effort.exhausted);
  const byTurns = spreads(spend);
  const distinct = [...new Set(lanes)];
  const merits = [...new Set([-Infinity, ...distinct.flatMap((lane) => [...lane.merits])])].sort((a, b) => a - b);
  const runs = distinct.map((lane) => new LaneRun(lane, merits, byTurns));
  const seats = lanes.map((lane) => runs[distinct.indexOf(lane)]!);
  const winners = new Winners(seats, ending);
  const visits = new Map(distinct.map((lane) => [lane, new Float64Array(lane.graph.size)]));
  const lengths: number[] = [];

  for (let ended = 0, going = 1; going > GOAL * ended; share = shareOfDescent(going, GOAL)) {
    if (!spend(WORK_A_ROUND) || lengths.length > LONGEST) {
      effort.converged = false;
      break;
    }
    for (const run of runs) run.playRound(spend);
    const { first, chances } = atEnd.measure(
      byTurns,
      seats.map((run) => run.byTurns),
    ) ?? { first: 0, chances: [] };
    while (lengths.length < first + chances.length) lengths.push(0);
    addInto(lengths, first, chances, 1);
    ended = chances.reduce(CHANCES.plus, ended);
    spend(WORK_A_LINK * winners.addRound());
    going = addVisits(seats, atGo, visits);
  }
  return { wins: winners.wins, lengths, visits };
}

/**
 * Adds each seat's visits of this round, as far as the others let the game last and it can still end.
 * Gives the expected number of goes by players who are not trapped.
 */
function addVisits(seats: readonly LaneRun[], atGo: Meeting, visits: Map<Lane, Float64Array>): number {
  const notMoving = seats.map(({ chances }) => atStartOfGo(chances, undefined));
  const weights = new Map<LaneRun, { free: number; trapped: number }>();
  let goes = 0;
  seats.forEach((run, seat) => {
    const lasts = atGo.measure(CHANCES, notMoving.with(seat, atStartOfGo(run.chances, 1))) ?? 0;
    const othersTrapped = seats.reduce(
      (all, { trapped }, other) => all * (other < seat ? trapped.after : other > seat ? trapped.before : 1),
      1,
    );
    const { free, trapped } = weights.get(run) ?? { free: 0, trapped: 0 };
    weights.set(run, { free: free + lasts, trapped: trapped + Math.max(0, lasts - othersTrapped) });
    goes += lasts * run.free;
  });
  for (const [run, { free, trapped }] of weights) {
    const total = visits.get(run.lane)!;
    const { canEnd } = run.lane.survey;
    for (let position = 0; position < total.length; position++)
      total[position]! += run.visits[position]! * (canEnd[position] ? free : trapped);
  }
  return goes;
}

function withoutTail(lengths: readonly number[], tail: number): number[] {
  let end = lengths.length;
  for (let cut = 0; end > 0 && (cut += lengths[end - 1]!) <= tail;) end--;
  return lengths.slice(0, end);
}
