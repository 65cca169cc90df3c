import { BoardwrightError } from '../../../base/errors.js';
import type { Strategy } from '../../bots/strategy.js';
import { compile } from '../../../engine/compile/compile.js';
import { withoutUnreadValues } from '../../../engine/compile/unread-values.js';
import type { Game } from '../../../engine/game/game.js';
import { hasChoices, type Program } from '../../../engine/ir/program.js';
import { emitRunner } from '../../../engine/vm/emit/runner.js';
import { Machine } from '../../../engine/vm/machine.js';
import type { Definition } from '../../../file/model/definition.js';
import { Effort, type SolveLimits, type TableStore } from '../effort.js';
import { explore, wholeGame } from '../graph/explore.js';
import { PerfectPlayError, Walker, type Chooser } from '../graph/walker.js';
import { layeredPolicy, storedPolicy, type Policy } from '../layered/policy.js';
import { stateMerger, withLikeCardsAsOne } from '../like-cards.js';
import { perfectPicks } from './picks.js';

interface Solved {
  readonly program: Program;
  readonly table: Int32Array;
  readonly strategy: Strategy;
}

/** The latest for each game: every `Game` compiles a program of its own, and a random layout is seldom seen twice. */
const solved = new WeakMap<Definition, Solved>();

/** Chooses as `solve` assumes. Its first choice on a board solves that board, unless `preparePerfect` has. */
export const perfectStrategy: Strategy = (decision) => strategyFor(decision.machine, {})(decision);

/**
 * Solves this machine's game ahead of the perfect bot's first choice, so that the wait can be shown, and a game
 * that is too large or has too many players is refused before it begins. Rules without a choice cost nothing.
 */
export function preparePerfect(machine: Machine, limits: SolveLimits = {}): void {
  if (hasChoices(machine.program)) strategyFor(machine, limits);
}

/** Has the perfect bot play this game, and others of its definition and set-up, from a table that `solve` has kept. */
export function useTable(game: Game, table: TableStore, limits: Pick<SolveLimits, 'memory'> = {}): void {
  if (game.question) strategyFor(game.pending.machine, limits, table);
}

/** Spares the perfect bot solving what has just been solved on this machine. */
export function lendPolicy(machine: Machine, policy: Policy): void {
  const { program, table } = machine;
  solved.set(program.definition, { program, table, strategy: fromPolicy(policy, machine, machine) });
}

export class SecretHandsError extends BoardwrightError {
  override readonly name: string = 'SecretHandsError';
}

/** A position holds every card, so a policy over positions would look into the others' hands. */
export function refuseSecretHands(program: Program): void {
  if (program.features.secretDecks.size > 0 && hasChoices(program))
    throw new SecretHandsError({ code: 'secret-hands', game: program.definition.name });
}

function strategyFor(machine: Machine, limits: SolveLimits, store?: TableStore): Strategy {
  const { program, table } = machine;
  refuseSecretHands(program);
  const { definition, players } = program;
  const known = solved.get(definition);
  if (known && !store && isSameSetup(known, program, table)) return known.strategy;
  if ((definition.teams ?? players) > 2) throw new PerfectPlayError(definition.name, players);

  // Machines of its own, so that the game's hears no events and counts nothing.
  const own = new Machine(program, machine.placement ?? table.slice(), emitRunner(program));
  const merged = simplified(machine) ?? own;
  const effort = new Effort(definition.name, limits);
  const policy = store
    ? storedPolicy(merged, store, effort)
    : layeredPolicy(merged, { store, exact: false, always: merged !== own }, effort);
  const strategy = policy ? fromPolicy(policy, own, merged) : fromGraph(own, new Effort(definition.name, limits));
  solved.set(definition, { program, table: table.slice(), strategy });
  return strategy;
}

function simplified({ program: { definition, geometry, players }, placement }: Machine): Machine | undefined {
  const merged = withoutUnreadValues(withLikeCardsAsOne(definition), geometry);
  return placement && merged !== definition ? new Machine(compile(merged, geometry, players), placement) : undefined;
}

function fromPolicy(policy: Policy, machine: Machine, merged: Machine): Strategy {
  const merge = stateMerger(machine.program, merged.program);
  return ({ state }) => policy.answer(machine, state, merge);
}

function fromGraph(own: Machine, effort: Effort): Strategy {
  const { program } = own;
  const graph = explore(new Walker(own, new Array<Chooser>(program.players).fill('open')), wholeGame(program), effort);
  const { positions } = graph;
  const picks = graph.hasChoices ? perfectPicks(graph, effort) : new Int32Array(0);
  return ({ machine, state, ask }) => {
    const position = positions.find(state);
    if (position < 0) throw new Error('The perfect bot was asked about a position that cannot be reached.');
    return machine.offered(state, ask)[picks[position]!]!;
  };
}

function isSameSetup(known: Solved, { players, geometry }: Program, table: Int32Array): boolean {
  const { program } = known;
  if (program.players !== players || known.table.length !== table.length) return false;
  if (program.geometry.last !== geometry.last || program.geometry.columns !== geometry.columns) return false;
  for (let index = 0; index < table.length; index++) if (known.table[index] !== table[index]) return false;
  return true;
}
