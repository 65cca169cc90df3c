// The library is what docs/library.md shows: no less, since programs rely on that, and no more, so the rest may change.

import { generateDtsBundle } from 'dts-bundle-generator';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as core from '../../../src/index.js';
import * as underNode from '../../../src/node.js';
import { textOf } from '../docs/pages.js';
import { scratchFolder } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';

const MANUAL = textOf('docs/library.md');
const INDEX = 'All that is exported';
const ERRORS = ['EndlessTurnError', 'GameFileError', 'InputError', 'RecordError', 'TooLargeError'];
const HOP = '{ name: Hop, board: { length: 4 } }';

/** The names in one column of the table under a heading. `Game.restore(record)` is the name `restore`. */
function shown(heading, column = 0, isWanted = () => true) {
  const section = MANUAL.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  const cells = section
    .match(/^\| .*/gm)
    .slice(2)
    .filter(isWanted)
    .map((row) => row.split('|')[column + 1]);
  return [...cells.join().matchAll(/`(?:\w+\.)?(\w+)[^`]*`/g)].map(([, name]) => name).sort();
}

test("the values exported, in a browser and under Node, are the manual's", () => {
  expect(Object.keys(underNode).sort()).toEqual(shown(INDEX));
  expect(Object.keys(core).sort()).toEqual(shown(INDEX, 0, (row) => !row.includes('Node only')));
});

test('the manual tells of each value, besides listing it', () => {
  const told = MANUAL.slice(0, MANUAL.indexOf(`## ${INDEX}`));
  expect(shown(INDEX).filter((name) => !new RegExp(`\`(await )?${name}[(\`]`).test(told))).toEqual([]);
});

slowTest("the declarations stand alone, and have the manual's types, members and events", () => {
  const [declarations] = generateDtsBundle(
    [{ filePath: 'src/node.ts', output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: 'tsconfig.json' },
  );
  expect(declarations).not.toMatch(/\bimport\b/);
  const path = join(scratchFolder(), 'library.d.ts');
  writeFileSync(path, declarations);
  const program = ts.createProgram([path], { lib: ['lib.es5.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const named = (name) => exported.find((symbol) => symbol.name === name);

  expect.soft(exported.map(({ name }) => name).sort()).toEqual([...shown(INDEX), ...shown(INDEX, 1)].sort());
  for (const name of ['Game', 'Player', 'Board']) {
    const members = named(name).valueDeclaration.members.filter(
      (member) => member.name && ts.isIdentifier(member.name),
    );
    expect.soft(members.map((member) => member.name.text).sort(), name).toEqual(shown(`\`${name}\``));
  }
  const eventType = checker.getTypeOfSymbol(checker.getDeclaredTypeOfSymbol(named('GameEvent')).getProperty('type'));
  expect.soft(eventType.types.map(({ value }) => value).sort()).toEqual(shown('Events'));
});

test.each(ERRORS)('%s is a BoardwrightError', (name) => {
  expect(core[name].prototype).toBeInstanceOf(core.BoardwrightError);
});

test.each([
  ['GameFileError', () => core.loadGame('name: [')],
  ['InputError', () => new core.Game(core.loadGame(HOP)).answer(7)],
  ['RecordError', () => core.Game.restore({})],
  ['TooLargeError', () => core.solve(core.loadGame(HOP), { maxStates: 1 })],
])('a %s can be caught by its class', (name, fail) => {
  expect(fail).toThrow(core[name]);
});
