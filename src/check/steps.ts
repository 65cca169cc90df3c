import type { Known } from './estimate.js';

/** One way in which a turn can stand, as far as the mover's piece goes. */
export interface Step extends Known {
  readonly position: number;
  readonly roll: number;
  readonly origin: number;
  readonly heading: number;
  /** What the present step of a landing has done to the piece. */
  readonly stir: 'none' | 'written' | 'moved';
  /** Dice, cards and choices alone lead here: no condition on the way was in doubt. */
  readonly isSure: boolean;
}

export function keyOf({ position, roll, heading, stir, from, to }: Step): string {
  return `${position} ${roll} ${heading} ${stir} ${from} ${to}`;
}

export const inDoubt = (step: Step): Step => ({ ...step, isSure: false });

export function distinct(steps: Step[]): Step[] {
  if (steps.length < 2) return steps;
  const byKey = new Map<string, Step>();
  for (const step of steps) if (step.isSure || !byKey.has(keyOf(step))) byKey.set(keyOf(step), step);
  return [...byKey.values()];
}

/** One of two things happens, and it is not known which: only where both lead is sure. */
export function either(first: Step[], second: Step[]): Step[] {
  const sureSecond = new Set(second.filter((step) => step.isSure).map(keyOf));
  return distinct([
    ...first.map((step) => (sureSecond.has(keyOf(step)) ? step : inDoubt(step))),
    ...second.map(inDoubt),
  ]);
}
