import type { Definition, Stat } from '../../model/definition.js';
import type { Expression } from '../../model/expression.js';
import { numberIn, truthOf } from '../../model/fold.js';
import { featuresOf } from '../../model/features.js';
import { allOf, chainOf, isMovers, isPosition } from '../../model/patterns.js';
import { eitherOf, plural, withArticle } from '../../words/english.js';
import { nounOf } from '../narration/setting.js';
import {
  kindInWords,
  kindNoun,
  personOf,
  possessive,
  sentenceOf,
  squareInWords,
  type Claim,
  type Voice,
} from './voice.js';

// How "the piece" and "this square" are named, and how some pieces or squares are picked out by a condition.

export const THE_MOVE = 'the move';
const THE_PIECE = 'the piece';

export function hasSeveral({ pieces }: Definition): boolean {
  return pieces.count > 1;
}

/** Whether the end of the road is better called home than the last square. */
export function hasHome(definition: Definition): boolean {
  const { board, routes, rules } = definition;
  return board !== undefined && rules.overshoot !== 'wrap' && (hasSeveral(definition) || routes.length > 0);
}

/** "your piece", "the piece", "their leading piece". */
export function pieceName(ofMover: boolean, voice: Voice): string {
  const person = personOf(ofMover, voice);
  if (voice.piece === 'each' && !ofMover) return THE_PIECE;
  if (!hasSeveral(voice.definition)) return `${possessive(person)} piece`;
  if (voice.piece === 'captured' && !ofMover) return 'the captured piece';
  if (person === 'you' && voice.hand === 'moved') return THE_PIECE;
  voice.terms.add('leading');
  return `${possessive(person)} leading piece`;
}

/** A player with one piece is that piece: "you are on square 5". */
export function standerOf(ofMover: boolean, voice: Voice): string {
  const isPiece = hasSeveral(voice.definition) || (voice.piece === 'each' && !ofMover);
  return isPiece ? pieceName(ofMover, voice) : personOf(ofMover, voice);
}

/** Whether it is the mover's own piece in hand that is meant. */
function isInHand(ofMover: boolean, voice: Voice): boolean {
  return ofMover || (voice.person === 'you' && voice.piece !== 'each');
}

/** The name of the square where the piece is put for a test, if it is that piece that is meant. */
export function testedSquare(ofMover: boolean, voice: Voice): string | undefined {
  return isInHand(ofMover, voice) ? voice.tested : undefined;
}

/** The square on which the piece stands. */
export function standingSquare(ofMover: boolean, voice: Voice): string {
  const tested = testedSquare(ofMover, voice);
  if (tested) return tested;
  const stander = standerOf(ofMover, voice);
  return stander === 'you' || stander === 'they' ? `${possessive(stander)} square` : `${stander}'s square`;
}

/** The square whose values are meant. It is never "your square", which would be one that you own. */
export function thisSquare(ofMover: boolean, voice: Voice): string {
  if (voice.visited && !ofMover) return voice.visited;
  if (isInHand(ofMover, voice) && (voice.tested || voice.landed)) return voice.tested ?? 'this square';
  return `the square ${sentenceOf(claim(standerOf(ofMover, voice), 'be', 'on', voice))}`;
}

/** A claim whose verb agrees with its subject. */
export function claim(subject: string, verb: string, rest: string, voice: Voice, denied = false): Claim {
  const several = subject === 'you' || subject === 'they' || subject === voice.plural;
  if (verb === 'be') return { subject, predicate: `${several ? 'are' : 'is'}${denied ? ' not' : ''} ${rest}` };
  if (denied) return { subject, predicate: `${several ? 'do' : 'does'} not ${verb} ${rest}` };
  return { subject, predicate: `${several ? verb : verb === 'have' ? 'has' : `${verb}s`} ${rest}` };
}

/** Where the piece is, such as "on square 5" or "home". */
export function standing(ofMover: boolean, where: string, voice: Voice, denied = false): Claim {
  const tested = testedSquare(ofMover, voice);
  if (tested) return claim(tested, 'be', where.replace(/^(on|at) (?!or |least |most )/, ''), voice, denied);
  if (voice.departing && isInHand(ofMover, voice)) return claim(THE_MOVE, 'begin', where, voice, denied);
  return claim(standerOf(ofMover, voice), 'be', where, voice, denied);
}

export function kindClaim(id: string, voice: Voice, denied: boolean): Claim {
  const { visited } = voice;
  if (!visited) return standing(false, `on ${kindInWords(id, voice)}`, voice, denied);
  const kind = visited === voice.plural ? plural(kindNoun(id, voice)) : kindInWords(id, voice);
  return claim(visited, 'be', kind, voice, denied);
}

/** Players cannot see a hidden value, so it is called secret. */
export function valueNoun(stat: Stat): string {
  return `${stat.hidden ? 'secret ' : ''}${nounOf(stat)}`;
}

