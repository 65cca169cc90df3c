// The steps of a move, for its event. A program finds where a move ends, mostly by arithmetic, and keeps no list of
// the steps between: nobody but a listener wants them. So they are walked here, when the event is told, from what the
// move's record holds: its start, its length, the branches that it took and whether it bounced.

import type { Reader } from '../ir/instruction.js';
import { constant, fromTable, WORD } from '../ir/value.js';
import { NOWHERE } from '../model/course.js';
import { LONGEST_PATH, type Journey, type Path } from '../model/event.js';
import type { Lowering } from './lowering.js';

export interface Walk {
  readonly steps: number;
  readonly bounced: boolean;
  /** In the order taken. */
  readonly branches: readonly { readonly to: number }[];
}

export function pathOfLeap({ course }: Lowering, { to, toStep = to }: Journey): Path {
  return course.routes.length > 0 ? { path: [to], pathSteps: [toStep] } : { path: [to] };
}

export function pathOfWalk(
  lowering: Lowering,
  read: Reader,
  journey: Journey & { readonly seat: number },
  { steps, bounced, branches }: Walk,
): Path {
  const { course, definition, features } = lowering;
  const { from, to, fromStep = from, toStep = to } = journey;
  const seat = journey.seat - 1;
  const isStopped = features.stops && endsMoves(lowering, read, to);
  const walked: number[] = [];
  let [at, back, forks] = [fromStep, steps < 0, 0];
  while (walked.length < Math.abs(steps)) {
    if (!back && course.isHome(seat, at)) {
      if (!bounced) break;
      back = true;
    }
    const isFork = !back && definition.links.get(at)?.[0]!.id;
    at = back ? course.behind(at) : isFork ? branches[forks++]!.to : course.ahead(seat, at)[0]!;
    if (at === NOWHERE) break;
    if (walked.push(at) > LONGEST_PATH) return pathOfLeap(lowering, journey);
    if (isStopped && !back && at === toStep) break;
  }
  if (course.routes.length === 0) return { path: walked };
  return { path: walked.map((step) => course.squareAt(seat, step)), pathSteps: walked };
}

/** Whether a kind with `stop` lies on this square: see `eachKind`. */
function endsMoves({ definition, table }: Lowering, read: Reader, square: number): boolean {
  const word = (at: number): number => read.number(fromTable(constant(at), WORD));
  const kinds = [...definition.squares.values()];
  for (let entry = word(table.kinds + square); word(entry) >= 0; entry++) if (kinds[word(entry)]!.stop) return true;
  return false;
}
