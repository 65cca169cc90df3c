import type { Assignment } from '../../model/effect.js';
import { BUILTINS, isReserved, meaningOf, type Meaning, type Names } from '../expression/names.js';
import { quoted, shortened } from '../../../base/printable.js';
import { didYouMean } from '../../../base/suggest.js';
import type { Place } from '../tree/place.js';
import type { Scope } from './routine.js';

const MOVER = 'mover.';

/** What the key at this place, under `set` or `add`, writes to; undefined after a mistake. */
export function readTarget(place: Place, scope: Scope): Omit<Assignment, 'value'> | undefined {
  const { names } = scope;
  const ofMover = place.key.startsWith(MOVER);
  const id = ofMover ? place.key.slice(MOVER.length) : place.key;
  const meaning = meaningOf(id, scope);
  if (ofMover) scope.notePlacedName({ name: 'mover', place, span: 'key' });
  if (meaning === 'unsure') return undefined;
  if (meaning === 'stat' || meaning === 'shared' || meaning === 'squareStat')
    return { target: { kind: meaning, id }, ofMover };
  if (!meaning && (id === 'position' || id === 'step')) return { target: { kind: id }, ofMover };

  const objection = objectionTo(id, meaning, place.parent!.key, names);
  if (objection) place.complain('read-only', ...objection, 'key');
  else if (names.isComplete) {
    const message = `there is no stat or shared value ${quoted(id)}${didYouMean(id, writables(names))}`;
    const cure = `Declare it, as in stats: { ${shortened(id)}: 0 }, or check its spelling.`;
    place.complain('unknown-name', message, cure, 'key');
  }
  return undefined;
}

/** Why a name that has a meaning cannot be written, and the cure. */
function objectionTo(id: string, meaning: Meaning | undefined, effect: string, names: Names): [string, string] | false {
  const object = id.replace(/^bag\./, '');
  if (meaning === 'candidate')
    return ['"number" is the number that was picked, so it cannot change', 'Write to a stat of another name.'];
  if (meaning) {
    const sort = meaning === 'argument' ? 'an argument' : meaning === 'term' ? 'a term' : 'a constant';
    return [`${quoted(id)} is ${sort}, so it cannot change`, 'Declare it under stats or shared instead.'];
  }
  if (names.objects.has(object)) {
    const cure = `Use gain or spend, as in gain: { ${shortened(object)}: 1 }.`;
    return [`${quoted(object)} is an object, which ${effect} cannot change`, cure];
  }
  if (names.values.get(id.replace(/\(.*/s, '')) === 'squareStat') {
    const cure = 'Only this square can be written. Visit another with everywhere: { where: square == 4, do: ... }.';
    return [`${quoted(id)} cannot be written`, cure];
  }
  if (!isReserved(id) && !BUILTINS.some((name) => name === id)) return false;
  const cure = 'Only stats, shared values, square stats, position and step can be written. Declare a stat of your own.';
  return [`${quoted(id)} is built in, and cannot be written`, cure];
}

function* writables(names: Names): Generator<string> {
  yield* ['position', 'step'];
  yield* names.values.keys();
}
