// What a host can do with people and with the room, on the big screen or on a phone.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Request } from '../../room/message-schema.js';
import type { Person } from '../../room/messages.js';
import { nameIn } from '../../telling/prose/narration/setting.js';
import { Button, Switch, useWords, type IconName } from '../parts.js';
import { Form, NameField } from './entrance.js';
import { ROOM_ICONS } from './icons.js';
import { confirm, RoomDialog, seatsOf, useRoomWords, useSession } from './session.js';

/** Somebody who plays at the host's screen. `closes` counts the dialogs that are done with then. */
export function AddPerson({ seat, closes = 1 }: { readonly seat?: number; readonly closes?: number }): JSX.Element {
  const { send, close } = useSession();
  const { host } = useRoomWords();
  const [name, setName] = useState('');
  return (
    <RoomDialog title={host.addHere}>
      <Form
        onSubmit={() => void send({ kind: 'add', name, ...(seat && { seat }) }).then((done) => done && close(closes))}
      >
        <NameField label={host.name} name={name} onInput={setName} />
        <button class="go">{host.add}</button>
      </Form>
    </RoomDialog>
  );
}

export function FreeSeat({ seat }: { readonly seat: number }): JSX.Element {
  return (
    <RoomDialog title={useRoomWords().people.freeSeat}>
      <HandOver seat={seat} />
    </RoomDialog>
  );
}

export function ChangePerson({ id }: { readonly id: number }): JSX.Element | null {
  const session = useSession();
  const { room, send, close } = session;
  const [words, { host }] = [useWords(), useRoomWords()];
  const person = room.people.find((each) => each.id === id);
  const player = nameIn(words, person?.name ?? '');
  const [name, setName] = useState(player);
  useLayoutEffect(() => void (person ?? close()), [person === undefined]);
  if (!person) return null;

  const act = (request: Request, onDoubt?: () => void): void =>
    void send(request, onDoubt).then((done) => done && close());
  const risky = (icon: IconName, title: string, question: string, request: Request): JSX.Element => (
    <Button icon={icon} label={title} onClick={() => confirm(session, { title, question, icon, closes: 1 }, request)} />
  );
  const rename = { kind: 'rename', person: id, name } as const;
  const doubt = { title: player, question: host.sameAsk({ player: name }), icon: 'person', closes: 1 } as const;
  const remove = { kind: 'remove', person: id } as const;
  return (
    <RoomDialog title={player}>
      <Form onSubmit={() => act(rename, () => confirm(session, doubt, { ...rename, isConfirmed: true }))}>
        <div class="row">
          <NameField label={host.name} name={name} onInput={setName} />
          <button class="quiet">{host.rename}</button>
        </div>
      </Form>
      {room.class && !person.isHost && (
        <div class="choices" role="group" aria-label={host.group}>
          {seatsOf(room).map((seat) => (
            <button
              type="button"
              class="quiet"
              aria-pressed={seat === person.seat}
              onClick={() => act({ kind: 'seat', person: id, seat })}
            >
              {words.names.group({ seat })}
            </button>
          ))}
        </div>
      )}
      {!room.class && (person.seat ? <HandOver seat={person.seat} holder={person} /> : <SeatsFor watcher={person} />)}
      <hr />
      {person.playsOn === 'device' &&
        !person.isHost &&
        risky(ROOM_ICONS.host, host.makeHost, host.makeHostAsk({ player }), { kind: 'makeHost', person: id })}
      {room.phase === 'lobby' && person.playsOn !== 'device' ? (
        <Button icon="bin" label={words.lobby.remove({ player })} onClick={() => void send(remove)} />
      ) : (
        risky('bin', words.lobby.remove({ player }), host.removeAsk({ player }), remove)
      )}
    </RoomDialog>
  );
}

/** It asks first where somebody loses a seat by it. */
function useHanding(): (holder: Person | undefined, to: string, request: Request) => void {
  const session = useSession();
  const [words, { host }] = [useWords(), useRoomWords()];
  return (holder, to, request) => {
    if (!holder) return void session.send(request).then((done) => done && session.close());
    const player = nameIn(words, holder.name);
    confirm(session, { title: player, question: host.handAsk({ player, to }), icon: 'person', closes: 1 }, request);
  };
}

