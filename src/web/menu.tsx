// The table's menu.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecord } from '../engine/game/record.js';
import type { Client } from '../table/client.js';
import { hasSecretHands } from '../table/hands.js';
import { download, stemFor } from './download.js';
import type { OwnHost } from './page-face.js';
import { Button, Confirm, Dialog, Languages, OpenRecord, Switch, usePageActions } from './parts.js';
import { useRoomParts } from './room-parts.js';
import type { Preferences } from './saves.js';

export type DialogName = 'menu' | 'rules' | 'log' | 'print' | 'undo' | 'hand';

interface MenuProps {
  readonly client: Client;
  readonly host?: OwnHost | undefined;
  readonly onSetUp: (() => void) | undefined;
  readonly onRealDice?: (realDice: boolean) => void;
  readonly preferences: Preferences;
  readonly prefer: (changes: Partial<Preferences>) => void;
  readonly setDialog: (dialog: DialogName | undefined) => void;
}

export function Menu({ client, host, preferences, prefer, setDialog, onRealDice, onSetUp }: MenuProps): JSX.Element {
  const { setUp, state } = client;
  const { toShelf } = usePageActions();
  const room = useRoomParts();
  // A record, or the seed, would tell every hand.
  const isSecret = hasSecretHands(client.setting);
  const hasSecrets = isSecret && state.waiting.for !== 'nobody';
  const onClose = (): void => setDialog(undefined);
  const { page, lobby, paper, table } = client.setting.words;
  const toggleFullScreen = (_: boolean, control: Element): void => {
    const whole = control.closest('.bw')!;
    onClose();
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  };
  const [leaving, setLeaving] = useState<{ readonly title: string; readonly onYes: () => void }>();
  const wouldBeLost = state.isUnsaved && state.waiting.for !== 'nobody' && Boolean(host?.record.inputs.length);
  const leave = (title: string, onYes: () => void): void => (wouldBeLost ? setLeaving({ title, onYes }) : onYes());
  if (leaving) return <Confirm {...leaving} question={page.leaveUnsaved} icon="again" onClose={onClose} />;
  return (
    <Dialog title={page.menu} onClose={onClose}>
      <Languages />
      <div class="spare">
        <Button icon="rules" label={page.rules} onClick={() => setDialog('rules')} />
        {!room?.isSilent && (
          <Switch label={page.sound} isOn={preferences.sound} onChange={(sound) => prefer({ sound })} />
        )}
      </div>
      {host && !isSecret && (
        <Switch label={page.showChances} isOn={preferences.chances} onChange={(chances) => prefer({ chances })} />
      )}
      {onRealDice && <Switch label={page.realDice} isOn={setUp.realDice} onChange={onRealDice} />}
      <Switch label={page.fast} isOn={preferences.fast} onChange={(fast) => prefer({ fast })} />
      {document.fullscreenEnabled && (
        <Switch label={page.fullScreen} isOn={document.fullscreenElement !== null} onChange={toggleFullScreen} />
      )}
      <Button icon="log" label={page.log} onClick={() => setDialog('log')} />
      {host && !setUp.keepsAnswers && (
        <>
          {!hasSecrets && (
            <Button
              icon="download"
              label={page.download}
              onClick={() => downloadRecord(host.record, host.definition.name)}
            />
          )}
          <Button icon="print" label={paper.printing.print} onClick={() => setDialog('print')} />
        </>
      )}
      {host && <OpenRecord onPicked={(open) => leave(page.open, () => (onClose(), open()))} />}
      {room?.menu(onClose)}
      {host && onSetUp && <Button icon="again" label={page.newGame} onClick={() => leave(page.newGame, onSetUp)} />}
      {toShelf && <Button icon="shelf" label={lobby.allGames} onClick={() => leave(lobby.allGames, toShelf)} />}
      {room?.mayUndo !== false && <p class="small">{page.keys}</p>}
      {setUp.seed !== undefined && !hasSecrets && <p class="small">{table.seed({ seed: setUp.seed })}</p>}
    </Dialog>
  );
}

export function downloadRecord(record: GameRecord, gameName: string): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${stemFor(gameName)}-${day}.json`, 'application/json', `${JSON.stringify(record)}\n`);
}
