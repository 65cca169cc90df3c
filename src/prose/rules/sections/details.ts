import type { Detail, Stat } from '../../../model/definition.js';
import { capitalised, isCountable, listOf, ordinal, stopped, tallyOf, withArticle } from '../../../words/english.js';
import { labelOf, nounOf, squareName } from '../../narration/setting.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { templateInWords } from '../numbers.js';
import { onLanding, type Voice } from '../voice.js';
import { boundsInWords } from './setup.js';

interface Column {
  readonly title: string;
  readonly cell: (detail: Detail) => string | undefined;
  /** How the cell reads in a list. */
  readonly phrase: (cell: string) => string;
}

/** What single squares have of their own. Hidden values stay hidden. */
export function detailParagraphs(voice: Voice): Paragraph[] {
  const { definition, geometry } = voice;
  const details = [...definition.details].sort(([one], [other]) => one - other);
  const stats = [...definition.squareStats.values()].filter(({ hidden }) => !hidden);
  const columns = [
    { title: 'Name', cell: ({ label }) => label, phrase: String },
    { title: 'Colour', cell: ({ color }) => (color?.startsWith('#') ? undefined : color), phrase: String },
    ...stats.map(valueColumn),
    {
      title: 'Text',
      cell: ({ text }) => text && templateInWords(text, onLanding(voice)),
      phrase: (text) => `"${text}"`,
    },
  ] satisfies Column[];
  const used = columns.filter(({ cell }: Column) => details.some(([, detail]) => cell(detail)));
  const rows = details
    .map(([square, detail]) => [squareName(square, geometry!), ...used.map(({ cell }: Column) => cell(detail) ?? '')])
    .filter((row) => row.slice(1).some(Boolean));
  const items = rows.flatMap(([square, ...cells]) =>
    paragraphOf(
      stopped(`${square}: ${cells.flatMap((cell, column) => (cell ? used[column]!.phrase(cell) : [])).join(', ')}`),
    ),
  );
  const table = { head: ['Square', ...used.map(({ title }) => title)], rows };
  const starts = stats.map((stat) =>
    stat.id === 'owner' ? 'no owner' : valueInWords(stat.start, nounOf(stat)) + boundsInWords(stat),
  );
  const unless = stats.some(({ id }) => details.some(([, { values }]) => values.has(id)));
  return [
    ...(rows.length > 0 ? [{ text: 'The board marks these squares:', items, table }] : []),
    ...paragraphOf(
      starts.length > 0 &&
        `${unless ? 'Where nothing else is given, a' : 'Every'} square begins with ${listOf(starts)}.`,
    ),
  ];
}

function valueInWords(value: number, noun: string): string {
  if (!isCountable(noun)) return `${withArticle(noun)} of ${value}`;
  return value === 0 ? `no ${noun}` : tallyOf(value, noun);
}

function valueColumn(stat: Stat): Column {
  const isOwner = stat.id === 'owner';
  return {
    title: capitalised(labelOf(stat)),
    cell: ({ values }) => {
      const value = values.get(stat.id);
      return value === undefined
        ? undefined
        : isOwner
          ? value > 0
            ? `${ordinal(value)} player`
            : undefined
          : `${value}`;
    },
    phrase: (cell) => (isOwner ? `owned by the ${cell}` : `${nounOf(stat)} ${cell}`),
  };
}
