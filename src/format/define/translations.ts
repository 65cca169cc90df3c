import { quoted } from '../../base/printable.js';
import type { Definition, Pattern, Translation } from '../../model/definition.js';
import { BRACES } from '../expression/read-template.js';
import type { Place } from '../tree/place.js';

type Written = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** The file has them by text, so that one which `extends` or `--set` has changed is no longer translated. */
export function readTranslations(written: Written = {}, place: Place): Definition['translations'] {
  const byLanguage = new Map<string, Translation[]>();
  for (const [original, versions] of Object.entries(written)) {
    const from = patternOf(original);
    for (const [tag, text] of Object.entries(versions ?? {})) {
      if (typeof text !== 'string') continue;
      const [at, to] = [place.at(original).at(tag), patternOf(text)];
      const stray = to.parts.find((part) => !from.parts.includes(part));
      if (!/^[a-z]{2,3}$/.test(tag)) {
        const cure = 'Write its two or three letters alone, in lower case, such as es or zh.';
        at.complain('bad-value', `${quoted(tag)} is not the tag of a language without a region`, cure, 'key');
      } else if (stray !== undefined) {
        const cure = 'Keep each part in braces as the original spells it.';
        at.complain('bad-value', `the original of this translation has no ${quoted(`{${stray}}`)}`, cure);
      } else if (text.trim() !== '') {
        if (!byLanguage.has(tag)) byLanguage.set(tag, []);
        byLanguage.get(tag)!.push({ from, to });
      }
    }
  }
  return byLanguage;
}

function patternOf(written: string): Pattern {
  const [texts, parts] = [[''], [] as string[]];
  const pieces = written.trim().split(new RegExp(`(${BRACES.source})`));
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 1 && piece.length > 2) {
      parts.push(piece.slice(1, -1).trim());
      texts.push('');
    } else texts[texts.length - 1] += index % 2 === 1 ? piece[0]! : piece;
  }
  return { texts, parts };
}
