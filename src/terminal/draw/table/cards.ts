import { Random } from '../../../base/random.js';
import type { TextStyle } from '../../../base/style.js';
import { padEnd, truncate, widest, widthOf, wrap } from '../../../base/width.js';
import { squareLabel } from '../../../file/layout/geometry.js';
import { inkOn } from '../../../telling/picture/palette.js';
import { narrate } from '../../../telling/prose/narration/narrate.js';
import type { Paragraph } from '../../../telling/prose/rules/leaflet.js';
import { explainSquare } from '../../../table/explain-square.js';
import { Canvas } from '../canvas.js';
import type { Size, TableView } from './view.js';

const PAPER = '#ffffff';
const GOLD = '#ffd700';
const WIDEST = 76;
const CONFETTI = { colours: ['#ff5f5f', '#ffd700', '#5fd75f', '#5fafff', '#ff87ff'], oneIn: 22 };
/** The lines at the foot of the screen that nothing may cover: the question and the keys. */
const FOOT = 2;
const CUP = ['   _______   ', ' (|       |) ', '  |   1   |  ', '   \\_____/   ', '    _|_|_    '];

/** The screen with what is laid over it: one square in full, or the result. */
export function withCards(lines: readonly string[], view: TableView, size: Size, style: TextStyle): readonly string[] {
  if (view.prompt?.kind === 'square') return withSquare(lines, view, view.prompt.square, size, style);
  return view.celebration === undefined ? lines : withResult(lines, view, view.celebration, size, style);
}

/** It lies above or below the marked square, wherever there is more room. */
function withSquare(lines: readonly string[], view: TableView, square: number, size: Size, style: TextStyle): string[] {
  const { title, icon, facts, rules } = explainSquare(square, view.scene, view.setting);
  const width = Math.min(WIDEST, size.width - 4);
  const paragraph = ({ text, items }: Paragraph, indent = 0): string[] => [
    ...wrap(style.spelt(text), Math.max(1, width - indent)).map((line) => ' '.repeat(indent) + line),
    ...items.flatMap((item) => paragraph(item, indent + 2)),
  ];
  const body = [{ text: facts.join(' '), items: [] }, ...rules].flatMap((each) => (each.text ? paragraph(each) : []));
  const foot = lines.length - FOOT;
  const marked = Math.max(
    0,
    lines.findIndex((line) => line.includes(style.glyphs.to + squareLabel(view.scene.board, square))),
  );
  const [above, below] = [marked, foot - marked - 2];
  const most = Math.max(1, Math.max(above, below) - 3);
  const shown = body.length > most ? [...body.slice(0, most - 1), view.setting.words.keys.moreInRules] : body;
  const heading = style.colors.bold(icon && !style.ascii ? `${icon} ${title}` : title);
  const card = boxed([heading, ...shown], width, PAPER, style);
  return new Canvas(lines).place(
    0,
    below >= Math.min(above, card.length) ? foot - card.length : marked - card.length,
    card,
  ).lines;
}

/** `moment` counts up while the confetti falls, and is 0 once it has. */
function withResult(lines: readonly string[], view: TableView, moment: number, size: Size, style: TextStyle): string[] {
  const ending = view.paragraphs.findLast(({ isEnding }) => isEnding);
  const canvas = new Canvas(lines);
  const height = lines.length - FOOT;
  if (!ending) return canvas.lines;
  const winner = view.pieces[(ending.seat ?? 0) - 1];
  const random = new Random(view.seed ?? 0);
  for (let flake = 0; winner && moment > 0 && height > 0 && flake < (size.width * height) / CONFETTI.oneIn; flake++) {
    const [x, y] = [random.below(size.width), (random.below(height) + moment * (1 + (flake % 2))) % height];
    const colour = CONFETTI.colours[flake % CONFETTI.colours.length]!;
    canvas.place(x, y, [style.paint(flake % 3 === 0 ? style.glyphs.star : '*', inkOn(colour), colour)]);
  }
  const room = Math.max(1, Math.min(WIDEST, size.width - 4) - 8);
  const { ending: over } = view.scene;
  const [result = '', ...rest] = over
    ? narrate([over], view.setting)[0]!.sentences.map(style.spelt)
    : [ending.read + ending.unread];
  const [text, figures] = [wrap(result, room), rest.flatMap((figure) => wrap(figure, room))];
  const { star } = style.glyphs;
  const cup = winner && height >= CUP.length + text.length + figures.length + 8 ? [...CUP, ''] : [];
  const body = [
    ...cup,
    ...text.map((line) => style.colors.bold(winner ? `${star}  ${line}  ${star}` : line)),
    ...figures,
    '',
  ];
  const width = Math.min(size.width - 4, Math.max(30, widest(body)));
  const centred = (cup.length > 0 ? body : ['', ...body]).map(
    (line) => ' '.repeat(Math.max(0, width - widthOf(line)) >> 1) + line,
  );
  const card = boxed(centred, width, winner ? GOLD : PAPER, style);
  return card.length > height
    ? canvas.lines
    : canvas.place((size.width - width - 4) >> 1, (height - card.length) >> 1, card).lines;
}

function boxed(lines: readonly string[], width: number, ground: string, { glyphs, paint }: TextStyle): string[] {
  const edge = ([left, right]: string): string => left + glyphs.floor.repeat(Math.max(0, width + 2)) + right;
  const inside = lines.map(
    (line) => `${glyphs.wall} ${padEnd(truncate(line, width, glyphs.ellipsis), width)} ${glyphs.wall}`,
  );
  return [edge(glyphs.top), ...inside, edge(glyphs.bottom)].map((line) => paint(line, '#000000', ground));
}
