import type { Solution } from '../../src/odds/odds.js';
import { playWithMemory } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

/** Neller and Presser's figure for the first player at Pig, to their four places. */
const PIG_FIRST_WINS = '0.5306';

/** What "about" allows: these are plain times, which vary by that much from run to run. */
const LEEWAY = 1.2;

function row(line: string, aboutSeconds: number, known?: string): string[] {
  const runs = [1, 2, 3].map(() => playWithMemory([...line.split(' '), '--json']));
  const { stdout, seconds, megabytes } = runs.sort((one, other) => one.seconds - other.seconds)[1]!;
  const { exact, states, wins } = JSON.parse(stdout) as Solution;
  const right = exact && (known === undefined || wins[0]!.toFixed(4) === known);
  demand(
    `${line} is ${known ?? 'exact'}, in about ${aboutSeconds} s and 1 GB`,
    right && seconds <= aboutSeconds * LEEWAY && megabytes < 1024,
  );
  return [`\`play ${line}\``, figure(states), wins[0]!.toFixed(9), figure(seconds), figure(megabytes)];
}

function tooLarge(line: string): string[] {
  const { seconds, megabytes, stderr } = playWithMemory(line.split(' '), [], 1);
  demand(`${line} stops within 1 GB`, stderr.includes('simulate') && megabytes < 1024);
  return [`\`play ${line}\``, 'too many', '', figure(seconds), figure(megabytes)];
}

export function solving(): void {
  printTable(
    'Solving',
    ['command', 'positions', 'seat 1 wins', 'seconds', 'MB'],
    [row('solve goose --players 3', 10), row('solve pig', 30, PIG_FIRST_WINS), tooLarge('solve treasure --seed 1')],
  );
}
