// Photos as a phone makes them, with a place and a time planted in each, and a way to search for those.

import sharp from 'sharp';

export const PLANTED = ['SecretCamera', '2019:07:14', 'SecretStreet', 'SecretAuthor'];

const EXIF = {
  IFD0: { Make: 'SecretCamera' },
  IFD2: { DateTimeOriginal: '2019:07:14 12:00:00' },
  IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100', GPSMapDatum: 'SecretStreet' },
};
const XMP = '<x:xmpmeta xmlns:x="adobe:ns:meta/"><creator>SecretAuthor</creator></x:xmpmeta>';

/** As stored, its left half is red and its right half `right`. With orientation 6, red is seen at the top. */
export function photo({ format = 'jpeg', width = 60, height = 40, orientation = 1, right = '#0000ff' } = {}) {
  const left = { create: { width: width / 2, height, channels: 3, background: '#ff0000' } };
  return sharp({ create: { width, height, channels: 3, background: right } })
    .composite([{ input: left, left: 0, top: 0 }])
    .removeAlpha()
    .withMetadata({ orientation })
    .withExifMerge(EXIF)
    .withXmp(XMP)
    .toFormat(format)
    .toBuffer();
}

export const urlOf = (bytes) => `data:image/jpeg;base64,${Buffer.from(bytes).toString('base64')}`;
export const bytesOf = ({ url }) => Buffer.from(url.split(',')[1], 'base64');

/** What is planted and found in these bytes, or in any `data:` URL within them, however deep. */
export function plantedIn(content, words = PLANTED) {
  const text = Buffer.from(content).toString('latin1');
  const inner = [...text.matchAll(/;base64,([\w+/=]+)/g)].flatMap(([, data]) =>
    plantedIn(Buffer.from(data, 'base64'), words),
  );
  return words.filter((word) => text.includes(word) || inner.includes(word));
}

/** Its strongest channel at this share of its width and height. */
export async function colourAt(image, across, down) {
  const { data, info } = await sharp(bytesOf(image))
    .autoOrient()
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = 3 * (Math.floor(down * info.height) * info.width + Math.floor(across * info.width));
  const pixel = [...data.subarray(at, at + 3)];
  return ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
}

/** A picture that is told from any other by its number. */
export const drawing = (number) => `data:image/svg+xml,<svg viewBox="0 0 9 9"><circle r="${number}"/></svg>`;
