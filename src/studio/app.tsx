// The page: the text on the left, and what it makes on the right.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { unlessItFails } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { rulesOf } from '../telling/prose/rules/rules-of.js';
import { Icon, Paragraphs } from '../web/parts.js';
import { isComposing } from '../web/slips.js';
import { capitalised } from '../words/english.js';
import { Balancing } from './balancing.js';
import { BoardPane } from './board-pane.js';
import { Guarded, type PaneProps } from './controls.js';
import { openFiles, usePageDrops } from './files.js';
import { TO_PLAY } from './link.js';
import { LookPane } from './look-pane.js';
import { OddsPane, Pulse } from './odds-pane.js';
import { PlayPane } from './play-pane.js';
import { QuestionsPane } from './questions-pane.js';
import { Questions, type DroppedSheet } from './questions.js';
import { downloadText, Sharing } from './sharing.js';
import { Starting } from './starting.js';
import { USUAL_PORT } from './studio-file.js';
import type { Studio } from './studio.js';

const TABS = ['Board', 'Look', 'Questions', 'Play', 'Odds', 'Rules'] as const;
type Tab = (typeof TABS)[number];

const MOST_LISTED = 30;

export function App({ studio }: { readonly studio: Studio }): JSX.Element {
  const { editor, textStore, shown, isBroken, notice } = studio;
  const [, setDrawn] = useState(0);
  studio.redraw = () => setDrawn((count) => count + 1);
  const [tab, setTab] = useState<Tab>(
    TABS.find((each) => each === history.state) ?? (location.search === TO_PLAY ? 'Play' : 'Board'),
  );
  // A reload finds it there. Safari refuses a page that does this too often.
  useLayoutEffect(() => unlessItFails(() => history.replaceState(tab, '')), [tab, studio.openings]);
  // On a phone the table lies below the text.
  useLayoutEffect(() => void (tab === 'Play' && document.getElementById('tab-Play')!.scrollIntoView()), [tab]);
  const tabNow = useRef(tab);
  tabNow.current = tab;
  const [dialog, setDialog] = useState<'start' | 'share' | 'balance' | DroppedSheet>();
  const [square, setSquare] = useState<number>();
  const onClose = (): void => setDialog(undefined);
  useLayoutEffect(() => setSquare(undefined), [studio.openings]);
  useLayoutEffect(() => studio.tell(undefined), [tab]);

  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => page.current!.append(editor.view.dom), []);
  const title = textStore.isOnFile ? textStore.file!.name : printable(shown?.definition.name ?? 'A draft');
  useEffect(() => void (document.title = `${textStore.isUnsaved ? '• ' : ''}${title} · Boardwright studio`));

  const onFiles = (files: readonly File[]): void => openFiles(studio, files, setDialog);
  const dragged = usePageDrops(studio, (files) => (setDialog(undefined), onFiles(files)));

  useLayoutEffect(() => {
    addEventListener('keydown', (event) => hearKey(event, studio, tabNow.current));
    addEventListener('beforeunload', (event) => {
      if (textStore.isKept && !textStore.album.isWriting && !(textStore.isUnsaved && textStore.isServerGone)) return;
      event.preventDefault();
      // Chrome before 119 asks only for this.
      event.returnValue = true;
    });
  }, []);

  const walkTabs = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(tab);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    const next = TABS.at(to % TABS.length)!;
    setTab(next);
    document.getElementById(`tab-${next}`)!.focus();
  };
  const pane = (name: Tab, game: PaneProps): JSX.Element | false => {
    // The table keeps its game while another tab is looked at.
    if (name === 'Play') return <PlayPane {...game} isVisible={tab === name} square={square} onSquare={setSquare} />;
    if (name !== tab) return false;
    if (name === 'Look') return <LookPane {...game} />;
    if (name === 'Questions') return <QuestionsPane {...game} onFiles={onFiles} onPaste={setDialog} />;
    if (name === 'Board')
      return <BoardPane {...game} onFiles={onFiles} onPlayFrom={(from) => (setSquare(from), setTab('Play'))} />;
    return name === 'Odds' ? <OddsPane {...game} onBalance={() => setDialog('balance')} /> : <RulesPane {...game} />;
  };

  return (
    <div class={`studio ${dragged === 'pictures' ? 'aiming' : ''}`}>
      <header>
        <h1>
          Boardwright <span>studio</span>
        </h1>
        <button type="button" onClick={() => setDialog('start')}>
          <Icon name="shelf" /> Start
        </button>
        <button
          type="button"
          aria-label="Undo"
          title="Undo (Ctrl-Z)"
          aria-disabled={!editor.canUndo}
          onClick={() => editor.undo()}
        >
          <Icon name="undo" />
        </button>
        <button
          type="button"
          class="mirrored"
          aria-label="Redo"
          title="Redo (Ctrl-Shift-Z)"
          aria-disabled={!editor.canRedo}
          onClick={() => editor.redo()}
        >
          <Icon name="undo" />
        </button>
        <p class="whereabouts">
          <b>{title}</b> <span role="status">{stateOf(studio)}</span>
        </p>
        {textStore.file && (
          <button
            type="button"
            title="Ctrl-S"
            class={textStore.isUnsaved ? 'chief' : ''}
            onClick={() => (textStore.isOnFile ? void textStore.save() : studio.openFile())}
          >
            {textStore.isOnFile ? 'Save' : `Back to ${textStore.file.name}`}
          </button>
        )}
        <button type="button" class={textStore.file ? '' : 'chief'} onClick={() => setDialog('share')}>
          <Icon name="download" /> Share
        </button>
      </header>
      <main class={tab === 'Questions' && !isBroken ? 'without-text' : ''}>
        <Alerts studio={studio} />
        <section class="left" aria-label="The text">
          <div class="page" ref={page} />
          <Problems studio={studio} />
        </section>
        <div class={`right ${isBroken ? 'behind' : ''}`}>
          <div class="tabs">
            <div role="tablist" aria-label="The game" onKeyDown={walkTabs}>
              {TABS.map((name) => (
                <button
                  type="button"
                  role="tab"
                  id={`tab-${name}`}
                  aria-controls={`pane-${name}`}
                  aria-selected={name === tab}
                  tabIndex={name === tab ? 0 : -1}
                  onClick={() => setTab(name)}
                >
                  {name}
                </button>
              ))}
            </div>
            <p role="status">
              {isBroken && shown && <span class="caution">The text has a mistake: this is the last good game</span>}
            </p>
          </div>
          <div class="panes">
            {TABS.map((name) => (
              <div role="tabpanel" id={`pane-${name}`} aria-labelledby={`tab-${name}`} hidden={name !== tab}>
                <Guarded key={studio.openings} until={shown}>
                  {shown ? (
                    pane(name, { studio, shown })
                  ) : (
                    <p class="empty">
                      {textStore.album.isLoading
                        ? 'Reading the pictures…'
                        : 'The game shows here once its text has no mistake.'}
                    </p>
                  )}
                </Guarded>
              </div>
            ))}
            <div class="toasts" role="alert">
              {notice && (
                <p class={notice.isFailure ? 'failure' : ''}>
                  <span>{notice.text}</span>
                  <button type="button" aria-label="Dismiss" onClick={() => studio.tell(undefined)}>
                    <Icon name="close" />
                  </button>
                </p>
              )}
            </div>
          </div>
          {shown && <Pulse {...{ studio, shown }} />}
        </div>
        {dialog === 'start' && <Starting {...{ studio, onFiles, onClose }} />}
        {dialog === 'share' && <Sharing {...{ studio, onClose }} />}
        {dialog === 'balance' && shown && <Balancing {...{ studio, shown, onClose }} />}
        {typeof dialog === 'object' && <Questions {...{ studio, onClose }} key={dialog} sheet={dialog} />}
        {dragged === 'other' && <p class="drop">Drop a sheet of questions, or a game file</p>}
      </main>
    </div>
  );
}

