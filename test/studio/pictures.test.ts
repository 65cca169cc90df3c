import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { planLayout } from '../../src/engine/game/plan.js';
import { imageOf } from '../../src/file/format/images/image-of.js';
import { defineGame } from '../../src/file/format/load.js';
import { imageName } from '../../src/file/model/image.js';
import { GameOnDisk } from '../../src/node/studio/game-on-disk.js';
import { suggestionsAt } from '../../src/studio/assistance.js';
import { settingsFor, withSettings } from '../../src/studio/changes.js';
import { mentions, withoutPictures, withPictures } from '../../src/studio/pictures/embedded.js';
import { movedFrame, resizedFrame } from '../../src/studio/pictures/frame.js';
import * as placing from '../../src/studio/pictures/placing.js';
import { read } from '../../src/studio/reading.js';
import { drawing, urlOf } from './photos.js';
import { folderWith, HOP } from './serving.js';

const [RED, BLUE] = ['red', 'blue'].map((colour) => imageOf(drawing(colour)));
const draftOf = (text) => ({
  ...{ name: 'this game', text, bundled: {}, named: undefined },
  pictures: { 'ann.svg': imageName(RED), 'img-7.svg': imageName(BLUE) },
  urls: new Map([RED, BLUE].map((image) => [imageName(image), image.url])),
});
function changed(text, change) {
  const { file } = read(draftOf(text));
  return withSettings(draftOf(text), settingsFor(file, change(file)));
}

test.each([
  ['YAML', `${HOP}tokens: [ann.svg]\n# the end\n`],
  ['YAML with no last line end', `${HOP}tokens: [ann.svg] # her`],
  ['indented YAML', '  name: Hop\n  tokens: [ann.svg]\n  board: { length: 5 }\n'],
  ['YAML that marks its end', '---\nname: Hop\ntokens: [ann.svg]\nboard: { length: 5 }\n...\n'],
  ['YAML in braces', '{ name: Hop, board: { length: 5 }, tokens: [ann.svg] } # short\n'],
  ['JSON', '{\n  "name": "Hop", "board": { "length": 5 },\n  "tokens": ["ann.svg"]\n}\n'],
])('%s takes its pictures in, stands alone, and gives them up again', (about, text) => {
  const embedded = new Map([['ann.svg', RED.url]]);
  const whole = withPictures(text, embedded);
  expect((about === 'JSON' ? JSON.parse : parse)(whole).images).toEqual({ 'ann.svg': RED.url });
  expect(read({ name: '', text: whole, bundled: {}, named: undefined }).definition.tokenImages).toEqual([RED]);
  expect(withoutPictures(whole)).toEqual({ text, embedded });
});

test('a picture is not taken for one whose name ends alike', () => {
  const texts = ['image: cupcake.jpg', 'image: old/cake.jpg', 'tokens: [a,cake.jpg]'];
  expect(texts.map((text) => mentions(text, 'cake.jpg'))).toEqual([false, false, true]);
});

