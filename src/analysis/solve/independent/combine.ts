// The independent method. Where no player's turns touch another's, each player is solved alone (`solo-game.ts`), played
// forward round by round (`racer.ts`), and the rounds are put together by multiplying chances (`meeting.ts`). The work
// then grows with the sum of the players' positions, and not with their product.

import type { Machine } from '../../../engine/vm/machine.js';
import { evaluate } from '../../../engine/vm/interpret.js';
import { LONGEST, TAIL } from '../chain/stepper.js';
import { tallyVisits, fixedChooser } from '../general.js';
import { shareOfDescent, type Effort } from '../effort.js';
import type { Figures, SolvedBot } from '../figures.js';
import { closedIn } from '../graph/components.js';
import { PerfectPlayError, Walker } from '../graph/walker.js';
import { addInto, spreads, sumOf, type Spread } from './arithmetic.js';
import { endingOf, ends, playsOn, Meeting, Fate, type Ending, type Round } from './meeting.js';
import { extremesOf } from './extremes.js';
import { Racer, Visits, Winners } from './racer.js';
import { exploreSoloGame, type SoloGame } from './solo-game.js';

/** Rounds are played until only this share of the games that end is still going. */
const GOAL = 1e-14;
/** What a round, and one link of a meeting, cost beside the moves followed. */
const WORK_A_ROUND = 5000;
const WORK_A_LINK = 20;
/** So little work is never given up for the general method, which finds its positions in the time of so many turns. */
const WORK_TO_SPARE = 10_000_000;
const TURNS_TO_EXPLORE = 400;
/** What rounding leaves of a chance that is 0, when it is found by subtracting. */
const ROUNDING = 1e-13;

/** Solves each player alone and combines them. Gives none unless that is proved to give the game's own odds. */
export function solveIndependently(machine: Machine, bots: readonly SolvedBot[], effort: Effort): Figures | undefined {
  const ending = endingOf(machine.program);
  const solos = ending && bots.length > 1 ? soloGamesOf(machine, bots, effort) : undefined;
  if (!ending || !solos || !canCombine(solos, ending)) return undefined;

  const fates = solos.map((solo) => solo.fates);
  const [atEnd, atGo] = [new Meeting(fates, ends(ending)), new Meeting(fates, playsOn(ending))];
  effort.begin('odds');
  const span = extremesOf(solos, atEnd, atGo, effort);
  effort.begin('odds');
  const { wins, lengths, roundsSum, visits } = playRounds(solos, ending, atEnd, atGo, effort);
  machine.tally.fill(0);
  for (const [{ walker, graph }, each] of visits) tallyVisits(walker, graph, each, effort);

  const ended = sumOf(lengths);
  const draw = ended - sumOf(wins);
  return {
    wins,
    draw: draw > ROUNDING ? draw : 0,
    unfinished: solos.every(({ survey }) => survey.hasTraps) ? Math.max(0, 1 - ended) : 0,
    mean: lengths.reduce((sum, chance, turns) => sum + chance * turns, 0) / ended,
    rounds: roundsSum / ended,
    min: span?.fewest ?? null,
    max: span && span.most < Infinity ? span.most : null,
    lengths: withoutTail(lengths, TAIL * ended),
    tally: machine.tally.slice(),
  };
}

/** A solo game for each seat. Seats that play alike share one. */
function soloGamesOf(machine: Machine, bots: readonly SolvedBot[], effort: Effort): SoloGame[] | undefined {
  const { independence, memory, start } = machine.program;
  const { apart } = independence;
  if (!apart) return undefined;
  // Everybody is tested after every turn, which on this layout must find nothing about those who have yet to move.
  for (const state = start.slice(); state[memory.seat.at]! < bots.length; state[memory.seat.at]!++)
    if (apart.tests.some((test) => evaluate(test, state, machine.table))) return undefined;
  const walker = new Walker(machine, bots.map(fixedChooser));
  const solos: SoloGame[] = [];
  try {
    for (const [seat, bot] of bots.entries())
      solos.push((apart.seatsAlike ? solos[bots.indexOf(bot)] : undefined) ?? exploreSoloGame(walker, seat, effort));
  } catch (error) {
    // A perfect player's choices depend on how the other stands, even where the rules do not.
    if (error instanceof PerfectPlayError && bots.length === 2) return undefined;
    throw error;
  }
  return solos;
}