/** Whether a hidden value only tells the rules what the colours of the squares tell the players. */
export function isColour({ id, hidden, start }: Stat, definition: Definition): boolean {
  if (!hidden || featuresOf(definition).writtenSquareStats.has(id)) return false;
  const details = [...definition.details.values()];
  const pairs = [[start, undefined], ...details.map(({ values, color }) => [values.get(id) ?? start, color])];
  const sorts = (part: (pair: (typeof pairs)[number]) => unknown): number => new Set(pairs.map(part)).size;
  return (
    sorts(String) > 1 && sorts(String) === sorts(([value]) => value) && sorts(String) === sorts(([, color]) => color)
  );
}

/** The parts of a condition, sorted by whether they are about one subject. */
interface Sorted {
  /** What is said of that subject: "has no owner and is past square 5". */
  readonly predicate: string | undefined;
  readonly rest: Expression[];
}

export function sortedBy(subject: string, parts: readonly Expression[], voice: Voice, several = false): Sorted {
  const own = parts.filter((part) => voice.claimOf(part, voice).subject === subject);
  const together = allOf(own);
  const worded = together && voice.claimOf(together, { ...voice, plural: several ? subject : undefined });
  return { predicate: worded?.predicate, rest: parts.filter((part) => !own.includes(part)) };
}

export function conjunctsOf(condition: Expression): Expression[] {
  return chainOf(condition, 'and').filter((part) => truthOf(part) !== true);
}

export function restInWords(rest: readonly Expression[], voice: Voice): string | undefined {
  const together = allOf(rest);
  return together && sentenceOf(voice.claimOf(together, voice));
}

function relative({ predicate, rest }: Sorted, voice: Voice): string {
  const others = restInWords(rest, voice);
  const clauses = [predicate && ` that ${predicate}`, others && ` for which ${others}`];
  return clauses.filter(Boolean).join(', and');
}

export function visiting(name: string, voice: Voice): Voice {
  return { ...voice, visited: name, here: thisSquare(false, voice), plural: undefined };
}

/** "street squares that belong to you", without an article. `voice` is visiting them. */
export function squaresInWords(parts: readonly Expression[], voice: Voice, several: boolean): string {
  const kind = parts.find((part) => part.kind === 'is');
  const noun = kind?.kind === 'is' ? kindNoun(kind.squareKind, voice) : 'square';
  const others = parts.filter((part) => part !== kind);
  return (several ? plural(noun) : noun) + relative(sortedBy(voice.visited!, others, voice, several), voice);
}

export function eachPiece(voice: Voice): Voice {
  return { ...voice, piece: 'each', visited: undefined, plural: undefined };
}

/** What picks out some of a player's pieces, to follow their name: " that are home". */
export function piecesRelative(condition: Expression, voice: Voice, several: boolean): string {
  const each = eachPiece(voice);
  return relative(sortedBy(THE_PIECE, conjunctsOf(condition), each, several), each);
}

/** "are home", where the condition speaks of the piece alone. */
export function piecesPredicate(condition: Expression, voice: Voice, several: boolean): string | undefined {
  const { predicate, rest } = sortedBy(THE_PIECE, conjunctsOf(condition), eachPiece(voice), several);
  return rest.length === 0 ? predicate : undefined;
}

/** "a rosette square that holds a rival's piece", and what the condition asks besides. `voice` tests a square. */
export function testedInWords(parts: readonly Expression[], voice: Voice): { square?: string; rest: Expression[] } {
  const nameOf = (part: Expression): string | undefined => {
    if (part.kind === 'is') return kindInWords(part.squareKind, voice);
    const isOwn = part.kind === 'compare' && isPosition(part.left) && !isMovers(part.left);
    if (part.kind === 'in' && isPosition(part.operand) && part.list.every((entry) => entry.kind === 'literal')) {
      return eitherOf(part.list.map((entry) => squareInWords(numberIn(entry)!, voice)));
    }
    const square = isOwn ? numberIn(part.right) : undefined;
    if (!isOwn || square === undefined) return undefined;
    if (part.operator === '!=') return `any square but ${squareInWords(square, voice)}`;
    return part.operator === '==' ? squareInWords(square, voice) : undefined;
  };
  const named = parts.find(nameOf);
  const others = parts.filter((part) => part !== named);
  const { predicate, rest } = sortedBy(voice.tested!, others, voice);
  const name = named ? nameOf(named)! : withArticle('square');
  if (!predicate) return named ? { square: name, rest } : { rest };
  const itself = !named && others.length - rest.length === 1 && /^is (home|the .*)$/.exec(predicate)?.[1];
  if (itself) return { square: itself === 'home' ? 'your home square' : itself, rest };
  return { square: `${name} ${named && named.kind !== 'is' ? 'when it' : 'that'} ${predicate}`, rest };
}
