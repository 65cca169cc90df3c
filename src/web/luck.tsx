// Dice, throwing sticks and cards.

import type { JSX } from 'preact';
import { printable } from '../base/printable.js';
import type { Definition } from '../file/model/definition.js';
import { allEffects } from '../file/model/walk.js';
import { wereSticks } from '../file/model/traits.js';
import { keptText } from '../table/from-to.js';
import type { Scene } from '../table/scene.js';
import type { Setting } from '../telling/prose/narration/setting.js';
import type { CardFace, Throw } from './beats.js';
import { painted, Picture } from './parts.js';

/** For each face from 0 to 6, its pips among nine places. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_SHOWN = 8;
/** A card with more characters is as wide as the table allows. */
const WORDY = 120;

/** Pips, unless the game's own die has faces that pips cannot show. */
export function Face({ face, definition }: { readonly face: number; readonly definition: Definition }): JSX.Element {
  const pips = definition.dice.faces.every((each) => PIPS[each]) ? PIPS[face] : undefined;
  const size = Math.min(62, 130 / String(face).length);
  return (
    <svg class="face" viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" rx="17" />
      {pips?.map((place) => (
        <circle cx={26 + 24 * (place % 3)} cy={26 + 24 * Math.floor(place / 3)} r={face === 1 ? 13 : 9.5} />
      )) ?? (
        <text x="50" y={50 + size * 0.36} font-size={size}>
          {face}
        </text>
      )}
    </svg>
  );
}

interface DiceProps {
  readonly of: Throw;
  readonly definition: Definition;
  /** For how many milliseconds they tumble. */
  readonly tumbles?: number | undefined;
}

export function Dice({ of: { faces, total }, definition, tumbles }: DiceProps): JSX.Element {
  const sum = faces.reduce((all, face) => all + face, 0);
  const isSticks = wereSticks({ faces, total }, definition);
  const sides = definition.dice.faces;
  const shown = faces.slice(0, MOST_SHOWN);
  return (
    <span
      class={`dice ${tumbles ? 'tumbling' : ''}`}
      style={{ '--time': `${tumbles ?? 0}ms`, '--count': isSticks ? shown.length / 3 : shown.length }}
      aria-hidden="true"
    >
      {shown.map((face, index) =>
        isSticks ? (
          <span class={`stick ${face === 2 ? 'light' : ''}`} style={{ '--nth': index }} />
        ) : (
          <span class="die" style={{ '--nth': index }}>
            <span class="cube">
              {[0, 1, 2, 3, 4, 5].slice(0, tumbles ? 6 : 1).map((side) => (
                <Face
                  face={side === 0 ? face : sides[(sides.indexOf(face) + side) % sides.length]!}
                  definition={definition}
                />
              ))}
            </span>
          </span>
        ),
      )}
      {(faces.length > 1 || total !== sum) && <b class="total">{total}</b>}
    </span>
  );
}

/** The throws that are kept, each as a die, and struck out once it is spent. */
export function KeptDice({ scene, setting }: { readonly scene: Scene; readonly setting: Setting }): JSX.Element {
  return (
    <span class="kept" role="img" aria-label={keptText(scene, setting.words)} style={{ '--count': scene.kept.length }}>
      {scene.kept.map(({ amount, isSpent }) => (
        <span class={`die ${isSpent ? 'spent' : ''}`}>
          <Face face={amount} definition={setting.definition} />
        </span>
      ))}
    </span>
  );
}

/** What lies ready before the first turn: the dice, or the deck of a game that begins by drawing. */
export function IdleDice({ definition }: { readonly definition: Definition }): JSX.Element {
  const { count, faces, modifier } = definition.dice;
  const [deck] = definition.decks.values();
  if (deck && (definition.turn[0]?.kind === 'draw' || !allEffects(definition).some(({ kind }) => kind === 'roll'))) {
    return (
      <span class="card-back" aria-hidden="true">
        {deck.image ? <Picture of={deck.image} /> : printable(deck.icon ?? '★')}
      </span>
    );
  }
  const face = Math.max(...faces);
  const idle = { kind: 'throw', faces: new Array<number>(count).fill(face), total: count * face + modifier } as const;
  return (
    <span class="idle">
      <Dice of={idle} definition={definition} />
    </span>
  );
}

/** One that `isRead` lies over the table, and shows all its words. */
export function Card({ face, isRead }: { readonly face: CardFace; readonly isRead?: boolean }): JSX.Element {
  const { deck, icon, image, text, colour, verdict } = face;
  const outcome = verdict && (verdict.right ? 'right' : 'wrong');
  const isWordy = [text, verdict?.text, verdict?.explanation].join('').length > WORDY;
  return (
    <span
      class={`card ${colour ? 'coloured' : ''} ${outcome ?? ''} ${isWordy ? 'wordy' : ''}`}
      style={colour && painted(colour)}
      aria-hidden="true"
    >
      <span class="card-back">{printable(icon ?? '★')}</span>
      <span class="card-front" data-fit={isRead ? '' : undefined}>
        <small>{deck}</small>
        {verdict ? (
          <i>{verdict.right ? '✓' : '✗'}</i>
        ) : image ? (
          <Picture of={image} />
        ) : (
          icon && <i>{printable(icon)}</i>
        )}
        <b>{text}</b>
        {verdict && <span class="verdict">{verdict.text}</span>}
        {verdict?.explanation && <span class="verdict why">{verdict.explanation}</span>}
      </span>
    </span>
  );
}
