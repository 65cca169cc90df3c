import { resolve } from 'node:path';
import { printable, shortened } from '../../base/printable.js';
import { isSimulation, type Trial, type Study } from '../../report/study.js';
import type { Flags } from '../flags.js';
import { notify, outputWidth, print, printJson } from '../../terminal/output.js';
import { abortOnInterrupt, INTERRUPTED, Progress } from './progress.js';
import { blamed, loadVariants, type Method, type Variant, type Watch } from './variants.js';
import { parseSweep, type Sweep } from './sweep.js';
import { reportOf } from '../../report/report-of.js';
import { reportText } from '../../report/text.js';
import { UsageError } from '../failure.js';
import { styleFrom } from '../text-style.js';
import { checkWritable, writeResult } from '../write-file.js';
import { COMMANDS } from '../commands.js';
import { programName, shellWord } from '../shell.js';

/** All of `simulate` and `solve` but the method: checks everything, does each variant, and reports. */
export async function analyse(game: string, flags: Flags, method: Method): Promise<void> {
  const sweep = flags.sweep === undefined ? undefined : parseSweep(flags.sweep);
  checkFiles(flags);
  const variants = loadVariants(game, flags, sweep, method);
  const controller = new AbortController();
  const stopListening = method.interruptible ? abortOnInterrupt(controller) : undefined;
  try {
    const trials = await runAll(game, variants, sweep, method, controller.signal);
    if (controller.signal.aborted) process.exitCode = INTERRUPTED;
    if (trials.length === 0) notify('Stopped before any game was finished, so there is nothing to report.');
    else await publish({ trials, sweep: sweep && { path: sweep.path, asked: variants.length } }, flags);
  } finally {
    stopListening?.();
  }
}

async function runAll(
  game: string,
  variants: readonly Variant[],
  sweep: Sweep | undefined,
  method: Method,
  signal: AbortSignal,
): Promise<Trial[]> {
  const progress = new Progress(variants[0]!.flags.ascii ?? false);
  const trials: Trial[] = [];
  for (const [index, variant] of variants.entries()) {
    if (signal.aborted) break;
    const { definition, value, names, setup } = variant;
    const lead = sweep ? `${index + 1}/${variants.length} ${shortened(value ?? '')}  ` : '';
    const onProgress: Watch['onProgress'] = (done, total, unit) =>
      progress.update(lead, unit ?? method.unit, done, total);
    try {
      const result = await method.run(definition, setup, { onProgress, signal });
      if (isSimulation(result) && result.games === 0) break;
      trials.push({ definition, result, value, names, replay: (seed) => replayCommand(game, variant, seed) });
    } catch (error) {
      progress.stop();
      throw blamed(error, sweep, value);
    }
  }
  progress.stop();
  return trials;
}

/** Fails before the work for a file that could not be written after it. */
function checkFiles(flags: Flags): void {
  const { csv, html } = flags;
  if (csv === '' || html === '') throw new UsageError(`--${csv === '' ? 'csv' : 'html'} needs the name of a file.`);
  if (csv && html && resolve(csv) === resolve(html)) {
    throw new UsageError(`--csv and --html both name ${csv}. Give each a file of its own.`);
  }
  for (const path of [csv, html]) if (path) checkWritable(path, flags);
}

/** Standard output comes first, so that a file that fails after all does not lose the figures. */
async function publish(study: Study, flags: Flags): Promise<void> {
  if (flags.json) printJson(jsonOf(study));
  else print(reportText(reportOf(study), styleFrom(flags), outputWidth()));
  const write = (path: string, content: string): void => {
    writeResult(path, content, flags);
    notify(`Wrote ${printable(path)}.`);
  };
  if (flags.csv) write(flags.csv, (await import('../../report/csv.js')).reportCsv(study));
  if (flags.html) write(flags.html, (await import('../../report/html/page.js')).reportPage(study));
}

function jsonOf({ trials, sweep }: Study): unknown {
  if (!sweep) return trials[0]!.result;
  return { sweep: sweep.path, variants: trials.map(({ value, result }) => ({ value, ...result })) };
}

/** The command that shows the game of this seed, as words that the shell reads back unchanged. */
function replayCommand(game: string, { flags, setup }: Variant, seed: number): string[] {
  return [
    programName(),
    shellWord(isMistakable(game) ? `./${game}` : game),
    '--auto',
    `--seed ${seed}`,
    `--players ${setup.bots.map((kind) => `bot:${kind}`).join(',')}`,
    ...(flags.layout ? [`--layout ${flags.layout}`] : []),
    ...(flags.size ? [`--size ${flags.size}`] : []),
    ...(flags.set ?? []).map((change) => `--set ${shellWord(change)}`),
  ];
}

/** After a bare `play`, such a file would be taken for a flag or a command. */
function isMistakable(game: string): boolean {
  return game.startsWith('-') || game === 'help' || COMMANDS.some(({ name }) => name === game);
}
