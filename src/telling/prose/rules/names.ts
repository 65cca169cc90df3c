// What the rules call "the piece", "this square" and a stat, which depends on where they stand.

import { squareLabel } from '../../../file/layout/geometry.js';
import type { Stat } from '../../../file/model/definition.js';
import { hasSeveralPieces } from '../../../file/model/traits.js';
import type { Moved, Piece } from '../../../words/en/rules.js';
import { inWords } from '../../../words/english.js';
import { labelOf } from '../narration/setting.js';
import { isTheirs, type RuleContext } from './context.js';

export function pieceOf(ofMover: boolean, context: RuleContext): Piece {
  const they = isTheirs(ofMover, context);
  if (context.piece === 'each' && !ofMover) return 'this';
  if (context.piece === 'visited' && !ofMover) return 'visited';
  if (context.hasVisitor && ofMover) return 'visitor';
  if (!hasSeveralPieces(context.definition)) return they ? 'theirs' : 'yours';
  if (context.piece === 'captured' && !ofMover) return 'captured';
  if (!they && context.hand === 'moved')
    return context.piece === 'each' || context.piece === 'visited' ? 'moved' : 'this';
  context.smallPrint.add('leading');
  return they ? 'theirLeading' : 'yourLeading';
}

/** The piece that a move takes. */
export function movedPiece(context: RuleContext): Moved {
  if (context.they || !context.picks || !hasSeveralPieces(context.definition)) return pieceOf(false, context);
  return context.picks === true ? 'any' : 'anyOrLanded';
}

/** Whether it is the mover's own piece in hand that is meant. */
export function isInHand(ofMover: boolean, context: RuleContext): boolean {
  return ofMover || (!context.they && context.piece !== 'each' && context.piece !== 'visited');
}

/** The name of the square where the piece is put for a test, if it is that piece that is meant. */
export function testedSquare(ofMover: boolean, context: RuleContext): string | undefined {
  return isInHand(ofMover, context) ? context.tested : undefined;
}

/** The square on which the piece stands. */
export function standingSquare(ofMover: boolean, context: RuleContext, forValues = false): string {
  const { squares } = context.say;
  if (context.departing && isInHand(ofMover, context)) return squares.moveStart;
  return testedSquare(ofMover, context) ?? squares.ofPiece({ piece: pieceOf(ofMover, context), forValues });
}

/** The square whose values are meant. */
export function thisSquare(ofMover: boolean, context: RuleContext): string {
  if (context.visited && !ofMover) return context.visited;
  const hasLanded = context.landed && !context.tested && isInHand(ofMover, context);
  return hasLanded ? context.say.squares.this : standingSquare(ofMover, context, true);
}

/** For what is said of each square in turn. */
export function visiting(name: 'each' | 'offered' | 'counted', context: RuleContext): RuleContext {
  return { ...context, visited: context.say.squares[name], here: thisSquare(false, context) };
}

/** "square 12", "Jail (7)", "the start". */
export function numberedSquare(square: number, { definition, geometry, words, say }: RuleContext): string {
  if (square <= 0) return say.squares.start;
  if (geometry && square > geometry.last) return say.squares.last;
  const board = geometry ?? definition.board;
  const [number, label] = [board ? squareLabel(board, square) : `${square}`, definition.details.get(square)?.label];
  return label === undefined
    ? words.names.numbered({ square: number })
    : words.names.labelled({ label: labelOf({ label }), square: number });
}

/** The square that is so many steps from the start. */
export function stepInWords(step: number, context: RuleContext): string {
  const isOnRoute = context.definition.routes.length > 0 && step > 0;
  return isOnRoute ? context.say.squares.ofRoute({ count: step }) : numberedSquare(step, context);
}

export function firstSquare(context: RuleContext): string {
  return context.definition.routes.length > 0 ? context.say.squares.firstOfRoute : numberedSquare(1, context);
}

/** What the board shows on a square, for a list: "12". */
export function markOn(square: number, { definition, geometry, words }: RuleContext): string {
  return words.names.square({ square: square === 0 ? null : squareLabel(geometry ?? definition.board!, square) });
}

/** The only deck is not named. */
export function deckLabel(id: string, { definition: { decks } }: RuleContext): string | undefined {
  return decks.size > 1 ? labelOf(decks.get(id)!) : undefined;
}

/** A hidden stat has seldom been given a label, so it is shown as its id would be spoken. */
export function statLabel(stat: Stat): string {
  return labelOf({ label: stat.hidden ? inWords(stat.label) : stat.label });
}

/** "your coins", "the pot". */
export function statName(stat: Stat, ofMover: boolean, { definition, they, say }: RuleContext): string {
  const holder = definition.shared.has(stat.id) ? 'all' : !they ? 'you' : ofMover ? 'mover' : 'they';
  return say.terms[stat.hidden ? 'tally' : 'stat']({ label: statLabel(stat), holder });
}
