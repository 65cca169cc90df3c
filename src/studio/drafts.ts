// Texts in the browser's storage.

import { unlessItFails } from '../base/errors.js';

/** By the name that a text calls a picture, the id under which it is stored. */
export type PictureIds = Readonly<Record<string, string>>;

export interface Draft {
  readonly key: string;
  readonly title: string;
  readonly text: string;
  readonly pictures?: PictureIds | undefined;
  /** That of its last change; 0 for a text that is as the studio offered it, and needs no keeping. */
  readonly time: number;
  /** For changes to a file that are not saved: which file, and the version that they were made to. */
  readonly file?: { readonly id: string; readonly version: string } | undefined;
}

const PREFIX = 'boardwright-draft:';
const BEGUN = 'boardwright-question:';
const IN_THIS_TAB = `boardwright-studio:${location.pathname}`;

export function newKey(): string {
  return PREFIX + Date.now().toString(36) + Math.random().toString(36).slice(2);
}

function draftIn(read: () => string | null): Draft | undefined {
  return unlessItFails(() => {
    const draft = JSON.parse(read()!) as Draft;
    return typeof draft.text === 'string' && typeof draft.title === 'string' ? draft : undefined;
  });
}

export function draftAt(key: string): Draft | undefined {
  const draft = draftIn(() => localStorage.getItem(key));
  return draft && { ...draft, key };
}

/** The latest first. */
export function allDrafts(): Draft[] {
  const keys = unlessItFails(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap((key) => draftAt(key) ?? []).sort((one, other) => other.time - one.time);
}

/** What this tab was showing before a reload, whatever other tabs have made of that draft since. */
export function lastShown(): Draft | undefined {
  return draftIn(() => sessionStorage.getItem(IN_THIS_TAB));
}

export function noteShown(draft: Draft | undefined): void {
  unlessItFails(() => {
    // If there is no room for this one, a reload must not find an older.
    sessionStorage.removeItem(IN_THIS_TAB);
    if (draft) sessionStorage.setItem(IN_THIS_TAB, JSON.stringify(draft));
  });
}

/** False if the browser has no room, or refuses. */
export function store(draft: Draft): boolean {
  return unlessItFails(() => (localStorage.setItem(draft.key, JSON.stringify(draft)), true)) ?? false;
}

export function forget(key: string): void {
  unlessItFails(() => localStorage.removeItem(key));
}

/** The fields of a new question that cannot be a card yet. They stay with the tab, under the name of their game. */
export function begunQuestion(game: string): string[] {
  return unlessItFails(() => JSON.parse(sessionStorage.getItem(BEGUN + game)!) as string[] | null) ?? [];
}

export function noteBegunQuestion(game: string, fields: readonly string[]): void {
  unlessItFails(() => sessionStorage.setItem(BEGUN + game, JSON.stringify(fields)));
}
