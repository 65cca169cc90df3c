// The pages that a server has.

import { Page } from './page.js';

/** The same for every room. `url` is the server's public address, if it has one. */
export function roomPage(url: string | undefined): Page {
  return new Page(`<!doctype html><title>${url ? 'Boardwright' : 'Room'}</title>`, 'page');
}
