import { describe, expect, test } from 'vitest';
import { english } from '../../../src/words/catalogue.js';
import { catalogueOf, catalogues } from '../../../src/words/languages.js';

const others = catalogues().slice(1);

const textOf = (said) => (typeof said === 'string' ? said : `${said.subject} ${said.predicate}`);

/** Every message by its path. What `endless` says is for authors, and `marks` and `jumps` take no named values. */
function messagesOf(part, path = '') {
  if (typeof part !== 'object') return [[path, part]];
  return Object.entries(part).flatMap(([key, each]) =>
    ['endless', 'marks'].includes(key) || (key === 'jumps' && !path)
      ? []
      : messagesOf(each, path ? `${path}.${key}` : key),
  );
}

// Each value is a number that no other is, and that no language inflects.
let latest = 100;
const number = () => (latest += 7);
const text = () => `#${number()}`;
const each = (names, make) => Object.fromEntries(names.split(' ').map((name) => [name, make()]));
const ALWAYS = {
  ...each('count seat by now points value size percent millimetres sheet sheets seed round min max first', number),
  ...each('player label text answer roll game typed key command cause failure notice sign file deck route', text),
  ...each('dice rule faces end instead left right square to outcome', text),
  ...each('deeds things squares tokens kinds commands letters ids labels links list reasons players browsers', () => [
    text(),
  ]),
  ...each('amounts offered', () => [number(), number()]),
  cost: [{ count: number(), label: text() }],
  runs: [{ from: text(), to: text() }],
  taken: [text()],
  names: [text()],
  branches: [text()],
  measure: { order: 'lowest', of: 'stat', label: text() },
  operator: '<=',
  order: 'highest',
  number: number(),
  ...each('distance turns best', text),
  piece: 'this',
  moved: 'this',
  goal: 'last',
  side: 'rivals',
  among: 'rivals',
  holder: 'you',
};
const OPTIONAL = {
  ...each('from other team name score when amount', text),
  ...each('pieces last place', number),
  rolls: [text(), text()],
};
/** Where a name means something else. */
const OWN = {
  'square.standing': { players: [{ player: text(), count: number() }] },
  'page.chanceOf': { outcome: text() },
  'drawing.link': { to: [text(), text()] },
};
/** An option's id is English, so the other languages give its number or its label. */
const WITHOUT_IDS = ['lines.notOffered', 'lines.notOver.choice'];

describe.each(others)('$name', (words) => {
  const messages = new Map(messagesOf(words));

  test('has every message, and no other', () => {
    const kinds = (all) => all.map(([path, message]) => `${path} ${typeof message}`).sort();
    expect(kinds([...messages])).toEqual(kinds(messagesOf(english)));
  });

  test.each([2, 1])('every message tells each value that the English does, with a count of %i', (count) => {
    const faults = messagesOf(english).flatMap(([path, original]) => {
      if (typeof original !== 'function') return [];
      const ofRules = path.startsWith('rules.') && { faces: [number(), number()] };
      const values = { ...ALWAYS, ...OPTIONAL, ...ofRules, ...OWN[path], ...(count === 1 && { count }) };
      const said = messages.get(path)(values);
      const missing = (textOf(original(values)).match(/\d{3}/g) ?? []).filter(
        (value) => !said.includes(value) && !(WITHOUT_IDS.includes(path) && ALWAYS.ids[0].includes(value)),
      );
      return missing.length > 0 || /undefined|NaN|null|\[object/.test(said) ? `${path}: ${said}` : [];
    });
    expect(faults).toEqual([]);
  });

  test('its letters for yes and no are no other keys', () => {
    expect(new Set([...words.keys.yesOrNo, ...'urqi']).size).toBe(6);
  });
});

test.each([
  ['es', 1, 'Avanza 1 casilla.'],
  ['es', 2, 'Avanza 2 casillas.'],
  ['fr', 1, 'Avance de 1 case.'],
  ['de', 1, 'Rücke 1 Feld vor.'],
  ['de', 3, 'Rücke 3 Felder vor.'],
  ['zh', 3, '前进3格。'],
])('%s counts %i squares', (tag, count, sentence) => {
  const { effects, distance } = catalogueOf(tag).rules;
  expect(effects.move({ moved: 'yours', distance: distance.count({ count }), back: false })).toBe(sentence);
});

test.each([
  ['es-MX', 'es'],
  ['DE-ch', 'de'],
  ['fr_CA.UTF-8', 'fr'],
  ['zh-Hans-CN', 'zh'],
  ['en-GB', 'en'],
  ['pt-BR', undefined],
  ['esperanto', undefined],
])('the tag %s has the catalogue %s', (tag, language) => {
  expect(catalogueOf(tag)?.tag).toBe(language);
});
