import { BoardwrightError, unlessItFails } from '../base/errors.js';
import type { GameRecord } from '../engine/game/record.js';
import { withoutImageTable } from '../file/format/images/file-images.js';
import type { Definition } from '../file/model/definition.js';
import type { Save } from '../table/saving.js';
import type { Words } from '../words/catalogue.js';
import { SavedImages } from './saved-images.js';
import { sealed, unsealed } from './sealed.js';
import { hasQuestions } from '../file/model/question.js';

/** A game in the browser's storage. */
export interface Saved {
  /** Its key among the unfinished games. */
  readonly key: string;
  readonly time: number;
  readonly round: number;
  readonly record: GameRecord;
  /** Stands for the address of the page that saved it. The first release did not note that. */
  readonly page?: string;
  readonly isAnswerShown?: boolean;
}

type Found = Saved & { readonly wasSealed: boolean };

/** What tells one page from another. */
export interface PageIdentity {
  readonly path: string;
  readonly contents: string;
}

/** All the unfinished games that a page can open, the latest first. */
export interface Unfinished {
  readonly of: (definition: Definition) => Saved[];
  /** Of games that the page does not hold: those that were played in it, and those of other pages. */
  readonly visiting: readonly Saved[];
  readonly others: readonly Saved[];
}

const PREFIX = 'boardwright:';
const UNFINISHED_KEY = /^boardwright:\w+-\w+:/;

/**
 * A tab keeps its own game in `sessionStorage`, which no other tab can touch, and finds it there after a reload.
 * A copy in `localStorage` outlives the tab, until it is finished or deleted. All pages on a disk share that, so its
 * keys name the game. A browser may refuse any use of its storage, even a look.
 */
export class Saves {
  readonly #tabKey: string;
  readonly #page: string;
  readonly #images: SavedImages;

