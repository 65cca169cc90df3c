import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { bundledGames } from '../../src/node/game-files.js';
import { helpAt, suggestionsAt } from '../../src/studio/assistance.js';
import { pathsOfEvents, pathsOfSquare } from '../../src/studio/causes.js';
import {
  clearingPast,
  idFor,
  lifting,
  placing,
  setting,
  settingsFor,
  withJump,
  withoutJump,
  withSettings,
} from '../../src/studio/changes.js';
import { inFormatOf } from '../../src/studio/json.js';
import { fragmentOf, gameIn } from '../../src/studio/link.js';
import { read } from '../../src/studio/reading.js';

const bundled = Object.fromEntries(bundledGames().map(({ name, path }) => [name, readFileSync(path, 'utf8')]));
const manuscriptOf = (text) => ({ name: 'mine', text, bundled, named: undefined });
const gameOf = (text) => new Game(read(manuscriptOf(text)).definition, { layout: 'fixed', seed: 1 });
const HEAD = 'name: Hop\nboard: { rows: 5, columns: 6 }\n';

describe('help with the text', () => {
  const IDS =
    'stats: { coins: 3 }\nconstants:\n  bonus: 2\nobjects: { key: { at: 3 } }\ndecks:\n  luck: {}\nactions: { fine: again }\n';
  const at = (ask, marked) =>
    ask(IDS.length + marked.indexOf('§'), {
      text: IDS + marked.replace('§', ''),
      file: undefined,
      bundled: ['classic'],
    });

  test.each([
    ['sna§', 'snakes', 'stats'],
    ['rules:\n  over§', 'overshoot', 'snakes'],
    ['rules:\n  chain: true\n\n  §', 'overshoot', 'chain'],
    ['rules:\n  chain: true\n§', 'win', 'overshoot'],
    ['rules: { chain: true, overshoot: b§ }', 'bounce', 'chain'],
    ['extends: §', 'classic', 'snakes'],
    ['turn:\n- roll\n- mo§', 'move', 'snakes'],
    ['turn: [roll, { dr§ }]', 'draw', 'coins'],
    ['turn: [roll, draw: §]', 'luck', 'coins'],
    ['turn:\n  - if: roll > bo§', 'bonus', 'move'],
    ['turn:\n  - if: true\n    then:\n      add: { c§', 'coins', 'bonus'],
    ['turn: { run: § }', 'fine', 'luck'],
    ['turn: { move: "max(1, co§)" }', 'coins', 'luck'],
    ['turn: { say: "You have {co§}" }', 'coins', 'luck'],
    ['win:\n  goal: bag.§', 'key', 'coins'],
    ['squares:\n  mud:\n    color: §', 'brown', 'coins'],
    ['squares:\n  mud: { at: [1, 2], do: { choose: { a: { wh§', 'when', 'move'],
    ['rules: { safe: is(§) }\nsquares: { mud: {} }', 'mud', 'coins'],
    ['instructions: |\n  rules: {\nwin:\n  §', 'highest', 'overshoot'],
  ])('at %j it offers %s, and not %s', (marked, offered, absent) => {
    const labels = at(suggestionsAt, marked).options.map(({ label }) => label);
    expect(labels).toContain(offered);
    expect(labels).not.toContain(absent);
  });

  test.each(['name: The co§', 'turn: roll # co§', 'turn: { say: Take co§ }'])('at %j it offers nothing', (marked) => {
    expect(at(suggestionsAt, marked).options).toEqual([]);
  });

  test.each([
    ['rules: { over§shoot: stay }', 'past the last square'],
    ['turn: [ro§ll]', 'Rolls these dice'],
    ['turn: { move: ro§ll }', "this turn's last roll"],
    ['win: { goal: co§ins > 3 }', 'a stat'],
  ])('it explains %j', (marked, said) => expect(at(helpAt, marked).text).toContain(said));
});

