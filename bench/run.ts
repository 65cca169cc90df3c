// npm run bench [-- PART…]: prints the tables of docs/benchmark.md, and exits with 1 if a figure is worse than its floor.

import { availableParallelism, cpus } from 'node:os';
import { bots } from './parts/bots.js';
import { loading } from './parts/loading.js';
import { games, memory, peers } from './parts/simulating.js';
import { solving } from './parts/solving.js';
import { startUp } from './parts/start-up.js';

const parts = new Map(Object.entries({ 'start-up': startUp, loading, peers, games, memory, bots, solving }));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()];
const unknown = wanted.find((name) => !parts.has(name));

if (unknown === undefined) {
  console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}.\n`);
  for (const name of wanted) parts.get(name)!();
} else {
  console.error(`The benchmark has no part "${unknown}". Choose from ${[...parts.keys()].join(', ')}.`);
  process.exitCode = 2;
}
