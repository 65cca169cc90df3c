import { TooLargeError } from '../../../src/analysis/solve/effort.js';
import { EndlessTurnError } from '../../../src/base/errors.js';

/** Runs a check, unless its generated game proves too large or has a turn without end. Callers count those that ran. */
export function unlessUnsolvable(check) {
  try {
    check();
  } catch (error) {
    if (!(error instanceof TooLargeError || error instanceof EndlessTurnError)) throw error;
  }
}
