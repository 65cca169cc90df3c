// Pictures from the disk, to all that is stored.

import { strToU8, unzipSync, zipSync } from 'fflate';
import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { beforeEach, expect, test, vi } from 'vitest';
import { RecordFile } from '../../src/cli/records.js';
import { Game } from '../../src/engine/game/game.js';
import { loadGame, loadGameFile } from '../../src/node.js';
import { checkGameFile } from '../../src/node/game-files.js';
import { english } from '../../src/words/catalogue.js';
import { play, scratchFolder } from '../support/cli.js';
import { bytesOf, colourAt, drawing, photo, PLANTED, plantedIn, urlOf } from '../support/photos.js';
import { slowTest } from '../support/share.js';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', scratchFolder());
  return () => vi.unstubAllEnvs();
});

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const onSquares = (names) =>
  `name: Party\nboard: { length: 20 }\ndetails:\n${names.map((name, at) => `  ${at + 1}: { image: '${name}' }\n`).join('')}`;
const plain = (background, channels = 3) => sharp({ create: { width: 600, height: 300, channels, background } });

test('pictures as people save them come upright, small and stripped, and the second time without sharp', async () => {
  const frames = await Promise.all(['red', 'blue'].map((colour) => plain(colour).png().toBuffer()));
  const files = {
    'IMG_1.JPG': await photo({ width: 1200, height: 800, orientation: 6 }),
    'cafe\u0301/Shot 1\u202fAM.jpg': await photo({ format: 'png' }),
    'cmyk.jpg': await plain('red').toColourspace('cmyk').jpeg().toBuffer(),
    'deep.png': await plain('red').toColourspace('rgb16').png().toBuffer(),
    'clear.webp': await plain('#ff000080', 4).webp().toBuffer(),
    'film.gif': await sharp(frames, { join: { animated: true } })
      .gif({ effort: 1 })
      .toBuffer(),
    'heavy.svg': `<svg viewBox="0 0 2 1"><image width="2" height="1" href="${urlOf(await photo({ width: 2100, height: 1050 }))}"/></svg>`,
  };
  const names = ['img_1.jpg', 'café\\Shot 1 AM.jpg', ...Object.keys(files).slice(2)];
  const folder = folderWith({
    ...Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`base/${name}`, bytes])),
    'base/base.yaml': onSquares(names),
    'mine/game.yaml': 'extends: ../base/base.yaml',
    'mine/ground.webp': await photo({ format: 'webp', width: 800, height: 1000, orientation: 8 }),
  });
  const load = () => loadGameFile(join(folder, 'mine/game.yaml'), { set: ['theme.background=ground.webp'] });
  const { details, theme, file } = load();
  const images = [...details.values()].map(({ image }) => image);
  expect([theme.background, ...images].map(({ width, height }) => `${width}×${height}`).join(' ')).toBe(
    '1000×800 341×512 60×40 512×256 512×256 512×256 512×256 512×256',
  );
  expect(await Promise.all(images.map((image) => colourAt(image, 0.3, 0.2)))).toEqual(images.map(() => 'red'));
  expect([await colourAt(images[0], 0.3, 0.8), await colourAt(theme.background, 0.2, 0.2)]).toEqual(['blue', 'blue']);
  expect(images.slice(0, 5).map(({ transparent }) => transparent)).toEqual([false, false, false, false, true]);
  expect((await sharp(bytesOf(images[5])).metadata()).pages).toBe(2);
  expect(plantedIn(JSON.stringify(file), [...PLANTED, 'Exif', 'IMG_1', 'img_1', 'Shot'])).toEqual([]);

  // Any child process would now fail.
  vi.stubEnv('NODE_OPTIONS', '--no-such-option');
  expect(load().file).toEqual(file);
});

test('every picture that cannot be had is told in one run, with its place and its cure', async () => {
  const whole = await photo();
  const bomb = await photo({ format: 'png' });
  bomb.writeUInt32BE(50_000, 16);
  bomb.writeUInt32BE(50_000, 20);
  const cases = [
    ['cake.jpg', /no file "cake.jpg"; did you mean "cake.png"/],
    ['iphone.jpg', /HEIC.*Export it as JPEG/],
    ['cut.jpg', /cut short.*Copy it again/],
    ['bomb.png', /2,500,000,000 pixels.*120,000,000/],
    ['../outside.jpg', /not in or below/],
    ['link.jpg', /not in or below.*a link to it is not enough/],
  ];
  const folder = folderWith({
    'outside.jpg': whole,
    'game/game.yaml': onSquares(cases.map(([name]) => name)),
    'game/cake.png': whole,
    'game/iphone.jpg': '\0\0\0\x18ftypheic\0\0\0\0',
    'game/cut.jpg': whole.subarray(0, -20),
    'game/bomb.png': bomb,
  });
  symlinkSync('../outside.jpg', join(folder, 'game/link.jpg'));
  const { diagnostics } = checkGameFile(join(folder, 'game/game.yaml'));
  expect(diagnostics.map(({ line, message, cure }) => [line, `${message} ${cure}`])).toEqual(
    cases.map(([, said], at) => [at + 4, expect.stringMatching(said)]),
  );
});

