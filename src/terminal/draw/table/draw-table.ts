import { printable } from '../../../base/printable.js';
import { drawBoard, jumpKey } from '../draw-board.js';
import { placedPieces } from '../pieces.js';
import type { TextStyle } from '../../../base/style.js';
import { padEnd, truncate, widest, widthOf, wrap } from '../../../base/width.js';
import { boardLines } from './board-window.js';
import { diceLines } from './dice.js';
import { newsLines, storyLines } from './news.js';
import { questionLines } from './question.js';
import { scoreboardLines } from './scoreboard.js';
import { cutStandings, packedStandings, roomyStandings } from './standings.js';
import type { Size, TableView } from './view.js';

/** From this width on, the players and the story stand beside the board. */
const WIDE = 118;
const PANEL = { least: 36, most: 56, gap: 2 };
/** The lines kept for the story where there is room, so that the board's size does not change with each move. */
const STORY = { least: 3, most: 8 };
/** The title, the keys, and a blank line above each of the standings, the story and the question. */
const TRIMMINGS = 5;

/** The whole screen: never more lines or columns than `size` has. */
export function drawTable(view: TableView, size: Size, style: TextStyle): string[] {
  const lines = sideBySide(view, size, style) ?? spacious(view, size, style) ?? tight(view, size, style);
  return lines.slice(-size.height).map((line) => truncate(line, size.width, style.glyphs.ellipsis));
}

/** What stays on the terminal after a game has ended. */
export function drawKeepsake(view: TableView, width: number, style: TextStyle): string[] {
  const { setting, scene, pieces } = view;
  return [
    ...drawBoard(setting.definition, scene.board, {
      style,
      width,
      pieces: placedPieces(pieces, scene),
      words: setting.words,
    }),
    ...roomyStandings(view, width, style),
    ...newsLines(view, width, style),
  ];
}

function sideBySide(view: TableView, { width, height }: Size, style: TextStyle): string[] | undefined {
  if (width < WIDE || view.scene.board.last === 0) return undefined;
  const foot = [
    ...noticeLines(view, width, style),
    ...questionLines(view, { width, height: height >> 2 }, style, true),
  ];
  const room = height - 2 - Math.max(2, foot.length);
  const board = boardLines(view, { width: width - Math.max(PANEL.least, width >> 2) - PANEL.gap, height: room }, style);
  const boardWidth = widest(board) + PANEL.gap;
  const panelWidth = Math.min(PANEL.most, width - boardWidth);
  const standings = roomyStandings(view, panelWidth, style);
  const least = standings.length + 1 + Math.max(STORY.least, newsLines(view, panelWidth, style).length);
  if (least > room) return undefined;

  const tall = Math.max(board.length, least);
  const dice = diceLines(view.scene.roll?.faces ?? [], panelWidth, style);
  const top = [...standings, '', ...(dice.length > 0 && least + dice.length < tall ? [...dice, ''] : [])];
  const panel = [...top, ...storyLines(view, { width: panelWidth, height: tall - top.length }, style)];
  const rows = Array.from({ length: tall }, (_, row) => padEnd(board[row] ?? '', boardWidth) + (panel[row] ?? ''));
  return [titleLine(view, boardWidth + panelWidth, style), ...rows, '', ...foot];
}

function spacious(view: TableView, { width, height }: Size, style: TextStyle): string[] | undefined {
  const { board } = view.scene;
  const standings = roomyStandings(view, width, style);
  const notices = noticeLines(view, width, style);
  const question = questionLines(view, { width, height: height >> 1 }, style, true);
  const fixed = TRIMMINGS + standings.length + question.length - 1;
  const least = Math.max(STORY.least, notices.length + newsLines(view, width, style).length);
  const room = { width, height: height - fixed - least };
  if (room.height < 2 * board.rows) return undefined;

  const picture = board.last > 0 ? boardLines(view, room, style) : scoreboardLines(view, room, style);
  const lines = Math.max(least, Math.min(STORY.most, height - fixed - picture.length)) - notices.length;
  const story = filled(storyLines(view, { width, height: lines }, style), lines);
  return [titleLine(view, width, style), ...picture, '', ...standings, '', ...story, ...notices, '', ...question];
}

/** Every line counts: the players share lines before the board gives any up. */
function tight(view: TableView, { width, height }: Size, style: TextStyle): string[] {
  const { board } = view.scene;
  const third = Math.max(1, Math.floor(height / 3));
  const foot = [...noticeLines(view, width, style), ...questionLines(view, { width, height: third }, style, false)];
  const news = Math.max(1, Math.min(third, newsLines(view, width, style).length));
  const spare = height - 2 * board.rows - foot.length;

  const roomy = roomyStandings(view, width, style);
  const [packed, terse] = [packedStandings(view, width, style, false), packedStandings(view, width, style, true)];
  const standings =
    [roomy, packed].find(({ length }) => length + Math.max(2, news) <= spare) ??
    [roomy, packed, terse].find(({ length }) => length + news <= spare) ??
    [roomy, packed, terse].find(({ length }) => length <= Math.min(third, terse.length)) ??
    cutStandings(view, width, third, style);

  const room = height - foot.length - standings.length;
  // A board that must scroll anyway leaves the story a second line, and so keeps its size from move to move.
  const kept = spare < 0 ? Math.max(2, news) : news;
  const picture =
    board.last > 0 ? boardLines(view, { width, height: Math.min(room - kept, 2 * board.rows + 1) }, style) : [];
  const title = room - picture.length > Math.max(STORY.least, news) ? [titleLine(view, width, style)] : [];
  const left = room - picture.length - title.length;
  const gap = left - 2 >= Math.max(STORY.least, news) ? [''] : [];
  const lines = Math.max(1, Math.min(left - 2 * gap.length, Math.max(news, STORY.most)));
  return [
    ...title,
    ...picture,
    ...gap,
    ...standings,
    ...gap,
    ...filled(storyLines(view, { width, height: lines }, style), lines),
    ...foot,
  ];
}

function titleLine({ setting, scene, seed }: TableView, width: number, style: TextStyle): string {
  const { definition, words } = setting;
  const name = style.colors.bold(printable(definition.name));
  const round = words.table.round({ round: scene.round, last: definition.win.rounds });
  const facts = style.colors.dim(`${round} ${style.glyphs.dot} ${words.table.seed({ seed })}`);
  const right = [[...jumpKey(scene.board, style, words), facts].join('   '), facts, ''].find(
    (text) => widthOf(name) + 3 + widthOf(text) <= width,
  );
  return right ? padEnd(name, width - widthOf(right)) + right : name;
}

function noticeLines({ notices }: TableView, width: number, { colors }: TextStyle): string[] {
  return notices.flatMap((notice) => wrap(`! ${notice}`, width)).map((line) => colors.bold(colors.red(line)));
}

/** The newest line stays next to the question. */
function filled(lines: readonly string[], height: number): string[] {
  return [...new Array<string>(Math.max(0, height - lines.length)).fill(''), ...lines];
}
