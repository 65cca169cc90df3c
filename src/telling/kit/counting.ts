// What players count with on paper: play money or a track for a stat that changes too often for the score sheet, and
// markers for a value on the squares. A value that gets none of these stays on the score sheet.

import type { Stat } from '../../file/model/definition.js';
import { startOf } from '../../file/model/seating.js';
import { drawIcon } from '../picture/emblems.js';
import { drawMedallion } from '../picture/images.js';
import { inscribe } from '../picture/lettering.js';
import { at, element } from '../picture/markup.js';
import { INK, PAPER, tint } from '../picture/palette.js';
import { inGroups } from '../picture/plane.js';
import { deckTitle } from './cards.js';
import { headed, seatMarkers, strips, type Block } from './cut-outs.js';
import { CUT, type KitContext } from './sheet.js';
import { usageOf, type Usage } from './usage.js';

/** So many changes in a game, for one player, are too many to write down. */
const OFTEN = 6;
/** Real games go further than the few that were tried. */
const SPARE = 1.5;
const TRACK = { most: 195, across: 15, cell: 12 };
const NOTE = { width: 37, height: 19, most: 40, kinds: 6 };
const NOTE_COLOURS = ['#9e9e9e', '#ec6aa0', '#f2c81f', '#43a047', '#3f8ae0', '#f08a24'];
const MARKERS = { onSquare: 10, most: 120, side: 10 };

export interface Counting {
  readonly blocks: readonly Block[];
  /** The ids of the values that they serve. */
  readonly served: ReadonlySet<string>;
}

export function countingOf(context: KitContext): Counting {
  const { definition, captions } = context;
  const [blocks, served]: [Block[], Set<string>] = [[], new Set()];
  for (const [id, usage] of usageOf(context)) {
    const [stat, onSquares] = [definition.stats.get(id) ?? definition.shared.get(id), definition.squareStats.get(id)];
    const isBusy = stat && captions.isCounted(stat) && usage.changes >= OFTEN;
    const made = onSquares ? markers(onSquares, usage, context) : isBusy ? trackOrMoney(stat, usage, context) : [];
    blocks.push(...made);
    // A debt cannot be held in notes, so it is written down, unless it puts the player out.
    if (made.length > 0 && (usage.low >= 0 || definition.win.out)) served.add(id);
  }
  return { blocks, served };
}

function trackOrMoney(stat: Stat, usage: Usage, context: KitContext): Block[] {
  const unit = usage.unit || 1;
  const further = (seen: number): number => Math.ceil((Math.abs(seen) * SPARE) / unit / 5) * 5 * unit;
  const low = Math.ceil(Math.max(stat.min, usage.low < 0 ? -further(usage.low) : 0) / unit) * unit;
  const length = Math.floor((Math.min(stat.max, further(Math.max(usage.high, 1))) - low) / unit) + 1;
  if (length > TRACK.most || usage.changesHands) return money(stat, usage, context);
  const values = Array.from({ length }, (_, index) => low + index * unit);
  return track(stat, values, context);
}

function track(stat: Stat, values: readonly number[], context: KitContext): Block[] {
  const { definition, seats, words } = context;
  const { across, cell } = TRACK;
  const isShared = definition.shared.has(stat.id);
  const starts = new Set(Array.from({ length: isShared ? 1 : seats }, (_, index) => startOf(stat, index + 1)));
  const cells = values.map((value, index) =>
    at(
      (index % across) * cell,
      Math.floor(index / across) * cell,
      element('rect', { width: cell, height: cell, ...CUT, fill: index % 2 ? PAPER : '#f1ede2' }),
      starts.has(value)
        ? element('circle', { cx: cell / 2, cy: cell / 2, r: cell * 0.42, ...CUT, 'stroke-width': 0.6 })
        : '',
      inscribe(
        `${value}`,
        { width: cell * 0.7, largest: 4.2, smallest: 1.5 },
        { x: cell / 2, y: cell / 2 },
        { fill: INK },
      ),
    ),
  );
  const size = { width: Math.min(across, values.length) * cell, height: Math.ceil(values.length / across) * cell };
  const own = isShared ? strips(context, stat.label, 1, MARKERS.side, faceOf(stat)) : seatMarkers(context, 1);
  const board = { ...size, markup: element('g', { class: 'track' }, ...cells) };
  return headed(context, words.paper.track({ label: deckTitle(stat) }), words.paper.tracking, [board, ...own]);
}

