// The unfinished games that a screen offers.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unlessItFails } from '../base/errors.js';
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
  const when = new Intl.DateTimeFormat(words.tag, { dateStyle: 'medium', timeStyle: 'short' });
  const lines = list.map((saved) => ({
    title: lobby.goOn({ players: playersOf(saved), round: saved.round }),
    detail: [isMixed && printable(gameNameOf(saved)), unlessItFails(() => when.format(saved.time))]
      .filter(Boolean)
      .join(' · '),
  }));
  /** Those that would still read alike are numbered, from the oldest. */
  const detailAt = (place: number): string => {
    const line = lines[place]!;
    const alike = lines.filter(({ title, detail }) => title === line.title && detail === line.detail);
    return alike.length > 1 ? `${line.detail} (${alike.length - alike.indexOf(line)})` : line.detail;
  };
  return (
    <>
      <ul class="unfinished" aria-label={lobby.unfinished}>
        {list.map((saved, place) => (
          <li key={saved.key}>
            <button type="button" class="quiet" onClick={() => onResume(saved)}>
              <span>
                {lines[place]!.title} <small>{detailAt(place)}</small>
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
