import { expect, test } from 'vitest';
import { reportCsv } from '../../../src/telling/report/csv.js';
import { reportPage } from '../../../src/telling/report/html/page.js';
import { reportOf } from '../../../src/telling/report/report-of.js';
import { bundled, inline } from '../../support/games.js';
import { findings, simulated, sweepOf } from './studies.js';

/** The team of the seat that starts with the most wins; a total under `needs` is out. */
const contest = (teams, start, needs = 0) =>
  inline({
    players: 4,
    teams,
    stats: { score: { start } },
    turn: 'roll',
    win: { rounds: 1, highest: 'score', out: `score < ${needs}` },
  });
const winsTable = (trial) =>
  reportOf({ trials: [trial] })
    .sections[0].blocks.find(({ kind }) => kind === 'table')
    .rows.map((row) => row.slice(0, 2).join(' '));

test('teams have a row each, and in CSV each seat has its own team’s', () => {
  const trial = simulated(contest(2, [0, 0, 0, 5]));
  expect(winsTable(trial)).toEqual([
    'Team 1 (seats 1 and 3) 0%',
    'Team 2 (seats 2 and 4) 100%',
    'Draw 0%',
    'Unfinished 0%',
  ]);
  expect(findings(trial)[0]).toBe('Team 2 (seats 2 and 4) wins 100% and team 1 (seats 1 and 3) wins 0%: a large edge.');
  const rows = reportCsv({ trials: [trial] })
    .split('\r\n')
    .map((row) => row.split(','));
  expect(rows.filter(([figure]) => figure === 'wins').map(([, seat, , share]) => `${seat}: ${share}`)).toEqual([
    '1: 0',
    '2: 1',
    '3: 0',
    '4: 1',
  ]);
});

test('a game that all lose together is lost, not drawn, and no seat has an edge in it', () => {
  const [won, lost] = [0, 9].map((needs) => simulated(contest(1, 1, needs)));
  expect(winsTable(lost)).toEqual(['All win 0%', 'Lost 100%', 'Unfinished 0%']);
  expect(findings(lost)[0]).toBe('All 300 games are lost.');
  expect(findings(won)[0]).toBe('The players win 100% of games together.');
  expect(findings(sweepOf([won, lost]))[0]).toBe(
    'The share of games won is lowest with x=2 (0%) and highest with x=1 (100%).',
  );
});

test.each(['ur', 'harvest', 'crossroads'])('in %s the bots have choices, though no `choose` offers them', (name) => {
  expect(reportOf({ trials: [simulated(bundled(name), { games: 1 })] }).setting).toContain(
    'Choices are made by the random bot.',
  );
});

test.each([
  ['ludo', 'on the routes of empty seats'],
  ['harvest', 'where no piece moves'],
])('%s misses no landings %s', (name) => {
  expect(findings(simulated(bundled(name), { players: 2 })).join()).not.toContain('nobody ever');
});

test('no report shows the answer to a question', () => {
  const cards = { peru: { text: 'The capital of Peru?', answer: 'Lima', decoys: ['Quito'] } };
  const trial = simulated(
    inline({ board: { length: 9 }, decks: { quiz: { right: { move: 3 }, cards } }, turn: { draw: 'quiz' } }),
  );
  const study = { trials: [trial] };
  const all = [reportCsv(study), reportPage(study), JSON.stringify(trial.result)];
  expect(all.map((text) => [/Peru/i.test(text), /Lima|Quito/.test(text)])).toEqual(all.map(() => [true, false]));
});
