import type { Definition, Stat } from '../../model/definition.js';
import { MAX_VALUE } from '../../model/expression.js';
import { Ids, isReserved, type Meaning, type Names } from '../expression/names.js';
import { quoted } from '../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { capitalised } from '../../words/english.js';
import { readEach } from './ids.js';

type Values = Pick<Definition, 'constants' | 'stats' | 'shared'>;
const SECTIONS = ['constants', 'stats', 'shared'] as const;

export function readValues(file: GameFile, root: Place): Values {
  const stats = readEach(file.stats, root.at('stats'), readStat);
  if (!stats.has('score') && impliesScore(root)) stats.set('score', readStat(0, root, 'score'));
  return {
    constants: readEach(file.constants, root.at('constants'), (value) => value),
    stats,
    shared: readEach(file.shared, root.at('shared'), readStat),
  };
}

function impliesScore(root: Place): boolean {
  const squares = root.at('squares');
  return root.at('objects').keys.length > 0 || squares.keys.some((id) => squares.at(id).at('points').tree);
}

function readStat(written: NonNullable<GameFile['stats']>[string], place: Place, id: string): Stat {
  const given = typeof written === 'number' ? { start: written } : written;
  const { start = 0, min = -MAX_VALUE, max = MAX_VALUE, label = capitalised(id), hidden = false } = given;
  if (min > max) {
    place.at('min').complain('conflict', `min is ${min}, which is more than max, ${max}`, 'Swap the two.', 'entry');
  } else if ((start < min || start > max) && !place.at('start').isBroken) {
    const bound = start < min ? `below its min of ${min}` : `above its max of ${max}`;
    const cure = `Give it a start within its bounds, such as start: ${start < min ? min : max}.`;
    place.at('start').complain('conflict', `${quoted(id)} starts at ${start}, ${bound}`, cure, 'entry');
  }
  return { id, label, start, min, max, hidden, icon: undefined, starts: undefined };
}

/** Gathers every name that expressions and effects may use, and complains of those that clash. */
export function namesOf(values: Values, root: Place): Names {
  const meanings = new Map<string, Meaning>();
  const owners = new Map<string, string>();
  for (const section of SECTIONS) {
    for (const id of root.at(section).keys) {
      const place = root.at(section).at(id);
      const isFree = checkFree(place, owners.get(id), id === 'score' && section !== 'stats' && impliesScore(root));
      const constant = values.constants.get(id);
      const meaning = section === 'constants' ? { constant: constant ?? 0 } : section === 'stats' ? 'stat' : 'shared';
      meanings.set(id, isFree && !place.isBroken ? meaning : 'unsure');
      owners.set(id, section);
    }
  }
  if (!meanings.has('score')) {
    const squares = root.at('squares');
    const isHidden =
      root.at('objects').isBroken || squares.isBroken || squares.keys.some((id) => squares.at(id).isBroken);
    if (values.stats.has('score')) meanings.set('score', 'stat');
    else if (isHidden) meanings.set('score', 'unsure');
  }
  return {
    values: meanings,
    isComplete: SECTIONS.every((section) => !root.at(section).isBroken),
    squares: new Ids(root.at('squares'), 'kind of square'),
    objects: new Ids(root.at('objects'), 'object'),
    decks: new Ids(root.at('decks'), 'deck'),
    actions: new Ids(root.at('actions'), 'action'),
  };
}

function checkFree(place: Place, owner: string | undefined, isImpliedScore: boolean): boolean {
  let reason: string | undefined;
  if (isReserved(place.key)) reason = 'it is built into the language';
  else if (owner) reason = `it is also declared under ${owner}`;
  else if (isImpliedScore) reason = 'a game with objects or points has a stat of that name';
  if (reason)
    place.complain('name-taken', `the name ${quoted(place.key)} is taken: ${reason}`, 'Choose another name.', 'key');
  return reason === undefined;
}
