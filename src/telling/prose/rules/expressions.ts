// The walk over numbers. One is told as a number, a square, a distance or a player, by where it stands.
// Each function first asks the language's idioms, and else builds the catalogue's formula from the words for its parts.
// It takes an expression that is folded, and words no part twice, which would double the work at each level of nesting.

import type { Card } from '../../../file/model/definition.js';
import type { Dice, NamedValue } from '../../../file/model/effect.js';
import {
  isBuiltin,
  type Builtin,
  type Expression,
  type Template,
  type TermUse,
} from '../../../file/model/expression.js';
import { fold, numberIn, truthOf } from '../../../file/model/fold.js';
import { bracketsIn, continuesSum, isCondition, isLong, isPhrase } from '../../../file/model/formulas.js';
import {
  isMovers,
  isOwner,
  isPosition,
  rowsIn,
  squareStatIn,
  statOf,
  type ExpressionOf,
} from '../../../file/model/patterns.js';
import { withArguments } from '../../../file/model/terms.js';
import { areSticks, hasHome, hasSeveralPieces, isCommon, mayBeNegative } from '../../../file/model/traits.js';
import { inWords } from '../../../words/english.js';
import { tallied } from '../../../words/grammar.js';
import { labelOf, nounIn } from '../narration/setting.js';
import { eachPiece, isTheirs, ofOthers, type RuleContext } from './context.js';
import { deckLabel, numberedSquare, pieceOf, standingSquare, statName, thisSquare, visiting } from './names.js';
import { inNote, letterOf } from './notes.js';
import { rollOfCard } from './rolls.js';
import { jumpWords } from '../jump-words.js';

const DEEPEST_TEXT = 2;
const SQUARE_NAMES = ['last', 'origin', 'from', 'to', 'fromSquare', 'square', 'here', 'picked'] as const;

/** "twice the number rolled" */
export function numberInWords(expression: Expression, context: RuleContext): string {
  return (isLong(expression) && setApart(expression, context)) || formulaInWords(expression, context);
}

/** "the number A", which a note explains. Undefined where there are no notes. */
function setApart(expression: Expression, context: RuleContext): string | undefined {
  const { notes, say } = context;
  if (!notes) return undefined;
  const amount = formulaInWords(expression, inNote(context));
  return say.notes.number({
    name: letterOf((name) => ({ text: say.notes.numberIs({ name, amount }), items: [] }), notes),
  });
}

/** The number itself, however long. Its parts may still be set apart. */
export function formulaInWords(expression: Expression, context: RuleContext): string {
  const idiom = context.idioms.number?.(expression, context);
  if (idiom !== undefined) return idiom;
  const { terms } = context.say;
  const { they } = context;
  const operand = (part: Expression): string => operandInWords(part, context);
  const proviso = (test: Expression, each: RuleContext): string | undefined =>
    truthOf(test) ? undefined : context.clause(test, each);
  const numberOfSquare = (): string => terms.numberOf({ square: squareInWords(expression, context) });
  switch (expression.kind) {
    case 'literal':
    case 'constant':
      return `${expression.value}`;
    case 'variable':
      return variableInWords(expression, context) ?? numberOfSquare();
    case 'term':
      return termInWords(expression, formulaInWords, context);
    case 'next':
    case 'previous':
      return numberOfSquare();
    case 'negate':
      return terms.negate({ amount: operand(expression.operand) });
    case 'abs': {
      const inner = expression.operand;
      return inner.kind === 'arithmetic' && inner.operator === '-'
        ? terms.difference({ left: operand(inner.left), right: operand(inner.right) })
        : terms.abs({ amount: operand(inner) });
    }
    case 'arithmetic':
      return arithmeticInWords(expression, context);
    case 'min':
    case 'max':
      return terms.extreme({
        order: expression.kind === 'min' ? 'lowest' : 'highest',
        list: expression.operands.map(operand),
      });
    case 'most':
    case 'least': {
      if (isNamedSquare(expression)) return numberOfSquare();
      const amount = operandInWords(expression.operand, ofOthers(context));
      return terms.ofAnyPlayer({ order: expression.kind === 'most' ? 'highest' : 'lowest', amount });
    }
    case 'count':
      return terms.countPlayers({ when: proviso(expression.operand, ofOthers(context)) });
    case 'pieces':
    case 'squares': {
      const isPieces = expression.kind === 'pieces';
      const each = isPieces ? eachPiece(context) : visiting('counted', context);
      const when = proviso(expression.condition, each);
      const amount = expression.amount && operandInWords(expression.amount, each);
      return isPieces ? terms.overPieces({ they, when, amount }) : terms.overSquares({ when, amount });
    }
    case 'friends':
    case 'rivals':
      return terms.piecesOn(companyIn(expression, expression.kind, context));
    case 'squareStat':
      return squareValue(expression, context);
    case 'if':
      return eitherInWords(expression, operand, context);
    case 'not':
    case 'and':
    case 'or':
    case 'compare':
    case 'in':
    case 'is':
    case 'can':
    case 'canAll':
      return terms.whether({ when: context.clause(expression, context) });
  }
}