/** The editor's undo serves the whole page, but for fields and the table, which have their own. */
function hearKey(event: KeyboardEvent, studio: Studio, tab: Tab): void {
  const target = event.target as Element;
  // The Enter that ends a word of Chinese or Japanese sends no form.
  if (event.key === 'Enter' && isComposing(event) && target.matches('input')) event.preventDefault();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  const key = event.key.toLowerCase();
  const isRedo = key === 'y' || event.shiftKey;
  if (key === 's' && studio.textStore.isOnFile) void studio.textStore.save();
  else if (key === 's') downloadText(studio);
  else if (target.closest('input, .cm-editor') || (key !== 'z' && key !== 'y')) return;
  else if (document.querySelector('dialog[open]')) {
    // Nothing behind a dialog changes unseen.
  } else if (tab === 'Play') {
    // U is the table's own key for taking a move back.
    if (!isRedo) document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'u', bubbles: true }));
  } else if (isRedo) studio.editor.redo();
  else studio.editor.undo();
  event.preventDefault();
}

function stateOf({ textStore }: Studio): string {
  if (textStore.isOnFile)
    return !textStore.isUnsaved ? 'Saved' : textStore.isMissing ? 'Not on disk: Save writes it' : 'Not saved';
  if (!textStore.isKept) return 'Not kept';
  return textStore.album.isWriting ? 'Keeping the pictures…' : 'A draft, kept in this browser';
}