slowTest(
  "under Node the library makes bytes small, and leaves out what a workbook's picture has cropped off",
  async () => {
    const parts = unzipSync(readFileSync('test/file/format/sheets/pictures.xlsx'));
    const xml = Buffer.from(parts['xl/drawings/drawing1.xml'])
      .toString()
      .replace('<a:stretch', '<a:srcRect l="60000"/><a:stretch');
    const workbook = zipSync({
      ...parts,
      'xl/drawings/drawing1.xml': strToU8(xml),
      'xl/media/image1.png': await photo(),
    });
    const { decks, tokenImages } = loadGame(
      'name: Quiz\ntokens: [a.jpg]\nturn: { draw: quiz }\nwin: { rounds: 1, highest: 1 }\ndecks: { quiz: { cards: q.xlsx } }',
      {
        sheets: { 'q.xlsx': workbook },
        images: { 'a.jpg': await photo({ width: 2400, height: 300 }) },
      },
    );
    const [{ image }] = decks.get('quiz').cards;
    expect([tokenImages[0].width, image.width, await colourAt(image, 0.1, 0.5)]).toEqual([256, 24, 'blue']);
  },
);

slowTest('copies, records and exports keep the pictures, and neither their place nor their names', async () => {
  const cwd = folderWith({
    'old/q.csv': 'Question,Answer,Wrong,Image\nWhich city?,Capital,Port,pics/lima.jpg',
    'old/pics/lima.jpg': await photo(),
    'old/ann.jpg': await photo({ right: '#00ff00' }),
    'old/game.yaml':
      'name: Trip\nboard: { length: 2 }\ntokens: [ann.jpg]\nturn: [draw: quiz, move: 2]\ndecks: { quiz: { cards: q.csv } }',
    'new/ann.jpg': 'another file',
  });
  const run = (line, input) => {
    const { status, stdout, stderr } = play(line.split(' '), {
      cwd,
      input,
      env: { XDG_STATE_HOME: process.env.XDG_STATE_HOME },
    });
    expect([status, status && stderr]).toEqual([0, 0]);
    return stdout;
  };
  const { images } = loadGameFile(join(cwd, 'old/game.yaml')).file;
  run('new new/copy.yaml --from old/game.yaml');
  expect(loadGameFile(join(cwd, 'new/copy.yaml')).file.images).toEqual(images);
  expect(run('new new/quiz.yaml --questions old/q.csv')).toMatch('1 with a picture');
  expect(Object.values(images)).toContain(Object.values(loadGameFile(join(cwd, 'new/quiz.yaml')).file.images)[0]);
  expect(run('new/copy.yaml --players Ann --save new/record.json', '\nA\n\n')).toMatch('This question has a picture');
  run('export new/copy.yaml --with-answers --html new/page.html');
  run('results new/record.json --html new/results.html');

  const files = readdirSync(join(cwd, 'new'), { recursive: true }).filter((name) => name.includes('.'));
  expect(files.flatMap((name) => plantedIn(readFileSync(join(cwd, 'new', name))))).toEqual([]);
  expect(files.filter((name) => name.includes('draft'))).toEqual([]);
  for (const [name, count] of [
    ['record.json', 2],
    ['page.html', 2],
    ['results.html', 1],
  ]) {
    const text = readFileSync(join(cwd, 'new', name), 'utf8');
    expect([Object.values(images).filter((url) => text.includes(url)).length, text.includes('lima.')]).toEqual([
      count,
      false,
    ]);
  }
});

test('a record with pictures is whole after every move, and leaves alone what is not its own', () => {
  const game = new Game(loadGame(onSquares([drawing(1)]).replace('20', '900')), { seed: 1 });
  const [path, link] = ['record.json', 'link.json'].map((name, _, __, folder = process.env.XDG_STATE_HOME) =>
    join(folder, name),
  );
  const file = new RecordFile(path);
  const read = (name) => JSON.parse(readFileSync(name, 'utf8'));
  const saved = (step) => (step(), file.save(game.save(), 'Party', english), read(file.path));
  const moves = (count) => {
    for (let move = 0; move < count; move++) expect(saved(() => game.answer('6'))).toEqual(game.save());
  };
  moves(4);
  expect(saved(() => [1, 2, 3].forEach(() => game.undo()))).toEqual(game.save());
  linkSync(path, link);
  moves(3);
  expect(read(link).inputs).toEqual(['6']);
  writeFileSync(path, '"another game"');
  moves(3);
  expect([read(path), file.path === path]).toEqual(['another game', false]);
});
