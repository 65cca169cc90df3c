import type { Expression } from '../../../model/expression.js';
import { featuresOf } from '../../../model/features.js';
import { fold, truthOf } from '../../../model/fold.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { landingEffects, lowestRoll } from '../../../model/traits.js';
import { conditionInWords } from '../conditions.js';
import { hookParagraphs, maySend, phrasesOf } from '../effects.js';
import { paragraphsOf } from '../phrases.js';
import { hasSeveral } from '../pieces.js';
import { squareInWords, type Voice } from '../voice.js';
import { captureParagraphs, enterSentences, overshootInWords, restrictionParagraphs } from './moving.js';

/** With one piece, how it moves is told here too. */
export function turnParagraphs(voice: Voice): Paragraph[] {
  const { definition } = voice;
  const phrases = phrasesOf(definition.turn, { ...voice, picks: true });
  const turn = paragraphsOf('', phrases.length > 0 ? phrases : [{ person: 'you', deed: 'pass' }]);
  const backwards =
    definition.board !== undefined && lowestRoll(definition) < 0 && 'A number below zero moves you backwards.';
  const again = againInWords(definition.rules.again, { ...voice, hand: 'moved' });
  if (hasSeveral(definition)) return [...turn, ...paragraphOf(backwards, again)];
  const [meeting, ...captures] = captureParagraphs(voice);
  return [
    ...turn,
    ...paragraphOf(backwards, ...enterSentences(voice), again),
    ...paragraphOf(overshootInWords(definition), chainInWords(voice), meeting?.text),
    ...captures,
    ...restrictionParagraphs(voice),
    ...lapParagraphs(voice),
  ];
}

/** How several pieces move. */
export function movingParagraphs(voice: Voice): Paragraph[] {
  return [
    ...paragraphOf(...enterSentences(voice)),
    ...paragraphOf(overshootInWords(voice.definition), chainInWords(voice)),
    ...restrictionParagraphs(voice),
    ...lapParagraphs(voice),
  ];
}

function lapParagraphs(voice: Voice): Paragraph[] {
  const { on, links } = voice.definition;
  const passes = hasSeveral(voice.definition) ? 'a piece of yours passes' : 'you pass';
  const lap =
    links.size > 0 ? `${passes} onto ${squareInWords(1, voice)}` : `${passes} from the last square to the first`;
  return hookParagraphs(`Each time ${lap},`, on.lap, { ...voice, hand: 'moved' });
}

function againInWords(again: Expression | undefined, voice: Voice): string | undefined {
  const condition = again && fold(again);
  if (!condition || truthOf(condition) === false) return undefined;
  const maySkip = featuresOf(voice.definition).skips;
  const deed = `again${maySkip ? ', unless you have a turn to miss' : ''}.`;
  return truthOf(condition) ? `You always go ${deed}` : `If ${conditionInWords(condition, voice)}, go ${deed}`;
}

/** Told only where it can come up. */
function chainInWords(voice: Voice): string | undefined {
  const { definition, placement } = voice;
  const { squares, rules } = definition;
  const { snakes, ladders } = placement;
  const taken = new Set([...snakes.keys(), ...ladders.keys(), ...placement.objects.keys()]);
  for (const [id, at] of placement.squares) {
    const { points, do: effects } = squares.get(id)!;
    if (points !== 0 || effects.length > 0) for (const square of at) taken.add(square);
  }
  const mayChain =
    [...snakes.values(), ...ladders.values()].some((end) => taken.has(end)) ||
    maySend(landingEffects(definition), voice);
  if (!mayChain) return undefined;
  return `If one square sends you to another, ${rules.chain ? 'that one counts too' : 'nothing more happens there'}.`;
}
