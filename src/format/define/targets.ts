import type { Assignment } from '../../model/effect.js';
import { BUILTINS, isReserved, meaningOf } from '../expression/names.js';
import { quoted, shortened } from '../../base/printable.js';
import { didYouMean } from '../../base/suggest.js';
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

  const object = id.replace(/^bag\./, '');
  if (meaning) {
    place.complain(
      'read-only',
      `${quoted(id)} is ${meaning === 'argument' ? 'an argument' : 'a constant'}, so it cannot change`,
      'Declare it under stats or shared instead.',
      'key',
    );
  } else if (names.objects.has(object)) {
    const cure = `Use gain or spend, as in gain: { ${shortened(object)}: 1 }.`;
    place.complain(
      'read-only',
      `${quoted(object)} is an object, which ${place.parent!.key} cannot change`,
      cure,
      'key',
    );
  } else if (names.values.get(id.replace(/\(.*/s, '')) === 'squareStat') {
    const cure = 'Only this square can be written. Visit another with everywhere: { where: square == 4, do: ... }.';
    place.complain('read-only', `${quoted(id)} cannot be written`, cure, 'key');
  } else if (isReserved(id) || BUILTINS.some((name) => name === id)) {
    const cure =
      'Only stats, shared values, square stats, position and step can be written. Declare a stat of your own.';
    place.complain('read-only', `${quoted(id)} is built in, and cannot be written`, cure, 'key');
  } else if (names.isComplete) {
    const message = `there is no stat or shared value ${quoted(id)}${didYouMean(id, writables(scope))}`;
    place.complain(
      'unknown-name',
      message,
      `Declare it, as in stats: { ${shortened(id)}: 0 }, or check its spelling.`,
      'key',
    );
  }
  return undefined;
}

function* writables({ names }: Scope): Generator<string> {
  yield* ['position', 'step'];
  yield* names.values.keys();
}
