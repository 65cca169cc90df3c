import { quoted } from '../../../base/printable.js';
import type { Branch, Definition, Route } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place, Underline } from '../tree/place.js';
import { readCondition, readLabel } from './effects.js';
import { needOneOf, readEach } from './ids.js';
import { enter, type GameScope, type Scope } from './routine.js';
import type { SquareReader } from './square-numbers.js';

type Links = Definition['links'];

export function readRoutes({ routes, rules }: GameFile, reader: SquareReader): Route[] {
  const { root } = reader;
  const place = root.at('routes');
  if (routes && rules?.overshoot === 'wrap') {
    const cure = 'A route has an end. For several laps, write its squares several times, as in [1..20, 1..20].';
    root.along(['rules', 'overshoot']).complain('conflict', 'a board with routes cannot wrap', cure, 'entry');
  }
  const read = readEach(routes, place, (written, at, id): Route => {
    const squares = reader.list(written, at, 'either way').flatMap((item) => item.squares);
    if (squares.length > LIMITS.routeSteps) {
      const message = `the route ${quoted(id)} passes the limit of ${withCommas(LIMITS.routeSteps)} steps`;
      at.complain('limit', message, 'Make it shorter.', 'key');
    }
    return { id, squares };
  });
  return [...read.values()];
}

export function readLinks(
  { links: written, rules }: GameFile,
  squares: SquareReader,
  game: GameScope,
  routes: readonly Route[],
): Links {
  const { root, board } = squares;
  const place = root.at('links');
  const [first, ...others] = routes;
  const unequal = others.find((route) => route.squares.length !== first!.squares.length);
  if (unequal && place.keys.length > 0) {
    const message = `links need equally long routes, but ${quoted(first!.id)} has ${first!.squares.length} steps and ${quoted(unequal.id)} ${unequal.squares.length}`;
    const cure =
      'With routes, the numbers of a link are steps, the same for every route. Make them equally long, or take the links out.';
    if (!root.report.hasErrors) place.complain('conflict', message, cure, 'key');
    return new Map();
  }
  const [last, unit] = first ? [first.squares.length, 'step'] : [board?.last ?? 0, 'square'];
  const reader = first ? stepReader(last) : squares;
  const scope = enter(game, place);
  const links = new Map<number, Branch[]>();
  for (const [key, link] of Object.entries(written ?? {})) {
    const at = place.at(key);
    const square =
      key === '0' && board?.start === 0
        ? 0
        : reader.key(at, 'Write each link as a square, a colon and the square that follows it.');
    const branches = typeof link === 'number' ? [onlyBranch(link, at, reader)] : readFork(link, at, reader, scope);
    if (square !== undefined && branches.length > 0) links.set(square, branches);
  }
  if ([...links.values()].filter((branches) => branches[0]?.id).length > LIMITS.forks)
    place.complain('limit', `the board passes the limit of ${withCommas(LIMITS.forks)} forks`, 'Use fewer.', 'key');
  if (!board || links.size === 0) return links;

  if (links.has(last) && rules?.overshoot !== 'wrap' && !root.along(['rules', 'overshoot']).isBroken) {
    const cure = `Take this link out, or ${first ? 'put the fork a step earlier' : 'write overshoot: wrap under rules'}.`;
    place
      .at(last)
      .complain(
        'conflict',
        first ? 'the end of a route leads nowhere' : 'the last square leads on only where the board wraps',
        cure,
        'entry',
      );
  }
  // After another error, the link that would lead out may be missing.
  if (!root.report.hasErrors) checkReachesEnd(links, board.start, last, place, unit);
  return links;
}

type NumberReader = Pick<SquareReader, 'has' | 'key'>;

function stepReader(last: number): NumberReader {
  const has = (step: number, place: Place, underline?: Underline): boolean => {
    const isStep = Number.isInteger(step) && step >= 1 && step <= last;
    const cure = `With routes, the numbers of a link are steps, from 1 to ${last}.`;
    if (!isStep)
      place.complain(
        'off-board',
        `the routes have no step ${Number.isNaN(step) ? quoted(place.key) : step}`,
        cure,
        underline,
      );
    return isStep;
  };
  return { has, key: (place) => (has(Number(place.key), place, 'key') ? Number(place.key) : undefined) };
}

function onlyBranch(to: number, place: Place, reader: NumberReader): Branch {
  reader.has(to, place);
  return { id: '', to, label: [], when: undefined };
}

type ForkFile = Exclude<NonNullable<GameFile['links']>[string], number>;

function readFork(written: ForkFile, fork: Place, reader: NumberReader, scope: Scope): Branch[] {
  const branches = readEach(written, fork, (branch, place, id): Branch => {
    const { to, label, when } = typeof branch === 'number' ? { to: branch } : branch;
    if (to === undefined) needOneOf(['to'], place, 'Say where the branch leads, as in to: 21.');
    else reader.has(to, typeof branch === 'number' ? place : place.at('to'));
    return {
      id,
      to: to ?? 0,
      label: readLabel(label, place, scope),
      when: readCondition(when, place.at('when'), scope),
    };
  });
  if (branches.has('none') && fork.parent!.parent!.along(['rules', 'optional']).value === true) {
    const message = 'the id "none" is taken: with rules.optional it means not to move';
    fork.at('none').complain('name-taken', message, 'Choose another id.', 'key');
  }
  return [...branches.values()];
}

function checkReachesEnd(links: Links, start: number, last: number, place: Place, unit: string): void {
  const sources = Array.from({ length: last + 1 }, (): number[] => []);
  for (let square = start; square < last; square++) {
    for (const { to } of links.get(square) ?? [{ to: square + 1 }]) sources[to]!.push(square);
  }
  const reaching = new Set([last]);
  for (const square of reaching) for (const source of sources[square]!) reaching.add(source);
  // The highest square that is cut off must have a link: the number after it leads to the end.
  const culprit = sources.findLastIndex((_, square) => square >= start && !reaching.has(square));
  if (culprit < 0) return;
  const message = `from ${unit} ${culprit} no road reaches the last ${unit}, ${last}`;
  const cure = `Let it lead to a later ${unit}, or make it a fork, as in ${culprit}: { back: ${links.get(culprit)![0]!.to}, onward: ${culprit + 1} }.`;
  place.at(culprit).complain('endless-road', message, cure, 'entry');
}
