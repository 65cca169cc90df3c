import { BoardwrightError } from '../base/errors.js';
import { quoted } from '../base/printable.js';
import { seatsNamed } from '../bots/seating.js';
import { seatsOf } from '../game/setup.js';
import { layoutsOffered, planLayout } from '../game/plan.js';
import type { Definition, LayoutKind } from '../model/definition.js';
import { TooLargeError } from '../solve/effort.js';
import { PerfectPlayError } from '../solve/graph/walker.js';
import { preparePerfect } from '../solve/perfect/strategy.js';
import type { Game } from '../game/game.js';
import type { Words } from '../words/catalogue.js';

export interface Choice<Value> {
  readonly title: string;
  readonly value: Value;
}

/** Whoever puts the questions to the players. */
export interface Interviewer {
  pick<Value>(message: string, choices: readonly Choice<Value>[]): Promise<Value>;
  /** Asks until `read` accepts the answer; its BoardwrightError says why not. No answer means `initial`. */
  type<Value>(message: string, initial: string, read: (text: string) => Value): Promise<Value>;
}

/** What is settled about a game to come. */
export interface Wishes {
  /** A count, or the names as typed: `bot` and `bot:KIND` among them. */
  readonly players?: number | readonly string[] | undefined;
  readonly layout?: LayoutKind | undefined;
  readonly size?: number | undefined;
  readonly isWatched?: boolean | undefined;
}

/** The wishes, with all that they leave open asked for and filled in. */
export async function askForSetUp(
  definition: Definition,
  wishes: Wishes,
  interviewer: Interviewer,
  words: Words,
): Promise<Wishes> {
  const { setUp } = words;
  const numberIn = (offered: readonly number[], text: string): number => {
    if (/^\d+$/.test(text) && offered.includes(Number(text))) return Number(text);
    throw new BoardwrightError(setUp.notOffered({ typed: quoted(text), offered }));
  };
  const askForNumber = async (message: string, offered: readonly number[], usual: number): Promise<number> =>
    offered.length === 1 ? offered[0]! : interviewer.type(message, String(usual), (text) => numberIn(offered, text));

  let { players, layout, size, isWatched = false } = wishes;
  // A wish that cannot be met is refused before anybody has answered anything.
  const seats = seatsOf(definition, typeof players === 'object' ? seatsNamed(players, words) : players).length;
  if (layout !== undefined || size !== undefined) planLayout(definition, { layout, size, players: seats });

  const { layouts, sizes } = layoutsOffered(definition, seats);
  const choices = layouts.map((value) => ({ title: setUp.layouts[value], value }));
  if (size !== undefined) layout ??= 'random';
  layout ??= layouts.length === 1 ? layouts[0] : await interviewer.pick(setUp.whichLayout, choices);
  if (layout === 'random' && sizes.length > 0) {
    const usual = sizes.find((side) => side === definition.board?.columns) ?? sizes.at(-1)!;
    size ??= await askForNumber(setUp.whatSize({ offered: sizes }), sizes, usual);
  }
  if (typeof players === 'object') return { players, layout, size, isWatched };

  const { min, max, usual } = definition.players;
  const offered = Array.from({ length: max - min + 1 }, (_, step) => min + step);
  if (players === undefined && min < max && !isWatched) {
    players = await interviewer.type(setUp.howManyOrWatch({ offered }), String(usual), (text) =>
      setUp.watch.startsWith(text.toLowerCase()) ? undefined : numberIn(offered, text),
    );
    isWatched = players === undefined;
  }
  players ??= await askForNumber(setUp.howMany({ offered }), offered, usual);

  const checked = (name: string): string => {
    seatsNamed([name], words);
    return name;
  };
  const names: string[] = [];
  for (let seat = 1; seat <= players; seat++) {
    names.push(await interviewer.type(setUp.name({ seat }), words.names.player({ seat }), checked));
  }
  return { players: names, layout, size, isWatched };
}

/** A perfect bot must work the whole game out. The wait, or the refusal, comes before anybody has begun. */
export function preparePerfectBot(game: Game, { setUp }: Words, say: (notice: string) => void): void {
  if (!game.question || !game.players.some(({ bot }) => bot === 'perfect')) return;
  let isAnnounced = false;
  const onProgress = (): void => {
    if (!isAnnounced) say(setUp.solving);
    isAnnounced = true;
  };
  try {
    preparePerfect(game.standing.machine, { onProgress });
  } catch (error) {
    // The solver's own advice is about flags that playing does not have.
    if (!(error instanceof TooLargeError || error instanceof PerfectPlayError)) throw error;
    throw new BoardwrightError(error instanceof TooLargeError ? setUp.tooLargeForPerfect : setUp.tooManyForPerfect);
  }
}
