// The event of a move, with its path. A program finds where a move ends, mostly by arithmetic, and keeps no list of the
// steps between: nobody but a listener wants them. So they are walked here, when the event is told, from what the
// move's record holds: its start, its length, the branches that it took and whether it bounced.

import type { Reader } from '../ir/instruction.js';
import { constant, fromTable, WORD } from '../ir/value.js';
import { NOWHERE } from '../../file/model/course.js';
import { LONGEST_PATH, type GameEvent, type Journey } from '../../file/model/event.js';
import type { Lowering } from './lowering.js';

type Moved = GameEvent & { readonly type: 'moved' };
type OwnJourney = Journey & { readonly seat: number };

export interface Move extends Pick<Moved, 'node' | 'by' | 'steps' | 'bounced'> {
  readonly amount?: number | undefined;
  /** In the order taken. */
  readonly branches: readonly { readonly label: string; readonly node: string; readonly to: number }[];
}

export function movedEvent(lowering: Lowering, read: Reader, journey: OwnJourney, move: Move): Moved {
  const { course } = lowering;
  const { seat, from, to, toStep } = journey;
  const { node, by, steps, bounced, branches } = move;
  const path = (by === 'move' && stepsWalked(lowering, read, journey, move)) || [toStep ?? to];
  // Most moves have no more to tell, and a spread would cost them a third of their time.
  const event = { type: 'moved', seat, node, from, to, by, steps, bounced, path } as const;
  if (move.amount !== undefined) Object.assign(event, { amount: move.amount });
  if (toStep === undefined) return event;
  return Object.assign(
    event,
    journey,
    course.routes.length > 0 && { path: path.map((step) => course.squareAt(seat - 1, step)), pathSteps: path },
    branches.length > 0 && { branches: branches.map(({ label }) => label), via: branches.map(({ node }) => node) },
  );
}

/** None where they are too many to list. */
function stepsWalked(lowering: Lowering, read: Reader, journey: OwnJourney, move: Move): number[] | undefined {
  const { course, definition, features } = lowering;
  const { seat, from, to, fromStep = from, toStep = to } = journey;
  const isStopped = features.stops && endsMoves(lowering, read, to);
  const end = course.hasHome ? course.endOf(seat - 1) : NOWHERE;
  const links = definition.links.size > 0 ? definition.links : undefined;
  const walked: number[] = [];
  for (let at = fromStep, back = move.steps < 0, forks = 0; walked.length < Math.abs(move.steps);) {
    if (!back && at === end) {
      if (!move.bounced) break;
      back = true;
    }
    const link = links?.get(at)?.[0];
    if (back) at = course.behind(at);
    else if (link) at = link.id ? move.branches[forks++]!.to : link.to;
    else at = at < course.longest ? at + 1 : 1;
    if (at === NOWHERE) break;
    if (walked.push(at) > LONGEST_PATH) return undefined;
    if (isStopped && !back && at === toStep) break;
  }
  return walked;
}

/** Whether a kind with `stop` lies on this square: see `eachKind`. */
function endsMoves({ definition, table }: Lowering, read: Reader, square: number): boolean {
  const word = (at: number): number => read.number(fromTable(constant(at), WORD));
  const kinds = [...definition.squares.values()];
  for (let entry = word(table.kinds + square); word(entry) >= 0; entry++) if (kinds[word(entry)]!.stop) return true;
  return false;
}
