// The pictures that go with the text. The text has only their names, and a draft only the id for each name, so neither
// grows with a photo. A name keeps its picture for as long as the text is open, which is all that undoing needs.

import { attempted, BoardwrightError } from '../../base/errors.js';
import { imageOf } from '../../file/format/images/image-of.js';
import { imageName, type Image } from '../../file/model/image.js';
import { allDrafts, lastShown, type PictureIds } from '../drafts.js';
import { storedPictures, storePictures, sweepPictures } from './database.js';
import { freeName, mentions, withoutPictures, type Embedded } from './embedded.js';
import type { Frame } from './frame.js';

/** What a picture was made of, and the part that it shows if it was cropped. */
export interface Original {
  readonly file: File;
  readonly frame?: Frame | undefined;
}

const IDS = /\b[\da-f]{16}\.[a-z]{3,4}\b/g;

export class Album {
  /** By name, the id of each picture that was dropped, or came with the text. A file's own are not among them. */
  own = new Map<string, string>();
  /** By id, all that this tab has met. */
  readonly urls = new Map<string, string>();
  /** By id. They are never stored, as a camera's file still has its place and time. */
  readonly originals = new Map<string, Original>();
  /** The browser would not keep a picture that the draft has. */
  hasFailed = false;
  #loads = 0;
  #writes = 0;
  /** The ids that are stored for the draft, or are being. */
  #stored = new Set<string>();

  constructor(private readonly listener: { reread(): void; redraw(): void }) {}

  get isLoading(): boolean {
    return this.#loads > 0;
  }

  get isWriting(): boolean {
    return this.#writes > 0;
  }

  /** Takes up a draft's pictures. */
  open(ids: PictureIds = {}): void {
    this.own = new Map(Object.entries(ids));
    this.#stored = new Set([...this.own.values()].filter((id) => !this.urls.has(id)));
    this.hasFailed = false;
    void this.load([...this.own.values()], storedPictures);
  }

  /** Gets those of these that it lacks. The text is not read meanwhile. */
  async load(ids: readonly string[], fetch: (ids: string[]) => Promise<ReadonlyMap<string, string>>): Promise<void> {
    const lacking = [...new Set(ids)].filter((id) => !this.urls.has(id));
    if (lacking.length === 0) return;
    this.#loads++;
    for (const [id, url] of await fetch(lacking)) this.urls.set(id, url);
    for (const id of lacking) if (!this.urls.has(id)) this.#stored.delete(id);
    this.#loads--;
    this.listener.reread();
  }

  /** Gives the name that the text is to call it by: one that means no other picture, here or in that text. */
  add(image: Image, fileName: string, isTaken: (name: string) => boolean): string {
    const id = imageName(image);
    const name = freeName(fileName, id, (each) => (this.own.has(each) ? this.own.get(each) === id : !isTaken(each)));
    this.put(name, image);
    return name;
  }

  put(name: string, image: Image): void {
    this.own.set(name, imageName(image));
    this.urls.set(imageName(image), image.url);
  }

  /** The text without the pictures that are written in it, and the ids that these now have. */
  lift(whole: string): { readonly text: string; readonly pictures: PictureIds } {
    const { text, embedded } = withoutPictures(whole);
    const images = attempted(() => [...embedded].map(([name, url]) => [name, imageOf(url)] as const));
    // The loader will say what is wrong with it, and where.
    if (images instanceof BoardwrightError) return { text: whole, pictures: {} };
    for (const [, image] of images) this.urls.set(imageName(image), image.url);
    return { text, pictures: Object.fromEntries(images.map(([name, image]) => [name, imageName(image)])) };
  }

  /** Those of its own, and of `others`, that this text names. What is copied from a base or a sheet is named by its id. */
  idsIn(text: string, others: PictureIds = {}): PictureIds {
    const byId = (text.match(IDS) ?? []).filter((id) => this.urls.has(id)).map((id) => [id, id] as const);
    const named = [...Object.entries(others), ...this.own].filter(([name]) => mentions(text, name));
    return Object.fromEntries([...byId, ...named]);
  }

  urlsOf(ids: PictureIds): Embedded {
    return new Map(
      Object.entries(ids).flatMap(([name, id]) => (this.urls.has(id) ? [[name, this.urls.get(id)!]] : [])),
    );
  }

  /** Stores what a draft has gained. One that it has lost may be swept away, and so is stored anew if it comes back. */
  keep(ids: PictureIds): void {
    const gained = Object.values(ids).filter((id) => !this.#stored.has(id));
    this.#stored = new Set(Object.values(ids));
    if (this.#stored.size === 0) this.hasFailed = false;
    const urls = this.urlsOf(Object.fromEntries(gained.map((id) => [id, id])));
    if (urls.size === 0) return;
    this.#writes++;
    void storePictures(urls).then((isStored) => {
      this.#writes--;
      if (!isStored) for (const id of urls.keys()) this.#stored.delete(id);
      this.hasFailed = !isStored;
      this.listener.redraw();
    });
  }

  /** For a text that is set aside. False if they could not be stored. */
  keepAside(ids: PictureIds): Promise<boolean> {
    const urls = this.urlsOf(Object.fromEntries(Object.values(ids).map((id) => [id, id])));
    return urls.size === 0 ? Promise.resolve(true) : storePictures(urls);
  }
}

/** Deletes the pictures that no draft has. */
export function sweep(): Promise<void> {
  return sweepPictures(
    () => new Set([lastShown(), ...allDrafts()].flatMap((draft) => Object.values(draft?.pictures ?? {}))),
  );
}
