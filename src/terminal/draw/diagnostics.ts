import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { describeDiagnostic } from '../../format/diagnostics/describe.js';
import type { Diagnostic } from '../../format/diagnostics/diagnostic.js';
import { printable } from '../../base/printable.js';
import { counted } from '../../words/english.js';

/** One entry of `play check --json`. */
export type DiagnosticJson = Omit<Diagnostic, 'excerpt'> & { readonly excerpt: string | null };

export function diagnosticText(diagnostic: Diagnostic, color: boolean): string {
  const { bold, red, yellow, dim } = picocolors.createColors(color);
  return describeDiagnostic(diagnostic, { place: bold, error: red, warning: yellow, margin: dim, width: stringWidth });
}

/** Here the message ends with the cure, since an editor shows nothing else. */
export function diagnosticJson(diagnostic: Diagnostic): DiagnosticJson {
  const { file, line, column, endLine, endColumn, severity, code, message, cure, path, excerpt } = diagnostic;
  const whole = `${message}${message.endsWith('?') ? '' : '.'} ${cure}`;
  return {
    file,
    line,
    column,
    endLine,
    endColumn,
    severity,
    code,
    message: whole,
    cure,
    path,
    excerpt: excerpt?.text ?? null,
  };
}

/** "mine.yaml: 2 errors, 1 warning" */
export function verdictOn(file: string, diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count === 0 ? [] : [counted(count, severity)];
  });
  return `${printable(file)}: ${counts.join(', ') || 'no problems'}`;
}
