import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { rangeOf } from '../../../src/terminal/draw/numbers.js';
import { play } from '../../support/cli.js';
import { slowTest } from '../../support/share.js';
import { atTable, seated } from '../../support/table.js';
import { computer, HERE } from '../rooms/consoles.js';

/** Each player is dealt the whole of a deck of their own, so the hands are known. A gem can never be played. */
const CARDS = `name: Cards
players: 2
board: {length: 20}
terms:
  jewels: {is: hand(red.ruby) + hand(blue.pearl), show: players}
decks:
  red: {hand: secret, cards: {hop: {do: {move: 1}, count: 2}, ruby: {when: position > 19}}}
  blue: {hand: secret, cards: {leap: {do: {move: 2}, count: 2}, pearl: {when: position > 19}}}
on: {start: {if: seat == 1, then: {deal: {red: 3}}, else: {deal: {blue: 3}}}}
turn: {if: seat == 1, then: {play: red}, else: {play: blue}}
win: {rounds: 2, highest: position}
`;

const BIDS = `name: Bids
players: 2
board: {length: 20}
stats: {bid: {start: 0}}
turn:
  others:
    do: {number: {ask: Your bid?, from: 10, to: 5000, by: 10, label: "{number} coins", optional: true, do: {set: {bid: number}}}}
win: {rounds: 1, highest: bid}
`;

const alone = (terminal, key) => setTimeout(600).then(() => terminal.type(key));

test.each([
  [[10, 20, 30, undefined], '10, 20, 30'],
  [[10, 20, 30, 40, 50, 60, 70], '10, 20 … 70'],
  [[1, 2, 3, 4, 6, 8, 9], '1–4, 6, 8, 9'],
  [[-2, -1, 0, 1, 5], '-2, -1, 0, 1, 5'],
  [[1, 3, 6, 10, 15, 21, 28, 36, 45], '1, 3, 6, 10, 15, 21 … 45'],
])('the numbers %j are told as %s', (numbers, told) => expect(rangeOf(numbers)).toBe(told));

test('a piped number is itself and not a place, and the question says whose turn it is', () => {
  const { stdout } = play(['game.yaml', '--players', 'Ann,Bo'], { cwd: computer(BIDS).cwd, input: '3\n30\nn4990\n' });
  const [asked] = /^\? Bo.*/m.exec(stdout);
  expect(asked).toMatch(/in Ann’s turn.*Your bid\?.*10, 20 … 5000.*10 coins.*Pass \[none\]/);
  expect(asked.length).toBeLessThan(200);
  expect(stdout).toContain('"3" is not on offer');
  expect(stdout).toMatch(/Ann: .*bid 4990 .*Bo: .*bid 30\n/);
});

test('piped cards take no line for a curtain, and only replay tells every hand', () => {
  const { cwd } = computer(CARDS);
  const input = 'hop\nA\n1\nleap\n';
  const { stdout } = play(['game.yaml', '--players', 'Ann,Bo', '--save', 'game.json'], { cwd, input });
  expect(stdout).toMatch(/\[Hop ×2\] \[Ruby\]\n\? Ann[^]*Bo wins/);
  expect(stdout).not.toMatch(/^ +Ann: .*(Ruby|Pearl|jewels)/m);
  expect(play(['replay', 'game.json'], { cwd }).stdout).toMatch(/^ +Ann: .*jewels 1.*Ruby.*Bo: .*jewels 1.*Pearl/m);
});

slowTest('a curtain hides each hand at a shared console, also from a doubled Enter and at the end', async () => {
  const table = await seated('game.yaml --players Ann,Bo --no-animation', computer(CARDS));
  const SECRET = /Ruby|Pearl|jewels/;
  for (const [name, shown] of [
    ['Ann', /jewels 1[^]*Hop ×2.*\(Ruby\)/],
    ['Bo', /Leap ×2.*\(Pearl\)/],
    ['Ann', /Hop .*\(Ruby\)/],
    ['Bo', /\(Pearl\)/],
  ]) {
    await table.sees(new RegExp(`only +${name} +may look`));
    await setTimeout(600);
    expect(table.text).not.toMatch(SECRET);
    table.type('\r');
    expect(await table.sees(shown)).not.toContain(name === 'Ann' ? 'Pearl' : 'Ruby');
    table.type('1\r');
    expect(await table.sees('! Choose an answer by its letter')).toMatch(shown);
    table.type('a');
    // No undo goes past a secret card.
    expect(await table.sees(/\[A\).*\n +Move forward/)).not.toContain('u undo');
    table.type('\r\r');
  }
  expect(await table.sees('Another game?')).not.toMatch(SECRET);
  table.type('q');
  await table.exited;
  expect(table.text).not.toMatch(SECRET);
});

slowTest(
  'a guest has their cards on show, also out of turn, and the host’s screen keeps its own behind a curtain',
  async () => {
    const host = atTable(`host game.yaml --players Ann,guest --no-animation ${HERE}`, computer(CARDS));
    const [link] = /http:\S+/.exec(await host.sees(/█[^]*q quit/));
    const guest = atTable(`join ${link} --name Bo --no-animation`, computer());
    await guest.sees(/Red: 3 cards[^]*Leap ×2 +Pearl[^]*Ann +is thinking/);
    await host.sees(/only +Ann +may look/);
    await alone(host, '\r');
    await host.sees('(Ruby)');
    host.type('a\r');
    await guest.sees('(Pearl)');
    expect(await host.sees(/Bo +is thinking/)).not.toContain('Ruby');
    expect(host.output).not.toContain('Pearl');
    expect(guest.output).not.toContain('Ruby');
  },
);

slowTest('a number is stepped or typed', async () => {
  const table = await seated('game.yaml --players Ann,Bo --no-animation', computer(BIDS));
  for (const [shown, keys] of [
    [/Bo +\(in Ann’s turn\) › Your bid\? +← \[_\] → +10, 20 … 5000/, '\r'],
    ['! Type a number', 'p'],
    ['[Pass]', '\x1b[C\x1b[C\x1b[5~'],
    ['[120 coins]', '35\r'],
    ['35 is not on offer', '300'],
    ['[300 coins]', '\r'],
    [/Ann +\(in Bo’s turn\)/, '\r'],
    ['! Type a number', '20\r'],
  ]) {
    await table.sees(shown);
    table.type(keys);
  }
  await table.sees(/bid 20[^]*bid 300[^]*Another game/);
});
