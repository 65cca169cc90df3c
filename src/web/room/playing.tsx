// A game in a room: the page's own table, and what the room adds to it. That is who this device is, who is waited for
// or away, how many have answered, a buzz when its turn comes, and the host's tools.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { printable } from '../../base/printable.js';
import type { GameRecord } from '../../engine/game/record.js';
import { hasQuestions } from '../../file/model/question.js';
import type { Request } from '../../room/message-schema.js';
import type { Person } from '../../room/messages.js';
import type { Client } from '../../table/client.js';
import { hasSecretHands } from '../../table/hands.js';
import type { ShownQuestion } from '../../table/view.js';
import { nameOf, retold } from '../../telling/prose/narration/setting.js';
import { ownResultWords } from '../../words/results/own.js';
import type { RoomWords } from '../../words/room/en.js';
import { downloadRecord } from '../menu.js';
import type { PageState } from '../page-face.js';
import { Button, Confirm, Notice, Token, Tool, useWords } from '../parts.js';
import { InRoom, type RoomParts } from '../room-parts.js';
import { storedPreferences } from '../saves.js';
import { play } from '../sounds.js';
import { Table } from '../table.js';
import { RoomSettings } from './host-tools.js';
import { ROOM_ICONS } from './icons.js';
import { InviteDialog } from './invite.js';
import { Leave } from './lobby.js';
import { Additions, People, useLooks } from './people.js';
import { Results } from './results.js';
import { confirm, RoomDialog, seatsOf, useRoomWords, useSession, type Session } from './session.js';

/** On, off and on, in milliseconds. */
const BUZZ = [120, 80, 120];
/** Of those who have yet to answer, more than so many are only counted. */
const MOST_NAMED = 4;

export function Playing({ client }: { readonly client: Client }): JSX.Element {
  const session = useSession();
  const { room, me, open, send } = session;
  const [{ page }, say] = [useWords(), useRoomWords()];
  const holderOf = (seat: number): Person | undefined =>
    room.class ? undefined : room.people.find((each) => each.seat === seat);
  const isUnattended = (seat: number): boolean => !room.class && (holderOf(seat)?.isAway ?? !holderOf(seat));
  const needsHost = !room.class && (seatsOf(room).some(isUnattended) || room.people.some(({ seat }) => !seat));
  const hasResults = room.hasRecord && hasQuestions(client.game.definition);

  const moveOn = (kind: 'start' | 'lobby', title: string) => (): void => {
    const request: Request = { kind, number: room.number };
    const question = room.phase === 'playing' ? say.host.endAsk : room.class && hasResults && say.host.resultsAsk;
    if (question) confirm(session, { title, question, icon: 'again' }, request);
    else void send(request);
  };
  const withRecord = useRecord(session, hasResults);
  const openResults = (): void => withRecord((record) => open(<Results record={record} />));
  const showResults = (): void => {
    if (room.phase === 'over') return openResults();
    const onClose = (): void => session.close();
    open(
      <Confirm
        title={resultsLabel}
        question={say.host.showResultsAsk}
        icon={ROOM_ICONS.results}
        onYes={() => (onClose(), openResults())}
        onClose={onClose}
      />,
    );
  };
  const resultsLabel = ownResultWords(client.setting.words).title;

  const players = room.people.filter(({ seat, playsOn }) => seat && playsOn !== 'bot');
  const parts: RoomParts = {
    title: me && <WhoIAm />,
    tools:
      room.isHost && needsHost ? (
        <Tool icon={ROOM_ICONS.people} label={say.people.title} onClick={() => open(<PeopleDialog />)} />
      ) : (
        room.isHost &&
        !me && <Tool icon={ROOM_ICONS.invite} label={say.invite.title} onClick={() => open(<InviteDialog />)} />
      ),
    menu: (close) => (
      <>
        <Button icon={ROOM_ICONS.people} label={say.people.title} onClick={() => (close(), open(<PeopleDialog />))} />
        {(room.isHost || !room.class) && (
          <Button icon={ROOM_ICONS.invite} label={say.invite.title} onClick={() => (close(), open(<InviteDialog />))} />
        )}
        {hasResults && (
          <Button icon={ROOM_ICONS.results} label={resultsLabel} onClick={() => (close(), showResults())} />
        )}
        {room.hasRecord && !(room.phase === 'playing' && hasSecretHands(client.setting)) && (
          <Button
            icon="download"
            label={page.download}
            onClick={() => withRecord((record) => downloadRecord(record, room.game.name))}
          />
        )}
        {room.isHost && (
          <Button icon="again" label={page.newGame} onClick={() => (close(), moveOn('lobby', page.newGame)())} />
        )}
        <Leave onPress={close} />
        {room.isSeeded && <p class="small">{say.lobby.seeded}</p>}
      </>
    ),
    afterwards: (isOff) => (
      <>
        {hasResults && <Button icon={ROOM_ICONS.results} label={resultsLabel} isOff={isOff} onClick={showResults} />}
        {!room.isHost && <p>{say.table.hostGoesOn}</p>}
      </>
    ),
    ownSeat:
      me?.seat ??
      (room.isHost && players.length === 1 && players[0]!.playsOn === 'screen' ? players[0]!.seat : undefined),
    // A guest can take back the moves of one throw.
    mayUndo: room.isHost || client.state.canUndo || (me?.seat !== undefined && client.game.definition.pieces.count > 1),
    // Thirty phones would each play every hop.
    isSilent: room.class !== undefined && !room.isHost,
    isPaused: session.hasDialog,
    badgeOf: (seat) =>
      isUnattended(seat) && <span class="badge">{holderOf(seat) ? say.people.away : say.people.freeSeat}</span>,
    turnOf: (seat, isOutOfTurn) => {
      if (seat !== me?.seat) return undefined;
      if (!room.class) return isOutOfTurn ? say.table.yourChoice : say.table.yourTurn;
      return room.class.chooser === me.id ? say.table.youChoose : say.table.yourGroup;
    },
    waitOf: (question) => waitOf(question, session, say) ?? (room.stopped && page.stopped({ cause: room.stopped })),
    askOf: (question) => askOf(question, client, session, say),
    noteOn: (question) => <QuizNote {...{ question, client }} />,
    onView: useBuzz(session, say),
  };
  return (
    <InRoom.Provider value={parts}>
      <Table
        client={client}
        onAgain={room.isHost ? moveOn('start', page.playAgain) : undefined}
        onSetUp={room.isHost ? moveOn('lobby', page.newGame) : undefined}
      />
      <Seatless />
    </InRoom.Provider>
  );
}

