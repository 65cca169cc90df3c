// A saved game only names its pictures, as a browser gives all pages on a disk 5 MB together. The page has most of them
// itself. Any other, as of a record that was opened here, is stored once for all saves, if there is room.

import { valueAt, type Fields } from '../base/data.js';
import { unlessItFails } from '../base/errors.js';
import { imagesIn, withImages } from '../file/format/images/file-images.js';
import type { Definition } from '../file/model/definition.js';

const PREFIX = 'boardwright-image:';

export class SavedImages {
  readonly #held: ReadonlyMap<string, string>;

  constructor(private readonly games: readonly Definition[]) {
    this.#held = new Map(games.flatMap(({ file }) => Object.entries(imagesIn(file))));
  }

  keep(file: Fields): void {
    unlessItFails(() => {
      for (const [name, url] of Object.entries(imagesIn(file)))
        if (!this.#held.has(name) && !(PREFIX + name in localStorage)) localStorage.setItem(PREFIX + name, url);
    });
  }

  /**
   * The file with its pictures again. Where its game has been given another photo since, that one is shown.
   * `isWhole` is false if any is nowhere to be had.
   */
  restored(saved: Fields): { file: Fields; isWhole: boolean } {
    const present = this.games.find(({ name }) => name === saved['name'])?.file;
    let isWhole = true;
    const file = withImages(saved, (name, path) => {
      const own = this.#held.get(name) ?? unlessItFails(() => localStorage.getItem(PREFIX + name));
      if (!own) isWhole = false;
      // Two seats could come to have the same token.
      return own ?? (path[0] === 'tokens' ? undefined : this.#held.get(String(valueAt(present, path))));
    });
    return { file, isWhole };
  }

  /** Where the storage is full, a game's moves are worth more than pictures. */
  withRoom(store: () => void): void {
    if (unlessItFails(() => (store(), true))) return;
    this.sweep(() => []);
    store();
  }

  /** Deletes the stored pictures that none of these texts names. */
  sweep(texts: () => readonly string[]): void {
    unlessItFails(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      const all = keys.length > 0 ? texts().join() : '';
      for (const key of keys) if (!all.includes(key.slice(PREFIX.length))) localStorage.removeItem(key);
    });
  }
}
