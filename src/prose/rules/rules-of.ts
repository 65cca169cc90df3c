import { printable } from '../../base/printable.js';
import { layoutsOffered, planLayout } from '../../game/plan.js';
import { keptByHand, orderFor } from '../../layout/random/order.js';
import type { Board } from '../../model/board.js';
import type { Definition, Geometry, LayoutKind, Placement } from '../../model/definition.js';
import type { NodeId } from '../../model/effect.js';
import type { Template } from '../../model/expression.js';
import { translated } from '../../model/translated.js';
import { paragraphOf, type Leaflet, type Paragraph, type Section } from './leaflet.js';
import { PlainRules } from './plain/plain-rules.js';
import { landingEffects } from '../../model/traits.js';
import { english, type Words } from '../../words/catalogue.js';
import { inWords } from '../../words/english.js';
import { languageOf } from '../../words/grammar.js';
import { namedActionsOf, reachedFrom } from './actions.js';
import { claimOf } from './conditions.js';
import { hookParagraphs, phrasesOf } from './effects.js';
import { purposesOf } from './hidden-stats.js';
import { templateInWords } from './numbers.js';
import { entryOf } from './phrases.js';
import { hasSeveral } from './pieces.js';
import { captureParagraphs, roadParagraphs } from './sections/moving.js';
import { deckParagraphs } from './sections/cards.js';
import { aimParagraphs, endingParagraphs } from './sections/ending.js';
import { setupParagraphs, type Unplaced } from './sections/setup.js';
import {
  AFTER_A_MOVE,
  detailParagraphs,
  jumpParagraphs,
  objectParagraphs,
  squareParagraphs,
} from './sections/things.js';
import { movingParagraphs, turnParagraphs } from './sections/turn.js';
import { onLanding, type Term, type Voice } from './voice.js';

export interface RulesRequest {
  /** The board on the table. With it, the leaflet tells where things lie, and the other keys do not matter. */
  readonly board?: Board | undefined;
  /** The file's own choice unless given. A random layout is told by how it is made. */
  readonly layout?: LayoutKind | undefined;
  readonly size?: number | undefined;
  readonly players?: number | undefined;
}

interface Ground {
  readonly geometry: Geometry | undefined;
  readonly placement: Placement;
  readonly unplaced?: Unplaced;
}

const TERMS: Record<Term, string> = {
  leading: 'Your leading piece is the one that has the least far to go, of those that are not home.',
  kept: 'A kept number that is not used by the end of the turn is lost.',
  debt: 'Whoever cannot pay in full pays as much as they can.',
  nobody: 'You never pay yourself. What is owed to nobody, or to a player who has left the game, is paid to the bank.',
};

/** The leaflet that would come in the game's box. */
export function rulesOf(original: Definition, request: RulesRequest = {}, words: Words = english): Leaflet {
  const definition = translated(original, words);
  const { name, description, instructions, language = english.tag } = definition;
  const isForeign = words === english && languageOf(language) !== english.tag;
  const sections =
    instructions === undefined
      ? words === english
        ? sectionsOf(definition, request)
        : plainSectionsOf(definition, request, words)
      : [{ heading: isForeign ? '' : words.rules.headings.howToPlay, paragraphs: authorsParagraphs(instructions) }];
  return {
    title: printable(name),
    description: description === undefined ? null : printable(description.replace(/\s+/g, ' ').trim()),
    sections: sections.flatMap(({ heading, paragraphs }) =>
      paragraphs.length > 0 ? { heading, paragraphs: paragraphs.map(safe) } : [],
    ),
  };
}

