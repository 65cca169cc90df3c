import type { Fields } from '../../base/data.js';
import type { Definition } from '../model/definition.js';
import type { Board } from '../model/board.js';
import { placesAnything } from './random/order.js';

/** The game's file with this board placed by hand, as its default layout. The recipe stays, for `--layout random`. */
export function fileWithBoard({ file, board: own }: Definition, board: Board): Fields {
  const isResized = board.last !== own?.last || board.columns !== own.columns;
  const squaresOfObject = new Map<string, number[]>();
  for (const [square, id] of [...board.objects].sort(([one], [other]) => one - other)) {
    if (!squaresOfObject.get(id)?.push(square)) squaresOfObject.set(id, [square]);
  }
  // A file with a recipe and nothing placed by hand would be random again.
  const keepsRecipe = file.random !== undefined && placesAnything(board);
  const changes = {
    board: isResized
      ? changed(file.board as Fields, { length: undefined, rows: board.rows, columns: board.columns })
      : file.board,
    ladders: board.ladders.size > 0 ? Object.fromEntries(board.ladders) : undefined,
    snakes: board.snakes.size > 0 ? Object.fromEntries(board.snakes) : undefined,
    squares: placed(file.squares as Fields | undefined, board.squares),
    objects: placed(file.objects as Fields | undefined, squaresOfObject),
    random: keepsRecipe ? file.random : undefined,
    layout: keepsRecipe ? 'fixed' : undefined,
  };
  return changed(file, changes);
}

function placed(kinds: Fields | undefined, squares: ReadonlyMap<string, readonly number[]>): Fields | undefined {
  if (!kinds) return undefined;
  return Object.fromEntries(
    Object.entries(kinds).map(([id, kind]) => [
      id,
      changed(kind as Fields, { at: squares.get(id)?.length ? squares.get(id) : undefined }),
    ]),
  );
}

/** Keys keep their place, and one that changes to undefined goes. */
function changed(fields: Fields, changes: Fields): Fields {
  return Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined));
}
