import type { GameEvent } from '../../file/model/event.js';
import type { Deck, Definition, Placement, Landmark } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import type { Template } from '../../file/model/expression.js';
import { bySquare } from '../../file/model/traits.js';
import { allEffects } from '../../file/model/walk.js';

/** Something that a tour must show. `key` is its path in the game file. */
export type Sight = { readonly key: NodeId } & (
  | { readonly sort: 'square' | 'object'; readonly label: string; readonly onBoard: boolean }
  | { readonly sort: 'snake' | 'ladder'; readonly from: number; readonly to: number }
  | { readonly sort: 'card'; readonly deck: string; readonly id: string; readonly question?: string }
  | { readonly sort: 'answer'; readonly deck: string; readonly right: boolean }
  /** `from` is the fork's square. Routes each have their own: it is the first's, and `step` is where it lies on all. */
  | { readonly sort: 'branch'; readonly from: number; readonly step?: number; readonly label: string }
  /** A square with a text of its own. */
  | { readonly sort: 'detail'; readonly square: number; readonly label: string | undefined }
  /** Of a rival's piece; to another player; of a square. */
  | { readonly sort: 'capture' | 'payment' | 'picking' }
  | { readonly sort: 'number' | 'gift' | 'discard' }
  | { readonly sort: 'option'; readonly id: string; readonly label: string }
  /** Declining to pick up an object. */
  | { readonly sort: 'leaving' }
  | { readonly sort: 'ending' }
);

export const ENDING = 'win';
const LEAVING = 'objects';
const CAPTURE = 'rules.occupied';
const PAYMENT = 'pay';
const PICKING = 'somewhere';
/** The key of each is that of its effect. */
const DECIDING = [
  ['number', 'number'],
  ['give', 'gift'],
  ['discard', 'discard'],
] as const;

export function sightsOf(definition: Definition, placement: Placement, players: number): Sight[] {
  const lying = new Set(placement.objects.values());
  const thing = (sort: 'square' | 'object', { node, label }: Landmark, onBoard: boolean): Sight => ({
    key: node,
    sort,
    label,
    onBoard,
  });
  const jumps = (sort: 'snake' | 'ladder', ends: Placement['snakes']): Sight[] =>
    bySquare(ends).map(([from, to]) => ({ key: `${sort}s.${from}`, sort, from, to }));
  const effects = allEffects(definition);
  const options = effects.flatMap((effect) => (effect.kind === 'choose' ? effect.options : []));
  const mayLeave = [...lying].some((id) => definition.objects.get(id)!.pickup === 'ask');
  const { pieces, routes, rules, teams = players } = definition;
  const captures =
    (pieces.count > 1 || routes.length > 0) && teams > 1 && ['bump', 'swap', 'return'].includes(rules.occupied);
  const forkAt = (step: number): { from: number; step?: number } =>
    routes[0] ? { from: routes[0].squares[step - 1] ?? 0, step } : { from: step };
  return [
    ...[...definition.squares.values()].map((kind) => thing('square', kind, !!placement.squares.get(kind.id)?.length)),
    ...[...definition.objects.values()].map((object) => thing('object', object, lying.has(object.id))),
    ...jumps('ladder', placement.ladders),
    ...jumps('snake', placement.snakes),
    ...[...definition.links].flatMap(([from, branches]) =>
      branches.flatMap(({ id, label }): Sight[] =>
        id ? [{ key: `links.${from}.${id}`, sort: 'branch', ...forkAt(from), label: wordsOf(label) }] : [],
      ),
    ),
    ...[...definition.details].flatMap(([square, { label, text }]): Sight[] =>
      text ? [{ key: `details.${square}`, sort: 'detail', square, label }] : [],
    ),
    ...[...definition.decks.values()].flatMap((deck) => sightsOfDeck(deck, definition)),
    ...options.map(({ node, id, label }): Sight => ({ key: node, sort: 'option', id, label: wordsOf(label) })),
    ...(mayLeave ? [{ key: LEAVING, sort: 'leaving' } as const] : []),
    ...(captures ? [{ key: CAPTURE, sort: 'capture' } as const] : []),
    ...(players > 1 && effects.some((effect) => effect.kind === 'pay' && effect.to)
      ? [{ key: PAYMENT, sort: 'payment' } as const]
      : []),
    ...(effects.some(({ kind }) => kind === 'somewhere') ? [{ key: PICKING, sort: 'picking' } as const] : []),
    ...DECIDING.flatMap(([key, sort]) =>
      effects.some(({ kind }) => kind === key) && (players > 1 || key !== 'give') ? { key, sort } : [],
    ),
    { key: ENDING, sort: 'ending' },
  ];
}

function sightsOfDeck({ node: key, id: pack, label: deck, cards, hand }: Deck, definition: Definition): Sight[] {
  // A card that is only ever held has been seen once it is dealt.
  const isRun = (id: string): boolean =>
    allEffects(definition).some(
      (effect) =>
        'deck' in effect &&
        effect.deck === pack &&
        (effect.kind === 'draw' || (effect.kind === 'play' && (effect.only?.includes(id) ?? true))),
    );
  const answers = cards.some(({ answer }) => answer !== undefined) ? ['right', 'wrong'] : [];
  return [
    ...cards.map(({ node, id, text = [], answer }): Sight => ({
      key: hand && !isRun(id) ? `${node}.count` : node,
      sort: 'card',
      deck,
      id,
      ...(answer !== undefined && { question: wordsOf(text) }),
    })),
    ...answers.map((answer): Sight => ({ key: `${key}.${answer}`, sort: 'answer', deck, right: answer === 'right' })),
  ];
}

function wordsOf(template: Template): string {
  const words = template.map((part) =>
    part.kind === 'text'
      ? part.text
      : 'expression' in part && part.expression.kind === 'constant'
        ? part.expression.value
        : '...',
  );
  return words.join('');
}

/** The keys of the sights that this event shows. */
export function sightsShownBy(event: GameEvent): readonly NodeId[] {
  switch (event.type) {
    case 'square':
    case 'passed':
    case 'took':
    case 'met':
    case 'drew':
    case 'played':
    case 'chose':
    case 'snake':
    case 'ladder':
    case 'detail':
    case 'bumped':
    case 'swapped':
    case 'returned':
    case 'over':
      return [event.node];
    case 'moved':
      return event.via ?? [];
    // These are shown once for a thing or for the whole game, whichever effect brings them about.
    case 'gained':
      return [`objects.${event.object}`];
    case 'left':
      return [LEAVING];
    case 'answered':
      return [`decks.${event.deck}.${event.right ? 'right' : 'wrong'}`];
    case 'paid':
      return event.to === null ? [] : [PAYMENT];
    case 'pickedSquare':
      return event.square === null ? [] : [PICKING];
    case 'pickedNumber':
      return event.number === null ? [] : ['number'];
    case 'gave':
      return ['give'];
    case 'discarded':
      return ['discard'];
    case 'dealt':
      return [`decks.${event.deck}.cards.${event.card}.count`];
    case 'turn':
    case 'missed':
    case 'rolled':
    case 'refused':
    case 'unmet':
    case 'kept':
    case 'lapped':
    case 'landed':
    case 'removed':
    case 'changed':
    case 'squareChanged':
    case 'spent':
    case 'skips':
    case 'released':
    case 'again':
    case 'reshuffled':
    case 'pickedPiece':
    case 'narrowed':
    case 'received':
    case 'playedNone':
    case 'handedIn':
    case 'picked':
    case 'said':
    case 'finished':
    case 'out':
    case 'shown':
    case 'unfinished':
      return [];
  }
}
