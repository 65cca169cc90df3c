// A game on the screen: a bar of tools, the stage with the board, the news, and the dock where a player is asked.
// All of it is drawn from one `PageState`, which the page's face renews for each moment.

import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { printable } from '../base/printable.js';
import { translated } from '../file/model/translated.js';
import { doingOf } from '../table/asking.js';
import type { Client } from '../table/client.js';
import { hasSecretHands, privateSeat, sittersAt } from '../table/hands.js';
import { tableColours } from '../telling/picture/palette.js';
import { whoseDecision } from '../telling/prose/narration/choice.js';
import { looksOf, type Look } from '../table/tokens.js';
import { movingWords } from '../words/moving.js';
import { isGo } from './answer-keys.js';
import { BoardView, type Zoom } from './board.js';
import { FromTo, fromToAsk } from './from-to.js';
import { Hand, HandDialog, isOfCards } from './hand.js';
import { useLayout } from './layout.js';
import { Card, Dice, IdleDice, KeptDice } from './luck.js';
import { Menu, type DialogName } from './menu.js';
import { PageFace, type OwnHost, type PageState } from './page-face.js';
import {
  Button,
  Confirm,
  Dialog,
  Notice,
  offerFocus,
  painted,
  Rules,
  themed,
  Token,
  Tool,
  usePageActions,
} from './parts.js';
import { Printing } from './printing.js';
import { DiceSoFar, Offers } from './question.js';
import { Quiz, quizOn } from './quiz.js';
import { Afterwards, Result } from './result.js';
import { useRoomParts } from './room-parts.js';
import { storedPreferences, storePreferences, type Preferences } from './saves.js';
import { Entries, Lately, Players } from './standings.js';
import { useTableInput, type TableInput } from './table-input.js';
import type { Spawn } from './worker.js';

interface TableProps {
  readonly client: Client;
  /** None in a room, and so no chances, record, printing or real dice. */
  readonly host?: OwnHost | undefined;
  readonly spawn?: Spawn | undefined;
  readonly onAgain: (() => void) | undefined;
  readonly onSetUp: (() => void) | undefined;
  readonly onRealDice?: (realDice: boolean) => void;
}

/** What each part of the table is given. */
interface PartProps extends TableProps {
  readonly face: PageFace;
  readonly view: PageState;
  readonly input: TableInput;
  readonly looks: readonly Look[];
  /** Begins the id of each element that another refers to. */
  readonly id: string;
  readonly preferences: Preferences;
  readonly prefer: (changes: Partial<Preferences>) => void;
  readonly dialog: DialogName | undefined;
  readonly setDialog: (dialog: DialogName | undefined) => void;
  /** None where the squares are large enough. */
  readonly zoom: Zoom | undefined;
  readonly setZoom: (zoom: Zoom | undefined) => void;
}

/** How many turns the log shows. */
const LOGGED = { beside: 200, dialog: 10_000 };

