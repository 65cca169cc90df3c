// The small parts that every screen is made of.

import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { printableLines } from '../base/printable.js';
import { charactersOf } from '../base/width.js';
import type { Definition } from '../file/model/definition.js';
import type { GameEvent } from '../file/model/event.js';
import type { Image } from '../file/model/image.js';
import { blend, INK, inkOn, PAPER, tint, type tableColours } from '../telling/picture/palette.js';
import type { Leaflet, Paragraph } from '../telling/prose/rules/leaflet.js';
import { imageOfToken, TOKENS, type Look } from '../table/tokens.js';
import { english, type Words } from '../words/catalogue.js';
import { catalogues, wordsFor } from '../words/languages.js';
import { isFocusFree, rootOf, showDialog } from './focus.js';
import { DOUBLE_PRESS, isComposing, usePause } from './slips.js';

export const Speech = createContext<Words>(english);

/** What the whole page does for any of its screens. */
export interface PageActions {
  readonly speak: (words: Words) => void;
  readonly open?: (record: File) => void;
  /** None where there is only one game. */
  readonly toShelf?: (() => void) | undefined;
  /** Nothing may give a quiz's answers away, but a person's own answering. */
  readonly keepsAnswers: boolean;
  /** Not even the switches are kept in the browser. */
  readonly storesNothing?: boolean | undefined;
  /** What a page that holds the table adds to each entry of the log. */
  readonly annotate?: ((events: readonly GameEvent[]) => ComponentChildren) | undefined;
}
export const Actions = createContext<PageActions | undefined>(undefined);

export const useWords = (): Words => useContext(Speech);
export const usePageActions = (): PageActions => useContext(Actions)!;

/** Each language is named in itself, for those who cannot read the present one. */
export function Languages(): JSX.Element {
  const [words, { speak }] = [useWords(), usePageActions()];
  return (
    <select
      class="languages"
      aria-label={words.lobby.language}
      value={words.tag}
      onChange={({ currentTarget }) => speak(wordsFor(currentTarget.value))}
    >
      {catalogues().map(({ tag, name }) => (
        <option value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function painted(colour: string): Record<string, string> {
  // Only large, bold lettering stands on a seat's colour, so white will do on more colours than `inkOn` allows.
  const ink = inkOn(colour) === INK ? INK : PAPER;
  return { '--seat': colour, '--on-seat': ink, '--seat-light': tint(colour, 0.22) };
}

/** For a screen of the class `themed`. What is sunk into the table lies further from the ink, and so reads better still. */
export function themed(colours: ReturnType<typeof tableColours>): Record<string, string> | undefined {
  const { table, ink } = colours ?? {};
  if (!table || !ink) return undefined;
  return { '--felt': table, '--on-felt': ink, '--well': blend(table, ink === PAPER ? '#000000' : PAPER, 0.4) };
}

/** Drawn, so that no browser's smallest font size applies to it. */
export function Token({ token, image, colour }: Pick<Look, 'token' | 'image' | 'colour'>): JSX.Element {
  const size = charactersOf(token).length > 1 ? 34 : /\p{Extended_Pictographic}/u.test(token) ? 50 : 48;
  return (
    <svg class="token" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" fill={colour} stroke="#fff" stroke-width="5" />
      <circle r={image ? 39 : 34} fill={tint(colour, 0.14)} />
      {image ? (
        <TokenPicture {...image} />
      ) : (
        <text y={size * 0.35} font-size={size}>
          {token}
        </text>
      )}
    </svg>
  );
}

/** A drawing is shown whole. A photo fills the disc, and a tall one keeps its top, where the head is. */
function TokenPicture({ url, width, height, transparent }: Image): JSX.Element {
  const side = 76;
  const tall = transparent ? side : side * Math.max(1, height / width);
  const middle = side / 2 + 0.2 * (tall - side);
  return (
    <image
      href={url}
      x={-side / 2}
      y={-middle}
      width={side}
      height={tall}
      preserveAspectRatio={`xMidYMid ${transparent ? 'meet' : 'slice'}`}
      style={{ clipPath: `circle(closest-side at 50% ${(100 * middle) / tall}%)` }}
    />
  );
}

interface PickTokenProps {
  /** As it is picked: a character, or what stands for one of the `images`. */
  readonly token: string;
  readonly images: Definition['tokenImages'];
  readonly colour: string;
  readonly isPicked?: boolean;
  readonly isTaken?: boolean;
  readonly label?: string;
  readonly onClick: () => void;
}

export function PickToken({ token, images, colour, isPicked, isTaken, label, onClick }: PickTokenProps): JSX.Element {
  const { setUp } = useWords();
  const image = imageOfToken(token, images);
  // A token's picture has no label. A screen reader names this sign in its own language.
  const name = image ? `🖼️ ${images.indexOf(image) + 1}` : setUp.tokenNames[TOKENS.indexOf(token)];
  return (
    <button
      type="button"
      class="pick-token"
      aria-label={label ?? name ?? token}
      aria-pressed={isPicked}
      disabled={isTaken}
      onClick={onClick}
    >
      <Token {...{ token, image, colour }} />
    </button>
  );
}

/** A game's picture. It needs no `label` where that is written beside it. */
export function Picture({
  of,
  label = '',
  onClick,
}: {
  readonly of: Image | undefined;
  readonly label?: string;
  readonly onClick?: () => void;
}): JSX.Element | null {
  return of ? (
    <img
      class="pictured"
      src={of.url}
      alt={label}
      width={of.width}
      height={of.height}
      draggable={false}
      onClick={onClick}
    />
  ) : null;
}

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3',
  rules: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  sound: 'M3 9v6h4l5 4V5L7 9ZM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  silent: 'M3 9v6h4l5 4V5L7 9ZM16 9l6 6M22 9l-6 6',
  zoomIn: 'M15 15l6 6M7 10h6M10 7v6M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0',
  zoomOut: 'M15 15l6 6M7 10h6M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0',
  back: 'M14 5l-7 7 7 7',
  add: 'M12 5v14M5 12h14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h0M4 12h0M4 18h0',
  download: 'M12 4v11M7 11l5 5 5-5M4 20h16',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7Z',
  open: 'M3 19V5h6l2 3h10v11Z',
  again: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 5',
  shelf: 'M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z',
  person: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-8 16-8 16 0',
  bot: 'M5 8h14v12H5ZM12 8V3M9 13v1M15 13v1M2 12v4M22 12v4',
};

/** Or a path of its own. */
export type IconName = keyof typeof ICONS | `M${string}`;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name as keyof typeof ICONS] ?? name} />
    </svg>
  );
}

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly class?: string;
  readonly isOff?: boolean;
  /** A double tap is two presses. */
  readonly repeats?: boolean;
}

