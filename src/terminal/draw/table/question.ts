import type { TextStyle } from '../../../base/style.js';
import { pack, truncate, widthOf, wrap } from '../../../base/width.js';
import type { Words } from '../../../words/catalogue.js';
import { decidingWords } from '../../../words/deciding.js';
import { movingWords } from '../../../words/moving.js';
import { howToType, movesInBrief, numbersIn, placesOf, type Moves } from './typed-move.js';
import { cardsHeld, handLines, PASS_KEY } from '../hand.js';
import { rangeOf } from '../numbers.js';
import { bareBadge } from '../pieces.js';
import { tallyLines } from '../tally.js';
import { keptInLine } from './dice.js';
import { shortName } from './standings.js';
import type { Menu, Prompt, Size, TableView } from './view.js';

const NOTE_LINES = 3;

/** The question, in as few lines as it can have, under the hand that is on show. In a choice of card, they are one. */
export function questionLines(view: TableView, room: Size, style: TextStyle): string[] {
  const { prompt, faceUp, scene, setting } = view;
  const asked = prompt?.quiz === undefined ? promptLines(view, room, style) : quizLines(view, room, style);
  if (prompt?.kind === 'menu' && prompt.dimmed) {
    // Every card has as many lines for its rule, so that the board keeps still.
    const notes = (prompt.notes ?? []).map((note) => (note ? wrap(style.spelt(note), room.width - 2) : []));
    const length = Math.min(NOTE_LINES, room.height - asked.length, Math.max(0, ...notes.map((note) => note.length)));
    const note = notes[prompt.selected] ?? [];
    const lineAt = (row: number): string =>
      truncate(row < length - 1 ? (note[row] ?? '') : note.slice(row).join(' '), room.width - 2, style.glyphs.ellipsis);
    return [...asked, ...Array.from({ length }, (_, row) => `  ${style.colors.dim(lineAt(row))}`)];
  }
  if (!prompt || faceUp === undefined) return asked;
  const cards = cardsHeld(faceUp, scene, setting, { faceUp: true, ascii: style.ascii });
  const hand = handLines(faceUp, cards, setting, room.width, style);
  return [...hand.slice(0, Math.max(1, room.height - asked.length)), ...asked];
}

/** Nothing of a quiz's question is cut: what is too long for the screen comes in pages. */
function quizLines(view: TableView, room: Size, style: TextStyle): string[] {
  const all = promptLines(view, room, style);
  if (all.length <= room.height || room.height < 2) return all.slice(-room.height);
  const { page, prompt, setting } = view;
  const length = room.height - 1;
  const count = Math.ceil(all.length / length);
  const letter = prompt?.kind === 'menu' ? (prompt.labels?.[prompt.selected] ?? prompt.selected + 1) : 0;
  const selected = letter ? all.findLastIndex((line) => new RegExp(`\\[${letter}\\)? `).test(line)) : -1;
  const wanted = page === undefined ? Math.max(0, selected) : (((page % count) + count) % count) * length;
  const top = Math.min(wanted, all.length - length);
  const { keys } = setting.words;
  const place = keys.placeInMenu({ number: Math.ceil(top / length) + 1, count });
  return [...all.slice(top, top + length), `${keyHints([keys.scroll({ key: 'PgUp/PgDn' })], style)} ${place}`];
}

