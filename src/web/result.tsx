// The end of a game.

import type { JSX } from 'preact';
import type { Look } from '../table/tokens.js';
import { OwnResults } from './own-results.js';
import type { Phase } from './page-face.js';
import { Button, Token, useWords } from './parts.js';
import { useRoomParts } from './room-parts.js';
import { usePause } from './slips.js';

const CONFETTI = 70;
/** For so many milliseconds nothing must be pressed, before a press can clear the result away. */
const BEFORE_MOVING_ON = 1200;

interface AfterwardsProps {
  /** In a room, only a host has these. */
  readonly onAgain: (() => void) | undefined;
  readonly onSetUp: (() => void) | undefined;
  readonly onClose?: () => void;
  readonly hasBoard?: boolean;
}

export function Afterwards({ onAgain, onSetUp, onClose, hasBoard }: AfterwardsProps): JSX.Element {
  const { page } = useWords();
  const isOff = !usePause(BEFORE_MOVING_ON);
  return (
    <div class="afterwards">
      {onAgain && (
        <button type="button" class="go" aria-disabled={isOff || undefined} onClick={() => isOff || onAgain()}>
          {page.playAgain}
        </button>
      )}
      <OwnResults isOff={isOff} />
      {useRoomParts()?.afterwards(isOff)}
      {onSetUp && <Button icon="person" label={page.newGame} isOff={isOff} onClick={onSetUp} />}
      {onClose && <Button icon="close" label={hasBoard ? page.seeBoard : page.close} isOff={isOff} onClick={onClose} />}
    </div>
  );
}

interface ResultProps extends AfterwardsProps {
  readonly phase: Phase & { readonly kind: 'over' };
  readonly looks: readonly Look[];
}

/** It lies over the board, so that its buttons are far from where the dice were rolled. */
export function Result({ phase: { result, figures, seats, isWin }, looks, ...afterwards }: ResultProps): JSX.Element {
  return (
    <div class="veil">
      {isWin && <Confetti />}
      <div class="result" data-fit="">
        <div class="winners">
          {isWin && <i aria-hidden="true">🏆</i>}
          {looks.map((look, index) => seats.includes(index + 1) && <Token {...look} />)}
        </div>
        <h2 class={`notable ${result.length > 60 ? 'long' : ''}`} tabIndex={-1}>
          {result}
        </h2>
        {figures.map((figure) => (
          <p class="figures">{figure}</p>
        ))}
        <Afterwards {...afterwards} />
      </div>
    </div>
  );
}

function Confetti(): JSX.Element {
  // Multiples of irrational numbers scatter evenly.
  const scattered = (index: number, by: number): number => (index * by) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i style={{ '--x': scattered(index, 0.618), '--y': scattered(index, Math.SQRT2), '--hue': index * 47 }} />
      ))}
    </div>
  );
}
