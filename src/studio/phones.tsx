// The first way under Share: how a game gets onto phones.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../web/parts.js';
import { QrCode } from '../web/qr-code.js';
import type { TableLinks, TableWish } from './studio-file.js';
import type { Shown } from './studio.js';

const GONE = 'the studio\'s server is gone. Run "play studio" again.';

/** The links, or why there are none. */
async function openTable(wish: TableWish): Promise<TableLinks | string> {
  try {
    const url = `${location.pathname.replace(/\/$/, '')}/table`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(wish) });
    if (response.ok) return (await response.json()) as TableLinks;
    return response.status === 403 ? GONE : await response.text();
  } catch {
    return GONE;
  }
}

/** Under `play studio`. */
export function PhoneTable({ game: { definition, layout } }: { readonly game: Shown }): JSX.Element {
  const [table, setTable] = useState<TableLinks | string>();
  const [isWaiting, setIsWaiting] = useState(false);
  const open = async (): Promise<void> => {
    setIsWaiting(true);
    setTable(await openTable({ game: definition.file, layout }));
    setIsWaiting(false);
  };
  if (typeof table !== 'object') {
    return (
      <>
        <p>
          <b>On phones.</b> Those on your Wi-Fi join by a QR code, with nothing to install. A changed game closes the
          table before it.
          <strong class="answers" role="alert">
            {table && `No table was opened: ${table}`}
          </strong>
        </p>
        <button type="button" class="quiet open-room" disabled={isWaiting} onClick={() => void open()}>
          <Icon name="person" /> {isWaiting ? 'Opening…' : 'Play on phones'}
        </button>
      </>
    );
  }
  return (
    <>
      <div class="phones">
        <b>On phones.</b>
        <ol>
          <li>
            Point each phone's camera at the code, or open <code>{table.link}</code>
          </li>
          <li>Open the big screen, and start the game there.</li>
        </ol>
        {/^http:\/\/(127\.|localhost|\[::1\])/.test(table.link) && (
          <strong class="answers">No phone can reach this address. Is this computer on the Wi-Fi?</strong>
        )}
        <a class="quiet open-room" href={table.screen} target="_blank" rel="noreferrer" ref={(link) => link?.focus()}>
          Open the big screen
        </a>
      </div>
      <QrCode url={table.link} label="The table's link, as a QR code" />
    </>
  );
}

/** Where no server can open a table. */
export function PhoneAdvice({ fileName }: { readonly fileName: string }): JSX.Element {
  return (
    <p class="phones across">
      <b>On phones.</b> Send the playable page to a phone, and open it there in a browser. For a phone each, download
      the text below and run this in its folder, which shows a QR code: <code>play host {fileName}</code>
    </p>
  );
}
