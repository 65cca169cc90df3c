import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Simulation } from '../../src/analysis/odds/odds.js';
import { node, nodeByProcessor, scratch, sideBySide } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

const ROUNDS = 3;

/** Turns a second. `start` is Node's flags and the command's file. */
function simulating(game: string, games: number, start: readonly string[] = ['dist/play.cjs']): () => number {
  return () => {
    const { stdout, seconds } = nodeByProcessor(
      ...start,
      'simulate',
      game,
      ...`--games ${games} --workers 1 --seed 1 --json`.split(' '),
    );
    return (games * (JSON.parse(stdout) as Simulation).turns.mean!) / seconds;
  };
}

function looping(peer: string, games: number): () => number {
  return () => {
    const { stdout, seconds } = nodeByProcessor(`bench/peers/${peer}`, `${games}`);
    return (games * (JSON.parse(stdout) as { meanTurns: number }).meanTurns) / seconds;
  };
}

/** No two of its cards do the same, and every third square draws one. */
function gameOfCards(): string {
  const card = (index: number): object => ({
    do: [
      { add: { gold: (index % 7) - 2 } },
      {
        if: `gold % ${(index % 5) + 2} == ${index % 2}`,
        then: { move: (index % 9) - 3 },
        else: { add: { luck: (index % 4) + 1 } },
      },
    ],
  });
  const file = {
    name: 'Cards',
    players: 2,
    board: { length: 200 },
    stats: { gold: 0, luck: 0 },
    rules: { overshoot: 'finish' },
    squares: { fate: { at: '3..198 by 3', do: { draw: 'fate' } } },
    decks: {
      fate: { cards: Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`c${index}`, card(index)])) },
    },
  };
  const path = join(scratch, 'cards.yaml');
  writeFileSync(path, JSON.stringify(file));
  return path;
}

const TEN_RUNS = `
  import { loadGameFile, simulate } from './dist/node.js';
  const classic = loadGameFile('classic');
  const rates = Array.from({ length: 10 }, () => {
    const before = process.cpuUsage();
    const { games, turns } = simulate(classic, { games: 3_000_000, seed: 1 });
    const { user, system } = process.cpuUsage(before);
    return (1e6 * games * turns.mean) / (user + system);
  });
  console.log(JSON.stringify(rates));`;

function row(
  about: string,
  against: string,
  floor: number,
  { ours, other }: Record<'ours' | 'other', number>,
): string[] {
  demand(`${about} makes ${floor} times ${against}`, ours / other >= floor);
  return [about, figure(ours / 1e6), against, figure(other / 1e6), figure(ours / other)];
}

export function ratios(): void {
  const pair = (ours: () => number, other: () => number): Record<'ours' | 'other', number> =>
    sideBySide(ROUNDS, { ours, other });
  const pieces = sideBySide(ROUNDS, {
    ur: simulating('ur', 1_000_000),
    loop: looping('ur-loop.mjs', 2_000_000),
    backgammon: simulating('backgammon', 60_000),
    senet: simulating('senet', 200_000),
    yut: simulating('yut', 1_000_000),
  });
  const cards = gameOfCards();
  const interpreted = simulating(cards, 20_000, ['--disallow-code-generation-from-strings', 'dist/play.cjs']);
  const runs = JSON.parse(node('--input-type=module', '-e', TEN_RUNS).stdout) as number[];
  printTable(
    '`simulate` on one thread, side by side',
    ['what', 'million turns a second', 'beside', 'million turns a second', 'ratio'],
    [
      row('`classic`', '`loop.mjs`', 0.7, pair(simulating('classic', 20_000_000), looping('loop.mjs', 20_000_000))),
      row('`ur`, with random choices', '`ur-loop.mjs`', 0.35, { ours: pieces.ur, other: pieces.loop }),
      row('`backgammon`, with its look-ahead', '`ur-loop.mjs`', 0.01, { ours: pieces.backgammon, other: pieces.loop }),
      row('`senet`', '`ur`', 0.2, { ours: pieces.senet, other: pieces.ur }),
      row('`yut`', '`ur`', 0.28, { ours: pieces.yut, other: pieces.ur }),
      row(
        '200 squares and 100 different cards',
        'the interpreter',
        30,
        pair(simulating(cards, 2_000_000), interpreted),
      ),
      row('the tenth run of `classic` in a process', 'the first', 0.95, { ours: runs[9]!, other: runs[0]! }),
    ],
  );
}
