import type { Landmark, ObjectKind } from '../../../model/definition.js';
import { partsOf, type Expression } from '../../../model/expression.js';
import { effectsWithin, expressionsOf, objectsOnlyGiven, ruleExpressions } from '../../../model/walk.js';
import { capitalised, counted, listOf, stopped, tallyOf } from '../../../words/english.js';
import { nounOf, pointsNoun, squareName } from '../../narration/setting.js';
import { pointsClauses } from '../changes.js';
import { phrasesOf } from '../effects.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { templateInWords } from '../numbers.js';
import { entryOf, paragraphsOf } from '../phrases.js';
import { hasHome } from '../pieces.js';
import { onLanding, onPassing, type Voice } from '../voice.js';

export const AFTER_A_MOVE = 'After every move';

/** Past this many, the board shows them better than a list can. */
const MOST_LISTED = 16;

function kindsTestedBy(expressions: readonly Expression[]): Set<string> {
  return new Set(expressions.flatMap(partsOf).flatMap((part) => (part.kind === 'is' ? part.squareKind : [])));
}

export function squareParagraphs(outer: Voice, kinds = [...outer.definition.squares.values()]): Paragraph[] {
  const voice = onLanding(outer);
  const { definition } = voice;
  const testedAfterMoves = kindsTestedBy(effectsWithin(definition.on.land).flatMap(expressionsOf));
  const tested = kindsTestedBy(ruleExpressions(definition));
  const items: Paragraph[] = [];
  const passed: Paragraph[] = [];
  const stops: string[] = [];
  const places: string[] = [];
  const landmarks: string[] = [];
  for (const kind of kinds) {
    const phrases = [...pointsClauses(kind.points, voice), ...phrasesOf(kind.do, voice)];
    const at = voice.placement.squares.get(kind.id) ?? [];
    const lead = leadOf(kind, at, voice);
    const passing = phrasesOf(kind.pass, onPassing(voice));
    if (passing.length > 0) passed.push(entryOf(`${nameOf(kind, at, voice)}:`, passing));
    if (kind.stop) stops.push(nameOf(kind, at, voice));
    if (phrases.length > 0) items.push(entryOf(lead, phrases));
    else if (testedAfterMoves.has(kind.id)) items.push(...paragraphOf(lead, `See "${AFTER_A_MOVE}".`));
    else if (kind.text) items.push(...paragraphOf(lead));
    else if (kind.stop || passing.length > 0) continue;
    else if (tested.has(kind.id) && at.length > 0 && at.length <= MOST_LISTED) {
      const squares = listOf(at.map((square) => squareName(square, voice.geometry!)));
      places.push(`The ${nounOf(kind)} ${at.length > 1 ? 'squares are' : 'square is'} ${squares}.`);
    } else landmarks.push(nounOf(kind));
  }
  return [
    ...paragraphOf(stops.length > 0 && `A move forwards ends early if it comes to ${listOf(stops, 'or')}.`),
    ...(passed.length > 0 ? [{ text: 'When you pass or land on one of these, going forwards:', items: passed }] : []),
    ...(items.length > 0 ? [{ text: 'When you land on:', items }] : []),
    ...paragraphOf(
      ...places,
      landmarks.length > 0 && `The ${listOf(landmarks)} squares do nothing by themselves.`,
      searchInWords(voice),
    ),
  ];
}

/** Where `next` and `previous` lead when there is no such square. */
function searchInWords({ definition }: Voice): string | false {
  const kinds = new Set(
    ruleExpressions(definition).flatMap((expression) => partsOf(expression).map((part) => part.kind)),
  );
  const sentences = [
    kinds.has('next') &&
      `If you are sent ahead to a kind of square and there is none left, go ${hasHome(definition) ? 'home' : 'to the last square'}.`,
    kinds.has('previous') && 'If you are sent back to a kind of square and there is none, go to the start.',
  ];
  return definition.rules.overshoot !== 'wrap' && sentences.filter(Boolean).join(' ');
}

