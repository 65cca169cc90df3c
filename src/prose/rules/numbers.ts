import type { Definition, Stat } from '../../model/definition.js';
import type { Effect } from '../../model/effect.js';
import { featuresOf } from '../../model/features.js';
import { isBuiltin, type Arithmetic, type Builtin, type Expression, type Template } from '../../model/expression.js';
import { fold, numberIn } from '../../model/fold.js';
import { allEffects } from '../../model/walk.js';
import { isMovers, isPosition, rowsIn, squareStatIn, statOf, variableIn } from '../../model/patterns.js';
import { lowestRoll } from '../../model/traits.js';
import {
  counted,
  extremeOf,
  inWords,
  isCountable,
  isPlural,
  isUncounted,
  listOf,
  lowered,
  ordinal,
  plural,
  tallyOf,
  withArticle,
} from '../../words/english.js';
import { nounOf, objectNoun } from '../narration/setting.js';
import {
  conjunctsOf,
  eachPiece,
  hasHome,
  hasSeveral,
  pieceName,
  piecesRelative,
  squaresInWords,
  standingSquare,
  thisSquare,
  valueNoun,
  visiting,
} from './pieces.js';
import {
  doerOf,
  kindNoun,
  objective,
  ofOthers,
  personOf,
  possessive,
  purposeBehind,
  relativeOf,
  sentenceOf,
  squareInWords,
  statName,
  type Claim,
  type Person,
  type Voice,
} from './voice.js';

type Of<Kind extends Expression['kind']> = Expression & { readonly kind: Kind };

const LANDMARKS = ['last', 'origin', 'from', 'to', 'fromSquare', 'square', 'here', 'picked'] as const;

const JUMP_ENDS = {
  snake: ["the snake's head", "the snake's tail"],
  ladder: ['the foot of the ladder', 'the top of the ladder'],
  either: ['the near end of the snake or ladder', 'the far end of the snake or ladder'],
};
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
  if (square !== undefined) return square === 'it' ? 'its number' : `the number of ${square}`;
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
      return `the ${order} value that any player has for ${operandInWords(expression.operand, ofOthers(voice))}`;
    }
    case 'count':
      return `the number of players ${relativeOf(voice.claimOf(expression.operand, ofOthers(voice)))}`;
    case 'pieces': {
      const { condition, amount } = expression;
      const pieces = `${possessive(voice.person)} pieces${piecesRelative(condition, voice, true)}`;
      if (!amount) return `the number of ${pieces}`;
      return `the sum, over ${pieces}, of ${operandInWords(amount, eachPiece(voice))}`;
    }
    case 'squares':
      return squaresTotal(expression, visiting('it', voice));
    case 'friends':
    case 'rivals':
      return `the number of ${sideInWords(expression.kind, voice.person, voice)} on ${placeInWords(expression.square, voice)}`;
    case 'squareStat':
      return squareValue(expression, voice);
    case 'if':
      return alternativesInWords(expression, (part) => operandInWords(part, voice), voice);
    default:
      return `whether ${sentenceOf(voice.claimOf(expression, voice))}`;
  }
}

function alternativesInWords(fork: Of<'if'>, word: (part: Expression) => string, voice: Voice): string {
  return `${word(fork.then)} if ${sentenceOf(voice.claimOf(fork.condition, voice))}, or else ${word(fork.else)}`;
}

function squaresTotal({ condition, amount }: Of<'pieces' | 'squares'>, voice: Voice): string {
  const squares = (several: boolean): string => squaresInWords(conjunctsOf(condition), voice, several);
  if (!amount) return `the number of ${squares(true)}`;
  const stat = amount.kind === 'variable' && !amount.ofMover ? squareStatIn(amount, voice.definition) : undefined;
  if (!stat) return `the sum, for each ${squares(false)}, of ${numberInWords(amount, voice)}`;
  const noun = valueNoun(stat);
  return `the ${isPlural(noun) ? `number of ${noun} on` : `total ${noun} of`} all ${squares(true)}`;
}

