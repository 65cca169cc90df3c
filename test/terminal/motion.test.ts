import { expect, test } from 'vitest';
import { textStyle } from '../../src/base/style.js';
import { Game } from '../../src/engine/game/game.js';
import { connect } from '../../src/table/client.js';
import { Host } from '../../src/table/host.js';
import { FullScreen } from '../../src/terminal/table.js';
import { inline } from '../support/games.js';

const KEYS = { enter: { name: 'return', text: '\r' }, u: { name: 'u', text: 'u' }, q: { name: 'q', text: 'q' } };
const RACE = { board: { rows: 4, columns: 4 }, dice: [3], ladders: { 3: 14 } };

/** A table where no time passes. `asked` are pressed when it waits, and `meanwhile` as soon as something moves. */
async function played(file, asked, meanwhile = []) {
  const host = new Host(new Game(inline(file), { players: ['Ann', 'Bo'], seed: 1 }));
  const [screens, line] = [[], []];
  const keyboard = {
    hasTypedAhead: false,
    peek: async () => (line.push(...meanwhile.splice(0, 1)), KEYS[line[0]]),
    next: async () => KEYS[line.shift() ?? asked.shift() ?? 'q'],
    nextBefore: () => keyboard.next(),
  };
  const show = (picture) => screens.push(picture({ width: 80, height: 24 }).join('\n'));
  await new FullScreen(connect(host, 'owner'), { keyboard, show }, textStyle(), { isAnimated: true }).play({
    knowsRules: true,
  });
  const squares = [...new Set(screens.flatMap((screen) => /Ann +square (\d+)/.exec(screen)?.[1] ?? []))];
  return { inputs: host.record.inputs, squares: squares.map(Number), screens };
}

test('a piece hops to the foot of a ladder, and climbs over the squares above it', async () => {
  expect((await played(RACE, ['enter'])).squares).toEqual([1, 2, 3, 6, 11, 14]);
});

test('Enter skips the motion, and does not roll for the next player', async () => {
  expect(await played(RACE, ['enter'], ['enter'])).toMatchObject({ squares: [14], inputs: ['3'] });
});

test('a command skips it too, and is obeyed', async () => {
  expect((await played(RACE, ['enter'], ['u'])).inputs).toEqual([]);
});

test('a win is seen on the board, then under confetti, and then with its cup alone', async () => {
  const { screens } = await played({ board: { length: 3 }, dice: [3] }, ['enter']);
  const [first, second, ...rest] = screens.filter((screen) => screen.includes('Another game?'));
  const looks = (screen) => [screen.includes('_|_|_'), screen.includes('*')];
  expect([first, second, rest.at(-1)].map(looks)).toEqual([
    [false, false],
    [true, true],
    [true, false],
  ]);
});
