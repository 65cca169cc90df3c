// The studio's state: all that the page shows, and all that can be done in it. The editor's text is the only source.
// Each change to it is stored, read as a game, and handed to the workers; a tool on the board only rewrites the text.
// While the text has errors, the last good game stays on show.

import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import type { Span } from '../file/format/diagnostics/source-text.js';
import { GameFileError } from '../file/format/checked-game.js';
import type { Diagnostic } from '../file/format/load.js';
import { draftGame } from '../file/format/starter.js';
import { planLayout } from '../engine/game/plan.js';
import { fileWithBoard } from '../file/layout/fixed-file.js';
import { placesAnything } from '../file/layout/random/order.js';
import type { Board } from '../file/model/board.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import type { NodeId } from '../file/model/effect.js';
import type { Spawn } from '../web/worker.js';
import type { Words } from '../words/catalogue.js';
import { capitalised } from '../words/english.js';
import { wordsFor } from '../words/languages.js';
import { Analyst } from './analyst.js';
import { settingsFor, withSettings, type Change } from './changes.js';
import { TextStore } from './text-store.js';
import type { Draft } from './drafts.js';
import { Editor, spanIn } from './editor.js';
import type { Subject } from './jobs.js';
import { inFormatOf } from './json.js';
import { gameIn, TO_PLAY } from './link.js';
import { read, type GameText, type Reading } from './reading.js';
import type { Contents } from './studio-file.js';

/** The last good game. It stays the same object while only comments and spaces change. */
export interface Shown extends Subject {
  /** As `Reading` has it. */
  readonly file: Subject['file'];
  readonly definition: Definition;
  readonly board: Board;
  /** What its players read: those of the file's language. */
  readonly words: Words;
  /** That of a random layout. */
  readonly seed: number;
}

/** A place in a game's files. */
export interface Line {
  readonly path: NodeId;
  readonly number: number;
  /** Undefined for the text in the editor. */
  readonly file: string | undefined;
  readonly span: Span;
  readonly excerpt: string;
}

export interface Notice {
  readonly text: string;
  readonly isFailure: boolean;
}

/** What the author has asked to see. It is held to what each game allows. */
interface View {
  readonly players?: number | undefined;
  readonly layout?: LayoutKind | undefined;
  readonly bots: Subject['bots'];
  readonly seed: number;
}

export interface Edit {
  /** Lists of settings, written one after the other. */
  readonly settings: readonly (readonly string[])[];
  /** They write a whole board, over any that was placed by hand. */
  readonly isNewBoard?: boolean;
  /** What must be on show for the change to be seen. */
  readonly view?: Partial<View>;
  readonly notice?: string | undefined;
}

/** A game that takes longer than this to read and draw waits for a pause in the typing. */
const PROMPT_MILLISECONDS = 150;

export class Studio {
  readonly editor: Editor;
  readonly textStore: TextStore;
  readonly analyst: Analyst;
  shown: Shown | undefined;
  diagnostics: readonly Diagnostic[] = [];
  /** The text is not that of the game on show. */
  isBroken = false;
  /** Those that the text names, and the studio does not have. */
  missingPictures: Reading['missingPictures'] = [];
  notice: Notice | undefined;
  /** It rises when another text is opened. */
  openings = 0;
  redraw: () => void = () => {};
  #good: { readonly reading: Reading; readonly text: string } | undefined;
  #view: View = { bots: 'random', seed: 1 };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #costs = [0, 0];
  #isRehearsing = false;

  constructor(
    readonly contents: Contents,
    readonly spawn: Spawn,
  ) {
    const redraw = (): void => this.redraw();
    this.analyst = new Analyst(spawn, redraw);
    this.editor = new Editor({
      changed: (isTyped) => this.#changed(isTyped),
      knowledge: () => ({
        file: this.shown?.file,
        bundled: Object.keys(contents.games),
        pictures: this.textStore.pictureNames,
      }),
    });
    this.textStore = new TextStore(contents.file, {
      redraw,
      tell: (notice) => this.tell(notice),
      reread: () => this.#read(),
      replace: (text, notice) => (this.editor.replace(text), this.tell(notice)),
    });
    this.textStore.resume(contents.opening ?? this.#fresh, contents.opening !== undefined);
    this.#opened();
  }

  get #fresh(): string {
    const name = this.contents.file?.name ?? '';
    return inFormatOf(name, draftGame(name.replace(/\.\w+$/, '')));
  }

