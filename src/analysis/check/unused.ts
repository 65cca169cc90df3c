import { valueAt } from '../../base/data.js';
import { quoted, shortened } from '../../base/printable.js';
import { didYouMean } from '../../base/suggest.js';
import { SETTINGS, type Diagnostic } from '../../file/format/diagnostics/diagnostic.js';
import type { CheckedGame } from '../../file/format/checked-game.js';
import type { Definition } from '../../file/model/definition.js';
import type { NodeId } from '../../file/model/effect.js';
import { partsOf } from '../../file/model/expression.js';
import { allEffects, calleeOf, everyExpression, objectsOnlyGiven } from '../../file/model/walk.js';
import { Readings, type Remark } from './readings.js';

type Tell = (path: NodeId, message: string, cure: string) => void;

/** Whatever the file declares that can have no part in any game. */
export function findUnused(definition: Definition): Remark[] {
  const remarks: Remark[] = [];
  const tell: Tell = (path, message, cure) => remarks.push({ code: 'unused', path, message, cure });
  for (const find of [unusedValues, uncalled, unplaced, idleRules]) find(definition, tell);
  return remarks;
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

function unusedValues(definition: Definition, tell: Tell): void {
  const read = new Set<string>();
  const terms = [...definition.terms.values()];
  // What only an unused term reads is settled by using that term, or taking it out.
  for (const part of [...everyExpression(definition), ...terms.map(({ is }) => is)].flatMap(partsOf)) {
    if (part.kind === 'constant' || part.kind === 'term') read.add(part.id);
    else if (part.kind === 'variable' && 'id' in part.variable) read.add(part.variable.id);
  }
  const written = writtenIn(definition);
  for (const id of [...definition.constants.keys()].filter((each) => !read.has(each))) {
    const message = `the constant ${quoted(id)} is never used${didYouMean(id, read)}`;
    tell(`constants.${id}`, message, 'Use it in an expression, or take it out.');
  }
  for (const { id } of terms.filter((term) => !term.show && !read.has(term.id)))
    tell(`terms.${id}`, `the term ${quoted(id)} is never used`, 'Use it in an expression, show it, or take it out.');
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
      tell(`${section}.${id}`, `the ${noun} ${quoted(id)} ${message}`, cure);
    }
  }
}

/** Where an unused action calls others, it alone is named: using it or taking it out settles the rest. */
function uncalled(definition: Definition, tell: Tell): void {
  const effects = allEffects(definition);
  const dealt = effects.flatMap((effect) =>
    effect.kind === 'deal' ? effect.decks.map(({ deck }) => `decks.${deck}`) : [],
  );
  const called = new Set([...effects.map(calleeOf), ...dealt]);
  const played = new Set(effects.flatMap((effect) => (effect.kind === 'play' ? effect.deck : [])));
  for (const { id, node, hand, cards } of definition.decks.values()) {
    if (hand && !dealt.includes(node)) {
      called.add(node);
      tell(
        node,
        `nobody is ever dealt a card of ${quoted(id)}`,
        `Write { deal: ${shortened(id)} }, as under on.start, or take out its hand.`,
      );
    }
    const guarded = played.has(id)
      ? undefined
      : cards.find((card) => valueAt(definition.file, [...card.node.split('.'), 'when']) !== undefined);
    if (guarded)
      tell(
        `${guarded.node}.when`,
        'this is never tested: only play asks for when, and draw ignores it',
        'Put the condition in an if under do.',
      );
  }
  for (const [section, noun, fate, effect] of [
    ['actions', 'action', 'run', 'run'],
    ['decks', 'deck', 'drawn from', 'draw'],
  ] as const) {
    for (const id of [...definition[section].keys()].filter((each) => !called.has(`${section}.${each}`))) {
      const cure = `Write { ${effect}: ${shortened(id)} } where it should act, or take it out.`;
      tell(`${section}.${id}`, `the ${noun} ${quoted(id)} is never ${fate}`, cure);
    }
  }
}

function unplaced(definition: Definition, tell: Tell): void {
  const { squares, objects, placement, random } = definition;
  for (const { id, node } of squares.values()) {
    if (placement.squares.get(id)?.length || random?.squares.has(id)) continue;
    tell(node, `no square is of the kind ${quoted(id)}`, 'Place it with at, or under random.squares.');
  }
  const inPlay = new Set([...placement.objects.values(), ...objectsOnlyGiven(definition)]);
  for (const { id, node } of objects.values()) {
    if (inPlay.has(id) || random?.objects) continue;
    const message = `the object ${quoted(id)} is never used: it lies nowhere, and nothing gives it`;
    tell(node, message, 'Place it with at, or hand it out with gain.');
  }
}

function idleRules(definition: Definition, tell: Tell): void {
  const { on, placement, random, rules, win } = definition;
  const neverRuns = (hook: string, cause: string, cure: string): void =>
    tell(`on.${hook}`, `on.${hook} never runs: ${cause}`, `${cure}, or take this out.`);
  for (const jump of ['snake', 'ladder'] as const) {
    if (on[jump] && placement[`${jump}s`].size === 0 && !random?.[`${jump}s`])
      neverRuns(jump, `the game has no ${jump}s`, `Add some under ${jump}s`);
  }
  if (on.lap.length > 0 && rules.overshoot !== 'wrap')
    neverRuns('lap', 'the board does not wrap', 'Write overshoot: wrap under rules');
  if (on.finish.length > 0 && !win.goal) neverRuns('finish', 'the game has no goal', 'Write a goal under win');
  if (rules.again && new Readings(definition).always(rules.again, ({ high }) => high === 0))
    tell('rules.again', 'this never holds, so nobody gets another turn by it', 'Write a roll that the dice can show.');
}

/** The warnings that a `--set` changes nothing in the game, as one with a misspelt name does. */
export function idleSettings({ definition, diagnose }: CheckedGame): Diagnostic[] {
  const unused = definition ? findUnused(definition) : [];
  return unused.map((remark) => diagnose(remark.path, remark)).filter(({ file }) => file === SETTINGS);
}
