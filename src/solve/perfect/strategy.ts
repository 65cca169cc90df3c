import type { Strategy } from '../../bots/strategy.js';
import { instructionsIn } from '../../ir/instruction.js';
import type { Program } from '../../ir/program.js';
import { emitRunner } from '../../vm/emit/runner.js';
import { Machine } from '../../vm/machine.js';
import type { Definition } from '../../model/definition.js';
import { Effort, type SolveLimits } from '../effort.js';
import { explore, wholeGame } from '../graph/explore.js';
import type { Positions } from '../graph/positions.js';
import { PerfectPlayError, Walker, type Chooser } from '../graph/walker.js';
import { perfectPicks } from './picks.js';

interface Policy {
  readonly program: Program;
  readonly table: Int32Array;
  readonly positions: Positions;
  readonly picks: Int32Array;
}

/** The latest for each game: every `Game` compiles a program of its own, and a random layout is seldom seen twice. */
const policies = new WeakMap<Definition, Policy>();

/** Chooses as `solve` assumes. Its first choice on a board solves that board, unless `preparePerfect` has. */
export const perfectStrategy: Strategy = ({ machine, state, ask }) => {
  const { positions, picks } = policyFor(machine, {});
  const position = positions.find(state);
  if (position < 0) throw new Error('The perfect bot was asked about a position that cannot be reached.');
  return machine.offered(state, ask)[picks[position]!]!;
};

/**
 * Solves this machine's game ahead of the perfect bot's first choice, so that the wait can be shown, and a game
 * that is too large or has too many players is refused before it begins. Rules without a choice cost nothing.
 */
export function preparePerfect(machine: Machine, limits: SolveLimits = {}): void {
  const code = machine.program.routines.flatMap((routine) => instructionsIn(routine.body));
  if (code.some((instruction) => instruction.op === 'ask' && instruction.kind === 'choice')) policyFor(machine, limits);
}

function policyFor({ program, table }: Machine, limits: SolveLimits): Policy {
  const { definition, players } = program;
  const known = policies.get(definition);
  if (known && isSameSetup(known, program, table)) return known;
  if ((definition.teams ?? players) > 2) throw new PerfectPlayError(definition.name, players);

  // A machine of its own, so that the game's hears no events and counts nothing.
  const machine = new Machine(program, table.slice(), emitRunner(program));
  const effort = new Effort(definition.name, limits);
  const graph = explore(new Walker(machine, new Array<Chooser>(players).fill('open')), wholeGame(program), effort);
  const picks = graph.hasChoices ? perfectPicks(graph, effort) : new Int32Array(0);
  const policy = { program, table: machine.table, positions: graph.positions, picks };
  policies.set(definition, policy);
  return policy;
}

function isSameSetup(policy: Policy, { players, geometry }: Program, table: Int32Array): boolean {
  const solved = policy.program;
  if (solved.players !== players || policy.table.length !== table.length) return false;
  if (solved.geometry.last !== geometry.last || solved.geometry.columns !== geometry.columns) return false;
  for (let index = 0; index < table.length; index++) if (policy.table[index] !== table[index]) return false;
  return true;
}
