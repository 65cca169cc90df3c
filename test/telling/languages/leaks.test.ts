// Chinese has no Latin letters, so any word in them that the game's file does not have is one that was not translated.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  answerUnaided,
  describeRules,
  drawBoard,
  EndlessTurnError,
  Game,
  narrate,
  printKit,
} from '../../../src/index.js';
import { bundledGames } from '../../../src/node/game-files.js';
import { wordChoice } from '../../../src/telling/prose/narration/choice.js';
import { statusParts } from '../../../src/telling/prose/narration/status.js';
import { explainSquare } from '../../../src/table/explain-square.js';
import { firstScene, settingOf } from '../../../src/table/scene.js';
import { inWords } from '../../../src/words/english.js';
import { chinese } from '../../../src/words/zh.js';
import { bundled } from '../../support/games.js';
import { generatedGames } from '../../support/generated-games.js';
import { latinWordsIn, shownText } from './words.js';
import { runsOf, shareOf } from '../../support/share.js';

const lang = 'zh';

const textsIn = (paragraphs) => paragraphs.flatMap(({ text, items }) => [text, ...textsIn(items)]);

function allThatIsShown(definition, players) {
  const game = new Game(definition, { seed: 1, players });
  const setting = settingOf(game, chinese);
  const texts = [describeRules(definition, { lang }), drawBoard(game, { lang, width: 200 })];
  for (let inputs = 0; game.question && inputs < 250; inputs++) {
    if (game.question.kind === 'choice') {
      const { ask, options } = wordChoice(game.question, setting);
      texts.push(ask, ...options.map(({ label }) => label));
    }
    try {
      answerUnaided(game);
    } catch (error) {
      if (error instanceof EndlessTurnError) break;
      throw error;
    }
  }
  for (let square = 1; square <= game.board.last; square++) {
    const { title, facts, rules } = explainSquare(square, firstScene(game), setting);
    texts.push(title, ...facts, ...textsIn(rules));
  }
  return [
    ...texts,
    ...narrate(game, undefined, { lang }),
    ...game.toJSON().players.map((player) => statusParts(player, setting).join('  ')),
    shownText(printKit(definition, { lang, seed: 1, players }).html),
  ].join('\n');
}

/** The texts that a file writes, and the ids that stand for those it leaves out. */
function wordsOf(definition) {
  const { name, description, stats, shared, squareStats, squares, objects, decks, details, links } = definition;
  const labels = [stats, shared, squareStats, squares, objects, decks, details].flatMap((all) => [...all.values()]);
  const cards = [...decks.values()].flatMap((deck) => deck.cards.map(({ id, text }) => (text ? '' : id)));
  const decoys = [...decks.values()].flatMap((deck) => deck.cards.flatMap((card) => card.decoys));
  const texts = [name, description, ...cards, ...decoys, ...definition.routes.map(({ id }) => id)];
  // A long action is told under its own name, and so are its arguments.
  texts.push(...[...definition.actions.keys(), ...[...definition.parameters.values()].flat()].map(inWords));
  JSON.stringify([labels, [...links], [...definition.actions], definition.turn, definition.on], (key, value) => {
    if (['label', 'text', 'answer', 'icon'].includes(key) && typeof value === 'string') texts.push(value);
    return value;
  });
  return new Set(latinWordsIn(texts.join(' ')));
}

function leaksOf(definition, players) {
  const own = wordsOf(definition);
  // A label may be cut short, or broken, to fit its square.
  const isCut = (word) => [...definition.details.values()].some(({ label }) => label?.toLowerCase().includes(word));
  return latinWordsIn(allThatIsShown(definition, players)).filter((word) => !own.has(word) && !isCut(word));
}

describe('in Chinese', () => {
  const whole = bundledGames().map(({ name }) => name);

  test.each(shareOf(whole))('%s has no word in Latin letters', (name) => {
    expect(latinWordsIn(allThatIsShown(bundled(name)))).toEqual([]);
  });

  test('nor has a game that was made at random', () => {
    const leaks = ({ definition, players }) => void expect(leaksOf(definition, players)).toEqual([]);
    fc.assert(fc.property(generatedGames({ wide: true }), leaks), {
      seed: 16,
      numRuns: runsOf(18),
      endOnFailure: true,
    });
  });
});
