import { grouped, many, NEGLIGIBLE, oneIn, percent } from '../figures.js';
import type { Finding } from '../report.js';
import { isSimulation, type Result } from '../study.js';

/** With fewer cases than this, "one in N" would be a guess, so they are counted instead. */
const FEW_CASES = 30;
const MANY_DRAWS = 0.1;

/** What befalls a game, as said of one and of several. */
type Fate = readonly [one: string, several: string];

export function endingFindings(result: Result): Finding[] {
  const { draw, unfinished, players } = result;
  const drawn: Fate = players === 1 ? ['ends without a win', 'end without a win'] : ['is a draw', 'are draws'];
  const endless: Fate = isSimulation(result)
    ? ['is still going after 100,000 turns', 'are still going after 100,000 turns']
    : ['never ends', 'never end'];
  const findings: Finding[] = [];
  if (unfinished >= NEGLIGIBLE) findings.push({ tone: 'concern', text: howMany(result, unfinished, endless) });
  if (draw >= NEGLIGIBLE) {
    findings.push({ tone: draw >= MANY_DRAWS ? 'concern' : 'fact', text: howMany(result, draw, drawn) });
  }
  return findings;
}

function howMany(result: Result, share: number, [one, several]: Fate): string {
  if (isSimulation(result)) {
    const cases = Math.round(share * result.games);
    if (result.games === 1) return `The one game played ${one}.`;
    if (cases === result.games) return `All ${many(cases, 'game')} ${several}.`;
    if (cases < FEW_CASES) return `${grouped(cases)} of ${many(result.games, 'game')} ${cases === 1 ? one : several}.`;
  }
  if (share > 1 - NEGLIGIBLE) return `Every game ${one === 'never ends' ? 'goes on for ever' : one}.`;
  // "One in three" would mislead for 40%, which lies as near to one in two.
  const miss = Math.abs(Math.round(1 / share) * share - 1);
  if (share > 0.55 || miss > 0.07) return `${percent(share)} of games ${several}.`;
  const lead = miss > 0.02 || share < 0.01 ? 'About one' : 'One';
  return `${lead} game in ${oneIn(share)} ${one} (${percent(share)}).`;
}
