import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Measured {
  /** Of the whole process, by the wall clock. */
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

export const scratch: string = mkdtempSync(join(tmpdir(), 'boardwright-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

// Extra certificates can treble Node's own start-up, which would flatter every ratio to it.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

export function measure(command: string, args: readonly string[], expectedStatus: number = 0): Measured {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, { env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - began) / 1000;
  if (status !== expectedStatus) throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { seconds, stdout, stderr };
}

export function installPeers(): void {
  if (!existsSync('bench/peers/node_modules'))
    measure('npm', ['install', '--prefix', 'bench/peers', '--no-package-lock', '--ignore-scripts']);
}

export function node(...args: string[]): Measured {
  return measure(process.execPath, args);
}

export function play(line: string): Measured {
  return node('dist/play.cjs', ...line.split(' '));
}

/** The same under a hook that reports the most memory the process held, its threads included, and its processor time. */
export function playWithMemory(
  args: readonly string[],
  nodeFlags: readonly string[] = [],
  status: number = 0,
): Measured & { megabytes: number; processor: number } {
  const hook = join(scratch, 'peak.cjs');
  writeFileSync(
    hook,
    `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS, ...Object.values(process.cpuUsage())));`,
  );
  // A process begins with its parent's memory as its peak, so a small shell stands between.
  const command = [process.execPath, ...nodeFlags, '-r', hook, 'dist/play.cjs', ...args];
  const measured = measure('sh', ['-c', '"$@"; exit $?', 'sh', ...command], status);
  const [, peak, user, system] = [...measured.stderr.matchAll(/^peak (\d+) (\d+) (\d+)$/gm)].at(-1)!;
  return { ...measured, megabytes: Number(peak) / 1024, processor: (Number(user) + Number(system)) / 1e6 };
}

/** Runs Node, and gives as `seconds` the processor time of the whole process, which a busy machine changes less. */
export function nodeByProcessor(...args: string[]): Measured {
  const hook = join(scratch, 'processor.cjs');
  writeFileSync(hook, `process.on('exit', () => console.error('processor', ...Object.values(process.cpuUsage())));`);
  const measured = node('-r', hook, ...args);
  const [, user, system] = /^processor (\d+) (\d+)$/m.exec(measured.stderr)!;
  return { ...measured, seconds: (Number(user) + Number(system)) / 1e6 };
}

/** Runs the contestants in turn, round after round, so that all meet the same machine. Gives each one's median. */
export function sideBySide<Name extends string>(
  rounds: number,
  contestants: Record<Name, () => number>,
): Record<Name, number> {
  const entries = Object.entries<() => number>(contestants).map(([name, run]) => ({
    name,
    run,
    figures: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) for (const { run, figures } of entries) figures.push(run());
  const medians = entries.map(({ name, figures }) => [name, figures.sort((a, b) => a - b)[rounds >> 1]]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
