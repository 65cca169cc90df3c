import { printable, quoted } from '../../base/printable.js';
import type { Place } from '../tree/place.js';

/** Enough for the longest emoji, and too few for a tower of accents. */
const LONGEST_SYMBOL = 32;

export function readTokens(tokens: readonly string[], place: Place): readonly string[] {
  tokens.forEach((token, seat) => {
    if (!isSymbol(token, 1)) {
      const cure = 'Write one character or emoji for each seat, as in [X, O].';
      place.at(seat).complain('bad-value', `the token ${quoted(token)} is not one visible character`, cure);
    } else if (tokens.indexOf(token) < seat) {
      place.at(seat).complain('conflict', `two seats have the token ${quoted(token)}`, 'Give each seat its own.');
    }
  });
  return tokens;
}

/** The icon of the thing that is written at `owner`. */
export function readIcon({ icon }: { readonly icon?: string | undefined }, owner: Place): string | undefined {
  if (icon !== undefined && !isSymbol(icon, 2)) {
    const cure = 'Write an emoji, or one or two characters. A name goes under label.';
    owner.at('icon').complain('bad-value', `${quoted(icon)} cannot be an icon`, cure);
  }
  return icon;
}

function isSymbol(text: string, mostCharacters: number): boolean {
  if (text.trim() === '' || text.length > LONGEST_SYMBOL || printable(text) !== text) return false;
  // Counting code points first spares most games the loading of Intl.
  return [...text].length <= mostCharacters || [...new Intl.Segmenter().segment(text)].length <= mostCharacters;
}
