import type { Problem } from '../diagnostics/diagnostic.js';
import type { Span } from '../diagnostics/source-text.js';

/** What the YAML parser stumbled on, in its own words. */
export interface SyntaxFault {
  readonly code: string;
  readonly message: string;
  readonly offset: number;
}

export interface Explanation {
  readonly problem: Problem;
  readonly span: Span;
  /** The value at fault, where blanking it lets the rest of the file be checked. */
  readonly mend?: Span;
}

export function explainSyntax(fault: SyntaxFault, _text: string): Explanation {
  const span = { start: fault.offset, end: fault.offset + 1 };
  if (fault.code === 'MULTIPLE_DOCS') {
    const cure = 'A file holds one game. Take this line out, or move what follows to a file of its own.';
    return { problem: { code: 'several-documents', message: 'a second YAML document begins here', cure }, span };
  }
  return { problem: { code: 'yaml-syntax', message: fault.message, cure: 'Check the indentation and quotes.' }, span };
}
