import type { Definition } from '../model/definition.js';
import type { NodeId } from '../model/effect.js';
import { partsOf } from '../model/expression.js';
import { quoted, shortened } from '../base/printable.js';
import { didYouMean } from '../base/suggest.js';
import { allEffects, everyExpression, objectsOnlyGiven } from '../model/walk.js';
import type { Remark } from './remark.js';
import { Readings } from './readings.js';

const unused = (path: NodeId, message: string, cure: string): Remark => ({ code: 'unused', path, message, cure });

/** Whatever the file declares that can have no part in any game. */
export function findUnused(definition: Definition): Remark[] {
  return [...unusedValues(definition), ...uncalled(definition), ...unplaced(definition), ...idleRules(definition)];
}

/** The ids of the values that the file changes anywhere, even where no game comes. */
function writtenIn(definition: Definition): Set<string> {
  const ids = allEffects(definition).flatMap((effect) => {
    if (effect.kind === 'pay') return effect.amounts.map(({ id }) => id);
    return 'assignments' in effect ? effect.assignments.flatMap(({ target }) => ('id' in target ? target.id : [])) : [];
  });
  const scores = [...definition.objects.values(), ...definition.squares.values()].some(({ points }) => points !== 0);
  return new Set(scores ? [...ids, 'score'] : ids);
}

function unusedValues(definition: Definition): Remark[] {
  const read = new Set<string>();
  for (const part of everyExpression(definition).flatMap(partsOf)) {
    if (part.kind === 'constant') read.add(part.id);
    else if (part.kind === 'variable' && 'id' in part.variable) read.add(part.variable.id);
  }
  const written = writtenIn(definition);
  const constants = [...definition.constants.keys()].filter((id) => !read.has(id));
  const remarks = constants.map((id) =>
    unused(
      `constants.${id}`,
      `the constant ${quoted(id)} is never used${didYouMean(id, read)}`,
      'Use it in an expression, or take it out.',
    ),
  );
  for (const [section, noun] of [
    ['stats', 'stat'],
    ['shared', 'shared value'],
  ] as const) {
    const declared = definition.file[section] ?? {};
    for (const { id, hidden } of definition[section].values()) {
      // A value that is shown and changes is of use to the players, even if no rule reads it.
      if (read.has(id) || (written.has(id) && !hidden) || !Object.hasOwn(declared, id)) continue;
      const [message, cure] = written.has(id)
        ? ['is hidden and never read', 'Use it in an expression, show it, or take it out.']
        : ['is never used', 'Change it with add or set, use it in an expression, or take it out.'];
      remarks.push(unused(`${section}.${id}`, `the ${noun} ${quoted(id)} ${message}`, cure));
    }
  }
  return remarks;
}

/** Where an unused action calls others, it alone is named: using it or taking it out settles the rest. */
function uncalled(definition: Definition): Remark[] {
  const called = new Set(
    allEffects(definition).map((effect) =>
      effect.kind === 'run' ? `actions.${effect.action}` : effect.kind === 'draw' && `decks.${effect.deck}`,
    ),
  );
  return (['actions', 'decks'] as const)
    .flatMap((section) => [...definition[section].keys()].map((id) => `${section}.${id}`))
    .filter((path) => !called.has(path))
    .map((path) => {
      const [section, id = ''] = path.split('.');
      const [noun, fate, effect] = section === 'actions' ? ['action', 'run', 'run'] : ['deck', 'drawn from', 'draw'];
      return unused(
        path,
        `the ${noun} ${quoted(id)} is never ${fate}`,
        `Write { ${effect}: ${shortened(id)} } where it should act, or take it out.`,
      );
    });
}

function unplaced(definition: Definition): Remark[] {
  const { squares, objects, placement, random } = definition;
  const inPlay = new Set([...placement.objects.values(), ...objectsOnlyGiven(definition)]);
  return [
    ...[...squares.values()]
      .filter(({ id }) => !placement.squares.get(id)?.length && !random?.squares.has(id))
      .map(({ id, node }) =>
        unused(node, `no square is of the kind ${quoted(id)}`, 'Place it with at, or under random.squares.'),
      ),
    ...[...objects.values()]
      .filter(({ id }) => !inPlay.has(id) && !random?.objects)
      .map(({ id, node }) =>
        unused(
          node,
          `the object ${quoted(id)} is never used: it lies nowhere, and nothing gives it`,
          'Place it with at, or hand it out with gain.',
        ),
      ),
  ];
}

function idleRules(definition: Definition): Remark[] {
  const { on, placement, random, rules, win } = definition;
  const remarks: Remark[] = [];
  for (const jump of ['snake', 'ladder'] as const) {
    if (on[jump] && placement[`${jump}s`].size === 0 && !random?.[`${jump}s`]) {
      remarks.push(
        unused(
          `on.${jump}`,
          `on.${jump} never runs: the game has no ${jump}s`,
          `Add some under ${jump}s, or take this out.`,
        ),
      );
    }
  }
  if (on.lap.length > 0 && rules.overshoot !== 'wrap') {
    remarks.push(
      unused(
        'on.lap',
        'on.lap never runs: the board does not wrap',
        'Write overshoot: wrap under rules, or take this out.',
      ),
    );
  }
  if (on.finish.length > 0 && !win.goal) {
    remarks.push(
      unused('on.finish', 'on.finish never runs: the game has no goal', 'Write a goal under win, or take this out.'),
    );
  }
  if (rules.again && new Readings(definition).always(rules.again, ({ high }) => high === 0)) {
    remarks.push(
      unused(
        'rules.again',
        'this never holds, so nobody gets another turn by it',
        'Write a roll that the dice can show.',
      ),
    );
  }
  return remarks;
}
