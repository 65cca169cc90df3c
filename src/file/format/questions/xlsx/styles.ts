import type { XmlElement } from '@rgrove/parse-xml';
import { anywhere, within } from './archive.js';

export interface Font {
  readonly name: string;
  /** `superscript`, `subscript`, or anything else for text on the line. */
  readonly level: string;
  readonly isStruck: boolean;
  /** Empty for black. */
  readonly colour: string;
  /** Bold, italic, underline and colour, as a text to compare. Empty for none of them. */
  readonly emphasis: string;
}

export interface Style {
  readonly font: Font;
  /** Empty for none, and for white. */
  readonly fill: string;
  readonly formatId: number;
  /** None for a number format that is built in. */
  readonly pattern: string | undefined;
}

export const WHITE = 'white';
export const PLAIN: Style = { font: fontOf(undefined), fill: '', formatId: 0, pattern: undefined };

/** Each style, by the number that cells give it. */
export function stylesOf(styles: XmlElement | undefined): Style[] {
  const patterns = new Map(
    within(styles, 'numFmts', 'numFmt').map(({ attributes }) => [attributes['numFmtId'], attributes['formatCode']]),
  );
  const fonts = anywhere(within(styles, 'fonts')[0], /^font$/).map(fontOf);
  const fills = within(styles, 'fills', 'fill').map(fillOf);
  return anywhere(within(styles, 'cellXfs')[0], /^xf$/).map(({ attributes: { numFmtId = '0', fontId, fillId } }) => ({
    font: fonts[Number(fontId ?? 0)] ?? PLAIN.font,
    fill: fills[Number(fillId ?? 0)] ?? '',
    formatId: Number(numFmtId),
    pattern: patterns.get(numFmtId),
  }));
}

/** Of a style, or of a run of text within a cell. */
export function fontOf(font: XmlElement | undefined): Font {
  const value = (name: string): string | undefined => within(font, name)[0]?.attributes['val'];
  const has = (name: string): boolean => within(font, name).length > 0 && !/^(0|false|none)$/.test(value(name) ?? '');
  const colour = colourOf(within(font, 'color')[0]).replace(/^black$/, '');
  return {
    name: value('name') ?? value('rFont') ?? '',
    level: value('vertAlign') ?? '',
    isStruck: has('strike'),
    colour,
    emphasis: ['b', 'i', 'u'].filter(has).join('') + colour,
  };
}

function fillOf(fill: XmlElement): string {
  if (within(fill, 'gradientFill').length > 0) return 'gradient';
  const [pattern] = within(fill, 'patternFill');
  if ((pattern?.attributes['patternType'] ?? 'none') === 'none') return '';
  return colourOf(within(pattern, 'fgColor')[0]).replace(WHITE, '');
}

/** Black and white can each be written in three ways. */
function colourOf(colour: XmlElement | undefined): string {
  const { rgb, theme, indexed, tint = '0' } = colour?.attributes ?? {};
  const name = rgb?.slice(-6).toUpperCase() ?? (theme ? `theme ${theme}` : indexed ? `index ${indexed}` : '');
  if (Number(tint) !== 0) return `${name} ${Number(tint).toFixed(2)}`;
  if (/^(000000|theme 1|index (0|8|64))$/.test(name)) return 'black';
  return /^(FFFFFF|theme 0|index [19])$/.test(name) ? WHITE : name;
}

const CHARSETS: Readonly<Record<string, string>> = { 128: 'ja', 129: 'ko', 134: 'zh-CN', 136: 'zh-TW' };

/** A spreadsheet program of East Asia gives its country away by the character set of the default font. */
export function eastAsianLanguage(styles: XmlElement | undefined): string | undefined {
  return CHARSETS[within(within(styles, 'fonts', 'font')[0], 'charset')[0]?.attributes['val'] ?? ''];
}
