// Before a game: the invitation for a host, a welcome for a guest, and who is there.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomView } from '../../room/messages.js';
import type { RoomWords } from '../../words/room/en.js';
import { Button, Languages, themed, Token, Tool, useWords } from '../parts.js';
import { RoomSettings, Shelf } from './host-tools.js';
import { ROOM_ICONS } from './icons.js';
import { Invitation, InviteDialog, Troubles } from './invite.js';
import { Additions, People, useLooks } from './people.js';
import { confirm, RoomDialog, seatsOf, useRoomWords, useSession } from './session.js';

export function Lobby(): JSX.Element {
  const session = useSession();
  const { room, me, open, send } = session;
  const [{ lobby, page }, say] = [useWords(), useRoomWords()];
  const start = (): void => {
    const request = { kind: 'start', number: room.number } as const;
    const isAlone = !room.class && room.canStart && room.people.length === 1;
    if (isAlone) confirm(session, { title: lobby.start, question: say.host.aloneAsk, icon: 'person' }, request);
    else void send(request);
  };
  // The host sees who has come, also where the list is longer than its box.
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const last = [...list.current!.querySelectorAll('.people li:not(.free)')].at(-1);
    if (room.isHost && !room.class) last?.scrollIntoView({ block: 'nearest' });
  }, [room.people.length]);
  const isWelcomed = me && !room.isHost;
  return (
    <div
      style={themed(room.game.colours)}
      class={`lobby ${room.game.colours ? 'themed' : ''} ${room.class && room.isHost ? 'of-class' : ''}`}
    >
      <div class="lobby-head">
        <h1>{room.game.name}</h1>
        {isWelcomed && !room.class && (
          <Tool icon={ROOM_ICONS.invite} label={say.invite.title} onClick={() => open(<InviteDialog />)} />
        )}
        <Tool icon="menu" label={page.menu} onClick={() => open(<LobbyMenu />)} />
      </div>
      <div class="lobby-cover">{isWelcomed ? <Welcome /> : <Invitation />}</div>
      <div class="form">
        <div ref={list} class="fields" tabIndex={0} role="group" aria-label={say.people.title}>
          {room.isHost && <Troubles />}
          <h2 aria-live="polite">{headingOf(room, say)}</h2>
          <People />
          {room.isSeeded && <p>{say.lobby.seeded}</p>}
          {room.stopped && <p class="refusal">{page.stopped({ cause: room.stopped })}</p>}
        </div>
        <div class="lobby-foot">
          <Additions />
          {!room.class && <OtherGame />}
          {room.isHost && (
            <button type="button" class="go start" aria-disabled={!room.canStart || undefined} onClick={start}>
              {lobby.start}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

function headingOf(room: RoomView, { lobby, people }: RoomWords): string {
  if (!room.class) return people.title;
  if (!room.isHost) return lobby.yourGroup;
  const { pupils: count, expected: of } = room.class;
  return of ? lobby.pupilsOf({ count, of }) : lobby.pupils({ count });
}

function Welcome(): JSX.Element {
  const { room, me } = useSession();
  const { lobby, people } = useRoomWords();
  const { ofPerson, ofGroup } = useLooks();
  const count = room.class ? 0 : seatsOf(room).length - room.people.filter(({ seat }) => seat).length;
  return (
    <div class="welcome">
      <Token {...(room.class && me!.seat ? ofGroup(me!.seat) : ofPerson(me!))} />
      <h2>{lobby.welcome({ player: me!.name })}</h2>
      <p role="status">{!me!.seat ? people.seatless : count > 0 ? lobby.waitForMore({ count }) : lobby.waitForHost}</p>
    </div>
  );
}

function OtherGame(): JSX.Element | null {
  const { room, open } = useSession();
  const { otherGame } = useRoomWords().host;
  return room.shelf?.length ? <Button icon="shelf" label={otherGame} onClick={() => open(<Shelf />)} /> : null;
}

function LobbyMenu(): JSX.Element {
  const { room } = useSession();
  return (
    <RoomDialog title={useWords().page.menu}>
      <Languages />
      {room.class && <OtherGame />}
      <Leave />
      {room.isHost && <RoomSettings />}
    </RoomDialog>
  );
}

/** Not for pupils, who could answer again under another name. */
export function Leave({ onPress }: { readonly onPress?: () => void }): JSX.Element | null {
  const session = useSession();
  const { leave: title, leaveAsk: question } = useRoomWords().people;
  if (!session.me || session.room.class) return null;
  const risk = { title, question, icon: ROOM_ICONS.leave, closes: Infinity };
  return (
    <Button icon={risk.icon} label={title} onClick={() => (onPress?.(), confirm(session, risk, { kind: 'leave' }))} />
  );
}
