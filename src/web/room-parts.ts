// What a room adds to the table. The table only knows this shape, so the offline page carries nothing of rooms.

import { createContext, type ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { ShownQuestion } from '../table/view.js';
import type { PageState } from './page-face.js';

export interface RoomParts {
  /** Who this device is, in place of the game's name. */
  readonly title: ComponentChildren;
  readonly tools: ComponentChildren;
  readonly menu: (close: () => void) => ComponentChildren;
  /** Beside the buttons at the end of a game. */
  readonly afterwards: (isOff: boolean) => ComponentChildren;
  /** The seat that has this device to itself. */
  readonly ownSeat: number | undefined;
  readonly mayUndo: boolean;
  readonly isSilent: boolean;
  /** One of the room's own dialogs is open. */
  readonly isPaused: boolean;
  /** Beside a seat's name. */
  readonly badgeOf: (seat: number) => ComponentChildren;
  /** In place of the table's words for whose turn it is, what they are doing, and what a quiz asks. */
  readonly turnOf: (seat: number, isOutOfTurn?: boolean) => string | undefined;
  readonly waitOf: (question: ShownQuestion) => string | undefined;
  readonly askOf: (question: ShownQuestion) => string | undefined;
  /** Under a quiz's question. */
  readonly noteOn: (question: ShownQuestion) => ComponentChildren;
  /** Is told of each new phase. */
  readonly onView: (view: PageState) => void;
}

export const InRoom = createContext<RoomParts | undefined>(undefined);
export const useRoomParts = (): RoomParts | undefined => useContext(InRoom);