  get gameText(): GameText {
    const { isOnFile, file, named, text, album } = this.textStore;
    return {
      name: isOnFile ? file!.name : 'this game',
      text,
      bundled: this.contents.games,
      named: isOnFile ? named : undefined,
      pictures: { ...Object.fromEntries(album.own), ...album.idsIn(text) },
      urls: album.urls,
    };
  }

  get standsAlone(): boolean {
    return this.#good?.reading.standsAlone ?? true;
  }

  get sheets(): Reading['sheets'] {
    return this.#good?.reading.sheets ?? new Map();
  }

  tell(text: string | undefined, isFailure: boolean = false): void {
    if (this.#isRehearsing) return;
    this.notice = text === undefined ? undefined : { text, isFailure };
    this.redraw();
  }

  /** What cannot be done is said, and all stays as it was. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      const first =
        error instanceof GameFileError ? error.diagnostics.find(({ severity }) => severity === 'error') : undefined;
      this.tell(capitalised(first ? `${first.message}. ${first.cure}` : error.message), true);
      return false;
    }
  }

  /** One of the games on offer: in the file, if the studio is on one, and else as a new draft. */
  startFrom(text: string): void {
    const { textStore } = this;
    if (!textStore.isOnFile) return void this.#leave(() => textStore.begin(text, { isOffered: true }));
    if (
      textStore.isUnsaved &&
      textStore.text !== this.#fresh &&
      !textStore.setAside(textStore.text, 'your unsaved text')
    )
      return;
    this.editor.replace(inFormatOf(textStore.file!.name, text));
    this.#opened(false);
    if (!textStore.isMissing)
      this.tell(`Saving will put this game in ${textStore.file!.name}. Undo brings the last one back.`);
  }

  openAsDraft(text: string): boolean {
    return this.#leave(() => this.textStore.begin(text.replace(/\r\n?/g, '\n'), { isOffered: false }));
  }

  openDraft(draft: Draft): void {
    this.#leave(() => this.textStore.open(draft));
  }

  openFile(): void {
    this.#leave(() => this.textStore.openFile(this.#fresh));
  }

  async openLink(link: string): Promise<void> {
    try {
      // At the table, the notice would cover the dice.
      if (this.openAsDraft(await gameIn(link)) && location.search !== TO_PLAY)
        this.tell('The game in the link is open as a draft of its own. Your other drafts are under Start.');
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      this.tell(error.message, true);
    }
  }

  /** False if the author would rather stay. */
  #leave(open: () => void): boolean {
    if (
      !this.textStore.isKept &&
      !confirm('This browser could not keep your text or its pictures, so they will be lost. Leave it all the same?')
    )
      return false;
    open();
    this.#opened();
    return true;
  }

