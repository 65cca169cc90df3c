import type { Definition } from '../../../model/definition.js';
import type { Expression } from '../../../model/expression.js';
import { fold, truthOf } from '../../../model/fold.js';
import { allEffects } from '../../../model/walk.js';
import { conditionInWords } from '../conditions.js';
import { maySend, phrasesOf } from '../effects.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { paragraphsOf } from '../phrases.js';
import type { Voice } from '../voice.js';

export function turnParagraphs(voice: Voice): Paragraph[] {
  const { definition } = voice;
  const { turn, on, rules } = definition;
  const phrases = phrasesOf(turn, voice);
  return [
    ...paragraphsOf('', phrases.length > 0 ? phrases : [{ person: 'you', deed: 'pass' }]),
    ...paragraphOf(backwardsInWords(definition), enterInWords(rules.enter, voice), againInWords(rules.again, voice)),
    ...paragraphOf(overshootInWords(definition), chainInWords(voice), occupiedInWords(definition)),
    ...hookParagraphs('Each time you pass from the last square to the first,', on.lap, voice),
  ];
}

export function hookParagraphs(lead: string, effects: Definition['turn'], voice: Voice): Paragraph[] {
  const phrases = phrasesOf(effects, voice);
  return phrases.length > 0 ? paragraphsOf(lead, phrases) : [];
}

function backwardsInWords(definition: Definition): string | false {
  const mayRollBelowZero = allEffects(definition).some(
    (effect) => effect.kind === 'roll' && effect.dice.count * Math.min(...effect.dice.faces) + effect.dice.modifier < 0,
  );
  return definition.board !== undefined && mayRollBelowZero && 'A number below zero moves you backwards.';
}

function enterInWords(enter: Expression | undefined, voice: Voice): string | undefined {
  const condition = enter && fold(enter);
  if (!condition || truthOf(condition)) return undefined;
  if (truthOf(condition) === false) return 'No move takes you off the start.';
  return `You may leave the start only if ${conditionInWords(condition, voice)}.`;
}

function againInWords(again: Expression | undefined, voice: Voice): string | undefined {
  const condition = again && fold(again);
  if (!condition || truthOf(condition) === false) return undefined;
  const maySkip = allEffects(voice.definition).some((effect) => effect.kind === 'skip');
  const deed = `again${maySkip ? ', unless you have a turn to miss' : ''}.`;
  return truthOf(condition) ? `You always go ${deed}` : `If ${conditionInWords(condition, voice)}, go ${deed}`;
}

function overshootInWords(definition: Definition): string | undefined {
  const { board, rules } = definition;
  if (board && rules.overshoot === 'wrap') return 'The track is a loop: after the last square comes the first.';
  if (!allEffects(definition).some((effect) => effect.kind === 'move')) return undefined;
  if (rules.overshoot === 'finish') return 'You need no exact number to reach the last square.';
  const otherwise = rules.overshoot === 'stay' ? 'stay where you are' : 'bounce back by the squares left over';
  return `You need the exact number to reach the last square: with more, you ${otherwise}.`;
}

/** Told only where it can come up. */
function chainInWords(voice: Voice): string | undefined {
  const { definition, placement } = voice;
  const { squares, objects, on, rules } = definition;
  const { snakes, ladders } = placement;
  const taken = new Set([...snakes.keys(), ...ladders.keys(), ...placement.objects.keys()]);
  for (const [id, at] of placement.squares) {
    const { points, do: effects } = squares.get(id)!;
    if (points !== 0 || effects.length > 0) for (const square of at) taken.add(square);
  }
  const landings = [...squares.values(), ...objects.values()].flatMap((thing) => thing.do);
  const mayChain =
    [...snakes.values(), ...ladders.values()].some((end) => taken.has(end)) ||
    maySend([...landings, ...(on.snake ?? []), ...(on.ladder ?? [])], voice);
  if (!mayChain) return undefined;
  return `If one square sends you to another, ${rules.chain ? 'that one counts too' : 'nothing more happens there'}.`;
}

function occupiedInWords({ board, rules, players }: Definition): string | undefined {
  if (!board || players.max < 2 || rules.occupied === 'share') return undefined;
  const outcome = {
    refuse: 'UNBUILT',
    bump: 'they go back to the start',
    swap: 'they go to the square where your turn began',
    return: 'you go back to the square where your turn began',
  }[rules.occupied];
  const safe = rules.overshoot === 'wrap' ? '' : ' The start and the last square are safe.';
  return `If you end your move on another player, ${outcome}.${safe}`;
}
