import { faultText, type Fault, type Terms } from '../../../base/errors.js';
import { printable, shortened } from '../../../base/printable.js';

/** Every code with its severity. A code keeps its meaning from release to release. */
export const SEVERITIES = {
  'unreadable-file': 'error',
  encoding: 'error',
  'yaml-syntax': 'error',
  'several-documents': 'error',
  'not-a-game': 'error',
  'newer-format': 'error',
  limit: 'error',
  'repeated-key': 'error',
  'no-value': 'error',
  'cut-text': 'error',
  tag: 'error',
  'merge-key': 'error',
  'bad-alias': 'error',
  'bad-extends': 'error',
  'extends-cycle': 'error',
  'bad-set': 'error',
  'unknown-key': 'error',
  'missing-key': 'error',
  'wrong-type': 'error',
  'bad-value': 'error',
  conflict: 'error',
  'bad-id': 'error',
  'name-taken': 'error',
  'unknown-name': 'error',
  'expression-syntax': 'error',
  'number-expected': 'error',
  'condition-expected': 'error',
  'read-only': 'error',
  'misplaced-name': 'error',
  'misplaced-effect': 'error',
  recursion: 'error',
  'no-board': 'error',
  'off-board': 'error',
  'snake-goes-up': 'error',
  'ladder-goes-down': 'error',
  'snake-on-last': 'error',
  'two-jumps': 'error',
  'two-objects': 'error',
  'jump-cycle': 'error',
  'bad-map': 'error',
  'endless-road': 'error',
  'bad-sheet': 'error',
  'bad-image': 'error',
  'recipe-does-not-fit': 'error',
  'recipe-fits-partly': 'warning',
  'nothing-to-delete': 'warning',
  'effects-replaced': 'warning',
  'stat-replaced': 'warning',
  'empty-merge': 'warning',
  'plus-sign': 'warning',
  'thousands-dot': 'warning',
  'cut-at-comma': 'warning',
  'sheet-replaced': 'warning',
  'left-out': 'warning',
  'goto-off-board': 'warning',
  'goal-unreachable': 'warning',
  stranded: 'warning',
  'never-landed': 'warning',
  'never-ends': 'warning',
  deadlock: 'warning',
  unused: 'warning',
  'roll-before-roll': 'warning',
  'steps-over': 'warning',
  'idle-points': 'warning',
  overdraws: 'warning',
  'endless-while': 'warning',
  'long-formula': 'warning',
} as const;

export type Code = keyof typeof SEVERITIES;

/** The warnings of what an author may well have meant. They fail no check. */
export const ADVICE: readonly Code[] = ['left-out', 'steps-over', 'idle-points', 'overdraws', 'long-formula'];

/** What is wrong, in lower case and without a full stop, and what to do about it, in whole sentences. */
export interface Problem {
  readonly code: Code;
  readonly message: string;
  readonly cure: string;
  /** Where these name an option: what they say, for a program that has its own name for it. */
  readonly fault?: Fault;
}

/** In diagnostics, the settings are the lines of a file of this name. Programs test for it; `inTerms` words it. */
export const SETTINGS = '--set';

/** A text as it should have been written. */
export function inQuotes(text: string): string {
  return JSON.stringify(shortened(text.trim()));
}

export function wordingOf(fault: Fault, terms: Terms): Omit<Problem, 'code'> {
  const [message = '', cure = ''] = faultText(fault, terms).split('\n');
  return { message, cure, fault };
}

/** A line of the file, or the part of a long one that matters, with the stretch to underline. */
export interface Excerpt {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Diagnostic extends Problem {
  readonly file: string;
  /** From 1, as is `column`. Both are 0 where there is no text to point at. */
  readonly line: number;
  readonly column: number;
  /** Just past the last character of what is wrong. */
  readonly endLine: number;
  readonly endColumn: number;
  readonly severity: 'error' | 'warning';
  readonly excerpt: Excerpt | undefined;
  /** Such as `squares.trap.at`; empty for the file as a whole. */
  readonly path: string;
}

export function inTerms(diagnostic: Diagnostic, terms: Terms): Diagnostic {
  const { file, fault } = diagnostic;
  if (file !== SETTINGS) return diagnostic;
  return { ...diagnostic, file: terms.option('set'), ...(fault && wordingOf(fault, terms)) };
}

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
