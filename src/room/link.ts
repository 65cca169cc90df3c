// A room's code and link, and the tokens by which devices are known.

/** No vowels, so that no code is a word, and nothing that looks like something else. Nine of them hold 42 bits. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 9;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export interface RoomLink {
  /** The server's address, without a last slash. Behind a proxy it may have a path. */
  readonly base: string;
  readonly code: string;
}

/** The code in what was typed, in either case and with or without its dashes. */
export function codeIn(typed: string): string | undefined {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}

/** In threes, to be read out and typed. */
export function spelt(code: string): string {
  return code.replace(/(...)(?=.)/g, '$1-');
}

export function linkTo({ base, code }: RoomLink): string {
  return `${base}/${code}`;
}

export function readLink(link: string): RoomLink | undefined {
  const [, scheme = 'http://', base, last = ''] =
    /^(https?:\/\/)?([^\s?#]+)\/([^/?#]+)\/?(?:[?#].*)?$/i.exec(link.trim()) ?? [];
  const code = codeIn(last);
  return base && code ? { base: scheme + base, code } : undefined;
}

/** 128 bits. A device makes its own for each room, so a request to join that is sent twice seats it once. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