/** "your pieces", "your team's pieces", "rivals' pieces". */
function sideInWords(side: 'friends' | 'rivals', person: Person, { definition }: Voice): string {
  if (side === 'rivals') return person === 'you' ? "rivals' pieces" : "their rivals' pieces";
  return `${possessive(person)} ${definition.teams ? "team's " : ''}pieces`;
}

/** The square whose value this is. */
export function holderOf(value: Expression, voice: Voice): string {
  if (value.kind !== 'squareStat') return thisSquare(isMovers(value), voice);
  const square = numberIn(value.square) ?? 0;
  return square > (voice.geometry?.last ?? square) ? `square ${square}` : placeInWords(value.square, voice);
}

/** "the price of this square", "the houses on square 4". */
export function squareValue(value: Expression, voice: Voice): string {
  const [stat, holder] = [squareStatIn(value, voice.definition)!, holderOf(value, voice)];
  if (stat.id === 'owner') return `the seat number of ${holder === 'it' ? 'its owner' : `the owner of ${holder}`}`;
  const noun = valueNoun(stat);
  return holder === 'it' ? `its ${noun}` : `the ${noun} ${isCountable(noun) ? 'on' : 'of'} ${holder}`;
}

/** The player in a seat: "you", "the owner of square 4", "the second player". */
export function seatInWords(seat: Expression, voice: Voice): string {
  if (isBuiltin(seat, 'seat')) return objective(personOf(isMovers(seat), voice));
  if (squareStatIn(seat, voice.definition)?.id === 'owner') {
    const holder = holderOf(seat, voice);
    return holder === 'it' ? 'its owner' : holder === 'this square' ? 'the owner' : `the owner of ${holder}`;
  }
  const number = numberIn(seat);
  if (number !== undefined) return number > 0 ? `the ${ordinal(number)} player` : 'nobody';
  return `the player whose seat number is ${numberInWords(seat, voice)}`;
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
    // Where the road does not follow the numbers, the next number is not the next square.
    const followsNumbers = voice.definition.routes.length + voice.definition.links.size === 0;
    const base = followsNumbers && namedSquare(expression.left, voice);
    const way = expression.operator === '+' ? 'past' : 'before';
    if (base && numberIn(expression.right) === 1)
      return `the square ${way === 'past' ? 'after' : way} ${base === voice.tested ? 'that' : base}`;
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
  if (expression.kind === 'if' && expression.then.kind !== 'if')
    return alternativesInWords(expression, (part) => unitsInWords(part, unit, voice), voice);
  return count === undefined ? quantityInWords(expression, plural(unit), voice) : counted(count, unit);
}

/** So much of what an author has named: "2 coins", "as much wood as you rolled". */
export function quantityInWords(expression: Expression, noun: string, voice: Voice): string {
  const count = numberIn(expression);
  if (count !== undefined) return tallyOf(count, noun);
  const amount = isBuiltin(expression, 'roll') && !voice.spending ? 'you rolled' : numberInWords(expression, voice);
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
  const isLandmark = LANDMARKS.some((name) => isBuiltin(expression, name));
  return isLandmark || isPosition(expression) || kind === 'next' || kind === 'previous';
}

