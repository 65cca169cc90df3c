import { quoted, shortened } from '../../../base/printable.js';
import { listed, suggest } from '../../../base/suggest.js';
import type { Place } from '../tree/place.js';
import { brokenTree, type MapTree } from '../tree/tree.js';
import { EFFECTS_SHAPE, holdsEffects, keysOf, shapeAt, shapeOfKey } from './shape.js';

/** Words that people try which are no slip of the keyboard, under the key that they mean. */
const OTHER_WORDS: Readonly<Record<string, readonly string[]>> = {
  name: ['title'],
  label: ['name', 'title'],
  columns: ['cols', 'width'],
  rows: ['height'],
  length: ['size', 'squares', 'last'],
  at: ['position', 'positions', 'square', 'where'],
  do: ['effect', 'effects', 'action', 'then'],
  text: ['message', 'description'],
  when: ['condition', 'if'],
  image: ['picture', 'photo', 'img'],
  stats: ['variables', 'counters'],
  snakes: ['chutes', 'slides'],
};

/** Effects that people expect, with the way to say them. */
const OTHER_EFFECTS: readonly (readonly [words: RegExp, cure: string])[] = [
  [/^(go_?|move_?)?back(wards?)?$/i, 'To go back, move by a negative number: move: -2.'],
  [/^(forwards?|ahead|go|jump)$/i, 'To go ahead, write move: 2; to go to a square, goto: 12.'],
  [/^(subtract|minus|lose|take)$/i, 'To take from a stat, add a negative number: add: { coins: -2 }.'],
  [/^(miss|wait)(_?turns?)?$/i, 'To miss a turn, write skip: 1.'],
];

interface Advice {
  readonly cure: string;
  /** Where the key's value belongs. That is not missing, only misspelt or misplaced: nothing more is said of it. */
  readonly home?: Place;
}

/** Reports a key that the schema does not know, and takes it out. */
export function explainKey(place: Place, key: string): void {
  const shape = shapeAt(place);
  const known = keysOf(shape);
  const sure = sureCure(place, key);
  const noun = holdsEffects(shape) ? 'effect' : 'key';
  const isEffect = known.includes('do') && keysOf(EFFECTS_SHAPE).includes(key);
  const synonym = known.find((name) => OTHER_WORDS[name]?.includes(key) && place.at(name).isAbsent);
  const meant =
    sure || (isEffect && key !== 'if')
      ? undefined
      : (suggest(key, known) ?? (isMisindented(place, key) ? undefined : synonym));
  let advice: Advice;
  if (sure) advice = { cure: sure };
  else if (meant) advice = { cure: 'Correct its spelling, or take it out.', home: place.at(meant) };
  else if (isEffect)
    advice = { cure: `${key} is an effect, and effects go under do, as in do: { ${key}: ... }.`, home: place.at('do') };
  else
    advice = misplaced(place, key) ?? {
      cure: `The ${noun}s here are ${listed(known, 'and')}.${afterthought(known, key)}`,
    };

  const message = `unknown ${noun} ${quoted(key)}${meant ? `; did you mean ${quoted(meant)}?` : ''}`;
  place.at(key).complain('unknown-key', message, advice.cure, 'key');
  const map = place.tree as MapTree;
  const owner = advice.home?.parent?.tree;
  if (advice.home?.isAbsent && owner?.kind === 'map')
    owner.entries.set(advice.home.key, brokenTree(place.at(key).spot()));
  map.entries.delete(key);
  map.hadUnknownKey = true;
}

/** For a key whose meaning is plain, though it is spelt like no other. */
function sureCure(place: Place, key: string): string | undefined {
  if (holdsEffects(shapeAt(place))) return OTHER_EFFECTS.find(([words]) => words.test(key))?.[1];
  const section = place.parent
    ? undefined
    : ['constants', 'stats', 'shared'].find((name) => place.at(name).at(key).tree);
  return section && `That name is declared under ${section}, so its path is ${section}.${shortened(key)}.`;
}

/** `squares` under `board` is a length if it is a number, and otherwise the game's kinds of square. */
function isMisindented(place: Place, key: string): boolean {
  return place.at(key).tree?.kind === 'map' && misplaced(place, key) !== undefined;
}

/** Advice on a key that belongs one level further in, or anywhere further out. */
function misplaced(place: Place, key: string): Advice | undefined {
  const shape = shapeAt(place);
  const inner = keysOf(shape).filter(
    (name) => !holdsEffects(shapeOfKey(shape, name)) && keysOf(shapeOfKey(shape, name)).includes(key),
  );
  if (inner.length > 0) {
    const owner = place.at(inner[0]!);
    return {
      cure: `It belongs under ${listed(inner)}, indented further.`,
      home: owner.isAbsent ? owner : owner.at(key),
    };
  }
  for (let owner = place.parent; owner; owner = owner.parent) {
    if (owner.tree?.kind !== 'map' || !keysOf(shapeAt(owner)).includes(key)) continue;
    const where = owner.parent ? `directly under ${shortened(owner.name)}` : 'at the top level of the file';
    return { cure: `It belongs further out, ${where}.`, home: owner.at(key) };
  }
  return undefined;
}

function afterthought(known: readonly string[], key: string): string {
  if (known.includes('cards')) return ' If this is a card, put it under cards.';
  return known.includes('add') ? ` To change a stat, write add: { ${shortened(key)}: ... }.` : '';
}
