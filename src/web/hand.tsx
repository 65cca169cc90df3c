// A player's cards. Those that the open question offers are played by a tap; any other opens what the cards do.
// A secret card is drawn only for the seat that is `faceUp`, so none is anywhere in the page before its curtain lifts.

import type { JSX } from 'preact';
import { printable } from '../base/printable.js';
import type { Asking } from '../table/asking.js';
import { cardsIn, hasSecretHands } from '../table/hands.js';
import { cardWords, whyNotOffered } from '../telling/prose/narration/cards.js';
import { nameOf, type Setting } from '../telling/prose/narration/setting.js';
import { handWords } from '../words/hand.js';
import { keysOf } from './answer-keys.js';
import type { PageState } from './page-face.js';
import { Button, Dialog, Picture, Tool } from './parts.js';

type Held = ReturnType<typeof cardsIn>[number] & ReturnType<typeof cardWords> & { readonly place: number };

/** Whether its options are cards in hand. */
export function isOfCards({ question }: Asking): boolean {
  return question.kind === 'choice' && question.deck !== undefined;
}

/** The hand of whoever is asked here, or else this screen's own. `place` is a card's among the offers, or -1. */
function handOn({ phase, scene, faceUp }: PageState, setting: Setting): { seat: number | undefined; cards: Held[] } {
  const question = phase.kind === 'asking' ? phase.question : undefined;
  const seat = question?.seat ?? faceUp;
  const placeOf = (deck: string, id: string): number =>
    question?.kind === 'choice' && question.deck === deck ? question.options.findIndex(({ card }) => card === id) : -1;
  const held = seat === undefined ? [] : cardsIn(scene, seat, setting, seat === faceUp);
  return {
    seat,
    cards: held.map((card) => ({
      ...card,
      ...cardWords(card.deck, card.id, setting),
      place: placeOf(card.deck, card.id),
    })),
  };
}

interface HandProps {
  readonly view: PageState;
  readonly setting: Setting;
  readonly onReply: (place: number, event: MouseEvent) => void;
  readonly onRead: () => void;
  readonly onPeek: (seat: number) => void;
}

export function Hand({ view, setting, onReply, onRead, onPeek }: HandProps): JSX.Element | null {
  const { phase } = view;
  const { seat, cards } = handOn(view, setting);
  if (seat === undefined || phase.kind === 'over' || (phase.kind === 'asking' && phase.isCurtain)) return null;
  const [say, player] = [handWords(setting.words), nameOf(seat, setting)];
  const asking = phase.kind === 'asking' && isOfCards(phase) ? phase : undefined;
  const isCovered =
    seat !== view.faceUp && hasSecretHands(setting) && cardsIn(view.scene, seat, setting, true).length > cards.length;
  if (!asking && !isCovered && cards.length === 0) return null;
  const card = (held: Held): JSX.Element => {
    const { place } = held;
    const key = place >= 0 ? keysOf(asking!, place)[0] : undefined;
    return (
      <button
        key={`${held.deck} ${held.id}`}
        type="button"
        class={`held ${place < 0 ? 'dim' : ''}`}
        style={{ order: cards.indexOf(held) }}
        title={asking && place < 0 ? whyNotOffered(held.deck, held.id, setting) : held.rule}
        aria-haspopup={place < 0 ? 'dialog' : undefined}
        aria-keyshortcuts={key || undefined}
        onClick={(event) => (place < 0 ? onRead() : onReply(place, event))}
      >
        {key && <kbd aria-hidden="true">{key.toUpperCase()}</kbd>}
        <HeldFace {...held} />
      </button>
    );
  };
  return (
    <div class={`hand ${asking ? 'offered' : ''}`} role="group" aria-label={say.cardsOf({ player })}>
      {asking && (
        <div class="offers">
          {asking.offers.map(({ label }, place) => {
            const held = cards.find((each) => each.place === place);
            if (held) return card(held);
            return (
              <button
                type="button"
                class="offer"
                aria-keyshortcuts={keysOf(asking, place)[0]}
                onClick={(event) => onReply(place, event)}
              >
                {label}
              </button>
            );
          })}
        </div>
      )}
      {asking && cards.filter(({ place }) => place < 0).map(card)}
      {!asking && cards.length > 0 && (
        <button type="button" class="fan" aria-haspopup="dialog" title={say.read} onClick={onRead}>
          {cards.map((held) => (
            <span key={`${held.deck} ${held.id}`} class="held">
              <HeldFace {...held} />
            </span>
          ))}
        </button>
      )}
      {isCovered && <Button icon="person" label={say.show({ player })} onClick={() => onPeek(seat)} />}
      {asking && <Tool icon="rules" label={say.read} onClick={onRead} />}
    </div>
  );
}

function HeldFace({ name, icon, image, value, count }: Held): JSX.Element {
  return (
    <>
      {image ? <Picture of={image} /> : icon && <i aria-hidden="true">{icon}</i>}
      {value !== undefined && <span class="figure">{value}</span>}
      {name !== String(value) && <b>{name}</b>}
      {count > 1 && <small>×{count}</small>}
    </>
  );
}

export function HandDialog(props: Pick<HandProps, 'view' | 'setting'> & { readonly onClose: () => void }): JSX.Element {
  const { view, setting, onClose } = props;
  const { seat, cards } = handOn(view, setting);
  const isAsked = view.phase.kind === 'asking' && isOfCards(view.phase);
  const say = handWords(setting.words);
  return (
    <Dialog title={seat ? say.cardsOf({ player: nameOf(seat, setting) }) : say.read} class="reading" onClose={onClose}>
      {cards.map(({ deck, id, icon, image, name, rule, condition, place }) => (
        <>
          <h3>
            <Picture of={image} />
            {printable([image ? '' : icon, name].join(' ').trim())}
          </h3>
          <p>{[rule, isAsked && place < 0 ? whyNotOffered(deck, id, setting) : condition].join(' ').trim()}</p>
        </>
      ))}
    </Dialog>
  );
}
