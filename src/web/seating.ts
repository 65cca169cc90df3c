// What the set-up form holds, and the game that comes of it.

import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { drawSeed } from '../base/random.js';
import { botKindOf, type BotKind } from '../analysis/bots/kinds.js';
import { seatsNamed } from '../analysis/bots/seating.js';
import { defineWhole } from '../file/format/checked-game.js';
import { Game } from '../engine/game/game.js';
import { layoutsOffered } from '../engine/game/plan.js';
import type { Seat } from '../engine/game/player.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import { routeOf } from '../file/model/seating.js';
import { pictureToken, TOKENS } from '../table/tokens.js';
import type { HostOptions } from '../table/host.js';
import type { TableSetUp } from '../table/view.js';
import { english, type Words } from '../words/catalogue.js';
import type { Presets } from './page-file.js';

export interface Chair {
  /** As typed. Empty leaves the seat its usual name. */
  readonly name: string;
  readonly token: string;
  readonly bot: BotKind | undefined;
}

export interface Seating {
  readonly chairs: readonly Chair[];
  readonly teams: readonly string[];
  readonly layout: LayoutKind | undefined;
  readonly size: number | undefined;
  /** As typed. Empty leaves it to `drawnSeed`. */
  readonly seed: string;
  readonly drawnSeed: number;
  readonly realDice: boolean;
}

/** A game that is begun to try something out. With `realDice` among the presets, each later die is chosen too. */
export interface Trial {
  /** Each seat's leading piece begins here, if its route has this square. */
  readonly square?: number | undefined;
  /** The first dice, cards and choices. */
  readonly inputs?: readonly string[] | undefined;
}

/** With `needsPerson`, a table of bots alone gets a person in its first seat. */
export function seatingFor(definition: Definition, presets: Presets, needsPerson = false): Seating {
  const { players = definition.players.usual, tokens = [], teams = [], layout, size, seed, realDice = false } = presets;
  const typed = typeof players === 'number' ? new Array<string>(players).fill('') : players;
  const chairs: Chair[] = [];
  for (const [index, { name, bot }] of (presets.seats ?? seatsNamed(typed)).entries()) {
    const isNamed = presets.seats !== undefined || (bot === undefined && typed[index] !== '');
    const chair = { name: isNamed ? printable(name) : '', bot: bot === undefined ? bot : botKindOf(bot) };
    chairs.push({ ...chair, token: printable(tokens[index] ?? '') || freeToken(definition, chairs) });
  }
  if (needsPerson && chairs.every(({ bot }) => bot)) chairs[0] = { ...chairs[0]!, bot: undefined };
  return { chairs, teams: teams.map(printable), layout, size, seed: `${seed ?? ''}`, drawnSeed: drawSeed(), realDice };
}

/** The set-up that would give this table again, but for its seed. */
export function presetsOf({ layout, board, players, teams, tokens, realDice }: TableSetUp): Presets {
  const usual = seatsAt(
    players.map(({ bot }) => ({ name: '', bot })),
    english,
  );
  const seats = players.map(({ name, bot }, index) => ({ name: name === usual[index]!.name ? '' : name, bot }));
  return {
    ...(teams && { teams }),
    ...(tokens && { tokens }),
    seats,
    layout,
    size: layout === 'random' ? board.rows : undefined,
    realDice,
  };
}

export function tokensOnOffer({ tokens, tokenImages }: Definition): string[] {
  return [
    ...new Set([
      ...tokens.map((token, place) => (tokenImages[place] ? pictureToken(place) : printable(token))),
      ...TOKENS,
    ]),
  ];
}

export function freeToken(definition: Definition, chairs: readonly Chair[]): string {
  return tokensOnOffer(definition).find((token) => chairs.every((chair) => chair.token !== token))!;
}

/** A seat's own switch says who is a bot, so a person may be called "Bot". */
export function seatsAt(chairs: readonly Seat[], words: Words): Seat[] {
  const standIns = chairs.map(({ name, bot }, index) =>
    bot && !name.trim() ? 'bot' : ` ${name.trim() || words.names.player({ seat: index + 1 })}`,
  );
  return seatsNamed(standIns, words).map(({ name }, index) => {
    const { bot } = chairs[index]!;
    return { name: name.trim(), ...(bot && { bot }) };
  });
}

/** The wishes for the board, held to what this many players are offered. */
export function layoutAt(
  definition: Definition,
  seating: Seating,
): ReturnType<typeof layoutsOffered> & Pick<Seating, 'size'> & { layout: LayoutKind } {
  const offered = layoutsOffered(definition, seating.chairs.length);
  const { layouts, sizes } = offered;
  const wished = seating.layout ?? (seating.size === undefined ? undefined : 'random');
  const layout = layouts.find((each) => each === wished) ?? layouts[0]!;
  const size = [seating.size, definition.board?.columns, sizes.at(-1)].find((side) => sizes.includes(side!));
  return { ...offered, layout, size: layout === 'random' ? size : undefined };
}

export function seedAt({ seed, drawnSeed }: Seating): number | undefined {
  if (seed.trim() === '') return drawnSeed;
  return /^\s*\d+\s*$/.test(seed) && Number.isSafeInteger(Number(seed)) ? Number(seed) : undefined;
}

export function gameFor(
  definition: Definition,
  seating: Seating,
  words: Words,
  trial: Trial = {},
): [Game, HostOptions] {
  const { chairs, teams, realDice } = seating;
  const { layout, size } = layoutAt(definition, seating);
  const seed = seedAt(seating);
  if (seed === undefined) throw new BoardwrightError(words.lobby.badSeed);
  const setup = { players: seatsAt(chairs, english), layout, size, seed };
  let game = new Game(definition, setup);
  if (trial.square !== undefined) game = new Game(startingOn(trial.square, game), setup);
  for (const input of trial.inputs ?? []) game.answer(input);
  return [
    game,
    { tokens: chairs.map(({ token }) => token), teams: Array.from(teams, (name = '') => name.trim()), realDice },
  ];
}

/** The start is written into the file, so that the game's record is one like any other. */
function startingOn(square: number, { definition, players }: Game): Definition {
  const pieces = players.map(({ seat, steps }) => {
    const route = routeOf(definition, players.length, seat);
    return steps.with(0, route ? route.squares.indexOf(square) + 1 || steps[0]! : square);
  });
  return defineWhole({ ...definition.file, players: players.length, pieces });
}
