import type { Program } from '../../ir/program.js';
import type { Runner } from '../interpret.js';
import { listingOf, type Line } from '../../ir/listing.js';
import { instantiate, integer, ValueWriter } from './source.js';

/** So many lines make one function, which V8 will still optimise. */
const PAGE = 512;

const runners = new WeakMap<Program, Runner | undefined>();

/** Does what the interpreter does, but tells no events. Gives none where code cannot be emitted. */
export function emitRunner(program: Program): Runner | undefined {
  if (!runners.has(program)) runners.set(program, runnerOf(program, false));
  return runners.get(program);
}

/** The same with the events, less the reasons for a move that was not made, for a machine that has a listener. */
export function emitTellingRunner(program: Program): Runner | undefined {
  return runnerOf(program, true);
}

function runnerOf(program: Program, tells: boolean): Runner | undefined {
  return instantiate<Runner>(() => runnerSource(program, tells), { lines: listingOf(program) });
}

/** The line to which this one may jump, if it is a plain jump. */
function targetOf(line: Line): number | undefined {
  return line.op === 'jump' || line.op === 'unless' ? line.to.at : undefined;
}

/** The lines that are reached through the page's switch. A jump that passes none of them forwards is a mere `break`. */
function entriesOf(lines: readonly Line[]): Set<number> {
  const entries = new Set<number>();
  lines.forEach((line, index) => {
    if (index % PAGE === 0) entries.add(index);
    if (line.op === 'ask' || line.op === 'call') entries.add(index + 1);
    if (line.op === 'call') entries.add(line.to.at);
    if (line.op === 'switch') for (const { at } of line.cases) entries.add(at);
    if ((targetOf(line) ?? Infinity) <= index) entries.add(targetOf(line)!);
  });
  for (let known = 0; known < entries.size;) {
    known = entries.size;
    for (let index = lines.length - 1, nextEntry = Infinity; index >= 0; index--) {
      const target = targetOf(lines[index]!) ?? 0;
      if (target > nextEntry) entries.add(target);
      if (entries.has(index)) nextEntry = index;
    }
  }
  return entries;
}

export function runnerSource(program: Program, tells: boolean = false): string {
  const lines = listingOf(program);
  const values = new ValueWriter((at) => `s[${integer(at)}]`);
  const resumeAt = values.word(program.memory.resumeAt);
  const entries = entriesOf(lines);
  const skippedTo = new Set(lines.flatMap((line) => targetOf(line) ?? []).filter((at) => !entries.has(at)));
  const go = (at: number): string =>
    entries.has(at) ? `next = ${integer(at)}; continue;` : `break line${integer(at)};`;

  function lineSource(line: Line, index: number): string {
    switch (line.op) {
      case 'store':
        return `${values.word(line.target)} = ${values.number(line.value)};`;
      case 'tell':
        return tells && !line.isReason ? `listen(lines[${integer(index)}], s);` : '';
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

  /** An entry opens a block for each line that is skipped to before the next entry, and that line closes it. */
  function labelOf(index: number): string {
    if (!entries.has(index)) return skippedTo.has(index) ? '} ' : '';
    let blocks = '';
    for (let at = index + 1; at < lines.length && !entries.has(at); at++)
      if (skippedTo.has(at)) blocks = `line${integer(at)}: { ${blocks}`;
    return `case ${integer(index)}: ${blocks}`;
  }

  // A page gives the line on another page at which to go on, or -1 when the run has stopped.
  const pages = Array.from({ length: Math.ceil(lines.length / PAGE) }, (_, page) => {
    const first = page * PAGE;
    const body = lines.slice(first, first + PAGE).map((line, at) => labelOf(first + at) + lineSource(line, first + at));
    return `const page${integer(page)} = (s, t, tally, weight, listen, next) => {
      for (;;) switch (next) { ${body.join('\n')} return ${integer(first + PAGE)}; default: return next; }
    };`;
  });
  const turns = pages.map(
    (_, page) => `case ${integer(page)}: next = page${integer(page)}(s, table, tally, weight, listen, next); break;`,
  );
  return `
    ${pages.join('\n')}
    return function run(s, { table, tally, weight, listen }) {
      for (let next = ${resumeAt}; next >= 0; ) switch (next / ${integer(PAGE)} | 0) { ${turns.join('\n')} }
      return ${resumeAt} === 0 ? undefined : lines[${resumeAt} - 1];
    }`;
}
