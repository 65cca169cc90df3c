// A file from a camera or a drawing program, as a picture that a game can keep. Only its pixels get through.

import { attempted, BoardwrightError } from '../../base/errors.js';
import { dataUrlOf } from '../../file/format/images/data-url.js';
import { bytesOf, faultOfPixels, imageOf } from '../../file/format/images/image-of.js';
import { damaged, kindOf } from '../../file/format/images/kind.js';
import { strippedRaster } from '../../file/format/images/raster.js';
import { cleanSvg } from '../../file/format/images/svg.js';
import type { Crop, Image } from '../../file/model/image.js';
import { LIMITS } from '../../file/model/limits.js';

/** An iPhone turns its HEIC photos into JPEG for a field that asks for these. */
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/gif,image/svg+xml';

/** Those that cannot be used count too, so that they are refused with their cure. */
export const isPicture = ({ name, type }: File): boolean =>
  type.startsWith('image/') || /\.(jpe?g|jfif|png|gif|webp|svg|hei[cf]|avif|tiff?|bmp)$/i.test(name);

/** A drawing of no more bytes than this is kept as it is, sharp or moving. */
const SMALL = 150_000;
export const QUALITY = 0.85;

/** Upright, stripped, and no longer than `side`. An error has its cure on a second line. */
export async function shrunk(file: Blob, side: number, crop?: Crop): Promise<Image> {
  const read = await file
    .slice(0, LIMITS.imageFileBytes + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(damaged()));
  const bytes = bytesOf(new Uint8Array(read));
  const kind = kindOf(bytes);
  const drawing = kind === 'svg' ? cleanSvg(bytes) : undefined;
  const fault = faultOfPixels(kind === 'svg' ? drawing!.rasters : [strippedRaster(kind, bytes)]);
  if (fault) throw new BoardwrightError(`${fault}\nSave a smaller copy.`);
  const mayStay = !crop && (drawing !== undefined || (kind !== 'jpeg' && bytes.length <= SMALL));
  const whole = mayStay ? attempted(() => imageOf(bytes)) : undefined;
  if (whole && !(whole instanceof BoardwrightError) && (drawing || Math.max(whole.width, whole.height) <= side))
    return whole;

  // A browser turns a photo upright as it decodes it.
  const source = await (drawing ? decoded(dataUrlOf('svg', drawing.bytes)) : createImageBitmap(new Blob([read]))).catch(
    () => Promise.reject(damaged()),
  );
  const { left, top, right, bottom } = crop ?? { left: 0, top: 0, right: 0, bottom: 0 };
  const { width, height } = source;
  const part = new DOMRect(left * width, top * height, (1 - left - right) * width, (1 - top - bottom) * height);
  const longest = Math.max(part.width, part.height);
  for (let scale = drawing ? side / longest : Math.min(1, side / longest); ; scale *= 0.8) {
    const url = redrawn(source, part, scale);
    if (url.length * 0.75 > LIMITS.imageBytes) continue;
    if ('close' in source) source.close();
    return imageOf(url);
  }
}

async function decoded(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(document.createElement('img'), { src });
  await image.decode();
  return image;
}

function redrawn(source: ImageBitmap | HTMLImageElement, part: DOMRect, scale: number): string {
  const [width = 1, height = 1] = [part.width, part.height].map((size) => Math.max(1, Math.round(size * scale)));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.scale(width / part.width, height / part.height);
  context.drawImage(source, -part.x, -part.y, source.width, source.height);
  const isOpaque = context.getImageData(0, 0, width, height).data.every((value, at) => at % 4 < 3 || value === 255);
  return context.canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/png', QUALITY);
}
