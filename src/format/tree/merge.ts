import type { Report } from '../diagnostics/report.js';
import { GAME_SHAPE, holdsEffects, shapeOfKey, type Shape } from '../schema/shape.js';
import { warnOfSurprises } from './merge-surprises.js';
import { Place } from './place.js';
import { isNull, type MapTree, type Tree } from './tree.js';

/**
 * JSON Merge Patch, in place, except that effects are replaced whole.
 * A null that finds nothing to delete stays, so that the schema still sees whether its key is misspelt.
 */
export function merge(base: MapTree, patch: MapTree, report: Report): MapTree {
  warnOfSurprises(Place.root(base, report), Place.root(patch, report));
  return mergeMaps(base, patch, GAME_SHAPE);
}

function mergeMaps(base: MapTree, patch: MapTree, shape: Shape): MapTree {
  for (const [key, value] of patch.entries) {
    const old = base.entries.get(key);
    const inner = shapeOfKey(shape, key);
    if (old && !isNull(old) && isNull(value)) base.entries.delete(key);
    else if (isMap(old) && isMap(value) && !holdsEffects(inner))
      base.entries.set(key, mergeMaps(old, value, inner ?? {}));
    else base.entries.set(key, value);
  }
  // What is wrong with a map as a whole is most likely the doing of whoever wrote in it last.
  return { ...patch, entries: base.entries };
}

function isMap(tree: Tree | undefined): tree is MapTree {
  return tree?.kind === 'map' && !tree.broken;
}
