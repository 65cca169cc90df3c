import { expect, test } from 'vitest';
import * as library from '../../../src/node.js';

const { BoardwrightError, Game, loadGame, loadGameFile } = library;
const [classic, goose, pig] = ['classic', 'goose', 'pig'].map((name) => loadGameFile(name));
const begun = () => new Game(classic, { players: ['Ann', 'Bo'], seed: 1 });

test.each([
  [() => new Game('classic'), 'what loadGame returns'],
  [() => new Game(classic, 3), '{ players: 3 }'],
  [() => new Game(classic, ['A', 'B', 'C']), 'cannot be a list'],
  [() => new Game(classic, { players: '3' }), 'players cannot be "3"'],
  [() => new Game(classic, { players: ['A', { bot: 'smart' }] }), '{ name, bot }'],
  [() => new Game(classic, { layout: 'Fixed' }), '"fixed" or "random"'],
  [() => new Game(classic, { size: '7' }), 'size cannot be "7"'],
  [() => new Game(classic, { seed: '1' }), '"1" is no seed'],
  [() => new Game(goose, { board: begun().startingBoard }), 'does not suit its game'],
  [() => begun().rewind(-1), 'from 0 to 0'],
  [() => begun().rewind(NaN), 'from 0 to 0'],
  [() => begun().rewind(1), 'from 0 to 0'],
  [() => Game.restore(JSON.stringify(begun().save())), 'JSON.parse'],
  [() => library.bot('smart')(begun()), 'waits for a die'],
  [() => library.bot('random')(begun()), 'waits for a die'],
  [() => loadGame(classic.file), 'JSON.stringify'],
  [() => loadGame('boards/classic.yaml'), 'loadGameFile'],
  [() => loadGame('extends: classic'), 'the option "bases"'],
  [() => loadGameFile('classic', { set: 'dice=d8' }), 'Give a list'],
  [() => library.simulate('classic'), 'what loadGame returns'],
  [() => library.simulate(pig, { games: '10' }), 'cannot play "10" games'],
  [() => library.solve(pig, { bots: [() => 'roll', 'first'] }), 'Choose from perfect, random, first'],
  [
    () => library.simulate(pig, { bots: [() => 'jump', 'first'] }),
    'the bot of seat 1 gave "jump", which is not on offer',
  ],
  [() => library.simulate(pig, { bots: (game) => game.answer('roll') }), 'moved the game on'],
  [() => library.solve(classic, { layout: 'fxed' }), '"fixed" or "random"'],
  [() => library.narrate(begun().events), 'Give a Game'],
  [() => library.drawBoard(begun().board), 'Give a Game'],
  [() => library.describeRules(begun()), 'what loadGame returns'],
])('%s is refused', (misuse, cure) => {
  expect(misuse).toThrow(BoardwrightError);
  expect(misuse).toThrow(cure);
});

test('nothing that a game hands out can change it', () => {
  const game = begun();
  game.answer(6);
  const saved = JSON.stringify(game.save());
  for (const meddle of [
    () => game.players.reverse(),
    () => game.inputs.pop(),
    () => game.events.pop(),
    () => (game.save().game.dice = 'd4'),
    () => delete game.save().game.snakes[16],
  ]) {
    expect(meddle).toThrow(TypeError);
  }
  expect(JSON.stringify(game.save())).toBe(saved);
});

test('a list of inputs stays as it was when it was handed out', () => {
  const game = begun();
  const before = game.inputs;
  game.answer(6);
  const after = game.inputs;
  game.undo();
  expect([before, after, game.inputs]).toEqual([[], ['6'], []]);
});
