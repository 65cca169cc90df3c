import { review } from '../../analysis/check/review.js';
import { describeDiagnostic, inTerms } from '../../file/format/diagnostics/diagnostic.js';
import { many } from '../../telling/report/figures.js';
import { MAX_TURNS } from '../../engine/vm/machine.js';
import { resolve } from 'node:path';
import { shortened } from '../../base/printable.js';
import { isSimulation, type Trial, type Study } from '../../telling/report/study.js';
import type { Flags } from '../flags.js';
import { notify, outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { abortedByInterrupt, INTERRUPTED, Progress } from './progress.js';
import { blamed, loadVariants, nameVariant, parseSweep, type Method, type Variant, type Watch } from './variants.js';
import { reportOf } from '../../telling/report/report-of.js';
import { reportText } from '../../telling/report/text.js';
import { UsageError } from '../failure.js';
import { checkFiles, writeAndTell } from '../write-file.js';
import { COMMANDS } from '../commands.js';
import { FLAG_TERMS, programName, shellWord } from '../shell.js';

/** What `check` finds in a game that cannot end. */
const ENDLESS = ['goal-unreachable', 'never-ends', 'stranded'];

/** All of `simulate` and `solve` but the method: checks everything, does each variant, and reports. */
export async function analyse(game: string, flags: Flags, method: Method): Promise<void> {
  const sweeps = (flags.sweep ?? []).map(parseSweep);
  const paths = sweeps.map(({ path }) => path);
  if (flags.csv && flags.html && resolve(flags.csv) === resolve(flags.html))
    throw new UsageError(`--csv and --html both name ${flags.csv}. Give each a file of its own.`);
  checkFiles(flags, 'csv', 'html');
  const variants = loadVariants(game, flags, sweeps, method);
  const signal = method.simulates ? abortedByInterrupt() : new AbortController().signal;
  const progress = new Progress(flags.ascii ?? false);
  const trials: Trial[] = [];
  let wasSlow = false;
  for (const [index, variant] of variants.entries()) {
    if (signal.aborted) break;
    const { definition, values, names, setup } = variant;
    const lead = paths.length > 0 ? `${index + 1}/${variants.length} ${shortened(values.join(', '))}  ` : '';
    const onProgress: Watch['onProgress'] = (done, total, unit) => progress.update(lead, unit, done, total);
    const onNotice = (notice: string): void => {
      progress.stop();
      notify(lead + notice);
    };
    let isReviewed = false;
    // Reviewing a file takes as long as many a whole run, so it waits for a game that does not end.
    const onUnfinished = (): void => {
      if (isReviewed) return;
      isReviewed = true;
      progress.stop();
      warnIfEndless(variant, paths);
    };
    // A bot that thinks would take minutes to get that far.
    if (method.simulates && (flags.rotate || setup.bots.some((kind) => kind === 'smart' || kind === 'perfect')))
      onUnfinished();
    const watch = { onProgress, onUnfinished, onNotice, signal };
    try {
      const { interpreted, ...result } = await method.run(definition, setup, watch);
      wasSlow ||= interpreted ?? false;
      if (isSimulation(result) && result.games === 0) break;
      trials.push({
        definition,
        result,
        values,
        names,
        replay: (seed, bots = result.bots) => replayCommand(game, variant, seed, bots),
      });
    } catch (error) {
      progress.stop();
      throw blamed(error, paths, values);
    }
  }
  progress.stop();
  if (wasSlow) notify('Generated code could not run here, so the interpreter gave the same figures, far more slowly.');
  if (signal.aborted) process.exitCode = INTERRUPTED;
  const sweep = paths.length > 0 ? { paths, asked: variants.length } : undefined;
  if (trials.length === 0) notify('Stopped before any game was finished, so there is nothing to report.');
  else await publish({ trials, sweep, terms: FLAG_TERMS }, flags);
}

function warnIfEndless({ checked, values }: Variant, paths: readonly string[]): void {
  const reasons = review(checked).filter(({ code }) => ENDLESS.includes(code));
  if (reasons.length === 0) return;
  nameVariant(paths, values);
  for (const reason of reasons) notify(describeDiagnostic(inTerms(reason, FLAG_TERMS)));
  notify(`A game that does not end is played for ${many(MAX_TURNS, 'turn')}. Ctrl-C reports on the games so far.`);
}

/** Standard output comes first, so that a file that fails after all does not lose the figures. */
async function publish(study: Study, flags: Flags): Promise<void> {
  const files = new Map<string, string>();
  if (flags.csv) files.set(flags.csv, (await import('../../telling/report/csv.js')).reportCsv(study));
  if (flags.html) files.set(flags.html, (await import('../../telling/report/html/page.js')).reportPage(study));
  if (flags.json) printJson(jsonOf(study));
  else print(reportText(reportOf(study), styleFrom(flags), outputWidth()));
  for (const [path, content] of files) writeAndTell(path, content, flags);
}

function jsonOf({ trials, sweep }: Study): unknown {
  if (!sweep) return trials[0]!.result;
  const { paths } = sweep;
  return paths.length > 1
    ? { sweeps: paths, variants: trials.map(({ values, result }) => ({ values, ...result })) }
    : { sweep: paths[0], variants: trials.map(({ values, result }) => ({ value: values?.[0], ...result })) };
}

/** The command that shows the game of this seed, as words that the shell reads back unchanged. */
function replayCommand(game: string, { flags }: Variant, seed: number, bots: readonly string[]): string[] {
  return [
    programName(),
    shellWord(isMistakable(game) ? `./${game}` : game),
    '--auto',
    `--seed ${seed}`,
    `--players ${bots.map((kind) => `bot:${kind}`).join(',')}`,
    ...(flags.layout ? [`--layout ${flags.layout}`] : []),
    ...(flags.size ? [`--size ${flags.size}`] : []),
    ...(flags.set ?? []).map((change) => `--set ${shellWord(change)}`),
  ];
}

/** After a bare `play`, such a file would be taken for a flag or a command. */
function isMistakable(game: string): boolean {
  return game.startsWith('-') || game === 'help' || COMMANDS.some(({ name }) => name === game);
}
