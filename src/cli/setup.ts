import { seatsNamed } from '../analysis/bots/seating.js';
import type { Seat } from '../engine/game/player.js';
import { seatsOf } from '../engine/game/setup.js';
import type { Definition } from '../file/model/definition.js';
import type { Board } from '../file/model/board.js';
import { planLayout, type LayoutPlan } from '../engine/game/plan.js';
import { drawSeed } from '../base/random.js';
import { asUsage, UsageError } from './failure.js';
import type { Flags } from './flags.js';
import { notify } from '../terminal/output.js';
import { english, type Words } from '../words/catalogue.js';
import { wordsFrom } from './language.js';

/** A name that will not do is a fault of the command line. */
export function seatsTyped(names: readonly string[]): Seat[] {
  return asUsage(() => seatsNamed(names));
}

/** The seats that `--players` asks for, or the file's usual number. */
export function seatsFrom(definition: Definition, flags: Flags): Seat[] {
  const seats = seatsOf(definition, typeof flags.players === 'object' ? seatsTyped(flags.players) : flags.players);
  checkTeams(definition, flags);
  return seats;
}

function checkTeams({ teams = 0 }: Definition, { teams: names = [] }: Flags): void {
  if (names.length === 0 || (names.length === teams && teams > 1)) return;
  throw new UsageError(
    teams > 1
      ? `this game has ${teams} teams, not ${names.length}. Give --teams ${teams} names.`
      : 'this game has no teams that play against each other. Leave out --teams.',
  );
}

/** `--seed`, or a new one, which is shown so that the run can be repeated. */
export function seedFrom({ seed }: Flags, { table }: Words = english): number {
  if (seed !== undefined) return seed;
  const drawn = drawSeed();
  notify(table.seedDrawn({ seed: drawn }));
  return drawn;
}

export function planFrom(definition: Definition, flags: Flags): LayoutPlan {
  if (flags.layout === 'fixed' && flags.size !== undefined) {
    throw new UsageError('--size makes a random layout, so it cannot go with --layout fixed. Leave one out.');
  }
  return planLayout(definition, {
    layout: flags.layout,
    size: flags.size,
    players: seatsFrom(definition, flags).length,
  });
}

/** The board that the flags ask for. A seed is drawn only if the layout needs one. */
export function boardFrom(definition: Definition, flags: Flags): { board: Board; plan: LayoutPlan; seed: number } {
  const plan = planFrom(definition, flags);
  const seed = plan.kind === 'random' ? seedFrom(flags, wordsFrom(flags, definition)) : (flags.seed ?? 0);
  return { board: plan.place(seed), plan, seed };
}
