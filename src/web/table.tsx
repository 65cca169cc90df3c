// A game on the screen.

import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { seatColours } from '../picture/palette.js';
import { nameOf } from '../prose/narration/setting.js';
import { rulesOf } from '../prose/rules/rules-of.js';
import { tokensOf } from '../sitting/company.js';
import type { Sitting } from '../sitting/sitting.js';
import { BoardView } from './board.js';
import { Director, type Phase, type Reply } from './director.js';
import { Card, Dice, IdleDice } from './luck.js';
import {
  Button,
  Dialog,
  Notices,
  offerFocus,
  OpenRecord,
  painted,
  Rules,
  Switch,
  Token,
  Languages,
  Tool,
  useKeys,
  type Look,
} from './parts.js';
import { Printing } from './printing.js';
import { Offers, promptOf } from './question.js';
import { storedPreferences, storePreferences, type Preferences } from './saves.js';
import { Entries, Players } from './standings.js';
import type { Spawn } from './worker.js';

interface TableProps {
  readonly sitting: Sitting;
  readonly spawn: Spawn | undefined;
  readonly onAgain: () => void;
  readonly onSetUp: () => void;
  readonly onShelf: (() => void) | undefined;
  readonly onOpen: (file: File) => void;
  readonly onRealDice: (realDice: boolean) => void;
}

/** What the players have done with one phase, and is forgotten with it. */
interface Fiddling {
  readonly phase: Phase;
  readonly among?: readonly number[] | undefined;
  readonly pointed?: number | undefined;
  readonly hidesResult?: boolean;
}

/** How many turns the log shows. */
const LOGGED = { beside: 200, dialog: 10_000 };
const CONFETTI = 70;

