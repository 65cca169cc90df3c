import { setTimeout } from 'node:timers/promises';
import { Device, ourRoom, ServerProcess, theirRoom, type Move } from '../rooms/contestants.js';
import { demand, figure, printTable } from '../table.js';

const ROOMS = 1000;
const IN_FLIGHT = 64;
const WARMING_MOVES = 20_000;
/** With those, that is 50 a room: the length of a game of `classic`. */
const MOVES = 30_000;
const ROUNDS = 3;
const WAITS = 400;
const PUPILS = 100;

const median = (figures: readonly number[]): number => figures.toSorted((a, b) => a - b)[figures.length >> 1]!;

async function inLanes(lanes: number, count: number, task: () => Promise<unknown>): Promise<void> {
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) await task();
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

interface Figures {
  readonly moves: number;
  readonly bytes: number;
  readonly heap: number;
}

/** A server with all its rooms, warmed. */
async function contestant(
  server: ServerProcess,
  open: (server: ServerProcess) => Promise<Move>,
): Promise<{ round(): Promise<void>; finish(): Promise<Figures> }> {
  const empty = await server.probe('heap');
  const rooms: Move[] = [];
  await inLanes(20, ROOMS, async () => rooms.push(await open(server)));
  const play = (count: number): Promise<void> =>
    inLanes(IN_FLIGHT, count, async () => {
      const move = rooms.shift()!;
      await move();
      rooms.push(move);
    });
  await play(WARMING_MOVES);
  const spent = { seconds: 0, bytes: 0 };
  return {
    async round() {
      const [{ seconds }, sent] = [await server.probe('time'), server.bytesSent];
      await play(MOVES / ROUNDS);
      spent.seconds += (await server.probe('time')).seconds - seconds;
      spent.bytes += server.bytesSent - sent;
    },
    async finish() {
      const heap = ((await server.probe('heap')).heap - empty.heap) / ROOMS;
      await server.stop();
      return { moves: MOVES / spent.seconds, bytes: spent.bytes / MOVES, heap };
    },
  };
}

async function besideThePeer(): Promise<void> {
  const contestants = [
    await contestant(await ServerProcess.theirs(), theirRoom),
    await contestant(await ServerProcess.ours('memory'), ourRoom),
    await contestant(await ServerProcess.ours('folder'), ourRoom),
  ];
  for (let round = 0; round < ROUNDS; round++) for (const each of contestants) await each.round();
  const [theirs, inMemory, onDisk] = (await Promise.all(contestants.map((each) => each.finish()))) as [
    Figures,
    Figures,
    Figures,
  ];
  const row = (about: string, ours: number, other: number, way: 'least' | 'most', floor: number): string[] => {
    demand(
      `${about}: at ${way} ${floor} times boardgame.io's`,
      way === 'least' ? ours / other >= floor : ours / other <= floor,
    );
    return [about, figure(ours), figure(other), figure(ours / other)];
  };
  printTable(
    '1,000 rooms, beside boardgame.io',
    ['what', 'Boardwright', 'boardgame.io, in memory', 'ratio'],
    [
      row('moves a processor second, with the store in memory', inMemory.moves, theirs.moves, 'least', 2.5),
      row('the same, each synced to disk before it is told', onDisk.moves, theirs.moves, 'least', 1),
      row('bytes sent for a move, to both seats', onDisk.bytes, theirs.bytes, 'most', 0.5),
      row('kB of heap a room, with its two sockets', onDisk.heap / 1000, theirs.heap / 1000, 'most', 1),
    ],
  );
}

const loop = (effect: object): object => ({ repeat: { times: 1000, do: effect } });
const ENDLESS = {
  name: 'Endless',
  board: { length: 100 },
  stats: { lamp: 0 },
  turn: ['roll', loop(loop(loop({ set: { lamp: '1 - lamp' } })))],
};

/** Each keeps one room of the server as busy as it can be, for a while. */
const NEIGHBOURS: Record<string, (server: ServerProcess) => Promise<() => Promise<unknown>>> = {
  nothing: () => Promise.resolve(() => setTimeout(50)),
  'four `smart` bots play `ludo`': async (server) => {
    const [host] = await Device.room(server, { game: 'ludo', players: ['bot', 'bot', 'bot', 'bot'] }, [undefined]);
    return () => host!.move();
  },
  'a turn never ends': (server) =>
    Promise.resolve(async () => {
      const [host] = await Device.room(server, { game: ENDLESS, players: ['Ann', 'Bo'] }, [undefined]);
      const { outcome } = await host!.move();
      if (outcome !== 'stopped') throw new Error(`An endless turn was ${outcome}.`);
    }),
};

/** In milliseconds, in rising order. */
async function waitsBeside(server: ServerProcess, busy: () => Promise<unknown>): Promise<number[]> {
  const move = await ourRoom(server);
  await busy();
  const waits: number[] = [];
  const keepBusy = async (): Promise<void> => {
    while (waits.length < WAITS) await busy();
  };
  const play = async (): Promise<void> => {
    while (waits.length < WAITS) {
      const began = performance.now();
      await move();
      waits.push(performance.now() - began);
      await setTimeout(5);
    }
  };
  await Promise.all([keepBusy(), play()]);
  return waits.sort((a, b) => a - b);
}

/** In milliseconds, from the first answer that is sent to the last that is confirmed. */
async function classAnswers(server: ServerProcess): Promise<number> {
  const pupils = Array.from({ length: PUPILS }, (_, place) => `Pupil ${place + 1}`);
  const [teacher, ...devices] = await Device.room(server, { game: 'times-tables', groups: 6, pupils: PUPILS }, [
    undefined,
    ...pupils,
  ]);
  while (teacher!.view!.waiting.question!.form !== 'answers') await teacher!.move();
  await Promise.all(devices.map((device) => device.until(() => device.view!.waiting.for === 'you')));
  const began = performance.now();
  const answers = await Promise.all(devices.map((device) => device.move()));
  const time = performance.now() - began;
  if (answers.some(({ outcome }) => outcome !== 'taken')) throw new Error("A pupil's answer was refused.");
  return time;
}

async function waiting(): Promise<void> {
  const server = await ServerProcess.ours('folder');
  const rows: string[][] = [];
  for (const [about, neighbour] of Object.entries(NEIGHBOURS)) {
    const waits = await waitsBeside(server, await neighbour(server));
    const slow = waits[Math.floor(0.99 * WAITS)]!;
    demand(`99 of 100 moves wait under 50 ms beside a room where ${about}`, slow < 50);
    rows.push([
      `a move, while in another room ${about.replace('nothing', 'nothing happens')}`,
      ...[median(waits), slow, waits.at(-1)!].map(figure),
    ]);
  }
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await classAnswers(server));
  demand(`${PUPILS} answers are stored and confirmed within a second`, Math.max(...times) < 1000);
  rows.push([`${PUPILS} answers given at once`, figure(median(times)), '', figure(Math.max(...times))]);
  await server.stop();
  printTable('Waiting in a room', ['until it is stored and told', 'median, ms', '99 in 100, ms', 'longest, ms'], rows);
}

export async function rooms(): Promise<void> {
  await besideThePeer();
  await waiting();
}