/** A quiz's is fetched as soon as it is over, so that its results still open when the host has stopped. */
function useRecord(
  { room, connection, send }: Session,
  hasResults: boolean,
): (use: (record: GameRecord) => void) => void {
  const last = useRef<GameRecord | undefined>(undefined);
  useEffect(() => {
    last.current = undefined;
    if (room.phase === 'over' && hasResults)
      void connection.send({ kind: 'record' }).then(({ record }) => (last.current = record));
  }, [room.phase, hasResults]);
  return (use) => {
    if (last.current && !connection.isOnline) use(last.current);
    else void send({ kind: 'record' }).then((answer) => answer && use(answer.record!));
  };
}

/** Tells whoever has no seat, and the host, once. */
function Seatless(): JSX.Element {
  const { room, me } = useSession();
  const { people, host } = useRoomWords();
  const [read, setRead] = useState('');
  const last = room.people.findLast(
    ({ seat, isAway, isHost, playsOn }) => !seat && !isAway && !isHost && playsOn === 'device',
  );
  const toHost = last && room.phase === 'playing' ? host.hasNoSeat({ player: last.name }) : '';
  const text = room.class ? '' : me && !me.seat ? people.seatless : room.isHost ? toHost : '';
  return (
    <div class="seatless">
      <Notice text={text === read ? '' : text} onClose={() => setRead(text)} />
    </div>
  );
}

function WhoIAm(): JSX.Element {
  const { room, me } = useSession();
  const { ofPerson, ofGroup } = useLooks();
  const group = room.class && me!.seat ? ofGroup(me!.seat) : undefined;
  const { table, people } = useRoomWords();
  const role = group?.name ?? (me!.seat ? undefined : me!.isHost ? people.host : people.watching);
  return (
    <span class="me">
      <Token {...(group ?? ofPerson(me!))} {...(!me!.seat && { token: '👀', image: undefined })} />
      <span>{role ? `${me!.name} · ${role}` : table.youAre({ player: me!.name })}</span>
    </span>
  );
}

function PeopleDialog(): JSX.Element {
  const { room } = useSession();
  return (
    <RoomDialog title={useRoomWords().people.title} class={room.class && room.isHost ? 'wide' : ''}>
      <People />
      <Additions />
      {room.isHost && <RoomSettings />}
    </RoomDialog>
  );
}

/** Why nothing moves, where the table's own words would not say. */
function waitOf({ kind, seat }: ShownQuestion, { room }: Session, { table }: RoomWords): string | undefined {
  if (room.class) {
    const chooser = room.people.find(({ id }) => id === room.class!.chooser);
    return kind === 'choice' && chooser ? table.chooses({ player: chooser.name }) : undefined;
  }
  const holder = room.people.find((each) => each.seat === seat);
  if (!holder) return table.isEmpty;
  return holder.isAway && table.isAway({ player: holder.name });
}

