// `boardwright/table`: the page's table, for a program's own page. It is built with the library, and shares its classes.

import { cited } from './base/errors.js';
import { BoardwrightError, Game, type Board, type Definition, type GameEvent } from './index.js';
import type { GameRecord, LanguageOptions, Setup } from './index.js';
import type { Host } from './table/host.js';
import { placeIn } from './web/guest.js';
import { mountGames } from './web/mount.js';
import { seatingFor } from './web/seating.js';
import { wordsFor } from './words/languages.js';

/** The build puts the page's style here. */
declare const PAGE_STYLE: string;

export interface TableOptions extends Setup, LanguageOptions {
  /** A layout that is already placed, such as another game's `startingBoard`. */
  readonly board?: Board | undefined;
  /** Is told each event once, in order, as it is decided. The table then acts it out. */
  readonly onEvent?: ((event: GameEvent, game: Game) => void) | undefined;
  /** Is told when a game begins, moves or is taken back. */
  readonly onChange?: ((game: Game) => void) | undefined;
  /** Keeps the game in the browser under this name, so that a reload finds it. Without it, nothing is stored. */
  readonly saveAs?: string | undefined;
}

export interface MountedTable {
  /** The game that is played, or was last. It is for reading: only the table may answer it. */
  readonly game: Game;
  /** That game's record, for `Game.restore`. */
  save(): GameRecord;
  /** Takes the table down, and leaves its element empty. */
  unmount(): void;
}

const mounted = new WeakMap<Element, MountedTable>();

/** Begins a game at a table that fills this element, in the place of all that it holds. */
export function mountTable(element: Element, definition: Definition, options: TableOptions = {}): MountedTable {
  if (typeof Element === 'undefined' || !(element instanceof Element))
    throw new BoardwrightError(`the first argument cannot be ${cited(element)}. Give an element of a web page.`);
  const first = new Game(definition, options);
  checkOptions(options);
  const { lang, onEvent, onChange, saveAs, ...setup } = options;
  const { chairs } = seatingFor(definition, { seats: first.players });

  mounted.get(element)?.unmount();
  const life = new AbortController();
  let now: { readonly game: Game; readonly host?: Host } = { game: first };
  // Afterwards, so that a listener finds the table whole, and cannot stop it by throwing.
  const later = (tell: () => void): void => queueMicrotask(() => life.signal.aborted || tell());
  const tell = (game: Game, events: readonly GameEvent[]): void => {
    if (onEvent) for (const event of events) later(() => onEvent(event, game));
    if (onChange) later(() => onChange(game));
  };
  const onTable = (game: Game, host: Host): void => {
    // A change of language seats the same game again, and what a resumed one has had is no news.
    if (game !== now.game || !now.host) tell(game, game.inputs.length === 0 ? game.events : []);
    now = { game, host };
    let told = host.number;
    host.listen(() => {
      const { number, events, restart } = host.lastEntry;
      if (number !== told && (restart || events.length > 0)) tell(game, restart ? [] : events);
      told = number;
    });
  };
  const takeDown = mountGames(placeIn(element, PAGE_STYLE, life.signal), {
    games: [definition],
    begun: [first, { tokens: chairs.map(({ token }) => token) }],
    words: wordsFor(lang, definition.language),
    savedAs:
      saveAs === undefined
        ? undefined
        : { path: location.pathname, contents: JSON.stringify([saveAs, definition.file, setup]) },
    storesNothing: saveAs === undefined,
    onTable,
  });

  const table: MountedTable = {
    get game() {
      return now.game;
    },
    save: () => now.host?.record ?? now.game.save(),
    unmount: () => (takeDown(), life.abort()),
  };
  mounted.set(element, table);
  return table;
}

function checkOptions(options: TableOptions): void {
  const wanted = { lang: 'string', saveAs: 'string', onEvent: 'function', onChange: 'function' } as const;
  for (const [name, type] of Object.entries(wanted)) {
    const value: unknown = options[name as keyof typeof wanted];
    if (value !== undefined && typeof value !== type)
      throw new BoardwrightError(`${name} cannot be ${cited(value)}. Give a ${type}.`);
  }
}