function promptLines(view: TableView, room: Size, style: TextStyle): string[] {
  const { prompt } = view;
  if (!prompt) return [];
  const { glyphs, colors } = style;
  const { keys } = view.setting.words;
  const piece = prompt.seat === undefined ? undefined : view.pieces[prompt.seat - 1]!;
  const name = piece && shortName(piece.name, style);
  const who = piece ? bareBadge(piece, style, style.color ? ` ${name} ` : name) : '';
  const deciding = decidingWords(view.setting.words);
  const mover = prompt.mover && shortName(view.pieces[prompt.mover - 1]!.name, style);
  const { scene } = view;
  const helped = prompt.seat !== undefined && prompt.seat === scene.helper && view.pieces[scene.mover - 1]!;
  const whose = helped
    ? movingWords(view.setting.words).helping({ other: bareBadge(helped, style, shortName(helped.name, style)) })
    : mover && deciding.inTurnOf({ player: mover });
  const isSpending = piece && scene.kept.some(({ isSpent }) => !isSpent);
  const kept = isSpending ? keptInLine(scene.kept, style) : '';
  // Many throws would leave the question no room, and are drawn beside the board in any case.
  const throws = widthOf(kept) <= room.width / 2 && kept;
  const lead = [who, whose, throws, `${glyphs.prompt} `].filter(Boolean).join(' ');
  switch (prompt.kind) {
    case 'go': {
      if (prompt.to === 'curtain')
        return wrap(deciding.curtain({ player: who, key: colors.bold(keys.enter) }), room.width);
      const press = keys.press[prompt.to]({ key: colors.bold(keys.enter) });
      if (prompt.quiz === undefined) return [lead + press];
      return [...headingOf(prompt.quiz, lead, whole(room), style), ...wrap(press, room.width)];
    }
    case 'wait': {
      const text = prompt.doing({ player: helped ? `${who} ${whose}` : who });
      const lines = /[.。…]$/.test(text) ? wrap(text, room.width) : [text + (style.ascii ? '...' : glyphs.ellipsis)];
      return throws ? pack([...lines, throws], room.width, ' ') : lines;
    }
    case 'tally': {
      const body = tallyLines(prompt.tally, room.width, style);
      return [...headingOf(prompt.quiz!, lead, whole(room), style), ...body, colors.bold(prompt.ask)];
    }
    case 'typing':
      return pack([lead + prompt.ask, `${colors.bold(prompt.typed)}_`], room.width, ' ');
    case 'square':
      return [
        lead +
          keys.lookRound({ key: style.ascii ? keys.arrows : glyphs.left + glyphs.up + glyphs.down + glyphs.right }),
      ];
    case 'menu':
      if (prompt.moves) return moveLines(prompt, prompt.moves, lead, room, style, view.setting.words);
      return prompt.numbers ? numberLines(prompt, lead, room, style) : menuLines(prompt, lead, room, style, keys);
  }
}

/** What has been typed of a move; then the move that it is, or else those that it may become. */
function moveLines(menu: Menu, moves: Moves, lead: string, room: Size, style: TextStyle, words: Words): string[] {
  const { options, selected, digits = '' } = menu;
  const { colors, glyphs } = style;
  const numbers = numbersIn(digits);
  const [exact, begun] = [placesOf(moves, numbers), placesOf(moves, numbers.slice(0, 1))];
  const shown = selected >= 0 && numbers.length === 0 ? [selected] : exact.length > 0 ? exact : begun;
  const item = (place: number): string =>
    place === selected ? colors.inverse(colors.bold(`[${options[place]}]`)) : ` ${options[place]} `;
  const isOpen = (numbers.length === 0 && selected < 0) || shown.length === 0;
  const others = options.filter((_, place) => !moves.ways[place]);
  const items = isOpen ? [...movesInBrief(moves, glyphs.right), ...others].map(colors.dim) : shown.map(item);
  return [
    ...pack([lead + howToType(moves, words), `${colors.bold(digits)}_`].map(style.spelt), room.width, ' '),
    ...pack(items.map(style.spelt), room.width, isOpen ? '   ' : ' '),
  ].slice(0, Math.max(2, room.height));
}