describe('changes on the board', () => {
  const MUD = { group: 'squares', id: 'mud' };
  const changed = (text, changeOf) => {
    const { definition, board } = gameOf(text);
    return withSettings(manuscriptOf(text), settingsFor(definition.file, changeOf(board)(definition.file)));
  };
  const LIST = 'squares:\n  mud:\n    at:\n      - 3 # a\n      - 9 # b\n';

  test.each([
    ['a first snake', '', (board) => withJump(board, { from: 9, to: 2 }), 'snakes: { 9: 2 }\n'],
    [
      'a moved head',
      'snakes:\n  9: 2 # ouch\n',
      (board) => withJump(board, { from: 14, to: 2 }, { from: 9, to: 2 }),
      'snakes:\n  14: 2 # ouch\n',
    ],
    [
      'an erased ladder',
      'ladders: { 2: 9, 4: 20 } # up\n',
      () => withoutJump({ from: 2, to: 9 }),
      'ladders: { 4: 20 } # up\n',
    ],
    ['a square in a list', LIST, (board) => placing(board, MUD, 5), LIST.replace('- 9', '- 5\n      - 9')],
    ['a square after a list', LIST, (board) => placing(board, MUD, 12), `${LIST}      - 12\n`],
    ['a square out of a list', LIST, () => lifting(MUD, 3), LIST.replace('- 3', '')],
    [
      'a square out of a range',
      'squares: { mud: { at: 2..20 by 2 } }\n',
      () => lifting(MUD, 6),
      'squares: { mud: { at: [2, 4, 8..20 by 2] } }\n',
    ],
    [
      'one object for another',
      'objects: { a: { at: 3 }, b: { at: 4 } }\n',
      (board) => placing(board, { group: 'objects', id: 'b' }, 3),
      'objects: { a: { at: [] }, b: { at: [3, 4] } }\n',
    ],
    [
      'a smaller board',
      'snakes: { 9: 2, 25: 3 }\nsquares: { mud: { at: 10..29 } }\n',
      (board) => clearingPast(board, 24),
      'snakes: { 9: 2 }\nsquares: { mud: { at: [10..24] } }\n',
    ],
    [
      'a key after comments',
      'rules:\n  chain: true\n  # again: 6\n',
      () => setting(['dice'], 'd4'),
      'rules:\n  chain: true\n  # again: 6\ndice: d4\n',
    ],
    [
      'a long new map',
      '',
      () => setting(['squares', 'ice'], { at: [3], text: 'You slip, and slide a long way', color: 'cyan' }),
      'squares:\n  ice: { at: [3], text: "You slip, and slide a long way", color: cyan }\n',
    ],
  ])('%s', (_, before, changeOf, after) => expect(changed(HEAD + before, changeOf)).toBe(HEAD + after));

  test("a base's snake is deleted in the file that extends it", () => {
    expect(changed('extends: classic\n', () => withoutJump({ from: 16, to: 6 }))).toBe(
      'extends: classic\nsnakes: { 16: null }\n',
    );
  });

  test('cards take the place of a sheet that the studio does not have', () => {
    const text = `${HEAD}decks:\n  quiz:\n    cards: q.csv # mine\n    right: roll\n`;
    expect(read(manuscriptOf(text)).diagnostics).toMatchObject([{ code: 'bad-sheet', path: 'decks.quiz.cards' }]);
    const cards = { q1: { text: 'Why?', answer: 'So' } };
    const after = withSettings(
      manuscriptOf(text),
      ['decks.quiz.cards=null'],
      [`decks.quiz.cards=${JSON.stringify(cards)}`],
    );
    expect(read(manuscriptOf(after)).definition.file.decks).toEqual({ quiz: { right: 'roll', cards } });
    expect(after).toContain('# mine');
  });

  test('what would break the game is refused', () => {
    expect(() => changed(HEAD, (board) => withJump(board, { from: 30, to: 2 }))).toThrow('starts on the last square');
  });

  test.each(Object.keys(bundled).filter((name) => /^squares:/m.test(bundled[name])))(
    '%s keeps every comment',
    (name) => {
      const { board, definition } = gameOf(bundled[name]);
      const [id] = definition.squares.keys();
      const [square] = board.squares.get(id);
      const after = changed(bundled[name], () => lifting({ group: 'squares', id }, square));
      expect(read(manuscriptOf(after)).definition.placement.squares.get(id)).toEqual(board.squares.get(id).slice(1));
      expect(after.match(/# .*/g)).toEqual(bundled[name].match(/# .*/g));
    },
  );

  test('a new id is free, and valid', () => {
    const file = { squares: { mud: {} } };
    expect(['Mud', 'Lucky star!', '7 up', 'Roll', '🚀'].map((label) => idFor(label, file))).toEqual([
      'mud2',
      'luckyStar',
      '_7Up',
      'roll2',
      'thing',
    ]);
  });
});

describe('the places in the file', () => {
  const TEXT = `${HEAD}ladders: { 2: 9 }\nstats: { coins: 0 }\nsquares:\n  mud: { at: 9, do: { run: tax } }\n  gold: { at: 4, do: { add: { coins: 2 } } }\nactions: { tax: { add: { coins: -1 } } }\nrules: { again: 6 }\n`;

  test('of a square', () => {
    const { definition, board } = gameOf(TEXT);
    expect([9, 5].map((square) => pathsOfSquare(definition, board, square))).toEqual([
      ['squares.mud', 'ladders.2'],
      [],
    ]);
  });

  test.each([
    ['2', ['ladders.2', 'squares.mud', 'actions.tax.add']],
    ['4', ['squares.gold', 'squares.gold.do.add']],
    ['6', ['rules.again']],
    ['1', []],
  ])('of a roll of %s', (roll, paths) => {
    const game = gameOf(TEXT);
    game.answer(roll);
    expect(pathsOfEvents(game.definition, game.events)).toEqual(paths);
  });
});

describe('a text for a JSON file', () => {
  test.each(Object.keys(bundled))('%s stays the same game', (name) => {
    const json = inFormatOf('mine.json', bundled[name]);
    expect(JSON.parse(json)).toBeTypeOf('object');
    expect(read(manuscriptOf(json)).definition.file).toEqual(read(manuscriptOf(bundled[name])).definition.file);
  });

  test('keeps its base, its sheet and the spelling of its answers', () => {
    const text =
      'extends: classic\nsnakes: { 16: null }\ndecks: { a: { cards: q.csv }, b: { cards: { q: { answer: 1.50 } } } }';
    expect(JSON.parse(inFormatOf('mine.JSON', text))).toEqual({
      extends: 'classic',
      snakes: { 16: null },
      decks: { a: { cards: 'q.csv' }, b: { cards: { q: { answer: '1.50' } } } },
    });
  });

  test.each(['{"name":"A"}', '{ "name": "A'])('%s stays as it was typed', (text) => {
    expect(inFormatOf('mine.json', text)).toBe(text);
  });
});

describe('a link', () => {
  test('that bcc9843 made holds its text', async () => {
    const released = (name) => readFileSync(new URL(`../fixtures/studio/bcc9843-${name}.txt`, import.meta.url), 'utf8');
    expect(await gameIn(released('link'))).toBe(released('text'));
  });

  test('holds any text', async () => {
    const text = `${bundled.treasure}# </script> ñ 🐍`;
    expect(await gameIn(`file:///studio.html${await fragmentOf(text)}`)).toBe(text);
  });

  test('that is cut short says so', async () => {
    const link = await fragmentOf(bundled.classic);
    for (const length of [6, 7, 50, 301, link.length - 4])
      await expect(gameIn(link.slice(0, length))).rejects.toThrow('cut short');
  });

  test('that unpacks past the limit says so', async () => {
    await expect(gameIn(`#game=${deflateRawSync(Buffer.alloc(2e7, 35)).toString('base64url')}`)).rejects.toThrow(
      'more than 1 MB',
    );
  });
});
