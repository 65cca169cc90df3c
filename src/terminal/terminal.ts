import { setTimeout } from 'node:timers/promises';
import type { Size } from './draw/table/view.js';
import { pinned } from '../base/width.js';
import { Keyboard } from './keyboard.js';

const SHOW_CURSOR = '\x1b[?25h';
/** The alternate screen, with no cursor and no wrapping. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?1049l';
const CLEAR = '\x1b[2J';
/** With the numbers that they have on every system. */
const ENDINGS = new Map([
  ['SIGHUP', 1],
  ['SIGINT', 2],
  ['SIGTERM', 15],
]);
const LAST_MILLISECONDS = 3000;

type Picture = (size: Size) => readonly string[];

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env['TERM'] !== 'dumb';
}

let lastTask: (() => Promise<unknown>) | undefined;
let ending: Promise<unknown> | undefined;

/** A signal that ends the program within `tidyingUp` first gives this task a moment. */
export function beforeEnding(task: () => Promise<unknown>): void {
  lastTask = task;
}

function exit(signal: NodeJS.Signals): void {
  const end = (): never => process.exit(128 + ENDINGS.get(signal)!);
  if (!lastTask) return end();
  (ending ??= Promise.race([lastTask(), setTimeout(LAST_MILLISECONDS)])).then(end, end);
}

/** Runs `work`, then `tidy`: also when the work fails, or a signal such as Ctrl-C's ends the program in mid-work. */
export async function tidyingUp<Result>(work: () => Promise<Result>, tidy: () => void): Promise<Result> {
  for (const signal of ENDINGS.keys()) process.on(signal, exit);
  // The innermost work is tidied first.
  process.prependListener('exit', tidy);
  try {
    return await work();
  } finally {
    for (const signal of ENDINGS.keys()) process.off(signal, exit);
    process.off('exit', tidy);
    tidy();
  }
}

/** The keys and the screen. However the program ends, the terminal is left as it was found. */
export class Terminal {
  readonly keyboard = new Keyboard();
  #picture: Picture = () => [];
  #painted: readonly string[] = [];

  /** Runs `work` with keys read as they are pressed; with `fullScreen`, on a screen of its own for `show`. */
  async borrow<Result>({ fullScreen }: { fullScreen: boolean }, work: () => Promise<Result>): Promise<Result> {
    const repaint = (): void => (fullScreen ? this.repaint() : undefined);
    const take = (): void => {
      process.stdin.setRawMode(true).resume();
      if (fullScreen) process.stdout.write(ENTER_SCREEN);
      repaint();
    };
    const giveBack = (): void => {
      process.stdout.write((fullScreen ? LEAVE_SCREEN : '') + SHOW_CURSOR);
      process.stdin.setRawMode(false).pause();
    };
    const suspend = (): void => {
      if (process.platform === 'win32') return;
      giveBack();
      // With no listener the signal stops the whole job, as Ctrl-Z does, and this call returns when it is continued.
      process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
      process.on('SIGTSTP', suspend);
      take();
    };
    this.#picture = () => [];
    process.on('SIGTSTP', suspend).stdout.on('resize', repaint);
    return tidyingUp(
      () => (take(), work()),
      () => {
        process.off('SIGTSTP', suspend).stdout.off('resize', repaint);
        giveBack();
      },
    );
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  /** Shows this picture from now on, at whatever size the terminal has or is given. */
  show(picture: Picture): void {
    this.#picture = picture;
    this.#paint('');
  }

  /** Draws the picture again, as what it shows has changed. */
  refresh(): void {
    this.#paint('');
  }

  repaint(): void {
    this.#painted = [];
    this.#paint(CLEAR);
  }

  /** Writes only the lines that differ, and all at once, so that nothing flickers. */
  #paint(first: string): void {
    const { size } = this;
    const drawn = this.#picture(size);
    const lines = Array.from({ length: size.height }, (_, row) => drawn[row] ?? '');
    const changes = lines.map((line, row) =>
      line === this.#painted[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${pinned(line)}`,
    );
    this.#painted = lines;
    process.stdout.write(first + changes.join(''));
  }
}