/** What puts the text at risk. It stays until it is no longer so. */
function Alerts({ studio }: { readonly studio: Studio }): JSX.Element {
  const { textStore } = studio;
  const { file, isOnFile } = textStore;
  const rescue = (text: string): JSX.Element => (
    <p>
      <span>{text}</span>
      <button type="button" onClick={() => downloadText(studio)}>
        {textStore.pictureNames.length > 0 ? 'Download the game, with its pictures' : 'Download the text'}
      </button>
    </p>
  );
  const ofFile = (): JSX.Element | false => {
    if (textStore.isServerGone)
      return rescue(
        `The studio's server is gone, so ${file!.name} cannot be saved. ${textStore.isKept ? 'Your text is kept in this browser: run' : 'Run'} "play studio" on the file again${location.port === String(USUAL_PORT) ? '' : `, with --port ${location.port}`}.`,
      );
    if (textStore.readFailure) return rescue(`The file cannot be read: ${textStore.readFailure.replace(/\.$/, '')}.`);
    if (!textStore.isInConflict)
      return (
        textStore.saveFailure !== '' &&
        rescue(`${file!.name} was not saved, and is as it was: ${textStore.saveFailure}.`)
      );
    return (
      <p>
        <span>
          {file!.name} was changed in another program, and here too. Which text is to stay? The other is set aside.
        </span>
        <button type="button" onClick={() => textStore.settleConflict('mine')}>
          Save mine
        </button>
        <button type="button" onClick={() => textStore.settleConflict('theirs')}>
          Take the one on disk
        </button>
      </p>
    );
  };
  return (
    <div class="alerts" role="alert">
      {!textStore.isKept &&
        rescue(
          `This browser has no room for your ${textStore.album.hasFailed ? 'pictures' : 'text'}, or keeps no drafts, so closing the page would lose ${textStore.album.hasFailed ? 'them' : 'it'}. Deleting drafts under Start makes room.`,
        )}
      {isOnFile && ofFile()}
    </div>
  );
}

function Problems({ studio }: { readonly studio: Studio }): JSX.Element {
  const { diagnostics, editor, gameText } = studio;
  return (
    <div class="problems">
      {diagnostics.length > 0 && (
        <ul aria-label="Mistakes and warnings">
          {diagnostics.slice(0, MOST_LISTED).map((diagnostic) => {
            const { severity, file, line, message, cure } = diagnostic;
            const place = file === gameText.name ? `Line ${Math.max(1, line)}` : `${file}, line ${line}`;
            return (
              <li>
                <button
                  type="button"
                  class={severity}
                  onClick={() => editor.goTo(editor.spanOf(diagnostic, gameText.name))}
                >
                  <b>
                    <span class="unseen">{severity}: </span>
                    {place}
                  </b>
                  <span>
                    <strong>{capitalised(message)}.</strong> {cure}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <p>
        <b role="status" class={studio.isBroken ? 'error' : diagnostics.length > 0 ? 'warning' : ''}>
          {verdictOf(studio)}
        </b>
        <span id="editor-keys">Ctrl-Space suggests · F1 explains · Esc, Tab leaves</span>
      </p>
    </div>
  );
}

function verdictOf({ diagnostics, isBroken }: Studio): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const [count, noun] = isBroken ? [errors, 'mistake'] : [diagnostics.length, 'warning'];
  return count === 0 ? '✓ No mistakes' : `${count} ${noun}${count > 1 ? 's' : ''}`;
}

function RulesPane({ shown }: PaneProps): JSX.Element {
  const { title, description, sections } = useMemo(
    () => rulesOf(shown.definition, { layout: shown.layout }, shown.words),
    [shown],
  );
  return (
    <div class="reading-room" tabIndex={0} role="group" aria-label="The leaflet">
      <article class="leaflet" lang={shown.words.tag}>
        <h2>{title}</h2>
        {description && <p class="blurb">{description}</p>}
        {sections.map(({ heading, paragraphs }) => (
          <>
            {heading && <h3>{heading}</h3>}
            <Paragraphs of={paragraphs} />
          </>
        ))}
      </article>
    </div>
  );
}
