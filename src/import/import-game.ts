import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { readJson } from './json/read-json.js';
import { jumpGame } from './jump-game.js';
import { readPairs } from './pairs/read-pairs.js';
import type { Conversion, ImportOptions, Reading } from './reading.js';
import { isBlank, isComment, refusal, type BoardFile, type Line } from './source.js';
import { entriesOf, isTrack } from './track/entries.js';
import { trackGame } from './track/track-game.js';
import { sortIn, wordsOf } from './vocabulary.js';

const LONGEST_LINE = 2_000;

/** Recognises the format of each file, and makes one game of them all. */
export function importGame(files: readonly BoardFile[], { board, length }: ImportOptions = {}): Conversion {
  const texts = files.filter(({ lines }) => !jsonIn(lines));
  for (const { lines } of texts) checkLengths(lines);
  const track = texts.find(({ lines }) => isTrack(lines));
  if (track && files.length > 1) {
    throw new BoardwrightError(`${printable(track.name)} is a track, which is a whole game. Import it by itself.`);
  }
  if (track) {
    checkBoard(board, false);
    const { title, entries } = entriesOf(track.lines);
    const { game, notes } = trackGame(entries, title ?? 'Generic Board Game', length);
    const format = `a track ${entries[0]!.score === undefined ? 'without' : 'with'} a score column`;
    return { game, notes: [`Read ${printable(track.name)} as ${format}.`, ...notes] };
  }

  const readings = files.map(({ name, lines }) => {
    const json = jsonIn(lines);
    const reading = json ? readJson(json) : readPairs(lines, board);
    return files.length > 1 ? sortedByName(reading, name) : reading;
  });
  checkBoard(
    board,
    readings.some((reading) => reading.boards),
  );
  const empty = readings.findIndex(({ pairs, size, boards }) => pairs.length === 0 && !size && !boards);
  if (empty >= 0) {
    throw new BoardwrightError(
      `${printable(files[empty]!.name)}:1: found no snakes, ladders or special squares here. ` +
        'A board is a list of pairs such as "16 6", a track of lines such as "7 -2 ? Go back", or JSON.',
    );
  }
  const title = readings.find((reading) => reading.title)?.title;
  const { game, notes } = jumpGame(readings, printable(title?.trim() || 'Snakes and Ladders'), length);
  return { game, notes: [...readings.flatMap((reading, at) => account(reading, files[at]!.name)), ...notes] };
}

/** The lines as JSON, without comments or a `board =` before it; undefined for any other format. */
function jsonIn(lines: readonly Line[]): Line[] | undefined {
  const first = lines.find((line) => !isBlank(line) && !isComment(line));
  const opening = first && /^\s*(?:(?:Input:\s*)?\w+\s*=\s*(?=\[\s*(?:\[|$)))?(?=\{|\[\s*(?:[[{]|$))/.exec(first.text);
  if (!opening) return undefined;
  return lines.map((line) => ({
    ...line,
    text: isComment(line) ? '' : line === first ? line.text.slice(opening[0].length) : line.text,
  }));
}

/** Beside another file, `snakes.txt` holds snakes, so a pair in it that goes up was not meant as a ladder. */
function sortedByName(reading: Reading, path: string): Reading {
  const sort = sortIn(wordsOf(path.split(/[\\/]/).at(-1)!));
  return { ...reading, pairs: reading.pairs.map((pair) => ({ ...pair, sort: pair.sort ?? sort })) };
}

/** No row of a board comes near this, and the patterns that read a row slow down on a far longer one. */
function checkLengths(lines: readonly Line[]): void {
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw refusal(long, 'this line has over 2,000 characters', 'Give each snake, ladder or square a line.');
}

function checkBoard(board: number | undefined, canHoldSeveral: boolean): void {
  if (board !== undefined && board > 1 && !canHoldSeveral) {
    throw new BoardwrightError(`there is only one board here, so there is no --board ${board}. Leave it out.`);
  }
}

function account({ format, pairs, size, notes }: Reading, name: string): string[] {
  const count = (direction: 1 | -1, noun: string): string => {
    const found = new Set(pairs.filter(({ from, to }) => Math.sign(to - from) === direction).map(({ from }) => from));
    return `${found.size} ${noun}${found.size === 1 ? '' : 's'}`;
  };
  const squares = size ? ` on ${size.last} squares` : '';
  return [`Read ${printable(name)} as ${format}: ${count(1, 'ladder')} and ${count(-1, 'snake')}${squares}.`, ...notes];
}
