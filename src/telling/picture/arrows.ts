// Shows players which way to go. Each step is given a shape by how its two squares lie, and walls are drawn along the
// edges that no step crosses. So any map or link can be followed by eye, with no art made for it.

import type { Step } from './player-routes.js';
import { fit, write } from './lettering.js';
import { element, rounded } from './markup.js';
import { FAINT_INK, INK, inkOn, paintOf, PAPER, shade, type Paint } from './palette.js';
import { openSides, type DrawingPlan } from './plan.js';
import { ROAD } from './tray-places.js';
import {
  aimed,
  around,
  between,
  contains,
  distance,
  facing,
  grown,
  middleOf,
  overlap,
  SIDE,
  through,
  type Point,
} from './plane.js';

/**
 * How a step is drawn: as an arrow on the edge between neighbours or on the corner that they share, a road across a gap, a pair of arrows out of one
 * side of the board and in at the other, a bridge over other squares, the point of the starting place, or an arrow
 * off the tips of two backgammon points.
 */
type ArrowShape = 'edge' | 'corner' | 'road' | 'round' | 'bridge' | 'start' | 'tips';

const ARROW = 'M-5-8l12 8-12 8z';
const LARGE_ARROW = 'M-8-11l18 11-18 11z';
const SHAFTED_ARROW = 'M-12-4H0v-7l14 11L0 11V4H-12z';
const LONG_ARROW = 'M-50-6H26v-10l26 16-26 16V6H-50z';
const ABREAST = 24;

/** Shows the way: an arrow for each step, and a wall wherever neighbouring squares do not follow each other. */
export class Arrows {
  /** The steps that leap over other squares. */
  readonly bridges: readonly Step[];
  readonly #steps: readonly (Step & { readonly shape: ArrowShape })[];
  readonly #corners: ReadonlySet<string>;

