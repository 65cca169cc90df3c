import { quoted } from '../../base/printable.js';
import type { Place } from '../tree/place.js';
import { dataOf, isNull } from '../tree/tree.js';
import type { GameFile } from './game-schema.js';
import { validate } from './game-validator.generated.js';
import { keysOf, shapeAt } from './shape.js';
import { explainKey } from './unknown-keys.js';
import { explainValue } from './violations.js';

/**
 * Holds the file to schemas/game.schema.json. What fails is reported and left out of the result,
 * so that the rest can still be checked in the same run.
 */
export function validated(root: Place): GameFile {
  if (!validate(dataOf(root.tree!, 'null'))) {
    for (const violation of validate.errors ?? []) {
      const steps = violation.instancePath.split('/').slice(1);
      const place = root.along(steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')));
      // The only key that the schema requires is the name, which is also told of when it is null or blank.
      if (!place.tree || place.isBroken || ['if', 'required'].includes(violation.keyword)) continue;
      if (violation.keyword === 'additionalProperties')
        explainKey(place, String(violation.params['additionalProperty']));
      else if (isStrayDetail(place, root)) explainKey(place.parent!, place.key);
      else explainValue(place, violation);
    }
  }
  prune(root);
  return dataOf(root.tree!, 'omit') as GameFile;
}

/** The schema takes any unknown key of a square's details for a square stat, though `lable: Mill` is none. */
function isStrayDetail({ parent, key }: Place, root: Place): boolean {
  if (parent?.parent?.id !== 'details' || parent.tree?.kind !== 'map') return false;
  return ![...keysOf(shapeAt(parent)), 'owner'].includes(key) && root.at('squareStats').at(key).isAbsent;
}

/** Drops the nulls that deleted nothing, and the broken items of lists. */
function prune(place: Place): void {
  const { tree } = place;
  if (!tree || tree.broken || tree.kind === 'scalar') return;
  if (tree.kind === 'list') {
    tree.items.forEach((item, index) => {
      if (isNull(item)) place.at(index).complain('no-value', 'this item of the list has no value', 'Take it out.');
      else if (item.kind !== 'scalar') prune(place.at(index));
    });
    const sound = tree.items.filter((item) => !item.broken && !isNull(item));
    if (sound.length === 0 && tree.items.length > 0) tree.broken = true;
    tree.items = sound;
    return;
  }
  for (const [key, value] of tree.entries) {
    if (value.kind !== 'scalar') prune(place.at(key));
    if (!isNull(value)) continue;
    const cure = 'null deletes a key that comes from the file named by extends. Check the key, or take it out.';
    place.at(key).complain('nothing-to-delete', `there is no ${quoted(key)} here for null to delete`, cure, 'entry');
    tree.entries.delete(key);
  }
}
