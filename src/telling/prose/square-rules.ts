// The rules on one square's card. `Bearing` finds them, and the leaflet's own sections word them: each is handed a copy
// of the game that has only the rule in question.

import { Spots } from '../../file/model/at-square.js';
import type { Board } from '../../file/model/board.js';
import type { Definition, Landmark, Rules, SquareKind } from '../../file/model/definition.js';
import type { Effects } from '../../file/model/effect.js';
import type { Expression, Template } from '../../file/model/expression.js';
import { fold, numberIn } from '../../file/model/fold.js';
import { bansIn } from '../../file/model/reasons.js';
import { isTravelled } from '../../file/model/traits.js';
import { english, type Words } from '../../words/catalogue.js';
import { Bearing } from './bearing.js';
import { cardWordsIn } from './card-words.js';
import { onLanding, type RuleContext } from './rules/context.js';
import { effectParagraphs } from './rules/effects.js';
import { templateInWords } from './rules/expressions.js';
import type { Paragraph } from './rules/leaflet.js';
import { notesIn } from './rules/notes.js';
import { contextOf, printableParagraph } from './rules/rules-of.js';
import { aimParagraphs, outParagraphs } from './rules/sections/ending.js';
import {
  againSentence,
  enterSentences,
  forbiddenParagraphs,
  lapParagraphs,
  meetingParagraphs,
  overshootSentence,
  requiredParagraphs,
  roomParagraphs,
} from './rules/sections/moving.js';
import { linkParagraphs } from './rules/sections/roads.js';
import { jumpParagraphs, objectParagraphs, squareParagraphs } from './rules/sections/things.js';
import { paragraphOf } from './rules/steps.js';

export interface SquareRules {
  readonly own: readonly Paragraph[];
  /** What happens here as on most squares, when a rival is met. */
  readonly common: readonly Paragraph[];
}

/** By the squares of each kind, which stay the same object while objects and snakes go. */
const studied = new WeakMap<Definition, WeakMap<Board['squares'], Spots>>();

function spotsOf(definition: Definition, board: Board): Spots {
  const known = studied.get(definition) ?? studied.set(definition, new WeakMap()).get(definition)!;
  return known.get(board.squares) ?? known.set(board.squares, new Spots(definition, board)).get(board.squares)!;
}

/** All that the leaflet says of one square, on which these things lie. */
export function rulesAt(
  square: number,
  things: readonly Landmark[],
  board: Board,
  definition: Definition,
  words: Words,
): SquareRules {
  const context: RuleContext = { ...contextOf(definition, words, board, board), notes: new Map() };
  const bearing = new Bearing(square, spotsOf(definition, board), context);
  const told = (text: Template | undefined, label?: string): Paragraph[] =>
    paragraphOf(context, text ? templateInWords(text, context) : label);
  const { own: meeting, common } = meetingAt(bearing, context);
  const rules = [
    ...objectParagraphs(
      context,
      [...definition.objects.values()].filter((object) => things.includes(object)),
    ),
    ...(['ladder', 'snake'] as const).flatMap((jump) => {
      const end = board[`${jump}s`].get(square);
      return end === undefined ? [] : jumpParagraphs(jump, new Map([[square, end]]), context);
    }),
    ...effectParagraphs(words.square.landing, bearing.localised(definition.on.land), onLanding(context)),
    ...meeting,
    ...effectsAt(bearing, things, context),
    ...movingAt(bearing, context),
    ...endingAt(bearing, context),
  ];
  const kinds = [...definition.squares.values()].filter((kind) => things.includes(kind));
  const own = [...told(definition.details.get(square)?.text)];
  // English also stands in for a language that has no catalogue, where only the author's words can be understood.
  if (definition.instructions !== undefined && words === english) {
    own.push(...things.flatMap(({ label, text }) => told(text, label)));
    const pointer = (isNeeded: boolean): Paragraph[] => paragraphOf(context, isNeeded && words.board.legend.seeRules);
    const hasRules = own.length === 0 && rules.length > 0;
    return {
      own: [...own, ...pointer(hasRules)].map(printableParagraph),
      common: pointer(own.length + rules.length === 0 && common.length > 0),
    };
  }
  const acts = (kind: SquareKind): boolean => kind.points !== 0 || kind.do.length + kind.pass.length > 0 || kind.stop;
  const valueHere: RuleContext['valueHere'] = (value) => bearing.spot.valueOf(value, 'piece');
  const acting = kinds.filter(acts);
  own.push(
    ...kinds.flatMap((kind) =>
      acts(kind) || (!kind.text && rules.length === 0) ? [] : told(kind.text, words.story.said({ text: kind.label })),
    ),
    ...(acting.length > 0
      ? squareParagraphs({ ...only(context, { on: { ...definition.on, land: [] } }), valueHere }, acting)
      : []),
  );
  return {
    own: [...own, ...rules].map(printableParagraph),
    common: [...common, ...notesIn(context)].map(printableParagraph),
  };
}

