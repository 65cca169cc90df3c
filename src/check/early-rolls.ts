import type { Definition } from '../model/definition.js';
import type { Effects, NodeId } from '../model/effect.js';
import { partsOf, type Expression } from '../model/expression.js';
import { branchesOf, effectsWithin, expressionsIn, readBy } from '../model/walk.js';
import type { Finding } from './finding.js';
import { calleeOf, calleesOf, landingBodies, type Body } from './routines.js';

/** The places that read `roll` or a die although, on every way to them, nothing has been rolled in that turn. */
export function findEarlyRolls(definition: Definition): Finding[] {
  const { turn, rules, win, on } = definition;
  const search = new RollSearch(calleesOf(definition));
  const atEnd = search.enter([{ node: 'turn', do: turn }], false);
  const atMove = search.hasMovedAfterRoll;
  search.read('rules.enter', [rules.enter], atMove);
  search.read('rules.again', [rules.again], atEnd);
  search.read('win.goal', [win.goal], atEnd);
  search.read('win.out', [win.out], atEnd);
  search.read(`win.${win.best?.order}`, [win.best?.value], atEnd);
  search.enter([{ node: 'on.finish', do: on.finish }], atEnd);
  // One step of a landing may roll for the next, or for itself on a later square.
  const landing = landingBodies(definition);
  search.enter(landing, atMove || landing.some((body) => search.mayRoll(body.do)));

  return [...search.early].map(([path, name]) => ({
    code: 'roll-before-roll',
    path,
    message: `${name} is read before any roll of the turn, so it is always 0 here`,
    cure: 'Roll first: put the effect roll before this. A roll is forgotten when its turn ends.',
  }));
}

class RollSearch {
  readonly early = new Map<NodeId, string>();
  hasMovedAfterRoll = false;
  readonly #cleared = new Set<NodeId>();
  readonly #rolling = new Set<NodeId>();
  readonly #entered = new Set<string>();
  /** Calls wait here, since a chain of them may be too long for the stack. */
  readonly #pending: { callee: NodeId; hasRolled: boolean }[] = [];

  constructor(readonly callees: ReadonlyMap<NodeId, readonly Body[]>) {
    const callers = new Map([...callees.keys()].map((callee) => [callee, [] as NodeId[]]));
    for (const [caller, bodies] of callees) {
      for (const effect of bodies.flatMap((body) => effectsWithin(body.do))) {
        if (effect.kind === 'roll') this.#rolling.add(caller);
        callers.get(calleeOf(effect) ?? '')?.push(caller);
      }
    }
    for (const callee of this.#rolling) for (const caller of callers.get(callee)!) this.#rolling.add(caller);
  }

  mayRoll(effects: Effects): boolean {
    return effectsWithin(effects).some((effect) => effect.kind === 'roll' || this.#rolling.has(calleeOf(effect) ?? ''));
  }

  /** Walks these bodies and all that they call. Gives whether a roll may have been made by the end of one. */
  enter(bodies: readonly Body[], hasRolled: boolean): boolean {
    const atEnd = bodies.map((body) => this.#body(body, hasRolled)).includes(true);
    for (let call = this.#pending.pop(); call; call = this.#pending.pop()) {
      for (const body of this.callees.get(call.callee)!) this.#body(body, call.hasRolled);
    }
    return atEnd;
  }

  read(node: NodeId, expressions: readonly (Expression | undefined)[], hasRolled: boolean): void {
    if (hasRolled) {
      this.#cleared.add(node);
      this.early.delete(node);
    } else if (!this.#cleared.has(node)) {
      const [name] = expressions.flatMap((expression) => (expression ? partsOf(expression).flatMap(rollName) : []));
      if (name) this.early.set(node, name);
    }
  }

  #body(body: Body, hasRolled: boolean): boolean {
    this.read(`${body.node}.text`, expressionsIn(body.text), hasRolled);
    return this.#walk(body.do, hasRolled);
  }

  #walk(effects: Effects, atStart: boolean): boolean {
    let hasRolled = atStart;
    for (const effect of effects) {
      const before = hasRolled;
      this.read(effect.node, readBy(effect), before);
      if (before && (effect.kind === 'move' || effect.kind === 'goto')) this.hasMovedAfterRoll = true;
      const callee = calleeOf(effect);
      if (callee && !this.#entered.has(`${before} ${callee}`)) {
        this.#entered.add(`${before} ${callee}`);
        this.#pending.push({ callee, hasRolled: before });
      }
      const afterBranches = branchesOf(effect).map((branch) => this.#walk(branch, before));
      hasRolled ||= effect.kind === 'roll' || this.#rolling.has(callee ?? '') || afterBranches.includes(true);
    }
    return hasRolled;
  }
}

function rollName(part: Expression): string[] {
  if (part.kind !== 'variable') return [];
  if (part.variable.kind === 'die') return [`die${part.variable.number}`];
  return part.variable.kind === 'builtin' && part.variable.name === 'roll' ? ['roll'] : [];
}
