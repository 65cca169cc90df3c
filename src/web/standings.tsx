// How everybody stands, and what has happened.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '../base/printable.js';
import type { Definition } from '../file/model/definition.js';
import { teamOf } from '../file/model/seating.js';
import { teamNameOf } from '../telling/prose/narration/setting.js';
import { statusFacts, statusParts } from '../telling/prose/narration/status.js';
import type { Client } from '../table/client.js';
import type { Look } from '../table/tokens.js';
import type { Chances } from '../analysis/solve/chances.js';
import type { Words } from '../words/catalogue.js';
import type { Entry, PageState } from './page-face.js';
import { Icon, painted, Picture, Token, usePageActions } from './parts.js';
import { useRoomParts } from './room-parts.js';

/** A chance that is nearer than this to 0 or 1 is a certainty. */
const CERTAIN = 1e-9;

interface PlayersProps {
  readonly view: PageState;
  readonly client: Client;
  readonly looks: readonly Look[];
  readonly showsChances: boolean;
}

export function Players({
  view: { scene, phase, chances, faceUp },
  client,
  looks,
  showsChances,
}: PlayersProps): JSX.Element {
  const { setting, setUp } = client;
  const { definition, words } = setting;
  const room = useRoomParts();
  const list = useRef<HTMLDivElement>(null);
  const decider = 'question' in phase && phase.question.kind === 'choice' ? phase.question.seat : scene.mover;
  useLayoutEffect(() => {
    const [whole, mover] = [list.current!, list.current!.querySelectorAll('li')[decider - 1]!];
    whole.scrollTo({ top: mover.offsetTop - (whole.clientHeight - mover.offsetHeight) / 2 });
  }, [decider]);

  const shared = [...definition.shared.values()].filter(({ hidden }) => !hidden);
  const isWeighed = showsChances && phase.kind !== 'over';
  return (
    <div ref={list} class="standings" data-fit="" tabIndex={0} role="group" aria-label={words.page.players}>
      <ul class={`players ${looks.length > 2 ? 'several' : ''}`}>
        {scene.players.map((player, index) => {
          const look = looks[index]!;
          const secrets = faceUp === index + 1 ? 'terms' : undefined;
          const brief = statusParts(player, setting, { terse: true, secrets });
          const isUp = phase.kind === 'over' ? phase.isWin && phase.seats.includes(index + 1) : decider === index + 1;
          return (
            <li
              class={`${player.out ? 'out' : ''} ${room?.ownSeat === index + 1 ? 'own' : ''}`}
              aria-current={isUp || undefined}
              style={painted(look.colour)}
            >
              <Token {...look} />
              <div class="who">
                <strong>
                  {setUp.players[index]!.bot && (
                    <span role="img" aria-label={words.lobby.bot}>
                      <Icon name="bot" />
                    </span>
                  )}
                  {room?.badgeOf(index + 1)}
                  <bdi>{look.name}</bdi>
                  {(definition.teams ?? 0) > 1 && <small>{teamNameOf(teamOf(definition, index + 1), setting)}</small>}
                </strong>
                <span class="facts">
                  {statusFacts(player, setting, { secrets }).map(({ text, images, isOnBoard, isMinor }, place) => (
                    <span
                      key={text}
                      class={isOnBoard ? 'on-board' : isMinor ? 'minor' : ''}
                      data-brief={text === brief[place] ? undefined : brief[place]}
                    >
                      {images?.map((image) => (
                        <Picture of={image} />
                      ))}
                      <span>{text}</span>
                    </span>
                  ))}
                </span>
                {isWeighed && chances && (
                  <span class="chance" style={{ '--share': chances.wins[index]! }}>
                    {chanceInWords(chances, index, words)}
                  </span>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {shared.length > 0 && (
        <p class="shared">
          {shared.map(({ id, icon, image, label }) => (
            <span>
              <Picture of={image} /> {printable([image ? '' : icon, label].join(' '))}{' '}
              <b key={scene.shared[id]}>{scene.shared[id]}</b>
            </span>
          ))}
        </p>
      )}
      {isWeighed && (
        <p class="basis">
          {chances && <NoWinner {...{ chances, definition, words }} />}{' '}
          {words.page.chances[chances?.basis ?? 'pending']}
        </p>
      )}
    </div>
  );
}

/** Only a certainty is called 0% or 100%. */
function chanceInWords({ wins, basis }: Chances, index: number, { page }: Words): string {
  const share = wins[index]!;
  const percent = Math.round(share * 100);
  if (basis === 'estimate') return page.roughChance({ percent });
  if (percent === 0 && share > CERTAIN) return page.chanceBelow({ percent: 1 });
  return percent === 100 && share < 1 - CERTAIN ? page.chanceAbove({ percent: 99 }) : page.chance({ percent });
}

/** What the sides' chances leave over. Where all play together, that is plainly the chance to lose. */
function NoWinner(props: {
  readonly chances: Chances;
  readonly definition: Definition;
  readonly words: Words;
}): JSX.Element | null {
  const { chances, definition, words } = props;
  const sides = chances.wins.slice(0, definition.teams);
  const share = sides.reduce((left, each) => left - each, 1);
  if (sides.length < 2 || share < CERTAIN) return null;
  const { ends, best, out } = definition.win;
  const outcome = words.page.noWinner[ends !== 'round' || best ? 'draw' : out ? 'either' : 'shared'];
  const rounded = Math.round(share * 100);
  const bounded = rounded === 0 ? '<1' : rounded === 100 && share < 1 - CERTAIN ? '>99' : undefined;
  const percent = bounded ?? `${chances.basis === 'estimate' ? '≈' : ''}${rounded}`;
  return <b class="no-winner">{words.page.chanceOf({ outcome, percent })}</b>;
}

/** Where the log has room for one entry, such as a bid: how the turn began to which that belongs. */
export function Lately({ log }: Pick<EntriesProps, 'log'>): JSX.Element | null {
  const opening = log.findLast(({ opensTurn }) => opensTurn);
  if (!opening || opening === log.at(-1)) return null;
  const told = opening.parts.join(' ');
  return (
    <p class="lately" aria-hidden="true">
      {/^.*?(\. |。)/.exec(told)?.[0] ?? told}
    </p>
  );
}

interface EntriesProps {
  readonly log: readonly Entry[];
  readonly looks: readonly Look[];
  readonly most: number;
}

/** The latest entries. Their keys keep a screen reader from reading any twice. */
export function Entries({ log, looks, most }: EntriesProps): JSX.Element {
  const first = Math.max(0, log.length - most);
  const { annotate } = usePageActions();
  return (
    <>
      {log.slice(first).map(({ seat, parts, events }, index) => (
        <p key={first + index} class="entry" style={seat === null ? undefined : painted(looks[seat - 1]!.colour)}>
          {parts.map((part) => (
            <span>{`${part} `}</span>
          ))}
          {events && annotate?.(events)}
        </p>
      ))}
    </>
  );
}
