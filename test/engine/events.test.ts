import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueAt } from '../../src/base/data.js';
import { BoardwrightError } from '../../src/base/errors.js';
import { Game } from '../../src/engine/game/game.js';
import { routeOf } from '../../src/file/model/seating.js';
import { allEffects } from '../../src/file/model/walk.js';
import { bundled, solo } from '../support/games.js';
import { generatedGames } from '../support/generated-games.js';
import { runsOf, shareOf } from '../support/share.js';

/** What a file need not write: the usual turn, and the rules and hooks that have defaults. */
const DEFAULTS = /^(turn|turn\.0\.roll|turn\.1\.move|board|pieces|rules\.(overshoot|occupied)|on\.lap|win|win\.goal)$/;

/** The kinds of effect that can bring each event about. */
const CAUSES = {
  rolled: ['roll'],
  move: ['move', 'moveKept', 'advance'],
  goto: ['goto'],
  set: ['set', 'add'],
  kept: ['keep'],
  changed: ['set', 'add'],
  squareChanged: ['set', 'add'],
  paid: ['pay'],
  gained: ['gain'],
  spent: ['spend'],
  skips: ['skip'],
  released: ['release'],
  again: ['again'],
  removed: ['remove'],
  picked: ['opponent'],
  pickedSquare: ['somewhere'],
  said: ['say'],
};

function isInFile({ definition: { file }, layout }, node) {
  const steps = node.split('.');
  if (DEFAULTS.test(node) || (layout === 'random' && /^(snake|ladder)s\.\d+$/.test(node))) return true;
  // A bare effect, such as `roll`, is a word and has no key.
  return valueAt(file, steps) !== undefined || valueAt(file, steps.slice(0, -1)) === steps.at(-1);
}

/** The squares of a move, a step at a time as on a real board. It is told the branches, and not where the move ends. */
function walkedByHand({ definition: { links, routes, rules, squares }, startingBoard: board }, route, event) {
  const onRoute = routes.length > 0;
  const [first, last] = [board.start, onRoute ? route.length - 1 : board.last];
  const squareOf = (step) => (onRoute ? route[step] : step);
  const stops = [...board.squares].flatMap(([id, at]) => (squares.get(id).stop ? at : []));
  const leadsTo = (step) =>
    links.get(step)?.map(({ to }) => to) ?? (step < last ? [step + 1] : rules.overshoot === 'wrap' ? [1] : []);
  const steps = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const via = [...(event.via ?? [])];
  const path = [];
  let [at, back] = [event.fromStep ?? event.from, event.steps < 0];
  for (let left = Math.abs(event.steps); left > 0; left--) {
    if (!back && at === last && rules.overshoot !== 'wrap') {
      if (rules.overshoot !== 'bounce') break;
      back = true;
    }
    if (back && at === 1 && rules.behind) at = rules.behind;
    else if (back) {
      const sources = steps.filter((step) => leadsTo(step).includes(at));
      if (sources.length === 0 || (at === first && rules.overshoot !== 'wrap')) break;
      at = sources.includes(at - 1) ? at - 1 : sources[0];
    } else {
      const branch = links.get(at)?.find(({ id }) => via[0] === `links.${at}.${id}`);
      if (branch) via.shift();
      at = branch?.to ?? leadsTo(at)[0];
    }
    path.push(squareOf(at));
    if (!back && stops.includes(squareOf(at))) break;
  }
  return path;
}

/** Plays by chance, checks every event, and gives their types. */
function checked(game, inputs) {
  try {
    while (game.question && game.inputCount < inputs) game.answerByChance();
  } catch (error) {
    // A generated game may run into one of the limits.
    if (!(error instanceof BoardwrightError)) throw error;
  }
  const kinds = new Map(allEffects(game.definition).map(({ node, kind }) => [node, kind]));
  const faults = game.events.filter((event) => {
    const causes = CAUSES[event.by ?? event.type];
    const isOfRule = /\.points$|^win\.out$|^rules\.again$/.test(event.node);
    if (!isInFile(game, event.node) || (causes && !isOfRule && !causes.includes(kinds.get(event.node)))) return true;
    if (event.type !== 'moved') return false;
    const squares = routeOf(game.definition, game.players.length, event.seat)?.squares;
    const route = squares && [0, ...squares];
    const walked = event.by === 'move' ? walkedByHand(game, route, event) : [event.to];
    const path = walked.length > 100 ? [event.to] : walked;
    const told = [event.path, ...(route ? [event.pathSteps.map((step) => route[step])] : [])];
    return (walked.at(-1) ?? event.from) !== event.to || told.some((each) => each.join() !== path.join());
  });
  expect(faults.slice(0, 3)).toEqual([]);
  return game.events.map(({ type }) => type);
}

