import type { TextStyle } from '../../base/style.js';
import type { BoardPlan } from '../../telling/picture/plan.js';
import type { Point } from '../../telling/picture/plane.js';
import type { Canvas } from './canvas.js';

const RAILS = '#875f00';
/** Pale, as the pieces are to stand out. */
const SKINS = ['#d78787', '#af87d7', '#d7af5f', '#87afaf'];
/** Blanks, walls, and the lines themselves. */
const WEAK = /^[ |+=~\u2500-\u259f\u2800-\u28ff-]$/;
/** In columns. A line of text is two columns high. */
const LADDER = { halfWidth: 1, betweenRungs: 2 };
const SNAKE = { head: 1.3, body: 0.75, tail: 0.45 };
/** The bit of each dot of a Braille character, by its row and column. */
const DOTS = [
  [1, 8],
  [2, 16],
  [4, 32],
  [64, 128],
];

/** Ladders in thin dots, and snakes in blocks over them; without colour, in a shade. `locate` gives a point of the plan in columns and lines. */
export function traceJumps(
  canvas: Canvas,
  { snakes, ladders }: Pick<BoardPlan, 'snakes' | 'ladders'>,
  locate: (point: Point) => Point,
  style: TextStyle,
): void {
  const even = (point: Point): Point => ({ x: locate(point).x, y: 2 * locate(point).y });
  const draw = (
    points: readonly Point[],
    bitOf: (x: number, y: number) => number,
    signOf: (bits: number) => string,
    ink: string,
  ): void => {
    const signs = new Map<string, { x: number; y: number; bits: number }>();
    for (const point of points) {
      const [x, y] = [Math.floor(point.x), Math.floor(point.y / 2)];
      const bits = (signs.get(`${x} ${y}`)?.bits ?? 0) | bitOf(point.x - x, point.y / 2 - y);
      signs.set(`${x} ${y}`, { x, y, bits });
    }
    for (const { x, y, bits } of signs.values()) canvas.trace(x, y, style.paint(signOf(bits), ink, ink), WEAK);
  };

  const rungs = [...ladders.values()].flatMap(([foot, top]) =>
    (style.ascii ? along : ladderOf)(even(foot!), even(top!)),
  );
  const dotOf = (x: number, y: number): number => DOTS[Math.floor(4 * y)]![Math.floor(2 * x)]!;
  draw(rungs, dotOf, (bits) => (style.ascii ? '=' : String.fromCharCode(0x2800 + bits)), RAILS);
  for (const [index, spine] of [...snakes.values()].entries()) {
    const points = spine.slice(1).flatMap((point, at) => along(even(spine[at]!), even(point)));
    const body = style.ascii || !style.color ? points : snakeOf(points);
    draw(
      body,
      (_, y) => (y < 0.5 ? 1 : 2),
      (bits) => (style.ascii ? '~' : style.color ? ' ▀▄█'[bits]! : '░'),
      SKINS[index % SKINS.length]!,
    );
  }
}

function along(from: Point, to: Point, spacing = 0.25): Point[] {
  const count = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / spacing));
  return Array.from({ length: count + 1 }, (_, at) => ({
    x: from.x + ((to.x - from.x) * at) / count,
    y: from.y + ((to.y - from.y) * at) / count,
  }));
}

function ladderOf(foot: Point, top: Point): Point[] {
  const scale = LADDER.halfWidth / (Math.hypot(top.x - foot.x, top.y - foot.y) || 1);
  const aside = ({ x, y }: Point, side: number): Point => ({
    x: x + side * scale * (top.y - foot.y),
    y: y - side * scale * (top.x - foot.x),
  });
  return [
    ...[-1, 1].flatMap((side) => along(aside(foot, side), aside(top, side))),
    ...along(foot, top, LADDER.betweenRungs)
      .slice(1, -1)
      .flatMap((point) => along(aside(point, -1), aside(point, 1))),
  ];
}

/** The middles of the half blocks that lie within the snake. */
function snakeOf(spine: readonly Point[]): Point[] {
  return spine.flatMap((point, at) => {
    const radius = at < 3 ? SNAKE.head : at > spine.length * 0.8 ? SNAKE.tail : SNAKE.body;
    const near = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => ({ x: Math.floor(point.x) + dx + 0.5, y: Math.floor(point.y) + dy + 0.5 })),
    );
    return [point, ...near.filter(({ x, y }) => Math.hypot(x - point.x, y - point.y) <= radius)];
  });
}
