/** The ten digits, then ten, a hundred, a thousand, and the powers of ten thousand: the common signs, and the bankers'. */
const SIMPLIFIED = ['〇一二三四五六七八九十百千万亿兆', '零壹贰叁肆伍陆柒捌玖拾佰仟万亿兆'];
const TRADITIONAL = ['〇一二三四五六七八九十百千萬億兆', '零壹貳參肆伍陸柒捌玖拾佰仟萬億兆'];

/** For `[DBNum1]` and `[DBNum2]` in Chinese, on a plain number or a date. Undefined for any other use. */
export function chineseNumerals(pattern: string, language: string): ((text: string) => string) | undefined {
  const [, set, rest = ''] = /^\[DBNum([12])\](?:\[\$-\w+\])?(General|[^0#?]*[ymd][^0#?]*)$/i.exec(pattern) ?? [];
  if (!set || !/^zh\b/.test(language)) return undefined;
  const signs = (/TW|HK|MO|Hant/.test(language) ? TRADITIONAL : SIMPLIFIED)[Number(set) - 1]!;
  const oneByOne = (digits: string): string => digits.replace(/\d/g, (digit) => signs[Number(digit)]!);
  const counted = (digits: string): string => {
    const named = [...digits].map((digit, at) => {
      const power = digits.length - 1 - at;
      const myriad = power > 0 && power % 4 === 0 && Number(digits.slice(Math.max(at - 3, 0), at + 1)) > 0;
      return digit + (myriad ? signs[12 + power / 4] : power % 4 > 0 && digit !== '0' ? signs[9 + (power % 4)] : '');
    });
    // Zeros in a row are said once, and not at all at the end of a myriad.
    return oneByOne(
      named
        .join('')
        .replace(/(?<=.)0+(?=$|[万萬亿億兆])/g, '')
        .replace(/0+/g, '0'),
    );
  };
  if (/^general$/i.test(rest)) return (text) => oneByOne(text.replace(/\d+/, counted));
  // A year is read digit by digit, and October is "ten", not "one ten".
  return (text) =>
    text.replace(/\d+/g, (digits) =>
      /^[1-9]\d$/.test(digits) ? counted(digits).replace(/^一/, '') : oneByOne(digits),
    );
}
