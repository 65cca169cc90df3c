import type { Arithmetic, Builtin, Expression, Template } from '../../model/expression.js';
import { fold, numberIn } from '../../model/fold.js';
import {
  counted,
  extremeOf,
  isCountable,
  isPlural,
  isUncounted,
  listOf,
  ordinal,
  plural,
  tallyOf,
  withArticle,
} from '../../words/english.js';
import { nounOf, objectNoun } from '../narration/setting.js';
import { isBuiltin, isMovers, isPosition, rowsIn, statOf, variableIn } from './patterns.js';
import {
  doerOf,
  personOf,
  possessive,
  purposeBehind,
  relativeOf,
  sentenceOf,
  squareInWords,
  statName,
  type Claim,
  type Voice,
} from './voice.js';

type Of<Kind extends Expression['kind']> = Expression & { readonly kind: Kind };

const FRACTIONS = new Map([
  [2, 'half'],
  [3, 'a third'],
  [4, 'a quarter'],
  [5, 'a fifth'],
  [10, 'a tenth'],
]);

/** A folded expression as a noun: "twice the number rolled". */
export function numberInWords(expression: Expression, voice: Voice): string {
  const square = namedSquare(expression, voice);
  if (square !== undefined) return `the number of ${square}`;
  switch (expression.kind) {
    case 'literal':
    case 'constant':
      return `${expression.value}`;
    case 'variable':
      return variableInWords(expression, voice);
    case 'negate':
      return `minus ${operandInWords(expression.operand, voice)}`;
    case 'abs': {
      const { operand } = expression;
      if (operand.kind !== 'arithmetic' || operand.operator !== '-') {
        return `${operandInWords(operand, voice)} without its sign`;
      }
      return `the difference between ${operandInWords(operand.left, voice)} and ${operandInWords(operand.right, voice)}`;
    }
    case 'arithmetic':
      return arithmeticInWords(expression, voice);
    case 'min':
    case 'max': {
      const stem = expression.kind === 'min' ? 'small' : 'larg';
      const operands = expression.operands.map((operand) => operandInWords(operand, voice));
      return `the ${stem}${operands.length === 2 ? 'er' : 'est'} of ${listOf(operands)}`;
    }
    case 'most':
    case 'least': {
      const order = expression.kind === 'most' ? 'highest' : 'lowest';
      const stat = statOf(variableIn(expression.operand), voice.definition);
      if (stat && !stat.hidden) return `${extremeOf(order, nounOf(stat))} that any player has`;
      return `the ${order} value that any player has for ${operandInWords(expression.operand, { ...voice, person: 'they' })}`;
    }
    case 'count':
      return `the number of players ${relativeOf(voice.claimOf(expression.operand, { ...voice, person: 'they' }))}`;
    // UNBUILT: only conditions belong here, and the numbers of pieces and squares have no words.
    default:
      return `whether ${sentenceOf(voice.claimOf(expression, voice))}`;
  }
}

/** "your coins are …", "the pot is …". */
export function numberClaim(expression: Expression, complement: string, voice: Voice): Claim {
  const subject = numberInWords(expression, voice);
  const isSeveral = statOf(variableIn(expression), voice.definition)?.hidden === false && isPlural(subject);
  return { subject, predicate: `${isSeveral ? 'are' : 'is'} ${complement}` };
}

/** A folded expression as a place to go: "the next red square". */
export function placeInWords(expression: Expression, voice: Voice): string {
  const square = numberIn(expression);
  if (square !== undefined) return squareInWords(square, voice);
  if (expression.kind === 'arithmetic' && (expression.operator === '+' || expression.operator === '-')) {
    const base = namedSquare(expression.left, voice);
    const way = expression.operator === '+' ? 'past' : 'before';
    if (base) return `the square that is ${distanceInWords(expression.right, voice)} ${way} ${base}`;
  }
  return namedSquare(expression, voice) ?? `the square whose number is ${numberInWords(expression, voice)}`;
}

/** "3 squares", "2 rows", "as many squares as the number rolled". */
export function distanceInWords(expression: Expression, voice: Voice): string {
  const rows = rowsIn(expression);
  return rows === undefined ? unitsInWords(expression, 'square', voice) : counted(rows, 'row');
}

/** "2 turns", "as many turns as you rolled". */
export function unitsInWords(expression: Expression, unit: 'square' | 'turn', voice: Voice): string {
  const count = numberIn(expression);
  return count === undefined ? quantityInWords(expression, plural(unit), voice) : counted(count, unit);
}

/** So much of what an author has named: "2 coins", "as much wood as you rolled". */
export function quantityInWords(expression: Expression, noun: string, voice: Voice): string {
  const count = numberIn(expression);
  if (count !== undefined) return tallyOf(count, noun);
  const amount = isBuiltin(expression, 'roll') ? 'you rolled' : numberInWords(expression, voice);
  if (!isCountable(noun)) return `${withArticle(noun)} as many times as ${amount}`;
  return `as ${isUncounted(noun) ? 'much' : 'many'} ${noun} as ${amount}`;
}

/** An author's text, with words in the place of what only a game under way can fill in. */
export function templateInWords(template: Template, voice: Voice): string {
  const parts = template.map((part, index) => {
    if (part.kind === 'text') return part.text;
    if (part.kind === 'player') return index === 0 ? 'The player' : 'the player';
    const expression = fold(part.expression);
    if (expression.kind === 'literal') return `${expression.value}`;
    return namedSquare(expression, voice) ?? `[${numberInWords(expression, voice)}]`;
  });
  return parts.join('').trim();
}

