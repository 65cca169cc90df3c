// npm run bench [-- --write PART…]: prints the tables of docs/benchmark.md, and exits with 1 if a figure is worse than its floor.

import { bots } from './parts/bots.js';
import { loading } from './parts/loading.js';
import { pictures } from './parts/pictures.js';
import { ratios } from './parts/ratios.js';
import { rooms } from './parts/rooms.js';
import { games, memory, peers } from './parts/simulating.js';
import { solving } from './parts/solving.js';
import { startUp } from './parts/start-up.js';
import { studio } from './parts/studio.js';
import { printMachine } from './table.js';

const parts = new Map(
  Object.entries({
    'start-up': startUp,
    loading,
    pictures,
    ratios,
    peers,
    games,
    memory,
    bots,
    solving,
    studio,
    rooms,
  }),
);
const named = process.argv.slice(2).filter((word) => word !== '--write');
const wanted = named.length > 0 ? named : [...parts.keys()];
const unknown = wanted.find((name) => !parts.has(name));

if (unknown === undefined) {
  printMachine();
  for (const name of wanted) await parts.get(name)!();
} else {
  console.error(`The benchmark has no part "${unknown}". Choose from ${[...parts.keys()].join(', ')}.`);
  process.exitCode = 2;
}
