// Pictures where nothing can make them small: in a browser, a record or an upload.

import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { attempted } from '../../../src/base/errors.js';
import { Random } from '../../../src/base/random.js';
import { imageOf } from '../../../src/file/format/images/image-of.js';
import { defineGame } from '../../../src/file/format/load.js';
import { checkGame, loadGame } from '../../../src/index.js';
import { bytesOf, colourAt, drawing, photo, PLANTED, plantedIn, urlOf } from '../../support/photos.js';
import { runsOf, slowTest } from '../../support/share.js';
import { HEAD } from './checking.js';

const ON_SQUARE = `${HEAD}details: { 3: { image: a.jpg } }`;
const refusalOf = (content) => {
  const [{ code, message, cure }] = checkGame(ON_SQUARE, { images: { 'a.jpg': content } });
  return `${code}: ${message}. ${cure}`;
};
const svg = (inner, head = '') => `${head}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">${inner}</svg>`;
const cleaned = (text) => bytesOf(imageOf(text)).toString();

describe('a photo', () => {
  test.each(['jpeg', 'png', 'webp'])('as %s loses all but its pixels, and a second time nothing', async (format) => {
    const original = await photo({ format });
    expect(plantedIn(original)).toEqual(expect.arrayContaining(PLANTED.slice(0, 3)));
    const image = imageOf(Buffer.concat([original, Buffer.from('SecretStreet')]));
    expect(plantedIn(image.url)).toEqual([]);
    const { exif, xmp, icc } = await sharp(bytesOf(image)).metadata();
    expect([exif, xmp, icc, image.width, image.height]).toEqual([undefined, undefined, undefined, 60, 40]);
    expect([await colourAt(image, 0.2, 0.5), await colourAt(image, 0.8, 0.5)]).toEqual(['red', 'blue']);
    expect(imageOf(bytesOf(image))).toBe(image);
  });

  test('as a GIF loses its comment', async () => {
    const plain = await photo({ format: 'gif' });
    const image = imageOf(Buffer.concat([plain.subarray(0, -1), Buffer.from('!\xfe\x0cSecretStreet\0;', 'latin1')]));
    expect([plantedIn(image.url), await colourAt(image, 0.2, 0.5)]).toEqual([[], 'red']);
  });

  test('that lies on its side is shown upright', async () => {
    const image = imageOf(await photo({ orientation: 6 }));
    expect([image.width, image.height, await colourAt(image, 0.8, 0.2)]).toEqual([40, 60, 'red']);
    expect(plantedIn(image.url)).toEqual([]);
  });

  test.each(['jpeg', 'png', 'webp', 'gif'])('as %s is refused wherever it is cut short', async (format) => {
    const whole = bytesOf(imageOf(await photo({ format })));
    for (let length = 12; length < whole.length; length++)
      expect(() => imageOf(whole.subarray(0, length))).toThrow('cut short');
  });

  test('is refused with its cure', async () => {
    expect(refusalOf(Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'))).toMatch(
      /^bad-image: .*HEIC.*Export it as JPEG/,
    );
    expect(refusalOf(await photo({ width: 2050, height: 2 }))).toMatch(/2050 × 2 pixels.*2,048 a side/);
    expect(refusalOf(Buffer.from('name: no picture'))).toMatch('this is not a picture');
    expect(refusalOf(undefined)).toMatch('in the option "images"');
    expect(() => loadGame(`${HEAD}tokens: [https://example.org/a.png]`)).toThrow('cannot be a link');
    expect(() => loadGame(`${HEAD}tokens: [data:image/png]`)).toThrow('put it in quotes');
  });
});

describe('an SVG', () => {
  test('keeps what it draws', () => {
    const inner = `<style>.a{fill:url(#g)}</style><linearGradient id="g"/><path class="a" d="M0 0h1"/><text>a &amp; b</text>`;
    expect(cleaned(svg(inner))).toBe(svg(inner).replace(' viewBox', ' width="512" height="256" viewBox'));
  });

  test.each([
    '<script>Secret()</script>',
    '<rect onload="Secret()" data-name="Secret" id="Secret" class="Secret"/>',
    '<a href="javascript:Secret()"><rect/></a>',
    '<foreignObject><iframe src="Secret.html"/></foreignObject>',
    '<image xlink:href="file:///Secret.png"/><use href="Secret.svg#a"/><feImage href="Secret.png"/>',
    '<set attributeName="href" to="Secret"/>',
    '<style>@import "Secret.css"; a{fill:URL(Secret.svg#a);b:image-set("Secret.png" 1x)}</style>',
    '<style>a{fill:\\u\\rl(Secret)}/* Secret */</style><rect style="fill:&#117;rl(Secret)" fill="url( \'Secret\')"/>',
    '<title>Secret</title><desc>Secret</desc><metadata>Secret</metadata><!-- Secret --><?xml-stylesheet href="Secret"?>',
    '<g id="&#xD800;Secret&#x-1;"/>',
    '<g sodipodi:docname="Secret.svg"/><xi:include href="Secret.txt" parse="text"/>',
  ])('has nothing left of %s', (inner) => {
    const once = cleaned(svg(inner));
    expect(once).not.toMatch('Secret');
    expect(cleaned(once)).toBe(once);
  });

  test('has the photos within it stripped, and tells of one that it only names', async () => {
    const image = imageOf(svg(`<image href="${urlOf(await photo())}"/>`));
    expect([plantedIn(image.url), plantedIn(image.url, ['\xff\xd8\xff']).length]).toEqual([[], 1]);
    expect(refusalOf(svg('<image href="b.png"/>'))).toMatch(/^left-out: this drawing names another file/);
  });

  test('has no entity but a plain text, and cannot multiply', () => {
    const declaring = (entity) => `<!DOCTYPE svg [<!ENTITY a "red"><!ENTITY b ${entity}>]>`;
    expect(cleaned(svg('<rect fill="&a;"/>', declaring('"x"')))).toMatch('<rect fill="red"/>');
    for (const entity of ['SYSTEM "secret.txt"', '"&a;&a;"'])
      expect(refusalOf(svg('<text>&b;</text>', declaring(entity)))).toMatch('an entity that is no plain text');
    const levels = Array.from(
      { length: 9 },
      (_, level) => `<g id="a${level}">${`<use href="#a${level + 1}"/>`.repeat(10)}</g>`,
    );
    expect(refusalOf(svg(levels.join('')))).toMatch('too many parts');
  });
});

test('with any byte changed, a picture is read or refused, and what is read stays so', async () => {
  const photos = await Promise.all(
    ['jpeg', 'png', 'webp', 'gif'].map((format) => photo({ format, width: 4, height: 4 })),
  );
  const drawn = Buffer.from(svg('<style>a{b:url(#c)}</style><text id="c" x="&#x31;">d<![CDATA[e]]></text>'));
  const random = new Random(1);
  for (const whole of [...photos, drawn]) {
    for (let run = 0; run < runsOf(500); run++) {
      const image = attempted(() =>
        imageOf(Uint8Array.from(whole).with(random.below(whole.length), random.below(256))),
      );
      if (!(image instanceof Error)) expect(imageOf(bytesOf(image))).toBe(image);
    }
  }
});

describe('a definition', () => {
  const GAME = `${HEAD}tokens: [X, lima.jpg]
theme: { base: sea, background: lima.jpg, snake: { label: Eel, image: lima.jpg } }
stats: { coins: { image: lima.jpg } }
objects: { coin: { at: 4, image: copy.png } }`;

  test('has a picture once, under no name of the author, and reads its own file back', async () => {
    const bytes = await photo();
    const definition = loadGame(GAME, { images: { 'lima.jpg': bytes, 'copy.png': bytes } });
    const { tokens, tokenImages, theme, stats, objects, file } = definition;
    const uses = [
      tokenImages[1],
      theme.background,
      theme.snake.image,
      stats.get('coins').image,
      objects.get('coin').image,
    ];
    expect([tokens, new Set(uses).size, uses[0].width]).toEqual([['X', ''], 1, 60]);
    const json = JSON.stringify(file);
    expect([json.split('data:').length, plantedIn(json, [...PLANTED, 'lima', 'copy'])]).toEqual([2, []]);
    expect(JSON.stringify(defineGame(JSON.parse(json)).file)).toBe(json);
  });

  test("keeps a theme's base when a key is set, and a square stat that is called image", () => {
    const { theme } = loadGame(`${HEAD}theme: space`, { set: ['theme.background=Blue'] });
    expect(theme).toMatchObject({ base: 'space', background: 'blue' });
    const { details } = loadGame(`${HEAD}squareStats: { image: 0 }\ndetails: { 2: { image: 5 } }`);
    expect(details.get(2)).toMatchObject({ image: undefined, values: new Map([['image', 5]]) });
  });

  slowTest('counts pictures apart from its text, but not what only looks like one', () => {
    const heavy = urlOf(Buffer.from(svg(`<!--${'a'.repeat(1_600_000)}-->`)));
    expect(loadGame(`${HEAD}tokens: ["${heavy}"]`).tokenImages[0].width).toBe(512);
    expect(() => loadGame(`${HEAD}description: "${heavy}"`)).toThrow('2,000,000 characters');
    const details = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [at + 1, { image: drawing(at) }]));
    expect(() => defineGame({ name: 'Many', board: { length: 600 }, details })).toThrow('limit of 500 pictures');
  });
});

