import { percent, rate } from '../figures.js';
import { note, type Block, type Section, type Table } from '../report.js';
import { spansBoards, type Run } from '../study.js';
import { thingsOf, totalOf, type Group, type Thing, type Things } from '../things.js';

const PER_GAME = 'Per game';

/** How often each square, snake, ladder, object, card and option comes up. */
export function usageSections(run: Run): Section[] {
  const things = thingsOf(run);
  const forced = note('An option also counts when it is the only one open, and so is taken unasked.');
  return [
    { heading: 'Squares', blocks: squareBlocks(run) },
    { heading: 'Snakes and ladders', blocks: jumpBlocks(run, things) },
    {
      heading: 'Special squares and objects',
      blocks: [...ratesOf('Landed on', things.kinds), ...objectTables(things)],
    },
    { heading: 'Cards', blocks: things.decks.map(groupTable) },
    { heading: 'Options', blocks: things.choices.length > 0 ? [...things.choices.map(groupTable), forced] : [] },
  ];
}

function squareBlocks(run: Run): Block[] {
  if (run.result.layout.last === 0) return [];
  const boards = spansBoards(run.result) ? ' Each game had a new board, so these go by square number alone.' : '';
  return [note(`Landings on each square in a game, for all players together.${boards}`), { kind: 'heat', run }];
}

function jumpBlocks({ result }: Run, { snakes, ladders }: Things): Block[] {
  if (!spansBoards(result)) {
    const busiestFirst = (things: readonly Thing[]): Thing[] => things.toSorted((one, other) => other.mean - one.mean);
    return [...ratesOf('Snake', busiestFirst(snakes)), ...ratesOf('Ladder', busiestFirst(ladders))];
  }
  if (snakes.length + ladders.length === 0) return [];
  return ratesOf('Met', [
    { id: 'snakes', label: 'Any snake', mean: totalOf(snakes) },
    { id: 'ladders', label: 'Any ladder', mean: totalOf(ladders) },
  ]);
}

function ratesOf(title: string, things: readonly Thing[]): Table[] {
  if (things.length === 0) return [];
  const rows = things.map(({ label, mean }) => [label, rate(mean)]);
  return [{ kind: 'table', head: [title, PER_GAME], rows, sizes: things.map(({ mean }) => mean) }];
}

function objectTables({ objects }: Things): Table[] {
  return ratesOf('Object', objects).map((table) => ({
    ...table,
    head: ['Object', 'Found per game', 'Taken'],
    rows: objects.map(({ label, mean, taken }) => [label, rate(mean), taken === undefined ? '-' : rate(taken)]),
  }));
}

function groupTable({ label, things }: Group): Table {
  const total = totalOf(things);
  const share = (mean: number): string => (total > 0 && Number.isFinite(total) ? percent(mean / total) : '-');
  return {
    kind: 'table',
    head: [label, PER_GAME, 'Share'],
    rows: things.map((thing) => [thing.label, rate(thing.mean), share(thing.mean)]),
    sizes: things.map(({ mean }) => mean),
  };
}
