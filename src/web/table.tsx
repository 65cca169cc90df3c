// A game on the screen.

import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { doingOf, type Reply } from '../sitting/asking.js';
import { looksOf } from '../sitting/company.js';
import type { Sitting } from '../sitting/sitting.js';
import { follows, hasFaceKeys, isGo, keysOf, readFace, type Typed } from './answer-keys.js';
import { BoardView } from './board.js';
import { Director, type Phase } from './director.js';
import { Card, Dice, IdleDice } from './luck.js';
import { Menu, type DialogName } from './menu.js';
import { Button, Confirm, Dialog, Notice, offerFocus, painted, Rules, Token, Tool, useKeys } from './parts.js';
import { Printing } from './printing.js';
import { DiceSoFar, Offers } from './question.js';
import { Afterwards, Result } from './result.js';
import { storedPreferences, storePreferences, type Preferences } from './saves.js';
import { usePause } from './slips.js';
import { Entries, Players } from './standings.js';
import type { Spawn } from './worker.js';

interface TableProps {
  readonly sitting: Sitting;
  readonly spawn: Spawn | undefined;
  readonly onAgain: () => void;
  readonly onSetUp: () => void;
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
/** The answer to a question is not shown to a hand that is still pressing on from the draw. */
const BEFORE_THE_ANSWER = 700;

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
  const [dialog, setDialog] = useState<DialogName>();
  const [fiddled, setFiddled] = useState<Fiddling>();
  const { among, pointed, hidesResult }: Fiddling = fiddled?.phase === phase ? fiddled : { phase };
  const fiddle = (changes: Partial<Fiddling>): void =>
    setFiddled((old) => ({ ...(old?.phase === phase && old), ...changes, phase }));
  const looks = useMemo(() => looksOf(setting, sitting.company.tokens), [sitting]);

  useLayoutEffect(() => director.prefer(preferences), [director, preferences]);
  useLayoutEffect(() => director.pause(dialog !== undefined), [director, dialog]);
  useLayoutEffect(() => (director.begin(redraw), () => director.end()), [director]);

