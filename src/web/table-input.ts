// What taps and keys do at a table. A press answers only the phase in which it began, so one that is held, doubled or
// late never plays for the next player.

import { useMemo, useRef, useState } from 'preact/hooks';
import type { Reply } from '../table/input.js';
import { movingWords } from '../words/moving.js';
import { follows, hasFaceKeys, isGo, keysOf, readFace, type Typed } from './answer-keys.js';
import type { DialogName } from './menu.js';
import type { PageFace, Phase } from './page-face.js';
import { useKeys } from './parts.js';
import { useRoomParts } from './room-parts.js';
import { HAND_AT_REST, usePause, useRunOfPresses, useTapBefore } from './slips.js';

/** What the players have picked out during one phase, and is forgotten with it. */
interface Selection {
  /** The places of the offers that a tap on the board has narrowed the choice to. */
  readonly among?: readonly number[] | undefined;
  readonly pointed?: number | undefined;
  readonly hidesResult?: boolean;
}

export interface TableInput extends Selection {
  readonly select: (changes: Selection) => void;
  /** The open question takes no press yet. */
  readonly isTooSoon: boolean;
  readonly reply: (reply: Reply, event?: MouseEvent) => void;
  readonly undo: (isConfirmed?: boolean) => void;
  /** For the button, on which a double tap takes back one move. */
  readonly undoOnce: () => void;
  /** For the element that holds the whole table. */
  readonly listeners: { readonly onPointerDown: () => void; readonly onClick: (event: MouseEvent) => void };
}

