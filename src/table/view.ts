// What a host tells a client, and the one place that decides who may know what.
//
// A view is plain JSON. It never holds a question before it is asked, nor an answer before it is due, nor
// another player's secret card. Only the owner of a local table, who has the file anyway, is also shown the seed,
// hidden values and the ids of questions. Both switches below are exhaustive, so a new event or question does not
// compile until it is said who sees it.

import type { Game } from '../engine/game/game.js';
import type { Seat } from '../engine/game/player.js';
import type { BoardJson } from '../file/model/board.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import type { NodeId } from '../file/model/effect.js';
import type { GameEvent } from '../file/model/event.js';
import type { Image } from '../file/model/image.js';
import type { Option, Question, Solution } from '../file/model/question.js';
import { partsOf, type Expression } from '../file/model/expression.js';
import { readsSecretCards } from '../file/model/traits.js';
import { translatedText } from '../file/model/translated.js';
import { everyExpression } from '../file/model/walk.js';
import type { TeamsAndTokens } from './tokens.js';
import type { LogEntry } from './log.js';
import type { PublicCopy } from './public-copy.js';

/** What somebody at a table may know and do. */
export interface Reader {
  /** Those that it plays for, from 1, and whose secrets it sees. */
  readonly seats: readonly number[];
  /** Others can see its screen. */
  readonly isShared?: boolean;
  /** Of a local table. They have the file anyway. */
  readonly isOwner?: boolean;
  /** It says whether an answer that was given aloud is right. */
  readonly judges?: boolean;
  /** It lets the seed and the bots move. */
  readonly paces?: boolean;
  /** In a room, whether it could undo now. */
  readonly undoes?: boolean;
  /** In a class: their own number, and whether the group's choice is theirs this time. */
  readonly pupil?: number;
  readonly chooses?: boolean;
}

/** For short: a seat; a screen that all can see, which plays for nobody; or a local table's owner, who plays for all. */
export type Who = Reader | number | 'screen' | 'owner';

export function readerOf(who: Who, { players }: Pick<Game, 'players'>): Reader {
  if (who === 'owner')
    return { seats: players.map(({ seat }) => seat), isShared: true, isOwner: true, judges: true, paces: true };
  return typeof who === 'object' ? who : { seats: who === 'screen' ? [] : [who] };
}

/** What does not change while a game lasts. */
export interface TableSetUp extends TeamsAndTokens {
  /** The public copy. */
  readonly file: Definition['file'];
  readonly board: BoardJson;
  readonly layout: LayoutKind;
  readonly players: readonly Seat[];
  readonly realDice: boolean;
  readonly keepsAnswers: boolean;
  readonly seed?: number;
}

export interface View {
  /** The cursor from which it was read. */
  readonly since: number;
  /** That of the log's last entry: the reader's next cursor, and what an input must name. */
  readonly number: number;
  /** For a reader that has nothing of this game yet. */
  readonly setUp?: TableSetUp;
  readonly entries: readonly LogEntry[];
  readonly waiting: Waiting;
  /** The texts in it that the public copy cannot translate, each with its translation. */
  readonly translations: readonly (readonly [string, string])[];
  /** The pictures of the secret cards that it shows, by their nodes. The public copy has none. */
  readonly cardImages?: Readonly<Record<NodeId, Image>>;
  readonly isWatched: boolean;
  /** Whether anybody will be asked anything again. */
  readonly hasPeoplePlaying: boolean;
  readonly canUndo: boolean;
  /** Whether the last attempt to save has failed. */
  readonly isUnsaved: boolean;
}

/** `program`: the seed or a bot answers, once the reader lets it. `others`: the reader can only look on. */
export type Waiting =
  | { readonly for: 'you' | 'program' | 'others'; readonly question: ShownQuestion }
  | { readonly for: 'nobody'; readonly question?: undefined };

/**
 * A `die`, a `card` and `reveal` have one offer, and `realDice` has the faces. A quiz has `answers` to pick among; or it
 * is answered aloud, and then the player asks to `reveal` the answer, and the table gives its `verdict`.
 * Where it `isForAll`, everybody answers first: `seat` is then the one to pick next, and a `tally` follows the picks.
 */
