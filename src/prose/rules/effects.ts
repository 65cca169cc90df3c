import type { Landmark } from '../../model/definition.js';
import type { Dice, Effect, EffectOf, Effects, OptionDefinition } from '../../model/effect.js';
import { isBuiltin, type Expression } from '../../model/expression.js';
import { fold, numberIn, truthOf } from '../../model/fold.js';
import { branchesOf, effectsWithin, expressionsIn } from '../../model/walk.js';
import type { Paragraph } from './leaflet.js';
import { alike, allOf, lossIn, sameDice, settled, variableIn } from '../../model/patterns.js';
import { movesPiece, placesPiece } from '../../model/traits.js';
import {
  amountOf,
  capitalised,
  counted,
  inWords,
  listOf,
  numeral,
  plural,
  stopped,
  withArticle,
} from '../../words/english.js';
import { nounOf } from '../narration/setting.js';
import { spelledOut } from './actions.js';
import { assignmentClauses, bagClauses, paymentClauses, pointsClauses } from './changes.js';
import { claimOf, conditionInWords } from './conditions.js';
import {
  argumentName,
  distanceInWords,
  numberInWords,
  placeInWords,
  templateInWords,
  unitsInWords,
} from './numbers.js';
import {
  clausesInWords,
  entryOf,
  isClause,
  listedPhrases,
  paragraphsOf,
  type Phrase,
  type Sentence,
} from './phrases.js';
import { conjunctsOf, hasSeveral, pieceName, restInWords, sortedBy, squaresInWords, visiting } from './pieces.js';
import { limitIn, ofOthers, onLanding, relativeOf, timesInWords, type Voice } from './voice.js';

export function phrasesOf(written: Effects, opening: Voice): Phrase[] {
  const effects = spelledOut(written, opening.definition, opening.namedActions);
  let voice = opening;
  return effects.flatMap((effect, index) => {
    const phrases = effectPhrases(effect, effects[index - 1], voice);
    voice = after([effect], voice);
    return phrases;
  });
}

export function hookParagraphs(lead: string, effects: Effects, voice: Voice): Paragraph[] {
  return paragraphsOf(lead, phrasesOf(effects, voice));
}

export function landingPhrases({ points, do: effects }: Landmark, voice: Voice): Phrase[] {
  return [...pointsClauses(points, voice), ...phrasesOf(effects, onLanding(voice))];
}

/** Once a piece may have moved, it is the one that is spoken of, and "this square" would be unclear. */
function after(effects: Effects, voice: Voice): Voice {
  if (voice.person !== 'you' || (!voice.landed && (voice.hand === 'moved' || !voice.picks))) return voice;
  const moves = (list: Effects): boolean =>
    spelledOut(list, voice.definition, voice.namedActions).some(
      (effect) =>
        movesPiece(effect) ||
        (!['others', 'opponent', 'victim'].includes(effect.kind) && branchesOf(effect).some(moves)),
    );
  return moves(effects) ? { ...voice, hand: 'moved', landed: false } : voice;
}

/** The one place that words each kind of effect. A rule that comes to nothing gives no phrase. */
function effectPhrases(effect: Effect, previous: Effect | undefined, voice: Voice): Phrase[] {
  const { definition, person } = voice;
  const clause = (deed: string): Phrase[] => [{ person, deed }];
  const sending = (deed: string): Phrase[] => [{ person, deed, sends: true }];
  switch (effect.kind) {
    case 'roll':
      return clause(rollInWords(effect.dice, definition.dice));
    case 'move': {
      const steps = fold(effect.steps);
      return numberIn(steps) === 0 ? [] : sending(moveInWords(steps, voice, previous?.kind === 'roll'));
    }
    case 'goto':
      return sending(gotoInWords(fold(effect.square), voice));
    case 'advance':
      return sending(
        `advance ${movedInWords(voice)}round the board to ${placeInWords(fold(effect.square), inHand(voice))}`,
      );
    case 'keep': {
      voice.terms.add('kept');
      const number = `${variableIn(effect.amount)?.kind === 'die' ? 'the number on ' : ''}${numberInWords(fold(effect.amount), voice)}`;
      const isRepeated = previous?.kind === 'keep' && alike(previous.amount, effect.amount);
      return clause(isRepeated ? 'keep it once more' : `keep ${number}`);
    }
    case 'moveKept':
      return sending(`use up any one of your kept numbers to move ${movedInWords(voice)}that many squares`);
    case 'pay':
      return paymentClauses(effect, voice);
    case 'repeat':
      return repeatPhrases(effect, voice);
    case 'everywhere':
    case 'somewhere':
      return squarePhrases(effect, voice);
    case 'victim': {
      const phrases = phrasesOf(effect.do, { ...ofOthers(voice), piece: 'captured' });
      return phrases.length > 0 ? [governed('turn to the player whom you captured', phrases, ':')] : [];
    }
    case 'set':
    case 'add':
      return assignmentClauses(effect, voice);
    case 'gain':
    case 'spend':
      return bagClauses(effect, voice);
    case 'skip': {
      if (effect.turns === 'forever') return clause('miss every turn until set free');
      const turns = fold(effect.turns);
      const count = numberIn(turns);
      if (count === undefined) return clause(`miss ${unitsInWords(turns, 'turn', voice)}`);
      return count > 0 ? clause(`miss ${amountOf(count, 'turn')}`) : [];
    }
    case 'release':
      return clause('go free (with no more turns to miss)');
    case 'again':
      return clause(effect.granted ? 'go again' : 'get no extra turn');
    case 'draw': {
      const deck =
        definition.decks.size > 1 ? ` from the ${capitalised(definition.decks.get(effect.deck)!.label)} deck` : '';
      return sending(`draw a card${deck}`);
    }
    case 'choose':
      return choicePhrases(effect, voice);
    case 'if':
      return conditionalPhrases(effect, voice);
    case 'others':
    case 'opponent':
      return visitPhrases(effect, voice);
    case 'remove':
      return clause(`take the ${effect.jump} off the board for good`);
    case 'run': {
      const given = effect.arguments.map(
        ({ id, value }) => `${argumentName(id)} is ${numberInWords(fold(value), voice)}`,
      );
      return sending(
        `follow the rule "${inWords(effect.action)}"${given.length > 0 ? ` (where ${listOf(given)})` : ''}`,
      );
    }
    case 'say':
      return [{ person: 'you', deed: `say "${templateInWords(effect.text, voice)}"` }];
  }
}

