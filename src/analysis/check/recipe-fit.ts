import type { Definition } from '../../file/model/definition.js';
import { isBuiltin, partsOf } from '../../file/model/expression.js';
import { misfitOf } from '../../engine/game/plan.js';
import { recipeExpressions } from '../../file/model/walk.js';
import { firstWritten, type Remark } from './readings.js';

/**
 * Tries the random layout on the board's own size and on the smallest and largest that the recipe offers.
 * `hasDeadEnds`: the dice strand a piece on the fixed board, so a recipe may fail through no fault of its own.
 */
export function findMisfits(definition: Definition, hasDeadEnds: boolean): Remark[] {
  const { board, random, layout } = definition;
  if (!board || (!random && layout === 'fixed')) return [];
  const sizes = new Set([undefined, random?.size?.min, random?.size?.max]);
  const [own, ...others] = [...sizes].map((size) => refusalAt(definition, size));
  const refusal = own ?? others.find((each) => each !== undefined);
  if (refusal === undefined) return [];

  const [, cause = refusal, cure = 'Change the recipe.'] = /^(.*?)\. ([A-Z].*)$/s.exec(refusal) ?? [];
  const message = cause.replace(/^A /, 'a ');
  const fitsNowhere = own !== undefined && !others.includes(undefined);
  if (layout === 'random' ? own !== undefined : fitsNowhere && !hasDeadEnds) {
    return [{ code: 'recipe-does-not-fit', path: firstWritten(definition, 'random', 'layout'), message, cure }];
  }
  return [{ code: 'recipe-fits-partly', path: firstWritten(definition, 'random.size', 'random'), message, cure }];
}

function refusalAt(definition: Definition, size: number | undefined): string | undefined {
  const { min, max, usual } = definition.players;
  const countsPlayers = recipeExpressions(definition)
    .flatMap(partsOf)
    .some((part) => isBuiltin(part, 'players'));
  for (const players of new Set(countsPlayers ? [usual, min, max] : [usual])) {
    const misfit = misfitOf(definition, { layout: 'random', size, players });
    if (misfit !== undefined) return misfit;
  }
  return undefined;
}
