import { squareLabel } from '../../file/layout/geometry.js';
import { linksOnBoard } from '../../file/model/course.js';
import { captionsOf, type Captions } from '../prose/captions.js';
import type { Words } from '../../words/catalogue.js';
import type { Picture } from './board-picture.js';
import { drawKindSign, drawObject, drawPass, drawStop, emblemOf } from './emblems.js';
import { drawImage } from './images.js';
import { jumpSample } from './jumps.js';
import { colourOfBranch } from './player-routes.js';
import { fit, heightOf, write } from './lettering.js';
import { at, element } from './markup.js';
import { coloursOf, FAINT_INK, groundOf, hexOf, inkOn, PLAIN, shade, tint } from './palette.js';
import type { DrawingPlan } from './plan.js';
import { inGroups, type Point } from './plane.js';
import { Arrows } from './arrows.js';
import { shownStats } from './squares.js';
import { routeName } from './trays.js';
import { jumpWords } from '../prose/jump-words.js';

interface LegendEntry {
  /** Markup in a box of 100 by 100. */
  readonly sample: string;
  readonly name: string;
  /** Empty for a thing that does nothing. */
  readonly rule: string;
}

export interface Legend {
  readonly entries: readonly LegendEntry[];
  /** The aim and a turn, as far as they are short. */
  readonly summary: string;
  readonly words: Words;
}

const MIDDLE = { x: 50, y: 50 };

/** An entry for each sort of thing that is on this board, in the words of the game's leaflet. */
export function legendOf(plan: DrawingPlan, words: Words): Legend {
  const { definition, board } = plan;
  const captions = captionsOf(definition, board, words);
  const colours = coloursOf(definition);
  const lying = new Set(board.objects.values());
  const kinds = [...definition.squares.values()].filter((kind) => board.squares.get(kind.id)?.length);
  const square = (fill: string, thing: Parameters<typeof emblemOf>[1]): string =>
    swatch(fill) +
    (thing.image?.transparent === false
      ? drawImage(thing.image, { x: 8, y: 8, width: 84, height: 84 }, thing.label)
      : (emblemOf(definition, thing)?.(MIDDLE, 32, inkOn(fill)) ?? ''));
  const entries = [
    ...wayEntries(plan, captions, words),
    ...jumpEntries(plan, captions, words),
    ...kinds.map((kind) => ({
      sample: square(groundOf(definition, kind, colours.get(kind)!), kind) + drawKindSign(definition, kind, MIDDLE, 44),
      name: kind.label,
      rule: captions.kind(kind),
    })),
    ...(kinds.some((kind) => kind.stop) ? [{ sample: sign(drawStop), ...words.board.legend.stop }] : []),
    ...(kinds.some((kind) => kind.pass.length > 0) ? [{ sample: sign(drawPass), ...words.board.legend.pass }] : []),
    ...[...definition.objects.values()]
      .filter((object) => lying.has(object.id))
      .map((object) => {
        const radius = (object.icon ?? object.image) && object.points !== 0 ? 38 : 44;
        const sample = drawObject(definition, object, colours.get(object)!, MIDDLE, radius);
        return { sample, name: object.label, rule: captions.object(object) };
      }),
    ...shownStats(definition).flatMap((stat) => {
      const { id, label } = stat;
      const isPrinted =
        'is' in stat || stat.start !== 0 || [...definition.details.values()].some(({ values }) => values.get(id));
      const emblem = isPrinted && emblemOf(definition, { ...stat, do: [] });
      return emblem ? { sample: emblem(MIDDLE, 38), name: label, ...words.board.legend.value } : [];
    }),
    ...[...definition.details].flatMap(([number, detail]) => {
      const { label = '', text, color } = detail;
      if (!text) return [];
      const name = `${squareLabel(board, number)} ${label}`;
      const sample = square(color ? hexOf(color) : PLAIN[0], { ...detail, label, do: [] });
      return { sample, name, rule: captions.detail(detail) };
    }),
  ];
  return { entries, words, summary: captions.summary() };
}

function jumpEntries({ definition, board }: DrawingPlan, captions: Captions, words: Words): LegendEntry[] {
  const said = jumpWords(definition, words);
  const ladder = { sample: jumpSample(definition, 'ladder'), name: `${said.ladder.name} ▲` };
  const snake = { sample: jumpSample(definition, 'snake'), name: `${said.snake.name} ▼` };
  return [
    ...(board.ladders.size > 0 ? [{ ...ladder, rule: captions.jump('ladder') }] : []),
    ...(board.snakes.size > 0 ? [{ ...snake, rule: captions.jump('snake') }] : []),
  ];
}

