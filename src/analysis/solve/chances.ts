// Each seat's chance to win from where a game stands.

import { BoardwrightError, EndlessTurnError } from '../../base/errors.js';
import { Random, Stream } from '../../base/random.js';
import type { Game } from '../../engine/game/game.js';
import { FOREVER } from '../../engine/ir/memory.js';
import { teamOf } from '../../file/model/seating.js';
import { emitRunner } from '../../engine/vm/emit/runner.js';
import { evaluate } from '../../engine/vm/interpret.js';
import { Machine, MAX_TURNS } from '../../engine/vm/machine.js';
import { fastPlayout } from '../../engine/vm/playout.js';
import { Effort } from './effort.js';
import { componentsOf, membersOf, movesFrom, type Components } from './graph/components.js';
import { explore, wholeGame } from './graph/explore.js';
import { Kind, type Graph } from './graph/graph.js';
import { Walker, type Chooser } from './graph/walker.js';
import { exploreSoloGame } from './independent/solo-game.js';
import { endingOf, Fate } from './independent/meeting.js';
import { perfectPicks } from './perfect/picks.js';
import { meanAfter } from './perfect/values.js';

export interface Chances {
  /** By seat. Team-mates have their team's. */
  readonly wins: readonly number[];
  /** `perfect` is exact where all choose perfectly; in an `estimate`, all choose at random. */
  readonly basis: 'exact' | 'perfect' | 'estimate';
}

const MOST_GAMES = 4000;
const MOST_TURNS = 400_000;
/** A playout that is longer than this is nobody's win. */
const HORIZON = 5000;

/** By machine, which is a program on one board: boards of one size share their program. */
const estimators = new WeakMap<Machine, (from: Int32Array, seed: number) => number[]>();

/**
 * From games played out at random, with dice of their own: it knows nothing of the dice to come.
 * None with secret hands, of which it would tell.
 */
export function estimatedChances(game: Game): Chances | undefined {
  const { machine, state } = game.pending;
  if (machine.program.features.secretDecks.size > 0) return undefined;
  if (!estimators.has(machine)) estimators.set(machine, estimatorFor(machine));
  const shares = estimators.get(machine)!(state, game.inputCount);
  return { wins: game.players.map(({ team }) => shares[team] ?? 0), basis: 'estimate' };
}

/** It gives the share of each outcome. */
function estimatorFor({ program, table }: Machine): (from: Int32Array, seed: number) => number[] {
  const machine = new Machine(program, table.slice(), emitRunner(program));
  const { outcome, turns } = program.memory;
  const state = program.start.slice();
  const random = new Random(0);
  const playOut = fastPlayout(machine, state, random, { firstSeats: 0, counts: false });
  return (from, seed) => {
    random.reseed(seed, Stream.bot);
    const counts = new Array<number>(program.players + 1).fill(0);
    let games = 0;
    for (let spent = 0; games < MOST_GAMES && spent < MOST_TURNS; games++) {
      state.set(from);
      try {
        let ask = machine.pending(state);
        while (ask) ask = machine.answer(state, ask, machine.draw(state, ask, random));
        playOut(Math.min(MAX_TURNS, from[turns.at]! + HORIZON));
        if (state[outcome.at]! > 0) counts[state[outcome.at]!]!++;
        spent += state[turns.at]! - from[turns.at]!;
      } catch (error) {
        if (!(error instanceof EndlessTurnError)) throw error;
        spent += HORIZON;
      }
    }
    return counts.map((count) => count / games);
  };
}

/** What a tablet can solve while its players go on: seconds, and a few hundred megabytes. */
const LIMITS = { maxStates: 2_000_000, maxWork: 3_000_000_000 };
/** Far finer than any chance is shown. */
const TOLERANCE = 1e-12;

type Oracle = (state: Int32Array) => Chances | undefined;

const oracles = new WeakMap<Machine, Oracle | undefined>();

/** None for a game that is too large, has secret hands, or choices for more than two sides. The first call does the long work. */
export function exactChances(game: Game): Chances | undefined {
  const { machine: own, state } = game.pending;
  const { program } = own;
  if (program.features.secretDecks.size > 0) return undefined;
  if (!oracles.has(own)) {
    const machine = new Machine(program, own.table.slice(), emitRunner(program));
    const race: Oracle = (from) => unlessRefused(() => raceFrom(from, machine));
    oracles.set(own, race(state) ? race : unlessRefused(() => solvedWhole(machine)));
  }
  return oracles.get(own)?.(state);
}

function unlessRefused<Result>(solve: () => Result): Result | undefined {
  try {
    return solve();
  } catch (error) {
    if (error instanceof BoardwrightError) return undefined;
    throw error;
  }
}

