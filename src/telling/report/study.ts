import type { Estimates, Simulation, Solution } from '../../analysis/odds/odds.js';
import { offersChoices } from '../../engine/game/programs.js';
import type { Definition } from '../../file/model/definition.js';
import type { Terms } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { seatsOfTeam } from '../../file/model/seating.js';
import { listOf } from '../../words/english.js';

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
  readonly replay?: (seed: number, bots?: readonly string[]) => readonly string[];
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
  return !isSimulation(result) && !result.exact && !result.estimated;
}

/** The games that a figure was counted in; none if it was worked out. A large solution has some of each. */
export function sampleOf(result: Result, figure: Estimates['figures'][number]): Omit<Estimates, 'figures'> | undefined {
  if (isSimulation(result)) return result;
  return result.estimated?.figures.includes(figure) ? result.estimated : undefined;
}

export function isPartlyEstimated(result: Result): boolean {
  return !isSimulation(result) && result.estimated !== undefined;
}

/** Whether the figures sum up many boards, so that no one board can be drawn under them. */
export function spansBoards(result: Result): boolean {
  return isSimulation(result) && result.layoutKind === 'random';
}

/** Different bots play alike where there is nothing to choose, and favour no seat when they go round. */
export function hasMixedBots({ definition, result }: Trial): boolean {
  return !result.rotation && new Set(result.bots).size > 1 && offersChoices(definition, result.players);
}

/** For each seat, "seat 1", or "seat 1 (Ann, smart)" where it has a name or the bots differ. */
function seatNames(trial: Trial): string[] {
  const mixed = hasMixedBots(trial);
  return trial.result.bots.map((bot, index) => {
    const marks = [trial.names?.[index] ?? [], mixed ? bot : []].flat();
    return `seat ${index + 1}${marks.length > 0 ? ` (${printable(marks.join(', '))})` : ''}`;
  });
}

/** Those who win or lose as one: the teams, or where there are none the seats. */
export interface Sides {
  readonly noun: 'team' | 'seat';
  /** "team 1 (seats 1 and 3)", or a seat's name. */
  readonly names: readonly string[];
  readonly wins: readonly number[];
}

export function sidesOf(trial: Trial): Sides {
  const { definition, result } = trial;
  const { teams = result.players } = definition;
  if (teams === result.players) return { noun: 'seat', names: seatNames(trial), wins: result.wins };
  const wins = result.wins.slice(0, teams);
  const names = wins.map((_, index) => {
    const seats = seatsOfTeam(definition, result.players, index + 1);
    const bots = hasMixedBots(trial) ? `; ${listOf([...new Set(seats.map((seat) => result.bots[seat - 1]!))])}` : '';
    return teams === 1
      ? 'all win'
      : `team ${index + 1} (seat${seats.length > 1 ? 's' : ''} ${listOf(seats.map(String))}${bots})`;
  });
  return { noun: 'team', names, wins };
}

/** Whether there is one side only, so that a game without a winner is lost and not drawn. */
export function isUnopposed({ definition, result }: Trial): boolean {
  return (definition.teams ?? result.players) === 1;
}