function wayEntries(plan: DrawingPlan, captions: Captions, words: Words): LegendEntry[] {
  const { definition, board } = plan;
  const { legend, toStart } = words.board;
  const label = (square: number): string => (square === 0 ? toStart : squareLabel(board, square));
  const routes = plan.playerRoutes
    .filter(({ id, seat }) => id !== undefined && seat)
    .map((route) => ({
      sample: swatch(tint(route.colour)) + element('path', { d: 'M32 26l42 24-42 24z', fill: shade(route.colour) }),
      name: routeName(route, words),
      rule: legend.route({ first: label(route.first), end: label(route.end) }),
    }));
  const prong = (d: string, index: number): string =>
    element('path', { d, fill: 'none', stroke: colourOfBranch(index), 'stroke-width': 11 });
  const forks = linksOnBoard(definition)
    .filter(([, branches]) => branches.length > 1)
    .map(([square, branches]) => {
      const roads = branches.map(({ label: name, to, when }) =>
        legend.branch({
          label: captions.text(name),
          square: label(to),
          ...(when && { when: captions.condition(when) }),
        }),
      );
      const sample = prong('M46 94V56L16 12', 0) + prong('M56 94V56L86 12', 1);
      return { sample, name: legend.fork({ square: label(square) }), rule: roads.join(' ') };
    });
  const dashes = element('path', { d: 'M4 50H70', stroke: FAINT_INK, 'stroke-width': 10, 'stroke-dasharray': '16 9' });
  const bridge = { sample: dashes + element('path', { d: 'M68 32l28 18-28 18z', fill: FAINT_INK }), ...legend.bridge };
  return [...routes, ...forks, ...(new Arrows(plan).bridges.length > 0 ? [bridge] : [])];
}

function swatch(fill: string): string {
  return element('rect', { x: 6, y: 6, width: 88, height: 88, fill, stroke: FAINT_INK, 'stroke-width': 3 });
}

function sign(draw: (centre: Point) => string): string {
  return element('g', { transform: 'translate(50 50) scale(3.4)' }, draw({ x: 0, y: 0 }));
}

/** Sizes of type, in the page's units: about 10 points down to 5. */
const SIZES = [17, 15, 13, 12, 11, 10, 9];
const MOST_LINES = 12;

/** The entries in columns, in the largest type that fits. What has no room even then is counted in a last line. */
export function drawLegend({ entries, words }: Legend, width: number, mostHeight: number, largest: number): Picture {
  let rows: Picture[][] = [];
  let size = 0;
  for (size of SIZES.filter((each) => each <= largest)) {
    rows = [];
    let height = 0;
    // Rows are drawn only until the room is full: a large board has a thousand entries.
    for (const row of rowsOf(entries, width, size)) {
      if ((height += tallest(row)) > mostHeight) break;
      rows.push(row);
    }
    if (height <= mostHeight) break;
  }

  const parts: string[] = [];
  let y = 0;
  for (const row of rows) {
    parts.push(...row.map((cell, column) => at(column * cell.width, Math.round(y), cell.markup)));
    y += tallest(row);
  }
  if (parts.length < entries.length) {
    const rest = words.board.moreInRules({ count: entries.length - parts.length });
    parts.push(write(fit(rest, { width, largest: size }), 0, (y += size), { fill: FAINT_INK }));
  }
  return { width, height: y, markup: element('g', { class: 'legend' }, ...parts) };
}

function* rowsOf(entries: readonly LegendEntry[], width: number, size: number): Generator<Picture[]> {
  const explained = entries.filter((entry) => entry.rule !== '');
  const bare = entries.filter((entry) => entry.rule === '');
  for (const [some, columns] of [
    [explained, Math.max(1, Math.min(explained.length, Math.floor(width / (size * 23))))],
    [bare, Math.floor(width / (size * 11))],
  ] as const) {
    for (const row of inGroups(some, columns))
      yield row.map((entry) => drawEntry(entry, Math.floor(width / columns), size));
  }
}

function tallest(row: readonly Picture[]): number {
  return Math.max(...row.map((cell) => cell.height));
}

function drawEntry({ sample, name, rule }: LegendEntry, width: number, size: number): Picture {
  const side = size * (rule === '' ? 1.9 : 2.7);
  const left = side + size * 0.6;
  const room = width - left - size * 0.6;
  const heading = fit(name, { width: room, lines: 3, largest: size, bold: true });
  const body = fit(rule, { width: room, lines: MOST_LINES, largest: size });
  const textHeight = heightOf(heading) + heightOf(body);
  const top = Math.max(0, (side - textHeight) / 2) + size * 0.95;
  const markup = [
    element('g', { transform: `scale(${(side / 100).toFixed(3)})` }, sample),
    write(heading, left, top),
    write(body, left, top + heightOf(heading)),
  ].join('');
  return { width, height: Math.max(side, textHeight) + size * 0.7, markup };
}
