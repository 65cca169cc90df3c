import type { Definition } from '../model/definition.js';
import { allEffects } from '../model/walk.js';
import { Estimator } from './estimate.js';
import type { Finding } from './finding.js';

/** A `goto` is held to the board, so one that always aims off it does not go where it says. */
export function findStrayGotos(definition: Definition): Finding[] {
  const estimator = new Estimator(definition);
  const last = estimator.estimate({ kind: 'variable', variable: { kind: 'builtin', name: 'last' }, ofMover: false });
  return allEffects(definition).flatMap((effect): Finding[] => {
    if (effect.kind !== 'goto') return [];
    const { low, high } = estimator.estimate(effect.square);
    const stray = { code: 'goto-off-board', path: effect.node } as const;
    if (high < 0) {
      const cure = 'To go back by some squares, write move, as in move: -3.';
      return [{ ...stray, message: 'there is no square below 0, so this goes to the start', cure }];
    }
    if (low <= last.high) return [];
    const message = `there is no square past ${last.high}, so this goes to the last one`;
    return [{ ...stray, message, cure: 'Name a square of the board, or write goto: last.' }];
  });
}
