import type { Definition, Stat } from '../../model/definition.js';
import { MAX_VALUE } from '../../model/expression.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import { Ids, isReserved, type Meaning, type Names } from '../expression/names.js';
import { quoted } from '../../../base/printable.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { capitalised } from '../../../words/english.js';
import { complainOfNoBoard } from './geometry.js';
import { checkId, readEach, readIcon } from './ids.js';

type Values = Pick<Definition, 'constants' | 'stats' | 'shared' | 'squareStats'>;
const SECTIONS = ['constants', 'stats', 'shared', 'squareStats', 'terms'] as const;
const MEANINGS = { stats: 'stat', shared: 'shared', squareStats: 'squareStat', terms: 'term' } as const;
const DETAIL_KEYS = ['label', 'text', 'color', 'icon'];

export function readValues(file: GameFile, root: Place): Values {
  const stats = readEach(file.stats, root.at('stats'), readStat);
  if (!stats.has('score') && impliesScore(root)) stats.set('score', readStat(0, root, 'score'));
  return {
    constants: readEach(file.constants, root.at('constants'), (value) => value),
    stats,
    shared: readEach(file.shared, root.at('shared'), readStat),
    squareStats: readSquareStats(file, root),
  };
}

function impliesScore(root: Place): boolean {
  const squares = root.at('squares');
  return root.at('objects').keys.length > 0 || squares.keys.some((id) => squares.at(id).at('points').tree);
}

function readStat(written: NonNullable<GameFile['stats']>[string], place: Place, id: string): Stat {
  const given = typeof written === 'number' || Array.isArray(written) ? { start: written } : written;
  const { start = 0, min = -MAX_VALUE, max = MAX_VALUE, label = capitalised(id), hidden = false } = given;
  const starts = [start].flat();
  const stray = starts.find((value) => value < min || value > max);
  if (min > max) {
    place.at('min').complain('conflict', `min is ${min}, which is more than max, ${max}`, 'Swap the two.', 'entry');
  } else if (stray !== undefined && !place.at('start').isBroken) {
    const bound = stray < min ? `below its min of ${min}` : `above its max of ${max}`;
    const cure = `Give it a start within its bounds, such as start: ${stray < min ? min : max}.`;
    place.at('start').complain('conflict', `${quoted(id)} starts at ${stray}, ${bound}`, cure, 'entry');
  }
  const look = { label, icon: readIcon(given, place), image: place.at('image').image };
  return { id, ...look, start: starts[0] ?? 0, starts: Array.isArray(start) ? start : undefined, min, max, hidden };
}

/** With `owner`, unless that name is the file's for something else. Declaring it gives it a label, or hides it. */
function readSquareStats({ squareStats }: GameFile, root: Place): Map<string, Stat> {
  const place = root.at('squareStats');
  const stats = readEach(squareStats, place, readStat);
  if (root.at('board').isAbsent) {
    if (stats.size > 0) complainOfNoBoard(place);
  } else if (SECTIONS.every((section) => section === 'squareStats' || !root.at(section).at('owner').tree)) {
    const owner = stats.get('owner') ?? readStat(0, place, 'owner');
    if (owner.start < 0 || owner.start > LIMITS.players) {
      place
        .at('owner')
        .complain('conflict', `"owner" cannot start at ${owner.start}`, 'An owner is a seat, or 0 for nobody.');
    }
    stats.set('owner', { ...owner, min: Math.max(0, owner.min), max: Math.min(LIMITS.players, owner.max) });
  }
  return stats;
}

/** Each square stat is kept for every square of the largest board. */
export function checkSquareValues({ squareStats }: Pick<Values, 'squareStats'>, squares: number, root: Place): void {
  const most = Math.floor(LIMITS.squareValues / squares);
  const ids = root.at('squareStats').keys.filter((id) => squareStats.has(id));
  if (ids.length <= most) return;
  root
    .at('squareStats')
    .at(ids[most]!)
    .refuse(
      'limit',
      `${withCommas(ids.length)} square stats on ${withCommas(squares)} squares pass the limit of ${withCommas(LIMITS.squareValues)} values in all`,
      `Keep to ${withCommas(most)} of them, or make the board smaller. What is the same on every square can go under shared.`,
    );
}

/** The square stats that the game keeps, once all of the file has been read. */
export function squareStatsInUse({ squareStats }: Values, names: Names, root: Place): Map<string, Stat> {
  return new Map(
    [...squareStats].filter(([id]) => root.at('squareStats').at(id).tree ?? names.squareStatsNamed.has(id)),
  );
}

/** Gathers every name that expressions and effects may use, and complains of those that clash. */
export function namesOf(values: Values, root: Place): Names {
  const meanings = new Map<string, Meaning>();
  const owners = new Map<string, string>();
  for (const section of SECTIONS) {
    for (const id of root.at(section).keys) {
      const place = root.at(section).at(id);
      const isFree = checkFree(id, section, owners.get(id), root, place);
      const constant = values.constants.get(id);
      const meaning = section === 'constants' ? { constant: constant ?? 0 } : MEANINGS[section];
      meanings.set(id, isFree && !place.isBroken ? meaning : 'unsure');
      owners.set(id, section);
    }
  }
  if (values.squareStats.has('owner') && !meanings.has('owner')) meanings.set('owner', 'squareStat');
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
    parameters: readParameters(root, 'actions', owners),
    termParameters: readParameters(root, 'terms', owners),
    terms: new Map(),
    writtenOut: { parts: 0 },
    squareStatsNamed: new Set(),
  };
}

function readParameters(
  root: Place,
  section: 'actions' | 'terms',
  owners: ReadonlyMap<string, string>,
): Map<string, string[]> {
  const parameters = new Map<string, string[]>();
  for (const owner of root.at(section).keys) {
    const list = root.along([section, owner, 'with']);
    const ids = new Set<string>();
    (list.tree?.kind === 'list' ? list.tree.items : []).forEach((item, index) => {
      if (item.kind !== 'scalar' || item.broken) return;
      const [id, place] = [String(item.value), list.at(index)];
      if (checkId(id, place, 'value')) checkFree(id, 'with', ids.has(id) ? 'with' : owners.get(id), root, place);
      ids.add(id);
    });
    if (ids.size > 0) parameters.set(owner, [...ids]);
  }
  return parameters;
}

function checkFree(id: string, section: string, owner: string | undefined, root: Place, place: Place): boolean {
  let reason: string | undefined;
  if (isReserved(id)) reason = 'it is built into the language';
  else if (owner) reason = `it is also declared under ${owner}`;
  else if (id === 'score' && section !== 'stats' && impliesScore(root))
    reason = 'a game with objects or points has a stat of that name';
  else if (section === 'squareStats' && DETAIL_KEYS.includes(id)) reason = 'it is a key of details';
  if (reason)
    place.complain(
      'name-taken',
      `the name ${quoted(id)} is taken: ${reason}`,
      'Choose another name.',
      section === 'with' ? 'value' : 'key',
    );
  return reason === undefined;
}
