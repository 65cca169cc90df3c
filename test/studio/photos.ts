import sharp from 'sharp';

export const PLACE = 'Secret Garden 51N';

/** As a phone stores one: on its side, with its place. Upright, it is 900 × 1200, of this colour over a white foot. */
export function photo(colour) {
  const stored = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="900">
    <rect width="1200" height="900" fill="#fff"/><rect width="900" height="900" fill="${colour}"/></svg>`;
  return sharp(Buffer.from(stored))
    .jpeg()
    .withExif({ IFD0: { ImageDescription: PLACE } })
    .withMetadata({ orientation: 6 })
    .toBuffer();
}

export const drawing = (colour, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="${colour}"/>${more}</svg>`;

export const urlOf = (svg) => `data:image/svg+xml;base64,${btoa(svg)}`;

export const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
