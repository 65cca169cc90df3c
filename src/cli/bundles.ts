/**
 * A bundle and its code cache are read whole, so commands that run much the same code have one to themselves.
 * Playing has no word of its own, and is what all else falls to.
 */
export const BUNDLES = {
  play: ['play', 'resume', 'replay'],
  board: ['board', 'rules', 'list', 'help', '--help', '--version'],
  check: ['check', 'tour'],
  odds: ['simulate', 'solve', 'balance'],
  files: ['new', 'import', 'export', 'print', 'results', 'studio'],
  network: ['host', 'join', 'serve'],
};

/** A command line with one of these runs other code than the rest of its bundle, and so has a cache to itself. */
export const OWN_CACHES = ['rules', 'solve', '--auto'];
