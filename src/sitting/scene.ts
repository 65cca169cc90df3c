import type { GameEvent } from '../model/event.js';
import type { Definition, Stat } from '../model/definition.js';
import { MAX_VALUE } from '../model/expression.js';
import { Board } from '../model/board.js';
import type { Setting } from '../prose/narration/setting.js';
import type { PlayerStatus } from '../prose/narration/status.js';
import { english, type Words } from '../words/catalogue.js';

/** The part of a `Game` that telling it needs. */
export interface ToldGame {
  readonly definition: Definition;
  readonly startingBoard: Board;
  readonly players: readonly { readonly name: string }[];
  readonly events: readonly GameEvent[];
}

/** The table as it looked at one moment. A game may run through several turns at once; scenes show each of them. */
export interface Scene {
  readonly board: Board;
  readonly players: readonly PlayerStatus[];
  readonly shared: Readonly<Record<string, number>>;
  /** The seat whose turn it is. */
  readonly mover: number;
  readonly round: number;
  /** The dice as they last fell, and who rolled them. */
  readonly roll?: { readonly seat: number; readonly faces: readonly number[] };
}

export function settingOf(
  { definition, startingBoard, players }: Omit<ToldGame, 'events'>,
  words: Words = english,
): Setting {
  return { definition, board: startingBoard, names: players.map(({ name }) => name), words };
}

export function firstScene({ definition, startingBoard: board, players }: Omit<ToldGame, 'events'>): Scene {
  const starts = (stats: ReadonlyMap<string, Stat>): Record<string, number> =>
    Object.fromEntries([...stats.values()].map(({ id, start }) => [id, start]));
  const player = { position: board.start, stats: starts(definition.stats), bag: {}, skips: 0, place: 0, out: false };
  return { board, players: players.map(() => player), shared: starts(definition.shared), mover: 1, round: 1 };
}

/** It applies what the event reports, and knows no rule. */
export function sceneAfter(scene: Scene, event: GameEvent): Scene {
  if (!('seat' in event)) return scene;
  const player = scene.players[event.seat - 1]!;
  const change = (changes: Partial<PlayerStatus>): Scene => ({
    ...scene,
    players: scene.players.with(event.seat - 1, { ...player, ...changes }),
  });
  const stow = (object: string, count: number): Scene => {
    const bag = new Map(Object.entries(player.bag));
    bag.set(object, Math.min(MAX_VALUE, (bag.get(object) ?? 0) + count));
    return change({ bag: Object.fromEntries([...bag].filter(([, held]) => held > 0)) });
  };
  switch (event.type) {
    case 'turn':
      return { ...scene, mover: event.seat, round: event.round };
    case 'rolled':
      return { ...scene, roll: event };
    case 'moved':
    case 'bumped':
    case 'swapped':
    case 'returned':
      return change({ position: event.to });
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
      return change({ skips: event.left });
    case 'released':
      return change({ skips: 0 });
    case 'finished':
      return change({ place: event.place });
    case 'out':
      return change({ out: true });
    default:
      return scene;
  }
}

function without(board: Board, sort: 'snakes' | 'ladders' | 'objects', square: number): Board {
  const left = new Map<number, number | string>(board[sort]);
  left.delete(square);
  return new Board(board, { ...board, [sort]: left });
}
