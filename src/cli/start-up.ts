import type { Seat } from '../game/player.js';
import type { Definition } from '../model/definition.js';
import { BoardwrightError } from '../base/errors.js';
import { quoted } from '../base/printable.js';
import { layoutsOffered } from '../game/plan.js';
import { listOf } from '../words/english.js';
import { padEnd, truncate, widest } from '../base/width.js';
import { catalogue } from './catalogue.js';
import type { Flags } from './flags.js';
import { outputWidth } from '../terminal/output.js';
import { planFrom, seatsFrom, seatsNamed } from './setup.js';
import type { Interview } from '../terminal/interview.js';

const LAYOUTS = { fixed: "Fixed: the game's own board", random: 'Random: a new board' };
/** The game that a newcomer most likely wants. */
const FIRST_OFFERED = 'classic';

/** The name of a bundled game. */
export function askForGame(interview: Interview): Promise<string> {
  const games = catalogue().sort((a, b) => Number(b.name === FIRST_OFFERED) - Number(a.name === FIRST_OFFERED));
  const nameWidth = widest(games.map(({ name }) => name)) + 2;
  const choices = games.map(({ name, title }) => ({
    title: truncate(padEnd(name, nameWidth) + title, outputWidth() - 6, ''),
    value: name,
  }));
  return interview.pick('Which game?', choices);
}

/** The flags, with all that they leave open asked for and filled in. */
export async function askForSetup(definition: Definition, flags: Flags, interview: Interview): Promise<Flags> {
  // A flag that cannot work is refused before anybody has answered anything.
  if (flags.layout !== undefined || flags.size !== undefined) planFrom(definition, flags);
  const { layouts, sizes } = layoutsOffered(definition, seatsFrom(definition, flags).length);
  const choices = layouts.map((value) => ({ title: LAYOUTS[value], value }));
  const layout = flags.layout ?? (flags.size === undefined ? await interview.pick('Which layout?', choices) : 'random');
  const size = flags.size ?? (layout === 'random' ? await askForSize(definition, sizes, interview) : undefined);
  const players = typeof flags.players === 'object' ? flags.players : await askForNames(definition, flags, interview);
  return { ...flags, layout, size, players };
}

async function askForSize(
  { board }: Definition,
  sizes: readonly number[],
  interview: Interview,
): Promise<number | undefined> {
  if (sizes.length < 2) return sizes[0];
  const usual = sizes.find((size) => size === board?.columns) ?? sizes.at(-1)!;
  return askForNumber('What size? Squares along a side', sizes, usual, interview);
}

async function askForNames(definition: Definition, flags: Flags, interview: Interview): Promise<string[]> {
  const { min, max, usual } = definition.players;
  const counts = Array.from({ length: max - min + 1 }, (_, step) => min + step);
  const players =
    flags.players ?? (min === max ? min : await askForNumber('How many players?', counts, usual, interview));
  const seats: Seat[] = seatsFrom(definition, { players });
  const names: string[] = [];
  for (const [index, { name }] of seats.entries()) {
    const checked = (typed: string): string => (seatsNamed([typed]), typed);
    names.push(await interview.type(`Name of player ${index + 1} (or "bot")`, name, checked));
  }
  return names;
}

function askForNumber(
  message: string,
  allowed: readonly number[],
  usual: number,
  interview: Interview,
): Promise<number> {
  const isRun = allowed.length > 2 && allowed.at(-1)! - allowed[0]! === allowed.length - 1;
  const range = isRun ? `${allowed[0]} to ${allowed.at(-1)}` : listOf(allowed.map(String), 'or');
  return interview.type(`${message} (${range})`, String(usual), (text) => {
    if (/^\d+$/.test(text) && allowed.includes(Number(text))) return Number(text);
    throw new BoardwrightError(`${quoted(text)} is not on offer. Type ${range}.`);
  });
}