describe('every event names a place in the file, and every move the squares walked', () => {
  const names = readdirSync('boards').flatMap((name) => (name.endsWith('.yaml') ? name.slice(0, -5) : []));
  test.each(shareOf(names))('in %s', (name) => {
    expect(checked(new Game(bundled(name), { seed: 1 }), 300).length).toBeGreaterThan(5);
  });

  test('in generated games', () => {
    const types = new Set();
    fc.assert(
      fc.property(
        fc.oneof(
          generatedGames({ wide: true }),
          generatedGames({ together: true }),
          generatedGames({ wide: true, moving: true }),
        ),
        ({ definition, players, seed }) => {
          const game = new Game(definition, { players, seed });
          for (const type of game.question ? checked(game, 60) : []) types.add(type);
        },
      ),
      { seed: 24, numRuns: runsOf(150), endOnFailure: true },
    );
    expect(types.size).toBeGreaterThan(25);
  });
});

const nodesOf = (game, type) => game.events.filter((event) => event.type === type).map(({ node }) => node);

test('effects that share their code each name themselves', () => {
  const turn = ['roll', { move: 'roll' }, 'roll', { move: 'roll' }];
  const game = solo({ board: { length: 20 }, pieces: 2, turn }, '1 2 from1');
  expect(nodesOf(game, 'rolled')).toEqual(['turn.0.roll', 'turn.2.roll']);
  expect(nodesOf(game, 'moved')).toEqual(['turn.1.move', 'turn.3.move']);
});

test('another turn names the effect or the rule that gave it', () => {
  const squares = { well: { at: 1, do: 'again' }, inn: { at: 2, do: 'again' } };
  const game = solo({ board: { length: 20 }, rules: { again: 6 }, squares }, '1 1 6');
  expect(nodesOf(game, 'again')).toEqual(['squares.well.do.again', 'squares.inn.do.again', 'rules.again']);
});

test.each([
  [100, Array.from({ length: 100 }, (_, step) => ((step + 1) % 7) + 1)],
  [101, [4]],
  [10_000, [5]],
])('a move of %i steps round a ring of 7 has a path of at most 100 squares', (move, path) => {
  const file = { board: { length: 7 }, rules: { overshoot: 'wrap' }, win: { rounds: 1, highest: 'position' } };
  const game = solo({ ...file, turn: ['roll', { move }] }, '1');
  expect(game.events.find(({ type }) => type === 'moved').path).toEqual(path);
});

describe('kept throws', () => {
  const turn = ['roll', { keep: 'die1' }, { keep: 'die2' }, { repeat: { while: 'can(kept)', do: { move: 'kept' } } }];
  const eventsOf = (game, type) => game.events.filter((event) => event.type === type);

  test('use: most tells which ways it took, and what each would lose', () => {
    const smaller = solo({ board: { length: 8 }, pieces: [[1]], dice: '2d6', turn, rules: { use: 'most' } }, '3 5');
    expect(eventsOf(smaller, 'narrowed')).toMatchObject([{ ways: [{ from: 1, to: 4, amount: 3, loses: 'amount' }] }]);
    const rules = { use: 'most', refuse: 'position in [7, 16, 20]' };
    const stranding = solo({ board: { length: 30 }, pieces: [[1, 10]], dice: '2d6', turn, rules }, '6 4');
    expect(eventsOf(stranding, 'narrowed')).toMatchObject([{ ways: [{ from: 10, amount: 4, loses: 'move' }] }]);
  });

  test('a question has those that are left, and a move the one that it spends', () => {
    const game = solo({ board: { length: 30 }, pieces: 2, dice: '2d6', turn }, '2 5');
    expect(game.question.kept).toEqual([5, 2]);
    game.answer('by2.from0');
    expect([game.question.kept, eventsOf(game, 'moved')[0].amount]).toEqual([[5], 2]);
  });
});