/** In brackets wherever its own words could run into those around it. */
export function operandInWords(expression: Expression, context: RuleContext): string {
  const letter = (isLong(expression) || bracketsIn(expression) > 1) && setApart(expression, context);
  if (letter) return letter;
  const words = formulaInWords(expression, context);
  return isPhrase(expression) || isNamedSquare(expression) ? words : `(${words})`;
}

/** The author's words for a term. One that has none, and that `fold` could not write out, is told by `word`. */
export function termInWords(use: TermUse, word: RuleContext['clause'], context: RuleContext): string {
  const { definition, say, they, words, textDepth = 0 } = context;
  const { text } = definition.terms.get(use.id)!;
  // A text may show other terms, whose texts do too, and so double at each level.
  if (text && textDepth < DEEPEST_TEXT) {
    const filled = text.map((part) =>
      'expression' in part ? { ...part, expression: withArguments(part.expression, use) } : part,
    );
    const said = templateInWords(filled, { ...context, textDepth: textDepth + 1 });
    // The same words may be meant of two players in one sentence.
    const isUnclear = they && !isCommon(use.body) && (use.ofMover || !isCondition(use));
    return isUnclear ? words.marks.noted(said, say.terms.meantOf({ they: !use.ofMover })) : said;
  }
  const inner = use.ofMover ? { ...context, they: false, piece: undefined, visited: undefined } : context;
  return words.marks.noted(word(use.body, inner), words.marks.series(argumentsInWords(use.arguments, context)));
}

/** 'the "amount" is 3' for each. */
export function argumentsInWords(given: readonly NamedValue[], context: RuleContext): string[] {
  const { effects, terms } = context.say;
  return given.map(({ id, value }) =>
    effects.given({ name: terms.argument({ name: inWords(id) }), amount: numberInWords(fold(value), context) }),
  );
}

/** Undefined for the number of a square that has a name. */
function variableInWords(expression: ExpressionOf<'variable'>, context: RuleContext): string | undefined {
  const { definition, say } = context;
  const { variable, ofMover } = expression;
  switch (variable.kind) {
    case 'position':
      return undefined;
    case 'step':
      return say.terms.stepsTo({ square: standingSquare(ofMover, context) });
    case 'stat':
    case 'shared':
      return statName(statOf(variable, definition)!, ofMover, context);
    case 'squareStat':
      return squareValue(expression, context);
    case 'bag':
      return say.terms.bag({
        label: nounIn(definition.objects.get(variable.object)!, context.words),
        they: isTheirs(ofMover, context),
      });
    case 'hand': {
      const card = definition.decks.get(variable.deck)!.cards.find(({ id }) => id === variable.card);
      const [label, name] = card ? [undefined, cardName(card, context)] : [deckLabel(variable.deck, context)];
      return say.terms.hand({ they: isTheirs(ofMover, context), label, name });
    }
    case 'die':
      return say.terms.die({ count: variable.number });
    case 'argument':
    case 'parameter':
      return say.terms.argument({ name: inWords(variable.id) });
    case 'builtin':
      return builtinInWords(variable.name, expression, context);
  }
}

