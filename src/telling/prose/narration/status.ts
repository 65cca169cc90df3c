import { printable } from '../../../base/printable.js';
import type { Definition, Stat } from '../../../file/model/definition.js';
import type { Image } from '../../../file/model/image.js';
import { shownTerms } from '../../../file/model/terms.js';
import { countsHome, isIdleScore, readsSecretCards, sharesFirstPlace, usesPieces } from '../../../file/model/traits.js';
import type { Words } from '../../../words/catalogue.js';
import { cardsOf } from './cards.js';
import { labelOf, placeOf, squareName, type Setting } from './setting.js';

type Counts = Readonly<Record<string, number>>;

/** A player as a game's JSON gives one. */
export interface PlayerStatus {
  readonly position: number;
  /** The square of each piece, and how many of them are home. Read only where a player has several. */
  readonly pieces?: readonly number[] | undefined;
  readonly home?: number | undefined;
  readonly stats: Counts;
  /** The terms with `show: players`. One that is missing is 0. */
  readonly shown?: Counts | undefined;
  readonly bag: Counts;
  /** By deck. */
  readonly hands?: Readonly<Record<string, Counts>> | undefined;
  readonly skips: number | 'forever';
  readonly place: number;
  readonly out: boolean;
}

export interface StatusStyle {
  readonly ascii?: boolean | undefined;
  /** Without the words that can be guessed. */
  readonly terse?: boolean | undefined;
  /** What the reader may see of secret cards: the terms that tell of them, or the cards too. */
  readonly secrets?: 'terms' | 'all' | undefined;
}

/** One thing that is said of a player. */
export interface Fact {
  readonly text: string;
  /** Of the value, or of the things in the bag. */
  readonly images?: readonly Image[];
  /** It lists where several pieces stand, which the board shows better. */
  readonly isOnBoard?: true;
  /** It is the first to go where room is short: a 0, a hand, how many pieces wait, or where the one piece stands. */
  readonly isMinor?: boolean;
}

/** "square 12", "points 25", "bag: Key ×2", "misses 2 turns": for a caller that aligns or shortens them. */
export function statusParts(player: PlayerStatus, setting: Setting, style: StatusStyle = {}): string[] {
  return statusFacts(player, setting, style).map(({ text }) => text);
}

export function statusFacts(player: PlayerStatus, setting: Setting, { ascii, terse, secrets }: StatusStyle): Fact[] {
  const { definition, board, words } = setting;
  const status = terse ? { ...words.status, ...words.terseStatus } : words.status;
  const terms = shownTerms(definition, 'players').filter(
    ({ id, is }) => !readsSecretCards(is, definition) || (secrets && Object.hasOwn(player.shown ?? {}, id)),
  );
  const values = [...statsOnShow(definition), ...terms];
  const counts = { ...player.stats, ...player.shown };
  const texts = visibleValues(values, counts, words, { ascii, terse });
  const facts: Fact[] = values.map(({ id, image }, index) => ({
    text: texts[index]!,
    images: image ? [image] : [],
    isMinor: !counts[id],
  }));
  if (board.last > 0 && usesPieces(definition)) facts.unshift(...whereabouts(player, setting));
  const say = (text: string): void => void facts.push({ text });

  const held = new Map(Object.entries(player.bag));
  const bag = [...definition.objects.values()].flatMap(({ id, label }) => {
    const count = held.get(id) ?? 0;
    return count === 0 ? [] : printable(label) + (count > 1 ? ` ${ascii ? 'x' : '×'}${count}` : '');
  });
  const images = [...definition.objects.values()].flatMap(({ id, image }) => (held.get(id) && image) || []);
  if (bag.length > 0) facts.push({ text: status.bag({ things: bag }), images });
  else if ([...definition.objects.values()].some(({ pickup }) => pickup !== 'never')) say(status.emptyBag);

  const decks = [...definition.decks.values()].filter(({ hand }) => hand);
  const hands = new Map(Object.entries(player.hands ?? {}));
  for (const deck of decks) {
    const ids = Object.entries(hands.get(deck.id) ?? {}).flatMap(([id, count]) => Array<string>(count).fill(id));
    const cards = cardsOf(deck.id, ids, false, setting);
    if (secrets === 'all') cards.names = ids.flatMap((id) => cardsOf(deck.id, [id], true, setting).names);
    facts.push({ text: status.hand({ ...cards, label: decks.length > 1 ? labelOf(deck) : undefined }), isMinor: true });
  }

  if (player.out) say(status.out);
  else if (player.place > 0) say(placeInWords(player, setting));
  else if (player.skips === 'forever') say(status.stuck);
  else if (player.skips > 0) say(status.misses({ count: player.skips }));
  return facts;
}

/** The visible shared values, such as "pot 12"; empty where the game has none. */
export function sharedLine(shared: Counts, { definition, words }: Setting, style: StatusStyle = {}): string {
  return visibleValues(
    [...definition.shared.values()].filter(({ hidden }) => !hidden),
    shared,
    words,
    style,
  ).join('  ');
}

function statsOnShow(definition: Definition): Stat[] {
  return [...definition.stats.values()].filter((stat) => !stat.hidden && !isIdleScore(stat, definition));
}

function placeInWords({ place }: PlayerStatus, { definition, names, words: { status } }: Setting): string {
  const isShared = sharesFirstPlace(definition);
  if (names.length === 1 || definition.teams === 1 || (isShared && definition.teams)) return status.finishedAlone;
  return status.finished({ place: isShared ? 1 : place });
}

/** With more pieces than this, a square is named once, with the height of its stack. */
const MOST_LISTED = 8;

function inStacks(squares: readonly string[]): string[] {
  return [...new Set(squares)].map((square) => {
    const count = squares.filter((each) => each === square).length;
    return count > 1 ? `${square}×${count}` : square;
  });
}

function whereabouts({ position, pieces = [], home: ended = 0 }: PlayerStatus, setting: Setting): Fact[] {
  const { definition, board, words } = setting;
  const home = countsHome(definition) ? ended : 0;
  const { status } = words;
  if (pieces.length < 2) {
    const square = placeOf(position, setting);
    const isNamed = square && definition.details.get(position)?.label;
    return [{ text: isNamed ? status.on({ squares: [square] }) : status.at({ square }), isMinor: true }];
  }
  const squares = pieces.slice(home).flatMap((square) => (square === 0 ? [] : squareName(square, board, words)));
  const waiting = pieces.length - home - squares.length;
  const listed = pieces.length > MOST_LISTED ? inStacks(squares) : squares;
  return [
    ...(squares.length > 0 ? [{ text: status.on({ squares: listed }), isOnBoard: true as const }] : []),
    ...(waiting > 0 ? [{ text: status.waiting({ count: waiting }), isMinor: true }] : []),
    ...(home > 0 ? [{ text: status.home({ count: home }) }] : []),
  ];
}

function visibleValues(
  stats: readonly Pick<Stat, 'id' | 'label' | 'icon'>[],
  counts: Counts,
  { status }: Words,
  { ascii, terse }: StatusStyle,
): string[] {
  const values = new Map(Object.entries(counts));
  return stats.map((stat) => {
    const count = values.get(stat.id) ?? 0;
    const text = status.value({ label: labelOf(stat), count });
    return stat.icon && !ascii ? `${printable(stat.icon)} ${terse ? count : text}` : text;
  });
}
