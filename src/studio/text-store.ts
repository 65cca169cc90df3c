// Where the text is kept: always as a draft in the browser, and in a file where a server has one.
//
// All tabs share the drafts, and two may have the same one open. A tab never writes over a text that it did not put
// there, and when another has written over its own, it stores that again under a new key. So each tab's text is always
// among the drafts.

import type { Image } from '../file/model/image.js';
import { stemFor } from '../web/download.js';
import {
  allDrafts,
  draftAt,
  forget,
  lastShown,
  newKey,
  noteShown,
  store,
  type Draft,
  type PictureIds,
} from './drafts.js';
import { downloadGame } from './download.js';
import { inFormatOf } from './json.js';
import { Album, sweep } from './pictures/album.js';
import { withPictureRenamed, withPictures } from './pictures/embedded.js';
import type { Contents, Named, OnDisk, Saving, SavingPicture } from './studio-file.js';

const BETWEEN_LOOKS = 700;
/** The server makes a file's photos small when it first meets them. */
const PATIENCE = 20_000;

export interface TextStoreListener {
  /** The file's text is to take the editor's place, as one step that can be undone. */
  replace(text: string, notice: string): void;
  tell(notice: string): void;
  reread(): void;
  redraw(): void;
}

export class TextStore {
  text = '';
  /** Whether the text is the file's, or only a draft. */
  isOnFile = false;
  readonly album: Album;
  isServerGone = false;
  /** Why the file cannot be read, and why the last save failed. */
  readFailure = '';
  saveFailure = '';
  named: readonly Named[] = [];
  #isTextKept = true;
  /** By name, the ids of the album's own pictures that a save has written beside the file. */
  readonly #written = new Map<string, string>();
  #key = newKey();
  #title = '';
  #time = 0;
  /** What is stored under the key, as far as this tab knows. */
  #stored: string | undefined;
  /** The text as it will be with what is being typed in a field. The draft has it already. */
  #ahead: string | undefined;
  #onDisk: OnDisk | undefined;
  /** The version of the file that the text comes from. */
  #version = '';
  /** It rises with each save, so that the answer to an older look is dropped. */
  #saves = 0;
  #isSaving = false;

  constructor(
    readonly file: Contents['file'],
    private readonly listener: TextStoreListener,
  ) {
    this.album = new Album(listener);
    this.#onDisk = file?.onDisk;
    this.named = file?.onDisk.named ?? [];
    void this.#loadPictures(this.named);
    void sweep();
    if (file) setTimeout(() => void this.#watch(), BETWEEN_LOOKS);
    addEventListener('storage', () => this.secure());
  }

  get key(): string {
    return this.#key;
  }

  /** False while the browser refuses to keep the draft. */
  get isKept(): boolean {
    return this.#isTextKept && !this.album.hasFailed;
  }

  get isUnsaved(): boolean {
    return this.isOnFile && !this.#isAsOnDisk(this.text);
  }

  #isAsOnDisk(text: string): boolean {
    return text === this.#onDisk!.text && this.#unwrittenIn(text).length === 0;
  }

