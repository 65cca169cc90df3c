import { BoardwrightError } from '../base/errors.js';
import { printable, quoted } from '../base/printable.js';
import { seatsNamed } from '../analysis/bots/seating.js';
import { seatsOf } from '../engine/game/setup.js';
import { layoutsOffered, planLayout } from '../engine/game/plan.js';
import type { Definition, LayoutKind } from '../file/model/definition.js';
import { TooLargeError } from '../analysis/solve/effort.js';
import { PerfectPlayError } from '../analysis/solve/graph/walker.js';
import { preparePerfect, SecretHandsError } from '../analysis/solve/perfect/strategy.js';
import type { Game } from '../engine/game/game.js';
import { nameIn } from '../telling/prose/narration/setting.js';
import { english, type Words } from '../words/catalogue.js';
import { teamOf } from '../file/model/seating.js';
import { looksOf, TOKENS, type TeamsAndTokens } from './tokens.js';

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
export interface Wishes extends TeamsAndTokens {
  /** A count, or the names as typed: `bot` and `bot:KIND` among them. */
  readonly players?: number | readonly string[] | undefined;
  readonly layout?: LayoutKind | undefined;
  readonly size?: number | undefined;
  readonly isWatched?: boolean | undefined;
}

/** Answers as Enter alone would. */
const AS_USUAL: Interviewer = {
  pick: (_, choices) => Promise.resolve(choices[0]!.value),
  type: (_, initial, read) => Promise.resolve(read(initial)),
};

/** The wishes, with all that they leave open filled in: asked for, or as usual for those who want to begin at once. */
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

  let { players, layout, size, teams, tokens, isWatched = false } = wishes;
  // A wish that cannot be met is refused before anybody has answered anything.
  const seats = seatsOf(definition, typeof players === 'object' ? seatsNamed(players, words) : players).length;
  if (layout !== undefined || size !== undefined) planLayout(definition, { layout, size, players: seats });

  if (typeof players !== 'object') {
    const { min, max, usual } = definition.players;
    const offered = Array.from({ length: max - min + 1 }, (_, step) => min + step);
    if (players === undefined && min < max && !isWatched) {
      players = await interviewer.type(setUp.howManyOrWatch({ offered }), String(usual), (text) =>
        setUp.watch.startsWith(text.toLowerCase()) ? undefined : numberIn(offered, text),
      );
      isWatched = players === undefined;
    }
    const count = players ?? (await askForNumber(setUp.howMany({ offered }), offered, usual));
    const usualNames = Array.from({ length: count }, (_, index) => words.names.player({ seat: index + 1 }));
    interviewer = await interviewer.pick(setUp.isReady, [
      { title: setUp.start({ players: usualNames }), value: AS_USUAL },
      { title: setUp.chooseFirst, value: interviewer },
    ]);
    teams ??= await askForTeams(definition, interviewer, words);
    players = await askForNames(definition, count, teams, interviewer, words);
    if (!isWatched) tokens ??= await askForTokens(definition, players, interviewer, words);
  }

  const { layouts, sizes } = layoutsOffered(definition, players.length);
  const choices = layouts.map((value) => ({ title: setUp.layouts[value], value }));
  if (size !== undefined) layout ??= 'random';
  layout ??= layouts.length === 1 ? layouts[0] : await interviewer.pick(setUp.whichLayout, choices);
  if (layout === 'random' && sizes.length > 0) {
    const usual = sizes.find((side) => side === definition.board?.columns) ?? sizes.at(-1)!;
    size ??= await askForNumber(setUp.whatSize({ offered: sizes }), sizes, usual);
  }
  return { players, layout, size, teams, tokens, isWatched };
}

async function askForTeams({ teams = 0 }: Definition, interviewer: Interviewer, words: Words): Promise<string[]> {
  const names: string[] = [];
  for (let team = 1; team <= teams && teams > 1; team++) {
    names.push(await interviewer.type(words.setUp.teamName({ team }), words.names.team({ team }), printable));
  }
  return names;
}

async function askForNames(
  definition: Definition,
  count: number,
  teams: readonly string[],
  interviewer: Interviewer,
  words: Words,
): Promise<string[]> {
  const checked = (name: string): string => {
    seatsNamed([name], words);
    return words !== english && name.toLowerCase() === words.setUp.bot({}).toLowerCase() ? 'bot' : name;
  };
  const names: string[] = [];
  for (let seat = 1; seat <= count; seat++) {
    const message = words.setUp.name({ seat, team: teams[teamOf(definition, seat) - 1] });
    const usual = words.names.player({ seat });
    const typed = await interviewer.type(message, usual, checked);
    names.push(typed === usual ? english.names.player({ seat }) : typed);
  }
  return names;
}

/** One question for those who want to get on; one each for those who care. */
async function askForTokens(
  definition: Definition,
  typed: readonly string[],
  interviewer: Interviewer,
  words: Words,
): Promise<string[]> {
  const { setUp } = words;
  const seats = looksOf({ definition, names: seatsNamed(typed).map(({ name }) => nameIn(words, name)) });
  const usual = seats.map(({ token }) => token);
  const isWanted = await interviewer.pick(setUp.whichTokens, [
    { title: setUp.usualTokens({ tokens: usual }), value: false },
    { title: setUp.ownTokens({ tokens: TOKENS.slice(0, 6) }), value: true },
  ]);
  const tokens: string[] = [];
  for (const { name } of isWanted ? seats : []) {
    const left = TOKENS.flatMap((value, index) =>
      tokens.includes(value) ? [] : { title: `${value} ${setUp.tokenNames[index]}`, value },
    );
    tokens.push(await interviewer.pick(setUp.tokenOf({ player: name }), left));
  }
  return tokens;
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
    preparePerfect(game.pending.machine, { onProgress });
  } catch (error) {
    // The solver's own advice is about flags that playing does not have.
    if (error instanceof SecretHandsError) throw new BoardwrightError(setUp.secretForPerfect, { cause: error });
    if (!(error instanceof TooLargeError || error instanceof PerfectPlayError)) throw error;
    throw new BoardwrightError(error instanceof TooLargeError ? setUp.tooLargeForPerfect : setUp.tooManyForPerfect, {
      cause: error,
    });
  }
}
