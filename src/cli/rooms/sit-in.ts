// What `host` and `join` both do with a terminal.

import { drawKeepsake } from '../../terminal/draw/table/draw-table.js';
import { outputWidth, print, styleFrom } from '../../terminal/output.js';
import type { RoomScreen } from '../../terminal/room/screen.js';
import { tidyingUp, type Terminal } from '../../terminal/terminal.js';
import type { Flags } from '../flags.js';

/** Runs a room's screen, and leaves the board of a finished game on the terminal. */
export function onScreen(
  screen: RoomScreen,
  terminal: Terminal,
  flags: Flags,
  run: () => Promise<void>,
): Promise<void> {
  return tidyingUp(
    () => terminal.borrow({ fullScreen: true }, run),
    () => {
      const view = screen.finalView;
      if (view) print(drawKeepsake(view, outputWidth(), styleFrom(flags)).join('\n'));
    },
  );
}
