// The board, to be drawn on with a pointer or with keys.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import type { Board } from '../file/model/board.js';
import { plannedBoard, type BoardPlan, type Overlay } from '../telling/picture/board-picture.js';
import { drawJump } from '../telling/picture/jumps.js';
import { tableColours } from '../telling/picture/palette.js';
import { between, contains, distance, middleOf, type Point } from '../telling/picture/plane.js';
import {
  inTurn,
  isSame,
  jumpAt,
  kindsAt,
  lifting,
  placing,
  sortOf,
  withJump,
  withoutJump,
  type Jump,
  type Kind,
} from './changes.js';
import { ARROWS, type PaneProps } from './controls.js';
import { placeOnBoard, placePictures } from './pictures/dropping.js';
import { GROUND, movingPhoto, squareTarget, targetAt } from './pictures/placing.js';
import { useDrop } from './pictures/slot.js';

/** `look` only picks a square, or moves its photo. */
export type Tool = 'look' | 'select' | 'snake' | 'ladder' | 'erase' | Kind;

/** What a press has taken hold of. */
type Grip =
  | { readonly on: 'from' | 'to' | 'body'; readonly jump: Jump }
  | { readonly on: 'thing'; readonly kind: Kind }
  | { readonly on: 'photo' }
  | { readonly on: 'ground' };

interface Gesture {
  readonly grip: Grip;
  readonly first: number;
  readonly now: number | undefined;
  /** Begun with a click or with Enter, and so ended by another. */
  readonly isLatched?: boolean;
}

interface CanvasProps extends PaneProps {
  readonly tool: Tool;
  readonly hint: string;
  readonly heat?: Overlay | undefined;
  readonly selected: number | undefined;
  readonly onSelect: (square: number | undefined, showsLines?: boolean) => void;
  readonly onTool?: (tool: 'select') => void;
}

/** How near a snake or a ladder a press takes hold of it, where a square is 100 wide. */
const REACH = 17;

export function Easel(props: CanvasProps): JSX.Element {
  if (props.shown.definition.board) return <Canvas {...props} />;
  return (
    <div class="easel">
      <p class="empty">This game has no board. Its table, odds and rules are in the other tabs.</p>
    </div>
  );
}