export type ShownQuestion = { readonly seat: number } & (
  | { readonly kind: 'die' | 'card'; readonly form: 'die' | 'card'; readonly isDealt?: true }
  | {
      readonly kind: 'die';
      readonly form: 'realDice';
      /** Die `number` of the `count` that are rolled together, after those that are `given`. */
      readonly number: number;
      readonly count: number;
      readonly given: readonly number[];
      readonly faces: readonly number[];
    }
  | (Question & { readonly kind: 'choice'; readonly form: 'choice' })
  | ({
      readonly kind: 'quiz';
      readonly text: string;
      readonly icon?: string;
      readonly image?: Image;
      readonly isForAll?: true;
    } & (
      | ({ readonly form: 'answers' } & Picks)
      | ({ readonly form: 'tally' } & Picks & Tally)
      | { readonly form: 'reveal' }
      | ({ readonly form: 'verdict' } & Solution)
    ))
);

interface Picks {
  readonly answers: readonly string[];
  /** The place of the reader's own pick, if they play for one seat. */
  readonly picked?: number;
}

interface Tally {
  readonly rightPlaces: readonly number[];
  readonly explanation?: string;
  /** How many picked each answer. */
  readonly votes: readonly number[];
  /** For each seat that the question counts for. */
  readonly verdicts: readonly { readonly seat: number; readonly isRight: boolean }[];
}

/** The public copy has no question's icon, so it comes with the draw. */
export type ShownDraw = GameEvent & { readonly type: 'drew'; readonly icon?: string };

/** What a reader may know depends on this. */
export interface Audience {
  readonly reader: Reader;
  readonly game: Pick<Game, 'definition' | 'players'>;
  readonly copy: PublicCopy;
  readonly keepsAnswers: boolean;
}

/** The event as this reader may know it; undefined if not at all. */
export function shownEvent(told: GameEvent, { reader, game, copy, keepsAnswers }: Audience): GameEvent | undefined {
  const { stats, shared, squareStats } = game.definition;
  const event = reader.isOwner || copy.questions.size === 0 ? told : { ...told, node: shownNode(told.node, copy) };
  const unlessHidden = (stat: { hidden: boolean } | undefined): GameEvent | undefined =>
    stat?.hidden && !reader.isOwner ? undefined : event;
  const blankFor = (deck: string, card: string): { id: string; icon: string | undefined } | undefined =>
    copy.questions.get(`decks.${deck}.cards.${card}`);
  switch (event.type) {
    // Whoever is given a card sees it when it arrives, so that an exchange is blind.
    case 'dealt':
    case 'gave':
    case 'received':
      return game.definition.decks.get(event.deck)!.hand === 'open' || seesCardsOf(event.seat, reader, game)
        ? event
        : { ...event, card: '' };
    case 'shown':
      return shownValues(event, reader, game);
    case 'changed':
      return unlessHidden((event.shared ? shared : stats).get(event.id));
    case 'paid':
      return unlessHidden(stats.get(event.id));
    case 'squareChanged':
      return unlessHidden(squareStats.get(event.id));
    case 'drew': {
      const blank = blankFor(event.deck, event.card);
      const draw: ShownDraw = blank ? { ...event, card: blank.id, ...(blank.icon && { icon: blank.icon }) } : event;
      return draw;
    }
    case 'answered': {
      // Others may have yet to answer a card that serves the whole round. Its tally or verdict shows the answer.
      const { perRound } = game.definition.decks.get(event.deck)!;
      const isKept = perRound || (keepsAnswers && game.players[event.seat - 1]!.bot !== undefined);
      const { type, seat, node, deck, right } = event;
      const card = blankFor(deck, event.card)!.id;
      return isKept ? { type, seat, node, deck, card, right, answer: '' } : { ...event, card };
    }
    case 'turn':
    case 'missed':
    case 'rolled':
    case 'moved':
    case 'refused':
    case 'unmet':
    case 'kept':
    case 'passed':
    case 'lapped':
    case 'landed':
    case 'square':
    case 'took':
    case 'left':
    case 'met':
    case 'snake':
    case 'ladder':
    case 'removed':
    case 'detail':
    case 'gained':
    case 'spent':
    case 'skips':
    case 'released':
    case 'again':
    case 'reshuffled':
    case 'chose':
    case 'picked':
    case 'pickedSquare':
    case 'pickedPiece':
    case 'narrowed':
    case 'pickedNumber':
    case 'played':
    case 'playedNone':
    case 'discarded':
    case 'handedIn':
    case 'said':
    case 'bumped':
    case 'swapped':
    case 'returned':
    case 'finished':
    case 'out':
    case 'over':
    case 'unfinished':
      return event;
  }
}

/** The owner of a local table plays against its bots, and so does not see their cards. */
function seesCardsOf(seat: number, { seats, isOwner }: Reader, { players }: Audience['game']): boolean {
  return seats.includes(seat) && !(isOwner && players[seat - 1]!.bot !== undefined);
}

