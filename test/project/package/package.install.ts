import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../support/cli.js';

const outside = mkdtempSync(join(tmpdir(), 'boardwright-install-'));
afterAll(() => rmSync(outside, { recursive: true }));

// Without what `npm run` adds, which would point npm back at the checkout.
const ownSettings = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
);
const env = { ...Object.fromEntries(ownSettings), XDG_STATE_HOME: join(outside, 'state') };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function tarball() {
  run(root, 'npm', 'pack', '--pack-destination', outside);
  return join(
    outside,
    readdirSync(outside).find((file) => file.endsWith('.tgz')),
  );
}

const PROGRAM = `
  import { Game, loadGame, loadGameFile, simulateOnWorkers, solve, type Player } from 'boardwright';
  import { mountTable, type MountedTable } from 'boardwright/table';
  export const mount = (element: Element): MountedTable =>
    mountTable(element, game.definition, { board: game.board, onEvent: ({ type }, { turns }) => [type, turns] });
  export const gameAt = (table: MountedTable): Game => table.game;
  // @ts-expect-error -- a seed is a number
  export const misuse = (element: Element) => mountTable(element, game.definition, { seed: 'one' });
  const game = new Game(loadGame('{ name: Hop, board: { length: 4 } }'), { players: ['Ann', 'Bo'] });
  game.answer(4);
  const winner: Player | null = game.winner;
  const { games } = await simulateOnWorkers(loadGameFile('house-rules'), { games: 50, workers: 2 });
  console.log(winner?.name, games, solve(loadGameFile('classic')).wins[0]?.toFixed(9));
  // @ts-expect-error -- the types are real, and hide the engine
  export type Hidden = Game['standing'];
`;

describe.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(root).href}`],
])('installed from %s', (about, source) => {
  const project = join(outside, about.replaceAll(' ', '-'));
  const command = (name, line) => run(project, join(project, 'node_modules/.bin', name), ...line.split(' '));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=root', source());
  });

  test('play boards/classic.yaml plays', () => {
    expect(command('play', 'boards/classic.yaml --auto --seed 1 --players Zoë,小明')).toMatch(/(Zoë|小明).* wins/);
  });

  test('boardwright simulate runs on workers', () => {
    expect(JSON.parse(command('boardwright', 'simulate classic --games 5000 --workers 2 --json')).games).toBe(5000);
  });

  test('play export writes a page with its program inside', () => {
    command('play', 'export ludo --html ludo.html');
    const page = readFileSync(join(project, 'ludo.html'), 'utf8');
    expect(page).toContain('<title>Ludo</title>');
    expect(page).toContain(readFileSync(join(project, 'node_modules/boardwright/dist/page.js'), 'utf8'));
  });

  test('a picture is made small, by the sharp that came with it', () => {
    writeFileSync(join(project, 'table.webp'), readFileSync(join(root, 'docs/page.webp')));
    writeFileSync(join(project, 'photo.yaml'), '{ extends: classic, theme: { snake: { image: table.webp } } }');
    command('play', 'board photo.yaml --yaml pictured.yaml');
    expect(readFileSync(join(project, 'pictured.yaml'), 'utf8')).toMatch(/data:image\/(png|jpeg);base64,/);
  });

  test('play studio writes its page, with the bundled games', () => {
    command('play', 'studio --html studio.html');
    const page = readFileSync(join(project, 'studio.html'), 'utf8');
    expect(page).toContain(readFileSync(join(project, 'node_modules/boardwright/dist/studio.js'), 'utf8'));
    expect(page).toContain('name: Snakes and Ladders');
  });

  test('play host serves a room, in which bots think on a worker', () => {
    const line = 'host pig --set constants.target=12 --players bot,bot --address 127.0.0.1 --port 0';
    expect(command('play', line)).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w{9}\n[^]*chose[^]* wins/);
  });

  test('the library and the table are imported, with their types', () => {
    writeFileSync(join(project, 'use.ts'), PROGRAM);
    run(
      project,
      join(root, 'node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'use.ts',
    );
    expect(run(project, process.execPath, 'use.js')).toBe('Ann 50 0.507911594\n');
  });

  test('it ships the boards and the schemas, and nothing of its making', () => {
    const shipped = (folder) => readdirSync(join(project, 'node_modules/boardwright', folder)).sort();
    expect(shipped('.')).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', 'boards', 'dist', 'package.json', 'schemas']);
    expect(shipped('boards')).toEqual(readdirSync(join(root, 'boards')).sort());
    expect(shipped('schemas')).toEqual(['game.schema.json', 'record.schema.json']);
  });
});
