import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { textStyle } from '../../src/base/style.js';
import { charactersOf, pinned, truncate, widthOf, wrap } from '../../src/base/width.js';

test.each([
  ['Ann', 3],
  ['Zoe\u0308', 3],
  ['李小龙', 6],
  ['🐢', 2],
  ['👩‍👩‍👧', 2],
  ['\x1b[1mAnn\x1b[22m', 3],
])('%s fills %i columns', (text, width) => expect(widthOf(text)).toBe(width));

test('the quick way for the glyphs agrees with string-width', () => {
  const glyphs = Object.values(textStyle().glyphs).join('');
  expect(widthOf(glyphs)).toBe(stringWidth(glyphs));
});

test.each([
  ['Annabel', 7, 'Annabel'],
  ['Annabel', 4, 'Ann…'],
  ['李小龙', 4, '李…'],
  ['e\u0301e\u0301e\u0301', 2, 'e\u0301…'],
  ['\x1b[1mAnnabel\x1b[22m', 4, '\x1b[1mAnn…\x1b[22m'],
])('%s cut to %i is %s', (text, width, cut) => expect(truncate(text, width)).toBe(cut));

test.each([
  ['one two three', 7, ['one two', 'three']],
  ['abcdefgh i', 3, ['abc', 'def', 'gh', 'i']],
  ['一二三四五', 4, ['一二', '三四', '五']],
  ['', 5, ['']],
])('"%s" wraps at %i', (text, width, lines) => expect(wrap(text, width)).toEqual(lines));

test('after an emoji the cursor is sent to its column', () => {
  expect(pinned('ab')).toBe('ab');
  expect(pinned('a🐢b')).toBe('a  \x1b[2G🐢\x1b[4Gb');
});

test('the common characters, which are measured without the tables, come out as by the tables', () => {
  const segmenter = new Intl.Segmenter();
  const common = Array.from({ length: 0x1fb00 }, (_, point) => String.fromCodePoint(point)).filter(
    (each, point) =>
      /[\p{Emoji}‘—\u3000-\u3010\u4dc0-\u4dff\uff00-\uff61]/u.test(each) ||
      (point >= 0x3400 && point <= 0x9fff && point % 97 === 0),
  );
  const texts = common.flatMap((each) => [each, `${each}\uFE0F`, `a${each}${each}`, `👍${each}\uFE0E`, `👍${each}`]);
  const byTables = (text) => [stringWidth(text), Array.from(segmenter.segment(text), ({ segment }) => segment)].join();
  expect(texts.filter((text) => [widthOf(text), charactersOf(text)].join() !== byTables(text))).toEqual([]);
});
