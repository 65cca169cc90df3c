import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { bundledGames } from '../../src/node/game-files.js';
import { promptAt } from '../../src/terminal/prompt.js';
import { Game } from '../../src/engine/game/game.js';
import { piecesOf } from '../../src/terminal/draw/pieces.js';
import { textStyle } from '../../src/base/style.js';
import { drawTable } from '../../src/terminal/draw/table/draw-table.js';
import { askingOf } from '../../src/table/asking.js';
import { readerOf, shownQuestion } from '../../src/table/view.js';
import { generatedGames } from '../support/generated-games.js';
import { EndlessTurnError } from '../../src/base/errors.js';
import { Story } from '../../src/table/story.js';
import { Narrator } from '../../src/table/narrator.js';
import { uncolored } from '../../src/base/width.js';
import { bundled, inline } from '../support/games.js';
import { squaresIn, upTo } from '../support/table.js';
import { runsOf, slowTest } from '../support/share.js';

const USUAL = { width: 80, height: 24 };
const plain = textStyle();
const colour = textStyle({ color: true });

/** The view at each question of a game played by chance. */
function* viewsOf(definition, setup, style = plain, most = 400) {
  const game = new Game(definition, { seed: 1, ...setup });
  const narrator = new Narrator(game);
  narrator.hear(game.events);
  const { setting } = narrator;
  const story = new Story(narrator);
  const pieces = piecesOf(definition, setting.names, style);
  while (game.question && game.inputs.length < most) {
    story.catchUp();
    const { scene, paragraphs } = story;
    yield {
      setting,
      scene,
      paragraphs,
      pieces,
      notices: [],
      seed: 1,
      prompt: promptAt(
        scene,
        askingOf(shownQuestion(game, game.question, false, readerOf('owner', game)), setting),
        setting,
        style.ascii,
      ),
    };
    story.markRead();
    narrator.hear(game.answerByChance());
  }
}

const screenOf = (view, size = USUAL, style = plain) => drawTable(view, size, style).map(uncolored);
const firstView = (file, setup) => viewsOf(inline(file), setup).next().value;

slowTest.each(['classic', 'house-rules', 'treasure'])(
  'at 80×24, two players of %s see all of it, all game long',
  (name) => {
    for (const seed of upTo(3)) {
      for (const view of viewsOf(bundled(name), { seed, players: ['Ann', 'Bo'] }, colour)) {
        const lines = screenOf(view, USUAL, colour);
        const below = lines
          .filter((line) => !line.startsWith('▏'))
          .join(' ')
          .replace(/ +/g, ' ');
        expect(new Set(squaresIn(lines.filter((line) => line.startsWith('▏')))).size, lines.join('\n')).toBe(100);
        expect(below).toMatch(/A Ann .*B Bo /);
        for (const { unread } of view.paragraphs) expect(below).toContain(unread);
        for (const option of view.prompt.options ?? ['Press Enter']) expect(below).toContain(option);
      }
    }
  },
);

describe.each(bundledGames().map(({ name }) => name))('%s', (name) => {
  test.each([
    [80, 24],
    [20, 5],
    [1, 1],
    [45, 14],
    [100, 40],
    [118, 24],
    [200, 60],
  ])('stays within %i×%i', (width, height) => {
    const definition = bundled(name);
    const players = ['李小龙', 'Zoe\u0308', 'A very long name that goes on and on', '🙂', ...'abcd'].slice(
      0,
      definition.players.max,
    );
    for (const style of [colour, plain]) {
      for (const view of viewsOf(definition, { players }, style, 3)) {
        const lines = screenOf(view, { width, height }, style);
        expect(lines.length).toBeLessThanOrEqual(height);
        expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
        if (width >= 80) expect(lines.join('\n')).toMatch(/Enter|\[1\)? /);
      }
    }
  });

  slowTest('at 80×24 shows the whole board, the news, the options, the dice and the keys', () => {
    const definition = bundled(name);
    const players = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, definition.players.max);
    for (const view of viewsOf(definition, { players }, colour, 40)) {
      const text = screenOf(view, USUAL, colour).join('\n');
      expect(text).not.toMatch(/more rows?\b/);
      for (const part of [
        'u undo',
        'r rules',
        'quit',
        ...players,
        // A number is stepped, so they are not listed.
        ...((!view.prompt.moves && view.prompt.options) || []).slice(0, view.prompt.numbers ? 0 : undefined),
      ])
        expect(text).toContain(part);
      for (const word of view.paragraphs.at(-1)?.unread.split(' ') ?? []) expect(text).toContain(word);
      if (view.scene.roll) expect(text).toMatch(/┌─* \S+ ─*┐/);
    }
  });

  test('has only ASCII with --ascii, but for the letters of its own words', () => {
    const style = textStyle({ ascii: true });
    for (const view of viewsOf(bundled(name), {}, style, 10)) {
      for (const size of [USUAL, { width: 150, height: 50 }])
        expect(drawTable(view, size, style).join('')).toMatch(/^[ -~\p{L}]*$/u);
    }
  });
});

