// A game in the fragment of a link. It is only ever text for the editor.

import { BoardwrightError } from '../base/errors.js';
import { textOfBytes } from '../file/format/text/encoding.js';
import { LIMITS } from '../file/model/limits.js';

const LEAD = '#game=';
/** Before the fragment, this opens the studio at its table. */
export const TO_PLAY = '?play';

export const holdsGame = (link: string): boolean => link.includes(LEAD);

export async function fragmentOf(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LEAD + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function gameIn(link: string): Promise<string> {
  if (!holdsGame(link)) throw new BoardwrightError(`That is not a link to a game: it has no "${LEAD}" in it.`);
  // Mail breaks long lines, and a sentence may end right after a link.
  const packed = link.slice(link.indexOf(LEAD) + LEAD.length).replace(/\s|%20|[.,)>]+$/g, '');
  const bytes = await unpacked(packed, LIMITS.fileBytes).catch(() => new Uint8Array());
  if (!bytes)
    throw new BoardwrightError('This link unpacks to more than 1 MB, the limit for a game file, so it was not opened.');
  const text = textOfBytes(bytes);
  if (text === '' || !isUtf8Of(text, bytes))
    throw new BoardwrightError(
      'This link is cut short or damaged, so its game cannot be read. Ask for the whole link, or for the YAML file.',
    );
  return text;
}

/** A link is made of UTF-8, so bytes that are not have been changed on the way. */
const isUtf8Of = (text: string, bytes: Uint8Array): boolean =>
  !text.includes('\ufffd') || new Blob([text]).size === bytes.length;

/** Undefined as soon as it passes the limit. */
async function unpacked(base64url: string, limit: number): Promise<Uint8Array | undefined> {
  const bytes = Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
    each.charCodeAt(0),
  );
  let fed = 0;
  // A little at a time, as each part is unpacked whole, to as much as a thousand times its size.
  const parts = new ReadableStream<BufferSource>({
    pull: (stream) => (fed < bytes.length ? stream.enqueue(bytes.subarray(fed, (fed += 4096))) : stream.close()),
  });
  const reader = parts.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const whole = new Uint8Array(limit);
  for (let length = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return whole.subarray(0, length);
    if (length + value.length > limit) return void reader.cancel().catch(() => {});
    whole.set(value, length);
    length += value.length;
  }
}
