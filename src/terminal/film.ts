import { cellOf, gridOf } from '../file/layout/geometry.js';
import type { Definition } from '../file/model/definition.js';
import type { GameEvent } from '../file/model/event.js';
import { framesOf } from '../table/motion.js';
import { withPiecesMoved, type Scene } from '../table/scene.js';
import type { ToldTurn } from '../table/narrator.js';
import type { Marks } from './draw/cell.js';

/** In milliseconds. A film that would last longer than `most` runs faster. */
const TIME = { tumble: 55, rolled: 220, hop: 120, landed: 260, slide: 70, swap: 380, most: 3000 };
const TUMBLES = 3;
/** A turn of more events is shown by its outcome alone. */
const MOST_EVENTS = 200;

/** A picture of the table in motion, and how long it stays. */
export interface Still {
  readonly scene: Scene;
  readonly marks?: Marks;
  readonly milliseconds: number;
}

/** The dice tumbling and the pieces on their way, up to but not including the scene that the turns leave. */
export function filmOf(
  turns: readonly ToldTurn[],
  definition: Definition,
  { realDice }: { realDice: boolean },
): Still[] {
  const stills: Still[] = [];
  for (const turn of turns.filter(({ events }) => events.length <= MOST_EVENTS)) {
    let before = turn.before;
    for (const { scene, event, square, isDone, isSlide, swapped } of framesOf(turn)) {
      if (event.type === 'rolled') {
        if (!realDice) stills.push(...tumbling(scene, event, definition));
        stills.push({ scene, milliseconds: TIME.rolled });
      } else if (swapped) {
        const marks = { from: swapped.from, to: swapped.to };
        stills.push(...[before, scene, scene].map((each) => ({ scene: each, marks, milliseconds: TIME.swap })));
      } else if (isSlide && event.type === 'moved') {
        stills.push({
          scene,
          marks: { from: event.from, ends: event.path },
          milliseconds: isDone ? TIME.landed : TIME.slide,
        });
      } else if (square !== undefined && scene.board.last > 0) {
        if (event.type === 'moved') stills.push(...sliding(before, event));
        stills.push({ scene, milliseconds: isDone ? TIME.landed : TIME.hop });
      }
      before = scene;
    }
  }
  stills.pop();
  const speed = Math.max(1, stills.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / TIME.most);
  return stills.map((still) => ({ ...still, milliseconds: still.milliseconds / speed }));
}

/** The faces only look random: nothing is drawn from the seed. */
function tumbling(scene: Scene, roll: GameEvent & { type: 'rolled' }, { dice }: Definition): Still[] {
  const sum = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);
  if (!roll.faces.every((face) => dice.faces.includes(face))) return [];
  return Array.from({ length: TUMBLES }, (_, turn) => {
    const faces = roll.faces.map(
      (face, die) => dice.faces[(dice.faces.indexOf(face) + 1 + turn * (die + 1)) % dice.faces.length]!,
    );
    const total = roll.total - sum(roll.faces) + sum(faces);
    return { scene: { ...scene, roll: { ...roll, faces, total } }, milliseconds: TIME.tumble };
  });
}

/** Down a snake or up a ladder, over the squares that lie between its ends. */
function sliding(scene: Scene, event: GameEvent & { type: 'moved' }): Still[] {
  const { board, course } = scene;
  const { from, to, by } = event;
  const isJump = by !== 'move' && to > 0 && (board.snakes.get(from) ?? board.ladders.get(from)) === to;
  if (!isJump || course.routes.length > 0) return [];
  const [start, end, grid] = [cellOf(board, from), cellOf(board, to), gridOf(board)];
  const count = Math.max(Math.abs(end.row - start.row), Math.abs(end.column - start.column));
  return Array.from({ length: Math.max(0, count - 1) }).flatMap((_, index) => {
    const at = (one: number, other: number): number => Math.round(one + ((other - one) * (index + 1)) / count);
    const square = grid[at(start.row, end.row)]![at(start.column, end.column)];
    return square === undefined ? [] : { scene: withPiecesMoved(scene, event, square), milliseconds: TIME.slide };
  });
}
