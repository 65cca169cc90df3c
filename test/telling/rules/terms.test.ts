import { describe, expect, test } from 'vitest';
import { translated } from '../../../src/file/model/translated.js';
import { describeRules } from '../../../src/index.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { catalogues } from '../../../src/words/languages.js';
import { bundled, inline } from '../../support/games.js';
import { prose } from './sentences.js';

const base = { board: { length: 30 }, stats: { coins: { min: 0 } } };
const terms = {
  fare: { with: ['n'], is: 'n * (n + 1) / 2', text: 'the fare for {n} squares' },
  rich: { is: 'coins > 9', text: 'the purse is heavy' },
  twice: { with: ['n'], is: '2 * n' },
  ahead: { with: ['mark'], is: 'count(position > mark)' },
  purse: { is: 'coins + 1', text: 'the purse' },
};
const actions = {
  toll: { with: ['n'], text: 'Rex takes {n} coins', do: { pay: { coins: 'n' }, run: 'secret' } },
  secret: Array.from({ length: 40 }, () => ({ add: { coins: 1 } })),
};
const turnOf = (turn, more) => prose(inline({ ...base, terms, actions, turn, ...more }), 'Your turn');

test.each([
  [{ pay: { coins: 'fare(3)' } }, 'Pay as many coins as the fare for 3 squares.'],
  [{ set: { coins: 'fare(roll) + 1' } }, 'Set your coins to the fare for [the number rolled] squares plus 1.'],
  [{ if: 'rich', then: 'again' }, 'If the purse is heavy, go again.'],
  [{ if: 'not rich', then: 'again' }, 'If it is not the case that the purse is heavy, go again.'],
  [{ move: 'twice(3)' }, 'Move forward 6 squares.'],
  [{ set: { coins: 'twice(roll)' } }, 'Set your coins to twice the number rolled.'],
  // Written out, `position` would be that of each player in turn.
  [{ set: { coins: 'ahead(position)' } }, 'more than the "mark" (the "mark" is the number of your square).'],
  [
    { others: { where: 'purse > mover.purse', do: 'release' } },
    'the purse (for them) is more than the purse (for you)',
  ],
  [{ run: { toll: { n: 2 } } }, 'Rex takes 2 coins.'],
  [{ if: 'rich', then: { run: { toll: { n: 2 } } } }, 'If the purse is heavy: Rex takes 2 coins.'],
])('%j reads "%s"', (turn, expected) => {
  expect(turnOf(turn)).toContain(expected);
});

test.each(catalogues())("$name uses the author's words, and not its own as well", ({ tag }) => {
  const file = {
    ...base,
    terms,
    actions,
    shared: { memo: { hidden: true } },
    turn: [{ move: 'fare(3)' }, { run: { toll: { n: 7 } } }],
    rules: { refuse: 'rich' },
  };
  file.actions = { ...actions, secret: [...actions.secret, { if: 'memo == 0', then: { set: { memo: 1 } } }] };
  const rules = describeRules(inline(file), { lang: tag, width: 1000 });
  for (const text of ['the fare for 3 squares', 'the purse is heavy', 'Rex takes 7 coins'])
    expect(rules).toContain(text);
  expect(rules).not.toMatch(/secret|memo|toll|÷|\b9\b/i);
});

test('texts that show one another twice over do not double without end', () => {
  const chain = { t0: { is: 'coins', text: 'the purse' } };
  for (let level = 1; level <= 30; level++)
    chain[`t${level}`] = { is: `coins + ${level}`, text: `{t${level - 1}} or {t${level - 1}}` };
  expect(turnOf({ move: 't30' }, { terms: chain }).split('your coins plus 28')).toHaveLength(5);
});

test('a term that is shown is explained, and names the measure that decides', () => {
  const shown = {
    worth: { is: 'coins + 5', show: 'players' },
    due: { is: '2 * square', show: 'squares', label: 'Toll due', text: 'double its number' },
  };
  const rules = prose(inline({ ...base, terms: shown, win: { highest: 'worth' } }));
  expect(rules).toContain('"Worth" is your coins plus 5. "Toll due", on a square, is double its number.');
  expect(rules).toContain('Have the highest worth when the game ends.');
});

describe.each(catalogues().slice(1))('$name', (words) => {
  test.each(bundledGames().map(({ name }) => name))('has each text that stands in for a rule of %s', (name) => {
    const textsOf = ({ terms: all, actionTexts }) =>
      [...[...all.values()].flatMap(({ text }) => (text ? [text] : [])), ...actionTexts.values()].map((text) =>
        text.map((part) => part.text?.replaceAll('\u00a0', ' ') ?? '…').join(''),
      );
    const originals = textsOf(bundled(name));
    expect(textsOf(translated(bundled(name), words)).filter((text) => originals.includes(text))).toEqual([]);
  });
});