function Canvas({ studio, shown, tool, hint, heat, selected, onSelect, onTool }: CanvasProps): JSX.Element {
  const { definition, board, players } = shown;
  const { drawing, pictures, plan } = useMemo(
    () => plannedBoard(definition, board, { ...heat, players }, shown.words),
    [shown, heat],
  );
  const layer = useRef<SVGSVGElement>(null);
  const [gesture, setGesture] = useState<Gesture>();
  const [hover, setHover] = useState<{ square: number; grip: Grip['on'] }>();
  useLayoutEffect(() => setGesture(undefined), [shown, tool]);
  const centre = (square: number): Point => middleOf(plan.squares.get(square)!);

  const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(layer.current!.getScreenCTM()!.inverse());

  const [aimed, setAimed] = useState<number>();
  const drop = useDrop(studio, (files, event) => {
    const square = event ? squareAt(plan, pointOf(event)) : selected;
    if (event && square === undefined && files.length === 1) return void placePictures(studio, files, [GROUND]);
    placeOnBoard(studio, files, square);
    if (square !== undefined && files.length === 1) onSelect(square);
  });

  const gripAt = (square: number, point?: Point): Grip => {
    const under: Grip = { on: definition.details.get(square)?.image ? 'photo' : 'ground' };
    if (tool === 'look') return under;
    const starting = jumpAt(board, square);
    const ending = jumpsOf(board).filter(({ to }) => to === square);
    const [kind] = kindsAt(board, square).filter((each) => typeof tool === 'string' || isSame(each, tool));
    if (typeof tool === 'object') return kind ? { on: 'thing', kind } : { on: 'ground' };
    const chosen = ending.find(({ from }) => from === selected);
    if (chosen) return { on: 'to', jump: chosen };
    if (starting) return { on: 'from', jump: starting };
    if (tool === 'snake' || tool === 'ladder') return { on: 'ground' };
    if (ending[0]) return { on: 'to', jump: ending[0] };
    if (kind) return { on: 'thing', kind };
    const crossing = point && jumpsOf(board).find((jump) => isNear(plan, jump, point));
    return crossing ? { on: 'body', jump: crossing } : under;
  };

  /** The snake or ladder that a gesture would leave. */
  const drawnBy = ({ grip, first, now }: Gesture): Jump | undefined => {
    if (
      now === undefined ||
      now === first ||
      grip.on === 'thing' ||
      grip.on === 'photo' ||
      tool === 'erase' ||
      tool === 'look' ||
      typeof tool === 'object'
    )
      return undefined;
    const shifted = (square: number): number | undefined => {
      const [point, start, end] = [centre(square), centre(first), centre(now)];
      return squareAt(plan, { x: point.x + end.x - start.x, y: point.y + end.y - start.y });
    };
    const [one, other] =
      grip.on === 'ground'
        ? [first, now]
        : grip.on === 'body'
          ? [shifted(grip.jump.from), shifted(grip.jump.to)]
          : [now, grip.on === 'from' ? grip.jump.to : grip.jump.from];
    if (one === undefined || other === undefined || one === other) return undefined;
    // A snake stays a snake, whichever way it is drawn or dragged.
    const sort = grip.on !== 'ground' ? sortOf(grip.jump) : tool === 'select' ? sortOf({ from: one, to: other }) : tool;
    const [low, high] = [Math.min(one, other), Math.max(one, other)];
    return sort === 'snake' ? { from: high, to: low } : { from: low, to: high };
  };

  const erase = (grip: Grip, square: number): void => {
    const isBare = grip.on === 'ground' || grip.on === 'photo';
    if (isBare && definition.details.get(square)?.image)
      studio.change(() => squareTarget(square).change(undefined), { onBoard: false });
    if (isBare) return;
    studio.change(() => (grip.on === 'thing' ? lifting(grip.kind, square) : withoutJump(grip.jump)));
  };

  const finish = (ended: Gesture): void => {
    const { grip, first, now, isLatched } = ended;
    setGesture(undefined);
    if (now === undefined) return;
    if (now === first) return isLatched ? undefined : click(grip, first);
    if (grip.on === 'photo' && tool !== 'erase' && studio.change(() => movingPhoto(first, now), { onBoard: false }))
      return onSelect(now);
    const jump = drawnBy(ended);
    const old = 'jump' in grip ? grip.jump : undefined;
    if (jump && studio.change(() => withJump(board, jump, old))) onSelect(jump.from);
    const kind = grip.on === 'thing' ? grip.kind : tool;
    if (tool === 'erase' || typeof kind === 'string') return;
    if (studio.change(() => inTurn(lifting(kind, first), placing(board, kind, now)))) onSelect(now);
  };

  const click = (grip: Grip, square: number): void => {
    if (tool === 'select' || tool === 'look') return onSelect(grip.on === 'body' ? grip.jump.from : square, true);
    onSelect(square);
    if (tool === 'erase') erase(grip, square);
    else if (typeof tool === 'string')
      setGesture({ grip: { on: 'ground' }, first: square, now: square, isLatched: true });
    else studio.change(() => (grip.on === 'thing' ? lifting(tool, square) : placing(board, tool, square)));
  };

  const press = (event: PointerEvent): void => {
    const point = pointOf(event);
    const square = squareAt(plan, point);
    if (event.button !== 0 || gesture?.isLatched) return;
    if (square === undefined) return onSelect(undefined);
    if (tool === 'look' && gripAt(square).on === 'ground') return onSelect(square, true);
    layer.current!.setPointerCapture(event.pointerId);
    setGesture({ grip: gripAt(square, point), first: square, now: square });
  };

  const move = (event: PointerEvent): void => {
    const point = pointOf(event);
    const square = squareAt(plan, point);
    if (gesture && square !== gesture.now) setGesture({ ...gesture, now: square });
    const grip = square === undefined ? undefined : gripAt(square, point).on;
    if (square !== hover?.square || grip !== hover?.grip) setHover(grip && { square: square!, grip });
  };

  // Under Look a finger scrolls the page, unless it is on a photo.
  const touch = (event: TouchEvent): void => {
    const square = squareAt(plan, pointOf(event.touches[0]!));
    if (square !== undefined && gripAt(square).on === 'photo') event.preventDefault();
  };

  const hear = (event: KeyboardEvent): void => {
    const { key } = event;
    const square = selected ?? 1;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(ARROWS, key)) {
      const next = selected === undefined ? 1 : neighbour(plan, square, ARROWS[key]!);
      onSelect(next);
      if (gesture) setGesture({ ...gesture, now: next });
    } else if (key === 'Enter' || key === ' ') {
      if (gesture) finish({ ...gesture, now: square });
      else click(gripAt(square), square);
    } else if (key === 'm' && gripAt(square).on !== 'ground') {
      setGesture({ grip: gripAt(square), first: square, now: square, isLatched: true });
    } else if ((key === 'Delete' || key === 'Backspace') && selected) erase(gripAt(square), square);
    else if (key === 'Escape' && gesture) setGesture(undefined);
    else if (key === 'Escape') onTool?.('select');
    else return;
    event.preventDefault();
  };

  const isOnBoard = gesture && [gesture.first, gesture.now ?? 1].every((square) => plan.squares.has(square));
  const drawn = isOnBoard ? drawnBy(gesture) : undefined;
  const held = drawn && gesture && 'jump' in gesture.grip ? gesture.grip.jump : undefined;
  const photo =
    isOnBoard && gesture.grip.on === 'photo' && tool !== 'erase' && definition.details.get(gesture.first)?.image;
  const carried = photo && gesture.now !== gesture.first && { ...photo, ...centre(gesture.now ?? gesture.first) };
  const ends = drawn ?? (selected === undefined ? undefined : jumpAt(board, selected));
  const frame = (square: number | undefined, kind: string): JSX.Element | undefined => {
    const box = square === undefined ? undefined : plan.squares.get(square);
    return (
      box && <rect class={kind} x={box.x + 3} y={box.y + 3} width={box.width - 6} height={box.height - 6} rx="10" />
    );
  };
  const { x, y, width, height } = plan.viewBox;
  const cursor =
    tool === 'erase'
      ? 'pointer'
      : gesture && !gesture.isLatched && gesture.grip.on !== 'ground'
        ? 'grabbing'
        : hover && hover.grip !== 'ground'
          ? 'grab'
          : tool === 'select' || tool === 'look'
            ? 'pointer'
            : 'crosshair';
  const canvas = (
    <div
      class={`canvas ${tool === 'look' ? 'looking' : ''}`}
      role="application"
      aria-label="The board"
      aria-describedby="board-hint board-keys"
      tabIndex={0}
      onKeyDown={hear}
    >
      {held && <style>{`.canvas [data-${sortOf(held)}="${held.from}"]{opacity:.2}`}</style>}
      <div dangerouslySetInnerHTML={{ __html: pictures }} />
      <div class="picture" dangerouslySetInnerHTML={{ __html: drawing }} />
      <svg
        ref={layer}
        class="layer"
        viewBox={`${x} ${y} ${width} ${height}`}
        aria-hidden="true"
        style={{ cursor }}
        onPointerDown={press}
        onTouchStart={touch}
        onPointerMove={move}
        onPointerUp={(event) =>
          event.button === 0 && gesture && finish({ ...gesture, now: squareAt(plan, pointOf(event)) })
        }
        onPointerCancel={() => setGesture(undefined)}
        onPointerLeave={() => setHover(undefined)}
      >
        {frame(hover?.square, 'hovered')}
        {frame(selected, 'selected')}
        {drop['data-aimed'] && frame(aimed, 'aimed')}
        {frame(gesture?.first, 'aimed')}
        {frame(gesture?.now, 'aimed')}
        {carried && (
          <image
            href={carried.url}
            x={carried.x - 40}
            y={carried.y - 40}
            width="80"
            height="80"
            preserveAspectRatio="xMidYMid slice"
          />
        )}
        {drawn && (
          <g
            dangerouslySetInnerHTML={{
              __html: drawJump(definition, sortOf(drawn), centre(drawn.from), centre(drawn.to)),
            }}
          />
        )}
        {ends &&
          [ends.from, ends.to].map((square) => (
            <circle class="handle" cx={centre(square).x} cy={centre(square).y} r="30" />
          ))}
      </svg>
    </div>
  );
  const table = tableColours(definition);
  const aim = (event: DragEvent): void => (drop.onDragOver(event), setAimed(squareAt(plan, pointOf(event))));
  const dropHint = `Drop it on ${aimed === undefined ? GROUND.name : printable(targetAt(definition, board, aimed).name)}`;
  return (
    <div
      class={`easel ${aimed === undefined ? 'on-ground' : ''}`}
      style={table && { background: table.table, color: table.ink }}
      {...drop}
      onDragOver={aim}
    >
      {canvas}
      <p id="board-hint">{drop['data-aimed'] ? dropHint : hint}</p>
      <p id="board-keys">
        Arrows pick a square ·{' '}
        {tool === 'look' ? 'Ctrl-V pastes a picture · M moves it' : 'Enter uses the tool · M moves a thing'} · Delete
        erases it
      </p>
    </div>
  );
}

