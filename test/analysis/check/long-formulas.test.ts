import { expect, test } from 'vitest';
import { findLongFormulas } from '../../../src/analysis/check/long-formulas.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { bundled, inline } from '../../support/games.js';

const NUMBER = '(roll + 1) * (roll + coins) * (roll + 3) / round';
const TEST = 'coins > roll and position > coins and round > seat and coins % 2 == 0 and roll != 3';
const adviceOn = (file) => findLongFormulas(inline({ board: { length: 30 }, stats: { coins: 3 }, ...file }));
const termOf = (is) => ({ terms: { mine: { is, text: 'my words' } } });

test.each([
  ['turn.1.move', NUMBER, 'a noun', (rule) => ({ turn: ['roll', { move: rule }] })],
  ['turn.if', TEST, 'a clause', (rule) => ({ turn: { if: rule, then: 'again' } })],
  ['turn.others.where', TEST, 'a clause', (rule) => ({ turn: { others: { where: rule, do: 'release' } } })],
  ['turn.choose.go.when', TEST, 'a clause', (rule) => ({ turn: { choose: { go: { when: rule }, stay: {} } } })],
  ['rules.refuse', TEST, 'a clause', (rule) => ({ rules: { refuse: rule } })],
  ['rules.must.1', TEST, 'a clause', (rule) => ({ rules: { must: ['rivals > 0', rule] } })],
  ['win.highest', NUMBER, 'a noun', (rule) => ({ win: { highest: rule } })],
  ['links.3.cut.when', TEST, 'a clause', (rule) => ({ links: { 3: { on: 4, cut: { to: 9, when: rule } } } })],
])('%s is advised a term with a text, which ends the advice', (path, formula, sort, fileWith) => {
  expect(adviceOn(fileWith(formula))).toMatchObject([{ path, cure: expect.stringContaining(sort) }]);
  expect(adviceOn({ ...fileWith('mine'), terms: { mine: formula } })).toMatchObject([{ path: 'terms.mine' }]);
  expect(adviceOn({ ...fileWith('mine'), ...termOf(formula) })).toEqual([]);
});

test('an action is advised a text, which also covers the actions that it runs', () => {
  const [turn, inner] = [{ run: 'inner' }, { move: NUMBER }];
  expect(adviceOn({ turn, actions: { inner } })[0].cure).toContain('the action "inner"');
  expect(adviceOn({ turn, actions: { inner: { text: 'Hop.', do: inner } } })).toEqual([]);
  expect(adviceOn({ turn: { run: 'outer' }, actions: { inner, outer: { text: 'Hop.', do: turn } } })).toEqual([]);
});

test('a text for its term is not advised where the rule would still be long', () => {
  const turn = { move: `mine + ${NUMBER}` };
  expect(adviceOn({ turn, terms: { mine: NUMBER } })).toMatchObject([{ path: 'turn.move' }]);
});

test.each([
  ['a short formula', { turn: { move: '2 * roll + coins' } }],
  ['many short sides of refuse', { rules: { refuse: TEST.replaceAll(' and ', ' or ') } }],
  ['what a constant switches off', { constants: { hard: false }, rules: { again: `hard and ${TEST}` } }],
  ['a game with instructions', { instructions: 'Hop.', turn: { move: NUMBER } }],
])('%s gets no advice', (_, file) => {
  expect(adviceOn(file)).toEqual([]);
});

test.each(bundledGames().map(({ name }) => name))('nor does %s', (name) => {
  expect(findLongFormulas(bundled(name))).toEqual([]);
});
