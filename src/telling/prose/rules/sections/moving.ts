// A turn, and the keys of `rules`. Each is told only where it can come up: a game for one says nothing of captures.

import { isBuiltin, type Expression } from '../../../../file/model/expression.js';
import { featuresOf } from '../../../../file/model/features.js';
import { fold, numberIn, truthOf } from '../../../../file/model/fold.js';
import { chainOf, settled } from '../../../../file/model/patterns.js';
import { withoutTerms } from '../../../../file/model/terms.js';
import {
  hasHome,
  hasSeveralPieces,
  landingEffects,
  lowestRoll,
  maySend,
  movesPiece,
} from '../../../../file/model/traits.js';
import { allEffects, effectsWithin } from '../../../../file/model/walk.js';
import { conditionInWords, isTooLongForIdioms, provisoInWords } from '../conditions.js';
import { onLanding, type RuleContext } from '../context.js';
import { effectParagraphs, stepsOf } from '../effects.js';
import { lengthInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { firstSquare, numberedSquare, stepInWords } from '../names.js';
import { rollAfter, rollOfCard } from '../rolls.js';
import { paragraphOf, paragraphsOf } from '../steps.js';

type Told = string | false | undefined;

/** For the rules that are asked while the ways of a move are worked out. */
export function weighingMove(context: RuleContext): RuleContext {
  return { ...context, hand: 'moved', roll: context.rollOfMove };
}

/** With one piece, how it moves and meets others is told here too. */
export function turnParagraphs(context: RuleContext): Paragraph[] {
  const { definition, say } = context;
  const steps = stepsOf(definition.turn, { ...context, picks: true, roll: rollOfCard(definition) });
  const turn = paragraphsOf('', steps.length > 0 ? steps : [{ they: false, deed: say.effects.pass }], context);
  const backwards = definition.board !== undefined && lowestRoll(definition) < 0 && say.moving.negative;
  const again = againSentence(context);
  const help = paragraphOf(context, definition.rules.help && say.moving.help);
  if (hasSeveralPieces(definition)) return [...turn, ...paragraphOf(context, backwards, again), ...help];
  const [meeting, ...captures] = meetingParagraphs(context);
  return [
    ...turn,
    ...paragraphOf(context, backwards, ...enterSentences(context), again),
    ...help,
    ...paragraphOf(context, overshootSentence(context), behindSentence(context), chainSentence(context), meeting?.text),
    ...captures,
    ...restrictionParagraphs(context),
    ...lapParagraphs(context),
  ];
}

export function againSentence(context: RuleContext): Told {
  const { definition, say } = context;
  const test = definition.rules.again && fold(definition.rules.again);
  return (
    test &&
    truthOf(test) !== false &&
    say.moving.again({
      when: provisoInWords(test, {
        ...context,
        hand: 'moved',
        roll: rollAfter(definition.turn, rollOfCard(definition), definition),
      }),
      skips: featuresOf(definition).skips,
      denied: allEffects(definition).some((effect) => effect.kind === 'again' && !effect.granted),
    })
  );
}

export function afterMoveParagraphs(context: RuleContext): Paragraph[] {
  const { land } = context.definition.on;
  const paragraphs = effectParagraphs('', land, onLanding(context));
  const moves = paragraphs.length > 0 && effectsWithin(land).some(movesPiece);
  return [...paragraphs, ...paragraphOf(context, moves && context.say.things.noLanding)];
}

/** How several pieces move. */
export function movingParagraphs(context: RuleContext): Paragraph[] {
  return [
    ...paragraphOf(context, ...enterSentences(context)),
    ...paragraphOf(context, overshootSentence(context), behindSentence(context), chainSentence(context)),
    ...restrictionParagraphs(context),
    ...lapParagraphs(context),
  ];
}

export function lapParagraphs(context: RuleContext): Paragraph[] {
  const { definition, say } = context;
  const square = definition.links.size > 0 ? numberedSquare(1, context) : undefined;
  const lead = say.leads.lap({ several: hasSeveralPieces(definition), square });
  return effectParagraphs(lead, definition.on.lap, { ...context, hand: 'moved' });
}

export function enterSentences(outer: RuleContext): Told[] {
  const context = weighingMove(outer);
  const { definition } = context;
  const say = context.say.moving;
  const [enter, entry] = [definition.rules.enter, definition.rules.entry].map((rule) => rule && fold(rule));
  if (enter && truthOf(enter) === false) return [say.neverEnter];
  const when = provisoInWords(enter, context);
  const isFirst = entry && numberIn(entry) === 1 && definition.board!.start === 0 && !definition.links.has(0);
  return [
    when && say.enter({ when, several: hasSeveralPieces(definition) }),
    entry &&
      (isFirst
        ? say.entryOnto({ square: firstSquare(context) })
        : say.entry({ distance: lengthInWords(entry, 'distance', context) })),
  ];
}

export function overshootSentence({ definition, say }: RuleContext): Told {
  const { board, links, rules } = definition;
  if (rules.overshoot === 'wrap') return board && say.moving.wrap({ linked: links.has(board.last) });
  const moves = allEffects(definition).some(({ kind }) => kind === 'move' || kind === 'moveKept');
  return moves && say.moving[rules.overshoot]({ several: hasSeveralPieces(definition), home: hasHome(definition) });
}

function behindSentence(context: RuleContext): Told {
  const { behind } = context.definition.rules;
  return behind !== undefined && context.say.roads.behind({ square: stepInWords(behind, context) });
}

function chainSentence({ definition, placement, say }: RuleContext): Told {
  const { snakes, ladders, objects, squares } = placement;
  const taken = new Set([...snakes.keys(), ...ladders.keys(), ...objects.keys()]);
  for (const [id, at] of squares) {
    const { points, do: effects } = definition.squares.get(id)!;
    if (points !== 0 || effects.length > 0) for (const square of at) taken.add(square);
  }
  const mayChain =
    [...snakes.values(), ...ladders.values()].some((end) => taken.has(end)) || maySend(landingEffects(definition));
  return mayChain && (definition.rules.chain ? say.moving.chain : say.moving.noChain);
}

/** What takes ways from a move, and what is left to the player. */
function restrictionParagraphs(context: RuleContext): Paragraph[] {
  const { definition, placement } = context;
  const { rules, on } = definition;
  const say = context.say.moving;
  const several = hasSeveralPieces(definition);
  const limits = [...roomParagraphs(context), ...forbiddenParagraphs(context), ...requiredParagraphs(context)];
  const isSent =
    maySend([...landingEffects(definition), ...on.land]) ||
    placement.snakes.size + placement.ladders.size > 0 ||
    effectsWithin(definition.turn).some(({ kind }) => kind === 'goto');
  const stuck = limits.length > 0 || (several && (rules.overshoot === 'stay' || rules.enter !== undefined));
  return [
    ...paragraphOf(
      context,
      several && rules.own === 'share' && alternativesOf(rules.refuse, context).length === 0 && say.share,
      several && rules.own === 'carry' && say.carry({ loop: rules.overshoot === 'wrap' }),
    ),
    ...limits,
    ...paragraphOf(
      context,
      limits.length > 0 && isSent && say.exempt,
      rules.use === 'most' && featuresOf(definition).keeps && say.most,
      rules.optional ? say.optional : several ? say.forced({ stuck }) : stuck && say.lost,
    ),
  ];
}

function hasRivals({ definition: { players, teams } }: RuleContext): boolean {
  return players.max > 1 && teams !== 1;
}

/** Where other pieces leave no room. */
export function roomParagraphs(context: RuleContext): Paragraph[] {
  const { definition } = context;
  const { rules, board, teams } = definition;
  const say = context.say.moving;
  const team = teams !== undefined;
  const text =
    rules.overshoot === 'wrap' ? undefined : say.ends({ home: hasHome(definition), start: board?.start === 1 });
  return paragraphOf(
    context,
    rules.own === 'refuse' &&
      (hasSeveralPieces(definition) || team) &&
      say.notOn({ side: 'friends', team, text, list: [] }),
    hasRivals(context) &&
      rules.occupied === 'refuse' &&
      say.notOn({ side: 'rivals', team, text, list: safePlaces(context) }),
    hasRivals(context) && rules.blockade !== undefined && say.blockade({ count: rules.blockade }),
  );
}

export function forbiddenParagraphs(context: RuleContext): Paragraph[] {
  const { barrier, refuse } = context.definition.rules;
  const say = context.say.moving;
  const moves = [...movesIn(barrier, true, context), ...movesIn(refuse, false, context)];
  if (moves.length < 2) return moves.flatMap(({ text, ban }) => paragraphOf(context, ban ?? say.forbidden({ text })));
  return [
    {
      text: say.forbidden({}),
      items: moves.flatMap(({ text }) => paragraphOf(context, say.listed({ text, ranked: false }))),
    },
  ];
}

export function requiredParagraphs(context: RuleContext): Paragraph[] {
  const { must, optional: may } = context.definition.rules;
  const say = context.say.moving;
  const moves = must
    .filter((test) => truthOf(settled(test, context.definition)) === undefined)
    .map((test) => say.anyMove({ list: movesIn(test, false, context).map(({ text }) => text) }));
  if (moves.length < 2) return moves.flatMap((text) => paragraphOf(context, say.required({ text, may })));
  return [
    {
      text: say.required({ may }),
      items: moves.flatMap((text) => paragraphOf(context, say.listed({ text, ranked: true }))),
    },
  ];
}

/** Each side of an `or` is told as a rule of its own. */
function alternativesOf(written: Expression | undefined, { definition }: RuleContext): Expression[] {
  const test = written && settled(written, definition);
  return !test || truthOf(test) === false ? [] : chainOf(test, 'or');
}

export function movesIn(
  written: Expression | undefined,
  passes: boolean,
  outer: RuleContext,
): { text: string; ban?: string | undefined }[] {
  const { idioms, say } = outer;
  const context = { ...weighingMove(outer), tested: passes ? say.squares.passed : say.squares.moveEnd };
  return alternativesOf(written, context).map((test) => {
    // The author's clause speaks of the move as a whole.
    if (test.kind === 'term' && test.hasText)
      return { text: say.moving.inWhich({ when: conditionInWords(test, context) }) };
    const idiom = isTooLongForIdioms(test, context) ? undefined : idioms.move?.(test, passes, context);
    return idiom ?? { text: say.moving.move({ when: provisoInWords(test, context), passes }) };
  });
}

/** Where `rules.safe` holds: "on a star square". */
function safePlaces(outer: RuleContext): string[] {
  const { definition, idioms, say } = outer;
  const context: RuleContext = { ...weighingMove(outer), tested: say.squares.met };
  return alternativesOf(definition.rules.safe, context).map(
    (test) =>
      (isTooLongForIdioms(test, context) ? undefined : idioms.where?.(test, context)) ??
      say.moving.where({ when: provisoInWords(test, context) }),
  );
}

/** Whether `rules.refuse` has `rivals > 1` for one of its sides. */
function refusesStacks(context: RuleContext): boolean {
  const { refuse } = context.definition.rules;
  return alternativesOf(refuse && withoutTerms(refuse), context).some(
    (test) =>
      test.kind === 'compare' &&
      isBuiltin(test.left, 'rivals') &&
      ['> 1', '>= 2'].includes(`${test.operator} ${numberIn(test.right)}`),
  );
}

export function meetingParagraphs(context: RuleContext): Paragraph[] {
  const { definition } = context;
  const { board, rules, teams, routes, on } = definition;
  if (!board || !hasRivals(context) || rules.occupied === 'share' || rules.occupied === 'refuse') return [];
  const say = context.say.meeting;
  const several = hasSeveralPieces(definition);
  const captures = several && rules.occupied !== 'return';
  const list = safePlaces(context);
  // Off the board, and on a home that no other route reaches, pieces never meet.
  const start = board.start === 1;
  const home =
    routes.length === 0 ||
    routes.some(({ squares }) => routes.filter((other) => other.squares.includes(squares.at(-1)!)).length > 1);
  // However many are captured, there is one extra turn.
  const lead = context.say.leads.capture({ several, each: on.capture.some(({ kind }) => kind !== 'again') });
  return [
    ...paragraphOf(
      context,
      say.rule({
        text: say[rules.occupied]({ several, routes: routes.length > 1 }),
        several,
        team: teams !== undefined,
      }),
      captures && rules.own !== 'refuse' && (rules.blockade ?? 3) > 2 && !refusesStacks(context) && say.all,
      list.length > 0 && say.safe({ list, captures }),
      rules.overshoot !== 'wrap' &&
        (hasHome(definition) ? (start || home) && say.havens({ start, home }) : say.safeEnds),
    ),
    ...effectParagraphs(lead, rules.occupied === 'return' ? [] : on.capture, onLanding(context)),
  ];
}
