import { answerUnaided } from '../bots/built-in-bots.js';
import type { Game } from '../game/game.js';
import type { Question } from '../model/question.js';
import type { GameRecord } from '../game/record.js';

interface RecordFile {
  readonly path: string | undefined;
  save(record: GameRecord, gameName: string): string | undefined;
}

export interface SittingOptions {
  /** Without one, nothing is saved. */
  readonly file: RecordFile | undefined;
  readonly realDice: boolean;
}

/** A game with its players round it: it knows when a person must be asked, and keeps the record up to date. */
export class Sitting {
  readonly game: Game;
  readonly realDice: boolean;
  readonly #file: RecordFile | undefined;
  #notices: string[] = [];

  constructor(game: Game, { file, realDice }: SittingOptions) {
    this.game = game;
    this.realDice = realDice;
    this.#file = file;
  }

  /** Whether play pauses here. It does not between the dice of one roll, nor between choosing to roll and rolling. */
  get isAtStop(): boolean {
    const { question, events, mover } = this.game;
    if (!question || question.kind === 'choice') return true;
    if (question.kind === 'die' && this.realDice && !mover.bot) return true;
    if (isInMidRoll(question)) return false;
    const last = events.at(-1);
    return !(last?.type === 'chose' && last.asked);
  }

  /** The question, if it is a person's to answer. */
  get personsQuestion(): Question | undefined {
    return (!this.game.mover.bot && this.isAtStop && this.game.question) || undefined;
  }

  /** Whether anybody will be asked anything again. */
  get hasPeoplePlaying(): boolean {
    return this.game.players.some(({ bot, out, place }) => !bot && !out && place === 0);
  }

  /** Gives these inputs, or with none lets the seed or the bot answer; then goes on to the next stop. */
  answer(inputs: readonly string[] = []): void {
    try {
      if (inputs.length === 0) {
        do answerUnaided(this.game);
        while (isInMidRoll(this.game.question));
      }
      for (const input of inputs) this.game.answer(input);
      while (!this.isAtStop) this.game.answerByChance();
    } finally {
      this.save();
    }
  }

  /** Goes back to the last question that a person was asked, if there is one. */
  undo(): boolean {
    if (!this.game.undo()) return false;
    while (!this.isAtStop && this.game.undo());
    this.save();
    return true;
  }

  save(): void {
    if (!this.#file) return;
    const record = { ...this.game.save(), ...(this.realDice && { dice: 'ask' as const }) };
    const notice = this.#file.save(record, this.game.definition.name);
    if (notice) this.#notices.push(notice);
  }

  /** What saving has had to say since the last call. */
  takeNotices(): string[] {
    return this.#notices.splice(0);
  }

  /** Where the game as it now stands can be found. */
  get path(): string | undefined {
    return this.#file?.path;
  }
}

function isInMidRoll(question: Question | null): boolean {
  return question?.kind === 'die' && question.number > 1;
}
