import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { BoardwrightError } from '../../src/base/errors.js';
import { Game } from '../../src/engine/game/game.js';
import { anotherGame } from '../../src/table/host.js';
import { askForSetUp } from '../../src/table/set-up.js';
import { Story } from '../../src/table/story.js';
import { english } from '../../src/words/catalogue.js';
import { french } from '../../src/words/fr.js';
import { bundled, inline } from '../support/games.js';
import { sitAt } from './local-table.js';

const RACE = { board: { length: 9 }, ladders: { 3: 7 } };
const BOT = { name: 'Bot', bot: 'first' };

/** Keeps records in a list, and fails while it is full. */
function shelf() {
  const shelf = {
    records: [],
    isFull: false,
    save(record) {
      if (shelf.isFull) throw new BoardwrightError('The shelf is full.');
      shelf.records.push(record);
    },
  };
  return shelf;
}

function sit({ file = RACE, players = ['Ann', 'Bo'], ...options } = {}) {
  return sitAt(new Game(inline(file), { players, seed: 1 }), { realDice: true, ...options });
}

const squaresOf = ({ players }) => players.map(({ position }) => position);

test('a game is played and told to its end, each move with the scene that it left', () => {
  const table = sit();
  table.roll(3, 1, 2);
  const turns = table.told();
  expect(turns.map(({ scene }) => squaresOf(scene).join())).toEqual(['7,0', '7,1', '9,1', '9,1']);
  expect(turns.at(-1).sentences).toEqual(['Ann wins!']);
  expect(table.client.state.waiting.for).toBe('nobody');
  expect(table.told()).toEqual([]);
});

test('a turn of 10,000 effects is told by its two ends, and its scene counts them all', () => {
  const tenOf = (run) => new Array(10).fill({ run });
  const actions = { a0: { add: { gold: 1 } }, a1: tenOf('a0'), a2: tenOf('a1'), a3: tenOf('a2'), a4: tenOf('a3') };
  const table = sit({ file: { ...RACE, stats: { gold: 0 }, actions, turn: ['roll', { run: 'a4' }] } });
  table.roll(2);
  const [{ sentences, scene }] = table.told();
  expect(sentences.join(' ')).toMatch(/^Ann rolled 2\..{0,500}\(\d+ more things happened\.\).{0,500}\(now 10000\)\.$/);
  expect(scene.players[0].stats.gold).toBe(10000);
});

describe('numbered inputs', () => {
  test('a double click rolls once', () => {
    const { host, game, client } = sit();
    const { number } = client;
    expect([host.submit(1, number, 0), host.submit(1, number, 0)]).toEqual(['taken', 'stale']);
    expect(game.inputs).toHaveLength(1);
  });

  test('an answer to a question that was undone is dropped, though the same question is asked again', () => {
    const table = sit();
    const numbers = [table.client.number, table.roll(1).client.number];
    table.take('undo');
    expect(numbers.map((number) => table.host.submit(1, number, 0))).toEqual(['stale', 'stale']);
    expect(table.game.inputs).toEqual([]);
  });

  test('a double click undoes once', () => {
    const table = sit().roll(1, 2);
    const { number } = table.client;
    expect([table.take('undo', { number }), table.take('undo', { number })]).toEqual(['taken', 'stale']);
    expect(table.game.inputs).toEqual(['1']);
  });

  test('no number of one game is open in the next', () => {
    const table = sit();
    const numbers = [table.client.number, ...[3, 1, 2].map((face) => table.roll(face).client.number)];
    const next = table.host.followedBy(anotherGame(table.game), {});
    expect(numbers.map((number) => next.submit(1, number, 0))).toEqual(['stale', 'stale', 'stale', 'stale']);
  });
});

test("undo goes back past a bot's move, and the scene with it", () => {
  const table = sit({ players: ['Ann', BOT], file: { ...RACE, dice: [1] } });
  expect(table.take('undo')).toBe('nothingToUndo');
  for (let round = 0; round < 2; round++) expect(table.roll(1).take('playOn')).toBe('taken');
  table.take('undo');
  const story = new Story(table.client.narrator);
  story.catchUp();
  expect(squaresOf(story.scene)).toEqual([1, 1]);
  expect(table.client.state.waiting).toMatchObject({ for: 'you', question: { seat: 1 } });
});

test('a watched game asks nobody, and is the game of its seed', () => {
  const table = sit({ isWatched: true });
  while (table.client.state.waiting.for === 'program') table.take('playOn');
  const game = new Game(inline(RACE), { players: ['Ann', 'Bo'], seed: 1 });
  while (game.question) game.answerByChance();
  expect(table.game.toJSON()).toEqual(game.toJSON());
});

describe('saving', () => {
  test('the record is kept at the start, and after each answer and undo', () => {
    const store = shelf();
    const table = sit({ save: store.save });
    table.roll(1, 2);
    table.take('undo');
    expect(store.records.map(({ inputs }) => inputs.join())).toEqual(['', '1', '1,2', '1']);
    expect(squaresOf(Game.restore(store.records[2]))).toEqual([1, 2]);
  });

  test('a failure is told once, and made good at the next move', () => {
    const store = shelf();
    const table = sit({ save: store.save });
    store.isFull = true;
    table.roll(1, 2);
    expect(table.client.takeNotices()).toEqual(['The shelf is full. You can play on.']);
    store.isFull = false;
    table.roll(1);
    expect(store.records.at(-1).inputs).toEqual(['1', '2', '1']);
  });

  test('a failure is tried again at leaving', () => {
    const store = shelf();
    const table = sit({ save: store.save });
    store.isFull = true;
    table.roll(1);
    expect(table.host.close()).toBe('The shelf is full.');
    store.isFull = false;
    expect(table.host.close()).toBeUndefined();
    expect(store.records.at(-1).inputs).toEqual(['1']);
  });
});

