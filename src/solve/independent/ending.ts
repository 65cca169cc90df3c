import type { Program } from '../../ir/program.js';
import { Fate } from './round.js';

/** As much about a group of players as the end of a game depends on. */
export interface Census {
  readonly someFinished: boolean;
  readonly someGoing: boolean;
  /** How many are still playing, counted up to 2. */
  readonly playing: number;
}

export const NOBODY: Census = { someFinished: false, someGoing: false, playing: 0 };

export function withPlayer({ someFinished, someGoing, playing }: Census, fate: Fate): Census {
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
export type Moment = (others: Census, mover: Fate) => boolean;

/** For several players. Once it holds it holds for good, which lets every player's part run on by itself. */
function isOver({ atFirstFinish, byMerit }: Ending, { someFinished, someGoing, playing }: Census): boolean {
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
