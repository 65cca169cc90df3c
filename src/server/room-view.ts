// What each device of a room may know and do. table/view.ts then decides what that shows of the game.

import { printable } from '../base/printable.js';
import { hasQuestions } from '../file/model/question.js';
import { teamOf } from '../file/model/seating.js';
import { translatedText } from '../file/model/translated.js';
import type { Person, RoomView } from '../room/messages.js';
import type { Reader } from '../table/view.js';
import { tableColours } from '../telling/picture/palette.js';
import type { RoomGame } from './room-game.js';
import type { Member, RoomState } from './room-log.js';
import { canStart } from './room-people.js';

/** A room at one moment. */
export interface Scene {
  readonly state: RoomState;
  readonly table: RoomGame | undefined;
  readonly away: readonly number[];
}

/** A group's choices go round those of its members who are there. */
export function chooserFor({ state, away }: Scene, seat: number): Member | undefined {
  const there = state.members.filter((each) => each.seat === seat && !away.includes(each.id));
  return there.find(({ id }) => id > (state.lastChoosers[seat] ?? -1)) ?? there[0];
}

export function readerFor(scene: Scene, device: string): Reader {
  const { state, table } = scene;
  const [me, isHost] = [state.memberOn(device), state.hosts.includes(device)];
  const own = me?.seat === undefined ? [] : [me.seat];
  const undoes = state.mayUndo(device);
  if (state.isClass) {
    const pupil = me?.seat !== undefined && { pupil: me.id, chooses: chooserFor(scene, me.seat) === me };
    return { seats: own, paces: isHost, undoes, ...pupil };
  }
  const atScreen = isHost ? state.members.flatMap(({ device, bot, seat }) => (device || bot ? [] : (seat ?? []))) : [];
  const judges = table?.game.openQuestion?.kind === 'card' && isJudge(state, device, table.game.decider.seat);
  return {
    seats: [...own, ...atScreen],
    isShared: atScreen.length > 0,
    paces: isHost || own.length > 0,
    judges,
    undoes,
  };
}

/** The host judges. Where the answer is their own, another host or player does, if there is one. */
function isJudge({ hosts, seated }: RoomState, device: string, seat: number): boolean {
  const answering = seated.find((each) => each.seat === seat)?.device;
  if (answering === undefined || !hosts.includes(answering)) return hosts.includes(device);
  const others = [...hosts, ...seated.flatMap((each) => each.device ?? [])].filter((each) => each !== answering);
  return others.length > 0 ? others.includes(device) : device === answering;
}

/** At an open question for all: who has picked, and who is still waited for. */
export function answeringOf({ state, table, away }: Scene): { done: number[]; waiting: number[] } | undefined {
  const putting = table?.host.putting;
  if (!putting?.isForAll || putting.isClosed || putting.question.quiz.decoys.length === 0) return undefined;
  const [done, waiting]: [number[], number[]] = [[], []];
  for (const { id, seat, bot } of state.seated) {
    const { out, place } = table!.game.players[seat! - 1]!;
    if (putting.given.some((each) => (state.isClass ? each.pupil === id : each.seat === seat))) done.push(id);
    else if (state.isClass ? !away.includes(id) : !bot && !out && place === 0) waiting.push(id);
  }
  return { done, waiting };
}

/** A record holds every secret of its game. */
export function mayHaveRecord({ state, table }: Scene, device: string, isAtHome: boolean): boolean {
  if (!table) return false;
  const [me, isHost] = [state.memberOn(device), state.hosts.includes(device)];
  const isOwner = isHost && state.isSupplied;
  if (table.game.openQuestion) return isOwner && me?.seat === undefined && (isAtHome || !hasSecretHands(state));
  return isOwner || ((isHost || me !== undefined) && !hasQuestions(state.definition));
}

function hasSecretHands({ definition }: RoomState): boolean {
  return [...definition.decks.values()].some((deck) => deck.hand === 'secret');
}

export function roomViewFor(
  scene: Scene,
  { hash, language }: { readonly hash: string; readonly language: string },
  isAtHome: boolean,
): RoomView {
  const { state, table, away } = scene;
  const { definition, isClass, seats, settings, deadline } = state;
  const [me, isHost] = [state.memberOn(hash), state.hosts.includes(hash)];
  const answering = answeringOf(scene);
  const question = table?.game.openQuestion;
  const { min, max } = definition.players;

  const personOf = ({ id, name, icon, seat, device, bot }: Member): Person => ({
    ...{ id, name, playsOn: device ? 'device' : bot ? 'bot' : 'screen' },
    ...(icon && { icon }),
    ...(seat && { seat }),
    ...(seat && !isClass && (definition.teams ?? 0) > 1 && { team: teamOf(definition, seat) }),
    ...(device && state.hosts.includes(device) && { isHost: true }),
    ...(away.includes(id) && { isAway: true }),
    ...((isHost || !isClass) && answering?.done.includes(id) && { hasAnswered: true }),
  });
  const isShown = (member: Member): boolean =>
    !isClass || isHost || member === me || (me?.seat !== undefined && member.seat === me.seat);
  const chooser = isClass && question?.kind === 'choice' ? chooserFor(scene, question.seat) : undefined;
  const isOneGroups = isClass && question?.kind === 'card' && !definition.decks.get(question.deck)!.perRound;
  const colours = tableColours(definition);

  return {
    game: {
      name: printable(translatedText(definition.name, definition, { tag: language })),
      language: definition.language ?? 'en',
      seats: Array.from({ length: max - min + 1 }, (_, more) => min + more),
      ...(definition.tokenImages.some(Boolean) && { hasTokenImages: true }),
      ...(colours && { colours }),
    },
    phase: !table ? 'lobby' : question ? 'playing' : 'over',
    number: state.number,
    ...(seats && { seats }),
    people: state.members.filter(isShown).map(personOf),
    ...(me && { me: me.id }),
    isHost,
    isLocked: state.isLocked,
    canStart: canStart(state),
    isSeeded: state.game ? state.game.isSeeded : !state.hasBegun && settings.seed !== undefined,
    hasRecord: mayHaveRecord(scene, hash, isAtHome),
    ...(isClass && {
      class: {
        pupils: state.seated.length,
        ...(settings.pupils && !state.hasBegun && { expected: settings.pupils }),
        hasMadeUpNames: state.hasMadeUpNames,
        ...(chooser && { chooser: chooser.id }),
      },
    }),
    ...(answering && {
      answering: {
        given: answering.done.length,
        of: answering.done.length + answering.waiting.length,
        ...(isOneGroups && { countsFor: question.seat }),
        ...(deadline?.number === state.number && { millisecondsLeft: Math.max(0, deadline.time - Date.now()) }),
      },
    }),
  };
}