/** What is moved, and a space; nothing where a player has one piece. */
function movedInWords(voice: Voice): string {
  if (!hasSeveral(voice.definition)) return '';
  if (voice.person !== 'you' || !voice.picks) return `${pieceName(false, voice)} `;
  return voice.picks === true ? 'one of your pieces ' : 'one of your pieces (after a landing, the one that landed) ';
}

/** The turn's own move is worked out for whichever piece makes it. */
function inHand(voice: Voice): Voice {
  return voice.picks ? { ...voice, hand: 'moved' } : voice;
}

/** `justRolled`: the words before these told of the roll. */
function moveInWords(steps: Expression, voice: Voice, justRolled = false): string {
  const move = `move ${movedInWords(voice)}`;
  const distance = (length: Expression): string =>
    justRolled && isBuiltin(length, 'roll') ? 'that many squares' : distanceInWords(length, inHand(voice));
  if (steps.kind === 'arithmetic' && steps.operator === '*') {
    const { left, right } = steps;
    const length = isBuiltin(right, 'heading') ? left : isBuiltin(left, 'heading') ? right : undefined;
    if (length && !lossIn(length)) return `${move}${distance(length)}, in the direction you were going`;
  }
  const back = lossIn(steps);
  return back ? `${move}back ${distance(back)}` : `${move}forward ${distance(steps)}`;
}

function gotoInWords(square: Expression, voice: Voice): string {
  const place = placeInWords(square, inHand(voice));
  const go = hasSeveral(voice.definition) ? `move ${movedInWords(voice)}` : 'go ';
  if (isBuiltin(square, 'to') && voice.jump) return `${voice.jump === 'snake' ? 'slide down' : 'climb'} to ${place}`;
  if (isBuiltin(square, 'origin') || square.kind === 'previous' || numberIn(square) === 0)
    return `${go}back to ${place}`;
  const [landmark] = [...voice.placement.squares].find(([, at]) => at.length === 1 && at[0] === numberIn(square)) ?? [];
  return landmark === undefined || voice.definition.details.get(numberIn(square)!)?.label !== undefined
    ? `${go}to ${place}`
    : `${go}to the ${nounOf(voice.definition.squares.get(landmark)!)} on ${place}`;
}

/** "two ordinary dice", "a die numbered -1 to 6". */
export function diceInWords(dice: Dice): string {
  const { count, faces, weights } = dice;
  const some = (noun: string): string =>
    count === 1 ? withArticle(noun) : `${count === 2 ? 'two' : count} ${plural(noun)}`;
  if (weights) {
    const total = weights.reduce((sum, weight) => sum + weight);
    return `a die that gives ${listOf(faces.map(String), 'or')} (in ${listOf(weights.map(String))} of every ${counted(total, 'throw')})`;
  }
  if (areSticks(dice)) return `${some('two-sided die')} or sticks, each counting 0 or 1`;
  const isRun = faces.length > 1 && faces.every((face, index) => face === faces[0]! + index);
  if (isRun && faces[0] === 1 && faces.length === 6) return some('ordinary die');
  return `${some('die')} numbered ${isRun ? `${faces[0]} to ${faces.at(-1)}` : listOf(faces.map(String))}`;
}

