// Before a game: the shelf of games, and the set-up of one.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { drawSeed } from '../base/random.js';
import type { BotKind } from '../analysis/bots/kinds.js';
import { planLayout, type LayoutRequest } from '../engine/game/plan.js';
import type { Board } from '../file/model/board.js';
import type { Definition } from '../file/model/definition.js';
import { teamOf } from '../file/model/seating.js';
import { plannedBoard } from '../telling/picture/board-picture.js';
import { seatColours, tableColours } from '../telling/picture/palette.js';
import { rulesOf } from '../telling/prose/rules/rules-of.js';
import { IdleDice } from './luck.js';
import type { Presets } from './page-file.js';
import {
  Button,
  Dialog,
  Icon,
  Languages,
  offerFocus,
  OpenRecord,
  PickToken,
  Rules,
  Switch,
  themed,
  Tool,
  usePageActions,
  useKeys,
  useWords,
} from './parts.js';
import { Printing } from './printing.js';
import { hasQuestions } from '../file/model/question.js';
import {
  freeToken,
  layoutAt,
  seatingFor,
  seatsAt,
  seedAt,
  tokensOnOffer,
  type Chair,
  type Seating,
} from './seating.js';
import { translated } from '../file/model/translated.js';

const LONGEST_NAME = 40;

interface ShelfProps {
  readonly games: readonly Definition[];
  readonly onPick: (definition: Definition) => void;
  /** How many games of this are unfinished. */
  readonly begun: (definition: Definition) => number;
  /** Saved games, to stand above and below the rest. */
  readonly saved: ComponentChildren;
  readonly savedElsewhere: ComponentChildren;
}

