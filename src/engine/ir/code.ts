import type { Cell, Code, Count, Instruction, Slot, Store, Tell, Value } from './instruction.js';
import { less, plus, valueOf, type Operand } from './value.js';

export function store(target: Slot | Cell, value: Operand): Store {
  return { op: 'store', target, value: valueOf(value) };
}

export function increment(word: Slot | Cell): Store {
  return store(word, plus(word, 1));
}

export function tell(event: Tell['event']): Tell {
  return { op: 'tell', event };
}

export function count(index: Operand): Count {
  return { op: 'count', index: valueOf(index) };
}

export function when(test: Value, then: Code, otherwise: Code = []): Code {
  if (test.low === test.high) return test.low ? then : otherwise;
  return then.length + otherwise.length === 0 ? [] : [{ op: 'if', test, then, else: otherwise }];
}

export function switchOn(value: Value, cases: readonly Code[]): Code {
  return cases.length === 1 ? cases[0]! : [{ op: 'switch', value, cases }];
}

/** Code that can jump to its own end, or back to its beginning. */
export function block(body: (leave: Instruction, restart: Instruction) => Code): Instruction {
  const label = Symbol();
  return { op: 'block', label, body: body({ op: 'leave', label }, { op: 'restart', label }) };
}

/** Runs `body` for as long as the test holds before it. */
export function during(test: Value, body: Code): Code {
  return test.high === 0 ? [] : [block((_leave, restart) => when(test, [...body, restart]))];
}

/** The same, with the test after it. */
export function doWhile(body: Code, test: Value): Instruction {
  return block((_leave, restart) => [...body, ...when(test, [restart])]);
}

/** Runs `body` with `index` at each number from 0 that is below `end`. */
export function upTo(index: Slot, end: Operand, body: Code): Code {
  return [store(index, 0), ...during(less(index, end), [...body, increment(index)])];
}

/** The same from `first` to `last`, at least once. `index` never passes `last`. */
export function fromTo(index: Slot, first: number, last: number, body: Code): Code {
  return [
    store(index, first),
    block((_leave, restart) => [...body, ...when(less(index, last), [increment(index), restart])]),
  ];
}

/** Code that only a playout runs. */
export function inPlayout(code: Code): Instruction {
  return withShortcut([], () => code);
}

/** Code in whose place a playout runs other code. */
export function replacedInPlayout(body: Code, replacement: Code): Instruction {
  return withShortcut(body, (leave) => [...replacement, leave]);
}

export function withShortcut(body: Code, shortcut: (leave: Instruction) => Code): Instruction {
  const label = Symbol();
  return { op: 'block', label, body, shortcut: shortcut({ op: 'leave', label }) };
}
