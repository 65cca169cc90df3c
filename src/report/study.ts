import type { Simulation, Solution } from '../odds/odds.js';
import type { Definition } from '../model/definition.js';
import type { Terms } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { allEffects } from '../model/walk.js';

export type Result = Simulation | Solution;

/** One game, simulated or solved. */
export interface Trial {
  readonly definition: Definition;
  readonly result: Result;
  /** In a sweep, its value for each path. */
  readonly values?: readonly string[];
  /** By seat, where the players have names. */
  readonly names?: readonly (string | undefined)[];
  /** The command that shows the game of this seed, in pieces between which a line may break. */
  readonly replay?: (seed: number) => readonly string[];
}

/** What a report is about: one trial, or the variants of a sweep. */
export interface Study {
  readonly trials: readonly Trial[];
  /** `asked` is more than there are trials if the sweep was interrupted. */
  readonly sweep?: { readonly paths: readonly string[]; readonly asked: number } | undefined;
  /** How advice names an option; as the library does, unless told. */
  readonly terms?: Terms | undefined;
}

/** "dice=d4 & players=3". */
export function variantName(paths: readonly string[], values: readonly string[] = []): string {
  return printable(paths.map((path, index) => `${path}=${values[index]}`).join(' & '));
}

export function isSimulation(result: Result): result is Simulation {
  return 'games' in result;
}

/** A solution whose iteration did not converge: nothing is known about how far off it is. */
export function isUnsettled(result: Result): boolean {
  return !isSimulation(result) && !result.exact;
}

/** Whether the figures sum up many boards, so that no one board can be drawn under them. */
export function spansBoards(result: Result): boolean {
  return isSimulation(result) && result.layoutKind === 'random';
}

export function offersChoices(definition: Definition): boolean {
  return (
    [...definition.objects.values()].some((object) => object.pickup === 'ask') ||
    allEffects(definition).some((effect) => effect.kind === 'choose' || effect.kind === 'opponent')
  );
}

/** Different bots play alike where there is nothing to choose. */
export function hasMixedBots({ definition, result }: Trial): boolean {
  return new Set(result.bots).size > 1 && offersChoices(definition);
}

/** For each seat, "seat 1", or "seat 1 (Ann, smart)" where it has a name or the bots differ. */
export function seatNames(trial: Trial): string[] {
  const mixed = hasMixedBots(trial);
  return trial.result.bots.map((bot, index) => {
    const marks = [trial.names?.[index] ?? [], mixed ? bot : []].flat();
    return `seat ${index + 1}${marks.length > 0 ? ` (${printable(marks.join(', '))})` : ''}`;
  });
}