/** A term that tells of secret cards is shown only to their holder, and only where they are all that it reads. */
function shownValues(
  event: GameEvent & { type: 'shown' },
  reader: Reader,
  game: Audience['game'],
): GameEvent | undefined {
  const { definition } = game;
  const { is } = definition.terms.get(event.id)!;
  if (!readsSecretCards(is, definition)) return event;
  const ofOthers = (part: Expression): boolean =>
    ['most', 'least', 'count'].includes(part.kind) && readsSecretCards(part, definition);
  if (event.of === 'squares' || partsOf(is).some(ofOthers)) return undefined;
  const own = Object.entries(event.values).filter(([seat]) => seesCardsOf(Number(seat), reader, game));
  return own.length > 0 ? { ...event, values: Object.fromEntries(own) } : undefined;
}

/** Whatever lies within a question is put down to its blank. */
function shownNode(node: NodeId, { questions }: PublicCopy): NodeId {
  const card = node.split('.', 4);
  const blank = questions.get(card.join('.'));
  return blank ? card.with(3, blank.id).join('.') : node;
}

/** The game's open question as this reader may know it, so without the cards that are left. quiz.ts shows a quiz's. */
export function shownQuestion(game: Game, question: Question, realDice: boolean, reader: Reader): ShownQuestion {
  const { seat, options } = question;
  switch (question.kind) {
    case 'die': {
      if (!realDice) return { kind: 'die', form: 'die', seat };
      const { number, count } = question;
      const given = number > 1 ? game.inputs.slice(1 - number).map(Number) : [];
      return { kind: 'die', form: 'realDice', seat, number, count, given, faces: facesOf(options) };
    }
    case 'choice': {
      const { about, ask, object, deck, to, kept } = question;
      const subject = {
        ...(object !== undefined && { object }),
        ...(deck !== undefined && { deck }),
        ...(to !== undefined && { to }),
        ...(kept && { kept }),
      };
      if (mayTellCards(question, game.definition) && !seesCardsOf(seat, reader, game))
        return { kind: 'choice', form: 'choice', seat, about, options: [], ...subject };
      const optional = { ...(ask !== undefined && { ask }), ...subject };
      return { kind: 'choice', form: 'choice', seat, about, options, ...optional };
    }
    case 'card':
      return { kind: 'card', form: 'card', seat, ...(question.isDealt && { isDealt: true }) };
  }
}

const askingOfCards = new WeakMap<Definition, boolean>();

/** Where any rule asks which secret cards a player has, the options of any choice may depend on them. */
export function mayTellCards({ deck }: Question & { kind: 'choice' }, definition: Definition): boolean {
  if (!askingOfCards.has(definition))
    askingOfCards.set(
      definition,
      everyExpression(definition).some((each) => readsSecretCards(each, definition)),
    );
  return askingOfCards.get(definition)! || (deck !== undefined && definition.decks.get(deck)!.hand === 'secret');
}

function facesOf(options: readonly Option[]): number[] {
  return options.map(({ id }) => Number(id)).sort((a, b) => a - b);
}

/** A secret card's picture comes with the card. */
export function cardImagesFor(entries: View['entries'], { copy }: Audience): View['cardImages'] {
  if (copy.cardImages.size === 0) return undefined;
  const nodes = entries.flatMap(({ events }) =>
    events.flatMap((event) => ('deck' in event && 'card' in event ? `decks.${event.deck}.cards.${event.card}` : [])),
  );
  const shown = [...copy.cardImages].filter(([node]) => nodes.includes(node));
  return shown.length > 0 ? Object.fromEntries(shown) : undefined;
}

/** A question's texts are translated one by one, as they come out. */
export function translationsFor(
  { entries, waiting: { question } }: Pick<View, 'entries' | 'waiting'>,
  { game: { definition }, copy }: Audience,
  language: string,
): [string, string][] {
  if (copy.questions.size === 0 || !definition.translations.has(language)) return [];
  const texts = [...entries.flatMap(({ events }) => events), ...(question ? [question] : [])].flatMap((shown) => [
    ...('text' in shown && shown.text ? [shown.text] : []),
    ...('answer' in shown ? [shown.answer, ...(shown.alsoRight ?? [])] : []),
    ...('explanation' in shown && shown.explanation ? [shown.explanation] : []),
    ...('answers' in shown ? shown.answers : []),
  ]);
  return [...new Set(texts)].map((text) => [text, translatedText(text, definition, { tag: language })]);
}
