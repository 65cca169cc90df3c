import { CHANCES, either } from './arithmetic.js';
import { ends, leavesSurvivor, type Ending } from './ending.js';
import type { LaneRun } from './lane-run.js';
import { Meeting } from './meeting.js';
import { Fate, FATES, type ByFate, type Round } from './round.js';

const NO_WAY: Round<number> = { before: [], during: [], after: [] };

/** Adds up, round by round, each seat's chance to have more merit than all the others when the game ends. */
export class Winners {
  readonly wins: number[];
  readonly #seats: readonly LaneRun[];
  /** The moments at which a winner is found, each with the fates that a winner may then have. */
  readonly #verdicts: { readonly meeting: Meeting; readonly fates: readonly Fate[] }[];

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
    let below = seats.map(() => NO_WAY);
    for (let level = 1; level < seats[0]!.byMerit.length; level++) {
      below = below.map((round, seat) => together(round, seats[seat]!.byMerit[level - 1]!));
      for (const { meeting, fates } of this.#verdicts) {
        seats.forEach(({ byMerit }, seat) => {
          const { before, after } = byMerit[level]!;
          if (!fates.some((fate) => before[fate] || after[fate])) return;
          this.wins[seat]! += meeting.measure(CHANCES, below.with(seat, only(fates, byMerit[level]!))) ?? 0;
          work += meeting.work;
        });
      }
    }
    return work;
  }
}

function together(a: Round<number>, b: Round<number>): Round<number> {
  if (a === NO_WAY) return b;
  const sum = (part: keyof Round<number>): ByFate<number> =>
    FATES.map((fate) => either(CHANCES, a[part][fate], b[part][fate]));
  return { before: sum('before'), during: sum('during'), after: sum('after') };
}

function only(fates: readonly Fate[], round: Round<number>): Round<number> {
  const kept = { before: [0, 0, 0, 0], during: [0, 0, 0, 0], after: [0, 0, 0, 0] };
  for (const fate of fates) {
    kept.before[fate] = round.before[fate] ?? 0;
    kept.during[fate] = round.during[fate] ?? 0;
    kept.after[fate] = round.after[fate] ?? 0;
  }
  return kept;
}
