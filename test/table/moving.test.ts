import { expect, test } from 'vitest';
import { textStyle } from '../../src/base/style.js';
import { linksOnBoard } from '../../src/file/model/course.js';
import { keptText, movesFromTo } from '../../src/table/from-to.js';
import { framesOf } from '../../src/table/motion.js';
import { Narrator } from '../../src/table/narrator.js';
import { playerRoutesOf, stepsAlong } from '../../src/telling/picture/player-routes.js';
import { drawBoard } from '../../src/terminal/draw/draw-board.js';
import { beatsOf } from '../../src/web/beats.js';
import { bundled, played } from '../support/games.js';

function told(game) {
  const narrator = new Narrator(game);
  narrator.hear(game.events);
  const turns = [...narrator.turns({ underWay: true })];
  const { scene, setting } = narrator;
  const frames = turns.flatMap((turn) => [...framesOf(turn)]);
  let show = { scene: turns[0].before, steps: turns[0].before.players.map(({ steps }) => steps) };
  const beats = frames.flatMap((frame) => {
    const each = beatsOf(frame, show, { setting, isPerson: () => true });
    show = each.at(-1).show;
    return each;
  });
  return { scene, setting, frames, actions: beats.flatMap(({ action }) => action ?? []) };
}

const squaresOf = ({ scene }) => scene.players.map(({ pieces }) => pieces.join()).join(' ');
const TRACK = {
  players: 2,
  board: { length: 30 },
  pieces: [
    [3, 1],
    [6, 20],
  ],
};

test('a kept throw is struck out when it is spent, and the next throw takes the place of them all', () => {
  const spend = { repeat: { while: 'can(kept)', do: { move: 'kept' } } };
  const game = { ...TRACK, dice: '2d6', turn: ['roll', { keep: 'die1' }, { keep: 'die2' }, spend] };
  const after = (inputs) => {
    const { scene, setting } = told(played(game, inputs));
    return keptText(scene, setting.words);
  };
  expect(after('2 2')).toBe('To use: 2, 2.');
  expect(after('2 2 by2.from3')).toBe('To use: 2. Used: 2.');
  expect(after('2 2 by2.from3 by2.from1')).toBe('Used: 2, 2.');
  expect(after('2 2 by2.from3 by2.from1 5 1')).toBe('To use: 5, 1.');
});

test('only a game with many pieces asks for from and to', () => {
  expect(['backgammon', 'ur', 'yut', 'tock', 'ludo'].filter((name) => movesFromTo(bundled(name)))).toEqual([
    'backgammon',
  ]);
});

test('the two pieces of a swap cross at one moment', () => {
  const swap = { set: { position: 'mover.position', 'mover.position': 'position' } };
  const turn = { somePiece: { do: { somePiece: { of: 'rivals', do: swap } } } };
  const { frames, actions } = told(played({ ...TRACK, turn }, 'p1.from3 p2.from20'));
  expect([...new Set(frames.map(squaresOf))]).toEqual(['3,1 20,6', '20,1 6,3']);
  expect(actions.map(({ kind, seat, other }) => [kind, seat + other.seat])).toEqual([['swap', 3]]);
});

test('a slide glides, and sends a piece back when it gets there', () => {
  const sweep = { everyPiece: { of: 'rivals', where: 'position == 6', do: { goto: 0 } } };
  const game = { ...TRACK, squares: { slide: { at: 4, do: [sweep, { move: 3 }] } } };
  const { frames, actions } = told(played(game, '1 from3'));
  expect([...new Set(frames.map(squaresOf))]).toEqual([
    '3,1 20,6',
    '4,1 20,6',
    '5,1 20,6',
    '6,1 20,6',
    '6,1 20,0',
    '7,1 20,0',
  ]);
  expect(actions.map(({ kind }) => kind)).toEqual(['throw', 'hop', 'slide', 'slide', 'fly', 'slide']);
});

test('beside routes, a link is drawn on the squares of each route', () => {
  const tock = bundled('tock');
  const board = played({ board: { length: 80 } }).startingBoard;
  const forks = linksOnBoard(tock).map(([from, branches]) => `${from}: ${branches.map(({ to }) => to)}`);
  expect(forks).toEqual(['64: 65,1', '16: 69,17', '32: 73,33', '48: 77,49']);
  const signposted = stepsAlong(tock, playerRoutesOf(tock, board, 4)).filter(({ branch }) => branch);
  expect(signposted.map(({ to }) => to)).toEqual([65, 69, 73, 77]);

  const loop = { players: 2, board: { length: 8 }, routes: { up: ['1..4'], down: ['8..5'] } };
  const game = played({ ...loop, links: { 3: { on: { to: 4 }, back: { to: 1 } } } });
  const steps = stepsAlong(game.definition, playerRoutesOf(game.definition, game.startingBoard, 2));
  expect(steps.filter(({ branch }) => branch).map(({ from, to }) => `${from}>${to}`)).toEqual([
    '3>4',
    '3>1',
    '6>5',
    '6>8',
  ]);
  expect(drawBoard(game.definition, game.startingBoard, { style: textStyle() }).join('\n')).toContain('→ 5/8');
});
