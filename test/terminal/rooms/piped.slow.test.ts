import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { attach } from 'engine.io';
import { expect, onTestFinished, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { loadGame } from '../../../src/file/format/load.js';
import { ROOM_LIMITS } from '../../../src/room/limits.js';
import { readLink } from '../../../src/room/link.js';
import { Packer } from '../../../src/room/packing.js';
import { Host } from '../../../src/table/host.js';
import { bareSocket } from '../../server/test-server.js';
import { computer, ENTERS, HERE, QUIZ, STRIDES, STROLL } from './consoles.js';

const recordIn = ({ cwd }, name = 'game.json') => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
const filesOf = ({ env }) =>
  readdirSync(env.XDG_STATE_HOME, { recursive: true })
    .map((name) => join(env.XDG_STATE_HOME, name))
    .filter((path) => statSync(path).isFile());

async function listening(server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Strides, with Ann at the host and Bo on another computer, after a move of each. */
async function afterOneRound() {
  const [home, away] = [computer(STRIDES), computer()];
  const host = home.run(`host game.yaml --players Ann,guest --save game.json ${HERE}`);
  const link = await host.link();
  const guest = away.run(`join ${link} --name Bo`);
  host.type('one\n');
  guest.type('five\n');
  await guest.says('Bo: square 5');
  return { home, away, host, guest, link };
}

test('a killed host goes on at the same link and with the same record, and its guest comes back unasked', async () => {
  const { home, away, host, guest, link } = await afterOneRound();
  expect(await home.run('host --resume', '').says(/error: .*/)).toContain(`process ${host.pid}`);
  await host.kill();
  await guest.says('No connection');
  const [token] = filesOf(away).map((path) => readFileSync(path, 'utf8'));
  expect(token).toMatch(/^[\da-f]{32}$/);
  expect(statSync(filesOf(away)[0]).mode & 0o077).toBe(0);
  for (const path of filesOf(home)) expect(readFileSync(path, 'utf8')).not.toContain(token);
  await home.run('resume', '').says('there is no unfinished game');

  guest.type('two\ntwo\n');
  const again = home.run('host --resume', 'two\nfive\n');
  expect(await again.link()).toBe(link);
  expect([await guest.exited, await again.exited]).toEqual([0, 0]);
  expect(recordIn(home).inputs).toEqual(['one', 'five', 'two', 'two', 'five', 'two']);
  await home.run('host --resume', '').says('there is no unfinished room');
});

/** Opens a room, and stops it once it is there. */
async function stopped(home, command, signal = 'SIGINT') {
  const host = home.run(command);
  const link = await host.link();
  await host.kill(signal);
  return { ...host, link };
}

test('a room to which nobody came hides no game, and its host is told of that game', async () => {
  const { home, host, link } = await afterOneRound();
  const beside = await stopped(home, `host game.yaml ${HERE}`);
  expect(beside.stderr).not.toContain('is unfinished');
  expect(await home.run('host --resume', '').says(/error: .*/)).toContain(`process ${host.pid}`);
  await host.kill();

  const fresh = await stopped(home, `host game.yaml ${HERE}`);
  expect(fresh.stdout).toBe(`${fresh.link}\n`);
  expect(fresh.stderr).toMatch(/^A game of Strides is unfinished. To go on with it: play host game.yaml --resume\n/);
  for (const command of ['host --resume', 'host ./game.yaml --resume', 'host strides --resume'])
    expect((await stopped(home, command)).link).toBe(link);
  const [, ownCommand] = /at the same link:\n {2}play (.*)/.exec(fresh.stderr);
  expect((await stopped(home, ownCommand)).link).toBe(fresh.link);
});

test('a game names the room to go on with, also on a service', async () => {
  const base = await computer().run(`serve ${HERE}`, '').link();
  const home = computer();
  const far = await stopped(home, `host ludo --on ${base} --players Ann,Bo`, 'SIGKILL');
  const near = await stopped(home, `host game.yaml --players Ann,Bo ${HERE}`, 'SIGKILL');
  await stopped(home, `host ludo ${HERE}`);
  expect((await stopped(home, 'host --resume')).link).toBe(near.link);
  expect((await stopped(home, 'host ludo --resume')).link).toBe(far.link);
  expect((await stopped(home, 'host --resume')).link).toBe(far.link);
});

test('a host serves no earlier room, whose guests wait for it and count as no guessers', async () => {
  const { home, host, guest, link } = await afterOneRound();
  await host.kill();
  await guest.says('No connection');
  const { base, code } = readLink(link);
  const other = home.run(`host ludo --address 127.0.0.1 --port ${new URL(link).port}`);
  const otherLink = await other.link();
  for (let tries = 0; tries <= ROOM_LIMITS.wrongCodes; tries++) {
    expect((await fetch(link, { method: 'HEAD' })).status).toBe(503);
    expect(await bareSocket(base, { code }).isIn).toEqual([]);
  }
  expect([(await fetch(otherLink)).status, (await fetch(`${base}/BCDFGHJKM`)).status]).toEqual([200, 404]);
  expect(guest.stderr).not.toContain('The connection is back');
  await other.kill('SIGINT');
  expect(other.stderr).not.toContain('not being hosted');

  guest.type('two\ntwo\n');
  const again = home.run('host --resume', 'two\nfive\n');
  expect([await again.link(), await guest.exited, await again.exited]).toEqual([link, 0, 0]);
  expect(recordIn(home).inputs).toEqual(['one', 'five', 'two', 'two', 'five', 'two']);
});

test('where the port is taken the room gets a new link, at which the same name regains its seat', async () => {
  const { home, away, host, guest, link } = await afterOneRound();
  expect([await guest.kill('SIGINT'), await host.kill('SIGINT')]).toEqual([130, 130]);
  expect(guest.stderr).toContain(`play join ${link} --name Bo`);
  expect(host.stderr).toContain('play host --resume');
  expect(recordIn(home).inputs).toEqual(['one', 'five']);
  await listening(createServer(), Number(new URL(link).port));
  // What somebody else has put in the record's place is not overwritten.
  writeFileSync(join(home.cwd, 'game.json'), '"mine"');

  const again = home.run('host --resume', 'one\none\n');
  const moved = await again.link();
  expect(moved).not.toBe(link);
  expect(moved.slice(-9)).toBe(link.slice(-9));
  await again.says(`cannot be had at ${link.slice(0, -10)}`);
  await computer().run(`join ${moved} --name Bo`, '').says('Somebody here has that name');
  const back = away.run(`join ${moved} --name Bo`, 'two\ntwo\n');
  await back.says(/Bo: square 9\n.*Bo wins/);
  expect(await again.exited).toBe(0);
  expect(again.stderr).toContain('Something else has written to');
  expect(recordIn(home)).toBe('mine');
});

test.runIf(existsSync('/usr/bin/prlimit'))(
  'a move that cannot be stored is refused, and its line is kept',
  async () => {
    const { home, host, guest } = await afterOneRound();
    host.type('two\n');
    await guest.says('Ann: square 3');
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${host.pid}`, `--fsize=${bytes}:`]);
    limit(10);
    guest.type('one\nfive\n');
    await guest.says('That could not be saved');
    expect(guest.stdout).not.toContain('Bo: square 6');
    limit('unlimited');
    host.type('one\n');
    expect([await guest.exited, await host.exited]).toEqual([0, 0]);
    expect(recordIn(home).inputs).toEqual(['one', 'five', 'two', 'one', 'one', 'five']);
  },
);

test('with nobody to start it, a game begins with its usual count; two names share a computer, and a third watches', async () => {
  const [home, away] = [computer(), computer()];
  const host = home.run(`host game.yaml ${HERE}`, '');
  const link = await host.link();
  await host.says('the game begins when 2 have joined');
  const watcher = away.run(`join ${link} --watch --lang de`, '');
  const first = away.run(`join ${link} --name Ann`, ENTERS);
  await Promise.all([host.says('Ann has joined'), watcher.says('Wir warten')]);
  const second = away.run(`join ${link} --name Bo`, ENTERS);
  expect(await Promise.all([host, watcher, first, second].map(({ exited }) => exited))).toEqual([0, 0, 0, 0]);
  expect(first.stdout.match(/^\? \w+/gm)).toEqual(new Array(5).fill('? Ann'));
  expect(second.stdout.match(/^\? \w+/gm)).toEqual(new Array(4).fill('? Bo'));
  expect(watcher.stdout).toContain('Ann gewinnt');
  expect(filesOf(home).filter((path) => path.endsWith('.json'))).toHaveLength(1);
});

test('with no input, a bot plays for a name at the host, and a question that needs a judge ends it with a word', async () => {
  const host = computer().run(`host game.yaml --players Ann,bot --seed 1 ${HERE}`, '');
  const aloud = QUIZ.replace(/, decoys.*\]/, '');
  const quiz = computer(aloud).run(`host game.yaml --players Ann,Bo ${HERE}`, '');
  expect([await host.exited, await quiz.exited]).toEqual([0, 1]);
  expect(host.stderr).toMatch(/dice can be foreseen[^]*a bot plays for Ann/);
  expect(host.stdout).toContain('Ann wins');
  expect(host.stdout).not.toMatch(/^\? /m);
  expect(quiz.stderr).toMatch(/play host --resume[^]*needs the host to judge it/);
});

test('a class answers at once, and each console tells the tally, but not who picked what', async () => {
  const [home, away] = [computer(QUIZ), computer()];
  const host = home.run(`host game.yaml --groups 2 --pupils 2 --save game.json ${HERE}`, '');
  const link = await host.link();
  const ana = away.run(`join ${link} --name Ana`, 'lima\n');
  await host.says('Ana has joined');
  const ben = away.run(`join ${link} --name Ben`, 'A\n');
  expect(await Promise.all([host, ana, ben].map(({ exited }) => exited))).toEqual([0, 0, 0]);
  for (const { stdout } of [host, ana, ben])
    expect(stdout).toMatch(/A\) Quito +1.*\n ✓ B\) Lima +1.*\n Since 1535.\n ✓ Group 1 +✗ Group 2/);
  expect(host.stdout).not.toMatch(/Ana|Ben/);
  expect(host.stderr).toContain('play results');
  expect(
    recordIn(home)
      .answers.map(({ name, pick }) => `${name} ${pick}`)
      .sort(),
  ).toEqual(['Ana Lima', 'Ben Quito']);
});

test('--on makes a room of one’s own file on a service, and is resumed there', async () => {
  const base = await computer().run(`serve --uploads ${HERE}`, '').link();
  const home = computer('extends: ./base.yaml\nname: Mine\n');
  writeFileSync(join(home.cwd, 'base.yaml'), STRIDES);
  const host = home.run(`host game.yaml --on ${base} --players Ann,bot:first --save game.json`);
  const link = await host.link();
  expect(link.slice(0, -10)).toBe(base);
  host.type('five\n');
  await host.says('Bot: square 1');
  await host.kill();
  const again = home.run('host --resume', 'two\ntwo\n');
  expect([await again.link(), await again.exited]).toEqual([link, 0]);
  expect(recordIn(home)).toMatchObject({ game: { name: 'Mine' }, inputs: ['five', 'one', 'two', 'one', 'two', 'one'] });
});

test('with --browser the console hands a ticket to the page, and moves nothing itself', async () => {
  const home = computer();
  writeFileSync(join(home.cwd, 'browser'), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
  const host = home.run(`host game.yaml --players bot,bot --browser --save game.json ${HERE}`, '', {
    BROWSER: './browser',
  });
  const link = await host.link();
  await expect
    .poll(() => readFileSync(join(home.cwd, 'opened'), 'utf8'), { timeout: 60_000 })
    .toMatch(new RegExp(`^${link}#ticket=[\\da-f]{32}\n$`));
  await host.kill('SIGTERM');
  expect(host.stdout + host.stderr).not.toContain('ticket');
  expect(recordIn(home).inputs).toEqual([]);
});

test('whatever a host sends stays text', async () => {
  const EVIL = '\x1b]0;x\x07\x9b2J\u202e';
  const game = new Game(loadGame({ name: 'game.yaml', content: STROLL }), {
    players: [{ name: `A${EVIL}` }, { name: 'B' }],
  });
  while (game.question) game.answerByChance();
  const view = new Host(game).view('screen');
  const entries = view.entries.map((entry) => ({
    ...entry,
    events: entry.events.map((event) => (event.type === 'rolled' ? { ...event, total: EVIL } : event)),
  }));
  const people = [{ id: 0, name: EVIL, seat: 1, playsOn: 'device' }];
  const room = { game: { name: EVIL, language: 'en', seats: [2] }, phase: 'lobby', people, seats: 2 };
  const server = createServer();
  attach(server).on('connection', (socket) => {
    const packer = new Packer();
    const ended = (id) => ({
      room: { ...room, phase: 'over' },
      view: { ...view, entries },
      answer: { id, outcome: 'taken' },
    });
    socket.once('message', () => {
      socket.send(packer.write({ room }));
      socket.once('message', (text) => socket.send(packer.write(ended(JSON.parse(text)[0]))));
    });
  });
  const guest = computer().run(`join 127.0.0.1:${await listening(server)}/bcd-fgh-jkm --name Bo`, '');
  expect(await guest.exited).toBe(0);
  expect(guest.stdout).toMatch(/A�\]0;x.* rolled .*�\]0;x/);
  expect(guest.stdout + guest.stderr).not.toMatch(/[^\n\P{Cc}]|\u202e/u);
});

