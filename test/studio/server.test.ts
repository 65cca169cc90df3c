import { once } from 'node:events';
import fs, { readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GameOnDisk } from '../../src/node/studio/game-on-disk.js';
import { PhoneTable } from '../../src/node/studio/phone-table.js';
import { serveStudio } from '../../src/node/studio/server.js';
import { read as readText } from '../../src/studio/reading.js';
import { play } from '../support/cli.js';
import { folderWith, HOP, served, SHEET } from './serving.js';

/** A server on `game/mine.yaml`, among these files. */
async function studio(files = { 'game/mine.yaml': HOP }) {
  const folder = folderWith(files);
  const path = join(folder, 'game/mine.yaml');
  const { url, server } = await serveStudio({
    page: JSON.stringify,
    game: new GameOnDisk(path),
    table: new PhoneTable(['--address', '127.0.0.1', '--port', '0']),
    port: 0,
    causeOf: (error) => error.message,
  });
  onTestFinished(() => void server.close());
  const { hostname, port, pathname, origin } = new URL(url);
  const open = (route, options) => request({ hostname, port, path: route, agent: false, ...options });
  const ask = async (route = `${pathname}file`, { body = undefined, ...options } = {}) => {
    const [response] = await once(open(route, options).end(body), 'response');
    return { status: response.statusCode, body: Buffer.concat(await response.toArray()).toString() };
  };
  const read = async () => JSON.parse((await ask()).body);
  const save = async (text, version, headers = { origin }) =>
    ask(undefined, {
      method: 'PUT',
      headers,
      body: JSON.stringify({ text, version: version ?? (await read()).version }),
    });
  return {
    folder,
    path,
    server,
    port,
    pathname,
    origin,
    open,
    ask,
    read,
    save,
    onDisk: () => readFileSync(path, 'utf8'),
  };
}

test.each([
  { extends: 'classic' },
  { name: 'Hop', board: { length: 5 }, tokens: ['ann.jpg'] },
  { name: 'Quiz', turn: { draw: 'quiz' }, decks: { quiz: { cards: 'q.csv' } } },
])('no table for phones is opened with a game that names a file: %j', async (game) => {
  const { ask, pathname, origin } = await studio();
  const body = JSON.stringify({ game, layout: 'fixed' });
  expect((await ask(`${pathname}table`, { method: 'POST', headers: { origin }, body })).status).toBe(400);
});

describe('who may ask', () => {
  test('it listens on the loopback address only', async () => {
    expect((await studio()).server.address()).toMatchObject({ address: '127.0.0.1' });
  });

  test('each server has a secret of its own, and wants it', async () => {
    const [{ ask, pathname }, other] = [await studio(), await studio()];
    expect((await ask(pathname)).body).toContain('Hop');
    for (const route of ['/', '/file', other.pathname, `${pathname.slice(0, -2)}/file`, `/x${pathname}file`]) {
      const { status, body } = await ask(route);
      expect(status).toBe(403);
      expect(body).not.toMatch(new RegExp(`Hop|${pathname.slice(1, -1)}`));
    }
  });

  test('it checks Host', async () => {
    const { ask, port } = await studio();
    const hosts = [`localhost:${port}`, `other.test:${port}`, `127.0.0.1.other.test:${port}`, '127.0.0.1:1'];
    const answers = await Promise.all(hosts.map((host) => ask(undefined, { headers: { host } })));
    expect(answers.map(({ status }) => status)).toEqual([200, 403, 403, 403]);
  });

  test('it checks Origin, and a save must have one', async () => {
    const { ask, save, onDisk } = await studio();
    for (const origin of ['http://other.test', 'null', 'http://127.0.0.1:1']) {
      expect((await ask(undefined, { headers: { origin } })).status).toBe(403);
      expect((await save('name: X', undefined, { origin })).status).toBe(403);
    }
    expect((await save('name: X', undefined, {})).status).toBe(403);
    expect(onDisk()).toBe(HOP);
  });

  test('no request names a file', async () => {
    const { ask, pathname } = await studio({ 'game/mine.yaml': HOP, 'game/other.yaml': 'name: Other\n' });
    for (const route of [
      'other.yaml',
      '../other.yaml',
      'file/../other.yaml',
      '%2e%2e/other.yaml',
      'file?path=other.yaml',
    ])
      expect((await ask(pathname + route)).body).not.toContain('Other');
  });
});

