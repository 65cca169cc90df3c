// A room's page from the top: the device's language, its line to the room, and which screen that calls for.

import { Fragment, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Connection } from '../../room/connection.js';
import { linkTo, readLink, type RoomLink } from '../../room/link.js';
import type { Answer } from '../../room/messages.js';
import type { Words } from '../../words/catalogue.js';
import { catalogueOf, wordsFor } from '../../words/languages.js';
import { Actions, Notice, Speech, useWords, type PageActions } from '../parts.js';
import { useSingleTaps } from '../slips.js';
import { arriveAt, keepDevice, noteVisit, remember, remembered } from './device.js';
import { AskForCode, Farewell, Joining, NewRoom, Waiting } from './entrance.js';
import { Lobby } from './lobby.js';
import { Playing } from './playing.js';
import type { Serving } from './room-file.js';
import { refusalOf, Sessions, useHasLasted, useRoomWords, type Session } from './session.js';

export function App(serving: Serving): JSX.Element {
  const [chosen, setChosen] = useState(() => [remembered('language'), ...navigator.languages].find(isSpoken));
  const [ofGame, setOfGame] = useState<string>();
  const words = wordsFor(chosen, ofGame);
  useLayoutEffect(() => void (document.documentElement.lang = words.tag), [words]);
  const root = useRef<HTMLDivElement>(null);
  useSingleTaps(root);
  const speak = ({ tag }: Words): void => (remember('language', tag), setChosen(tag));
  const actions = useMemo((): PageActions => ({ speak, keepsAnswers: true }), []);

  const [link] = useState(() => readLink(location.href));
  const base = link?.base ?? new URL('.', location.href).href.slice(0, -1);
  const wishes = new URLSearchParams(location.hash.slice(1));
  const [game, groups] = [wishes.get('game'), Number(wishes.get('groups'))];
  return (
    <Speech.Provider value={words}>
      <Actions.Provider value={actions}>
        <div ref={root} class="bw room" lang={words.tag}>
          {link ? (
            <Room {...{ link, serving }} onLanguage={setOfGame} />
          ) : game ? (
            <NewRoom {...{ base, game, groups }} />
          ) : (
            <AskForCode base={base} />
          )}
        </div>
      </Actions.Provider>
    </Speech.Provider>
  );
}

function isSpoken(tag: string | undefined): boolean {
  return tag !== undefined && catalogueOf(tag) !== undefined;
}

/** The room translates a quiz as it goes, so another language takes another line. */
function useConnection(link: RoomLink, token: string, ticket: string | undefined): Connection {
  const words = useWords();
  const [, redraw] = useState({});
  const connection = useMemo(
    () => new Connection(link, { token, ticket, words, lags: true, showsLines: true }),
    [words],
  );
  useLayoutEffect(() => {
    const stop = connection.listen(() => redraw({}));
    const listening = new AbortController();
    // After a phone has slept, its socket may say that it is open, and be dead.
    const wake = (): void => {
      if (document.hidden) return;
      if (connection.room) connection.check();
      // Plain http has no wake lock.
      if ('wakeLock' in navigator) navigator.wakeLock.request().catch(() => {});
    };
    for (const type of ['visibilitychange', 'pageshow', 'online']) addEventListener(type, wake, listening);
    return () => (stop(), listening.abort(), connection.close());
  }, [connection]);
  return connection;
}

interface RoomProps {
  readonly link: RoomLink;
  readonly serving: Serving;
  readonly onLanguage: (tag: string) => void;
}

