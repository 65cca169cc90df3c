import type { Definition, Geometry } from '../model/definition.js';
import { tell } from '../ir/code.js';
import { countEffect, mayRunTooLong } from './effect-limit.js';
import { lowerEffect } from './effects.js';
import { lowerExpression } from './expressions.js';
import { Lowering } from './lowering.js';
import type { Program } from '../ir/program.js';
import { lowerTurn } from './turn.js';

/** `marked`: a silent `tell` stands before each effect, so that a reader of the program knows its place in the file. */
export function compile(definition: Definition, geometry: Geometry, players: number, marked: boolean = false): Program {
  const counted = mayRunTooLong(definition, geometry, players);
  const lowering = new Lowering(definition, geometry, players, (self, effects, scope) =>
    effects.flatMap((effect) => [
      ...(marked ? [{ ...tell(() => undefined), effect }] : []),
      ...(counted ? countEffect(self.memory, effect) : []),
      ...lowerEffect(self, effect, scope),
    ]),
  );
  const { turn, independence } = lowerTurn(lowering);
  const named = lowering.buildRoutines();
  const routines = { play: named.get('play')!, landing: named.get('landing'), routines: [...named.values()] };
  const { features, memory, table, tally } = lowering;
  const start = Int32Array.from(memory.words, (word) => word.start);
  const lower: Program['lower'] = (expression) => lowerExpression(lowering, expression, lowering.scope('ending'));
  return {
    definition,
    geometry,
    players,
    features,
    memory,
    table,
    tally,
    start,
    turn,
    independence,
    lower,
    ...routines,
  };
}
