import { printable } from '../../base/printable.js';
import { drawBoard, listJumps } from '../../terminal/draw/draw-board.js';
import type { RunCommand } from '../flags.js';
import { openGame } from '../open-game.js';
import { outputWidth, print, printJson, styleFrom } from '../../terminal/output.js';
import { boardFrom } from '../setup.js';
import { programName } from '../shell.js';
import { translated } from '../../file/model/translated.js';
import { wordsFrom } from '../language.js';

export const run: RunCommand = async ([game], flags) => {
  const definition = openGame(game!, flags.set);
  const { board, plan, seed } = boardFrom(definition, flags);
  const savesFiles = flags.yaml !== undefined || flags.svg !== undefined;
  if (savesFiles) {
    const { writeBoardFiles } = await import('../board-files.js');
    writeBoardFiles(definition, board, plan.kind === 'random' ? seed : undefined, flags);
  }
  if (flags.json) return printJson(board);

  const words = wordsFrom(flags, definition);
  const shown = translated(definition, words);
  const name = printable(shown.name);
  if (!definition.board) return print(words.drawing.noBoard({ game: name, command: `${programName()} rules` }));
  // A fixed layout that went to a file holds no surprise; a random one is worth a look.
  if (savesFiles && plan.kind === 'fixed') return;
  const [style, width] = [styleFrom(flags), outputWidth()];
  print(
    [
      style.colors.bold(name),
      ...drawBoard(shown, board, { style, width, words }),
      ...listJumps(shown, board, width, words),
    ].join('\n'),
  );
};