describe('placing', () => {
  const { GROUND, squareTarget, tokenTarget, themeSetting } = placing;
  const ANN = 'details:\n  5: { image: ann.svg, label: Ann }\n';
  test.each([
    ['', squareTarget(5).change('ann.svg'), ANN],
    [ANN, squareTarget(5).change('img-7.svg'), 'details:\n  5: { image: img-7.svg }\n'],
    [ANN, squareTarget(5).change(undefined), ''],
    [
      'details: { 5: { label: Inn } }\n',
      squareTarget(5).change('ann.svg'),
      'details: { 5: { label: Inn, image: ann.svg } }\n',
    ],
    ['', squareTarget(5).change('ann.svg', "Oma's cake.jpeg"), ANN.replace('Ann', "Oma's cake")],
    ['', squareTarget(5).change('ann.svg', 'Zoe\u0308 & Anne-Marie (2).JPG'), ANN.replace('Ann', 'Zoë & Anne-Marie')],
    ['', squareTarget(5).change('ann.svg', 'picnic_at_7.jpg'), ANN.replace('Ann', 'Picnic at 7')],
    ['', squareTarget(5).change('ann.svg', 'DSC_0042.jpg'), 'details:\n  5: { image: ann.svg }\n'],
    [ANN, squareTarget(5).cropped('img-7.svg'), ANN.replace('ann.svg', 'img-7.svg')],
    [ANN, placing.movingPhoto(5, 9), ANN.replace('5', '9')],
    [
      `${ANN}  9: { image: img-7.svg }\n`,
      placing.movingPhoto(5, 9),
      'details:\n  5: { image: img-7.svg }\n  9: { image: ann.svg, label: Ann }\n',
    ],
    [
      `${ANN}  9: { label: Inn }\n`,
      placing.movingPhoto(5, 9),
      'details:\n  5: { label: Ann }\n  9: { label: Inn, image: ann.svg }\n',
    ],
    ['', tokenTarget(2).change('ann.svg'), 'tokens: [🐶, ann.svg]\n'],
    ['tokens: [ann.svg]\n', tokenTarget(2).change('img-7.svg'), 'tokens: [ann.svg, img-7.svg]\n'],
    ['tokens: [🐶, ann.svg]\n', tokenTarget(2).change(undefined), ''],
    ['tokens: [ann.svg, X]\n', tokenTarget(1).change(undefined), 'tokens: [🐶, X]\n'],
    ['', themeSetting(['base'], 'sea'), 'theme: sea\n'],
    ['theme: sea # wet\n', GROUND.change('ann.svg'), 'theme: { base: sea, background: ann.svg } # wet\n'],
    ['theme: { base: sea, background: ann.svg }\n', GROUND.change(undefined), 'theme: sea\n'],
    [`tokens: [ann.svg, img-7.svg]\ntheme: { snake: { image: ann.svg } }\n${ANN}`, placing.withoutAnyPicture, ''],
  ])('%j becomes what the table says, with its comments (%#)', (before, change, after) => {
    expect(changed(HOP + before, change)).toBe(HOP + after);
  });

  test('a random board stays random under a picture', () => {
    const text = changed(
      'name: Any\nboard: { length: 30 }\nrandom: { snakes: 2 }\n',
      squareTarget(5).change('ann.svg'),
    );
    expect(planLayout(read(draftOf(text)).definition, { players: 2 }).kind).toBe('random');
  });

  test('wherever they are dropped, many go on clear squares while there are any', () => {
    // The snake runs down the right edge, and the ladder up the left.
    const text =
      'name: Edges\nboard: { rows: 4, columns: 4 }\nsnakes: { 13: 4 }\nladders: { 8: 9 }\nsquares: { mud: { at: [3, 6] } }\n';
    const { definition } = read(draftOf(text));
    const board = planLayout(definition, { players: 2 }).place(1);
    for (const first of [undefined, 5, 10])
      expect(placing.spreadSquares(definition, board, 6, first).sort((a, b) => a - b)).toEqual([2, 7, 10, 11, 14, 15]);
  });

  test('many go one to each stretch of the board, and never over another', () => {
    const { definition } = read(draftOf(`name: Line\nboard: { length: 13 }\n${ANN}`));
    const spread = (count, first) =>
      placing.spreadSquares(definition, planLayout(definition, { players: 2 }).place(1), count, first);
    expect(spread(3)).toEqual([3, 8, 12]);
    expect(spread(2, 9)[0]).toBe(9);
    expect(spread(50)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13]);
  });
});

test('a frame stays on its photo, and grows no further than to hold all of it', () => {
  const [photo, frame] = [
    { width: 400, height: 300 },
    { x: 50, y: 0, side: 300 },
  ];
  expect(movedFrame(frame, photo, 999, 999)).toEqual({ x: 100, y: 0, side: 300 });
  expect(resizedFrame(frame, photo, false, 100)).toEqual({ x: 150, y: 100, side: 100 });
  expect(resizedFrame(frame, photo, false, 999)).toEqual({ x: 0, y: -50, side: 400 });
  expect(resizedFrame(frame, photo, true, 999)).toEqual({ x: -50, y: -100, side: 500 });
});

