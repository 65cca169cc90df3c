import { allEffects } from '../../file/model/walk.js';
import { drawObject } from '../picture/emblems.js';
import { drawImage, drawMedallion } from '../picture/images.js';
import { playerRoutesOf, type PlayerRoute } from '../picture/player-routes.js';
import { fit, heightOf, inscribe, write } from '../picture/lettering.js';
import { at, element } from '../picture/markup.js';
import { coloursOf, INK, inkOn, PAPER } from '../picture/palette.js';
import { inGroups } from '../picture/plane.js';
import { routeName } from '../picture/trays.js';
import { isTravelled } from '../../file/model/traits.js';
import { CUT, drawing, FOLD, HEAD, sheet, type KitContext, type Size } from './sheet.js';

/** Something to cut out that a page break may not part. */
export interface Block extends Size {
  readonly markup: string;
}

const GAP = 4;
const LABEL = 4.5;
const MOST_MARKERS = 20;
/** For each player, of an object that a rule hands out. */
const SPARES = 3;

/** The blocks in rows, on as many sheets as they need. */
export function cutOutSheets(context: KitContext, blocks: readonly Block[]): string[] {
  const room = { width: context.page.width, height: context.page.height - HEAD };
  const pages: string[][] = [];
  let [x, y, tallest] = [0, Infinity, 0];
  for (const { width, height, markup } of blocks) {
    if (x + width > room.width - 1) [x, y, tallest] = [0, y + tallest + GAP, 0];
    if (y + height > room.height - 1) {
      pages.push([]);
      [x, y, tallest] = [0, 0, 0];
    }
    pages.at(-1)!.push(at(x + 0.5, y, markup));
    [x, tallest] = [x + width + GAP, Math.max(tallest, height)];
  }
  const { cutOuts, cutting } = context.words.paper;
  return pages.map((parts) => sheet(context, 'cut-outs', drawing(room, ...parts), cutOuts, cutting));
}

/** The blocks on rows of their own, under a heading that stays with the first. */
export function headed(
  { page }: KitContext,
  title: string,
  advice: string,
  [first, ...rest]: readonly Block[],
): Block[] {
  if (!first) return [];
  const width = page.width - 1;
  const heading = fit(title, { width, largest: 3.8, smallest: 2.5, bold: true });
  const note = fit(advice, { width, lines: 4, largest: 2.8 });
  const top = heightOf(heading) + heightOf(note) + 3;
  // As many as fit beside the first come under the heading with it.
  const row = [first];
  const reach = (blocks: readonly Block[]): number => blocks.reduce((sum, block) => sum + block.width + GAP, 0);
  while (rest[0] && reach(row) + rest[0].width <= width) row.push(rest.shift()!);
  const markup = [
    write(heading, 0, heading.size + 1),
    write(note, 0, heightOf(heading) + note.size + 1.3),
    ...row.map((block, index) => at(reach(row.slice(0, index)), top, block.markup)),
  ];
  return [{ width, height: top + Math.max(...row.map(({ height }) => height)), markup: markup.join('') }, ...rest];
}

/** Pieces, owners' markers and counters, sized for the board. They bear their seat's number and route, for a print without colour. */
export function counterBlocks(context: KitContext, squareSide: number): Block[] {
  const { definition, board, seats, words } = context;
  const side = Math.max(10, Math.min(22, squareSide * 0.8));
  const piece = (route: PlayerRoute): string => {
    const token = definition.tokens[route.seat! - 1] ?? `${route.seat}`;
    const image = definition.tokenImages[route.seat! - 1];
    const disc = element('circle', {
      class: 'piece',
      cx: 50,
      cy: 50,
      r: 46,
      fill: route.colour,
      stroke: INK,
      'stroke-width': 2,
    });
    if (image) return disc + drawMedallion(image, { x: 50, y: 50 }, 45, route.colour, routeName(route, words));
    return (
      disc +
      element('circle', { cx: 50, cy: 50, r: 33, fill: PAPER }) +
      (route.id === undefined
        ? centred(token, 42, 50)
        : centred(token, 32, 38) + centred(routeName(route, words), 15, 63))
    );
  };

  const gained = allEffects(definition).flatMap((effect) => (effect.kind === 'gain' ? effect.amounts : []));
  const colours = coloursOf(definition);
  const lying = [...board.objects.values()];
  const counters = [...definition.objects.values()].flatMap((object) => {
    const onBoard = object.pickup === 'never' ? 0 : lying.filter((id) => id === object.id).length;
    const count = onBoard + (gained.some((amount) => amount.object === object.id) ? SPARES * seats : 0);
    const face = drawObject(definition, object, colours.get(object)!, { x: 48, y: 47 }, 36);
    return strips(context, object.label, count, side, element('g', { class: 'counter' }, face));
  });
  const { paper } = words;
  const pieces = definition.board && isTravelled(definition) ? definition.pieces.count : 0;
  const markers = definition.squareStats.has('owner') ? Math.min(MOST_MARKERS, board.last) : 0;
  return [
    ...headed(context, paper.tokens, '', forSeats(context, pieces, side, piece)),
    ...(pieces === 1 ? standUps(context, side) : []),
    ...headed(context, paper.markers, '', seatMarkers(context, markers)),
    ...headed(context, paper.counters, lying.length > 0 ? paper.countersOnBoard : '', counters),
  ];
}

