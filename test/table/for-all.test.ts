// One card for a whole round, at one screen.

import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { Host, optionsOf } from '../../src/table/host.js';
import { inline } from '../support/games.js';

const PERU = { text: 'Peru?', answer: 'Lima' };
function tableOf(card, players = ['Ann', 'Bo', 'Cy']) {
  const file = { name: 'Quiz', players: '1..4', board: { length: 60 }, turn: [{ draw: 'quiz' }] };
  const game = new Game(inline({ ...file, decks: { quiz: { perRound: true, right: { move: 3 }, cards: { card } } } }), {
    players,
    seed: 1,
  });
  return { game, host: new Host(game) };
}
const waitingAt = (host) => host.view('owner').waiting;
const take = (host, kind, more) => host.take('owner', { kind, number: host.number, ...more });
const answer = (host, reply, seat) => take(host, 'answer', { reply, seat });
const pick = (host, text, seat) => answer(host, waitingAt(host).question.answers.indexOf(text), seat);
const squaresIn = (game) => game.players.map(({ position }) => position);

test('the seats pick in turn, and nothing moves or shows until all have', () => {
  const { game, host } = tableOf({ ...PERU, decoys: ['Oslo'] });
  answer(host, 0);
  expect([pick(host, 'Lima', 1), pick(host, 'Lima', 1), pick(host, 'Oslo', 2)]).toEqual(['taken', 'stale', 'taken']);
  expect(waitingAt(host).question).toEqual({
    kind: 'quiz',
    form: 'answers',
    seat: 3,
    text: 'Peru?',
    answers: expect.anything(),
    isForAll: true,
  });
  expect(squaresIn(game)).toEqual([0, 0, 0]);
  pick(host, 'Lima', 3);
  expect([waitingAt(host).for, waitingAt(host).question.form]).toEqual(['program', 'tally']);
  take(host, 'playOn');
  expect([squaresIn(game), game.inputs]).toEqual([
    [3, 0, 3],
    ['card', 'right', 'wrong', 'right'],
  ]);
});

test('picks survive a save, and an undo takes them back', () => {
  const { host: first } = tableOf({ ...PERU, decoys: ['Oslo'] });
  answer(first, 0);
  pick(first, 'Oslo');
  const record = JSON.parse(JSON.stringify(first.record));
  const host = new Host(Game.restore(record), optionsOf(record));
  expect(waitingAt(host).question.seat).toBe(2);
  expect([take(host, 'undo'), waitingAt(host).question.seat]).toEqual(['taken', 1]);
  for (let seat = 1; seat <= 3; seat++) pick(host, 'Lima');
  take(host, 'playOn');
  expect([take(host, 'undo'), take(host, 'undo', { isConfirmed: true })]).toEqual(['unconfirmed', 'taken']);
  expect(waitingAt(host).question).toMatchObject({ form: 'answers', seat: 1 });
  expect(host.record.answers.map(({ pick }) => pick)).toEqual(['Oslo', 'Lima', 'Lima', 'Lima']);
});

test('a bot that draws first waits for the people, and an answer given aloud is shown once, to all', () => {
  const { game, host } = tableOf(PERU, [{ name: 'Bot', bot: 'first' }, 'Ann', 'Bo']);
  take(host, 'playOn');
  expect([waitingAt(host).for, waitingAt(host).question.form]).toEqual(['you', 'reveal']);
  expect(JSON.stringify(host.view('owner'))).not.toContain('Lima');
  answer(host, 0);
  take(host, 'playOn');
  for (const seat of [2, 3]) {
    expect(waitingAt(host).question).toMatchObject({ form: 'verdict', seat, answer: 'Lima' });
    answer(host, seat - 2);
  }
  expect(squaresIn(game).slice(1)).toEqual([3, 0]);
});

test("a verdict that is piped in is played at once, and the answer stays unseen for the round's other seats", () => {
  const { game, host } = tableOf(PERU);
  answer(host, 0);
  answer(host, { isRight: false });
  expect([game.inputs, waitingAt(host).question.form]).toEqual([['card', 'wrong'], 'reveal']);
  expect(JSON.stringify(host.view('owner'))).not.toContain('Lima');
});
