// The importer's way in. Each file is decoded and recognised as a document of keys and values (tree/), a list of pairs
// (pairs/) or a track (track.ts). The first two give a `Reading`, and jump-game.ts makes one game of all the readings.
// Nothing that may bear on the game is dropped in silence: it is understood, named in the notes, or refused.

import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { suggest } from '../../base/suggest.js';
import { Refusal, Report } from '../format/diagnostics/report.js';
import { GameFileError } from '../format/checked-game.js';
import { loadGame } from '../format/load.js';
import { GAME_SHAPE, keysOf } from '../format/schema/shape.js';
import { decode, type Source } from '../format/text/decode.js';
import { textOfBytes } from '../format/text/encoding.js';
import { writeYaml } from '../format/text/write-yaml.js';
import { counted } from '../../words/english.js';
import { jumpGame } from './jump-game.js';
import { isSkipped, readOrListUnknown } from './not-understood.js';
import { headerOf } from './pairs/header.js';
import { readPairs } from './pairs/read-pairs.js';
import type { Conversion, ImportOptions, Reading, JumpKind } from './reading.js';
import { baseName, linesOf, placeOf, refusal, rowsOf, type BoardFile, type Line } from './source.js';
import { entriesOf, isHeader, isTrack, trackGame } from './track.js';
import { documentOf, type Document } from './tree/documents.js';
import { childrenOf } from './tree/entries.js';
import { readTree } from './tree/read-tree.js';
import { sortIn, sortByDirection, wordsOf } from './vocabulary.js';

export interface Imported {
  /** A game file that loads. */
  readonly yaml: string;
  /** What was recognised, assumed and left out, a sentence each. */
  readonly notes: readonly string[];
}

/** Converts other people's board files, as they were saved, to one game file. */
export function importFiles(sources: readonly Source[], options: ImportOptions = {}): Imported {
  const files = sources
    .map((source) => decoded(source, options.encoding))
    .map((file) => ({ ...file, document: documentOf(file) }));
  const sizes = sources.map(({ content }) => content.length);
  const { game, notes } = readOrListUnknown((tried) => importGame(files, tried), options, sizes);
  const yaml = writeYaml(game, `Imported from ${sources.map(({ name }) => baseName(name)).join(' and ')}.`);
  loadGame({ name: 'the imported game', content: yaml });
  const skipped = options.skip ? [`Left out ${printable(options.skip.join(', '))}, as --skip asks.`] : [];
  return { yaml, notes: [...notes, ...skipped] };
}

/** The keys of a game file that other people's boards have too. */
const COMMON_KEYS = /^(name|description|players|board|dice|snakes|ladders|squares|layout)$/;

/** Whether a file that does not load as a game is of another format. In doubt it is a game file with a mistake. */
export function isForeign({ name, content }: Source): boolean {
  try {
    // Its keys and digits tell, whatever its other letters are. The import then says how to name their encoding.
    const file = decoded({ name, content: typeof content === 'string' ? content : textOfBytes(content) });
    const { format, tree } = documentOf(file) ?? {};
    if (format === 'XML' || format === 'properties') return true;
    const keys =
      tree?.kind === 'map'
        ? childrenOf(tree).map(({ key }) => key)
        : file.lines.flatMap(({ text }) => /^\s*([a-z]\w*)\s*:/.exec(text)?.[1] ?? []);
    const gameKeys = keysOf(GAME_SHAPE);
    if (keys.some((key) => gameKeys.includes(key) && !COMMON_KEYS.test(key))) return false;
    const [hasName, hasBoard] = [keys.includes('name'), keys.includes('board')];
    const hasStrangeKey = keys.some((key) => !gameKeys.includes(key) && !suggest(key, gameKeys));
    if (format === 'JSON') return hasName ? !hasBoard && hasStrangeKey : !hasBoard || hasStrangeKey;
    if (hasName || hasBoard) return false;
    return /\.ya?ml$/i.test(file.name) ? !!tree && hasStrangeKey : file.lines.some(({ text }) => /\d/.test(text));
  } catch (error) {
    if (error instanceof BoardwrightError) return /\.xml$/i.test(name);
    throw error;
  }
}

function decoded(source: Source, encoding?: string): BoardFile {
  const report = new Report(source.name);
  try {
    const { text } = decode(source, report, { encoding, naming: '--encoding' });
    return { name: source.name, lines: linesOf(source.name, text) };
  } catch (error) {
    throw error instanceof Refusal ? new GameFileError(report.diagnostics) : error;
  }
}

const LONGEST_LINE = 2_000;

/** Recognises the format of each file, and makes one game of them all. */
function importGame(
  files: readonly (BoardFile & { document: Document | undefined })[],
  options: ImportOptions,
): Conversion {
  const readings: Reading[] = [];
  for (const file of files) {
    const { document } = file;
    const rows = document ? [] : rowsToRead(file, options, files.length === 1);
    if (rows.some(isHeader) || (isTrack(rows) && !rows.some(headerOf))) return importTrack(files, rows, options);
    const reading = document ? readTree(document, options) : readPairs(rows, options);
    checkNotEmpty(reading, file);
    readings.push(directed(sortedByName(reading, file.name, files.length === 1), options));
  }
  checkBoard(
    options.board,
    readings.some((reading) => reading.boards),
  );
  const title = readings.find((reading) => reading.title)?.title;
  const { game, notes } = jumpGame(readings, printable(title?.trim() || 'Snakes and Ladders'), options.length);
  return { game, notes: [...readings.flatMap((reading, at) => notesOn(reading, files[at]!.name)), ...notes] };
}

