import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { review } from '../../analysis/check/review.js';
import { ADVICE, describeDiagnostic, inTerms, type Diagnostic } from '../../file/format/diagnostics/diagnostic.js';
import { diagnosticOf } from '../../file/format/diagnostics/report.js';
import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { counted } from '../../words/english.js';
import type { Flags, RunCommand } from '../flags.js';
import { checkGameFile, findGame } from '../../node/game-files.js';
import { notify, print, printJson, usesColor } from '../../terminal/output.js';
import { FLAG_TERMS } from '../shell.js';

export const run: RunCommand = (references, flags) => {
  const { bold, red, yellow, dim } = picocolors.createColors(usesColor(flags, process.stderr));
  const dress = { place: bold, error: red, warning: yellow, margin: dim, width: stringWidth };
  // Several files may extend one, whose mistakes are still told once.
  const told = new Map<string, Diagnostic>();
  for (const reference of new Set(references)) {
    const diagnostics = diagnosticsOf(reference, flags);
    for (const diagnostic of diagnostics) {
      const key = JSON.stringify(diagnosticJson(diagnostic));
      if (!told.has(key) && !flags.json) notify(`${describeDiagnostic(diagnostic, dress)}\n`);
      told.set(key, diagnostic);
    }
    if (!flags.json) print(verdictOn(reference, diagnostics));
  }
  const all = [...told.values()];
  if (flags.json) printJson({ diagnostics: all.map(diagnosticJson) });
  if (all.some(({ severity, code }) => severity === 'error' || (flags.strict && !ADVICE.includes(code))))
    process.exitCode = 1;
};

function diagnosticsOf(reference: string, { set = [] }: Flags): Diagnostic[] {
  try {
    return review(checkGameFile(findGame(reference), set)).map((each) => inTerms(each, FLAG_TERMS));
  } catch (error) {
    if (!(error instanceof BoardwrightError)) throw error;
    const [message = '', cure = 'Check the path, and that you may read the file.'] = error.message.split('\n');
    return [diagnosticOf({ code: 'unreadable-file', message, cure }, reference)];
  }
}

/** Here the message ends with the cure, since an editor shows nothing else. */
function diagnosticJson(diagnostic: Diagnostic): Omit<Diagnostic, 'excerpt'> & { readonly excerpt: string | null } {
  const { file, line, column, endLine, endColumn, severity, code, cure, path } = diagnostic;
  const message = `${diagnostic.message}${diagnostic.message.endsWith('?') ? '' : '.'} ${cure}`;
  const excerpt = diagnostic.excerpt?.text ?? null;
  return { file, line, column, endLine, endColumn, severity, code, message, cure, path, excerpt };
}

/** "mine.yaml: 2 errors, 1 warning" */
function verdictOn(file: string, diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count === 0 ? [] : [counted(count, severity)];
  });
  return `${printable(file)}: ${counts.join(', ') || 'no problems'}`;
}