/** A plain race of players who never bear on each other: whoever needs the fewest goes wins, the earlier of two. */
function raceFrom(state: Int32Array, machine: Machine): Chances | undefined {
  const { program, table } = machine;
  const { definition, independence, memory, players } = program;
  const ending = endingOf(program);
  const { apart } = independence;
  if (!apart || !ending?.atFirstFinish || ending.byMerit || players < 2) return undefined;
  for (const start = program.start.slice(); start[memory.seat.at]! < players; start[memory.seat.at]!++)
    if (apart.tests.some((test) => evaluate(test, start, table))) return undefined;

  const effort = new Effort(definition.name, LIMITS);
  const walker = new Walker(machine, new Array<Chooser>(players).fill('barred'));
  const order = Array.from({ length: players }, (_, place) => (state[memory.seat.at]! + place) % players);
  if (order.some((seat) => state[memory.standing.base + seat] !== 0 || state[memory.skips.base + seat] === FOREVER))
    return undefined;
  const solos = order.map((seat) => exploreSoloGame(walker, seat, effort, state));
  if (solos.some(({ fates, survey }) => survey.hasTraps || fates.some((fate) => fate > Fate.finished)))
    return undefined;

  const goes = solos.map(({ graph }) => finishesByGo(graph, effort));
  const wins = order.map(() => 0);
  const going = order.map(() => 1);
  const allGoing = (but?: number): number => going.reduce((all, each, place) => (place === but ? all : all * each), 1);
  while (allGoing() > TOLERANCE) {
    if (effort.exhausted) return undefined;
    for (const [place, seat] of order.entries()) {
      const finishes = goes[place]!.next().value;
      wins[seat]! += finishes * allGoing(place);
      going[place]! -= finishes;
    }
  }
  return { wins, basis: 'exact' };
}

/** The chance that a player who is alone finishes in the first go, in the second, and so on. */
function* finishesByGo({ size, kinds, firstMove, targets, chances }: Graph, effort: Effort): Generator<number, never> {
  let resting = new Float64Array(size);
  for (resting[0] = 1; ;) {
    let moving = resting;
    let finished = 0;
    resting = new Float64Array(size);
    for (let left = 1; left > TOLERANCE / 1e4 && !effort.exhausted; effort.spend(size + targets.length, 0)) {
      const next = new Float64Array(size);
      left = 0;
      for (let position = 0; position < size; position++) {
        for (let move = firstMove[position]!; moving[position]! > 0 && move < firstMove[position + 1]!; move++) {
          const [target, amount] = [targets[move]!, moving[position]! * chances[move]!];
          if (kinds[target] === Kind.end) finished += amount;
          else if (kinds[target] === Kind.wait) resting[target]! += amount;
          else [next[target], left] = [next[target]! + amount, left + amount];
        }
      }
      moving = next;
    }
    yield finished;
  }
}

/** By way of all positions. */
function solvedWhole(machine: Machine): Oracle | undefined {
  const { program } = machine;
  const { definition, players } = program;
  const sides = definition.teams ?? players;
  const effort = new Effort(definition.name, LIMITS);
  const walker = new Walker(machine, new Array<Chooser>(players).fill(sides > 2 ? 'barred' : 'open'));
  const exploration = wholeGame(program);
  const graph = explore(walker, exploration, effort);
  const picks = graph.hasChoices ? perfectPicks(graph, effort) : undefined;
  const components = componentsOf(graph);
  effort.begin('odds');
  const values = Array.from({ length: sides }, (_, side) => winsOf(side + 1, graph, components, picks, effort));
  if (!effort.converged || effort.exhausted) return undefined;

  /** A question of chance is seldom a position of its own, and is followed to those that are. */
  const valueAt = (state: Int32Array): number[] => {
    const position = graph.positions.find(state);
    if (position >= 0) return values.map((value) => value[position]!);
    const arrivals: [Int32Array, number][] = [];
    walker.state.set(state);
    walker.walk(undefined, 0, (next, ask, chance) => {
      const copy = next.slice();
      if (!ask) exploration.settle(copy);
      arrivals.push([copy, chance]);
    });
    const onward = arrivals.map(([next, chance]) => valueAt(next).map((value) => value * chance));
    return values.map((_, side) => onward.reduce((sum, each) => sum + each[side]!, 0));
  };
  return (state) => {
    const bySide = valueAt(state);
    const wins = Array.from({ length: players }, (_, seat) => bySide[teamOf(definition, seat + 1) - 1]!);
    return { wins, basis: picks ? 'perfect' : 'exact' };
  };
}

/** The chance of this outcome from each position, raised from 0 until it rests, from the end of the game backwards. */
function winsOf(
  outcome: number,
  graph: Graph,
  components: Components,
  picks: Int32Array | undefined,
  effort: Effort,
): Float64Array {
  const { size, kinds, labels, firstOption } = graph;
  const values = new Float64Array(size);
  for (let component = 0; component < components.count; component++) {
    const members = membersOf(components, component);
    const work = movesFrom(graph, members);
    for (let rise = 1; rise > TOLERANCE / 100 && !effort.exhausted; effort.spend(work, 0)) {
      rise = 0;
      for (const position of members) {
        const option = firstOption[position]! + (picks?.[position] ?? 0);
        const value =
          kinds[position] === Kind.end ? Number(labels[position] === outcome) : meanAfter(graph, option, values);
        rise = Math.max(rise, value - values[position]!);
        values[position] = value;
      }
    }
  }
  return values;
}
