import { readFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { unlessItFails } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { hasQuestions } from '../../file/model/question.js';
import { bundledGames, findGame } from '../../node/game-files.js';
import { stateFolder } from '../../node/state-folder.js';
import { FileStore } from '../../server/file-store.js';
import { servicePages } from '../../server/pages.js';
import { startServer } from '../../server/server.js';
import { SERVICE_LIMITS } from '../../server/service-limits.js';
import { bundledShelfGames, shelfOf } from '../../server/shelf.js';
import type { Store } from '../../server/store.js';
import { notify, print } from '../../terminal/output.js';
import type { ShelfGame } from '../../web/shelf/shelf-file.js';
import { newcomersFirst } from '../catalogue.js';
import { reportFailure, UsageError } from '../failure.js';
import type { RunCommand } from '../flags.js';
import { openOrImport } from '../open-game.js';
import { faultLog, recordKeeper } from '../server-log.js';

const USUAL_PORT = 4647;
const LOOPBACK = '127.0.0.1';
const POSTGRES = /^postgres(ql)?:\/\//i;
/** Such a text is never repeated, as it may hold a password. */
const LIKE_A_DATABASE = /^[a-z][\w+:]+:\/|:.*@|password\s*=/i;
/** For moves that are being stored when the signal comes. */
const MILLISECONDS_TO_STOP = 8000;

export const run: RunCommand = async (references, flags) => {
  const { address = LOOPBACK, port = USUAL_PORT, store: place = join(stateFolder(), 'rooms') } = flags;
  const url = flags.url === undefined ? undefined : publicUrl(flags.url);
  if (references.some((reference) => POSTGRES.test(reference)))
    throw new UsageError("write --store before the database's address.");
  const bundled = newcomersFirst(bundledGames());
  const games = references.length > 0 ? await given(references) : bundledShelfGames(bundled);
  const secrets = games.filter(({ isSecret }) => isSecret);
  const bases = Object.fromEntries(
    bundled
      .filter(({ name }) => !secrets.some(({ id }) => id === name))
      .map(({ name, path }) => [name, readFileSync(path, 'utf8')]),
  );
  const uploads = flags.uploads ? { bases } : undefined;
  const service = { shelf: shelfOf(games), pages: servicePages(games, bases, uploads !== undefined), uploads };

  const store = await openStore(place);
  const records = recordKeeper(join(stateFolder(), 'served'));
  const server = await startServer({
    store,
    address,
    port,
    url,
    service,
    keepQuiz: records.keep,
    onFault: faultLog(),
  }).catch(async (error: unknown) => Promise.reject((await store.close(), error as Error)));
  const stop = (): void => {
    setTimeout(() => process.exit(1), MILLISECONDS_TO_STOP).unref();
    void server
      .close()
      .then(records.finish)
      .catch(reportFailure)
      .finally(() => process.exit());
  };
  process.once('SIGTERM', stop).once('SIGINT', stop);

  print(server.url);
  if (url) notify(`It listens on ${printable(address)}, port ${server.port}.`);
  else if (address === LOOPBACK)
    notify('Only this computer can reach it. For others, give --address, or --url behind a proxy.');
  notify(
    `Rooms are kept in ${POSTGRES.test(place) ? 'PostgreSQL' : printable(place)}, ` +
      `until ${SERVICE_LIMITS.days} days after their last move. Ctrl-C stops it.`,
  );
  if (secrets.length > 0) notify(`A quiz plays only in rooms. Its records go to ${printable(records.folder)}.`);
};

function publicUrl(text: string): URL {
  const url = unlessItFails(() => new URL(text));
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash)) return url;
  throw new UsageError('--url is the address that visitors open, such as https://games.example.org.');
}

/** A game goes by the name of its file. */
async function given(references: readonly string[]): Promise<ShelfGame[]> {
  const games: ShelfGame[] = [];
  for (const path of new Map(references.map(findGame).map((each) => [resolve(each), each])).values()) {
    const definition = await openOrImport(path);
    const name = [...basename(path, extname(path))].slice(0, 40).join('');
    let id = name;
    for (let count = 2; games.some((game) => game.id === id); count++) id = `${name}-${count}`;
    games.push({ id, definition, isSecret: hasQuestions(definition) });
  }
  return games;
}

async function openStore(place: string): Promise<Store> {
  if (POSTGRES.test(place)) return (await import('../../server/postgres-store.js')).PostgresStore.open(place);
  if (place !== '' && (!LIKE_A_DATABASE.test(place) || /^[a-z]:\\/i.test(place))) return FileStore.open(place);
  throw new UsageError('--store takes a folder, or an address such as postgres://user@host/database.');
}
