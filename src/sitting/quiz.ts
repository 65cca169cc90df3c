import { printable } from '../base/printable.js';
import { Random, Stream } from '../base/random.js';
import type { Game } from '../game/game.js';
import { retold, type Setting } from '../prose/narration/setting.js';

/** A question as it is put to a player. Nothing in it tells the right answer too early, and all is safe to print. */
export interface PosedQuiz {
  readonly text: string;
  readonly icon: string | undefined;
  /** Shuffled. None where the answer is to be said aloud, then shown, and judged by the table. */
  readonly answers: readonly { readonly letter: string; readonly text: string }[];
  /** The answer to one that is said aloud, once the player has asked to see it. */
  readonly shown: string | undefined;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const STREAMS = Math.max(...Object.values(Stream));

/** The question that the game waits at, if it is one, and the place of the right answer among those offered. */
export function poseQuiz(
  game: Game,
  isShown: boolean,
  setting: Setting,
): { quiz: PosedQuiz; right: number } | undefined {
  const { question, definition, seed, inputCount } = game;
  if (question?.kind !== 'card' || !question.quiz) return undefined;
  const { card, text, answer, decoys } = question.quiz;
  const deck = definition.decks.get(question.deck)!;
  const icon = deck.cards.find(({ id }) => id === card)!.icon ?? deck.icon;

  // A stream for each question: the dice never shift, and a resumed game shows the order that it was left with.
  const random = new Random(seed, Stream.answers + STREAMS * inputCount);
  const texts: string[] = [];
  for (const decoy of decoys) texts.splice(random.below(texts.length + 1), 0, decoy);
  const right = random.below(texts.length + 1);
  if (decoys.length > 0) texts.splice(right, 0, answer);
  const said = (each: string): string => printable(retold(each, setting)).trim();
  const quiz = {
    text: said(text),
    icon: icon && printable(icon),
    answers: texts.map((each, index) => ({ letter: LETTERS[index]!, text: said(each) })),
    shown: isShown ? said(answer) : undefined,
  };
  return { quiz, right };
}
