// Where the text is kept: always as a draft in the browser, and in a file where a server has one.

import { allDrafts, draftAt, forget, lastShown, newKey, noteShown, store, type Draft } from './drafts.js';
import type { Contents, Named, OnDisk, Saving } from './studio-file.js';

const BETWEEN_LOOKS = 700;
const PATIENCE = 5000;

export interface DeskListener {
  /** The file's text is to take the editor's place, as one step that can be undone. */
  replace(text: string, notice: string): void;
  reread(): void;
  redraw(): void;
}

export class Desk {
  text = '';
  /** Whether the text is the file's, or only a draft. */
  isOnFile = false;
  /** False while the browser refuses to keep the draft. */
  isKept = true;
  isServerGone = false;
  /** Why the file cannot be read, and why the last save failed. */
  readFailure = '';
  saveFailure = '';
  named: readonly Named[] = [];
  #key = newKey();
  #title = '';
  /** What is stored under the key, as far as this tab knows. */
  #stored: string | undefined;
  #onDisk: OnDisk | undefined;
  /** The version of the file that the text comes from. */
  #version = '';
  /** It rises with each save, so that the answer to an older look is dropped. */
  #saves = 0;
  #isSaving = false;

  constructor(
    readonly file: Contents['file'],
    private readonly listener: DeskListener,
  ) {
    this.#onDisk = file?.onDisk;
    this.named = file?.onDisk.named ?? [];
    if (file) setTimeout(() => void this.#watch(), BETWEEN_LOOKS);
  }

  get key(): string {
    return this.#key;
  }

  get isUnsaved(): boolean {
    return this.isOnFile && this.text !== this.#onDisk!.text;
  }

  get isMissing(): boolean {
    return this.#onDisk?.text === null;
  }

  /** Both the text and the file have changed. */
  get isInConflict(): boolean {
    return this.isUnsaved && !this.isMissing && this.#version !== this.#onDisk!.version;
  }

  /** Takes up what was last worked on. `fresh` serves where there is nothing. */
  resume(fresh: string, isWanted: boolean): void {
    const draft = lastShown() ?? (this.file || isWanted ? undefined : allDrafts().find(({ file }) => !file));
    if (draft) this.open(draft);
    else if (this.file) this.openFile(fresh);
    else this.begin(fresh);
  }

  openFile(fresh: string): void {
    const { text, version } = this.#onDisk!;
    const unsaved = allDrafts().find(({ file }) => file?.id === this.file!.id);
    if (unsaved) this.open(unsaved);
    else
      this.#take(
        { key: newKey(), title: '', text: text ?? fresh, time: 0, file: { id: this.file!.id, version } },
        false,
      );
  }

  open(draft: Draft): void {
    // Changes to another file stay that file's.
    if (draft.file && draft.file.id !== this.file?.id) this.begin(draft.text);
    else this.#take(draft, true);
  }

  /** A draft beside all the others. It is stored with its first change. */
  begin(text: string): void {
    const same = allDrafts().find((draft) => !draft.file && draft.text === text);
    this.#take(same ?? { key: newKey(), title: '', text, time: 0 }, same !== undefined);
  }

