import { createRequire } from 'node:module';
import { grouped } from '../../telling/report/figures.js';
import type * as CliProgress from 'cli-progress';

/** A run that is over by then shows nothing, and never loads the library. */
const PATIENCE_MS = 700;
const BAR_WIDTH = 20;

/** One line on standard error, if that is a terminal. It is gone when the work is. */
export class Progress {
  readonly #began = Date.now();
  readonly #shown = process.stderr.isTTY && process.env['TERM'] !== 'dumb';
  #bar: CliProgress.SingleBar | undefined;

  constructor(private readonly ascii: boolean) {}

  update(lead: string, unit: string, done: number, total: number | undefined): void {
    if (!this.#shown || Date.now() - this.#began < PATIENCE_MS) return;
    const share = total ? Math.min(1, done / total) : undefined;
    const count = total ? `${grouped(done)} of ${grouped(total)}` : grouped(done);
    const payload = { lead, share, count: `${count} ${unit}` };
    if (this.#bar) this.#bar.update(0, payload);
    else (this.#bar = this.#newBar()).start(1, 0, payload);
  }

  stop(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }

  #newBar(): CliProgress.SingleBar {
    // Not `await import`: the solver reports from synchronous work, where no promise would settle.
    const { SingleBar, Format } = createRequire(import.meta.url)('cli-progress') as typeof CliProgress;
    const [full, empty] = this.ascii ? ['#', '.'] : ['█', '░'];
    return new SingleBar({
      barsize: BAR_WIDTH,
      barCompleteChar: full,
      barIncompleteChar: empty,
      clearOnComplete: true,
      // This cuts a long line. The default switches the terminal's wrapping off, and a killed run would leave it so.
      linewrap: true,
      format: (options, _params, { lead, share, count }: { lead: string; share?: number; count: string }) =>
        share === undefined
          ? `${lead}${count}`
          : `${lead}${Format.BarFormat(share, options)} ${Math.floor(share * 100)}%  ${count}`,
    });
  }
}

export const INTERRUPTED = 130;

/** npm and npx pass a Ctrl-C on to a program that has had it from the terminal already. */
const ECHO_MS = 1000;

/** Turns the first Ctrl-C into an abort; a second ends the program. */
export function abortedByInterrupt(): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  process.on('SIGINT', () => {
    first ??= Date.now();
    if (Date.now() - first > ECHO_MS) process.exit(INTERRUPTED);
    controller.abort();
  });
  return controller.signal;
}