test('sixteen players all have their status on 80×24', () => {
  const players = upTo(16).map((seat) => `Name${seat}x`);
  for (const view of viewsOf(bundled('classic', 'players=16'), { players }, plain, 40)) {
    const text = screenOf(view).join('\n');
    for (const name of players) expect(text).toContain(name);
  }
});

test('a large board scrolls both ways with the mover', () => {
  const definition = inline({ board: { rows: 40, columns: 40 }, dice: 'd100' });
  for (const view of viewsOf(definition, { players: ['Ann', 'Bo'] }, plain, 60)) {
    const { position } = view.scene.players[view.prompt.seat - 1];
    const lines = screenOf(view);
    expect(squaresIn(lines)).toContain(Math.max(1, position));
    expect(lines.join('\n')).toMatch(/more rows.*more columns/);
  }
});

test('a larger terminal gets larger cells, and the story beside them', () => {
  const view = [...viewsOf(bundled('classic'), { players: ['Ann', 'Bo'] }, colour, 4)].at(-1);
  const lines = screenOf(view, { width: 160, height: 45 }, colour);
  expect(lines.filter((line) => line.includes('▏'))).toHaveLength(40);
  expect(lines.filter((line) => /▏.*(Ann|Bo) rolled/.test(line))).toHaveLength(3);
});

test('in large cells a snake and a ladder are lines from end to end, which cover no number', () => {
  const view = firstView({ board: { rows: 5, columns: 5 }, snakes: { 21: 1 }, ladders: { 5: 25 } });
  const lines = screenOf(view, { width: 140, height: 40 }, colour);
  const rowOf = (square) => lines.findIndex((line) => new RegExp(`▏${square}\\b`).test(line));
  for (const line of lines.slice(rowOf(20) + 1, rowOf(1))) expect(line).toMatch(/^.{1,16}[▀▄█].{40,}[⠁-⣿]/);
  expect(upTo(25).map(rowOf)).not.toContain(-1);
});

test.each([
  [plain, '→', '◇', '◆'],
  [textStyle({ ascii: true }), '->', ':', '*'],
])('a way reads as a move, and the one under the cursor is marked (%#)', (style, arrow, from, to) => {
  const file = {
    board: { length: 20 },
    pieces: [
      [12, 3],
      [17, 1],
    ],
    dice: [5],
    rules: { occupied: 'bump' },
  };
  const view = [...viewsOf(inline(file), { players: ['Ann', 'Bo'] }, style, 2)][1];
  const marksAt = (selected) => {
    const text = screenOf({ ...view, prompt: { ...view.prompt, selected } }, USUAL, style).join('\n');
    return [12, 17, 3, 8].flatMap((square) => [from + square, to + square].filter((mark) => text.includes(mark)));
  };
  expect(screenOf(view, USUAL, style).join()).toContain(`[1) 12 ${arrow} 17, takes Bo's piece]`);
  expect([marksAt(0), marksAt(1)]).toEqual([
    [`${from}12`, `${to}17`],
    [`${from}3`, `${to}8`],
  ]);
});

