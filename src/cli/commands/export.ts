import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { seatsNamed } from '../../analysis/bots/seating.js';
import type { Definition } from '../../file/model/definition.js';
import { bundledGames } from '../../node/game-files.js';
import { builtProgram, openWithSystem, pagePath } from '../../node/open-page.js';
import { notify, print } from '../../terminal/output.js';
import { pageFile } from '../../web/page-file.js';
import { hasQuestions } from '../../file/model/question.js';
import { newcomersFirst } from '../catalogue.js';
import { UsageError } from '../failure.js';
import type { Flags, RunCommand } from '../flags.js';
import { openOrImport } from '../open-game.js';
import { planFrom } from '../setup.js';
import { checkFiles, writeAndTell, writeResult } from '../write-file.js';
import { wordsFrom } from '../language.js';

export const run: RunCommand = async (references, flags) => {
  checkFiles(flags, 'html');
  const page = await pageOf(references, flags);
  writeAndTell(flags.html!, page, flags, '. Open it in a browser: it needs no network and no other file.');
};

export async function openInBrowser(reference: string | undefined, flags: Flags): Promise<void> {
  const page = await pageOf(reference === undefined ? [] : [reference], flags);
  const path = pagePath(page);
  writeResult(path, page, { force: true });
  const isOpen = await openWithSystem(path);
  notify(isOpen ? 'The game is opening in your browser. This is its page:' : 'Open this file in a browser:');
  print(printable(path));
}

async function pageOf(references: readonly string[], flags: Flags): Promise<string> {
  const { players, teams, layout, size, seed, dice } = flags;
  const games = new Map<string, Definition>();
  for (const reference of references.length > 0 ? references : newcomersFirst(bundledGames()).map(({ path }) => path)) {
    const definition = await openOrImport(reference, flags.set);
    // What the page could not set up is refused here, in the command line's own terms.
    try {
      planFrom(definition, flags);
    } catch (error) {
      const isNameless = error instanceof BoardwrightError && !error.message.includes(definition.name);
      if (isNameless && !(error instanceof UsageError) && references.length !== 1)
        throw new BoardwrightError(`${printable(definition.name)}: ${error.message}`);
      throw error;
    }
    games.set(JSON.stringify(definition.file), definition);
  }
  const definitions = [...games.values()];
  const presets = { players, teams, layout, size, seed, realDice: dice === 'ask' };
  const words = wordsFrom(flags, definitions[0]);
  const { withAnswers } = flags;
  const isBotsAlone = typeof players === 'object' && seatsNamed(players).every(({ bot }) => bot);
  if (isBotsAlone && !withAnswers && definitions.some(hasQuestions))
    notify('note: a quiz needs a person at the table, so one has its first seat. --with-answers lets bots play alone.');
  return pageFile(builtProgram('page'), definitions, presets, words, { withAnswers });
}
