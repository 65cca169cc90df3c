import type { Landmark, ObjectKind } from '../../../model/definition.js';
import type { Detail, Stat } from '../../../model/definition.js';
import { partsOf } from '../../../model/expression.js';
import { effectsWithin, expressionsOf, objectsOnlyGiven, ruleExpressions } from '../../../model/walk.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { bySquare, kindsTestedBy, squaresOf } from '../../../model/traits.js';
import {
  capitalised,
  counted,
  isCountable,
  listOf,
  ordinal,
  stopped,
  tallyOf,
  withArticle,
} from '../../../words/english.js';
import { labelOf, nounOf, pointsNoun, squareName } from '../../narration/setting.js';
import { landingPhrases, phrasesOf } from '../effects.js';
import { templateInWords } from '../numbers.js';
import { entryOf, orNothing, paragraphsOf } from '../phrases.js';
import { hasHome } from '../pieces.js';
import { onLanding, onPassing, type Voice } from '../voice.js';
import { boundsInWords } from './setup.js';

export const AFTER_A_MOVE = 'After every move';

/** Past this many, the board shows them better than a list can. */
const MOST_LISTED = 16;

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
    const phrases = landingPhrases(kind, voice);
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
  const parts = ruleExpressions(definition).flatMap(partsOf);
  const kinds = new Set(parts.map((part) => part.kind));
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
  const lead = leadOf(object, squaresOf(object, voice.placement), voice);
  if (object.pickup === 'never') return entryOf(lead, orNothing(landingPhrases(object, voice)));
  const phrases = phrasesOf(object.do, onLanding(voice));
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
    const jumps = bySquare(placement[`${jump}s`]);
    if (jumps.length === 0 && !random[jump]) return [];
    const routes = jumps
      .slice(0, MOST_LISTED + 1)
      .map((ends) => ends.map((end) => squareName(end, geometry!)).join(' to '));
    const where = jumps.length === 1 ? `The ${jump} leads from` : `The ${jump}s lead from`;
    const list = jumps.length > MOST_LISTED ? `There are ${jumps.length} ${jump}s.` : `${where} ${listOf(routes)}.`;
    const lead = `${jumps.length > 0 ? `${list} ` : ''}If you land ${jump === 'snake' ? "on a snake's head" : 'at the foot of a ladder'},`;
    const hook = definition.on[jump];
    if (!hook) return paragraphOf(lead, jump === 'snake' ? 'slide down to its tail.' : 'climb to its top.');
    return paragraphsOf(lead, orNothing(phrasesOf(hook, { ...onLanding(voice), jump })));
  });
}

interface Column {
  readonly title: string;
  readonly cell: (detail: Detail) => string | undefined;
  /** How the cell reads in a list. */
  readonly phrase: (cell: string) => string;
}

/** What single squares have of their own. Hidden values stay hidden. */
export function detailParagraphs(voice: Voice): Paragraph[] {
  const { definition, geometry } = voice;
  const details = bySquare(definition.details);
  const stats = [...definition.squareStats.values()].filter(({ hidden }) => !hidden);
  const columns: Column[] = [
    { title: 'Name', cell: ({ label }) => label, phrase: String },
    { title: 'Colour', cell: ({ color }) => (color?.startsWith('#') ? undefined : color), phrase: String },
    ...stats.map(valueColumn),
    {
      title: 'Text',
      cell: ({ text }) => text && templateInWords(text, onLanding(voice)),
      phrase: (text) => `"${text}"`,
    },
  ];
  const used = columns.filter(({ cell }) => details.some(([, detail]) => cell(detail)));
  const rows = details
    .map(([square, detail]) => [squareName(square, geometry!), ...used.map(({ cell }) => cell(detail) ?? '')])
    .filter((row) => row.slice(1).some(Boolean));
  const items = rows.flatMap(([square, ...cells]) =>
    paragraphOf(
      stopped(`${square}: ${cells.flatMap((cell, column) => (cell ? used[column]!.phrase(cell) : [])).join(', ')}`),
    ),
  );
  const table = { head: ['Square', ...used.map(({ title }) => title)], rows };
  const starts = stats.map((stat) =>
    stat.id === 'owner' ? 'no owner' : valueInWords(stat.start, nounOf(stat)) + boundsInWords(stat),
  );
  const unless = stats.some(({ id }) => details.some(([, { values }]) => values.has(id)));
  return [
    ...(rows.length > 0 ? [{ text: 'The board marks these squares:', items, table }] : []),
    ...paragraphOf(
      starts.length > 0 &&
        `${unless ? 'Where nothing else is given, a' : 'Every'} square begins with ${listOf(starts)}.`,
    ),
  ];
}

function valueInWords(value: number, noun: string): string {
  if (!isCountable(noun)) return `${withArticle(noun)} of ${value}`;
  return value === 0 ? `no ${noun}` : tallyOf(value, noun);
}

function valueColumn(stat: Stat): Column {
  const isOwner = stat.id === 'owner';
  return {
    title: capitalised(labelOf(stat)),
    cell: ({ values }) => {
      const value = values.get(stat.id);
      if (!isOwner) return value?.toString();
      return (value ?? 0) > 0 ? `${ordinal(value!)} player` : undefined;
    },
    phrase: (cell) => (isOwner ? `owned by the ${cell}` : `${nounOf(stat)} ${cell}`),
  };
}