/** Sticks and shells are written as 4d2-4. */
function areSticks({ count, faces, modifier }: Dice): boolean {
  return count > 1 && faces.join() === '1,2' && modifier === -count;
}

function rollInWords(dice: Dice, usual: Dice): string {
  const isUsual = sameDice(dice, usual) && areSticks(dice) === areSticks(usual);
  const what = isUsual ? `the ${dice.count === 1 ? 'die' : 'dice'}` : diceInWords(dice);
  const { modifier } = dice;
  return modifier === 0 || areSticks(dice)
    ? `roll ${what}`
    : `roll ${what} (${modifier > 0 ? 'adding' : 'taking off'} ${Math.abs(modifier)})`;
}

const NOTHING: Phrase[] = [{ person: 'you', deed: 'do nothing' }];

function conditionalPhrases(effect: EffectOf<'if'>, voice: Voice): Phrase[] {
  const condition = settled(effect.condition, voice.definition);
  const truth = truthOf(condition);
  if (truth !== undefined) return phrasesOf(truth ? effect.then : effect.else, voice);

  const [then, otherwise] = [phrasesOf(effect.then, voice), phrasesOf(effect.else, voice)];
  const { limit, rest } = guardOf(condition, voice);
  if (then.length === 0 && limit === undefined) {
    const opposite = conditionInWords({ kind: 'not', operand: condition }, voice);
    return otherwise.length === 0 ? [] : [{ ...governed(`if ${opposite}`, otherwise), branch: 'first' }];
  }
  const lead = [limit, rest && `if ${conditionInWords(rest, voice)}`].filter(Boolean).join(', ');
  const first: Sentence = { ...governed(lead, then.length > 0 ? then : NOTHING), branch: 'first' };
  if (otherwise.length === 0) return [first];
  const [next, ...later] = otherwise;
  // A chain of alternatives reads on, one after the other, without a list for each.
  if (!isClause(next!) && later.every((phrase) => !isClause(phrase) && phrase.branch === 'otherwise')) {
    const alternatives = [{ ...next!, text: `otherwise, ${next!.text}` }, ...later];
    return [first, ...alternatives.map((phrase): Phrase => ({ ...(phrase as Sentence), branch: 'otherwise' }))];
  }
  return [first, { ...governed('otherwise', otherwise), branch: 'otherwise' }];
}

function repeatPhrases(effect: EffectOf<'repeat'>, outer: Voice): Phrase[] {
  const voice = after(effect.do, outer);
  const times = effect.times && fold(effect.times);
  const condition = settled(effect.while, voice.definition);
  const phrases = phrasesOf(effect.do, voice);
  const count = times && numberIn(times);
  if (phrases.length === 0 || truthOf(condition) === false || (count ?? 1) <= 0) return [];
  if (
    !times &&
    condition.kind === 'can' &&
    condition.steps === 'kept' &&
    effect.do.every(({ kind }) => kind === 'moveKept')
  ) {
    const text = `use your kept numbers one by one, in any order, for as long as you can: with each, move ${movedInWords(voice)}that many squares.`;
    return [{ text, items: [] }];
  }
  const often = count === undefined ? times && `as many times as ${numberInWords(times, outer)}` : timesInWords(count);
  if (truthOf(condition)) return [governed(`do this ${often ?? '1000 times'}`, phrases, ':')];
  const lasting = `for as long as ${conditionInWords(condition, { ...voice, looping: true })}`;
  return [governed(often ? `${lasting}, but at most ${often}` : lasting, phrases)];
}

function squarePhrases(effect: EffectOf<'everywhere' | 'somewhere'>, outer: Voice): Phrase[] {
  const voice = visiting('that square', outer);
  const where = settled(effect.where, voice.definition);
  const phrases = phrasesOf(effect.do, voice);
  if (truthOf(where) === false) return [];
  const parts = conjunctsOf(where);
  if (effect.kind === 'everywhere') {
    return phrases.length > 0 ? [governed(`for each ${squaresInWords(parts, voice, false)}`, phrases)] : [];
  }
  const { rest } = sortedBy('that square', parts, voice);
  const own = parts.filter((part) => !rest.includes(part));
  const square = withArticle(squaresInWords(own, voice, false));
  const pick = effect.optional ? `you may pick ${square}` : `pick ${square}`;
  const proviso = rest.length > 0 ? `, so long as ${restInWords(rest, voice)}` : '';
  const lead = `${pick}${proviso}.`;
  if (phrases.length === 0) return [{ text: lead, items: [] }];
  if (!effect.optional && parts.length === 0) return [governed(`${lead} Then`, phrases, '')];
  return [governed(`${lead} ${effect.optional ? 'If you do' : 'If there is one'}`, phrases)];
}

