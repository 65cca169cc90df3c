// A quiz's results. They name pupils, so they open only when the host asks.

import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { GameRecord } from '../../engine/game/record.js';
import { resultsCsv } from '../../telling/results/csv.js';
import { resultsPage } from '../../telling/results/page.js';
import { resultsOf } from '../../telling/results/results.js';
import { ownResultWords } from '../../words/results/own.js';
import { download, stemFor } from '../download.js';
import { downloadRecord } from '../menu.js';
import { Button, useWords } from '../parts.js';
import { RoomDialog, useRoomWords, useSession } from './session.js';

/** Its answer must not be seen yet. */
function withoutOpenQuestion(record: GameRecord): GameRecord {
  return { ...record, answers: (record.answers ?? []).filter(({ at }) => at < record.inputs.length) };
}

export function Results({ record }: { readonly record: GameRecord }): JSX.Element {
  const { name } = useSession().room.game;
  const [words, { host }] = [useWords(), useRoomWords()];
  const { title, save, print } = ownResultWords(words);
  const results = useMemo(() => resultsOf([withoutOpenQuestion(record)], words), [record]);
  const html = useMemo(() => resultsPage(results, words), [results]);
  const frame = useRef<HTMLIFrameElement>(null);
  const stem = `${stemFor(`${title} ${name}`)}-${new Date().toISOString().slice(0, 10)}`;
  if (results.people.length === 0) return <RoomDialog title={title}>{host.noAnswers}</RoomDialog>;
  return (
    <RoomDialog title={title} class="wide results">
      <iframe ref={frame} title={title} srcdoc={html} sandbox="allow-same-origin allow-modals" />
      <div class="choices">
        <Button icon="print" label={print} onClick={() => frame.current!.contentWindow!.print()} />
        <Button icon="download" label={save} onClick={() => download(`${stem}.html`, 'text/html', html)} />
        <Button
          icon="download"
          label={host.spreadsheet}
          onClick={() => download(`${stem}.csv`, 'text/csv', resultsCsv(results, words))}
        />
        <Button icon="download" label={words.page.download} onClick={() => downloadRecord(record, name)} />
      </div>
    </RoomDialog>
  );
}
