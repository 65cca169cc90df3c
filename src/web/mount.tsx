import { render, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { textOfBytes } from '../file/format/text/encoding.js';
import { Game } from '../engine/game/game.js';
import { claimsToBeRecord, readRecord, type GameRecord } from '../engine/game/record.js';
import type { Definition } from '../file/model/definition.js';
import { connect, type Client } from '../table/client.js';
import { anotherGame, Host, optionsOf, type HostOptions } from '../table/host.js';
import { translated } from '../file/model/translated.js';
import type { Words } from '../words/catalogue.js';
import { wordsFor } from '../words/languages.js';
import { SetUp, Shelf } from './lobby.js';
import { rememberNames, withLastNames } from './names.js';
import { LocalHost } from './own-results.js';
import type { Presets } from './page-file.js';
import { Actions, Notice, Speech, type PageActions } from './parts.js';
import { SavedGames } from './saved-games.js';
import { Saves, type PageIdentity, type Saved } from './saves.js';
import { hasQuestions } from '../file/model/question.js';
import { gameFor, presetsOf, seatingFor, type Trial } from './seating.js';
import { useSingleTaps } from './slips.js';
import { Table } from './table.js';
import type { Spawn } from './worker.js';

export interface TableOptions {
  /** With several, the players pick one from a shelf. */
  readonly games: readonly Definition[];
  readonly presets?: Presets | undefined;
  /** With this, the first game begins at once, with no set-up. */
  readonly trial?: Trial | undefined;
  /** Or this is the first game. One that the tab was showing before a reload takes its place. */
  readonly begun?: readonly [Game, HostOptions] | undefined;
  /** Is told whenever a game is given a host. */
  readonly onTable?: ((game: Game, host: Host) => void) | undefined;
  readonly storesNothing?: boolean | undefined;
  /** Starts a worker that serves `JOBS`. Without it, bots think on the page and chances are only estimated. */
  readonly spawn?: Spawn | undefined;
  /** What tells this table's saves from another's in the same tab. Without it, nothing is saved. */
  readonly savedAs?: PageIdentity | undefined;
  /** A quiz then has no printing, no record, no table of bots alone, and no answer to a bot's question. */
  readonly keepsAnswers?: boolean | undefined;
  /** Those that it opens in, unless the players have picked others before; else those of the first game's file. */
  readonly words?: Words | undefined;
  /** Is told of the language, at first and whenever it changes, and of what the page is called in it. */
  readonly onWords?: ((words: Words, title: string) => void) | undefined;
  readonly annotate?: PageActions['annotate'];
  /** What a page adds at the top of a game's set-up, or of the shelf. */
  readonly offer?: (definition?: Definition) => JSX.Element;
}

/** Fills the element, which needs a height of its own and `page.css`. Gives the function that empties it again. */
export function mountGames(element: Element, options: TableOptions): () => void {
  const unmount = (): void => render(null, element);
  unmount();
  element.replaceChildren();
  render(<App {...options} />, element);
  return unmount;
}

/** The page is the owner of its table, and so holds both sides of it. */
interface LocalTable {
  readonly game: Game;
  readonly host: Host;
  readonly client: Client;
}

type Screen = { readonly notice?: string } & (
  | { readonly kind: 'shelf' }
  | { readonly kind: 'setUp'; readonly definition: Definition; readonly presets: Presets }
  | ({ readonly kind: 'table'; readonly key: number } & LocalTable)
);

let tables = 0;

function App(props: TableOptions): JSX.Element {
  const { games, presets = {}, trial, begun, spawn, savedAs, keepsAnswers = false, ...more } = props;
  const { annotate, storesNothing, onTable, ...language } = more;
  const saves = useMemo(() => savedAs && new Saves(savedAs, games, keepsAnswers), [savedAs]);
  const [words, setWords] = useState(() => wordsFor(saves?.language, language.words?.tag, games[0]!.language));
  useLayoutEffect(() => {
    language.onWords?.(words, games.length > 1 ? words.lobby.title : printable(translated(games[0]!, words).name));
  }, [words]);
  const root = useRef<HTMLDivElement>(null);
  useSingleTaps(root);
  const home: Screen = games.length > 1 ? { kind: 'shelf' } : { kind: 'setUp', definition: games[0]!, presets };

  const tableOf = (game: Game, host: Host, language = words): Screen => {
    const client = connect(host, 'owner', { words: language, showsLines: true });
    onTable?.(game, host);
    return { kind: 'table', game, host, client, key: ++tables };
  };
  const seated = (game: Game, options: HostOptions, saved?: Saved): Screen => {
    const own = { save: saves?.saving(words, saved), keepsAnswers: keepsAnswers && hasQuestions(game.definition) };
    return tableOf(game, new Host(game, { ...options, ...own }));
  };
  const resumed = (record: GameRecord, saved?: Saved): Screen =>
    seated(Game.restore(record), { ...optionsOf(record), isAnswerShown: saved?.isAnswerShown }, saved);
  /** The same game, just as it stands, at a table that differs in this. */
  const reseated = ({ game, host, client }: LocalTable, changes: HostOptions, language = words): Screen => {
    client.leave();
    return tableOf(game, host.followedBy(game, { ...changes, save: saves?.saving(language, saves.current) }), language);
  };
  const again = ({ game, host }: LocalTable): Screen => {
    const next = anotherGame(game);
    return tableOf(next, host.followedBy(next, { save: saves?.saving(words) }));
  };
  /** What cannot be done is said, and all stays as it was. */
  const attempt = (next: () => Screen, otherwise: Screen, worded = (cause: string) => cause): Screen => {
    try {
      return next();
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      return { ...otherwise, notice: worded(error.message) };
    }
  };

  const [screen, setScreen] = useState<Screen>(() =>
    attempt(() => {
      if (trial) return seated(...gameFor(games[0]!, seatingFor(games[0]!, presets), words, trial));
      const saved = saves?.current;
      return saved ? resumed(saved.record, saved) : begun ? seated(...begun) : home;
    }, home),
  );
  useEffect(() => void (screen.kind !== 'table' && saves?.leave()), [screen]);

  const open = async (file: File): Promise<void> => {
    const name = printable(file.name);
    const text = await file.arrayBuffer().then(
      (bytes) => textOfBytes(new Uint8Array(bytes)),
      () => '',
    );
    const data = unlessItFails((): unknown => JSON.parse(text));
    if (!claimsToBeRecord(data)) return setScreen({ ...screen, notice: words.page.notARecord({ file: name }) });
    const worded = (cause: string): string => words.page.cannotOpen({ file: name, cause });
    setScreen(attempt(() => resumed(readRecord(data)), screen, worded));
  };

  const speak = (next: Words): void => {
    setWords(next);
    saves?.speak(next.tag);
    if (screen.kind !== 'table') return setScreen({ ...screen, notice: '' });
    setScreen(reseated(screen, {}, next));
  };

  // From a game that the page does not hold, there is a way back even where there is no shelf.
  const present =
    screen.kind === 'table' ? screen.game.definition : screen.kind === 'setUp' ? screen.definition : undefined;
  const isAtOnlyGame = games.length === 1 && JSON.stringify(present?.file) === JSON.stringify(games[0]!.file);
  const toShelf = isAtOnlyGame ? undefined : () => setScreen(home);

  const unfinished = useMemo(() => (screen.kind === 'table' ? undefined : saves?.unfinished), [screen]);
  const offered = (list: readonly Saved[] = [], isMixed = false): JSX.Element => (
    <SavedGames
      {...{ list, isMixed }}
      onResume={(saved) => setScreen(attempt(() => resumed(saved.record, saved), screen))}
      onDelete={(saved) => (saves!.forget(saved), setScreen({ ...screen }))}
    />
  );
  // Games that the page does not hold are offered on its first screen.
  const visiting = offered(unfinished?.visiting, true);
  const elsewhere = unfinished && unfinished.others.length > 0 && (
    <details class="elsewhere">
      <summary>{words.lobby.otherGames}</summary>
      {offered(unfinished.others, true)}
    </details>
  );

  const shown = (): JSX.Element => {
    if (screen.kind === 'shelf') {
      return (
        <Shelf
          games={games}
          begun={(definition) => unfinished?.of(definition).length ?? 0}
          saved={[props.offer?.(), visiting]}
          savedElsewhere={elsewhere}
          onPick={(definition) => setScreen({ kind: 'setUp', definition, presets })}
        />
      );
    }
    if (screen.kind === 'setUp') {
      const { definition } = screen;
      return (
        <SetUp
          key={definition}
          definition={definition}
          presets={saves ? withLastNames(screen.presets, definition) : screen.presets}
          saved={
            <>
              {props.offer?.(definition)}
              {offered(unfinished?.of(definition))}
              {isAtOnlyGame && visiting}
            </>
          }
          savedElsewhere={isAtOnlyGame && elsewhere}
          onStart={(seating) => {
            if (saves) rememberNames(seating.chairs);
            setScreen(attempt(() => seated(...gameFor(definition, seating, words)), screen));
          }}
        />
      );
    }
    const { game, host, client } = screen;
    return (
      <LocalHost.Provider value={host}>
        <Table
          key={screen.key}
          {...{ client, host, spawn }}
          onAgain={() => setScreen(attempt(() => again(screen), screen))}
          onSetUp={() => setScreen({ kind: 'setUp', definition: game.definition, presets: presetsOf(client.setUp) })}
          onRealDice={(realDice) => setScreen({ ...reseated(screen, { realDice }), key: screen.key } as Screen)}
        />
      </LocalHost.Provider>
    );
  };

  return (
    <Speech.Provider value={words}>
      <div ref={root} class="bw" lang={words.tag}>
        <Actions.Provider
          value={{ speak, open: (file) => void open(file), toShelf, keepsAnswers, annotate, storesNothing }}
        >
          {shown()}
        </Actions.Provider>
        <Notice text={screen.notice ?? ''} onClose={() => setScreen({ ...screen, notice: '' })} />
      </div>
    </Speech.Provider>
  );
}
