import { shortened } from '../../base/printable.js';
import { isSimulation, type Run } from '../../report/study.js';
import type { Flags } from '../flags.js';
import { notify } from '../../terminal/output.js';
import { abortOnInterrupt, INTERRUPTED } from './interruption.js';
import type { Method, Watch } from './method.js';
import { Progress } from './progress.js';
import { checkFiles, publish } from './publish.js';
import { replayCommand } from './replay-command.js';
import { parseSweep, type Sweep } from './sweep.js';
import { blamed, loadVariants, type Variant } from './variants.js';

/** All of `simulate` and `solve` but the method: checks everything, does each variant, and reports. */
export async function analyse(game: string, flags: Flags, method: Method): Promise<void> {
  const sweep = flags.sweep === undefined ? undefined : parseSweep(flags.sweep);
  checkFiles(flags);
  const variants = loadVariants(game, flags, sweep, method);
  const controller = new AbortController();
  const stopListening = method.interruptible ? abortOnInterrupt(controller) : undefined;
  try {
    const runs = await runAll(game, variants, sweep, method, controller.signal);
    if (controller.signal.aborted) process.exitCode = INTERRUPTED;
    if (runs.length === 0) notify('Stopped before any game was finished, so there is nothing to report.');
    else await publish({ runs, sweep: sweep && { path: sweep.path, asked: variants.length } }, flags);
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
): Promise<Run[]> {
  const progress = new Progress(variants[0]!.flags.ascii ?? false);
  const runs: Run[] = [];
  for (const [index, variant] of variants.entries()) {
    if (signal.aborted) break;
    const { definition, value, names, setup } = variant;
    const lead = sweep ? `${index + 1}/${variants.length} ${shortened(value ?? '')}  ` : '';
    const onProgress: Watch['onProgress'] = (done, total, unit) =>
      progress.update(lead, unit ?? method.unit, done, total);
    try {
      const result = await method.run(definition, setup, { onProgress, signal });
      if (isSimulation(result) && result.games === 0) break;
      runs.push({ definition, result, value, names, replay: (seed) => replayCommand(game, variant, seed) });
    } catch (error) {
      progress.stop();
      throw blamed(error, sweep, value);
    }
  }
  progress.stop();
  return runs;
}
