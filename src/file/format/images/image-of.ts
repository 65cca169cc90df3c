// The one gate through which every picture enters a game, whoever has made it small.

import { BoardwrightError } from '../../../base/errors.js';
import type { Image } from '../../model/image.js';
import { inMegabytes, LIMITS, withCommas } from '../../model/limits.js';
import { bytesOfDataUrl, dataUrlOf, isDataUrl } from './data-url.js';
import { kindOf } from './kind.js';
import { strippedRaster, type Raster } from './raster.js';
import { cleanSvg } from './svg.js';

/** A file's bytes, a `data:` URL, or an SVG's text. */
export type ImageContent = Uint8Array | string;

const SHRINK =
  'Make it smaller, or name its file in a game on the disk or drop it in the studio, which do that for you.';

/** Recent pictures by their URL: a search defines one game hundreds of times. */
const known = new Map<string, Image>();
let knownLength = 0;

export function bytesOf(content: ImageContent): Uint8Array {
  const most = LIMITS.imageFileBytes;
  if (content.length > most)
    throw new BoardwrightError(`this picture passes the limit of ${inMegabytes(most)}\nSave a smaller copy, as JPEG.`);
  if (typeof content !== 'string') return content;
  return isDataUrl(content) ? bytesOfDataUrl(content.trim()) : new TextEncoder().encode(content);
}

/** Checks and strips a picture, but cannot make it small. An error has its cure on a second line. */
export function imageOf(content: ImageContent, warn?: (message: string, cure: string) => void): Image {
  if (typeof content === 'string' && known.has(content)) return known.get(content)!;
  const given = bytesOf(content);
  const kind = kindOf(given);
  const picture = kind === 'svg' ? cleanSvg(given) : strippedRaster(kind, given);
  const fault = faultOfSize(picture.bytes, 'rasters' in picture ? picture.rasters : [picture]);
  if (fault) throw new BoardwrightError(`${fault}\n${SHRINK}`);
  const orientation = 'orientation' in picture ? picture.orientation : 1;
  if (orientation > 1 && kind !== 'jpeg')
    throw new BoardwrightError('this picture is stored turned, which cannot be undone here\nSave it as JPEG.');
  if ('hasLostFiles' in picture && picture.hasLostFiles)
    warn?.('this drawing names another file, and is shown without it', 'Embed that in the drawing, or save it as PNG.');
  const [width, height] = orientation > 4 ? [picture.height, picture.width] : [picture.width, picture.height];
  const transparent = 'rasters' in picture || picture.transparent;
  return remembered({ url: dataUrlOf(kind, picture.bytes), width, height, transparent });
}

/** Why a game cannot hold a picture of these bytes, which is or contains these rasters; nothing if it can. */
export function faultOfSize({ length }: Uint8Array, rasters: readonly Raster[]): string | undefined {
  const large = rasters.find(({ width, height }) => Math.max(width, height) > LIMITS.imageSide);
  if (large)
    return `this picture has ${large.width} × ${large.height} pixels, and the limit here is ${withCommas(LIMITS.imageSide)} a side`;
  if (length > LIMITS.imageBytes) return `this picture passes the limit here, of ${inMegabytes(LIMITS.imageBytes)}`;
  return faultOfPixels(rasters);
}

export function faultOfPixels(rasters: readonly Raster[]): string | undefined {
  const pixels = rasters.reduce((sum, { width, height, frames }) => sum + width * height * frames, 0);
  if (pixels <= LIMITS.imagePixels) return undefined;
  return `this picture has ${withCommas(pixels)} pixels in all, and the limit is ${withCommas(LIMITS.imagePixels)}`;
}

function remembered(image: Image): Image {
  if (!known.has(image.url)) {
    known.set(image.url, Object.freeze(image));
    knownLength += image.url.length;
    for (const url of known.keys()) {
      if (knownLength <= 2 * LIMITS.allImageBytes && known.size <= 2 * LIMITS.images) break;
      known.delete(url);
      knownLength -= url.length;
    }
  }
  return known.get(image.url)!;
}
