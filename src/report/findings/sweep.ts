import { printable } from '../../base/printable.js';
import { many, NEGLIGIBLE, someOf } from '../figures.js';
import type { Finding } from '../report.js';
import { hasMixedBots, isSimulation, isUnsettled, type Result, type Run, type Study } from '../study.js';
import { FEW_GAMES, gapByLuck, seatGap } from './evidence.js';
import { DRAWS, MEAN_LENGTH, ranking, SEAT_GAP } from './ranking.js';

/** How the variants differ, as far as the figures can tell. */
export function sweepFindings({ path, asked }: NonNullable<Study['sweep']>, runs: readonly Run[]): Finding[] {
  const named = (some: readonly Run[], conjunction = 'and'): string => {
    const values = some.map(({ value }) => value ?? '');
    return printable(`${path}=${someOf(values, conjunction)}`);
  };
  const findings: Finding[] = [];
  const say = (tone: Finding['tone'], text: string | undefined): void => {
    if (text) findings.push({ tone, text });
  };
  const where = (holds: (result: Result) => boolean): Run[] => runs.filter(({ result }) => holds(result));

  const last = runs.at(-1)!;
  if (isSimulation(last.result) && (last.result.interrupted || runs.length < asked)) {
    const end = `${named([last])}, after ${many(last.result.games, 'game')}`;
    say('caveat', `Interrupted: this covers ${runs.length} of ${many(asked, 'variant')}, and stops at ${end}.`);
  }
  const unsettled = where(isUnsettled);
  if (unsettled.length > 0) {
    say('caveat', `The iteration did not converge for ${named(unsettled)}, so those figures are not exact.`);
  }
  const few = where((result) => isSimulation(result) && result.games < FEW_GAMES);
  if (few.length > 0) say('caveat', `There are too few games to judge ${named(few)}. Play more with --games.`);

  const sound = runs.filter((run) => !unsettled.includes(run) && !few.includes(run));
  const endless = sound.filter(({ result }) => result.unfinished >= NEGLIGIBLE);
  if (endless.length > 0) {
    const fate = isSimulation(last.result) ? 'are still going after 100,000 turns' : 'never end';
    say('concern', `With ${named(endless)}, some games ${fate}. Lengths count only those that end.`);
  }
  const has = isSimulation(last.result) ? 'shows' : 'has';
  const contested = sound.filter(({ result }) => SEAT_GAP.of(result));
  const uneven = contested.filter(({ result }) => seatGap(result).value > gapByLuck(result, contested.length));
  if (uneven.length > 0) {
    const leaders = new Set(uneven.map(({ result: { wins } }) => wins.indexOf(Math.max(...wins)) + 1));
    const leader = leaders.size === 1 ? `Seat ${[...leaders].join()}` : 'Some seat';
    say('fact', `${leader} ${has} an edge ${uneven.length === asked ? 'in every variant' : `with ${named(uneven)}`}.`);
    say('fact', ranking(SEAT_GAP, sound, named));
  } else if (contested.length > 0) {
    const scope = contested.length === asked ? 'in any variant' : `with ${named(contested, 'or')}`;
    say('fact', `No seat ${has} an edge ${scope}.`);
  }
  if (runs.some(hasMixedBots)) say('caveat', 'The seats have different bots, so this mixes skill with seat order.');
  say('fact', ranking(DRAWS, sound, named));
  say('fact', ranking(MEAN_LENGTH, sound, named));
  return findings;
}
