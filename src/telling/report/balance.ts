import type { Balance } from '../../analysis/balance/balance.js';
import type { Verdict } from '../../analysis/balance/wishes.js';
import type { Terms } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import { capitalised, listOf } from '../../words/english.js';
import { advising, between, grouped, many, NEGLIGIBLE, percent } from './figures.js';
import { caveat, concern, fact, note, table, type Block, type Finding, type Report } from './report.js';
import { paceInWords } from './sections.js';
import type { Sides as NamedSides } from './study.js';

type Names = Readonly<Record<string, string>>;
type Sides = Omit<NamedSides, 'names'>;

/** `definition` is the game before it was varied, and `paths` are those that were given a range. A reader who ticked
 * them in a form knows them by their `names`, and the wishes in words. */
export function balanceReport(
  result: Balance,
  definition: Definition,
  paths: readonly string[],
  terms: Terms,
  names?: Names,
): Report {
  const teams = Number(result.set['teams'] ?? definition.teams ?? result.players);
  const sides: Sides = { noun: teams < result.players ? 'team' : 'seat', wins: result.wins.slice(0, teams) };
  const { exact, games, interrupted, players, bots, variants, unplayable } = result;
  const source = interrupted ? "the search's own games" : `${many(games, 'game')} that the search never used`;
  return {
    title: printable(result.name),
    standing: exact ? 'Exact' : 'Simulated',
    setting: [
      `${many(players, 'player')}, ${listOf(new Set(bots).size > 1 ? bots : bots.slice(0, 1))} bots, seed ${result.seed}.`,
      `Tried ${many(variants, 'variant')}${unplayable > 0 ? `, of which ${grouped(unplayable)} could not be played to an end` : ''}.`,
      ...(exact ? [] : [`The figures are from ${source}.`]),
    ],
    findings: findingsOf(result, sides, paths, terms, names),
    sections: [
      { heading: result.met ? 'Changes' : 'The nearest variant', blocks: changesOf(result) },
      { heading: 'Wishes', blocks: [wishTable(result)] },
      { heading: 'Figures', blocks: figuresOf(result, sides) },
    ],
  };
}

const WISHES = {
  fair: 'fair seats',
  turns: 'that length',
  rounds: 'that length',
  minutes: 'that length',
  draws: 'few draws',
};

function shown({ kind }: Verdict, figure: number): string {
  return kind === 'draws' ? percent(figure, 2) : grouped(kind === 'fair' ? 100 * figure : figure, 2);
}

/** It lies outside the wish, as far as the figure itself goes. */
function isOff({ value, wanted: [low, high] }: Verdict): boolean {
  return value < low || value > high;
}

function findingsOf(result: Balance, sides: Sides, paths: readonly string[], terms: Terms, names?: Names): Finding[] {
  const { met, wishes, widen, interrupted, games, layout } = result;
  const stopped = interrupted ? [caveat('Interrupted: this is the best variant so far.')] : [];
  if (met) return [...stopped, fact(`This variant meets ${wishes.length > 1 ? 'every wish' : 'the wish'}.`)];
  if (interrupted) return [...stopped, caveat('No wish is confirmed.')];
  const failed = wishes.filter((wish) => !wish.met);
  const findings = failed.map((wish): Finding => {
    const name = names ? `The wish for ${WISHES[wish.kind]}` : wish.wish;
    if (isOff(wish)) {
      const isSure = wish.interval[0] > wish.wanted[1] || wish.interval[1] < wish.wanted[0];
      const verdict = isSure ? 'is not met' : `is probably not met, though ${many(games, 'game')} leave some doubt`;
      return concern(`${name} ${verdict}: ${shortfall(wish, sides)}.`);
    }
    const cure =
      wish.wanted[1] === 0
        ? 'No number of games can show that there are none: wish for draws=0.1.'
        : advising(terms, 'games', (option) => `Play more with ${option}, or loosen the wish.`, String(4 * games)) ||
          'Loosen the wish a little.';
    return caveat(`${name} may be met, but ${many(games, 'game')} cannot confirm it. ${cure}`);
  });
  if (!failed.some(isOff)) return findings;
  const named = (path: string): string => (names?.[path] ? `the range of "${names[path]}"` : path);
  const wider = [...new Set(widen.map(({ path, end }) => `${named(path)} ${end === 'low' ? 'downwards' : 'upwards'}`))];
  const others =
    paths.length > 0
      ? `No range comes nearer towards an end, so widening ${listOf([...new Set(paths.map(named))], 'or')} is unlikely to help`
      : 'Moving snakes and ladders gets no nearer';
  const text =
    wider.length > 0
      ? `Widen ${listOf(wider)}: the wishes come nearer that way.`
      : `${others}. Vary something else${layout || paths.length === 0 ? '' : ' too, take finer steps'}, or loosen a wish.`;
  return [...findings, fact(printable(text))];
}

