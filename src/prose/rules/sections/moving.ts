import type { Branch, Definition, Route } from '../../../model/definition.js';
import { isBuiltin, partsOf, type Expression } from '../../../model/expression.js';
import { fold, numberIn, truthOf } from '../../../model/fold.js';
import { allEffects, effectsWithin } from '../../../model/walk.js';
import { paragraphOf, type Paragraph } from '../leaflet.js';
import { chainOf, lossIn, settled, stretchesOf } from '../../../model/patterns.js';
import { bySquare, landingEffects, lowestRoll, spreadSeatings } from '../../../model/traits.js';
import { capitalised, inWords, listOf, lowered, numeral } from '../../../words/english.js';
import { squareName } from '../../narration/setting.js';
import { conditionInWords } from '../conditions.js';
import { hookParagraphs, maySend } from '../effects.js';
import { distanceInWords, templateInWords } from '../numbers.js';
import { conjunctsOf, hasHome, hasSeveral, restInWords, sortedBy, testedInWords, THE_MOVE } from '../pieces.js';
import { firstSquare, onLanding, squareInWords, type Voice } from '../voice.js';

type Sentence = string | false | undefined;

/** For the rules that are asked while the ways of a move are worked out. */
function weighing(voice: Voice): Voice {
  return { ...voice, hand: 'moved', spending: allEffects(voice.definition).some(({ kind }) => kind === 'moveKept') };
}

/** Routes and links: where a piece goes, if not from each number to the next. */
export function roadParagraphs(voice: Voice): Paragraph[] {
  return voice.definition.routes.length > 0 ? routeParagraphs(voice) : linkParagraphs(voice);
}

function routeParagraphs(voice: Voice): Paragraph[] {
  const { definition, placement } = voice;
  const { routes } = definition;
  const [only, another] = routes;
  const items = routes.flatMap((route) => paragraphOf(`${inWords(route.id)}: ${routeInWords(route, voice)}.`));
  const seatings = spreadSeatings(definition).map(
    (taken) => `${numeral(taken.length)} players take ${listOf(taken.map(({ id }) => lowered(inWords(id))))}`,
  );
  const leavesRoute = ([from, to]: [number, number]): boolean =>
    to > 0 && routes.some(({ squares }) => squares.includes(from) && !squares.includes(to));
  const maySendOff =
    [...placement.snakes, ...placement.ladders].some(leavesRoute) ||
    allEffects(definition).some((effect) => {
      if (effect.kind !== 'goto' || isBuiltin(effect.square, 'to') || effect.square.kind === 'next') return false;
      const square = numberIn(fold(effect.square));
      return square !== 0 && routes.some(({ squares }) => square === undefined || !squares.includes(square));
    });
  const sendingOff = maySendOff && 'A piece that is sent to a square that is not on its route stays where it is.';
  if (!another) return paragraphOf(`The route is ${routeInWords(only!, voice)}. Its last square is home.`, sendingOff);
  return [
    { text: 'Each player follows a route of their own, whose last square is home:', items },
    ...paragraphOf(
      `Players take the routes in that order${seatings.length > 0 ? `, but ${seatings.join('; ')}` : ''}.`,
      sendingOff,
    ),
  ];
}