export function Shelf({ games, onPick, begun, saved, savedElsewhere }: ShelfProps): JSX.Element {
  const words = useWords();
  const { lobby } = words;
  const counts = useMemo(() => games.map(begun), [begun]);
  const list = useRef<HTMLUListElement>(null);
  // The boards are drawn one by one, so that the shelf is there at once.
  const [drawn, setDrawn] = useState(0);
  useEffect(() => void (drawn < games.length && setDrawn(drawn + 1)), [drawn]);
  useLayoutEffect(() => offerFocus(list.current!.querySelector('button')), []);
  return (
    <div class="shelf">
      <div class="shelf-head">
        <h1>{lobby.title}</h1>
        <Languages />
        <OpenRecord />
      </div>
      {saved}
      <ul ref={list} class="boxes">
        {games.map((definition, index) => (
          <li>
            <button type="button" class="box" onClick={() => onPick(definition)}>
              {index < drawn ? <Lid definition={definition} /> : <span class="preview" />}
              <strong>{printable(translated(definition, words).name)}</strong>
              <span class="blurb">{printable(translated(definition, words).description ?? '')}</span>
              <small>{lobby.forPlayers(definition.players)}</small>
              {counts[index]! > 0 && (
                <span class="begun">{words.marks.entry(lobby.unfinished, String(counts[index]))}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {savedElsewhere}
    </div>
  );
}

function Lid({ definition }: { readonly definition: Definition }): JSX.Element {
  const board = useMemo(() => boardOf(definition, { players: definition.players.usual }, 1), [definition]);
  return <Preview definition={definition} board={board} />;
}

/** None where the layout cannot be made: starting the game then says why. */
function boardOf(definition: Definition, request: LayoutRequest, seed: number): Board | undefined {
  try {
    return planLayout(definition, request).place(seed);
  } catch (error) {
    if (error instanceof BoardwrightError) return undefined;
    throw error;
  }
}

function Preview(props: {
  readonly definition: Definition;
  readonly board: Board | undefined;
  readonly players?: number;
}): JSX.Element {
  const { definition, board, players } = props;
  const words = useWords();
  const picture = useMemo(() => {
    if (!board?.last) return undefined;
    const { svg, plan } = plannedBoard(translated(definition, words), board, { players }, words);
    return { svg, ratio: plan.viewBox.width / plan.viewBox.height };
  }, [board, players, words]);
  if (!picture) {
    return (
      <span class="preview" aria-hidden="true">
        <IdleDice definition={definition} />
      </span>
    );
  }
  const style = { '--ratio': picture.ratio };
  return <span class="preview" aria-hidden="true" style={style} dangerouslySetInnerHTML={{ __html: picture.svg }} />;
}

interface SetUpProps extends Pick<ShelfProps, 'saved' | 'savedElsewhere'> {
  readonly definition: Definition;
  readonly presets: Presets;
  readonly onStart: (seating: Seating) => void;
}

export function SetUp({ definition, presets, saved, savedElsewhere, onStart }: SetUpProps): JSX.Element {
  const { toShelf, keepsAnswers } = usePageActions();
  const isGuarded = keepsAnswers && hasQuestions(definition);
  const words = useWords();
  const { lobby, page } = words;
  const shown = translated(definition, words);
  const [seating, setSeating] = useState(() => seatingFor(definition, presets, isGuarded));
  const [wouldLackPerson, setWouldLackPerson] = useState(false);
  const [dialog, setDialog] = useState<'rules' | 'print'>();
  const close = (): void => setDialog(undefined);
  const change = (changes: Partial<Seating>): void => {
    const isRefused = isGuarded && changes.chairs?.every(({ bot }) => bot) === true;
    setWouldLackPerson(isRefused);
    if (!isRefused) setSeating((old) => ({ ...old, ...changes }));
  };
  const players = seating.chairs.length;
  const { layouts, sizes, layout, size } = useMemo(
    () => layoutAt(definition, seating),
    [players, seating.layout, seating.size],
  );
  const seed = layout === 'random' ? (seedAt(seating) ?? 0) : 0;
  const board = useMemo(() => boardOf(definition, { layout, size, players }, seed), [layout, size, players, seed]);
  const bot = seating.chairs.find((chair) => chair.bot)?.bot;
  const seatBots = (kind: BotKind): void =>
    change({ chairs: seating.chairs.map((chair) => ({ ...chair, bot: chair.bot && kind })) });

  const theme = themed(tableColours(definition));
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(root.current!.querySelector<HTMLElement>('.start')), []);
  useKeys(root, (event, target) => {
    if (event.key !== 'Enter' || target.matches('button, summary, select')) return;
    event.preventDefault();
    // From a name it goes on to the next person's, and only from the last to the game.
    const names = [...root.current!.querySelectorAll<HTMLInputElement>('.team > input, .chair input')];
    const later = names.slice(names.findIndex((name) => name === target) + 1 || Infinity);
    const next = later.find((name) => !name.matches('.bot input'));
    if (next) next.focus();
    else onStart(seating);
  });

  return (
    <div class={`set-up ${theme ? 'themed' : ''}`} style={theme} ref={root}>
      <div class="cover">
        <div class="cover-head">
          {toShelf && <Tool icon="back" label={lobby.allGames} onClick={toShelf} />}
          <h1>{printable(shown.name)}</h1>
        </div>
        {shown.description && <p>{printable(shown.description)}</p>}
        <Preview definition={definition} board={board} players={players} />
      </div>
      <div class="form">
        <div class="fields">
          {saved}
          <div class="form-head">
            <h2>{lobby.whoPlays}</h2>
            <Languages />
          </div>
          <Chairs definition={definition} seating={seating} change={change} />
          {wouldLackPerson && <p role="alert">{lobby.needsPerson}</p>}
          {(layouts.length > 1 || layout === 'random') && (
            <>
              <h2>{lobby.board}</h2>
              <div class="row">
                {layouts.length > 1 && (
                  <div class="either" role="group" aria-label={lobby.board}>
                    {layouts.map((each) => (
                      <button type="button" aria-pressed={each === layout} onClick={() => change({ layout: each })}>
                        {lobby.layouts[each]}
                      </button>
                    ))}
                  </div>
                )}
                {layout === 'random' && sizes.length > 1 && (
                  <select
                    aria-label={lobby.size}
                    value={size}
                    onChange={({ currentTarget }) => change({ size: Number(currentTarget.value) })}
                  >
                    {sizes.map((side) => (
                      <option value={side}>{lobby.sides({ size: side })}</option>
                    ))}
                  </select>
                )}
                {layout === 'random' && (
                  <Tool
                    icon="again"
                    label={lobby.shuffle}
                    repeats
                    onClick={() => change({ seed: '', drawnSeed: drawSeed() })}
                  />
                )}
              </div>
            </>
          )}
          <details>
            <summary>{lobby.more}</summary>
            <Switch label={page.realDice} isOn={seating.realDice} onChange={(realDice) => change({ realDice })} />
            {bot && (
              <label>
                {lobby.botsPlay}
                <select value={bot} onChange={({ currentTarget }) => seatBots(currentTarget.value as BotKind)}>
                  {[...new Set<BotKind>(['smart', 'random', bot])].map((kind) => (
                    <option value={kind}>{lobby.bots[kind]}</option>
                  ))}
                </select>
              </label>
            )}
            <label>
              {lobby.seed}
              <input
                inputMode="numeric"
                value={seating.seed}
                onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
              />
            </label>
          </details>
          <div class="row">
            <Button icon="rules" label={page.rules} onClick={() => setDialog('rules')} />
            {board && !isGuarded && (
              <Button icon="print" label={words.paper.printing.print} onClick={() => setDialog('print')} />
            )}
            <OpenRecord />
          </div>
          {savedElsewhere}
        </div>
        <button type="button" class="go start" onClick={() => onStart(seating)}>
          {lobby.start}
        </button>
      </div>
      {dialog === 'print' && board && (
        <Printing {...{ definition, board }} seed={layout === 'random' ? seed : undefined} onClose={close} />
      )}
      {dialog === 'rules' && <Rules leaflet={rulesOf(definition, { board, players }, words)} onClose={close} />}
    </div>
  );
}

interface ChairsProps {
  readonly definition: Definition;
  readonly seating: Seating;
  readonly change: (changes: Partial<Seating>) => void;
}

function Chairs({ definition, seating: { chairs, teams }, change }: ChairsProps): JSX.Element {
  const words = useWords();
  const { lobby, setUp, names } = words;
  const [picking, setPicking] = useState<number>();
  const seats = seatsAt(chairs, words);
  const colours = seatColours(definition, chairs.length);
  const { min, max } = definition.players;
  const edit = (index: number, changes: Partial<Chair>): void =>
    change({ chairs: chairs.with(index, { ...chairs[index]!, ...changes }) });
  /** Whoever had the token gets the one that is given up. */
  const pick = (index: number, token: string): void => {
    const swapped = chairs.map((chair) => (chair.token === token ? { ...chair, token: chairs[index]!.token } : chair));
    change({ chairs: swapped.with(index, { ...chairs[index]!, token }) });
    setPicking(undefined);
  };

  const row = (chair: Chair, index: number): JSX.Element => {
    const [seat, player] = [index + 1, printable(seats[index]!.name)];
    const kinds = { person: undefined, bot: chair.bot ?? chairs.find(({ bot }) => bot)?.bot ?? 'smart' } as const;
    return (
      <div class={`chair ${chair.bot ? 'bot' : ''}`} key={index}>
        <PickToken
          token={chair.token}
          images={definition.tokenImages}
          colour={colours[index]!}
          label={setUp.tokenOf({ player })}
          onClick={() => setPicking(index)}
        />
        <input
          aria-label={lobby.nameOf({ seat })}
          placeholder={player}
          value={chair.name}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          enterKeyHint={chairs.slice(seat).some(({ bot }) => !bot) ? 'next' : 'go'}
          onInput={({ currentTarget }) => edit(index, { name: currentTarget.value })}
        />
        <div class="either kinds" role="group" aria-label={lobby.seatOf({ seat })}>
          {(['person', 'bot'] as const).map((kind) => (
            <button
              type="button"
              aria-pressed={kinds[kind] === chair.bot}
              onClick={() => edit(index, { bot: kinds[kind] })}
            >
              <Icon name={kind} />
              {lobby[kind]}
            </button>
          ))}
        </div>
        {chairs.length > min && (
          <Tool
            icon="close"
            label={lobby.remove({ player })}
            onClick={() => change({ chairs: chairs.toSpliced(index, 1) })}
          />
        )}
      </div>
    );
  };
  const team = (_: unknown, index: number): JSX.Element => (
    <div class="team">
      <input
        aria-label={setUp.teamName({ team: index + 1 })}
        placeholder={names.team({ team: index + 1 })}
        value={teams[index] ?? ''}
        maxLength={LONGEST_NAME}
        onInput={({ currentTarget }) => change({ teams: Object.assign([...teams], { [index]: currentTarget.value }) })}
      />
      {chairs.map((chair, place) => teamOf(definition, place + 1) === index + 1 && row(chair, place))}
    </div>
  );

  return (
    <>
      {definition.teams === 1 && chairs.length > 1 && <p>{lobby.oneTeam}</p>}
      {(definition.teams ?? 0) > 1 ? Array.from({ length: definition.teams! }, team) : chairs.map(row)}
      {chairs.length < max && (
        <Button
          icon="add"
          class="quiet add"
          label={lobby.addPlayer}
          repeats
          onClick={() =>
            change({ chairs: [...chairs, { name: '', token: freeToken(definition, chairs), bot: undefined }] })
          }
        />
      )}
      {picking !== undefined && (
        <Dialog
          title={setUp.tokenOf({ player: printable(seats[picking]!.name) })}
          class="tokens"
          onClose={() => setPicking(undefined)}
        >
          {tokensOnOffer(definition).map((token) => (
            <PickToken
              token={token}
              images={definition.tokenImages}
              colour={colours[picking]!}
              isPicked={token === chairs[picking]!.token}
              onClick={() => pick(picking, token)}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
