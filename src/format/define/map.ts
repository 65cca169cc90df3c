import { quoted } from '../../base/printable.js';
import { listed } from '../../base/suggest.js';
import type { Geometry } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Place } from '../tree/place.js';

const GAP = '.';

/** The shape of a board that is drawn in the file; undefined after a mistake. A short row ends in gaps. */
export function readMap(text: string, board: Place): Pick<Geometry, 'rows' | 'columns' | 'last' | 'map'> | undefined {
  const place = board.at('map');
  const others = ['rows', 'columns', 'length', 'path'].filter((key) => board.at(key).tree);
  if (others.length > 0) {
    const cure = `Take ${listed(others, 'and')} out. What comes from another file is deleted with null, as in ${others[0]}: null.`;
    place.complain(
      'conflict',
      `a map gives the board its shape, so it cannot go with ${listed(others, 'and')}`,
      cure,
      'key',
    );
  }
  if (isFolded(text, place)) {
    const cure = 'Write map: | with a bar, and the rows on the lines below it.';
    place.complain('bad-map', 'YAML joins the rows of this map into one line', cure, 'key');
    return undefined;
  }
  const lines = [...text.matchAll(/^.*$/gm)].flatMap(({ 0: line, index: start }) => {
    const cells = [...line.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
      word,
      start: start + index,
      end: start + index + word.length,
    }));
    return cells.length > 0 ? [cells] : [];
  });
  const columns = lines.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (lines.length * columns > LIMITS.cells) {
    const message = `this map passes the limit of ${withCommas(LIMITS.cells)} cells, gaps and squares together`;
    place.complain('limit', message, 'Draw it with fewer rows or columns.', 'key');
    return undefined;
  }

  const squares = new Set<number>();
  const faults: { word: string; start: number; end: number }[] = [];
  for (const cell of lines.flat().filter(({ word }) => word !== GAP)) {
    if (isSquare(cell.word) && !squares.has(Number(cell.word))) squares.add(Number(cell.word));
    else faults.push(cell);
  }
  // Were all cells right, the numbers would run as far as there are cells.
  const last = squares.size + faults.length;
  const missing = Array.from({ length: last }, (_, index) => index + 1).filter((square) => !squares.has(square));
  const lacking = listed(missing.map(String), 'and');
  for (const fault of faults) {
    const { word } = fault;
    if (isSquare(word)) {
      const cure = `Each number appears once, and the map lacks ${lacking}. For a square that is passed twice, use routes or links.`;
      place.complain('bad-map', `square ${Number(word)} is on the map twice`, cure, fault);
    } else {
      const cure = `Write a number from 1 to ${withCommas(LIMITS.squares)}, or a dot for a gap, with blanks between the cells.`;
      place.complain('bad-map', `${quoted(word)} cannot be a cell of a map`, cure, fault);
    }
  }
  if (faults.length > 0) return undefined;
  if (last === 0) {
    place.complain(
      'bad-map',
      'this map has no squares',
      'Write a line for each row, with the numbers of its squares.',
      'key',
    );
  } else if (missing.length > 0) {
    const highest = Math.max(...squares);
    const gaps = Array.from({ length: highest }, (_, index) => index + 1).filter((square) => !squares.has(square));
    const message = `the map goes up to ${highest}, but lacks ${listed(gaps.map(String), 'and')}`;
    place.complain('bad-map', message, 'Number the squares from 1, and leave no number out.', 'key');
  } else {
    const map = lines.map((cells) => Array.from({ length: columns }, (_, column) => Number(cells[column]?.word) || 0));
    return { rows: map.length, columns, last, map };
  }
  return undefined;
}

function isSquare(word: string): boolean {
  return /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= LIMITS.squares;
}

/** Written on several lines without the `|` that keeps them apart. */
function isFolded(text: string, place: Place): boolean {
  const spot = place.spot();
  const written = spot?.source.text.slice(spot.start, spot.end).replace(/^[|>].*/, '');
  return !text.trim().includes('\n') && written !== undefined && written.trim().includes('\n');
}
