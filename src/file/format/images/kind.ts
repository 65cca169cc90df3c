// What a picture's bytes are, whatever its file is called. Each refusal has its cure on a second line.

import { BoardwrightError } from '../../../base/errors.js';

export type RasterKind = 'jpeg' | 'png' | 'gif' | 'webp';
export type ImageKind = RasterKind | 'svg';

const SAVE_AS = 'Save it as PNG, JPEG, WebP, GIF or SVG.';

const KINDS: readonly (readonly [beginning: RegExp, kind: ImageKind])[] = [
  [/^\xff\xd8\xff/, 'jpeg'],
  [/^\x89PNG\r\n/, 'png'],
  [/^GIF8[79]a/, 'gif'],
  [/^RIFF.{4}WEBP/s, 'webp'],
  [/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<(\?xml|!--|!DOCTYPE\s+svg|(\w+:)?svg)/i, 'svg'],
];

const OTHERS: readonly (readonly [beginning: RegExp, refusal: string])[] = [
  [/^$/, 'this file is empty\nCopy the picture again. If it is kept in a cloud, download it first.'],
  [/^.{4}ftyp.{0,40}avi[fs]/s, `this is an AVIF picture, which cannot be used\n${SAVE_AS}`],
  [
    /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s,
    'this is a HEIC photo, which cannot be used\nExport it as JPEG: on a Mac with File > Export in Preview, on Windows with Save as in Photos. On an iPhone, choosing it with a button of the studio converts it. Renaming it is not enough.',
  ],
  [/^(II\*\0|MM\0\*)/, `this is a TIFF picture or a camera's raw file, which cannot be used\n${SAVE_AS}`],
  [/^BM.{4}\0{4}/s, `this is a BMP picture, which cannot be used\n${SAVE_AS}`],
  [/^%PDF/, `this is a PDF, not a picture\n${SAVE_AS}`],
  [/^\s*<(!DOCTYPE\s+)?html/i, 'this is a web page, not a picture\nOpen it, and save the picture itself.'],
];

export function kindOf(bytes: Uint8Array): ImageKind {
  const head = latin1(bytes.subarray(0, 512));
  // An SVG may be in UTF-16.
  const text = /^(\xff\xfe|\xfe\xff)/.test(head) ? head.replaceAll('\0', '') : head;
  const kind = KINDS.find(([beginning]) => beginning.test(text))?.[1];
  if (kind) return kind;
  throw new BoardwrightError(
    OTHERS.find(([beginning]) => beginning.test(head))?.[1] ?? `this is not a picture\n${SAVE_AS}`,
  );
}

export function damaged(): BoardwrightError {
  return new BoardwrightError(
    'this picture is damaged, or was cut short\nCopy it again, or open it in a picture editor and save it anew.',
  );
}

/** One character for each byte. */
export function latin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192)) as string;
  return text;
}

export function bytesOfLatin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
