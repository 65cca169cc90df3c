import type { Program } from '../../ir/program.js';
import type { Runner } from '../interpret.js';
import { listingOf, type Line } from '../../ir/listing.js';
import { instantiate, integer, ValueWriter } from './source.js';

/** So many lines make one function, which V8 will still optimise. */
const PAGE = 512;

const runners = new WeakMap<Program, Runner | undefined>();

/** Does what the interpreter does, but tells no events. Gives none where code cannot be emitted. */
export function emitRunner(program: Program): Runner | undefined {
  if (!runners.has(program))
    runners.set(
      program,
      instantiate<Runner>(() => runnerSource(program), { lines: listingOf(program) }),
    );
  return runners.get(program);
}

/** The lines at which a run can begin or arrive by a jump. */
function entriesOf(line: Line, index: number): number[] {
  switch (line.op) {
    case 'ask':
      return [index + 1];
    case 'call':
      return [line.to.at, index + 1];
    case 'jump':
    case 'unless':
      return [line.to.at];
    case 'switch':
      return line.cases.map((target) => target.at);
    default:
      return [];
  }
}

export function runnerSource(program: Program): string {
  const lines = listingOf(program);
  const values = new ValueWriter((at) => `s[${integer(at)}]`);
  const resumeAt = values.word(program.memory.resumeAt);
  const go = (at: number): string => `next = ${integer(at)}; continue;`;

  function lineSource(line: Line, index: number): string {
    switch (line.op) {
      case 'store':
        return `${values.word(line.target)} = ${values.number(line.value)};`;
      case 'tell':
        return '';
      case 'count':
        return `tally[${values.number(line.index)}] += weight;`;
      case 'jump':
        return go(line.to.at);
      case 'unless':
        return `if (!${values.test(line.test)}) { ${go(line.to.at)} }`;
      case 'switch':
        return `switch (${values.number(line.value)}) { ${line.cases.map(({ at }, value) => `case ${integer(value)}: ${go(at)}`).join(' ')} }`;
      case 'call':
        return `s[${integer(line.returnTo)}] = ${integer(index + 1)}; ${go(line.to.at)}`;
      case 'return':
        return `next = s[${integer(line.returnTo)}]; continue;`;
      case 'ask':
      case 'fail':
        return `${resumeAt} = ${integer(index + 1)}; return -1;`;
      case 'endTurn':
        return `${resumeAt} = 0; return -1;`;
    }
  }

  const entries = new Set(lines.flatMap(entriesOf));
  // A page gives the line on another page at which to go on, or -1 when the run has stopped.
  const pages = Array.from({ length: Math.ceil(lines.length / PAGE) }, (_, page) => {
    const first = page * PAGE;
    const body = lines.slice(first, first + PAGE).map((line, offset) => {
      const label = offset === 0 || entries.has(first + offset) ? `case ${integer(first + offset)}: ` : '';
      return label + lineSource(line, first + offset);
    });
    return `const page${integer(page)} = (s, t, tally, weight, next) => {
      for (;;) switch (next) { ${body.join('\n')} return ${integer(first + PAGE)}; default: return next; }
    };`;
  });
  const turns = pages.map(
    (_, page) => `case ${integer(page)}: next = page${integer(page)}(s, table, tally, weight, next); break;`,
  );
  return `
    ${pages.join('\n')}
    return function run(s, { table, tally, weight }) {
      for (let next = ${resumeAt}; next >= 0; ) switch (next / ${integer(PAGE)} | 0) { ${turns.join('\n')} }
      return ${resumeAt} === 0 ? undefined : lines[${resumeAt} - 1];
    }`;
}
