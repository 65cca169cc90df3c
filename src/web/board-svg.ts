import type { Game } from '../engine/game/game.js';
import { isTravelled } from '../file/model/traits.js';
import { firstScene, settingOf } from '../table/scene.js';
import { looksOf, type Look } from '../table/tokens.js';
import { plannedBoard, type BoardPlan } from '../telling/picture/board-picture.js';
import { drawMedallion } from '../telling/picture/images.js';
import { FONT, inscribe } from '../telling/picture/lettering.js';
import { element, rounded, textTag } from '../telling/picture/markup.js';
import { INK, PAPER, tint } from '../telling/picture/palette.js';
import type { Words } from '../words/catalogue.js';
import { piecesOf, type Piece } from './pieces.js';

const MIDDLE = { x: 0, y: 0 };

/** A game as it stands, as one `<svg>`: the page's board, with its pieces drawn in where the page would put them. */
export function gameSvg(game: Game, words: Words, ground: boolean | undefined): string {
  const setting = settingOf(game, words);
  const { definition } = setting;
  const seated = looksOf(setting);
  const first = firstScene(game);
  const show = {
    scene: { ...first, players: first.players.map((player, index) => ({ ...player, out: game.players[index]!.out })) },
    steps: game.players.map(({ steps }) => steps),
    luck: undefined,
  };
  const pieces = (plan: BoardPlan): string => {
    const all = isTravelled(definition) ? piecesOf(show, plan, undefined, () => definition.squareStats.size > 0) : [];
    const seen = all.filter(({ count }) => count > 0);
    return element('g', { 'font-family': FONT }, ...seen.map((piece) => drawPiece(piece, seated[piece.seat - 1]!)));
  };
  const valuesAt = (square: number): ReadonlyMap<string, number> => game.valuesAt(square);
  const overlay = { startingBoard: game.startingBoard, players: seated.length, seated, valuesAt, ground };
  return plannedBoard(definition, game.board, overlay, words, pieces).svg;
}

function drawPiece({ x, y, radius, seat, step, count }: Piece, { name, token, image, colour }: Look): string {
  const face = image
    ? drawMedallion(image, MIDDLE, 45, colour)
    : element('circle', { r: 34, fill: tint(colour, 0.14) }) +
      inscribe(token, { width: 58, largest: 46, smallest: 20 }, MIDDLE, { fill: INK });
  const stack =
    element('circle', { cx: 34, cy: -34, r: 20, fill: INK, stroke: PAPER, 'stroke-width': 3 }) +
    inscribe(`${count}`, { width: 32, largest: 26, smallest: 14 }, { x: 34, y: -34 }, { fill: PAPER });
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(radius / 50)})`;
  return element(
    'g',
    { class: 'piece', 'data-seat': seat, 'data-step': step, transform },
    textTag('title', {}, name),
    element('circle', { cy: 5, r: 51, opacity: 0.3 }),
    element('circle', { r: 47, fill: colour, stroke: PAPER, 'stroke-width': 5 }),
    face,
    count > 1 ? stack : '',
  );
}
