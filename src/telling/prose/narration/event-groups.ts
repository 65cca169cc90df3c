// Gathers the events of a turn into the groups that are told as one: several rolls in a row, the pieces of one
// capture, the payment and the new owner that make a purchase. It looks only at events that follow each other
// directly, and finds no words, so that the teller sees each group whole before it writes anything.

import type { Definition, Stat } from '../../../file/model/definition.js';
import type { NodeId } from '../../../file/model/effect.js';
import type { GameEvent } from '../../../file/model/event.js';
import { wereSticks } from '../../../file/model/traits.js';

export type TurnEvent = Exclude<GameEvent, { type: 'turn' | 'missed' | 'over' | 'unfinished' | 'shown' }>;
export type EventOf<Type extends TurnEvent['type']> = TurnEvent & { readonly type: Type };

/** `rolled`: each amount was rolled just before it was kept. */
export interface Keeps {
  readonly type: 'keeps';
  readonly seat: number;
  readonly amounts: readonly number[];
  readonly rolled: boolean;
}

/** What a player gives up and the square that they gain, which a file may write in either order. */
export interface Deal {
  readonly type: 'deal';
  readonly seat: number;
  /** Who was paid, or who owned the square; 0 for nobody. */
  readonly other: number;
  readonly cost: readonly { readonly stat: Stat; readonly count: number }[];
  readonly square?: number | undefined;
  /** They are told one by one unless they make a purchase. */
  readonly events: readonly EventOf<'changed' | 'paid' | 'squareChanged'>[];
}

/** The pieces that a rule sends to the start, by their seats, and the move along their squares if that follows. */
export interface Sweep {
  readonly type: 'sweep';
  readonly seat: number;
  readonly node: NodeId;
  readonly swept: readonly number[];
  readonly move?: EventOf<'moved'>;
}

export type EventGroup =
  | Sweep
  | { readonly type: 'swap'; readonly seat: number; readonly moves: readonly [EventOf<'moved'>, EventOf<'moved'>] }
  | Exclude<TurnEvent, { type: 'rolled' | 'kept' | 'dealt' | 'discarded' }>
  | {
      readonly type: 'discarded';
      readonly seat: number;
      readonly deck: string;
      readonly cards: readonly string[];
    }
  | { readonly type: 'rolls'; readonly seat: number; readonly rolls: readonly EventOf<'rolled'>[] }
  | { readonly type: 'dealing'; readonly seat: number; readonly dealt: readonly EventOf<'dealt'>[] }
  | Keeps
  /** The player in `other` sent so many pieces of the one in `seat` back. */
  | { readonly type: 'captures'; readonly seat: number; readonly other: number; readonly count: number }
  | { readonly type: 'disowned'; readonly seat: number; readonly squares: readonly number[] }
  | Deal;

export function groupEvents(events: readonly TurnEvent[], definition: Definition): EventGroup[] {
  const groups: EventGroup[] = [];
  for (const event of events) {
    // A choice that nobody was asked to make is not worth a word.
    const isNews =
      event.type === 'pickedNumber' ? event.number !== null : ['discarded', 'playedNone'].includes(event.type);
    if ('asked' in event && !event.asked && !isNews) continue;
    let group = groupOf(event, definition);
    const before = groups.at(-2);
    if (
      event.type === 'moved' &&
      before?.type === 'moved' &&
      groups.at(-1)!.type === 'landed' &&
      stepsOn(before, event)
    ) {
      groups.length -= 2;
      group = { ...event, from: before.from, fromStep: before.fromStep!, steps: before.steps + event.steps };
    }
    for (let both; groups.length > 0 && (both = joined(groups.at(-1)!, group, definition)); groups.pop()) group = both;
    groups.push(group);
  }
  // "Ann buys the mill" says that she chose to.
  return groups.filter(({ type, seat }, index) => {
    const next = groups[index + 1];
    return !(type === 'chose' && next?.type === 'deal' && next.seat === seat && isPurchase(next));
  });
}

export function isPurchase(deal: Deal): deal is Deal & { readonly square: number } {
  return deal.square !== undefined && deal.cost.length > 0;
}

/** The group that this event would be by itself. */
function groupOf(event: TurnEvent, { pieces, stats }: Definition): EventGroup {
  const { seat } = event;
  const payment = (paid: EventOf<'changed' | 'paid'>, count: number, other: number): EventGroup => {
    const stat = stats.get(paid.id)!;
    return stat.hidden ? paid : { type: 'deal', seat, other, cost: [{ stat, count }], events: [paid] };
  };
  if (event.type === 'rolled') return { type: 'rolls', seat, rolls: [event] };
  if (event.type === 'dealt') return { type: 'dealing', seat, dealt: [event] };
  if (event.type === 'discarded') return { type: event.type, seat, deck: event.deck, cards: [event.card] };
  if (event.type === 'kept') return { type: 'keeps', seat, amounts: [event.amount], rolled: false };
  if (event.type === 'bumped' && pieces.count > 1)
    return { type: 'captures', seat, other: event.other, count: event.pieces ?? 1 };
  if (event.type === 'moved' && event.to === 0 && event.from !== 0 && event.node.split('.').includes('everyPiece'))
    return { type: 'sweep', seat, node: event.node, swept: [seat] };
  if (event.type === 'paid') return payment(event, event.amount, event.to ?? 0);
  if (event.type === 'changed' && !event.shared && event.to < event.from)
    return payment(event, event.from - event.to, 0);
  if (event.type !== 'squareChanged' || event.id !== 'owner') return event;
  const { square, from, to } = event;
  return to === 0
    ? { type: 'disowned', seat: from, squares: [square] }
    : { type: 'deal', seat: to, other: from, cost: [], square, events: [event] };
}