function builtinInWords(name: Builtin, expression: Expression, context: RuleContext): string | undefined {
  const { terms, squares } = context.say;
  const ofMover = isMovers(expression);
  switch (name) {
    case 'roll':
      return context.roll === 'either' && rollOfCard(context.definition) === 'card'
        ? terms.cardOrUsed
        : terms[context.roll];
    case 'heading':
    case 'round':
    case 'players':
    case 'rows':
    case 'columns':
      return terms[name];
    case 'pieces':
    case 'home':
    case 'team':
    case 'seat':
    case 'place':
      return terms[name]({ they: isTheirs(ofMover, context) });
    case 'number':
      return terms.number;
    case 'togo':
      return terms.stepsFrom({ square: standingSquare(ofMover, context), home: hasHome(context.definition) });
    case 'fromStep':
      return terms.stepsTo({ square: squares.moveStart });
    case 'friends':
    case 'rivals':
      return terms.piecesOn(companyIn(expression, name, context));
    case 'skipping':
      return terms.whether({ when: context.clause(expression, context) });
    default:
      name satisfies (typeof SQUARE_NAMES)[number];
      return undefined;
  }
}

/** Which pieces `friends`, `rivals(27)` and their like count. */
export function companyIn(
  counted: Expression,
  side: 'friends' | 'rivals',
  context: RuleContext,
): Parameters<RuleContext['say']['terms']['piecesOn']>[0] {
  const [ofMover, isElsewhere] = [isMovers(counted), 'square' in counted];
  const square = 'square' in counted ? squareInWords(counted.square, context) : standingSquare(ofMover, context);
  return {
    side,
    square,
    they: isTheirs(ofMover, context),
    team: context.definition.teams !== undefined,
    others: !isElsewhere,
  };
}

function arithmeticInWords(expression: ExpressionOf<'arithmetic'>, context: RuleContext): string {
  const { operator, left, right } = expression;
  const [first, second] = [
    (continuesSum(expression) ? formulaInWords : operandInWords)(left, context),
    operandInWords(right, context),
  ];
  if (operator === '*' && numberIn(right) !== undefined) return context.say.terms['*']({ left: second, right: first });
  const down = operator === '/' && ![left, right].some((part) => mayBeNegative(part, context.definition));
  return context.say.terms[operator]({ left: first, right: second, down });
}

function eitherInWords(fork: ExpressionOf<'if'>, word: (part: Expression) => string, context: RuleContext): string {
  return context.say.terms.choice({
    left: word(fork.then),
    when: context.clause(fork.condition, context),
    right: word(fork.else),
  });
}

/** The square whose value this is, whether written `price` or `price(N)`. */
export function holderOf(value: Expression, context: RuleContext): string {
  if (value.kind !== 'squareStat') return thisSquare(isMovers(value), context);
  const square = numberIn(value.square) ?? 0;
  const isOffBoard = square > (context.geometry?.last ?? square);
  return isOffBoard ? context.words.names.numbered({ square: `${square}` }) : squareInWords(value.square, context);
}

function squareValue(value: Expression, context: RuleContext): string {
  const [stat, square] = [squareStatIn(value, context.definition)!, holderOf(value, context)];
  const { terms } = context.say;
  return stat.id === 'owner'
    ? terms.ownerSeat({ square })
    : terms.squareValue({ label: labelOf(stat), secret: stat.hidden, square });
}

/** "the next red square" */
export function squareInWords(expression: Expression, context: RuleContext): string {
  const square = numberIn(expression);
  if (square !== undefined) return numberedSquare(square, context);
  return (
    context.idioms.square?.(expression, context) ??
    namedSquare(expression, context) ??
    context.say.squares.withNumber({ amount: numberInWords(expression, context) })
  );
}

/** Whether it is the number of a square that has a name of its own. */
export function isNamedSquare(expression: Expression): boolean {
  const { kind } = expression;
  if (kind === 'most' || kind === 'least') return isPosition(expression.operand);
  return (
    SQUARE_NAMES.some((name) => isBuiltin(expression, name)) ||
    isPosition(expression) ||
    kind === 'next' ||
    kind === 'previous'
  );
}

