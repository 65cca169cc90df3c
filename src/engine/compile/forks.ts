import { block, increment, store, switchOn, when } from '../ir/code.js';
import type { Code, Instruction, Reader, Slot, Value } from '../ir/instruction.js';
import { cell } from '../ir/memory.js';
import { constant, differ, equal, FLAG, less, minus } from '../ir/value.js';
import { NOWHERE } from '../../file/model/course.js';
import type { Branch } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import { LIMITS } from '../../file/model/limits.js';
import { english } from '../../words/catalogue.js';
import { lowerGuard, lowerTemplate } from './expressions.js';
import { List } from './list.js';
import type { Lowering, EffectScope } from './lowering.js';

/**
 * The links of a board, and the branches that a move has tried. Each entry of `tried` names the one before it on its
 * way, so the list is both the stack of the search and, from a way's `leaf`, the record of that way. Entries count from 1.
 */
export class Forks {
  readonly tried: List<'branch' | 'parent' | 'walked'>;
  /** The most branches that one piece can try with one amount, or one more than the limit. */
  readonly mostTried: number;
  readonly #lowering: Lowering;
  readonly #branches: readonly (Branch & { readonly fork: number; readonly isLast: boolean })[];
  readonly #firstBranch = new Map<number, number>();

  /** `starts`: how many pieces and amounts one move may try. */
  constructor(lowering: Lowering, longestMove: number, starts: number) {
    this.#lowering = lowering;
    this.#branches = [...lowering.definition.links].flatMap(([fork, branches]) =>
      branches[0]!.id === '' ? [] : branches.map((branch) => ({ ...branch, fork, isLast: branch === branches.at(-1) })),
    );
    this.#branches.forEach(({ fork }, index) => this.#firstBranch.set(fork, this.#firstBranch.get(fork) ?? index));
    this.mostTried = this.#mostTried(longestMove);
    const capacity = Math.min(LIMITS.branchesTried, starts * this.mostTried);
    this.tried = new List(lowering.memory, 'tried', capacity, {
      branch: { low: 0, high: Math.max(0, this.#branches.length - 1) },
      parent: { low: 0, high: capacity },
      walked: { low: 0, high: capacity > 0 ? longestMove : 0 },
    });
  }

  get exist(): boolean {
    return this.mostTried > 0;
  }

  get branchCount(): number {
    return this.#branches.length;
  }

  /** The step after this one; at a fork, its first branch's index as -1 - index. */
  ahead(step: Value): Value {
    const { course, table } = this.#lowering;
    return table.lookUp('ahead', course.longest + 1, (each) =>
      this.#firstBranch.has(each) ? -1 - this.#firstBranch.get(each)! : (course.ahead(0, each)[0] ?? each),
    )(step);
  }

  target(branch: Value): Value {
    return this.#ofBranch('to', branch);
  }

  /** Goes on from `branch` to the first open one of its fork, and notes it as tried; or runs `closed`. */
  enter(branch: Slot, leaf: Slot, walked: Value, scope: EffectScope, closed: Code): Code {
    const lowering = this.#lowering;
    const { tried } = this;
    const open = lowering.memory.slot(FLAG);
    const tests = this.#branches.map((each) => [store(open, lowerGuard(lowering, each.when, scope))]);
    const search = block((_leave, restart) => [
      ...switchOn(branch, tests),
      ...when(equal(open, 0), [...when(this.#ofBranch('isLast', branch), closed), increment(branch), restart]),
    ]);
    const fork = cell(lowering.memory.trail, 0);
    const tooMany: Code = [
      store(fork, this.#ofBranch('fork', branch)),
      { op: 'fail', message: (read) => english.endless.branches({ square: read.number(fork) }) },
    ];
    return [
      ...(this.#branches.some((each) => each.when) ? [search] : []),
      ...when(equal(tried.length, LIMITS.branchesTried), tooMany),
      ...tried.push({ branch, parent: leaf, walked }),
      store(leaf, tried.length),
    ];
  }

  /** Goes back to the latest fork of this way that has a branch left, and runs `resume` there, if there is one. */
  backtrack(branch: Slot, leaf: Slot, walked: Slot, resume: Code): Instruction {
    const entry = this.tried.at(minus(leaf, 1));
    return block((_leave, restart) =>
      when(less(0, leaf), [
        store(branch, entry.branch),
        store(walked, entry.walked),
        store(leaf, entry.parent),
        ...when(this.#ofBranch('isLast', branch), [restart]),
        increment(branch),
        ...resume,
      ]),
    );
  }

  /** Stores where the way that ends in `leaf` went on from the fork that it left after so many steps. */
  retrace(into: Slot, leaf: Value, walked: Value): Code {
    const cursor = this.#lowering.memory.slot(leaf);
    const entry = this.tried.at(minus(cursor, 1));
    return [
      store(cursor, leaf),
      block((_leave, restart) => when(differ(entry.walked, walked), [store(cursor, entry.parent), restart])),
      store(into, this.target(entry.branch)),
    ];
  }

  /** The branches of a way, in the order taken. */
  reader(scope: EffectScope): (read: Reader, leaf: Value) => { id: string; label: string; node: NodeId; to: number }[] {
    const labels = this.#branches.map((branch) => lowerTemplate(this.#lowering, branch.label, scope));
    return (read, leaf) => {
      const taken = [];
      for (let at = read.number(leaf); at > 0; at = read.number(this.tried.at(at - 1).parent)) {
        const index = read.number(this.tried.at(at - 1).branch);
        const { id, fork, to } = this.#branches[index]!;
        taken.unshift({ id, label: labels[index]!(read), node: `links.${fork}.${id}`, to });
      }
      return taken;
    };
  }

  #ofBranch(key: 'to' | 'fork' | 'isLast', branch: Value): Value {
    if (!this.exist) return constant(NOWHERE);
    return this.#lowering.table.lookUp(`branch ${key}`, this.branchCount, (index) =>
      Number(this.#branches[index]![key]),
    )(branch);
  }

  #mostTried(longestMove: number): number {
    if (this.#branches.length === 0) return 0;
    const { course } = this.#lowering;
    const ahead = Array.from({ length: course.longest + 1 }, (_, step) => course.ahead(0, step));
    let tried = ahead.map(() => 0);
    let most = 1;
    for (let steps = 1; steps <= longestMove && most <= LIMITS.branchesTried; steps++) {
      const fewer = tried;
      tried = ahead.map((targets, step) =>
        targets.reduce((total, to) => total + fewer[to]! + Number(this.#firstBranch.has(step)), 0),
      );
      most = tried.reduce((a, b) => Math.max(a, b), most);
    }
    return Math.min(most, LIMITS.branchesTried + 1);
  }
}
