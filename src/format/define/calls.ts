import type { Effect } from '../../model/effect.js';
import { shortened } from '../../base/printable.js';
import { listed } from '../../base/suggest.js';
import type { Routine, Use } from './routine.js';

// `run` and `draw` join routines into a graph. It may be thousands deep, so both walks keep stacks of their own.

const QUIET: readonly Effect['kind'][] = ['set', 'add', 'gain', 'spend', 'skip', 'release', 'say', 'if', 'run'];
const VISITING: readonly Effect['kind'][] = [...QUIET, 'move', 'goto'];
const HOOKS = ['on.snake', 'on.ladder', 'on.lap', 'on.finish'];

/** How a routine is reached. `origin` is undefined for an action or deck taken by itself, which could be run from anywhere. */
interface Entry {
  readonly routine: Routine;
  readonly origin: string | undefined;
  readonly isVisiting: boolean;
}

type Callees = ReadonlyMap<string, Routine>;

export function checkCalls(routines: readonly Routine[]): void {
  const isCallee = ({ place }: Routine): boolean => ['actions', 'decks'].includes(place.parent?.id ?? '');
  const callees = new Map(routines.filter(isCallee).map((routine) => [routine.place.id, routine]));
  checkRecursion(callees);
  const entries = routines.map((routine) => ({
    routine,
    origin: isCallee(routine) ? undefined : routine.place.id,
    isVisiting: false,
  }));
  checkPlaces(entries, callees);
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
          'Nothing may run or draw itself. To repeat a turn, use again.',
          'entry',
        );
      }
    }
  }
}

/** A routine is checked once for each sort of place from which it is reached, and there are only a few sorts. */
function checkPlaces(entries: Entry[], callees: Callees): void {
  const checked = new Map<Routine, Set<string>>();
  const blamed = new Set<Use>();
  for (const { routine, origin, isVisiting } of entries) {
    const sort = `${origin && HOOKS.indexOf(origin)} ${isVisiting}`;
    const sorts = checked.get(routine) ?? new Set();
    if (sorts.has(sort)) continue;
    checked.set(routine, sorts.add(sort));
    for (const use of routine.uses) {
      if (blamed.has(use)) continue;
      const entry = { routine, origin, isVisiting: isVisiting || use.isVisiting };
      const callee = calleeOf(use, callees);
      if (!checkUse(use, entry)) blamed.add(use);
      else if (callee) entries.push({ ...entry, routine: callee });
    }
  }
}

function checkUse(use: Use, { routine, origin, isVisiting }: Entry): boolean {
  const via =
    origin && origin !== routine.place.id
      ? ` (${shortened(routine.place.id)} is reached from ${shortened(origin)})`
      : '';
  if ('name' in use) {
    if (!origin || (use.name === 'mover' ? isVisiting : origin === 'on.snake' || origin === 'on.ladder')) return true;
    const [homes, cure] =
      use.name === 'mover'
        ? [
            'others, opponent, most, least and count',
            'Here plain names already mean the player who acts: leave "mover." out.',
          ]
        : ['on.snake and on.ladder', 'Write position for where the piece stands, or origin for where its turn began.'];
    use.place.complain('misplaced-name', `${use.name} has a meaning only inside ${homes}${via}`, cure, use.span);
    return false;
  }
  const { effect, place } = use;
  const isQuiet = origin === 'on.lap' || origin === 'on.finish';
  const allowed = isVisiting ? VISITING : isQuiet ? QUIET : undefined;
  if (allowed && !allowed.includes(effect.kind)) {
    const message = `${effect.kind} cannot be used inside ${isVisiting ? 'others or opponent' : origin}${via}`;
    place.complain('misplaced-effect', message, `Only ${listed(allowed, 'and')} can. Move it outside.`, 'key');
    return false;
  }
  if (effect.kind !== 'remove' || !origin || origin === `on.${effect.jump}`) return true;
  const message = `remove: ${effect.jump} can be used only inside on.${effect.jump}${via}`;
  place.complain(
    'misplaced-effect',
    message,
    `Move it there: it removes the ${effect.jump} that the piece has landed on.`,
    'entry',
  );
  return false;
}
