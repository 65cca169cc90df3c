import { render, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BoardwrightError, unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';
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
import { Saves, type Saved } from './saves.js';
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
  readonly savedAs?: string | undefined;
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

function App({ games, presets = {}, trial, spawn, savedAs, annotate, ...language }: TableOptions): JSX.Element {
  const saves = useMemo(() => (savedAs === undefined ? undefined : new Saves(savedAs)), [savedAs]);
  const [words, setWords] = useState(() => wordsFor(saves?.language, language.words?.tag, games[0]!.language));
  useLayoutEffect(() => {
    language.onWords?.(words, games.length > 1 ? words.lobby.title : printable(translated(games[0]!, words).name));
  }, [words]);
  const root = useRef<HTMLDivElement>(null);
  useSingleTaps(root);
  const home: Screen = games.length > 1 ? { kind: 'shelf' } : { kind: 'setUp', definition: games[0]!, presets };

  const tableOf = (sitting: Sitting): Screen => ({ kind: 'table', sitting, key: ++tables });
  const seated = (game: Game, options: SittingOptions, saved?: Saved): Screen =>
    tableOf(new Sitting(game, { words, ...options, keeper: saves?.keeper(saved) }));
  const resumed = (record: GameRecord, saved?: Saved): Screen => seated(Game.restore(record), optionsOf(record), saved);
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
    const text = await file.text().catch(() => '');
    const data = unlessItFails((): unknown => JSON.parse(text));
    if (!claimsToBeRecord(data)) return setScreen({ ...screen, notice: words.page.notARecord({ file: name }) });
    const worded = (cause: string): string => words.page.cannotOpen({ file: name, cause });
    setScreen(attempt(() => resumed(readRecord(data)), screen, worded));
  };

  const speak = (next: Words): void => {
    setWords(next);
    saves?.speak(next.tag);
    if (screen.kind !== 'table') return setScreen({ ...screen, notice: '' });
    const { game, company, realDice } = screen.sitting;
    setScreen(seated(game, { ...company, realDice, words: next }, saves?.current));
  };

  const toShelf = games.length > 1 ? () => setScreen(home) : undefined;

  const shown = (): JSX.Element => {
    if (screen.kind === 'shelf') {
      return <Shelf games={games} onPick={(definition) => setScreen({ kind: 'setUp', definition, presets })} />;
    }
    if (screen.kind === 'setUp') {
      const { definition } = screen;
      return (
        <SetUp
          definition={definition}
          presets={screen.presets}
          saves={saves}
          onStart={(seating) => setScreen(attempt(() => seated(...gameFor(definition, seating, words)), screen))}
          onResume={(saved) => setScreen(attempt(() => resumed(saved.record, saved), screen))}
        />
      );
    }
    const { sitting } = screen;
    const { game, company } = sitting;
    return (
      <Table
        key={screen.key}
        sitting={sitting}
        spawn={spawn}
        onAgain={() => setScreen(attempt(() => tableOf(sitting.another({ keeper: saves?.keeper() })), screen))}
        onSetUp={() => setScreen({ kind: 'setUp', definition: game.definition, presets: presetsOf(sitting) })}
        onRealDice={(realDice) =>
          setScreen({ ...seated(game, { ...company, realDice }, saves?.current), key: screen.key } as Screen)
        }
      />
    );
  };

  return (
    <Speech.Provider value={words}>
      <div ref={root} class="bw" lang={words.tag}>
        <Hosting.Provider value={{ speak, open: (file) => void open(file), toShelf, annotate }}>
          {shown()}
        </Hosting.Provider>
        <Notice text={screen.notice ?? ''} onClose={() => setScreen({ ...screen, notice: '' })} />
      </div>
    </Speech.Provider>
  );
}
