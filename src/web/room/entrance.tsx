// The screens at a room's door: its code, a name and a token, and why a device is turned away.

import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { makeRoom } from '../../room/make-room.js';
import { ROOM_LIMITS } from '../../room/limits.js';
import { codeIn, linkTo, newToken, readLink, spelt, type RoomLink } from '../../room/link.js';
import type { Farewell as Reason, RoomView } from '../../room/messages.js';
import { BOT_TOKEN, pictureToken, TOKENS } from '../../table/tokens.js';
import { Button, Languages, PickToken, themed, useWords } from '../parts.js';
import { addressAsHost, keepDevice, remember, remembered } from './device.js';
import { ROOM_ICONS } from './icons.js';
import { Refusal, RoomDialog, useHasLasted, Sessions, useRoomWords, useSession, useTokenImages } from './session.js';
import { Visits } from './visits.js';

/** That of a token whose seat has no colour yet. */
export const UNSEATED = '#13606a';

const USUAL_TOKENS = TOKENS.filter((token) => token !== BOT_TOKEN);

function Door({ title, children }: { readonly title: string; readonly children: ComponentChildren }): JSX.Element {
  const theme = themed(useContext(Sessions)?.room.game.colours);
  return (
    <div class={`door ${theme ? 'themed' : ''}`} style={theme}>
      <div class="form">
        <div class="form-head">
          <h1>{title}</h1>
          <Languages />
        </div>
        {children}
      </div>
    </div>
  );
}

/** A form that is never posted. Its field has the focus if it is empty. */
export function Form(props: { readonly onSubmit: () => void; readonly children: ComponentChildren }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => [...form.current!.querySelectorAll('input')].find(({ value }) => value === '')?.focus(), []);
  return (
    <form ref={form} onSubmit={(event) => (event.preventDefault(), props.onSubmit())}>
      {props.children}
    </form>
  );
}

export function NameField(props: {
  readonly label: string;
  readonly name: string;
  readonly onInput: (name: string) => void;
}): JSX.Element {
  return (
    <label>
      {props.label}
      <input
        value={props.name}
        maxLength={ROOM_LIMITS.name}
        autoComplete="off"
        autoCapitalize="words"
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
      />
    </label>
  );
}

export function AskForCode(props: {
  readonly base: string;
  readonly code?: string;
  readonly why?: string;
}): JSX.Element {
  const { entrance } = useRoomWords();
  const [typed, setTyped] = useState(spelt(props.code ?? ''));
  const [isBad, setIsBad] = useState(false);
  const go = (): void => {
    const code = codeIn(typed) ?? readLink(typed)?.code;
    if (code) location.assign(linkTo({ base: props.base, code }));
    else setIsBad(true);
  };
  const why = isBad ? entrance.badCode : props.why;
  return (
    <Door title={entrance.title}>
      <Form onSubmit={go}>
        <label>
          {entrance.code}
          <input
            class="code"
            value={typed}
            placeholder="···-···-···"
            autoComplete="off"
            autoCapitalize="characters"
            autoCorrect="off"
            spellcheck={false}
            enterKeyHint="go"
            onInput={({ currentTarget }) => (setTyped(currentTarget.value), setIsBad(false))}
          />
        </label>
        {why && (
          <p class="refusal" role="alert">
            {why}
          </p>
        )}
        <button class="go">{entrance.join}</button>
      </Form>
      {!props.why && <Visits />}
    </Door>
  );
}

export function Waiting(): JSX.Element {
  const { line } = useRoomWords();
  return (
    <div class="door connecting" role="status">
      <h1>{line.connecting}</h1>
      {useHasLasted(6000) && <p>{line.stillDown}</p>}
    </div>
  );
}

/** Makes a room for a game of the service's shelf, and goes there as its host. */
export function NewRoom(props: { readonly base: string; readonly game: string; readonly groups: number }): JSX.Element {
  const { base, game, groups } = props;
  const { tag } = useWords();
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(() => {
    const token = newToken();
    makeRoom(base, { game, token, language: tag, ...(groups > 0 && { groups }) }).then(
      (code) => location.replace(addressAsHost({ base, code }, token)),
      (error: Error) => setFailure(error.message),
    );
  }, []);
  return failure ? <TurnedAway why={failure} /> : <Waiting />;
}

