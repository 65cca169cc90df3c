import type { Definition, Geometry } from '../model/definition.js';
import { tell } from '../ir/code.js';
import { countWork, mayRunTooLong } from './effect-limit.js';
import { lowerEffect } from './effects.js';
import { lowerExpression } from './expressions.js';
import { Lowering } from './lowering.js';
import type { Program } from '../ir/program.js';
import { lowerTurn } from './turn.js';
import { amountsOf } from './ways.js';

/** `marked`: a silent `tell` stands before each effect, so that a reader of the program knows its place in the file. */
export function compile(definition: Definition, geometry: Geometry, players: number, marked: boolean = false): Program {
  const lowering = new Lowering(definition, geometry, players, (self, effects, scope) =>
    effects.flatMap((effect) => [
      ...(marked ? [{ ...tell(() => undefined), effect }] : []),
      ...countWork(self, effect.node),
      ...lowerEffect(self, effect, scope),
    ]),
  );
  lowering.countsWork = mayRunTooLong(lowering, amountsOf(lowering).longest);
  const { turn, independence } = lowerTurn(lowering);
  const named = lowering.buildRoutines();
  const routines = { play: named.get('play')!, landing: named.get('landing'), routines: [...named.values()] };
  const { course, features, memory, table, tally, beforePlayout } = lowering;
  const start = Int32Array.from(memory.words, (word) => word.start);
  const lower: Program['lower'] = (expression) => lowerExpression(lowering, expression, lowering.scope('ending'));
  return {
    definition,
    geometry,
    players,
    course,
    features,
    memory,
    table,
    tally,
    start,
    turn,
    beforePlayout,
    independence,
    lower,
    ...routines,
  };
}