test('what a worker is handed is a whole game, with no picture in it', () => {
  const text = `${HOP}tokens: [ann.svg, img-7.svg]\n`;
  const { file } = read(draftOf(text));
  expect(JSON.stringify(file)).not.toContain(RED.url);
  expect(defineGame(file).tokenImages).toHaveLength(2);
  expect(read({ ...draftOf(text), urls: undefined }).diagnostics).toEqual([]);
});

test.each([
  ['the', 'theme'],
  ['theme: sp', 'space'],
  ['theme: { ba', 'background'],
  ['details: { 4: { im', 'image'],
  ['objects: { coin: { image: an', 'ann.svg'],
  ['details: { 4: { image: an', 'ann.svg'],
])('after %j, %s is suggested', (text, label) => {
  const { options } = suggestionsAt(text.length, { text, file: undefined, bundled: [], pictures: ['ann.svg'] });
  expect(options.map((each) => each.label)).toContain(label);
});

describe('on the disk', () => {
  const gameIn = (files) => {
    const folder = folderWith(files);
    return { folder, game: new GameOnDisk(join(folder, 'game/mine.yaml')) };
  };

  test('the page is told the id of a picture beside the file, and nothing of one outside its folder', () => {
    const { game } = gameIn({
      'game/mine.yaml': `${HOP}tokens: [art/ann.svg, ../bo.svg, art/an.svg]\n`,
      'game/art/ann.svg': drawing('red'),
      'bo.svg': drawing('blue'),
    });
    const [ann, bo, an] = game.read().named;
    expect(game.pictures.urlOf(ann.id)).toBe(RED.url);
    expect(bo).toMatchObject({ kind: 'withheld', reason: expect.stringContaining('not in or below') });
    expect(an.reason).toBe('there is no file "art/an.svg"');
  });

  test('a picture is saved as a new file in the folder, of its own kind, and only once', () => {
    const { folder, game } = gameIn({ 'game/mine.yaml': HOP, 'game/ann.svg': 'mine' });
    symlinkSync(join(folder, 'elsewhere.svg'), join(folder, 'game/ann-2.svg'));
    const names = ['ann.svg', 'ann.svg', '../mine.yaml'].map((name) => game.pictures.save({ name, url: RED.url }));
    expect(names).toEqual(['ann-3.svg', 'ann-3.svg', 'mine.svg']);
    expect(readFileSync(join(folder, 'game/ann.svg'), 'utf8')).toBe('mine');
    expect(readdirSync(folder)).toEqual(['game']);
    expect(() => game.pictures.save({ name: 'a.svg', url: urlOf('words') })).toThrow('not a picture');
  });

  test('pictures that are written in the file stay out of the text, and in the file while the text names them', () => {
    const text = `${HOP}tokens: [ann.svg]\n`;
    const whole = `${text}images:\n  ann.svg: "${RED.url}"\n`;
    const { folder, game } = gameIn({ 'game/mine.yaml': whole });
    const saved = (edited) => {
      game.save({ text: edited, version: game.read().version });
      return readFileSync(join(folder, 'game/mine.yaml'), 'utf8');
    };
    expect(game.read()).toMatchObject({ text, named: [{ reference: 'ann.svg', id: imageName(RED) }] });
    expect(saved(HOP)).toBe(HOP);
    expect(saved(text)).toBe(whole);
  });

  test("a sheet's questions come with the pictures that its rows name", () => {
    const text = 'name: Quiz\nturn: { draw: quiz }\ndecks: { quiz: { cards: art/q.csv } }\n';
    const { game } = gameIn({
      'game/mine.yaml': text,
      'game/art/q.csv': 'question,answer,image\nWhat is this?,A dot,dot.svg\n',
      'game/art/dot.svg': drawing('red'),
    });
    const { definition } = read({ ...draftOf(text), name: 'mine.yaml', named: game.read().named });
    expect(definition.decks.get('quiz').cards[0].image).toBe(RED);
  });
});
