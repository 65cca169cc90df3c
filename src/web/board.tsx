// The board, with the pieces and the marks of a choice laid over its picture.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import type { Board } from '../file/model/board.js';
import { plannedBoard, type BoardPlan } from '../telling/picture/board-picture.js';
import { isTravelled } from '../file/model/traits.js';
import { contains, distance, middleOf, SIDE, type Box, type Point } from '../telling/picture/plane.js';
import type { Setting } from '../telling/prose/narration/setting.js';
import type { Look } from '../table/tokens.js';
import { explainSquare } from '../table/explain-square.js';
import { movesFromTo, whyNot } from '../table/from-to.js';
import { lookOf, valuesAt } from '../table/square.js';
import { keyOf } from './answer-keys.js';
import type { Motion } from './beats.js';
import { rootOf } from './focus.js';
import { isMotionReduced, type PageState } from './page-face.js';
import { badgesOf, markAt, marksOf, squaresRingedTwice, tapFromTo, type Mark } from './marks.js';
import { painted, Paragraphs, Picture, Token, Tool } from './parts.js';
import { piecesOf, trackOf, type Piece, type Spot } from './pieces.js';
import { HAND_AT_REST, STRAY, usePause } from './slips.js';

/** The side of a square in pixels: at most, in a close-up, and below which one is offered or begun with. */
const PIXELS = { most: 400, close: 62, offered: 44, needed: 12, neededOnLong: 24 };
/** Squares that bear values, such as prices, are read only at so many times that size. */
const WITH_VALUES = 1.7;
/** On a board of more squares, the whole is worth less than the piece's surroundings. */
const LONG = 300;
const MOST_ARROWS = 4;
/** Of the numbers on one ring. */
const MOST_NUMBERS = 3;
/** A ring's numbers: their height in the picture's units, and its bounds in pixels. */
const BADGE = { units: 22, least: 11, most: 24 };

/** A choice as far as the board shows it. Options go by their place in the question. */
export interface Choosing {
  /** Those that a tap has narrowed it to. */
  readonly among: readonly number[] | undefined;
  /** The one whose button is under the pointer or in focus. */
  readonly pointed: number | undefined;
  readonly onNarrow: (among: readonly number[] | undefined) => void;
  /** Says why a move may not be made, or ceases to. */
  readonly onExplain: (why?: string) => void;
  readonly onChoose: (place: number, event: MouseEvent) => void;
}

/** What a tap has opened beside the board: a square to read, the options that the tap may have meant, or both. */
interface Panel {
  readonly square?: number | undefined;
  readonly places: readonly number[];
}

/** The way to the close-up, or back. */
export interface Zoom {
  readonly next: 'zoomIn' | 'zoomOut';
  readonly toggle: () => void;
}

interface BoardProps {
  readonly view: PageState;
  readonly setting: Setting;
  readonly startingBoard: Board;
  readonly looks: readonly Look[];
  readonly choosing: Choosing;
  readonly onZoom: (zoom: Zoom | undefined) => void;
}

