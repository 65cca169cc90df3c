import { shortened } from '../../../base/printable.js';
import { listed } from '../../../base/suggest.js';
import type { Report } from '../diagnostics/report.js';
import { GAME_SHAPE, holdsEffects, keysOf, shapeOfKey, type Shape } from '../schema/shape.js';
import { Place } from './place.js';
import { isNull, type MapTree, type Tree } from './tree.js';

/**
 * JSON Merge Patch, in place, except that effects are replaced whole, and that an action or a term may be given words,
 * and a theme's name further keys.
 * A null that finds nothing to delete stays, so that the schema still sees whether its key is misspelt.
 */
export function merge(base: MapTree, patch: MapTree, report: Report): MapTree {
  warnOfSurprises(Place.root(base, report), Place.root(patch, report));
  return mergeMaps(base, patch, GAME_SHAPE);
}

function mergeMaps(base: MapTree, patch: MapTree, shape: Shape): MapTree {
  // A deck's encoding is that of one sheet, and would garble another.
  if (shapeOfKey(shape, 'cards')?.title === 'Cards' && namesOtherCards(base, patch)) base.entries.delete('encoding');
  for (const [key, value] of patch.entries) {
    const old = base.entries.get(key);
    const inner = shapeOfKey(shape, key);
    if (old && !isNull(old) && isNull(value)) base.entries.delete(key);
    else if (old && isMap(value) && onlyWords(value, inner))
      base.entries.set(key, mergeMaps(inLongForm(old, holdsEffects(inner) ? 'do' : 'is'), value, inner!));
    else if (inner?.title === 'Theme' && old?.kind === 'scalar' && !isNull(old) && isMap(value))
      base.entries.set(key, mergeMaps(inLongForm(old, 'base'), value, inner));
    else if (isMap(old) && isMap(value) && !holdsEffects(inner))
      base.entries.set(key, mergeMaps(old, value, inner ?? {}));
    else base.entries.set(key, value);
  }
  // What is wrong with a map as a whole is most likely the doing of whoever wrote in it last.
  return { ...patch, entries: base.entries };
}

/** Whether this gives an action or a term its words, and leaves alone what it does or is. */
function onlyWords({ entries }: MapTree, shape: Shape | undefined): boolean {
  if (!keysOf(shape).includes('with')) return false;
  return (
    entries.size > 0 && [...entries.keys()].every((key) => ['text', 'show', 'label', 'icon', 'image'].includes(key))
  );
}

function inLongForm(old: Tree, key: 'do' | 'is' | 'base'): MapTree {
  const isLong = isMap(old) && (key === 'is' || old.entries.has(key));
  return isLong ? old : { kind: 'map', entries: new Map([[key, old]]), spot: old.spot, keySpot: old.keySpot };
}

function namesOtherCards(base: MapTree, patch: MapTree): boolean {
  const [old, cards] = [base.entries.get('cards'), patch.entries.get('cards')];
  const fileOf = (tree: Tree): unknown => tree.kind === 'scalar' && tree.value;
  // Settings come one by one, so an encoding that was set just before is meant for these cards.
  const isSetTogether = base.entries.get('encoding')?.spot?.source === cards?.spot?.source;
  return old !== undefined && cards !== undefined && fileOf(old) !== fileOf(cards) && !isSetTogether;
}

function isMap(tree: Tree | undefined): tree is MapTree {
  return tree?.kind === 'map' && !tree.broken;
}

/** Warns where laying `patch` over `base` would do something other than it seems to say. */
function warnOfSurprises(base: Place, patch: Place, shape: Shape | undefined = GAME_SHAPE): void {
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
