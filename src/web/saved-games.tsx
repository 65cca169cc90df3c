// The unfinished games that a screen offers.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { nameIn } from '../telling/prose/narration/setting.js';
import { Confirm, Tool, useWords } from './parts.js';
import { gameNameOf, type Saved } from './saves.js';

interface SavedGamesProps {
  readonly list: readonly Saved[];
  /** Each is given with the name of its game. */
  readonly isMixed?: boolean;
  readonly onResume: (saved: Saved) => void;
  readonly onDelete: (saved: Saved) => void;
}

export function SavedGames({ list, isMixed, onResume, onDelete }: SavedGamesProps): JSX.Element | null {
  const words = useWords();
  const { lobby } = words;
  const [doomed, setDoomed] = useState<Saved>();
  const playersOf = ({ record }: Saved): string[] => record.players.map(({ name }) => printable(nameIn(words, name)));
  if (list.length === 0) return null;
  return (
    <>
      <ul class="unfinished" aria-label={lobby.unfinished}>
        {list.map((saved) => (
          <li key={saved.key}>
            <button type="button" class="quiet" onClick={() => onResume(saved)}>
              <span>
                {lobby.goOn({ players: playersOf(saved), round: saved.round })}
                {isMixed && <small> {printable(gameNameOf(saved))}</small>}
              </span>
            </button>
            <Tool icon="bin" label={lobby.forget({ players: playersOf(saved) })} onClick={() => setDoomed(saved)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={lobby.forget({ players: playersOf(doomed) })}
          question={lobby.forgetForGood(doomed)}
          icon="bin"
          onYes={() => (setDoomed(undefined), onDelete(doomed))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
