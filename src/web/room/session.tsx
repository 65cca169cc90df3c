// What every screen of a room is given: the room as it stands, a way to ask things of it, and its dialogs.

import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { printable } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import type { Connection } from '../../room/connection.js';
import { ROOM_LIMITS } from '../../room/limits.js';
import type { RoomLink } from '../../room/link.js';
import type { Request } from '../../room/message-schema.js';
import type { Answer, Person, RoomView } from '../../room/messages.js';
import { roomWords } from '../../words/room/catalogue.js';
import type { RoomWords } from '../../words/room/en.js';
import { Confirm, Dialog, useWords, type IconName } from '../parts.js';

export interface Session {
  readonly connection: Connection;
  readonly room: RoomView;
  readonly me: Person | undefined;
  /** For others to come by. */
  readonly link: RoomLink;
  readonly isAtHome: boolean;
  /** The big screen, which all can see and which takes no seat. */
  readonly isScreen: boolean;
  /** Why the last request was refused, until the next. */
  readonly refusal: string;
  /** Gives the answer, if it was taken; else it says why not, or calls `onDoubt` if the room wants it confirmed. */
  readonly send: (request: Request, onDoubt?: () => void) => Promise<Answer | undefined>;
  /** Dialogs lie in a pile, of which the top one shows. */
  readonly open: (dialog: JSX.Element) => void;
  readonly close: (count?: number) => void;
  readonly hasDialog: boolean;
}

export const Sessions = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(Sessions)!;
export const useRoomWords = (): RoomWords => roomWords(useWords());

const askedFor = new WeakMap<Connection, { readonly game: string; readonly answer: Promise<Answer> }>();

/** Those of the room's game, once they have come. All who need them share one request. */
export function useTokenImages(): Definition['tokenImages'] {
  const { connection, room } = useSession();
  const { name: game, hasTokenImages } = room.game;
  const [images, setImages] = useState<Definition['tokenImages']>([]);
  useEffect(() => {
    if (!hasTokenImages) return;
    if (askedFor.get(connection)?.game !== game)
      askedFor.set(connection, { game, answer: connection.send({ kind: 'tokenImages' }) });
    void askedFor.get(connection)!.answer.then(({ tokenImages }) => {
      if (tokenImages) setImages(tokenImages.map((image) => image ?? undefined));
      else askedFor.delete(connection);
    });
  }, [connection, connection.isOnline, game, hasTokenImages]);
  return hasTokenImages ? images : [];
}

/** Whether the component has been on the screen for so long. */
export function useHasLasted(milliseconds: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return hasLasted;
}

/** Empty where the screen will show what has happened instead. */
export function refusalOf(
  { outcome, cause }: Answer,
  { refused }: RoomWords,
  stopped: (cause: string) => string,
): string {
  switch (outcome) {
    case 'taken':
    case 'stale':
      return '';
    case 'badName':
      return refused.badName({ count: ROOM_LIMITS.name });
    case 'locked':
    case 'full':
    case 'nameTaken':
    case 'iconTaken':
    case 'tooFewPlayers':
    case 'tooLong':
    case 'notSaved':
    case 'lost':
      return refused[outcome];
    case 'stopped':
      return stopped(cause ?? '');
    case 'notYours':
    case 'notOffered':
    case 'nothingToUndo':
    case 'unconfirmed':
    case 'tooFast':
      return `${refused.other} ${printable(cause ?? '')}`;
  }
}

export function Refusal(): JSX.Element | null {
  const { refusal } = useSession();
  return refusal ? (
    <p class="refusal" role="alert">
      {refusal}
    </p>
  ) : null;
}

/** A notice would lie under a dialog, so each shows a refusal itself. */
export function RoomDialog(props: {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { close } = useSession();
  return (
    <Dialog title={props.title} class={props.class ?? ''} onClose={() => close()}>
      <Refusal />
      {props.children}
    </Dialog>
  );
}

interface Risk {
  readonly title: string;
  readonly question: string;
  readonly icon: IconName;
  /** How many dialogs under the question have served their purpose with it. */
  readonly closes?: number;
}

/** Asks first, as the request loses something. */
export function confirm({ open, close, send }: Session, { closes = 0, ...risk }: Risk, request: Request): void {
  open(<Confirm {...risk} onClose={() => close()} onYes={() => (close(1 + closes), void send(request))} />);
}

/** The seats that there are; until that is settled, as many as are taken or needed. */
export function seatsOf({ seats, game, people }: RoomView): number[] {
  const count = seats ?? Math.max(game.seats[0]!, ...people.map(({ seat = 0 }) => seat));
  return Array.from({ length: count }, (_, place) => place + 1);
}
