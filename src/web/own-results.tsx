// At the end of a quiz: what the people at this screen answered, to read, save or print.

import { createContext, type JSX } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import { OWN_STYLE, ownResults, ownResultsPage } from '../telling/results/own.js';
import { resultsOf, scoreOf, type Results } from '../telling/results/results.js';
import { ownResultWords } from '../words/results/own.js';
import { download, stemFor } from './download.js';
import type { OwnHost } from './page-face.js';
import { Button, Dialog, useWords } from './parts.js';
import { printIn, PrintFrame } from './print-frame.js';

/** That of a table which the page itself runs. A room has none. */
export const LocalHost = createContext<OwnHost | undefined>(undefined);

/** A button that opens them, if anybody has answered anything. */
export function OwnResults({ isOff }: { readonly isOff: boolean }): JSX.Element | null {
  const [host, words] = [useContext(LocalHost), useWords()];
  const results = useMemo(() => (host?.record.answers?.length ? resultsOf([host.record], words) : undefined), [host]);
  const [isOpen, setOpen] = useState(false);
  if (!results) return null;
  const { title, score } = ownResultWords(words);
  const [first, second] = results.people;
  const label = second ? title : words.marks.entry(title, score(scoreOf(first!.answers)));
  return (
    <>
      <Button icon="log" {...{ label, isOff }} onClick={() => setOpen(true)} />
      {isOpen && <Opened results={results} onClose={() => setOpen(false)} />}
    </>
  );
}

function Opened({ results, onClose }: { readonly results: Results; readonly onClose: () => void }): JSX.Element {
  const words = useWords();
  const { title, save, print } = ownResultWords(words);
  const frame = useRef<HTMLIFrameElement>(null);
  const page = (): string =>
    ownResultsPage(results, words, new Date().toLocaleString(words.tag, { dateStyle: 'long', timeStyle: 'short' }));
  const [first, second] = results.people;
  const file = `${stemFor(results.titles[0]!)}-${stemFor(second ? title : first!.name)}.html`;
  return (
    <Dialog class="reading" {...{ title, onClose }}>
      <div class="afterwards">
        <Button icon="download" label={save} onClick={() => download(file, 'text/html', page())} />
        <Button icon="print" label={print} onClick={() => printIn(frame, page())} />
      </div>
      <style>{OWN_STYLE}</style>
      <div dangerouslySetInnerHTML={{ __html: ownResults(results, words) }} />
      <PrintFrame {...{ frame, title }} />
    </Dialog>
  );
}