/** A line that stops in the middle of a sentence runs on, unless the next is an item of a list. */
function authorsParagraphs(text: string): Paragraph[] {
  const lines = text.split(/(?<=[.!?:。！？]["')”’]?)[ \t]*\n|\n\s*\n|\n(?=\s*(?:[-*•]|\d+[.)])\s)/);
  return lines.flatMap((line) => paragraphOf(line.replace(/\s+/g, ' ').trim()));
}

function plainSectionsOf(definition: Definition, request: RulesRequest, words: Words): Section[] {
  const { unplaced, ...ground } = groundOf(definition, request);
  return new PlainRules(definition, words, { ...ground, isUnplaced: unplaced !== undefined }).sections();
}

function sectionsOf(definition: Definition, request: RulesRequest): Section[] {
  const { geometry, placement, unplaced } = groundOf(definition, request);
  const voice = voiceOf(definition, geometry, placement);
  const voiceFor = callersVoices(voice);
  const several = hasSeveral(definition);
  const order = unplaced && orderFor(definition, unplaced.geometries.at(-1)!, unplaced.players);
  const randomJumps = { snake: (order?.snakes.high ?? 0) > 0, ladder: (order?.ladders.high ?? 0) > 0 };
  const jumps = jumpParagraphs(voice, randomJumps);
  const hasSnakes = randomJumps.snake || placement.snakes.size > 0;
  const hasLadders = randomJumps.ladder || placement.ladders.size > 0;

  const sections: [string, Paragraph[]][] = [
    ['Setting up', setupParagraphs(voice, unplaced)],
    ['The aim', aimParagraphs(voice)],
    ['Your turn', turnParagraphs(voice)],
    [definition.routes.length > 0 ? 'The way home' : 'The roads', roadParagraphs(voice)],
    ['Moving', several ? movingParagraphs(voice) : []],
    ['Meeting a rival', several ? captureParagraphs(voice) : []],
    ['Special squares', squareParagraphs(voice)],
    ['The squares', detailParagraphs(voice)],
    ['Objects', objectParagraphs(voice)],
    [hasSnakes && hasLadders ? 'Snakes and ladders' : hasSnakes ? 'Snakes' : 'Ladders', jumps],
    ['Cards', [...definition.decks.values()].flatMap((deck) => deckParagraphs(deck, voiceFor(`draw:${deck.id}`)))],
    [AFTER_A_MOVE, hookParagraphs('', definition.on.land, onLanding(voice))],
    [
      'Each round',
      hookParagraphs('Before each round but the first, do this, each of you in order:', definition.on.round, voice),
    ],
    [
      'Named rules',
      [...voice.namedActions].map((id) =>
        entryOf(`${inWords(id)}:`, phrasesOf(definition.actions.get(id)!, voiceFor(`run:${id}`))),
      ),
    ],
    ['The end', endingParagraphs(voice)],
  ];
  const terms = Object.entries(TERMS).flatMap(([term, text]) => paragraphOf(voice.terms.has(term as Term) && text));
  sections.splice(-1, 0, ['Small print', terms]);
  return sections.map(([heading, paragraphs]) => ({ heading, paragraphs }));
}

/** A deck or an action speaks of the piece that landed, or of any, by where it is reached from. */
function callersVoices(voice: Voice): (key: string) => Voice {
  const { definition } = voice;
  const { on } = definition;
  const inTurn = reachedFrom(definition.turn, definition);
  const afterLanding = reachedFrom([...landingEffects(definition), ...on.land, ...on.capture], definition);
  return (key) => {
    if (!afterLanding.has(key)) return { ...voice, picks: inTurn.has(key) };
    return { ...voice, hand: 'moved', picks: inTurn.has(key) && 'sometimes' };
  };
}

export function voiceOf(definition: Definition, geometry: Geometry | undefined, placement: Placement): Voice {
  const namedActions = namedActionsOf(definition);
  const purposes = purposesOf(definition, namedActions);
  const usual = { person: 'you', hand: 'leading', claimOf } as const;
  return { ...usual, definition, geometry, placement, purposes, namedActions, terms: new Set() };
}

/** Words an author's texts away from any game: "Slide down to the snake's tail". `node` is where a text stands in the file. */
export function textsOf(definition: Definition): (template: Template, node: NodeId) => string {
  const voice = voiceOf(definition, definition.board, definition.placement);
  return (template, node) => {
    const jump = (['snake', 'ladder'] as const).find((hook) => node.startsWith(`on.${hook}`));
    return printable(templateInWords(template, jump ? { ...voice, jump } : voice));
  };
}

function groundOf(
  definition: Definition,
  { board, layout, size, players = definition.players.usual }: RulesRequest,
): Ground {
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

function safe({ text, items, table }: Paragraph): Paragraph {
  const cells = (row: readonly string[]): string[] => row.map((cell) => printable(cell));
  return {
    text: printable(text),
    items: items.map(safe),
    ...(table && { table: { head: cells(table.head), rows: table.rows.map(cells) } }),
  };
}