export function Farewell(props: {
  readonly farewell: Reason;
  readonly link: RoomLink;
  readonly wasInside: boolean;
}): JSX.Element {
  const { farewell, link, wasInside } = props;
  const said = useRoomWords().farewell;
  // The room refuses the old token for good. With a new one this device is a newcomer, whom a lock keeps out.
  const startAfresh = (): void => keepDevice(link.code, { token: newToken() });
  if (farewell === 'removed') return <TurnedAway why={said.removed} onJoinAgain={startAfresh} />;
  if (farewell !== 'noSuchRoom') return <TurnedAway why={said[farewell]} />;
  return wasInside ? (
    <AskForCode base={link.base} why={said.deleted} />
  ) : (
    <AskForCode {...link} why={said.noSuchRoom} />
  );
}

function TurnedAway({ why, onJoinAgain }: { readonly why: string; readonly onJoinAgain?: () => void }): JSX.Element {
  const { entrance } = useRoomWords();
  return (
    <Door title={entrance.title}>
      <p class="refusal" role="alert">
        {why}
      </p>
      <Button
        icon="again"
        label={onJoinAgain ? entrance.joinAgain : entrance.tryAgain}
        onClick={() => (onJoinAgain?.(), location.reload())}
      />
    </Door>
  );
}

export function Joining({ onWatch }: { readonly onWatch: () => void }): JSX.Element {
  const { room } = useSession();
  const { entrance } = useRoomWords();
  return (
    <Door title={room.game.name}>
      <JoinForm>
        <Refusal />
      </JoinForm>
      {!room.class && <Button icon={ROOM_ICONS.watch} class="quiet plain" label={entrance.watch} onClick={onWatch} />}
    </Door>
  );
}

/** For a device that has been watching. */
export function JoinDialog(): JSX.Element {
  const { close } = useSession();
  return (
    <RoomDialog title={useRoomWords().people.takeSeat}>
      <JoinForm onJoined={() => close(Infinity)} />
    </RoomDialog>
  );
}

export function hasFreeSeat({ seats, game, people }: RoomView): boolean {
  return people.filter(({ seat }) => seat).length < (seats ?? game.seats.at(-1)!);
}

function JoinForm(props: { readonly onJoined?: () => void; readonly children?: ComponentChildren }): JSX.Element {
  const { room, send } = useSession();
  const { entrance } = useRoomWords();
  const [name, setName] = useState(remembered('name') ?? '');
  const images = useTokenImages();
  const pictures = images.flatMap((image, place) => (image ? pictureToken(place) : []));
  const isFree = (token: string): boolean => !room.class && room.people.every(({ icon }) => icon !== token);
  // Those who come at the same moment begin with different tokens. The game's own pictures go first.
  const [usual] = useState(() => remembered('icon') ?? USUAL_TOKENS[Math.floor(Math.random() * USUAL_TOKENS.length)]!);
  const [wish, setWish] = useState<string>();
  const [own, free] = [pictures.filter(isFree), USUAL_TOKENS.filter(isFree)];
  const nearest = (among: string[]): string | undefined => among.at(TOKENS.indexOf(usual) % among.length);
  const icon =
    wish && isFree(wish) ? wish : (nearest(own) ?? (TOKENS.includes(usual) && isFree(usual) ? usual : nearest(free)));
  const getsName = room.class?.hasMadeUpNames === true;
  const join = async (): Promise<void> => {
    if (!(await send({ kind: 'join', name: getsName ? '' : name, ...(icon && { icon }) }))) return;
    if (!getsName) remember('name', name);
    if (icon && TOKENS.includes(icon)) remember('icon', icon);
    props.onJoined?.();
  };
  return (
    <Form onSubmit={() => void join()}>
      {getsName ? <p>{entrance.getsName}</p> : <NameField label={entrance.name} name={name} onInput={setName} />}
      {props.children}
      {icon && (
        <div class="token-grid" role="group" aria-label={entrance.token}>
          {[...pictures, ...TOKENS].map((token) => (
            <PickToken
              {...{ token, images }}
              colour={token === icon ? '#ffc933' : UNSEATED}
              isPicked={token === icon}
              isTaken={!isFree(token)}
              onClick={() => setWish(token)}
            />
          ))}
        </div>
      )}
      {!room.class && !hasFreeSeat(room) && <p>{entrance.noSeat}</p>}
      <button class="go">{entrance.join}</button>
    </Form>
  );
}
