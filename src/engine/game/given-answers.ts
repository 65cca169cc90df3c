import { hasQuestions } from '../../file/model/question.js';
import { Game } from './game.js';
import type { GameRecord, GivenAnswer } from './record.js';

/** People agree with the seed on every verdict less often than this, so such a game has played itself. */
const BY_ACCIDENT = 1e-4;

/** What people have answered. A record that does not say is played through, which tells right from wrong alone. */
export function answersIn(record: GameRecord): readonly GivenAnswer[] {
  if (record.answers) return record.answers;
  const game = Game.restore({ ...record, inputs: [] });
  if (!hasQuestions(game.definition)) return [];
  const answers: GivenAnswer[] = [];
  let [isAllSeeded, likelihood] = [true, 1];
  for (const [at, input] of record.inputs.entries()) {
    const question = game.openQuestion;
    if (question?.kind === 'card' && question.quiz && !game.decider.bot) {
      const { seat, deck, quiz } = question;
      const [right, { skill }] = [input === 'right', game.definition.decks.get(deck)!];
      answers.push({ name: game.decider.name, seat, deck, card: quiz.card, round: game.round, at, right });
      isAllSeeded &&= input === game.drawnAnswer;
      likelihood *= (right ? skill : 100 - skill) / 100;
    }
    game.answer(input);
  }
  return isAllSeeded && likelihood < BY_ACCIDENT ? [] : answers;
}