function choicePhrases({ ask, options }: EffectOf<'choose'>, voice: Voice): Phrase[] {
  const items = options
    .filter(({ when }) => truthOf(settled(when, voice.definition)) !== false)
    .map((option) => optionEntry(option, voice));
  if (items.length < 2) return items.length === 0 ? [] : [{ text: 'do this, if you can:', items }];
  // A question with a value in it only reminds players of what they can see; any other may be the point, as in a quiz.
  const isFixed = ask !== undefined && expressionsIn(ask).every((part) => fold(part).kind === 'literal');
  return [{ text: isFixed ? `"${templateInWords(ask, voice)}" Choose one:` : 'choose one:', items }];
}

function visitPhrases(effect: EffectOf<'others' | 'opponent'>, outer: Voice): Phrase[] {
  const voice = ofOthers(outer);
  const where = settled(effect.where, voice.definition);
  const phrases = phrasesOf(effect.do, voice);
  if (truthOf(where) === false || phrases.length === 0) return [];

  const claim = truthOf(where) ? undefined : claimOf(where, voice);
  const others = effect.kind === 'opponent' && voice.definition.teams ? "other teams' players" : 'other players';
  const players = claim ? `${others} ${relativeOf(claim)}` : others;
  if (effect.kind === 'opponent') return [governed(`pick one of the ${players}`, phrases, ':')];
  if (!phrases.every(isClause) || phrases.some(({ person }) => person !== 'they')) {
    return [governed(`for each of the ${players}`, phrases, ':')];
  }
  const deeds = clausesInWords(phrases).replace(/^they /, '');
  return [{ text: `${claim ? 'any' : 'all'} ${players}${(claim?.depth ?? 0) > 1 ? ',' : ''} ${deeds}.`, items: [] }];
}

/** "if …, do this." where that cannot be misread, and otherwise a list. */
function governed(lead: string, phrases: readonly Phrase[], mark = ','): Paragraph {
  const [only] = phrases;
  if (phrases.every(isClause)) return { text: stopped(`${lead}${mark} ${clausesInWords(phrases)}`), items: [] };
  if (phrases.length === 1 && only && !isClause(only) && !only.branch) {
    return { text: `${lead}${mark} ${only.text}`, items: only.items };
  }
  return { text: `${lead}:`, items: listedPhrases(phrases) };
}

function optionEntry({ label, when, do: effects }: OptionDefinition, voice: Voice): Paragraph {
  const { limit, rest } = guardOf(settled(when, voice.definition), voice);
  const terms = [rest && `if ${conditionInWords(rest, voice)}`, limit].filter(Boolean).join('; ');
  const name = capitalised(templateInWords(label, voice)).replace(/\.$/, '');
  const lead = terms === '' ? name : `${name} (${terms})`;

  const phrases = phrasesOf(effects, voice);
  if (voice.jump && phrases.length > 0 && !mayMove(effects, voice))
    phrases.push({ person: 'you', deed: 'stay where you are' });
  const [first] = phrases;
  // "Miss a turn: miss a turn" says nothing twice.
  if (first && isClause(first) && gistOf(first.deed) === gistOf(name)) {
    const later = phrases.slice(1).map((phrase, index) => (index > 0 ? phrase : afterwards(phrase)));
    return entryOf(`${lead}.`, later);
  }
  return entryOf(`${lead}:`, first ? phrases : NOTHING);
}

function gistOf(text: string): string {
  return text.toLowerCase().replace(/\b\d+\b/g, (digits) => (digits === '1' ? 'a' : numeral(Number(digits))));
}

function afterwards(phrase: Phrase): Phrase {
  return isClause(phrase)
    ? { ...phrase, deed: `then ${phrase.deed}` }
    : { ...phrase, text: `then${phrase.branch ? ',' : ''} ${phrase.text}` };
}

/** Whether these effects may send a piece to land somewhere. */
export function maySend(effects: Effects, outer: Voice): boolean {
  const voice: Voice = { ...outer, terms: new Set() };
  return effectsWithin(effects)
    .filter((effect) => branchesOf(effect).length === 0)
    .some((effect) => effectPhrases(effect, undefined, voice).some((phrase) => isClause(phrase) && phrase.sends));
}

function mayMove(effects: Effects, voice: Voice): boolean {
  return maySend(effects, voice) || effectsWithin(effects).some(placesPiece);
}

/** A condition, split into how often it lets something happen in a game and what else it asks. */
function guardOf(condition: Expression, voice: Voice): { limit: string | undefined; rest: Expression | undefined } {
  const parts = conjunctsOf(condition);
  const limits = parts.flatMap((part) => limitIn(part, voice) ?? []);
  return {
    limit: limits.length > 0 ? limits.join(' and ') : undefined,
    rest: allOf(parts.filter((part) => limitIn(part, voice) === undefined)),
  };
}
