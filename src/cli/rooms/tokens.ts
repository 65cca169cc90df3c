// The tokens by which this computer regains its places in the rooms of other servers. Only its user can read them.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unlessItFails } from '../../base/errors.js';
import { stateFolder } from '../../node/state-folder.js';

/** It goes by the room's code and not its link, which changes with the host's address. Without a name it is the host's. */
export class KeptToken {
  readonly #path: string;

  constructor(code: string, name = '') {
    const key = createHash('sha256').update(`${code} ${name.normalize().trim()}`).digest('hex');
    this.#path = join(stateFolder(), 'seats', key.slice(0, 32));
  }

  read(): string | undefined {
    return /^[\da-f]{32}$/.exec(unlessItFails(() => readFileSync(this.#path, 'utf8')) ?? '')?.[0];
  }

  write(token: string): void {
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    writeFileSync(this.#path, token, { mode: 0o600, flush: true });
  }

  forget(): void {
    unlessItFails(() => rmSync(this.#path));
  }
}
