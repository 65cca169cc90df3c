// The small parts that the studio's panes are made of.

import { Component, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../telling/picture/plane.js';
import { STYLESHEET } from '../telling/report/html/stylesheet.js';
import { Dialog } from '../web/parts.js';
import type { Line, Shown, Studio } from './studio.js';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface PaneProps {
  readonly studio: Studio;
  readonly shown: Shown;
}

export interface DialogProps {
  readonly studio: Studio;
  readonly onClose: () => void;
}

/** The table's own dialog, which needs the table's styles around it. A failure is told inside it. */
export function Modal(
  props: DialogProps & { title: string; isWide?: boolean; children: ComponentChildren },
): JSX.Element {
  const { studio, title, onClose, isWide, children } = props;
  const earlier = useRef(studio.notice);
  const { notice } = studio;
  return (
    <div class="bw aloft">
      <Dialog title={title} class={isWide ? 'sheet wide' : 'sheet'} onClose={onClose}>
        {notice?.isFailure && notice !== earlier.current && (
          <p class="failure" role="alert">
            {notice.text}
          </p>
        )}
        {children}
      </Dialog>
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string | number;
  readonly onCommit: (text: string) => void;
  readonly min?: number;
  readonly max?: number;
  readonly placeholder?: string;
}

/** It counts on Enter or on leaving it or the page, and then shows whatever came of that. With `max`, it takes a whole number. */
export function Field({ label, value, onCommit, min = 1, max, placeholder }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef('');
  latest.current = String(value);
  useLayoutEffect(() => void (input.current!.value = latest.current), [value]);
  const commit = (): void => {
    const field = input.current!;
    if (!field.reportValidity()) return;
    if (field.value.trim() !== '' || placeholder) onCommit(field.value.trim());
    setTimeout(() => (field.value = latest.current));
  };
  useLayoutEffect(() => {
    const keep = (): void => void (input.current!.value !== latest.current && commit());
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  });
  return (
    <label class="field">
      <span>{label}</span>
      {max === undefined ? (
        <input ref={input} type="text" placeholder={placeholder} onChange={commit} />
      ) : (
        <input ref={input} type="number" {...{ min, max, placeholder }} onChange={commit} />
      )}
    </label>
  );
}

interface PickerProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onPick: (value: Value) => void;
}

export function Picker<Value extends string>({ label, value, options, onPick }: PickerProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onPick(currentTarget.value as Value)}>
        {options.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function Tick(props: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

/** Leads to a place in the text. One in another file is quoted instead. */
export function LineLink({ studio, line }: { readonly studio: Studio; readonly line: Line }): JSX.Element {
  const { path, file, number, excerpt } = line;
  const follow = (): void =>
    file === undefined ? studio.point([path]) : studio.tell(`That is in ${file}, line ${number}: ${excerpt}`);
  return (
    <button type="button" class="line-link" title={excerpt} onClick={follow}>
      {nameOf(path)}{' '}
      <b>
        {file === undefined ? '' : `${file}, `}line {number}
      </b>
    </button>
  );
}

/** "snake 16", "mud", "mud skip". */
function nameOf(path: string): string {
  const [group = '', ...rest] = path.split('.');
  if (['snakes', 'ladders', 'links', 'routes'].includes(group)) return `${group.slice(0, -1)} ${rest[0]}`;
  const words = rest.filter((step) => !/^(\d+|do|cards)$/.test(step));
  const all = ['squares', 'objects', 'decks', 'actions', 'rules'].includes(group) ? words : [group, ...words];
  return (all.length > 2 ? [all[0], all.at(-1)] : all).join(' ');
}

const WITHIN_A_PANE = `
:host { display: block; line-height: 1.45; overflow-wrap: anywhere; }
section { margin-bottom: 1.5rem; }
h2 { margin-bottom: .5rem; font: inherit; font-size: 1.1rem; font-weight: 800; }
.findings { font-size: 1rem; }
.board { max-width: min(100%, 70vh) !important; }
`;

/** A report's own markup and styles, kept apart from the page's. */
export function ReportView({ markup }: { readonly markup: string }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    root.innerHTML = `<style>${STYLESHEET.replace(':root', ':host')}${WITHIN_A_PANE}</style>${markup}`;
    for (const box of root.querySelectorAll<HTMLElement>('.scroll'))
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }, [markup]);
  return <div ref={host} />;
}

/** A fault in one pane must not take the editor with it. */
export class Guarded extends Component<{ readonly until: unknown; readonly children: ComponentChildren }> {
  #fault: { readonly message: string; readonly until: unknown } | undefined;

  override componentDidCatch({ message }: Error): void {
    this.#fault = { message, until: this.props.until };
    this.setState({});
  }

  render(): ComponentChildren {
    const fault = this.#fault;
    if (!fault || fault.until !== this.props.until) return this.props.children;
    return <p class="empty">This cannot be shown: {fault.message}</p>;
  }
}

export function FileButton(props: {
  accept: string;
  class?: string;
  /** Where its content does not say what it is for. */
  label?: string;
  isMultiple?: boolean;
  onFiles: (files: readonly File[]) => void;
  children: ComponentChildren;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const picked = (): void => {
    const files = [...(input.current!.files ?? [])];
    if (files.length > 0) props.onFiles(files);
    input.current!.value = '';
  };
  return (
    <>
      <button
        type="button"
        class={props.class}
        aria-label={props.label}
        title={props.label}
        onClick={() => input.current!.click()}
      >
        {props.children}
      </button>
      <input ref={input} type="file" accept={props.accept} multiple={props.isMultiple} hidden onChange={picked} />
    </>
  );
}
