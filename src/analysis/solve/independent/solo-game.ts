import { DRAW, FOREVER, OUT } from '../../../engine/ir/memory.js';
import type { Program } from '../../../engine/ir/program.js';
import { evaluate } from '../../../engine/vm/interpret.js';
import { positionsOf } from '../chain/stepper.js';
import { survey, type Survey } from '../chain/survey.js';
import type { Effort } from '../effort.js';
import { componentsOf, type Components } from '../graph/components.js';
import { explore, type Exploration } from '../graph/explore.js';
import { Kind, type Graph } from '../graph/graph.js';
import type { Walker } from '../graph/walker.js';
import { Fate, FATES } from './meeting.js';

/** One player's own game, while the others stay at the start. */
export interface SoloGame {
  readonly walker: Walker;
  readonly graph: Graph;
  readonly survey: Survey;
  /** The positions between two goes, by fate: waits for `going`, and ends for the rest. */
  readonly rests: readonly Int32Array[];
  readonly fates: readonly Fate[];
  /** Of the positions within a go. */
  readonly withinGo: Components;
  /** At each rest: of those who are not out, the one with the most wins. */
  readonly merits: Float64Array;
}

/** From the start of the game, or `from` a state that waits at a question. */
export function exploreSoloGame(walker: Walker, seat: number, effort: Effort, from?: Int32Array): SoloGame {
  const { program, table } = walker.machine;
  const merit = program.independence.apart?.merit;
  const sign = program.definition.win.best?.order === 'lowest' ? -1 : 1;
  const graph = explore(walker, explorationOf(program, seat, from), effort);
  const rests = FATES.map((): number[] => []);
  const merits = new Float64Array(graph.size);
  const { state } = walker;
  for (const position of [...positionsOf(graph, Kind.wait), ...positionsOf(graph, Kind.end)]) {
    graph.positions.restore(position, state);
    state[program.memory.seat.at] = seat;
    const fate = graph.kinds[position] === Kind.wait ? Fate.going : fateAtEnd(program, seat, state);
    rests[fate]!.push(position);
    if (fate === Fate.out) merits[position] = -Infinity;
    else merits[position] = merit ? sign * evaluate(merit, state, table) + 0 : Number(fate === Fate.finished);
  }
  const inGo = graph.kinds.map((kind) => (kind === Kind.wait || kind === Kind.end ? 0 : 1));
  return {
    walker,
    graph,
    survey: survey(graph),
    rests: rests.map((positions) => Int32Array.from(positions)),
    fates: FATES.filter((fate) => rests[fate]!.length > 0),
    withinGo: componentsOf(graph, inGo),
    merits,
  };
}

function fateAtEnd({ memory }: Program, seat: number, state: Int32Array): Fate {
  const standing = state[memory.standing.base + seat];
  return standing === 0 ? Fate.stuck : standing === OUT ? Fate.out : Fate.finished;
}

/**
 * The real program plays this seat's turns. When it passes the turn on, the player waits, and is then handed it
 * back as the engine would: a round later, unless the rounds are used up or there is a turn to miss.
 */
function explorationOf({ definition, memory, players, start }: Program, own: number, from?: Int32Array): Exploration {
  const [seat, outcome, round] = [memory.seat.at, memory.outcome.at, memory.round.at];
  const [standing, skips] = [memory.standing.base + own, memory.skips.base + own];
  const rest = (state: Int32Array, kind: Kind): Kind => {
    state[seat] = (own + 1) % players;
    state[outcome] = kind === Kind.end ? DRAW : 0;
    if (kind === Kind.end) state[round] = state[skips] = 0;
    return kind;
  };
  const first = (from ?? start).slice();
  const isMover = from?.[seat] === own;
  if (!isMover) first[memory.resumeAt.at] = 0;
  // Were the others all to miss a turn, two goes would pass for one.
  if (from) for (let other = 0; other < players; other++) if (other !== own) first[memory.skips.base + other] = 0;
  if (!from) first[round] = 0;
  else if (own > from[seat]!) first[round]!--;
  return {
    start: first,
    startKind: isMover ? Kind.chance : rest(first, Kind.wait),
    settle(state) {
      if (state[standing] !== 0 || state[skips] === FOREVER) return rest(state, Kind.end);
      if (state[outcome] !== 0) return rest(state, Kind.wait);
      if (state[seat] === own) return Kind.turn;
      if (own === players - 1) state[round]!--;
      return rest(state, Kind.wait);
    },
    endWait(state) {
      if (state[round] === definition.win.rounds) return rest(state, Kind.end);
      state[round]!++;
      if (state[skips]! > 0) {
        state[skips]!--;
        return Kind.wait;
      }
      state[seat] = own;
      return Kind.turn;
    },
  };
}
