import { printable, shortened } from '../../base/printable.js';
import type { Diagnostic } from './diagnostic.js';

/** How a terminal may dress a diagnostic. */
export interface DiagnosticStyle {
  readonly place: (text: string) => string;
  readonly error: (text: string) => string;
  readonly warning: (text: string) => string;
  readonly margin: (text: string) => string;
  /** The cells that a text takes, which puts the underline in its place. */
  readonly width: (text: string) => number;
}

const asItIs = (text: string): string => text;
const PLAIN: DiagnosticStyle = {
  place: asItIs,
  error: asItIs,
  warning: asItIs,
  margin: asItIs,
  width: (text) => text.length,
};

/** The place, the cause, an excerpt and the cure, a line each. */
export function describeDiagnostic(diagnostic: Diagnostic, style: DiagnosticStyle = PLAIN): string {
  const { file, line, column, path, severity, message, code, excerpt, cure } = diagnostic;
  const position = line > 0 ? `:${line}:${column}` : path && ` (${shortened(path)})`;
  const place = style.place(printable(file) + position);
  const lines = [`${place} ${style[severity](`${severity}:`)} ${message} ${style.margin(`[${code}]`)}`];
  if (excerpt) {
    const indent = ' '.repeat(style.width(excerpt.text.slice(0, excerpt.start)));
    const underline = '^'.repeat(Math.max(1, style.width(excerpt.text.slice(excerpt.start, excerpt.end))));
    lines.push(
      `  ${style.margin(`${line} |`)} ${excerpt.text}`.trimEnd(),
      `  ${style.margin(`${' '.repeat(String(line).length)} |`)} ${indent}${style[severity](underline)}`,
    );
  }
  return [...lines, `  ${cure}`].join('\n');
}