export function Table(props: TableProps): JSX.Element {
  const { sitting, spawn, onAgain, onSetUp } = props;
  const { game, setting } = sitting;
  const { definition, words } = setting;
  const { page } = words;
  const director = useMemo(() => new Director(sitting, spawn), [sitting]);
  const [, redraw] = useState(director.view);
  const { view } = director;
  const { scene, phase, action, luck, log } = view;
  const [preferences, setPreferences] = useState(storedPreferences);
  const [dialog, setDialog] = useState<'menu' | 'rules' | 'log' | 'print' | 'undo'>();
  const [fiddled, setFiddled] = useState<Fiddling>();
  const { among, pointed, hidesResult }: Fiddling = fiddled?.phase === phase ? fiddled : { phase };
  const fiddle = (changes: Partial<Fiddling>): void =>
    setFiddled((old) => ({ ...(old?.phase === phase && old), ...changes, phase }));
  const looks = useMemo((): Look[] => {
    const [tokens, colours] = [tokensOf(setting, sitting.company.tokens), seatColours(definition, game.players.length)];
    return tokens.map((token, index) => ({
      token,
      colour: colours[index]!,
      name: nameOf(index + 1, setting),
      isBot: game.players[index]!.bot !== undefined,
    }));
  }, [sitting]);

  useLayoutEffect(() => director.prefer(preferences), [director, preferences]);
  useLayoutEffect(() => director.pause(dialog !== undefined), [director, dialog]);
  useLayoutEffect(() => (director.begin(redraw), () => director.end()), [director]);

  const root = useRef<HTMLDivElement>(null);
  const id = useId();
  const refocus = (): void => {
    const find = (selector: string): HTMLElement | null => root.current!.querySelector(selector);
    if (!dialog)
      offerFocus(find('.quiz .go') ?? find('.notable') ?? find('.offers :is(input, button)') ?? find('.turn h2'));
  };
  useLayoutEffect(() => {
    // While bots play, the focus stays with a player who is looking round.
    if (phase.kind === 'asking' || phase.kind === 'over' || document.activeElement === document.body) refocus();
  }, [phase, dialog, among, hidesResult]);

  const asking = phase.kind === 'asking' ? phase : undefined;
  const prompt = asking && promptOf(asking, setting, sitting.realDice);
  // A press counts for the phase in which it began.
  const pressed = useRef<Phase | undefined>(undefined);
  const isFresh = (event: MouseEvent): boolean =>
    event.detail === 0 || ((pressed.current ?? phase) === phase && event.detail !== 2);
  const tapAnywhere = ({ target }: MouseEvent): void => {
    if (pressed.current?.kind !== 'asking' && !(target as Element).closest('button, dialog')) director.skip('tap');
    pressed.current = undefined;
  };
  const reply = (given: Reply, event?: MouseEvent): void => {
    if (asking && (!event || isFresh(event))) director.answer(asking.number, given, event?.detail ? 'tap' : 'key');
  };
  const tapMark = (places: readonly number[], event: MouseEvent): void => {
    if (places.length === 1) reply(prompt!.offers[places[0]!]!.reply, event);
    else fiddle({ among: places.length > 0 ? places : undefined });
  };
  const prefer = (changes: Partial<Preferences>): void => {
    storePreferences({ ...preferences, ...changes });
    setPreferences({ ...preferences, ...changes });
  };
  const undo = (isConfirmed = false): void => setDialog(director.undo(isConfirmed) ? undefined : 'undo');
  const close = (): void => setDialog(undefined);

  useKeys(root, (event, target) => {
    const key = event.key.toLowerCase();
    if (event.repeat || target.matches('input')) return;
    const isGo = (key === 'enter' || key === ' ') && !target.matches('button');
    const offer =
      prompt?.offers.find(({ keys }) => keys.includes(key)) ??
      (isGo && prompt?.kind === 'go' ? prompt.offers[0] : undefined);
    if (offer) reply(offer.reply);
    else if (isGo || key === 'escape') director.skip('key');
    else if (key === 'u') undo();
    else if (key === 'r') setDialog('rules');
    else return walkOffers(event, target);
    if (key === 'escape') fiddle({ among: undefined, hidesResult: true });
    event.preventDefault();
  });

  const entries = useMemo(
    () => <Entries log={log} looks={looks} first={Math.max(0, log.length - LOGGED.beside)} />,
    [log, looks],
  );
  const news = useRef<HTMLDivElement>(null);
  useEffect(() => news.current!.scrollTo({ top: 0 }), [log, view.caption]);

  const mover = looks[scene.mover - 1]!;
  const hasBoard = scene.board.last > 0;
  const isOver = phase.kind === 'over';
  const offers = prompt && (
    <Offers
      key={asking.number}
      {...{ prompt, asking, setting, among }}
      describedBy={`${id}turn ${id}ask`}
      onReply={reply}
      onPoint={(place) => fiddle({ pointed: place })}
    />
  );
  const lying = (
    <div class="tray" onClick={(event) => prompt?.kind === 'go' && !asking?.quiz && reply([], event)}>
      {luck?.kind === 'throw' && !asking?.quiz && (
        <Dice
          key={luck}
          of={luck}
          definition={definition}
          tumbles={action?.kind === 'throw' ? action.milliseconds : undefined}
        />
      )}
      {luck?.kind === 'card' && action?.kind !== 'card' && !asking?.quiz && <Card face={luck} />}
      {(!luck || asking?.quiz) && <IdleDice definition={definition} />}
    </div>
  );
  const players = <Players {...{ view, setting, looks }} showsChances={preferences.chances} />;
  const afterwards = (
    <>
      <button type="button" class="go" onClick={(event) => isFresh(event) && onAgain()}>
        {page.playAgain}
      </button>
      <Button icon="person" label={page.newGame} onClick={onSetUp} />
    </>
  );

  return (
    <div
      ref={root}
      class={`table ${hasBoard ? '' : 'boardless'}`}
      data-phase={phase.kind}

      onPointerDown={() => (pressed.current = phase)}
      onClick={tapAnywhere}
    >
      <div class="bar">
        <div class="title">
          <h1>{printable(definition.name)}</h1>
          <p>{words.table.round({ round: scene.round, last: definition.win.rounds })}</p>
        </div>
        <Tool icon="undo" label={page.undo} isOff={!game.canUndo} onClick={() => undo()} />
        <Tool icon="rules" label={page.rules} onClick={() => setDialog('rules')} />
        <Tool
          icon={preferences.sound ? 'sound' : 'silent'}
          label={page.sound}
          isOn={preferences.sound}
          onClick={() => prefer({ sound: !preferences.sound })}
        />
        <Tool icon="menu" label={page.menu} onClick={() => setDialog('menu')} />
      </div>
      {hasBoard && players}
      <div class="stage">
        {hasBoard ? (
          <BoardView
            {...{ view, setting, looks }}
            startingBoard={game.startingBoard}
            choosing={{ among, pointed, onTap: tapMark }}
          />
        ) : (
          <div class="felt">
            {players}
            {lying}
          </div>
        )}
        {action?.kind === 'card' && luck?.kind === 'card' && (
          <div class="veil">
            <Card face={luck} />
          </div>
        )}
        {asking?.quiz && (
          <div class="veil over-all">
            <div class="quiz" style={painted(mover.colour)}>
              <p class="asks">
                <Token {...mover} />
                {page.asks({ player: mover.name })}
              </p>
              <h2 key={asking.number} class={`notable ${asking.quiz.text.length > 90 ? 'long' : ''}`} tabIndex={-1}>
                {[asking.quiz.icon, asking.quiz.text].join(' ')}
              </h2>
              <p id={`${id}ask`} class="ask">
                {prompt!.ask}
              </p>
              {offers}
            </div>
          </div>
        )}
        {isOver && !hidesResult && (
          <div class="veil">
            {phase.winners.length > 0 && <Confetti />}
            <div class="result">
              <div class="winners">
                {phase.winners.length > 0 && <i aria-hidden="true">🏆</i>}
                {looks.map(
                  (look, index) =>
                    (phase.winners.length === 0 || phase.winners.includes(index + 1)) && <Token {...look} />,
                )}
              </div>
              <h2 class="notable" tabIndex={-1}>
                {phase.result}
              </h2>
              <Button icon="close" label={page.seeBoard} onClick={() => fiddle({ hidesResult: true })} />
            </div>
          </div>
        )}
        <Notices notices={view.notices} onClose={() => director.notify([])} />
      </div>
      <div class="news" ref={news} tabIndex={0} role="group" aria-label={page.log}>
        <div>
          {log.length === 0 && !view.caption && <p class="hint">{definition.description}</p>}
          <div role="log" aria-live="polite" aria-label={page.log}>
            {entries}
          </div>
          {view.caption && (
            <p class="entry" aria-hidden="true">
              {view.caption}
            </p>
          )}
        </div>
      </div>
      <div class="dock" style={isOver ? undefined : painted(mover.colour)}>
        <div class="turn" key={isOver || scene.mover}>
          {!isOver && <Token {...mover} />}
          <h2 id={`${id}turn`} tabIndex={-1}>
            {isOver ? page.gameOver : page.turn({ player: mover.name })}
          </h2>
        </div>
        <div class={`controls ${prompt && prompt.kind !== 'go' && !asking.quiz ? 'listing' : ''}`}>
          {hasBoard && !isOver && !(sitting.realDice && asking?.question.kind === 'die') && lying}
          <div class="prompt">
            {prompt && !asking.quiz && (
              <>
                <p id={`${id}ask`} class="ask">
                  {prompt.ask}
                </p>
                {offers}
                {among && <Button icon="back" label={page.allMoves} onClick={() => fiddle({ among: undefined })} />}
              </>
            )}
            {phase.kind === 'thinking' && (
              <p class="hint">{words.table.doing[phase.question.kind]({ player: mover.name })}</p>
            )}
            {asking?.quiz && <p class="hint">{page.asks({ player: mover.name })}</p>}
            {phase.kind === 'acting' && <p class="hint late">{page.skip}</p>}
            {(phase.kind === 'acting' || phase.kind === 'thinking') && !sitting.hasPeoplePlaying && !game.over && (
              <button type="button" class="quiet" onClick={() => director.skipToTheEnd()}>
                {page.toTheEnd}
              </button>
            )}
            {(isOver || phase.kind === 'stopped') && afterwards}
          </div>
        </div>
      </div>
      {dialog === 'rules' && (
        <Rules leaflet={rulesOf(definition, { board: game.startingBoard }, words)} onClose={close} />
      )}
      {dialog === 'log' && (
        <Dialog title={page.log} class="reading" onClose={close}>
          {log.length > 0 ? (
            <Entries log={log} looks={looks} first={Math.max(0, log.length - LOGGED.dialog)} />
          ) : (
            <p>{page.emptyLog}</p>
          )}
        </Dialog>
      )}
      {dialog === 'print' && (
        <Printing
          definition={definition}
          board={game.startingBoard}
          seed={game.layout === 'random' ? game.seed : undefined}
          onClose={close}
        />
      )}
      {dialog === 'undo' && (
        <Dialog title={page.undo} class="menu" onClose={close}>
          <p>{words.table.undoAnswered}</p>
          <Button icon="undo" label={words.table.yes} onClick={() => undo(true)} />
          <Button icon="close" label={words.table.no} onClick={close} />
        </Dialog>
      )}
      {dialog === 'menu' && (
        <Menu
          {...props}
          {...{ preferences, prefer }}
          onClose={close}
          onLog={() => setDialog('log')}
          onPrint={() => setDialog('print')}
        />
      )}
    </div>
  );
}

