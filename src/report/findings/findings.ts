import { many } from '../figures.js';
import type { Finding } from '../report.js';
import { isSimulation, isUnsettled, type Run } from '../study.js';
import { endingFindings } from './endings.js';
import { FEW_GAMES } from './evidence.js';
import { fairnessFindings } from './fairness.js';
import { extremeFindings, lengthFindings } from './length.js';
import { neglectFindings } from './neglect.js';

/** What the figures of one run show, in plain words, and nothing that they do not support. */
export function findingsOf(run: Run): Finding[] {
  const { result } = run;
  if (isUnsettled(result)) {
    const text = 'The iteration did not converge, so no figure here is exact or proves anything. Try play simulate.';
    return [{ tone: 'caveat', text }];
  }
  const caveats: Finding[] = [];
  if (isSimulation(result) && result.interrupted) {
    caveats.push({ tone: 'caveat', text: `Interrupted: this covers the ${many(result.games, 'game')} played so far.` });
  }
  if (isSimulation(result) && result.games < FEW_GAMES) {
    const text = `It takes at least ${FEW_GAMES} games to tell what is typical, and this run has ${result.games}.`;
    caveats.push({ tone: 'caveat', text });
  }
  return [
    ...caveats,
    ...fairnessFindings(run),
    ...endingFindings(result),
    ...lengthFindings(run),
    ...neglectFindings(run),
    ...extremeFindings(run),
  ];
}