/** A button that shows only its icon. A click leaves the focus where it was, so that Enter still rolls. */
export function Tool(props: ButtonProps & { readonly isOn?: boolean }): JSX.Element {
  const { icon, label, onClick, isOn, isOff, repeats } = props;
  return (
    <button
      type="button"
      class={`tool ${props.class ?? ''}`}
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      aria-disabled={isOff || undefined}
      data-repeats={repeats}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Button({ icon, label, onClick, class: kind = 'quiet', isOff, repeats }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={isOff || undefined}
      data-repeats={repeats}
      onClick={() => isOff || onClick()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function Switch(props: {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean, control: Element) => void;
}): JSX.Element {
  const { label, isOn, onChange } = props;
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      onClick={({ currentTarget }) => onChange(!isOn, currentTarget)}
    >
      {label}
    </button>
  );
}

/** With `onPicked`, that decides when the file is opened. */
export function OpenRecord({ onPicked }: { readonly onPicked?: (open: () => void) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [{ page }, { open }] = [useWords(), usePageActions()];
  const opened = (): void => {
    const [file] = input.current!.files ?? [];
    input.current!.value = '';
    if (!file) return;
    if (onPicked) onPicked(() => open?.(file));
    else open?.(file);
  };
  return (
    <>
      <Button icon="open" label={page.open} onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={opened} />
    </>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
}

export function Dialog({ title, onClose, children, class: kind }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => showDialog(dialog.current!), []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby={id}
      onCancel={(event) => (event.target === dialog.current ? onClose() : undefined)}
      onClick={({ target, detail }) => target === dialog.current && detail < 2 && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Tool icon="close" label={useWords().page.close} onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={kind === 'reading' ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose'> {
  readonly question: string;
  readonly icon: ButtonProps['icon'];
  readonly onYes: () => void;
}

/** Asks before something is lost. A hand that is still tapping cannot say yes. */
export function Confirm({ title, question, icon, onYes, onClose }: ConfirmProps): JSX.Element {
  const { table } = useWords();
  const hasPaused = usePause(DOUBLE_PRESS);
  return (
    <Dialog {...{ title, onClose }}>
      <p>{question}</p>
      <Button icon={icon} label={table.yes} isOff={!hasPaused} onClick={onYes} />
      <Button icon="back" label={table.no} onClick={onClose} />
    </Dialog>
  );
}

export function Paragraphs({ of }: { readonly of: readonly Paragraph[] }): JSX.Element {
  const list = (items: readonly Paragraph[]): JSX.Element | false =>
    items.length > 0 && (
      <ul>
        {items.map((item) => (
          <li>
            {item.text}
            {list(item.items)}
          </li>
        ))}
      </ul>
    );
  return (
    <>
      {of.map(({ text, items }) => (
        <>
          <p>{text}</p>
          {list(items)}
        </>
      ))}
    </>
  );
}

export function Rules({ leaflet, onClose }: { readonly leaflet: Leaflet; readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={leaflet.title} class="reading" onClose={onClose}>
      {leaflet.description && <p class="lead">{leaflet.description}</p>}
      {leaflet.sections.map(({ heading, paragraphs }) => (
        <>
          {heading && <h3>{heading}</h3>}
          <Paragraphs of={paragraphs} />
        </>
      ))}
    </Dialog>
  );
}

export function Notice({ text, onClose }: { readonly text: string; readonly onClose: () => void }): JSX.Element | null {
  const { close } = useWords().page;
  if (!text) return null;
  return (
    <div class="notices">
      <p role="alert">{printableLines(text)}</p>
      <Tool icon="close" label={close} onClick={onClose} />
    </div>
  );
}

/** Hears the keys that are pressed in this element, or with nothing in focus. */
export function useKeys(
  within: { readonly current: Element | null },
  onKey: (event: KeyboardEvent, target: Element) => void,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const root = rootOf(within.current!);
    const hear = (event: KeyboardEvent): void => {
      const [target, own] = [event.target as Element, within.current];
      const isStray = target === document.body && own?.clientWidth !== 0 && (root === document || isFocusFree(root));
      const isOurs = isStray || own?.contains(target);
      if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return;
      // A key that is held down is one press.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      else if (!root.querySelector('dialog[open]')) latest.current(event, target);
    };
    const listening = new AbortController();
    for (const each of [root, document]) each.addEventListener('keydown', hear as EventListener, listening);
    return () => listening.abort();
  }, []);
}

/** Takes the focus, unless the user has it somewhere outside the table, such as in an editor beside it. */
export function offerFocus(element: HTMLElement | null | undefined): void {
  if (element && (isFocusFree(element) || element.closest('.bw')?.contains(rootOf(element).activeElement)))
    element.focus({ preventScroll: true });
}
