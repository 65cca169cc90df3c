// How others get in: the link as a QR code and in letters, and what may be wrong when nobody does.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo, spelt } from '../../room/link.js';
import { Button } from '../parts.js';
import { QrCode } from '../qr-code.js';
import { ROOM_ICONS } from './icons.js';
import { RoomDialog, useHasLasted, useRoomWords, useSession } from './session.js';

/** After so many milliseconds with no guest, something is likely to be wrong. */
const LONELY = 30_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invitation(): JSX.Element {
  const { link, room, isAtHome, isScreen } = useSession();
  const { invite } = useRoomWords();
  const url = linkTo(link);
  return (
    <div class="invitation">
      <QrCode url={url} label={invite.qr} />
      <div>
        <p>{invite.open}</p>
        <p class="address">{link.base.replace(/^https?:\/\//, '') + (isAtHome ? '' : '/join')}</p>
        <p>{invite.type}</p>
        <p class="code">{spelt(link.code)}</p>
        <p class="link">
          {link.base}/<wbr />
          {link.code}
        </p>
        {room.isLocked && <p class="refusal">{invite.locked}</p>}
        {!isScreen && <Share url={url} />}
      </div>
    </div>
  );
}

/** Plain http has neither way. There a tap selects the link. */
function Share({ url }: { readonly url: string }): JSX.Element | null {
  const { room } = useSession();
  const { invite } = useRoomWords();
  const [isCopied, setIsCopied] = useState(false);
  if (!isSecureContext) return null;
  const canShare = typeof navigator.share === 'function';
  const share = (): Promise<void> =>
    canShare
      ? navigator.share({ title: room.game.name, url })
      : navigator.clipboard.writeText(url).then(() => setIsCopied(true));
  const label = canShare ? invite.share : isCopied ? invite.copied : invite.copy;
  return <Button icon={ROOM_ICONS.share} label={label} onClick={() => void share().catch(() => {})} />;
}

export function InviteDialog(): JSX.Element {
  return (
    <RoomDialog title={useRoomWords().invite.title} class="wide">
      <Invitation />
    </RoomDialog>
  );
}

const reveal = (element: Element | null): void => element?.parentElement?.scrollTo({ top: 0 });

export function Troubles(): JSX.Element | null {
  const { link, room, isAtHome } = useSession();
  const { invite } = useRoomWords();
  const hasWaited = useHasLasted(LONELY);
  // A service's visitor has started nothing, and cannot change its address.
  const isOnlyHere = isAtHome && LOOPBACK.test(new URL(link.base).hostname);
  const hasGuests = room.people.some(({ id, playsOn }) => playsOn === 'device' && id !== room.me);
  if (hasGuests || !(hasWaited || isOnlyHere)) return null;
  return (
    <div class="troubles" role="status" ref={reveal}>
      <h3>{invite.nobody}</h3>
      <ul>
        {(isOnlyHere ? [invite.onlyHere] : isAtHome ? invite.atHome : [invite.farApart]).map((cause) => (
          <li>{cause}</li>
        ))}
      </ul>
    </div>
  );
}
