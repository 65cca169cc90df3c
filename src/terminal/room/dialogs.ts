// Small questions that each take the whole screen, so that they can be put in the middle of a game.

import { printable } from '../../base/printable.js';
import type { TextStyle } from '../../base/style.js';
import { charactersOf, truncate, wrap } from '../../base/width.js';
import { ROOM_LIMITS } from '../../room/limits.js';
import type { Words } from '../../words/catalogue.js';
import { consoleWords } from '../../words/room/console/catalogue.js';
import { keyHints } from '../draw/table/question.js';
import type { Size } from '../draw/table/view.js';
import { isEnd, isEnter, type Keystroke } from '../keyboard.js';
import type { Terminal } from '../terminal.js';
import { TypeAhead } from '../type-ahead.js';

export interface Item<Value> {
  readonly title: string;
  readonly value: Value;
  /** Picks it at once. */
  readonly key?: string;
  /** Another name that can be typed for it. */
  readonly alias?: string;
}

/** Each gives undefined if it is left with Escape, or when `closing` settles. Their texts must be safe to print. */
export class Dialogs {
  constructor(
    private readonly terminal: Terminal,
    private readonly style: TextStyle,
    private readonly words: Words,
    private readonly closing: Promise<unknown>,
  ) {}

  /** In a list without keys, typing a name goes to its item. */
  async pick<Value>(heading: string, items: readonly Item<Value>[], selected = 0): Promise<Value | undefined> {
    const { colors, glyphs, ascii } = this.style;
    const { keys } = this.words;
    const rowOf = ({ title, key }: Item<Value>, place: number): string => {
      const text = key ? `${colors.bold(key)}  ${title}` : title;
      return place === selected ? `${glyphs.pointer} ${colors.inverse(text)}` : `  ${text}`;
    };
    const hints = [keys.choose({ key: ascii ? keys.arrows : glyphs.up + glyphs.down }), keys.confirm];
    const typeAhead = new TypeAhead(items.map(({ title, key, alias = '' }) => (key ? [] : [title, alias])));
    for (let isFirst = true; ; isFirst = false) {
      const place =
        items.length >= this.#pageHeight ? [keys.placeInMenu({ number: selected + 1, count: items.length })] : [];
      const key = await this.#ask([heading, ...place].join(' '), hints, ({ height }) => {
        const top = Math.max(0, Math.min(items.length - height, selected - (height >> 1)));
        return items.map(rowOf).slice(top);
      });
      if (!key) return undefined;
      const typed = key.text?.toLowerCase();
      // It was meant for the question before this one.
      if (isFirst && key.isRepeat && !isEnter(key)) continue;
      const picked = isEnter(key) ? items[selected] : items.find((item) => typed && item.key === typed);
      if (picked) return picked.value;
      selected = typeAhead.take(key) ?? scrolled(selected, key, items.length - 1, this.#pageHeight);
    }
  }

  async confirm(question: string): Promise<boolean> {
    const { table, keys } = this.words;
    const items = [table.yes, table.no].map((title, place) => ({ title, key: keys.yesOrNo[place]!, value: !place }));
    return (await this.pick(question, items, 1)) ?? false;
  }

  async typeName(heading: string): Promise<string | undefined> {
    const { colors, glyphs } = this.style;
    for (let typed = ''; ;) {
      const key = await this.#ask(heading, [this.words.keys.confirm], () => [
        `${glyphs.prompt} ${colors.bold(typed)}_`,
      ]);
      if (!key || (isEnter(key) && typed.trim())) return key && typed.trim();
      const { text = '' } = key;
      if (key.name === 'backspace') typed = charactersOf(typed).slice(0, -1).join('');
      else if (printable(text) === text && [...typed].length < ROOM_LIMITS.name) typed += text;
    }
  }

  /** A long text, a page at a time. */
  async read(heading: string, linesFor: (width: number) => readonly string[]): Promise<void> {
    const { keys } = this.words;
    const { ascii, glyphs } = this.style;
    const hints = [keys.scroll({ key: ascii ? keys.arrows : glyphs.up + glyphs.down })];
    for (let top = 0; ;) {
      const key = await this.#ask(heading, hints, ({ width }) => linesFor(width).slice(top));
      const last = Math.max(0, linesFor(this.terminal.size.width).length - this.#pageHeight);
      if (!key || key.name === 'q' || (isEnter(key) && top >= last)) return;
      top = scrolled(
        top,
        isEnter(key) || key.name === 'space' ? { ...key, name: 'pagedown' } : key,
        last,
        this.#pageHeight,
      );
    }
  }

  /** Under a heading of one line. */
  get #pageHeight(): number {
    return Math.max(1, this.terminal.size.height - 4);
  }

  async #ask(
    heading: string,
    hints: string[],
    body: (room: Size) => readonly string[],
  ): Promise<Keystroke | undefined> {
    const { style } = this;
    this.terminal.show(({ width, height }) => {
      const head = heading
        .split('\n')
        .flatMap((part) => wrap(style.spelt(part), width).map((line) => style.colors.bold(line)));
      const room = { width, height: Math.max(1, height - head.length - 3) };
      const foot = keyHints([...hints, consoleWords(this.words).hints.back], style);
      const lines = [...head, '', ...body(room).slice(0, room.height), '', foot].slice(-height);
      return lines.map((line) => truncate(style.spelt(line), width, style.glyphs.ellipsis));
    });
    const key = await this.terminal.keyboard.nextBefore(this.closing);
    return key && !isEnd(key) && key.name !== 'escape' ? key : undefined;
  }
}

function scrolled(place: number, { name = '' }: Keystroke, last: number, page: number): number {
  const by = { down: 1, tab: 1, up: -1, pagedown: page, pageup: -page, end: last, home: -last }[name] ?? 0;
  return Math.max(0, Math.min(last, place + by));
}