  #take({ key, title, text, file }: Draft, isStored: boolean): void {
    [this.#key, this.#title, this.text, this.#stored] = [key, title, text, isStored ? text : undefined];
    [this.isOnFile, this.#version, this.isKept] = [file !== undefined, file?.version ?? '', true];
    if (this.isOnFile && !this.isUnsaved) this.#version = this.#onDisk!.version;
    noteShown(key);
  }

  keep(text: string = this.text, title: string = this.#title): void {
    [this.text, this.#title] = [text, title];
    const there = draftAt(this.#key);
    // What another tab has made of the same draft stays its own.
    if (there && there.text !== this.#stored) noteShown((this.#key = newKey()));
    if (this.isOnFile && !this.isUnsaved) {
      forget(this.#key);
      [this.#version, this.#stored, this.isKept] = [this.#onDisk!.version, undefined, true];
      return;
    }
    const file = this.isOnFile ? { id: this.file!.id, version: this.#version } : undefined;
    this.isKept = store({ key: this.#key, title, text, time: Date.now(), file });
    if (this.isKept) this.#stored = text;
  }

  retitle(title: string): void {
    if (title !== this.#title && this.#stored !== undefined) this.keep(this.text, title);
    this.#title = title;
  }

  /** Keeps a text that is about to be replaced, as undoing does not outlive the page. */
  setAside(text: string, why: string): void {
    if (allDrafts().some((draft) => !draft.file && draft.text === text)) return;
    store({ key: newKey(), title: `${this.file!.name}, ${why}`, text, time: Date.now() });
  }

  async save(): Promise<void> {
    if (!this.isOnFile || this.#isSaving || this.isInConflict) return;
    const saving: Saving = { text: this.text, version: this.isMissing ? this.#onDisk!.version : this.#version };
    this.#isSaving = true;
    this.#saves++;
    const answer = await this.#ask({ method: 'PUT', body: JSON.stringify(saving) });
    this.#isSaving = false;
    this.saveFailure = typeof answer === 'string' ? answer : '';
    if (typeof answer === 'object') {
      if (this.isOnFile && answer.text === saving.text) [this.#onDisk, this.#version] = [answer, answer.version];
      this.#hear(answer);
      this.keep();
    }
    this.listener.redraw();
  }

  settleConflict(winner: 'mine' | 'theirs'): void {
    const { text, version } = this.#onDisk!;
    this.#version = version;
    if (winner === 'mine') {
      this.setAside(text!, 'as it was on disk');
      return void this.save();
    }
    this.setAside(this.text, 'your unsaved text');
    this.listener.replace(text!, 'This is the text on disk. Yours is among the drafts, under Start.');
  }

  async #watch(): Promise<void> {
    const saves = this.#saves;
    if (!this.#isSaving) {
      const before = [this.isServerGone, this.readFailure].join();
      const answer = await this.#ask({});
      this.readFailure = typeof answer === 'string' ? answer : '';
      if (typeof answer === 'object' && saves === this.#saves) this.#hear(answer);
      if (before !== [this.isServerGone, this.readFailure].join()) this.listener.redraw();
    }
    setTimeout(() => void this.#watch(), BETWEEN_LOOKS);
  }

  #hear(onDisk: OnDisk): void {
    const [wasUnsaved, isNew] = [this.isUnsaved, onDisk.version !== this.#onDisk!.version];
    this.#onDisk = onDisk;
    // The editor's text may still name what the file no longer does.
    const isStale = (old: Named): boolean =>
      onDisk.named.some(({ from, reference }) => from === old.from && reference === old.reference);
    const named = [...this.named.filter((old) => !isStale(old)), ...onDisk.named];
    const hasNews = JSON.stringify(named) !== JSON.stringify(this.named);
    this.named = named;
    if (isNew && this.isOnFile) {
      if (wasUnsaved || onDisk.text === null || onDisk.text === this.text) this.keep();
      else
        this.listener.replace(
          onDisk.text,
          `${this.file!.name} was changed in another program, and is shown as it now is.`,
        );
    }
    if (hasNews) this.listener.reread();
    else if (isNew) this.listener.redraw();
  }

  /** The file, or why not. Nothing if the server is gone, or is another one on the same port. */
  async #ask(request: RequestInit): Promise<OnDisk | string | undefined> {
    try {
      const url = `${location.pathname.replace(/\/$/, '')}/file`;
      const response = await fetch(url, { ...request, signal: AbortSignal.timeout(PATIENCE) });
      this.isServerGone = response.status === 403;
      if (this.isServerGone) return undefined;
      return response.ok || response.status === 409 ? ((await response.json()) as OnDisk) : await response.text();
    } catch {
      this.isServerGone = true;
      return undefined;
    }
  }
}
