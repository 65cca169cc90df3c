import type { Definition, Geometry, Placement, Stat } from '../../model/definition.js';
import type { Expression } from '../../model/expression.js';
import { isMovers, statOf, variableIn } from '../../model/patterns.js';
import { inWords, isCountable, numeral, withArticle } from '../../words/english.js';
import { labelOf, nounOf, squareName } from '../narration/setting.js';
import type { Frequency, Purpose, Purposes, Recollection, Streak } from './hidden-stats.js';

export type Person = 'you' | 'they';

export type Term = 'leading' | 'kept' | 'debt' | 'nobody';

/** All that the wording of a rule depends on. */
export interface Voice {
  readonly definition: Definition;
  /** Undefined while the size of the board is open. */
  readonly geometry: Geometry | undefined;
  /** Where things lie, as far as that is settled. */
  readonly placement: Placement;
  readonly purposes: Purposes;
  /** The actions that are told on their own, rather than wherever they are run. */
  readonly namedActions: ReadonlySet<string>;
  /** Whom plain names mean. The mover is always "you". */
  readonly person: Person;
  readonly jump?: 'snake' | 'ladder';
  /** Which of the mover's several pieces is meant. */
  readonly hand: 'leading' | 'moved';
  /** Whether a move is the turn's own, and so of any piece. A deck may be drawn from both in a turn and on landing. */
  readonly picks?: boolean | 'sometimes';
  /** "The piece" is each in turn, or the one that was just captured. */
  readonly piece?: 'each' | 'captured' | undefined;
  /** The mover has landed, and not moved since. */
  readonly landed?: boolean;
  /** What to call the square that is being visited, and the one that `here` means. */
  readonly visited?: string | undefined;
  readonly here?: string;
  /** What to call the square on which the piece is put to test a move. */
  readonly tested?: string;
  /** The piece stands where its move begins. */
  readonly departing?: boolean;
  /** The condition is tested again after each roll. */
  readonly looping?: boolean;
  /** `roll` is the kept number that the move uses up. */
  readonly spending?: boolean;
  /** The subject that stands for several pieces or squares. */
  readonly plural?: string | undefined;
  /** The terms used so far, which the leaflet explains at its end. */
  readonly terms: Set<Term>;
  /** Conditions hold numbers, and a number can count the players who meet a condition: this closes the circle. */
  readonly claimOf: (condition: Expression, voice: Voice) => Claim;
}

/** A statement, split so that several about one subject can share it. One about several has no subject of its own. */
export interface Claim {
  readonly subject: string;
  readonly predicate: string;
  /** How deeply "and" and "or" are nested in it. */
  readonly depth?: number;
}

export function sentenceOf({ subject, predicate }: Claim): string {
  return `${subject} ${predicate}`.trim();
}

/** A claim about other players, to follow their name: "who are ahead of you". */
export function relativeOf(claim: Claim): string {
  if (claim.subject.startsWith('their ')) return sentenceOf(claim).replace('their', 'whose');
  return claim.subject === 'they' ? `who ${claim.predicate}` : `for whom ${sentenceOf(claim)}`;
}

export function personOf(ofMover: boolean, voice: Voice): Person {
  return ofMover ? 'you' : voice.person;
}

export function onLanding(voice: Voice): Voice {
  return { ...voice, hand: 'moved', landed: true };
}

export function onPassing(voice: Voice): Voice {
  return { ...voice, hand: 'moved', landed: false, visited: 'this square' };
}

/** For what is said of each player in turn. */
export function ofOthers(voice: Voice): Voice {
  return { ...voice, person: 'they', piece: undefined, plural: undefined };
}

export function possessive(person: Person): string {
  return person === 'you' ? 'your' : 'their';
}

export function objective(person: Person): string {
  return person === 'you' ? 'you' : 'them';
}

export function isAmount(stat: Stat): boolean {
  return !stat.hidden && isCountable(nounOf(stat));
}

/** "your coins", "the pot"; a hidden one is a count that the players would have to keep in their heads. */
export function statName(stat: Stat, person: Person, { definition }: Voice): string {
  const owner = definition.shared.has(stat.id) ? 'the' : possessive(person);
  if (!stat.hidden) return `${owner} ${nounOf(stat)}`;
  return `${owner} count of "${nounOf({ label: inWords(stat.label) })}"`;
}

/** "square 12", "the start". */
export function squareInWords(square: number, { definition, geometry }: Voice): string {
  if (square <= 0) return 'the start';
  const board = geometry ?? definition.board;
  if (geometry && square > geometry.last) return 'the last square';
  const [number, label] = [board ? squareName(square, board) : square, definition.details.get(square)?.label];
  return label === undefined ? `square ${number}` : `${labelOf({ label })} (${number})`;
}

export function firstSquare(voice: Voice): string {
  return voice.definition.routes.length > 0 ? 'the first square of your route' : squareInWords(1, voice);
}

export function kindNoun(id: string, { definition }: Voice): string {
  return `${nounOf(definition.squares.get(id)!)} square`;
}

/** "the bridge square" where there is one, "a trap square" where there may be several. */
export function kindInWords(id: string, voice: Voice): string {
  const noun = kindNoun(id, voice);
  return voice.placement.squares.get(id)?.length === 1 ? `the ${noun}` : withArticle(noun);
}

/** The purpose of the hidden stat that this expression is, if it is one and that is understood. */
export function purposeBehind(expression: Expression, voice: Voice): Purpose | undefined {
  const stat = statOf(variableIn(expression), voice.definition);
  return stat && voice.purposes.get(stat.id);
}

function isShared(expression: Expression): boolean {
  return variableIn(expression)?.kind === 'shared';
}

/** Whose deeds a hidden stat follows. */
export function doerOf(expression: Expression, voice: Voice): string {
  return isShared(expression) ? 'the players' : personOf(isMovers(expression), voice);
}

export function timesInWords(times: number): string {
  return times === 1 ? 'once' : times === 2 ? 'twice' : `${times} times`;
}

/** "have completed a lap at least twice". */
export function frequencyInWords({ deed, before }: Recollection, { operator, times }: Frequency): string {
  const when = before ? ' before' : '';
  if (times === 1 && operator === '<') return before ? `have not ${deed} before` : `have not yet ${deed}`;
  if (times === 1 && operator === '>=') return `have ${deed}${when}`;
  if (operator === '<') return `have ${deed} fewer than ${times} times${when}`;
  const how = operator === '>=' ? 'at least' : 'exactly';
  return `have ${operator === '!=' ? 'not ' : ''}${deed} ${how} ${timesInWords(times)}${when}`;
}

/** "have rolled three 6s in a row". */
export function streakInWords({ roll, before, restarts }: Streak, { operator, times }: Frequency): string {
  const not = operator === '<' || operator === '!=' ? 'not ' : '';
  const exactly = (operator === '==' || operator === '!=') && (times === 1 || !restarts) ? 'exactly ' : '';
  const run = times > 1 ? `${numeral(times)} ${roll}s in a row` : `one ${roll} in a row`;
  return before ? `had ${not}rolled ${exactly}${run} before this roll` : `have ${not}rolled ${exactly}${run}`;
}

/** "once in a game", if this condition is the test of a limit. */
export function limitIn(condition: Expression, voice: Voice): string | undefined {
  if (condition.kind !== 'compare') return undefined;
  const purpose = purposeBehind(condition.left, voice);
  if (purpose?.kind !== 'limit') return undefined;
  const times = `${purpose.times > 1 ? 'up to ' : ''}${timesInWords(purpose.times)} in a game`;
  return isShared(condition.left) ? `${times}, among all the players` : times;
}