function shortfall(wish: Verdict, { noun, wins }: Sides): string {
  const { kind, value, wanted } = wish;
  if (kind === 'draws') return `${percent(value, 2)} of games are draws`;
  if (kind !== 'fair')
    return `a game takes ${grouped(value, 2)} ${kind}, which is too ${value < wanted[0] ? 'short' : 'long'}`;
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  if (most === 0) return 'nobody wins';
  // A near miss needs the digits that show it: 51.0% would seem to be within a point.
  let decimals = 1;
  while (decimals < 5 && percent(value, decimals) === percent(wanted[1], decimals)) decimals++;
  const share = (part: number): string => `${noun} ${wins.indexOf(part) + 1} wins ${percent(part, decimals)}`;
  return `${share(most)} and ${share(least)}, which is ${grouped(100 * value, decimals)} points from even`;
}

function changesOf({ set, layout }: Balance): Block[] {
  const settings = Object.entries(set).filter(([path]) => !layout || !/^(snakes|ladders)\b/.test(path));
  const rows = settings.map((row) => row.map(printable));
  const jumps = (name: string, placed: Record<string, number>): Block[] => {
    const each = Object.entries(placed).map(([from, to]) => `${from} to ${to}`);
    return each.length > 0 ? [note(`${name}: ${each.join(', ')}.`)] : [];
  };
  const changes = rows.length > 0 ? [table(['Key', 'Value'], rows)] : [];
  if (!layout) return changes;
  const moved = note(`Snakes and ladders moved: ${layout.moved}.`);
  return [...changes, moved, ...jumps('Snakes', layout.snakes), ...jumps('Ladders', layout.ladders)];
}

function wishTable({ wishes, exact }: Balance): Block {
  const rows = wishes.map((wish) => {
    const show = (figure: number): string => shown(wish, figure);
    return [
      { fair: 'Points from even', draws: 'Draws' }[wish.kind as string] ?? capitalised(wish.kind),
      wish.wanted[0] === 0 ? `up to ${show(wish.wanted[1])}` : between(wish.wanted, show),
      show(wish.value),
      ...(exact ? [] : [between(wish.interval, show)]),
      wish.met ? 'yes' : 'no',
    ];
  });
  return table(['Wish', 'Wanted', 'Found', ...(exact ? [] : ['99.7% interval']), 'Met'], rows);
}

function figuresOf({ draw, unfinished, turns, rounds, minutes, pace }: Balance, { noun, wins }: Sides): Block[] {
  const isJoint = noun === 'team' && wins.length === 1;
  const rows = [
    ...wins.map((share, index) => [isJoint ? 'All win' : `${capitalised(noun)} ${index + 1} wins`, percent(share, 2)]),
    ...(draw >= NEGLIGIBLE ? [[isJoint ? 'Lost' : 'No winner', percent(draw, 2)]] : []),
    ...(unfinished >= NEGLIGIBLE ? [['No end', percent(unfinished, 2)]] : []),
    ['Mean turns', grouped(turns.mean, 2)],
    ...(rounds.mean === null ? [] : [['Mean rounds', grouped(rounds.mean, 2)]]),
    ['Minutes', grouped(minutes, 1)],
  ];
  return [table(['Figure', 'Value'], rows), note(`Minutes allow ${paceInWords(pace)}.`)];
}
