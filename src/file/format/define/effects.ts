// Reads effects, such as `move: 2`, into the model's `Effect`. `READERS` has a function for each key of the schema, so
// the compiler asks for one when a key is added. Whether an effect may stand where it does depends on who runs it, so
// each use is only noted here, and contexts.ts checks them once the whole file is read.

import type {
  Amount,
  Assignment,
  CardCount,
  Effect,
  EffectOf,
  Effects,
  NamedValue,
  OptionDefinition,
  Owners,
} from '../../model/effect.js';
import type { Expression, Template } from '../../model/expression.js';
import { literal } from '../../model/fold.js';
import { readExpression, readTemplate } from '../expression/read-expression.js';
import { quoted, shortened } from '../../../base/printable.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { meaningOf, requireHand, type Ids } from '../expression/names.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import type { EffectsFile, KeyedEffectsFile } from '../schema/effects-schema.js';
import type { Place, Underline } from '../tree/place.js';
import { readTarget } from './targets.js';
import { complainOfNoBoard } from './geometry.js';
import { capitalised } from '../../../words/english.js';
import { needOneOf, readEach } from './ids.js';
import { visiting, type Scope, type Visit } from './routine.js';

type Keyed = Required<Omit<KeyedEffectsFile, 'if' | 'then' | 'else'>>;
type WithoutNode<Each> = Each extends unknown ? Omit<Each, 'node'> : never;
type Reader<Written> = (written: Written, place: Place, scope: Scope) => WithoutNode<Effect>;

/** How each key of the schema becomes an effect. */
const READERS: { [Key in keyof Keyed]: Reader<Keyed[Key]> } = {
  roll: (dice, place, { game }) => ({ kind: 'roll', dice: game.diceReader.read(dice, place) }),
  move: (written, outer, scope) => {
    const isMap = typeof written === 'object';
    const [{ by: steps = 0, where: test }, place] = isMap ? [written, outer.at('by')] : [{ by: written }, outer];
    if (isMap) needOneOf(['by'], outer, 'Say how far, as in move: { by: roll, where: step > 0 }.');
    const where = readCondition(test, outer.at('where'), scope);
    if (String(steps).trim() !== 'kept' || meaningOf('kept', scope))
      return { kind: 'move', steps: readMovement(steps, place, scope), ...(where && { where }) };
    needBoard(place, scope);
    return { kind: 'moveKept', ...(where && { where }) };
  },
  advance: (square, place, scope) => {
    if (!scope.game.isPlainLoop && !scope.game.lacksBoard) {
      const cure =
        'To go ahead, write move: 2; to go to a square, goto: 12. A board wraps with rules: { overshoot: wrap }.';
      place.complain('misplaced-effect', 'advance needs a board that wraps and has no links', cure, 'key');
    }
    return { kind: 'advance', square: readMovement(square, place, scope) };
  },
  keep: (amount, place, scope) => ({ kind: 'keep', amount: readMovement(amount, place, scope) }),
  pay: ({ to, ...amounts }, place, scope) => ({
    kind: 'pay',
    amounts: readPayments(amounts, place, scope),
    to: readNumber(to, place.at('to'), scope),
  }),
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
    const isForever = word.toLowerCase() === 'forever' && !meaningOf(word, scope);
    return { kind: 'skip', turns: isForever ? 'forever' : readExpression(turns, 'number', place, scope) };
  },
  release: () => ({ kind: 'release' }),
  again: (granted) => ({ kind: 'again', granted }),
  draw: (deck, place, scope) => {
    if (scope.names.decks.place.along([deck, 'hand']).tree) readHand(deck, place, scope);
    else scope.names.decks.require(deck, place);
    return { kind: 'draw', deck };
  },
  deal: (decks, place, scope) => ({ kind: 'deal', decks: readCardCounts(decks, place, scope) }),
  discard: (decks, place, scope) => ({ kind: 'discard', decks: readCardCounts(decks, place, scope) }),
  play: (written, place, scope) => {
    const {
      from,
      only,
      ask,
      optional = false,
      else: otherwise,
    } = typeof written === 'string' ? { from: written } : written;
    if (from === undefined) needOneOf(['from'], place, 'Name the deck, as in play: { from: pack, optional: true }.');
    const cards =
      from === undefined ? undefined : readHand(from, typeof written === 'string' ? place : place.at('from'), scope);
    only?.forEach((card, index) => cards?.require(card, place.along(['only', index])));
    return {
      kind: 'play',
      deck: from ?? '',
      only,
      ask: readText(ask, place.at('ask'), scope),
      optional,
      else: readEffects(otherwise, place.at('else'), scope),
    };
  },
  give: ({ from, to }, place, scope) => {
    for (const key of ['from', 'to'])
      needOneOf([key], place, 'Write it like give: { from: pack, to: seat % players + 1 }.');
    if (from !== undefined) readHand(from, place.at('from'), scope);
    return { kind: 'give', deck: from ?? '', to: readNumber(to, place.at('to'), scope) ?? literal(0) };
  },
  number: (written, place, scope) => {
    needOneOf(['to'], place, 'Say how high the number may be, as in to: 6.');
    const bound = (key: 'from' | 'to' | 'by'): Expression =>
      readNumber(written[key], place.at(key), scope) ?? literal(1);
    const inner = { ...scope, hasCandidate: true };
    return {
      kind: 'number',
      ask: readText(written.ask, place.at('ask'), scope),
      label: readText(written.label, place.at('label'), inner),
      from: bound('from'),
      to: bound('to'),
      by: bound('by'),
      where: readBranching(written.where, place.at('where'), inner),
      optional: written.optional ?? false,
      do: readEffects(written.do, place.at('do'), inner),
      else: readEffects(written.else, place.at('else'), scope),
    };
  },
  choose: ({ ask, ...options }, place, scope) => ({
    kind: 'choose',
    ask: readText(ask, place.at('ask'), scope),
    options: readOptions(options, place, scope),
  }),
  others: (visit, place, scope) => ({ kind: 'others', ...readVisit('others', visit, place, scope) }),
  everyone: (visit, place, scope) => ({ kind: 'everyone', ...readVisit('everyone', visit, place, scope) }),
  opponent: (visit, place, scope) => ({ kind: 'opponent', ...readVisit('opponent', visit, place, scope) }),
  victim: (effects, place, scope) => ({ kind: 'victim', do: readEffects(effects, place, visiting(scope, 'victim')) }),
  everywhere: (visit, place, scope) => ({ kind: 'everywhere', ...readVisit('everywhere', visit, place, scope) }),
  somewhere: ({ ask, optional = false, ...visit }, place, scope) => ({
    kind: 'somewhere',
    ask: readText(ask, place.at('ask'), scope),
    optional,
    ...readVisit('somewhere', visit, place, scope),
  }),
  everyPiece: (visit, place, scope) => ({ kind: 'everyPiece', ...readPieceVisit('everyPiece', visit, place, scope) }),
  somePiece: ({ ask, optional = false, else: otherwise, ...visit }, place, scope) => ({
    kind: 'somePiece',
    ask: readText(ask, place.at('ask'), scope),
    optional,
    ...readPieceVisit('somePiece', visit, place, scope),
    else: readEffects(otherwise, place.at('else'), scope),
  }),
  repeat: (written, place, scope) => {
    needOneOf(['do'], place, 'Write what is repeated under do.');
    needOneOf(['times', 'while'], place, 'Say how often, as in times: 3, or how long, as in while: roll != 6.');
    return {
      kind: 'repeat',
      times: readNumber(written.times, place.at('times'), scope),
      while: readBranching(written.while, place.at('while'), scope),
      do: readEffects(written.do, place.at('do'), scope),
    };
  },
  remove: (jump) => ({ kind: 'remove', jump }),
  run: (call, place, scope) => ({ kind: 'run', ...readCall(call, place, scope) }),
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
    condition: readBranching(condition, place.at('if'), scope) ?? literal(false),
    then: readEffects(whenTrue, place.at('then'), scope),
    else: readEffects(whenFalse, place.at('else'), scope),
  } as const;
  return [noted(branching, place.at('if'), scope)];
}

