import type { Amount, Assignment, Effect, Effects, OptionDefinition } from '../../model/effect.js';
import type { Expression, Template } from '../../model/expression.js';
import { literal, readExpression } from '../expression/read-expression.js';
import { readTemplate } from '../expression/read-template.js';
import { listed } from '../../base/suggest.js';
import type { EffectsFile, KeyedEffectsFile } from '../schema/effects-schema.js';
import type { Place } from '../tree/place.js';
import { readTarget } from './targets.js';
import { BOARD_CURE } from './geometry.js';
import { capitalised } from '../../words/english.js';
import { readEach } from './ids.js';
import { visiting, type Scope } from './routine.js';

type Keyed = Required<Omit<KeyedEffectsFile, 'if' | 'then' | 'else'>>;
type WithoutNode<Each> = Each extends unknown ? Omit<Each, 'node'> : never;
type Reader<Written> = (written: Written, place: Place, scope: Scope) => WithoutNode<Effect>;

/** How each key of the schema becomes an effect. */
const READERS: { [Key in keyof Keyed]: Reader<Keyed[Key]> } = {
  roll: (dice, place, { game }) => ({ kind: 'roll', dice: game.diceReader.read(dice, place) }),
  move: (steps, place, scope) => ({ kind: 'move', steps: readMovement(steps, place, scope) }),
  goto: (square, place, scope) => {
    warnOfPlusSign(place, 'goto', 'move');
    return { kind: 'goto', square: readMovement(square, place, scope) };
  },
  set: (values, place, scope) => {
    for (const name of place.keys) warnOfPlusSign(place.at(name), 'set', 'add');
    return { kind: 'set', assignments: readAssignments(values, place, scope) };
  },
  add: (values, place, scope) => ({ kind: 'add', assignments: readAssignments(values, place, scope) }),
  gain: (objects, place, scope) => ({ kind: 'gain', amounts: readAmounts(objects, place, scope) }),
  spend: (objects, place, scope) => ({ kind: 'spend', amounts: readAmounts(objects, place, scope) }),
  skip: (turns, place, scope) => {
    const word = String(turns).trim();
    const isForever = word.toLowerCase() === 'forever' && !scope.names.values.has(word);
    return { kind: 'skip', turns: isForever ? 'forever' : readExpression(turns, 'number', place, scope) };
  },
  release: () => ({ kind: 'release' }),
  again: (granted) => ({ kind: 'again', granted }),
  draw: (deck, place, { names }) => {
    names.decks.require(deck, place);
    return { kind: 'draw', deck };
  },
  choose: ({ ask, ...options }, place, scope) => ({
    kind: 'choose',
    ask: readText(ask, place.at('ask'), scope),
    options: readOptions(options, place, scope),
  }),
  others: (visit, place, scope) => ({ kind: 'others', ...readVisit(visit, place, scope) }),
  opponent: (visit, place, scope) => ({ kind: 'opponent', ...readVisit(visit, place, scope) }),
  remove: (jump) => ({ kind: 'remove', jump }),
  run: (action, place, { names }) => {
    names.actions.require(action, place);
    return { kind: 'run', action, arguments: [] };
  },
  say: (text, place, scope) => ({ kind: 'say', text: readTemplate(text, place, scope) }),
};

export function readEffects(written: EffectsFile | undefined, place: Place, scope: Scope): Effects {
  if (written === undefined) return [];
  if (typeof written === 'string') return [noted(bareEffect(written, scope), place.at(written), scope)];
  if (Array.isArray(written)) return written.flatMap((item, index) => readEffects(item, place.at(index), scope));
  const { if: condition, then: whenTrue, else: whenFalse, ...keyed } = written;
  const keys = Object.keys(keyed) as (keyof Keyed)[];
  const effects = keys.map((key) => readKeyed(key, keyed as Keyed, place.at(key), scope));
  if (!['if', 'then', 'else'].some((key) => place.at(key).tree)) return effects;

  checkBranching(place, keys);
  const branching = {
    kind: 'if',
    condition: readCondition(condition, place.at('if'), scope) ?? literal(false),
    then: readEffects(whenTrue, place.at('then'), scope),
    else: readEffects(whenFalse, place.at('else'), scope),
  } as const;
  return [noted(branching, place.at('if'), scope)];
}

export function readCondition(
  written: string | boolean | undefined,
  place: Place,
  scope: Scope,
): Expression | undefined {
  return written === undefined ? undefined : readExpression(written, 'condition', place, scope);
}

export function readText(written: string | undefined, place: Place, scope: Scope): Template | undefined {
  return written === undefined ? undefined : readTemplate(written, place, scope);
}

