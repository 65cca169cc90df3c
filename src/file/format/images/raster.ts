// Strips a JPEG, PNG, GIF or WebP without decoding it, so that it works in a browser and is quick on a record.
//
// Each format is a row of parts. Only those that are needed to draw the picture are copied, so whatever else a camera
// or an editor has put there is left behind unasked, as is all that follows the end, such as a motion photo's film.
// Stripping twice changes nothing.

import { BoardwrightError } from '../../../base/errors.js';
import { bytesOfLatin1, damaged, joined, latin1, type RasterKind } from './kind.js';

export interface Raster {
  readonly bytes: Uint8Array;
  /** As stored, before any turning. */
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  readonly transparent: boolean;
  /** EXIF's, where 1 is upright. Only a JPEG keeps it, as browsers agree on no other. */
  readonly orientation: number;
}

type Found = Omit<Raster, 'bytes'> & { readonly parts: readonly Uint8Array[] };

export function strippedRaster(kind: RasterKind, bytes: Uint8Array): Raster {
  const { parts, ...facts } = { jpeg, png, gif, webp }[kind](new Bytes(bytes));
  if (facts.width * facts.height * facts.frames === 0) throw damaged();
  return { ...facts, bytes: joined(parts) };
}

/** Reading past the end means that the file was cut short. */
class Bytes {
  constructor(readonly all: Uint8Array) {}

  part(start: number, length: number): Uint8Array {
    if (length < 0 || start + length > this.all.length) throw damaged();
    return this.all.subarray(start, start + length);
  }

  text(start: number, length: number): string {
    return latin1(this.all.subarray(start, start + length));
  }

