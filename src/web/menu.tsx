// The table's menu.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Sitting } from '../sitting/sitting.js';
import { download, stemFor } from './download.js';
import { Button, Confirm, Dialog, Languages, OpenRecord, Switch, useHost } from './parts.js';
import type { Preferences } from './saves.js';

export type DialogName = 'menu' | 'rules' | 'log' | 'print' | 'undo';

interface MenuProps {
  readonly sitting: Sitting;
  readonly onSetUp: () => void;
  readonly onRealDice: (realDice: boolean) => void;
  readonly preferences: Preferences;
  readonly prefer: (changes: Partial<Preferences>) => void;
  readonly setDialog: (dialog: DialogName | undefined) => void;
}

export function Menu({ sitting, preferences, prefer, setDialog, onRealDice, onSetUp }: MenuProps): JSX.Element {
  const { toShelf } = useHost();
  const onClose = (): void => setDialog(undefined);
  const { page, lobby, paper, table } = sitting.setting.words;
  const toggleFullScreen = (): void => {
    const whole = document.querySelector('dialog[open]')!.closest('.bw')!;
    onClose();
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  };
  const [leaving, setLeaving] = useState<{ readonly title: string; readonly onYes: () => void }>();
  const wouldBeLost = sitting.isUnsaved && sitting.game.question !== null && sitting.game.inputCount > 0;
  const leave = (title: string, onYes: () => void): void => (wouldBeLost ? setLeaving({ title, onYes }) : onYes());
  if (leaving) return <Confirm {...leaving} question={page.leaveUnsaved} icon="again" onClose={onClose} />;
  return (
    <Dialog title={page.menu} onClose={onClose}>
      <Languages />
      <Switch label={page.showChances} isOn={preferences.chances} onChange={(chances) => prefer({ chances })} />
      <Switch label={page.realDice} isOn={sitting.realDice} onChange={onRealDice} />
      <Switch label={page.fast} isOn={preferences.fast} onChange={(fast) => prefer({ fast })} />
      {document.fullscreenEnabled && (
        <Switch label={page.fullScreen} isOn={document.fullscreenElement !== null} onChange={toggleFullScreen} />
      )}
      <Button icon="log" label={page.log} onClick={() => setDialog('log')} />
      {!sitting.keepsAnswers && (
        <>
          <Button icon="download" label={page.download} onClick={() => downloadRecord(sitting)} />
          <Button icon="print" label={paper.printing.print} onClick={() => setDialog('print')} />
        </>
      )}
      <OpenRecord onPicked={onClose} />
      <Button icon="again" label={page.newGame} onClick={() => leave(page.newGame, onSetUp)} />
      {toShelf && <Button icon="shelf" label={lobby.allGames} onClick={() => leave(lobby.allGames, toShelf)} />}
      <p class="small">{page.keys}</p>
      <p class="small">{table.seed(sitting.game)}</p>
    </Dialog>
  );
}

function downloadRecord({ record, game }: Sitting): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${stemFor(game.definition.name)}-${day}.json`, 'application/json', `${JSON.stringify(record)}\n`);
}
