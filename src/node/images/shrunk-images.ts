// The loader's option `images` under Node: it has every picture made small, by one child process for a whole game.
// What comes of that is kept by the hash of the content, so that only the first use of a photo waits for it.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { attempted, BoardwrightError, unlessItFails } from '../../base/errors.js';
import { bytesOf, faultOfPixels, faultOfSize, imageOf, type ImageContent } from '../../file/format/images/image-of.js';
import { kindOf } from '../../file/format/images/kind.js';
import type { FindImage, FindImages, WantedImage } from '../../file/format/images/read-images.js';
import { cleanSvg } from '../../file/format/images/svg.js';
import { packageRoot } from '../package-root.js';
import { filesIn, stateFolder } from '../state-folder.js';
import { writeAtomically } from '../write-atomically.js';
import type { ShrinkJob, Shrunk } from './shrink.js';

type Result = ImageContent | BoardwrightError;

/** 64 kB for a token, and 512 kB for a ground. */
const BYTES_A_PIXEL_OF_SIDE = 256;
/** So much of the originals is held at a time. */
const BATCH_BYTES = 200e6;
const KEPT_MILLISECONDS = 30 * 24 * 3600e3;
/** Raise it when shrink.ts would give another result. */
const RECIPE = 1;

const cacheFolder = (): string => join(stateFolder(), 'pictures');

/** Like `imagesFrom`, but it makes small what `find` finds. */
export function shrunkImagesFrom(find: FindImage): FindImages {
  return (wanted) => {
    const results: Result[] = [];
    const batch = new Map<string, { readonly job: ShrinkJob; readonly places: number[] }>();
    const finish = (): void => {
      const made = shrinkAll([...batch.values()].map(({ job }) => job));
      [...batch].forEach(([key, { places }], index) => {
        const result = made[index]!;
        if (typeof result !== 'string') keep(key, result);
        for (const place of places) results[place] = typeof result === 'string' ? new BoardwrightError(result) : result;
      });
      batch.clear();
      forgetOld();
    };
    wanted.forEach((each, place) => {
      const job = attempted(() => jobFor(each, find));
      if (!('mostBytes' in job)) return void (results[place] = job);
      const recipe = JSON.stringify([RECIPE, job.side, job.crop]);
      const key = createHash('sha256').update(recipe).update(job.bytes).digest('hex');
      const known = unlessItFails(() => imageOf(readFileSync(join(cacheFolder(), key))));
      if (known) return void (results[place] = known.url);
      batch.set(key, { job, places: [...(batch.get(key)?.places ?? []), place] });
      if ([...batch.values()].reduce((sum, { job: { bytes } }) => sum + bytes.length, 0) > BATCH_BYTES) finish();
    });
    if (batch.size > 0) finish();
    return results;
  };
}

/** A drawing that is light enough stays one, and needs no job. */
function jobFor({ name, from, content, side, crop }: WantedImage, find: FindImage): ShrinkJob | Uint8Array {
  const bytes = bytesOf(content ?? find(name, from));
  const job = { bytes, side, mostBytes: side * BYTES_A_PIXEL_OF_SIDE, crop };
  if (kindOf(bytes) !== 'svg') return job;
  const drawing = cleanSvg(bytes);
  const tooLarge = faultOfPixels(drawing.rasters);
  if (tooLarge) throw new BoardwrightError(`${tooLarge}\nSave it as PNG.`);
  const isLight = drawing.bytes.length <= job.mostBytes && !faultOfSize(drawing.bytes, drawing.rasters);
  return isLight && !crop ? bytes : { ...job, bytes: drawing.bytes };
}

function shrinkAll(jobs: readonly ShrinkJob[]): Shrunk[] {
  const program = join(packageRoot, 'dist', 'shrink.cjs');
  const child = spawnSync(process.execPath, [program], {
    input: serialize(jobs),
    maxBuffer: Infinity,
    windowsHide: true,
  });
  if (child.status === 0) return deserialize(child.stdout) as Shrunk[];
  const cause = /^\w*Error: (.*)/m.exec(String(child.stderr))?.[1] ?? child.signal ?? child.error?.message;
  return jobs.map(
    () =>
      `this picture could not be made small (${cause})\nTry again. If the package sharp is missing, install Boardwright anew.`,
  );
}

/** Without a folder to write in, the work is simply done again next time. */
function keep(key: string, bytes: Uint8Array): void {
  unlessItFails(() => {
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    writeAtomically(join(cacheFolder(), key), bytes, { replace: true });
  });
}

function forgetOld(): void {
  for (const path of filesIn(cacheFolder()))
    unlessItFails(() => Date.now() - statSync(path).mtimeMs > KEPT_MILLISECONDS && rmSync(path));
}
