import { lowerEffect } from '../../compile/effects.js';
import { lowerExpression } from '../../compile/expressions.js';
import { instructionsIn, type Cell, type Code, type Slot, type Value } from '../../ir/instruction.js';
import { Lowering } from '../../compile/lowering.js';
import type { Memory } from '../../ir/memory.js';
import { evaluate } from '../../vm/interpret.js';
import type { Machine } from '../../vm/machine.js';
import type { Expression } from '../../model/expression.js';
import { seatRowsOf } from '../graph/liveness.js';
import { addressOf, valuesOf, wordsIn } from '../graph/reads.js';

/** The proof that no player's turns depend on, or change, anything of another's. */
export interface Independence {
  /** Whether the rules are the same for every seat. */
  readonly seatsAlike: boolean;
  /** What decides the winner, the higher the better, for the player in `memory.seat`; none for order of finishing. */
  readonly meritOf: ((state: Int32Array) => number) | undefined;
}

/** Looks at every word that the compiled rules read or write. Gives none unless each is the mover's alone. */
export function independenceOf({ program, table }: Machine): Independence | undefined {
  const { definition, geometry, players, memory, play, start } = program;
  const { rules, win, on } = definition;
  // The turn's code has these woven into the passing of the turn, so they are compiled once more by themselves.
  const lowering = new Lowering(definition, geometry, players, (self, effects, scope) =>
    effects.flatMap((effect) => lowerEffect(self, effect, scope)),
  );
  const lower = (...expressions: (Expression | undefined)[]): Value[] =>
    expressions.flatMap((each) => (each ? [lowerExpression(lowering, each, lowering.scope('ending'))] : []));
  const [again, tests, merits] = [lower(rules.again), lower(win.goal, win.out), lower(win.best?.value)];
  const finishing = lowering.effects(on.finish, lowering.scope('ending'));
  lowering.buildRoutines();

  const [turn, finish] = [footprintOf(play.body), footprintOf(finishing)];
  const values = [...turn.values, ...finish.values, ...again, ...tests, ...merits];
  const written = [...turn.written, ...finish.written];
  const isOwn = (word: Slot | Cell): boolean => isMoversCell(memory, word);
  const lasts = (word: Slot | Cell): boolean => addressOf(word) < memory.lastingEnd;
  // No slot that lasts is written, so reading one is reading a constant, the seat or the round.
  if (!written.every((word) => isOwn(word) || !lasts(word))) return undefined;
  if (!wordsIn(values).every((word) => word.op === 'slot' || isOwn(word) || !lasts(word))) return undefined;

  // Everybody is tested after every turn: that must find nothing new but for the mover.
  const changesUnasked = (word: Slot | Cell): boolean =>
    word.op === 'cell'
      ? word.base === memory.skips.base || word.base === memory.standing.base
      : !lasts(word) || word.at === memory.round.at;
  if (wordsIn([...tests, ...merits]).some(changesUnasked)) return undefined;
  for (const state = start.slice(); state[memory.seat.at]! < players; state[memory.seat.at]!++)
    if (tests.some((test) => evaluate(test, state, table))) return undefined;
  const readsPlace = wordsIn(finish.values).some((word) => word.op === 'cell' && word.base === memory.standing.base);
  if (readsPlace && win.ends === 'all') return undefined;

  const sign = win.best?.order === 'lowest' ? -1 : 1;
  const outsideIndexes = wordsIn(values, (part) => part.op !== 'cell' || !isOwn(part));
  return {
    seatsAlike: !outsideIndexes.some((word) => word.op === 'slot' && word.at === memory.seat.at),
    meritOf: merits[0] && ((state) => sign * evaluate(merits[0]!, state, table) + 0),
  };
}

function isMoversCell(memory: Memory, word: Slot | Cell): boolean {
  if (word.op !== 'cell' || word.index.op !== 'slot' || word.index.at !== memory.seat.at) return false;
  return seatRowsOf(memory).some((row) => row.base === word.base);
}

/** What this code, and all that it calls, computes and stores. */
function footprintOf(code: Code): { values: Value[]; written: (Slot | Cell)[] } {
  const footprint: ReturnType<typeof footprintOf> = { values: [], written: [] };
  const bodies = new Set([code]);
  for (const body of bodies) {
    for (const instruction of instructionsIn(body)) {
      if (instruction.op === 'call') bodies.add(instruction.routine.body);
      const isStore = instruction.op === 'store';
      if (isStore) footprint.written.push(instruction.target);
      for (const value of isStore ? [instruction.value] : valuesOf(instruction)) footprint.values.push(value);
    }
  }
  return footprint;
}