function importTrack(files: readonly BoardFile[], rows: readonly Line[], options: ImportOptions): Conversion {
  const name = printable(rows[0]!.file);
  if (files.length > 1) throw new BoardwrightError(`${name} is a track, which is a whole game. Import it by itself.`);
  checkBoard(options.board, false);
  const { title, entries } = entriesOf(rows, options);
  const { game, notes } = trackGame(entries, title ?? 'Generic Board Game', options.length);
  const format = `a track ${entries[0]!.score === undefined ? 'without' : 'with'} a score column`;
  return { game, notes: [`Read ${name} as ${format}.`, ...notes] };
}

function rowsToRead({ name, lines }: BoardFile, { skip = [] }: ImportOptions, isAlone: boolean): Line[] {
  const bare = skip.find((what) => /^\d+$/.test(what));
  if (bare && !isAlone) {
    const example = `--skip ${printable(baseName(name))}:${bare}`;
    throw new BoardwrightError(`with several files, say whose line ${bare} to leave out, as in ${example}.`);
  }
  const places = { skip: skip.map(baseName) };
  const rows = rowsOf(lines).filter(
    ({ number }) => !isSkipped(`${number}`, places) && !isSkipped(`${baseName(name)}:${number}`, places),
  );
  // No row of a board comes near this, and the patterns that read a row slow down on a far longer one.
  const long = rows.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw refusal(long, 'this line has over 2,000 characters', 'Give each snake, ladder or square a line.');
  return rows;
}

/** A bare board is believed only of a file that gives its size and was understood in full. */
function checkNotEmpty({ pairs, specials, size, boards, leftOut }: Reading, { name }: BoardFile): void {
  if (pairs.length > 0 || (!leftOut?.length && (size || boards || specials?.length))) return;
  throw new BoardwrightError(
    `${printable(name)}:${leftOut?.[0]?.line.number ?? 1}: found no snakes, ladders or special squares here. ` +
      'A board is a list of pairs such as "16 6", a track of lines such as "7 -2 ? Go back", JSON, YAML or XML.',
  );
}

/** `snakes.txt` holds snakes. Alone, it may also be a whole board, if it has any snake. */
function sortedByName(reading: Reading, path: string, isAlone: boolean): Reading {
  const sort = sortIn(wordsOf(baseName(path)));
  if (isAlone && reading.pairs.some((pair) => pair.sort || pair.label || sortByDirection(pair) === sort))
    return reading;
  return { ...reading, pairs: reading.pairs.map((pair) => ({ ...pair, sort: pair.sort ?? sort })) };
}

/** The pairs as `--zero-based` and `--direction` would have them. */
function directed(reading: Reading, { zeroBased, direction }: ImportOptions): Reading {
  const shift = zeroBased && !reading.isByPosition ? 1 : 0;
  const pairs = reading.pairs.map((pair) => {
    const sort = direction === 'numbers' ? undefined : pair.sort;
    const isTurned = direction === 'names' && sort && sort !== sortByDirection(pair);
    const [from, to] = isTurned ? [pair.to, pair.from] : [pair.from, pair.to];
    return { ...pair, from: from + shift, to: to + shift, sort };
  });
  const specials = reading.specials?.map((special) => ({ ...special, square: special.square + shift })) ?? [];
  return { ...reading, pairs, specials };
}

function checkBoard(board: number | undefined, canHoldSeveral: boolean): void {
  if (board !== undefined && board > 1 && !canHoldSeveral) {
    throw new BoardwrightError(`there is only one board here, so there is no --board ${board}. Leave it out.`);
  }
}

function notesOn({ format, pairs, size, notes, leftOut = [] }: Reading, name: string): string[] {
  const count = (sort: JumpKind): string =>
    counted(
      new Set(pairs.flatMap((pair) => (pair.from !== pair.to && sortByDirection(pair) === sort ? pair.from : []))).size,
      sort,
    );
  const squares = size ? ` on ${size.last} squares` : '';
  const firsts = new Map(leftOut.toReversed().map(({ key, line }) => [key, line]));
  const omitted = [...firsts].reverse().map(([key, line]) => `"${printable(key)}" (${placeOf(line)})`);
  const mislabelled = pairs.filter(
    (pair) => pair.label && pair.from !== pair.to && pair.label !== sortByDirection(pair),
  );
  return [
    `Read ${printable(name)} as ${format}: ${count('ladder')} and ${count('snake')}${squares}.`,
    ...notes,
    ...(omitted.length > 0 ? [`Left out ${omitted.join(', ')}, which cannot bear on the game.`] : []),
    ...mislabelled.map(
      (pair) =>
        `Tile ${pair.from} (${placeOf(pair.line)}) has the type of a ${pair.label}, ` +
        `and leads to ${pair.to}, so it is drawn as a ${sortByDirection(pair)}.`,
    ),
  ];
}