/** Asked without wording anything: a part that is worded twice doubles the work at each level of nesting. */
export function isNamedSquare(expression: Expression): boolean {
  const { kind } = expression;
  if (kind === 'most' || kind === 'least') return isPosition(expression.operand);
  const isLandmark = (['last', 'origin', 'from', 'to'] as const).some((name) => isBuiltin(expression, name));
  return isLandmark || isPosition(expression) || kind === 'next' || kind === 'previous';
}

/** The square that this expression stands for, where it has a name. */
function namedSquare(expression: Expression, voice: Voice): string | undefined {
  if (isPosition(expression)) return `${possessive(personOf(isMovers(expression), voice))} square`;
  if (isBuiltin(expression, 'last')) return 'the last square';
  if (isBuiltin(expression, 'origin')) return 'the square where your turn began';
  const end = isBuiltin(expression, 'from') ? 0 : isBuiltin(expression, 'to') ? 1 : undefined;
  if (end !== undefined) {
    const ends = {
      snake: ["the snake's head", "the snake's tail"],
      ladder: ['the foot of the ladder', 'the top of the ladder'],
      either: ['the near end of the snake or ladder', 'the far end of the snake or ladder'],
    };
    return ends[voice.jump ?? 'either'][end];
  }
  if ((expression.kind === 'most' || expression.kind === 'least') && isPosition(expression.operand)) {
    return expression.kind === 'most' ? "the leader's square" : "the hindmost player's square";
  }
  if (expression.kind !== 'next' && expression.kind !== 'previous') return undefined;
  const noun = `${nounOf(voice.definition.squares.get(expression.squareKind)!)} square`;
  if (expression.kind !== 'next') return `the nearest ${noun} behind`;
  const nth = numberIn(expression.nth);
  if (nth === undefined) return `the ${noun} reached by counting ${numberInWords(expression.nth, voice)} of them ahead`;
  return nth <= 1 ? `the next ${noun}` : `the ${ordinal(nth)} ${noun} ahead`;
}

function variableInWords(expression: Of<'variable'>, voice: Voice): string {
  const { variable } = expression;
  const person = personOf(expression.ofMover, voice);
  const purpose = purposeBehind(expression, voice);
  if (purpose?.kind === 'recollection') {
    return `the number of times ${doerOf(expression, voice)} have ${purpose.deed}${purpose.before ? ' before' : ''}`;
  }
  if (purpose?.kind === 'streak') {
    return `the number of ${purpose.roll}s ${doerOf(expression, voice)} have rolled in a row${purpose.before ? ' before this roll' : ''}`;
  }
  switch (variable.kind) {
    case 'bag': {
      const noun = objectNoun(variable.object, voice.definition);
      if (!isCountable(noun)) return `${possessive(person)} ${noun} count`;
      return `the ${isUncounted(noun) ? 'amount' : 'number'} of ${noun} in ${possessive(person)} bag`;
    }
    case 'die':
      return `the ${ordinal(variable.number)} die`;
    case 'builtin':
      return builtinInWords(variable.name, possessive(person));
    default:
      return statName(statOf(variable, voice.definition)!, person, voice);
  }
}

function builtinInWords(name: Builtin, whose: string): string {
  switch (name) {
    case 'roll':
      return 'the number rolled';
    case 'seat':
      return `${whose} place in the order of play`;
    case 'place':
      return `${whose} finishing place`;
    case 'heading':
      return 'your direction (1 forwards, -1 backwards)';
    case 'round':
      return 'the number of the round';
    case 'skipping':
      return `whether ${whose} next turn is to be missed`;
    default:
      return `the number of ${name}`;
  }
}

function arithmeticInWords({ operator, left, right }: Of<'arithmetic'>, voice: Voice): string {
  const isSum = (sign: Arithmetic): boolean => sign === '+' || sign === '-';
  const isChain = isSum(operator) && left.kind === 'arithmetic' && isSum(left.operator);
  const [first, second] = [(isChain ? numberInWords : operandInWords)(left, voice), operandInWords(right, voice)];
  switch (operator) {
    case '+':
    case '-':
      return `${first} ${operator === '+' ? 'plus' : 'minus'} ${second}`;
    case '*': {
      const [factor, rest] = numberIn(right) === undefined ? [first, second] : [second, first];
      return factor === '2' ? `twice ${rest}` : `${factor} times ${rest}`;
    }
    case '/': {
      const fraction = FRACTIONS.get(numberIn(right) ?? 0);
      const rounding = mayBeNegative(left, voice) || mayBeNegative(right, voice) ? 'toward zero' : 'down';
      return `${fraction ? `${fraction} of ${first}` : `${first} divided by ${second}`} (rounded ${rounding})`;
    }
    case '%':
      return `the remainder when ${first} is divided by ${second}`;
  }
}

/** In brackets wherever its own words could run into those around it. */
function operandInWords(expression: Expression, voice: Voice): string {
  const words = numberInWords(expression, voice);
  return ['literal', 'variable'].includes(expression.kind) || isNamedSquare(expression) ? words : `(${words})`;
}

function mayBeNegative(expression: Expression, voice: Voice): boolean {
  if (expression.kind === 'literal') return Number(expression.value) < 0;
  if (isBuiltin(expression, 'roll')) return voice.definition.dice.faces.some((face) => face < 0);
  if (expression.kind !== 'variable' || isBuiltin(expression, 'heading')) return true;
  return (statOf(expression.variable, voice.definition)?.min ?? 0) < 0;
}