/** One player's loss and another's equal gain, by one effect, are a payment. */
function transferOf(loss: EventGroup, gain: EventGroup): Deal | undefined {
  if (loss.type !== 'deal' || loss.other !== 0 || loss.square || gain.type !== 'changed' || gain.shared)
    return undefined;
  const [lost, more] = loss.events;
  if (more || lost?.type !== 'changed' || lost.node !== gain.node || lost.id !== gain.id) return undefined;
  return lost.from - lost.to === gain.to - gain.from ? { ...loss, other: gain.seat, events: [lost, gain] } : undefined;
}

/** Whether a piece that was moved by kept 1s goes on by another: single steps, as of a seven that is shared out, are one move. */
function stepsOn(first: EventOf<'moved'>, next: EventOf<'moved'>): boolean {
  const isPlainStep = ({ amount, from, fromStep, toStep, bounced, branches, blockade }: EventOf<'moved'>): boolean =>
    amount === 1 && from !== 0 && fromStep !== undefined && fromStep !== toStep && !bounced && !branches && !blockade;
  const isSamePiece = first.seat === next.seat && first.toStep === next.fromStep && first.pieces === next.pieces;
  return isSamePiece && isPlainStep(first) && isPlainStep(next) && first.fromStep! < next.toStep!;
}

function isSwap(one: EventOf<'moved'>, other: EventOf<'moved'>): boolean {
  return (
    one.by === 'set' && one.node === other.node && one.from === other.to && one.to === other.from && one.from !== one.to
  );
}

/** Whether both stand in one action, or one kind of square. */
function isSameRule(one: NodeId, other: NodeId): boolean {
  return one.split('.', 2).join() === other.split('.', 2).join();
}

/** The one group that these two make, if they belong together. */
function joined(first: EventGroup, next: EventGroup, definition: Definition): EventGroup | undefined {
  if (first.type === 'dealing' && next.type === 'dealing') return { ...first, dealt: [...first.dealt, ...next.dealt] };
  if (first.type === 'sweep' && !first.move) {
    if (next.type === 'sweep' && !next.move) return { ...first, swept: [...first.swept, ...next.swept] };
    if (
      next.type === 'moved' &&
      next.by === 'move' &&
      next.steps > 0 &&
      !next.home &&
      !next.bounced &&
      isSameRule(first.node, next.node)
    )
      return { ...first, move: next };
  }
  if (first.type === 'moved' && next.type === 'moved' && isSwap(first, next))
    return { type: 'swap', seat: first.seat, moves: [first, next] };
  if (first.seat !== next.seat) return transferOf(first, next) ?? transferOf(next, first);
  if (first.type === 'rolls' && next.type === 'rolls') return { ...first, rolls: [...first.rolls, ...next.rolls] };
  if (first.type === 'rolls' && next.type === 'keeps' && !next.rolled) {
    const isThatRoll = first.rolls.length === 1 && rollOf(first.rolls[0]!, definition) === next.amounts.join();
    return isThatRoll ? { ...next, rolled: true } : undefined;
  }
  if (first.type === 'keeps' && next.type === 'keeps' && first.rolled === next.rolled)
    return { ...first, amounts: [...first.amounts, ...next.amounts] };
  if ('cards' in first && 'cards' in next && first.type === next.type && first.deck === next.deck)
    return { ...first, cards: [...first.cards, ...next.cards] };
  if (first.type === 'captures' && next.type === 'captures') return { ...first, count: first.count + next.count };
  if (first.type === 'disowned' && next.type === 'disowned')
    return { ...first, squares: [...first.squares, ...next.squares] };
  if (first.type !== 'deal' || next.type !== 'deal' || first.other !== next.other || (first.square && next.square))
    return undefined;
  const square = first.square ?? next.square;
  return { ...first, square, cost: [...first.cost, ...next.cost], events: [...first.events, ...next.events] };
}

/** "4", or with its parts where there are several: "7 (3+4)". */
export function rollOf({ faces, total }: EventOf<'rolled'>, definition: Definition): string {
  const modifier = faces.reduce((rest, face) => rest - face, total);
  // The faces of sticks and shells mean nothing to those who throw them.
  if (wereSticks({ faces, total }, definition)) return `${total}`;
  const parts = modifier === 0 ? faces : [...faces, modifier];
  if (parts.length < 2) return `${total}`;
  return `${total} (${parts.map((part, index) => (index > 0 && part >= 0 ? `+${part}` : part)).join('')})`;
}
