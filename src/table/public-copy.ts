// The copy of a game file that a client is given, from which it draws the board and words the rules.
//
// It is a valid game file with the same rules, in which every question is a blank card. Blanks that do the same are
// one card with a count, under an id of its own, since an id such as `lima` may tell an answer too. A blank is built
// from the few keys that bear on the rules, so a key that a later format adds to a question is held back unasked.
// The pictures of questions and of secret cards are left out too: a view brings each when it is to be seen.

import { isFields } from '../base/data.js';
import { imagesIn, withImages, withoutImageTable } from '../file/format/images/file-images.js';
import { defineWhole } from '../file/format/checked-game.js';
import type { GameFile } from '../file/format/schema/game-schema.js';
import type { Deck, Definition, Stat } from '../file/model/definition.js';
import type { NodeId } from '../file/model/effect.js';
import type { Image } from '../file/model/image.js';
import { isColour } from '../file/model/traits.js';
import { capitalised } from '../words/english.js';

type File = Definition['file'];
type CardFile = NonNullable<NonNullable<GameFile['decks']>[string]['cards']>[string];

export interface PublicCopy {
  readonly file: File;
  /** By the node of each question: the blank that stands for it, and the icon that the blank lacks. */
  readonly questions: ReadonlyMap<NodeId, { readonly id: string; readonly icon: string | undefined }>;
  /** The pictures that secret cards lack, by their nodes. */
  readonly cardImages: ReadonlyMap<NodeId, Image>;
}

const BLANK = '…';

const definitions = new WeakMap<File, Definition>();

/** A file that had nothing to hold back, and has not left this process, is not read a second time. */
export function definitionOfCopy(file: File): Definition {
  return definitions.get(file) ?? defineWhole(file);
}

const copies = { withHidden: new WeakMap<Definition, PublicCopy>(), without: new WeakMap<Definition, PublicCopy>() };

export function publicCopyOf(definition: Definition, { showsHidden }: { readonly showsHidden: boolean }): PublicCopy {
  const known = showsHidden ? copies.withHidden : copies.without;
  if (!known.has(definition)) known.set(definition, copyOf(definition, showsHidden));
  return known.get(definition)!;
}

function copyOf(definition: Definition, showsHidden: boolean): PublicCopy {
  definitions.set(definition.file, definition);
  const questions = new Map<NodeId, { id: string; icon: string | undefined }>();
  const cardImages = new Map<NodeId, Image>();
  const original = withoutImageTable(definition.file) as GameFile;
  const decks = { ...original.decks };
  const heldBack: unknown[] = [];

  for (const deck of definition.decks.values()) {
    const cards = new Map(Object.entries(decks[deck.id]!.cards!));
    const blanks = new Map<string, { id: string; card: CardFile; count: number }>();
    const prefix = freePrefixIn(deck);
    for (const { id, node, icon, count, decoys } of deck.cards.filter(({ answer }) => answer !== undefined)) {
      const card = blankOf(cards.get(id)!, decoys.length);
      const key = JSON.stringify(card);
      const blank = blanks.get(key) ?? { id: `${prefix}${blanks.size + 1}`, card, count: 0 };
      blanks.set(key, { ...blank, count: blank.count + count });
      questions.set(node, { id: blank.id, icon });
      heldBack.push(cards.get(id));
      cards.delete(id);
    }
    for (const { id, node, image } of deck.hand === 'secret' && !showsHidden ? deck.cards : []) {
      if (!image) continue;
      cardImages.set(node, image);
      cards.set(id, Object.fromEntries(Object.entries(cards.get(id)!).filter(([key]) => key !== 'image')));
    }
    for (const { id, card, count } of blanks.values()) cards.set(id, { ...card, count });
    decks[deck.id] = { ...decks[deck.id], cards: Object.fromEntries(cards) };
  }

  const urls = imagesIn(definition.file);
  const file: GameFile =
    questions.size + cardImages.size > 0
      ? withImages(withoutTranslationsOf(heldBack, { ...original, decks }), (name) => urls[name])
      : definition.file;
  return { file: showsHidden ? file : withoutHiddenValues(file, definition), questions, cardImages };
}

function freePrefixIn({ cards }: Deck): string {
  let prefix = 'question';
  while (cards.some(({ id, answer }) => answer === undefined && id.startsWith(prefix))) prefix += 'X';
  return prefix;
}

/** What a question says might hint at its answer. Its other effects are rules, which the leaflet tells. */
function blankOf(card: CardFile, decoys: number): CardFile {
  const effects = ([card.do ?? []] as unknown[]).flat(Infinity).flatMap((effect): unknown[] => {
    if (!isFields(effect)) return [effect];
    const silent = Object.entries(effect).filter(([key]) => key !== 'say');
    return silent.length > 0 ? [Object.fromEntries(silent)] : [];
  });
  return {
    text: BLANK,
    answer: BLANK,
    ...(card.value !== undefined && { value: card.value }),
    decoys: Array.from({ length: decoys }, (_, place) => `${place + 1}`),
    do: effects as NonNullable<CardFile['do']>,
  };
}

/** A word that is both an answer and, say, an object's label stays translated: the file shows it anyway. */
function withoutTranslationsOf(heldBack: unknown, { translations, ...file }: GameFile): GameFile {
  if (!translations) return file;
  const [secret, shown] = [new Set(textsIn(heldBack)), new Set(textsIn(file))];
  const kept = Object.entries(translations).filter(([text]) => shown.has(plain(text)) || !secret.has(plain(text)));
  return { ...file, translations: Object.fromEntries(kept) };
}

/** With the labels that ids stand for. */
function textsIn(data: unknown): string[] {
  if (Array.isArray(data)) return data.flatMap(textsIn);
  if (!isFields(data)) return [plain(String(data))];
  return Object.entries(data).flatMap(([key, value]) => [capitalised(key), ...textsIn(value)]);
}

/** The same for all spellings that one translation serves. */
function plain(text: string): string {
  return text
    .replace(/\{[^{}]*\}/g, '{}')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Each hidden value begins as near to 0 as it may, on every square alike. One that the colours show is no secret. */
function withoutHiddenValues(file: GameFile, definition: Definition): GameFile {
  const copy = { ...file };
  const hiddenIn = (stats: ReadonlyMap<string, Stat>): Stat[] =>
    [...stats.values()].filter(
      (stat) => stat.hidden && !(stats === definition.squareStats && isColour(stat, definition)),
    );
  for (const section of ['stats', 'shared', 'squareStats'] as const) {
    for (const { id, min, max } of hiddenIn(definition[section])) {
      const stat = { ...(file[section]![id] as object), start: Math.max(min, Math.min(max, 0)) };
      Object.assign(copy, { [section]: { ...copy[section], [id]: stat } });
    }
  }
  const secret = hiddenIn(definition.squareStats).map(({ id }) => id);
  const details = Object.entries(file.details ?? {}).map(([square, detail]) => [
    square,
    Object.fromEntries(Object.entries(detail).filter(([key]) => !secret.includes(key))),
  ]);
  return file.details ? { ...copy, details: Object.fromEntries(details) as typeof file.details } : copy;
}
