// Checks a file's shape against the schema, and words each failure for an author. The validator is generated at build
// time, and knows only a path and a keyword; the path leads back to the place in the text, and the schema's own shape
// there supplies what was expected and an example.

import { isFields } from '../../../base/data.js';
import { quoted, shortened } from '../../../base/printable.js';
import { didYouMean, listed } from '../../../base/suggest.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { Place } from '../tree/place.js';
import { dataOf, isNull, type Tree } from '../tree/tree.js';
import type { GameFile } from './game-schema.js';
import { validate } from './game-validator.generated.js';
import { allows, holdsEffects, keysOf, shapeAt, type Shape, type Violation } from './shape.js';
import { explainKey } from './unknown-keys.js';

/**
 * Holds the file to schemas/game.schema.json. What fails is reported and left out of the result,
 * so that the rest can still be checked in the same run.
 */
export function validated(root: Place): GameFile {
  if (!validate(dataOf(root.tree!, 'null'))) {
    for (const violation of validate.errors ?? []) {
      const steps = violation.instancePath.split('/').slice(1);
      const place = root.along(steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')));
      // The only key that the schema requires is the name, which is also told of when it is null or blank.
      if (!place.tree || place.isBroken || ['if', 'required'].includes(violation.keyword)) continue;
      if (violation.keyword === 'additionalProperties')
        explainKey(place, String(violation.params['additionalProperty']));
      else if (isStrayDetail(place, root)) explainKey(place.parent!, place.key);
      else explainValue(place, violation);
    }
  }
  prune(root);
  return dataOf(root.tree!, 'omit') as GameFile;
}

/** The schema takes any unknown key of a square's details for a square stat, though `lable: Mill` is none. */
function isStrayDetail({ parent, key }: Place, root: Place): boolean {
  if (parent?.parent?.id !== 'details' || parent.tree?.kind !== 'map') return false;
  return ![...keysOf(shapeAt(parent)), 'owner'].includes(key) && root.at('squareStats').at(key).isAbsent;
}

/** Drops the nulls that deleted nothing, and the broken items of lists. */
function prune(place: Place): void {
  const { tree } = place;
  if (!tree || tree.broken || tree.kind === 'scalar') return;
  if (tree.kind === 'list') {
    tree.items.forEach((item, index) => {
      if (isNull(item)) place.at(index).complain('no-value', 'this item of the list has no value', 'Take it out.');
      else if (item.kind !== 'scalar') prune(place.at(index));
    });
    const sound = tree.items.filter((item) => !item.broken && !isNull(item));
    if (sound.length === 0 && tree.items.length > 0) tree.broken = true;
    tree.items = sound;
    return;
  }
  for (const [key, value] of tree.entries) {
    if (value.kind !== 'scalar') prune(place.at(key));
    if (!isNull(value)) continue;
    const cure = 'null deletes a key that comes from the file named by extends. Check the key, or take it out.';
    place.at(key).complain('nothing-to-delete', `there is no ${quoted(key)} here for null to delete`, cure, 'entry');
    tree.entries.delete(key);
  }
}

/** Reports a value that the schema refuses, and marks it as broken. */
function explainValue(place: Place, { keyword, params }: Violation): void {
  const tree = place.tree!;
  const shape = shapeAt(place) ?? {};
  const name = nameInMessage(place);
  const limit = Number(params['limit']);
  const example = exampleFor(place, shape);
  tree.broken = true;

  if (['maximum', 'maxItems', 'maxProperties'].includes(keyword)) {
    const parts = keyword === 'maxItems' ? ' items' : ' entries';
    const noun = keyword !== 'maximum' ? parts : limit === LIMITS.squares ? ' squares' : '';
    const message = `${name} passes the limit of ${withCommas(limit)}${/^(players|tokens)$/.test(name) ? ' players' : noun}`;
    place.complain('limit', message, `Write at most ${withCommas(limit)}.`);
  } else if (keyword === 'minimum') {
    place.complain('bad-value', `${name} must be at least ${withCommas(limit)}`, example);
  } else if (keyword === 'minItems' || keyword === 'minProperties') {
    place.complain('bad-value', `${name} is empty`, example);
  } else if (tree.kind === 'scalar' && (keyword === 'pattern' || shape.enum)) {
    explainWord(place, String(tree.spelling ?? tree.value), shape, example);
  } else if (shape.title === 'Condition' && tree.kind === 'scalar' && Number.isInteger(tree.value)) {
    const cure = `Compare it with something, as in roll == ${String(tree.value)}.`;
    place.complain('condition-expected', 'this is a number, but a condition belongs here', cure);
  } else if (shape.title === 'Number' && tree.kind === 'scalar' && typeof tree.value === 'boolean') {
    place.complain('number-expected', 'this is a condition, but a number belongs here', example);
  } else {
    const cure = cureOfType(tree, shape, example) ?? example;
    place.complain('wrong-type', `${name} must be ${expected(shape)}, but this is ${found(tree)}`, cure);
  }
}

/** A key that is a number says little alone. */
function nameInMessage({ name, parent }: Place): string {
  if (!/^-?\d+$/.test(name)) return shortened(name);
  const owner = parent?.name ?? '';
  if (owner === 'dice' || owner === 'roll') return `the weight of ${name}`;
  return owner === 'details' || owner === 'links' ? `${owner}.${name}` : `the end of ${name}`;
}

function cureOfType(tree: Tree, shape: Shape, example: string): string | undefined {
  if (shape.title === 'Text' && tree.kind !== 'scalar') return 'Put the whole text in quotes.';
  const written = tree.kind === 'scalar' ? (tree.spelling ?? String(tree.value)) : '';
  if (allows(shape, 'integer') && /^-?[1-9]\d{0,2}([.,' ]\d{3})+$/.test(written))
    return `Write a number without marks between its digits: ${shortened(written.replace(/[.,' ]/g, ''))}`;
  if (!allows(shape, 'object')) return undefined;
  if (tree.kind === 'list' && tree.items[0]?.kind === 'map') {
    // Items that share a key would become one map with that key twice.
    const keys = tree.items.flatMap((item) => (item.kind === 'map' ? [...item.entries.keys()] : []));
    if (new Set(keys).size === keys.length) return 'This is no list: take out the dashes or the [ ].';
    return `This is no list: each entry needs a name of its own in place of its dash. ${example}`;
  }
  const pair = tree.kind === 'scalar' ? /^\w{1,30}:[^\s:]{1,30}/.exec(String(tree.value))?.[0] : undefined;
  return pair && `Put a space after each colon, as in ${pair.replace(':', ': ')}`;
}

function explainWord(place: Place, word: string, shape: Shape, example: string): void {
  const choices = shape.enum?.filter((choice) => choice !== null).map(String);
  const words =
    choices ?? (shape.examples ?? []).filter((each) => typeof each === 'string' && /^[a-z]+$/.test(each)).map(String);
  if (holdsEffects(shape)) {
    const key = /^[a-z]+/i.exec(word)?.[0].toLowerCase() ?? '';
    const isKeyed = keysOf(shape).includes(key) && !/^roll\W+again/i.test(word);
    const rest = word.slice(key.length).replace(/^[\s:]+/, '') || '...';
    const cure = isKeyed
      ? `Write a colon and a space between an effect and its value: { ${key}: ${shortened(rest)} }`
      : `Only ${listed(words, 'and')} stand alone; other effects take a value, as in { move: 2 }. For an action write { run: NAME }.`;
    return place.complain(
      'bad-value',
      `${quoted(word)} is not an effect${isKeyed ? '' : didYouMean(word, words)}`,
      cure,
    );
  }
  const isBareList = allows(shape, 'array') && /^[\d\s.-]+,/.test(word);
  const range = /^(\d+) *(?:-|–|to|\.{3}) *(\d+)$/.exec(word);
  let cure = choices
    ? `Write ${listed(choices)}.`
    : words.length > 0
      ? `Write ${listed(shape.title === 'Theme' ? words : [...words, '"#rrggbb"'])}.`
      : example;
  if (isBareList) cure = `A list goes in square brackets: [${shortened(word)}]`;
  else if (range && !choices) cure = `A range has two dots: ${range[1]}..${range[2]}`;
  place.complain('bad-value', `${shortened(place.name)} cannot be ${quoted(word)}${didYouMean(word, words)}`, cure);
}

function expected(shape: Shape): string {
  const byTitle = new Map([
    ['Text', 'text'],
    ['Number', 'a whole number or an expression'],
    ['Condition', allows(shape, 'integer') ? 'a roll, a list of rolls or a condition' : 'a condition'],
    ['Expression', allows(shape, 'object') ? 'an expression, or a map that has one under is' : 'an expression'],
    ['Dice', 'dice, a range, a list of faces or a map of their weights'],
    ['Effects', 'an effect or a list of effects'],
  ]).get(shape.title ?? '');
  const nouns = [
    ['integer', 'a whole number'],
    ['boolean', 'true or false'],
    ['string', allows(shape, 'integer') ? 'a range' : 'a word'],
    ['array', 'a list'],
    ['object', 'a map of keys and values'],
  ] as const;
  return byTitle ?? listed(nouns.filter(([type]) => allows(shape, type)).map(([, noun]) => noun));
}

function found(tree: Tree): string {
  if (tree.kind !== 'scalar') return `a ${tree.kind}`;
  if (typeof tree.value === 'string') return `the text ${quoted(tree.value)}`;
  return `${typeof tree.value === 'number' ? 'the number ' : ''}${shortened(tree.spelling ?? String(tree.value))}`;
}

function exampleFor(place: Place, shape: Shape): string {
  const examples = holdsEffects(shape) ? [{ move: 2 }, ['roll', { move: 'roll' }]] : (shape.examples ?? []);
  const key = place.parent?.tree?.kind === 'list' ? '' : `${shortened(place.key)}: `;
  const shown = examples.slice(0, 3).map((example) => key + inFlowStyle(example));
  return `For example: ${shown.join('  or  ')}`;
}

function inFlowStyle(data: unknown): string {
  if (Array.isArray(data)) return `[${data.map(inFlowStyle).join(', ')}]`;
  if (!isFields(data)) return /[#{,]/.test(String(data)) ? JSON.stringify(data) : String(data);
  const entries = Object.entries(data).map(([key, value]) => `${key}: ${inFlowStyle(value)}`);
  return `{ ${entries.join(', ')} }`;
}