function money(stat: Stat, { unit, high, total }: Usage, context: KitContext): Block[] {
  const { seats, page, words } = context;
  const series = Array.from({ length: 10 }, (_, power) => [10 ** power, 5 * 10 ** power]).flat();
  const smallest = series.findLast((value) => (unit || 1) % value === 0)!;
  const useful = series.filter((value) => value === smallest || (value > smallest && value <= high / 2));
  // Where there would be too many kinds, each is worth ten of the one before.
  const values = useful.length > NOTE.kinds ? useful.filter((_, index) => index % 2 === 0) : useful;
  const perRow = Math.floor((page.width - 1) / NOTE.width);
  const rows = values.flatMap((value, kind) => {
    // Enough for each player and the bank to make change for the next note, and of the largest to hold all there is.
    const next = values[kind + 1];
    const wanted = next ? (next / value) * (seats + 1) : (total * SPARE) / value;
    const count = Math.ceil(Math.min(next ? Infinity : NOTE.most * 3, Math.max(wanted, 2 * seats)) / perRow) * perRow;
    const { width, height } = NOTE;
    const note = element(
      'g',
      { class: 'note', 'data-value': value },
      element('rect', { width, height, ...CUT, fill: tint(NOTE_COLOURS[kind % NOTE_COLOURS.length]!, 0.3) }),
      element('rect', { x: 1.5, y: 1.5, width: width - 3, height: height - 3, rx: 2, ...CUT, 'stroke-width': 0.15 }),
      inscribe(`${value}`, { width: width - 8, largest: 8, smallest: 3 }, { x: width / 2, y: 8 }, { fill: INK }),
      inscribe(
        deckTitle(stat),
        { width: width - 8, largest: 2.8, smallest: 2 },
        { x: width / 2, y: 14.5 },
        { fill: INK },
      ),
    );
    // The rows of a sheaf touch, so that one cut serves two.
    return inGroups(Array<string>(count).fill(note), 2 * perRow).map((notes) => ({
      width: perRow * width,
      height: Math.ceil(notes.length / perRow) * height,
      markup: notes
        .map((each, index) => at((index % perRow) * width, Math.floor(index / perRow) * height, each))
        .join(''),
    }));
  });
  return headed(context, words.paper.money({ label: deckTitle(stat) }), words.paper.banking, rows);
}

function markers(stat: Stat, { low, high, total, changes }: Usage, context: KitContext): Block[] {
  const { board, words } = context;
  if (low < 0 || high > MARKERS.onSquare || total > MARKERS.most || stat.hidden) return [];
  // Play by chance builds little, so there is also one for every square, and more.
  const wanted = Math.max(total, changes > 0 && total > 0 ? total * SPARE : 0, board.last * Math.min(2, stat.max));
  const count = Math.ceil(Math.min(MARKERS.most, board.last * stat.max, wanted));
  const rows = strips(context, stat.label, count, MARKERS.side, faceOf(stat));
  return headed(context, words.paper.valueMarkers({ label: deckTitle(stat) }), words.paper.marking, rows);
}

/** In a box of 100. */
function faceOf({ icon, image, label }: Stat): string {
  const middle = { x: 50, y: 50 };
  if (image) return element('g', { class: 'value-marker' }, drawMedallion(image, middle, 46, '#f1ede2', label));
  const sign = icon
    ? drawIcon(icon, middle, 34)
    : inscribe(label, { width: 80, largest: 30, smallest: 14 }, middle, { fill: INK });
  return element('g', { class: 'value-marker' }, element('circle', { cx: 50, cy: 50, r: 46, fill: '#f1ede2' }), sign);
}
