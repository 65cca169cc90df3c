// Whatever is tapped on the board, with a real pointer, plays the move that it showed or none.

import { expect, test } from 'vitest';
import { defineGame } from '../../src/file/format/load.js';
import { Game } from '../../src/engine/game/game.js';
import { bundledGames } from '../../src/node/game-files.js';
import { movesFromTo } from '../../src/table/from-to.js';
import { bundled } from '../support/games.js';
import { button, exported, inputsOf, middleOf, opened, openRecord, settled, visitor, withBrowser } from './page.js';

withBrowser();

const SEEDS = [1, 2, 3, 4, 5, 6];
const MOST_POSITIONS = 3;

const startOf = ({ way }) => way && (way.fromStep ?? way.from);
const endOf = ({ way, square }) => square ?? way?.to;

/** What is hard about a choice. A position is taken for each mix of these, the hardest first. */
function snagsOf({ about, options }) {
  const ways = options.flatMap(({ way }) => way ?? []);
  return [
    ['way', 'square', 'piece', 'opponent'].includes(about) && about,
    ways.some(({ to }) => to > 0 && ways.some(({ from }) => from === to)) && 'ring round a piece',
    new Set(ways.map(({ to }) => to)).size < ways.length && 'one place',
    new Set(ways.map(({ from }) => from)).size < ways.length && 'one piece',
    ways.some(({ takes }) => takes.length > 0) && 'capture',
  ].filter(Boolean);
}

function positionsOf(definition) {
  const found = new Map();
  for (const seed of SEEDS) {
    const game = new Game(definition, { seed });
    for (let question; (question = game.question) && game.inputCount < 600; game.answerByChance()) {
      const snags = question.kind === 'choice' ? snagsOf(question) : [];
      const isAsked = question.kind === 'choice' || (question.kind === 'die' && question.number === 1);
      if (isAsked && game.turns > 2 && !found.has(snags.join())) found.set(snags.join(), [snags.length, game.save()]);
    }
  }
  return [...found.values()]
    .sort(([a], [b]) => b - a)
    .slice(0, [...definition.decks.values()].some(({ hand }) => hand) ? 1 : MOST_POSITIONS)
    .map(([, record]) => record);
}

/** In the page: all that is to be tapped, with what is drawn there. */
function targets() {
  const at = (element, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width * across, y + height * down];
  };
  const under = (point) => document.elementsFromPoint(...point);
  const squareAt = (point) =>
    Number(
      under(point)
        .map((each) => each.closest('[data-square]'))
        .find(Boolean)?.dataset.square,
    );
  const numbersOn = (ring) => ring?.textContent.match(/\d/g).map(Number);
  const ringAt = (point) => under(point).find((each) => each.matches('.on-square b'))?.parentElement;
  const rings = [...document.querySelectorAll('.on-square')];
  const ringed = new Map(rings.map((ring) => [squareAt(at(ring)), ring]).filter(([square]) => square > 0));
  const pieces = [...document.querySelectorAll('.piece:not(.under)')].map((piece) => {
    const [point, { seat, step }] = [at(piece), piece.dataset];
    return { point, seat: Number(seat), step: Number(step), numbers: numbersOn(ringed.get(squareAt(point))) };
  });
  // Just over each edge of a ring.
  const beside = rings
    .slice(0, 2)
    .flatMap((ring) => [at(ring, -0.15), at(ring, 1.15, 0.3), at(ring, 0.5, -0.15), at(ring, 0.2, 1.15)]);
  const isBare = (point) =>
    squareAt(point) > 0 && !ringed.has(squareAt(point)) && !under(point).some((each) => each.matches('.mark, .mark b'));
  return {
    rings: rings.flatMap((ring) =>
      [at(ring), at(ring.firstChild)]
        .filter((point) => (ringAt(point) ?? ring) === ring)
        .map((point) => ({ point, numbers: numbersOn(ring), square: squareAt(at(ring)) })),
    ),
    pieces: pieces.filter(({ point }) => !ringAt(point)),
    beside: beside.filter(isBare),
  };
}

/** Taps, and gives the option that was played, or else those that the board now offers. It then puts all back. */
async function outcomeOf(page, point, record) {
  const { inputs } = record;
  await page.mouse.click(...point);
  await settled(page);
  const played = (await inputsOf(page))[inputs.length];
  const seen = await page.evaluate(() => {
    const numbers = (selector) =>
      [...document.querySelectorAll(selector)].map(({ textContent }) => Number(textContent));
    const seen = { onBoard: numbers('.explanation kbd'), inDock: numbers('.dock kbd') };
    document.querySelector('.explanation .tool')?.click();
    return seen;
  });
  await page.keyboard.press(played === undefined ? 'Escape' : 'u');
  await settled(page);
  // What has shown a secret card cannot be undone.
  if (played !== undefined && (await inputsOf(page)).length > inputs.length) await openRecord(page, record);
  return { played, ...seen };
}

/** Among many pieces, the first tap plays nothing, and the second the move with those ends if there is only one. */
async function expectTwoTaps(page, record, seat, options, where) {
  for (const { id, way } of [options[0], options.at(-1)]) {
    const piece = page.locator(`.piece:not(.under)[data-seat="${seat}"][data-step="${startOf({ way })}"]`);
    await page.mouse.click(...(await middleOf(piece.first())));
    await button(page, 'Another piece').waitFor();
    const alike = options.filter((other) => other.way.from === way.from && other.way.to === way.to);
    const { played } = await outcomeOf(page, await middleOf(page.locator(`[data-square="${way.to}"]`)), record);
    expect(played, where).toBe(alike.length === 1 ? id : undefined);
  }
}

