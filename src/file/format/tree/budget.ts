import type { Problem } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import type { Spot } from '../diagnostics/source-text.js';
import { IMAGE_CHARACTERS, inMegabytes, LIMITS, withCommas } from '../../model/limits.js';
import type { Tree } from './tree.js';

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

export const TOO_MANY_PICTURES: Problem = {
  code: 'limit',
  message: `the pictures that are written in the game pass the limit of ${inMegabytes(LIMITS.allImageBytes)} in all`,
  cure: 'Keep them in files beside the game, and name those. Or write each once, under images.',
};

const isPicture = (value: unknown): value is string => typeof value === 'string' && value.startsWith('data:image/');

/** Counts what all the files of one game add to its tree, and refuses the game at a limit. */
export class Budget {
  #nodes = 0;
  #characters = 0;
  #ofPictures = 0;

  constructor(readonly report: Report) {}

  get nodesLeft(): number {
    return LIMITS.nodes - this.#nodes;
  }

  /** `depth` is the number of maps and lists around the node. */
  spend(depth: number, value: unknown, spot: Spot | undefined): void {
    if (isPicture(value)) this.#ofPictures += value.length;
    else if (typeof value === 'string') this.#characters += value.length;
    if (this.#ofPictures > IMAGE_CHARACTERS) this.report.refuse(TOO_MANY_PICTURES, spot);
    if (depth > LIMITS.nesting) this.report.refuse(TOO_DEEP, spot);
    if (++this.#nodes > LIMITS.nodes) this.report.refuse(TOO_MANY_NODES, spot);
    if (this.#characters > LIMITS.characters) this.report.refuse(TOO_MUCH_TEXT, spot);
  }

  /** Once the pictures have been read, whatever only looked like one counts as text. */
  settle(tree: Tree): void {
    if (this.#ofPictures === 0 || tree.broken) return;
    const texts =
      tree.kind === 'map' ? [...tree.entries.keys()] : tree.kind === 'scalar' && !tree.image ? [tree.value] : [];
    for (const text of texts.filter(isPicture)) this.#characters += text.length;
    if (this.#characters > LIMITS.characters) this.report.refuse(TOO_MUCH_TEXT, tree.spot);
    if (tree.kind !== 'scalar') (tree.kind === 'map' ? tree.entries : tree.items).forEach((each) => this.settle(each));
  }
}
