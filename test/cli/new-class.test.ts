import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { simulate } from '../../src/analysis/simulate/simulate.js';
import { solve } from '../../src/analysis/solve/solve.js';
import { openGame } from '../../src/cli/open-game.js';
import { Game } from '../../src/engine/game/game.js';
import { classQuiz } from '../../src/file/format/starter.js';
import { play, scratchFolder } from '../support/cli.js';

/** Half a minute to answer and ten seconds for the tally; the groups then move by themselves. */
const PACE = { question: 40, turn: 2, roll: 2 };

/** A folder with a sheet of so many questions, none of which has wrong answers. */
function withSheet(questions) {
  const folder = scratchFolder();
  const rows = Array.from({ length: questions }, (_, index) => `What is ${index + 2} × 7?,${7 * (index + 2)}\n`);
  writeFileSync(join(folder, 'sums.csv'), `question,answer\n${rows.join('')}`);
  return folder;
}

function classGame(...set) {
  const path = join(withSheet(20), 'quiz.yaml');
  writeFileSync(path, classQuiz('quiz', { sheet: 'sums.csv' }));
  return openGame(path, set);
}

/** Plays it out, with each seat's verdict on each question given by `isRight`. */
function playedOut(game, isRight) {
  while (game.question) {
    if (game.question.quiz) game.answer(isRight(game.question.seat, game.round) ? 'right' : 'wrong');
    else game.answerByChance();
  }
  return game;
}

test('new --class writes a game with decoys for every question, of which check has nothing to say', () => {
  const cwd = withSheet(5);
  const { stdout } = play(['new', 'quiz.yaml', '--questions', 'sums.csv', '--class', '--lang', 'de'], { cwd });
  expect(stdout).toContain('The game asks 20, so some come again.');
  expect(play(['check', 'quiz.yaml'], { cwd }).stdout).toBe('quiz.yaml: no problems\n');
  const rules = play(['rules', 'quiz.yaml', '--lang', 'en'], { cwd }).stdout.replace(/\s+/g, ' ');
  expect(rules).toMatch(/this round's card.*One card serves a whole round.*Everybody answers before the right answer/);
  const { cards } = openGame(join(cwd, 'quiz.yaml')).decks.get('questions');
  expect(cards.map(({ decoys }) => decoys.length)).toEqual([3, 3, 3, 3, 3]);
});

test('a question that can have no decoys is refused, and nothing is written', () => {
  const cwd = withSheet(1);
  const { status, stderr } = play(['new', 'quiz.yaml', '--questions', 'sums.csv', '--class'], { cwd });
  expect([status, existsSync(join(cwd, 'quiz.yaml'))]).toEqual([1, false]);
  expect(stderr).toContain('"What is 2 × 7?" has no wrong answers');
});

test('each of 16 groups moves on each of 20 different questions', () => {
  const { events } = playedOut(new Game(classGame(), { players: 16, seed: 1 }), (seat, round) => (seat + round) % 2);
  const asked = events.filter(({ type }) => type === 'answered');
  expect(new Set(asked.map(({ card }) => card)).size).toBe(20);
  expect(asked).toHaveLength(16 * 20);
  expect(events.filter(({ type, by }) => type === 'moved' && by === 'move')).toHaveLength(16 * 20);
});

test.each([50, 90])(
  'where %i answers in 100 are right, it takes about 20 minutes and seldom ends in a tie',
  (skill) => {
    const definition = classGame(`decks.questions.skill=${skill}`);
    for (const players of [2, 4, 6, 10]) {
      const { minutes, draw } = simulate(definition, { players, games: 1000, seed: 1, pace: PACE });
      expect(Math.abs(minutes - 20), `${players} groups`).toBeLessThan(6.5);
      expect(draw, `${players} groups`).toBeLessThan(0.05);
    }
  },
);

test("a round's question takes its time once, also for the solver", () => {
  const definition = classGame('win.rounds=3');
  expect(simulate(definition, { players: 4, games: 10, seed: 1 }).acts.questions).toBe(3);
  expect(solve(definition, { players: 2 }).acts.questions).toBeCloseTo(3);
});

test('a group that knows 16 answers nearly always beats one that knows 12', () => {
  const definition = classGame();
  const games = Array.from({ length: 50 }, (_, seed) =>
    playedOut(new Game(definition, { players: 2, seed }), (seat, round) => round % 5 >= (seat === 1 ? 2 : 1)),
  );
  expect(games.filter(({ winner }) => winner?.seat === 2).length).toBeGreaterThanOrEqual(45);
});
