import { LIMITS } from '../../model/limits.js';
import { printable } from '../../../base/printable.js';
import { SEVERITIES, type Code, type Diagnostic, type Problem } from './diagnostic.js';
import type { Spot } from './source-text.js';

/** Unwinds a load that cannot go on. The reason is already in the report. */
export class Refusal extends Error {}

export function diagnosticOf(problem: Problem, where: Spot | string, path = ''): Diagnostic {
  const position =
    typeof where === 'string'
      ? { file: where, line: 0, column: 0, endLine: 0, endColumn: 0, excerpt: undefined }
      : { file: where.source.name, ...where.source.locate(where) };
  const { code, message, cure, fault } = problem;
  const wording = { message: printable(message), cure: printable(cure), ...(fault && { fault }) };
  return { ...position, severity: SEVERITIES[code], code, ...wording, path };
}

/** Past this many copies of mistakes already told, finding more is not worth the wait. */
const MOST_REPEATS = 10_000;

/** Collects the diagnostics of one load, each once. */
export class Report {
  readonly #found = new Map<string, Diagnostic>();
  #errors = 0;
  #warnings = 0;
  #repeats = 0;

  /** `name` stands for the file where a problem has no spot. */
  constructor(readonly name: string) {}

  get hasErrors(): boolean {
    return this.#errors > 0;
  }

  /** File by file, from top to bottom. */
  get diagnostics(): Diagnostic[] {
    return inFileOrder([...this.#found.values()]);
  }

  has(code: Code): boolean {
    return [...this.#found.values()].some((diagnostic) => diagnostic.code === code);
  }

  add(problem: Problem, spot: Spot | undefined, path = ''): void {
    // An alias repeats its anchor's mistakes under other paths, but there is only one to mend.
    const key = `${problem.code} ${spot ? `${spot.start} ${spot.source.name}` : path} ${problem.message}`;
    if (this.#found.has(key)) {
      if (this.hasErrors && ++this.#repeats > MOST_REPEATS) throw new Refusal();
      return;
    }
    if (SEVERITIES[problem.code] === 'warning') {
      if (++this.#warnings > LIMITS.errors) return;
    } else if (++this.#errors > LIMITS.errors) {
      const message = `there are more than ${LIMITS.errors} errors, so checking stopped here`;
      const last = { code: 'limit', message, cure: 'Mend these, then check again.' } as const;
      this.#found.set(key, diagnosticOf(last, spot ?? this.name, path));
      throw new Refusal();
    }
    this.#found.set(key, diagnosticOf(problem, spot ?? this.name, path));
  }

  /** Adds a problem after which nothing more can be checked. */
  refuse(problem: Problem, spot: Spot | undefined, path = ''): never {
    this.add(problem, spot, path);
    throw new Refusal();
  }
}

export function inFileOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const files = [...new Set(diagnostics.map((diagnostic) => diagnostic.file))];
  return diagnostics.toSorted(
    (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}
