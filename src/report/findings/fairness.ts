import { capitalised } from '../../words/english.js';
import { decimalsApart, many, NEGLIGIBLE, percent } from '../figures.js';
import type { Finding } from '../report.js';
import { hasMixedBots, isSimulation, seatNames, type Run } from '../study.js';
import { gapByLuck, seatGap, Z_95 } from './evidence.js';

type Size = 'small' | 'clear' | 'large';

/** A gap between two seats, as a part of what each would win in a fair game. */
function sizeOf(part: number): Size {
  return part < 0.1 ? 'small' : part < 0.3 ? 'clear' : 'large';
}

export function fairnessFindings(run: Run): Finding[] {
  const { result } = run;
  const { wins, players } = result;
  const fair = wins.reduce((sum, share) => sum + share, 0) / players;
  if (players === 1 || fair < NEGLIGIBLE) return [];
  const gap = seatGap(result).value;
  const noise = gapByLuck(result);
  const verdict = gap > noise ? edge(run, fair) : noEdge(run, fair, gap + noise);
  if (!hasMixedBots(run)) return [verdict];
  const text = 'The seats have different bots, so this mixes skill with seat order. Seat one kind to test fairness.';
  return [verdict, { tone: 'caveat', text }];
}

function edge(run: Run, fair: number): Finding {
  const { wins, players } = run.result;
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  const names = seatNames(run);
  const decimals = decimalsApart(most, least);
  const shares =
    `${capitalised(names[wins.indexOf(most)]!)} wins ${percent(most, decimals)} ` +
    `and ${names[wins.indexOf(least)]} wins ${percent(least, decimals)}`;
  if (hasMixedBots(run)) return { tone: 'fact', text: `${shares}.` };

  const { value: gap, error } = seatGap(run.result);
  const size = sizeOf((gap - Z_95 * error) / fair);
  const verdict = `${size === sizeOf((gap + Z_95 * error) / fair) ? '' : 'at least '}a ${size} edge`;
  const others = players > 2 ? ` An even share is ${percent(fair)}.` : '';
  return { tone: size === 'small' ? 'fact' : 'concern', text: `${shares}: ${verdict}.${others}` };
}

function noEdge(run: Run, fair: number, widest: number): Finding {
  const { result } = run;
  if (!isSimulation(result)) {
    return { tone: 'fact', text: `Every seat wins ${percent(fair)}${hasMixedBots(run) ? '' : ': the game is fair'}.` };
  }
  if (sizeOf(widest / fair) !== 'small') {
    const text = `No seat shows an edge, but one could hide in only ${many(result.games, 'game')}. Play more with --games.`;
    return { tone: 'caveat', text };
  }
  const points = (Math.ceil(widest * 1000) / 10).toFixed(1);
  const text = `No seat shows an edge: each wins about ${percent(fair)}, and any gap is under ${points} percentage points.`;
  return { tone: 'fact', text };
}
