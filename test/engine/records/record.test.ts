import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerUnaided } from '../../../src/analysis/bots/built-in-bots.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { stateFolder } from '../../../src/node/state-folder.js';
import { Game } from '../../../src/engine/game/game.js';
import { RecordError } from '../../../src/engine/game/record.js';
import { bundled, played } from '../../support/games.js';
import { shareOf } from '../../support/share.js';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const suitsSchema = new Ajv().compile(read('../../../schemas/record.schema.json'));
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each(shareOf(bundledGames().map(({ name }) => name)))(
  'a saved game of %s goes on as the original does',
  (name) => {
    const definition = bundled(name);
    const bots = Array.from({ length: definition.players.usual - 1 }, (_, n) => ({ name: `Bot ${n}`, bot: 'random' }));
    const game = new Game(definition, { players: ['Ann', ...bots], seed: 4 });
    while (game.question && game.inputs.length < 9) answerUnaided(game);
    const record = throughJson(game.save());
    expect(suitsSchema(record)).toBe(true);
    const restored = Game.restore(record);
    for (const each of [game, restored]) while (each.question) answerUnaided(each);
    expect(restored.toJSON()).toEqual(game.toJSON());
    expect(restored.events).toEqual(game.events);
  },
);

test('ids such as __proto__ survive', () => {
  const file = JSON.parse('{"board": {"length": 9}, "objects": {"__proto__": {"at": 2}, "constructor": {"at": 3}}}');
  const restored = Game.restore(throughJson(played(file, '2 take').save()));
  expect([...restored.players[0].bag]).toEqual([['__proto__', 1]]);
});

// These files were written by version 1, and must open for ever: never write them anew.
test.each([
  // 4 is a ladder to 14; 1 to 38; 14 + 2 is a snake to 6.
  [
    'classic-real-dice',
    {
      over: false,
      players: [
        { name: 'Ann', position: 6 },
        { name: 'Bo', position: 38 },
      ],
    },
  ],
  // Ann banks 6 + 5, Bo rolls a 1, and Ann's 6 + 4 reach the target of 20.
  ['pig-finished', { over: true, winner: 1, players: [{ stats: { bank: 21 } }, { stats: { bank: 0 } }] }],
  // 3 and 6 from the start lead to 26; the next player has typed one die of two.
  [
    'goose-between-dice',
    { waiting: { seat: 2, kind: 'die' }, players: [{ position: 26 }, { position: 0 }, { position: 0 }] },
  ],
  ['treasure-random-bot', { over: false, layout: { last: 36 } }],
  ['chance-cards', { over: false }],
])('the record %s still opens', (name, standing) => {
  const record = read(`../../fixtures/records/${name}.json`);
  expect(suitsSchema(record)).toBe(true);
  expect(Game.restore(record).toJSON()).toMatchObject({ ...standing, inputs: record.inputs });
});

test.each(['treasure-random-bot', 'chance-cards'])('the seed of %s still gives the same dice and cards', (name) => {
  const record = read(`../../fixtures/records/${name}.json`);
  const game = Game.restore({ ...record, inputs: [] });
  for (const input of record.inputs) {
    if (game.question.kind === 'choice') game.answer(input);
    else game.answerByChance();
  }
  expect(game.inputs).toEqual(record.inputs);
});

const good = played({ board: { length: 9 }, snakes: { 5: 2 } }, '1 2').save();

test('a key of a later release is passed over', () => {
  expect(Game.restore({ ...good, comment: 'Friday' }).inputs).toEqual(['1', '2']);
});

test.each([
  [null, 'not a record'],
  [{ name: 'A game' }, 'not a record'],
  [{ format: good.format, version: 2 }, 'newer version'],
  [{ ...good, version: '1' }, '"version" must be'],
  [{ ...good, seed: undefined }, '"seed" is missing'],
  [{ ...good, seed: -1 }, '"seed" must be >= 0'],
  [{ ...good, layout: 'odd' }, '"layout" must be fixed or random'],
  [{ ...good, players: [{ name: 7 }] }, '"players.0.name" must be string'],
  [{ ...good, players: new Array(9).fill({ name: 'Ann' }) }, 'for 1 to 8 players'],
  [{ ...good, inputs: ['1', '9'] }, 'input 2'],
  [{ ...good, board: { ...good.board, snakes: { 5: 77 } } }, 'no square of the board'],
  [{ ...good, game: { ...good.game, dice: 'lots' } }, 'game cannot be read'],
  [{ ...good, game: { ...good.game, extends: 'other.yaml' } }, 'game cannot be read'],
  [{ ...good, game: { ...good.game, format: 2 } }, 'newer version'],
])('bad record %# is refused', (record, cause) => {
  expect(() => Game.restore(record)).toThrow(RecordError);
  expect(() => Game.restore(record)).toThrow(cause);
});

test.each([
  ['linux', { XDG_STATE_HOME: '/state' }, '/state/boardwright'],
  ['darwin', { XDG_STATE_HOME: '/state' }, '/state/boardwright'],
  ['linux', { XDG_STATE_HOME: 'relative' }, '/home/ann/.local/state/boardwright'],
  ['darwin', {}, '/home/ann/Library/Application Support/boardwright'],
  ['win32', { LOCALAPPDATA: '/Local' }, '/Local/boardwright'],
])('on %s with %j, records go to %s', (platform, env, folder) => {
  expect(stateFolder(env, platform, () => '/home/ann').replaceAll('\\', '/')).toBe(folder);
});

test('a game that has handed its events over still knows them all', () => {
  const file = { board: { length: 30 } };
  const game = played(file, '2 3');
  const first = game.handOverEvents(0);
  game.answer(4);
  const { events } = played(file, '2 3 4');
  expect([...first, ...game.handOverEvents(first.length)]).toEqual(events);
  expect(game.events).toEqual(events);
});
