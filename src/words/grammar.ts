// What the catalogues of several languages share.

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

type Sides = Readonly<Record<'left' | 'right', string>>;

const MOST_FACES_LISTED = 8;

/** Numbers in rising order, as "2 to 6" or as "1, 3 or 5". Of many faces with gaps, `loosely` gives just the ends. */
export function offerOf(
  numbers: readonly number[],
  range: (low: number, high: number) => string,
  either: (items: readonly string[]) => string,
  loosely?: (low: number, high: number) => string,
): string {
  const [low, high] = [numbers[0]!, numbers.at(-1)!];
  if (numbers.length > 2 && high - low === numbers.length - 1) return range(low, high);
  return loosely && numbers.length > MOST_FACES_LISTED ? loosely(low, high) : either(numbers.map(String));
}

/** Each different item, with how often it comes. */
export function tallied(items: readonly string[]): [string, number][] {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);
}

/** The text with a full stop, unless it has an ending of its own. */
export function stopped(text: string, stop = '.'): string {
  return text === '' || /[.!?…。！？]\s?["')”’»“）]?$/.test(text) ? text : text + stop;
}

/** The language of a BCP 47 tag or of a locale's name: `es` for `es-MX` and `es_ES.UTF-8`. */
export function languageOf(tag: string): string {
  return tag.trim().toLowerCase().split(/[-_.]/)[0]!;
}

/** How texts are put together in the Latin script. An empty one is left out. */
export const MARKS = {
  sentences: (texts: readonly string[]): string => texts.filter(Boolean).join(' '),
  series: (items: readonly string[]): string => items.join(', '),
  entry: (name: string, text: string): string => `${name}: ${text}`.trimEnd(),
  noted: (text: string, note: string): string => (note === '' ? text : `${text} (${note})`),
};

/** A condition in words, for a language that lets several share one subject: "you rolled a 6 and have a key". */
export interface Claim {
  /** Empty where there is none to share. */
  readonly subject: string;
  readonly predicate: string;
  /** The predicate as it is said of several: "have no owner". */
  readonly plural?: string;
}

/** Whether there are several, and they count up by one. */
export function isRun(numbers: readonly number[]): boolean {
  return numbers.length > 1 && numbers.every((number, index) => number === numbers[0]! + index);
}

/** A part of a message that is there only if its value is. */
export function optional(before: string, text: string | undefined, after = ''): string {
  return text ? before + text + after : '';
}

/** The parts of a message that apply. */
export function onlyIf(...parts: readonly (readonly [applies: boolean, text: string])[]): string[] {
  return parts.flatMap(([applies, text]) => (applies ? text : []));
}

/** "1–6", or else each face. */
export function facesOf(faces: readonly number[], series = MARKS.series): string {
  return faces.length > 2 && faces[0]! >= 0 && isRun(faces) ? `${faces[0]}–${faces.at(-1)}` : series(faces.map(String));
}

/** Arithmetic as it is written in any language. */
export const SIGNS = {
  negate: ({ amount }: { readonly amount: string }): string => `−${amount}`,
  '+': ({ left, right }: Sides): string => `${left} + ${right}`,
  '-': ({ left, right }: Sides): string => `${left} − ${right}`,
  '*': ({ left, right }: Sides): string => `${left} × ${right}`,
};