  constructor(
    private readonly plan: DrawingPlan,
    private readonly paint = paintOf(plan.definition),
  ) {
    this.#steps = plan.steps
      .filter((step) => !isUnderstood(plan, step))
      .map((step) => ({ ...step, shape: this.#shapeOf(step) }));
    const corners = this.#steps
      .filter(({ shape }) => shape === 'corner')
      .map((step) => between(...this.#endsOf(step), 0.5));
    this.#corners = new Set(corners.map(({ x, y }) => `${x} ${y}`));
    this.bridges = this.#steps.filter(({ shape }) => shape === 'bridge');
  }

  /** Whether an arrow stands on the corner where the square's number would. */
  takesCornerOf(square: number): boolean {
    const { x, y } = this.plan.squares.get(square)!;
    return this.#corners.has(`${x} ${y}`);
  }

  /** What lies beneath the squares: a rim round them, and the roads between them. */
  beneath(): string {
    if (this.plan.points.size > 0) return '';
    const roads = this.#steps.filter(({ shape }) => shape === 'road');
    const d = roads.map((step) => through(this.#endsOf(step))).join('');
    const rim = this.#edges((one, other) => one === undefined || other === undefined);
    return element(
      'g',
      { fill: 'none', stroke: this.paint.rim, 'stroke-linecap': 'round' },
      element('path', {
        d: rim,
        'stroke-width': this.plan.playerRoutes[0]!.waiting?.kind === 'yard' || this.paint.ground ? 8 : 14,
      }),
      d && element('path', { d, 'stroke-width': ROAD + 10 }),
      d && element('path', { d, stroke: this.paint.calm[1] ?? this.paint.calm[0], 'stroke-width': ROAD }),
    );
  }

  walls(): string {
    const open = new Set(this.plan.steps.map(pairOf));
    const d = this.#edges((from, to) => from !== undefined && to !== undefined && !open.has(pairOf({ from, to })));
    return element('path', { d, fill: 'none', stroke: this.paint.rim, 'stroke-width': 4, 'stroke-linecap': 'round' });
  }

  /** Path data for those sides of squares that pass a test of what lies on either hand. */
  #edges(test: (one: number | undefined, other: number | undefined) => boolean): string {
    const { cells, homes, points } = this.plan;
    const { lefts, tops } = cells;
    const grid = cells.grid.map((row) =>
      row.map((square) => (homes.has(square!) || points.has(square!) ? undefined : square)),
    );
    const edges: string[] = [];
    for (let row = 0; row < tops.length; row++) {
      for (let column = 0; column < lefts.length; column++) {
        const [here, above, left] = [grid[row]?.[column], grid[row - 1]?.[column], grid[row]?.[column - 1]];
        const corner = `M${lefts[column]} ${tops[row]}`;
        if (here !== above && test(here, above)) edges.push(`${corner}h${lefts[column + 1]! - lefts[column]!}`);
        if (here !== left && test(here, left)) edges.push(`${corner}v${tops[row + 1]! - tops[row]!}`);
      }
    }
    return edges.join('');
  }

  draw(): string {
    // Arrows between the same two squares lie side by side, whichever way they point.
    const abreast = new Map<string, number>();
    const placed = this.#steps.map((step) => {
      const before = abreast.get(pairOf(step)) ?? 0;
      abreast.set(pairOf(step), before + Math.max(1, step.colours.length));
      return { step, before };
    });
    const arrows = placed.map(({ step, before }) => {
      const { from, to, colours, shape } = step;
      const each = (colours.length > 0 ? colours : [undefined]).map((colour, index) => {
        const aside = (before + index - (abreast.get(pairOf(step))! - 1) / 2) * ABREAST * Math.sign(to - from);
        return this.#arrow(step, shape, shape === 'tips' ? colour : colour && shade(colour), aside);
      });
      return element('g', { 'data-step': `${from} ${to}` }, ...each);
    });
    const style = { fill: FAINT_INK, stroke: PAPER, 'stroke-width': 1.2, 'pointer-events': 'none' };
    return element('g', { class: 'route', ...style }, arrows.join(''), this.#entrances());
  }

  #arrow(step: Step, shape: ArrowShape, colour: string | undefined, aside: number): string {
    const [here, next] = this.#endsOf(step);
    const head = (at: Point, towards: Point): string => {
      const transform = aimed(at, towards) + (aside === 0 ? '' : ` translate(0 ${aside})`);
      const tip = colour !== undefined || this.plan.playerRoutes[0]!.id !== undefined ? LARGE_ARROW : ARROW;
      const d = shape === 'edge' || shape === 'round' ? tip : SHAFTED_ARROW;
      return element('path', { d, transform, fill: colour });
    };
    switch (shape) {
      case 'corner': {
        const { x, y } = between(here, next, 0.5);
        const disc = element('circle', { cx: x, cy: y, r: 17, fill: PAPER, stroke: this.paint.rim, 'stroke-width': 3 });
        return (aside === 0 ? disc : '') + head(between(here, next, 0.5), next);
      }
      case 'edge':
      case 'road':
        return head(between(here, next, shape === 'edge' ? SIDE / 2 / distance(here, next) : 0.5), next);
      case 'tips': {
        const [one, other] = [step.from, step.to].map((square) => {
          const { base, tip } = this.plan.points.get(square)!;
          return between(tip, base, -ABREAST / distance(base, tip));
        });
        const transform = `${aimed(between(one!, other!, 0.5), other!)} translate(0 ${aside})`;
        return element('path', { d: LONG_ARROW, transform, fill: colour, stroke: INK, 'stroke-width': 2 });
      }
      case 'round':
        return (
          head({ ...here, x: here.x + SIDE / 2 }, { ...here, x: here.x + SIDE }) +
          head({ ...next, x: next.x - SIDE / 2 }, next)
        );
      case 'bridge':
        return drawBridge(here, next, colour ?? FAINT_INK, this.#bendOf(here, next), aside / 2);
      case 'start': {
        const edge = between(next, here, SIDE / 2 / distance(here, next));
        const point = { d: 'M-15-16l22 16-22 16z', fill: colour ?? startColour(this.paint), stroke: 'none' };
        return element('path', { ...point, transform: aimed(edge, next) });
      }
    }
  }

  /** Where each route comes onto the board, on the side nearest its tray. */
  #entrances(): string {
    const playerRoutes = this.plan.playerRoutes.filter(
      ({ id, seat, waiting, first }) => id !== undefined && seat && waiting && !this.plan.points.has(first),
    );
    return playerRoutes
      .map((route) => {
        const tray = middleOf(route.waiting!);
        const [open] = openSides(this.plan.cells, route.first).sort(
          (one, other) => Math.abs(one.edge.y - tray.y) - Math.abs(other.edge.y - tray.y),
        );
        if (!open || this.plan.board.start > 0) return '';
        const together = playerRoutes.filter(({ first }) => first === route.first);
        const aside = (together.indexOf(route) - (together.length - 1) / 2) * Math.min(30, 80 / together.length);
        const transform = `${aimed(open.edge, this.plan.cells.centreOf(route.first))} translate(0 ${rounded(aside)})`;
        return element('path', { d: 'M-13-14l24 14-24 14z', fill: shade(route.colour), 'stroke-width': 3, transform });
      })
      .join('');
  }

  /** A bridge bends towards the middle of the board, so that it stays in the picture. */
  #bendOf(here: Point, next: Point): 1 | -1 {
    const middle = middleOf(this.plan.cells.whole);
    const [x, y] = [middle.x - here.x, middle.y - here.y];
    return (next.x - here.x) * y - (next.y - here.y) * x > 0 ? 1 : -1;
  }

  #endsOf({ from, to }: Step): [Point, Point] {
    return facing(this.plan.squares.get(from)!, this.plan.squares.get(to)!);
  }

  #shapeOf(step: Step): ArrowShape {
    const { from, to } = step;
    const boxes = [from, to].map((square) => this.plan.squares.get(square)!);
    if (from === 0) return overlap(grown(boxes[0]!, 15), boxes[1]!) && to === 1 ? 'start' : 'bridge';
    const [here, next] = this.#endsOf(step);
    const length = distance(here, next);
    if (length === SIDE) return this.plan.points.has(from) && this.plan.points.has(to) ? 'tips' : 'edge';
    if (this.plan.board.path === 'rows' && to === from + 1) return 'round';
    if (Math.abs(next.x - here.x) === SIDE && Math.abs(next.y - here.y) === SIDE) return 'corner';
    if (this.plan.hub && contains(this.plan.hub, next)) return 'edge';
    const samples = Math.ceil(length / 20);
    const isClear = Array.from({ length: samples }, (_, index) => between(here, next, index / samples)).every(
      (point) => this.plan.cells.isGap(point) || boxes.some((box) => contains(grown(box, 1), point)),
    );
    return isClear ? 'road' : 'bridge';
  }
}

/** Among points, one arrow shows the way along a whole row of them, over the bar and round to the next row. */
function isUnderstood({ points, homes, steps, cells }: DrawingPlan, { from, to, branch, colours }: Step): boolean {
  const here = points.get(from);
  if (!here || branch || !(points.has(to) || homes.has(to))) return false;
  const [one, other] = facing(here, cells.boxOf(to));
  if (cells.squaresIn(grown(around([one, other].map((end) => ({ ...end, width: 0, height: 0 }))), 2)).size > 2)
    return false;
  const isInRow = (square: number): boolean => {
    const { base } = points.get(square) ?? {};
    return here.height > here.width ? base?.y === here.base.y : base?.x === here.base.x;
  };
  const goesOn = steps.some(
    (step) => step.to === from && step.from !== to && isInRow(step.from) && step.colours.join() === colours.join(),
  );
  return goesOn || !isInRow(to) || distance(one, other) > SIDE;
}

const startColour = ({ ground, rim }: Paint): string => (ground ? rim : INK);

/** Where pieces wait when they begin off the board. */
export function drawStartingPlace({ squares }: DrawingPlan, name: string, paint: Paint): string {
  const box = squares.get(0);
  if (!box) return '';
  const fill = startColour(paint);
  const label = fit(name, { width: box.width - 14, largest: 20, smallest: 9, bold: true });
  return element(
    'g',
    { 'data-square': 0 },
    element('rect', { ...box, rx: 12, fill }),
    write(label, middleOf(box).x, box.y + 27, { fill: inkOn(fill), 'text-anchor': 'middle' }),
  );
}

/** It swings out by half a square, to run along the walls rather than over what squares show. */
function drawBridge(here: Point, next: Point, colour: string, bend: 1 | -1, aside: number): string {
  const length = distance(here, next);
  const [near, far] = [22 * bend + aside, 60 * bend + aside];
  const foot = { x: 24, y: near };
  const tip = { x: length - 28, y: near + 4 * bend };
  const pull = { x: tip.x - Math.min(50, length / 4), y: far };
  const d = `M${foot.x} ${foot.y}C${[length - pull.x, far, pull.x, far, tip.x, tip.y].map(rounded).join(' ')}`;
  const line = { d, fill: 'none', 'stroke-linecap': 'round' };
  return element(
    'g',
    { transform: aimed(here, next) },
    element('path', { ...line, 'stroke-width': 12 }),
    element('path', { ...line, stroke: colour, 'stroke-width': 6, 'stroke-dasharray': '12 10' }),
    element('circle', { cx: foot.x, cy: foot.y, r: 7, fill: colour }),
    element('path', { d: LARGE_ARROW, fill: colour, transform: aimed(tip, between(pull, tip, 2)) }),
  );
}

function pairOf({ from, to }: Pick<Step, 'from' | 'to'>): string {
  return `${Math.min(from, to)} ${Math.max(from, to)}`;
}