function readKeyed<Key extends keyof Keyed>(key: Key, written: Keyed, place: Place, scope: Scope): Effect {
  return noted(READERS[key](written[key], place, scope), place, scope);
}

function noted(body: WithoutNode<Effect>, place: Place, { routine, isVisiting }: Scope): Effect {
  const effect = { node: place.id, ...body } as Effect;
  routine.uses.push({ effect, place, isVisiting });
  return effect;
}

function bareEffect(word: string, { game }: Scope): WithoutNode<Effect> {
  if (word === 'roll') return { kind: 'roll', dice: game.dice };
  return word === 'again' ? { kind: 'again', granted: true } : { kind: 'release' };
}

function checkBranching(place: Place, otherKeys: readonly string[]): void {
  if (place.at('if').isAbsent) {
    const key = place.at('then').isAbsent ? 'else' : 'then';
    const cure = 'Write if, then and else in one map, lined up under one another, with a dash before if alone.';
    place.at(key).complain('missing-key', `this ${key} has no if beside it`, cure, 'key');
  } else if (otherKeys.length > 0) {
    const message = `${listed(otherKeys, 'and')} cannot stand beside if`;
    const cure = 'Move what depends on the condition under then. Make the rest a separate item of a list.';
    place.at(otherKeys[0]!).complain('misplaced-effect', message, cure, 'key');
  } else if (place.at('then').isAbsent && place.at('else').isAbsent && !place.hadUnknownKey && !isThenAstray(place)) {
    place
      .at('if')
      .complain('missing-key', 'this if has no then', 'Write what happens under then, lined up with if.', 'key');
  }
}

/** The next item of the list is a `then` with a dash of its own, and is told of there. */
function isThenAstray({ parent, key }: Place): boolean {
  const next = parent?.at(Number(key) + 1);
  return next?.at('then').tree !== undefined && next.at('if').isAbsent;
}

function warnOfPlusSign(place: Place, effect: string, meant: string): void {
  if (place.tree?.kind !== 'scalar' || !place.tree.spelling?.startsWith('+')) return;
  const message = `${effect} takes this for plain ${String(place.tree.value)}, and adds nothing`;
  place.complain('plus-sign', message, `Write ${meant} in place of ${effect}, or leave out the +.`);
}

function readMovement(written: string | number, place: Place, scope: Scope): Expression {
  if (scope.game.lacksBoard)
    place.complain('no-board', `${place.key} needs a board, and the game has none`, BOARD_CURE, 'key');
  return readExpression(written, 'number', place, scope);
}

function readAssignments(written: Keyed['set'], place: Place, scope: Scope): Assignment[] {
  return Object.entries(written).flatMap(([name, expression]) => {
    const target = readTarget(place.at(name), scope);
    const value = readExpression(expression, 'number', place.at(name), scope);
    return target ? [{ ...target, value }] : [];
  });
}

function readAmounts(written: Keyed['gain'], place: Place, scope: Scope): Amount[] {
  if (typeof written === 'string') {
    scope.names.objects.require(written, place);
    return [{ object: written, count: literal(1) }];
  }
  return Object.entries(written).map(([object, count]) => {
    scope.names.objects.require(object, place.at(object), 'key');
    return { object, count: readExpression(count, 'number', place.at(object), scope) };
  });
}

function readOptions(written: Record<string, Keyed['choose'][string]>, place: Place, scope: Scope): OptionDefinition[] {
  if (place.keys.every((key) => key === 'ask')) {
    const cure = 'Write each option under an id, as in walk: { do: { move: 2 } }.';
    place.complain('missing-key', 'this choice has no options', cure, 'key');
  }
  const options = readEach(written, place, (option, at, id): OptionDefinition => ({
    node: at.id,
    id,
    label: readText(option.label, at.at('label'), scope) ?? [{ kind: 'text', text: capitalised(id) }],
    when: readCondition(option.when, at.at('when'), scope),
    do: readEffects(option.do, at.at('do'), scope),
  }));
  return [...options.values()];
}

function readVisit(
  written: Keyed['others'],
  place: Place,
  scope: Scope,
): { where: Expression | undefined; do: Effects } {
  if (place.at('do').isAbsent && !place.hadUnknownKey) {
    place.complain('missing-key', `${place.key} has no do`, 'Write what happens to the player under do.', 'key');
  }
  const inner = visiting(scope);
  return {
    where: readCondition(written.where, place.at('where'), inner),
    do: readEffects(written.do, place.at('do'), inner),
  };
}
