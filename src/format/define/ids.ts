import { wordAt } from '../expression/tokens.js';
import { quoted, shortened } from '../../base/printable.js';
import { listed } from '../../base/suggest.js';
import type { Aim, Place } from '../tree/place.js';

/** Whether the key or the value at this place is an id; if not, it complains. */
export function checkId(key: string, place: Place, aim: Aim): boolean {
  if (wordAt(key, 0) === key) return true;
  const joined = key.trim().replace(/[\s.-]+/g, '_');
  const instead = wordAt(joined, 0) === joined ? `, such as ${quoted(joined)}` : '';
  const cure = `An id is letters, digits and _, and does not begin with a digit${instead}. What players see goes in label or text.`;
  place.complain('bad-id', `${quoted(key)} cannot be an id`, cure, aim);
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
    checkId(id, entry, 'key');
    result.set(id, read(value, entry, id));
  }
  return result;
}

/** Complains of a map that has none of these keys. */
export function needOneOf(keys: readonly string[], place: Place, cure: string): void {
  if (place.hadUnknownKey || keys.some((key) => !place.at(key).isAbsent)) return;
  place.complain('missing-key', `${shortened(place.key)} has no ${listed(keys)}`, cure, 'key');
}
