// The pictures of the file that the studio is on: those that it names, made small, and those that are saved beside it.

import { lstatSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempted, BoardwrightError } from '../../base/errors.js';
import { bytesOfDataUrl } from '../../file/format/images/data-url.js';
import { imageOf } from '../../file/format/images/image-of.js';
import type { WantedImage } from '../../file/format/images/read-images.js';
import { imageName } from '../../file/model/image.js';
import { freeName } from '../../studio/pictures/embedded.js';
import type { SavingPicture } from '../../studio/studio-file.js';
import { imagesOnDisk, readImageFile } from '../game-files.js';
import { writeAtomically } from '../write-atomically.js';

export class PicturesOnDisk {
  /** By id, all that have been found. The page asks for these, and so never for a file. */
  readonly #urls = new Map<string, string>();

  constructor(private readonly folder: string) {}

  urlOf(id: string): string | undefined {
    return this.#urls.get(id);
  }

  pathOf({ name, from }: Pick<WantedImage, 'name' | 'from'>): string {
    return resolve(this.folder, dirname(from), name.replaceAll('\\', '/'));
  }

  /** Why there is no such file, if there is none. */
  faultOf(name: string, from: string): string | undefined {
    const found = attempted(() => readImageFile(name, resolve(this.folder, from)));
    return found instanceof BoardwrightError ? withoutNeighbours(found).message : undefined;
  }

  /** The id of each, or why it cannot be had. */
  find(wanted: readonly WantedImage[]): (string | BoardwrightError)[] {
    const ready = wanted.map(({ content }) => (typeof content === 'string' ? attempted(() => imageOf(content)) : null));
    const rest = wanted.filter((_, at) => !ready[at] || ready[at] instanceof BoardwrightError);
    const made = imagesOnDisk(rest.map((each) => ({ ...each, from: resolve(this.folder, each.from) })));
    return wanted.map((each, at) => {
      const content = made[rest.indexOf(each)];
      if (content instanceof BoardwrightError) return withoutNeighbours(content);
      const image = content === undefined ? ready[at]! : attempted(() => imageOf(content));
      if (image instanceof BoardwrightError) return image;
      this.#urls.set(imageName(image), image.url);
      return imageName(image);
    });
  }

  /** Only ever a new file, in this folder, that is a picture and is named as one. The same picture is not written twice. */
  save({ name, url }: SavingPicture): string {
    const image = imageOf(url);
    const bytes = Buffer.from(bytesOfDataUrl(image.url));
    return freeName(name, imageName(image), (each) => {
      const path = join(this.folder, each);
      const there = lstatSync(path, { throwIfNoEntry: false });
      if (!there) return writeAtomically(path, bytes, { replace: false });
      return there.isFile() && there.size === bytes.length && readFileSync(path).equals(bytes);
    });
  }
}

/** The loader's own message would name the neighbouring files. */
function withoutNeighbours({ message }: BoardwrightError): BoardwrightError {
  return new BoardwrightError(message.replace(/; did you mean .*/, ''));
}
