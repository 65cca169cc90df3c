import { shortened } from '../../base/printable.js';
import { GAME_SHAPE, holdsEffects, shapeOfKey, type Shape } from '../schema/shape.js';
import { listed } from '../../base/suggest.js';
import type { Place } from './place.js';
import { isNull } from './tree.js';

/** Warns where laying `patch` over `base` would do something other than it seems to say. */
export function warnOfSurprises(base: Place, patch: Place, shape: Shape | undefined = GAME_SHAPE): void {
  const { tree } = patch;
  if (shape.title === 'Cards' && base.tree?.kind === 'scalar' && !isNull(base.tree) && tree?.kind === 'map') {
    const cure = 'A deck has either a sheet or cards of its own. Add rows to the sheet, or make a second deck.';
    patch.complain(
      'sheet-replaced',
      `this replaces all the questions of ${shortened(String(base.tree.value))}`,
      cure,
      'key',
    );
  }
  if (base.keys.length === 0 || !tree || tree.broken || isNull(tree) || holdsEffects(shape)) return;
  const name = shortened(patch.id);
  if (tree.kind === 'map' && tree.entries.size === 0 && patch.parent) {
    const cure = `Maps are merged, so what was there stays. To delete it all, give ${name} the value null.`;
    patch.complain('empty-merge', `this empty map leaves ${name} as it was`, cure);
  }
  const lost = base.keys.filter((key) => key !== 'start');
  if (tree.kind !== 'map' && shape?.properties?.['start'] && shape.properties['min'] && lost.length > 0) {
    const cure = `To change only where it starts, set ${name}.start; in a file, write { start: ... }.`;
    patch.complain('stat-replaced', `this replaces all of ${name}, which loses its ${listed(lost, 'and')}`, cure);
  }
  for (const key of patch.keys) warnOfSurprises(base.at(key), patch.at(key), shapeOfKey(shape, key) ?? {});
}
