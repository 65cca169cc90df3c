import type { Terms } from '../../base/errors.js';
import { squareLabel } from '../../file/layout/geometry.js';
import { Course } from '../../file/model/course.js';
import { many, oneIn, someOf } from './figures.js';
import { caveat, concern, type Finding } from './report.js';
import { offersChoices } from '../../engine/game/programs.js';
import { isSimulation, sampleOf, spansBoards, type Result, type Trial } from './study.js';
import { geometryOf, hasLandings, thingsOf, type Group, type Thing } from './things.js';
import { FEW_GAMES } from './evidence.js';

/** What comes up less often than this, in a game, is hardly part of it. */
const RARE = 0.01;
/** With fewer uses than this, "once in N games" would be a guess, so they are counted instead. */
const FEW_USES = 30;
const MOST_RARITIES = 4;

/** One sort of thing, and what players do with it. */
interface Category {
  readonly does: string;
  readonly did: string;
  readonly things: readonly Thing[];
}

/** What never comes up, and what hardly ever does. A sample can only say what it did not see. */
export function rarelyUsedFindings(trial: Trial, terms: Terms): Finding[] {
  const { definition, result } = trial;
  const sample = sampleOf(result, 'usage');
  if (sample && sample.games < FEW_GAMES) return [];
  const categories = categoriesOf(trial);
  const chosen = offersChoices(definition, result.players);
  const never = ({ does, did, things }: Category): Finding[] => {
    const names = things.filter((thing) => thing.mean === 0).map((thing) => thing.label);
    if (names.length === 0) return [];
    const text = sample
      ? `In ${many(sample.games, 'game')}, nobody ever ${did} ${someOf(names, 'or')}.`
      : `${chosen ? 'With these bots, nobody' : 'Nobody'} ever ${does} ${someOf(names, 'or')}.`;
    return [concern(text)];
  };
  const findings = [...categories.flatMap(never), ...rarities(result, categories)];
  const aimless = result.bots.every((bot) => bot === 'random' || bot === 'first');
  if (findings.length > 0 && chosen && aimless) {
    const better = isSimulation(result) ? 'smart' : 'perfect';
    findings.push(caveat(`These bots do not play to win. See whether ${terms.option('bots', better)} does the same.`));
  }
  // A plain square that is always passed over does no harm.
  return [...findings, ...never(unvisited(trial)).map((finding): Finding => ({ ...finding, tone: 'fact' }))];
}

function rarities(result: Result, categories: readonly Category[]): Finding[] {
  const games = sampleOf(result, 'usage')?.games ?? Infinity;
  // Even at the top of its range, a count this low leaves the thing rare.
  const isRare = (mean: number): boolean => mean > 0 && mean + 3 * Math.sqrt(mean / games) + 3 / games < RARE;
  const rare = categories
    .flatMap(({ does, things }) => things.filter(({ mean }) => isRare(mean)).map((thing) => ({ does, ...thing })))
    .sort((one, other) => one.mean - other.mean);
  return rare.slice(0, MOST_RARITIES).map(({ does, label, mean }, index) => {
    const uses = Math.round(mean * games);
    const often =
      uses < FEW_USES
        ? `${uses === 1 ? 'once' : `${uses} times`} in ${many(games, 'game')}`
        : `about once in ${oneIn(mean)} games`;
    const left = index === MOST_RARITIES - 1 ? rare.length - MOST_RARITIES : 0;
    const more = left > 0 ? ` The tables show ${left} more under once in ${oneIn(RARE)} games.` : '';
    return concern(`Hardly anybody ${does} ${label}: ${often}.${more}`);
  });
}

function categoriesOf(trial: Trial): Category[] {
  const { snakes, ladders, kinds, objects, decks, choices } = thingsOf(trial);
  const called = (things: readonly Thing[], name: (label: string) => string): Thing[] =>
    things.map((thing) => ({ ...thing, label: name(thing.label) }));
  const jumps = spansBoards(trial.result)
    ? []
    : [...called(snakes, (ends) => `the snake from ${ends}`), ...called(ladders, (ends) => `the ladder from ${ends}`)];
  const found = objects.flatMap((object) =>
    object.mean > 0 && object.taken !== undefined ? [{ ...object, mean: object.taken }] : [],
  );
  return [
    { does: 'chooses', did: 'chose', things: membersOf(choices, '') },
    { does: 'draws', did: 'drew', things: membersOf(decks, 'the card ') },
    { does: 'finds', did: 'found', things: called(objects, (label) => `"${label}"`) },
    { does: 'picks up', did: 'picked up', things: called(found, (label) => `"${label}"`) },
    { does: 'lands on', did: 'landed on', things: called(kinds, (label) => `"${label}"`) },
    { does: 'meets', did: 'met', things: jumps },
  ];
}

/** A label that two groups share is followed by the group that is meant. */
function membersOf(groups: readonly Group[], lead: string): Thing[] {
  const uses = new Map<string, number>();
  for (const { label } of groups.flatMap((group) => group.things)) uses.set(label, (uses.get(label) ?? 0) + 1);
  return groups.flatMap((group) =>
    group.things.map((thing) => ({
      ...thing,
      label: `${lead}"${thing.label}"${uses.get(thing.label)! > 1 ? ` (in ${group.id})` : ''}`,
    })),
  );
}

/** Stretches of squares without a landing. The ends of a jump, the start and an empty seat's route are no surprise. */
function unvisited(trial: Trial): Category {
  const { usage, layout, players } = trial.result;
  const geometry = geometryOf(trial);
  const ends = new Set([layout.snakes, layout.ladders].flatMap((jumps) => Object.entries(jumps).flat().map(Number)));
  const { routes } = new Course(trial.definition, geometry, players);
  const followed = new Set(routes.flat());
  const isMissed = (square: number): boolean =>
    (routes.length === 0 || followed.has(square)) &&
    square > geometry.start &&
    usage.squares[square] === 0 &&
    !ends.has(square);
  const things: Thing[] = [];
  for (let first = 1, end = hasLandings(trial) ? geometry.last : 0; first <= end; first++) {
    if (!isMissed(first)) continue;
    let last = first;
    while (isMissed(last + 1)) last++;
    const [from, to] = [squareLabel(geometry, first), squareLabel(geometry, last)];
    things.push({ id: from, label: first === last ? `square ${from}` : `squares ${from} to ${to}`, mean: 0 });
    first = last;
  }
  return { does: 'lands on', did: 'landed on', things };
}
