import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const programs = [process.env.POSTGRES_BIN, ...versions.map((version) => join(DEBIAN, version, 'bin'))].find(
  (folder) => folder && existsSync(join(folder, 'initdb')),
);
if (!programs && process.env.BOARDWRIGHT_REQUIRE_POSTGRES === '1') {
  throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN to the folder that holds initdb.');
}

export const hasPostgres = programs !== undefined;
export const PASSWORD = 'a-planted-password';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A cluster of the test's own, on the loopback address. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-postgres-'));
  // It refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const env = { PATH: process.env.PATH, PGDATA: join(folder, 'data'), LC_ALL: 'C' };
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, { ...user, cwd: folder, env });
  const port = await freePort();
  const urlOf = (database) => `postgres://games:${PASSWORD}@127.0.0.1:${port}/${database}`;
  const sql = async (text, url = urlOf('postgres')) => (await run('psql', '-XAtc', text, url)).stdout.trim();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c shared_buffers=16MB`;
  // What a killed database has written stays with the system, so the tests need not wait for the disk.
  const start = () => run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `${settings} -c fsync=off`);
  const crash = () => run('pg_ctl', 'stop', '-w', '-m', 'immediate');

  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 });
  await run('initdb', '--no-sync', '-U', 'games', '--pwfile', 'password', '-A', 'scram-sha-256', '-E', 'UTF8');
  await start();
  let count = 0;
  return {
    ...{ start, crash, sql },
    /** The address of an empty database. */
    async newDatabase(options = '') {
      const name = `rooms${++count}`;
      await sql(`CREATE DATABASE ${name} ${options}`);
      return urlOf(name);
    },
    remove: () => crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}
