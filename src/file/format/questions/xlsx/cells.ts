import type { XmlElement } from '@rgrove/parse-xml';
import { anywhere, isTrue, within, type Part } from './archive.js';
import { builtInPattern, isEastAsian } from './built-in-formats.js';
import { displayOf, knownLanguage, serialOf, type Display } from './number-formats.js';
import { lettersOf, plainText, runsOf, unescaped, type Run, type SetRun } from './rich-text.js';
import { eastAsianLanguage, PLAIN, stylesOf, WHITE, type Style } from './styles.js';

/** Stands for a cell that shows an error or nothing, though it has a formula. Only a cell that is used is at fault. */
export const NO_VALUE = '#VALUE!';

/** Why the text of a cell is not what the teacher sees there. */
export type Flaw = 'struck' | 'invisible' | 'signs' | 'lost' | 'format' | 'country';

export interface Cell {
  readonly text: string;
  readonly flaw: Flaw | undefined;
  /** The emphasis of most of it, and its fill, as a text to compare. Empty for a plain cell. */
  readonly look: string;
  /** Some of its words stand out from the others. */
  readonly hasEmphasis: boolean;
}

/** True and false, as spreadsheets display them. In Chinese, Japanese and Korean they stay English. */
const TRUTHS = new Map(
  Object.entries({
    cs: 'PRAVDA NEPRAVDA',
    da: 'SAND FALSK',
    de: 'WAHR FALSCH',
    es: 'VERDADERO FALSO',
    fi: 'TOSI EPÄTOSI',
    fr: 'VRAI FAUX',
    hu: 'IGAZ HAMIS',
    it: 'VERO FALSO',
    nb: 'SANN USANN',
    nl: 'WAAR ONWAAR',
    no: 'SANN USANN',
    pl: 'PRAWDA FAŁSZ',
    pt: 'VERDADEIRO FALSO',
    ru: 'ИСТИНА ЛОЖЬ',
    sv: 'SANT FALSKT',
    tr: 'DOĞRU YANLIŞ',
  }),
);

/** Reads the cells of one sheet. Undefined for one that is empty. */
export type CellReader = (cell: XmlElement) => Cell | undefined;

export function cellReaders(workbook: Part, gameLanguage: string | undefined): (sheet: XmlElement) => CellReader {
  const setting = (element: string, name: string): string | undefined =>
    within(workbook.xml, element)[0]?.attributes[name];
  const language = knownLanguage(gameLanguage);
  const strings = within(workbook.linked('sharedStrings')?.xml, 'si').map(runsOf);
  const styleSheet = workbook.linked('styles')?.xml;
  const styles = stylesOf(styleSheet);
  const country = eastAsianLanguage(styleSheet) ?? language;
  const truths = (TRUTHS.get(language?.split('-')[0] ?? '') ?? 'TRUE FALSE').split(' ');
  const stored = {
    language,
    isFrom1904: isTrue(setting('workbookPr', 'date1904')),
    hasLeapDay1900: setting('fileVersion', 'appName') !== 'Calc',
  };

  const shared = new Map<string, Cell | undefined>();
  const displays = new Map<string, Display>();
  const display = ({ formatId, pattern }: Style, isIso = false): Display => {
    const key = `${formatId} ${isIso}`;
    if (!displays.has(key)) {
      const known = pattern ?? builtInPattern(formatId, isEastAsian(formatId) ? country : language);
      const conventions = isIso ? { language, isFrom1904: false, hasLeapDay1900: false } : stored;
      displays.set(
        key,
        known === undefined
          ? (value) => (typeof value === 'string' ? value : undefined)
          : displayOf(known, conventions),
      );
    }
    return displays.get(key)!;
  };

  const numberCell = (number: number, style: Style, isIso: boolean): Cell | undefined => {
    const text = display(style, isIso)(number)?.trim();
    // A format that leaves out zeros is meant to make such a cell empty.
    if (text === '' && number === 0) return undefined;
    const unknown = isEastAsian(style.formatId) && !style.pattern ? 'country' : 'format';
    return cellOf([{ text: text || String(number) }], style, text ? undefined : text === '' ? 'invisible' : unknown);
  };
  const textCell = (runs: readonly Run[], style: Style): Cell | undefined => {
    const cell = cellOf(runs, style);
    const text = cell && display(style)(cell.text);
    return cell && (text ? { ...cell, text } : { ...cell, flaw: 'invisible' });
  };

  return (sheet) => {
    const showsZeros = isTrue(within(sheet, 'sheetViews', 'sheetView')[0]?.attributes['showZeros'] ?? '1');
    // A program that cannot calculate stores 0 for every formula, and asks for them to be worked out on opening.
    const isUncalculated =
      isTrue(setting('calcPr', 'fullCalcOnLoad')) &&
      anywhere(sheet, /^c$/).every((cell) => within(cell, 'f').length === 0 || !Number(valueOf(cell)));

    return (cell) => {
      const { t: type = 'n', s = '0' } = cell.attributes;
      const style = styles[Number(s)] ?? PLAIN;
      const [inline] = within(cell, 'is');
      if (inline) return textCell(runsOf(inline), style);
      const value = valueOf(cell);
      const isFormula = within(cell, 'f').length > 0;
      const failed = (): Cell | undefined => cellOf([{ text: NO_VALUE }], style);
      if (type === 'e' || (isFormula && (value === undefined || (isUncalculated && value === '0')))) return failed();
      if (type === 'str' || type === 'inlineStr') return textCell([{ text: unescaped(value ?? '') }], style);
      if (!value?.trim()) return isFormula ? failed() : undefined;
      if (type === 'b') return cellOf([{ text: truths[isTrue(value) ? 0 : 1]! }], style);
      if (type === 's') {
        // One long text may be shared by very many cells.
        const key = `${value} ${s}`;
        if (!shared.has(key)) shared.set(key, textCell(strings[Number(value)] ?? [{ text: NO_VALUE }], style));
        return shared.get(key);
      }
      const number = type === 'd' ? serialOf(value) : Number(value);
      if (!Number.isFinite(number)) return cellOf([{ text: value }], style, 'format');
      return number === 0 && !showsZeros ? undefined : numberCell(number, style, type === 'd');
    };
  };
}

const valueOf = (cell: XmlElement): string | undefined => within(cell, 'v')[0]?.text;

function cellOf(written: readonly Run[], style: Style, flaw?: Flaw): Cell | undefined {
  const runs = written.map(({ text, font = style.font }) => ({ text, font }));
  const text = plainText(runs);
  if (!text) return undefined;
  const inked = runs.filter((run) => run.text.trim());
  const longest = inked.reduce((most, run) => (run.text.length > most.text.length ? run : most));
  const hasEmphasis = inked.some(({ font }) => font.emphasis !== longest.font.emphasis);
  const look = longest.font.emphasis + (style.fill && ` on ${style.fill}`);
  return { text, flaw: flaw ?? flawOf(inked, style), look, hasEmphasis };
}

function flawOf(runs: readonly SetRun[], { fill }: Style): Flaw | undefined {
  if (runs.some(({ font }) => font.isStruck)) return 'struck';
  if (runs.some(({ font }) => font.colour === (fill || WHITE))) return 'invisible';
  if (runs.some(({ text }) => text.includes('\ufffd'))) return 'lost';
  return runs.some((run) => lettersOf(run) === undefined) ? 'signs' : undefined;
}
