import { Refusal, Report } from '../format/diagnostics/report.js';
import { GameFileError, loadGame } from '../format/load.js';
import { decode, type Source } from '../format/text/decode.js';
import { writeYaml } from '../format/text/write-yaml.js';
import { importGame } from './import-game.js';
import type { ImportOptions } from './reading.js';
import { linesOf, type BoardFile } from './source.js';

export interface Imported {
  /** A game file that loads. */
  readonly yaml: string;
  /** What was recognised, assumed and left out, a sentence each. */
  readonly notes: readonly string[];
}

/** Converts other people's board files, as they were saved, to one game file. */
export function importFiles(sources: readonly Source[], options: ImportOptions = {}): Imported {
  const { game, notes } = importGame(sources.map(decoded), options);
  const names = sources.map(({ name }) => name.split(/[\\/]/).at(-1));
  const yaml = writeYaml(game, `Imported from ${names.join(' and ')}.`);
  loadGame({ name: 'the imported game', content: yaml });
  return { yaml, notes };
}

function decoded(source: Source): BoardFile {
  const report = new Report(source.name);
  try {
    return { name: source.name, lines: linesOf(source.name, decode(source, report).text) };
  } catch (error) {
    throw error instanceof Refusal ? new GameFileError(report.diagnostics) : error;
  }
}
