import { describe, expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.js';
import { bundledGames } from '../../src/node/game-files.js';
import { narrate } from '../../src/telling/prose/narration/narrate.js';
import { retoldEvent } from '../../src/telling/prose/narration/setting.js';
import { rulesOf } from '../../src/telling/prose/rules/rules-of.js';
import { askingOf } from '../../src/table/asking.js';
import { Client } from '../../src/table/client.js';
import { Host } from '../../src/table/host.js';
import { runTable } from '../../src/table/loop.js';
import { settingOf } from '../../src/table/scene.js';
import { wordsFor } from '../../src/words/languages.js';
import { bundled, inline } from '../support/games.js';
import { shareOf } from '../support/share.js';

const sent = (data) => JSON.parse(JSON.stringify(data));
const BOT = { name: 'Bot', bot: 'first' };
const hostOf = (file, options = {}, players = ['Ann', 'Bo']) =>
  new Host(new Game(inline(file), { players, seed: 987654321 }), options);
const numberAt = (host) => host.view('screen').number;
const take = (host, kind, more = {}) => host.take('owner', { kind, number: numberAt(host), ...more });
const answer = (host, reply, who = 'owner') => host.submit(who, numberAt(host), reply);

/** A client to which everything comes as text. It reads when `catchUp` is called. */
function remote(host, who, words = wordsFor('en')) {
  const viewFrom = (cursor) => sent(host.view(who, cursor, words.tag));
  const client = new Client(viewFrom(0), async (input) => host.take(who, sent(input)), { words });
  return Object.assign(client, { catchUp: () => client.receive(viewFrom(client.number)) });
}

const toldBy = ({ narrator }) => [...narrator.turns({ underWay: true })].map(({ sentences }) => sentences);
const squaresAt = ({ narrator }) => (narrator.skip(), narrator.scene.players.map(({ position }) => position));

test.each(shareOf(bundledGames().map(({ name }, index) => [name, ['en', 'es', 'fr', 'de', 'zh'][index % 5]])))(
  "a seat's views of %s survive JSON, and tell in %s what the game itself tells",
  (name, language) => {
    const [game, words] = [new Game(bundled(name), { seed: 3 }), wordsFor(language)];
    const host = new Host(game);
    const client = remote(host, 1, words);
    for (let moves = 0; moves < 30 && game.question; moves++) {
      const isDeal = host.view('owner').waiting.for === 'program';
      expect(isDeal ? take(host, 'playOn') : answer(host, 0)).toBe('taken');
      const view = host.view(1, client.number, language);
      expect(sent(view)).toEqual(view);
      client.catchUp();
    }
    const setting = settingOf(game, words);
    const events = game.events.map((event) => retoldEvent(event, setting));
    expect(toldBy(client)).toEqual(narrate(events, setting).map(({ sentences }) => sentences));
    expect(client.rules).toEqual(rulesOf(game.definition, { board: game.startingBoard }, words));
  },
);

describe('secrets', () => {
  const card = (key) => ({
    text: `QUESTION ${key} {coins}`,
    answer: `ANSWER ${key}`,
    icon: { a: '🦙', b: '🦘' }[key],
    do: { say: `HINT ${key}`, add: { coins: 1, mines: 1 } },
  });
  const translations = Object.fromEntries(
    ['QUESTION a {coins}', 'QUESTION b {coins}', 'ANSWER a', 'ANSWER b', 'HINT a', 'HINT b', 'DECOY', 'Coins'].map(
      (text) => [text, { es: `es ${text}` }],
    ),
  );
  const quiz = (more = {}) => ({
    board: { length: 20 },
    stats: { coins: 0, mines: { start: 555000, hidden: true } },
    shared: { pot: { start: 555100, hidden: true } },
    squareStats: { trap: { start: 555200, hidden: true } },
    details: { 1: { trap: 555300 } },
    squares: { pit: { at: 1, do: { add: { trap: 1, pot: 1 }, pay: { mines: 1 } } } },
    turn: { draw: 'quiz' },
    decks: {
      quiz: { right: { move: 1 }, cards: { ID_a: { ...card('a'), ...more }, ID_b: { ...card('b'), ...more } } },
    },
    translations,
  });
  const seenBy = (host, who) => JSON.stringify(['en', 'es'].map((language) => host.view(who, 0, language)));
  function asked(file, options = {}, players = ['Ann', 'Bo']) {
    const game = new Game(inline(file), { players, seed: 987654321 });
    game.answer('ID_a');
    return new Host(game, options);
  }

  test.each([1, 2, 'screen', 'owner'])('%s sees a question once it is asked, and its answer once it is due', (who) => {
    expect(seenBy(hostOf(quiz({ decoys: ['DECOY'] })), who)).not.toMatch(/QUESTION|ANSWER|HINT|DECOY|ID_|🦙|🦘/u);
    const host = asked(quiz());
    expect(seenBy(host, who)).toMatch(/🦙.*es QUESTION a 0/u);
    expect(seenBy(host, who)).not.toMatch(/ANSWER|(QUESTION|HINT) b|ID_b|🦘/u);
    answer(host, 0);
    expect(seenBy(host, who)).toContain('es ANSWER a');
    expect(seenBy(host, who)).not.toContain('ANSWER b');
  });

  test('a view is the same whichever of the answers on offer is right', () => {
    const [one, other] = [
      { answer: 'x', decoys: ['y'] },
      { answer: 'y', decoys: ['x'] },
    ].map((each) => seenBy(asked(quiz({ ...each, order: ['x', 'y'] })), 1));
    expect(one).toContain('["x","y"]');
    expect(one).toBe(other);
  });

  test("only the owner sees the seed, hidden values and a question's id", () => {
    const host = asked(quiz());
    answer(host, { isRight: true });
    for (const secret of [/987654321/, /555001/, /555101/, /555200/, /555301/, /ID_a/])
      expect(seenBy(host, 'owner')).toMatch(secret);
    for (const who of [1, 2, 'screen']) expect(seenBy(host, who)).not.toMatch(/987654321|555\d{3}|ID_/);
    expect(squaresAt(remote(host, 2))).toEqual([1, 0]);
  });

  test('each client words a question, and the rest of the file, in its own language', () => {
    const host = asked(quiz({ decoys: ['DECOY'], order: ['DECOY', 'ANSWER a'], answer: 'ANSWER a' }));
    const worded = ['en', 'es'].map((language) => {
      const { state, setting } = remote(host, 1, wordsFor(language));
      const { quiz: posed, offers } = askingOf(state.waiting.question, setting);
      return [setting.definition.stats.get('coins').label, posed.text, ...offers.map(({ label }) => label)];
    });
    const english = ['Coins', 'QUESTION a 1', 'DECOY', 'ANSWER a'];
    expect(worded).toEqual([english, english.map((text) => `es ${text}`)]);
  });

  test("a table that keeps its answers does not send that of a bot's question", () => {
    const host = asked(quiz(), { keepsAnswers: true }, [BOT, 'Bo']);
    expect(take(host, 'playOn')).toBe('taken');
    expect(seenBy(host, 'owner')).toContain('"answered"');
    expect(seenBy(host, 'owner')).not.toContain('ANSWER');
  });

  test('a seat cannot say that it was right, nor judge its own answer', () => {
    for (const reply of [{ isRight: true }, ['right'], 'right', 2])
      expect(answer(asked(quiz({ decoys: ['DECOY'] })), reply, 1)).toBe('notOffered');
    const host = asked(quiz());
    expect([answer(host, 0, 1), answer(host, 0, 1), answer(host, 0)]).toEqual(['taken', 'notYours', 'taken']);
  });
});

describe('an input is refused, and changes nothing', () => {
  const PAIR = { board: { length: 40 }, dice: '2d6' };
  test.each([
    ['out of turn', false, 2, 0, 'notYours'],
    ['from a screen', false, 'screen', 0, 'notYours'],
    ['from no seat', false, 9, 0, 'notYours'],
    ['past the offers', false, 1, 1, 'notOffered'],
    ['before the offers', true, 1, -1, 'notOffered'],
    ['between the offers', true, 1, 0.5, 'notOffered'],
    ['past the faces', true, 1, 6, 'notOffered'],
    ['a face without real dice', false, 'owner', { faces: [6] }, 'notOffered'],
    ['a face that no die has', true, 1, { faces: [6, 7] }, 'notOffered'],
    ["the opponent's dice too", true, 'owner', { faces: [6, 6, 4] }, 'notOffered'],
    ['an id', true, 'owner', '6', 'notOffered'],
    ['a list of ids', true, 'owner', ['6', '6', '4'], 'notOffered'],
    ['nothing', true, 'owner', null, 'notOffered'],
    ['a verdict on a die', false, 'owner', { isRight: true }, 'notOffered'],
  ])('%s', (_, realDice, who, reply, outcome) => {
    const host = hostOf(PAIR, { realDice });
    const before = host.view('owner');
    expect(answer(host, reply, who)).toBe(outcome);
    expect([host.view('owner'), host.record.inputs]).toEqual([before, []]);
  });

  test('with a number that is past, or yet to come', () => {
    const host = hostOf(PAIR);
    const number = numberAt(host);
    const outcomes = [number + 1, number, number].map((each, index) => host.submit(index < 2 ? 1 : 2, each, 0));
    expect(outcomes).toEqual(['stale', 'taken', 'stale']);
  });

  test('for a bot, or to let the seed play for a person', () => {
    const host = hostOf(PAIR, {}, ['Ann', BOT]);
    expect([take(host, 'playOn'), answer(host, 0)]).toEqual(['notYours', 'taken']);
    expect([answer(host, 0, 2), answer(host, 0)]).toEqual(['notYours', 'notYours']);
  });

  test.each(['undo', 'watch', 'playOn'])('%s from a seat', (kind) => {
    const host = hostOf(PAIR, {}, ['Ann', BOT]);
    answer(host, 0);
    expect(host.take(1, { kind, number: numberAt(host) })).toBe('notYours');
  });
});

describe('catching up', () => {
  const RACE = { board: { length: 40 } };

  test('a reader reaches the present from any place in the log, also across an undo', () => {
    const host = hostOf(RACE, { realDice: true });
    const readers = [];
    for (const step of [1, 2, 3, 'undo', 4, 5, 'undo', 'undo', 6, 1]) {
      readers.push(remote(host, 'screen'));
      expect(step === 'undo' ? take(host, 'undo') : answer(host, { faces: [step] })).toBe('taken');
    }
    for (const reader of readers) {
      reader.catchUp();
      expect([reader.number, squaresAt(reader)]).toEqual([11, [1 + 6, 2 + 1]]);
    }
  });

  test('and from further back than the log is kept', () => {
    const host = hostOf({
      board: { length: 9 },
      dice: [1],
      rules: { overshoot: 'wrap' },
      win: { rounds: 1000, highest: 'position' },
    });
    const [early, steady] = [remote(host, 1), remote(host, 2)];
    take(host, 'watch');
    for (; steady.state.waiting.for !== 'nobody'; steady.catchUp()) {
      host.take('owner', { kind: 'playOn', number: host.view(2, steady.number).number, isHurried: true });
    }
    early.catchUp();
    expect([early.takeRestart(), steady.takeRestart()]).toEqual(['catchUp', undefined]);
    // From square 1, 1000 steps round 9 squares.
    expect([squaresAt(early), squaresAt(steady)].flat()).toEqual([2, 2, 2, 2]);
  });

  test('a view that comes twice, late or after a lost one does no harm', () => {
    const host = hostOf(RACE, { realDice: true });
    const reader = remote(host, 'screen');
    const [first, second] = [3, 4].map((face, index) => (answer(host, { faces: [face] }), host.view(2, index + 1)));
    for (const view of [second, first, first, host.view(2, 1), first]) reader.receive(view);
    expect(toldBy(reader).flat()).toEqual([
      expect.stringMatching(/^Ann rolled 3/),
      expect.stringMatching(/^Bo rolled 4/),
    ]);
  });
});

test('two seats play a game out on the one loop, each asked only its own questions', async () => {
  const host = hostOf({ board: { length: 3 }, dice: [1] });
  const asked = [];
  const games = [1, 2].map((seat) => {
    const client = remote(host, seat);
    host.listen(client.catchUp);
    const ask = async (_, { question }) => (asked.push(`${seat}:${question.seat}`), 0);
    return runTable(client, { show() {}, ask, wait: async () => {}, end: () => client.leave() });
  });
  await Promise.all(games);
  expect(asked).toEqual(['1:1', '2:2', '1:1', '2:2', '1:1']);
});
