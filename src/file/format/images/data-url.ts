import { BoardwrightError, unlessItFails } from '../../../base/errors.js';
import { bytesOfLatin1, latin1, type ImageKind } from './kind.js';

export const isDataUrl = (text: string): boolean => /^\s*data:/i.test(text);

/** What is left of a text to count against a limit that is not on pictures. */
export function withoutPictureData(text: string): string {
  return text.replace(/(data:image\/[\w+]+;base64,)[\w+/=]+/g, '$1');
}

export function dataUrlOf(kind: ImageKind, bytes: Uint8Array): string {
  return `data:image/${kind === 'svg' ? 'svg+xml' : kind};base64,${btoa(latin1(bytes))}`;
}

/** The type that the URL claims is passed over: its bytes tell. */
export function bytesOfDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  const body = url.slice(comma + 1);
  const unescaped = (): string =>
    latin1(new TextEncoder().encode(body)).replace(/%([\da-f]{2})/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
  const isBase64 = /;base64$/i.test(url.slice(0, comma));
  const text = isBase64 ? unlessItFails(() => atob(body.includes('%') ? unescaped() : body)) : unescaped();
  if (comma < 0 || text === undefined)
    throw new BoardwrightError('this data: URL is not whole\nCopy all of it, and put it in quotes.');
  return bytesOfLatin1(text);
}
