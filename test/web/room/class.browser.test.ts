import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, obstaclesOn } from '../page.js';
import {
  device,
  guest,
  join,
  press,
  PROJECTOR,
  roomAtHome,
  shows,
  SIDEWAYS,
  textsOf,
  withRoomBrowser,
} from './devices.js';

withRoomBrowser();

const NILE = {
  text: 'Which river flows through the capital of Egypt?',
  answer: 'The Nile',
  decoys: ['The Amazon', 'The Euphrates and the Tigris', 'The Congo'],
  explanation: 'Cairo lies on it, just south of the delta.',
};
const lesson = (right) => ({
  players: '2..6',
  board: { rows: 4, columns: 4 },
  turn: { draw: 'quiz' },
  decks: { quiz: { perRound: true, right, cards: { nile: NILE } } },
  win: { rounds: 1, highest: 'position', ends: 'round' },
});
const pick = (page, answer) => press(page, page.locator('.offer', { hasText: answer }));
const fits = (page) => page.locator('.quiz').evaluate((quiz) => quiz.scrollHeight <= quiz.clientHeight);

test('100 pupils answer at once, and only then does anybody learn the answer', async () => {
  const room = await roomAtHome(lesson({ move: 3 }), { groups: 2, seconds: 600 });
  const projector = await room.bigScreen(PROJECTOR);
  const ann = await device(room.link);
  await ann.waitForSelector('form');
  expect(await ann.locator('form :is(input, button)').count()).toBe(2);
  await join(ann, 'Ann');
  await shows(ann, '.group', 'Group 1');
  const bo = await guest(room.link, 'Bo', SIDEWAYS);
  const others = await Promise.all(Array.from({ length: 98 }, () => room.connect()));
  await Promise.all(others.map((pupil, number) => pupil.send({ kind: 'join', name: `Pupil ${number}` })));
  await shows(projector, 'h2', '100 pupils');
  expect(await textsOf(projector, '.group h3 small')).toEqual(['50', '50']);
  await press(projector, 'Start');

  for (const page of [ann, bo]) await page.waitForSelector('.offer');
  expect([await fits(ann), await fits(bo)]).toEqual([true, true]);
  expect(await obstaclesOn(ann)).toEqual([]);
  await pick(ann, 'The Nile');
  await shows(ann, '.quiz', 'Waiting for the others');
  await ann.reload();
  await shows(ann, '.answers .picked', 'The Nile');
  await Promise.all(
    others.map(async (pupil) => {
      await pupil.until(() => pupil.client?.state.waiting.for === 'you');
      const { answers, seat } = pupil.client.state.waiting.question;
      await pupil.send({
        kind: 'answer',
        number: pupil.client.number,
        reply: answers.indexOf(seat === 1 ? 'The Nile' : 'The Congo'),
      });
    }),
  );
  await shows(projector, '.answering', 'Answered: 99 of 100');
  expect(Number(await projector.getByRole('timer').textContent())).toBeGreaterThan(400);
  for (const page of [projector, ann])
    expect(await page.locator('.table').innerHTML()).not.toMatch(/Cairo|class="right/);

  for (const name of ['Menu', 'Results', 'Yes']) await press(projector, name);
  await shows(projector, 'dialog', 'Nobody has answered a question yet');
  await press(projector, 'Close');
  await press(projector, 'Close the question');
  await shows(ann, '.own-verdict', 'Right!');
  await shows(bo, '.quiz', 'You gave no answer');
  for (const page of [projector, ann]) {
    await shows(page, '.tally', NILE.explanation);
    expect((await textsOf(page, '.answers b')).sort()).toEqual(['0', '0', '49', '50']);
    expect(await textsOf(page, '.answers .right b, .verdicts .right bdi')).toEqual(['50', 'Group 1']);
    expect(await fits(page)).toBe(true);
    expect(await obstaclesOn(page)).toEqual([]);
  }
  expect(await button(ann, 'Go on').count()).toBe(0);

  await press(projector, 'Go on');
  for (const page of [projector, ann]) await shows(page, '.result', 'Group 1 wins');
  expect(await projector.locator('.bw').textContent()).not.toMatch(/Ann|Pupil/);
  expect(await button(ann, 'Results').count()).toBe(0);
  await room.stop();
  await projector.waitForSelector('.offline');
  await press(projector, 'Results');
  await shows(projector.frameLocator('iframe'), 'body', 'Pupil 97');
  const [csv] = await Promise.all([projector.waitForEvent('download'), press(projector, 'Save for a spreadsheet')]);
  expect(readFileSync(await csv.path(), 'utf8')).toContain('Ann');
});

test('the teacher moves and renames pupils, and a group’s choice comes to one of them', async () => {
  const choose = { far: { label: 'Go far', do: { move: 5 } }, near: { label: 'Stay near', do: { move: 1 } } };
  const room = await roomAtHome(lesson({ choose }), { groups: 2 });
  const teacher = await room.bigScreen();
  const [ann, bo] = [await guest(room.link, 'Ann'), await guest(room.link, 'Bo')];
  await press(teacher, 'Bo');
  await press(teacher, 'Group 1');
  await shows(bo, '.group', /Group 1.*Ann/);
  expect(await obstaclesOn(teacher)).toEqual([]);
  await press(teacher, 'Start');
  for (const page of [ann, bo]) await pick(page, 'The Nile');
  await press(teacher, 'Go on');

  await shows(ann, '.turn', 'You choose for your group!');
  await shows(bo, '.dock', 'Ann chooses for the group');
  expect(await bo.locator('.offer').count()).toBe(0);
  for (const name of ['Menu', 'Who is here', 'Give all made-up names', 'Yes']) await press(teacher, name);
  await shows(ann, '.me > span', /^\S+ \d+ · Group 1$/);
  const late = await device(room.link);
  await press(late, 'Join');
  await shows(late, '.me > span', /\d+ · Group 2$/);
  await pick(ann, 'Go far');
  await shows(late, '.result', 'Group 1 wins');
});

test('where groups are asked in turn, each question says whom it counts for', async () => {
  const game = { ...lesson({}), decks: { quiz: { right: { move: 1 }, cards: { nile: NILE } } } };
  const room = await roomAtHome(game, { groups: 2, pupils: 2 });
  const projector = await room.bigScreen(PROJECTOR);
  const pupils = [await guest(room.link, 'Ann'), await guest(room.link, 'Bo', SIDEWAYS)];
  for (const group of ['Group 1', 'Group 2']) {
    for (const page of [projector, ...pupils]) await shows(page, '.quiz', `This one counts for ${group}.`);
    expect(await Promise.all(pupils.map(fits))).toEqual([true, true]);
    for (const page of pupils) await pick(page, 'The Nile');
    await projector.waitForSelector('.tally');
    await press(projector, projector.locator('.quiz .offers button'));
  }
});

test('a pupil takes over the name of one who is away only once the teacher has said that it is they', async () => {
  const room = await roomAtHome(lesson({}), { groups: 2 });
  const projector = await room.bigScreen(PROJECTOR);
  const [former, heir] = [await room.connect(), await room.connect()];
  await former.send({ kind: 'join', name: 'Dee' });
  await heir.send({ kind: 'join', name: 'Dee2' });
  await press(projector, 'Dee2');
  await projector.getByLabel('Name').fill('Dee');
  await press(projector, 'Rename');
  await shows(projector, 'dialog [role=alert]', 'Somebody here has that name');
  former.close();
  await shows(projector, '.group .away', 'Dee');
  await press(projector, 'Rename');
  await shows(projector, 'dialog', 'Dee is away. Is this the same person');
  await press(projector, 'Yes');
  await projector.locator('dialog').waitFor({ state: 'detached' });
  expect(await textsOf(projector, '.group ul')).toEqual(['Dee', '']);
});
