// Turns what happened into what is acted out: a die tumbles, a piece hops, a card turns over. It knows no rule.

import { printable } from '../base/printable.js';
import type { Card } from '../file/model/definition.js';
import type { GameEvent, Journey } from '../file/model/event.js';
import type { Image } from '../file/model/image.js';
import { effectsWithin } from '../file/model/walk.js';
import { coloursOf } from '../telling/picture/palette.js';
import { plainCardName } from '../telling/prose/card-words.js';
import { cardWords } from '../telling/prose/narration/cards.js';
import { cardOf, cardText, nameOf, verdictOf, type Setting } from '../telling/prose/narration/setting.js';
import type { Frame } from '../table/motion.js';
import type { Scene } from '../table/scene.js';
import type { ShownDraw } from '../table/view.js';
import { signed } from '../words/english.js';
import { movingWords } from '../words/moving.js';
import type { Sound } from './sounds.js';

/** What is on the table at one moment. */
export interface Show {
  readonly scene: Scene;
  /** By seat, the step of each piece. A piece keeps its place in the list, so that it can be seen to move. */
  readonly steps: readonly (readonly number[])[];
  /** The dice or the card that came last, or else the scene's kept throws. */
  readonly luck: Throw | CardFace | { readonly kind: 'kept' } | undefined;
  /** By deck, the round in which a card that serves all was last drawn. */
  readonly drawnIn?: Readonly<Record<string, number>> | undefined;
}

export interface Throw {
  readonly kind: 'throw';
  readonly faces: readonly number[];
  readonly total: number;
}

export interface CardFace {
  readonly kind: 'card';
  readonly deck: string;
  readonly icon: string | undefined;
  readonly image: Image | undefined;
  readonly text: string;
  /** That of the squares which it sends a piece to, for those who cannot read. */
  readonly colour: string | undefined;
  readonly verdict?: { readonly right: boolean; readonly text: string; readonly explanation: string };
}

/** What is happening, for as long as a beat lasts. */
export type Action =
  | { readonly kind: 'throw' | 'card' }
  | {
      readonly kind: 'puff';
      readonly seat: number;
      readonly text: string;
      readonly isGood: boolean;
      readonly image?: Image | undefined;
    }
  | Motion;

export interface Motion {
  readonly kind: 'hop' | 'fly' | 'snake' | 'ladder' | 'slide' | 'swap';
  readonly seat: number;
  /** Places in the seat's list of steps. */
  readonly pieces: readonly number[];
  /** The square that it leaves. */
  readonly from: number;
  /** In a swap, the pieces that come the other way. */
  readonly other?: Pick<Motion, 'seat' | 'pieces'>;
}

export interface Beat {
  readonly show: Show;
  readonly action?: Action;
  readonly milliseconds: number;
  readonly sound?: Sound;
  /** Its time is for reading, and is kept where motion is reduced. */
  readonly isRead?: boolean;
}

/** What acting needs to know of a game. */
export interface Cast {
  readonly setting: Setting;
  readonly isPerson: (seat: number) => boolean;
}

const KEPT = { kind: 'kept' } as const;
const HOP = { slowest: 230, fastest: 90, whole: 1700 };

export function timeToRead(text: string): number {
  return Math.min(4500, 900 + 35 * text.length);
}

