// From what is seen on the board or at the table to the places in the file that say so.

import { valueAt } from '../base/data.js';
import type { Board } from '../file/model/board.js';
import type { Definition } from '../file/model/definition.js';
import type { NodeId } from '../file/model/effect.js';
import { NODE_OF_REFUSAL, type GameEvent } from '../file/model/event.js';
import { jumpAt, kindsAt, sortOf } from './changes.js';

/** As much of each path as the file has. A default has no place. */
function written({ file }: Definition, paths: readonly NodeId[]): NodeId[] {
  const found = paths.flatMap((path) => {
    const steps = path.split('.');
    const least = ['turn', 'dice', 'win'].includes(steps[0]!) ? 1 : 2;
    while (steps.length >= least && valueAt(file, steps) === undefined) steps.pop();
    return steps.length >= least ? steps.join('.') : [];
  });
  return [...new Set(found)];
}

export function pathsOfSquare(definition: Definition, board: Board, square: number): NodeId[] {
  const jump = jumpAt(board, square);
  const arriving = [...board.snakes, ...board.ladders].filter(([, to]) => to === square);
  return written(definition, [
    ...(jump ? [`${sortOf(jump)}s.${square}`] : []),
    ...kindsAt(board, square).map(({ group, id }) => `${group}.${id}`),
    `details.${square}`,
    ...stepsAt(definition, square).map((step) => `links.${step}`),
    ...arriving.map(([from, to]) => `${sortOf({ from, to })}s.${from}`),
    ...definition.routes.filter(({ squares }) => squares.includes(square)).map(({ id }) => `routes.${id}`),
  ]);
}

function stepsAt({ routes }: Definition, square: number): number[] {
  if (routes.length === 0) return [square];
  return routes.flatMap(({ squares }) => squares.flatMap((each, index) => (each === square ? index + 1 : [])));
}

/** The places that caused one turn's events, in their order. */
export function pathsOfEvents(definition: Definition, events: readonly GameEvent[]): NodeId[] {
  // The dice are in nearly every turn, and would bury the rest.
  const found = written(definition, events.flatMap(nodesOf));
  return found.length > 1 ? found.filter((path) => path !== 'dice') : found;
}

/** The event's own node, and the further rules that it says had a part in it. */
function nodesOf(event: GameEvent): NodeId[] {
  if (event.type === 'turn' || event.type === 'missed' || event.type === 'shown') return [];
  if (event.type === 'rolled') return ['dice', event.node];
  if (event.type === 'moved') return [event.node, ...(event.via ?? []), ...(event.bounced ? ['rules.overshoot'] : [])];
  if (event.type === 'refused' && event.rules) return event.rules.map((rule) => NODE_OF_REFUSAL[rule]);
  return [event.node];
}
