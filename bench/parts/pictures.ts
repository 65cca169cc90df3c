import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { Random } from '../../src/base/random.js';
import { RecordFile } from '../../src/cli/records.js';
import { Game } from '../../src/engine/game/game.js';
import type { Definition } from '../../src/file/model/definition.js';
import { loadGameFile } from '../../src/node.js';
import { pictureSender } from '../../src/room/pictures-once.js';
import { Host } from '../../src/table/host.js';
import { english } from '../../src/words/catalogue.js';
import { measure, scratch, sideBySide } from '../measure.js';
import { demand, figure, printTable } from '../table.js';

const PHOTOS = 20;
const MOVES = 100;

/** Twelve megapixels of blotches, which weigh about as much as a phone's photo, before and after they are made small. */
async function writePhoto(seed: number): Promise<string> {
  const [random, raw] = [new Random(seed), { width: 200, height: 150, channels: 3 as const }];
  const blotches = Uint8Array.from({ length: raw.width * raw.height * 3 }, () => 64 + random.below(128));
  await sharp(blotches, { raw })
    .resize(4000, 3000)
    .jpeg({ quality: 92 })
    .toFile(join(scratch, `${seed}.jpg`));
  return `${seed}.jpg`;
}

function writeGame(name: string, photos: readonly string[]): string {
  const details = Object.fromEntries(photos.map((image, square) => [square + 1, { image }]));
  writeFileSync(join(scratch, name), JSON.stringify({ name, board: { length: 1000 }, details }));
  return join(scratch, name);
}

/** Milliseconds a move, once the game is under way. */
function timeMoves(definition: Definition, stepFor: (game: Game) => () => void): number {
  const step = stepFor(new Game(definition, { players: 1, seed: 1 }));
  for (let move = 0; move < 3; move++) step();
  const began = performance.now();
  for (let move = 0; move < MOVES; move++) step();
  return (performance.now() - began) / MOVES;
}

let records = 0;

function saving(game: Game): () => void {
  const file = new RecordFile(join(scratch, `record-${++records}.json`));
  const host = new Host(game, { save: (record) => file.save(record, 'Photos', english) });
  return () => host.submit('owner', host.number, 0);
}

function telling(game: Game): () => void {
  const [host, send] = [new Host(game), pictureSender()];
  let cursor = 0;
  return () => {
    host.submit(1, host.number, 0);
    JSON.stringify(send({ view: host.view(1, cursor) }));
    cursor = host.number;
  };
}

export async function pictures(): Promise<void> {
  process.env['XDG_STATE_HOME'] = scratch;
  const photos: string[] = [];
  for (let seed = 0; seed < PHOTOS; seed++) photos.push(await writePhoto(seed));
  const [plain, pictured] = [writeGame('plain.json', []), writeGame('photos.json', photos)];
  const rules = (path: string): number =>
    1000 * measure('env', [`XDG_STATE_HOME=${scratch}`, process.execPath, 'dist/play.cjs', 'rules', path]).seconds;
  const start = sideBySide(3, {
    without: () => rules(plain),
    first: () => (rmSync(join(scratch, 'boardwright'), { recursive: true, force: true }), rules(pictured)),
    again: () => rules(pictured),
  });
  const [without, withPhotos] = [loadGameFile(plain), loadGameFile(pictured)];
  const [saved, told] = [saving, telling].map((stepFor) =>
    sideBySide(7, { without: () => timeMoves(without, stepFor), photos: () => timeMoves(withPhotos, stepFor) }),
  );
  demand('twenty photos do not treble the time of a saved move', saved!.photos < 3 * saved!.without);
  const kilobytes = (record: number): number => statSync(join(scratch, `record-${record}.json`)).size / 1000;
  const row = (what: string, none: number, some: number): string[] => [
    what,
    figure(none),
    figure(some),
    figure(some / none),
  ];
  printTable(
    'Twenty photos',
    ['', 'without', 'with', 'ratio'],
    [
      row('`play rules`, the first time, ms', start.without, start.first),
      row('`play rules` again, ms', start.without, start.again),
      row('a move and its save, ms', saved!.without, saved!.photos),
      row("a move and a device's message, ms", told!.without, told!.photos),
      row('the record, kB', kilobytes(1), kilobytes(2)),
    ],
  );
}