  /** A page that `keepsAnswers` seals its quizzes, and those that an earlier page has left of them. */
  constructor(
    { path, contents }: PageIdentity,
    private readonly games: readonly Definition[],
    private readonly keepsAnswers: boolean,
  ) {
    this.#tabKey = PREFIX + hashOf(path + contents);
    this.#page = hashOf(path);
    this.#images = new SavedImages(games);
    const quizzes = keepsAnswers ? games.filter(hasQuestions) : [];
    for (const { key, wasSealed } of quizzes.flatMap((quiz) => allSaved().filter(this.#isOf(quiz))))
      if (!wasSealed) unlessItFails(() => localStorage.setItem(key, sealed(localStorage.getItem(key)!)));
  }

  /** The game that this tab was showing. */
  get current(): Saved | undefined {
    const saved = savedIn(unlessItFails(() => sessionStorage.getItem(this.#tabKey)));
    return saved && this.#withImages(saved);
  }

  /** The language that was picked from this page's menu. */
  get language(): string | undefined {
    return unlessItFails(() => localStorage.getItem(`${this.#tabKey}-language`)) ?? undefined;
  }

  speak(tag: string): void {
    unlessItFails(() => localStorage.setItem(`${this.#tabKey}-language`, tag));
  }

  leave(): void {
    unlessItFails(() => sessionStorage.removeItem(this.#tabKey));
  }

  get unfinished(): Unfinished {
    // A page that shows answers must not open the quiz that another has sealed, unless it holds that very quiz.
    const held = this.games.map(({ file }) => keyOf(file));
    const all = allSaved()
      .filter(({ key, wasSealed }) => this.keepsAnswers || !wasSealed || held.some((start) => key.startsWith(start)))
      .map((saved) => this.#withImages(saved));
    const tests = this.games.map((definition) => this.#isOf(definition));
    const rest = all.filter((saved) => !tests.some((isOf) => isOf(saved)));
    return {
      of: (definition) => all.filter(this.#isOf(definition)),
      visiting: rest.filter(({ page }) => page === this.#page),
      // One whose pictures only its own page has is left to that.
      others: rest.filter(({ page, isWhole }) => page !== this.#page && isWhole),
    };
  }

  forget({ key }: Saved): void {
    unlessItFails(() => localStorage.removeItem(key));
    this.#sweep();
  }

  #withImages(saved: Found): Found & { readonly isWhole: boolean } {
    const { file, isWhole } = this.#images.restored(saved.record.game);
    return { ...saved, record: { ...saved.record, game: file }, isWhole };
  }

  #sweep(): void {
    this.#images.sweep(() => allSaved().map(({ record }) => JSON.stringify(record.game)));
  }

  /** Keeps one game, going on from `earlier` if that is given. */
  saving(words: Words, earlier?: Saved): Save {
    let [last, hasKeptImages] = [earlier, false];
    return (whole, { round, keepsAnswers, isAnswerShown }): undefined => {
      const record = { ...whole, game: withoutImageTable(whole.game) };
      const there = savedIn(last && unlessItFails(() => localStorage.getItem(last!.key)));
      // Where another tab has played on from the same save, that one stays its own.
      const isOurs = last && (!there || there.record.inputs.join() === last.record.inputs.join());
      const key = isOurs ? last!.key : keyOf(record.game) + Math.random().toString(36).slice(2);
      const saved = { key, time: Date.now(), round, record, page: this.#page, isAnswerShown };
      const text = keepsAnswers ? sealed(JSON.stringify(saved)) : JSON.stringify(saved);
      const isInTab = unlessItFails(() => (sessionStorage.setItem(this.#tabKey, text), true));
      if (!isInTab) this.leave();
      const isKept = unlessItFails(() => {
        if (record.ended || record.inputs.length === 0) localStorage.removeItem(key);
        else this.#images.withRoom(() => localStorage.setItem(key, text));
        return (last = saved);
      });
      if (record.ended) this.#sweep();
      else if (!hasKeptImages) this.#images.keep(whole.game);
      hasKeptImages = !record.ended;
      if (isInTab && isKept) return;
      const { notStored, quizNotStored, storageFull } = words.page;
      const canMakeRoom = allSaved().some((other) => other.key !== key);
      throw new BoardwrightError((keepsAnswers ? quizNotStored : notStored) + (canMakeRoom ? ` ${storageFull}` : ''));
    };
  }

  /** A game's file may have changed since, and then its name tells it. A save plays by the rules that it began with. */
  #isOf({ file, name }: Definition): (saved: Saved) => boolean {
    const start = keyOf(file);
    return (saved) =>
      saved.key.startsWith(start) || (gameNameOf(saved) === name && (saved.page ?? this.#page) === this.#page);
  }
}

export function gameNameOf({ record }: Saved): string {
  return record.game['name'] as string;
}

/** The switches, which hold for every game. */
export interface Preferences {
  readonly sound: boolean;
  readonly chances: boolean;
  readonly fast: boolean;
}

export function storedPreferences(): Preferences {
  const stored = unlessItFails(() => JSON.parse(localStorage.getItem(`${PREFIX}preferences`)!) as Partial<Preferences>);
  return { sound: stored?.sound !== false, chances: stored?.chances === true, fast: stored?.fast === true };
}

export function storePreferences(preferences: Preferences): void {
  unlessItFails(() => localStorage.setItem(`${PREFIX}preferences`, JSON.stringify(preferences)));
}

function allSaved(): Found[] {
  const keys = unlessItFails(() => Object.keys(localStorage).filter((key) => UNFINISHED_KEY.test(key))) ?? [];
  return keys.flatMap((key) => savedIn(localStorage.getItem(key)) ?? []).sort((a, b) => b.time - a.time);
}

/** Only as much is checked as a list of saves reads: the record is checked when it is played. */
function savedIn(text: string | null | undefined): Found | undefined {
  return unlessItFails(() => {
    const { value, wasSealed } = unsealed(text!);
    const saved = value as Saved;
    const texts = [
      saved.key,
      gameNameOf(saved),
      saved.record.inputs.join(),
      ...saved.record.players.map(({ name }) => name),
    ];
    return texts.every((each) => typeof each === 'string') ? { ...saved, wasSealed } : undefined;
  });
}

function keyOf(file: Definition['file']): string {
  return `${PREFIX}${hashOf(JSON.stringify(withoutImageTable(file)))}:`;
}

/** Two FNV-1a hashes, as `crypto.subtle` is missing on plain http. */
function hashOf(text: string): string {
  const hashes = [0x01000193, 0x5bd1e995].map((prime) => {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), prime);
    return (hash >>> 0).toString(36);
  });
  return hashes.join('-');
}