describe('what it hands out', () => {
  const quiz = (sheet) => `${HOP}decks: { quiz: { cards: ${sheet} } }\n`;

  test('a base, what that names, and of a sheet only the questions', async () => {
    const { read } = await studio({
      'game/mine.yaml': 'extends: ../base.yaml\n',
      'base.yaml': quiz('q.csv'),
      'q.csv': SHEET,
    });
    const { named } = await read();
    expect(named).toMatchObject([
      { kind: 'base', name: '../base.yaml', text: quiz('q.csv') },
      {
        kind: 'sheet',
        from: '../base.yaml',
        cards: { q1: { text: 'Capital of Peru?', answer: 'Lima', decoys: ['Quito'] } },
      },
    ]);
    expect(JSON.stringify(named)).not.toContain('private');
  });

  test('a base that lacks what its heir gives', async () => {
    const { read } = await studio({
      'game/mine.yaml': `extends: part.yaml\n${HOP}`,
      'game/part.yaml': 'ladders: { 3: 9 }\n',
    });
    expect((await read()).named).toMatchObject([{ kind: 'base' }]);
  });

  test('a base that only renames a game, and questions with no header', async () => {
    const { read } = await studio({
      'game/mine.yaml': `extends: a.yaml\ndecks: { quiz: { cards: q.csv } }`,
      'game/a.yaml': 'extends: classic\nname: A',
      'game/q.csv': 'Capital of Peru?,Lima\n',
    });
    expect((await read()).named).toMatchObject([{ kind: 'base' }, { kind: 'sheet' }]);
  });

  test("a sheet in the deck's encoding, and without that key the cure", async () => {
    const { read, save } = await studio({
      'game/mine.yaml': quiz('q.csv'),
      'game/q.csv': readFileSync(new URL('sheets/pl-english-header.csv', import.meta.url)),
    });
    const opened = (text, { named }) => readText({ name: 'mine.yaml', text, bundled: {}, named });
    expect(opened(quiz('q.csv'), await read()).diagnostics).toMatchObject([
      { message: expect.stringMatching(/2: .*not Unicode/), cure: expect.stringMatching(/CSV UTF-8.*encoding:/) },
    ]);
    const text = quiz('q.csv, encoding: windows-1250');
    expect(opened(text, await read()).diagnostics[0].cure).toContain('Save, and');
    await save(text);
    expect(opened(text, await read()).definition.file.decks.quiz.cards.q1.answer).toBe('Wisła');
  });

  test('the row that is wrong in a sheet of questions', async () => {
    const { read } = await studio({ 'game/mine.yaml': quiz('q.csv'), 'game/q.csv': `${SHEET}Why?,,,private\n` });
    const [{ reason }] = (await read()).named;
    expect(reason).toMatch(/row 4 has no right answer\n./);
    expect(reason).not.toContain('private');
  });

  test('a change to a file that it names', async () => {
    const { read, folder } = await studio({ 'game/mine.yaml': quiz('q.csv') });
    expect((await read()).named).toMatchObject([{ kind: 'withheld' }]);
    writeFileSync(join(folder, 'game/q.csv'), SHEET);
    expect((await read()).named).toMatchObject([{ kind: 'sheet' }]);
  });

  test.each([
    ['settings', 'extends: ../it.yaml', 'it.yaml', 'token: PRIVATE\n'],
    [
      'settings whose keys the game deletes',
      `extends: it.yaml\ntoken: null\n${HOP}`,
      'game/it.yaml',
      `${HOP}token: PRIVATE\n`,
    ],
    ['a package', 'extends: it.json', 'game/it.json', '{ "name": "PRIVATE", "description": "x" }'],
    ["another tool's rules", 'extends: it.yaml', 'game/it.yaml', 'rules: { PRIVATE: 1 }\n'],
    ["another tool's settings with extends", 'extends: it.json', 'game/it.json', '{ "extends": "./PRIVATE.json" }'],
    ['comments', 'extends: it.yaml', 'game/it.yaml', '# PRIVATE\n'],
    ['broken text', 'extends: it.yaml', 'game/it.yaml', 'board: [PRIVATE\n'],
    ['a file of another kind', 'extends: it', 'game/it', `${HOP}# PRIVATE\n`],
    ['a sheet outside the folder', quiz('../it.csv'), 'it.csv', SHEET.replace('Lima', 'PRIVATE')],
    ['notes', quiz('it.txt'), 'game/it.txt', 'PRIVATE\nmore\n'],
    ['a list of accounts', quiz('it.csv'), 'game/it.csv', 'name,url,username,password\nmail,mail.test,ann,PRIVATE\n'],
    ['pairs with no header', quiz('it.csv'), 'game/it.csv', 'ann,PRIVATE\nbo,other\ncy,third\n'],
    ["a neighbour's name", quiz('PRIVAT.csv'), 'game/PRIVATE.csv', SHEET],
  ])('never %s, whatever is saved', async (_, text, name, content) => {
    const { save, ask, pathname } = await studio({ 'game/mine.yaml': HOP, [name]: content });
    const saved = await save(text);
    expect(JSON.parse(saved.body).named).toMatchObject([{ kind: 'withheld' }]);
    expect(saved.body + (await ask()).body + (await ask(pathname)).body).not.toContain('PRIVATE');
  });

  test('nothing through a link that leaves the folder', async () => {
    const { save, folder } = await studio({ 'game/mine.yaml': HOP, 'it.csv': SHEET });
    symlinkSync(join(folder, 'it.csv'), join(folder, 'game/q.csv'));
    expect(JSON.parse((await save(quiz('q.csv'))).body).named).toMatchObject([{ kind: 'withheld' }]);
  });

  test('nothing once the file itself has become a link', async () => {
    const { ask, read, save, folder, path } = await studio({ 'game/mine.yaml': HOP, notes: 'PRIVATE' });
    const { version } = await read();
    rmSync(path);
    symlinkSync(join(folder, 'notes'), path);
    expect([await ask(), await save(HOP, version)]).toEqual(
      Array(2).fill({ status: 500, body: 'mine.yaml is not a plain file' }),
    );
    expect(readFileSync(join(folder, 'notes'), 'utf8')).toBe('PRIVATE');
  });
});

