// Presses that were not meant: the second half of a double tap, and a hand that goes on when the screen has changed.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Two presses within so many milliseconds are one. */
export const DOUBLE_PRESS = 500;
/** What appears under a finger takes no tap until the hand has rested so long. */
export const HAND_AT_REST = 700;
/** Presses at one place that follow each other within so many milliseconds are one run. */
const IN_A_RUN = 900;
/** How far a finger strays between them, in pixels. */
export const STRAY = 24;

/**
 * Drops the second half of a double tap, or of a double Enter on a button, anywhere in this element: it may land on
 * whatever the first has put there. Controls that are meant to be pressed twice running have `data-repeats`.
 */
export function useSingleTaps(within: { readonly current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    let first: MouseEvent | undefined;
    let isSecond = false;
    const repeats = ({ target }: MouseEvent): boolean => (target as Element).closest('[data-repeats]') !== null;
    const listening = new AbortController();
    const on = (type: 'pointerdown' | 'mousedown' | 'click', hear: (event: MouseEvent) => void): void =>
      within.current!.addEventListener(type, hear, { capture: true, signal: listening.signal });

    on('pointerdown', ({ clientX, clientY }) => {
      isSecond = first !== undefined && Math.hypot(clientX - first.clientX, clientY - first.clientY) < STRAY;
    });
    // A field takes the focus, and a list opens, before any click. Two clicks on one field still select a word.
    on('mousedown', (event) => {
      if (isSecond && event.target !== first?.target) event.preventDefault();
    });
    on('click', (event) => {
      if (!event.isTrusted) return;
      const isByKey = event.detail === 0;
      const isDouble = isByKey ? event.target === first?.target : isSecond || event.detail === 2;
      if (isDouble && !(repeats(event) && repeats(first ?? event)))
        return (event.preventDefault(), event.stopPropagation());
      first = event;
      setTimeout(() => first === event && (first = undefined), DOUBLE_PRESS);
    });
    return () => listening.abort();
  }, []);
}

/** False until nothing has been pressed for so many milliseconds, and true from then on. It begins anew with `since`. */
export function usePause(milliseconds: number, since: unknown = true): boolean {
  const [ended, setEnded] = useState<{ readonly since: unknown }>();
  useLayoutEffect(() => {
    const listening = new AbortController();
    let presses = 0;
    const wait = (): void => {
      const press = ++presses;
      setTimeout(() => {
        if (press !== presses || listening.signal.aborted) return;
        listening.abort();
        setEnded({ since });
      }, milliseconds);
    };
    for (const type of ['pointerdown', 'pointerup', 'keydown'])
      document.addEventListener(type, wait, { capture: true, signal: listening.signal });
    wait();
    return () => listening.abort();
  }, [since]);
  return ended !== undefined && ended.since === since;
}

/** While taps go on at one place, or presses of one key, it gives what `now` was at the first of them. */
export function useRunOfPresses<Moment>(now: Moment): () => Moment | undefined {
  const latest = useRef(now);
  latest.current = now;
  const run = useRef<{ key: string; x: number; y: number; began: Moment } | undefined>(undefined);
  useLayoutEffect(() => {
    const press = (key: string, x = 0, y = 0): void => {
      const last = run.current;
      const goesOn = last?.key === key && Math.hypot(x - last.x, y - last.y) < 2 * STRAY;
      const next = (run.current = { key, x, y, began: goesOn ? last.began : latest.current });
      setTimeout(() => run.current === next && (run.current = undefined), IN_A_RUN);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('pointerdown', ({ clientX, clientY }) => press('', clientX, clientY), options);
    document.addEventListener('keydown', ({ key }) => press(key), options);
    return () => listening.abort();
  }, []);
  return () => run.current?.began;
}

/** Where the latest tap fell on the place of the one before, with no rest between, it gives what `now` was at that one. */
export function useTapBefore<Moment>(now: Moment): () => Moment | undefined {
  const latest = useRef(now);
  latest.current = now;
  const before = useRef<Moment | undefined>(undefined);
  useLayoutEffect(() => {
    let last: { x: number; y: number; moment: Moment } | undefined;
    const hear = ({ x, y }: PointerEvent): void => {
      before.current = last && Math.hypot(x - last.x, y - last.y) < STRAY ? last.moment : undefined;
      const tap = (last = { x, y, moment: latest.current });
      setTimeout(() => last === tap && (last = undefined), HAND_AT_REST);
    };
    document.addEventListener('pointerdown', hear, true);
    return () => document.removeEventListener('pointerdown', hear, true);
  }, []);
  return () => before.current;
}

/** Safari sends the Enter that ends Chinese or Japanese input after the composition, and marks it only by this code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
