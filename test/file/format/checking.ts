import { review } from '../../../src/analysis/check/review.js';
import { BoardwrightError } from '../../../src/base/errors.js';
import { checkGame } from '../../../src/file/format/load.js';
import { questionsFrom } from '../../../src/file/format/questions/decks.js';

/** Two lines, so that what a test adds begins on line 3. */
export const HEAD = 'name: Test\nboard: { length: 30 }\n';

/** Checks game.yaml among these files, which stand in for a disk. */
export function checked(content, { files = {}, set = [] } = {}) {
  const resolve = (name) => {
    const all = { 'game.yaml': content, ...files };
    if (!Object.hasOwn(all, name)) throw new BoardwrightError(`there is no file ${name}`);
    return { name, content: all[name] };
  };
  return checkGame({ name: 'game.yaml', content }, { set, resolve, questions: questionsFrom(resolve) });
}

/** All that `play check` tells. */
export const reviewed = (content, options) => review(checked(content, options));

export const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);

export const underlined = ({ excerpt }) => excerpt.text.slice(excerpt.start, excerpt.end);
