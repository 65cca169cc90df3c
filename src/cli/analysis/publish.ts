import { resolve } from 'node:path';
import { printable } from '../../base/printable.js';
import { reportOf } from '../../report/report-of.js';
import type { Study } from '../../report/study.js';
import { reportText } from '../../report/text/report-text.js';
import { UsageError } from '../failure.js';
import type { Flags } from '../flags.js';
import { notify, outputWidth, print, printJson } from '../../terminal/output.js';
import { styleFrom } from '../text-style.js';
import { checkWritable, writeResult } from '../write-file.js';

/** Fails before the work for a file that could not be written after it. */
export function checkFiles(flags: Flags): void {
  const { csv, html } = flags;
  if (csv === '' || html === '') throw new UsageError(`--${csv === '' ? 'csv' : 'html'} needs the name of a file.`);
  if (csv && html && resolve(csv) === resolve(html)) {
    throw new UsageError(`--csv and --html both name ${csv}. Give each a file of its own.`);
  }
  for (const path of [csv, html]) if (path) checkWritable(path, flags);
}

/** Standard output comes first, so that a file that fails after all does not lose the figures. */
export async function publish(study: Study, flags: Flags): Promise<void> {
  if (flags.json) printJson(jsonOf(study));
  else print(reportText(reportOf(study), styleFrom(flags), outputWidth()));
  const write = (path: string, content: string): void => {
    writeResult(path, content, flags);
    notify(`Wrote ${printable(path)}.`);
  };
  if (flags.csv) write(flags.csv, (await import('../../report/csv.js')).reportCsv(study));
  if (flags.html) write(flags.html, (await import('../../report/html/page.js')).reportPage(study));
}

function jsonOf({ runs, sweep }: Study): unknown {
  if (!sweep) return runs[0]!.result;
  return { sweep: sweep.path, variants: runs.map(({ value, result }) => ({ value, ...result })) };
}
