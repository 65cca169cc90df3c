// A number as its format displays it. `numfmt` lays out the digits. It knows too few languages, and passes over eras,
// calendars and numerals in silence, so those parts of a pattern are first replaced by their text, from `Intl`.

import { format, getFormatDateInfo, getLocale, isValidFormat } from 'numfmt';
import { chineseNumerals } from './chinese-numerals.js';

export interface Conventions {
  /** A tag that `Intl` takes. It gives the decimal mark, and the names in a date whose format has no language. */
  readonly language: string | undefined;
  /** Day 0 is 1 January 1904, as on an old Mac. */
  readonly isFrom1904: boolean;
  /** Excel counts a 29 February 1900, which never was. LibreOffice does not. */
  readonly hasLeapDay1900: boolean;
}

/** Undefined where it cannot be shown as a spreadsheet would. */
export type Display = (value: number | string) => string | undefined;

const DAY = 86_400_000;
/** The numbers that a workbook gives to 1 January of these years. */
const [DAY_1970, DAY_1904] = [25_569, 1462];
const LONGEST_PATTERN = 255;
const FAILED = '\0';

/** The number of a date, a time or a span of time that is stored as text, as strict workbooks do. */
export function serialOf(iso: string): number {
  const [, days = 0, hours, minutes = 0, seconds = 0] =
    /^()T?(\d\d):(\d\d)(?::([\d.]+))?Z?$/.exec(iso) ?? /^P(?:(\d+)D)?T(\d+)H(?:(\d+)M)?(?:([\d.]+)S)?$/.exec(iso) ?? [];
  if (hours) return Number(days) + (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / 86_400;
  return /^\d{4}-/.test(iso) ? Date.parse(iso.replace(/(T[\d:.]+)(Z|[+-][\d:]+)?$/, '$1Z')) / DAY + DAY_1970 : NaN;
}

/** Text in quotes, an escaped character, a bracket, or a run of one letter. */
const TOKEN = /"[^"]*"|[\\_*].|\[[^\]]*\]|General|AM\/PM|A\/P|上午\/下午|E[+-]|B[12]|([a-z])\1*|./gisu;

const HALF_DAY = /^(AM\/PM|A\/P|上午\/下午)$/i;

export function displayOf(written: string, conventions: Conventions): Display {
  const { language, isFrom1904, hasLeapDay1900 } = conventions;
  const locale = localeFor(language ?? 'en');
  if (/^(general|@|)$/i.test(written)) return (value) => (typeof value === 'string' ? value : general(value, locale));

  const tokens = systemPattern(written, locale).match(TOKEN) ?? [];
  const own = ownConventions(tokens);
  const names = dateNames(tokens, own?.language ?? language ?? 'en', own?.calendar);
  const patternWith = (name: (token: string) => string | undefined): string =>
    tokens.map((token) => name(token) ?? token.replace(/^\[\$([^\]-]*).*/s, '"$1"').replace(/^""$/, '')).join('');
  const bare = patternWith((token) => (names.has(token) ? (HALF_DAY.test(token) ? 'AM/PM' : 'dddd') : undefined));
  const numerals = own && numeralsOf(written, own.language ?? language, own.zero);
  if (!numerals || written.length > LONGEST_PATTERN || !isValidFormat(bare))
    return (value) => (typeof value === 'string' ? value : undefined);

  const { year, month, day } = getFormatDateInfo(bare);
  const options = {
    locale,
    leap1900: hasLeapDay1900,
    overflow: FAILED,
    dateErrorNumber: false,
    throws: false,
    invalid: FAILED,
  };
  return (value) => {
    if (typeof value === 'string')
      return /[@;]/.test(bare)
        ? format(bare, 'x\0', options)
            .trim()
            .replace('x\0', () => value)
        : value;
    const serial = isFrom1904 && (year || month || day) ? value + DAY_1904 : value;
    const date = names.size > 0 ? dateOf(serial, hasLeapDay1900) : undefined;
    if (names.size > 0 && !date) return undefined;
    const pattern = patternWith((token) => date && names.get(token)?.(date));
    // With only names left, numfmt would take the pattern for that of a number, and give it a sign.
    const isAllNames = date !== undefined && !Object.values(getFormatDateInfo(pattern)).includes(true);
    const text = format(pattern, isAllNames ? 1 : serial, options);
    if (text.includes(FAILED)) return undefined;
    return numerals(text.replace(/\ue000.*?\ue001/g, '').replace(/\s{2,}|[^\S\u00a0\u202f]/g, ' '));
  };
}