function only(context: RuleContext, changes: Partial<Definition>): RuleContext {
  return { ...context, definition: { ...context.definition, ...changes } };
}

function withRules(context: RuleContext, rules: Partial<Rules>): RuleContext {
  return only(context, { rules: { ...context.definition.rules, ...rules } });
}

const isEnd = ({ spot: { steps, course } }: Bearing): boolean =>
  steps.some(({ seat, step }) => course.isHome(seat, step));

function meetingAt(bearing: Bearing, context: RuleContext): SquareRules {
  const { definition, words } = context;
  const { steps, course } = bearing.spot;
  const { safe, occupied } = definition.rules;
  const open = steps.filter(({ seat, step }) => course.wraps || (step !== course.start && !course.isHome(seat, step)));
  const mayMeet = course.routes.length > 0 ? new Set(open.map(({ seat }) => seat)).size > 1 : open.length > 0;
  if (!mayMeet || occupied === 'share' || !isTravelled(definition)) return { own: [], common: [] };
  const isSafe = safe ? bearing.spot.valueOf(safe, 'piece') : false;
  if (occupied === 'refuse') return { own: isSafe === false ? [] : roomParagraphs(context), common: [] };
  const capture = bearing.localised(definition.on.capture);
  const rule = meetingParagraphs(
    only(context, {
      rules: { ...definition.rules, ...(isSafe === false && { safe: undefined }) },
      on: { ...definition.on, capture },
    }),
  );
  if (rule.length > 0 && isSafe) return { own: [...paragraphOf(context, words.square.safe), rule[0]!], common: [] };
  const isOwn = bearing.ofTest(safe, 'ban') || (capture.length > 0 && bearing.pruned(definition.on.capture).length > 0);
  return isOwn ? { own: rule, common: [] } : { own: [], common: rule };
}

function endingAt(bearing: Bearing, context: RuleContext): Paragraph[] {
  const { definition, words, say } = context;
  const { goal, out, best } = definition.win;
  const isLast = isEnd(bearing) && isTravelled(definition);
  const finishes = bearing.ofTest(goal, 'trigger') || (isLast && goal !== undefined);
  const counts = best && [best.value, ...best.tieBreaks].some((measure) => bearing.ofNumber(measure));
  return [
    ...paragraphOf(context, isLast && words.square.end, isLast && overshootSentence(context)),
    ...(finishes || counts ? aimParagraphs(context) : []),
    ...(finishes ? effectParagraphs(say.leads.finish, definition.on.finish, context) : []),
    ...(bearing.ofTest(out, 'trigger') ? outParagraphs(context) : []),
  ];
}

