import type { Problem } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import type { Spot } from '../diagnostics/source-text.js';
import { LIMITS, withCommas } from '../../model/limits.js';

export const TOO_DEEP: Problem = {
  code: 'limit',
  message: `this is nested deeper than the limit of ${LIMITS.nesting} levels`,
  cure: 'Move the inner effects under actions, and call them with run.',
};

export const TOO_MANY_NODES: Problem = {
  code: 'limit',
  message: `the game passes the limit of ${withCommas(LIMITS.nodes)} nodes (keys and values, with aliases expanded)`,
  cure: 'Write long lists of squares as ranges, and share effects with actions and run rather than with aliases.',
};

const TOO_MUCH_TEXT: Problem = {
  code: 'limit',
  message: `the game passes the limit of ${withCommas(LIMITS.characters)} characters, with aliases expanded`,
  cure: 'Shorten its texts, and share effects with actions and run rather than with aliases.',
};

/** Counts what all the files of one game add to its tree, and refuses the game at a limit. */
export class Budget {
  #nodes = 0;
  #characters = 0;

  constructor(readonly report: Report) {}

  get nodesLeft(): number {
    return LIMITS.nodes - this.#nodes;
  }

  /** `depth` is the number of maps and lists around the node. */
  spend(depth: number, value: unknown, spot: Spot | undefined): void {
    if (typeof value === 'string') this.#characters += value.length;
    if (depth > LIMITS.nesting) this.report.refuse(TOO_DEEP, spot);
    if (++this.#nodes > LIMITS.nodes) this.report.refuse(TOO_MANY_NODES, spot);
    if (this.#characters > LIMITS.characters) this.report.refuse(TOO_MUCH_TEXT, spot);
  }
}
