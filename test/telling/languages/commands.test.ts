import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wrap } from '../../../src/base/width.js';
import { argumentsOf, blocksOf } from '../../project/docs/pages.js';
import { play, scratchFolder } from '../../support/cli.js';
import { latinWordsIn } from './words.js';
import { slowTest } from '../../support/share.js';

slowTest(
  'a game is played, resumed and told again in Chinese, and its record and JSON are those of any language',
  () => {
    const cwd = scratchFolder();
    const begin = (record, input, ...flags) => play(['ur', '--seed', '3', '--save', record, ...flags], { cwd, input });
    const told = [begin('1', '\n\n\n9\n悔棋\n\n规则\n退出\n', '--lang', 'zh')];
    const json = begin('2', '\n\n\n9\nundo\n\nrules\nquit\n', '--json').stdout;
    expect(readFileSync(join(cwd, '1'), 'utf8')).toBe(readFileSync(join(cwd, '2'), 'utf8'));
    expect(play(['replay', '1', '--json', '--lang', 'zh'], { cwd }).stdout).toBe(json);

    told.push(play(['replay', '1', '--lang', 'zh'], { cwd }), play(['resume', '1', '--lang', 'zh-CN'], { cwd }));
    for (const { status, stdout, stderr } of told) {
      expect(status, stderr).toBe(0);
      expect(stdout).toContain('乌尔王族局戏');
      expect(latinWordsIn((stdout + stderr).replace(/^ +\S.* resume .*$/m, ''))).toEqual([]);
    }
  },
);

test("--lang comes before the file's language, and one that the table lacks gives English and a note", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'spiel.yaml'), 'extends: classic\nlanguage: de-AT\n');
  expect(play(['board', 'spiel.yaml', '--svg', 'brett.svg', '--size', '5'], { cwd }).stdout).toContain('Leitern:');
  expect(readFileSync(join(cwd, 'brett.svg'), 'utf8')).toContain('>ZIEL<');
  expect(play(['rules', 'spiel.yaml', '--lang', 'fr'], { cwd }).stdout).toContain('Lance le dé.');
  const { status, stdout, stderr } = play(['rules', 'spiel.yaml', '--lang', 'pt-BR'], { cwd });
  expect([status, stderr]).toEqual([
    0,
    'note: the table does not speak "pt-BR", so it speaks English. Its languages are en, es, fr, de and zh.\n',
  ]);
  expect(stdout).toContain('Roll the die');
});

test('a language is loaded only when it is asked for, and the tables of widths not for emoji or Chinese', () => {
  const node = [
    '--import',
    'data:text/javascript,import m from "node:module";process.on("exit",()=>console.error(Object.keys(m._cache)))',
  ];
  const loaded = (...flags) =>
    play(['treasure', '--auto', '--seed', '1', ...flags], { node }).stderr.match(/language-\w+|string-width/g);
  expect([loaded(), loaded('--lang', 'es'), loaded('--lang', 'zh')]).toEqual([null, ['language-es'], ['language-zh']]);
});

test('Chinese fills its lines, and none begins with a closing mark or parts a number', () => {
  expect(wrap('玩家 1 掷出4点，从第12格走到第16格。', 14)).toEqual(['玩家 1 掷出4', '点，从第12格走', '到第16格。']);
});

slowTest.each(['languages', 'teachers'])(
  'the commands of docs/%s.md run, and its games need no more words',
  (page) => {
    const cwd = scratchFolder();
    for (const { language, code } of blocksOf(`docs/${page}.md`)) {
      if (language !== 'sh') writeFileSync(join(cwd, language === 'csv' ? 'preguntas.csv' : 'game.yaml'), code);
      const commands = { sh: code.trim().split('\n'), yaml: ['play check game.yaml --lang es'], csv: [] }[language];
      for (const command of commands) {
        // A hosted game would wait for its class. One that plays itself leaves the record that the next command needs.
        const unhosted = command.replace(/ host (\S+).* (--save \S+)/, ' $1 --auto $2');
        const { status, stdout, stderr } = play(argumentsOf(unhosted), { cwd });
        expect(status, `${command}\n${stderr}`).toBe(0);
        if (language === 'yaml') expect(stdout).toBe('game.yaml: no problems\n');
      }
    }
  },
  60_000,
);
