// The text of a cell, as plain text that means what the cell shows: 10² must not become 102, nor π the letter p.

import type { XmlElement } from '@rgrove/parse-xml';
import { shifted } from '../superscripts.js';
import { within } from './archive.js';
import { fontOf, type Font } from './styles.js';

/** A stretch of text in one font. Without one of its own, it has that of its cell. */
export interface Run {
  readonly text: string;
  readonly font?: Font | undefined;
}

export type SetRun = Run & { readonly font: Font };

/** The phonetic guides of Japanese, `rPh`, are no part of the text. */
export function runsOf(item: XmlElement): Run[] {
  return [item, ...within(item, 'r')].flatMap((run) => {
    const text = unescaped(within(run, 't')[0]?.text ?? '');
    const [font] = within(run, 'rPr');
    return text ? { text, font: font && fontOf(font) } : [];
  });
}

export function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

export function plainText(runs: readonly SetRun[]): string {
  // A change of colour may cut one exponent into several runs.
  const stretches: { text: string; level: string }[] = [];
  for (const run of runs) {
    const [last, text, { level }] = [stretches.at(-1), lettersOf(run) ?? run.text, run.font];
    if (last?.level === level) last.text += text;
    else stretches.push({ text, level });
  }
  const texts = stretches.map(({ text, level }, at) => {
    const core = text.trim();
    // A cell that is raised as a whole is only small print.
    if (!core || stretches.length === 1) return text;
    return text.replace(core, () => shifted(core, level, stretches[at - 1]?.text ?? '', stretches[at + 1]?.text ?? ''));
  });
  return texts
    .join('')
    .replace(/\r\n?|[\v\u2028]/g, '\n')
    .replace(/[\ufeff\u200b]/g, '')
    .trim()
    .normalize('NFC');
}

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-£¥®°±³´¸¹»Ö';
const SYMBOL = 'ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ−≤∞→°±≥×÷≠≈√';
const PICTURE_FONT = /^(wingdings|webdings|marlett|mt extra|(itc )?zapf ?dingbats)/i;

/** Some fonts draw other signs than the letters that are stored. Undefined if those are not known. */
export function lettersOf({ text, font }: SetRun): string | undefined {
  if (PICTURE_FONT.test(font.name)) return undefined;
  if (!/^symbol$/i.test(font.name)) return text;
  const signs = [...text].map((stored) => {
    // Word keeps this font's signs in Unicode's private area.
    const letter = /[\uf020-\uf0ff]/.test(stored) ? String.fromCharCode(stored.charCodeAt(0) - 0xf000) : stored;
    return SYMBOL[LATIN.indexOf(letter)] ?? (/["$'@\\^`\xa1-\xff]/.test(letter) ? undefined : letter);
  });
  return signs.includes(undefined) ? undefined : signs.join('');
}
