// A game as a table plays it: from stop to stop. The engine asks for every single die, but a table pauses only where a
// person is asked or there is something to follow: not between the dice of one roll, nor between choosing to roll and
// rolling, nor at a card that is dealt, nor at a verdict that was settled beforehand. An undo goes back to a stop too.

import { answerUnaided } from '../analysis/bots/built-in-bots.js';
import { Game } from '../engine/game/game.js';
import type { GameEvent } from '../file/model/event.js';
import type { Question } from '../file/model/question.js';
import { isQuiz, Quizmaster, verdictOf, type Given, type Putting } from './quiz.js';

/** A game that plays on unasked stops each time it has grown by this share, to be saved. Else a long one would take hours. */
const GROWTH_BETWEEN_SAVES = 0.01;
/** But dice and cards take no time, so they go together until they have caused so many events. */
const QUICK_EVENTS = 500;

export interface StepperOptions {
  readonly realDice?: boolean | undefined;
  /** Nobody is asked anything: the seed answers for people. */
  readonly isWatched?: boolean | undefined;
  /** Those that have been given to a quiz's questions so far. */
  readonly answers?: readonly Given[] | undefined;
  readonly room?: ClassRoom | undefined;
}

export interface ClassRoom {
  /** The seats are groups: every pupil answers each question, and dice and cards come by themselves. */
  readonly isClass: boolean;
  /** Whether nobody is there to choose for a group, so that chance does. */
  isUnattended(seat: number): boolean;
}

export class Stepper {
  readonly quiz: Quizmaster;
  isWatched: boolean;
  #heard = nothingHeard();

  constructor(
    private readonly game: Game,
    private readonly options: StepperOptions,
  ) {
    this.quiz = new Quizmaster(game, options.room?.isClass ?? false, options.answers ?? []);
    this.isWatched = options.isWatched ?? false;
  }

  /** The open question, if it is a quiz's. */
  get putting(): Putting | undefined {
    const question = this.game.openQuestion;
    return isQuiz(question) ? this.quiz.putting(question) : undefined;
  }

  get asksPerson(): boolean {
    const question = this.isWatched ? null : this.game.openQuestion;
    if (!question) return false;
    const [{ putting }, { room }] = [this, this.options];
    if (putting?.isForAll) return !putting.isClosed || (!isSettled(putting) && !this.#isForBot);
    if (room?.isClass && (question.kind !== 'choice' || room.isUnattended(question.seat))) return false;
    return !this.#isForBot && this.#isAtStop;
  }

  get eventCount(): number {
    return this.#heard.count;
  }

  /** Those since the last call; after an undo, all from the first turn. */
  takeEvents(): GameEvent[] {
    return this.#hear().untaken.splice(0);
  }

  /** Gives these inputs, of which none leaves it to the seed or the bot, and goes on to the next stop. */
  step(inputs: readonly string[]): void {
    if (inputs.length === 0) {
      do this.#answerUnasked();
      while (isInMidRoll(this.game.openQuestion));
    }
    for (const input of inputs) this.game.answer(input);
    while (!this.#isAtStop) this.#answerUnasked();
  }

  /** Passes over the stops at which nobody is asked. */
  hurry(): void {
    const { game } = this;
    const [grown, quick] = [game.inputCount * (1 + GROWTH_BETWEEN_SAVES), this.#hear().count + QUICK_EVENTS];
    const isQuick = (): boolean => game.openQuestion?.kind !== 'choice' && this.#hear().count < quick;
    do this.#answerUnasked();
    while ((game.inputCount <= grown || isQuick()) && game.openQuestion && !this.asksPerson && !this.#isAtTally);
    while (!this.#isAtStop) this.#answerUnasked();
  }

  /** The count of inputs when a secret card was last dealt or shown. To go back past that would give it away. */
  get finalUpTo(): number {
    return this.#hear().finalUpTo;
  }

  get canUndo(): boolean {
    return (this.game.undoPoint ?? -1) >= this.finalUpTo || this.#hasPicks;
  }

  /** Goes back to the last question that a person was asked. Gives whether one is to come again whose answer was shown. */
  undo(): boolean {
    const [{ game }, answersBefore] = [this, this.#heard.answers];
    const wasShown = this.putting?.isClosed ?? false;
    if (this.#hasPicks) game.rewind(this.putting!.at);
    else game.undo();
    for (this.#heard = nothingHeard(); !this.#isAtStop && game.canUndo; this.#heard = nothingHeard()) game.undo();
    return this.quiz.takeBack(game.inputCount) || wasShown || this.#hear().answers < answersBefore;
  }

  /** What `undo` would give. It is tried on a copy. */
  get wouldRepeatQuiz(): boolean {
    if (this.#heard.answers === 0 || this.putting?.isClosed) return this.putting?.isClosed ?? false;
    const trial = new Stepper(Game.restore(this.game.save()), { ...this.options, answers: this.quiz.answers });
    trial.#hear();
    return trial.undo();
  }

  /** By what the seat has picked beforehand, by its bot, or by the seed. */
  #answerUnasked(): void {
    const { putting, game } = this;
    if (!putting || !isSettled(putting) || this.#isForBot) answerUnaided(game);
    else game.answer(verdictOf(this.quiz.isRight(putting, putting.question.seat)));
  }

  get #isForBot(): boolean {
    return this.game.decider.bot !== undefined;
  }

  /** Whether the open question has picks that nothing has come of yet. */
  get #hasPicks(): boolean {
    const { putting } = this;
    return putting !== undefined && putting.given.length > 0 && putting.at === this.game.inputCount;
  }

  get #isAtTally(): boolean {
    const { putting } = this;
    return putting !== undefined && isSettled(putting) && putting.at === this.game.inputCount;
  }

  get #isAtStop(): boolean {
    const question = this.game.openQuestion;
    if (!question || question.kind === 'choice') return true;
    if (isQuiz(question)) return this.#isAtTally || !isSettled(this.putting!);
    if (question.kind === 'die' && this.options.realDice && !this.#isForBot && !this.isWatched) return true;
    if (isInMidRoll(question) || (question.kind === 'card' && question.isDealt)) return false;
    const { last } = this.#hear();
    return !(last?.type === 'chose' && last.asked);
  }

  #hear(): Heard {
    const [heard, { decks }] = [this.#heard, this.game.definition];
    for (const event of this.game.handOverEvents(heard.count)) {
      heard.count++;
      heard.untaken.push(event);
      heard.last = event;
      if (event.type === 'answered') heard.answers++;
      if ('card' in event && decks.get(event.deck)!.hand === 'secret') heard.finalUpTo = this.game.inputCount;
    }
    return heard;
  }
}

/** The events that the game has handed over. */
interface Heard {
  count: number;
  /** How many of them have told a question's answer. */
  answers: number;
  finalUpTo: number;
  last?: GameEvent;
  readonly untaken: GameEvent[];
}

function nothingHeard(): Heard {
  return { count: 0, untaken: [], answers: 0, finalUpTo: 0 };
}

/** Whether every verdict on this question is known. */
function isSettled({ isForAll, isClosed, question }: Putting): boolean {
  return isForAll && isClosed && question.quiz.decoys.length > 0;
}

function isInMidRoll(question: Question | null): boolean {
  return question?.kind === 'die' && question.number > 1;
}
