import type { Definition } from '../../model/definition.js';
import { BoardwrightError } from '../../base/errors.js';
import { listed } from '../../base/suggest.js';
import { counted } from '../../words/english.js';
import { squareLabel } from '../geometry.js';
import { boardInWords, type Order } from './order.js';

const LENGTH_RULES = {
  any: 'each must join two rows',
  distinct: 'each must join two rows and have a length of its own',
  diagonal: 'each must go one row and one column',
} as const;

export function tooFewSquares(definition: Definition, order: Order, needed: number, free: number): BoardwrightError {
  const singles = order.batches
    .filter((batch) => batch.low > 0)
    .map(({ sort, ids, low }) =>
      counted(low, `${ids.length === 1 ? `${ids[0]} ` : ''}${sort === 'objects' ? 'object' : 'square'}`),
    );
  return refusal(
    order,
    `it takes ${counted(needed, 'square')} for ${listed([...jumpCounts(order), ...singles], 'and')}, and only ${free} can be used ` +
      '(not the first, the last or any that the file fills by hand)',
    fewer(definition),
  );
}

export function tooManyJumps(definition: Definition, order: Order, most: number | undefined): BoardwrightError {
  const room = most === undefined ? 'no way was found to lay so many' : `there is room for ${most} in all`;
  return refusal(
    order,
    `it asks for ${listed(jumpCounts(order), 'and')}, but ${LENGTH_RULES[order.lengths]}, and ${room}`,
    fewer(definition),
  );
}

export function strands(order: Order, deadEnd: number | undefined): BoardwrightError {
  const where = deadEnd ? `, such as ${squareLabel(order.geometry, deadEnd)},` : '';
  return refusal(
    order,
    `with ${counted(order.snakes.low, 'snake')} and ${counted(order.ladders.low, 'ladder')}, every layout tried had a ` +
      `square${where} from which these dice never reach the last one`,
    'Change the dice or the counts, or set rules.overshoot to finish.',
  );
}

function refusal(order: Order, cause: string, cure: string): BoardwrightError {
  return new BoardwrightError(`A random layout does not fit on ${boardInWords(order.geometry)}: ${cause}. ${cure}`);
}

function fewer({ random: recipe }: Definition): string {
  return recipe
    ? 'Lower the counts under random, or use a larger board.'
    : 'Use the fixed layout, or give lower counts under random.';
}

function jumpCounts({ snakes, ladders }: Order): string[] {
  return [
    ...(snakes.low > 0 ? [counted(snakes.low, 'snake')] : []),
    ...(ladders.low > 0 ? [counted(ladders.low, 'ladder')] : []),
  ];
}