export function BoardView({ view, setting, startingBoard, looks, choosing, onZoom }: BoardProps): JSX.Element {
  const { definition, words } = setting;
  const { scene, action, phase } = view;
  const { drawing, pictures, plan } = useMemo(() => {
    const overlay = {
      startingBoard,
      players: looks.length,
      seated: looks,
      valuesAt: (square: number) => valuesAt(square, scene, definition),
    };
    return plannedBoard(definition, scene.board, overlay, words);
  }, [scene.board, scene.values, words, looks.map(({ name, token }) => name + token).join()]);
  const { viewBox } = plan;

  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    // Under a question it has no size, and keeps the one that it had.
    const measure = (): void =>
      void (frame.current!.clientWidth > 0 && setRoom(frame.current!.getBoundingClientRect()));
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  const [wantsClose, setWantsClose] = useState<boolean>();
  const fitted = Math.min(room.width / viewBox.width, room.height / viewBox.height, PIXELS.most / SIDE);
  const larger = definition.squareStats.size > 0 ? WITH_VALUES : 1;
  const canZoom = fitted > 0 && fitted * SIDE < PIXELS.offered * larger;
  const isClose =
    canZoom && (wantsClose ?? fitted * SIDE < (scene.board.last > LONG ? PIXELS.neededOnLong : PIXELS.needed));
  const scale = isClose ? (PIXELS.close * larger) / SIDE : fitted;
  useLayoutEffect(
    () => onZoom(canZoom ? { next: isClose ? 'zoomOut' : 'zoomIn', toggle: () => setWantsClose(!isClose) } : undefined),
    [canZoom, isClose],
  );

  const motion = action && 'pieces' in action ? action : undefined;
  const pieces = useMemo(() => {
    if (!isTravelled(definition)) return [];
    const hasText = definition.squareStats.size > 0;
    const usual = piecesOf(view, plan, motion, () => hasText);
    const crowded = squaresRingedTwice(marksOf(view, plan, usual, undefined).marks);
    return crowded.size > 0 ? piecesOf(view, plan, motion, (square) => hasText || crowded.has(square)) : usual;
  }, [view, plan]);
  const { marks, arrows } = marksOf(view, plan, pieces, choosing.among);
  const opener = useRef<MouseEvent | undefined>(undefined);
  const [panel, setPanel] = useState<Panel>();
  const asked = panel?.square;
  const isHandAtRest = usePause(HAND_AT_REST, panel);
  /** The panel may open under the finger that tapped. */
  const pick = (place: number, event: MouseEvent): void => {
    const isSameSpot = opener.current && Math.hypot(event.x - opener.current.x, event.y - opener.current.y) < STRAY;
    if (isHandAtRest || !event.detail || !isSameSpot) choosing.onChoose(place, event);
  };
  useLayoutEffect(() => setPanel(undefined), [phase]);

  const leading = (seat: number): Piece | undefined =>
    pieces.find(
      (piece) =>
        piece.seat === seat && scene.course.squareAt(seat - 1, piece.step) === scene.players[seat - 1]!.position,
    );
  const askedBox = asked === undefined ? undefined : plan.squares.get(asked);
  const pointed = marks.findLast(({ places }) => places.includes(choosing.pointed!));
  const focus =
    (askedBox && middleOf(askedBox)) ?? pieces.find(({ isMoving }) => isMoving) ?? pointed ?? leading(scene.mover);
  useLayoutEffect(() => {
    if (!isClose || !focus) return;
    const { scrollLeft, scrollTop } = frame.current!;
    const left = (focus.x - viewBox.x) * scale - room.width / 2;
    const top = (focus.y - viewBox.y) * scale - room.height / 2;
    if (Math.abs(left - scrollLeft) < room.width / 4 && Math.abs(top - scrollTop) < room.height / 4) return;
    frame.current!.scrollTo({ left, top, behavior: motion && !isMotionReduced() ? 'smooth' : 'auto' });
  }, [isClose, room, focus?.x, focus?.y]);

  const explain = (square: number | undefined, places: readonly number[] = []): void => {
    const box = square ? plan.squares.get(square) : undefined;
    setPanel(box && { square, places });
  };
  const isFromTo = phase.kind === 'asking' && phase.isFromTo === true;
  const isByFinger = useRef(false);
  const tap = (event: MouseEvent): void => {
    if (phase.kind === 'acting' || phase.kind === 'thinking') return;
    opener.current = event;
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const point = { x: viewBox.x + (event.clientX - left) / scale, y: viewBox.y + (event.clientY - top) / scale };
    const [square] = [...plan.squares].find(([, box]) => contains(box, point)) ?? [];
    const tapped = tapFromTo(view, plan, point, choosing.among);
    // In a list of moves, a ring on the same square comes first.
    if (tapped.forgone && (isFromTo || !markAt(marks, point, square)))
      return (setPanel(undefined), choosing.onExplain(whyNot(tapped.forgone, words)));
    if (isFromTo) {
      const { starts, ends } = tapped;
      choosing.onExplain();
      if (ends?.length === 1) return choosing.onChoose(ends[0]!, event);
      if (ends) return setPanel({ places: ends });
      choosing.onNarrow(starts);
      return explain((starts ?? choosing.among) || square === asked ? undefined : square);
    }
    const badge = rootOf(event.target as Node)
      .elementsFromPoint(event.clientX, event.clientY)
      .find((each) => each.matches('.mark b'));
    const hit = badge ? marks[Number(badge.getAttribute('data-mark'))] : markAt(marks, point, square);
    if (!hit) {
      choosing.onNarrow(undefined);
      return explain(square === asked ? undefined : square);
    }
    const isPicked = phase.kind === 'asking' && phase.question.kind === 'choice' && phase.question.about === 'square';
    if (isPicked && !explainSquare(hit.square!, scene, setting).isPlain) return explain(hit.square, hit.places);

    // On a small square, a finger covers both the piece and the ring round it.
    const isBlurred = isByFinger.current && scale * SIDE < PIXELS.offered && squaresRingedTwice(marks).has(hit.square);
    const meant = isBlurred ? marks.filter((mark) => mark.square === hit.square) : [hit];
    const places = [...new Set(meant.flatMap((mark) => mark.places))].sort((a, b) => a - b);
    if (places.length === 1) return choosing.onChoose(places[0]!, event);
    choosing.onNarrow(places);
    const isOneRing = marks.some(
      (mark) => mark.kind === 'square' && places.every((each) => mark.places.includes(each)),
    );
    setPanel(isBlurred || isOneRing ? { places } : undefined);
  };
  const close = (): void => (setPanel(undefined), choosing.onNarrow(undefined));
  const walk = (event: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (event.key === 'Escape') setPanel(undefined);
    if (step === undefined) return;
    event.preventDefault();
    const next = asked === undefined ? scene.players[scene.mover - 1]!.position : asked + step;
    explain(Math.max(1, Math.min(scene.board.last, next)));
  };

  const puffAt = action?.kind === 'puff' && (leading(action.seat) ?? middleOf(viewBox));
  const explanation = askedBox && explainSquare(asked!, scene, setting);
  const asking = phase.kind === 'asking' ? phase : undefined;
  const lettering = Math.max(BADGE.least, Math.min(BADGE.units * scale, BADGE.most));
  const numbered = marks.filter(({ kind }) => kind === 'square' && !isFromTo && scale > 0);
  const badges = badgesOf(
    numbered.map((mark) => ({
      ...mark,
      width: ((0.75 + 0.55 * numbersOn(mark).length) * lettering) / scale,
      height: (1.3 * lettering) / scale,
    })),
    pieces,
    numbered.flatMap(({ square }) => {
      const { label, values, things } = lookOf(square ?? 0, scene, definition);
      const box = plan.squares.get(square ?? -1);
      // The top of a square has only its number.
      return box && (label ?? values[0] ?? things[0]) ? { ...box, y: box.y + 25, height: box.height - 25 } : [];
    }),
    viewBox,
  );
  const badgeOn = (mark: Mark): JSX.Element | undefined => {
    const at = badges[numbered.indexOf(mark)];
    const translate = at && `calc(${units(at.x - mark.x)} - 50%) calc(${units(at.y - mark.y)} - 50%)`;
    return (
      at && (
        <b data-mark={marks.indexOf(mark)} style={{ translate, fontSize: `${lettering}px` }}>
          {numbersOn(mark)}
        </b>
      )
    );
  };
  const world = {
    '--u': `${scale}px`,
    '--left': viewBox.x,
    '--top': viewBox.y,
    width: units(viewBox.width),
    height: units(viewBox.height),
  };
  return (
    <>
      <div
        ref={frame}
        class={`frame ${isClose ? 'close-up' : ''}`}
        data-ratio={viewBox.width / viewBox.height}
        role="group"
        aria-label={words.page.boardKeys({ game: printable(definition.name) })}
        tabIndex={0}
        onKeyDown={walk}
      >
        <div
          class={`world ${movesFromTo(definition) ? 'many-pieces' : ''}`}
          style={world}
          onPointerDown={({ pointerType }) => (isByFinger.current = pointerType === 'touch')}
          onClick={tap}
        >
          <div class="pictures" aria-hidden="true" dangerouslySetInnerHTML={{ __html: pictures }} />
          <div class="picture" dangerouslySetInnerHTML={{ __html: drawing }} />
          <div class="overlay" aria-hidden="true">
            {askedBox && <div class="asked" style={covering(askedBox)} />}
            {pieces.map((piece) => (
              <PieceView
                key={`${piece.seat} ${piece.index}`}
                piece={piece}
                look={looks[piece.seat - 1]!}
                isUp={
                  phase.kind === 'asking' &&
                  marks.length === 0 &&
                  piece.seat === scene.mover &&
                  !scene.course.isHome(piece.seat - 1, piece.step)
                }
                motion={piece.isMoving ? motion : undefined}
                plan={plan}
              />
            ))}
            <svg class="arrows" viewBox={`${viewBox.x} ${viewBox.y} ${viewBox.width} ${viewBox.height}`}>
              {arrows.map(
                ({ place, d }) =>
                  (arrows.length <= MOST_ARROWS || place === choosing.pointed) && (
                    <g class={place === choosing.pointed ? 'pointed' : ''}>
                      <path d={d} />
                      <path d={d} />
                    </g>
                  ),
              )}
            </svg>
            {marks.map((mark) => (
              <div
                class={`mark on-${mark.kind} ${mark.places.includes(choosing.pointed!) || (isFromTo && choosing.among) ? 'pointed' : ''}`}
                style={placed(mark)}
              >
                {badgeOn(mark)}
              </div>
            ))}
            {puffAt && (
              <div key={action} class={`puff ${action.isGood ? 'good' : ''}`} style={placed({ ...puffAt, radius: 0 })}>
                <b>
                  {action.text}
                  <Picture of={action.image} />
                </b>
              </div>
            )}
          </div>
        </div>
      </div>
      <div role="status">
        {panel && (explanation ?? (asking && choosing.among)) && (
          <div class="explanation" data-fit="" tabIndex={0}>
            <Tool icon="close" label={words.page.close} onClick={close} />
            <Picture of={explanation?.image} />
            <h2>
              {explanation ? [explanation.image ? '' : explanation.icon, explanation.title].join(' ') : asking!.ask}
            </h2>
            {explanation && explanation.facts.length > 0 && <p>{explanation.facts.join(' ')}</p>}
            {explanation && <Paragraphs of={explanation.rules} />}
            {asking && panel.places.length > 0 && (
              <div class="ways-on">
                {explanation && <p class="ask">{asking.ask}</p>}
                {panel.places.map((place) => (
                  <button type="button" class="offer" onClick={(event) => pick(place, event)}>
                    {!isFromTo && keyOf(place) && <kbd aria-hidden="true">{keyOf(place)}</kbd>}
                    <span>{asking.offers[place]?.label}</span>
                  </button>
                ))}
              </div>
            )}
          </div>
        )}
      </div>
    </>
  );
}