export function Table(props: TableProps): JSX.Element {
  const { client, host, spawn } = props;
  const face = useMemo(() => new PageFace(client, host, spawn), [client]);
  const looks = useMemo(() => looksOf(client.setting, client.setUp.tokens), [client]);
  const [, redraw] = useState(face.view);
  const room = useRoomParts();
  const { storesNothing } = usePageActions();
  const [stored, setStored] = useState(storedPreferences);
  const preferences = useMemo(
    () => ({
      ...stored,
      chances: stored.chances && host !== undefined && !hasSecretHands(client.setting),
      sound: stored.sound && !room?.isSilent,
    }),
    [stored, room?.isSilent],
  );
  const [dialog, setDialog] = useState<DialogName>();
  const prefer = (changes: Partial<Preferences>): void => {
    if (!storesNothing) storePreferences({ ...stored, ...changes });
    setStored({ ...stored, ...changes });
  };
  useLayoutEffect(() => face.prefer(preferences), [face, preferences]);
  const ownSeat = room ? room.ownSeat : privateSeat(sittersAt(client));
  useLayoutEffect(() => face.belongTo(ownSeat), [face, ownSeat]);
  const isPaused = dialog !== undefined || room?.isPaused === true;
  useLayoutEffect(() => face.pause(isPaused), [face, isPaused]);
  useLayoutEffect(() => (face.begin(redraw), () => face.leave()), [face]);

  const { view } = face;
  const { phase } = view;
  useLayoutEffect(() => room?.onView(view), [phase]);
  const root = useRef<HTMLDivElement>(null);
  const input = useTableInput(root, face, setDialog);
  useLayoutEffect(() => {
    // While bots play, the focus stays with a player who is looking round.
    const isWanted = phase.kind === 'asking' || phase.kind === 'over' || document.activeElement === document.body;
    const choice = phase.kind === 'asking' && phase.question.kind === 'choice' ? phase : undefined;
    // No undo goes back past a secret card, and in a room the next player's die ends a guest's.
    const mayBeFinal = choice && (room !== undefined || hasSecretHands(client.setting));
    const isPieceHeld = choice?.isFromTo && input.among !== undefined;
    const isWary = client.setUp.realDice || mayBeFinal === true || isPieceHeld === true;
    if (isWanted && !isPaused) offerFocus(firstToFocus(root.current!, isWary));
  }, [phase, isPaused, input.among, input.hidesResult]);

  useLayout(root);

  const [zoom, setZoom] = useState<Zoom>();
  const quiz = quizOn(view, client);
  const theme = themed(tableColours(client.setting.definition));
  const part = {
    ...props,
    face,
    view,
    input,
    looks,
    id: useId(),
    preferences,
    prefer,
    dialog,
    setDialog,
    zoom,
    setZoom,
  };
  return (
    <div
      ref={root}
      style={theme}
      class={`table ${theme ? 'themed' : ''} ${quiz ? (quiz.isForAll ? 'asks-all' : 'asks-one') : ''}`}
      data-phase={phase.kind}
      {...input.listeners}
    >
      <Bar {...part} />
      {hasBoard(view) && <Players {...part} showsChances={preferences.chances} />}
      <Stage {...part} />
      <News {...part} />
      <Dock {...part} />
      <OpenDialog {...part} />
    </div>
  );
}

function hasBoard({ scene }: PageState): boolean {
  return scene.board.last > 0;
}

/** With `isWary`, a stray Enter or Space must find no face, card or move under it: the question has the focus. */
function firstToFocus(table: Element, isWary: boolean): HTMLElement | null | undefined {
  const first = isWary ? ['.offers :is(input, .go)', '.prompt .ask:not([hidden])'] : ['.offers button'];
  return ['.quiz .go', '.notable', ...first, '.turn h2']
    .map((selector) => table.querySelector<HTMLElement>(selector))
    .find(Boolean);
}

function Bar({ client, view, input, preferences, prefer, setDialog, zoom }: PartProps): JSX.Element {
  const { definition, words } = client.setting;
  const { page } = words;
  const room = useRoomParts();
  return (
    <div class="bar">
      <div class="title">
        <h1>{room?.title ?? printable(definition.name)}</h1>
        <p>{words.table.round({ round: view.scene.round, last: definition.win.rounds })}</p>
      </div>
      {room?.tools}
      {zoom && <Tool class="zoom" icon={zoom.next} label={page[zoom.next]} onClick={zoom.toggle} />}
      {room?.mayUndo !== false && (
        <Tool icon="undo" label={page.undo} isOff={!client.state.canUndo} onClick={input.undoOnce} />
      )}
      <Tool class="spare" icon="rules" label={page.rules} onClick={() => setDialog('rules')} />
      {!room?.isSilent && (
        <Tool
          class="spare"
          icon={preferences.sound ? 'sound' : 'silent'}
          label={page.sound}
          isOn={preferences.sound}
          onClick={() => prefer({ sound: !preferences.sound })}
        />
      )}
      <Tool icon="menu" label={page.menu} onClick={() => setDialog('menu')} />
    </div>
  );
}

