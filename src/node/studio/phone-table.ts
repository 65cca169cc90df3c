// The table that the studio opens for phones. It is `play host` in a process of its own, so the studio's server stays
// on the loopback address. The host sends its links over the channel between the two, and ends when that closes.

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BoardwrightError } from '../../base/errors.js';
import type { Definition, LayoutKind } from '../../file/model/definition.js';
import type { TableLinks } from '../../studio/studio-file.js';

export class PhoneTable {
  #open: { readonly wish: string; readonly host: ChildProcess; readonly links: TableLinks } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `where` has the host's flags for its address and port. What they leave out, it chooses. */
  constructor(private readonly where: readonly string[]) {}

  /** There is one at a time: the same game keeps its table, and another takes its place. */
  open({ file }: Definition, layout: LayoutKind): Promise<TableLinks> {
    const links = this.#queue.then(() => this.#replace(JSON.stringify(file), layout));
    this.#queue = links.catch(() => {});
    return links;
  }

  async #replace(game: string, layout: LayoutKind): Promise<TableLinks> {
    const [old, wish] = [this.#open, layout + game];
    if (old?.host.connected && old.wish === wish) return old.links;
    if (old?.host.connected && old.host.kill()) await once(old.host, 'exit');
    const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
    try {
      const path = join(folder, 'game.json');
      writeFileSync(path, game);
      const host = spawn(
        process.execPath,
        [process.argv[1]!, 'host', path, '--browser', '--layout', layout, ...this.where],
        {
          env: { ...process.env, BOARDWRIGHT_FOR_STUDIO: '1' },
          stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        },
      );
      this.#open = { wish, host, links: await linksFrom(host) };
      return this.#open.links;
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

function linksFrom(host: ChildProcess): Promise<TableLinks> {
  let said = '';
  host.stderr!.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-1000)));
  return new Promise((resolve, reject) => {
    host.once('message', (links) => resolve(links as TableLinks)).on('error', reject);
    host.once('close', () => reject(new BoardwrightError(said.trim() || 'the host has ended')));
  });
}
