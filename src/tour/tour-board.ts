import type { Definition, LayoutKind } from '../model/definition.js';
import type { Board } from '../model/board.js';
import { layoutsOffered, planLayout, type LayoutRequest } from '../game/plan.js';
import { sightsOf } from './sights.js';

export interface TourBoard {
  readonly layout: LayoutKind;
  readonly board: Board;
  readonly seed: number;
}

const SEEDS_TRIED = 50;

/** The fixed layout where there is one. Otherwise, unless a seed is given, the first that lays every sort of thing. */
export function tourBoard(
  definition: Definition,
  request: LayoutRequest & { readonly seed?: number | undefined },
): TourBoard {
  const { size, players } = request;
  const isFixed = size === undefined && layoutsOffered(definition, players).layouts.includes('fixed');
  const plan = planLayout(definition, { layout: request.layout ?? (isFixed ? 'fixed' : 'random'), size, players });
  const laid = (seed: number): TourBoard => ({ layout: plan.kind, board: plan.place(seed), seed });
  const absent = ({ board }: TourBoard): number =>
    sightsOf(definition, board, players ?? definition.players.usual).filter(
      (sight) => 'onBoard' in sight && !sight.onBoard,
    ).length;

  let best = laid(request.seed ?? 1);
  if (request.seed !== undefined || plan.kind === 'fixed') return best;
  for (let seed = 2; seed <= SEEDS_TRIED && absent(best) > 0; seed++) {
    const next = laid(seed);
    if (absent(next) < absent(best)) best = next;
  }
  return best;
}
