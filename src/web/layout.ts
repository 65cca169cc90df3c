// Shares a screen out, and fits text into its share. The board comes first: upright it takes the full width, and on a
// wide screen the full height, so its size and place never change during a game. What is left decides the table's
// shape, for which styles/table.css has a grid. Then the lettering of each `data-fit` box is made as large as will fit,
// and only a box that is still too full at the least size may scroll. CSS can do neither, as both need measuring.

import { useLayoutEffect } from 'preact/hooks';

/** `low` is a phone on its side. `tight` is an upright one whose board leaves little: the tools then lie beside the log. */
type Shape = 'wide' | 'low' | 'upright' | 'tight';

/** In pixels; `--least` in styles/parts.css is the same. */
const LEAST_TEXT = 11;
/** In ems: the height that must be left below the board for each shape, and above which the board gets the rest. */
const BELOW = { tight: 10.25, upright: 18, most: 25 };
/** In ems: the width beside the board. */
const BESIDE = { low: 17, wide: 22, most: 32 };
/** In ems: a screen with a shorter side is a phone's. */
const PHONE = 32.5;
/** The gap round the board, and between it and the rest, in ems. */
const GAP = { phone: 0.125, other: 0.6 };

/** What a box gives up when the least lettering is not enough, step by step. The styles say what each means. */
const ECONOMIES = ['', 'brief', 'brief bare'];

/** Keeps the table in this element laid out, whatever comes to stand in it. */
export function useLayout(root: { readonly current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    const table = root.current!;
    const fitted = new WeakMap<Element, string>();
    const layOut = (): void => {
      if (table.clientWidth === 0) return;
      const screen = shareOut(table);
      // The log has what the others leave.
      const boxes = ['[data-fit]:not(.news)', '.news'].flatMap((which) => [
        ...table.querySelectorAll<HTMLElement>(which),
      ]);
      for (const box of boxes) {
        const state = (): string =>
          [screen, box.clientWidth, box.clientHeight, box.childElementCount, box.textContent].join();
        if (fitted.get(box) !== state()) fit(box);
        fitted.set(box, state());
      }
    };
    const [resized, changed] = [new ResizeObserver(layOut), new MutationObserver(layOut)];
    resized.observe(table);
    changed.observe(table, { subtree: true, childList: true, characterData: true });
    layOut();
    return () => (resized.disconnect(), changed.disconnect());
  }, []);
}

/** Gives all that it has settled, as text. */
function shareOut(table: HTMLElement): string {
  const em = parseFloat(getComputedStyle(table).fontSize);
  const [width, height] = [table.clientWidth / em, table.clientHeight / em];
  const gap = Math.min(width, height) < PHONE ? GAP.phone : GAP.other;
  // A game without a board has its standings there, and takes what it is given.
  const ratio = Number(table.querySelector<HTMLElement>('.frame')?.dataset['ratio'] ?? 0);
  const within = (least: number, wish: number, most: number): number => Math.max(least, Math.min(wish, most));
  let shape: Shape;
  let rest: number;
  if (width / height >= 1.1) {
    shape = height < PHONE ? 'low' : 'wide';
    const wish = ratio ? width - (height - 2 * gap) * ratio - 2 * gap : width * 0.42;
    rest = Math.min(width / 2 + 2, within(BESIDE[shape], wish, BESIDE.most));
  } else {
    const wish = ratio ? height - (width - 2 * gap) / ratio - 2 * gap : height * 0.36;
    const least = width < PHONE ? BELOW.tight + Number(table.querySelector('.basis') !== null) : BELOW.upright;
    rest = within(least, wish, Math.min(BELOW.most, height * 0.68));
    shape = rest < BELOW.upright ? 'tight' : 'upright';
  }
  if (table.dataset['shape'] !== shape) table.dataset['shape'] = shape;
  table.style.setProperty('--gap', `${gap * em}px`);
  table.style.setProperty('--rest', `${rest * em}px`);
  return [shape, width, height, rest, table.className].join();
}

const heightOfLatest = (log: Element): number => [...log.querySelectorAll<HTMLElement>('p')].at(-1)?.offsetHeight ?? 0;

/** Of a log only the latest entry must be seen. In any other box, nothing may stick out of it or of a part that `gives`. */
function isTooFull(box: HTMLElement): boolean {
  const log = box.querySelector('.told');
  if (log) return heightOfLatest(log) > log.clientHeight;
  const isTooLong = (each: Element): boolean => each.scrollHeight > each.clientHeight + 1;
  const isTooWide = (each: Element): boolean => each.scrollWidth > each.clientWidth + 1;
  return (
    [box, ...box.querySelectorAll('.gives')].some(isTooLong) ||
    [box, ...box.querySelectorAll('.gives, .offer, .answers span')].some(isTooWide)
  );
}

/** Afterwards, `data-fit` says what it took. */
function fit(box: HTMLElement): void {
  const fitsAt = (size: number): boolean => ((box.style.fontSize = `${size}px`), !isTooFull(box));
  box.dataset['fit'] = 'measuring';
  box.style.fontSize = '';
  let economy: string | undefined = '';
  if (isTooFull(box)) {
    let [fits, fails] = [LEAST_TEXT, Math.ceil(parseFloat(getComputedStyle(box).fontSize))];
    economy = ECONOMIES.find((each) => ((box.dataset['fit'] = `measuring ${each}`), fitsAt(LEAST_TEXT)));
    while (economy !== undefined && fails - fits > 1) {
      const size = Math.floor((fits + fails) / 2);
      if (fitsAt(size)) fits = size;
      else fails = size;
    }
    box.style.fontSize = `${fits}px`;
  }
  box.dataset['fit'] = economy ?? `${ECONOMIES.at(-1)} scrolls`;
  // An entry that is still too long shows its beginning, which says who did what, clear of the edge that fades.
  // A log scrolls from its end, so upwards is below 0.
  const log = box.querySelector('.told');
  log?.scrollTo({ top: economy === undefined ? log.clientHeight - heightOfLatest(log) - LEAST_TEXT / 3 : 0 });
}