describe('a sheet', () => {
  const images = { 'geo/peru.svg': drawing(1), 'geo/cuba.svg': drawing(2) };
  function read(name, content, more = '') {
    const game = `${HEAD}turn: { draw: quiz }\ndecks: { quiz: { ${more} right: { move: 10 }, cards: geo/${name} } }`;
    const options = { sheets: { [`geo/${name}`]: content }, images };
    const said = checkGame(game, options);
    const cards = said.some(({ severity }) => severity === 'error')
      ? []
      : loadGame(game, options).decks.get('quiz').cards;
    return { cards, said: said.map(({ message }) => message).join('\n') };
  }
  const PICTURES = [imageOf(drawing(1)), imageOf(drawing(2))];

  test.each([
    ['a heading', 'Question,Answer,Picture\nWhich flag?,Peru,peru.svg\nWhich flag?,Cuba,cuba.svg'],
    ['any heading', 'Flag,Question,Answer\nperu.svg,Which flag?,Peru\ncuba.svg,Which flag?,Cuba'],
    ['no heading', 'Which flag?,Peru,peru.svg\nWhich flag?,Cuba,cuba.svg'],
    ['HTML', 'Question,Answer\nWhich flag? <img src="peru.svg">,Peru\nWhich flag? <img src=cuba.svg>,Cuba'],
  ])('names pictures with %s, and each makes its question another', (_, text) => {
    const { cards, said } = read('q.csv', text, 'decoys: 1,');
    expect([said, cards.map(({ image }) => image), cards.map(({ decoys }) => decoys)]).toEqual([
      '',
      PICTURES,
      [['Cuba'], ['Peru']],
    ]);
  });

  test("leaves out a question whose picture is missing, and shows no answer's picture", () => {
    const { cards, said } = read(
      'q.csv',
      'Question,Answer,Image\nWhich flag?,Peru,peru.svg\nWhich flag?,Fiji,fiji.svg',
    );
    expect([cards.length, said]).toEqual([1, expect.stringMatching(/row 3.*left out.*no picture "geo\/fiji.svg"/)]);
    const other = read('q.csv', 'Question,Answer,Answer image\nWhich country has Lima for its capital?,Peru,peru.svg');
    expect(other.cards.map(({ image }) => image)).toEqual([undefined]);
  });

  const sample = (name) => readFileSync(`test/file/format/sheets/${name}.xlsx`);
  const changed = (from, to) => {
    const parts = unzipSync(sample('pictures'));
    const xml = Buffer.from(parts['xl/drawings/drawing1.xml']).toString();
    return zipSync({ ...parts, 'xl/drawings/drawing1.xml': strToU8(xml.replace(from, to)) });
  };

  test.each([
    ['pictures', ['image1.png', 'image2.png']],
    ['picture-in-cell', ['image1.png']],
  ])('%s.xlsx gives each question the picture in its row', (name, media) => {
    const { cards, said } = read('q.xlsx', sample(name));
    const held = media.map((file) => imageOf(unzipSync(sample(name))[`xl/media/${file}`]));
    expect([said, cards.flatMap(({ image }) => image ?? [])]).toEqual(['', held]);
  });

  test('refuses a picture that lies over two questions, and one whose cropping it cannot do', () => {
    expect(read('q.xlsx', changed('<rowOff>0', '<rowOff>90000')).said).toMatch("not plainly one question's own");
    expect(read('q.xlsx', changed('<a:stretch', '<a:srcRect b="20000"/><a:stretch')).said).toMatch('is cropped');
  });
});