/** A token that is a picture also comes as a tent: folded three times, it stands on its two ends, glued together. */
function standUps({ definition, board, seats, words }: KitContext, side: number): Block[] {
  const width = Math.max(16, side);
  const [face, foot] = [1.35 * width, 0.8 * width];
  const half = face + foot;
  return playerRoutesOf(definition, board, seats).flatMap((route) => {
    const image = route.seat && definition.tokenImages[route.seat - 1];
    if (!image) return [];
    const frame = { x: 1.2, y: 1.2, width: width - 2.4, height: face - 7.4 };
    const name = routeName(route, words);
    const front = [
      element('rect', { width, height: face, fill: route.colour }),
      element('rect', { ...frame, fill: PAPER }),
      drawImage(image, frame, name),
      // To write a name on.
      element('rect', { x: 1.2, y: face - 5.2, width: width - 2.4, height: 4, rx: 1, fill: PAPER }),
    ];
    const glue = inscribe(
      words.paper.glue,
      { width: width - 2, largest: 2.2, smallest: 1.4 },
      { x: width / 2, y: foot / 2 },
      {},
    );
    const markup = [
      at(0, half, ...front),
      at(width, half, element('g', { transform: 'rotate(180)' }, ...front)),
      glue,
      element('path', { d: [foot, half, half + face].map((y) => `M0 ${y}h${width}`).join(''), ...FOLD }),
      element('rect', { class: 'stand-up', width, height: 2 * half, ...CUT }),
    ];
    return { width, height: 2 * half, markup: markup.join('') };
  });
}

function forSeats(context: KitContext, count: number, size: number, draw: (route: PlayerRoute) => string): Block[] {
  const { definition, board, seats, words } = context;
  return playerRoutesOf(definition, board, seats).flatMap((route) => {
    const [{ seat }, name] = [route, routeName(route, words)];
    if (!seat) return [];
    const label = route.id === undefined ? name : words.paper.routeOfSeat({ seat, route: name });
    return strips(context, label, count, size, draw(route));
  });
}

/** So many for each player, in their colour. */
export function seatMarkers(context: KitContext, count: number): Block[] {
  const marker = ({ colour, seat }: PlayerRoute): string => {
    const image = context.definition.tokenImages[seat! - 1];
    return (
      element('rect', { class: 'marker', x: 8, y: 8, width: 84, height: 84, rx: 14, fill: colour }) +
      (image ? drawMedallion(image, { x: 50, y: 50 }, 42, colour) : centred(`${seat}`, 52, 50, inkOn(colour)))
    );
  };
  return forSeats(context, count, 9, marker);
}

function centred(text: string, largest: number, y: number, fill = INK): string {
  return inscribe(text, { width: 56, largest, smallest: 10 }, { x: 50, y }, { fill });
}

/** Rows of equal counters in square cells, as straight cuts are the easy ones. `face` fills a box of 100. */
export function strips({ page }: KitContext, label: string, count: number, side: number, face: string): Block[] {
  const cell =
    element('rect', { width: side, height: side, ...CUT }) +
    element('g', { transform: `scale(${(side / 100).toFixed(4)})` }, face);
  return inGroups(Array<string>(count).fill(cell), Math.floor((page.width - 1) / side)).map((cells) => {
    const width = Math.max(26, cells.length * side);
    const name = write(fit(label, { width, largest: 2.8, smallest: 2 }), 0, LABEL - 1.3);
    const row = cells.map((each, index) => at(index * side, LABEL, each));
    return { width, height: LABEL + side, markup: name + row.join('') };
  });
}
