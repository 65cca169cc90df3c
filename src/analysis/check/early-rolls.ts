import { codeWithin, instructionsIn, type Code, type Instruction, type Routine } from '../../engine/ir/instruction.js';
import type { Program } from '../../engine/ir/program.js';
import type { NodeId } from '../../file/model/effect.js';
import { isBuiltin, partsOf, type Expression } from '../../file/model/expression.js';
import { expressionsIn, readBy, thingsOf } from '../../file/model/walk.js';
import type { Readings, Remark } from './readings.js';

type Visit = (node: NodeId, expressions: readonly (Expression | undefined)[], hasRolled: boolean) => void;

/** The places that read `roll` or a die although, on every way to them, nothing has been rolled in that turn. */
export function findEarlyRolls(readings: Readings): Remark[] {
  const early = new Map<NodeId, string>();
  const cleared = new Set<NodeId>();
  const isCertain = readings.every(({ program }) => {
    visitReads(program, (node, expressions, hasRolled) => {
      if (hasRolled) cleared.add(node);
      const [name] = hasRolled ? [] : expressions.flatMap((each) => (each ? partsOf(each).flatMap(rollName) : []));
      if (name) early.set(node, name);
    });
    for (const node of cleared) early.delete(node);
    return early.size > 0;
  });
  return [...(isCertain ? early : [])].map(([path, name]) => ({
    code: 'roll-before-roll',
    path,
    message: `${name} is read before any roll of the turn, so it is always 0 here`,
    cure: 'Roll first: put the effect roll before this. A roll is forgotten when its turn ends.',
  }));
}

function visitReads(program: Program, visit: Visit): void {
  const { rules, win } = program.definition;
  const counted = new Map(thingsOf(program.definition).map((thing) => [program.tally.nodes.get(thing.node), thing]));
  const rolls = rollerIn(program);
  // Calls wait here, since a chain of them may be too long for the stack.
  const called = [new Set<Routine>(), new Set<Routine>()] as const;

  function walk(code: Code, atStart: boolean): boolean {
    return code.reduce((hasRolled, instruction, index) => {
      const thing = instruction.op === 'count' ? counted.get(instruction.index.low) : undefined;
      const effect = instruction.op === 'tell' ? instruction.effect : undefined;
      const after = hasRolled || rolls(instruction);
      if (thing) visit(`${thing.node}.text`, expressionsIn(thing.text), after);
      // The test of a `repeat` is made again after each round.
      const isRolledFor = effect?.kind === 'repeat' && instructionsIn(code.slice(index)).some(rolls);
      if (effect) visit(effect.node, readBy(effect), hasRolled || isRolledFor);
      if (effect?.kind === 'move' || effect?.kind === 'moveKept') visit('rules.enter', [rules.enter], after);
      if (instruction.op === 'call') called[hasRolled ? 1 : 0].add(instruction.routine);
      // One round of a loop may roll for the next.
      if (instruction.op === 'block')
        return walk(instruction.body, after || instructionsIn(instruction.body).some(rolls));
      const branches = codeWithin(instruction).map((branch) => walk(branch, hasRolled));
      return branches.length > 0 ? branches.includes(true) : after;
    }, atStart);
  }

  const atEnd = walk(program.turn, false);
  called.forEach((routines, hasRolled) => routines.forEach(({ body }) => walk(body, hasRolled === 1)));
  visit('rules.again', [rules.again], atEnd);
  visit('win.goal', [win.goal], atEnd);
  visit('win.out', [win.out], atEnd);
  visit(`win.${win.best?.order}`, [win.best?.value], atEnd);
}

/** What tells whether an instruction, or anything that it calls, may give `roll` a value. */
function rollerIn({ routines, definition, tally }: Program): (instruction: Instruction) => boolean {
  const rolling = new Set<Routine>();
  const valued = new Set(
    thingsOf(definition).flatMap((thing) => ('value' in thing ? tally.nodes.get(thing.node) : [])),
  );
  const rolls = (instruction: Instruction): boolean =>
    (instruction.op === 'ask' && instruction.kind === 'die') ||
    (instruction.op === 'count' && valued.has(instruction.index.low)) ||
    (instruction.op === 'tell' && instruction.effect?.kind === 'moveKept') ||
    (instruction.op === 'call' && rolling.has(instruction.routine));
  const callers = new Map(routines.map((routine) => [routine, [] as Routine[]]));
  for (const routine of routines) {
    for (const instruction of instructionsIn(routine.body)) {
      if (rolls(instruction)) rolling.add(routine);
      if (instruction.op === 'call') callers.get(instruction.routine)!.push(routine);
    }
  }
  for (const routine of rolling) for (const caller of callers.get(routine)!) rolling.add(caller);
  return rolls;
}

function rollName(part: Expression): string[] {
  if (isBuiltin(part, 'roll')) return ['roll'];
  return part.kind === 'variable' && part.variable.kind === 'die' ? [`die${part.variable.number}`] : [];
}
