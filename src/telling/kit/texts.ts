import { printable } from '../../base/printable.js';
import { squareLabel } from '../../file/layout/geometry.js';
import type { Stat } from '../../file/model/definition.js';
import { featuresOf } from '../../file/model/features.js';
import { squareStart, startOf } from '../../file/model/seating.js';
import { legendOf } from '../picture/legend.js';
import { escapeMarkup, tag, textTag } from '../picture/markup.js';
import { drawingPlanOf } from '../picture/plan.js';
import { inGroups } from '../picture/plane.js';
import type { Paragraph } from '../prose/rules/leaflet.js';
import { answerText, deckTitle, wholeImage, type CardFace, type PrintedDeck } from './cards.js';
import { HEAD, type KitContext } from './sheet.js';

// The parts of a kit that run on over as many pages as they need. Each is empty where the game has no use for it.

const MOST_ROUNDS = 200;
/** More players than this leave no room for a name, and go on in a second table. */
const MOST_COLUMNS = 8;
/** On a board with more, players write in the squares that have changed. */
const MOST_SQUARES = 60;
const ROW = 7.3;

const cell = (text: string | number): string => textTag('td', { dir: 'auto' }, `${text}`);
const headCell = (text: string, width?: number): string =>
  textTag('th', { style: width ? `width:${width}mm` : undefined }, text);
const row = (...cells: readonly string[]): string => tag('tr', {}, ...cells);
const times = (count: number, markup: string): string => markup.repeat(count);

function part(kind: string, title: string, ...content: readonly string[]): string {
  return content.join('') && tag('section', { class: kind }, textTag('h1', {}, title), ...content);
}

/** The leaflet, the legend if the board had no room for it, and the cards that had no room for their text. */
export function rulesPart(context: KitContext, printedDecks: readonly PrintedDeck[], hasLegend: boolean): string {
  const { definition, board, seats, captions, words } = context;
  const { title, description, sections } = captions.leaflet(seats);
  const listOf = (items: readonly Paragraph[]): string =>
    items.length === 0
      ? ''
      : tag('ul', {}, ...items.map((item) => tag('li', {}, escapeMarkup(item.text), listOf(item.items))));
  const paragraph = ({ text, items }: Paragraph): string => textTag('p', { dir: 'auto' }, text) + listOf(items);
  const section = (heading: string, content: string): string =>
    content && (heading && textTag('h2', {}, heading)) + content;

  const entries = hasLegend ? legendOf(drawingPlanOf(definition, board, seats), words).entries : [];
  const entry = (name: string, text: string): string => tag('p', {}, textTag('b', {}, name), '\n', escapeMarkup(text));
  const legend = entries.map(({ sample, name, rule }) =>
    tag('div', {}, tag('svg', { viewBox: '0 0 100 100' }, sample), entry(printable(name), printable(rule))),
  );
  const long = printedDecks.flatMap((printed) =>
    printed.long.map(({ number, text, answers, rule }) => {
      const lines = [text, ...answers.map((answer) => answer.join(') ')), rule].filter(Boolean);
      return entry(`${deckTitle(printed.deck)} ${number}`, lines.join('\n'));
    }),
  );
  return part(
    'rules',
    title,
    description ? textTag('p', { dir: 'auto' }, description) : '',
    ...sections.map(({ heading, paragraphs }) => section(heading, paragraphs.map(paragraph).join(''))),
    section(words.paper.legend, legend.length > 0 ? tag('div', { class: 'legend' }, ...legend) : ''),
    section(words.paper.longCards, long.join('')),
  );
}

