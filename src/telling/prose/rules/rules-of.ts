// Writes a game's rules from its definition, in any language. This file decides the sections and their order, and those
// in sections/ which rules each has. They call the walks in effects.ts and expressions.ts. None of these has a word of
// its own: words come from the catalogue, or from the language's idioms where it has some. So every language tells
// the same rules, and a new kind of effect or expression does not compile until it can be told.

import { printable } from '../../../base/printable.js';
import { layoutsOffered, planLayout } from '../../../engine/game/plan.js';
import { keptByHand, orderFor } from '../../../file/layout/random/order.js';
import type { Board } from '../../../file/model/board.js';
import type { Definition, Geometry, LayoutKind, Placement } from '../../../file/model/definition.js';
import type { NodeId } from '../../../file/model/effect.js';
import type { Template } from '../../../file/model/expression.js';
import { hasSeveralPieces, landingEffects } from '../../../file/model/traits.js';
import { translated } from '../../../file/model/translated.js';
import { english, type Words } from '../../../words/catalogue.js';
import { capitalised, inWords } from '../../../words/english.js';
import { languageOf } from '../../../words/grammar.js';
import { namedActionsOf, reachedFrom } from './actions.js';
import { conditionInWords } from './conditions.js';
import type { Idioms, RuleContext } from './context.js';
import { effectParagraphs, stepsOf } from './effects.js';
import { englishIdioms } from './english/idioms.js';
import { templateInWords } from './expressions.js';
import { purposesOf, type Purpose } from './hidden-stats.js';
import type { Leaflet, Paragraph, Section } from './leaflet.js';
import { withNotes } from './notes.js';
import { rollAnywhere, rollOfMove } from './rolls.js';
import { deckParagraphs } from './sections/cards.js';
import { aimParagraphs, endingParagraphs } from './sections/ending.js';
import { afterMoveParagraphs, meetingParagraphs, movingParagraphs, turnParagraphs } from './sections/moving.js';
import { linkParagraphs, routeParagraphs } from './sections/roads.js';
import { setupParagraphs, type Unplaced } from './sections/setup.js';
import { detailParagraphs, jumpParagraphs, objectParagraphs, squareParagraphs } from './sections/things.js';
import { entryOf, paragraphOf } from './steps.js';
import { jumpWords } from '../jump-words.js';

export interface RulesRequest {
  /** The board on the table. With it, the leaflet tells where things lie, and the other keys do not matter. */
  readonly board?: Board | undefined;
  /** The file's own choice unless given. A random layout is told by how it is made. */
  readonly layout?: LayoutKind | undefined;
  readonly size?: number | undefined;
  readonly players?: number | undefined;
}

/** What is known of the board. Of one that is yet to be laid out at random, only what the file keeps in place. */
interface Layout {
  readonly geometry: Geometry | undefined;
  readonly placement: Placement;
  readonly unplaced?: Unplaced;
}

/** By the tag of their language. */
const IDIOMS: Readonly<Record<string, Partial<Idioms>>> = { en: englishIdioms };

/** The leaflet that would come in the game's box. */
export function rulesOf(original: Definition, request: RulesRequest = {}, words: Words = english): Leaflet {
  const definition = translated(original, words);
  const { name, description, instructions, language = english.tag } = definition;
  const isForeign = words === english && languageOf(language) !== english.tag;
  const sections =
    instructions === undefined
      ? sectionsOf(definition, layoutOf(definition, request), words)
      : [{ heading: isForeign ? '' : words.rules.headings.howToPlay, paragraphs: authorsParagraphs(instructions) }];
  return {
    title: printable(name),
    description: description === undefined ? null : printable(description.replace(/\s+/g, ' ').trim()),
    sections: sections.flatMap(({ heading, paragraphs }) =>
      paragraphs.length > 0 ? { heading, paragraphs: paragraphs.map(printableParagraph) } : [],
    ),
  };
}