/** For a language that numfmt lacks, one with the same decimal mark. */
function localeFor(language: string): string {
  if (getLocale(language)) return language;
  return (0.5).toLocaleString(language).includes(',') ? 'fr' : 'en';
}

/** As typed, but for the noise of arithmetic. A narrow column shows 1234567890123 as 1.23E+12, which nobody means. */
function general(value: number, locale: string): string {
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(size >= 1e8 ? 15 : 10));
  const isScientific = size >= 1e15 || (size < 1e-4 && Number(rounded.toFixed(9)) !== rounded);
  const pattern = `0.${'#'.repeat(14)}${isScientific ? 'E+00' : ''}`;
  return format(pattern, rounded, { locale }).replace(/[.,](?=E|$)/, '');
}

/** The long date and the time "of the system" are stored with a pattern that is not the one shown. */
function systemPattern(pattern: string, locale: string): string {
  const { sysdate, systime } = getLocale(locale) ?? {};
  if (/\[\$-(F800|x-sysdate)\]/i.test(pattern)) return sysdate ?? pattern;
  return /\[\$-(F400|x-systime)\]/i.test(pattern) ? (systime ?? pattern) : pattern;
}

/** Windows' numbers for languages, from 1; and those few that depend on the country. */
const LANGUAGES = `ar bg ca zh cs da de el en es fi fr he hu is it ja ko nl nb pl pt rm ro ru hr sk sq sv th tr ur id uk
  be sl et lv lt tg fa vi hy az eu hsb mk st ts tn ve xh zu af ka fo hi mt se ga yi ms kk ky sw tk uz tt bn pa gu or ta te
  kn ml as mr sa mn bo cy km lo my gl kok mni sd syr si chr iu am tzm ks ne fy ps fil`.split(/\s+/);
const COUNTRIES: Readonly<Record<number, string>> = {
  0x404: 'zh-TW',
  0xc04: 'zh-HK',
  0xc07: 'de-AT',
  0x81a: 'sr-Latn',
  0x241a: 'sr-Latn',
  0xc1a: 'sr',
  0x281a: 'sr',
  0x141a: 'bs',
};

type Calendar = 'gregory' | 'japanese' | 'roc' | 'buddhist';
const CALENDARS: Readonly<Record<number, Calendar>> = {
  0: 'gregory',
  1: 'gregory',
  2: 'gregory',
  3: 'japanese',
  4: 'roc',
  7: 'buddhist',
};
/** The digit 0 of each set of numerals: Latin twice, Arabic, Persian, those of India, Thai, Lao, Tibetan and Burmese. */
const ZEROS = [
  0x30, 0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20, 0x1040,
];

/**
 * What a pattern says of itself, as in `[$-407]`, `[$-de-DE]` or `[$-1070000]`: a byte each for the numerals and the
 * calendar, then the language. Undefined if it asks for what is not known here.
 */