test('another game has the same players and size of board, and a record of its own', () => {
  const [first, second] = [shelf(), shelf()];
  const game = new Game(bundled('treasure'), { players: ['Ann', BOT], size: 6, seed: 1 });
  const table = sitAt(game, { save: first.save, realDice: true });
  table.roll(1);
  table.host.followedBy(anotherGame(game, 2), { save: second.save });
  expect(second.records).toMatchObject([
    { players: [{ name: 'Ann' }, BOT], board: { last: 36 }, seed: 2, dice: 'ask', inputs: [] },
  ]);
  expect(first.records.at(-1).inputs).toEqual(['1']);
});

test('the table speaks the language that it is given', () => {
  const words = { ...english, jumps: french.jumps };
  const table = sit({ words });
  table.roll(3);
  expect(table.told()[0].sentences).toContain('Une échelle\u00a0!');
});

describe('set-up', () => {
  /** Gives the answers in turn: a choice's place, or a text. */
  async function setUp(name, wishes, ...answers) {
    const heard = [];
    const interviewer = {
      pick: async (message, choices) => (heard.push(message), choices[answers.shift()].value),
      async type(message, initial, read) {
        heard.push(message);
        for (;;) {
          try {
            return read(answers.shift() || initial);
          } catch (error) {
            heard.push(error.message);
          }
        }
      },
    };
    const settled = await askForSetUp(bundled(name), wishes, interviewer, english);
    expect(answers).toEqual([]);
    return { ...settled, heard };
  }

  test('asks who plays, then for the layout and the size, and again after a slip', async () => {
    const { heard, ...settled } = await setUp('classic', {}, '2', 1, 'bot:wise', 'bot', '', 0, 1, '4', '6');
    expect(settled).toMatchObject({ layout: 'random', size: 6, players: ['bot', 'Player 2'], isWatched: false });
    expect(heard).toContain('"4" is not on offer. Type 5 to 10.');
    expect(heard.join()).toContain('no bot called "wise"');
  });

  test('starts at once with the usual names and board', async () => {
    const settled = await setUp('classic', {}, '3', 0);
    expect(settled).toMatchObject({ players: ['Player 1', 'Player 2', 'Player 3'], layout: 'fixed' });
  });

  test('asks nothing that is settled, or that has one answer', async () => {
    expect(await setUp('classic', { size: 7, players: ['Ann'] })).toMatchObject({ layout: 'random', heard: [] });
    expect(await setUp('pig', { players: ['Ann', 'Bo'] })).toMatchObject({ layout: 'fixed', heard: [] });
  });

  test('offers to watch, and takes the names', async () => {
    const settled = await setUp('pig', {}, 'Watch', '', 1, 'Ann', 'Bo');
    expect(settled).toMatchObject({ isWatched: true, players: ['Ann', 'Bo'] });
  });

  test('offers tokens, each to one player only', async () => {
    expect((await setUp('pig', { players: 2 }, 1, 'Ann', 'Bo', 1, 0, 0)).tokens).toEqual(['🐶', '🐱']);
  });

  test('takes the names of the teams, and says who plays for which', async () => {
    const { teams, heard } = await setUp('pachisi', {}, 1, 'Owls', '', 'Ann', 'Bo', 'Cy', 'Di', 0);
    expect(teams).toEqual(['Owls', 'Team 2']);
    expect(heard[5]).toContain('player 3, who plays for Owls');
  });

  test('refuses a wish that cannot be met before it asks anything', async () => {
    await expect(setUp('classic', { players: 9 })).rejects.toThrow('1 to 8 players');
  });
});

test('a table runs where there is nothing but JavaScript', () => {
  const contents = `
    import { defineGame } from './src/file/format/load.js';
    import { Game } from './src/engine/game/game.js';
    import { connect } from './src/table/client.js';
    import { Host } from './src/table/host.js';
    const game = new Game(defineGame({ name: 'Race', board: { length: 2 }, dice: [1] }), { players: ['Ann'], seed: 1 });
    const host = new Host(game, { save: (record) => void (page.saved = record.inputs.join()) });
    const client = connect(host, 1);
    while (client.state.waiting.for === 'you') host.submit(1, client.number, 0);
    page.last = [...client.narrator.turns()].at(-1).sentences[0];`;
  const { outputFiles } = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  const page = {};
  runInContext(outputFiles[0].text, createContext({ page }));
  expect(page).toEqual({ saved: '1,1', last: 'Ann wins!' });
});

test.each([
  [{}, 'Bot drew "Add: / 12 / 345". Right! The answer is 357.'],
  [{ showsLines: true }, 'Bot drew "Add:\n12\n345". Right! The answer is 357.'],
  [{ keepsAnswers: true }, 'Bot drew "Add: / 12 / 345". Right!'],
])("with %j, a bot's question is told as %j", (options, sentences) => {
  const decks = { sums: { cards: { sum: { text: 'Add:\n12\n345', answer: '357' } } } };
  const game = new Game(inline({ ...RACE, turn: { draw: 'sums' }, decks }), { players: [BOT, 'Bo'] });
  for (const input of ['sum', 'right']) game.answer(input);
  expect(sitAt(game, options).told()[0].sentences.join(' ')).toBe(sentences);
});