/** A column a player for each stat, and all else that players would have to keep in their heads. `served` need none. */
export function scorePart(context: KitContext, served: ReadonlySet<string>): string {
  const { definition, seats, page, captions, words } = context;
  const { paper } = words;
  const isWritten = (stat: Stat): boolean => captions.isCounted(stat) && !served.has(stat.id);
  const own = [...definition.stats.values()].filter(isWritten);
  const shared = [...definition.shared.values()].filter(isWritten);
  const { rounds = 0 } = definition.win;
  const boxes = Array.from({ length: rounds > MOST_ROUNDS ? 0 : rounds }, (_, index) =>
    tag('span', {}, `${index + 1}`),
  );
  const everySeat = Array.from({ length: seats }, (_, index) => index + 1);

  const tables = own.length > 0 ? Math.ceil(seats / MOST_COLUMNS) : 1;
  const taken = (1 + 2 * tables) * HEAD + 8 + (boxes.length > 0 ? HEAD + Math.ceil(boxes.length / 20) * ROW : 0);
  const lines = Math.max(3, Math.floor((page.height - taken) / ROW / (tables * own.length + shared.length)) - 2);
  const tableOf = (columns: readonly number[], index: number): string => {
    const block = (title: string, start: (seat: number) => number | string): string =>
      tag(
        'tbody',
        {},
        row(textTag('th', { colspan: columns.length }, title)),
        row(...columns.map(start).map(cell)),
        times(lines, row(times(columns.length, cell('')))),
      );
    const names = tag(
      'thead',
      {},
      row(...columns.map((seat) => headCell(words.names.player({ seat })))),
      row(times(columns.length, cell(`${paper.name}:`))),
    );
    const blocks = [
      ...own.map((stat) => block(deckTitle(stat), (seat) => startOf(stat, seat))),
      ...(index === 0 ? shared : []).map((stat) =>
        block(paper.sharedStat({ label: deckTitle(stat) }), (seat) => (seat === 1 ? stat.start : '')),
      ),
    ];
    return blocks.length > 0 ? tag('table', {}, own.length > 0 ? names : '', ...blocks) : '';
  };
  return part(
    'scores',
    paper.scoreSheet,
    boxes.length > 0 ? textTag('h2', {}, paper.rounds) + tag('div', { class: 'rounds' }, ...boxes) : '',
    inGroups(everySeat, Math.ceil(seats / tables))
      .map(tableOf)
      .join(''),
    squareTable(context, served),
  );
}

/** Owners have markers instead. */
function squareTable({ definition, board, seats, words: { paper } }: KitContext, served: ReadonlySet<string>): string {
  const written = featuresOf(definition).writtenSquareStats;
  const stats = [...definition.squareStats.values()].filter(
    ({ id }) => id !== 'owner' && written.has(id) && !served.has(id),
  );
  if (stats.length === 0) return '';
  const rows = Array.from({ length: board.last > MOST_SQUARES ? MOST_SQUARES / 2 : board.last }, (_, index) => {
    if (board.last > MOST_SQUARES) return row(times(stats.length + 1, cell('')));
    const { icon = '', label = '' } = definition.details.get(index + 1) ?? {};
    const name = printable(`${squareLabel(board, index + 1)} ${icon} ${label}`);
    return row(cell(name), ...stats.map(({ id }) => cell(squareStart(definition, seats, id, index + 1))));
  });
  const head = row(headCell(paper.square, 50), ...stats.map((stat) => headCell(deckTitle(stat))));
  return textTag('h2', {}, paper.squareValues) + tag('table', {}, tag('thead', {}, head), tag('tbody', {}, ...rows));
}

/** The only place in a kit that tells a right answer. */
export function keyPart(
  { captions, words: { paper, quiz } }: KitContext,
  printedDecks: readonly PrintedDeck[],
): string {
  const solution = ({ answer, alsoRight = [], explanation }: CardFace['card']): string =>
    tag(
      'td',
      { dir: 'auto' },
      textTag('span', {}, [answer!, ...alsoRight].map(answerText).join(' / ')),
      explanation ? textTag('small', { dir: 'auto', style: 'display:block' }, answerText(explanation)) : '',
    );
  const line = ({ number, text, right, card }: CardFace): string =>
    row(
      cell(number),
      tag(
        'td',
        { dir: 'auto' },
        card.image ? wholeImage(card.image, quiz.picture) : '',
        escapeMarkup(card.icon ? `${printable(card.icon)} ${text}` : text),
      ),
      tag('td', {}, tag('b', {}, right ?? '–')),
      card.explanation || card.alsoRight ? solution(card) : cell(answerText(card.answer!)),
    );
  const tables = printedDecks.flatMap(({ deck, faces }) => {
    const questions = faces.filter(({ card }) => card.answer !== undefined);
    if (questions.length === 0) return [];
    const [right, wrong] = [captions.effects(deck.right), captions.effects(deck.wrong)];
    const head = row(headCell('#', 13), headCell(paper.question), headCell('✓', 9), headCell(paper.answer, 55));
    return [
      textTag('h2', {}, deckTitle(deck)),
      right && textTag('p', {}, paper.ifRight({ rule: right })),
      wrong && textTag('p', {}, paper.ifWrong({ rule: wrong })),
      tag('table', {}, tag('thead', {}, head), tag('tbody', {}, ...questions.map(line))),
    ];
  });
  return tables.length === 0 ? '' : part('key', paper.key, textTag('p', {}, paper.keeping), ...tables);
}
