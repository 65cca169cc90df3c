import { BoardwrightError, cited } from '../../base/errors.js';
import { didYouMean } from '../../base/suggest.js';
import type { Program } from '../../engine/ir/program.js';

/** The seconds that people take over each thing. `turn` is for handing over and moving; the others come on top. */
export interface Pace {
  turn: number;
  roll: number;
  choice: number;
  card: number;
  question: number;
}

/** How many of each a game has, on average. Dice thrown together are one roll, and a question is no card. */
export interface Acts {
  rolls: number;
  /** Those with two answers or more. */
  choices: number;
  cards: number;
  questions: number;
}

const USUAL_PACE: Readonly<Pace> = { turn: 4, roll: 4, choice: 6, card: 8, question: 20 };
const NAMES = Object.keys(USUAL_PACE);

/** The usual pace, with these changes. */
export function paceOf(changes: Partial<Pace> = {}): Pace {
  if (typeof changes !== 'object' || changes === null)
    throw new BoardwrightError(`pace cannot be ${cited(changes)}. Give seconds, such as { roll: 3, question: 30 }.`);
  const given = Object.entries<number | undefined>(changes).filter(([, seconds]) => seconds !== undefined);
  for (const [name, seconds] of given) {
    if (!NAMES.includes(name))
      throw new BoardwrightError(
        `a pace has no ${cited(name)}${didYouMean(name, NAMES) || '.'} It has ${NAMES.join(', ')}.`,
      );
    if (!Number.isFinite(seconds) || seconds! < 0)
      throw new BoardwrightError(`a ${name} cannot take ${cited(seconds)} seconds. Give a number from 0.`);
  }
  return { ...USUAL_PACE, ...Object.fromEntries(given) };
}

/** The length is a game's mean, and `scale` takes the tally to one such game. The solver's program has simpler `decks`. */
export function actsOf(
  { definition, tally: shape }: Program,
  tally: ArrayLike<number>,
  { turns, rounds }: Readonly<Record<'turns' | 'rounds', number>>,
  scale: number,
  { decks } = definition,
): Acts {
  const drawn = (areQuestions: boolean): number =>
    [...definition.decks.values()].reduce((sum, { id, cards }) => {
      const counted = cards.filter(({ answer }) => (answer !== undefined) === areQuestions);
      const draws = scale * counted.reduce((all, { node }) => all + tally[shape.nodes.get(node)!]!, 0);
      // All answer a round's question at once.
      return sum + (areQuestions && decks.get(id)!.perRound ? Math.min(draws, rounds) : draws);
    }, 0);
  return {
    rolls: turns * definition.turn.filter(({ kind }) => kind === 'roll').length + scale * tally[shape.rolls]!,
    choices: scale * tally[shape.choices]!,
    cards: drawn(false),
    questions: drawn(true),
  };
}

export function minutesOf(turns: number, { rolls, choices, cards, questions }: Acts, pace: Pace): number {
  return (
    (turns * pace.turn + rolls * pace.roll + choices * pace.choice + cards * pace.card + questions * pace.question) / 60
  );
}

export interface Timing {
  /** An estimate of the mean, among the games that end; null if none does. */
  minutes: number | null;
  /** What it assumes, and what it counts. */
  pace: Pace;
  acts: Acts;
}

export function timingOf(turns: number | null, acts: Acts, pace: Pace): Timing {
  return { minutes: turns === null ? null : minutesOf(turns, acts, pace), pace, acts };
}
