import type { GameEvent } from '../file/model/event.js';
import { sceneAfter, withPiecesMoved, type Scene } from './scene.js';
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
}

/** The turn event by event, and each move square by square. */
export function* framesOf({ before, events }: Pick<ToldTurn, 'before' | 'events'>): Generator<Frame> {
  let scene = before;
  for (const event of events) {
    if (event.type === 'moved' && event.path.length <= MOST_HOPS) {
      const { path, pathSteps = path } = event;
      for (const [hop, square] of path.slice(0, -1).entries())
        yield { scene: withPiecesMoved(scene, event, pathSteps[hop]!), event, square, isDone: false };
    }
    scene = sceneAfter(scene, event);
    const isJourney = event.type === 'moved' || 'other' in event;
    yield { scene, event, square: isJourney ? event.to : undefined, isDone: true };
  }
}