function Room({ link, serving: { url, isAtHome = false }, onLanguage }: RoomProps): JSX.Element {
  const [words, say] = [useWords(), useRoomWords()];
  const [{ token, ticket, role }, setDevice] = useState(() => arriveAt(link.code));
  const connection = useConnection(link, token, ticket);
  const { room, client, farewell, isOnline } = connection;
  const [dialogs, setDialogs] = useState<readonly JSX.Element[]>([]);
  const [refused, setRefused] = useState<Answer>();

  useEffect(() => room && onLanguage(room.game.language), [room?.game.language]);
  useEffect(() => void (document.title = room?.game.name ?? say.entrance.title), [room?.game.name, say]);
  useLayoutEffect(() => {
    if (connection.refusal) setRefused(connection.refusal);
    connection.refusal = undefined;
  });
  const isGone = farewell === 'noSuchRoom' || farewell === 'removed';
  const isKnown = room !== undefined && (room.isHost || room.me !== undefined);
  useEffect(() => {
    if (isGone || isKnown) noteVisit(linkTo(link), isGone ? undefined : room?.game.name);
  }, [isGone, isKnown, room?.game.name]);
  // What was refused is old news once the game has moved on, and no dialog may hide a game's beginning.
  useLayoutEffect(() => setRefused(undefined), [client?.number, room?.phase]);
  useLayoutEffect(() => void (room?.phase === 'playing' && setDialogs([])), [room?.phase]);

  if (farewell && farewell !== 'closed') return <Farewell {...{ farewell, link }} wasInside={room !== undefined} />;
  if (!room) return <Waiting />;

  const stopped = (cause: string): string => words.page.stopped({ cause });
  const session: Session = {
    ...{ connection, room, isAtHome },
    me: room.people.find(({ id }) => id === room.me),
    link: { ...link, base: url ?? link.base },
    isScreen: role === 'screen' && room.isHost,
    refusal: refused ? refusalOf(refused, say, stopped) : '',
    send: async (request, onDoubt) => {
      setRefused(undefined);
      const answer = await connection.send(request);
      if (answer.outcome === 'unconfirmed' && onDoubt) return void onDoubt();
      return answer.outcome === 'taken' ? answer : void setRefused(answer);
    },
    open: (dialog) => (setRefused(undefined), setDialogs((pile) => [...pile, dialog])),
    close: (count = 1) => (setRefused(undefined), setDialogs((pile) => pile.slice(0, -count))),
    hasDialog: dialogs.length > 0,
  };
  const watch = (): void => {
    keepDevice(link.code, { token, role: 'watcher' });
    setDevice({ token, role: 'watcher' });
  };
  const isAtDoor = !session.me && role !== 'watcher' && !session.isScreen && !(room.isHost && room.class);
  const notice = isAtDoor || session.hasDialog ? '' : session.refusal;
  return (
    <Sessions.Provider value={session}>
      <Inside {...{ isAtDoor }} session={session} onWatch={watch} />
      <Fragment key={dialogs.length}>{dialogs.at(-1)}</Fragment>
      <Notice text={notice} onClose={() => setRefused(undefined)} />
      {/* A host often stops once the game is over, and a guest then misses nothing. */}
      <div role="status">
        {!isOnline && (room.isHost || room.phase !== 'over') && <Offline isStopped={connection.isStopped} />}
      </div>
    </Sessions.Provider>
  );
}

/** A table that is taken off the screen ends its client, so whoever leaves a game stays at the table, and watches. */
function Inside(props: {
  readonly session: Session;
  readonly isAtDoor: boolean;
  readonly onWatch: () => void;
}): JSX.Element {
  const { client } = props.session.connection;
  const shown = useRef({ client: undefined as typeof client, count: 0 });
  if (props.isAtDoor && !(client && client === shown.current.client)) return <Joining onWatch={props.onWatch} />;
  if (!client) return <Lobby />;
  if (client !== shown.current.client) shown.current = { client, count: shown.current.count + 1 };
  return <Playing key={shown.current.count} client={client} />;
}

/** A short break is over before this shows. */
function Offline({ isStopped }: { readonly isStopped: boolean }): JSX.Element | null {
  const { line } = useRoomWords();
  const [isDown, isStillDown] = [useHasLasted(1000), useHasLasted(8000)];
  if (!isDown) return null;
  return (
    <p class="offline">
      <b>{isStopped ? line.stopped : line.down}</b> {isStillDown && !isStopped && <span>{line.stillDown}</span>}
    </p>
  );
}
