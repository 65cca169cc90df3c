import type { Definition } from '../model/definition.js';
import { notify } from '../terminal/output.js';
import { english, type Words } from '../words/catalogue.js';
import { counted } from '../words/english.js';
import type { Flags } from './flags.js';
import { programName, shellPath } from './shell.js';

/** Says in one line how many rules of these games, each under its reference, cannot be told in these words. */
export async function noteUntold(
  games: Iterable<readonly [string, Definition]>,
  words: Words,
  flags: Flags,
): Promise<void> {
  if (words === english) return;
  const { findUntold } = await import('../check/untold.js');
  const gaps = [...games].flatMap(([reference, definition]) => findUntold(definition, words.tag).map(() => reference));
  if (gaps.length === 0) return;
  const references = [...new Set(gaps)];
  const [game, where] =
    references.length === 1 ? [shellPath(gaps[0]!), ''] : ['GAME', ` of ${references.length} games`];
  const command = `${programName()} check ${game} --lang ${words.tag}${flags.set?.length ? ', with the same --set,' : ''}`;
  const [verb, them] = gaps.length === 1 ? ['is', 'it'] : ['are', 'them'];
  notify(
    `warning: ${counted(gaps.length, 'rule')}${where} ${verb} untold in the language "${words.tag}": ${command} lists ${them}.`,
  );
}
