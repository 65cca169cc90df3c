import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Game } from '../../../src/engine/game/game.js';
import { defineGame } from '../../../src/file/format/load.js';
import { bundled, inline } from '../../support/games.js';

const PER_PLAYER = ['position', 'steps', 'pieces', 'stats', 'bag', 'hands', 'skips', 'place', 'out'];

function definitionOf({ game, with: replaced }) {
  return typeof game === 'string' ? defineGame({ ...bundled(game).file, ...replaced }) : inline(game);
}

function pick(actual, wanted) {
  return Object.fromEntries(Object.keys(wanted).map((key) => [key, actual[key]]));
}

/** The part of the game's JSON that the case speaks of. Only `stats`, `waiting` and `layout` may leave keys out. */
function observed(json, wanted) {
  return Object.fromEntries(
    Object.keys(wanted).map((key) => {
      if (key === 'stats') return [key, json.players.map(({ stats }, seat) => pick(stats, wanted.stats[seat] ?? {}))];
      if (PER_PLAYER.includes(key)) return [key, json.players.map((player) => player[key])];
      return [key, ['waiting', 'layout'].includes(key) && json[key] ? pick(json[key], wanted[key]) : json[key]];
    }),
  );
}

function replay(worked) {
  const game = new Game(definitionOf(worked), { players: worked.players, layout: 'fixed', seed: 0 });
  for (const input of `${worked.inputs ?? ''}`.split(' ').filter(Boolean)) game.answer(input);
  return game;
}

describe.each(readdirSync(import.meta.dirname).filter((name) => name.endsWith('.yaml')))('%s', (name) => {
  const cases = parse(readFileSync(join(import.meta.dirname, name), 'utf8'));
  test.each(cases.map((worked) => [worked.about, worked]))('%s', (_about, worked) => {
    if (worked.error) expect(() => replay(worked)).toThrow(worked.error);
    else expect(observed(replay(worked).toJSON(), worked.expect)).toEqual(worked.expect);
  });
});