export function objectParagraphs(voice: Voice, all = [...voice.definition.objects.values()]): Paragraph[] {
  const introductions = {
    ask: 'Land on one of these, and you may pick it up. It then leaves the board for your bag.',
    always: 'Land on one of these, and you must pick it up. It then leaves the board for your bag.',
    never: 'These stay on the board, and count for everybody who lands on them.',
  };
  const given = objectsOnlyGiven(voice.definition);
  const lying = Object.entries(introductions).map(([pickup, text]) => ({
    text,
    items: all
      .filter((object) => object.pickup === pickup && !given.has(object.id))
      .map((object) => objectEntry(object, voice)),
  }));
  const offBoard = {
    text: 'These do not lie on the board. When a rule gives you one, it goes into your bag.',
    items: all.flatMap((object) =>
      given.has(object.id) ? paragraphOf(`${capitalised(object.label)}:`, worthOf(object, voice)) : [],
    ),
  };
  return [...lying, offBoard].filter(({ items }) => items.length > 0);
}

function worthOf({ points }: ObjectKind, { definition }: Voice): string {
  const unit = pointsNoun(definition);
  return `worth ${points === 0 ? `no ${unit}` : tallyOf(points, unit)}.`;
}

function objectEntry(object: ObjectKind, voice: Voice): Paragraph {
  const at = [...voice.placement.objects].flatMap(([square, id]) => (id === object.id ? square : []));
  const lead = leadOf(
    object,
    at.sort((one, other) => one - other),
    voice,
  );
  const phrases = phrasesOf(object.do, onLanding(voice));
  if (object.pickup === 'never') {
    const all = [...pointsClauses(object.points, voice), ...phrases];
    return entryOf(lead, all.length > 0 ? all : [{ text: 'nothing happens.', items: [] }]);
  }
  const worth = worthOf(object, voice);
  const opening = `${lead} ${object.text ? capitalised(worth) : worth}`;
  return entryOf(phrases.length > 0 ? `${opening} When you pick it up,` : opening, phrases);
}

/** "Trap (3, 9, 15): Spikes!" */
function leadOf(thing: Landmark, at: readonly number[], voice: Voice): string {
  const name = `${nameOf(thing, at, voice)}:`;
  return thing.text ? `${name} ${stopped(templateInWords(thing.text, voice))}` : name;
}

function nameOf({ label }: Landmark, at: readonly number[], { geometry }: Voice): string {
  const squares =
    at.length > MOST_LISTED
      ? counted(at.length, 'square')
      : at.map((square) => squareName(square, geometry!)).join(', ');
  return `${capitalised(label)}${squares === '' ? '' : ` (${squares})`}`;
}

/** `random`: which of them a layout that is yet to be made will have. */
export function jumpParagraphs(voice: Voice, random: { snake: boolean; ladder: boolean }): Paragraph[] {
  const { definition, placement, geometry } = voice;
  return (['ladder', 'snake'] as const).flatMap((jump) => {
    const jumps = [...(jump === 'snake' ? placement.snakes : placement.ladders)].sort(([one], [other]) => one - other);
    if (jumps.length === 0 && !random[jump]) return [];
    const routes = jumps
      .slice(0, MOST_LISTED + 1)
      .map((ends) => ends.map((end) => squareName(end, geometry!)).join(' to '));
    const where = jumps.length === 1 ? `The ${jump} leads from` : `The ${jump}s lead from`;
    const list = jumps.length > MOST_LISTED ? `There are ${jumps.length} ${jump}s.` : `${where} ${listOf(routes)}.`;
    const lead = `${jumps.length > 0 ? `${list} ` : ''}If you land ${jump === 'snake' ? "on a snake's head" : 'at the foot of a ladder'},`;
    const hook = definition.on[jump];
    if (!hook) return paragraphOf(lead, jump === 'snake' ? 'slide down to its tail.' : 'climb to its top.');
    const phrases = phrasesOf(hook, { ...onLanding(voice), jump });
    return phrases.length > 0 ? paragraphsOf(lead, phrases) : paragraphOf(lead, 'nothing happens.');
  });
}
