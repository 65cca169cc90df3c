// What a host tells a client, and the one place that decides who may know what.
//
// A view is plain JSON. It never holds a question before it is asked, nor an answer before it is due. Only the owner
// of a local table, who has the file anyway, is also shown the seed, hidden values and the ids of questions. Both
// switches below are exhaustive, so a new event or question does not compile until it is said who sees it.

import { Random, Stream } from '../base/random.js';
import type { Game } from '../engine/game/game.js';
import type { Seat } from '../engine/game/player.js';
import type { BoardJson } from '../file/model/board.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import type { NodeId } from '../file/model/effect.js';
import type { GameEvent } from '../file/model/event.js';
import { offeredAnswers, type Option, type Question, type Quiz } from '../file/model/question.js';
import { translatedText } from '../file/model/translated.js';
import type { TeamsAndTokens } from './tokens.js';
import type { LogEntry } from './log.js';
import type { PublicCopy } from './public-copy.js';

/** A seat, from 1; a screen that all can see, which plays for nobody; or a local table's owner, who plays for all. */
export type Who = number | 'screen' | 'owner';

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
 */
export type ShownQuestion = { readonly seat: number } & (
  | { readonly kind: 'die' | 'card'; readonly form: 'die' | 'card' }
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
  | ({ readonly kind: 'quiz'; readonly text: string; readonly icon?: string } & (
      | { readonly form: 'answers'; readonly answers: readonly string[] }
      | { readonly form: 'reveal' }
      | { readonly form: 'verdict'; readonly answer: string }
    ))
);

/** The public copy has no question's icon, so it comes with the draw. */
export type ShownDraw = GameEvent & { readonly type: 'drew'; readonly icon?: string };

/** What a reader may know depends on this. */
export interface Audience {
  readonly who: Who;
  readonly game: Pick<Game, 'definition' | 'players'>;
  readonly copy: PublicCopy;
  readonly keepsAnswers: boolean;
}

/** The event as this reader may know it; undefined if not at all. */
export function shownEvent(told: GameEvent, { who, game, copy, keepsAnswers }: Audience): GameEvent | undefined {
  const { stats, shared, squareStats } = game.definition;
  const event = who === 'owner' ? told : { ...told, node: shownNode(told.node, copy) };
  const unlessHidden = (stat: { hidden: boolean } | undefined): GameEvent | undefined =>
    stat?.hidden && who !== 'owner' ? undefined : event;
  const blankFor = (deck: string, card: string): { id: string; icon: string | undefined } | undefined =>
    copy.questions.get(`decks.${deck}.cards.${card}`);
  switch (event.type) {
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
      const isKept = keepsAnswers && game.players[event.seat - 1]!.bot !== undefined;
      return { ...event, card: blankFor(event.deck, event.card)!.id, answer: isKept ? '' : event.answer };
    }
    case 'turn':
    case 'missed':
    case 'rolled':
    case 'moved':
    case 'refused':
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

/** Whatever lies within a question is put down to its blank. */
function shownNode(node: NodeId, { questions }: PublicCopy): NodeId {
  const card = node.split('.', 4);
  const blank = questions.get(card.join('.'));
  return blank ? card.with(3, blank.id).join('.') : node;
}

/** The game's open question, as all may know it: not the cards that are left, nor which answer is right. */
export function shownQuestion(
  game: Game,
  question: Question,
  { realDice, isAnswerShown }: { readonly realDice: boolean; readonly isAnswerShown: boolean },
): ShownQuestion {
  const { seat, options } = question;
  switch (question.kind) {
    case 'die': {
      if (!realDice) return { kind: 'die', form: 'die', seat };
      const { number, count } = question;
      const given = number > 1 ? game.inputs.slice(1 - number).map(Number) : [];
      return { kind: 'die', form: 'realDice', seat, number, count, given, faces: facesOf(options) };
    }
    case 'choice': {
      const { about, ask, object } = question;
      const optional = { ...(ask !== undefined && { ask }), ...(object !== undefined && { object }) };
      return { kind: 'choice', form: 'choice', seat, about, options, ...optional };
    }
    case 'card': {
      if (!question.quiz) return { kind: 'card', form: 'card', seat };
      const { card, text, answer, decoys } = question.quiz;
      const deck = game.definition.decks.get(question.deck)!;
      const { icon = deck.icon } = deck.cards.find(({ id }) => id === card)!;
      const quiz = { kind: 'quiz', seat, text, ...(icon && { icon }) } as const;
      if (isAnswerShown) return { ...quiz, form: 'verdict', answer };
      if (decoys.length === 0) return { ...quiz, form: 'reveal' };
      return { ...quiz, form: 'answers', answers: shuffledAnswers(game, question.quiz).texts };
    }
  }
}

function facesOf(options: readonly Option[]): number[] {
  return options.map(({ id }) => Number(id)).sort((a, b) => a - b);
}

/** How far apart the streams of two inputs lie. Saved quizzes rely on it, so it must not follow the count of streams. */
const STREAMS = 6;

/** A stream for each question: the dice never shift, and a resumed game shows the order that it was left with. */
export function shuffledAnswers({ seed, inputCount }: Game, quiz: Quiz): ReturnType<typeof offeredAnswers> {
  return offeredAnswers(quiz, new Random(seed, Stream.answers + STREAMS * inputCount));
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
    ...('answer' in shown ? [shown.answer] : []),
    ...('answers' in shown ? shown.answers : []),
  ]);
  return [...new Set(texts)].map((text) => [text, translatedText(text, definition, { tag: language })]);
}
