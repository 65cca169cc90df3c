// Combines players who were solved alone. Whether a game ends in somebody's go depends only on each player's fate so
// far: still going, finished, out or stuck. So it goes round the table once, keeping only a summary of the fates of the
// seats passed, and multiplies their chances. That spares it trying every combination of fates.

import type { Program } from '../../../engine/ir/program.js';
import { either, type Arithmetic } from './arithmetic.js';

/** Where a player stands. One who is `stuck` is still playing, but will never move again. */
export const Fate = { going: 0, finished: 1, out: 2, stuck: 3 } as const;
export type Fate = (typeof Fate)[keyof typeof Fate];
export const FATES: readonly Fate[] = Object.values(Fate);

/** A measure for each fate, or none where it cannot be. */
export type ByFate<Measure> = readonly (Measure | undefined)[];

/** One player's part in one round: a go of any number of turns, or a missed one. */
export interface Round<Measure> {
  readonly before: ByFate<Measure>;
  /** What the go leads to, of those who were going before it. */
  readonly during: ByFate<Measure>;
  readonly after: ByFate<Measure>;
}

export function roundAfter<Measure>(
  arithmetic: Arithmetic<Measure>,
  before: ByFate<Measure>,
  during: ByFate<Measure>,
): Round<Measure> {
  const after = [during[Fate.going]];
  for (let fate = 1; fate < FATES.length; fate++) after.push(either(arithmetic, before[fate], during[fate]));
  return { before, during, after };
}

/** The round as it looks when this player's go begins, with `measure` for the ways of getting there. */
export function atStartOfGo<Measure>({ before, after }: Round<Measure>, measure: Measure | undefined): Round<Measure> {
  return { before, during: [measure], after };
}

/** As much about a group of players as the end of a game depends on. */
export interface GroupFate {
  readonly someFinished: boolean;
  readonly someGoing: boolean;
  /** How many are still playing, counted up to 2. */
  readonly playing: number;
}

const NOBODY: GroupFate = { someFinished: false, someGoing: false, playing: 0 };

function withPlayer({ someFinished, someGoing, playing }: GroupFate, fate: Fate): GroupFate {
  return {
    someFinished: someFinished || fate === Fate.finished,
    someGoing: someGoing || fate === Fate.going,
    playing: Math.min(2, playing + (fate === Fate.going || fate === Fate.stuck ? 1 : 0)),
  };
}

export interface Ending {
  readonly atFirstFinish: boolean;
  /** `highest` or `lowest` decides. */
  readonly byMerit: boolean;
  readonly mustFinish: boolean;
}

/** None for any way of ending that this file does not know, a key that `win` has gained among them. */
export function endingOf({ definition: { win, teams }, independence }: Program): Ending | undefined {
  const known = ['goal', 'out', 'ends', 'rounds', 'best', 'mustFinish'];
  if (teams !== undefined || win.best?.tieBreaks.length || Object.keys(win).some((key) => !known.includes(key)))
    return undefined;
  const atFirstFinish = win.ends === 'first';
  if (!atFirstFinish && (win.ends !== 'all' || independence.apart?.readsPlace)) return undefined;
  return { atFirstFinish, byMerit: win.best !== undefined, mustFinish: win.mustFinish };
}

/** A kind of moment in a game, told by how the others stand and what the mover's go has led to. */
export type Moment = (others: GroupFate, mover: Fate) => boolean;

/** For several players. Once it holds it holds for good, which lets every player's part run on by itself. */
function isOver({ atFirstFinish, byMerit }: Ending, { someFinished, someGoing, playing }: GroupFate): boolean {
  return (atFirstFinish && someFinished) || !someGoing || (playing === 1 && !(byMerit && someFinished));
}

/** The mover gets a go. */
export function playsOn(ending: Ending): Moment {
  return (others, mover) => mover === Fate.going && !isOver(ending, withPlayer(others, Fate.going));
}

/** The mover's go ends the game. */
export function ends(ending: Ending): Moment {
  return (others, mover) => playsOn(ending)(others, Fate.going) && isOver(ending, withPlayer(others, mover));
}

/** It ends the game with all but one player out. */
export function leavesSurvivor(ending: Ending): Moment {
  return (others, mover) => {
    const { someFinished, playing } = withPlayer(others, mover);
    return ends(ending)(others, mover) && !someFinished && playing === 1;
  };
}

/** How the seats so far stand. Until one of them is taken for the mover, they have all had their go of this round. */
interface Stage {
  readonly others: GroupFate;
  readonly mover: Fate | undefined;
}

/** One way in which a seat takes one stage to the next. */
interface Link {
  readonly seat: number;
  readonly part: keyof Round<unknown>;
  readonly fate: Fate;
  readonly from: number;
  readonly to: number;
}

/** Puts the players' separate rounds together, going round the table once, to measure one kind of moment. */
export class Meeting {
  /** Only those that can lead to such a moment, in seat order. Stage 0 is before the first seat. */
  readonly #links: Link[] = [];
  readonly #moments: number[] = [];
  readonly #stages: number;

  /** `fates` are those that each seat can come to. */
  constructor(fates: readonly (readonly Fate[])[], moment: Moment) {
    const stages: Stage[] = [{ others: NOBODY, mover: undefined }];
    const links: Link[] = [];
    let first = 0;
    fates.forEach((possible, seat) => {
      const numbers = new Map<string, number>();
      const link = (from: number, part: Link['part'], fate: Fate, stage: Stage): void => {
        const key = JSON.stringify(stage);
        if (!numbers.has(key)) numbers.set(key, stages.push(stage) - 1);
        links.push({ seat, part, fate, from, to: numbers.get(key)! });
      };
      for (const end = stages.length; first < end; first++) {
        const { others, mover } = stages[first]!;
        for (const fate of possible) {
          link(first, mover === undefined ? 'after' : 'before', fate, { others: withPlayer(others, fate), mover });
          if (mover === undefined) link(first, 'during', fate, { others, mover: fate });
        }
      }
    });

    this.#stages = stages.length;
    stages.forEach(({ others, mover }, stage) => {
      if (stage >= first && mover !== undefined && moment(others, mover)) this.#moments.push(stage);
    });
    const useful = new Set(this.#moments);
    for (const link of links.reverse()) {
      if (!useful.has(link.to)) continue;
      useful.add(link.from);
      this.#links.unshift(link);
    }
  }

  get work(): number {
    return this.#links.length;
  }

  /** Whether it matters when a player who has this fate came to it. */
  looksBackAt(fate: Fate): boolean {
    return this.#links.some((link) => link.fate === fate && link.part !== 'during');
  }

  /** Over all such moments of one round, given each seat's part in it. None if there is no such moment. */
  measure<Measure>(arithmetic: Arithmetic<Measure>, rounds: readonly Round<Measure>[]): Measure | undefined {
    const measures = new Array<Measure | undefined>(this.#stages);
    measures[0] = arithmetic.one;
    for (let index = 0; index < this.#links.length; index++) {
      const { seat, part, fate, from, to } = this.#links[index]!;
      const soFar = measures[from];
      const own = rounds[seat]![part][fate];
      if (soFar !== undefined && own !== undefined)
        measures[to] = either(arithmetic, measures[to], arithmetic.times(soFar, own));
    }
    let sum: Measure | undefined;
    for (let index = 0; index < this.#moments.length; index++)
      sum = either(arithmetic, sum, measures[this.#moments[index]!]);
    return sum;
  }
}