/** The board, and whatever lies over it. */
function Stage(part: PartProps): JSX.Element {
  const { client, face, view, input, looks, preferences, onAgain, onSetUp } = part;
  const { phase, action, luck } = view;
  const { among, pointed, select } = input;
  return (
    <div class="stage">
      {hasBoard(view) ? (
        <BoardView
          {...{ view, looks }}
          setting={client.setting}
          onZoom={part.setZoom}
          startingBoard={client.game.startingBoard}
          choosing={{
            among,
            pointed,
            onNarrow: (places) => select({ among: places }),
            onChoose: input.reply,
            onExplain: explainOn(face),
          }}
        />
      ) : (
        <div class="felt">
          <Players {...part} showsChances={preferences.chances} />
          <Tray {...part} />
        </div>
      )}
      {action?.kind === 'card' && luck?.kind === 'card' && (
        <div class="veil">
          <Card face={luck} isRead />
        </div>
      )}
      <Quiz {...part}>
        <OpenOffers {...part} />
      </Quiz>
      {phase.kind === 'over' && !input.hidesResult && (
        <Result
          {...{ phase, looks, onAgain, onSetUp }}
          hasBoard={view.scene.board.last > 0}
          onClose={() => select({ hidesResult: true })}
        />
      )}
      <Notice text={view.notices.join(' ')} onClose={() => face.notify()} />
    </div>
  );
}

const explainOn = (face: PageFace) => (why?: string) => (why ? face.notify(why) : face.notify());

function OpenOffers({ client, face, view: { phase, scene }, input, id }: PartProps): JSX.Element | null {
  if (phase.kind !== 'asking') return null;
  if (phase.isFromTo) {
    const { words } = client.setting;
    return (
      <FromTo
        asking={phase}
        forgone={scene.forgone}
        {...{ words, input }}
        describedBy={`${id}turn ${id}ask`}
        onExplain={explainOn(face)}
      />
    );
  }
  return (
    <Offers
      key={`${phase.number} ${phase.question.seat}`}
      asking={phase}
      setting={client.setting}
      among={input.among}
      isOff={input.isTooSoon}
      describedBy={`${id}turn ${id}ask`}
      onReply={input.reply}
      onPoint={(pointed) => input.select({ pointed })}
    />
  );
}

/** The dice or the card that came last. A tap on them rolls or draws. */
function Tray({ client, view: { phase, action, luck, scene }, input }: PartProps): JSX.Element {
  const { definition } = client.setting;
  const asking = phase.kind === 'asking' ? phase : undefined;
  const isSpending = 'question' in phase && phase.question.kind === 'choice' && phase.question.kept !== undefined;
  const lying = asking?.quiz ? undefined : isSpending ? ({ kind: 'kept' } as const) : luck;
  const tumbles = action?.kind === 'throw' ? action.milliseconds : undefined;
  return (
    <div class="tray" onClick={(event) => asking && !asking.quiz && isGo(asking) && input.reply(0, event)}>
      {lying?.kind === 'throw' && <Dice key={lying} of={lying} {...{ definition, tumbles }} />}
      {lying?.kind === 'card' && action?.kind !== 'card' && <Card face={lying} />}
      {lying?.kind === 'kept' && <KeptDice scene={scene} setting={client.setting} />}
      {!lying && <IdleDice definition={definition} />}
    </div>
  );
}

