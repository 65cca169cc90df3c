import { shortened } from '../../base/printable.js';
import { listed } from '../../base/suggest.js';
import { checkUse, contextOf, within, type Context } from './contexts.js';
import type { Routine, Use } from './routine.js';

// `run` and `draw` join routines into a graph. It may be thousands deep, so both walks keep stacks of their own.

/** How a routine is reached: from the routine `origin`, which may be itself. */
interface Entry {
  readonly routine: Routine;
  readonly origin: Routine;
  readonly context: Context;
}

type Callees = ReadonlyMap<string, Routine>;

export function checkCalls(routines: readonly Routine[]): void {
  const callees = new Map(
    routines.filter(({ trigger }) => trigger === 'callee').map((routine) => [routine.place.id, routine]),
  );
  checkRecursion(callees);
  checkPlaces(
    routines.map((routine) => ({ routine, origin: routine, context: contextOf(routine.trigger) })),
    callees,
  );
}

function calleeOf(use: Use, callees: Callees): Routine | undefined {
  if (!('effect' in use)) return undefined;
  if (use.effect.kind === 'run') return callees.get(`actions.${use.effect.action}`);
  return use.effect.kind === 'draw' ? callees.get(`decks.${use.effect.deck}`) : undefined;
}

function checkRecursion(callees: Callees): void {
  const depths = new Map<Routine, number | 'done'>();
  for (const first of callees.values()) {
    if (depths.has(first)) continue;
    const trail = [{ routine: first, next: 0 }];
    depths.set(first, 0);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const use = top.routine.uses[top.next++];
      if (!use) {
        depths.set(trail.pop()!.routine, 'done');
        continue;
      }
      const routine = calleeOf(use, callees);
      const depth = routine ? depths.get(routine) : 'done';
      if (depth === undefined) {
        depths.set(routine!, trail.length);
        trail.push({ routine: routine!, next: 0 });
      } else if (depth !== 'done') {
        const [name, ...between] = trail.slice(depth, depth + 30).map((step) => step.routine.place.id);
        const message = `${shortened(name!)} reaches itself${between.length > 0 ? `, through ${listed(between, 'and')}` : ''}`;
        use.place.complain(
          'recursion',
          message,
          'Nothing may run or draw itself. To do something several times, use repeat; for another turn, again.',
          'entry',
        );
      }
    }
  }
}

/** A routine is checked once for each context from which it is reached, and there are only a few contexts. */
function checkPlaces(entries: Entry[], callees: Callees): void {
  const checked = new Map<Routine, Set<string>>();
  const blamed = new Set<Use>();
  for (const { routine, origin, context } of entries) {
    const sort = Object.values(context).join();
    const sorts = checked.get(routine) ?? new Set();
    if (sorts.has(sort)) continue;
    checked.set(routine, sorts.add(sort));
    const via =
      origin === routine ? '' : ` (${shortened(routine.place.id)} is reached from ${shortened(origin.place.id)})`;
    for (const use of routine.uses) {
      if (blamed.has(use)) continue;
      const inner = use.visits.reduce(within, context);
      const callee = calleeOf(use, callees);
      if (!checkUse(use, inner, via)) blamed.add(use);
      else if (callee) entries.push({ routine: callee, origin, context: inner });
    }
  }
}