  #unwrittenIn(text: string): [name: string, id: string][] {
    const onDisk = this.#picturesOnDisk;
    const isWritten = (name: string, id: string): boolean => this.#written.get(name) === id || onDisk[name] === id;
    return Object.entries(this.album.idsIn(text)).filter(([name, id]) => !isWritten(name, id));
  }

  get #picturesOnDisk(): PictureIds {
    const own = this.isOnFile ? this.named.filter(({ from }) => from === this.file!.name) : [];
    return Object.fromEntries(own.flatMap((each) => (each.kind === 'picture' ? [[each.reference, each.id]] : [])));
  }

  get pictureNames(): string[] {
    return [...new Set([...this.album.own.keys(), ...Object.keys(this.#picturesOnDisk)])];
  }

  /** The text with the pictures that it names written into it, so that it needs no folder and no browser. */
  withPictures(text: string = this.text): string {
    return withPictures(text, this.album.urlsOf(this.album.idsIn(text, this.#picturesOnDisk)));
  }

  /** Takes pictures that the text names already. */
  supply(pictures: readonly { readonly name: string; readonly image: Image }[]): void {
    for (const { name, image } of pictures) this.album.put(name, image);
    this.#time = Date.now();
    this.keep();
    this.listener.reread();
  }

  get isMissing(): boolean {
    return this.#onDisk?.text === null;
  }

  /** Both the text and the file have changed. */
  get isInConflict(): boolean {
    return this.isUnsaved && !this.isMissing && this.#version !== this.#onDisk!.version;
  }

  /** What a file that is made from this text is called, but for its ending. */
  get stem(): string {
    return this.isOnFile ? this.file!.name.replace(/\.\w+$/, '') : stemFor(this.#title);
  }

  /** Takes up what was last worked on. `fresh` serves where there is nothing. */
  resume(fresh: string, isWanted: boolean): void {
    const draft = lastShown() ?? (this.file || isWanted ? undefined : allDrafts().find(({ file }) => !file));
    if (draft) this.open(draft);
    else if (this.file) this.openFile(fresh);
    else this.begin(fresh, { isOffered: true });
  }

  openFile(fresh: string): void {
    const { id } = this.file!;
    const { text, version } = this.#onDisk!;
    const unsaved = allDrafts().find(({ file }) => file?.id === id);
    this.#take(unsaved ?? { key: newKey(), title: '', text: text ?? fresh, time: 0, file: { id, version } });
  }

  open(draft: Draft): void {
    // Changes to another file stay that file's.
    if (draft.file && draft.file.id !== this.file?.id)
      this.#take({ ...draft, key: newKey(), time: 0, file: undefined });
    else this.#take(draft);
  }

  /** A draft beside all the others, even one with the same text. What `isOffered` is stored with its first change. */
  begin(whole: string, { isOffered }: { readonly isOffered: boolean }): void {
    const { text, pictures } = this.album.lift(whole);
    // Only a stored draft keeps its pictures from being swept away.
    this.#take({ key: newKey(), title: '', text, pictures, time: isOffered && text === whole ? 0 : Date.now() });
  }

  #take({ key, title, text, pictures, time, file }: Draft): void {
    this.album.open(pictures);
    [this.#key, this.#title, this.text, this.#time, this.#stored] = [key, title, text, time, text];
    [this.isOnFile, this.#version] = [file !== undefined, file?.version ?? ''];
    this.keepAhead(undefined);
  }

  keepAhead(text: string | undefined): void {
    this.#ahead = text;
    if (text !== undefined) this.#time = Date.now();
    this.keep();
  }

  keep(edited: string = this.text): void {
    if (edited !== this.text) [this.text, this.#time, this.#ahead] = [edited, Date.now(), undefined];
    const text = this.#ahead ?? edited;
    const there = draftAt(this.#key);
    // What another tab has made of the same draft stays its own.
    if (there && there.text !== this.#stored) this.#key = newKey();
    this.#isTextKept = true;
    if (this.isOnFile && this.#isAsOnDisk(text)) {
      this.album.keep({});
      forget(this.#key);
      [this.#version, this.#time] = [this.#onDisk!.version, 0];
      return noteShown(undefined);
    }
    if (this.isOnFile && !this.isMissing) this.#time ||= Date.now();
    const file = this.isOnFile ? { id: this.file!.id, version: this.#version } : undefined;
    const pictures = this.album.idsIn(text);
    const draft = { key: this.#key, title: this.#title, text, pictures, time: this.#time, file };
    noteShown(draft);
    if (draft.time > 0) this.#isTextKept = store(draft);
    if (this.#isTextKept) this.#stored = text;
    this.album.keep(pictures);
  }

  /** After others have changed the storage, which may have taken this text out of it, or made room for it. */
  secure(): void {
    const key = this.#key;
    if (this.#time === 0 || (this.isKept && draftAt(key)?.text === (this.#ahead ?? this.text))) return;
    this.album.keep({});
    this.keep();
    if (this.isKept && key !== this.#key)
      this.listener.tell('Another tab has changed this draft. Both texts are kept, each as a draft of its own.');
    else this.listener.redraw();
  }

  retitle(title: string): void {
    if (title === this.#title) return;
    this.#title = title;
    this.keep();
  }

  /**
   * Keeps a text that is about to be replaced, as undoing does not outlive the page. It gives where that now is, or
   * nothing if it is nowhere, and so must not be replaced.
   */
  setAside(text: string, what: string): string | undefined {
    const title = `${this.isOnFile ? this.file!.name : this.#title}, ${what}`;
    const isThere = allDrafts().some((draft) => !draft.file && draft.key !== this.#key && draft.text === text);
    const pictures = this.album.idsIn(text, this.#picturesOnDisk);
    if (isThere || (!this.album.hasFailed && store({ key: newKey(), title, text, pictures, time: Date.now() }))) {
      const failure = `This browser has no room for the pictures of the draft "${title}", so it has only their names.`;
      void this.album.keepAside(pictures).then((isStored) => isStored || this.listener.tell(failure));
      return 'among the drafts, under Start';
    }
    if (!confirm(`This browser has no room for the draft "${title}". Download that text instead, and go on?`))
      return undefined;
    downloadGame(stemFor(title), this.withPictures(text));
    return 'among your downloads';
  }

  async save(): Promise<void> {
    if (!this.isOnFile || this.#isSaving || this.isInConflict || !this.#takesFormatOfFile()) return;
    this.#isSaving = true;
    this.#saves++;
    const key = this.#key;
    const written = await this.#writePictures();
    const saving: Saving = { text: this.text, version: this.isMissing ? this.#onDisk!.version : this.#version };
    const isStillOpen = this.isOnFile && key === this.#key;
    const answer =
      written !== true
        ? written
        : isStillOpen
          ? await this.#askFile({ method: 'PUT', body: JSON.stringify(saving) })
          : '';
    this.#isSaving = false;
    this.saveFailure = typeof answer === 'string' ? answer : '';
    if (typeof answer === 'object') {
      if (this.isOnFile && answer.text === saving.text) [this.#onDisk, this.#version] = [answer, answer.version];
      this.#hear(answer);
      this.keep();
    }
    this.listener.redraw();
  }

  /** Before the text that names them. Gives why not, as `#ask` does. */
  async #writePictures(): Promise<true | string | undefined> {
    const lifted = this.album.lift(this.text);
    for (const [name, id] of Object.entries(lifted.pictures)) this.album.own.set(name, id);
    if (lifted.text !== this.text)
      this.listener.replace(lifted.text, 'The pictures in the text are now files beside it.');
    const renamings: [name: string, newName: string][] = [];
    for (const [name, id] of this.#unwrittenIn(this.text)) {
      const url = this.album.urls.get(id);
      if (url === undefined) continue;
      const body = JSON.stringify({ name, url } satisfies SavingPicture);
      const answer = await this.#ask<{ name: string }>('pictures', { method: 'POST', body });
      if (typeof answer !== 'object') return answer;
      if (answer.name === name) this.#written.set(name, id);
      else renamings.push([name, answer.name]);
    }
    return this.isOnFile ? this.#rename(renamings) : true;
  }

  /** The server gives a picture another name where its own is another file's. */
  #rename(renamings: readonly (readonly [name: string, newName: string])[]): true {
    if (renamings.length === 0) return true;
    const ids = this.album.idsIn(this.text);
    // A new name may be the old one of the next.
    const marked = renamings.reduce((text, [name], at) => withPictureRenamed(text, name, `\0${at}\0`), this.text);
    for (const [name, newName] of renamings) {
      this.album.own.set(newName, ids[name]!);
      this.#written.set(newName, ids[name]!);
    }
    const said = renamings.map(([name, newName]) => `${name} is saved as ${newName}`).join(', ');
    this.listener.replace(
      marked.replace(/\0(\d+)\0/g, (_, at: string) => renamings[Number(at)]![1]),
      `So that no other file is written over, ${said}.`,
    );
    return true;
  }

  /** False if that would lose its comments. */
  #takesFormatOfFile(): boolean {
    const { name } = this.file!;
    const text = inFormatOf(name, this.text);
    if (text === this.text) return true;
    const where = this.text.includes('#') ? this.setAside(this.text, 'with its comments') : '';
    if (where === undefined) return false;
    const comments = where && ` JSON has no comments: the text that had them is ${where}.`;
    this.listener.replace(text, `The text is now JSON, as the name ${name} says.${comments}`);
    return true;
  }

  settleConflict(winner: 'mine' | 'theirs'): void {
    const { text, version } = this.#onDisk!;
    const where =
      winner === 'mine' ? this.setAside(text!, 'as it was on disk') : this.setAside(this.text, 'your unsaved text');
    if (!where) return;
    this.#version = version;
    if (winner === 'theirs') return this.listener.replace(text!, `This is the text on disk. Yours is ${where}.`);
    this.listener.tell(`The text that was on disk is ${where}.`);
    void this.save();
  }

  async #watch(): Promise<void> {
    const saves = this.#saves;
    if (!this.#isSaving) {
      const before = [this.isServerGone, this.readFailure].join();
      const answer = await this.#askFile({});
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
    // From here on a picture that was saved is the file's, and follows it.
    const saved = onDisk.named.filter(({ kind, reference }) => kind === 'picture' && this.#written.has(reference));
    for (const { reference } of this.isOnFile ? saved : []) {
      this.album.own.delete(reference);
      this.#written.delete(reference);
    }
    if (isNew && this.isOnFile) {
      // With its file gone, this may be the only copy.
      if (onDisk.text === null) this.#time ||= Date.now();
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

  async #askFile(request: RequestInit): Promise<OnDisk | string | undefined> {
    const answer = await this.#ask<OnDisk>('file', request);
    if (typeof answer === 'object') await this.#loadPictures(answer.named);
    return answer;
  }

  /** Each comes once, by its id, as the file is looked at twice a second. */
  #loadPictures(named: readonly Named[]): Promise<void> {
    const ids = named.flatMap((each) => (each.kind === 'picture' ? each.id : []));
    return this.album.load(ids, async (lacking) => {
      const answers = await Promise.all(lacking.map((id) => this.#ask<{ url: string }>(`pictures/${id}`, {})));
      return new Map(answers.flatMap((each, at) => (typeof each === 'object' ? [[lacking[at]!, each.url]] : [])));
    });
  }

  /** What was asked for, or why not. Nothing if the server is gone, or is another one on the same port. */
  async #ask<Answer>(route: string, request: RequestInit): Promise<Answer | string | undefined> {
    try {
      const url = `${location.pathname.replace(/\/$/, '')}/${route}`;
      const response = await fetch(url, { ...request, signal: AbortSignal.timeout(PATIENCE) });
      this.isServerGone = response.status === 403;
      if (this.isServerGone) return undefined;
      return response.ok || response.status === 409 ? ((await response.json()) as Answer) : await response.text();
    } catch {
      this.isServerGone = true;
      return undefined;
    }
  }
}
