import { CHANCES } from './arithmetic.js';
import { ends, leavesSurvivor, type Ending } from './ending.js';
import type { LaneRun } from './lane-run.js';
import { Meeting } from './meeting.js';
import { Fate, type ByFate, type Round } from './round.js';

/** A moment at which a winner is found, with the fates that a winner may then have. */
interface Verdict {
  readonly meeting: Meeting;
  readonly fates: readonly Fate[];
}

/** Adds up, round by round, each seat's chance to have more merit than all the others when the game ends. */
export class Winners {
  readonly wins: number[];
  readonly #seats: readonly LaneRun[];
  readonly #verdicts: Verdict[];

  constructor(seats: readonly LaneRun[], { atFirstFinish, byMerit, mustFinish }: Ending) {
    // By order of finishing, the first to finish has won, however long the others play on.
    const ending = { atFirstFinish: atFirstFinish || !byMerit, byMerit, mustFinish };
    const possible = seats.map(({ lane }) => lane.fates);
    const playing = [Fate.going, Fate.stuck];
    const atEnd = new Meeting(possible, ends(ending));
    const verdicts =
      byMerit && !mustFinish
        ? [{ meeting: atEnd, fates: [Fate.finished, ...playing] }]
        : [
            { meeting: atEnd, fates: [Fate.finished] },
            { meeting: new Meeting(possible, leavesSurvivor(ending)), fates: playing },
          ];
    this.wins = seats.map(() => 0);
    this.#seats = seats;
    this.#verdicts = verdicts.filter(({ meeting }) => meeting.work > 0);
  }

  /** Gives the work done. */
  addRound(): number {
    const seats = this.#seats;
    let work = 0;
    // Level 0 is that of players who are out.
    const below: Round<number>[] = [];
    for (let level = 1; level < seats[0]!.byMerit.length; level++) {
      for (let seat = 0; seat < seats.length; seat++) {
        const lower = seats[seat]!.byMerit[level - 1]!;
        const twin = seats.indexOf(seats[seat]!);
        below[seat] = level === 1 ? lower : twin < seat ? below[twin]! : together(below[seat]!, lower);
      }
      for (const verdict of this.#verdicts) work += this.#addWins(verdict, level, below);
    }
    return work;
  }

  /** Adds the chance that a seat ends at this level of merit, with all the others below it. */
  #addWins({ meeting, fates }: Verdict, level: number, below: Round<number>[]): number {
    let work = 0;
    for (let seat = 0; seat < below.length; seat++) {
      const ahead = only(fates, this.#seats[seat]!.byMerit[level]!);
      if (!ahead) continue;
      const behind = below[seat]!;
      below[seat] = ahead;
      this.wins[seat]! += meeting.measure(CHANCES, below) ?? 0;
      below[seat] = behind;
      work += meeting.work;
    }
    return work;
  }
}

function together(a: Round<number>, b: Round<number>): Round<number> {
  return { before: sum(a.before, b.before), during: sum(a.during, b.during), after: sum(a.after, b.after) };
}

function sum(a: ByFate<number>, b: ByFate<number>): number[] {
  const sums = [0, 0, 0, 0];
  for (let fate = 0; fate < sums.length; fate++) sums[fate] = (a[fate] ?? 0) + (b[fate] ?? 0);
  return sums;
}

/** None where the round has none of these fates. */
function only(fates: readonly Fate[], { before, during, after }: Round<number>): Round<number> | undefined {
  let kept: Record<keyof Round<number>, number[]> | undefined;
  for (let index = 0; index < fates.length; index++) {
    const fate = fates[index]!;
    if (!before[fate] && !during[fate] && !after[fate]) continue;
    kept ??= { before: [0, 0, 0, 0], during: [0, 0, 0, 0], after: [0, 0, 0, 0] };
    kept.before[fate] = before[fate] ?? 0;
    kept.during[fate] = during[fate] ?? 0;
    kept.after[fate] = after[fate] ?? 0;
  }
  return kept;
}
