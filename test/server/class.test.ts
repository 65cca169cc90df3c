import { describe, expect, test } from 'vitest';
import { ROOM_LIMITS } from '../../src/room/limits.js';
import { MemoryStore } from '../../src/server/memory-store.js';
import { resultsJson } from '../../src/telling/results/findings.js';
import { resultsOf } from '../../src/telling/results/results.js';
import { slowTest } from '../support/share.js';
import { inStep, playOn, say, testServer, waitingAt } from './test-server.js';

const question = (text, answer) => ({ text, answer, decoys: ['Oslo', 'Rome'], explanation: `It is ${answer}.` });
const QUIZ = {
  name: 'Capitals',
  players: '1..8',
  board: { length: 60 },
  decks: {
    quiz: {
      perRound: true,
      right: { move: 3 },
      cards: { peru: question('Peru?', 'Lima'), chad: question('Mali?', 'Bamako') },
    },
  },
  turn: [{ draw: 'quiz' }],
};
const pupils = (count) => Array.from({ length: count }, (_, place) => `Pupil ${place + 1}`);
const questionAt = (device) => waitingAt(device).question;
const squaresAt = ({ client }) => (client.narrator.skip(), client.narrator.scene.players.map((each) => each.position));

function pick(device, isRight) {
  const { answers } = questionAt(device);
  return say(device, 'answer', {
    reply: isRight ? answers.findIndex((each) => !/Oslo|Rome/.test(each)) : answers.indexOf('Oslo'),
  });
}

/** At the first question. */
async function lesson(count, { game = QUIZ, server, ...plan } = {}) {
  server ??= await testServer();
  const room = await server.room(game, { groups: 2, pupils: count, guests: pupils(count), ...plan });
  await playOn([room.host, ...room.guests], { isDone: () => questionAt(room.host).form === 'answers' });
  return { ...room, server };
}

test('pupils are dealt round the groups, also latecomers, and the teacher can move and rename them', async () => {
  const { code, host, guests, server } = await lesson(4, { groups: 3 });
  const late = await server.device(code, { name: 'Late' });
  await host.send({ kind: 'seat', person: guests[0].room.me, seat: 3 });
  expect(host.room.people.map(({ seat }) => seat)).toEqual([3, 2, 3, 1, 2]);
  expect([waitingAt(late).for, late.room.people.map(({ name }) => name)]).toEqual(['you', ['Pupil 2', 'Late']]);

  await host.send({ kind: 'makeUpNames' });
  await server.device(code, { name: 'Rude' });
  await inStep(host);
  const names = host.room.people.map(({ name }) => name);
  expect([
    new Set(names).size,
    names.filter((name) => !/^\p{Lu}\p{L}+ \d+$/u.test(name) || /Pupil/.test(name)),
  ]).toEqual([6, []]);
});

test('a group is right if half of those who answered are, and wrong if none did', async () => {
  const { host, guests } = await lesson(12, { groups: 4 });
  // The three of each group, of whom some do not answer.
  const picks = [[true, false], [true, false, false], [], [true]];
  await Promise.all(
    picks.flatMap((group, seat) => group.map((isRight, place) => pick(guests[seat + 4 * place], isRight))),
  );
  await inStep(host);
  expect([questionAt(host).form, host.room.answering]).toEqual(['answers', { given: 6, of: 12 }]);
  expect([await say(guests[0], 'close'), await say(host, 'close'), await pick(guests[2], true)]).toEqual([
    'notYours',
    'taken',
    expect.stringMatching(/stale|notYours/),
  ]);

  const { form, answers, votes, rightPlaces, verdicts, explanation } = questionAt(host);
  expect([form, votes[rightPlaces[0]], votes[answers.indexOf('Oslo')]]).toEqual(['tally', 3, 3]);
  expect([verdicts.map(({ isRight }) => isRight), explanation]).toEqual([
    [true, false, false, true],
    `It is ${answers[rightPlaces[0]]}.`,
  ]);
  await inStep(guests[0]);
  expect([await say(guests[0], 'playOn'), await say(host, 'playOn'), squaresAt(host)]).toEqual([
    'notYours',
    'taken',
    [3, 0, 0, 3],
  ]);
});

test('a question closes when all have answered, each once, and until then nobody learns anything', async () => {
  const { host, guests } = await lesson(3);
  await pick(guests[0], false);
  await pick(guests[0], true);
  await pick(guests[1], true);
  await inStep(host, guests[2]);
  for (const { wire } of [host, ...guests]) expect(wire.text).not.toMatch(/It is|votes|rightPlaces|isRight/);
  expect([guests[2].wire.text.includes('picked'), guests[2].wire.text.includes('hasAnswered')]).toEqual([false, false]);
  expect(host.room.people.map(({ hasAnswered }) => hasAnswered)).toEqual([true, true, undefined]);

  await pick(guests[2], true);
  await inStep(host, guests[0]);
  const { form, answers, picked } = questionAt(guests[0]);
  expect([form, answers[picked], questionAt(host).picked]).toEqual(['tally', 'Oslo', undefined]);
  const { record } = await host.send({ kind: 'record' });
  expect(record.answers.map(({ name, seat, right }) => [name, seat, right])).toEqual([
    ['Pupil 1', 1, false],
    ['Pupil 2', 2, true],
    ['Pupil 3', 1, true],
  ]);
});

