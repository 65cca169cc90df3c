// The odds: in a line that is always on show, and in full.

import type { JSX } from 'preact';
import { seatColours } from '../telling/picture/palette.js';
import { grouped, many, percent } from '../telling/report/figures.js';
import { offersChoices } from '../engine/game/programs.js';
import { Picker, ReportView, type PaneProps } from './controls.js';
import type { Estimate } from './jobs.js';
import type { Analyst } from './analyst.js';

/** Nothing for a change that luck could explain, or that rounds to none. */
function Shift(props: { now: Estimate | undefined; before: Estimate | undefined; scale?: number }): JSX.Element | null {
  const { now, before, scale = 1 } = props;
  if (!now || !before) return null;
  const change = now.value - before.value;
  const size = grouped(Math.abs(change) * scale, 1);
  const isClear = Math.abs(change) > Math.hypot(now.margin, before.margin) && size !== '0.0';
  const was = `Before the last change: ${scale === 1 ? grouped(before.value, 1) : percent(before.value)}`;
  return (
    <span class={isClear ? 'shift' : 'shift none'} title={was}>
      {isClear ? `${change > 0 ? '▲' : '▼'} ${size}` : now.margin + before.margin > 0 ? '≈' : '='}
    </span>
  );
}

function standingOf({ figures, isStale, isSharpening }: Analyst): string {
  if (!figures || isStale) return 'Working…';
  return figures.games === 0 ? 'Exact' : many(figures.games, 'game') + (isSharpening ? '…' : '');
}

export function Pulse({ studio, shown }: PaneProps): JSX.Element {
  const { analyst } = studio;
  const { figures, failure, isStale } = analyst;
  const before = isStale ? undefined : analyst.before;
  const { min, max } = shown.definition.players;
  const colours = seatColours(shown.definition, figures?.wins.length ?? shown.players);
  const rest = figures && [
    ...(figures.draw >= 0.0005
      ? [[shown.definition.teams === 1 || shown.players === 1 ? 'Lost' : 'Draw', figures.draw] as const]
      : []),
    ...(figures.unfinished >= 0.0005 ? [['Never ends', figures.unfinished] as const] : []),
  ];
  const finding = figures && (figures.findings.find(({ tone }) => tone === 'concern') ?? figures.findings[0]);
  return (
    <section class={`pulse ${isStale ? 'stale' : ''}`} aria-label="The odds in brief">
      <Picker
        label="Players"
        value={String(shown.players)}
        options={Array.from({ length: max - min + 1 }, (_, index) => [`${min + index}`, `${min + index}`])}
        onPick={(count) => studio.look({ players: Number(count) })}
      />
      {failure ? (
        <p class="failure">The odds cannot be worked out: {failure}</p>
      ) : (
        <>
          <div class="shares">
            <ul tabIndex={shown.players > 4 ? 0 : undefined}>
              {figures?.wins.map((share, seat) => (
                <li>
                  <span>Seat {seat + 1}</span>
                  <b title={share.margin > 0 ? `± ${percent(share.margin)}` : undefined}>{percent(share.value)}</b>
                  <Shift now={share} before={before?.wins[seat]} scale={100} />
                </li>
              ))}
              {rest?.map(([name, share]) => (
                <li>
                  <span>{name}</span>
                  <b>{percent(share)}</b>
                </li>
              ))}
            </ul>
            <div class="share-bar">
              {figures?.wins.map(({ value }, seat) => (
                <i style={{ flexGrow: value, background: colours[seat] }} />
              ))}
              {rest?.map(([, share]) => (
                <i style={{ flexGrow: share }} />
              ))}
            </div>
          </div>
          {(['minutes', 'turns'] as const).map((unit) => (
            <p class="length">
              <span>{unit === 'minutes' ? 'Minutes' : 'Turns'}</span>
              <b>{figures?.[unit] ? grouped(figures[unit].value, figures[unit].value < 1000 ? 1 : 0) : '–'}</b>
              <Shift now={figures?.[unit]} before={before?.[unit]} />
            </p>
          ))}
          <p class={`finding ${finding?.tone ?? ''}`} title={finding?.text}>
            {finding?.text}
          </p>
          <p class={`standing ${figures?.games === 0 && !isStale ? 'exact' : ''}`}>{standingOf(analyst)}</p>
        </>
      )}
    </section>
  );
}

export function OddsPane({ studio, shown, onBalance }: PaneProps & { readonly onBalance: () => void }): JSX.Element {
  const { figures, before, failure, isStale } = studio.analyst;
  return (
    <div class="odds-pane">
      <div class="strip">
        <p>
          {figures?.setting} {before && 'The arrows below show what your last change did.'}
        </p>
        {offersChoices(shown.definition, shown.players) && (
          <Picker
            label="Choices"
            value={shown.bots}
            options={[
              ['random', 'at random'],
              ['smart', 'smart (slow)'],
            ]}
            onPick={(bots) => studio.look({ bots })}
          />
        )}
        <button type="button" class="chief" onClick={onBalance}>
          Balance it…
        </button>
      </div>
      <div class="reading-room" tabIndex={0} role="group" aria-label="The report" aria-busy={isStale}>
        {figures ? (
          <ReportView markup={figures.markup} />
        ) : (
          <p class="empty">{failure ? 'There are no odds to show.' : 'Playing the first games…'}</p>
        )}
      </div>
    </div>
  );
}
