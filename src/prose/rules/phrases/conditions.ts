import type { Expression } from '../../../model/expression.js';
import { listOf, withArticle } from '../../../words/english.js';
import { alike, isBuiltin, isMovers, isPosition } from '../patterns.js';
import { chainOf, literal, numberIn, truthOf } from '../simplify.js';
import { personOf, type Voice } from '../voice.js';
import { comparisonClaim } from './comparisons.js';
import { kindInWords } from './names.js';
import { numberClaim, numberInWords, placeInWords } from './numbers.js';

/** A statement, split so that several about one subject can share it. One about several has no subject of its own. */
export interface Claim {
  readonly subject: string;
  readonly predicate: string;
  /** How deeply "and" and "or" are nested in it. */
  readonly depth?: number;
}

const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

/** A simplified condition as a clause: "you rolled a 6". */
export function conditionInWords(condition: Expression, voice: Voice): string {
  return sentenceOf(claimOf(condition, voice));
}

export function claimOf(condition: Expression, voice: Voice, denied = false): Claim {
  const not = denied ? 'not ' : '';
  switch (condition.kind) {
    case 'not':
      return claimOf(condition.operand, voice, !denied);
    case 'and':
    case 'or': {
      const parts = chainOf(condition, condition.kind);
      const alone =
        condition.kind === 'and' ? parts.filter((part) => parts.some((other) => isAloneOn(part, other))) : [];
      const claims = parts
        .filter((part) => !alone.some((kind) => isAloneOn(kind, part)))
        .map((part) =>
          part.kind === 'is' && alone.includes(part)
            ? { subject: voice.person, predicate: `are ${not}alone on ${kindInWords(part.squareKind, voice)}` }
            : claimOf(part, voice, denied),
        );
      return joined(claims, (condition.kind === 'and') === denied ? 'or' : 'and');
    }
    case 'compare':
      return comparisonClaim(
        { ...condition, operator: denied ? OPPOSITE[condition.operator] : condition.operator },
        voice,
      );
    case 'in':
      return membershipClaim(condition, voice, denied);
    case 'is':
      return { subject: voice.person, predicate: `are ${not}on ${kindInWords(condition.squareKind, voice)}` };
    case 'variable':
      return { subject: personOf(condition.ofMover, voice), predicate: `are ${not}missing turns` };
    default:
      return { subject: 'this rule', predicate: `is switched ${truthOf(condition) === denied ? 'off' : 'on'}` };
  }

  /** `is(KIND)` beside `count(is(KIND)) == 1`, of a kind that has one square. */
  function isAloneOn(kind: Expression, test: Expression): boolean {
    if (kind.kind !== 'is' || voice.placement.squares.get(kind.squareKind)?.length !== 1) return false;
    return alike(test, { kind: 'compare', operator: '==', left: { kind: 'count', operand: kind }, right: literal(1) });
  }
}

function sentenceOf({ subject, predicate }: Claim): string {
  return `${subject} ${predicate}`.trim();
}

/** "are on A or are on B" becomes "are on A or B", and "are not on A and are not on B" its denial. */
function withPlacesMerged(claims: readonly Claim[], conjunction: string): Claim[] {
  const opening = conjunction === 'or' ? /^are (alone )?on / : /^are not on /;
  const merged: Claim[] = [];
  for (const claim of claims) {
    const previous = merged.at(-1);
    const [words] = opening.exec(claim.predicate) ?? [];
    const isPlain = !claim.depth && !previous?.depth && previous?.subject === claim.subject;
    if (!words || !isPlain || !previous.predicate.startsWith(words)) merged.push(claim);
    else
      merged[merged.length - 1] = {
        ...claim,
        predicate: `${previous.predicate} or ${claim.predicate.slice(words.length)}`,
      };
  }
  return merged;
}

function joined(all: readonly Claim[], conjunction: string): Claim {
  const claims = withPlacesMerged(all, conjunction);
  if (claims.length === 1) return claims[0]!;
  const depth = 1 + Math.max(...claims.map((claim) => claim.depth ?? 0));
  const { subject } = claims[0]!;
  const isShared = depth < 3 && subject !== '' && claims.every((claim) => claim.subject === subject);
  const parts = claims.map((claim, index) => {
    // A comma can mark one level of nesting; deeper ones need brackets.
    if ((claim.depth ?? 0) > 1) return `(${sentenceOf(claim)})`;
    return isShared && index > 0 ? claim.predicate : sentenceOf(claim);
  });
  const text = depth > 1 ? parts.join(`, ${conjunction} `) : listOf(parts, conjunction);
  return isShared
    ? { subject, predicate: text.slice(subject.length + 1), depth }
    : { subject: '', predicate: text, depth };
}

function membershipClaim({ operand, list }: Expression & { kind: 'in' }, voice: Voice, denied: boolean): Claim {
  const anyOf = (word: (entry: Expression) => string): string => listOf(list.map(word), 'or');
  if (isBuiltin(operand, 'roll') && list.every((entry) => numberIn(entry) !== undefined)) {
    const rolls = anyOf((entry) => withArticle(numberInWords(entry, voice)));
    return { subject: 'you', predicate: `${denied ? 'did not roll' : 'rolled'} ${rolls}` };
  }
  const not = denied ? 'not ' : '';
  if (isPosition(operand)) {
    const places = anyOf((entry) => placeInWords(entry, voice));
    return { subject: personOf(isMovers(operand), voice), predicate: `are ${not}on ${places}` };
  }
  return numberClaim(operand, not + anyOf((entry) => numberInWords(entry, voice)), voice);
}