function ownConventions(
  tokens: readonly string[],
): { language: string | undefined; calendar: Calendar; zero: number } | undefined {
  if (tokens.some((token) => /^(\[(NatNum|~).*|B2|Q+|WW)$/i.test(token))) return undefined;
  const [, hex, tag, extra = '0'] =
    tokens.map((token) => /^\[\$[^-]*-(?:([\da-f]{3,8}|\d+)|([^,]+)(?:,([\da-f]+))?)\]$/i.exec(token)).find(Boolean) ??
    [];
  const code = hex ? parseInt(hex, 16) : parseInt(extra, 16) * 0x10000;
  const named = tag ?? COUNTRIES[code & 0xffff] ?? LANGUAGES[(code & 0x3ff) - 1];
  const language = knownLanguage(named?.replace(/-?\bx-.*/i, ''));
  const [calendar, zero] = [CALENDARS[(code >>> 16) & 0x7f], ZEROS[code >>> 24]];
  const isUnknown = !language && (tag ?? code & 0x3ff) && tokens.some((token) => /^(mmm|ddd)/i.test(token));
  return calendar && zero && !isUnknown ? { language, calendar, zero } : undefined;
}

/** Rewrites the digits of a text. Undefined for numerals that are not known here. */
function numeralsOf(
  pattern: string,
  language: string | undefined,
  zero: number,
): ((text: string) => string) | undefined {
  if (/\[DBNum/i.test(pattern)) return chineseNumerals(pattern, language ?? '');
  return (text) => text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
}

export function knownLanguage(tag: string | undefined): string | undefined {
  try {
    return tag ? Intl.DateTimeFormat.supportedLocalesOf(tag.replaceAll('_', '-'))[0] : undefined;
  } catch {
    return undefined;
  }
}

function dateOf(serial: number, hasLeapDay1900: boolean): Date | undefined {
  const days = serial + (hasLeapDay1900 && serial >= 0 && serial < 60 ? 1 : 0) - DAY_1970;
  const date = new Date(Math.round((days * DAY) / 1000) * 1000);
  return date.getUTCFullYear() > 0 && date.getUTCFullYear() <= 9999 ? date : undefined;
}

/** For each token that stands for a name, or for the year of an era, the pattern that shows it for a date. */
function dateNames(
  tokens: readonly string[],
  language: string,
  calendar: Calendar = 'gregory',
): Map<string, (date: Date) => string> {
  const excels = getLocale(language);
  const part = (type: string, options: Intl.DateTimeFormatOptions, tag = language): ((date: Date) => string) => {
    const formatter = new Intl.DateTimeFormat(tag, { calendar: 'gregory', timeZone: 'UTC', ...options });
    return (date) => formatter.formatToParts(date).find((each) => each.type === type)?.value ?? '';
  };
  const era =
    calendar !== 'gregory' ? calendar : /^ja/.test(language) ? 'japanese' : language === 'zh-TW' ? 'roc' : undefined;

  const nameFor = (token: string): ((date: Date) => string) | undefined => {
    if (/^m{4}$|^m{6,}/i.test(token)) {
      // Beside its day, a month may be declined: 1 października, but październik alone.
      // A Finnish pattern spells the ending out.
      const hasDay =
        tokens.some((other) => /^dd?$/i.test(other)) && !/^["\\]\p{L}/u.test(tokens[tokens.indexOf(token) + 1] ?? '');
      const month = part('month', { month: 'long', ...(hasDay && { day: 'numeric' }) });
      return (date) =>
        (/\d/.test(month(date)) || !hasDay ? excels?.mmmm[date.getUTCMonth()] : undefined) ?? month(date);
    }
    if (/^m{3,5}$/i.test(token)) {
      const month = part('month', { month: token.length === 3 ? 'short' : 'narrow' });
      return (date) => (token.length === 3 ? excels?.mmm[date.getUTCMonth()] : undefined) ?? month(date);
    }
    if (/^(d{3,}|a{3,}|n{2,4})$/i.test(token)) {
      const isShort = /^(ddd|aaa|nn)$/i.test(token);
      const weekday = part('weekday', { weekday: isShort ? 'short' : 'long' });
      const comma = /^nnnn$/i.test(token) ? ', ' : '';
      return (date) => (excels?.[isShort ? 'ddd' : 'dddd'][date.getUTCDay()] ?? weekday(date)) + comma;
    }
    if (era && /^g+$/i.test(token)) {
      const name = part('era', { calendar: era, era: token.length === 1 ? 'narrow' : 'long' });
      return (date) => name(date).slice(0, token.length === 2 && era === 'japanese' ? 1 : undefined);
    }
    if (era && (/^e+$/i.test(token) || (calendar !== 'gregory' && /^y+$/i.test(token)))) {
      const year = part('year', { calendar: era, year: 'numeric' }, 'en');
      return (date) =>
        era === 'buddhist' && /^yy?$/i.test(token)
          ? year(date).slice(-2)
          : year(date).padStart(/^ee$/i.test(token) ? 2 : 1, '0');
    }
    return undefined;
  };

  return new Map(
    tokens.flatMap((token): [string, (date: Date) => string][] => {
      if (HALF_DAY.test(token)) {
        const halves = (/^am/i.test(token) && excels?.ampm) || token.split('/');
        // AM/PM also asks for a clock of twelve hours, so it stays, between marks by which it is cut out again.
        return [[token, (date) => `"${halves[date.getUTCHours() < 12 ? 0 : 1]}\ue000"AM/PM"\ue001"`]];
      }
      const name = nameFor(token);
      return name ? [[token, (date) => `"${name(date)}"`]] : [];
    }),
  );
}
