import type { GameEvent } from '../file/model/event.js';
import { sceneAfter, withPiecesMoved, withThrowSpent, type Scene } from './scene.js';
import type { ToldTurn } from './narrator.js';

/** A longer move is shown as one leap. */
const MOST_HOPS = 40;

/** One moment of a turn in motion. */
export interface Frame {
  readonly scene: Scene;
  /** What has just happened, or is happening. */
  readonly event: GameEvent;
  /** The square on which a piece has just come down. */
  readonly square?: number | undefined;
  /** False while the piece has further to hop. */
  readonly isDone: boolean;
  /** A square carries the piece along. */
  readonly isSlide?: boolean;
  /** In a swap: the other half, which happens at the same moment. */
  readonly swapped?: Moved | undefined;
}

type Moved = GameEvent & { readonly type: 'moved' };

/** The turn event by event, and each move square by square. A swap is one frame, and a slide sweeps as it goes. */
export function* framesOf({ before, events }: Pick<ToldTurn, 'before' | 'events'>): Generator<Frame> {
  const slides = slidesIn(events);
  const waiting = new Set<GameEvent>([...slides.values()].flat());
  let scene = before;
  let swapped: Moved | undefined;
  for (const [index, event] of events.entries()) {
    if (waiting.has(event)) continue;
    if (!swapped && event.type === 'moved' && isSwap(event, events[index + 1])) {
      [scene, swapped] = [sceneAfter(scene, event), event];
      continue;
    }
    const swept = slides.get(event) ?? [];
    const slide = slides.has(event) && { isSlide: true };
    const sweep = (square: number): Moved[] => swept.filter((each) => each.from === square && waiting.delete(each));
    if (event.type === 'moved' && event.path.length <= MOST_HOPS) {
      const { path, pathSteps = path } = event;
      for (const [hop, square] of path.slice(0, -1).entries()) {
        const midway = (): Scene => withPiecesMoved(withThrowSpent(scene, event), event, pathSteps[hop]!);
        yield { scene: midway(), event, square, isDone: false, ...slide };
        for (const each of sweep(square)) {
          scene = sceneAfter(scene, each);
          yield { scene: midway(), event: each, square: each.to, isDone: true };
        }
      }
    }
    scene = sceneAfter(scene, event);
    const isJourney = event.type === 'moved' || 'other' in event;
    yield {
      scene,
      event,
      square: isJourney ? event.to : undefined,
      isDone: true,
      ...slide,
      ...(swapped && { swapped }),
    };
    swapped = undefined;
    for (const each of swept.filter((left) => waiting.delete(left))) {
      scene = sceneAfter(scene, each);
      yield { scene, event: each, square: each.to, isDone: true };
    }
  }
}

function isSwap(one: Moved, other: GameEvent | undefined): boolean {
  if (other?.type !== 'moved' || one.by !== 'set' || other.node !== one.node) return false;
  return one.seat !== other.seat && one.from === other.to && one.to === other.from;
}

/** Each move that a square makes with no die, card or choice, and the pieces on its path that it first sent back. */
function slidesIn(events: readonly GameEvent[]): Map<GameEvent, Moved[]> {
  const slides = new Map<GameEvent, Moved[]>();
  let on: { readonly seat: number; readonly square: number; readonly sent: Moved[] } | undefined;
  for (const event of events) {
    if (event.type === 'square') on = { ...event, sent: [] };
    else if (['rolled', 'drew', 'played', 'chose', 'pickedNumber'].includes(event.type)) on = undefined;
    else if (event.type !== 'moved' || !on) continue;
    else if (event.by !== 'move' && event.to === 0) on.sent.push(event);
    else {
      const isCarried = event.by === 'move' && event.amount === undefined && /^(squares|actions)\./.test(event.node);
      const { path } = event;
      if (isCarried && event.seat === on.seat && event.from === on.square)
        slides.set(
          event,
          on.sent.filter(({ from }) => path.includes(from)),
        );
      on = undefined;
    }
  }
  return slides;
}
