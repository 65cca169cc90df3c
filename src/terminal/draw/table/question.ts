import { bareBadge } from '../pieces.js';
import type { TextStyle } from '../../../base/style.js';
import { pack, padEnd, truncate, widthOf, wrap } from '../../../base/width.js';
import type { Words } from '../../../words/catalogue.js';
import { shortName } from './standings.js';
import type { Prompt, Size, TableView } from './view.js';

type Menu = Prompt & { kind: 'menu' };

/** What the shortest hint needs at the end of a line. It is worth more than a question that the options make plain. */
const HINT_ROOM = 10;

/** The question with the keys that work, in as few lines as it can have; with `spacious`, the keys get their own. */
export function questionLines(view: TableView, room: Size, style: TextStyle, spacious: boolean): string[] {
  const { prompt } = view;
  if (!prompt) return [];
  const piece = prompt.seat === undefined ? undefined : view.pieces[prompt.seat - 1]!;
  const name = piece && shortName(piece.name, style);
  const who = piece ? bareBadge(piece, style, style.color ? ` ${name} ` : name) : '';
  const hints = hintsOf(prompt, view, style);
  const lines = promptLines(
    prompt,
    who,
    { ...room, height: room.height - Number(spacious) },
    style,
    view.setting.words,
  );
  if (spacious) return [...lines, hints.find((hint) => widthOf(hint) <= room.width) ?? ''];

  // A menu of several lines has the keys beside its heading.
  const at = prompt.kind === 'menu' && widthOf(lines[0]!) < widthOf(lines.at(-1)!) ? 0 : lines.length - 1;
  const hint = hints.find((each) => widthOf(lines[at]!) + 2 + widthOf(each) <= room.width);
  return hint ? lines.with(at, padEnd(lines[at]!, room.width - widthOf(hint)) + hint) : lines;
}

function promptLines(prompt: Prompt, who: string, room: Size, style: TextStyle, { keys }: Words): string[] {
  const { glyphs, colors } = style;
  const lead = `${who && `${who} `}${glyphs.prompt} `;
  switch (prompt.kind) {
    case 'go':
      return [lead + keys.press[prompt.to]({ key: colors.bold(keys.enter) })];
    case 'wait':
      return [prompt.doing({ player: who }) + (style.ascii ? '...' : glyphs.ellipsis)];
    case 'typing':
      return pack([lead + prompt.ask, `${colors.bold(prompt.typed)}_`], room.width, ' ');
    case 'menu':
      return menuLines(prompt, lead, room, style, keys);
  }
}

function menuLines(menu: Menu, lead: string, { width, height }: Size, style: TextStyle, keys: Words['keys']): string[] {
  const { colors, glyphs } = style;
  const items = menu.options.map((label, index) => {
    const lines = wrap(`${index + 1} ${label}`, width - 2);
    return lines.map((line) => (index === menu.selected ? colors.inverse(colors.bold(`[${line}]`)) : ` ${line} `));
  });
  const row = items.flat().join(' ');
  const oneLine = [`${lead}${menu.ask} ${row}`, ...(menu.isNeeded ? [] : [lead + row, lead + items.flat().join('')])];
  const fitting =
    oneLine.find((line) => widthOf(line) <= width - HINT_ROOM) ?? oneLine.find((line) => widthOf(line) <= width);
  if (fitting) return [fitting];

  const heading = wrap(menu.ask, Math.max(1, width - widthOf(lead)))
    .slice(0, Math.max(1, height >> 1))
    .map((line, index) => (index === 0 ? lead : ' '.repeat(widthOf(lead))) + line);
  const room = Math.max(1, height - heading.length);
  const rows = pack(items.flat(), width, ' ');
  if (rows.length <= room) return [...heading, ...rows];

  // Too long even for that: the rows round the selected option.
  const here = pack([...items.slice(0, menu.selected).flat(), items[menu.selected]![0]!], width, ' ').length - 1;
  const first = Math.max(0, Math.min(rows.length - room, here - (room >> 1)));
  const count = ` ${keys.placeInMenu({ number: menu.selected + 1, count: items.length })}`;
  const counted = truncate(heading.at(-1)!, width - widthOf(count), glyphs.ellipsis) + count;
  return [...heading.with(-1, counted), ...rows.slice(first, first + room)];
}

/** From the fullest down. */
function hintsOf(prompt: Prompt, { setting, isWatched }: TableView, style: TextStyle): string[] {
  const { keys } = setting.words;
  const arrows = style.ascii ? keys.arrows : style.glyphs.left + style.glyphs.right;
  const own = {
    menu: [keys.choose({ key: arrows }), keys.confirm],
    typing: [keys.confirm],
    wait: [keys.hurry],
    go: [],
  }[prompt.kind];
  const shortOwn = prompt.kind === 'menu' ? [`${arrows} ${keys.enter}`] : [];
  const always = isWatched ? [keys.rules] : [keys.undo, keys.rules];
  const leave = prompt.seat === undefined && prompt.kind === 'menu' ? keys.quit : keys.saveAndQuit;
  const brief = [...always, keys.quit];
  const lists = [[...own, ...always, leave], [...own, ...brief], [...shortOwn, ...brief], own, shortOwn];
  return lists.filter((list) => list.length > 0).map((list) => keyHints(list, style));
}

/** Each hint is a key and what it does. */
export function keyHints(hints: readonly string[], { colors, glyphs }: TextStyle): string {
  const dressed = hints.map((hint) =>
    hint.replace(/^(\S+)(.*)$/, (_, key: string, does: string) => colors.bold(key) + colors.dim(does)),
  );
  return dressed.join(colors.dim(` ${glyphs.dot} `));
}
