import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { printKit } from '../../src/index.js';
import { wordsFor } from '../../src/words/languages.js';
import { inline } from '../support/games.js';
import { sitAt } from './local-table.js';

const WHY = 'Both have rings of ice.';
const RINGS = { text: 'Which has rings?', answer: ['Saturn', 'Uranus'], explanation: WHY };
const quiz = (card) =>
  inline({
    board: { length: 20 },
    turn: { draw: 'space' },
    decks: { space: { right: { move: 1 }, cards: { rings: { ...RINGS, ...card } } } },
    translations: { [WHY]: { es: 'Los dos tienen anillos.' }, Uranus: { es: 'Urano' } },
  });
function asked(card, options = {}, players: unknown[] = ['Ann', 'Bo']) {
  const game = new Game(quiz(card), { players, seed: 1 });
  game.answer('rings');
  return sitAt(game, options);
}
const PICKED = { decoys: ['Mars'], order: ['Uranus', 'Mars', 'Saturn'] };
const seenAt = ({ host }, who = 'owner', language = 'en') => JSON.stringify(host.view(who, 0, language));

describe('a question with several right answers and an explanation', () => {
  test.each([
    [0, 'right'],
    [1, 'wrong'],
    [2, 'right'],
  ])('picked at place %i is %s', (place, verdict) => {
    const table = asked(PICKED).answer(place);
    expect([table.game.inputs[1], table.client.rightPlaces]).toEqual([verdict, [0, 2]]);
  });

  test('offers them all when it is shuffled', () => {
    const labels = asked({ decoys: ['Mars'] }).asking.offers.map(({ label }) => label);
    expect(labels.toSorted()).toEqual(['Mars', 'Saturn', 'Uranus']);
  });

  test.each([
    ['en', `Wrong. The right answer is Saturn / Uranus. ${WHY}`],
    ['es', 'No. La respuesta correcta es: Saturn / Urano. Los dos tienen anillos.'],
  ])('is explained in %s once it is answered, and not before', (language, sentence) => {
    const table = asked(PICKED, { words: wordsFor(language) });
    for (const who of ['owner', 1, 'screen']) expect(seenAt(table, who, language)).not.toMatch(/ice\.|anillos/);
    expect(table.answer(1).told()[0].sentences).toContain(sentence);
  });

  test('that is answered aloud is explained with its answer', () => {
    const table = asked({});
    expect(seenAt(table)).not.toMatch(/ice\.|Uranus/);
    expect(table.answer(0).asking.ask).toBe(`${WHY} The answer is: Saturn / Uranus. Was yours right?`);
  });

  test("is not explained after a bot's answer, where answers are kept", () => {
    const table = asked({}, { keepsAnswers: true }, [{ name: 'Bot', bot: 'first' }, 'Bo']);
    expect(table.take('playOn')).toBe('taken');
    expect(seenAt(table)).toContain('"answered"');
    expect(seenAt(table)).not.toMatch(/ice\.|Uranus/);
  });

  test("is explained on a kit's key alone", () => {
    const [front, key] = printKit(quiz(PICKED)).html.split('<section class="key"');
    expect(front).not.toContain(WHY);
    expect(key).toMatch(/<b>A C<\/b>.*Saturn \/ Uranus.*Both have rings of ice/s);
  });
});