function namedSquare(expression: Expression, context: RuleContext): string | undefined {
  if (!isNamedSquare(expression)) return undefined;
  const { definition, geometry } = context;
  const { squares } = context.say;
  if (expression.kind === 'most' || expression.kind === 'least') return squares[expression.kind];
  if (expression.kind === 'next' || expression.kind === 'previous') {
    const label = context.matching ? undefined : nounIn(definition.squares.get(expression.squareKind)!, context.words);
    if (expression.kind !== 'next') return squares.previous({ label });
    const count = numberIn(expression.nth);
    return count === undefined
      ? squares.nextBy({ label, amount: numberInWords(expression.nth, context) })
      : squares.next({ label, count });
  }
  const name = SQUARE_NAMES.find((each) => isBuiltin(expression, each));
  switch (name) {
    case undefined:
      return standingSquare(isMovers(expression), context);
    case 'square':
      return thisSquare(isMovers(expression), context);
    case 'here':
      return context.here ?? squares.this;
    case 'picked':
      return squares.picked;
    case 'fromSquare':
      return squares.moveStart;
    case 'last':
      return definition.routes.length > 0 ? numberedSquare(geometry!.last, context) : squares.last;
    case 'origin':
      if (!hasSeveralPieces(definition)) return squares.turnStart;
      return ['this', 'moved'].includes(pieceOf(true, context)) ? squares.cameFrom : squares.leaderCameFrom;
    case 'from':
    case 'to':
      return jumpWords(definition, context.words)[context.jump ?? 'both'][name];
  }
}

/** "3 squares", "2 rows", "as many turns as you rolled". */
export function lengthInWords(length: Expression, unit: 'distance' | 'turns', context: RuleContext): string {
  const say = context.say[unit];
  const [count, rows] = [numberIn(length), unit === 'distance' ? rowsIn(length) : undefined];
  if (count !== undefined) return say.count({ count });
  if (rows !== undefined) return context.say.distance.rows({ count: rows });
  if (length.kind === 'if' && isPhrase(length.then) && isPhrase(length.else) && !isLong(length))
    return eitherInWords(length, (part) => lengthInWords(part, unit, context), context);
  return isBuiltin(length, 'roll') && context.roll === 'rolled'
    ? say.rolled
    : say.amount({ amount: amountInSentence(length, context) });
}

/** For the middle of a sentence, where it must be plain where the formula ends. */
export function amountInSentence(amount: Expression, context: RuleContext): string {
  const isTangled = bracketsIn(amount) > 1 || amount.kind === 'if';
  return (isTangled && setApart(amount, context)) || numberInWords(amount, context);
}

/** Each different one once: "1 (7 times)". */
export function talliedInWords(amounts: readonly string[], { say, words }: RuleContext): string[] {
  return tallied(amounts).map(([amount, count]) =>
    words.marks.noted(amount, count > 1 ? say.leads.times({ count }) : ''),
  );
}

/** The player in a seat: "you", "the owner of square 4". */
export function playerInWords(seat: Expression, context: RuleContext): string {
  const { players } = context.say;
  if (isBuiltin(seat, 'seat')) return players.self({ they: isTheirs(isMovers(seat), context) });
  if (isOwner(seat)) return players.owner({ square: holderOf(seat, context) });
  const number = numberIn(seat);
  if (number === undefined) return players.withNumber({ amount: numberInWords(seat, context) });
  return number > 0 ? players.inSeat({ seat: number }) : players.nobody;
}

/** An author's text, with words in the place of what only a game under way can fill in. */
export function templateInWords(template: Template, context: RuleContext): string {
  const parts = template.map((part) => {
    if (part.kind === 'text') return part.text;
    if (part.kind === 'player') return context.say.terms.player(context);
    const expression = fold(part.expression);
    if (expression.kind === 'literal') return `${expression.value}`;
    const known = context.landed && !context.they && !context.visited ? context.valueHere?.(expression) : undefined;
    if (typeof known === 'number') return `${known}`;
    if (part.kind === 'condition')
      return `[${context.say.terms.whether({ when: context.clause(expression, context) })}]`;
    const square = namedSquare(expression, context);
    // The author has seldom left room in the sentence for a long name.
    return square && expression.kind === 'variable' ? square : `[${square ?? numberInWords(expression, context)}]`;
  });
  return parts.join('').trim();
}

/** A text that shows a value might come to name the card itself, through `hand()`. */
export function cardName({ id, text, value, movesByValue }: Card, context: RuleContext): string {
  if (!text && movesByValue) return context.say.terms.quoted({ text: `${value}` });
  if (!text || context.isInCardName) return inWords(id);
  return context.say.terms.quoted({ text: templateInWords(text, { ...context, isInCardName: true }) });
}

export function diceInWords(dice: Dice, { say }: RuleContext): string {
  const { count, faces, weights } = dice;
  if (weights)
    return say.dice.weighted({ faces, list: weights.map(String), count: weights.reduce((sum, each) => sum + each) });
  return areSticks(dice) ? say.dice.sticks({ count }) : say.dice.plain({ count, faces });
}
