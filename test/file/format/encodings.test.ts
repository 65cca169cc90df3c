import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMON_ENCODINGS, faultOfLabel } from '../../../src/file/format/text/encoding.js';
import { play, scratchFolder } from '../../support/cli.js';
import { checked, codesOf, HEAD } from './checking.js';

const pathOf = (name) => `test/file/format/encodings/${name}`;
const gameOf = (more = '') => `${HEAD}turn: { draw: quiz }\ndecks:\n  quiz:\n    cards: q.csv\n    ${more}`;
const read = (sheet, more, set) => checked(gameOf(more), { files: { 'q.csv': sheet }, set });
const cardsOf = ({ definition }) => definition.file.decks.quiz.cards;
const POLISH = readFileSync(pathOf('pl-english-header.csv'));
const VISTULA = { text: 'Najdłuższa rzeka w Polsce?', answer: 'Wisła', decoys: ['Odra'] };

describe.each([
  ['pl-english-header', 'windows-1250', 2, 'Wisła'],
  ['de-mac_roman-6', 'macintosh', 2, 'München'],
  ['el-cp1253-4', 'windows-1253', 1, 'Αθήνα'],
  ['ja-cp932-7', 'shift_jis', 1, '東京'],
  ['zh-english-header', 'gbk', 2, '北京'],
])('the sheet %s', (name, label, line, answer) => {
  const sheet = readFileSync(pathOf(`${name}.csv`));

  test('is refused with its line and both cures', () => {
    const cure = expect.stringMatching(new RegExp(`"CSV UTF-8".*encoding:.*${label}`));
    expect(read(sheet).diagnostics).toMatchObject([{ code: 'encoding', file: 'q.csv', line, cure }]);
  });

  test(`is read as ${label}`, () => expect(cardsOf(read(sheet, `encoding: ${label}`)).q1.answer).toBe(answer));
});

describe("a deck's encoding", () => {
  test('gives Windows-1252 its own marks, where Latin-1 has controls', () => {
    const sheet = Buffer.concat([Buffer.from('How much?;5 '), Buffer.of(0x80)]);
    expect(cardsOf(read(sheet, 'encoding: latin1')).q1.answer).toBe('5 €');
  });

  test.each(['utf8', 'utf16le'])('yields to the byte order mark of %s', (form) => {
    const sheet = Buffer.from('\ufeffNajdłuższa rzeka w Polsce?;Wisła;Odra', form);
    expect(cardsOf(read(sheet, 'encoding: windows-1250')).q1).toEqual(VISTULA);
  });

  test('names UTF-16 that has no mark', () => {
    const sheet = Buffer.from('Najdłuższa rzeka w Polsce?;Wisła;Odra', 'utf16le');
    expect(read(sheet).diagnostics).toMatchObject([{ code: 'encoding', cure: expect.stringContaining('utf-16le') }]);
    expect(cardsOf(read(sheet, 'encoding: utf-16le')).q1).toEqual(VISTULA);
  });

  test('is refused where the bytes cannot be in it', () => {
    expect(read(POLISH, 'encoding: utf-8').diagnostics).toMatchObject([
      { code: 'encoding', line: 2, message: expect.stringContaining('not in the encoding utf-8') },
    ]);
  });

  test.each([
    ['windows1250', 'windows-1250'],
    ['1251', 'windows-1251'],
    ['cp932', 'shift_jis'],
    ['shiftjis', 'shift_jis'],
    ['MacRoman', 'macintosh'],
    ['Japanese', 'shift_jis'],
  ])('%s is unknown, and %s is suggested', (label, meant) => {
    expect(read(POLISH, `encoding: ${label}`).diagnostics).toMatchObject([
      { code: 'encoding', file: 'game.yaml', line: 7, message: expect.stringContaining(`did you mean "${meant}"?`) },
    ]);
  });

  test('may be any that a cure lists, but none that yields no text', () => {
    expect(COMMON_ENCODINGS.filter(({ label }) => faultOfLabel(label))).toEqual([]);
    for (const label of ['ANSI', 'iso-2022-kr', 'x-user-defined', '']) expect(faultOfLabel(label)).toBeDefined();
  });

  test('goes with its sheet: out of the whole file, and not on to another sheet', () => {
    expect(read(POLISH, 'encoding: windows-1250').definition.file.decks.quiz).not.toHaveProperty('encoding');
    const files = { base: gameOf('encoding: windows-1250'), 'q.csv': POLISH, 'new.csv': 'Rzeka?;Wisła' };
    const variant = (deck, set) => checked(`extends: base\ndecks: { quiz: ${deck} }`, { files, set });
    expect(cardsOf(variant('{ skill: 50 }')).q1).toEqual(VISTULA);
    expect(cardsOf(variant('{ cards: new.csv }')).q1.answer).toBe('Wisła');
    expect(cardsOf(variant('{ skill: 50 }', ['decks.quiz.cards=new.csv'])).q1.answer).toBe('Wisła');
    const set = ['decks.quiz.encoding=windows-1250', 'decks.quiz.cards=q.csv'];
    expect(cardsOf(variant('{ cards: new.csv }', set)).q1).toEqual(VISTULA);
  });

  test('is refused beside cards that are written out', () => {
    const file = gameOf('encoding: gbk').replace('q.csv', '{ a: {} }');
    expect(codesOf(checked(file).diagnostics)).toEqual(['conflict']);
  });
});

test('play new names its own flag in the cure, and writes the key', () => {
  const cwd = scratchFolder();
  copyFileSync(pathOf('ja-cp932-7.csv'), join(cwd, 'q.csv'));
  const make = (...more) => play(['new', 'quiz.yaml', '--questions', 'q.csv', ...more], { cwd });
  expect(make()).toMatchObject({ status: 1, stderr: expect.stringContaining('--encoding') });
  expect(make('--encoding', 'shift_jis')).toMatchObject({ status: 0, stdout: expect.stringContaining('東京') });
  expect(readFileSync(join(cwd, 'quiz.yaml'), 'utf8')).toContain('\n    encoding: shift_jis');
});

// The first release made it, from a sheet that it took for Windows-1252.
test.each([
  ['as it was', (text) => Buffer.from(text)],
  ['with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['as UTF-16', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a record, saved %s, replays, and is resumed in its own file', (_, bytesOf) => {
  const path = join(scratchFolder(), 'record.json');
  writeFileSync(path, bytesOf(readFileSync(pathOf('record-of-windows-1252-sheet.json'), 'utf8')));
  expect(play(['replay', path])).toMatchObject({ status: 0, stdout: expect.stringContaining('Lima – 5 €') });
  expect(play(['resume', path], { input: 'wrong\n' }).stdout).toContain('¿Capital de Perú?');
  expect(JSON.parse(readFileSync(path, 'utf8')).inputs).toEqual(['q1', 'right', '6', 'q1', 'wrong']);
});
