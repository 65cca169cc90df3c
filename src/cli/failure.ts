import { BoardwrightError, faultText } from '../base/errors.js';
import { FLAG_TERMS } from './shell.js';
import { notify, printableLines } from '../terminal/output.js';

/** A command line that cannot mean anything, whatever the files hold. */
export class UsageError extends BoardwrightError {
  override readonly name: string = 'UsageError';
}

/** Reads a part of the command line, so that what is wrong with it is a fault of usage. */
export function asUsage<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BoardwrightError ? new UsageError(error.message) : error;
  }
}

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'part of its path is not a folder'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'your share of the disk is full'],
  ['EFBIG', 'it would be larger than the system allows'],
  ['EROFS', 'the disk is read-only'],
  ['ENAMETOOLONG', 'its name is too long'],
]);

/** Why the system refused, in plain words. */
export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return CAUSES.get(code ?? '') ?? message;
}

/** The message, with its advice in flags and commands. */
export function messageOf({ fault, message }: BoardwrightError): string {
  return fault ? faultText(fault, FLAG_TERMS) : message;
}

/** Tells what went wrong and sets the exit code. Only a fault of the program's own shows a stack. */
export function reportFailure(error: unknown): void {
  process.exitCode = error instanceof UsageError ? 2 : 1;
  if (error instanceof BoardwrightError) {
    notify(printableLines('diagnostics' in error ? error.message : `error: ${messageOf(error)}`));
  } else if (error instanceof Error && 'syscall' in error) {
    notify(printableLines(`error: ${error.message}`));
  } else {
    notify(
      printableLines(`Boardwright itself is at fault here:\n${error instanceof Error ? error.stack : String(error)}`),
    );
  }
}