/** "14 to 52, 1 to 12, then 59 to 64". */
function routeInWords({ squares }: Route, { geometry }: Voice): string {
  const name = (square: number): string => squareName(square, geometry!);
  const parts = stretchesOf(squares).flatMap((run) =>
    run.length > 2 ? `${name(run[0]!)} to ${name(run.at(-1)!)}` : run.map(name),
  );
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, then ${parts.at(-1)}` : parts[0]!;
}

function linkParagraphs(outer: Voice): Paragraph[] {
  const voice: Voice = { ...weighing(outer), departing: true };
  const { links, rules } = voice.definition;
  if (links.size === 0) return [];
  const isOpen = ({ when }: Branch): boolean | undefined => truthOf(settled(when, voice.definition));
  const items = bySquare(links).map(([square, branches]): Paragraph => {
    const from = squareInWords(square, voice);
    if (branches[0]!.id === '')
      return { text: `After ${from} comes ${squareInWords(branches[0]!.to, voice)}.`, items: [] };
    const roads = branches.flatMap((branch) => {
      const when = isOpen(branch)
        ? ''
        : ` (only if ${conditionInWords(settled(branch.when, voice.definition), voice)})`;
      const road = `${capitalised(templateInWords(branch.label, outer))}${when}: on to ${squareInWords(branch.to, voice)}.`;
      return isOpen(branch) === false ? [] : paragraphOf(road);
    });
    return {
      text: roads.length > 0 ? `On leaving ${from}, choose a road:` : `No road leads on from ${from}.`,
      items: roads,
    };
  });
  const mayClose = [...links.values()].some((branches) => !branches.some(isOpen));
  const mayGoBack =
    rules.overshoot === 'bounce' ||
    allEffects(voice.definition).some((effect) => effect.kind === 'move' && lossIn(fold(effect.steps))) ||
    lowestRoll(voice.definition) < 0;
  return [
    { text: 'Each square leads to the next number, except for these:', items },
    ...paragraphOf(
      mayClose && 'A move that comes to a fork with no road open cannot be made.',
      mayGoBack &&
        'Going backwards where roads join, take the number before if it leads here, and else the lowest that does.',
    ),
  ];
}

export function enterSentences(outer: Voice): Sentence[] {
  const voice = weighing(outer);
  const { definition } = voice;
  const several = hasSeveral(definition);
  const [enter, entry] = [definition.rules.enter, definition.rules.entry].map((rule) => rule && fold(rule));
  if (enter && truthOf(enter) === false) return ['No move takes you off the start.'];
  const isFirst = entry && numberIn(entry) === 1 && definition.board!.start === 0 && !definition.links.has(0);
  const first = firstSquare(voice);
  return [
    enter &&
      !truthOf(enter) &&
      `You may ${several ? 'bring a piece in from' : 'leave'} the start only if ${conditionInWords(enter, voice)}.`,
    entry &&
      (isFirst
        ? `A piece that leaves the start goes no further than ${first}.`
        : `A piece that leaves the start always goes ${distanceInWords(entry, voice)}, in place of its usual move.`),
  ];
}

export function overshootInWords(definition: Definition): Sentence {
  const { board, rules } = definition;
  if (board && rules.overshoot === 'wrap') {
    return definition.links.has(board.last)
      ? 'The track is a loop.'
      : 'The track is a loop: after the last square comes the first.';
  }
  if (!allEffects(definition).some(({ kind }) => kind === 'move' || kind === 'moveKept')) return undefined;
  const several = hasSeveral(definition);
  const end = hasHome(definition) ? 'get home' : 'reach the last square';
  if (rules.overshoot === 'finish') return `${several ? 'A piece needs' : 'You need'} no exact number to ${end}.`;
  const [stays, bounces] = several ? ['it cannot move', 'it bounces'] : ['you stay where you are', 'you bounce'];
  const otherwise = rules.overshoot === 'stay' ? stays : `${bounces} back by the squares left over`;
  return `${several ? 'A piece needs' : 'You need'} the exact number to ${end}: with more, ${otherwise}.`;
}

/** What takes ways from a move, and what is left to the player. */
export function restrictionParagraphs(voice: Voice): Paragraph[] {
  const { definition } = voice;
  const { rules, teams, players, on } = definition;
  const several = hasSeveral(definition);
  const meets = players.max > 1 && teams !== 1;
  const end = hasHome(definition) ? 'at home' : 'on the last square';
  const exceptEnds =
    rules.overshoot === 'wrap' ? '' : `, except ${end}${definition.board?.start === 1 ? ' or at the start' : ''}`;
  const friend = teams ? "another of your team's pieces" : 'another of your own pieces';
  const limits = paragraphOf(
    rules.own === 'refuse' && (several || teams !== undefined) && `No move may end on ${friend}${exceptEnds}.`,
    meets &&
      rules.occupied === 'refuse' &&
      `No move may end on a rival's piece${exceptEnds}${safetyInWords(', or', voice)}.`,
    meets && blockadeInWords(definition),
  );
  const [barriers, refusals] = [alternativesOf(rules.barrier, voice), alternativesOf(rules.refuse, voice)];
  const forbidden = [
    ...barriers.map((condition) => moveInWords(condition, 'passes over', voice)),
    ...refusals.map((condition) => moveInWords(condition, 'ends on', voice)),
  ];
  const musts = rules.must.flatMap((must) => {
    const ways = truthOf(settled(must, definition)) === undefined ? alternativesOf(must, voice) : [];
    return ways.length > 0 ? ways.map((way) => moveInWords(way, 'ends on', voice)).join(', or one ') : [];
  });
  const ranked = musts.flatMap((must) => paragraphOf(`A move ${must}.`));
  const required =
    musts.length > 1
      ? [{ text: 'You must make the first of these that you can:', items: ranked }]
      : listed(`If you ${rules.optional ? 'move, and ' : ''}can, you must make a move`, musts);
  const all = [...limits, ...forbiddenParagraphs(forbidden), ...required];
  const landings = [...landingEffects(definition), ...on.land];
  const isSent = maySend(landings, voice) || voice.placement.snakes.size + voice.placement.ladders.size > 0;
  const jumps = effectsWithin(definition.turn).some(({ kind }) => kind === 'goto');
  const mayBeStuck = all.length > 0 || (several && (rules.overshoot === 'stay' || rules.enter !== undefined));
  return [
    ...paragraphOf(
      several && rules.own === 'share' && refusals.length === 0 && 'Your own pieces may share a square.',
      several &&
        rules.own === 'carry' &&
        `Once pieces of yours share a square${rules.overshoot === 'wrap' ? '' : ' (other than the start)'}, they move together as one.`,
    ),
    ...all,
    ...paragraphOf(
      all.length > 0 &&
        (isSent || jumps) &&
        'These limits do not apply when a square moves a piece, or when one is sent straight to a square.',
      rules.optional
        ? 'You may always choose not to move.'
        : several
          ? `You must move if you can${mayBeStuck ? '; if you cannot, the move is lost' : ''}.`
          : mayBeStuck && 'A move that is not allowed is lost.',
    ),
  ];
}

