import { existsSync, readFileSync } from 'node:fs';
import { BoardwrightError } from '../../base/errors.js';
import { printable } from '../../base/printable.js';
import { definitionOf } from '../../file/format/checked-game.js';
import { writeYaml } from '../../file/format/text/write-yaml.js';
import { causeOf } from '../../node/cause-of.js';
import { bundledGames, checkGameFile, findGame, GAME_FILE } from '../../node/game-files.js';
import { builtProgram, openWithSystem } from '../../node/open-page.js';
import { GameOnDisk } from '../../node/studio/game-on-disk.js';
import { PhoneTable } from '../../node/studio/phone-table.js';
import { serveStudio } from '../../node/studio/server.js';
import { withPictures } from '../../studio/pictures/embedded.js';
import { studioFile, USUAL_PORT, type Contents } from '../../studio/studio-file.js';
import { notify, print } from '../../terminal/output.js';
import { newcomersFirst } from '../catalogue.js';
import type { RunCommand } from '../flags.js';
import { checkFiles, writeAndTell } from '../write-file.js';

export const run: RunCommand = async ([reference], flags) => {
  const { html, address, port } = flags;
  checkFiles(flags, 'html');
  const program = builtProgram('studio');
  const contents: Contents = {
    games: Object.fromEntries(
      newcomersFirst(bundledGames()).map(({ name, path }) => [name, readFileSync(path, 'utf8')]),
    ),
    table: builtProgram('page'),
  };
  // A bundled game is only ever copied.
  const isOwn = reference !== undefined && (existsSync(reference) || GAME_FILE.test(reference)) && !html;
  const opening = reference === undefined || isOwn ? undefined : standingAlone(findGame(reference));
  if (html) {
    const ending = '. Open it in a browser: it needs no server, no network and no other file.';
    return writeAndTell(html, studioFile(program, { ...contents, opening }), flags, ending);
  }

  const game = isOwn ? gameAt(reference) : undefined;
  const page = (file: Contents['file']): string => studioFile(program, { ...contents, opening, file, isServed: true });
  const where = [...(address === undefined ? [] : ['--address', address]), ...(port === 0 ? ['--port', '0'] : [])];
  const { url } = await serveStudio({ page, game, table: new PhoneTable(where), port, causeOf });
  print(url);
  const isOpen = flags.open !== false && (await openWithSystem(url));
  notify(
    `${isOpen ? 'The studio is opening in your browser.' : 'Open that address in a browser.'} ` +
      `${game ? `It saves to ${printable(reference!)}.` : 'Its drafts stay in the browser.'} Ctrl-C stops it.`,
  );
  const taken = Number(new URL(url).port || 80);
  if (taken !== USUAL_PORT) notify(`A browser keeps drafts by port: give --port ${taken} to find these again.`);
};

function gameAt(path: string): GameOnDisk {
  if (!GAME_FILE.test(path))
    throw new BoardwrightError(
      `${printable(path)} is not a game file. Give one whose name ends in .yaml, .yml or .json.`,
    );
  try {
    const game = new GameOnDisk(path);
    game.read();
    return game;
  } catch (error) {
    if (error instanceof BoardwrightError) throw error;
    throw new BoardwrightError(`cannot open ${printable(path)}: ${causeOf(error)}. Name another place.`);
  }
}

/** Its own text with its pictures, unless it names other files that a page cannot reach. */
function standingAlone(path: string): string {
  const game = gameAt(path);
  const { text, named } = game.read();
  const pictures = named.flatMap((each) =>
    each.kind === 'picture' ? [[each.reference, game.pictures.urlOf(each.id)!] as const] : [],
  );
  return named.length === pictures.length
    ? withPictures(text!, new Map(pictures))
    : writeYaml(definitionOf(checkGameFile(path)).file, 'With all that it took from other files.');
}
