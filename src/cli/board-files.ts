import type { Definition } from '../file/model/definition.js';
import { BoardwrightError } from '../base/errors.js';
import { loadGame } from '../file/format/load.js';
import { printable } from '../base/printable.js';
import { writeYaml } from '../file/format/text/write-yaml.js';
import type { Board } from '../file/model/board.js';
import { fileWithBoard } from '../file/layout/fixed-file.js';
import { printablePage } from '../telling/picture/page.js';
import { SMALLEST_SQUARE } from '../telling/kit/board.js';
import { translated } from '../file/model/translated.js';
import { wordsFrom } from './language.js';
import type { Flags } from './flags.js';
import { programName, shellPath } from './shell.js';
import { checkFiles, writeAndTell } from './write-file.js';

/** Writes what `--yaml` and `--svg` ask for: both, or neither. `seed` is that of a random layout. */
export function writeBoardFiles(definition: Definition, board: Board, seed: number | undefined, flags: Flags): void {
  const { yaml, svg } = flags;
  if (!definition.board) {
    const name = printable(definition.name);
    throw new BoardwrightError(
      `${name} is played without a board, so there is none to save. ${programName()} rules prints its rules.`,
    );
  }
  checkFiles(flags, 'yaml', 'svg');
  const origin = seed === undefined ? 'its fixed layout' : `the random layout of seed ${seed}`;

  if (yaml !== undefined) {
    const content = writeYaml(fileWithBoard(definition, board), `${definition.name}, with ${origin}.`);
    // With aliases and extends written out, a large game can outgrow the limits on a file.
    loadGame({ name: yaml, content });
    writeAndTell(yaml, content, flags, `. Play it with: ${programName()} ${shellPath(yaml)}`);
  }
  if (svg !== undefined) {
    const words = wordsFrom(flags, definition);
    const { paper } = words;
    const footnote = `${seed === undefined ? '' : paper.layout({ seed })} ${paper.rulesBy({ command: `${programName()} rules` })}`;
    const sheet = printablePage(translated(definition, words), board, footnote, words);
    const isSmall = sheet.squareSide < SMALLEST_SQUARE;
    const side = sheet.squareSide.toFixed(isSmall ? 1 : 0);
    const advice = isSmall ? ` That is small to play on: ${programName()} print spreads it over several sheets.` : '';
    writeAndTell(
      svg,
      sheet.svg,
      flags,
      `. Print it from a browser; on A4 or Letter a square is ${side} mm wide.${advice}`,
    );
  }
}