function movingAt(bearing: Bearing, context: RuleContext): Paragraph[] {
  const { rules, links } = context.definition;
  const { steps, course, square } = bearing.spot;
  const entry = rules.entry && numberIn(fold(rules.entry));
  const isDoor = steps.some(({ step }) => step === course.start || step - course.start === entry);
  const bans = (rule: Expression | undefined): Expression | undefined =>
    bansIn(rule)
      .filter((ban) => bearing.ofTest(ban, 'ban'))
      .reduce<Expression | undefined>((left, right) => (left ? { kind: 'or', left, right } : right), undefined);
  const forks = [...links].filter(
    ([from, branches]) =>
      branches.length > 1 &&
      (steps.some(({ step }) => step === from) || branches.some(({ when }) => bearing.ofTest(when, 'ban'))),
  );
  return [
    ...paragraphOf(context, ...(isDoor || bearing.ofTest(rules.enter, 'ban') ? enterSentences(context) : [])),
    ...(course.wraps && square === 1 ? lapParagraphs(context) : []),
    ...(linkParagraphs(only(context, { links: new Map(forks) }))[0]?.items ?? []),
    ...paragraphOf(context, bearing.ofTest(rules.again, 'trigger') && againSentence(context)),
    ...forbiddenParagraphs(withRules(context, { barrier: bans(rules.barrier), refuse: bans(rules.refuse) })),
    // Their order is part of each.
    ...(rules.must.some((test) => bearing.ofTest(test, 'ban')) ? requiredParagraphs(context) : []),
  ];
}

/** From the turn and the hooks, and from what lies elsewhere and leads here. */
function effectsAt(bearing: Bearing, things: readonly Landmark[], context: RuleContext): Paragraph[] {
  const { definition, words, say, placement } = context;
  const { turn, on, squares, objects, decks } = definition;
  const under = (heading: string, effects: Effects, within: RuleContext = context): Paragraph[] =>
    effectParagraphs(words.marks.entry(heading, ''), effects, within);
  const hooks = { ...on, lap: bearing.pruned(on.lap) };
  const naming = <Thing extends Landmark>(all: ReadonlyMap<string, Thing>): Thing[] =>
    [...all.values()].filter((thing) => !things.includes(thing) && bearing.isNamedIn(thing.do));
  const [kinds, lying] = [naming(squares).filter(({ id }) => placement.squares.get(id)?.length), naming(objects)];
  const isLap = bearing.spot.course.wraps && bearing.spot.square === 1;
  return [
    ...under(say.headings.turn, bearing.pruned(turn), { ...context, picks: true }),
    ...(bearing.isNamedIn(on.land) && bearing.localised(on.land).length === 0
      ? under(say.headings.afterMove, on.land, onLanding(context))
      : []),
    ...(isLap ? [] : lapParagraphs(only(context, { on: hooks }))),
    ...(bearing.isNamedIn(on.capture) && bearing.localised(on.capture).length === 0
      ? meetingParagraphs(context).slice(1)
      : []),
    ...effectParagraphs(say.leads.round, bearing.pruned(on.round), context),
    ...under(say.headings.setUp, bearing.pruned(on.start)),
    ...(bearing.isNamedIn(on.finish) ? effectParagraphs(say.leads.finish, on.finish, context) : []),
    ...(bearing.pruned(on.out).length > 0 && !bearing.ofTest(definition.win.out, 'trigger')
      ? outParagraphs(context)
      : []),
    ...(kinds.length > 0 ? squareParagraphs(context, kinds) : []),
    ...objectParagraphs(context, lying),
    ...[...decks.values()].flatMap((deck) => [
      ...deck.cards.flatMap((card) => {
        const isPlayedFor = deck.hand && (bearing.ofTest(card.when, 'ban') || bearing.pruned(card.do).length > 0);
        if (card.answer !== undefined || !(isPlayedFor || bearing.isNamedIn(card.do))) return [];
        const { name, rule, condition } = cardWordsIn(card, deck, context);
        return paragraphOf(
          context,
          words.marks.entry(words.marks.noted(name, words.paper.cards({ deck: deck.label })), rule),
          condition,
        );
      }),
      ...effectParagraphs(say.leads.right, bearing.pruned(deck.right), context),
      ...effectParagraphs(say.leads.wrong, bearing.pruned(deck.wrong), context),
    ]),
  ];
}
