import { existsSync } from 'node:fs';
import { Game } from '../../engine/game/game.js';
import type { Definition } from '../../file/model/definition.js';
import { BoardwrightError } from '../../base/errors.js';
import { printable, quoted } from '../../base/printable.js';
import { didYouMeanCommand } from '../commands.js';
import type { Flags, RunCommand } from '../flags.js';
import { UsageError } from '../failure.js';
import { bundledGames } from '../../node/game-files.js';
import { openOrImport } from '../open-game.js';
import { looksLikeRecord, RecordFile } from '../records.js';
import { planFrom, seatsFrom, seedFrom } from '../setup.js';
import { programName, shellPath } from '../shell.js';
import { checkDiceFlag, sitDown, terminalFor } from '../sit-down.js';
import { askForSetUp, type Choice, type Interviewer, type Wishes } from '../../table/set-up.js';
import type { Words } from '../../words/catalogue.js';
import { wordsFrom } from '../language.js';
import { padEnd, truncate, widest } from '../../base/width.js';
import { outputWidth, styleFrom } from '../../terminal/output.js';
import { catalogue, newcomersFirst } from '../catalogue.js';
import type { Terminal } from '../../terminal/terminal.js';

interface Order {
  readonly definition: Definition;
  readonly flags: Flags & Wishes;
}

export const run: RunCommand = async ([reference], given) => {
  checkDiceFlag(given);
  if (reference !== undefined && looksLikeRecord(reference)) {
    const [play, path] = [programName(), shellPath(reference)];
    throw new BoardwrightError(
      `${printable(reference)} is a saved game. Go on with "${play} resume ${path}", or tell it with "${play} replay ${path}".`,
    );
  }
  const meant = reference !== undefined && !existsSync(reference) && didYouMeanCommand(reference);
  if (meant && !bundledGames().some(({ name }) => name === reference)) {
    throw new UsageError(`there is no game or command ${quoted(reference)}. ${meant}`);
  }
  if (given.browser) return (await import('./export.js')).openInBrowser(reference, given);
  if (given.withAnswers) throw new UsageError('--with-answers is for a page. Add --browser, or leave it out.');
  const named = given.save === undefined ? undefined : RecordFile.named(given.save, given);
  const terminal = terminalFor(given);
  const order = terminal ? await askWhatIsOpen(reference, given, terminal) : await byDefault(reference, given);
  if (!order) return;

  const { definition, flags } = order;
  const { kind: layout } = planFrom(definition, flags);
  const game = new Game(definition, {
    players: seatsFrom(definition, flags),
    layout,
    size: flags.size,
    seed: seedFrom(flags, wordsFrom(flags, definition)),
  });
  const file = named ?? (flags.auto ? undefined : new RecordFile());
  const { teams, tokens, isWatched } = flags;
  await sitDown(game, {
    teams,
    tokens,
    isWatched,
    flags,
    terminal,
    file,
    realDice: flags.dice === 'ask',
    resumed: false,
  });
};

async function byDefault(reference: string | undefined, flags: Flags): Promise<Order> {
  if (reference !== undefined) return { definition: await openOrImport(reference, flags.set), flags };
  const names = bundledGames().map(({ name }) => name);
  throw new UsageError(`name a game: the path of a game file, or one of ${names.join(', ')}.`);
}

/** Undefined if the player leaves. */
async function askWhatIsOpen(
  reference: string | undefined,
  flags: Flags,
  terminal: Terminal,
): Promise<Order | undefined> {
  const { Interview, Left } = await import('../../terminal/interview.js');
  const interviewIn = (words: Words): Interviewer => new Interview(terminal.keyboard, styleFrom(flags), words);
  const pickGame = (words: Words): Promise<string> =>
    interviewIn(words).pick(words.setUp.whichGame, gamesOnOffer(words));
  try {
    return await terminal.borrow({ fullScreen: false }, async () => {
      const definition = await openOrImport(reference ?? (await pickGame(wordsFrom(flags))), flags.set);
      // A flag that cannot work is refused in the command line's own terms.
      if (flags.layout !== undefined || flags.size !== undefined) planFrom(definition, flags);
      seatsFrom(definition, flags);
      // The tokens on offer are emoji.
      const wishes = { ...flags, ...(flags.ascii && { tokens: [] }) };
      const words = wordsFrom(flags, definition);
      return { definition, flags: { ...flags, ...(await askForSetUp(definition, wishes, interviewIn(words), words)) } };
    });
  } catch (error) {
    if (error instanceof Left) return undefined;
    throw error;
  }
}

function gamesOnOffer(words: Words): Choice<string>[] {
  const games = newcomersFirst(catalogue(words));
  const nameWidth = widest(games.map(({ name }) => name)) + 2;
  return games.map(({ name, title }) => ({
    title: truncate(padEnd(name, nameWidth) + title, outputWidth() - 6, ''),
    value: name,
  }));
}
