import { printable, quoted, shortened } from '../../../base/printable.js';
import { listed } from '../../../base/suggest.js';
import type { Definition } from '../../model/definition.js';
import { wordAt } from '../expression/syntax.js';
import type { Underline, Place } from '../tree/place.js';

/** Whether the key or the value at this place is an id; if not, it complains. */
export function checkId(key: string, place: Place, underline: Underline): boolean {
  if (wordAt(key, 0) === key) return true;
  const joined = key.trim().replace(/[\s.-]+/g, '_');
  const instead = wordAt(joined, 0) === joined ? `, such as ${quoted(joined)}` : '';
  const cure = `An id is letters, digits and _, and does not begin with a digit${instead}. What players see goes in label or text.`;
  place.complain('bad-id', `${quoted(key)} cannot be an id`, cure, underline);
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

/** Enough for the longest emoji, and too few for a tower of accents. */
const LONGEST_SYMBOL = 32;

export function readTokens(tokens: readonly string[], place: Place): Pick<Definition, 'tokens' | 'tokenImages'> {
  const tokenImages = tokens.map((_, seat) => place.at(seat).image);
  tokens.forEach((token, seat) => {
    if (!tokenImages[seat] && !isSymbol(token, 1)) {
      const cure = 'Write one character, emoji or picture for each seat, as in [X, O] or [ann.jpg, ben.jpg].';
      place.at(seat).complain('bad-value', `the token ${quoted(token)} is not one visible character`, cure);
    } else if (tokens.indexOf(token) < seat) {
      const shared = tokenImages[seat] ? 'the same picture' : `the token ${quoted(token)}`;
      place.at(seat).complain('conflict', `two seats have ${shared}`, 'Give each seat its own.');
    }
  });
  return { tokens: tokens.map((token, seat) => (tokenImages[seat] ? '' : token)), tokenImages };
}

/** The icon of the thing that is written at `owner`. */
export function readIcon({ icon }: { readonly icon?: string | undefined }, owner: Place): string | undefined {
  if (icon !== undefined && !isSymbol(icon, 2)) {
    const other = /\.(jpe?g|png|gif|webp|svg)$|^data:/i.test(icon)
      ? 'A picture goes under image'
      : 'A name goes under label';
    const cure = `Write an emoji, or one or two characters. ${other}.`;
    owner.at('icon').complain('bad-value', `${quoted(icon)} cannot be an icon`, cure);
  }
  return icon;
}

function isSymbol(text: string, mostCharacters: number): boolean {
  if (text.trim() === '' || text.length > LONGEST_SYMBOL || printable(text) !== text) return false;
  // Counting code points first spares most games the loading of Intl.
  return [...text].length <= mostCharacters || [...new Intl.Segmenter().segment(text)].length <= mostCharacters;
}
