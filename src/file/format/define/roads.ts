import { quoted } from '../../../base/printable.js';
import type { Branch, Definition, Route } from '../../model/definition.js';
import { LIMITS, withCommas } from '../../model/limits.js';
import type { GameFile } from '../schema/game-schema.js';
import type { Place } from '../tree/place.js';
import { readCondition, readLabel } from './effects.js';
import { needOneOf, readEach } from './ids.js';
import { enter, type GameScope, type Scope } from './routine.js';
import type { SquareReader } from './square-numbers.js';

type Links = Definition['links'];

export function readRoutes({ routes, rules }: GameFile, reader: SquareReader): Route[] {
  const { root } = reader;
  const place = root.at('routes');
  if (routes && root.at('links').keys.length > 0) {
    const cure = 'Keep one of the two: routes give each seat a road of its own, and links give all the same forks.';
    root.at('links').complain('conflict', 'a board cannot have both routes and links', cure, 'key');
  }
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

export function readLinks({ links: written, rules }: GameFile, reader: SquareReader, game: GameScope): Links {
  const { root, board } = reader;
  const place = root.at('links');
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

  if (links.has(board.last) && rules?.overshoot !== 'wrap' && !root.along(['rules', 'overshoot']).isBroken) {
    const cure = 'Take this link out, or write overshoot: wrap under rules.';
    place.at(board.last).complain('conflict', 'the last square leads on only where the board wraps', cure, 'entry');
  }
  // After another error, the link that would lead out may be missing.
  if (!root.report.hasErrors) checkReachesEnd(links, board.start, board.last, place);
  return links;
}

function onlyBranch(to: number, place: Place, reader: SquareReader): Branch {
  reader.has(to, place);
  return { id: '', to, label: [], when: undefined };
}

type ForkFile = Exclude<NonNullable<GameFile['links']>[string], number>;

function readFork(written: ForkFile, fork: Place, reader: SquareReader, scope: Scope): Branch[] {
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

function checkReachesEnd(links: Links, start: number, last: number, place: Place): void {
  const sources = Array.from({ length: last + 1 }, (): number[] => []);
  for (let square = start; square < last; square++) {
    for (const { to } of links.get(square) ?? [{ to: square + 1 }]) sources[to]!.push(square);
  }
  const reaching = new Set([last]);
  for (const square of reaching) for (const source of sources[square]!) reaching.add(source);
  // The highest square that is cut off must have a link: the number after it leads to the end.
  const culprit = sources.findLastIndex((_, square) => square >= start && !reaching.has(square));
  if (culprit < 0) return;
  const message = `from square ${culprit} no road reaches the last square, ${last}`;
  const cure = `Let it lead to a later square, or make it a fork, as in ${culprit}: { back: ${links.get(culprit)![0]!.to}, onward: ${culprit + 1} }.`;
  place.at(culprit).complain('endless-road', message, cure, 'entry');
}