/** A question that is answered aloud is judged by somebody else, so the table's "Was yours right?" will not do. */
function askOf(
  question: ShownQuestion,
  { setting, state }: Client,
  { me }: Session,
  { table }: RoomWords,
): string | undefined {
  const isAsked = state.waiting.for === 'you';
  if (question.form === 'reveal')
    return question.isForAll || question.seat === me?.seat ? setting.words.quiz.sayItAloud : undefined;
  if (question.form !== 'verdict') return undefined;
  const said = (text: string): string => printable(retold(text, setting));
  const answer = [question.answer, ...(question.alsoRight ?? [])].map(said).join(' / ');
  const then = isAsked ? table.wasRight({ player: nameOf(question.seat, setting) }) : table.beingJudged;
  return [table.answerIs({ answer }), said(question.explanation ?? ''), then].filter(Boolean).join(' ');
}

function QuizNote({
  question,
  client,
}: {
  readonly question: ShownQuestion;
  readonly client: Client;
}): JSX.Element | null {
  const session = useSession();
  const { room, me, send } = session;
  const say = useRoomWords();
  const { table } = say;
  const isAsked = client.state.waiting.for !== 'others';
  const note = (text: string | undefined): JSX.Element | null =>
    text ? (
      <p class="note" role="status">
        {text}
      </p>
    ) : null;
  if (question.form === 'tally') {
    const isSilent = room.class && me?.seat && question.picked === undefined;
    return note([isSilent && table.noAnswer, !isAsked && table.waitToGoOn].filter(Boolean).join(' '));
  }
  if (question.form !== 'answers' || !room.answering) {
    if (isAsked || question.form === 'verdict') return null;
    const { doing } = client.setting.words.table;
    return note(waitOf(question, session, say) ?? doing.choice({ player: nameOf(question.seat, client.setting) }));
  }

  const { given, of, countsFor } = room.answering;
  const late = room.class
    ? []
    : room.people.filter(({ seat, playsOn, hasAnswered }) => seat && playsOn !== 'bot' && !hasAnswered);
  const players = late.map(({ name, isAway }) => (isAway ? `${name} (${say.people.away})` : name));
  const isNamed = players.length === of - given && players.length > 0 && players.length <= MOST_NAMED;
  return (
    <>
      {!isAsked && note(isNamed ? table.waitingFor({ players }) : me?.seat ? table.waitForOthers : undefined)}
      {countsFor && note(table.countsFor({ player: nameOf(countsFor, client.setting) }))}
      <div class="answering">
        <p style={{ '--share': given / (of || 1) }}>{table.answered({ count: given, of })}</p>
        <Clock />
        {room.isHost && (
          <Button
            icon="close"
            label={table.close}
            onClick={() => void send({ kind: 'close', number: client.number })}
          />
        )}
      </div>
    </>
  );
}

function Clock(): JSX.Element | null {
  const { millisecondsLeft: left } = useSession().connection;
  const { secondsLeft } = useRoomWords().table;
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = left ? setTimeout(() => redraw({}), (left % 1000) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  if (left === undefined) return null;
  return (
    <b class={`clock ${left <= 5000 ? 'short' : ''}`} role="timer" aria-label={secondsLeft}>
      {Math.ceil(left / 1000)}
    </b>
  );
}

/** Once a turn, and once a question for all. An iPhone cannot buzz, so there is a chime too, and the tab's title. */
function useBuzz({ room, me }: Session, { table }: RoomWords): (view: PageState) => void {
  const last = useRef<string | undefined>(undefined);
  useEffect(() => () => void (document.title = room.game.name), []);
  return ({ phase, scene }) => {
    const question = phase.kind === 'asking' && phase.form !== 'tally' ? phase.question : undefined;
    const isMine = me && question && (question.seat === me.seat || question.form === 'verdict');
    document.title = isMine ? `${table.yourTurn} ${room.game.name}` : room.game.name;
    const turn = `${scene.round} ${scene.mover} ${question?.kind === 'quiz' && question.isForAll ? question.text : ''}`;
    if (phase.kind === 'thinking' && phase.question.seat !== me?.seat && phase.question.kind === 'choice')
      last.current = undefined;
    if (!isMine || turn === last.current) return;
    last.current = turn;
    // A browser refuses, and complains, until the page has had a tap.
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(BUZZ);
    if (!room.class && storedPreferences().sound) play('gain');
  };
}
