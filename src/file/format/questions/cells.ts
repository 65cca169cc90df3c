// What a cell looks like. None of this decides how a sheet is read, only whether its reading is in doubt.

/** Without case and accents. */
export const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('ł', 'l')
    .replaceAll('ı', 'i')
    .replaceAll('đ', 'd');

export const wordsOf = (text: string): string[] => plain(text).match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** A pattern for any of these words, which blanks part. In one, `*` is any letters and `?` is one. */
export const anyOf = (words: string): string =>
  `(?:${plain(words).trim().split(/\s+/).join('|').replaceAll('?', '.').replaceAll('*', '\\S*')})`;

const UNSPACED = /[\u0e00-\u0e7f\u3040-\u9fff]/g;

/** In words. Chinese, Japanese and Thai part none, and take about two signs for one. */
export const lengthOf = (text: string): number =>
  wordsOf(text.replace(UNSPACED, ' ')).length + (text.match(UNSPACED)?.length ?? 0) / 2;

/** A question mark, a gap to fill or a sum. */
export const asks = (text: string): boolean =>
  /[?？؟¿=…]|__|\.\.\.|\p{Script=Greek};$|\d\s*[-+−×x*·÷/:]\s*\d/u.test(text);

export const endsAsQuestion = (text: string): boolean => /[?？؟]$/.test(text);

export const isNumber = (text: string): boolean => /^[-+−$€£]?\d[\d.,/ ]*[%€]?$/.test(text);

const TRUTH = new RegExp(
  `^${anyOf(`true false yes no maybe verdadero falso si vrai faux oui non wahr falsch richtig ja nein vero verdadeiro sim nao waar
    onwaar nee prawda falsz tak nie истина ложь да нет 对 错 是 否 正确 错误`)}$`,
);

export const isTruth = (text: string): boolean => text.length <= 10 && TRUTH.test(plain(text));

/** 1, 2, 3 or Q7, Q8, Q9. */
export function isCounting(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(/^(?:\p{L}{0,9}\.? ?|#)(\d+)[.)]?$/u.exec(cell)?.[1]));
  return cells.length > 1 && numbers.every((number, index) => number === numbers[0]! + index);
}

const SUM =
  /^(?:(?:what is|what's|cuanto es|combien font|was ist|wie viel ist) )?(\d{1,9}) ?([-+−×x*·÷/:]) ?(\d{1,9})[ =?_]*$/;

/** The value of a question that is nothing but a sum of two whole numbers, such as "What is 7 × 8?". */
export function valueOfSum(question: string): string | undefined {
  const [, one, sign, other] = (question.length < 40 && SUM.exec(plain(question).replace('¿', ''))) || [];
  if (sign === undefined) return undefined;
  const [a, b] = [Number(one), Number(other)];
  return String(sign === '+' ? a + b : '-−'.includes(sign) ? a - b : '÷/:'.includes(sign) ? a / b : a * b);
}

/** "N/A" alone has no mark at its end by which to know it in any language. */
const NOT_AVAILABLE = anyOf(`nv puuttuu saknas hiányzik yok brak nedostupný není_k_dispozici getting_data`);
const ERROR_VALUE = new RegExp(
  `^(#[¡¿]?\\p{L}[\\p{L}\\d/_. ]*[!?]|#\\p{L}{1,3}[/.]\\p{L}\\.?|#${NOT_AVAILABLE}|#{5,}|(err|error|fehler|erreur|errore|erro) ?: ?5\\d\\d)$`,
  'u',
);

/** What a spreadsheet shows for a formula that failed, such as #VALUE!, #WERT!, #¡REF!, #Н/Д or Err:502. */
export function isErrorValue(cell: string): boolean {
  // They are in capitals, as "#blessed!" is not.
  return cell.length < 30 && !/^#.*\p{Ll}/u.test(cell) && ERROR_VALUE.test(plain(cell));
}

/** Whether these are "A) Mars", "B) Venus" and so on. "1. Mai" is a date, so a number needs its bracket. */
export function areLettered(cells: readonly string[]): boolean {
  const labels = cells.map((cell) =>
    LETTERED.exec(cell)?.[0]
      .replace(/[^a-z\d]/gi, '')
      .toLowerCase(),
  );
  return cells.length > 1 && labels.every((label, index) => label === 'abcdefgh'[index] || label === `${index + 1}`);
}

const LETTERED = /^(\(?[a-h1-8]\) ?|[a-h]( ?[:．、] ?|\. | [-–] ))(?=\S)/i;

export const withoutLetter = (cell: string): string => cell.replace(LETTERED, '');

const POINTS_AT_PICTURE =
  /\b(pictur|image|imagen|immagin|photo|foto|figur|diagram|charts?\b|gra(ph|f)|gráfic|ma(ps?|pa)\b|[ck]arte\b|(ab)?bild|dibujo|dessin|schéma|te[xs]t[eo]?\b|passage|(?<!of )th(is|ese)\b|shown|above|below|here\b|arriba|dessus|oben\b|est[ea]\b|cet(te)?\b|dies[emr]?s?\b|hear\b|listen|video|clip)|рисун|картин|текст|[图圖図这這]|写真|그림/i;

export const pointsAtPicture = (text: string): boolean => POINTS_AT_PICTURE.test(text);

const POINTS_AT_EMPHASIS =
  /underlin|\bbold|italic|highlight|colou?red|\bin (red|blue|green)\b|subrayad|negrit|[ck]ursiv|resaltad|destacad|soulign|en gras|italique|surlign|unterstrich|\bfett|markiert|sottolineat|grassetto|corsivo|sublinhad|onderstreept|vetgedrukt|podkreśl|pogrubion|подч[её]ркнут|выделен|gạch chân|in đậm|[划画劃畫下傍底][线線]|加[点點粗]|太字|밑줄/i;

export const pointsAtEmphasis = (text: string): boolean => POINTS_AT_EMPHASIS.test(text);
