// Every byte that a room sends is searched for each picture.

import { expect, test } from 'vitest';
import { imageOf } from '../../src/file/format/images/image-of.js';
import { checkUpload } from '../../src/server/upload.js';
import { askingOf } from '../../src/table/asking.js';
import { cardsIn } from '../../src/table/hands.js';
import { drawing, photo, PLANTED, plantedIn, urlOf } from '../support/photos.js';
import { inStep, playOn, say, testServer, waitingAt } from './test-server.js';

const timesSent = ({ wire }, content) => wire.text.split(imageOf(content).url).length - 1;

test("a device gets each picture once, a question's when it is asked, and never a name or a place", async () => {
  const images = { 'lima.jpg': urlOf(await photo()), 'oslo.jpg': drawing(1), 'ground.jpg': drawing(2) };
  const card = (answer, image) => ({ text: 'Which city?', answer, decoys: ['Z'], image });
  const game = {
    ...{ name: 'Cities', board: { length: 6 }, theme: { background: 'ground.jpg' }, images },
    decks: { quiz: { cards: { a: card('A', 'lima.jpg'), b: card('B', 'oslo.jpg') } } },
    turn: [{ draw: 'quiz' }, { move: 1 }],
  };
  const server = await testServer();
  const { code, host, guests } = await server.room(game, { players: ['guest'], guests: ['Ann'] });
  const [ann] = guests;
  const sent = (device) => Object.values(images).map((url) => timesSent(device, url));
  expect(sent(ann)).toEqual([0, 0, 1]);

  const seen = [];
  const reply = (question) => {
    if (question.kind !== 'quiz') return 0;
    const isLima = question.answers.includes('A');
    expect(askingOf(question, ann.client.setting).quiz.image).toEqual(
      imageOf(images[isLima ? 'lima.jpg' : 'oslo.jpg']),
    );
    if (seen.push(isLima) === 1) expect(sent(ann)).toEqual([+isLima, +!isLima, 1]);
    return 0;
  };
  await playOn([ann], { reply });
  const { record } = await host.send({ kind: 'record' });
  expect(Object.values(record.game.images).sort()).toEqual(
    Object.values(images)
      .map((url) => imageOf(url).url)
      .sort(),
  );
  await say(host, 'start');
  await inStep(ann);
  expect([seen.length, sent(ann), sent(host)]).toEqual([6, [1, 1, 1], [1, 1, 1]]);
  expect(ann.client.setting.definition.theme.background.width).toBe(512);

  const log = await server.store.read(code, 0);
  expect(log.map((line) => line.includes('data:')).indexOf(true, 1)).toBe(-1);
  const all = [...log, ...server.wires.map(({ text }) => text)].join();
  expect(plantedIn(all, [...PLANTED, 'lima.', 'oslo.'])).toEqual([]);
});

test("a secret card's picture goes to its holder alone", async () => {
  const ids = ['a', 'b', 'c'];
  const cards = Object.fromEntries(ids.map((id, at) => [id, { value: 1, image: drawing(at) }]));
  const game = {
    name: 'Hands',
    board: { length: 9 },
    decks: { hand: { hand: 'secret', cards } },
    on: { start: { deal: 'hand' } },
    turn: ['roll', { move: 'roll' }],
  };
  const server = await testServer();
  const { guests } = await server.room(game, { players: ['guest', 'guest'], guests: ['Ann', 'Ben'] });
  await playOn(guests, { isDone: () => waitingAt(guests[0]).question.kind === 'die' });
  guests.forEach((device, at) => {
    const { narrator, setting } = device.client;
    narrator.skip();
    const [{ id, image }] = cardsIn(narrator.scene, at + 1, setting, true);
    expect(image).toEqual(imageOf(cards[id].image));
    expect(ids.filter((each) => timesSent(device, cards[each].image))).toEqual([id]);
  });
});

test("an upload's pictures are stripped, count apart from its text, and name no file", async () => {
  const upload = (...tokens) =>
    checkUpload({ plan: JSON.stringify({ game: { name: 'Up', board: { length: 9 }, tokens } }), bases: {} });
  const heavy = (length) => `data:,<svg><path d="${'1'.repeat(length)}"/></svg>`;
  expect(plantedIn(upload(urlOf(await photo()), heavy(300_000)))).toEqual([]);
  expect(() => upload(heavy(400_000))).toThrow('500,000 bytes of SVG pictures');
  expect(() => upload('docs/table.png')).toThrow('cannot be looked up here');
});

test("a device that asks for the tokens' pictures again and again is sent each once", async () => {
  const token = drawing(4);
  const { host } = await (await testServer()).room({ board: { length: 9 }, tokens: [token] });
  for (let asked = 0; asked < 3; asked++)
    expect((await host.send({ kind: 'tokenImages' })).tokenImages[0].url).toBe(imageOf(token).url);
  expect(timesSent(host, token)).toBe(1);
});