type Written = string | number | boolean | undefined;

export function readCondition(written: Written, place: Place, scope: Scope): Expression | undefined {
  return written === undefined ? undefined : readExpression(written, 'condition', place, scope);
}

export function readBranching(written: Written, place: Place, scope: Scope): Expression | undefined {
  return readCondition(written, place, { ...scope, isBranching: true });
}

export function readNumber(written: Written, place: Place, scope: Scope): Expression | undefined {
  return written === undefined ? undefined : readExpression(written, 'number', place, scope);
}

export function readText(written: string | undefined, place: Place, scope: Scope): Template | undefined {
  return written === undefined ? undefined : readTemplate(written, place, scope);
}

/** That of the option or the branch at this place. */
export function readLabel(written: string | undefined, owner: Place, scope: Scope): Template {
  return readText(written, owner.at('label'), scope) ?? [{ kind: 'text', text: capitalised(owner.key) }];
}

function readKeyed<Key extends keyof Keyed>(key: Key, written: Keyed, place: Place, scope: Scope): Effect {
  return noted(READERS[key](written[key], place, scope), place, scope);
}

function noted(body: WithoutNode<Effect>, place: Place, { routine, visits }: Scope): Effect {
  const effect = { node: place.id, ...body } as Effect;
  routine.uses.push({ effect, place, visits });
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

function needBoard(place: Place, { game }: Scope): void {
  if (game.lacksBoard) complainOfNoBoard(place);
}

function readMovement(written: string | number, place: Place, scope: Scope): Expression {
  needBoard(place, scope);
  return readExpression(written, 'number', place, scope);
}

function readAssignments(written: Keyed['set'], place: Place, scope: Scope): Assignment[] {
  return Object.entries(written).flatMap(([name, expression]) => {
    const target = readTarget(place.at(name), scope);
    const value = readExpression(expression, 'number', place.at(name), scope);
    return target ? [{ ...target, value }] : [];
  });
}

function readPayments(written: Readonly<Record<string, string | number>>, place: Place, scope: Scope): NamedValue[] {
  if (place.keys.every((key) => key === 'to'))
    place.complain('missing-key', 'pay names no stat', 'Write it like pay: { coins: 2, to: owner }.', 'key');
  return Object.entries(written).map(([id, amount]) => {
    const meaning = meaningOf(id, scope);
    if (meaning !== 'stat' && meaning !== 'unsure' && scope.names.isComplete) {
      const stats = [...scope.names.values].flatMap(([name, each]) => (each === 'stat' ? name : []));
      const cure =
        "Only a player's own stat can be paid: declare it under stats. Use add for other values, and spend for objects.";
      place.at(id).complain('unknown-name', `there is no stat ${quoted(id)}${didYouMean(id, stats)}`, cure, 'key');
    }
    return { id, value: readExpression(amount, 'number', place.at(id), scope) };
  });
}

function readCall(written: Keyed['run'], run: Place, scope: Scope): { action: string; arguments: NamedValue[] } {
  const { actions, parameters } = scope.names;
  const isBare = typeof written === 'string';
  const [action = '', another] = isBare ? [written] : run.keys;
  const [place, underline] = isBare ? [run, 'value' as const] : [run.at(action), 'key' as const];
  if (another)
    run.at(another).complain('conflict', 'a run names one action', 'Write a list, with a run for each.', 'key');
  if (place.isBroken || !action) return { action, arguments: [] };
  actions.require(action, place, underline);

  const wanted = parameters.get(action) ?? [];
  const usage = wanted.length > 0 ? `{ ${action}: { ${wanted.map((id) => `${id}: N`).join(', ')} } }` : action;
  const cure = `Write run: ${shortened(usage)}`;
  const [stray] = place.keys.filter((id) => !wanted.includes(id));
  const missing = wanted.filter((id) => !place.keys.includes(id));
  const declared = actions.place.at(action);
  if (declared.tree && !declared.at('with').isBroken && !declared.hadUnknownKey) {
    if (stray) {
      const message = `${shortened(action)} takes no argument ${quoted(stray)}${didYouMean(stray, wanted)}`;
      place.at(stray).complain('unknown-name', message, cure, 'key');
    } else if (missing.length > 0) {
      place.complain(
        'missing-key',
        `${shortened(action)} needs a value for ${listed(missing, 'and')}`,
        cure,
        underline,
      );
    }
  }
  const given = Object.entries(isBare ? {} : (written[action] ?? {}));
  const values = given.map(([id, value]) => ({ id, value: readExpression(value, 'number', place.at(id), scope) }));
  return { action, arguments: values.sort((a, b) => wanted.indexOf(a.id) - wanted.indexOf(b.id)) };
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

/** The cards of the deck that an effect on hands names. The effect's code grows with them. */
function readHand(deck: string, place: Place, { names, game }: Scope, underline?: Underline): Ids {
  const cards = requireHand(names, deck, place, underline);
  if ((game.cardsNamed.count += cards.size) > LIMITS.cardsNamed) {
    const message = `the effects on hands, times the different cards of their decks, pass the limit of ${withCommas(LIMITS.cardsNamed)}`;
    place.refuse('limit', message, 'Write such an effect once, in an action, or give like cards one id and a count.');
  }
  return cards;
}

function readCardCounts(written: Keyed['deal'], place: Place, scope: Scope): CardCount[] {
  if (typeof written === 'string') {
    readHand(written, place, scope);
    return [{ deck: written, count: literal(1) }];
  }
  return Object.entries(written).map(([deck, count]) => {
    readHand(deck, place.at(deck), scope, 'key');
    return { deck, count: readExpression(count, 'number', place.at(deck), scope) };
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
    label: readLabel(option.label, at, scope),
    when: readBranching(option.when, at.at('when'), scope),
    do: readEffects(option.do, at.at('do'), scope),
  }));
  return [...options.values()];
}

type Visiting = Pick<EffectOf<'others'>, 'where' | 'do'>;

function readVisit(visit: Visit, written: Keyed['others'], place: Place, scope: Scope): Visiting {
  const isOfSquare = visit === 'everywhere' || visit === 'somewhere';
  if (isOfSquare) needBoard(place, scope);
  const cure = `Write what happens ${isOfSquare ? 'on the square' : visit.endsWith('Piece') ? 'to the piece' : 'to the player'} under do.`;
  // A square may be picked just to set `picked`.
  if (visit !== 'somewhere') needOneOf(['do'], place, cure);
  const inner = visiting(scope, visit);
  return {
    where: readCondition(written.where, place.at('where'), inner),
    do: readEffects(written.do, place.at('do'), inner),
  };
}

function readPieceVisit(
  visit: Visit,
  { of = 'own', ...written }: Keyed['everyPiece'],
  place: Place,
  scope: Scope,
): Visiting & { of: Owners } {
  needBoard(place, scope);
  if (scope.game.carries) {
    const cure = 'It takes pieces one by one, and carry keeps them together. Change own under rules, or take this out.';
    place.complain('conflict', `${visit} does not go with own: carry`, cure, 'key');
  }
  return { of, ...readVisit(visit, written, place, scope) };
}
