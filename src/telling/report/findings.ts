// Puts the figures of one game into sentences: is it fair, does skill tell, how does it end, how long does it take.
// Each question has a function that gives no finding where the figures show nothing. Caveats about the figures come
// first, as they bear on all the rest.

import type { Terms } from '../../base/errors.js';
import type { Effect } from '../../file/model/effect.js';
import { effectsReached } from '../../file/model/reasons.js';
import { allEffects, branchesOf } from '../../file/model/walk.js';
import { advising, decimalsApart, grouped, many, NEGLIGIBLE, oneIn, percent } from './figures.js';
import { caveat, concern, fact, type Finding } from './report.js';
import {
  hasMixedBots,
  isSimulation,
  isUnopposed,
  isUnsettled,
  sampleOf,
  sidesOf,
  type Result,
  type Trial,
} from './study.js';
import { evenShare, FEW_GAMES, gamesEnded, gapByLuck, seatGap, Z_95 } from './evidence.js';
import { rarelyUsedFindings } from './rarely-used.js';
import { skillFindings, suspenseFindings } from './watched.js';
import { capitalised, listOf } from '../../words/english.js';
import type { Sample, Solution } from '../../analysis/odds/odds.js';

/** What the figures of one trial show, in plain words, and nothing that they do not support. */
export function findingsOf(trial: Trial, terms: Terms): Finding[] {
  const { result } = trial;
  if (isUnsettled(result)) {
    const text = `The iteration did not converge, so no figure here is exact or proves anything. Try ${terms.command('simulate')}.`;
    return [caveat(text)];
  }
  const caveats: Finding[] = [];
  if (isSimulation(result) && result.interrupted) {
    caveats.push(caveat(`Interrupted: this covers the ${many(result.games, 'game')} played so far.`));
  }
  if (!isSimulation(result) && result.estimated) caveats.push(caveat(whatIsEstimated(result, terms)));
  if (result.interpreted) {
    caveats.push(
      caveat('No code could be generated here, so the interpreter served: the same figures, far more slowly.'),
    );
  }
  if (isSimulation(result) && result.games < FEW_GAMES) {
    const text = `It takes at least ${FEW_GAMES} games to tell what is typical, and this run has ${result.games}.`;
    caveats.push(caveat(text));
  }
  return [
    ...caveats,
    ...randomPlayFindings(trial, terms),
    ...fairnessFindings(trial, terms),
    ...skillFindings(trial, terms),
    ...endingFindings(trial),
    ...lengthFindings(trial),
    ...minutesFindings(result, terms),
    ...suspenseFindings(trial),
    ...rarelyUsedFindings(trial, terms),
    ...extremeFindings(trial),
  ];
}

/** Where players mostly decide and seldom roll, a game played at random is another game. */
function randomPlayFindings({ definition, result }: Trial, terms: Terms): Finding[] {
  if (!result.bots.every((bot) => bot === 'random') || result.acts.choices === 0) return [];
  const effects = allEffects(definition);
  const has = (...kinds: Effect['kind'][]): boolean => effects.some(({ kind }) => kinds.includes(kind));
  const asksOthers = effects.some(
    (effect) =>
      ['others', 'opponent', 'everyone'].includes(effect.kind) &&
      effectsReached(branchesOf(effect).flat(), definition).some(({ kind }) => kind === 'choose'),
  );
  const habits = [
    ...(has('number') ? ['pick any number, however wild'] : []),
    ...(has('play', 'discard', 'give') ? ['part with any card'] : []),
    ...(asksOthers ? ['answer any offer by lot'] : []),
  ];
  if (habits.length === 0) return [];
  const smart = terms.option('bots', 'smart');
  const cure = isSimulation(result) ? smart : terms.command('simulate', smart);
  return [caveat(`Random bots ${listOf(habits)}, so these figures say little about people. Try ${cure}.`)];
}

function whatIsEstimated(result: Solution, terms: Terms): string {
  const played = `from ${many(result.estimated!.games, 'game')} of the solved play${advising(terms, 'games', (option) => ` (more with ${option})`)}`;
  return sampleOf(result, 'wins')
    ? `Perfect play is solved, but every figure here is an estimate ${played}.`
    : `The chances are solved, to within ${result.bound!.toExponential(1)}. All other figures are estimates ${played}.`;
}

type Size = 'small' | 'clear' | 'large';

/** A gap between two seats, as a part of what each would win in a fair game. */
function sizeOf(part: number): Size {
  return part < 0.1 ? 'small' : part < 0.3 ? 'clear' : 'large';
}

function fairnessFindings(trial: Trial, terms: Terms): Finding[] {
  const { result } = trial;
  const { wins } = sidesOf(trial);
  const fair = evenShare(wins);
  if (fair < NEGLIGIBLE) return [];
  if (trial.definition.teams === 1) return [fact(`The players win ${percent(fair)} of games together.`)];
  if (wins.length === 1) return [];
  const gap = seatGap(result).value;
  const noise = gapByLuck(result);
  const verdict = gap > noise ? edge(trial, fair) : noEdge(trial, fair, gap + noise, terms);
  if (!hasMixedBots(trial)) return [verdict];
  const text = 'The seats have different bots, so this mixes skill with seat order. Seat one kind to test fairness.';
  return [verdict, caveat(text)];
}

