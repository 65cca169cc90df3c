import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { suggest } from '../base/suggest.js';
import { Refusal, Report } from '../format/diagnostics/report.js';
import { GameFileError, loadGame } from '../format/load.js';
import { GAME_SHAPE, keysOf } from '../format/schema/shape.js';
import { decodeSheet, type Source } from '../format/text/decode.js';
import { writeYaml } from '../format/text/write-yaml.js';
import { importGame } from './import-game.js';
import type { ImportOptions } from './reading.js';
import { baseName, linesOf, type BoardFile } from './source.js';
import { documentOf } from './tree/documents.js';

export interface Imported {
  /** A game file that loads. */
  readonly yaml: string;
  /** What was recognised, assumed and left out, a sentence each. */
  readonly notes: readonly string[];
}

/** Converts other people's board files, as they were saved, to one game file. */
export function importFiles(sources: readonly Source[], options: ImportOptions = {}): Imported {
  const files = sources.map(decoded);
  const { game, notes } = importGame(files, options);
  const yaml = writeYaml(game, `Imported from ${sources.map(({ name }) => baseName(name)).join(' and ')}.`);
  loadGame({ name: 'the imported game', content: yaml });
  const encodings = files
    .filter((file) => file.isWindows1252)
    .map(({ name }) => `Took ${printable(name)} for Windows-1252, as it is not UTF-8.`);
  const skipped = options.skip ? [`Left out ${printable(options.skip.join(', '))}, as --skip asks.`] : [];
  return { yaml, notes: [...encodings, ...notes, ...skipped] };
}

/** The keys of a game file that other people's boards have too. */
const COMMON_KEYS = /^(name|description|players|board|dice|snakes|ladders|squares|layout)$/;

/** Whether a file that does not load as a game is of another format. In doubt it is a game file with a mistake. */
export function isForeign(source: Source): boolean {
  try {
    const file = decoded(source);
    const { format, tree } = documentOf(file) ?? {};
    if (format === 'XML' || format === 'properties') return true;
    const keys =
      tree?.kind === 'map'
        ? tree.entries.map(({ key }) => key)
        : file.lines.flatMap(({ text }) => /^\s*([a-z]\w*)\s*:/.exec(text)?.[1] ?? []);
    const gameKeys = keysOf(GAME_SHAPE);
    if (keys.some((key) => gameKeys.includes(key) && !COMMON_KEYS.test(key))) return false;
    const [hasName, hasBoard] = [keys.includes('name'), keys.includes('board')];
    const hasStrangeKey = keys.some((key) => !gameKeys.includes(key) && !suggest(key, gameKeys));
    if (format === 'JSON') return hasName ? !hasBoard && hasStrangeKey : !hasBoard || hasStrangeKey;
    if (hasName || hasBoard) return false;
    return /\.ya?ml$/i.test(file.name) ? !!tree && hasStrangeKey : file.lines.some(({ text }) => /\d/.test(text));
  } catch (error) {
    if (error instanceof BoardwrightError) return /\.xml$/i.test(source.name);
    throw error;
  }
}

function decoded(source: Source): BoardFile & { readonly isWindows1252: boolean } {
  const report = new Report(source.name);
  try {
    const { text, isWindows1252 } = decodeSheet(source, report);
    return { name: source.name, lines: linesOf(source.name, text), isWindows1252 };
  } catch (error) {
    throw error instanceof Refusal ? new GameFileError(report.diagnostics) : error;
  }
}
