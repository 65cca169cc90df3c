import { constants } from 'node:os';

const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work`, then `tidy`: also when the work fails, or a signal such as Ctrl-C's ends the program in mid-work. */
export async function tidyingUp<Result>(work: () => Promise<Result>, tidy: () => void): Promise<Result> {
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  for (const signal of ENDINGS) process.on(signal, exit);
  // The innermost work is tidied first.
  process.prependListener('exit', tidy);
  try {
    return await work();
  } finally {
    for (const signal of ENDINGS) process.off(signal, exit);
    process.off('exit', tidy);
    tidy();
  }
}