  big(start: number, length: number): number {
    return this.part(start, length).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  little(start: number, length: number): number {
    return this.part(start, length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
}

/** A picture whose EXIF is damaged is still a picture. */
function orientationIn(exif: Uint8Array): number {
  const tiff = new Bytes(exif.subarray(latin1(exif.subarray(0, 4)) === 'Exif' ? 6 : 0));
  const read = (at: number, length: number): number =>
    at + length > tiff.all.length ? 0 : tiff[tiff.text(0, 2) === 'II' ? 'little' : 'big'](at, length);
  const first = read(4, 4) + 2;
  for (let at = first; at < Math.min(first + 12 * read(first - 2, 2), tiff.all.length); at += 12)
    if (read(at, 2) === 0x112 && read(at + 8, 2) <= 8) return read(at + 8, 2) || 1;
  return 1;
}

const JPEG = { frames: [0xc0, 0xc1, 0xc2], tables: [0xc4, 0xdb, 0xdd], scan: 0xda, end: 0xd9, exif: 0xe1, adobe: 0xee };

function jpeg(file: Bytes): Found {
  const parts: Uint8Array[] = [];
  let [width, height, frames, orientation] = [0, 0, 0, 1];
  let at = nextMarker(file, 2);
  for (let marker = file.big(at + 1, 1); marker !== JPEG.end; marker = file.big(at + 1, 1)) {
    const segment = file.part(at, 2 + file.big(at + 2, 2));
    const next = nextMarker(file, at + segment.length);
    if (JPEG.frames.includes(marker)) {
      if (width > 0) throw damaged();
      [height, width] = [file.big(at + 5, 2), file.big(at + 7, 2)];
      parts.push(segment);
    } else if (marker === JPEG.scan) {
      frames = 1;
      parts.push(file.part(at, next - at));
    } else if (JPEG.tables.includes(marker)) parts.push(segment);
    else if (marker >> 4 === 0xc)
      throw new BoardwrightError('this is a rare kind of JPEG, which browsers do not show\nSave it anew, as JPEG.');
    // Twelve bytes that say how the colours are coded.
    else if (marker === JPEG.adobe && segment.length === 16) parts.push(segment);
    else if (marker === JPEG.exif && file.text(at + 4, 4) === 'Exif') orientation = orientationIn(segment.subarray(4));
    at = next;
  }
  const turn = `\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\b\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0\0\0\0\0`;
  const head = bytesOfLatin1(`\xff\xd8${orientation === 1 ? '' : turn}`);
  return { parts: [head, ...parts, file.part(at, 2)], width, height, frames, transparent: false, orientation };
}

/** Within a scan, 0xff is followed by 0 or by a restart's number. */
function nextMarker({ all }: Bytes, from: number): number {
  for (let at = all.indexOf(0xff, from); at >= 0; at = all.indexOf(0xff, at + 1)) {
    const next = all[at + 1] ?? 0;
    if (next !== 0 && next !== 0xff && (next < 0xd0 || next > 0xd7)) return at;
  }
  throw damaged();
}

const PNG_CHUNKS = /^(IHDR|PLTE|tRNS|IDAT|IEND|sRGB|gAMA|cHRM|acTL|fcTL|fdAT)$/;

function png(file: Bytes): Found {
  if (file.text(12, 4) !== 'IHDR') throw damaged();
  const parts = [file.part(0, 8)];
  let [hasPixels, frames, transparent, orientation] = [false, 0, file.big(25, 1) >= 4, 1];
  for (let at = 8, type = ''; type !== 'IEND';) {
    const chunk = file.part(at, file.big(at, 4) + 12);
    type = file.text(at + 4, 4);
    if (PNG_CHUNKS.test(type)) parts.push(chunk);
    if (type === 'IDAT') hasPixels = true;
    if (type === 'fcTL') frames++;
    if (type === 'tRNS') transparent = true;
    if (type === 'eXIf') orientation = orientationIn(chunk.subarray(8));
    at += chunk.length;
  }
  return {
    parts,
    width: file.big(16, 4),
    height: file.big(20, 4),
    frames: hasPixels ? frames || 1 : 0,
    transparent,
    orientation,
  };
}

function gif(file: Bytes): Found {
  const paletteAt = (flags: number): number => (file.big(flags, 1) & 0x80 ? 6 << (file.big(flags, 1) & 7) : 0);
  const afterBlocks = (start: number): number => {
    let end = start;
    while (file.big(end, 1) > 0) end += file.big(end, 1) + 1;
    return end + 1;
  };
  let [width, height, frames, transparent] = [file.little(6, 2), file.little(8, 2), 0, false];
  let at = 13 + paletteAt(10);
  const parts = [file.part(0, at)];
  for (let mark = file.text(at, 1); mark !== ';'; mark = file.text(at, 1)) {
    if (mark !== ',' && mark !== '!') throw damaged();
    const end = afterBlocks(mark === ',' ? at + 11 + paletteAt(at + 9) : at + 2);
    if (mark === ',') {
      frames++;
      width = Math.max(width, file.little(at + 1, 2) + file.little(at + 5, 2));
      height = Math.max(height, file.little(at + 3, 2) + file.little(at + 7, 2));
    }
    const isTiming = file.big(at + 1, 1) === 0xf9 && end - at === 8;
    // In later frames it only means that a pixel stays as it was.
    if (isTiming && frames === 0) transparent = file.big(at + 3, 1) % 2 === 1;
    const isLoop = file.text(at + 3, 11) === 'NETSCAPE2.0' && end - at === 19;
    if (mark === ',' || isTiming || isLoop) parts.push(file.part(at, end - at));
    at = end;
  }
  return { parts: [...parts, file.part(at, 1)], width, height, frames, transparent, orientation: 1 };
}

const ALPHA_AND_ANIMATION = 0x12;

function webp(file: Bytes): Found {
  let [width, height, frames, transparent, orientation] = [0, 0, 0, false, 1];
  const chunkOf = (type: string, content: readonly Uint8Array[]): Uint8Array => {
    const body = joined(content);
    const length = Uint8Array.of(body.length, body.length >> 8, body.length >> 16, body.length >> 24);
    return joined([bytesOfLatin1(type), length, body, new Uint8Array(body.length % 2)]);
  };
  const grow = (across: number, down: number): void => {
    [width, height] = [Math.max(width, across), Math.max(height, down)];
  };
  const chunksIn = (start: number, end: number, isFrame: boolean): Uint8Array[] => {
    const kept: Uint8Array[] = [];
    for (let at = start + 8; at <= end;) {
      const [type, body] = [file.text(at - 8, 4), file.part(at, file.little(at - 4, 4))];
      if (at + body.length > end) throw damaged();
      if (type === 'VP8 ') grow(file.little(at + 6, 2) & 0x3fff, file.little(at + 8, 2) & 0x3fff);
      if (type === 'VP8L') grow((file.little(at + 1, 4) & 0x3fff) + 1, ((file.little(at + 1, 4) >> 14) & 0x3fff) + 1);
      if (type === 'VP8 ' || type === 'VP8L') frames++;
      if (type === 'ALPH' || (type === 'VP8L' && file.big(at + 4, 1) & 0x10)) transparent = true;
      if (type === 'EXIF') orientation = orientationIn(body);
      if (type === 'VP8X') {
        grow(file.little(at + 4, 3) + 1, file.little(at + 7, 3) + 1);
        kept.push(chunkOf(type, [Uint8Array.of(body[0]! & ALPHA_AND_ANIMATION, 0, 0, 0), file.part(at + 4, 6)]));
      } else if (type === 'ANMF' && !isFrame)
        kept.push(chunkOf(type, [file.part(at, 16), ...chunksIn(at + 16, at + body.length, true)]));
      else if (/^(VP8[ L]|ALPH|ANIM)$/.test(type)) kept.push(chunkOf(type, [body]));
      at += body.length + (body.length % 2) + 8;
    }
    return kept;
  };
  const chunks = chunksIn(12, file.part(0, 8 + file.little(4, 4)).length, false);
  return { parts: [chunkOf('RIFF', [file.part(8, 4), ...chunks])], width, height, frames, transparent, orientation };
}
