import { render, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { textOfBytes } from '../format/text/encoding.js';
import { Game } from '../game/game.js';
import { claimsToBeRecord, readRecord, type GameRecord } from '../game/record.js';
import type { Definition } from '../model/definition.js';
import { optionsOf, Sitting, type SittingOptions } from '../sitting/sitting.js';
import { translated } from '../model/translated.js';
import type { Words } from '../words/catalogue.js';
import { wordsFor } from '../words/languages.js';
import { SetUp, Shelf } from './lobby.js';
import type { Presets } from './page-file.js';
import { Hosting, Notice, Speech, type Host } from './parts.js';
import { SavedGames } from './saved-games.js';
import { Saves, type PageIdentity, type Saved } from './saves.js';
import { isQuiz } from './sealed.js';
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
  readonly annotate?: Host['annotate'];
}

/** Fills the element, which needs a height of its own and `page.css`. Gives the function that empties it again. */
export function mountTable(element: Element, options: TableOptions): () => void {
  const unmount = (): void => render(null, element);
  unmount();
  element.replaceChildren();
  render(<App {...options} />, element);
  return unmount;
}

type Screen = { readonly notice?: string } & (
  | { readonly kind: 'shelf' }
  | { readonly kind: 'setUp'; readonly definition: Definition; readonly presets: Presets }
  | { readonly kind: 'table'; readonly sitting: Sitting; readonly key: number }
);

let tables = 0;

function App(props: TableOptions): JSX.Element {
  const { games, presets = {}, trial, spawn, savedAs, keepsAnswers = false, annotate, ...language } = props;
  const saves = useMemo(() => savedAs && new Saves(savedAs, games, keepsAnswers), [savedAs]);
  const [words, setWords] = useState(() => wordsFor(saves?.language, language.words?.tag, games[0]!.language));
  useLayoutEffect(() => {
    language.onWords?.(words, games.length > 1 ? words.lobby.title : printable(translated(games[0]!, words).name));
  }, [words]);
  const root = useRef<HTMLDivElement>(null);
  useSingleTaps(root);
  const home: Screen = games.length > 1 ? { kind: 'shelf' } : { kind: 'setUp', definition: games[0]!, presets };

  const tableOf = (sitting: Sitting): Screen => ({ kind: 'table', sitting, key: ++tables });
  const seated = (game: Game, options: SittingOptions, saved?: Saved): Screen =>
    tableOf(
      new Sitting(game, {
        words,
        ...options,
        keeper: saves?.keeper(saved),
        keepsAnswers: keepsAnswers && isQuiz(game.definition),
        showsLines: true,
      }),
    );
  const resumed = (record: GameRecord, saved?: Saved): Screen =>
    seated(Game.restore(record), { ...optionsOf(record), isAnswerShown: saved?.isAnswerShown }, saved);
  /** The same game, just as it stands, at a table that differs in this. */
  const reseated = ({ game, company, realDice, isAnswerShown }: Sitting, changes: SittingOptions): Screen =>
    seated(game, { ...company, realDice, isAnswerShown, ...changes }, saves?.current);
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
      return saved ? resumed(saved.record, saved) : home;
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
    setScreen(reseated(screen.sitting, { words: next }));
  };

  // From a game that the page does not hold, there is a way back even where there is no shelf.
  const present =
    screen.kind === 'table' ? screen.sitting.game.definition : screen.kind === 'setUp' ? screen.definition : undefined;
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
          saved={visiting}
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
          presets={screen.presets}
          saved={
            <>
              {offered(unfinished?.of(definition))}
              {isAtOnlyGame && visiting}
            </>
          }
          savedElsewhere={isAtOnlyGame && elsewhere}
          onStart={(seating) => setScreen(attempt(() => seated(...gameFor(definition, seating, words)), screen))}
        />
      );
    }
    const { sitting } = screen;
    const { game } = sitting;
    return (
      <Table
        key={screen.key}
        sitting={sitting}
        spawn={spawn}
        onAgain={() => setScreen(attempt(() => tableOf(sitting.another({ keeper: saves?.keeper() })), screen))}
        onSetUp={() => setScreen({ kind: 'setUp', definition: game.definition, presets: presetsOf(sitting) })}
        onRealDice={(realDice) => setScreen({ ...reseated(sitting, { realDice }), key: screen.key } as Screen)}
      />
    );
  };

  return (
    <Speech.Provider value={words}>
      <div ref={root} class="bw" lang={words.tag}>
        <Hosting.Provider value={{ speak, open: (file) => void open(file), toShelf, keepsAnswers, annotate }}>
          {shown()}
        </Hosting.Provider>
        <Notice text={screen.notice ?? ''} onClose={() => setScreen({ ...screen, notice: '' })} />
      </div>
    </Speech.Provider>
  );
}
