import { LIMITS } from '../../model/limits.js';
import { quoted, shortened } from '../../../base/printable.js';
import { didYouMean } from '../../../base/suggest.js';
import type { Site } from '../tree/place.js';
import type { Expression, Variable } from '../../model/expression.js';
import { BUILTINS, DIE_NAME, FUNCTIONS, meaningOf, type ExpressionScope, type Names } from './names.js';
import type { Span } from '../diagnostics/source-text.js';
import type { Token } from './syntax.js';

export const RECIPE_CURE = 'A recipe may use numbers, constants, rows, columns, last and players.';
const KNOWN_AT_SET_UP = ['rows', 'columns', 'last', 'players'];

export const OVER_PLAYERS = ['most', 'least', 'count'];

/** What a dotted name means; undefined after a mistake. `within` are the functions around it. */
export function resolveName(
  words: readonly Token[],
  place: Site,
  scope: ExpressionScope,
  within: readonly string[],
): Expression | undefined {
  const span = { start: words[0]!.start, end: words.at(-1)!.end };
  const ofMover = words.length > 1 && words[0]!.text === 'mover';
  const [first, ...rest] = (ofMover ? words.slice(1) : words) as [Token, ...Token[]];
  const meaning = meaningOf(first.text, scope);
  if (meaning === 'unsure') return undefined;
  if (ofMover) noteMover(place, span, scope, within);
  if (typeof meaning === 'object' && rest.length === 0)
    return { kind: 'constant', id: first.text, value: meaning.constant };

  const variable = variableOf(first.text, rest, place, scope);
  if (!variable) {
    if (!scope.names.isComplete) return undefined;
    const [hint, cure] = rest.length > 0 ? helpWithDot(first.text) : helpWith(first.text, scope.names);
    place.complain('unknown-name', `unknown name ${quoted(spelt(words))}${hint}`, cure, span);
    return undefined;
  }
  const builtin = variable.kind === 'builtin' ? variable.name : undefined;
  if (scope.isRecipe && (ofMover || !KNOWN_AT_SET_UP.includes(builtin ?? ''))) {
    place.complain('misplaced-name', `${quoted(spelt(words))} has no value before the game begins`, RECIPE_CURE, span);
    return undefined;
  }
  if (builtin === 'here' && !within.includes('squares') && !scope.term) {
    const cure = 'Write square for the number of this square.';
    place.complain('misplaced-name', 'here has a meaning only inside squares()', cure, span);
  } else if (builtin === 'fromStep' && !scope.isAboutWay && !scope.term) {
    const cure = 'Write step for how far the piece is along its route.';
    place.complain('misplaced-name', 'fromStep has a meaning only in the rules barrier, refuse and must', cure, span);
  } else if (builtin === 'from' || builtin === 'to') scope.notePlacedName({ name: builtin, place, span });
  return { kind: 'variable', variable, ofMover };
}

export function noteMover(place: Site, span: Span, scope: ExpressionScope, within: readonly string[]): void {
  const isVisiting = within.some((name) => OVER_PLAYERS.includes(name));
  if (!isVisiting && !scope.isRecipe) scope.notePlacedName({ name: 'mover', place, span });
}

const spelt = (words: readonly Token[]): string => words.map((word) => word.text).join('.');

function variableOf(text: string, rest: Token[], place: Site, scope: ExpressionScope): Variable | undefined {
  if (text === 'bag' && rest.length === 1) {
    scope.names.objects.require(rest[0]!.text, place, rest[0]);
    return { kind: 'bag', object: rest[0]!.text };
  }
  if (rest.length > 0) return undefined;
  const meaning = meaningOf(text, scope);
  if (meaning === 'candidate') return { kind: 'builtin', name: 'number' };
  if (typeof meaning === 'string' && meaning !== 'unsure' && meaning !== 'term') return { kind: meaning, id: text };
  if (text === 'position' || text === 'step') return { kind: text };
  if (text === 'from' && scope.isAboutWay) return { kind: 'builtin', name: 'fromSquare' };
  if (DIE_NAME.test(text) && Number(text.slice(3)) <= LIMITS.dice)
    return { kind: 'die', number: Number(text.slice(3)) };
  const name = BUILTINS.find((builtin) => builtin === text);
  return name && { kind: 'builtin', name };
}

type Help = [hint: string, cure: string];

function helpWithDot(word: string): Help {
  const others = ['bag', 'mover'].filter((each) => each !== word);
  return [didYouMean(word, others), 'A dot follows only bag and mover, as in bag.key or mover.position.'];
}

function helpWith(word: string, names: Names): Help {
  const advice = adviceOn(word, names);
  if (advice) return ['', advice];
  return [didYouMean(word, allNames(names)), 'Declare it under stats, shared or constants, or check its spelling.'];
}

function* allNames(names: Names): Generator<string> {
  yield* ['position', 'step', 'player', 'die1', 'die2', 'true', 'false', ...BUILTINS];
  yield* names.values.keys();
}

/** For a word that means something, though not a value. */
function adviceOn(word: string, names: Names): string | undefined {
  const id = shortened(word);
  if (names.objects.has(word)) return `It is an object. For how many the player holds, write bag.${id}.`;
  if (names.decks.has(word)) return `It is a deck. For how many of its cards the player holds, write hand(${id}).`;
  if (names.squares.has(word)) return `It is a kind of square. Write is(${id}), next(${id}) or previous(${id}).`;
  const [action] = [...names.parameters].find(([, parameters]) => parameters.includes(word)) ?? [];
  if (action)
    return `It is an argument of ${shortened(action)}, and only that action's own effects see it. Hand it on with run.`;
  const [term] = [...names.termParameters].find(([, parameters]) => parameters.includes(word)) ?? [];
  if (term) return `It is an argument of ${shortened(term)}, and only that term's own expression sees it.`;
  if (/^d\d+$/i.test(word)) return `An expression cannot roll. Use the effect roll: ${id} first, then the name roll.`;
  if (DIE_NAME.test(word)) return `A roll has at most ${LIMITS.dice} dice.`;
  if (FUNCTIONS.some((name) => name === word)) return `It is a function: write ${word}(...).`;
  return new Map([
    ['bag', 'Name an object after it, as in bag.key.'],
    ['mover', 'Name a value after it, as in mover.position.'],
    ['player', "The player's name stands only in text, as {player} alone. The player's number is seat."],
    [
      'number',
      'It is the candidate only in the where, label and do of the effect number. Hand it to a term or an action as an argument.',
    ],
    ['kept', 'It stands only alone, in move: kept and can(kept).'],
    ['owner', 'Only squares have an owner, and the game has no board.'],
    ['forever', 'It stands only alone, in skip: forever.'],
    ['start', 'For the start, write 0: goto and position never go below the start.'],
  ]).get(word);
}