  #opened(isAnother: boolean = true): void {
    if (isAnother) this.editor.open(this.textStore.text);
    this.shown = this.#good = this.notice = undefined;
    this.#view = { bots: 'random', seed: 1 };
    this.openings++;
    this.analyst.forget();
    this.#read();
  }

  look(changes: Partial<View>): void {
    this.#view = { ...this.#view, ...changes };
    if (this.shown) this.attempt(() => this.#show(this.shown!, false));
    this.redraw();
  }

  /** A random board is written into the file first, so that what was seen is what is changed. */
  change(changeOf: (board: Board) => Change, { onBoard = true } = {}): boolean {
    return this.write(({ definition, board, file, layout }) => {
      const isNewBoard = onBoard && layout === 'random';
      return {
        settings: [
          settingsFor(file, changeOf(board)(isNewBoard ? fileWithBoard({ ...definition, file }, board) : file)),
        ],
        isNewBoard,
        view: onBoard ? { layout: 'fixed' } : {},
        notice: isNewBoard ? 'This board is now written into the text, and is no longer random.' : undefined,
      };
    });
  }

  /** As one step to undo. False if nothing was written. */
  write(editOf: (shown: Shown) => Edit): boolean {
    let isWritten = false;
    this.attempt(() => {
      if (this.#timer) this.#read();
      if (this.textStore.album.isLoading) throw new BoardwrightError('The pictures are still being read. Try again.');
      if (this.isBroken || !this.shown) throw new BoardwrightError('Mend the text first, or undo: it has a mistake.');
      const { settings, isNewBoard, view, notice } = editOf(this.shown);
      const text = withSettings(this.gameText, ...settings);
      const isReplacing = isNewBoard && placesAnything(this.shown.definition.placement);
      const where = isReplacing ? this.textStore.setAside(this.textStore.text, 'with its earlier board') : '';
      if (where === undefined) return;
      this.#view = { ...this.#view, ...view };
      this.rewrite(text);
      this.tell(where ? `${notice} It replaces the board that was placed by hand, which is ${where}.` : notice);
      isWritten = true;
    });
    return isWritten;
  }

  /** What the change would write goes only into the draft, where a reload finds it. Nothing is shown or said. */
  rehearse(change: () => boolean): boolean {
    this.textStore.keepAhead(undefined);
    this.#isRehearsing = true;
    try {
      return change();
    } finally {
      this.#isRehearsing = false;
    }
  }

  rewrite(text: string): void {
    if (this.#isRehearsing) return this.textStore.keepAhead(text);
    this.editor.replace(text);
    this.#read();
  }

  lineOf(path: NodeId): Line {
    const { reading, text } = this.#good!;
    const place = reading.diagnose(path, { code: 'unused', message: '', cure: '' });
    const file = place.file === this.gameText.name ? undefined : place.file;
    return { path, number: place.line, file, span: spanIn(text, place), excerpt: place.excerpt?.text.trim() ?? '' };
  }

  point(paths: readonly NodeId[]): void {
    const lines = paths.map((path) => this.lineOf(path));
    this.editor.point(lines.filter(({ file }) => file === undefined).map(({ span }) => span));
  }

  #changed(isTyped: boolean): void {
    this.textStore.keep(this.editor.text);
    if (isTyped) this.notice = undefined;
    if (isTyped) this.analyst.hearKey();
    clearTimeout(this.#timer);
    const cost = Math.min(...this.#costs);
    this.#timer = setTimeout(
      () => this.#read(isTyped),
      cost > PROMPT_MILLISECONDS ? Math.min(2000, 200 + 2 * cost) : 0,
    );
  }

  #read(wasTyped: boolean = false): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // The album calls again.
    if (this.textStore.album.isLoading) return;
    const began = performance.now();
    const { gameText } = this;
    const reading = read(gameText);
    const { definition, file } = reading;
    this.missingPictures = reading.missingPictures;
    for (const [id, url] of Object.entries(definition?.file['images'] ?? {}))
      this.textStore.album.urls.set(id, url as string);
    let { diagnostics } = reading;
    this.isBroken = true;
    try {
      if (definition && file) {
        this.#show({ definition, file }, wasTyped);
        this.isBroken = false;
        this.#good = { reading, text: gameText.text };
        this.editor.markGood();
        this.textStore.retitle(printable(definition.name));
      }
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      const problem = { code: 'recipe-does-not-fit', message: error.message.replace(/\.$/, ''), cure: '' } as const;
      diagnostics = [...diagnostics, reading.diagnose('random', problem)];
    }
    this.#report(diagnostics);
    void this.analyst
      .review(this.isBroken ? undefined : { ...gameText, urls: undefined })
      .then((all) => all && !this.#timer && this.#report(all));
    // After the drawing that this has set off.
    queueMicrotask(() => (this.#costs = [this.#costs[1]!, performance.now() - began]));
  }

  #report(diagnostics: readonly Diagnostic[]): void {
    this.diagnostics = diagnostics;
    this.editor.underline(diagnostics, this.gameText.name);
    this.redraw();
  }

  #show({ definition, file }: Pick<Shown, 'definition' | 'file'>, wasTyped: boolean): void {
    const { min, max, usual } = definition.players;
    const { bots, seed, ...wishes } = this.#view;
    const players =
      wishes.players !== undefined && wishes.players >= min && wishes.players <= max ? wishes.players : usual;
    const layouts = layoutsOf(definition);
    const layout = layouts.find((each) => each === wishes.layout) ?? layouts[0]!;
    const subject = { file, players, layout, bots };
    const keyOf = (each: Subject & { seed: number }): string =>
      JSON.stringify([each.file, each.players, each.layout, each.bots, each.seed]);
    if (this.shown && keyOf(this.shown) === keyOf({ ...subject, seed })) return;
    const board = planLayout(definition, { layout, players }).place(seed);
    this.shown = { ...subject, definition, board, seed, words: wordsFor(definition.language) };
    this.analyst.follow(subject, wasTyped);
  }
}

/** What is placed by hand comes first, as that is what the text and the board can change. */
export function layoutsOf({ board, random, placement, layout }: Definition): LayoutKind[] {
  if (!board || (!random && layout === 'fixed')) return ['fixed'];
  return placesAnything(placement) ? ['fixed', 'random'] : ['random'];
}
