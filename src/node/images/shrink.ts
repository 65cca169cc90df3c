// Turns pictures upright and makes them small. This is a program of its own: sharp is asynchronous and slow to load, so
// shrunk-images.ts starts it when there is work, and waits. Jobs come on standard input, and results go to the output.
//
// A photo becomes a JPEG, and a drawing or a cut-out a PNG: those two are drawn by everything that opens an SVG or a PDF.

import { availableParallelism } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import sharp, { type Sharp, type SharpOptions } from 'sharp';
import { BoardwrightError } from '../../base/errors.js';
import { faultOfPixels, faultOfSize } from '../../file/format/images/image-of.js';
import { damaged, kindOf } from '../../file/format/images/kind.js';
import { strippedRaster } from '../../file/format/images/raster.js';
import { IMAGE_SIDES, type Crop } from '../../file/model/image.js';
import { LIMITS } from '../../file/model/limits.js';

export interface ShrinkJob {
  /** An SVG has been cleaned already. */
  readonly bytes: Uint8Array;
  readonly side: number;
  readonly mostBytes: number;
  readonly crop: Crop | undefined;
}

/** The small picture, or why there is none, with the cure on a second line. */
export type Shrunk = Uint8Array | string;

// Many a phone writes a JPEG that earns a warning.
const READING: SharpOptions = { failOn: 'error', limitInputPixels: LIMITS.imagePixels };
const LONGEST = { seconds: 60 };

async function shrunk(job: ShrinkJob): Promise<Uint8Array> {
  const { bytes, side, mostBytes, crop } = job;
  const kind = kindOf(bytes);
  if (kind === 'svg')
    return still(sharp(bytes, { ...READING, unlimited: true, density: (72 * side) / IMAGE_SIDES.square }), job, false);
  const raster = strippedRaster(kind, bytes);
  const tooLarge = faultOfPixels([{ ...raster, frames: 1 }]);
  if (tooLarge) throw new BoardwrightError(`${tooLarge}\nSave a smaller copy.`);

  const moves = raster.frames > 1 && !faultOfPixels([raster]) && !crop;
  const source = sharp(bytes, READING).timeout(LONGEST);
  const { hasProfile, space, depth } = await source.metadata();
  const isPlain = raster.orientation === 1 && !hasProfile && space !== 'cmyk' && depth === 'uchar' && !crop;
  const isSmall =
    Math.max(raster.width, raster.height) <= side &&
    (moves || raster.bytes.length <= mostBytes) &&
    !faultOfSize(raster.bytes, [raster]);
  // Coding it again would only blur it. It is decoded all the same, which finds any damage.
  if (isPlain && isSmall && (await source.stats()).isOpaque !== raster.transparent) return raster.bytes;
  if (moves && kind !== 'png') {
    const frames = sharp(bytes, { ...READING, animated: true }).timeout(LONGEST);
    const film = await within(frames, Math.min(side, IMAGE_SIDES.square)).webp({ quality: 70, effort: 1 }).toBuffer();
    if (film.length <= LIMITS.imageBytes) return film;
  }
  return still(source, job, kind === 'jpeg');
}

const within = (picture: Sharp, side: number): Sharp =>
  picture.resize(side, side, { fit: 'inside', withoutEnlargement: true });

/** The best coding that is small enough, and failing that a smaller picture. */
async function still(source: Sharp, { side, mostBytes, crop }: ShrinkJob, isPhoto: boolean): Promise<Uint8Array> {
  const upright = source.timeout(LONGEST).autoOrient();
  if (crop) {
    const { width, height } = (await source.metadata()).autoOrient;
    const [left, top] = [Math.floor(crop.left * width), Math.floor(crop.top * height)];
    const [right, bottom] = [Math.ceil((1 - crop.right) * width), Math.ceil((1 - crop.bottom) * height)];
    upright.extract({ left, top, width: right - left, height: bottom - top });
  }
  const { data, info } = await within(upright, side).toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const isOpaque = channels === 3 || data.every((byte, at) => at % 4 < 3 || byte === 255);
  const codings: ((pixels: Sharp) => Sharp)[] = [
    ...(isPhoto ? [] : [(pixels: Sharp) => pixels.png()]),
    ...(isOpaque
      ? [80, 65].map((quality) => (pixels: Sharp) => pixels.jpeg({ quality }))
      : [(pixels: Sharp) => pixels.png({ palette: true, effort: 1 })]),
  ];
  for (let longest = Math.max(width, height); ; longest = Math.floor(longest * 0.8)) {
    for (const code of codings) {
      const pixels = within(sharp(data, { raw: { width, height, channels } }), longest);
      const coded = await code(isOpaque ? pixels.removeAlpha() : pixels).toBuffer();
      if (coded.length <= mostBytes) return coded;
    }
  }
}

async function main(): Promise<void> {
  const jobs = deserialize(await buffer(process.stdin)) as ShrinkJob[];
  const [waiting, results] = [jobs.entries(), [] as Shrunk[]];
  const work = async (): Promise<void> => {
    for (const [index, job] of waiting)
      results[index] = await shrunk(job).catch(
        (error) => (error instanceof BoardwrightError ? error : damaged()).message,
      );
  };
  await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, work));
  process.stdout.write(serialize(results));
}

void main();
