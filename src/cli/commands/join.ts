import { BoardwrightError } from '../../base/errors.js';
import type { RunCommand } from '../flags.js';

export const run: RunCommand = () => {
  throw new BoardwrightError('this build has no rooms.');
};
