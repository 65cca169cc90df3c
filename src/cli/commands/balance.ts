import { dirname, extname } from 'node:path';
import { parseRanges } from '../../analysis/balance/ranges.js';
import { settingsOf } from '../../analysis/balance/trials.js';
import { parseWishes } from '../../analysis/balance/wishes.js';
import { printable } from '../../base/printable.js';
import { definitionOf } from '../../file/format/checked-game.js';
import { isJsonText, rewrite } from '../../file/format/rewrite.js';
import { relocated } from '../../file/format/starter.js';
import { baseResolver, checkGameFile, findGame, readSource } from '../../node/game-files.js';
import { acceptGame } from '../open-game.js';
import { balanceOnWorkers } from '../../node/workers/balance-on-workers.js';
import { balanceReport } from '../../telling/report/balance.js';
import { grouped, many } from '../../telling/report/figures.js';
import { reportText } from '../../telling/report/text.js';
import { notify, outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { abortedByInterrupt, INTERRUPTED, Progress } from '../analysis/progress.js';
import { PLAYING_BOTS, refuseClash, seatingFrom } from '../analysis/variants.js';
import { asUsage, UsageError } from '../failure.js';
import type { RunCommand } from '../flags.js';
import { relocator, Copies } from '../game-copy.js';
import { planFrom, seedFrom } from '../setup.js';
import { FLAG_TERMS } from '../shell.js';
import { checkFiles, writeAndTell } from '../write-file.js';

export const run: RunCommand = async ([game], flags) => {
  const { want = [], vary = [], set = [], out } = flags;
  if (want.length === 0) throw new UsageError('say what you wish for, as in --want fair,minutes=15.');
  if (vary.length === 0)
    throw new UsageError('say what may change, as in --vary constants.rent=10..40 or --vary layout.');
  asUsage(() => parseWishes(want));
  const { sweeps } = asUsage(() => parseRanges(vary, '--vary'));
  const paths = sweeps.map(({ path }) => path);
  refuseClash(paths, flags, '--vary');
  checkFiles(flags, 'out');

  const file = findGame(game!);
  const told = new Set<string>();
  const definition = acceptGame(checkGameFile(file, set), set, told);
  // A misspelt constant loads, and changes nothing.
  for (const { path, values } of sweeps) {
    const settings = [...set, `${path}=${values[0]}`];
    const checked = checkGameFile(file, settings);
    if (checked.definition) acceptGame(checked, settings, told);
  }
  const { bots } = seatingFrom(definition, flags, PLAYING_BOTS);
  planFrom(definition, { ...flags, players: bots.length });

  const progress = new Progress(flags.ascii ?? false);
  const result = await balanceOnWorkers(definition, {
    ...flags,
    want,
    vary,
    ...(paths.includes('players') ? { players: undefined, bots: bots[0] } : { players: bots.length, bots }),
    seed: seedFrom(flags),
    signal: abortedByInterrupt(),
    onProgress: ({ stage, variants, games }) =>
      progress.update(`${stage}: `, games > 0 ? `variants, ${grouped(games)} games` : 'variants', variants, undefined),
  }).finally(() => progress.stop());

  if (flags.json) printJson(result);
  else print(reportText(balanceReport(result, definition, paths, FLAG_TERMS), styleFrom(flags), outputWidth()));
  process.exitCode = result.interrupted ? INTERRUPTED : result.met ? 0 : 1;
  if (out && result.interrupted) notify(`${printable(out)} was not written.`);
  else if (out) {
    const content = variantText(file, [...set, ...settingsOf(result.set)], out);
    const failed = result.wishes.filter((wish) => !wish.met).length;
    writeAndTell(
      out,
      content,
      flags,
      result.met ? '.' : `, the nearest variant, which leaves ${many(failed, 'wish')} unmet.`,
    );
  }
};

/** The sheets and pictures that it names are copied beside `out`. */
function variantText(file: string, set: readonly string[], out: string): string {
  const copies = new Copies(dirname(out), notify);
  const variant = definitionOf(checkGameFile(file, set, copies.images));
  const text = rewrite(readSource(file), { set, resolve: baseResolver(file) });
  const becomesJson = extname(out).toLowerCase() === '.json' && !isJsonText(text);
  const content = becomesJson
    ? `${JSON.stringify(variant.file, null, 2)}\n`
    : relocated(text, relocator(file, out, copies));
  copies.write();
  return content;
}
