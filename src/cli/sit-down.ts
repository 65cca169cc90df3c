import { Game } from '../game/game.js';
import { drawKeepsake } from '../terminal/draw/table/draw-table.js';
import { UsageError } from './failure.js';
import type { Flags } from './flags.js';
import { notify, outputWidth, print, printJson } from '../terminal/output.js';
import { RecordFile } from './records/record-file.js';
import { seedFrom } from './setup.js';
import { programName, shellPath } from './shell.js';
import { styleFrom } from './text-style.js';
import { LineMode } from '../terminal/line-mode.js';
import { preparePerfectBot } from './perfect-bot.js';
import { tidyingUp } from '../terminal/signals.js';
import { Sitting } from '../terminal/sitting.js';
import { Table } from '../terminal/table.js';
import { hasTerminal, Terminal } from '../terminal/terminal.js';

/** The terminal, if the game is to be drawn on it; otherwise it is told line by line. */
export function terminalFor({ auto, json }: Flags): Terminal | undefined {
  return !auto && !json && hasTerminal() ? new Terminal() : undefined;
}

export function checkDiceFlag({ auto, dice }: Flags): void {
  if (auto && dice === 'ask')
    throw new UsageError('--auto asks nothing, so it cannot go with --dice ask. Leave one out.');
}

export interface Occasion {
  readonly flags: Flags;
  readonly terminal: Terminal | undefined;
  readonly resumed: boolean;
}

/** Plays a game until it ends or its players leave, in the way that the flags and the terminal call for. */
export async function sitDown(sitting: Sitting, { flags, terminal, resumed }: Occasion): Promise<void> {
  preparePerfectBot(sitting.game);
  if (!terminal) return playInLines(sitting, flags, resumed);
  const style = styleFrom(flags);
  const table = new Table(sitting, terminal, style);
  const again = await tidyingUp(
    () => terminal.borrow({ fullScreen: true }, () => table.play({ resumed })),
    () => {
      if (!sitting.game.question) print(drawKeepsake(table.finalView(), outputWidth(), style).join('\n'));
      for (const notice of sitting.takeNotices()) notify(`warning: ${notice}`);
      print(farewellTo(sitting) ?? 'This game is not on the disk.');
    },
  );
  if (!again) return;
  const next = new Sitting(anotherLike(sitting.game), { file: new RecordFile(), realDice: sitting.realDice });
  return sitDown(next, { flags, terminal, resumed: false });
}

async function playInLines(sitting: Sitting, flags: Flags, resumed: boolean): Promise<void> {
  // With --json, standard output holds the result alone.
  const talk = flags.json ? notify : print;
  const lines = new LineMode(sitting, styleFrom(flags), flags.json && flags.auto ? undefined : talk);
  await tidyingUp(
    () => (flags.auto ? lines.playOut() : lines.converse({ resumed })),
    () => {
      const farewell = farewellTo(sitting);
      if (farewell) (sitting.game.question ? talk : notify)(farewell);
    },
  );
  if (flags.json) printJson(sitting.game);
}

/** How to come back to this game; nothing if it is not on the disk. */
function farewellTo({ game, path }: Sitting): string | undefined {
  if (path === undefined) return undefined;
  return game.question
    ? `The game is saved. To go on with it:\n  ${programName()} resume ${shellPath(path)}`
    : `To go through this game again:\n  ${programName()} replay ${shellPath(path)}`;
}

/** The same rules, players and kind of board, and nothing else. */
function anotherLike({ definition, players, layout, startingBoard }: Game): Game {
  const isOwnSize =
    startingBoard.last === (definition.board?.last ?? 0) && startingBoard.rows === (definition.board?.rows ?? 0);
  return new Game(definition, {
    players,
    layout,
    size: isOwnSize ? undefined : startingBoard.rows,
    seed: seedFrom({}),
  });
}