function numbersOn({ places }: Mark): string {
  return places.slice(0, MOST_NUMBERS).map(keyOf).join(' ') + (places.length > MOST_NUMBERS ? '…' : '');
}

const units = (length: number): string => `calc(var(--u) * ${length})`;
const translation = ({ x, y }: Point): string =>
  `calc(var(--u) * (${x} - var(--left))) calc(var(--u) * (${y} - var(--top)))`;

function placed(spot: Spot): Record<string, string> {
  return { translate: translation(spot), '--radius': units(spot.radius) };
}

function covering(box: Box): Record<string, string> {
  return { ...placed({ ...box, radius: 0 }), width: units(box.width), height: units(box.height) };
}

interface PieceProps {
  readonly piece: Piece;
  readonly look: Look;
  /** Whether its player is being asked. */
  readonly isUp: boolean;
  readonly motion: (Motion & { readonly milliseconds: number }) | undefined;
  readonly plan: BoardPlan;
}

/** It is drawn where it will come to rest, so that a skipped animation leaves nothing to put right. */
function PieceView({ piece, look, isUp, motion, plan }: PieceProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef<Point>(piece);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = piece;
    // The pieces of a stack are alike, so they change places in it unseen.
    const isRestacked = !motion && piece.isBehind !== undefined;
    if (distance(from, piece) === 0 || isRestacked || isMotionReduced()) return undefined;
    const track = motion ? trackOf(from, piece, motion, plan) : [from, piece].map(({ x, y }) => ({ x, y, lift: 0 }));
    const animation = element.current!.animate(
      track.map((point) => ({ translate: translation(point), scale: 1 + point.lift })),
      {
        duration: (motion?.milliseconds ?? 170) * 0.92,
        easing: motion?.kind === 'hop' || motion?.kind === 'slide' ? 'linear' : 'ease-in-out',
      },
    );
    return () => animation.cancel();
  }, [piece.x, piece.y, motion]);
  return (
    <div
      ref={element}
      class={`piece ${motion ? 'moving' : ''} ${isUp ? 'up' : ''} ${piece.count === 0 ? 'under' : ''} ${piece.isBehind === undefined ? '' : 'on-point'}`}
      style={{ ...placed(piece), ...painted(look.colour) }}
      data-seat={piece.seat}
      data-step={piece.step}
    >
      <Token {...look} />
      {piece.count > 1 && (
        <svg class={`stacked ${piece.count > 9 ? 'tall' : ''}`} viewBox="-20 -20 40 40">
          <circle r="18" />
          <text y="9">{piece.count}</text>
        </svg>
      )}
    </div>
  );
}
