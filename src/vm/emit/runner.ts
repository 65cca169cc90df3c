import type { Program } from '../../ir/program.js';
import { interpreter, type Runner } from '../interpret.js';
import { stepsOf, type Step } from '../steps.js';
import { instantiate, integer, MAX_SOURCE, TooLarge, ValueWriter } from './source.js';

const runners = new WeakMap<Program, Runner>();

/** Does what the interpreter does, but tells no events. It is the interpreter where code cannot be emitted. */
export function fastRunner(program: Program): Runner {
  if (!runners.has(program)) runners.set(program, emitRunner(program) ?? interpreter(program));
  return runners.get(program)!;
}

export function emitRunner(program: Program): Runner | undefined {
  return instantiate<Runner>(() => runnerSource(program), { steps: stepsOf(program) });
}

/** The steps at which a run can begin or arrive by a jump. */
function entriesOf(step: Step, index: number): number[] {
  switch (step.op) {
    case 'ask':
      return [index + 1];
    case 'call':
      return [step.to.at, index + 1];
    case 'jump':
    case 'unless':
      return [step.to.at];
    case 'switch':
      return step.cases.map((target) => target.at);
    default:
      return [];
  }
}

export function runnerSource(program: Program): string {
  const steps = stepsOf(program);
  if (steps.length > MAX_SOURCE / 10) throw new TooLarge();
  const values = new ValueWriter((at) => `s[${integer(at)}]`);
  const resumeAt = values.word(program.memory.resumeAt);
  const go = (at: number): string => `p=${integer(at)};continue;`;

  function stepSource(step: Step, index: number): string {
    switch (step.op) {
      case 'store':
        return `${values.word(step.target)}=${values.number(step.value)};`;
      case 'tell':
        return '';
      case 'count':
        return `tally[${values.number(step.index)}]+=weight;`;
      case 'jump':
        return go(step.to.at);
      case 'unless':
        return `if(!${values.test(step.test)}){${go(step.to.at)}}`;
      case 'switch':
        return `switch(${values.number(step.value)}){${step.cases.map(({ at }, value) => `case ${integer(value)}:${go(at)}`).join('')}}`;
      case 'call':
        return `s[${integer(step.returnTo)}]=${integer(index + 1)};${go(step.to.at)}`;
      case 'return':
        return `p=s[${integer(step.returnTo)}];continue;`;
      case 'ask':
      case 'fail':
        return `${resumeAt}=${integer(index + 1)};return steps[${integer(index)}];`;
      case 'endTurn':
        return `${resumeAt}=0;return;`;
    }
  }

  const entries = new Set([0, ...steps.flatMap(entriesOf)]);
  const body = steps.map(
    (step, index) => (entries.has(index) ? `\ncase ${integer(index)}:` : '') + stepSource(step, index),
  );
  return `function run(s,{table:t,tally,weight}){let p=${resumeAt};for(;;)switch(p){${body.join('')}}}`;
}