function edge(trial: Trial, fair: number): Finding {
  const { wins, names } = sidesOf(trial);
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  const decimals = decimalsApart(most, least);
  const shares =
    `${capitalised(names[wins.indexOf(most)]!)} wins ${percent(most, decimals)} ` +
    `and ${names[wins.indexOf(least)]} wins ${percent(least, decimals)}`;
  if (hasMixedBots(trial)) return fact(`${shares}.`);

  const { value: gap, error } = seatGap(trial.result);
  const size = sizeOf((gap - Z_95 * error) / fair);
  const verdict = `${size === sizeOf((gap + Z_95 * error) / fair) ? '' : 'at least '}a ${size} edge`;
  const others = wins.length > 2 ? ` An even share is ${percent(fair)}.` : '';
  return (size === 'small' ? fact : concern)(`${shares}: ${verdict}.${others}`);
}

function noEdge(trial: Trial, fair: number, widest: number, terms: Terms): Finding {
  const { result } = trial;
  const { noun } = sidesOf(trial);
  const sample = sampleOf(result, 'wins');
  if (!sample) {
    return fact(`Every ${noun} wins ${percent(fair)}${hasMixedBots(trial) ? '' : ': the game is fair'}.`);
  }
  if (sizeOf(widest / fair) !== 'small') {
    const text = `No ${noun} shows an edge, but one could hide in only ${many(sample.games, 'game')}.${advising(terms, 'games', (option) => ` Play more with ${option}.`)}`;
    return caveat(text);
  }
  const points = (Math.ceil(widest * 1000) / 10).toFixed(1);
  const text = `No ${noun} shows an edge: each wins about ${percent(fair)}, and any gap is under ${points} percentage points.`;
  return fact(text);
}

/** With fewer cases than this, "one in N" would be a guess, so they are counted instead. */
const FEW_CASES = 30;
const MANY_DRAWS = 0.1;

/** What befalls a game, as said of one and of several. */
type Ending = readonly [one: string, several: string];

function endingFindings(trial: Trial): Finding[] {
  const { definition, result } = trial;
  const { draw, unfinished } = result;
  const isShared = definition.teams === 1;
  const lost: Ending = isShared ? ['is lost', 'are lost'] : ['ends without a win', 'end without a win'];
  const drawn: Ending = isUnopposed(trial) ? lost : ['is a draw', 'are draws'];
  const endless: Ending = isSimulation(result)
    ? ['is still going after 100,000 turns', 'are still going after 100,000 turns']
    : ['never ends', 'never end'];
  const findings: Finding[] = [];
  if (unfinished >= NEGLIGIBLE) findings.push(concern(howMany(result, unfinished, endless)));
  if (draw >= NEGLIGIBLE)
    findings.push((draw >= MANY_DRAWS && !isShared ? concern : fact)(howMany(result, draw, drawn)));
  return findings;
}

function howMany(result: Result, share: number, [one, several]: Ending): string {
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

/** A game drags when it takes this many times as long as a typical one. */
const DRAG = 4;

function lengthFindings({ result }: Trial): Finding[] {
  const { min, median, max, percentiles } = result.turns;
  const { 5: quick, 95: slow, 99: slowest } = percentiles;
  const ended = gamesEnded(result);
  if (min === null || median === null || ended < FEW_GAMES) return [];
  const game = result.unfinished >= NEGLIGIBLE ? 'game that ends' : 'game';
  if (min === max) {
    return [fact(`Every ${game} ${sampleOf(result, 'turns') ? 'took' : 'takes'} ${many(min, 'turn')}.`)];
  }
  const rounds = isSimulation(result) && result.rounds.median !== median ? result.rounds.median : null;
  const typical = `A typical ${game} takes ${many(median, 'turn')}${rounds ? ` (${many(rounds, 'round')})` : ''}`;
  const spread = quick !== null && slow !== null && quick < slow;
  const findings = [fact(`${typical}${spread ? `; nine in ten take ${grouped(quick)} to ${grouped(slow)}` : ''}.`)];
  if (slowest !== null && slowest >= DRAG * median && ended >= 10 * FEW_GAMES) {
    findings.push(concern(`Some drag on: one in a hundred takes ${many(slowest, 'turn')} or more.`));
  }
  return findings;
}

function minutesFindings(result: Result, terms: Terms): Finding[] {
  const { minutes } = result;
  if (minutes === null || gamesEnded(result) < FEW_GAMES) return [];
  const time = minutes < 1 ? 'under a minute' : `about ${many(Math.round(minutes), 'minute')}`;
  return [
    fact(
      `People would take ${time} on average${advising(terms, 'pace', (option) => `, at a pace that ${option} can change`)}.`,
    ),
  ];
}

function extremeFindings({ result, replay }: Trial): Finding[] {
  if (!isSimulation(result)) {
    const { min, max } = result.turns;
    return min === null || min === max || result.estimated
      ? []
      : [fact(`The shortest game takes ${many(min, 'turn')}.`)];
  }
  const { shortest, longest } = result;
  if (!shortest || !longest) return [];
  const shown = (game: string, { seed, turns, bots }: Sample): Finding => ({
    tone: 'fact',
    text: `${game} took ${many(turns, 'turn')}${replay ? '. To watch it:' : `, with seed ${seed}.`}`,
    command: replay?.(seed, bots),
  });
  if (shortest.turns === longest.turns) return [shown(result.games > 1 ? 'One of the games' : 'The game', shortest)];
  const ending = result.unfinished > 0 ? ' that ended' : '';
  return [shown('The shortest game', shortest), shown(`The longest game${ending}`, longest)];
}
