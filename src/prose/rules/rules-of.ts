import { printable } from '../../base/printable.js';
import { layoutsOffered, planLayout } from '../../game/plan.js';
import { keptByHand, orderFor } from '../../layout/random/order.js';
import type { Board } from '../../model/board.js';
import type { Definition, Geometry, LayoutKind, Placement } from '../../model/definition.js';
import type { NodeId } from '../../model/effect.js';
import type { Template } from '../../model/expression.js';
import { inWords } from '../../words/english.js';
import { namedActionsOf } from './actions.js';
import { claimOf } from './conditions.js';
import { phrasesOf } from './effects.js';
import { purposesOf } from './hidden-stats.js';
import type { Leaflet, Paragraph } from './leaflet.js';
import { templateInWords } from './numbers.js';
import { entryOf } from './phrases.js';
import { deckParagraphs } from './sections/cards.js';
import { aimParagraphs, endingParagraphs } from './sections/ending.js';
import { setupParagraphs, type Unplaced } from './sections/setup.js';
import { AFTER_A_MOVE, jumpParagraphs, objectParagraphs, squareParagraphs } from './sections/things.js';
import { hookParagraphs, turnParagraphs } from './sections/turn.js';
import type { Voice } from './voice.js';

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

/** The leaflet that would come in the game's box. */
export function rulesOf(definition: Definition, request: RulesRequest = {}): Leaflet {
  const { geometry, placement, unplaced } = groundOf(definition, request);
  const voice = voiceOf(definition, geometry, placement);
  const order = unplaced && orderFor(definition, unplaced.geometries.at(-1)!, unplaced.players);
  const randomJumps = { snake: (order?.snakes.high ?? 0) > 0, ladder: (order?.ladders.high ?? 0) > 0 };
  const jumps = jumpParagraphs(voice, randomJumps);
  const hasSnakes = randomJumps.snake || placement.snakes.size > 0;
  const hasLadders = randomJumps.ladder || placement.ladders.size > 0;

  const sections: [string, Paragraph[]][] = [
    ['Setting up', setupParagraphs(voice, unplaced)],
    ['The aim', aimParagraphs(voice)],
    ['Your turn', turnParagraphs(voice)],
    ['Special squares', squareParagraphs(voice)],
    ['Objects', objectParagraphs(voice)],
    [hasSnakes && hasLadders ? 'Snakes and ladders' : hasSnakes ? 'Snakes' : 'Ladders', jumps],
    ['Cards', deckParagraphs(voice)],
    [AFTER_A_MOVE, hookParagraphs('', definition.on.land, voice)],
    [
      'Named rules',
      [...voice.namedActions].map((id) => entryOf(`${inWords(id)}:`, phrasesOf(definition.actions.get(id)!, voice))),
    ],
    ['The end', endingParagraphs(voice)],
  ];
  return {
    title: printable(definition.name),
    description:
      definition.description === undefined ? null : printable(definition.description.replace(/\s+/g, ' ').trim()),
    sections: sections.flatMap(([heading, paragraphs]) =>
      paragraphs.length > 0 ? { heading, paragraphs: paragraphs.map(safe) } : [],
    ),
  };
}

export function voiceOf(definition: Definition, geometry: Geometry | undefined, placement: Placement): Voice {
  const namedActions = namedActionsOf(definition);
  const purposes = purposesOf(definition, namedActions);
  return { definition, geometry, placement, purposes, namedActions, person: 'you', claimOf };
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

function safe({ text, items }: Paragraph): Paragraph {
  return { text: printable(text), items: items.map(safe) };
}
