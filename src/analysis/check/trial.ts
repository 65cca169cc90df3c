import { attempted, BoardwrightError } from '../../base/errors.js';
import { Random } from '../../base/random.js';
import { planLayout } from '../../engine/game/plan.js';
import type { Tell } from '../../engine/ir/instruction.js';
import type { Program } from '../../engine/ir/program.js';
import type { Effect } from '../../file/model/effect.js';
import { evaluate, interpreter } from '../../engine/vm/interpret.js';
import type { Remark } from './readings.js';

/** Events and effects of all trial games together: some hundredths of a second. */
const MOST_TOLD = 30_000;
const MOST_TURNS = 1_000;

/** Looks at a trial game before each effect, when it `begins`, and when a turn has `ended`. */
export type Watch = (moment: Effect | 'begins' | 'ended', state: Int32Array) => Remark | undefined;

/** Plays seeded games, every answer by chance, and gives the first remark of each watch. */
export function witnessed(program: Program, watches: readonly Watch[]): Remark[] {
  const table = watches.length > 0 ? tableOf(program) : undefined;
  if (!table) return [];
  const waiting = new Set(watches);
  const remarks = new Map<string, Remark>();
  let told = 0;
  const show = (moment: Parameters<Watch>[0], state: Int32Array): void => {
    told += waiting.size / 16;
    for (const watch of waiting) {
      const remark = watch(moment, state);
      if (remark && waiting.delete(watch)) remarks.set(remark.path, remark);
    }
  };
  const listen = ({ effect }: Tell, state: Int32Array): void => {
    if (told++ < MOST_TOLD && effect) show(effect, state);
  };
  const run = interpreter(program);
  const surroundings = { table, tally: new Float64Array(program.tally.length), weight: 0, listen };
  const random = new Random(1);
  const goesOn = (): boolean => waiting.size > 0 && told < MOST_TOLD;
  while (goesOn()) {
    const state = program.start.slice();
    show('begins', state);
    for (let turns = 0; turns < MOST_TURNS && !state[program.memory.outcome.at] && goesOn(); told++) {
      const stop = run(state, surroundings);
      if (stop?.op === 'fail') break;
      if (stop) {
        let point = random.below(evaluate(stop.total, state, table));
        state[stop.into.at] = stop.weights.findIndex((weight) => (point -= evaluate(weight, state, table)) < 0);
      } else {
        turns++;
        show('ended', state);
      }
    }
  }
  return [...remarks.values()];
}

export function tableOf({ definition, players, table }: Program): Int32Array | undefined {
  const plan = attempted(() => planLayout(definition, { players }));
  // A recipe that does not fit is told by itself.
  return plan instanceof BoardwrightError ? undefined : table.write(plan.place(1));
}
