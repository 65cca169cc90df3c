import { lengthOf } from '../../../src/analysis/odds/length.js';
import { shareInterval } from '../../../src/analysis/odds/intervals.js';
import { simulate } from '../../../src/analysis/simulate/simulate.js';
import { reportOf } from '../../../src/telling/report/report-of.js';
import { FLAG_TERMS } from '../../../src/cli/shell.js';
import { inline } from '../../support/games.js';

export function simulated(definition, options = {}) {
  return { definition, result: simulate(definition, { games: 300, seed: 1, ...options }) };
}

/** A game with a choice, and nothing else that a finding could be about. */
const BARE = inline({
  players: '1..8',
  stats: { n: 0 },
  turn: { choose: { on: { do: { add: { n: 1 } } }, far: { do: { add: { n: 2 } } } } },
  win: { goal: 'n > 0' },
});

/** A run whose figures are made up: these wins, draws and unfinished games, all of 10 or 20 turns. */
export function counted(wins, { draws = 0, unfinished = 0, ...changes } = {}) {
  const games = [...wins, draws, unfinished].reduce((sum, count) => sum + count);
  const { definition, result } = simulated(BARE, { players: wins.length, games: 1 });
  const turns = lengthOf(Array.from({ length: 21 }, (_, length) => (length === 10 || length === 20 ? 1 : 0)));
  const intervals = {
    wins: wins.map((count) => shareInterval(count, games)),
    draw: shareInterval(draws, games),
    unfinished: shareInterval(unfinished, games),
    meanTurns: [14.9, 15.1],
  };
  const shares = { wins: wins.map((count) => count / games), draw: draws / games, unfinished: unfinished / games };
  return { definition, result: { ...result, games, turns, intervals, ...shares, ...changes } };
}

/** The same figures, as if they had been worked out. */
export function asSolved({ result, ...run }, exact = true) {
  const kept = ['name', 'players', 'bots', 'layoutKind', 'layout', 'wins', 'draw', 'unfinished', 'turns', 'usage'];
  kept.push('rounds', 'minutes', 'pace', 'acts');
  return {
    ...run,
    result: { ...Object.fromEntries(kept.map((key) => [key, result[key]])), exact, states: 9, seed: 4 },
  };
}

export const sweepOf = (runs, path = 'x') => ({
  trials: runs.map((run, index) => ({ values: [String(index + 1)], ...run })),
  sweep: { paths: [path], asked: runs.length },
});

export const findings = (study) =>
  reportOf({ ...(study.trials ? study : { trials: [study] }), terms: FLAG_TERMS }).findings.map(({ text }) => text);

export const MARKUP = `</title></style><script>alert(1)</script><img src=x onerror="alert(2)"> & 'so' on`;
export const FORMULA = '=SUM(1,2);@SUM(3)';
const UNBROKEN = 'W'.repeat(120);

/** Every text that reaches a report is awkward here, and so are the ids. */
export const AWKWARD = {
  name: MARKUP,
  board: { length: 12, columns: 4 },
  stats: { constructor: { label: FORMULA } },
  shared: { toString: { label: '宝物の山 🐢 '.repeat(9).trim() } },
  snakes: { 9: 2 },
  squares: JSON.parse(`{"__proto__": {"at": [3, 4], "label": "${UNBROKEN}", "do": {"draw": "valueOf"}}}`),
  objects: { gem: { at: 5, label: '"><svg onload=alert(3)>' } },
  decks: { valueOf: { label: '-2+3', cards: { a: { text: 'Red\u001b[31m \u202eflip' }, b: { text: '+1\nmore' } } } },
  turn: {
    choose: {
      ask: '<b>Which?</b>',
      go: { label: '@go, "now"', do: ['roll', { move: 'roll' }] },
      never: { label: MARKUP, when: 'position > 50' },
    },
  },
  rules: { overshoot: 'finish' },
};
