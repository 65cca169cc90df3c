import type { GameEvent } from '../model/event.js';
import { narrate, type Passage, type Setting } from '../prose/narration/narrate.js';
import { firstScene, sceneAfter, settingOf, type Scene, type ToldGame } from './scene.js';

/** A passage, and the table as it left it. */
export interface Episode extends Passage {
  readonly scene: Scene;
  /** It goes on with a turn whose first part has been told. */
  readonly continues: boolean;
}

const OPENERS = new Set<GameEvent['type']>(['turn', 'missed', 'over', 'unfinished']);

/** Follows a game as it is played, and tells each thing once. After an undo, take a new one. */
export class Storyteller {
  readonly setting: Setting;
  readonly #game: ToldGame;
  #scene: Scene;
  #told = 0;
  #begun = false;

  constructor(game: ToldGame) {
    this.#game = game;
    this.setting = settingOf(game);
    this.#scene = firstScene(game);
  }

  /** The table as far as it has been told. */
  get scene(): Scene {
    return this.#scene;
  }

  /** The turns that have ended since the last call; with `underWay`, also what there is of the present one. */
  *episodes({ underWay = false } = {}): Generator<Episode> {
    const { events } = this.#game;
    while (this.#told < events.length) {
      const opener = events[this.#told]!;
      const standsAlone = OPENERS.has(opener.type) && opener.type !== 'turn';
      let end = this.#told + 1;
      while (!standsAlone && end < events.length && !OPENERS.has(events[end]!.type)) end++;
      const complete = standsAlone || end < events.length;
      if (!complete && !underWay) return;

      // The narrator knows that a turn is over by the event that follows it.
      const [passage] = narrate(events.slice(this.#told, standsAlone ? end : end + 1), this.setting);
      this.#scene = events.slice(this.#told, end).reduce(sceneAfter, this.#scene);
      this.#told = end;
      const continues = this.#begun;
      this.#begun = !complete && (continues || passage !== undefined);
      if (passage) yield { ...passage, scene: this.#scene, continues };
    }
  }
}
