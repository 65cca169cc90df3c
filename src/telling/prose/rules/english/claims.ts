// English shortens a list of conditions by what they share: "you rolled a 6 and have a key", "a street square that has no
// owner", "you are on square 3 or square 4". So a condition is kept in its parts, as a claim, until the sentence around
// it is known. This file makes claims about where a piece is, and puts claims together. It only ever joins their
// parts, and never looks into their words.

import type { Comparison, Expression } from '../../../../file/model/expression.js';
import type { ExpressionOf } from '../../../../file/model/patterns.js';
import { AMOUNTS, PIECES, RELATIONS, STANDERS } from '../../../../words/en/rules.js';
import { claim, isUncounted, listOf, plural, tallyOf, withArticle } from '../../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { clauseOf, conditionOf } from '../conditions.js';
import { eachPiece, type Condition, type RuleContext } from '../context.js';
import { isInHand, pieceOf, testedSquare } from '../names.js';

export const THE_MOVE = 'the move';

/** "on" and "square 5"; "past" and "the start"; nothing and "home". */
export type Where = readonly [preposition: string, name: string];

export interface EnglishClaim extends Condition {
  /** It says where its subject is; or, with no preposition, which square that is. */
  readonly place?: { readonly where: Where; readonly not: boolean };
  /** What its subject is, if that is another player's: "level". */
  readonly theirs?: string | undefined;
}

export type Compare = ExpressionOf<'compare'>;
export type Said = EnglishClaim | undefined;

/** "fewer than 3 coins", "less than 3 wood". */
export function amountInWords(operator: Comparison, count: number, noun: string): string {
  return (operator === '<' && isUncounted(noun) ? RELATIONS : AMOUNTS)[operator] + tallyOf(count, noun);
}

export function being(subject: string, where: Where, not: boolean): EnglishClaim {
  return { ...claim(subject, 'be', where.join(' ').trim(), not), place: { where, not } };
}

/** A square is not "on square 5": it is square 5. */
export function squareBeing(square: string, [preposition, name]: Where, not: boolean): EnglishClaim {
  return being(square, [preposition === 'on' || preposition === 'at' ? '' : preposition, name], not);
}

export function moveBeginning(where: Where, not: boolean): EnglishClaim {
  return claim(THE_MOVE, 'begin', where.join(' ').trim(), not);
}

/** Where the piece is. */
export function standing(ofMover: boolean, where: Where, context: RuleContext, not = false): EnglishClaim {
  const tested = testedSquare(ofMover, context);
  if (tested) return squareBeing(tested, where, not);
  if (context.departing && isInHand(ofMover, context)) return moveBeginning(where, not);
  return being(STANDERS[pieceOf(ofMover, context)], where, not);
}

export function joinedClaims(written: readonly EnglishClaim[], all: boolean): EnglishClaim {
  const claims = withPlacesMerged(written, all);
  const { subject, theirs } = claims[0]!;
  if (claims.length === 1) return claims[0]!;
  // A comma can mark one level of nesting; deeper ones need brackets.
  const depth = 1 + Math.max(...claims.map((each) => each.depth ?? 0));
  const conjunction = all ? 'and' : 'or';
  const list = (part: (each: EnglishClaim) => string): string =>
    depth > 1 ? claims.map(part).join(`, ${conjunction} `) : listOf(claims.map(part), conjunction);
  if (depth < 3 && subject !== '' && claims.every((each) => each.subject === subject))
    return {
      subject,
      theirs,
      depth,
      predicate: list((each) => each.predicate),
      plural: list((each) => each.plural ?? each.predicate),
    };
  return {
    subject: '',
    depth,
    predicate: list((each) => ((each.depth ?? 0) > 1 ? `(${clauseOf(each)})` : clauseOf(each))),
  };
}

/** "are on A or are on B" becomes "are on A or B", and "are not on A and are not on B" its denial. */
function withPlacesMerged(claims: readonly EnglishClaim[], all: boolean): EnglishClaim[] {
  const merged: EnglishClaim[] = [];
  for (const next of claims) {
    const last = merged.at(-1);
    const [one, other] = [last, next].map((each) => (each?.place?.not === all ? each.place.where : undefined));
    if (one && other && one[0] === other[0] && ['on', 'alone on'].includes(one[0]) && last!.subject === next.subject)
      merged[merged.length - 1] = being(next.subject, [one[0], `${one[1]} or ${other[1]}`], all);
    else merged.push(next);
  }
  return merged;
}

export function claimsOf(parts: readonly Expression[], context: RuleContext): EnglishClaim[] {
  return parts.map((part) => conditionOf(part, context));
}

export function allInWords(claims: readonly EnglishClaim[]): string | undefined {
  return claims.length > 0 ? clauseOf(joinedClaims(claims, true)) : undefined;
}

/** What is said of one subject, as in "has no owner and is past square 5", and the claims about anything else. */
export function about<Each extends EnglishClaim>(
  subject: string,
  claims: readonly Each[],
  several = false,
): { predicate: string | undefined; rest: Each[] } {
  const own = claims.filter((each) => each.subject === subject);
  const together = own.length > 0 ? joinedClaims(own, true) : undefined;
  // Deep nesting leaves no subject to share.
  if (together?.subject !== subject) return { predicate: undefined, rest: [...claims] };
  return {
    predicate: (several && together.plural) || together.predicate,
    rest: claims.filter((each) => !own.includes(each)),
  };
}

/** To follow the name of some pieces or squares: " that are home, and for which …". */
export function relative(subject: string, claims: readonly EnglishClaim[], several: boolean): string {
  const { predicate, rest } = about(subject, claims, several);
  return [predicate && ` that ${predicate}`, rest.length > 0 && ` for which ${allInWords(rest)}`]
    .filter(Boolean)
    .join(', and');
}

/** To follow the name of other players: "who are ahead of you". */
export function playersRelative(said: EnglishClaim): string {
  const theirs = said.subject === PIECES.theirLeading ? 'leading piece' : said.theirs;
  if (theirs) return `whose ${theirs} ${said.predicate}`;
  return said.subject === 'they' ? `who ${said.predicate}` : `for whom ${clauseOf(said)}`;
}

export function piecesRelative(parts: readonly Expression[], context: RuleContext): string {
  return relative(PIECES.this, claimsOf(parts, eachPiece(context)), true);
}

/** The noun for the squares that meet these conditions, as "street square", and what else is claimed of them. */
export function squaresMeeting(
  parts: readonly Expression[],
  context: RuleContext,
): { noun: string; claims: EnglishClaim[] } {
  const kind = parts.find((part) => part.kind === 'is');
  const noun = kind?.kind === 'is' ? kindNoun(kind.squareKind, context) : 'square';
  return {
    noun,
    claims: claimsOf(
      parts.filter((part) => part !== kind),
      context,
    ),
  };
}

/** "street squares that belong to you", without an article. `context` is visiting them. */
export function squaresInWords(parts: readonly Expression[], context: RuleContext, several: boolean): string {
  const { noun, claims } = squaresMeeting(parts, context);
  return (several ? plural(noun) : noun) + relative(context.visited!, claims, several);
}

function kindNoun(id: string, { definition }: RuleContext): string {
  return `${nounOf(definition.squares.get(id)!)} square`;
}

/** "the bridge square" where there is one, "a trap square" where there may be several. */
export function kindInWords(id: string, context: RuleContext): string {
  const noun = kindNoun(id, context);
  return context.placement.squares.get(id)?.length === 1 ? `the ${noun}` : withArticle(noun);
}