test('what cannot work is refused with its cause', async () => {
  const home = computer();
  const silent = `http://127.0.0.1:${await listening(createServer((_, response) => response.writeHead(404).end()))}`;
  const dead = home.run(`join ${silent}/BCDFGHJKM --name Bo`, '');
  const link = await home.run(`host game.yaml ${HERE}`, '').link();
  for (const [command, status, cause] of [
    ['host', 2, 'name a game'],
    ['host ludo --resume', 1, 'no unfinished room of "ludo"'],
    [`host game.yaml --seconds 9 ${HERE}`, 2, 'Add --groups'],
    [`host game.yaml --players guest,guest,guest,guest ${HERE}`, 1, '2 to 3'],
    [`host game.yaml --save game.yaml ${HERE}`, 1, 'already there'],
    [`host game.yaml --address 127.0.0.1 --port ${new URL(link).port}`, 1, 'Give another --port'],
    [`host classic --on ${silent}`, 1, 'no Boardwright service answers'],
    ['join BCD-FGH-JKM --name Bo', 2, 'only the code'],
    [`join ${link}`, 2, '--name'],
    [`join ${link.slice(0, -9)}BCDFGHJKM --name Bo`, 1, 'No game has this code'],
  ]) {
    const refused = home.run(command, '');
    expect({ command, status: await refused.exited, stdout: refused.stdout }).toEqual({ command, status, stdout: '' });
    expect(refused.stderr).toContain(cause);
  }
  expect(await dead.exited).toBe(1);
  expect(dead.stderr).toContain(`Nothing answers at ${silent}/BCDFGHJKM`);
});