test('partners stand together, under the name of their team', () => {
  const view = firstView({ players: 4, teams: 2, board: { length: 9 } }, { players: ['Ann', 'Bo', 'Cy', 'Di'] });
  const text = screenOf({ ...view, setting: { ...view.setting, teamNames: ['Owls', 'Bats'] } }).join('\n');
  expect(text).toMatch(/Owls[^]*Ann[^]*Cy[^]*Bats[^]*Bo[^]*Di/);
});

test('any game is drawn within any screen, with any square in full or its result over it', () => {
  const sizes = fc.record({ width: fc.integer({ min: 1, max: 170 }), height: fc.integer({ min: 1, max: 55 }) });
  const check = ({ definition, players, seed }, size, style) => {
    try {
      for (const view of viewsOf(definition, { players, seed }, style, 5)) {
        const { last } = view.scene.board;
        const square = { ...view, prompt: { kind: 'square', square: 1 + (seed % last), digits: '' } };
        const won = {
          ...view,
          paragraphs: [{ read: '', unread: 'Ann wins!', isEnding: true, seat: 1 }],
          celebration: 1,
        };
        for (const each of [view, won, ...(last > 0 ? [square] : [])]) {
          const lines = screenOf(each, size, style);
          expect(lines.length).toBeLessThanOrEqual(size.height);
          expect(Math.max(0, ...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(size.width);
          if (size.width >= 40 && size.height >= 12) expect(lines.join()).toMatch(/u undo.*r rules.*quit/);
        }
      }
    } catch (error) {
      if (!(error instanceof EndlessTurnError)) throw error;
    }
  };
  const styles = fc.constantFrom(plain, colour);
  fc.assert(fc.property(generatedGames({ wide: true }), sizes, styles, check), {
    seed: 3,
    numRuns: runsOf(30),
    endOnFailure: true,
  });
});

test('a short menu is one line', () => {
  const view = firstView({
    board: { rows: 10, columns: 10 },
    turn: { choose: { walk: { do: { move: 1 } }, run: { do: { move: 2 } } } },
  });
  expect(screenOf(view).at(-1)).toMatch(/^Player 1 › .*\[1 Walk\] +2 Run/);
});

test('a menu too long for the screen follows the selection', () => {
  const options = upTo(90).map((number) => [
    `o${number}`,
    { label: `Take the road that is numbered ${number}.`, do: { move: 1 } },
  ]);
  const view = firstView({ board: { length: 9 }, turn: { choose: Object.fromEntries(options) } });
  for (const selected of [0, 41, 89]) {
    const text = screenOf({ ...view, prompt: { ...view.prompt, selected } }).join('\n');
    expect(text).toContain(`[${selected + 1} Take the road that is numbered ${selected + 1}.]`);
    expect(text).toContain(`(${selected + 1} of 90)`);
  }
});

test('a game without a board shows the race to its goal, and the dice', () => {
  const file = {
    stats: { bank: 0 },
    dice: [5],
    turn: ['roll', { add: { bank: 'roll' } }],
    win: { goal: 'bank >= 10' },
  };
  const text = screenOf([...viewsOf(inline(file), { players: ['Ann', 'Bo'] })][1]).join('\n');
  expect(text).toContain(` ${'='.repeat(30)}[A]${'·'.repeat(30)} ★ 10`);
  expect(text.match(/●/g)).toHaveLength(5);
});

describe('the board', () => {
  const players = ['Ann', 'Bo'];
  const viewAt = (name, turn, style = plain) => [...viewsOf(bundled(name), { players }, style, turn + 1)].at(-1);

  test('of classic has its legend at 80×24, and that of a theme its own things', () => {
    expect(screenOf(viewAt('classic', 0)).join('\n')).toMatch(/▲ ladder[^]*▼ snake/);
    const [view] = viewsOf(bundled('classic', 'theme=space'), { players });
    expect(screenOf(view).join('\n')).toMatch(/▲ 🚀[^]*rocket[^]*▼ 🌀[^]*black[^]*hole/);
  });

  test('of Ludo has walls and arrows at 80×24', () => {
    expect(screenOf(viewAt('ludo', 0)).join('\n')).toMatch(/│11→│12→│13↓│[^]*│51↑│53→│54→│[^]*│39↑│38←│37←│/);
  });

  test('has nothing bold or solid but the pieces, also among snakes at 160×50', () => {
    const size = { width: 160, height: 50 };
    const cells = drawTable(viewAt('classic', 2, colour), size, colour).filter((line) => line.includes('▏'));
    const bold = cells.flatMap((line) => [
      ...line.slice(0, line.lastIndexOf('▏')).matchAll(/\[(?:[\d;]*;)?1(?:;7)?m.*?(?=\[(?:0|22))/g),
    ]);
    expect(bold.map(([text]) => uncolored(`\x1b${text.slice(0, -1)}`).trim()).join(' ')).toMatch(/^((A|B|Ann|Bo) ?)+$/);
    const lines = screenOf(viewAt('classic', 2), size);
    expect(lines.join('\n')).toMatch(/█\[A\]█/);
    // Two cells of three lines.
    expect(lines.filter((line) => line.includes('█')).length).toBeLessThanOrEqual(6);
  });

  test("has an author's colour as it is given, with ink that can be read", () => {
    const file = { board: { length: 4 }, details: { 2: { color: '#00005f' } }, theme: { seats: ['#ffd7af'] } };
    const text = drawTable(viewsOf(inline(file), { players }, colour).next().value, USUAL, colour).join('');
    expect(text).toMatch(/38;5;231;48;5;17m2/);
    expect(text).toMatch(/48;5;223(;1)?m A /);
  });

  test('of backgammon has its pieces stacked from the rim at 80×24', () => {
    const lines = screenOf(viewAt('backgammon', 0));
    const stackOn = (point, down) => {
      const rim = lines.findIndex((line) => line.includes(`─${point}─`));
      const column = lines[rim].indexOf(`─${point}─`) + 1;
      return upTo(6)
        .map((step) => lines[rim + down * step].slice(column - 1, column + 3).match(/[AB]/)?.[0] ?? '-')
        .join('');
    };
    expect([13, 17, 19, 24].map((point) => stackOn(point, 1))).toEqual(['BBBBB-', 'AAA---', 'AAAAA-', 'BB----']);
    expect([12, 8, 6, 1].map((point) => stackOn(point, -1))).toEqual(['AAAAA-', 'BBB---', 'BBBBB-', 'AA----']);
  });

  test('of backgammon counts a stack past five, and has pieces on the bar and in the tray', () => {
    const white = [0, 0, ...new Array(7).fill(19), ...new Array(6).fill(25)];
    const [view] = viewsOf(bundled('backgammon', `pieces.1=[${white}]`), { players });
    const text = screenOf(view).join('\n');
    expect(text).toMatch(/\(7\).*\(6\)/);
    expect(text).toMatch(/─7─+0─+6─/);
    expect(text.match(/\(A\)/g)).toHaveLength(2 + 4 + 4);
  });
});

describe('a long question', () => {
  const rows = readFileSync('test/terminal/long-questions.csv', 'utf8').trim().split(/\r?\n/).slice(1);
  const cases = rows.map((row) => row.split(';').filter(Boolean));

  test.each([
    [80, 24],
    [40, 12],
  ])('is shown whole on %i×%i, in pages if need be', (width, height) => {
    for (const [text, answer, ...decoys] of cases) {
      const options = decoys.length > 0 ? [answer, ...decoys] : [];
      const menu = { kind: 'menu', ask: '', options, selected: -1, labels: [...'ABCD'] };
      const prompt = { seat: 1, quiz: text, ...(options.length > 0 ? menu : { kind: 'go', to: 'reveal' }) };
      const view = { ...firstView({ board: { length: 30 } }), prompt };
      const pages = upTo(height < 24 ? 5 : 1).map((page) => screenOf({ ...view, page }, { width, height }));
      const words = [text, ...options].join(' ').split(' ');
      const asked = pages.map((lines) => lines.join(' ')).join(' ');
      expect(words.filter((word) => !asked.includes(word))).toEqual([]);
      if (height === 24) expect(asked).not.toContain('PgDn');
    }
  });
});
