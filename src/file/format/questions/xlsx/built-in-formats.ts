// The number formats that a workbook names by number alone (ECMA-376, 18.8.30). Some differ by country.

import { getFormatFromId } from 'numfmt';

const EVERYWHERE: Readonly<Record<number, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};

/** Formats 27 to 35. */
const EAST_ASIAN: Readonly<Record<string, string>> = {
  'zh-CN': 'yyyy年m月|m月d日|m月d日|m-d-yy|yyyy年m月d日|h时mm分|h时mm分ss秒|上午/下午h时mm分|上午/下午h时mm分ss秒',
  'zh-TW':
    '[$-404]e/m/d|[$-404]e年m月d日|[$-404]e年m月d日|m/d/yy|yyyy年m月d日|hh時mm分|hh時mm分ss秒|上午/下午hh時mm分|上午/下午hh時mm分ss秒',
  ja: '[$-411]ge"."m"."d|[$-411]ggge年m月d日|[$-411]ggge年m月d日|m/d/yy|yyyy年m月d日|h時mm分|h時mm分ss秒|yyyy年m月|m月d日',
  ko: 'yyyy年 mm月 dd日|mm-dd|mm-dd|mm-dd-yy|yyyy년 mm월 dd일|h시 mm분|h시 mm분 ss초|yyyy-mm-dd|yyyy-mm-dd',
};
const SAME_AS: Readonly<Record<number, number>> = {
  36: 27,
  50: 27,
  51: 28,
  52: 34,
  53: 35,
  54: 28,
  55: 34,
  56: 35,
  57: 27,
  58: 28,
};
const SAME_IN_CHINA: Readonly<Record<number, number>> = { ...SAME_AS, 52: 27, 53: 28 };

export const isEastAsian = (id: number): boolean => (id >= 27 && id <= 35) || id in SAME_AS;

/** Undefined for a format of Thailand, and for one of East Asia in any other language. */
export function builtInPattern(id: number, language: string | undefined): string | undefined {
  if (isEastAsian(id)) {
    const tag = language?.toLowerCase() ?? '';
    const country = /^zh.(tw|hk|mo|hant)/.test(tag) ? 'zh-TW' : /^zh\b/.test(tag) ? 'zh-CN' : tag.split(/[-_]/)[0]!;
    const first = (country === 'zh-CN' ? SAME_IN_CHINA : SAME_AS)[id] ?? id;
    return Object.hasOwn(EAST_ASIAN, country) ? EAST_ASIAN[country]!.split('|')[first - 27] : undefined;
  }
  if (id >= 59 && id <= 81) return undefined;
  if (id === 14) return shortDate(language);
  if (id === 22) return `${shortDate(language)} h:mm`;
  const isMoney = (id >= 5 && id <= 8) || (id >= 37 && id <= 44);
  return isMoney ? getFormatFromId(id, language ?? 'en') : (EVERYWHERE[id] ?? 'General');
}

/** With no language to go by, the one order that cannot be misread. */
function shortDate(language: string | undefined): string {
  if (language === undefined) return 'yyyy-mm-dd';
  const fields: Partial<Record<string, string>> = { day: 'd', month: 'm', year: 'yyyy' };
  const parts = new Intl.DateTimeFormat(language, { calendar: 'gregory' }).formatToParts(new Date(2001, 1, 3));
  return parts.map(({ type, value }) => fields[type]?.repeat(value.length === 2 ? 2 : 1) ?? `"${value}"`).join('');
}
