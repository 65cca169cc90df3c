import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Simulation } from '../../src/analysis/odds/odds.js';
import { installPeers, measure, node, play, playWithMemory, scratch, sideBySide, type Measured } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

const GAMES = 20_000_000;

/** A peer times its own loop, without its start-up; ours is timed from outside. */
function rateOfPeer({ stdout }: Measured): number {
  return (JSON.parse(stdout) as { turnsPerSecond: number }).turnsPerSecond;
}

function turnsOf(line: string): number {
  const { games, turns } = JSON.parse(play(`${line} --json`).stdout) as Simulation;
  return games * turns.mean!;
}

export function peers(): void {
  installPeers();
  const compiled = join(scratch, 'loop');
  const hasC = spawnSync('cc', ['-O2', 'bench/peers/loop.c', '-o', compiled]).status === 0;
  const line = `simulate classic --players 2 --games ${GAMES} --seed 1`;
  const turns = turnsOf(line);
  const rates = sideBySide(5, {
    c: () => (hasC ? rateOfPeer(measure(compiled, [`${GAMES}`])) : NaN),
    loop: () => rateOfPeer(node('bench/peers/loop.mjs', `${GAMES}`)),
    one: () => turns / play(`${line} --workers 1`).seconds,
    two: () => turns / play(`${line} --workers 2`).seconds,
    framework: () => rateOfPeer(node('bench/peers/boardgame-io.cjs', '300')),
  });
  const row = (about: string, rate: number): string[] =>
    Number.isNaN(rate)
      ? [about, 'left out: no C compiler', '', '']
      : [about, figure(rate / 1e6), figure(rate / rates.loop), figure(rate / rates.framework)];
  const gain = rates.two / rates.one;
  demand('two workers make 1.6 times one', gain >= 1.6);
  printTable(
    'Two-player classic, beside its peers',
    ['program', 'million turns a second', '× `loop.mjs`', '× boardgame.io'],
    [
      row('hand-written C', rates.c),
      row('hand-written JavaScript, `loop.mjs`', rates.loop),
      row('`play simulate`, one worker', rates.one),
      row(`\`play simulate\`, two workers: ${figure(gain)} × one`, rates.two),
      row('boardgame.io 0.50.2', rates.framework),
    ],
  );
}

const TURNS_OF_EACH = 20_000_000;

export function games(): void {
  const rows = readdirSync('boards').flatMap((file) => {
    if (!file.endsWith('.yaml')) return [];
    const name = file.replace('.yaml', '');
    const line = (count: number): string => `simulate ${name} --games ${count} --workers 1 --seed 1`;
    const count = Number((TURNS_OF_EACH / (turnsOf(line(1000)) / 1000)).toPrecision(1));
    let turns = 0;
    const { seconds } = sideBySide(3, {
      seconds: () => {
        const measured = play(`${line(count)} --json`);
        turns = count * (JSON.parse(measured.stdout) as Simulation).turns.mean!;
        return measured.seconds;
      },
    });
    return [[name, figure(count), figure(seconds), figure(turns / seconds / 1e6)]];
  });
  printTable('Each bundled game, on one worker', ['game', 'games', 'seconds', 'million turns a second'], rows);
}

export function memory(): void {
  const rows = [1e6, 1e8].map((count) => {
    const { megabytes } = playWithMemory(`simulate classic --games ${count} --workers 2 --seed 1`.split(' '));
    demand(`${figure(count)} games take under 200 MB`, megabytes < 200);
    return [figure(count), figure(megabytes)];
  });
  printTable('Memory, for classic on two workers', ['games', 'MB'], rows);
}
