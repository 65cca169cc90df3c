// Cuts a stream of events into turns, and gives each in words, with the scene before and after it. Events arrive in
// any portions, and a person may be asked in the middle of a turn, so a turn can be told in parts. What has been told
// is forgotten, so a game of any length needs little memory.

import type { GameEvent } from '../file/model/event.js';
import { narrate, type Passage, type Setting } from '../telling/prose/narration/narrate.js';
import type { Words } from '../words/catalogue.js';
import { firstScene, sceneAfter, settingOf, type Scene, type ToldGame } from './scene.js';
import { retoldEvent } from '../telling/prose/narration/setting.js';

/** A passage, and the table as it left it. */
export interface ToldTurn extends Passage {
  readonly scene: Scene;
  /** The table as it found it, and the events that it tells. */
  readonly before: Scene;
  readonly events: readonly GameEvent[];
  /** It goes on with a turn whose first part has been told. */
  readonly continues: boolean;
}

type Manner = Pick<Setting, 'translations' | 'cardImages' | 'showsLines' | 'showsSecrets'>;

const OPENERS = new Set<GameEvent['type']>(['turn', 'missed', 'over', 'unfinished']);
/** Nobody reads a turn of more events than `most`, and its words would fill the memory. */
const LONG_TURN = { most: 5000, toldAtEachEnd: 20 };

/** Tells each event that it hears once, and then forgets it. */
export class Narrator {
  readonly setting: Setting;
  #events: GameEvent[] = [];
  #scene: Scene;
  #told = 0;
  #begun = false;

  constructor(game: ToldGame, words?: Words, teams?: readonly string[], manner: Manner = {}) {
    this.setting = { ...settingOf(game, words, teams), ...manner };
    this.#scene = firstScene(game);
  }

  /** The table as far as it has been told. */
  get scene(): Scene {
    return this.#scene;
  }

  hear(events: readonly GameEvent[]): void {
    for (const event of events) this.#events.push(retoldEvent(event, this.setting));
  }

  /** Moves the scene on to the present, and tells nothing. */
  skip(): void {
    this.#scene = this.#events.slice(this.#told).reduce(sceneAfter, this.#scene);
    [this.#events, this.#told] = [[], 0];
  }

  /** The turns that have ended since the last call; with `underWay`, also what there is of the present one. */
  *turns({ underWay = false } = {}): Generator<ToldTurn> {
    const events = this.#events;
    while (this.#told < events.length) {
      const opener = events[this.#told]!;
      const standsAlone = OPENERS.has(opener.type) && opener.type !== 'turn';
      let end = this.#told + 1;
      while (!standsAlone && end < events.length && !OPENERS.has(events[end]!.type)) end++;
      const complete = standsAlone || end < events.length;
      if (!complete && !underWay) break;

      // The narrator knows that a turn is over by the event that follows it.
      const [passage] = narrate(this.#abridged(events.slice(this.#told, standsAlone ? end : end + 1)), this.setting);
      const [before, told] = [this.#scene, events.slice(this.#told, end)];
      this.#scene = told.reduce(sceneAfter, before);
      this.#told = end;
      const continues = this.#begun;
      this.#begun = !complete && (continues || passage !== undefined);
      if (passage) yield { ...passage, scene: this.#scene, before, events: told, continues };
    }
    [this.#events, this.#told] = [events.slice(this.#told), 0];
  }

  #abridged(turn: readonly GameEvent[]): readonly GameEvent[] {
    const { most, toldAtEachEnd: kept } = LONG_TURN;
    if (turn.length <= most) return turn;
    const text = this.setting.words.table.leftUntold({ count: turn.length - 2 * kept });
    return [
      ...turn.slice(0, kept),
      { type: 'said', seat: this.#scene.mover, node: 'turn', text },
      ...turn.slice(-kept),
    ];
  }
}
