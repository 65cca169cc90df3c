import type { GameEvent } from '../model/event.js';
import type { Definition, Placement, Landmark } from '../model/definition.js';
import type { NodeId } from '../model/effect.js';
import { allEffects } from '../model/walk.js';

/** Something that a tour must show. `key` is its path in the game file. */
export type Sight = { readonly key: NodeId } & (
  | { readonly sort: 'square' | 'object'; readonly label: string; readonly onBoard: boolean }
  | { readonly sort: 'snake' | 'ladder'; readonly from: number; readonly to: number }
  | { readonly sort: 'card'; readonly deck: string; readonly id: string }
  | { readonly sort: 'option'; readonly id: string; readonly label: string }
  /** Declining to pick up an object. */
  | { readonly sort: 'leaving' }
  | { readonly sort: 'ending' }
);

export const ENDING = 'win';
const LEAVING = 'objects';

export function sightsOf(definition: Definition, placement: Placement): Sight[] {
  const lying = new Set(placement.objects.values());
  const thing = (sort: 'square' | 'object', { node, label }: Landmark, onBoard: boolean): Sight => ({
    key: node,
    sort,
    label,
    onBoard,
  });
  const jumps = (sort: 'snake' | 'ladder', ends: Placement['snakes']): Sight[] =>
    [...ends].sort(([one], [other]) => one - other).map(([from, to]) => ({ key: `${sort}s.${from}`, sort, from, to }));
  const options = allEffects(definition).flatMap((effect) => (effect.kind === 'choose' ? effect.options : []));
  const mayLeave = [...lying].some((id) => definition.objects.get(id)!.pickup === 'ask');
  return [
    ...[...definition.squares.values()].map((kind) => thing('square', kind, !!placement.squares.get(kind.id)?.length)),
    ...[...definition.objects.values()].map((object) => thing('object', object, lying.has(object.id))),
    ...jumps('ladder', placement.ladders),
    ...jumps('snake', placement.snakes),
    ...[...definition.decks.values()].flatMap((deck) =>
      deck.cards.map(({ node, id }): Sight => ({ key: node, sort: 'card', deck: deck.label, id })),
    ),
    ...options.map(({ node, id, label }): Sight => {
      const words = label.map((part) =>
        part.kind === 'text'
          ? part.text
          : 'expression' in part && part.expression.kind === 'constant'
            ? part.expression.value
            : '...',
      );
      return { key: node, sort: 'option', id, label: words.join('') };
    }),
    ...(mayLeave ? [{ key: LEAVING, sort: 'leaving' } as const] : []),
    { key: ENDING, sort: 'ending' },
  ];
}

/** The key of the sight that this event shows, if it shows one. */
export function sightShownBy(event: GameEvent): NodeId | undefined {
  switch (event.type) {
    case 'square':
    case 'took':
    case 'met':
    case 'drew':
    case 'chose':
      return event.node;
    case 'gained':
      return `objects.${event.object}`;
    case 'left':
      return LEAVING;
    case 'snake':
    case 'ladder':
      return `${event.type}s.${event.from}`;
    case 'over':
      return ENDING;
    default:
      return undefined;
  }
}
