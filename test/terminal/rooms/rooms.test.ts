import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textStyle } from '../../../src/base/style.js';
import { uncolored, widthOf } from '../../../src/base/width.js';
import { privateAddresses } from '../../../src/cli/rooms/address.js';
import { adviceAtHome } from '../../../src/cli/rooms/advice.js';
import { english } from '../../../src/words/catalogue.js';
import { drawLobby } from '../../../src/terminal/draw/room/lobby.js';
import { qrLines } from '../../../src/terminal/draw/room/qr.js';
import { catalogues } from '../../../src/words/languages.js';
import { consoleWords } from '../../../src/words/room/console/catalogue.js';
import { computer, HERE, STRIDES } from './consoles.js';

test('a guest and a person at the host play by piped lines, and both consoles end with the game', async () => {
  const home = computer(STRIDES);
  const host = home.run(`host game.yaml --players Ann,guest --save game.json ${HERE}`, 'one\ntwo\none\n');
  const link = await host.link();
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[A-Z2-9]{9}$/);
  const guest = computer().run(`join ${link} --name Bo`, 'five\nseven\nundo\n2\nfive\n');
  expect([await guest.exited, await host.exited]).toEqual([0, 0]);

  expect(guest.stdout).toMatch(/"seven" is not on offer[^]*Only the host can undo/);
  for (const { stdout } of [host, guest]) expect(stdout).toMatch(/Ann: square 4 +\| +Bo: square 12\n.*Bo wins/);
  expect(JSON.parse(readFileSync(join(home.cwd, 'game.json'), 'utf8'))).toMatchObject({
    ended: true,
    players: [{ name: 'Ann' }, { name: 'Bo' }],
    inputs: ['one', 'five', 'two', 'two', 'one', 'five'],
  });
});

test.each([
  [
    'Wi-Fi before Docker',
    { docker0: '172.17.0.1', 'br-3fa': '192.168.16.1', wlp3s0: '10.0.0.7' },
    '10.0.0.7 192.168.16.1 172.17.0.1',
  ],
  [
    'a cable before a VPN',
    { tun0: '10.8.0.2', tailscale0: '100.101.1.2', enp0s3: '172.20.1.5' },
    '172.20.1.5 10.8.0.2 100.101.1.2',
  ],
  [
    'macOS',
    { utun3: '10.2.0.2', bridge100: '192.168.64.1', en0: '192.168.1.20' },
    '192.168.1.20 192.168.64.1 10.2.0.2',
  ],
  [
    'Windows',
    { 'vEthernet (WSL)': '172.28.0.1', 'Ethernet 2': '192.168.56.1', Ethernet: '10.1.1.9' },
    '10.1.1.9 192.168.56.1 172.28.0.1',
  ],
  ['a card without a network last', { wlan0: '169.254.3.3', eth0: '192.168.0.4' }, '192.168.0.4 169.254.3.3'],
  ['never a public one', { eth0: '203.0.113.9', eth1: '172.32.0.1', lo: '127.0.0.1', wlan0: 'fd00::1' }, ''],
])('the address to listen on: %s', (_, cards, expected) => {
  const interfaces = Object.entries(cards).map(([name, address]) => [
    name,
    [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' }],
  ]);
  expect(privateAddresses(Object.fromEntries(interfaces)).join(' ')).toBe(expected);
});

test.each([
  ['127.0.0.1', ['10.0.0.7', '172.17.0.1'], /only\. For phones, use --address 10.0.0.7 or 172.17.0.1\.$/],
  ['localhost', [], /only\. It has no address on a private network(?!.*--address)/],
  ['10.0.0.7', ['10.0.0.7', '172.17.0.1'], /in the way\. Or try --address 172.17.0.1\.$/],
  ['10.0.0.7', ['10.0.0.7'], /in the way\.$/],
])('the advice at %s, on a machine with %j, names only what can be tried', (address, own, expected) => {
  expect(adviceAtHome(`http://${address}:4747`, own, consoleWords(english))).toMatch(expected);
});

const LINK = 'http://192.168.100.200:47474/BCDFGHJKM';

test('the QR code is black on white, with its three corners inside a border of four', () => {
  const lines = qrLines(LINK, { ascii: false });
  for (const line of lines) expect(line.startsWith('\x1b[38;5;16;48;5;231m')).toBe(true);
  const rows = lines.flatMap((line) =>
    ['▀█', '▄█'].map((dark) => [...uncolored(line)].map((sign) => +dark.includes(sign)).join('')),
  );
  const side = rows[0].length;
  // Versions 2 and 3 have 25 and 29 modules a side.
  expect([25, 29]).toContain(side - 8);
  expect([...rows.slice(0, 4), ...rows.slice(side - 4, side)]).toEqual(new Array(8).fill('0'.repeat(side)));
  for (const row of rows) expect(row).toMatch(/^0000[01]+0000$/);
  const corner = ['1111111', '1000001', '1011101', '1011101', '1011101', '1000001', '1111111'];
  for (const [x, y] of [
    [4, 4],
    [side - 11, 4],
    [4, side - 11],
  ])
    expect(rows.slice(y, y + 7).map((row) => row.slice(x, x + 7))).toEqual(corner);
});

test.each(catalogues())('a lobby of 100 pupils fits 80×24 with its whole code and advice, in $name', (words) => {
  const people = Array.from({ length: 100 }, (_, id) => ({
    id,
    name: `Pupil ${id}`,
    seat: (id % 16) + 1,
    playsOn: 'device',
  }));
  const room = {
    game: { name: 'Quiz', seats: [16] },
    phase: 'lobby',
    seats: 16,
    people,
    isHost: true,
    class: { pupils: 100 },
  };
  const { hosting, hints } = consoleWords(words);
  const advice = `${hosting.nobodyComes} ${hosting.otherAddresses({ addresses: ['10.0.0.7', '172.17.0.1'] })}`;
  const qr = qrLines(LINK, { ascii: false });
  const lobby = {
    room,
    words,
    invitation: { link: LINK, code: 'BCDFGHJKM', qr },
    notices: [advice],
    hints: [hints.tools],
  };
  const lines = drawLobby(lobby, { width: 80, height: 24 }, textStyle());
  expect(lines).toHaveLength(24);
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(80);
  qr.forEach((line, row) => expect(lines[row].startsWith(line)).toBe(true));
  for (const text of [LINK, 'BCD-FGH-JKM', '172.17.0.1', words.names.group({ seat: 16 })])
    expect(lines.join('\n')).toContain(text);
  expect(drawLobby(lobby, { width: 80, height: 15 }, textStyle()).join('\n')).not.toContain('█');
});
