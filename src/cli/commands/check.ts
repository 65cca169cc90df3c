import { review } from '../../check/review.js';
import { ADVICE, type Diagnostic } from '../../format/diagnostics/diagnostic.js';
import { diagnosticOf } from '../../format/diagnostics/report.js';
import { BoardwrightError } from '../../base/errors.js';
import { diagnosticJson, diagnosticText, verdictOn } from '../../terminal/draw/diagnostics.js';
import type { Flags, RunCommand } from '../flags.js';
import { checkGameFile, findGame } from '../../node/game-files.js';
import { notify, print, printJson, usesColor } from '../../terminal/output.js';

export const run: RunCommand = (references, flags) => {
  // Several files may extend one, whose mistakes are still told once.
  const told = new Map<string, Diagnostic>();
  for (const reference of new Set(references)) {
    const diagnostics = diagnosticsOf(reference, flags);
    for (const diagnostic of diagnostics) {
      const key = JSON.stringify(diagnosticJson(diagnostic));
      if (!told.has(key) && !flags.json) notify(`${diagnosticText(diagnostic, usesColor(flags, process.stderr))}\n`);
      told.set(key, diagnostic);
    }
    if (!flags.json) print(verdictOn(reference, diagnostics));
  }
  const all = [...told.values()];
  if (flags.json) printJson({ diagnostics: all.map(diagnosticJson) });
  if (all.some(({ severity, code }) => severity === 'error' || (flags.strict && !ADVICE.includes(code))))
    process.exitCode = 1;
};

function diagnosticsOf(reference: string, { set = [], lang }: Flags): Diagnostic[] {
  try {
    return review(checkGameFile(findGame(reference), set), lang);
  } catch (error) {
    if (!(error instanceof BoardwrightError)) throw error;
    const [message = '', cure = 'Check the path, and that you may read the file.'] = error.message.split('\n');
    return [diagnosticOf({ code: 'unreadable-file', message, cure }, reference)];
  }
}