test('in random positions, each ring and each piece of every bundled game plays what it shows, and a square beside them nothing', async () => {
  const page = await opened(
    exported('pig', '--with-answers'),
    await visitor({ viewport: { width: 900, height: 600 } }),
  );
  const tapped = { rings: 0, pieces: 0, beside: 0 };
  for (const { name } of bundledGames()) {
    for (const record of bundled(name).board ? positionsOf(bundled(name)) : []) {
      const { question, mover } = Game.restore(record);
      const options = question.kind === 'choice' ? question.options : [];
      const where = `${name}, seed ${record.seed}, after ${record.inputs.length} inputs`;
      await openRecord(page, record);
      if (question.about === 'way' && movesFromTo(bundled(name))) {
        await expectTwoTaps(page, record, mover.seat, options, where);
        continue;
      }
      const { rings, pieces, beside } = await page.evaluate(targets);

      const expectRing = ({ played, onBoard }, numbers) => {
        if (numbers.length > 1 || (question.about === 'square' && played === undefined))
          expect([played, onBoard.slice(0, 3)], where).toEqual([undefined, numbers]);
        else expect(played, where).toBe(options[numbers[0] - 1].id);
      };
      for (const { point, numbers, square } of rings) {
        if (square > 0) for (const number of numbers) expect(endOf(options[number - 1]), where).toBe(square);
        expectRing(await outcomeOf(page, point, record), numbers);
      }
      const isMoved = ({ seat, step }, option) =>
        question.about === 'opponent'
          ? option.id.slice(1) === `${seat}`
          : option.piece
            ? seat === option.piece.seat && step === option.piece.step
            : seat === mover.seat && mover.steps.length > 1 && step === startOf(option);
      // Pieces that wait side by side are alike.
      for (const piece of new Map(pieces.map((each) => [`${each.seat} ${each.step}`, each])).values()) {
        const own = options.flatMap((option, place) => (isMoved(piece, option) ? place + 1 : []));
        const outcome = await outcomeOf(page, piece.point, record);
        if (own.length === 1) expect(outcome.played, where).toBe(options[own[0] - 1].id);
        else if (own.length > 1) expect([outcome.played, outcome.inDock], where).toEqual([undefined, own]);
        else if (piece.numbers) expectRing(outcome, piece.numbers);
        else expect(outcome.played, where).toBeUndefined();
      }
      for (const point of beside) expect((await outcomeOf(page, point, record)).played, where).toBeUndefined();
      for (const [kind, all] of Object.entries({ rings, pieces, beside })) tapped[kind] += all.length;
    }
  }
  expect(Math.min(...Object.values(tapped))).toBeGreaterThan(40);
});

async function tableAfter(definition, inputs, options) {
  const game = new Game(definition, { players: 2, seed: 1 });
  for (const input of inputs) game.answer(input);
  const page = await opened(exported('pig'), await visitor(options));
  await openRecord(page, game.save());
  return [page, game.question.options];
}

const ring = (page, numbers) => page.locator('.on-square').filter({ hasText: new RegExp(`^${numbers}$`) });
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

test('two ways to one place are chosen between on the board', async () => {
  const fromCentre = defineGame({
    ...bundled('yut').file,
    pieces: [
      [23, 0],
      [0, 0],
    ],
    players: 2,
  });
  const [page, options] = await tableAfter(fromCentre, ['4', '5', '1']);
  const home = options.flatMap(({ way }, place) => (way.home ? place + 1 : []));
  expect(home).toHaveLength(2);
  await page.mouse.click(...(await middleOf(ring(page, home.join(' ')))));
  await page.locator('.stage .offer').last().click();
  expect((await inputsOf(page)).at(-1)).toBe(options[home[1] - 1].id);
});

test('a finger on a small square that holds both a piece and a ring is asked which it means', async () => {
  const [page, options] = await tableAfter(bundled('yut'), ['2', '3', '2'], PHONE);
  await page.touchscreen.tap(...(await middleOf(ring(page, 2))));
  await page.locator('.stage .offer').nth(1).waitFor();
  expect(await inputsOf(page)).toHaveLength(3);
  await page.locator('.stage .offer').nth(1).click();
  expect((await inputsOf(page)).at(-1)).toBe(options[1].id);
});

test('a tap on a ringed street reads it, and its button builds', async () => {
  const turn = { somewhere: { ask: 'Build?', where: 'square < 3', optional: true, do: { set: { owner: 'seat' } } } };
  const details = { 1: { label: 'Mill Lane' }, 2: { label: 'Quay' } };
  const [page] = await tableAfter(defineGame({ name: 'Streets', board: { length: 9 }, details, turn }), []);
  await page.mouse.click(...(await middleOf(ring(page, 2))));
  expect(await page.getByRole('status').textContent()).toMatch(/^ ?Quay \(square 2\).*Build\?/);
  await button(page, 'Close').click();
  expect(await inputsOf(page)).toEqual([]);
  await page.mouse.click(...(await middleOf(ring(page, 2))));
  await page.locator('.stage .offer').click();
  expect(await inputsOf(page)).toEqual(['s2']);
});
