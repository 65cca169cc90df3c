// The text on the left.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  activateHover,
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  type DecorationSet,
  type Tooltip,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Diagnostic } from '../file/format/diagnostics/diagnostic.js';
import type { Span } from '../file/format/diagnostics/source-text.js';
import { capitalised } from '../words/english.js';
import { helpAt, suggestionsAt, type Knowledge } from './assistance.js';

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: '#0b5c6b', fontWeight: '600' },
  { tag: tags.comment, color: '#6b645c', fontStyle: 'italic' },
  { tag: tags.string, color: '#8a3b12' },
  { tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace], color: '#6b645c' },
  { tag: [tags.labelName, tags.typeName, tags.meta], color: '#862e9c' },
]);

const point = StateEffect.define<readonly Span[]>();
const POINTED = Decoration.mark({ class: 'pointed' });
/** What a square, the log or a change on the board leads to, until the next keystroke. */
const pointed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const spans = effects.find((effect) => effect.is(point))?.value;
    if (!spans) return docChanged ? Decoration.none : marks;
    return Decoration.set(
      spans.filter(({ start, end }) => end > start).map(({ start, end }) => POINTED.range(start, end)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorListener {
  changed(isTyped: boolean): void;
  knowledge(): Omit<Knowledge, 'text'>;
}

export class Editor {
  readonly view = new EditorView();
  readonly #extensions: Extension;
  /** Takes an offset in the last good text to the present one. */
  #sinceGood = this.view.state.changes().desc;

  constructor(private readonly listener: EditorListener) {
    const help = hoverTooltip((_view, offset) => this.#help(offset), { hideOnChange: true });
    this.#extensions = [
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      highlightSpecialChars(),
      bracketMatching(),
      closeBrackets(),
      yaml(),
      indentUnit.of('  '),
      syntaxHighlighting(COLOURS),
      autocompletion({ override: [(context) => this.#completions(context)], icons: false }),
      help,
      pointed,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': "The game's text",
        'aria-describedby': 'editor-keys',
        tabindex: '0',
      }),
      // A file that is dropped is the studio's to open.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0 }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'F8', run: nextDiagnostic },
        {
          key: 'F1',
          run: (view) => (
            activateHover(view, view.state.selection.main.head, 1, {
              until: ({ selection, docChanged }) => docChanged || !!selection,
            }),
            true
          ),
        },
        { key: 'Mod-Shift-z', run: redo },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
        if (!docChanged) return;
        this.#sinceGood = this.#sinceGood.composeDesc(changes.desc);
        listener.changed(transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete')));
      }),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Another text, with nothing to undo. */
  open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.markGood();
  }

  markGood(): void {
    this.#sinceGood = this.view.state.changes().desc;
  }

  /** As one step to undo. It shows what differs. */
  replace(given: string): void {
    const [old, text] = [this.text, given.replace(/\r\n?/g, '\n')];
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let [start, tail] = [0, 0];
    while (start < shorter && old[start] === text[start]) start++;
    while (start + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    // Neither a number nor an emoji is cut in two.
    while (start > 0 && /[\w\ud800-\udbff]/.test(text[start - 1]!)) start--;
    while (tail > 0 && /[\w\udc00-\udfff]/.test(text.at(-tail)!)) tail--;
    const end = text.length - tail;
    this.view.dispatch({
      changes: { from: start, to: old.length - tail, insert: text.slice(start, end) },
      annotations: isolateHistory.of('full'),
      effects: [point.of(end - start < 600 ? [{ start, end }] : []), EditorView.scrollIntoView(start, { yMargin: 80 })],
    });
  }

  /** Marks places in the last good text, and scrolls to the first. */
  point(spans: readonly Span[]): void {
    const { length } = this.#sinceGood;
    const now = (offset: number): number => this.#sinceGood.mapPos(Math.min(offset, length));
    const moved = spans.map(({ start, end }) => ({ start: now(start), end: now(end) }));
    const [first] = moved;
    this.view.dispatch({
      ...(first && { selection: { anchor: first.start } }),
      effects: [point.of(moved), ...(first ? [EditorView.scrollIntoView(first.start, { y: 'center' })] : [])],
    });
  }

  goTo({ start }: Span): void {
    this.view.dispatch({ selection: { anchor: start }, effects: EditorView.scrollIntoView(start, { y: 'center' }) });
    this.view.focus();
  }

  /** A problem in another file is shown where this one names it. */
  spanOf(diagnostic: Diagnostic, name: string): Span {
    const { text } = this;
    if (diagnostic.file === name) return spanIn(text, diagnostic);
    const { index = 0, 0: line = '' } = /^"?extends\b.*/m.exec(text) ?? {};
    return { start: index, end: index + line.length };
  }

  underline(diagnostics: readonly Diagnostic[], name: string): void {
    const marks = diagnostics.map((diagnostic) => {
      const { severity, message, cure, file, line } = diagnostic;
      const { start, end } = this.spanOf(diagnostic, name);
      const where = file === name ? '' : `In ${file}, line ${line}: `;
      const renderMessage = (): Node => note(where + capitalised(message), cure);
      return { from: start, to: end, severity, message: `${message}. ${cure}`, renderMessage };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  #completions({ pos, explicit, state }: CompletionContext): CompletionResult | null {
    const text = state.doc.toString();
    const { from, options } = suggestionsAt(pos, { text, ...this.listener.knowledge() });
    // Unasked, it waits for a letter, so that Enter after a number or a space is a new line.
    if (
      !explicit &&
      !/^\p{L}/u.test(text.slice(from, pos)) &&
      !/\bbag\.$|\b(is|next|previous)\($/.test(text.slice(Math.max(0, pos - 10), pos))
    )
      return null;
    const completion = ({ apply, info, ...rest }: (typeof options)[number]): Completion => ({
      ...rest,
      ...(info && { info }),
      apply(view, { label }, start, end) {
        const insert = apply ?? label;
        view.dispatch({
          changes: { from: start, to: end, insert },
          selection: { anchor: start + insert.length },
          userEvent: 'input.complete',
        });
        const next = suggestionsAt(start + insert.length, {
          text: view.state.doc.toString(),
          bundled: [],
          file: undefined,
        });
        if (insert.endsWith(': ') && next.options.length > 0 && next.options.length < 15) startCompletion(view);
      },
    });
    // A value that is written out in full is not offered again, or Enter would not end its line.
    const isDone = !explicit && options.some(({ label, apply = label }) => apply === text.slice(from, pos));
    return isDone ? null : { from, options: options.map(completion) };
  }

  #help(offset: number): Tooltip | null {
    const help = helpAt(offset, { text: this.text, ...this.listener.knowledge() });
    if (!help) return null;
    return {
      pos: help.from,
      end: help.to,
      above: true,
      create: () => ({ dom: note(help.title, help.text, help.examples) }),
    };
  }
}

export function spanIn(text: string, { line, column, endLine, endColumn }: Diagnostic): Span {
  const offsetOf = (number: number, place: number): number => {
    let start = 0;
    for (let passed = 1; passed < number; passed++) start = text.indexOf('\n', start) + 1 || text.length;
    return Math.min(text.length, start + Math.max(0, place - 1));
  };
  const start = offsetOf(line, column);
  return { start, end: Math.max(start, offsetOf(endLine, endColumn)) };
}

function note(title: string, text: string, examples: readonly string[] = []): HTMLElement {
  const made = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const dom = Object.assign(document.createElement('div'), { className: 'editor-note' });
  dom.append(made('strong', title), made('p', text), ...examples.map((example) => made('code', example)));
  return dom;
}
