// A room's game: how one begins, where its chance comes from, and how its host is made from the log.

import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { BoardwrightError } from '../base/errors.js';
import { Random, Stream } from '../base/random.js';
import { Game } from '../engine/game/game.js';
import { planLayout } from '../engine/game/plan.js';
import { seatsOf } from '../engine/game/setup.js';
import { boardFromJson } from '../file/layout/from-json.js';
import type { Definition } from '../file/model/definition.js';
import { Host, type RoomSide } from '../table/host.js';
import type { Beginning, LineUp, RoomState, Settings } from './room-log.js';

/** For so many milliseconds a room may keep the thread, before the others have their turn. */
const SLICE = 4;

/** Goes through a long list without holding up other rooms. */
export async function inSlices<Item>(items: readonly Item[], each: (item: Item) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    each(item);
    if (performance.now() - since < SLICE) continue;
    await setImmediate();
    since = performance.now();
  }
}

/** One digest has the words of so many generators. */
const PER_DIGEST = 4;
/** It is read at once, and so serves every room. */
const random = new Random(0);

/** Each draw has a generator of its own, so nothing that has been seen says anything of the next. */
function chanceOf(key: string): (inputs: number, stream: number) => Random {
  let [digestOf, digest] = ['', ''];
  return (inputs, stream) => {
    const text = `${stream} ${Math.floor(inputs / PER_DIGEST)}`;
    if (text !== digestOf) [digestOf, digest] = [text, createHmac('sha512', key).update(text).digest('hex')];
    for (let word = 0, at = 32 * (inputs % PER_DIGEST); word < random.words.length; word++, at += 8) {
      random.words[word] = parseInt(digest.slice(at, at + 8), 16);
    }
    return random;
  };
}

/** Throws if this game cannot be played so. */
export function checkFit(definition: Definition, { seats, groups, layout, size }: Settings): void {
  const players = seatsOf(definition, groups ?? seats).length;
  planLayout(definition, { layout, size, players });
  for (const { id, cards } of groups === undefined ? [] : definition.decks.values()) {
    if (!cards.some(({ answer, decoys }) => answer !== undefined && decoys.length === 0)) continue;
    throw new BoardwrightError(
      `a class picks its answers, and a question of the deck "${id}" has no wrong ones to pick among. ` +
        'Give the deck "decoys: 3", which takes them from the other questions.',
    );
  }
}

/** Throws if the game cannot begin. A seed serves only the first game. */
export function beginningOf(state: RoomState, lineUp: LineUp, work: number | undefined): Beginning {
  const { definition, settings, hasBegun } = state;
  const given = hasBegun ? undefined : settings.seed;
  const key = given === undefined ? randomBytes(32).toString('hex') : undefined;
  const plan = planLayout(definition, { layout: settings.layout, size: settings.size, players: lineUp.players.length });
  const random = key === undefined ? undefined : chanceOf(key)(0, Stream.layout);
  const board = plan.place(given ?? random!.below(2 ** 21) * 2 ** 32 + random!.below(2 ** 32)).toJSON();
  const seed = given ?? randomInt(2 ** 48 - 1);
  const beginning = { number: state.number + 1, ...lineUp, seed, key, layout: plan.kind, board };
  gameOf(definition, beginning, work);
  return beginning;
}

function gameOf(definition: Definition, { players, seed, key, layout, board }: Beginning, work?: number): Game {
  const hosting = { chance: key === undefined ? undefined : chanceOf(key), work };
  return new Game(definition, { players, seed, layout, board: boardFromJson(definition, board) }, hosting);
}

/** Only the host may move the game. */
export interface RoomGame {
  readonly game: Game;
  readonly host: Host;
}

/** From a state that has just been read. */
export async function restoreGame(state: RoomState, room: RoomSide, work?: number): Promise<RoomGame | undefined> {
  const { definition, steps = [] } = state;
  const beginning = state.beginning && { ...state.beginning, ...state.game };
  state.steps = state.beginning = undefined;
  if (!beginning) return undefined;
  const game = gameOf(definition, beginning, work);
  // A table of bots must not read out a quiz.
  const host = new Host(game, { tokens: beginning.tokens, keepsAnswers: true, after: beginning.number - 1, room });
  await inSlices(steps, ({ step, isUndone }) => {
    if (step.type === 'played') host.follow(step, isUndone);
    else host.retell(step.number, step.type === 'reseated');
  });
  return { game, host };
}