function News({ client, view: { log, caption, phase }, looks }: PartProps): JSX.Element {
  const { definition, words } = client.setting;
  const entries = useMemo(() => <Entries log={log} looks={looks} most={LOGGED.beside} />, [log, looks]);
  const isBidding = 'question' in phase && phase.question.kind === 'choice' && phase.question.about === 'number';
  return (
    <div class="news" data-fit="">
      {isBidding && <Lately log={log} />}
      <div class="told" tabIndex={0} role="group" aria-label={words.page.log}>
        <div>
          {log.length === 0 && !caption && <p class="hint">{printable(definition.description ?? '')}</p>}
          <div role="log" aria-live="polite" aria-label={words.page.log}>
            {entries}
          </div>
          {caption && (
            <p class="entry" aria-hidden="true">
              {caption}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

/** Whose turn it is, and what is asked, but for a quiz. */
function Dock(part: PartProps): JSX.Element {
  const { client, face, view, input, looks, id, setDialog, onAgain, onSetUp } = part;
  const { phase, scene } = view;
  const { definition, words } = client.setting;
  const { page } = words;
  const room = useRoomParts();
  const seat = 'question' in phase ? phase.question.seat : (scene.helper ?? scene.mover);
  const look = looks[seat - 1]!;
  const player = look.name;
  const asking = phase.kind === 'asking' ? phase : undefined;
  const docked = asking?.quiz ? undefined : asking;
  const isOver = phase.kind === 'over';
  const helped = seat === scene.helper && !isOver ? looks[scene.mover - 1] : undefined;
  const decision = helped
    ? movingWords(words).helps({ player, other: helped.name })
    : 'question' in phase && phase.question.kind !== 'quiz'
      ? whoseDecision(seat, scene.mover, client.setting)
      : undefined;
  const own = helped ? undefined : room?.turnOf(seat, decision !== undefined);
  const picksCard = docked !== undefined && isOfCards(docked);
  const hand = (
    <Hand
      view={view}
      setting={client.setting}
      onReply={input.reply}
      onRead={() => setDialog('hand')}
      onPeek={(holder) => face.liftCurtain(holder)}
    />
  );
  const isResultHidden = isOver && input.hidesResult;
  const playsItself = !room && !client.state.hasPeoplePlaying && client.state.waiting.for !== 'nobody';
  return (
    <div
      class={`dock ${docked && !isGo(docked) ? 'listing' : ''}`}
      data-fit=""
      style={isOver ? undefined : painted(look.colour)}
    >
      <div class="turn" key={isOver || seat}>
        {!isOver && <Token {...look} />}
        <h2 id={`${id}turn`} class={decision && !own ? 'long' : undefined} tabIndex={-1}>
          {isOver ? page.gameOver : (own ?? decision ?? page.turn({ player }))}
        </h2>
        {helped && <Token {...helped} />}
        <small aria-hidden="true">{words.table.round({ round: scene.round, last: definition.win.rounds })}</small>
      </div>
      {hasBoard(view) && !isResultHidden && asking?.form !== 'realDice' && !asking?.isCurtain && <Tray {...part} />}
      <div class="prompt">
        {docked && (
          <p id={`${id}ask`} class="ask" tabIndex={-1} hidden={!docked.ask}>
            <span>{docked.isFromTo ? fromToAsk(docked, input.among, words) : docked.ask}</span>
            <DiceSoFar asking={docked} definition={definition} />
          </p>
        )}
        <div class="replies gives">
          {docked && (
            <>
              {picksCard ? hand : <OpenOffers {...part} />}
              {input.among && !docked.isFromTo && (
                <Button icon="back" label={page.allMoves} onClick={() => input.select({ among: undefined })} />
              )}
            </>
          )}
          {phase.kind === 'thinking' && (
            <p class="hint">{room?.waitOf(phase.question) ?? doingOf(phase.question, words)({ player })}</p>
          )}
          {asking?.quiz && <p class="hint">{page.asks({ player })}</p>}
          {phase.kind === 'acting' && <p class="hint late">{page.skip}</p>}
          {(phase.kind === 'acting' || phase.kind === 'thinking') && playsItself && (
            <button type="button" class="quiet" onClick={() => face.skipToTheEnd()}>
              {page.toTheEnd}
            </button>
          )}
          {(isResultHidden || phase.kind === 'stopped') && <Afterwards {...{ onAgain, onSetUp }} />}
        </div>
      </div>
      {!picksCard && hand}
    </div>
  );
}

function OpenDialog(part: PartProps): JSX.Element | null {
  const { client, host, view, input, looks, dialog, setDialog } = part;
  const { words } = client.setting;
  const { page, table } = words;
  const onClose = (): void => setDialog(undefined);
  switch (dialog) {
    case 'rules':
      return <Rules leaflet={client.rules} onClose={onClose} />;
    case 'log':
      return (
        <Dialog title={page.log} class="reading" onClose={onClose}>
          {view.log.length > 0 ? <Entries log={view.log} looks={looks} most={LOGGED.dialog} /> : <p>{page.emptyLog}</p>}
        </Dialog>
      );
    case 'print': {
      const seed = client.setUp.layout === 'random' ? client.setUp.seed : undefined;
      const definition = translated(host!.definition, words);
      return <Printing {...{ definition, seed, onClose }} board={client.game.startingBoard} />;
    }
    case 'undo': {
      const onYes = (): void => input.undo(true);
      return <Confirm title={page.undo} question={table.undoAnswered} icon="undo" {...{ onYes, onClose }} />;
    }
    case 'hand':
      return <HandDialog {...{ view, onClose }} setting={client.setting} />;
    case 'menu':
      return <Menu {...part} />;
    case undefined:
      return null;
  }
}
