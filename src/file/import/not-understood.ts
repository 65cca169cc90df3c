import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import type { ImportOptions } from './reading.js';
import { baseName, citation, placeOf, type Line } from './source.js';

/** A key, a column, a type, a tile or a line that may bear on the game. */
export class NotUnderstood extends Error {
  constructor(
    readonly line: Line,
    cause: string,
    /** How `--skip` names it. By default it is the whole line. */
    readonly part?: string,
  ) {
    super(cause);
  }
}

function causeFor(text: string): string {
  const hint = /size|squares|cells|dice|\bdie\b|sided|\bd\d/i.test(text)
    ? '; a size is written as in "size: 64", and dice as in "dice: 2d6"'
    : '';
  return `${quoted(text.trim())} is not understood, and may bear on the game${hint}`;
}

export const unknownPart = (line: Line, name: string, part = name): NotUnderstood =>
  new NotUnderstood(line, causeFor(name), part);
export const unknownLine = (line: Line, text = line.text): NotUnderstood => new NotUnderstood(line, causeFor(text));

/** Without what a shell would act on, and the comma that parts the names after `--skip`. */
function typable(name: string): string {
  return (
    printable(name)
      .replace(/["$`\\!,%\ufffd]/g, '')
      .trim() || 'unnamed'
  );
}

export function isSkipped(name: string, { skip = [] }: ImportOptions): boolean {
  return name !== '' && skip.some((what) => typable(what).toLowerCase() === typable(name).toLowerCase());
}

/** Each further part takes another reading of the files, so a large file gets fewer. */
const [MOST_PARTS, MOST_CHARACTERS] = [200, 20_000_000];

/**
 * Reads the files, or tells all that is not understood in them at once. Each such part is left out in turn and the
 * files are read again, just as the user will do, so the cure is known to work, or else what it leaves is told too.
 */
export function readOrListUnknown<Result>(
  read: (options: ImportOptions) => Result,
  options: ImportOptions,
  sizes: readonly number[],
): Result {
  const most = Math.min(MOST_PARTS, MOST_CHARACTERS / sizes.reduce((sum, size) => sum + size, 1));
  const found = new Map<string, NotUnderstood>();
  let further = 'There are more; the next run tells them.';
  while (found.size < most) {
    try {
      const result = read({ ...options, skip: [...(options.skip ?? []), ...found.keys()] });
      if (found.size === 0) return result;
      further = '';
      break;
    } catch (error) {
      if (error instanceof NotUnderstood) {
        const { part, line } = error;
        const name = part
          ? typable(part)
          : `${sizes.length > 1 ? `${typable(baseName(line.file))}:` : ''}${line.number}`;
        if (found.has(name)) throw new BoardwrightError(`${citation(line, error.message)}\n  Delete it from the file.`);
        found.set(name, error);
        continue;
      }
      if (found.size === 0 || !(error instanceof BoardwrightError)) throw error;
      further = error.message;
      break;
    }
  }
  const inOrder = [...found].sort(
    ([, a], [, b]) => a.line.file.localeCompare(b.line.file) || a.line.number - b.line.number,
  );
  const faults = inOrder.map(([, fault]) => fault);
  const cited = faults.map(({ line, message }, at) =>
    citation(line, message, at === 0 || placeOf(line) !== placeOf(faults[at - 1]!.line)),
  );
  const [it, names] = [found.size > 1 ? 'them' : 'it', inOrder.map(([name]) => name).join(',')];
  const cure = `  Leave ${it} out with --skip ${/^\d+$/.test(names) ? names : `"${names}"`}, and write any rule of ${it} into the game file.`;
  throw new BoardwrightError([...cited, cure, further].filter(Boolean).join('\n'));
}
