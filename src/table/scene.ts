// Where everything stands, worked out from events alone. A client has no `Game`, and a screen shows moments that the
// game has already left behind, so both fold `sceneAfter` over the events that they have shown.

import type { Game } from '../engine/game/game.js';
import { Course } from '../file/model/course.js';
import type { GameEvent, Journey } from '../file/model/event.js';
import { startOf } from '../file/model/seating.js';
import type { Definition, Stat } from '../file/model/definition.js';
import { MAX_VALUE } from '../file/model/expression.js';
import { LIMITS } from '../file/model/limits.js';
import { Board } from '../file/model/board.js';
import { translated } from '../file/model/translated.js';
import { winnersOf } from '../telling/prose/narration/narrate.js';
import { nameIn, type Setting } from '../telling/prose/narration/setting.js';
import type { PlayerStatus } from '../telling/prose/narration/status.js';
import { english, type Words } from '../words/catalogue.js';

/** The part of a `Game` that telling it needs. */
export interface ToldGame extends Pick<Game, 'definition' | 'startingBoard'> {
  readonly players: readonly { readonly name: string }[];
}

/** A player as the game's `Player` had it at one moment. */
export interface ScenePlayer extends PlayerStatus {
  /** Highest first. */
  readonly steps: readonly number[];
  /** The square of each, in the order of `steps`; 0 is off the board. */
  readonly pieces: readonly number[];
  readonly home: number;
  /** By deck, how many of each card. Those that the reader may not see are counted under the empty id. */
  readonly hands: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

/** A way that `rules.use` has taken. */
export type Forgone = Extract<GameEvent, { type: 'narrowed' }>['ways'][number];

/** The table as it looked at one moment. A game may run through several turns at once; scenes show each of them. */
export interface Scene {
  readonly board: Board;
  readonly course: Course;
  readonly players: readonly ScenePlayer[];
  /** By square, the values that play has written, and the terms that are shown. `valuesAt` gives them all. */
  readonly values: ReadonlyMap<number, ReadonlyMap<string, number>>;
  readonly shared: Readonly<Record<string, number>>;
  /** The seat whose turn it is. */
  readonly mover: number;
  /** The seat that plays this turn for the mover. */
  readonly helper?: number | undefined;
  readonly round: number;
  /** The throws that were kept last, in their order. Those that a turn leaves over count as spent. */
  readonly kept: readonly { readonly amount: number; readonly isSpent: boolean }[];
  /** The ways that the next move may not take. */
  readonly forgone: readonly Forgone[];
  /** The dice as they last fell, and who rolled them, until a throw is kept or spent. */
  readonly roll?: { readonly seat: number; readonly faces: readonly number[]; readonly total: number } | undefined;
  /** The square to which the mover's piece last went. */
  readonly moved?: number | undefined;
  readonly ending?: GameEvent & { readonly type: 'over' };
}

/** The seats that a result shows: those that won or, in a draw, those whom it is between. */
export function resultOf(
  { ending, players }: Scene,
  definition: Definition,
): { seats: readonly number[]; isWin: boolean } {
  const winners = ending ? winnersOf(ending, definition) : [];
  if (winners.length > 0) return { seats: winners, isWin: true };
  return { seats: ending?.tied ?? players.map((_, index) => index + 1), isWin: false };
}

export function settingOf(
  { definition, startingBoard, players }: ToldGame,
  words: Words = english,
  teams?: readonly string[],
): Setting {
  const names = players.map(({ name }) => nameIn(words, name));
  return { definition: translated(definition, words), board: startingBoard, names, teamNames: teams, words };
}

export function firstScene({ definition, startingBoard: board, players }: ToldGame): Scene {
  const course = new Course(definition, board, players.length);
  const starts = (stats: ReadonlyMap<string, Stat>, seat: number): Record<string, number> =>
    Object.fromEntries([...stats.values()].map((stat) => [stat.id, startOf(stat, seat)]));
  const seated = players.map((_, index) => ({
    ...whereabouts(course, index, course.startsOf(index)),
    stats: starts(definition.stats, index + 1),
    bag: {},
    hands: {},
    skips: 0,
    place: 0,
    out: false,
  }));
  return {
    board,
    course,
    players: seated,
    values: new Map(),
    shared: starts(definition.shared, 1),
    mover: 1,
    round: 1,
    kept: [],
    forgone: [],
  };
}

/** The scene with the pieces of this journey on a step: its end, or one on the way. */
export function withPiecesMoved(scene: Scene, journey: Journey & { readonly seat: number }, to: number): Scene {
  const { seat, from, fromStep = from, pieces = 1 } = journey;
  const player = scene.players[seat - 1]!;
  const steps = [...player.steps];
  for (let moved = 0; moved < pieces; moved++) steps[Math.max(0, steps.indexOf(fromStep))] = to;
  const after = { ...player, ...whereabouts(scene.course, seat - 1, steps) };
  const moved = seat === scene.mover ? scene.course.squareAt(seat - 1, to) : scene.moved;
  return { ...scene, moved, players: scene.players.with(seat - 1, after) };
}

function whereabouts(
  course: Course,
  index: number,
  unsorted: readonly number[],
): Pick<ScenePlayer, 'position' | 'steps' | 'pieces' | 'home'> {
  const steps = unsorted.toSorted((a, b) => b - a);
  const home = steps.filter((step) => course.isHome(index, step)).length;
  const ranked = steps.toSorted((a, b) => course.rank(b) - course.rank(a));
  const position = course.squareAt(index, ranked[Math.min(home, steps.length - 1)]!);
  return { position, steps, pieces: steps.map((step) => course.squareAt(index, step)), home };
}

/** It applies what the event reports, and knows no rule. */
export function sceneAfter(scene: Scene, event: GameEvent): Scene {
  if (event.type === 'over') return { ...scene, ending: event };
  if (event.type === 'shown') return withShown(scene, event);
  if (!('seat' in event)) return scene;
  const player = scene.players[event.seat - 1]!;
  const change = (changes: Partial<ScenePlayer>): Scene => ({
    ...scene,
    players: scene.players.with(event.seat - 1, { ...player, ...changes }),
  });
  const stow = (object: string, count: number): Scene => {
    const bag = new Map(Object.entries(player.bag));
    bag.set(object, Math.min(MAX_VALUE, (bag.get(object) ?? 0) + count));
    return change({ bag: Object.fromEntries([...bag].filter(([, held]) => held > 0)) });
  };
  const withHand = (deck: string, cards: Iterable<readonly [string, number]>): Scene => {
    const held = [...cards].filter(([, count]) => count > 0);
    const others = Object.entries(player.hands).filter(([id]) => id !== deck);
    return change({
      hands: Object.fromEntries(held.length > 0 ? [...others, [deck, Object.fromEntries(held)]] : others),
    });
  };
  const hold = ({ deck, card }: { deck: string; card: string }, count: 1 | -1): Scene => {
    const cards = new Map(Object.hasOwn(player.hands, deck) ? Object.entries(player.hands[deck]!) : []);
    const id = count > 0 || cards.has(card) ? card : '';
    return withHand(deck, cards.set(id, (cards.get(id) ?? 0) + count));
  };
  switch (event.type) {
    case 'dealt':
    case 'received':
      return hold(event, 1);
    case 'played':
      return { ...hold(event, -1), kept: stillKept(scene) };
    case 'drew':
      return { ...scene, kept: stillKept(scene) };
    case 'discarded':
    case 'gave':
      return hold(event, -1);
    case 'handedIn':
      return withHand(event.deck, []);
    case 'turn': {
      const kept = scene.kept.map(({ amount }) => ({ amount, isSpent: true }));
      return { ...scene, mover: event.seat, helper: event.helper, round: event.round, kept, forgone: [] };
    }
    case 'rolled':
      return { ...scene, roll: event, kept: stillKept(scene) };
    case 'kept': {
      // Of a turn that keeps and spends without end, the spent ones make room.
      const earlier = stillKept(scene).filter(({ isSpent }) => !isSpent || scene.kept.length < LIMITS.kept);
      return { ...scene, roll: undefined, kept: [...earlier, { amount: event.amount, isSpent: false }] };
    }
    case 'narrowed':
      return { ...scene, forgone: event.ways };
    case 'refused':
      return { ...scene, forgone: [] };
    case 'moved':
      return withPiecesMoved(withThrowSpent(scene, event), event, event.toStep ?? event.to);
    case 'bumped':
    case 'swapped':
    case 'returned':
      return withPiecesMoved(scene, event, event.toStep ?? event.to);
    case 'paid': {
      const purses = new Map([
        [event.to, event.has],
        [event.seat, event.left],
      ]);
      const players = scene.players.map((each, index) => {
        const purse = purses.get(index + 1);
        return purse === undefined ? each : { ...each, stats: { ...each.stats, [event.id]: purse } };
      });
      return { ...scene, players };
    }
    case 'squareChanged': {
      const here = new Map(scene.values.get(event.square)).set(event.id, event.to);
      return { ...scene, values: new Map(scene.values).set(event.square, here) };
    }
    case 'changed':
      return event.shared
        ? { ...scene, shared: { ...scene.shared, [event.id]: event.to } }
        : change({ stats: { ...player.stats, [event.id]: event.to } });
    case 'took':
      return { ...stow(event.object, 1), board: without(scene.board, 'objects', event.square) };
    case 'removed':
      return { ...scene, board: without(scene.board, `${event.jump}s`, event.from) };
    case 'gained':
      return stow(event.object, event.count);
    case 'spent':
      return stow(event.object, -event.count);
    case 'skips': {
      const { turns } = event;
      return change({ skips: turns === 'forever' || player.skips === 'forever' ? 'forever' : player.skips + turns });
    }
    case 'missed':
      return { ...change({ skips: event.left }), helper: undefined };
    case 'released':
      return change({ skips: 0 });
    case 'finished':
      return change({ place: event.place });
    case 'out':
      return change({ out: true });
    case 'unmet':
    case 'passed':
    case 'lapped':
    case 'landed':
    case 'square':
    case 'left':
    case 'met':
    case 'snake':
    case 'ladder':
    case 'detail':
    case 'again':
    case 'reshuffled':
    case 'answered':
    case 'chose':
    case 'picked':
    case 'pickedSquare':
    case 'pickedPiece':
    case 'pickedNumber':
    case 'playedNone':
    case 'said':
      return scene;
  }
}

/** Throws that are all spent lie until something takes their place. */
function stillKept({ kept }: Scene): Scene['kept'] {
  return kept.every(({ isSpent }) => isSpent) ? [] : kept;
}

export function withThrowSpent(scene: Scene, { amount }: GameEvent & { readonly type: 'moved' }): Scene {
  const place = scene.kept.findIndex((each) => each.amount === amount && !each.isSpent);
  if (amount === undefined || place < 0) return scene;
  return { ...scene, roll: undefined, forgone: [], kept: scene.kept.with(place, { amount, isSpent: true }) };
}

function withShown(scene: Scene, { id, of, values }: GameEvent & { readonly type: 'shown' }): Scene {
  if (of === 'squares') {
    const changed = Object.entries(values).map(
      ([square, value]) => [Number(square), new Map(scene.values.get(Number(square))).set(id, value)] as const,
    );
    return { ...scene, values: new Map([...scene.values, ...changed]) };
  }
  const players = scene.players.map((player, index) =>
    index + 1 in values ? { ...player, shown: { ...player.shown, [id]: values[index + 1]! } } : player,
  );
  return { ...scene, players };
}

function without(board: Board, sort: 'snakes' | 'ladders' | 'objects', square: number): Board {
  const left = new Map<number, number | string>(board[sort]);
  left.delete(square);
  return new Board(board, { ...board, [sort]: left });
}
