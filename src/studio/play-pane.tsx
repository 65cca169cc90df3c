// The real table, begun anew with each change to the game.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameEvent } from '../file/model/event.js';
import { mountGames } from '../web/mount.js';
import { Icon } from '../web/parts.js';
import { pathsOfEvents } from './causes.js';
import { Field, LineLink, Tick, type PaneProps } from './controls.js';

interface PlayPaneProps extends PaneProps {
  readonly isVisible: boolean;
  readonly square: number | undefined;
  readonly onSquare: (square: number | undefined) => void;
}

/** Of a turn with more events than this, only the first lead to their lines. */
const MOST_TRACED = 200;
const AFTER_TYPING = 250;

export function PlayPane({ studio, shown, isVisible, square: wished, onSquare }: PlayPaneProps): JSX.Element {
  const { definition, board, players, layout, seed } = shown;
  const [inputs, setInputs] = useState('');
  const [realDice, setRealDice] = useState(false);
  const [hasBots, setHasBots] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const square = wished !== undefined && wished <= board.last ? wished : undefined;
  const host = useRef<HTMLDivElement>(null);
  const table = useRef<{ shown: unknown; wishes: string; close: () => void } | undefined>(undefined);
  const wishes = [inputs, realDice, hasBots, restarts, square].join('\n');

  useEffect(() => {
    const old = table.current;
    if (old?.shown === shown && old.wishes === wishes) return undefined;
    const renew = (): void => {
      old?.close();
      table.current = undefined;
      // Another draft may have been opened meanwhile.
      if (!isVisible || !host.current) return;
      const traced = new WeakMap<object, string[]>();
      const annotate = (events: readonly GameEvent[]): JSX.Element => {
        if (!traced.has(events)) traced.set(events, pathsOfEvents(definition, events.slice(0, MOST_TRACED)));
        const lines = traced.get(events)!.map((path) => studio.lineOf(path));
        const distinct = new Map(lines.toReversed().map((line) => [`${line.file} ${line.number}`, line]));
        return (
          <span class="lines">
            {lines.map(
              (line) => distinct.get(`${line.file} ${line.number}`) === line && <LineLink {...{ studio, line }} />,
            )}
          </span>
        );
      };
      const seats = Array.from({ length: players }, (_, seat) => ({
        name: '',
        ...(hasBots && seat > 0 && { bot: 'smart' }),
      }));
      const close = mountGames(host.current, {
        games: [definition],
        presets: { seats, layout, realDice, seed: layout === 'random' ? seed : undefined },
        trial: { square, inputs: inputs.split(/[\s,]+/).filter(Boolean) },
        spawn: studio.spawn,
        annotate,
      });
      table.current = { shown, wishes, close };
    };
    const timer = setTimeout(renew, old && studio.editor.view.hasFocus ? AFTER_TYPING : 0);
    return () => clearTimeout(timer);
  }, [shown, wishes, isVisible]);
  useEffect(() => () => table.current?.close(), []);

  return (
    <div class="play-pane">
      <div class="strip" role="group" aria-label="Try a rule">
        {definition.board && (
          <Field
            label="From square"
            value={square ?? ''}
            max={board.last}
            placeholder="start"
            onCommit={(text) => onSquare(text ? Number(text) : undefined)}
          />
        )}
        <Field label="First dice" value={inputs} placeholder="6 3 1" onCommit={setInputs} />
        <Tick isOn={realDice} onChange={setRealDice}>
          I pick each die
        </Tick>
        {players > 1 && (
          <Tick isOn={hasBots} onChange={setHasBots}>
            Against bots
          </Tick>
        )}
        <button type="button" onClick={() => setRestarts(restarts + 1)}>
          <Icon name="again" /> Restart
        </button>
      </div>
      <div class="table-host" ref={host} />
    </div>
  );
}
