import { readFileSync } from 'node:fs';
import type { SourceMap, SourceMapPayload } from 'node:module';
import { BoardwrightError, faultText } from '../base/errors.js';
import { describeDiagnostic, inTerms } from '../file/format/diagnostics/diagnostic.js';
import type { GameFileError } from '../file/format/checked-game.js';
import { FLAG_TERMS } from './shell.js';
import { printableLines } from '../base/printable.js';
import { notify } from '../terminal/output.js';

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

/** The message, with its advice in flags and commands. */
function messageOf({
  fault,
  message,
  diagnostics,
}: BoardwrightError & Partial<Pick<GameFileError, 'diagnostics'>>): string {
  if (diagnostics) return diagnostics.map((each) => describeDiagnostic(inTerms(each, FLAG_TERMS))).join('\n\n');
  return `error: ${fault ? faultText(fault, FLAG_TERMS) : message}`;
}

/** The bundles are minified, so a stack is of use only with the places that their maps give. */
export function inSource(stack: string): string {
  const maps = new Map<string, SourceMap>();
  const { SourceMap } = process.getBuiltinModule('node:module');
  return stack.replace(/^ +at (?:.*?\()?(.+\.cjs):(\d+):(\d+)\)?$/gm, (frame, file: string, line, column) => {
    try {
      if (!maps.has(file))
        maps.set(file, new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')) as SourceMapPayload));
    } catch {
      return frame;
    }
    const found = maps.get(file)!.findEntry(Number(line) - 1, Number(column) - 1);
    return 'originalSource' in found
      ? `    at ${found.originalSource.replace(/^(\.\.\/)+/, '')}:${found.originalLine + 1}`
      : frame;
  });
}

/** Tells what went wrong and sets the exit code. Only a fault of the program's own shows a stack. */
export function reportFailure(error: unknown): void {
  process.exitCode = error instanceof UsageError ? 2 : 1;
  if (error instanceof BoardwrightError) {
    notify(printableLines(messageOf(error)));
  } else if (error instanceof Error && 'syscall' in error) {
    notify(printableLines(`error: ${error.message}`));
  } else {
    notify(
      printableLines(
        `Boardwright itself is at fault here:\n${error instanceof Error ? inSource(error.stack ?? error.message) : String(error)}`,
      ),
    );
  }
}
