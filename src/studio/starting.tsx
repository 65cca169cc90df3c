// Where a game comes from: a draft, a bundled game, a file or a link.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { draftGame, EMPTY_BOARD } from '../file/format/starter.js';
import { planLayout } from '../engine/game/plan.js';
import { plannedBoard } from '../telling/picture/board-picture.js';
import { Icon } from '../web/parts.js';
import { FileButton, Modal, type DialogProps } from './controls.js';
import { allDrafts, forget } from './drafts.js';
import { sweep } from './pictures/album.js';
import { PICTURE_TYPES } from './pictures/shrink.js';
import { read } from './reading.js';

interface Cover {
  readonly title: string;
  readonly description: string | undefined;
  readonly picture: string | undefined;
}

const covers = new Map<string, Cover>();

function coverOf(text: string, bundled: Readonly<Record<string, string>>): Cover {
  const definition = read({ name: '', text, bundled, named: undefined }).definition!;
  const board = planLayout(definition, { players: definition.players.usual }).place(1);
  const picture = definition.board && `data:image/svg+xml,${encodeURIComponent(plannedBoard(definition, board).svg)}`;
  return { title: definition.name, description: definition.description, picture };
}

export function Starting({
  studio,
  onFiles,
  onClose,
}: DialogProps & { readonly onFiles: (files: readonly File[]) => void }): JSX.Element {
  const { textStore, contents } = studio;
  const games = [
    ['An empty board', EMPTY_BOARD],
    ['A small race', draftGame('')],
    ...Object.entries(contents.games),
  ] as const;
  const [drafts, setDrafts] = useState(allDrafts);
  // One at a time, so that the list opens at once.
  const [, setCovered] = useState(0);
  const uncovered = games.find(([, text]) => !covers.has(text))?.[1];
  useEffect(() => {
    const timer =
      uncovered && setTimeout(() => setCovered(covers.set(uncovered, coverOf(uncovered, contents.games)).size));
    return () => clearTimeout(timer);
  }, [uncovered]);

  const closing = (open: () => void) => (): void => (onClose(), open());
  const others = drafts.filter(({ key }) => key !== textStore.key);
  return (
    <Modal {...{ studio, onClose }} title="Start from" isWide>
      {others.length > 0 && (
        <>
          <h3>Your drafts</h3>
          <ul class="drafts">
            {others.map((draft) => {
              const title = `${printable(draft.title) || 'Unnamed'}${draft.file ? ' (not saved)' : ''}`;
              const remove = (): void => {
                if (confirm(`Delete the draft "${title}" for good?`)) forget(draft.key);
                void sweep().then(() => textStore.secure());
                textStore.secure();
                setDrafts(allDrafts());
              };
              return (
                <li key={draft.key}>
                  <button type="button" onClick={closing(() => studio.openDraft(draft))}>
                    {title}{' '}
                    <small>
                      {new Date(draft.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
                    </small>
                  </button>
                  <button type="button" aria-label={`Delete the draft ${title}`} title="Delete" onClick={remove}>
                    <Icon name="close" />
                  </button>
                </li>
              );
            })}
          </ul>
        </>
      )}
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          void studio.openLink(new FormData(event.currentTarget).get('link') as string);
        }}
      >
        <FileButton
          accept={`.yaml,.yml,.json,${PICTURE_TYPES}`}
          class="quiet"
          isMultiple
          onFiles={(files) => (onClose(), onFiles(files))}
        >
          <Icon name="open" /> Open a file
        </FileButton>
        <input name="link" required aria-label="A link to a game" placeholder="Or paste a link to a game" />
        <button class="quiet">Open the link</button>
      </form>
      <ul class="covers">
        {games.map(([name, text], index) => {
          const { title = name, description, picture } = covers.get(text) ?? {};
          return (
            <li>
              <button type="button" title={description} onClick={closing(() => studio.startFrom(text))}>
                {picture ? <img src={picture} alt="" /> : <i aria-hidden="true">{covers.has(text) && '🎲'}</i>}
                {index < 2 ? name : title}
              </button>
            </li>
          );
        })}
      </ul>
    </Modal>
  );
}
