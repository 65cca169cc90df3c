import { defineWhole } from '../../file/format/checked-game.js';
import { Board } from '../../file/model/board.js';
import type { ThemeName } from '../../file/model/theme.js';
import { plannedBoard } from './board-picture.js';

const SAMPLE = { board: { rows: 3, columns: 4 }, ladders: { 1: 10 }, snakes: { 11: 4 } };

/** A small board in a theme, to choose it by: an `<svg>` that scales to its container. */
export function themePreview(theme: ThemeName): string {
  const definition = defineWhole({ name: theme, theme, ...SAMPLE });
  return plannedBoard(definition, new Board(definition.board!, definition.placement)).svg;
}
