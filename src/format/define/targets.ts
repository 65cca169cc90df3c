import type { Assignment } from '../../model/effect.js';
import { isReserved } from '../expression/names.js';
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
  const meaning = names.values.get(id);
  if (ofMover) scope.notePlacedName({ name: 'mover', place, span: 'key' });
  if (meaning === 'unsure') return undefined;
  if (meaning === 'stat' || meaning === 'shared') return { target: { kind: meaning, id }, ofMover };
  if (id === 'position') return { target: { kind: 'position' }, ofMover };

  const object = id.replace(/^bag\./, '');
  if (meaning) {
    place.complain(
      'read-only',
      `${quoted(id)} is a constant, so it cannot change`,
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
  } else if (isReserved(id)) {
    const cure = 'Only stats, shared values and position can be written. Declare a stat of your own.';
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
  yield 'position';
  yield* names.values.keys();
}