describe('saving', () => {
  test('keeps the line ends', async () => {
    const { read, save, onDisk } = await studio({ 'game/mine.yaml': '\ufeffname: A\r\n' });
    expect((await read()).text).toBe('name: A\n');
    expect((await save('name: B\n# é\n')).status).toBe(200);
    expect(onDisk()).toBe('\ufeffname: B\r\n# é\r\n');
  });

  test('makes a file that is not there yet', async () => {
    const { read, save, onDisk } = await studio({ 'game/other': '' });
    expect((await read()).text).toBe(null);
    await save(HOP);
    expect(onDisk()).toBe(HOP);
  });

  test('over a change from elsewhere is refused, and tells that change', async () => {
    const { read, save, path, onDisk } = await studio();
    const { version } = await read();
    writeFileSync(path, 'name: Theirs\n');
    const { status, body } = await save('name: Mine\n', version);
    expect([status, JSON.parse(body).text, onDisk()]).toEqual([409, 'name: Theirs\n', 'name: Theirs\n']);
  });

  test('on a full disk leaves the file as it was', async () => {
    const { save, folder, onDisk } = await studio();
    const full = vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
      throw new Error('the disk is full');
    });
    onTestFinished(() => full.mockRestore());
    expect(await save('name: New\n')).toEqual({ status: 500, body: 'the disk is full' });
    expect([onDisk(), readdirSync(join(folder, 'game'))]).toEqual([HOP, ['mine.yaml']]);
  });

  test('what is cut short, too long or no save writes nothing', async () => {
    const { ask, open, read, save, server, origin, pathname, onDisk } = await studio();
    const body = JSON.stringify({ text: 'name: New', version: (await read()).version });
    const cut = open(`${pathname}file`, { method: 'PUT', headers: { origin, 'content-length': body.length + 9 } });
    cut.on('error', () => {}).write(body);
    const [heard] = await once(server, 'request');
    cut.destroy();
    await new Promise((resolve) => heard.on('close', resolve));
    expect((await ask(undefined, { method: 'PUT', headers: { origin }, body: body.slice(0, -1) })).status).toBe(400);
    for (const length of [2e6, 7e6]) expect((await save('#'.repeat(length))).body).toContain('limit of 1 MB');
    expect(onDisk()).toBe(HOP);
  });
});

describe('the command', () => {
  test('prints its address, and says when a port is taken', async () => {
    const cwd = folderWith({ 'mine.yaml': HOP });
    const { url } = await served(cwd);
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
    const second = play(['studio', '--no-open', '--port', url.port], { cwd });
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('another program has it') });
  });

  test('moves to no other port unasked, as the drafts would stay behind', async () => {
    const holder = createServer().listen(4646, '127.0.0.1');
    onTestFinished(() => void holder.close());
    // If it is taken already, that serves as well.
    await once(holder, 'listening').catch(() => {});
    const serving = serveStudio({ page: JSON.stringify, game: undefined, port: undefined, causeOf: String });
    await expect(serving.then(({ server }) => server.close())).rejects.toThrow(/port 4646[^]*drafts[^]*--port 4647/);
  });

  test('writes a page of under 2.5 MB, and overwrites only when told', () => {
    const cwd = folderWith({});
    expect(play(['studio', '--html', 's.html'], { cwd }).status).toBe(0);
    expect(statSync(join(cwd, 's.html')).size).toBeLessThan(2.5e6);
    expect(play(['studio', '--html', 's.html'], { cwd }).status).toBe(1);
  });

  test.each([
    ['notes.txt', 'is not a game file'],
    ['clasic', 'did you mean "classic"'],
    ['nowhere/mine.yaml', 'no such file or folder'],
    ['binary.yaml', 'not text'],
  ])('refuses %s', (file, cause) => {
    const cwd = folderWith({ 'notes.txt': 'x', 'binary.yaml': Buffer.from([200, 200, 0, 255]) });
    expect(play(['studio', file, '--no-open', '--port', '0'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });
});
