import type { Words } from '../../words/catalogue.js';
import { inWords } from '../../words/english.js';
import type { PlayerRoute } from './player-routes.js';
import { fit, heightOf, inscribe, write } from './lettering.js';
import { element } from './markup.js';
import { FELT, INK, inkOn, PAPER, RIM, shade, tint, type Paint } from './palette.js';
import { doorOf, type DrawingPlan } from './plan.js';
import type { Tray } from './tray-places.js';
import { grown, middleOf, through, type Box } from './plane.js';
import type { Overlay } from './squares.js';

const UNUSED = 0.3;

/** Named in words too, for a print without colour. */
export function routeName({ id, seat }: PlayerRoute, words: Words): string {
  return id === undefined ? words.names.player({ seat: seat! }) : words.board.route({ name: inWords(id) });
}

/** What belongs to each route beside the squares: its trays, and its wedge of the hub. */
export function drawTrays(
  { cells, playerRoutes, hub }: DrawingPlan,
  words: Words,
  seated: Overlay['seated'] = [],
): string {
  return playerRoutes
    .map((route) => {
      const { waiting, home, colour, seat } = route;
      const name = seated[(seat ?? 0) - 1]?.name ?? routeName(route, words);
      const parts = [
        hub ? drawWedge(hub, doorOf(cells, route, hub), colour) : '',
        waiting && waiting.kind !== 'bar' ? drawTray(waiting, colour, words.board.waitingTray({ name })) : '',
        home?.kind === 'shelf' ? drawTray(home, colour, words.board.homeTray({ name })) : '',
      ].join('');
      return parts && element('g', { class: 'trays', 'data-seat': seat, opacity: seat ? undefined : UNUSED }, parts);
    })
    .join('');
}

/** The table inside a track that runs round the edge, with the game's name. */
export function drawMiddle({ definition: { name }, inside, middle }: DrawingPlan, { ground }: Paint): string {
  if (!inside) return '';
  const felt = ground ? '' : element('rect', { ...inside, fill: FELT });
  if (!middle) return felt;
  const largest = Math.min(middle.width / 7, middle.height / 4);
  const title = fit(name, { width: middle.width * 0.8, lines: 2, largest, smallest: largest / 3, bold: true });
  const { x, y } = middleOf(middle);
  const onGround = {
    fill: PAPER,
    stroke: shade(ground ?? INK),
    'stroke-width': title.size / 6,
    'paint-order': 'stroke',
  };
  const style = { class: 'title', ...(ground ? onGround : { fill: '#3f6b3a' }), 'text-anchor': 'middle' };
  return felt + write(title, x, y - heightOf(title) / 2 + title.size * 0.95, style);
}

function drawTray({ kind, spots, radius, ...box }: Tray, colour: string, name: string): string {
  const places = spots.map(({ x, y }) => element('circle', { cx: x, cy: y, r: radius }));
  const centred = { 'text-anchor': 'middle' };
  if (kind === 'shelf') {
    const heading = fit(name, { width: box.width - 14, largest: 15, smallest: 8, bold: true });
    return [
      element('rect', { ...box, rx: 14, fill: tint(colour, 0.25), stroke: colour, 'stroke-width': 3 }),
      write(heading, middleOf(box).x, box.y + 21, { ...centred, fill: INK }),
      element('g', { fill: PAPER, stroke: shade(colour), 'stroke-width': 1.5 }, ...places),
    ].join('');
  }
  const rim = box.width * 0.15;
  const room = { width: box.width * 0.8, largest: rim * 0.5, smallest: 8 };
  const fill = tint(colour, 0.85);
  return [
    element('rect', { ...box, fill, stroke: RIM, 'stroke-width': 8 }),
    element('rect', { ...grown(box, -rim), rx: rim / 2, fill: PAPER }),
    inscribe(name, room, { x: middleOf(box).x, y: box.y + rim / 2 }, { ...centred, fill: inkOn(fill) }),
    element('g', { fill: tint(colour, 0.2), stroke: colour, 'stroke-width': 5 }, ...places),
  ].join('');
}

/** The quarter of the hub on the side of a route's last square. */
function drawWedge(hub: Box, end: Box, colour: string): string {
  const centre = middleOf(hub);
  const reach = hub.width / 2;
  const x = Math.sign(middleOf(end).x - centre.x) * reach;
  const y = Math.sign(middleOf(end).y - centre.y) * reach;
  const corners = [1, -1].map((side) => ({ x: centre.x + x + side * y, y: centre.y + y + side * x }));
  const d = `${through([centre, ...corners])}Z`;
  return element('path', { d, fill: tint(colour, 0.85), stroke: RIM, 'stroke-width': 3 });
}