/** The selected number between two arrows, or what has been typed so far; then all that are on offer. */
function numberLines(
  { ask, options, selected, numbers = [], digits = '' }: Menu,
  lead: string,
  room: Size,
  style: TextStyle,
): string[] {
  const { colors, glyphs } = style;
  const number = numbers[selected];
  const label = options[selected] ?? `${digits}_`;
  const isNamed = number === undefined || label.match(/-?\d+/g)?.includes(String(number));
  const value = colors.inverse(colors.bold(`[${isNamed ? label : `${number}) ${label}`}]`));
  const offer = [rangeOf(numbers), ...(numbers.includes(undefined) ? [`${PASS_KEY}) ${options.at(-1)}`] : [])].join(
    ` ${glyphs.dot} `,
  );
  const pieces = [...headingOf(ask, lead, room, style), `${glyphs.left} ${value} ${glyphs.right}`, colors.dim(offer)];
  return pack(pieces.map(style.spelt), room.width, '  ');
}

/** A quiz's texts keep their own line breaks. */
function wrapLines(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => wrap(line, width));
}

function headingOf(text: string, lead: string, { width, height }: Size, style: TextStyle): string[] {
  return wrapLines(style.spelt(text), Math.max(1, width - widthOf(lead)))
    .slice(0, Math.max(1, height))
    .map((line, index) => (index === 0 ? lead : ' '.repeat(widthOf(lead))) + style.colors.bold(line));
}

/** The lines of each option. */
function itemsOf(
  { options, selected, labels, right, quiz, dimmed = [] }: Menu,
  width: number,
  style: TextStyle,
): string[][] {
  const { colors, glyphs } = style;
  // A bare number would run into an option that begins with one.
  const bracket = labels || options.some((label) => /^\d|→/.test(label)) ? ')' : '';
  const items = options.map((label, index) => {
    const isRight = right?.includes(index);
    const verdict = isRight ? ` ${glyphs.tick}` : right !== undefined && index === selected ? ` ${glyphs.cross}` : '';
    const text = `${labels?.[index] ?? index + 1}${bracket} ${style.spelt(label)}${verdict}`;
    const tone = isRight ? colors.green : verdict ? colors.red : String;
    // The letters of long answers stand out.
    const indent = quiz !== undefined && widthOf(text) > width - 2 ? '   ' : '';
    const lines = wrapLines(text, Math.max(1, width - 2 - indent.length));
    return lines
      .map((line, row) => (row > 0 ? indent + line : line))
      .map((line) =>
        index === selected
          ? tone(colors.inverse(colors.bold(`[${line}]`)))
          : verdict
            ? tone(colors.bold(` ${line} `))
            : ` ${line} `,
      );
  });
  // The brackets say it where nothing can be dimmed.
  return [
    ...items,
    ...dimmed.map((label) => wrapLines(`(${style.spelt(label)})`, width - 2).map((line) => colors.dim(` ${line} `))),
  ];
}

function menuLines(menu: Menu, lead: string, room: Size, style: TextStyle, keys: Words['keys']): string[] {
  if (menu.quiz === undefined) {
    const items = itemsOf(menu, room.width, style).flat();
    const row = items.join(' ');
    const bare = menu.isNeeded ? [] : [lead + row, lead + items.join('')];
    const fitting = [`${lead}${style.spelt(menu.ask)} ${row}`, ...bare].find((line) => widthOf(line) <= room.width);
    if (fitting) return [fitting];
    return listed(menu, headingOf(menu.ask, lead, { ...room, height: room.height >> 1 }, style), room, style, keys);
  }
  const heading = [
    ...headingOf(menu.quiz, lead, whole(room), style),
    ...(menu.ask ? wrapLines(style.spelt(menu.ask), room.width) : []),
  ];
  // An answer a line, where there is room.
  const column = itemsOf(menu, room.width - 2, style).flat();
  const rows = pack(itemsOf(menu, room.width, style).flat(), room.width, ' ');
  const isShort = !menu.isForAll && column.length === menu.options.length;
  const most = isShort ? Math.min(room.height, 8) : Infinity;
  const isColumn = menu.labels && heading.length + column.length <= most;
  return [...heading, ...(isColumn ? column.map((line) => `  ${line}`) : rows)];
}

const whole = ({ width }: Size): Size => ({ width, height: Infinity });

