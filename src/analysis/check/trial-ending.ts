// One seeded game is played at random. What stops it, or keeps it from ever ending, is certain to be possible.

import { attempted, BoardwrightError } from '../../base/errors.js';
import { Random } from '../../base/random.js';
import { TOO_MANY_KEPT } from '../../engine/compile/kept.js';
import type { Program } from '../../engine/ir/program.js';
import { partsOf } from '../../file/model/expression.js';
import { allEffects } from '../../file/model/walk.js';
import { Effort } from '../solve/effort.js';
import { explore, wholeGame } from '../solve/graph/explore.js';
import { Kind } from '../solve/graph/graph.js';
import { Walker } from '../solve/graph/walker.js';
import { Machine } from '../../engine/vm/machine.js';
import { firstWritten, type Remark } from './readings.js';
import { tableOf } from './trial.js';

const MOST_TURNS = 2_000;
const MOST_TOLD = 100_000;
/** A game that is stuck has few positions left. */
const MOST_POSITIONS = 2_000;

export function findTroubleInTrial(program: Program): Remark[] {
  const { definition, features, memory } = program;
  // The usual goal's dead ends are found without a trial, and a last round ends any game.
  const mayStick = firstWritten(definition, 'win.goal') === 'win.goal' && definition.win.rounds === undefined;
  const table = mayStick || features.keeps ? tableOf(program) : undefined;
  if (!table) return [];
  const machine = new Machine(program, table);
  const state = attempted(() => playedBy(machine));
  if (machine.tally[program.tally.overflows]) {
    const { node } = allEffects(definition).findLast(({ kind }) => kind === 'keep')!;
    return [{ code: 'limit', path: node, ...TOO_MANY_KEPT }];
  }
  if (!mayStick || state instanceof BoardwrightError || state[memory.outcome.at] || mayEnd(machine, state)) return [];

  const finishers = Array.from({ length: program.players }, (_, seat) => state[memory.standing.base + seat]!);
  const asksOfAll = partsOf(definition.win.goal!).some(({ kind }) => ['count', 'most', 'least'].includes(kind));
  const message = 'a game can get stuck: in a trial, it came to a point from which it can never end';
  const cure =
    asksOfAll && finishers.some((place) => place > 0)
      ? 'count, most and least see only those still playing, so once one player has finished, the goal no longer holds for the rest. ' +
        `Write a goal for one player${definition.teams ? ': a team has finished when all its players have' : ''}.`
      : 'Change the goal, so that it can be met from wherever play leads, or give the game a last round under win.rounds.';
  return [{ code: 'deadlock', path: 'win.goal', message, cure }];
}

/** The state between two turns, at the game's end or when the trial has taken long enough. */
function playedBy(machine: Machine): Int32Array {
  const { start, memory } = machine.program;
  const [state, random] = [start.slice(), new Random(1)];
  let told = 0;
  machine.listen = () => told++;
  for (let turns = 0; turns < MOST_TURNS && told < MOST_TOLD && !state[memory.outcome.at]; turns++) {
    for (let ask = machine.run(state); ask;) ask = machine.answer(state, ask, machine.draw(state, ask, random));
  }
  return state;
}

/** False only if every position that can follow has been seen, and none is an end. */
function mayEnd(machine: Machine, start: Int32Array): boolean {
  const { program } = machine;
  const walker = new Walker(machine, new Array<'random'>(program.players).fill('random'));
  const effort = new Effort(program.definition.name, { maxStates: MOST_POSITIONS });
  const graph = attempted(() => explore(walker, { ...wholeGame(program), start, isWhole: false }, effort));
  return graph instanceof BoardwrightError || graph.kinds.includes(Kind.end);
}
