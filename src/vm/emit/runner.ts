import type { Program } from '../../ir/program.js';
import { interpreter, type Runner } from '../interpret.js';
import { listingOf, type Line } from '../../ir/listing.js';
import { instantiate, integer, MAX_SOURCE, TooLarge, ValueWriter } from './source.js';

const runners = new WeakMap<Program, Runner>();

/** Does what the interpreter does, but tells no events. It is the interpreter where code cannot be emitted. */
export function fastRunner(program: Program): Runner {
  if (!runners.has(program)) runners.set(program, emitRunner(program) ?? interpreter(program));
  return runners.get(program)!;
}

export function emitRunner(program: Program): Runner | undefined {
  return instantiate<Runner>(() => runnerSource(program), { lines: listingOf(program) });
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
  if (lines.length > MAX_SOURCE / 10) throw new TooLarge();
  const values = new ValueWriter((at) => `s[${integer(at)}]`);
  const resumeAt = values.word(program.memory.resumeAt);
  const go = (at: number): string => `p=${integer(at)};continue;`;

  function lineSource(line: Line, index: number): string {
    switch (line.op) {
      case 'store':
        return `${values.word(line.target)}=${values.number(line.value)};`;
      case 'tell':
        return '';
      case 'count':
        return `tally[${values.number(line.index)}]+=weight;`;
      case 'jump':
        return go(line.to.at);
      case 'unless':
        return `if(!${values.test(line.test)}){${go(line.to.at)}}`;
      case 'switch':
        return `switch(${values.number(line.value)}){${line.cases.map(({ at }, value) => `case ${integer(value)}:${go(at)}`).join('')}}`;
      case 'call':
        return `s[${integer(line.returnTo)}]=${integer(index + 1)};${go(line.to.at)}`;
      case 'return':
        return `p=s[${integer(line.returnTo)}];continue;`;
      case 'ask':
      case 'fail':
        return `${resumeAt}=${integer(index + 1)};return lines[${integer(index)}];`;
      case 'endTurn':
        return `${resumeAt}=0;return;`;
    }
  }

  const entries = new Set([0, ...lines.flatMap(entriesOf)]);
  const body = lines.map(
    (line, index) => (entries.has(index) ? `\ncase ${integer(index)}:` : '') + lineSource(line, index),
  );
  return `function run(s,{table:t,tally,weight}){let p=${resumeAt};for(;;)switch(p){${body.join('')}}}`;
}
