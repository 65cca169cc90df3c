import type { Problem } from '../diagnostics/diagnostic.js';
import type { Spot } from '../diagnostics/source-text.js';
import { quoted, shortened } from '../../base/printable.js';
import type { MapTree, Tree } from '../tree/tree.js';

/** A text as it should have been written. */
export function inQuotes(text: string): string {
  return JSON.stringify(shortened(text.trim()));
}

/** Inside braces, YAML takes any words without a colon for a key. They were nearly always meant as something else. */
export function explainLoneKey(key: string, spot: Spot, map: MapTree, previous: Tree | undefined): Problem {
  const { text } = spot.source;
  const message = `the key ${quoted(key)} has no value`;
  if (/^[^\s:]+:/.test(key)) {
    return { code: 'no-value', message, cure: `Put a space after the colon: ${shortened(key.replace(':', ': '))}` };
  }
  if (previous?.kind === 'scalar' && previous.spot && previous.spot.start < spot.start) {
    const uncut = text.slice(previous.spot.start, spot.end);
    const whole = inQuotes(uncut);
    const orEffect = /^(again|release)$/.test(key) ? ` If you mean the effect, write ${key}: true.` : '';
    const cure = /^-?\d{1,3}(,\d{3})+$/.test(uncut)
      ? `Write a number without commas: ${shortened(uncut.replaceAll(',', ''))}`
      : `Inside { }, a comma ends a value. Put the whole value in quotes: ${whole}${orEffect && `.${orEffect}`}`;
    return { code: 'no-value', message: `${message}: YAML cut the value before it at the comma`, cure };
  }
  const written = text.slice(map.spot!.start, map.spot!.end);
  if (map.entries.size === 0 && !/[:,]/.test(written)) {
    const cure = `If this is text, put it in quotes: ${inQuotes(written)}. If it is a key, write a colon and a value after it.`;
    return { code: 'no-value', message: `${message}: YAML takes the braces for a map`, cure };
  }
  const cure = /^(roll|again|release)$/.test(key)
    ? `Write ${key}: ${key === 'roll' ? 'd6' : 'true'}, or put the effects in a list, with [ ] in place of { }.`
    : 'Write a colon, a space and a value after it. A list goes in [ ], not in { }.';
  return { code: 'no-value', message, cure };
}