  const root = useRef<HTMLDivElement>(null);
  const id = useId();
  const refocus = (): void => {
    // Where real dice are typed, an Enter is apt to follow, and must find no face or move under it.
    const first = sitting.realDice ? ['.offers :is(input, .go)', '.prompt .ask'] : ['.offers button'];
    const found = ['.quiz .go', '.notable', ...first, '.turn h2']
      .map((selector) => root.current!.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (!dialog) offerFocus(found);
  };
  useLayoutEffect(() => {
    // While bots play, the focus stays with a player who is looking round.
    if (phase.kind === 'asking' || phase.kind === 'over' || document.activeElement === document.body) refocus();
  }, [phase, dialog, among, hidesResult]);

  const asking = phase.kind === 'asking' ? phase : undefined;
  /** What is asked in the dock. A quiz lies over the board. */
  const docked = asking?.quiz ? undefined : asking;
  // A press counts for the phase in which it began.
  const pressed = useRef<Phase | undefined>(undefined);
  const isFresh = (event: MouseEvent): boolean => event.detail === 0 || (pressed.current ?? phase) === phase;
  const isTooSoon = !usePause(BEFORE_THE_ANSWER, asking?.form === 'reveal' && asking) && asking?.form === 'reveal';
  const tapAnywhere = ({ target }: MouseEvent): void => {
    if (pressed.current?.kind !== 'asking' && !(target as Element).closest('button, dialog')) director.skip();
    pressed.current = undefined;
  };
  const reply = (given: Reply, event?: MouseEvent): void => {
    if (asking && !isTooSoon && (!event || isFresh(event)))
      director.answer(asking.number, given, event?.detail ? 'tap' : 'key');
  };
  const prefer = (changes: Partial<Preferences>): void => {
    storePreferences({ ...preferences, ...changes });
    setPreferences({ ...preferences, ...changes });
  };
  const undo = (isConfirmed = false): void => setDialog(director.undo(isConfirmed) ? undefined : 'undo');
  const close = (): void => setDialog(undefined);

  const typed = useRef<Typed | undefined>(undefined);
  useKeys(root, (event, target) => {
    const key = event.key.toLowerCase();
    if (event.repeat || key === 'shift' || target.matches('input')) return;
    const before = follows(event, typed.current) ? typed.current.key : undefined;
    typed.current = undefined;
    const isEnter = key === 'enter' || key === ' ';
    const goesOn = isEnter && !target.matches('button');
    const place = asking?.offers.findIndex((_, each) => keysOf(asking, each).includes(key)) ?? -1;
    if (isEnter && before) return event.preventDefault();
    const read = asking && hasFaceKeys(asking) && /^\d$/.test(key) ? readFace(key, before, asking, setting) : undefined;
    if (read && 'mistake' in read) {
      if (read.isTotal) director.undo(true);
      director.notify(read.mistake);
    } else if (place >= 0) {
      reply(place);
      typed.current = event;
    } else if (goesOn && asking && isGo(asking)) reply(0);
    else if (goesOn || key === 'escape') director.skip();
    else if (key === 'u') undo();
    else if (key === 'r') setDialog('rules');
    else return walkOffers(event, target);
    if (key === 'escape') fiddle({ among: undefined, hidesResult: true });
    event.preventDefault();
  });

  const entries = useMemo(() => <Entries log={log} looks={looks} most={LOGGED.beside} />, [log, looks]);
  const news = useRef<HTMLDivElement>(null);
  useEffect(() => news.current!.scrollTo({ top: 0 }), [log, view.caption]);

  const mover = looks[scene.mover - 1]!;
  const hasBoard = scene.board.last > 0;
  const isOver = phase.kind === 'over';
  const offers = asking && (
    <Offers
      key={asking.number}
      {...{ asking, setting, among }}
      isOff={isTooSoon}
      describedBy={`${id}turn ${id}ask`}
      onReply={reply}
      onPoint={(place) => fiddle({ pointed: place })}
    />
  );
  const lying = (
    <div class="tray" onClick={(event) => docked && isGo(docked) && reply(0, event)}>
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
  const players = <Players {...{ view, sitting, looks }} showsChances={preferences.chances} />;

  return (
    <div
      ref={root}
      class="table"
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
            choosing={{ among, pointed, onNarrow: (places) => fiddle({ among: places }), onChoose: reply }}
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
              <h2 key={asking.number} class={`notable ${isLong(asking.quiz.text) ? 'long' : ''}`} tabIndex={-1}>
                {[asking.quiz.icon, asking.quiz.text].join(' ').trim()}
              </h2>
              <p id={`${id}ask`} class="ask">
                {asking.ask}
              </p>
              {offers}
            </div>
          </div>
        )}
        {isOver && !hidesResult && (
          <Result {...{ phase, looks, onAgain, onSetUp }} onClose={() => fiddle({ hidesResult: true })} />
        )}
        <Notice text={view.notices.join(' ')} onClose={() => director.notify()} />
      </div>
      <div class="news" ref={news} tabIndex={0} role="group" aria-label={page.log}>
        <div>
          {log.length === 0 && !view.caption && <p class="hint">{printable(definition.description ?? '')}</p>}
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
        <div class={`controls ${docked && !isGo(docked) ? 'listing' : ''}`}>
          {hasBoard && !(isOver && hidesResult) && asking?.form !== 'realDice' && lying}
          <div class="prompt">
            {docked && (
              <>
                <p id={`${id}ask`} class="ask" tabIndex={-1} hidden={!docked.ask}>
                  <span>{docked.ask}</span>
                  {docked.form === 'realDice' && <DiceSoFar asking={docked} game={game} />}
                </p>
                {offers}
                {among && <Button icon="back" label={page.allMoves} onClick={() => fiddle({ among: undefined })} />}
              </>
            )}
            {phase.kind === 'thinking' && <p class="hint">{doingOf(phase.question, words)({ player: mover.name })}</p>}
            {asking?.quiz && <p class="hint">{page.asks({ player: mover.name })}</p>}
            {phase.kind === 'acting' && <p class="hint late">{page.skip}</p>}
            {(phase.kind === 'acting' || phase.kind === 'thinking') && !sitting.hasPeoplePlaying && !game.over && (
              <button type="button" class="quiet" onClick={() => director.skipToTheEnd()}>
                {page.toTheEnd}
              </button>
            )}
            {((isOver && hidesResult) || phase.kind === 'stopped') && <Afterwards {...{ onAgain, onSetUp }} />}
          </div>
        </div>
      </div>
      {dialog === 'rules' && <Rules leaflet={sitting.rules} onClose={close} />}
      {dialog === 'log' && (
        <Dialog title={page.log} class="reading" onClose={close}>
          {log.length > 0 ? <Entries log={log} looks={looks} most={LOGGED.dialog} /> : <p>{page.emptyLog}</p>}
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
        <Confirm
          title={page.undo}
          question={words.table.undoAnswered}
          icon="undo"
          onYes={() => undo(true)}
          onClose={close}
        />
      )}
      {dialog === 'menu' && <Menu {...props} {...{ preferences, prefer, setDialog }} />}
    </div>
  );
}

function isLong(question: string): boolean {
  return question.length > 90 || question.split('\n').length > 2;
}

/** The arrow keys go from one answer to the next, as at the console. */
function walkOffers(event: KeyboardEvent, target: Element): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const buttons = [...(target.closest('.prompt, .quiz')?.querySelectorAll<HTMLElement>('.offers button') ?? [])];
  if (step === undefined || buttons.length === 0) return;
  event.preventDefault();
  const from = buttons.findIndex((button) => button === target);
  buttons.at((from < 0 ? Math.min(step, 0) : from + step) % buttons.length)!.focus();
}