export function jumpsOf({ snakes, ladders }: Board): Jump[] {
  return [...snakes, ...ladders].map(([from, to]) => ({ from, to }));
}

function squareAt({ squares }: BoardPlan, point: Point): number | undefined {
  for (const [square, box] of squares) if (square > 0 && contains(box, point)) return square;
  return undefined;
}

function isNear({ snakes, ladders }: BoardPlan, { from }: Jump, point: Point): boolean {
  const spine = snakes.get(from) ?? ladders.get(from) ?? [];
  return spine.slice(1).some((end, index) => {
    const start = spine[index]!;
    const along =
      ((point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y)) / distance(start, end) ** 2;
    return distance(point, between(start, end, Math.max(0, Math.min(1, along)))) < REACH;
  });
}

/** The nearest square that way, across any gap. */
function neighbour({ squares }: BoardPlan, square: number, way: Point): number {
  const here = middleOf(squares.get(square)!);
  let [nearest, least] = [square, Infinity];
  for (const [other, box] of squares) {
    const { x, y } = middleOf(box);
    const ahead = (x - here.x) * way.x + (y - here.y) * way.y;
    const cost = ahead + 4 * Math.abs((x - here.x) * way.y - (y - here.y) * way.x);
    if (other > 0 && ahead > 0 && cost < least) [nearest, least] = [other, cost];
  }
  return nearest;
}