function HandOver({ seat, holder }: { readonly seat: number; readonly holder?: Person }): JSX.Element {
  const { room, open } = useSession();
  const { host } = useRoomWords();
  const hand = useHanding();
  // Those who only watch come first: one of them is likely to be the holder, on another device.
  const others = room.people
    .filter((each) => each !== holder && each.playsOn !== 'bot')
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
  return (
    <>
      <h3>{host.handTo}</h3>
      <div class="choices">
        {others.map(({ id, name, seat: theirs }) => (
          <Button
            icon="person"
            label={theirs && holder ? host.swapWith({ player: name }) : name}
            onClick={() => hand(holder, name, { kind: 'seat', person: id, seat })}
          />
        ))}
        {holder?.playsOn !== 'bot' && (
          <Button
            icon="bot"
            label={host.aBot}
            onClick={() => hand(holder, host.aBot, { kind: 'add', bot: 'smart', seat })}
          />
        )}
        <Button icon="add" label={host.somebodyHere} onClick={() => open(<AddPerson seat={seat} closes={2} />)} />
      </div>
    </>
  );
}

function SeatsFor({ watcher: { id, name } }: { readonly watcher: Person }): JSX.Element {
  const { room } = useSession();
  const [words, { host, people }] = [useWords(), useRoomWords()];
  const hand = useHanding();
  const seats = seatsOf(room);
  const isOneMore = room.seats === undefined && seats.length < room.game.seats.at(-1)! && room.canStart;
  return (
    <>
      <h3>{host.takeSeatOf}</h3>
      <div class="choices">
        {[...seats, ...(isOneMore ? [seats.length + 1] : [])].map((seat) => {
          const holder = room.people.find((each) => each.seat === seat);
          const label = holder ? nameIn(words, holder.name) : people.freeSeat;
          return (
            <Button
              icon="person"
              label={label}
              onClick={() => hand(holder, name, { kind: 'seat', person: id, seat })}
            />
          );
        })}
      </div>
    </>
  );
}

/** What concerns the whole room. */
export function RoomSettings(): JSX.Element {
  const session = useSession();
  const { room, send } = session;
  const { host } = useRoomWords();
  const ask = (icon: IconName, title: string, question: string, request: Request): JSX.Element => (
    <Button icon={icon} label={title} onClick={() => confirm(session, { title, question, icon }, request)} />
  );
  return (
    <>
      <Switch label={host.lock} isOn={room.isLocked} onChange={(isLocked) => void send({ kind: 'lock', isLocked })} />
      {room.class?.hasMadeUpNames === false &&
        ask('again', host.makeUpNames, host.makeUpNamesAsk, { kind: 'makeUpNames' })}
      {ask('bin', host.delete, host.deleteAsk, { kind: 'delete' })}
    </>
  );
}

/** Another game of the shelf, for the same people. */
export function Shelf(): JSX.Element {
  const session = useSession();
  const { room, send, close } = session;
  const { host } = useRoomWords();
  // A game that is not on the shelf cannot be had back.
  const isOwn = !room.shelf?.some(({ name }) => name === room.game.name);
  const pick = (game: string, title: string): void => {
    const request = { kind: 'lobby', number: room.number, game } as const;
    if (isOwn)
      confirm(
        session,
        { title, question: host.replaceAsk({ game: room.game.name }), icon: 'shelf', closes: 1 },
        request,
      );
    else void send(request).then((done) => done && close());
  };
  return (
    <RoomDialog title={host.otherGame} class="reading">
      <div class="choices">
        {room.shelf?.map(({ id, name }) => (
          <button type="button" class="quiet" aria-pressed={name === room.game.name} onClick={() => pick(id, name)}>
            {name}
          </button>
        ))}
      </div>
    </RoomDialog>
  );
}
