// What lies on the board: kinds of square, objects, snakes and ladders, and what single squares have of their own.

import type { Detail, Landmark, ObjectKind, Stat } from '../../../../file/model/definition.js';
import { allWordedParts } from '../../../../file/model/formulas.js';
import { bySquare, hasHome, kindsTestedBy, squaresOf } from '../../../../file/model/traits.js';
import { effectsWithin, expressionsOf, objectsOnlyGiven, ruleExpressions } from '../../../../file/model/walk.js';
import { capitalised } from '../../../../words/english.js';
import { labelOf, nounIn, scoreLabel } from '../../narration/setting.js';
import { onLanding, onPassing, type RuleContext } from '../context.js';
import { landingSteps, stepsOf } from '../effects.js';
import { templateInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { markOn } from '../names.js';
import { entryOf, orNothing, paragraphOf, paragraphsOf } from '../steps.js';
import { withBounds } from './setup.js';
import { jumpWords } from '../../jump-words.js';

/** Past this many, the board shows them better than a list can. */
const MOST_LISTED = 16;

export function squareParagraphs(outer: RuleContext, kinds = [...outer.definition.squares.values()]): Paragraph[] {
  const context = onLanding(outer);
  const { definition, placement, words } = context;
  const say = context.say.things;
  const testedAfterMoves = kindsTestedBy(effectsWithin(definition.on.land).flatMap(expressionsOf));
  const tested = kindsTestedBy(ruleExpressions(definition));
  const [landed, passed]: [Paragraph[], Paragraph[]] = [[], []];
  const [stops, places, idle]: [string[], string[], string[]] = [[], [], []];
  for (const kind of kinds) {
    const at = placement.squares.get(kind.id) ?? [];
    const [title, lead] = [titleOf(kind, at, context), leadOf(kind, at, context)];
    const [landing, passing] = [landingSteps(kind, context), stepsOf(kind.pass, onPassing(context))];
    if (passing.length > 0) passed.push(entryOf(words.marks.entry(title, ''), passing, context));
    if (kind.stop) stops.push(title);
    if (landing.length > 0) landed.push(entryOf(lead, landing, context));
    else if (testedAfterMoves.has(kind.id)) landed.push(...paragraphOf(context, lead, say.seeAfterMove));
    else if (kind.text) landed.push(...paragraphOf(context, lead));
    else if (kind.stop || passing.length > 0) continue;
    else if (tested.has(kind.id) && at.length > 0 && at.length <= MOST_LISTED)
      places.push(say.places({ label: nounIn(kind, words), list: at.map((square) => markOn(square, context)) }));
    else idle.push(nounIn(kind, words));
  }
  // On a board that wraps, `next` and `previous` go round, and always find one.
  const sought = definition.rules.overshoot === 'wrap' ? [] : allWordedParts(definition);
  return [
    ...paragraphOf(context, stops.length > 0 && say.stops({ list: stops })),
    ...(passed.length > 0 ? [{ text: say.passing, items: passed }] : []),
    ...(landed.length > 0 ? [{ text: say.landing, items: landed }] : []),
    ...paragraphOf(
      context,
      ...places,
      idle.length > 0 && say.idle({ list: idle }),
      sought.some(({ kind }) => kind === 'next') && say.noNext({ home: hasHome(definition) }),
      sought.some(({ kind }) => kind === 'previous') && say.noPrevious,
    ),
  ];
}

export function objectParagraphs(context: RuleContext, all = [...context.definition.objects.values()]): Paragraph[] {
  const { definition, words, say } = context;
  const given = objectsOnlyGiven(definition);
  const entry = (object: ObjectKind): Paragraph => {
    const worth = say.things.worth({ count: object.points, label: scoreLabel(definition) });
    if (given.has(object.id)) return { text: words.marks.entry(capitalised(object.label), worth), items: [] };
    const lead = leadOf(object, squaresOf(object, context.placement), context);
    if (object.pickup === 'never') return entryOf(lead, orNothing(landingSteps(object, context), context), context);
    const steps = stepsOf(object.do, onLanding(context));
    const opening = [lead, object.text ? capitalised(worth) : worth, steps.length > 0 ? say.leads.taken : ''];
    return entryOf(words.marks.sentences(opening), steps, context);
  };
  return (['ask', 'always', 'never', 'given'] as const).flatMap((sort) => {
    const items = all.filter(({ id, pickup }) => (given.has(id) ? 'given' : pickup) === sort).map(entry);
    return items.length > 0 ? { text: say.things.objects[sort], items } : [];
  });
}

/** "Trap (3, 9, 15): Spikes!" */
function leadOf(thing: Landmark, at: readonly number[], context: RuleContext): string {
  return context.words.marks.entry(titleOf(thing, at, context), flavourOf(thing, context));
}

/** The author's text as a sentence; empty if there is none. */
export function flavourOf({ text }: Pick<Landmark, 'text'>, context: RuleContext): string {
  return text ? context.words.story.said({ text: templateInWords(text, context) }) : '';
}

function titleOf({ label }: Landmark, at: readonly number[], context: RuleContext): string {
  const { marks } = context.words;
  const squares =
    at.length > MOST_LISTED
      ? context.say.things.squares({ count: at.length })
      : marks.series(at.map((square) => markOn(square, context)));
  return marks.noted(capitalised(label), squares);
}

/** `placed` is empty while they are yet to be laid out at random. */
export function jumpParagraphs(
  jump: 'snake' | 'ladder',
  placed: ReadonlyMap<number, number>,
  context: RuleContext,
): Paragraph[] {
  const { definition, words, say } = context;
  const stretch = ([from, to]: [number, number]): string =>
    say.roads.stretch({ left: markOn(from, context), right: markOn(to, context) });
  const said = jumpWords(definition, words)[jump];
  const where =
    placed.size > MOST_LISTED ? said.many(placed.size) : placed.size > 0 && said.where(bySquare(placed).map(stretch));
  const hook = definition.on[jump];
  if (!hook) return paragraphOf(context, where, said.rule);
  const steps = orNothing(stepsOf(hook, { ...onLanding(context), jump }), context);
  return paragraphsOf(words.marks.sentences([where || '', said.lead]), steps, context);
}

interface Column {
  readonly title: string;
  readonly cell: (detail: Detail) => string | undefined;
  /** How the cell reads in a list. */
  readonly phrase: (cell: string) => string;
}

/** Hidden values stay hidden. */
export function detailParagraphs(context: RuleContext): Paragraph[] {
  const { definition } = context;
  const say = context.say.details;
  const details = bySquare(definition.details);
  const stats = [...definition.squareStats.values()].filter(({ hidden }) => !hidden);
  const columns: Column[] = [
    { title: say.head.name, cell: ({ label }) => label, phrase: String },
    {
      title: say.head.colour,
      cell: ({ color }) => (color && !color.startsWith('#') ? say.colour({ name: color }) : undefined),
      phrase: String,
    },
    ...stats.map((stat) => valueColumn(stat, context)),
    {
      title: say.head.text,
      cell: ({ text }) => text && templateInWords(text, onLanding(context)),
      phrase: (text) => context.say.terms.quoted({ text }),
    },
  ];
  const used = columns.filter(({ cell }) => details.some(([, detail]) => cell(detail)));
  const rows = details
    .map(([square, detail]) => [markOn(square, context), ...used.map(({ cell }) => cell(detail) ?? '')])
    .filter((row) => row.slice(1).some(Boolean));
  const items = rows.flatMap(([name, ...cells]) =>
    paragraphOf(
      context,
      say.row({ name: name!, list: cells.flatMap((cell, column) => (cell ? used[column]!.phrase(cell) : [])) }),
    ),
  );
  const table = { head: [say.head.square, ...used.map(({ title }) => title)], rows };
  const list = stats.map((stat) =>
    stat.id === 'owner'
      ? say.noOwner
      : withBounds(
          context.say.setUp.value({ label: labelOf(stat), count: stat.start, ofPlayer: false }),
          stat,
          context,
        ),
  );
  const mostly = stats.some(({ id }) => details.some(([, { values }]) => values.has(id)));
  return [
    ...(rows.length > 0 ? [{ text: say.lead, items, table }] : []),
    ...paragraphOf(context, list.length > 0 && say.starts({ list, mostly })),
  ];
}

function valueColumn(stat: Stat, { say: { details } }: RuleContext): Column {
  const [label, isOwner] = [labelOf(stat), stat.id === 'owner'];
  return {
    title: capitalised(label),
    cell: ({ values }) => {
      const value = values.get(stat.id);
      if (!isOwner) return value?.toString();
      return value !== undefined && value > 0 ? details.owner({ seat: value }) : undefined;
    },
    phrase: (cell) => (isOwner ? details.ownedBy({ player: cell }) : details.value({ label, amount: cell })),
  };
}