function forbiddenParagraphs(moves: readonly string[]): Paragraph[] {
  const [only = '', another] = moves;
  const plain = another === undefined && /^that (end|pass)e?s (?!.*, (?:if|after which))(.*)/.exec(only);
  return plain ? paragraphOf(`No move may ${plain[1]} ${plain[2]}.`) : listed('You may not make a move', moves);
}

function blockadeInWords({ rules: { blockade } }: Definition): Sentence {
  if (blockade === undefined) return undefined;
  if (blockade === 1) return "No move may pass over a rival's piece, or end on one.";
  return `${capitalised(numeral(blockade))} or more pieces of one player on a square are a blockade: no rival may pass it or land on it.`;
}

function listed(lead: string, clauses: readonly string[]): Paragraph[] {
  if (clauses.length < 2) return clauses.flatMap((clause) => paragraphOf(`${lead} ${clause}.`));
  return [{ text: `${lead}:`, items: clauses.flatMap((clause) => paragraphOf(`${clause}.`)) }];
}

function alternativesOf(written: Expression | undefined, { definition }: Voice): Expression[] {
  const condition = written && settled(written, definition);
  return !condition || truthOf(condition) === false ? [] : chainOf(condition, 'or');
}

/** What follows "a move": "that ends on a rosette square that holds a rival's piece". */
function moveInWords(condition: Expression, verb: 'ends on' | 'passes over', outer: Voice): string {
  const tested = verb === 'ends on' ? 'the square it ends on' : 'the square it passes';
  const voice: Voice = { ...weighing(outer), tested };
  const ofMove = sortedBy(THE_MOVE, conjunctsOf(condition), voice);
  const { square = verb === 'ends on' ? undefined : 'a square', rest } = testedInWords(ofMove.rest, voice);
  const deeds = [ofMove.predicate, square && `${verb} ${square}`].filter(Boolean).join(', and ');
  const countsPieces = rest
    .flatMap(partsOf)
    .some((part) => ['pieces', 'friends'].includes(part.kind) || isBuiltin(part, 'home'));
  const others = restInWords(rest, voice);
  const when =
    others &&
    `${countsPieces ? (verb === 'ends on' ? 'after which' : 'if, with the piece there,') : deeds ? 'if' : 'when'} ${others}`;
  return [deeds && `that ${deeds}`, when].filter(Boolean).join(', ') || 'of any kind';
}

