// A local table plays on when a save fails. Of failures in a row, only the first is told.

import { BoardwrightError } from '../base/errors.js';
import type { GameRecord } from '../engine/game/record.js';
import type { Notice } from './log.js';

/** Stores a record, and gives what the players should be told, if anything. A failure is a BoardwrightError. */
export type Save = (
  record: GameRecord,
  table: { readonly round: number; readonly keepsAnswers: boolean; readonly isAnswerShown: boolean },
) => string | undefined;

export class Saving {
  /** Why the last attempt failed, if it did. */
  failure: string | undefined;

  constructor(private readonly store: Save) {}

  save(...what: Parameters<Save>): Notice | undefined {
    const wasFailing = this.failure !== undefined;
    try {
      const text = this.store(...what);
      this.failure = undefined;
      return text === undefined ? undefined : { text, isFailure: false };
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      this.failure = error.message;
      return wasFailing ? undefined : { text: error.message, isFailure: true };
    }
  }
}