/** A line that stops in the middle of a sentence runs on, unless the next is an item of a list. */
function authorsParagraphs(text: string): Paragraph[] {
  const lines = text.split(/(?<=[.!?:。！？]["')”’]?)[ \t]*\n|\n\s*\n|\n(?=\s*(?:[-*•]|\d+[.)])\s)/);
  return lines.flatMap((line) => (line.trim() === '' ? [] : { text: line.replace(/\s+/g, ' ').trim(), items: [] }));
}

function sectionsOf(definition: Definition, { geometry, placement, unplaced }: Layout, words: Words): Section[] {
  const context: RuleContext = { ...contextOf(definition, words, geometry, placement), notes: new Map() };
  const { headings, leads, smallPrint } = words.rules;
  const { decks, actions, on } = definition;
  const contextFor = callersContexts(context);
  const several = hasSeveralPieces(definition);
  const order = unplaced && orderFor(definition, unplaced.geometries.at(-1)!, unplaced.players);
  const has = (sort: 'snakes' | 'ladders'): boolean => placement[sort].size > 0 || (order?.[sort].high ?? 0) > 0;
  const jumps = jumpWords(definition, context.words);
  const namedRule = (id: string): Paragraph =>
    entryOf(words.marks.entry(inWords(id), ''), stepsOf(actions.get(id)!, contextFor(`run:${id}`)), context);

  const parts: [string, () => Paragraph[]][] = [
    [headings.setUp, () => setupParagraphs(context, unplaced)],
    [headings.aim, () => aimParagraphs(context)],
    [headings.turn, () => turnParagraphs(context)],
    [headings.routes, () => routeParagraphs(context)],
    [headings.links, () => linkParagraphs(context)],
    [headings.moving, () => (several ? movingParagraphs(context) : [])],
    [headings.meeting, () => (several ? meetingParagraphs(context) : [])],
    [headings.squares, () => squareParagraphs(context)],
    [headings.details, () => detailParagraphs(context)],
    [headings.objects, () => objectParagraphs(context)],
    [
      has('snakes') && has('ladders')
        ? jumps.both.heading
        : capitalised(jumps[has('snakes') ? 'snake' : 'ladder'].several),
      () =>
        (['ladder', 'snake'] as const).flatMap((jump) =>
          has(`${jump}s`) ? jumpParagraphs(jump, placement[`${jump}s`], context) : [],
        ),
    ],
    [headings.cards, () => [...decks.values()].flatMap((deck) => deckParagraphs(deck, contextFor(`draw:${deck.id}`)))],
    [headings.afterMove, () => afterMoveParagraphs(context)],
    [headings.eachRound, () => effectParagraphs(leads.round, on.round, context)],
    [headings.named, () => [...context.namedActions].filter((id) => !definition.actionTexts.has(id)).map(namedRule)],
    [headings.end, () => endingParagraphs(context)],
  ];
  const sections = parts.map(([heading, tell]) => ({ heading, paragraphs: withNotes(context, tell) }));
  // Only now is it known what needs explaining.
  const needed = Object.entries(smallPrint).filter(([key]) => context.smallPrint.has(key as keyof typeof smallPrint));
  const paragraphs = needed.flatMap(([, text]) => paragraphOf(context, text));
  return [...sections.slice(0, -1), { heading: headings.smallPrint, paragraphs }, sections.at(-1)!];
}

/** A deck or an action speaks of the piece that landed, or of any, by where it is reached from. */
function callersContexts(context: RuleContext): (key: string) => RuleContext {
  const { definition } = context;
  const { on } = definition;
  const inTurn = reachedFrom(definition.turn, definition);
  const afterLanding = reachedFrom([...landingEffects(definition), ...on.land, ...on.capture], definition);
  return (key) => {
    if (!afterLanding.has(key)) return { ...context, picks: inTurn.has(key) };
    return { ...context, hand: 'moved', picks: inTurn.has(key) && 'sometimes' };
  };
}

/** A screen asks for the rules of square after square. */
const studied = new WeakMap<Definition, [namedActions: Set<string>, purposes: Map<string, Purpose>]>();

/** That of a rule that stands on its own. */
export function contextOf(
  definition: Definition,
  words: Words,
  geometry: Geometry | undefined,
  placement: Placement,
): RuleContext {
  if (!studied.has(definition)) {
    const named = namedActionsOf(definition);
    studied.set(definition, [named, purposesOf(definition, named)]);
  }
  const [idioms, [namedActions, found]] = [IDIOMS[words.tag] ?? {}, studied.get(definition)!];
  const canTell = ([, { kind }]: [string, Purpose]): boolean =>
    kind === 'idle' || kind === 'limit' || 'occurrence' in idioms;
  const purposes = new Map([...found].filter(canTell));
  const game = { definition, geometry, placement, purposes, namedActions, clause: conditionInWords };
  const rolls = { roll: rollAnywhere(definition), rollOfMove: rollOfMove(definition) };
  return { ...game, ...rolls, words, say: words.rules, idioms, smallPrint: new Set(), they: false, hand: 'leading' };
}

/** Words an author's texts away from any game: "Slide down to the snake's tail". `node` is where a text stands in the file. */
export function textsOf(definition: Definition): (template: Template, node: NodeId) => string {
  const context = contextOf(definition, english, definition.board, definition.placement);
  return (template, node) => {
    const jump = (['snake', 'ladder'] as const).find((hook) => node.startsWith(`on.${hook}`));
    return printable(templateInWords(template, jump ? { ...context, jump } : context));
  };
}

function layoutOf(
  definition: Definition,
  { board, layout, size, players = definition.players.usual }: RulesRequest,
): Layout {
  if (board) return { geometry: board, placement: board };
  const plan = planLayout(definition, { layout, size, players });
  if (plan.kind === 'fixed') return { geometry: plan.geometry, placement: definition.placement };

  const { sizes } = size === undefined ? layoutsOffered(definition, players) : { sizes: [] };
  const geometries =
    sizes.length > 1
      ? [sizes[0], sizes.at(-1)].map((side) => planLayout(definition, { size: side, players }).geometry)
      : [plan.geometry];
  const geometry = geometries.length === 1 ? plan.geometry : undefined;
  return { geometry, placement: keptByHand(definition), unplaced: { geometries, players } };
}

export function printableParagraph({ text, items, table }: Paragraph): Paragraph {
  const cells = (row: readonly string[]): string[] => row.map((cell) => printable(cell));
  return {
    text: printable(text),
    items: items.map(printableParagraph),
    ...(table && { table: { head: cells(table.head), rows: table.rows.map(cells) } }),
  };
}