/** Where `rules.safe` holds, after `lead`: " on a star square". */
function safetyInWords(lead: string, outer: Voice): string {
  const voice: Voice = { ...outer, hand: 'moved', tested: 'the square' };
  const places = alternativesOf(voice.definition.rules.safe, voice).map((condition) => {
    const { square, rest } = testedInWords(conjunctsOf(condition), voice);
    const others = restInWords(rest, voice);
    return [square && `on ${square}`, others && `if ${others}`].filter(Boolean).join(' ') || 'anywhere';
  });
  return places.length > 0 ? `${lead} ${places.join(', or ')}` : '';
}

export function captureParagraphs(voice: Voice): Paragraph[] {
  const { definition } = voice;
  const { board, rules, players, teams, routes, on } = definition;
  if (!board || players.max < 2 || teams === 1 || rules.occupied === 'share' || rules.occupied === 'refuse') return [];
  const several = hasSeveral(definition);
  const offRoute = routes.length > 1 ? ' (or to the start, if that is not on its route)' : '';
  const meeting = several
    ? `If your piece ends its move on a rival's piece, ${
        {
          bump: 'you capture it: it goes back to the start',
          swap: `you capture it: it goes to the square that yours came from${offRoute}`,
          return: 'yours goes back to the square that it came from',
        }[rules.occupied]
      }.`
    : `If you end your move on ${teams ? 'a player of another team' : 'another player'}, ${
        {
          bump: 'they go back to the start',
          swap: `they go to the square where your turn began${offRoute.replace('its', 'their')}`,
          return: 'you go back to the square where your turn began',
        }[rules.occupied]
      }.`;
  const safety = safetyInWords(
    several && rules.occupied !== 'return' ? 'Nothing is captured' : 'This does not happen',
    voice,
  );
  const mayStack = several && rules.occupied !== 'return' && rules.own !== 'refuse' && (rules.blockade ?? 3) > 2;
  const hook = rules.occupied === 'return' ? [] : on.capture;
  // However many are captured, there is one extra turn.
  const isOnce = on.capture.every(({ kind }) => kind === 'again');
  const [once, each] = several
    ? ['After a capture,', 'For each piece that you capture,']
    : ['If you send somebody away,', 'For each player whom you send away,'];
  const lead = isOnce ? once : each;
  // Off the board, and on a home that no other route reaches, pieces never meet.
  const isHomeShared =
    routes.length === 0 ||
    routes.some(({ squares }) => routes.filter((other) => other.squares.includes(squares.at(-1)!)).length > 1);
  const havens = [...(board.start === 1 ? ['at the start'] : []), ...(isHomeShared ? ['at home'] : [])];
  return [
    ...paragraphOf(
      meeting,
      mayStack && 'If there are several, you capture them all.',
      safety && `${safety}.`,
      rules.overshoot !== 'wrap' &&
        (hasHome(definition)
          ? havens.length > 0 && `Pieces ${listOf(havens)} are safe.`
          : 'The start and the last square are safe.'),
    ),
    ...hookParagraphs(lead, hook, onLanding(voice)),
  ];
}
