import type { Definition, Geometry } from '../model/definition.js';
import { countEffect, mayRunTooLong } from './effect-limit.js';
import { lowerEffect } from './effects.js';
import { Lowering } from './lowering.js';
import type { Program } from '../ir/program.js';
import { lowerTurn } from './turn.js';

export function compile(definition: Definition, geometry: Geometry, players: number): Program {
  const counted = mayRunTooLong(definition, geometry, players);
  const lowering = new Lowering(definition, geometry, players, (self, effects, scope) =>
    effects.flatMap((effect) => [
      ...(counted ? countEffect(self.memory, effect) : []),
      ...lowerEffect(self, effect, scope),
    ]),
  );
  const turn = lowerTurn(lowering);
  const named = lowering.buildRoutines();
  const routines = { play: named.get('play')!, landing: named.get('landing'), routines: [...named.values()] };
  const { features, memory, table, tally } = lowering;
  const start = Int32Array.from(memory.words, (word) => word.start);
  return { definition, geometry, players, features, memory, table, tally, start, turn, ...routines };
}
