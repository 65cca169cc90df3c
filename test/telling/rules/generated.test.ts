import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../../src/engine/game/game.js';
import { EndlessTurnError } from '../../../src/base/errors.js';
import { english } from '../../../src/words/catalogue.js';
import { narrate } from '../../../src/telling/prose/narration/narrate.js';
import { generatedGames } from '../../support/generated-games.js';
import { prose } from './sentences.js';
import { runsOf } from '../../support/share.js';

function holds(check) {
  for (const sort of [{}, { wide: true }, { together: true }, { wide: true, moving: true }]) {
    fc.assert(fc.property(generatedGames(sort), check), { seed: 7, numRuns: runsOf(75), endOnFailure: true });
  }
}

const NOT_ENGLISH = /[=<>*%{}+]| - |\bundefined\b|\bNaN\b|\[object|mover\.|bag\.\w| {2}| [,.:]|\(\)/;

test('any game has a leaflet, with no expression in it', () => {
  holds(({ definition, players }) => {
    const leaflet = prose(definition, undefined, { players });
    expect(leaflet).toMatch(/^For \d/);
    expect(leaflet).not.toMatch(NOT_ENGLISH);
  });
});

test('every turn of any game is told', () => {
  holds(({ definition, players, seed }) => {
    let game;
    try {
      game = new Game(definition, { players, seed });
      // A deal may come between two turns, when the last is counted but not yet told as over.
      while (game.question && (game.inputs.length < 60 || game.question.isDealt)) game.answerByChance();
    } catch (error) {
      if (!(error instanceof EndlessTurnError)) throw error;
    }
    fc.pre(game !== undefined && !game.unfinished);
    const names = game.players.map(({ name }) => name);
    const setting = { definition, board: game.startingBoard, names, words: english };
    const passages = narrate(game.events, setting);
    // What `on.start` does, and `on.round` after a missed turn, is told apart from any turn.
    const isMark = ({ type }) => ['turn', 'missed', 'over'].includes(type);
    const isInTurn = (index) => game.events.slice(0, index).findLast(isMark)?.type === 'turn';
    const turns = narrate(
      game.events.filter((event, index) => isMark(event) || isInTurn(index)),
      setting,
    );
    expect(turns.filter(({ kind, complete }) => kind === 'turn' && complete)).toHaveLength(game.turns);
    expect(passages.flatMap(({ sentences }) => sentences).join(' ')).not.toMatch(/undefined|NaN|\[object/);
  });
});
