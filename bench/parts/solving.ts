import type { Solution } from '../../src/analysis/odds/odds.js';
import { nodeByProcessor, playWithMemory } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

const ROUNDS = 3;

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
  /** The first player's chance, to nine places. */
  readonly wins: string;
}

function solved(line: string): Cost {
  const { stdout, processor: seconds, megabytes } = playWithMemory(['solve', ...line.split(' '), '--json']);
  return { seconds, megabytes, wins: (JSON.parse(stdout) as Solution).wins[0]!.toFixed(9) };
}

function byPeer(pieces: number): Cost {
  const { stdout, seconds } = nodeByProcessor('bench/peers/ur-solve.mjs', `${pieces}`);
  return { seconds, megabytes: NaN, wins: (JSON.parse(stdout) as { firstPlayerWins: string }).firstPlayerWins };
}

/** Runs Ur in turn with the solver that is written for it. `mostTime` is a multiple of that one's. */
function ur(pieces: number, flags: string, mostTime: number): string[] {
  const [line, name] = [`ur --set pieces=${pieces}${flags}`, '`ur-solve.mjs`'];
  const rounds = Array.from({ length: ROUNDS }, () => [solved(line), byPeer(pieces)] as const);
  const median = (side: 0 | 1): Cost =>
    rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1]!;
  const [ours, theirs] = [median(0), median(1)];
  const ratio = ours.seconds / theirs.seconds;
  demand(`solve ${line} gives the chance that ${name} does`, ours.wins === theirs.wins);
  demand(`solve ${line} takes at most ${figure(mostTime)} of the time of ${name}`, ratio <= mostTime);
  demand(`solve ${line} takes at most 500 MB`, ours.megabytes <= 500);
  return [
    `\`play solve ${line}\``,
    ours.wins,
    figure(ours.seconds),
    figure(ours.megabytes),
    `${figure(ratio)} × ${name}`,
  ];
}

function pig(): string[] {
  const { wins, seconds, megabytes } = solved('pig');
  demand("solve pig gives Neller and Presser's 0.5306", Number(wins).toFixed(4) === '0.5306');
  demand('solve pig takes at most 150 MB', megabytes <= 150);
  return ['`play solve pig`', wins, figure(seconds), figure(megabytes), ''];
}

function tooLarge(line: string): string[] {
  const { processor: seconds, megabytes, stderr } = playWithMemory(['solve', ...line.split(' ')], [], 1);
  demand(`solve ${line} stops within 1 GB`, stderr.includes('--max-states') && megabytes < 1024);
  return [`\`play solve ${line}\``, 'refused', figure(seconds), figure(megabytes), ''];
}

export function solving(): void {
  printTable(
    'Solving',
    ['command', 'seat 1 wins', 'seconds', 'MB', 'ratio'],
    [ur(3, ' --games 1000', 4), ur(3, '', 4), ur(4, '', 1), pig(), tooLarge('ur'), tooLarge('treasure --seed 1')],
  );
}