function listed(
  menu: Menu,
  heading: string[],
  { width, height }: Size,
  style: TextStyle,
  keys: Words['keys'],
): string[] {
  const items = itemsOf(menu, width, style);
  const room = Math.max(1, height - heading.length);
  const rows = pack(items.flat(), width, ' ');
  if (rows.length <= room) return [...heading, ...rows];

  // Too long even for that: the rows round the selected option.
  const selected = Math.max(0, menu.selected);
  const here = pack([...items.slice(0, selected).flat(), items[selected]![0]!], width, ' ').length - 1;
  const first = Math.max(0, Math.min(rows.length - room, here - (room >> 1)));
  const count = ` ${keys.placeInMenu({ number: selected + 1, count: menu.options.length })}`;
  const counted = truncate(heading.at(-1)!, width - widthOf(count), style.glyphs.ellipsis) + count;
  return [...heading.with(-1, counted), ...rows.slice(first, first + room)];
}

/** The keys of this question, and those that always work. */
export function keysOf(
  { prompt, setting, scene, isWatched, room, hasCurtain, canUndo }: TableView,
  style: TextStyle,
): { own: string[]; always: string[] } {
  const { keys } = setting.words;
  const { hints } = decidingWords(setting.words);
  const arrows = style.ascii ? keys.arrows : style.glyphs.left + style.glyphs.right;
  const ownKeys = (asked: Prompt): string[] => {
    if (asked.hints) return [...asked.hints];
    if (asked.kind === 'wait') return [asked.isMoving ? keys.skip : keys.hurry];
    if (asked.kind !== 'menu') return asked.kind === 'typing' ? [keys.confirm] : [];
    if (asked.right !== undefined) return [keys.hurry];
    if (asked.moves) return [movingWords(setting.words).hint, keys.choose({ key: arrows }), keys.confirm];
    if (asked.numbers) return [keys.choose({ key: arrows }), hints.type, keys.confirm];
    const letters = asked.labels?.filter((letter) => asked.quiz !== undefined || ![PASS_KEY, '-'].includes(letter));
    const range = letters && [...new Set([letters[0], letters.at(-1)])].join('-');
    return [keys.choose({ key: range ?? arrows }), keys.confirm];
  };
  const always = [
    ...(scene.board.last > 0 ? [keys.inspect] : []),
    ...(isWatched || canUndo === false ? [] : [keys.undo]),
    ...(room?.hints ?? []),
    keys.rules,
    keys.quit,
  ];
  const mayLook = hasCurtain && prompt?.seat !== undefined && prompt.kind !== 'wait' && !prompt.hints;
  return { own: [...(prompt ? ownKeys(prompt) : []), ...(mayLook ? [hints.cards] : [])], always };
}

/** As many as fit; those for undo, the rules and quitting are the last to go. */
export function keysLine(view: TableView, width: number, style: TextStyle): string {
  const { keys } = view.setting.words;
  const { own, always } = keysOf(view, style);
  const isOver = view.prompt?.seat === undefined && view.prompt?.kind === 'menu';
  const lists = [
    [...own, ...always.with(-1, isOver || view.room ? keys.quit : keys.saveAndQuit)],
    [...own, ...always],
    // Where they cannot be guessed, a question's own keys come first.
    ...(view.prompt?.hints ||
    view.hasCurtain ||
    (view.prompt?.kind === 'menu' && (view.prompt.numbers ?? view.prompt.dimmed))
      ? [[...own, ...always.slice(-3)]]
      : []),
    always,
    always.slice(-3),
  ];
  const lines = lists.map((list) => keyHints(list, style));
  return lines.find((line) => widthOf(line) <= width) ?? lines.at(-1)!;
}

/** Each hint is a key and what it does. */
export function keyHints(hints: readonly string[], { colors, glyphs }: TextStyle): string {
  const dressed = hints.map((hint) =>
    hint.replace(/^(\S+)(.*)$/, (_, key: string, does: string) => colors.bold(key) + colors.dim(does)),
  );
  return dressed.join(colors.dim(` ${glyphs.dot} `));
}
