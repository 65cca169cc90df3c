// Who is in a room, seat by seat or group by group. For a host, each name opens what can be done with that person.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { charactersOf } from '../../base/width.js';
import type { Person, RoomView } from '../../room/messages.js';
import { BOT_TOKEN, imageOfToken, looksOf, TOKENS, type Look } from '../../table/tokens.js';
import { usualSeatColour } from '../../telling/picture/palette.js';
import { nameIn } from '../../telling/prose/narration/setting.js';
import { Button, Icon, painted, Token, Tool, useWords } from '../parts.js';
import { hasFreeSeat, JoinDialog, UNSEATED } from './entrance.js';
import { AddPerson, ChangePerson, FreeSeat } from './host-tools.js';
import { ROOM_ICONS } from './icons.js';
import { seatsOf, useRoomWords, useSession, useTokenImages } from './session.js';

/** How a person or a group is shown: as at the table, once there is one. */
export function useLooks(): { readonly ofPerson: (person: Person) => Look; readonly ofGroup: (seat: number) => Look } {
  const words = useWords();
  const { client } = useSession().connection;
  const images = useTokenImages();
  const looks = useMemo(() => client && looksOf(client.setting, client.setUp.tokens), [client]);
  return {
    ofPerson: ({ name, icon, seat = 0, playsOn }) => ({
      ...(looks?.[seat - 1] ?? {
        token: TOKENS.find((each) => each === icon) ?? (playsOn === 'bot' ? BOT_TOKEN : charactersOf(name)[0]!),
        image: imageOfToken(icon ?? '', images),
        colour: UNSEATED,
      }),
      name: playsOn === 'bot' ? nameIn(words, name) : name,
    }),
    ofGroup: (seat) =>
      looks?.[seat - 1] ?? {
        name: words.names.group({ seat }),
        token: TOKENS[seat - 1] ?? `${seat}`,
        colour: usualSeatColour(seat),
      },
  };
}

export function People(): JSX.Element {
  const { room } = useSession();
  const watchers = room.people.filter(({ seat }) => !seat).map((person) => <Row key={person.id} person={person} />);
  if (room.class) {
    return (
      <>
        <Groups />
        {watchers.length > 0 && <ul class="people">{watchers}</ul>}
      </>
    );
  }
  return (
    <ul class="people">
      {seatsOf(room).map((seat) => {
        const person = room.people.find((each) => each.seat === seat);
        return person ? <Row key={person.id} person={person} /> : <EmptyRow key={-seat} seat={seat} />;
      })}
      {watchers}
    </ul>
  );
}

function Row({ person }: { readonly person: Person }): JSX.Element {
  const { room, open } = useSession();
  const [{ lobby, names }, { people, host }] = [useWords(), useRoomWords()];
  const look = useLooks().ofPerson(person);
  const facts = [
    person.team && names.team({ team: person.team }),
    person.id === room.me && people.you,
    person.isHost && people.host,
    person.playsOn === 'bot' && lobby.bot !== look.name && lobby.bot,
    person.playsOn === 'screen' && people.atScreen,
    !person.seat && people.watching,
    person.isAway && people.away,
  ];
  return (
    <li class={person.isAway ? 'away' : ''}>
      <Token {...look} />
      <div class="who">
        <strong>
          <bdi>{look.name}</bdi>
        </strong>
        <span>{facts.filter(Boolean).join(' · ')}</span>
      </div>
      {room.isHost && (
        <Tool
          icon={ROOM_ICONS.edit}
          label={host.change({ player: look.name })}
          onClick={() => open(<ChangePerson id={person.id} />)}
        />
      )}
    </li>
  );
}

function EmptyRow({ seat }: { readonly seat: number }): JSX.Element {
  const { room, open } = useSession();
  const { people, host } = useRoomWords();
  return (
    <li class="free">
      <span class="token" />
      <div class="who">{people.freeSeat}</div>
      {room.isHost && (
        <Tool icon="add" label={`${host.handTo}… (${seat})`} onClick={() => open(<FreeSeat seat={seat} />)} />
      )}
    </li>
  );
}

export function Additions(): JSX.Element | null {
  const { room, me, isScreen, open, send } = useSession();
  const { host, people } = useRoomWords();
  if (room.class) return null;
  return (
    <div class="row additions">
      {!me && !isScreen && (
        <Button icon="person" class="quiet add" label={people.takeSeat} onClick={() => open(<JoinDialog />)} />
      )}
      {room.isHost && hasFreeSeat(room) && (
        <>
          <Button
            icon="bot"
            class="quiet add"
            label={host.addBot}
            onClick={() => void send({ kind: 'add', bot: 'smart' })}
          />
          <Button icon="add" class="quiet add" label={host.addHere} onClick={() => open(<AddPerson />)} />
        </>
      )}
    </div>
  );
}

/** A pupil is told only of their own. */
function Groups(): JSX.Element {
  const { room, me } = useSession();
  const { ofGroup } = useLooks();
  return (
    <div class={`groups ${room.people.length > 40 ? 'crowded' : ''}`}>
      {seatsOf(room)
        .filter((seat) => room.isHost || seat === me?.seat)
        .map((seat) => {
          const look = ofGroup(seat);
          const members = room.people.filter((each) => each.seat === seat);
          return (
            <div key={seat} class="group" style={painted(look.colour)}>
              <h3>
                <Token {...look} />
                {look.name}
                <small>{members.length}</small>
              </h3>
              <ul>
                {members.map((pupil) => (
                  <Pupil key={pupil.id} pupil={pupil} room={room} />
                ))}
              </ul>
            </div>
          );
        })}
    </div>
  );
}

function Pupil({ pupil, room }: { readonly pupil: Person; readonly room: RoomView }): JSX.Element {
  const { open } = useSession();
  const { people } = useRoomWords();
  const name = (
    <>
      <bdi>{pupil.name}</bdi>
      {pupil.isAway && <small>{people.away}</small>}
      {pupil.hasAnswered && (
        <span role="img" aria-label={people.answered}>
          <Icon name={ROOM_ICONS.edit} />
        </span>
      )}
    </>
  );
  return (
    <li class={pupil.isAway ? 'away' : ''}>
      {room.isHost ? (
        <button type="button" onClick={() => open(<ChangePerson id={pupil.id} />)}>
          {name}
        </button>
      ) : (
        <span>{name}</span>
      )}
    </li>
  );
}
