// An author's pictures in a drawing. Each is in the markup once, and is pointed to wherever it shows. Its id is made
// of its content, so two boards in one page share an id only where they share the picture.

import { printable } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import { imageName, type Image } from '../../file/model/image.js';
import { element, rounded } from './markup.js';
import type { Box, Point } from './plane.js';

const idOf = (image: Image): string => `picture-${imageName(image).split('.')[0]}`;

/** `fills` crops it to cover the box; otherwise all of it shows. `label` is for screen readers. */
export function drawImage(image: Image, box: Box, label = '', fills = !image.transparent): string {
  const { x, y, width, height } = box;
  // Heads are near the top of a tall photo, so it loses most at its foot.
  const shown = fills ? Math.min(image.height, (image.width * height) / width) : image.height;
  const viewBox = [0, (image.height - shown) / 5, image.width, shown].map(rounded).join(' ');
  const view = { viewBox, preserveAspectRatio: fills ? 'xMidYMid slice' : undefined };
  const named = label ? { role: 'img', 'aria-label': printable(label) } : {};
  return element('svg', { x, y, width, height, ...view, ...named }, element('use', { href: `#${idOf(image)}` }));
}

export function squareAround({ x, y }: Point, half: number): Box {
  return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
}

/** A disc with the picture in it. Its ring covers a photo's corners, which spares a clip path and its id. */
export function drawMedallion(image: Image, centre: Point, radius: number, ring: string, label = ''): string {
  const circle = { cx: centre.x, cy: centre.y };
  const inner = radius * 0.7;
  if (image.transparent) {
    const disc = element('circle', {
      ...circle,
      r: radius * 0.92,
      fill: '#fff',
      stroke: ring,
      'stroke-width': radius * 0.16,
    });
    return disc + drawImage(image, squareAround(centre, inner), label);
  }
  const band = { r: (radius + inner) / 2 - 0.1, fill: 'none', stroke: ring, 'stroke-width': radius - inner + 0.2 };
  return drawImage(image, squareAround(centre, inner), label) + element('circle', { ...circle, ...band });
}

/** All that a board, its pieces or its legend may show. A card's picture is no part of that. */
export function boardImages(definition: Definition): Image[] {
  const { theme, details, squares, objects, decks, squareStats, terms, tokenImages } = definition;
  const things = [details, squares, objects, decks, squareStats, terms].flatMap((all) => [...all.values()]);
  const images = [
    theme.background,
    ...[theme.snake, theme.ladder, ...things].map(({ image }) => image),
    ...tokenImages,
  ];
  return [...new Set(images)].filter((image) => typeof image === 'object');
}

/** What `drawImage` points to: all of these, or those of them that some markup shows. */
export function imageDefs(images: readonly Image[], shownIn?: string): string {
  const shown = shownIn === undefined || images.length === 0 ? undefined : new Set(shownIn.match(/picture-\w{16}/g));
  const needed = [...new Set(images)].filter((image) => shown?.has(idOf(image)) ?? true);
  // A data: URL has nothing to escape, and is long.
  const each = needed.map(
    (image) => `<image id="${idOf(image)}" width="${image.width}" height="${image.height}" href="${image.url}"/>`,
  );
  return each.length > 0 ? element('defs', {}, ...each) : '';
}

/** The same for an HTML page, in which it takes no room. */
export function imageStore(images: readonly Image[], shownIn?: string): string {
  const defs = imageDefs(images, shownIn);
  const unseen = { 'aria-hidden': 'true', style: 'position:absolute;top:0;width:0;height:0' };
  return defs && element('svg', unseen, defs);
}
