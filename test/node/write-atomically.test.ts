import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { writeAtomically } from '../../src/node/write-atomically.ts';
import { program, scratchFolder } from '../support/cli.ts';

afterEach(() => vi.restoreAllMocks());

function oldFile(name = 'mine.yaml') {
  const folder = scratchFolder();
  const path = join(folder, name);
  fs.writeFileSync(path, 'the old text');
  return { folder, path, text: () => fs.readFileSync(path, 'utf8') };
}

const failure = (code, syscall) => () => {
  throw Object.assign(new Error(code), { code, syscall });
};

test('a file that is there stays unless it may be replaced', () => {
  const { path, text } = oldFile('n'.repeat(250));
  expect([writeAtomically(path, 'new', { replace: false }), text()]).toEqual([false, 'the old text']);
  expect([writeAtomically(path, 'new', { replace: true }), text()]).toEqual([true, 'new']);
});

test('a rename that fails for a moment is tried again', () => {
  const { path, text } = oldFile();
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(failure('EPERM')).mockImplementationOnce(failure('EBUSY'));
  writeAtomically(path, 'new', { replace: true });
  expect(text()).toBe('new');
});

test('a rename that goes on failing leaves the old file, and no draft', () => {
  const { folder, path, text } = oldFile();
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  vi.spyOn(fs, 'renameSync').mockImplementation(failure('EPERM'));
  expect(() => writeAtomically(path, 'new', { replace: true })).toThrow('EPERM');
  expect([text(), fs.readdirSync(folder)]).toEqual(['the old text', ['mine.yaml']]);
});

test.each(['short', 'a text that is longer than the old one'])('a folder that takes no draft: %s', (content) => {
  const { path, text } = oldFile();
  vi.spyOn(fs, 'openSync').mockImplementationOnce(failure('EACCES', 'open'));
  writeAtomically(path, content, { replace: true });
  expect(text()).toBe(content);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  const shell = (script, cwd) =>
    spawnSync('sh', ['-c', `play() { "$NODE" "$PROGRAM" "$@"; }; ${script}`], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, NODE: process.execPath, PROGRAM: program },
    });

  test('a link stays one, even to a file that is not there yet, and a mode is kept', () => {
    const { folder, path, text } = oldFile();
    fs.chmodSync(path, 0o666);
    for (const name of ['mine.yaml', 'later.yaml']) {
      fs.symlinkSync(name, join(folder, `to-${name}`));
      writeAtomically(join(folder, `to-${name}`), 'new', { replace: true });
      expect(fs.readlinkSync(join(folder, `to-${name}`))).toBe(name);
    }
    expect([text(), fs.readFileSync(join(folder, 'later.yaml'), 'utf8')]).toEqual(['new', 'new']);
    expect(fs.statSync(path).mode & 0o777).toBe(0o666);
  });

  test('a disk that takes no more leaves the file as it was', () => {
    const { folder, text } = oldFile();
    const { status, stderr } = shell("trap '' XFSZ; ulimit -f 0; play board classic --yaml mine.yaml --force", folder);
    expect([status, text(), fs.readdirSync(folder)]).toEqual([1, 'the old text', ['mine.yaml']]);
    expect(stderr).toContain('cannot write mine.yaml');
  });

  test.each(['| cat', '> out.svg; cat out.svg'])('/dev/stdout is written to: %s', (rest) => {
    expect(shell(`play board classic --svg /dev/stdout --force ${rest}`, scratchFolder()).stdout).toContain('</svg>');
  });

  test('with nobody reading, a game that is to be saved is played to its end', () => {
    const folder = scratchFolder();
    shell('export XDG_STATE_HOME="$PWD"; play classic --auto --save a 2>&1 | true', folder);
    expect(JSON.parse(fs.readFileSync(join(folder, 'a'), 'utf8')).ended).toBe(true);
  });

  test.each([
    ['simulate classic --games 20000 --csv a --html b'],
    ['solve classic --players 1 --csv a --html b'],
    ['board treasure --yaml a --svg b'],
  ])('with nobody reading, %s still writes its files', (command) => {
    const folder = scratchFolder();
    shell(`play ${command} 2>&1 | true`, folder);
    expect(fs.readdirSync(folder)).toEqual(['a', 'b']);
  });
});