/** The arrow keys go from one answer to the next, as at the console. */
function walkOffers(event: KeyboardEvent, target: Element): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const buttons = [...(target.closest('.offers, .quiz')?.querySelectorAll('button') ?? [])];
  if (step === undefined || buttons.length === 0) return;
  event.preventDefault();
  buttons.at((buttons.findIndex((button) => button === target) + step) % buttons.length)!.focus();
}

interface MenuProps extends TableProps {
  readonly preferences: Preferences;
  readonly prefer: (changes: Partial<Preferences>) => void;
  readonly onLog: () => void;
  readonly onPrint: () => void;
  readonly onClose: () => void;
}

function Menu({
  sitting,
  preferences,
  prefer,
  onLog,
  onPrint,
  onClose,
  onOpen,
  onRealDice,
  onSetUp,
  onShelf,
}: MenuProps): JSX.Element {
  const { page, lobby, paper, table } = sitting.setting.words;
  const toggleFullScreen = (): void => {
    const whole = document.querySelector('dialog[open]')!.closest('.bw')!;
    onClose();
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  };
  return (
    <Dialog title={page.menu} class="menu" onClose={onClose}>
      <Languages />
      <Switch label={page.showChances} isOn={preferences.chances} onChange={(chances) => prefer({ chances })} />
      <Switch label={page.realDice} isOn={sitting.realDice} onChange={onRealDice} />
      <Switch label={page.fast} isOn={preferences.fast} onChange={(fast) => prefer({ fast })} />
      {document.fullscreenEnabled && (
        <Switch label={page.fullScreen} isOn={document.fullscreenElement !== null} onChange={toggleFullScreen} />
      )}
      <Button icon="log" label={page.log} onClick={onLog} />
      <Button icon="download" label={page.download} onClick={() => download(sitting)} />
      <Button icon="print" label={paper.printing.print} onClick={onPrint} />
      <OpenRecord onOpen={(file) => (onClose(), onOpen(file))} />
      <Button icon="again" label={page.newGame} onClick={onSetUp} />
      {onShelf && <Button icon="shelf" label={lobby.allGames} onClick={onShelf} />}
      <p class="small">{page.keys}</p>
      <p class="small">{table.seed(sitting.game)}</p>
    </Dialog>
  );
}

function download({ record, game }: Sitting): void {
  const name = game.definition.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const link = document.createElement('a');
  link.download = `${name.join('-').slice(0, 32)}-${new Date().toISOString().slice(0, 10)}.json`;
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Confetti(): JSX.Element {
  // Multiples of irrational numbers scatter evenly.
  const scattered = (index: number, by: number): number => (index * by) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i style={{ '--x': scattered(index, 0.618), '--y': scattered(index, Math.SQRT2), '--hue': index * 47 }} />
      ))}
    </div>
  );
}
