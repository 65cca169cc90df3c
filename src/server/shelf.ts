// The games of which a room can be made by name.

import { definitionOf } from '../file/format/checked-game.js';
import { translated } from '../file/model/translated.js';
import { bundledGames, checkGameFile, type BundledGame } from '../node/game-files.js';
import type { ShelfGame } from '../web/shelf/shelf-file.js';
import { wordsFor } from '../words/languages.js';
import type { Shelf } from './room-play.js';

export function shelfOf(games: readonly ShelfGame[]): Shelf {
  const lists = new Map<string, ReturnType<Shelf['list']>>();
  return {
    list(language) {
      const words = wordsFor(language);
      const named = ({ id, definition }: ShelfGame): { id: string; name: string } => ({
        id,
        name: translated(definition, words).name,
      });
      return lists.get(words.tag) ?? lists.set(words.tag, games.map(named)).get(words.tag)!;
    },
    open(id) {
      const game = games.find((each) => each.id === id);
      return game && { definition: game.definition, isSupplied: !game.isSecret };
    },
  };
}

export function bundledShelfGames(games: readonly BundledGame[] = bundledGames()): ShelfGame[] {
  return games.map(({ name, path }) => ({
    id: name,
    definition: definitionOf(checkGameFile(path)),
    isSecret: false,
  }));
}

/** Its games are read when they are first asked for. */
export function bundledShelf(): Shelf {
  let shelf: Shelf | undefined;
  const read = (): Shelf => (shelf ??= shelfOf(bundledShelfGames()));
  return { list: (language) => read().list(language), open: (id) => read().open(id) };
}
