// A table's side of a quiz: who answers a question, what they have picked, and when the answer may be shown.
//
// The engine asks one seat for `right` or `wrong`. Mostly that seat simply picks, or answers aloud and is judged. But a
// question is for all where one card serves a whole round, and in a class: there the first answer would give the game
// away to the rest. So every answer is collected first, then the question is closed and its tally shown, and only then
// is the engine given each seat's verdict, as it comes to ask for it.

import { Stream } from '../base/random.js';
import type { Game } from '../engine/game/game.js';
import type { GivenAnswer } from '../engine/game/record.js';
import { offeredAnswers, solutionOf, type Question, type Quiz } from '../file/model/question.js';
import type { Reader, ShownQuestion } from './view.js';

export type QuizQuestion = Question & { readonly kind: 'card'; readonly quiz: Quiz };

/** In a room it is known by the pupil's number, as their name may change. */
export type Given = Omit<GivenAnswer, 'name'> & { readonly name?: string; readonly pupil?: number };

/** The open question, as it stands. */
export interface Putting {
  readonly question: QuizQuestion;
  /** The count of inputs when it was first put. */
  readonly at: number;
  readonly given: readonly Given[];
  readonly isForAll: boolean;
  /** No more is picked, and the answer may be shown. */
  readonly isClosed: boolean;
}

export function isQuiz(question: Question | null): question is QuizQuestion {
  return question?.kind === 'card' && question.quiz !== undefined;
}

/** The engine's input. */
export function verdictOf(isRight: boolean): string {
  return isRight ? 'right' : 'wrong';
}

export class Quizmaster {
  #answers: Given[];
  /** Where each closed question was first put, by `#keyOf`. */
  readonly #closed = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly isClass: boolean,
    answers: readonly Given[],
  ) {
    this.#answers = [...answers];
  }

  /** In the order in which they came, with those that were undone. */
  get answers(): readonly Given[] {
    return this.#answers;
  }

  putting(question: QuizQuestion): Putting {
    const { game, isClass } = this;
    const { deck, quiz } = question;
    const perRound = this.#isPerRound(deck);
    const given = this.#answers.filter(
      (each) =>
        (perRound ? each.round === game.round && each.deck === deck : each.at === game.inputCount) && !each.undone,
    );
    const closedAt = this.#closed.get(this.#keyOf(question));
    const isForAll = isClass || (perRound && this.#people.length > 0);
    const havePicked = !isClass && given.length > 0 && quiz.decoys.length > 0 && this.#yetToPick(given).length === 0;
    const at = closedAt ?? given[0]?.at ?? game.inputCount;
    return { question, at, given, isForAll, isClosed: closedAt !== undefined || havePicked };
  }

  #isPerRound(deck: string): boolean {
    return this.game.definition.decks.get(deck)!.perRound;
  }

  /** The seat for which this reader is to pick next, if any. */
  seatToPick({ question, given, isForAll }: Putting, { seats, pupil }: Reader): number | undefined {
    if (!isForAll) return seats.find((seat) => seat === question.seat);
    if (!this.isClass) return this.#yetToPick(given).find((seat) => seats.includes(seat));
    return pupil === undefined || given.some((each) => each.pupil === pupil) ? undefined : seats[0];
  }

  /** What it is to have picked the answer at this place; undefined if there is none. */
  picked(putting: Putting, seat: number, place: number, { pupil }: Reader): Given | undefined {
    const { texts, right } = this.offered(putting);
    const pick = texts[place];
    if (pick === undefined) return undefined;
    return { ...this.judged(putting, seat, right.includes(place)), pick, ...(pupil !== undefined && { pupil }) };
  }

  judged({ question: { deck, quiz }, at }: Putting, seat: number, right: boolean): Given {
    return { deck, card: quiz.card, round: this.game.round, at, seat, right };
  }

  /** A stream for each question: the dice never shift, and a resumed game shows the order that it was left with. */
  offered({ question, at }: Putting): ReturnType<typeof offeredAnswers> {
    return offeredAnswers(question.quiz, this.game.randomAt(at, Stream.answers));
  }

  /** A seat is right if at least half of its answers are, and wrong if it has none. */
  isRight({ given }: Putting, seat: number): boolean {
    const own = given.filter((each) => each.seat === seat);
    return own.length > 0 && 2 * own.filter(({ right }) => right).length >= own.length;
  }

  note(given: Given): void {
    this.#answers.push(given);
  }

  close({ question, at }: Putting): void {
    this.#closed.set(this.#keyOf(question), at);
  }

  /** Every question that was first put here or later will be put anew. Gives whether an answer to one has been shown. */
  takeBack(at: number): boolean {
    const shown = [...this.#closed].filter(([, putAt]) => putAt >= at);
    for (const [key] of shown) this.#closed.delete(key);
    this.#answers = this.#answers.map((each) => (each.at >= at ? { ...each, undone: true } : each));
    return shown.length > 0;
  }

  /** The question as this reader may know it: their own pick, and once it is closed the totals. */
  shown(putting: Putting, reader: Reader): ShownQuestion {
    const { question, given, isForAll, isClosed } = putting;
    const { card, text, explanation, decoys } = question.quiz;
    const deck = this.game.definition.decks.get(question.deck)!;
    const { icon = deck.icon, image } = deck.cards.find(({ id }) => id === card)!;
    const quiz = {
      kind: 'quiz',
      seat: question.seat,
      text,
      ...(icon && { icon }),
      ...(image && { image }),
      ...(isForAll && { isForAll }),
    } as const;
    if (decoys.length === 0)
      return isClosed ? { ...quiz, form: 'verdict', ...solutionOf(question.quiz) } : { ...quiz, form: 'reveal' };

    const { texts: answers, right: rightPlaces } = this.offered(putting);
    const { seats, pupil, isShared } = reader;
    const isOwn = (each: Given): boolean =>
      this.isClass ? each.pupil === pupil : !isShared && seats.length === 1 && each.seat === seats[0];
    const own = given.find(isOwn)?.pick;
    const picks = { ...quiz, answers, ...(own !== undefined && { picked: answers.indexOf(own) }) };
    if (!isClosed) {
      const waitedFor = isForAll && !this.isClass ? this.#yetToPick(given)[0]! : question.seat;
      return { ...picks, form: 'answers', seat: this.seatToPick(putting, reader) ?? waitedFor };
    }
    const votes = answers.map((each) => given.filter(({ pick }) => pick === each).length);
    const counted = this.#isPerRound(question.deck) ? this.#people : [question.seat];
    const verdicts = counted.map((seat) => ({ seat, isRight: this.isRight(putting, seat) }));
    return { ...picks, form: 'tally', rightPlaces, votes, verdicts, ...(explanation && { explanation }) };
  }

  get #people(): number[] {
    return this.game.players.filter(({ bot, out, place }) => !bot && !out && place === 0).map(({ seat }) => seat);
  }

  #yetToPick(given: readonly Given[]): number[] {
    return this.#people.filter((seat) => !given.some((each) => each.seat === seat));
  }

  #keyOf({ deck }: QuizQuestion): string {
    return this.#isPerRound(deck) ? `${deck} ${this.game.round}` : String(this.game.inputCount);
  }
}