/** Never empty. The last beat shows the table as the frame has it. */
export function beatsOf({ event, scene, isSlide, swapped }: Frame, before: Show, cast: Cast): Beat[] {
  const { definition } = cast.setting;
  const show = { ...before, scene };
  const still = [{ show, milliseconds: 0 }];
  const puff = (seat: number, text: string, isGood: boolean, image?: Image): Beat[] => [
    { show, action: { kind: 'puff', seat, text, isGood, image }, milliseconds: 650, sound: isGood ? 'gain' : 'loss' },
  ];
  switch (event.type) {
    case 'rolled': {
      const luck = { kind: 'throw', faces: event.faces, total: event.total } as const;
      return [
        { show: { ...show, luck }, action: { kind: 'throw' }, milliseconds: 650, sound: 'dice' },
        { show: { ...show, luck }, milliseconds: 250 },
      ];
    }
    case 'drew': {
      const { cards, perRound } = definition.decks.get(event.deck)!;
      const card = cards.find(({ id }) => id === event.card)!;
      const luck = faceOf(cast.setting, card, event);
      const drawn = { ...show, luck, ...(perRound && { drawnIn: { ...show.drawnIn, [event.deck]: scene.round } }) };
      // A person's question turns over when it is asked, and a round's card only once.
      const isAsked = card.answer !== undefined && cast.isPerson(event.seat);
      if (isAsked || show.drawnIn?.[event.deck] === scene.round) return [{ show: drawn, milliseconds: 0 }];
      return [{ show: drawn, action: { kind: 'card' }, milliseconds: timeToRead(luck.text), sound: 'card' }];
    }
    case 'played': {
      const card = cardOf(event.deck, event.card, cast.setting);
      const luck = faceOf(cast.setting, card, {
        ...event,
        text: event.text ?? cardWords(event.deck, card.id, cast.setting).name,
      });
      return [
        { show: { ...show, luck }, action: { kind: 'card' }, milliseconds: timeToRead(luck.text), sound: 'card' },
      ];
    }
    case 'answered': {
      // The tally has shown how the people did.
      if (definition.decks.get(event.deck)!.perRound)
        return cast.isPerson(event.seat) ? still : puff(event.seat, event.right ? '✓' : '✗', event.right);
      const sound = event.right ? 'right' : 'wrong';
      const explanation = cardText(event.explanation ?? '', false, cast.setting);
      const verdict = { right: event.right, text: verdictOf({ ...event, explanation: '' }, cast.setting), explanation };
      const luck = before.luck?.kind === 'card' ? { ...before.luck, verdict } : undefined;
      const milliseconds = timeToRead(verdict.text) + Math.min(8000, 40 * explanation.length);
      return [{ show: { ...show, luck }, action: { kind: 'card' }, milliseconds, sound, isRead: true }];
    }
    case 'kept':
      return [{ show: { ...show, luck: KEPT }, milliseconds: 0 }];
    case 'turn': {
      if (event.helper === undefined) return still;
      const [player, other] = [nameOf(event.helper, cast.setting), nameOf(event.seat, cast.setting)];
      const text = movingWords(cast.setting.words).helps({ player, other });
      return [{ show, action: { kind: 'puff', seat: event.seat, text, isGood: true }, milliseconds: 1100 }];
    }
    case 'moved': {
      const beat = travel(event, before, event.amount === undefined ? show : { ...show, luck: KEPT });
      const motion = beat.action as Motion | undefined;
      if (motion && isSlide) {
        const isFirst = scene.moved === event.path[0];
        return [
          {
            show: beat.show,
            action: { ...motion, kind: 'slide' },
            milliseconds: 130,
            ...(isFirst && { sound: 'slide' }),
          },
        ];
      }
      if (!motion || !swapped) return [beat];
      const both = travel(swapped, beat.show, beat.show);
      const other = both.action as Motion | undefined;
      return [{ ...both, action: { ...motion, kind: 'swap', ...(other && { other }) }, milliseconds: 1000 }];
    }
    case 'bumped':
    case 'swapped':
    case 'returned':
      return [travel(event, before, show)];
    case 'changed':
    case 'paid': {
      const stat = (event.type === 'changed' && event.shared ? definition.shared : definition.stats).get(event.id)!;
      const by = event.type === 'paid' ? -event.amount : event.to - event.from;
      if (stat.hidden || by === 0) return still;
      return puff(
        event.seat,
        `${signed(by)} ${stat.image ? '' : printable(stat.icon ?? stat.label)}`,
        by > 0,
        stat.image,
      );
    }
    case 'took':
    case 'gained': {
      const { icon, image, label } = definition.objects.get(event.object)!;
      return puff(event.seat, image ? '' : printable(icon ?? label), true, image);
    }
    case 'missed':
      return [{ show: { ...show, scene: { ...scene, mover: event.seat } }, milliseconds: 1100 }];
    case 'refused':
    case 'unmet':
    case 'skips':
    case 'out':
      return [{ show, milliseconds: 600, sound: 'loss' }];
    case 'snake':
    case 'ladder':
    case 'squareChanged':
    case 'said':
      return [{ show, milliseconds: 350 }];
    case 'passed':
    case 'lapped':
    case 'landed':
    case 'square':
    case 'left':
    case 'met':
    case 'removed':
    case 'detail':
    case 'spent':
    case 'released':
    case 'again':
    case 'reshuffled':
    case 'chose':
    case 'picked':
    case 'pickedSquare':
    case 'pickedPiece':
    case 'narrowed':
    case 'pickedNumber':
    case 'dealt':
    case 'received':
    case 'gave':
    case 'playedNone':
    case 'discarded':
    case 'handedIn':
    case 'finished':
    case 'over':
    case 'shown':
    case 'unfinished':
      return still;
  }
}

function faceOf(setting: Setting, card: Card, draw: Omit<ShownDraw, 'type'>): CardFace {
  const { definition } = setting;
  const deck = definition.decks.get(draw.deck)!;
  const [aim] = effectsWithin(card.do).flatMap((effect) =>
    effect.kind === 'goto' && effect.square.kind === 'next' ? definition.squares.get(effect.square.squareKind)! : [],
  );
  const icon = draw.icon ?? card.icon ?? aim?.icon ?? deck.icon;
  const own = { icon: draw.icon ?? card.icon, image: card.image ?? setting.cardImages?.get(card.node) };
  const image = [own, aim, deck].find((each) => each?.image ?? each?.icon)?.image;
  const colour = aim && coloursOf(definition).get(aim);
  return {
    kind: 'card',
    deck: printable(deck.label),
    icon,
    image,
    text: cardText(draw.text ?? plainCardName(card, setting), card.answer !== undefined, setting),
    colour,
  };
}

/** The pieces that have not moved keep their places in the list. */
function rearranged(old: readonly number[], steps: readonly number[]): number[] {
  const left = [...steps];
  const kept = old.map((step) => (left.includes(step) ? left.splice(left.indexOf(step), 1)[0] : undefined));
  return kept.map((step) => step ?? left.pop()!);
}

function travel(event: GameEvent & Journey & { readonly seat: number }, before: Show, after: Show): Beat {
  const { seat, from, to } = event;
  const own = before.steps[seat - 1]!;
  const moved = rearranged(own, after.scene.players[seat - 1]!.steps);
  const pieces = [...own.keys()].filter((piece) => own[piece] !== moved[piece]);
  const show = { ...after, steps: before.steps.with(seat - 1, moved) };
  const beat = (kind: Motion['kind'], milliseconds: number, sound: Sound): Beat =>
    pieces.length > 0 ? { show, action: { kind, seat, pieces, from }, milliseconds, sound } : { show, milliseconds: 0 };
  if (event.type !== 'moved') return beat('fly', 650, 'bump');
  if (event.by === 'move') {
    return beat('hop', Math.max(HOP.fastest, Math.min(HOP.slowest, HOP.whole / Math.abs(event.steps))), 'hop');
  }
  const { snakes, ladders } = before.scene.board;
  if (snakes.get(from) === to) return beat('snake', 1200, 'slide');
  return ladders.get(from) === to ? beat('ladder', 950, 'climb') : beat('fly', 750, 'card');
}