test('without perRound all answer each question, and it counts for the group that drew it', async () => {
  const game = { ...QUIZ, decks: { quiz: { ...QUIZ.decks.quiz, perRound: false } } };
  const { host, guests } = await lesson(2, { game });
  await Promise.all(guests.map((guest) => pick(guest, true)));
  await playOn([host, ...guests], { isDone: () => questionAt(host).form === 'answers' });
  expect([squaresAt(host), guests.map((guest) => waitingAt(guest).for)]).toEqual([
    [3, 0],
    ['you', 'you'],
  ]);
});

test('results list a pupil who has answered nothing', async () => {
  const { host, guests } = await lesson(2);
  await pick(guests[0], true);
  const { record } = await host.send({ kind: 'record' });
  expect(resultsJson(resultsOf([record])).people).toEqual([
    { name: 'Pupil 1', seat: 1, asked: 1, right: 1, wrong: [] },
    { name: 'Pupil 2', seat: 2, asked: 0, right: 0, wrong: [] },
  ]);
});

test('the clock closes a question', async () => {
  const { host } = await lesson(2, { seconds: 1 });
  await host.until(() => questionAt(host).form === 'tally');
  expect(questionAt(host).votes).toEqual([0, 0, 0]);
});

test('an undone question is put again once that is confirmed, and the first answers stay in the record', async () => {
  const { host, guests } = await lesson(2);
  await Promise.all(guests.map((guest) => pick(guest, false)));
  await inStep(host);
  expect([await say(host, 'undo'), await say(host, 'undo', { isConfirmed: true })]).toEqual(['unconfirmed', 'taken']);
  await inStep(...guests);
  expect(await pick(guests[0], true)).toBe('taken');
  const { record } = await host.send({ kind: 'record' });
  expect(record.answers.map(({ right, undone }) => [right, undone])).toEqual([
    [false, true],
    [false, true],
    [true, undefined],
  ]);
});

test("a group's choices go round its members", async () => {
  const game = { ...QUIZ, turn: [{ choose: { near: { do: { move: 1 } }, far: { do: { move: 2 } } } }] };
  const { host, guests } = await (await testServer()).room(game, { groups: 2, pupils: 5, guests: pupils(5) });
  const choosers = [];
  await playOn([host, ...guests], {
    reply: (_, device) => (choosers.push(guests.indexOf(device)), 0),
    isDone: () => choosers.length === 8,
  });
  expect(choosers).toEqual([0, 1, 2, 3, 4, 1, 0, 3]);
});

test('a killed server loses no answer', async () => {
  const { host, guests, server } = await lesson(2);
  await pick(guests[0], true);
  await server.stop();
  await Promise.all([host, ...guests].map((device) => device.until(() => !device.isOnline)));
  await testServer({ store: server.store, port: server.port });
  await inStep(host, ...guests);
  expect([host.room.answering, waitingAt(guests[0]).for]).toEqual([{ given: 1, of: 2 }, 'others']);
  await pick(guests[1], false);
  await playOn([host], { isDone: () => questionAt(host).kind !== 'quiz' });
  expect(squaresAt(host)).toEqual([3, 0]);
});

slowTest('a class of 100 on two nodes answers at once, and every answer counts once', async () => {
  const nodes = [await testServer()];
  nodes.push(await testServer({ store: new MemoryStore(nodes[0].store) }));
  const { code, host } = await nodes[0].room(QUIZ, { groups: 8, pupils: ROOM_LIMITS.pupils });
  const guests = await Promise.all(
    pupils(ROOM_LIMITS.pupils).map((name, place) => nodes[place % 2].device(code, { name })),
  );
  expect((await nodes[0].device(code, { name: 'One too many' })).joined).toBe('full');
  await host.until(() => host.client);
  await say(host, 'playOn');
  await Promise.all(guests.map((guest) => guest.until(() => guest.client && questionAt(guest).form === 'answers')));
  const outcomes = await Promise.all(guests.map((guest, place) => pick(guest, place < 70)));
  await host.until(() => questionAt(host).form === 'tally');
  expect([new Set(outcomes), questionAt(host).votes.toSorted((a, b) => a - b)]).toEqual([
    new Set(['taken']),
    [0, 30, 70],
  ]);
});

describe('a plan is refused', () => {
  const aloud = { ...QUIZ, decks: { quiz: { cards: { peru: { text: 'Peru?', answer: 'Lima', do: { move: 1 } } } } } };
  test.each([
    ['for a deck that is answered aloud', aloud, { groups: 2 }, /decoys: 3/],
    ['for more groups than the game seats', QUIZ, { groups: 9 }, /for 1 to 8 players/],
    ['for a clock without a class', QUIZ, { seconds: 20 }, /groups/],
  ])('%s', async (_, game, plan, message) => {
    await expect((await testServer()).room(game, plan)).rejects.toThrow(message);
  });
});
