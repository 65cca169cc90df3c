import type { CountRange, LayoutKind, Placement, Recipe } from '../../model/definition.js';
import type { ExpressionScope, Names } from '../expression/names.js';
import { readExpression } from '../expression/read-expression.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { GameFile } from '../schema/game-schema.js';
import { listed } from '../../../base/suggest.js';
import type { Place } from '../tree/place.js';
import { BOARD_CURE } from './geometry.js';
import { readRange } from './range.js';

export function readRecipe(file: GameFile, root: Place, names: Names, placement: Placement): Recipe | undefined {
  const { random } = file;
  if (!random) return undefined;
  const place = root.at('random');
  const scope: ExpressionScope = { names, isRecipe: true, notePlacedName: () => undefined };
  const count = (key: 'snakes' | 'ladders' | 'objects'): CountRange | undefined =>
    random[key] === undefined ? undefined : readCount(random[key], place.at(key), scope);
  const squares = Object.entries(random.squares ?? {}).map(([kind, written]) => {
    names.squares.require(kind, place.along(['squares', kind]), 'key');
    return [kind, readCount(written, place.along(['squares', kind]), scope)] as const;
  });
  const { lengths = 'any' } = random;

  if (root.at('board').isAbsent) place.complain('no-board', 'a random layout needs a board', BOARD_CURE, 'key');
  else if (lengths === 'diagonal' && file.board?.path !== 'rows' && !root.along(['board', 'path']).isBroken) {
    place
      .at('lengths')
      .complain('conflict', 'diagonal jumps need a board whose path is rows', 'Write path: rows under board.');
  }
  if (random.size !== undefined) checkResizable(file, root);
  if (random.objects && root.at('objects').keys.length === 0 && !root.at('objects').isBroken) {
    const cure = 'Declare some under objects, or take this out.';
    place.at('objects').complain('missing-key', 'the recipe places objects, but the game has none', cure, 'entry');
  }
  const size = random.size === undefined ? undefined : readSize(random.size, place, placement);
  return {
    size,
    snakes: count('snakes'),
    ladders: count('ladders'),
    lengths,
    objects: count('objects'),
    atLeast: readAtLeast(random.atLeast, place, scope),
    squares: new Map(squares),
  };
}

function checkResizable({ board, pieces }: GameFile, root: Place): void {
  const shape = board?.map !== undefined ? 'a map' : board?.path === 'ring' ? 'a ring' : undefined;
  const reason = shape ?? (Array.isArray(pieces) ? 'a board on which pieces begin on given steps' : undefined);
  const cure = 'Take size out (size: null, if it comes from another file).';
  if (reason) root.along(['random', 'size']).complain('conflict', `the size of ${reason} cannot vary`, cure, 'entry');
}

function readAtLeast(
  written: NonNullable<GameFile['random']>['atLeast'],
  recipe: Place,
  scope: ExpressionScope,
): Recipe['atLeast'] {
  if (written === undefined) return new Map();
  const place = recipe.at('atLeast');
  const { objects } = scope.names;
  if (recipe.at('objects').isAbsent) {
    const cure = 'Say how many objects there are in all, as in objects: 10.';
    place.complain('missing-key', 'atLeast needs objects beside it', cure, 'key');
  }
  if (typeof written !== 'object') {
    const count = readExpression(written, 'number', place, scope);
    return new Map(objects.place.keys.map((id) => [id, count]));
  }
  return new Map(
    Object.entries(written).map(([id, count]) => {
      objects.require(id, place.at(id), 'key');
      return [id, readExpression(count, 'number', place.at(id), scope)];
    }),
  );
}

function readCount(written: string | number, place: Place, scope: ExpressionScope): CountRange {
  const dots = typeof written === 'string' ? written.indexOf('..') : -1;
  if (dots < 0) {
    const count = readExpression(written, 'number', place, scope);
    return { low: count, high: count };
  }
  const text = String(written);
  if (/^\s*\d+\s*\.\.\s*\d+\s*$/.test(text)) readRange(text, place);
  return {
    low: readExpression(text, 'number', place, scope, { start: 0, end: dots }),
    high: readExpression(text, 'number', place, scope, { start: dots + 2, end: text.length }),
  };
}

function readSize(written: string | number, recipe: Place, placement: Placement): Recipe['size'] {
  const place = recipe.at('size');
  const range = readRange(written, place);
  if (!range) return undefined;
  if (range.min < 2)
    place.complain('bad-value', 'a random board needs a side of at least 2', 'For example: size: 5..10');
  if (range.max ** 2 > LIMITS.squares) {
    const message = `a side of ${range.max} passes the limit of ${withCommas(LIMITS.squares)} squares`;
    place.complain('limit', message, `Write at most ${Math.sqrt(LIMITS.squares)}.`);
  }
  const kept = placedSorts(placement).filter((path) => recipe.along(path.split('.')).isAbsent);
  if (kept.length > 0) {
    const sorts = listed(kept, 'and');
    const cure = `Give the recipe a count for ${sorts} too, or take size out (size: null, if it comes from another file).`;
    place.complain('conflict', `the size cannot vary while ${sorts} stay where the file places them`, cure, 'entry');
  }
  return { min: range.min, max: range.max };
}

/** Each sort of thing that the file places by hand, as the path of its count in a recipe. */
function placedSorts(placement: Placement): string[] {
  const sorts = (['snakes', 'ladders', 'objects'] as const).filter((sort) => placement[sort].size > 0);
  const kinds = [...placement.squares].filter(([, squares]) => squares.length > 0);
  return [...sorts, ...kinds.map(([kind]) => `squares.${kind}`)];
}

export function readLayout({ layout, random }: GameFile, root: Place, placement: Placement): LayoutKind {
  const place = root.at('layout');
  if (layout === 'random' && !random && root.at('board').isAbsent) {
    place.complain('no-board', 'a random layout needs a board', BOARD_CURE);
  }
  // A picture with its label bears on no rule, and suits any board.
  const isPicture = (detail: Place): boolean =>
    typeof detail.at('image').value === 'string' && detail.keys.every((key) => ['image', 'label'].includes(key));
  const fixture = ['routes', 'links', 'details'].find((key) =>
    root.at(key).keys.some((each) => key !== 'details' || !isPicture(root.at(key).at(each))),
  );
  if (fixture && (random || layout === 'random')) {
    const key = random ? 'random' : 'layout';
    const cure = `Take ${key} out (${key}: null, if it comes from another file), and place things by hand.`;
    root.at(key).complain('conflict', `a board with ${fixture} has no random layout`, cure, 'key');
  }
  if (!random || placedSorts(placement).length > 0) return layout ?? 'fixed';
  // After another error, things may be missing from the placement that the file does place.
  if (layout === 'fixed' && !root.report.hasErrors) {
    const cure = 'Place something by hand, or take out either layout or random.';
    place.complain('conflict', 'there is no fixed layout: the file has a recipe and places nothing by hand', cure);
  }
  return 'random';
}
