import { wordAt } from '../expression/tokens.js';
import { quoted } from '../../base/printable.js';
import type { Place } from '../tree/place.js';

/** Whether the key at this place is an id; if not, it complains. */
function checkId(place: Place): boolean {
  const { key } = place;
  if (wordAt(key, 0) === key) return true;
  const joined = key.trim().replace(/[\s.-]+/g, '_');
  const instead = wordAt(joined, 0) === joined ? `, such as ${quoted(joined)}` : '';
  const cure = `An id is letters, digits and _, and does not begin with a digit${instead}. What players see goes in label or text.`;
  place.complain('bad-id', `${quoted(key)} cannot be an id`, cure, 'key');
  return false;
}

/** Reads each entry of a map of ids, in file order. */
export function readEach<Written, Read>(
  written: Readonly<Record<string, Written>> | undefined,
  place: Place,
  read: (value: Written, place: Place, id: string) => Read,
): Map<string, Read> {
  const result = new Map<string, Read>();
  for (const [id, value] of Object.entries(written ?? {})) {
    const entry = place.at(id);
    checkId(entry);
    result.set(id, read(value, entry, id));
  }
  return result;
}