/** Every go must end; and where players can be trapped, the game must be able to end for as long as one is not. */
function canCombine(solos: readonly SoloGame[], { atFirstFinish }: Ending): boolean {
  if (solos.some(({ graph, withinGo }) => closedIn(graph, withinGo) !== undefined)) return false;
  const onlyFinishes = solos.every(({ fates }) => fates.every((fate) => fate === Fate.going || fate === Fate.finished));
  return (atFirstFinish && onlyFinishes) || solos.every(({ survey }) => !survey.hasTraps);
}

/**
 * What runs each round is written as small plain loops. Most games are solved within a few hundred rounds,
 * and a program cannot end while V8 is still optimising a function into which it has inlined `map` and `reduce`.
 */
function playRounds(
  solos: readonly SoloGame[],
  ending: Ending,
  atEnd: Meeting,
  atGo: Meeting,
  effort: Effort,
): { wins: number[]; lengths: number[]; roundsSum: number; visits: Map<SoloGame, Float64Array> } {
  let [share, spreadWork] = [0, 0];
  const spend = (work: number): boolean => (effort.spend(work, share), !effort.exhausted);
  const byTurns = spreads((work) => ((spreadWork += work), spend(work)));
  const jointMoves = jointMovesOf(solos, ending, effort.maxStates);
  const distinct = [...new Set(solos)];
  const merits = [...new Set([-Infinity, ...distinct.flatMap((solo) => [...solo.merits])])].sort((a, b) => a - b);
  const racers = distinct.map((solo) => new Racer(solo, merits, byTurns, atEnd));
  const seats = solos.map((solo) => racers[distinct.indexOf(solo)]!);
  const winners = new Winners(seats, ending);
  const visits = new Visits(seats, atGo);
  const lengths: number[] = [];
  const rounds: Round<Spread>[] = [];

  // A solo game finds that the rounds are used up only when the next would begin.
  const lastRound = solos[0]!.walker.machine.program.definition.win.rounds ?? Infinity;
  let roundsSum = 0;
  for (let round = 1, ended = 0, going = 1; going > GOAL * ended; share = shareOfDescent(going, GOAL)) {
    // Where players finish one after another, each round costs more than the last, while a turn of all at once does not.
    const isOutdone = spreadWork > WORK_TO_SPARE + jointMoves * (TURNS_TO_EXPLORE + lengths.length);
    if (!spend(WORK_A_ROUND) || lengths.length > LONGEST || isOutdone) {
      effort.converged = false;
      break;
    }
    for (const racer of racers) racer.playRound(spend);
    for (let seat = 0; seat < seats.length; seat++) rounds[seat] = seats[seat]!.byTurns;
    const endsNow = addLengths(lengths, atEnd.measure(byTurns, rounds));
    ended += endsNow;
    roundsSum += endsNow * Math.min(round++, lastRound);
    spend(WORK_A_LINK * winners.addRound());
    going = visits.addRound();
  }
  return { wins: winners.wins, lengths, roundsSum, visits: visits.byLane };
}

/** About how many moves the general method would follow in each turn; infinite if it might refuse the game. */
function jointMovesOf(solos: readonly SoloGame[], { atFirstFinish }: Ending, maxStates: number): number {
  const rests = solos.map((solo) => sumOf(solo.rests.map(({ length }) => length)));
  // The order in which players have finished tells positions apart too.
  const together = rests.reduce((product, count, seat) => product * count * (atFirstFinish ? 1 : seat + 1), 1);
  const moves = sumOf(solos.map(({ graph }, seat) => (graph.targets.length * together) / rests[seat]!));
  return moves > maxStates ? Infinity : moves;
}

/** Gives the chance that was added. */
function addLengths(lengths: number[], ending: Spread | undefined): number {
  if (!ending) return 0;
  while (lengths.length < ending.first + ending.chances.length) lengths.push(0);
  addInto(lengths, ending.first, ending.chances, 1);
  return sumOf(ending.chances);
}

function withoutTail(lengths: readonly number[], tail: number): number[] {
  let end = lengths.length;
  for (let cut = 0; end > 0 && (cut += lengths[end - 1]!) <= tail;) end--;
  return lengths.slice(0, end);
}