export function useTableInput(
  root: { readonly current: Element | null },
  face: PageFace,
  setDialog: (dialog: DialogName | undefined) => void,
): TableInput {
  const { phase } = face.view;
  const asking = phase.kind === 'asking' ? phase : undefined;
  const [selection, setSelection] = useState<Selection & { readonly phase: Phase }>();
  const select = (changes: Selection): void =>
    setSelection((old) => ({ ...(old?.phase === phase && old), ...changes, phase }));

  const pressed = useRef<Phase | undefined>(undefined);
  const isFresh = (event: MouseEvent): boolean => event.detail === 0 || (pressed.current ?? phase) === phase;
  // A hand that is still pressing on from the draw neither shows a quiz's answer nor picks one.
  // In a room a question also comes by itself, to a hand that is at rest already.
  const room = useRoomParts();
  const pressedAt = useRef(-Infinity);
  const wasAtRest = useMemo(() => room && performance.now() - pressedAt.current > 2 * HAND_AT_REST, [asking]);
  const isStillPressing =
    !usePause(HAND_AT_REST, (asking?.quiz ?? asking?.isCurtain) && asking) &&
    !(wasAtRest && asking?.form === 'answers');
  const isTooSoon = isStillPressing && (asking?.form === 'reveal' || asking?.form === 'tally');
  const onClick = ({ target }: MouseEvent): void => {
    if (pressed.current?.kind !== 'asking' && !(target as Element).closest('button, dialog')) face.skip();
    pressed.current = undefined;
  };
  // Presses that merely go on from an earlier moment make no choice for another seat, name no number and spend no card.
  const lastAsked = useRef<number | undefined>(undefined);
  if (asking) lastAsked.current = asking.question.seat;
  const startOfRun = useRunOfPresses({ phase, seat: lastAsked.current });
  const isRunningOn = (): boolean => {
    const [start, question] = [startOfRun(), asking?.question];
    if (!start || start.phase === phase || question?.kind !== 'choice') return false;
    return question.seat !== start.seat || question.about === 'number' || question.deck !== undefined;
  };
  // The second half of a slow double tap takes no option that the first has put under the finger. A third tap does.
  const selected = selection?.phase === phase ? selection : undefined;
  const tapBefore = useTapBefore({ phase, among: selected?.among });
  const isSlowDouble = ({ detail, target }: MouseEvent): boolean => {
    const before = tapBefore();
    if (!before || detail === 0 || asking?.question.kind !== 'choice') return false;
    // Picking a piece up moves no square, so its neighbour may be tapped at once.
    return before.phase !== phase || (before.among !== selected?.among && !!(target as Element).closest('button'));
  };
  const reply = (given: Reply, event?: MouseEvent): void => {
    if (isRunningOn() || (event && isSlowDouble(event))) return;
    if (asking?.form === 'answers' && event?.detail && isStillPressing) return;
    if (asking && !isTooSoon && (!event || isFresh(event)))
      face.answer(asking.number, given, event?.detail ? 'tap' : 'key');
  };
  const settleUndo = (isConfirmed: boolean): Promise<void> =>
    face.undo(isConfirmed).then((isSettled) => setDialog(isSettled ? undefined : 'undo'));
  const undo = (isConfirmed = false): void => void settleUndo(isConfirmed);
  // The time counts from when the move is gone, as a slow phone may spend all of a double tap's on that.
  const isUndoing = useRef(false);
  const undoOnce = (): void => {
    if (isUndoing.current) return;
    isUndoing.current = true;
    void settleUndo(false).finally(() => setTimeout(() => (isUndoing.current = false), HAND_AT_REST));
  };

  const typed = useRef<Typed | undefined>(undefined);
  const lastDigit = useRef<Typed | undefined>(undefined);
  /** The latest digit of a throw that came before it was asked for, and how many of its dice are still to come. */
  const early = useRef<Typed & { readonly left: number }>(undefined);
  useKeys(root, (event, target) => {
    const key = event.key.toLowerCase();
    if (event.repeat || key === 'shift' || target.matches('input')) return;
    const before = follows(event, typed.current) ? typed.current.key : undefined;
    typed.current = undefined;
    const isEnter = key === 'enter' || key === ' ';
    const goesOn = isEnter && !target.matches('button');
    const place = asking?.offers.findIndex((_, each) => keysOf(asking, each).includes(key)) ?? -1;
    const stepper = root.current!.querySelector<HTMLElement>('.stepper input');
    if (stepper && /^[\d-]$/.test(key) && face.realDice < 2) return stepper.focus();
    if (isEnter && before) return event.preventDefault();
    // The rest of such a throw is dropped too, or its second die would be played as the first.
    const left = follows(event, early.current) ? early.current.left : 0;
    if (
      /^\d$/.test(key) &&
      (left > 0 || (face.realDice > 0 && (phase.kind === 'acting' || phase.kind === 'thinking')))
    ) {
      early.current = { key, timeStamp: event.timeStamp, left: (left || face.realDice) - 1 };
      face.skip();
      return face.notify(movingWords(face.cast.setting.words).tooEarly);
    }
    const mayBeDice = asking?.form === 'choice' && face.realDice > 1;
    const isAfterDigit = follows(event, lastDigit.current);
    lastDigit.current = undefined;
    const isFace = asking && hasFaceKeys(asking) && /^\d$/.test(key);
    const read = isFace ? readFace(key, before, asking, face.cast.setting) : undefined;
    if (read && 'mistake' in read) {
      if (read.isTotal) void face.undo(true, { isTold: false }).then(() => face.notify(read.mistake));
      else face.notify(read.mistake);
    } else if (mayBeDice && /^[\d ,+]$/.test(key) && (key !== ' ' || isAfterDigit)) {
      // Who types a throw too early must play nothing: a lone digit only marks its option, for Enter to take.
      const marked = !isAfterDigit && root.current!.querySelector<HTMLElement>(`.offers [aria-keyshortcuts="${key}"]`);
      (marked || root.current!.querySelector<HTMLElement>('.turn h2'))!.focus();
      lastDigit.current = event;
    } else if (place >= 0) {
      reply(place);
      typed.current = event;
    } else if (goesOn && asking && isGo(asking)) reply(0);
    else if (goesOn || key === 'escape') face.skip();
    else if (key === 'u') undo();
    else if (key === 'r') setDialog('rules');
    else return walkOffers(event, target);
    if (key === 'escape') select({ among: undefined, hidesResult: true });
    event.preventDefault();
  });

  const listeners = {
    onPointerDown: () => void ([pressed.current, pressedAt.current] = [phase, performance.now()]),
    onClick,
  };
  return { ...selected, select, isTooSoon, reply, undo, undoOnce, listeners };
}

/** The arrow keys go from one answer to the next, as at the console. */
function walkOffers(event: KeyboardEvent, target: Element): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const buttons = [...(target.closest('.dock, .quiz')?.querySelectorAll<HTMLElement>('.offers button') ?? [])];
  if (step === undefined || buttons.length === 0) return;
  event.preventDefault();
  const from = buttons.findIndex((button) => button === target);
  buttons.at((from < 0 ? Math.min(step, 0) : from + step) % buttons.length)!.focus();
}