/** The square that this expression stands for, where it has a name. */
function namedSquare(expression: Expression, voice: Voice): string | undefined {
  const { definition, geometry } = voice;
  if (isPosition(expression)) return standingSquare(isMovers(expression), voice);
  if (isBuiltin(expression, 'square')) return thisSquare(isMovers(expression), voice);
  if (isBuiltin(expression, 'here')) return voice.here;
  if (isBuiltin(expression, 'picked')) return 'the square that you picked';
  if (isBuiltin(expression, 'fromSquare')) return 'the square where the move began';
  if (isBuiltin(expression, 'last')) {
    return definition.routes.length > 0 ? squareInWords(geometry!.last, voice) : 'the last square';
  }
  if (isBuiltin(expression, 'origin')) {
    if (!hasSeveral(definition)) return 'the square where your turn began';
    return voice.hand === 'moved'
      ? 'the square that the piece came from'
      : `the square where ${pieceName(true, voice)} began the turn`;
  }
  if (isBuiltin(expression, 'from')) return JUMP_ENDS[voice.jump ?? 'either'][0];
  if (isBuiltin(expression, 'to')) return JUMP_ENDS[voice.jump ?? 'either'][1];
  if ((expression.kind === 'most' || expression.kind === 'least') && isPosition(expression.operand)) {
    return expression.kind === 'most' ? "the leader's square" : "the hindmost player's square";
  }
  if (expression.kind !== 'next' && expression.kind !== 'previous') return undefined;
  const noun = kindNoun(expression.squareKind, voice);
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
      return builtinInWords(variable.name, expression.ofMover, voice);
    case 'squareStat':
      return squareValue(expression, voice);
    case 'step':
      return `the number of steps from the start to ${standingSquare(expression.ofMover, voice)}`;
    case 'argument':
      return argumentName(variable.id);
    default:
      return statName(statOf(variable, voice.definition)!, person, voice);
  }
}

export function argumentName(id: string): string {
  return `the "${lowered(inWords(id))}"`;
}

function builtinInWords(name: Builtin, ofMover: boolean, voice: Voice): string {
  const person = personOf(ofMover, voice);
  const whose = possessive(person);
  switch (name) {
    case 'togo':
      return `the number of steps from ${standingSquare(ofMover, voice)} to ${endInWords(voice)}`;
    case 'fromStep':
      return 'the number of steps from the start to where the move began';
    case 'pieces':
      return `the number of ${whose} pieces`;
    case 'home':
      return `the number of ${whose} pieces that are home`;
    case 'friends':
    case 'rivals':
      return `the number of ${sideInWords(name, person, voice).replace(/pieces$/, name === 'friends' ? 'other pieces' : 'pieces')} on ${standingSquare(ofMover, voice)}`;
    case 'team':
      return `the number of ${whose} team`;
    case 'roll':
      return voice.spending ? 'the number used' : 'the number rolled';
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

export function endInWords({ definition }: Voice): string {
  return hasHome(definition) ? 'home' : 'the last square';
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
  return ['literal', 'variable', 'squareStat'].includes(expression.kind) || isNamedSquare(expression)
    ? words
    : `(${words})`;
}

function isFixedAndPositive({ id, start }: Stat, definition: Definition): boolean {
  const values = [...definition.details.values()].map((detail) => detail.values.get(id) ?? start);
  return [start, ...values].every((value) => value >= 0) && !featuresOf(definition).writtenSquareStats.has(id);
}

/** `isKept`: it is an amount to keep, where a `roll` that was itself kept adds nothing new. */
function mayBeNegative(expression: Expression, voice: Voice, isKept = false): boolean {
  const { definition } = voice;
  if (expression.kind === 'literal') return Number(expression.value) < 0;
  if (isBuiltin(expression, 'roll')) {
    const keepsLoss = (effect: Effect): boolean =>
      effect.kind === 'keep' && mayBeNegative(fold(effect.amount), voice, true);
    return lowestRoll(definition) < 0 || (!isKept && allEffects(definition).some(keepsLoss));
  }
  if (variableIn(expression)?.kind === 'die')
    return featuresOf(definition).dice.some(({ faces }) => faces.some((face) => face < 0));
  const onSquare = squareStatIn(expression, definition);
  if (onSquare) return onSquare.min < 0 && !isFixedAndPositive(onSquare, definition);
  if (expression.kind === 'arithmetic' && expression.operator !== '-') {
    return mayBeNegative(expression.left, voice, isKept) || mayBeNegative(expression.right, voice, isKept);
  }
  if (expression.kind !== 'variable' || isBuiltin(expression, 'heading')) return true;
  if (expression.variable.kind === 'argument') return true;
  return (statOf(expression.variable, definition)?.min ?? 0) < 0;
}
