import type { Sample } from '../../odds/odds.js';
import { grouped, many, NEGLIGIBLE } from '../figures.js';
import type { Finding } from '../report.js';
import { isSimulation, type Run } from '../study.js';
import { FEW_GAMES, gamesEnded } from './evidence.js';

/** A game drags when it takes this many times as long as a typical one. */
const DRAG = 4;

export function lengthFindings({ result }: Run): Finding[] {
  const { min, median, max, percentiles } = result.turns;
  const { 5: quick, 95: slow, 99: slowest } = percentiles;
  const ended = gamesEnded(result);
  if (min === null || median === null || ended < FEW_GAMES) return [];
  const game = result.unfinished >= NEGLIGIBLE ? 'game that ends' : 'game';
  if (min === max) {
    const text = `Every ${game} ${isSimulation(result) ? 'took' : 'takes'} ${many(min, 'turn')}.`;
    return [{ tone: 'fact', text }];
  }
  const rounds = isSimulation(result) && result.rounds.median !== median ? result.rounds.median : null;
  const typical = `A typical ${game} takes ${many(median, 'turn')}${rounds ? ` (${many(rounds, 'round')})` : ''}`;
  const spread = quick !== null && slow !== null && quick < slow;
  const findings: Finding[] = [
    { tone: 'fact', text: `${typical}${spread ? `; nine in ten take ${grouped(quick)} to ${grouped(slow)}` : ''}.` },
  ];
  if (slowest !== null && slowest >= DRAG * median && ended >= 10 * FEW_GAMES) {
    findings.push({ tone: 'concern', text: `Some drag on: one in a hundred takes ${many(slowest, 'turn')} or more.` });
  }
  return findings;
}

export function extremeFindings({ result, replay }: Run): Finding[] {
  if (!isSimulation(result)) {
    const { min, max } = result.turns;
    return min === null || min === max ? [] : [{ tone: 'fact', text: `The shortest game takes ${many(min, 'turn')}.` }];
  }
  const { shortest, longest } = result;
  if (!shortest || !longest) return [];
  const shown = (game: string, { seed, turns }: Sample): Finding => ({
    tone: 'fact',
    text: `${game} took ${many(turns, 'turn')}${replay ? '. To watch it:' : `, with seed ${seed}.`}`,
    command: replay?.(seed),
  });
  if (shortest.turns === longest.turns) return [shown(result.games > 1 ? 'One of the games' : 'The game', shortest)];
  const ending = result.unfinished > 0 ? ' that ended' : '';
  return [shown('The shortest game', shortest), shown(`The longest game${ending}`, longest)];
}
