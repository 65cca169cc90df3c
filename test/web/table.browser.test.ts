import { expect, test } from 'vitest';
import { defineGame } from '../../src/file/format/load.js';
import { Game } from '../../src/engine/game/game.js';
import {
  button,
  exported,
  hold,
  logOf,
  obstaclesOn,
  opened,
  openRecord,
  phaseOf,
  playOn,
  recordOf,
  release,
  settled,
  started,
  visitor,
  withBrowser,
} from './page.js';

withBrowser();

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const LINE = { board: { length: 20, columns: 5 }, dice: [3] };
const QUIZ = (card) => ({
  ...LINE,
  turn: { draw: 'quiz' },
  decks: { quiz: { right: { move: 2 }, cards: { peru: { text: 'The capital of Peru?', answer: 'Lima', ...card } } } },
});

const stepsOf = (page, seat) =>
  page
    .locator(`.piece[data-seat="${seat}"]`)
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.step)).sort((a, b) => a - b));

async function tap(page, selector, options) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, options);
}

test.each(['reduce', 'no-preference'])('a double click rolls once (motion: %s)', async (reducedMotion) => {
  const page = await started(exported(LINE), await visitor({ reducedMotion }));
  await tap(page, '.offers .go', { clickCount: 2 });
  await settled(page);
  expect(await logOf(page)).toHaveLength(1);

  // A touch screen may report two single taps, which only the time between them tells from two turns.
  const { x, y } = await button(page, 'Roll').boundingBox();
  await hold(page);
  for (let taps = 0; taps < 2; taps++) await page.mouse.click(x + 20, y + 20);
  await release(page);
  await settled(page);
  expect(await logOf(page)).toHaveLength(2);
});

test('a press during an animation skips it, and plays for nobody', async () => {
  const page = await started(exported(LINE), await visitor({ reducedMotion: 'no-preference' }));
  const { x, y } = await button(page, 'Roll').boundingBox();
  await hold(page);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.tumbling');
  expect(await stepsOf(page, 1)).toEqual([0]);
  await page.mouse.click(x + 20, y + 20);
  await page.waitForSelector('.piece[data-step="3"]');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter');
  // This one begins before the next question opens, and ends after.
  await page.mouse.down();
  await release(page);
  await settled(page);
  await page.mouse.up();
  expect(await logOf(page)).toEqual(['Player 1 rolled 3 and moved from the start to 3.']);
});

test('a piece hops on each square, and then slides along the snake', async () => {
  const page = await started(
    exported({ ...LINE, dice: [4], snakes: { 4: 2 } }),
    await visitor({ reducedMotion: 'no-preference' }),
  );
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.trodden = [];
    Element.prototype.animate = function (frames, timing) {
      const animation = animate.call(this, frames, timing);
      const squareAt = (share) => {
        animation.currentTime = share * timing.duration;
        const { x, y, width, height } = this.getBoundingClientRect();
        const under = document
          .elementsFromPoint(x + width / 2, y + height / 2)
          .map((each) => each.closest('[data-square]'));
        return under.find(Boolean)?.dataset.square ?? 0;
      };
      if (this.matches('.moving')) globalThis.trodden.push([...new Set([0, 0.5, 1].map(squareAt))].join('>'));
      return animation;
    };
  });
  await playOn(page, 1);
  expect(await page.evaluate(() => globalThis.trodden)).toEqual(['0>1', '1>2', '2>3', '3>4', '4>3>2']);
});

test('with reduced motion, nothing moves', async () => {
  const page = await started(exported(LINE));
  await hold(page);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.piece[data-step="3"]');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('the keyboard alone starts, chooses, undoes, reads the rules and explores the board', async () => {
  const turn = { choose: { walk: { do: { move: 1 } }, run: { do: ['roll', { move: 'roll' }] } } };
  const page = await opened(exported({ ...LINE, turn, ladders: { 2: 9 } }));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
  };
  await press('Enter', '2', 'a', 'ArrowDown', 'Enter');
  expect([await stepsOf(page, 1), await stepsOf(page, 2)]).toEqual([[6], [1]]);
  await press('u');
  expect(await stepsOf(page, 1)).toEqual([3]);
  expect((await logOf(page)).at(-1)).toBe('Taken back.');

  await press('r', '1');
  expect(await page.getByRole('dialog').textContent()).toContain('Your turn');
  await press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press('Shift+Tab', 'Shift+Tab', 'ArrowLeft', 'ArrowLeft');
  expect(await page.getByRole('status').textContent()).toMatch(/Square 2.*ladder.*9/s);
  expect(await stepsOf(page, 1)).toEqual([3]);
});

