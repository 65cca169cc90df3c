import type { Definition } from '../../../file/model/definition.js';
import { featuresOf } from '../../../file/model/features.js';
import type { BoardWindow } from './board-window.js';
import { DIE } from './dice.js';
import type { Size } from './view.js';

export const GAP = 2;
/** The widths of what stands beside the board. */
export const PANEL = { narrow: 21, wide: 36, most: 56 };
/** The lines kept for the story, so that the board's size does not change with each move. */
export const STORY = { least: 2, usual: 3, most: 8 };

/**
 * What goes with the board: the players, the dice and the story in the `hole` of a ring or in a `panel` beside it;
 * or the players and the story below, and the dice in a `strip` beside it or nowhere.
 */
export interface Layout {
  readonly side: 'hole' | 'panel' | 'strip' | 'none';
  /** The most that the board may take. */
  readonly room: Size;
  /** The lines kept for the question. */
  readonly asking: number;
}

/** The one that shows the board best. It rests on nothing that changes from move to move but the players' lines. */
export function layoutOf(
  definition: Definition,
  board: BoardWindow,
  { width, height }: Size,
  standings: { readonly least: number; readonly roomy: number; readonly beside: number },
): Layout {
  const usual = linesToAsk(definition);
  const layouts = [usual, 1].flatMap((asking) => {
    const at = (side: Layout['side'], beside: number, below: number, ease: number): Layout & { ease: number } => ({
      side,
      room: { width: width - beside, height: height - asking - below },
      asking,
      ease: asking < usual ? 0 : ease,
    });
    // The title, the keys, and blank lines.
    const spacious = standings.roomy + STORY.usual + 5;
    const hasPanel = height - asking - 2 >= standings.beside + DIE.height + STORY.usual;
    return [
      at('hole', 0, 2, 2),
      at('hole', 0, 1, 1),
      ...(hasPanel ? [at('panel', Math.max(PANEL.wide, width >> 2) + GAP, 3, 2)] : []),
      at('strip', DIE.width + 1, spacious, 2),
      at('strip', DIE.width + 1, standings.least + STORY.least, 1),
      ...(hasPanel ? [at('panel', PANEL.narrow + GAP, 2, 1)] : []),
      at('none', 0, standings.least + STORY.least + 1, 0),
    ];
  });
  const diceHeight = hasDice(definition) ? DIE.height : 0;
  const rated = layouts.flatMap((layout) => {
    const plan = board.planFor(layout.room);
    const hole = board.holeOf(plan) ?? { width: 0, height: 0 };
    const isTooSmall = hole.width < PANEL.wide || hole.height < 1 + standings.roomy + diceHeight + STORY.least;
    if (!plan || (layout.side === 'hole' && isTooSmall)) return [];
    const { height: tall, width: wide } = board.meritsOf(plan);
    const showsDice = Number(layout.side !== 'none' || diceHeight === 0);
    return { layout, merits: [showsDice, Math.min(2, tall), Math.sign(layout.ease), tall, wide, layout.ease] };
  });
  // A board that must scroll is given all the lines there are.
  if (rated.length === 0) {
    const side = width >= 3 * PANEL.wide ? 'panel' : width >= 3 * PANEL.narrow ? 'strip' : 'none';
    return layouts.find((layout) => layout.side === side && (side !== 'strip' || layout.ease === 1)) ?? layouts.at(-1)!;
  }
  const lead = (one: readonly number[], other: readonly number[]): number =>
    one.map((merit, index) => merit - other[index]!).find((difference) => difference !== 0) ?? 0;
  return rated.reduce((best, next) => (lead(next.merits, best.merits) > 0 ? next : best)).layout;
}

/** It is asked for each frame of a film. */
const rolling = new WeakMap<Definition, boolean>();

function hasDice(definition: Definition): boolean {
  if (!rolling.has(definition)) rolling.set(definition, featuresOf(definition).dice.length > 0);
  return rolling.get(definition)!;
}

function linesToAsk({ decks, pieces }: Definition): number {
  const questions = [...decks.values()].flatMap(({ cards }) => cards.filter(({ answer }) => answer !== undefined));
  if (questions.length > 0)
    return Math.min(6, 2 + questions.reduce((most, { decoys }) => Math.max(most, decoys.length), 1));
  return pieces.count > 1 || [...decks.values()].some(({ hand }) => hand) ? 3 : 1;
}
