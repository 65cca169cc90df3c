import type { Definition } from '../model/definition.js';
import { BoardwrightError } from '../base/errors.js';
import { partsOf } from '../model/expression.js';
import { planLayout } from '../game/plan.js';
import { firstWritten, type Remark } from './remark.js';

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
  try {
    for (const players of new Set(countsPlayers(definition) ? [usual, min, max] : [usual])) {
      planLayout(definition, { layout: 'random', size, players });
    }
    return undefined;
  } catch (error) {
    if (error instanceof BoardwrightError) return error.message;
    throw error;
  }
}

function countsPlayers({ random }: Definition): boolean {
  const counts = [random?.snakes, random?.ladders, random?.objects, ...(random?.squares.values() ?? [])];
  return counts
    .flatMap((count) => (count ? [...partsOf(count.low), ...partsOf(count.high)] : []))
    .some((part) => part.kind === 'variable' && part.variable.kind === 'builtin' && part.variable.name === 'players');
}