test('a piece, a way and a square are chosen on the board, and another square explains itself', async () => {
  const links = { 5: { cave: 6, bridge: 12 } };
  const mine = { at: 3, do: { somewhere: { where: 'square > 18', do: { set: { owner: 'seat' } } } } };
  const game = {
    ...LINE,
    players: 1,
    pieces: [[0, 4]],
    links,
    squares: { mine },
    details: { 17: { label: 'Mill', text: 'It creaks.' } },
  };
  const page = await started(exported(game), await visitor(PHONE));
  await playOn(page, 1);
  await tap(page, '[data-square="17"]');
  expect(await page.getByRole('status').textContent()).toMatch(/Mill \(square 17\).*It creaks/);
  await button(page, 'Close').click();

  await tap(page, '.piece[data-step="4"]');
  await button(page, 'Show all moves').waitFor();
  expect(await page.locator('.offer').count()).toBe(2);
  await tap(page, '[data-square="13"]');
  await playOn(page, 1);
  await tap(page, '.piece[data-step="0"]');
  await page.getByText('Which square?').waitFor();
  await tap(page, '[data-square="19"]');
  await settled(page);
  expect((await recordOf(page)).inputs).toEqual(['3', 'from4.bridge', '3', 'from0', 's19']);
});

test('a question has big answers, a letter picks one, and undoing it must be confirmed', async () => {
  const page = await started(exported(QUIZ({ decoys: ['Quito', 'La Paz'] }), '--with-answers'), await visitor(PHONE));
  await playOn(page, 1);
  expect(await obstaclesOn(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await page.keyboard.press(await button(page, 'Lima').getAttribute('aria-keyshortcuts'));
  await button(page, 'Draw a card').waitFor();
  expect(await stepsOf(page, 1)).toEqual([2]);
  await button(page, 'Undo').click();
  await button(page, 'Yes').click();
  await button(page, 'Quito').click();
  await button(page, 'Draw a card').waitFor();
  expect((await recordOf(page)).inputs).toEqual(['peru', 'wrong']);
});

test('an answer that is said aloud is not shown before it is asked for', async () => {
  const page = await started(exported(QUIZ()));
  await playOn(page, 1);
  expect(await page.locator('.bw').innerHTML()).not.toContain('Lima');
  await page.locator('.quiz .go:not([aria-disabled])').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('The answer is: Lima').waitFor();
  await button(page, 'Right').click();
  await button(page, 'Draw a card').waitFor();
  expect(await stepsOf(page, 1)).toEqual([2]);
});

test('real dice are switched on in mid-game, and tapped or typed in', async () => {
  const page = await started(
    exported({ ...LINE, dice: '2d6', squares: { far: { at: 7, do: { roll: 'd20', move: 'roll' } } } }),
  );
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Real dice' }).click();
  await page.keyboard.press('Escape');
  await button(page, '3').click();
  await page.getByText('What does die 2 show').waitFor();
  await page.keyboard.press('4');
  await page.getByRole('textbox').fill('21');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toBe('A die cannot show "21". Type 1 to 20.');
  await page.getByRole('textbox').fill('11');
  await page.keyboard.press('Enter');
  await button(page, '3').waitFor();
  expect(await recordOf(page)).toMatchObject({ dice: 'ask', inputs: ['3', '4', '11'] });
});

test('the set-up gives names, tokens, bots, teams and the board', async () => {
  const page = await opened(exported('treasure', '--set', 'players=2..4', '--set', 'teams=2'), await visitor(PHONE));
  await button(page, 'Add a player').click();
  await page.getByLabel('Name of team 2').fill('Owls');
  await page.getByLabel('Name of player 1').fill('bot');
  await page.getByRole('group', { name: 'Who plays seat 3' }).getByText('Bot').click();
  await button(page, 'Token for Player 2').click();
  await button(page, 'Rocket').click();
  await page.getByLabel('Size').selectOption('6');
  await page.getByText('More options').click();
  await page.getByLabel('Seed').fill('seven');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toContain('whole number');
  expect(await obstaclesOn(page)).toEqual([]);
  await page.getByLabel('Seed').fill('7');
  await page.keyboard.press('Enter');
  expect(await recordOf(page)).toMatchObject({
    players: [{ name: 'bot' }, { name: 'Player 2' }, { name: 'Bot', bot: 'smart' }],
    teams: ['', 'Owls'],
    tokens: [expect.anything(), '🚀', expect.anything()],
    board: { last: 36 },
    seed: 7,
  });
});

test.each([
  // The first to throw a 2 wins: 1/2 + 1/8 + … = 2/3.
  [{ board: { length: 2 }, dice: [0, 2] }, 'The chances are exact.', /^67% to win,33% to win$/],
  ['ludo', 'The chances are an estimate', /^about \d+% to win,about \d+% to win$/],
])('the switch shows the chances of %j', async (game, basis, chances) => {
  const page = await started(exported(game));
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Chances to win' }).click();
  await page.getByText(basis).waitFor();
  expect((await page.locator('.chance').allTextContents()).join()).toMatch(chances);
});

test.each([
  // Each finishes in a round with chance 1/2: alone 1/4 of 3/4, and together as often.
  [{ ends: 'round' }, 'A shared win: 33%'],
  // After one round, both have moved or neither has, each with 1/4.
  [{ rounds: 1, ends: 'round', highest: 'position' }, 'A draw: 50%'],
  [{}, undefined],
])('with win: %j, the chances tell what is left over: %s', async (win, rest) => {
  const page = await started(exported({ board: { length: 2 }, dice: [0, 2], win }));
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Chances to win' }).click();
  await page.getByText('The chances are exact.').waitFor();
  expect(await page.locator('.no-winner').allTextContents()).toEqual(rest ? [rest] : []);
});

test('those who finish together are shown as sharing the win, and nobody else', async () => {
  const game = { board: { length: 3 }, dice: [1], players: 3, pieces: [[2], [0], [2]], win: { ends: 'round' } };
  const page = await started(exported(game, '--players', 'Ann,Bo,Cy'));
  await playOn(page);
  expect(await page.locator('.result h2').textContent()).toMatch(/^Ann and Cy .* share the win/);
  expect(await page.locator('.winners .token').count()).toBe(2);
  expect(await page.locator('.players [aria-current] bdi').allTextContents()).toEqual(['Ann', 'Cy']);
});

test('the Enter that ends Chinese input does not start the game', async () => {
  const page = await opened(exported(LINE));
  const name = page.getByLabel('Name of player 2');
  // Chrome marks it in the first way, and Safari in the second.
  for (const mark of [{ isComposing: true }, { keyCode: 229 }])
    await name.dispatchEvent('keydown', { key: 'Enter', ...mark });
  expect(await page.locator('.table').count()).toBe(0);
  await name.dispatchEvent('keydown', { key: 'Enter', keyCode: 13 });
  expect(await page.locator('.table').count()).toBe(1);
});

test('Enter goes from one person’s name to the next, and another game begins with those names', async () => {
  const context = await visitor();
  const page = await opened(exported(LINE, '--players', '3'), context);
  await page.getByRole('button', { name: 'Bot', exact: true }).nth(1).click();
  await page.getByLabel('Name of player 1').focus();
  await page.keyboard.type('Ann\nCy\n');
  await settled(page);
  expect(await page.locator('.players bdi').allTextContents()).toEqual(['Ann', 'Bot', 'Cy']);

  const namesIn = async (...flags) =>
    (await started(exported('goose', ...flags), context)).locator('.players bdi').allTextContents();
  expect(await namesIn()).toEqual(['Ann', 'Bot', 'Cy']);
  expect(await namesIn('--players', 'Di,Ed')).toEqual(['Di', 'Ed']);
});

test('no text of a file or a record reorders the page', async () => {
  const odd = (text) => `${text}\u202eo`;
  const worded = (id) => ({ label: odd(id), icon: 'x' });
  const game = {
    ...LINE,
    name: odd('Test'),
    description: odd('About'),
    teams: 2,
    rules: { overshoot: 'finish' },
    stats: { coins: { start: 0, ...worded('coins') } },
    shared: { pot: { start: 1, ...worded('pot') } },
    squareStats: { rent: { start: 1, ...worded('rent') } },
    details: { 3: { ...worded('mill'), text: odd('It creaks') } },
    objects: { key: { at: 6, ...worded('key'), text: odd('Shiny') } },
    squares: { odd: { at: 3, ...worded('odd'), text: odd('Odd'), do: [{ say: odd('Hi') }, { draw: 'odd' }] } },
    turn: {
      choose: {
        walk: { label: odd('Walk'), do: ['roll', { move: 'roll' }] },
        hop: { label: odd('Hop'), do: { move: 3 } },
      },
    },
    decks: { odd: { ...worded('deck'), cards: { q: { text: odd('Why'), answer: odd('So'), decoys: [odd('No')] } } } },
  };
  const page = await opened(exported([game, 'pig'], '--with-answers'));
  const found = [];
  const look = async () => {
    const shown = await page.evaluate(
      () =>
        document.title +
        document.querySelector('#table').innerHTML +
        [...document.querySelectorAll('input')].map(({ value }) => value),
    );
    found.push(...(shown.match(/.{0,60}\u202e/g) ?? []));
  };
  await page.locator('.box svg').first().waitFor();
  await look();
  const players = [odd('Ann'), odd('Bo')];
  const record = new Game(defineGame(game), { players, seed: 1 }).save();
  await openRecord(page, { ...record, teams: players, tokens: ['\u202e', ''] });
  for (let presses = 0; presses < 5; presses++) await look().then(() => playOn(page, 1));
  await tap(page, '[data-square="3"]').then(look);
  for (const name of ['Rules', 'Close', 'Menu', 'New game', 'Rules'])
    await button(page, name).last().click().then(look);
  expect(found).toEqual([]);
});

test('where no worker may start, the bots still play', async () => {
  const context = await visitor();
  await context.addInitScript(
    `window.Worker = class { constructor() { throw new DOMException('', 'SecurityError'); } }`,
  );
  expect(await phaseOf(await started(exported('dungeon', '--players', 'bot,bot'), context))).toBe('over');
});

test('text from a file, a name or a record stays text', async () => {
  const text = `</script><!--<script><img src=x onerror=alert(1)>"'&amp;$&`;
  const page = await opened(
    exported(
      {
        ...LINE,
        name: text,
        description: text,
        rules: { overshoot: 'finish' },
        tokens: ['<', '"'],
        stats: { coins: { start: 0, label: text, icon: '<i' } },
        details: { 3: { label: text, text } },
        squares: { odd: { at: 3, label: text, text, do: { draw: 'odd' } } },
        decks: {
          odd: {
            label: text,
            cards: { odd: { text, answer: text, decoys: ['<img src=y>'], do: { add: { coins: 1 } } } },
          },
        },
      },
      '--players',
      `${text},Bo`,
    ),
    await visitor({ reducedMotion: 'no-preference' }),
  );
  const planted = () => page.locator('#table img, #table script').count();
  expect(await page.title()).toBe(text);
  await page.getByLabel('Name of player 2').fill('<img src=z onerror=alert(2)>');
  await page.keyboard.press('Enter');
  await playOn(page, 2);
  expect(await page.locator('.quiz h2').textContent()).toContain(text);
  expect(await planted()).toBe(0);
  await playOn(page);
  await page.reload();
  await button(page, 'Rules').click();
  expect(await page.locator('.result h2').textContent()).toBe(`${text} wins!`);
  expect(await planted()).toBe(0);
});

test.each([
  ['a phone', PHONE],
  ['a laptop', { viewport: { width: 1280, height: 720 } }],
])('on %s, axe finds nothing and every control is 44 px', async (_, options) => {
  const page = await opened(exported(['dungeon', 'pig'], '--players', '3'), await visitor(options));
  const found = [];
  const check = async () => found.push(...(await obstaclesOn(page)));
  await check();
  await page.getByRole('button', { name: 'Dungeon Run' }).click();
  await check();
  await button(page, 'Start').click();
  await playOn(page, 4);
  await tap(page, '[data-square="3"]');
  await check();
  for (const name of ['Menu', 'Rules']) {
    await button(page, name).click();
    await check();
    await page.keyboard.press('Escape');
  }
  await playOn(page);
  await check();
  await button(page, 'Menu').click();
  await button(page, 'All games').click();
  await page.getByRole('button', { name: 'Pig' }).click();
  await button(page, 'Start').click();
  await playOn(page, 3);
  await check();
  expect(found).toEqual([]);
});
